/* The camera in a person's head, or behind it. */
#include "control/parts.h"

static const float HEAD_TURNING = 5; /* how quickly a watched person's view follows their body */
static const float WALL_GAP = 0.9F;  /* that it keeps from whatever is behind it */
static const float CEILING_GAP = 2;  /* so that joists do not fill the view */
static const float SITTING = 0.12F, LYING = 0.4F; /* see `sunk` */
static const float NEAR_PLANE = 0.2F;

static float pitch_of_gesture(const struct person *person, v3 head)
{
    if (person->gesture == GESTURE_LIE || person->gesture == GESTURE_GAZE)
        return glm_rad(-50);
    if (person->gesture != GESTURE_DIG || person->target[0] < 0)
        return glm_rad(10);
    const v3 work = V3((float)person->target[0] + 0.5F, (float)person->target[1] + 0.5F,
                       (float)person->target[2] + 0.5F);
    return 0.75F * asinf(-v3_unit(v3_sub(work, head)).z);
}

/* The arm from the head swings out to the shoulder as it lengthens, and shortens at a wall. */
static v3 end_of_arm(struct camera *camera, const struct game *game, v3 head, float yaw,
                     float pitch, float seconds)
{
    const struct camera_rules *rules = &camera->rules;
    struct gaze *gaze = &camera->gaze;
    const float wanted = camera->mode == CAMERA_POSSESSING ? gaze->distance : 0;
    gaze->shown_distance =
        glm_lerp(gaze->shown_distance, wanted, catching_up(rules->smoothing, seconds));
    const float aside =
        rules->shoulder_offset * glm_clamp_zo(gaze->shown_distance / game->people.height);
    const v3 arm =
        v3_along(v3_scale(right_of(yaw), aside), facing(yaw, pitch), -gaze->shown_distance);
    const float length = v3_length(arm);
    if (length < 0.01F)
        return head;
    const thorp_hit hit = game_cast(game, head, arm, length + WALL_GAP, NO_CUTAWAY, false);
    const float share = hit.found ? fmaxf(hit.distance - WALL_GAP, 0) / length : 1;
    gaze->shown_distance *= share;
    v3 eye = v3_along(head, arm, share);
    const thorp_hit ceiling = game_cast(game, eye, V3(0, 0, 1), CEILING_GAP, NO_CUTAWAY, false);
    if (ceiling.found && eye.z > head.z)
        eye.z = fmaxf(eye.z + ceiling.distance - CEILING_GAP, head.z);
    const thorp_hit floor = game_cast(game, eye, V3(0, 0, -1), WALL_GAP, NO_CUTAWAY, false);
    eye.z += floor.found ? WALL_GAP - floor.distance : 0;
    return eye;
}

struct lens gaze_lens(struct camera *camera, const struct game *game, const struct person *person,
                      float seconds)
{
    const struct camera_rules *rules = &camera->rules;
    struct gaze *gaze = &camera->gaze;
    const float sinks = person->gesture == GESTURE_LIE ? LYING
                        : person_is_seated(person)     ? SITTING
                                                       : 0;
    gaze->sunk = glm_lerp(gaze->sunk, sinks, catching_up(HEAD_TURNING, seconds));
    const v3 head = people_eye(&game->people, person, rules->eye_height * (1 - gaze->sunk));
    if (camera->mode == CAMERA_WATCHING) {
        const float share = catching_up(HEAD_TURNING, seconds);
        gaze->yaw = angle_mix(gaze->yaw, person->yaw, share);
        gaze->pitch = glm_lerp(gaze->pitch, pitch_of_gesture(person, head), share);
    }
    const float yaw = gaze->yaw + gaze->aside.x;
    const float pitch =
        glm_clamp(gaze->pitch + gaze->aside.y, -rules->look_pitch, rules->look_pitch);
    return (struct lens){.eye = end_of_arm(camera, game, head, yaw, pitch, seconds),
                         .yaw = yaw,
                         .pitch = pitch,
                         .field_of_view = rules->eye_field_of_view,
                         .near = NEAR_PLANE};
}
