/* The camera as a save keeps it: in a note, which is outside the state and its hash. */
#include "control/parts.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"

#include <cjson/cJSON.h>

static const char NOTE[] = "viewer";
static const float LARGEST = 1e9F; /* of a number in the note, so that any is safe to use */

void control_note(const struct control *control, struct game *game)
{
    if (game->map != 0) /* a save opens at the colony */
        return;
    const struct orbit *orbit = &control->camera.goal;
    char *json = arguments_to_json(ARGUMENTS(
        NUMBER("x", orbit->anchor.x), NUMBER("y", orbit->anchor.y),
        NUMBER("yaw", glm_deg(remainderf(orbit->yaw, TAU))), NUMBER("pitch", glm_deg(orbit->pitch)),
        NUMBER("distance", orbit->distance), NUMBER("cutaway", control->cutaway),
        NUMBER("selected", control->selected), NUMBER("subject", control->camera.subject),
        TEXT("mode", CAMERA_MODE_NAMES[control->camera.mode]), FLAG("paused", game->speed == 0)));
    thorp_sim_set_note(game->colony, NOTE, json, NULL); /* a game is worth saving without it */
    free(json);
}

static cJSON *read_note(struct game *game)
{
    thorp_frame *notes = NULL;
    MUST(thorp_sim_notes, game->colony, &notes);
    cJSON *note = NULL;
    for (size_t row = 0; row < thorp_frame_rows(notes); row++) {
        if (words_equal(cell_text(notes, "name", row), NOTE))
            note = cJSON_Parse(cell_text(notes, "text", row));
    }
    thorp_frame_release(notes);
    return note;
}

static float number_in(const cJSON *note, const char *key, float otherwise)
{
    const double number = cJSON_GetNumberValue(cJSON_GetObjectItem(note, key));
    return fabs(number) <= LARGEST ? (float)number : otherwise;
}

static void resume_mode(struct control *control, struct game *game, const cJSON *note)
{
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(note, "mode"));
    const struct person *subject =
        people_find(&game->people, (int32_t)number_in(note, "subject", 0));
    for (enum camera_mode mode = CAMERA_FOLLOWING; name && subject && mode < CAMERA_MODES; mode++) {
        const bool can = mode != CAMERA_POSSESSING || (subject->possessed && game->replay == NULL);
        if (can && words_equal(name, CAMERA_MODE_NAMES[mode]))
            camera_set_mode(&control->camera, mode, subject);
    }
}

void control_init(struct control *control, struct game *game)
{
    const struct sheet play = sheet_open(game->rules, "Play");
    *control = (struct control){.tools = {.depth = 1, .zombies = 5},
                                .steer = V2(NAN, NAN), /* whatever it was, it is given again */
                                .steer_tick = UINT64_MAX,
                                .focus = {-THORP_MAX_WORLD_SIDE * 2},
                                .focus_above = sheet_integer(play, 0, "FocusAbove"),
                                .focus_slack = sheet_integer(play, 0, "FocusSlack")};
    struct camera *camera = &control->camera;
    camera_init(camera, game);

    cJSON *note = game->map == 0 ? read_note(game) : NULL;
    const struct orbit usual = camera->goal;
    const struct orbit kept = {
        .anchor = V3(number_in(note, "x", usual.anchor.x), number_in(note, "y", usual.anchor.y), 0),
        .yaw = glm_rad(remainderf(number_in(note, "yaw", 0), 360)),
        .pitch = glm_rad(number_in(note, "pitch", glm_deg(usual.pitch))),
        .distance = number_in(note, "distance", usual.distance)};
    camera_fly(camera, kept, 0);
    control_set_cutaway(control, game, (int32_t)number_in(note, "cutaway", NO_CUTAWAY));
    control->selected = (int32_t)number_in(note, "selected", 0);
    orbit_lens(camera, game, control->cutaway, 0);
    resume_mode(control, game, note);
    camera_update(camera, game, control->cutaway, V2(16, 9), 0);
    if (cJSON_IsTrue(cJSON_GetObjectItem(note, "paused")) && game->replay == NULL)
        game_set_speed(game, 0);
    cJSON_Delete(note);
}
