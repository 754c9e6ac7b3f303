/* A colonist's portrait, and the panel of its options. */
#include "screens/hud/parts.h"

#include "common/sheet.h"
#include "draw/figures/belongings.h"
#include "draw/figures/rhythm.h"
#include "draw/figures/studio.h"

static const float MOOD_STEPS = 4; /* of a smile, so that a drifting mood draws few pictures */
static const float TURN = 0.22F;
static const float INK_WIDTH = 1.3F;
static const float SHIFT = 0.3F; /* heights of the picture, at the options' ends */
static const float PANEL_WIDTH = 300;
static const float LABEL_WIDTH = 92;

static union pose pose_for(const struct desk *desk, const struct person *person, float mood)
{
    struct cue cue = {.stance = GESTURE_STAND};
    if (desk->options->animated_portraits) {
        const float rate =
            sheet_number(sheet_open(desk->game->rules, "Figures"), 0, "PortraitRate");
        cue.manner = manner_of(person->id);
        cue.time = own_time(floor(desk->game->seconds * rate) / rate, cue.manner);
        cue.stance = person->talks_with != 0 ? GESTURE_TALK : GESTURE_STAND;
        cue.speaking = 1;
    }
    union pose pose = pose_of(&cue);
    if (!desk->options->animated_portraits) {
        pose.head = V3(0, -0.05F, 0);
        pose.eyes = 1;
    }
    if (person->gesture == GESTURE_LIE || person->downed)
        pose.eyes = 0;
    const float cheer = roundf(glm_clamp(3 * (mood - 0.42F), -1, 1) * MOOD_STEPS) / MOOD_STEPS;
    pose.smile = pose.eyes > 0 ? cheer : fminf(cheer, 0.25F);
    pose.frown = fmaxf(-cheer, 0);
    return pose;
}

void portrait_draw(struct desk *desk, struct rect rect, const struct person *person,
                   enum portrait_place place)
{
    const struct options *options = desk->options;
    struct game *game = desk->game;
    const size_t row = people_row(&game->people, person);
    struct belongings outfits;
    belongings_read_outfits(&outfits, game);
    struct sitting sitting = {
        .looks = belongings_dress(&outfits, game, row),
        .pose = pose_for(desk, person, mood_of(game, row)),
        .pallor = person->downed ? 0.6F : 0,
        .turn = TURN,
        .closeness = 1,
        .zoom = options->portrait_zoom,
        .shift = V2(SHIFT * options->portrait_across, SHIFT * options->portrait_up),
    };
    ui_gradient(desk->ui, rect, colour_faded(INK, 0), colour_faded(INK, 0.2F)); /* for dark hair */
    if (sitting.looks.height > 0)
        figure_show(desk, rect, (uint32_t)person->id * PORTRAIT_PLACES + place, &sitting,
                    INK_WIDTH);
}

static void show_slider(struct ui *ui, struct rect *room, struct options *options,
                        const struct option_field *field)
{
    const struct rect row = labelled(ui, cut_row(room, KEY_ROW), LABEL_WIDTH, field->label);
    ui_slider(ui, row, field->key, field->low, field->high, option_in(options, field));
}

static void show_sizes(struct ui *ui, struct rect row, float *size)
{
    static const char *const NAMES[] = {"Small", "Medium", "Large"};
    static const float SIZES[] = {0.75F, 1, 1.3F};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        if (ui_button(ui, rect_column(row, i, COUNT_OF(SIZES)), NAMES[i],
                      look_if(fabsf(*size - SIZES[i]) < 0.01F, LOOK_ACTIVE)))
            *size = SIZES[i];
    }
}

static void show_field(struct desk *desk, struct rect *room, const struct option_field *field)
{
    void *value = option_in(desk->options, field);
    if (field->kind == OPTION_FLAG)
        ui_checkbox(desk->ui, cut_row(room, KEY_ROW), field->label, value);
    else if (value == &desk->options->portrait_size)
        show_sizes(desk->ui, cut_row(room, KEY_ROW), value);
    else
        show_slider(desk->ui, room, desk->options, field);
}

bool portrait_options_show(struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    const float height = WINDOW_HEAD + 2 * PADDING + 5 * (KEY_ROW + GAP) + ROW;
    const struct rect panel =
        RECT(rect_middle(ui_screen(ui)).x - PANEL_WIDTH / 2, room.y, PANEL_WIDTH, height);
    bool closed = false;
    room = ui_window(ui, panel, TYPE_TITLE, PORTRAIT_OPTIONS, &closed);
    const struct rect foot = cut_bottom(&room, ROW);
    const bool resets = ui_button(ui, rect_column(foot, 0, 2), "Reset", LOOK_PLAIN);
    closed |= ui_button(ui, rect_column(foot, 1, 2), "Done", LOOK_PRIMARY);
    for (size_t i = 0; i < OPTION_FIELD_COUNT; i++) {
        const struct option_field *field = &OPTION_FIELDS[i];
        if (field->group != PORTRAIT_OPTIONS)
            continue;
        if (resets)
            option_reset(desk->options, field, desk->rules);
        show_field(desk, &room, field);
    }
    return !closed;
}
