/* Walking and fighting as the possessed colonist. */
#include "control/parts.h"

/* A direction is rounded, so that a trembling mouse does not fill the log with actions. */
static const float STEER_STEPS = 50;
static const float ARMS_LENGTH = 8; /* voxels, within which a blow is for whoever is there */

static void look_around(const struct turn *turn)
{
    struct camera *camera = &turn->control->camera;
    struct gaze *gaze = &camera->gaze;
    const float rate = turn->share.keys ? camera->rules.look_turn * turn->options->look_speed : 0;
    const v2 angles = V2(turn->input->motion.x * rate, turn->input->motion.y * rate);
    const float most = camera->rules.look_pitch;
    if (turn->input->buttons[MIDDLE_BUTTON].down && gaze->distance > 0) {
        gaze->aside.x = remainderf(gaze->aside.x + angles.x, TAU);
        gaze->aside.y =
            glm_clamp(gaze->aside.y + angles.y, -most - gaze->pitch, most - gaze->pitch);
        return;
    }
    gaze->yaw += angles.x;
    gaze->pitch = glm_clamp(gaze->pitch + angles.y, -most, most);
    glm_vec2_scale(gaze->aside.raw, 1 - catching_up(camera->rules.smoothing, turn->seconds),
                   gaze->aside.raw);
}

static void steer(const struct turn *turn)
{
    struct control *control = turn->control;
    const float yaw = control->camera.gaze.yaw;
    const v2 keys = held_direction(turn);
    const v3 way = v3_along(v3_scale(right_of(yaw), keys.x), facing(yaw, 0), keys.y);
    const v2 steps = V2(roundf(way.x * STEER_STEPS), roundf(way.y * STEER_STEPS));
    const uint64_t tick = thorp_sim_tick(turn->game->colony);
    if (glm_vec2_eqv((float *)steps.raw, control->steer.raw) || tick == control->steer_tick)
        return;
    control->steer = steps;
    control->steer_tick = tick;
    game_submit(turn->game, "People.Steer",
                ARGUMENTS(NUMBER("who", control->camera.subject),
                          NUMBER("x", (double)steps.x / STEER_STEPS),
                          NUMBER("y", (double)steps.y / STEER_STEPS)));
}

/* The colony knows only the way that they last walked, so the target is chosen by their gaze. */
static void attack(const struct turn *turn, const struct person *person, v2 gaze)
{
    int32_t target = nearest_enemy(turn->game, person, gaze);
    if (target == 0)
        target = nearest_neighbour(turn->game, person, gaze, ARMS_LENGTH);
    game_submit(
        turn->game, "Combat.Attack",
        ARGUMENTS(NUMBER("who", person->id), ONLY_IF(target != 0, NUMBER("target", target))));
}

static void dash(const struct turn *turn, int32_t who, v2 gaze)
{
    v2 way = turn->control->steer;
    glm_vec2_normalize(way.raw);
    way = way.x != 0 || way.y != 0 ? way : gaze;
    game_submit(turn->game, "Combat.Dash",
                ARGUMENTS(NUMBER("who", who),
                          NUMBER("x", round((double)way.x * STEER_STEPS) / STEER_STEPS),
                          NUMBER("y", round((double)way.y * STEER_STEPS) / STEER_STEPS)));
}

static void fight(const struct turn *turn)
{
    const struct camera *camera = &turn->control->camera;
    const int32_t who = camera->subject;
    const struct person *person = people_find(&turn->game->people, who);
    const v3 ahead = facing(camera->gaze.yaw, 0);
    if (person == NULL)
        return;
    if (turn->input->buttons[LEFT_BUTTON].pressed)
        attack(turn, person, V2(ahead.x, ahead.y));
    if (input_take(turn->input, SDLK_LSHIFT) || input_take(turn->input, SDLK_RSHIFT))
        dash(turn, who, V2(ahead.x, ahead.y));
    if (input_take(turn->input, SDLK_g))
        game_submit(turn->game, "Combat.Gesture", ARGUMENTS(NUMBER("who", who)));
}

void possess(const struct turn *turn)
{
    look_around(turn);
    steer(turn);
    if (turn->share.keys)
        fight(turn);
    if (turn->share.keys && input_take(turn->input, SDLK_SPACE))
        game_submit(turn->game, "People.Jump",
                    ARGUMENTS(NUMBER("who", turn->control->camera.subject)));
}
