/* The JSON that the viewer keeps: options, characters, and the camera in a save. */
#include "common/options.h"
#include "control/control.h"
#include "game/design.h"
#include "viewer_fuzz.h"

#include <string.h>

/* An object with about half of the members. */
static void deal_object(uint64_t *luck, const char *const *members, size_t count,
                        struct text_buffer *out)
{
    text_buffer_add(out, "{");
    for (size_t i = 0; i < count; i++) {
        if (pick(luck, 2) == 0)
            continue;
        text_buffer_add(out, out->length > 1 ? ",\n" : "");
        text_buffer_add(out, members[i]);
    }
    text_buffer_add(out, "}");
}

static void deal_options(uint64_t *luck, struct text_buffer *out)
{
    static const char *const members[] = {"\"quality\": \"Medium\"", "\"ink\": false",
                                          "\"volume\": 0.5",         "\"interface_scale\": 1.25",
                                          "\"accent\": \"#C9a45C\"", "\"portrait_up\": -1"};
    deal_object(luck, members, COUNT_OF(members), out);
}

/* A refusal changes nothing, and what is saved loads. */
static bool use_options(const char *input, size_t size)
{
    const struct options usual = options_defaults(base_rules(), false);
    struct options options = usual;
    put_file("options.json", input, size);
    const bool accepted = TAKES(options_load, &options, trial_home());
    ck_assert(accepted || options_equal(options, usual));
    ck_assert(TAKES(options_save, &options, trial_home()));
    ck_assert(TAKES(options_load, &options, trial_home()));
    remove_file("options.json");
    return accepted;
}

static void deal_character(uint64_t *luck, struct text_buffer *out)
{
    static const char *const members[] = {
        "\"name\": \"Wren\"",
        "\"first_name\": \"Zo\\u00eb\"",
        "\"Last_Name\": null",
        "\"sex\": \"female\"",
        "\"age\": 31",
        "\"xenotype\": null",
        "\"traits\": {\"Kindness\": 0.75}",
        "\"genes\": {\"Fleet\": 2}",
        "\"look\": {\"eyes\": \"GreenEyes\", \"sliders\": {\"NoseSize\": 1.4}}"};
    deal_object(luck, members, COUNT_OF(members), out);
}

/* What is accepted can be changed, and what the designer then writes is accepted too. */
static bool use_character(const char *input, size_t size)
{
    (void)size;
    struct design design;
    design_init(&design, base_rules());
    const bool accepted = TAKES(design_parse, &design, input);
    if (accepted) {
        ck_assert(TAKES(design_set_number, &design, DESIGN_SLIDERS, "NoseSize", 1));
        char *written = design_to_json(&design);
        ck_assert(TAKES(design_parse, &design, written));
        free(written);
    }
    design_release(&design);
    return accepted;
}

static void deal_note(uint64_t *luck, struct text_buffer *out)
{
    static const char *const members[] = {"\"x\": 20",       "\"y\": 30.5",      "\"yaw\": -90",
                                          "\"pitch\": 40",   "\"distance\": 60", "\"cutaway\": 100",
                                          "\"selected\": 2", "\"paused\": true"};
    deal_object(luck, members, COUNT_OF(members), out);
    out->length--;
    text_buffer_add(out, out->length > 1 ? ", " : "");
    text_buffer_add(out, "\"subject\": 1, \"mode\": \"");
    text_buffer_add(out, CAMERA_MODE_NAMES[pick(luck, CAMERA_MODES)]);
    text_buffer_add(out, "\"}");
}

static struct game *small_game(void)
{
    thorp_world_def land;
    thorp_world_def_init(&land, sizeof land);
    land.columns[0] = land.columns[1] = 48;
    thorp_sim_def def;
    thorp_sim_def_init(&def, sizeof def);
    def.people = 2;
    thorp_world *world = NULL;
    thorp_sim *colony = NULL;
    MUST(thorp_world_generate, base_rules(), &land, &world);
    MUST(thorp_colony_create, base_rules(), world, &def, &colony);
    MUST(thorp_sim_submit, colony, "People.Possess", "{\"who\": 1}", NULL);
    thorp_world_destroy(world);
    return game_create(colony, NULL);
}

/* Whatever the note says, the camera is somewhere. */
static bool use_note(const char *input, size_t size)
{
    (void)size;
    static struct game *game;
    if (game == NULL)
        game = small_game();
    if (!ACCEPTS(thorp_sim_set_note, game->colony, "viewer", input))
        return false;
    struct control control;
    control_init(&control, game);
    camera_update(&control.camera, game, control.cutaway, V2(16, 9), 0.1F);
    const struct orbit *orbit = &control.camera.orbit;
    ck_assert(isfinite(v3_length(orbit->anchor) + orbit->yaw + orbit->pitch + orbit->distance));
    control_note(&control, game);
    control_release(&control);
    return true;
}

const struct target OPTIONS_TARGET = {"options", deal_options, use_options, true};
const struct target CHARACTER_TARGET = {"character", deal_character, use_character, true};
const struct target NOTE_TARGET = {"note", deal_note, use_note, true};
