/* The camera's modes, and moving between them. */
#include "control/parts.h"

#include "common/sheet.h"
#include "game/town.h"

const char *const CAMERA_MODE_NAMES[CAMERA_MODES] = {"anchored", "following", "watching",
                                                     "possessing"};

static const float AIM_HEIGHT = 3; /* about a person's chest */
static const float SIGHT = 4;      /* how far it sees, against its greatest distance */

static float angle_in(struct sheet sheet, const char *key)
{
    return glm_rad(sheet_number(sheet, 0, key));
}

static struct camera_rules read_rules(struct sheet sheet)
{
    return (struct camera_rules){
        .field_of_view = angle_in(sheet, "FieldOfView"),
        .eye_field_of_view = angle_in(sheet, "EyeFieldOfView"),
        .min_distance = sheet_number(sheet, 0, "MinDistance"),
        .max_distance = sheet_number(sheet, 0, "MaxDistance"),
        .min_pitch = angle_in(sheet, "MinPitch"),
        .max_pitch = angle_in(sheet, "MaxPitch"),
        .zoom_step = sheet_number(sheet, 0, "ZoomStep"),
        .pan_speed = sheet_number(sheet, 0, "PanSpeed"),
        .turn_speed = angle_in(sheet, "TurnSpeed"),
        .drag_turn = angle_in(sheet, "DragTurn"),
        .edge_width = sheet_number(sheet, 0, "EdgeWidth"),
        .smoothing = sheet_number(sheet, 0, "Smoothing"),
        .height_smoothing = sheet_number(sheet, 0, "HeightSmoothing"),
        .clearance = sheet_number(sheet, 0, "Clearance"),
        .blend_seconds = sheet_number(sheet, 0, "BlendSeconds"),
        .eye_height = sheet_number(sheet, 0, "EyeHeight"),
        .max_view_distance = sheet_number(sheet, 0, "MaxViewDistance"),
        .view_distance_step = sheet_number(sheet, 0, "ViewDistanceStep"),
        .shoulder_offset = sheet_number(sheet, 0, "ShoulderOffset"),
        .look_turn = angle_in(sheet, "LookTurn"),
        .look_pitch = angle_in(sheet, "LookPitch"),
        .cutaway_step = sheet_integer(sheet, 0, "CutawayStep"),
    };
}

void camera_init(struct camera *camera, const struct game *game)
{
    const struct sheet sheet = sheet_open(game->rules, "Camera");
    *camera = (struct camera){.rules = read_rules(sheet), .aim_height = AIM_HEIGHT};
    camera->gaze.distance = camera->rules.max_view_distance * 0.75F;
    const v3 middle = V3((float)game->size[0] / 2, (float)game->size[1] / 2, 0);
    v3 anchor = middle;
    for (size_t row = game->people.list.count; row-- > 0;)
        anchor = game->people.list.items[row].away ? anchor : game->people.list.items[row].at;
    const bool is_town = game->town != NULL;
    if (is_town)
        camera->rules.max_distance =
            fmaxf(camera->rules.max_distance, sheet_number(sheet, 0, "TownMaxDistance"));
    camera_fly(camera,
               (struct orbit){
                   .anchor = is_town && game->map == 0 ? game->town->centre : anchor,
                   .pitch = angle_in(sheet, "StartPitch"),
                   .distance = sheet_number(sheet, 0, is_town ? "TownDistance" : "StartDistance")},
               0);
}

bool camera_is_personal(const struct camera *camera)
{
    return camera->mode == CAMERA_WATCHING || camera->mode == CAMERA_POSSESSING;
}

void camera_set_mode(struct camera *camera, enum camera_mode mode, const struct person *subject)
{
    const bool was_personal = camera_is_personal(camera);
    camera->mode = mode;
    camera->subject = mode == CAMERA_ANCHORED ? 0 : subject->id;
    camera->flight_seconds = 0;
    if (camera_is_personal(camera))
        camera->gaze =
            (struct gaze){.yaw = mode == CAMERA_WATCHING ? subject->yaw : camera->lens.yaw,
                          .pitch = glm_rad(12),
                          .distance = camera->gaze.distance};
    const bool has_been_seen = camera->lens.field_of_view > 0;
    if (has_been_seen && (was_personal || camera_is_personal(camera))) {
        camera->cut_from = camera->lens;
        camera->cut_left = 1;
    }
}

static bool heeds_input(const struct camera *camera)
{
    return camera->flight_seconds == 0;
}

void camera_pan(struct camera *camera, v2 move)
{
    if (!heeds_input(camera) || camera_is_personal(camera) || (move.x == 0 && move.y == 0))
        return;
    camera_set_mode(camera, CAMERA_ANCHORED, NULL);
    const v3 aside = v3_along(camera->goal.anchor, right_of(camera->orbit.yaw), move.x);
    camera->goal.anchor = v3_along(aside, facing(camera->orbit.yaw, 0), move.y);
}

static void keep_in_range(const struct camera_rules *rules, struct orbit *orbit)
{
    orbit->pitch = glm_clamp(orbit->pitch, rules->min_pitch, rules->max_pitch);
    orbit->distance = glm_clamp(orbit->distance, rules->min_distance, rules->max_distance);
}

void camera_turn(struct camera *camera, float yaw, float pitch)
{
    if (!heeds_input(camera))
        return;
    camera->goal.yaw += yaw;
    camera->goal.pitch += pitch;
    keep_in_range(&camera->rules, &camera->goal);
}

void camera_zoom(struct camera *camera, float steps)
{
    const struct camera_rules *rules = &camera->rules;
    if (camera->mode == CAMERA_POSSESSING)
        camera->gaze.distance = glm_clamp(camera->gaze.distance - steps * rules->view_distance_step,
                                          0, rules->max_view_distance);
    if (!heeds_input(camera) || camera_is_personal(camera))
        return;
    camera->goal.distance /= powf(rules->zoom_step, steps);
    keep_in_range(rules, &camera->goal);
}

void camera_fly(struct camera *camera, struct orbit to, float seconds)
{
    camera_set_mode(camera, CAMERA_ANCHORED, NULL);
    keep_in_range(&camera->rules, &to);
    camera->flown_from = camera->orbit;
    camera->goal = to;
    camera->flown = seconds > 0 ? 0 : 1;
    camera->flight_seconds = seconds > 0 ? seconds : 1;
    camera->cut_left = seconds > 0 ? camera->cut_left : 0;
    if (seconds <= 0)
        camera->orbit = to;
}

static struct lens lens_between(const struct lens *from, const struct lens *to, float share)
{
    return (struct lens){.eye = v3_mix(from->eye, to->eye, share),
                         .yaw = angle_mix(from->yaw, to->yaw, share),
                         .pitch = glm_lerp(from->pitch, to->pitch, share),
                         .field_of_view = glm_lerp(from->field_of_view, to->field_of_view, share),
                         .near = fminf(from->near, to->near)};
}

void camera_update(struct camera *camera, const struct game *game, int32_t cutaway, v2 size,
                   float seconds)
{
    const struct person *subject = people_find(&game->people, camera->subject);
    if (subject == NULL && camera->mode != CAMERA_ANCHORED)
        camera_set_mode(camera, CAMERA_ANCHORED, NULL);
    if (subject != NULL)
        camera->goal.anchor = subject->at;
    struct lens lens = orbit_lens(camera, game, cutaway, seconds);
    if (camera_is_personal(camera))
        lens = gaze_lens(camera, game, subject, seconds);

    camera->cut_left = fmaxf(camera->cut_left - seconds / camera->rules.blend_seconds, 0);
    if (camera->cut_left > 0) {
        lens = lens_between(&lens, &camera->cut_from, eased(camera->cut_left));
        if (game_cast(game, lens.eye, V3(0, 0, -1), 1, cutaway, false).found)
            lens.eye.z = ground_around(camera, game, lens.eye, cutaway) + 1;
    }
    camera->lens = lens;
    lens_focus(&camera->lens, size, SIGHT * camera->rules.max_distance);
}
