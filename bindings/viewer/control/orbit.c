/* The camera on its anchor: it catches up with where it is sent, and stays above the ground. */
#include "control/parts.h"

#include "game/town.h"

static const float LIFT_STEP = 0.05F; /* radians between the places on its arc that are tried */
/* Ground this near the anchor, against the distance, may hide it: a pit's rim is no obstacle. */
static const float NEAR_SHARE = 0.4F;
static const float NEAR_PLANE_SHARE = 0.02F;

float ground_around(const struct camera *camera, const struct game *game, v3 point, int32_t cutaway)
{
    float highest = game_ground(game, point.x, point.y, cutaway);
    for (int side = 0; side < 4; side++) {
        const v3 beside = v3_along(point, right_of((float)side * TAU / 4), camera->rules.clearance);
        highest = fmaxf(highest, game_ground(game, beside.x, beside.y, cutaway));
    }
    return highest;
}

static struct orbit orbit_between(struct orbit from, struct orbit to, float share)
{
    return (struct orbit){.anchor = v3_mix(from.anchor, to.anchor, share),
                          .yaw = glm_lerp(from.yaw, to.yaw, share),
                          .pitch = glm_lerp(from.pitch, to.pitch, share),
                          .distance = from.distance * powf(to.distance / from.distance, share)};
}

static void move_on(struct camera *camera, float seconds)
{
    const struct camera_rules *rules = &camera->rules;
    if (camera->flight_seconds == 0) {
        const float height = glm_lerp(camera->orbit.anchor.z, camera->goal.anchor.z,
                                      catching_up(rules->height_smoothing, seconds));
        camera->orbit =
            orbit_between(camera->orbit, camera->goal, catching_up(rules->smoothing, seconds));
        camera->orbit.anchor.z = height;
        return;
    }
    camera->flown += seconds / camera->flight_seconds;
    if (camera->flown >= 1) {
        camera->orbit = camera->goal;
        camera->flight_seconds = 0;
        return;
    }
    camera->goal.yaw = angle_mix(camera->flown_from.yaw, camera->goal.yaw, 1);
    camera->orbit = orbit_between(camera->flown_from, camera->goal, eased(camera->flown));
}

static v3 aim_of(const struct camera *camera)
{
    return v3_add(camera->orbit.anchor, V3(0, 0, camera->aim_height));
}

static v3 eye_at(const struct camera *camera, float pitch)
{
    const struct orbit *orbit = &camera->orbit;
    return v3_along(aim_of(camera), facing(orbit->yaw, pitch), -orbit->distance);
}

static bool sees_anchor(const struct camera *camera, const struct game *game, int32_t cutaway,
                        float pitch)
{
    const struct orbit *orbit = &camera->orbit;
    const v3 eye = eye_at(camera, pitch);
    return eye.z >= game_ground(game, eye.x, eye.y, cutaway) + camera->rules.clearance &&
           !game_cast(game, eye, facing(orbit->yaw, pitch), orbit->distance * (1 - NEAR_SHARE),
                      cutaway, false)
                .found;
}

struct lens orbit_lens(struct camera *camera, const struct game *game, int32_t cutaway,
                       float seconds)
{
    const struct camera_rules *rules = &camera->rules;
    const bool cuts = camera->flight_seconds > 0 && camera->flown >= 1;
    v3 *goal = &camera->goal.anchor;
    goal->x = glm_clamp(goal->x, 0, (float)game->size[0]);
    goal->y = glm_clamp(goal->y, 0, (float)game->size[1]);
    if (camera->mode == CAMERA_ANCHORED)
        goal->z = town_ground(game, goal->x, goal->y, cutaway);
    move_on(camera, seconds);

    const struct orbit *orbit = &camera->orbit;
    float clear = orbit->pitch;
    while (clear < rules->max_pitch && !sees_anchor(camera, game, cutaway, clear))
        clear += LIFT_STEP;
    const float share = cuts ? 1 : catching_up(rules->height_smoothing, seconds);
    camera->lift = glm_lerp(camera->lift, clear - orbit->pitch, share);

    /* The lift comes softly, so this is what keeps the promise. */
    const float pitch = fminf(orbit->pitch + camera->lift, rules->max_pitch);
    v3 eye = eye_at(camera, pitch);
    eye.z = fmaxf(eye.z, ground_around(camera, game, eye, cutaway) + rules->clearance);
    return (struct lens){.eye = eye,
                         .yaw = orbit->yaw,
                         .pitch = atan2f(eye.z - aim_of(camera).z, orbit->distance * cosf(pitch)),
                         .field_of_view = rules->field_of_view,
                         .near = fminf(orbit->distance * NEAR_PLANE_SHARE, rules->clearance / 2)};
}
