/* Walking as the possessed colonist. */
#include "control/parts.h"

/* A direction is rounded, so that a trembling mouse does not fill the log with actions. */
static const float STEER_STEPS = 50;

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

void possess(const struct turn *turn)
{
    look_around(turn);
    steer(turn);
    if (turn->share.keys && input_take(turn->input, SDLK_SPACE))
        game_submit(turn->game, "People.Jump",
                    ARGUMENTS(NUMBER("who", turn->control->camera.subject)));
}
