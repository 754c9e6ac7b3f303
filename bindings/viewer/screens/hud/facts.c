/* What the screens say of a person. A colony that has halted answers nothing, hence the checks. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"

static const float NEED_ROW = 21;
static const float BEST_MOOD = 100;
static const double VOXEL_METRES = 0.25;
#define WARY RGB(0xE3C16F)

float mood_of(struct game *game, size_t row)
{
    const thorp_frame *people = game_table(game, "people");
    return row < thorp_frame_rows(people) ? column_floats(people, "mood")[row] / BEST_MOOD : 0;
}

struct colour mood_colour(float mood)
{
    const struct colour low = colour_mix(BAD, WARY, glm_smoothstep(0.25F, 0.45F, mood));
    return colour_mix(low, GOOD, glm_smoothstep(0.45F, 0.65F, mood));
}

static bool is_a_walk(const struct game *game, size_t job)
{
    const char *effect = sheet_text(sheet_open(game->rules, "Jobs"), job, "Effect");
    return words_equal(effect, "Goto") || words_equal(effect, "Wander");
}

const char *doing_of(struct desk *desk, size_t row)
{
    const thorp_frame *activities = game_ask(desk->game, "activities", NULL);
    if (row >= thorp_frame_rows(activities))
        return "";
    if (desk->game->people.list.items[row].possessed)
        return "possessed";
    const char *doing = cell_text(activities, "doing", row);
    const size_t job = (size_t)column_integers(activities, "activity")[row];
    if (words_equal(cell_text(activities, "stage", row), "going") && !is_a_walk(desk->game, job))
        return ui_format(desk->ui, "%s (on the way)", doing);
    return doing;
}

const char *ground_of(const struct game *game, const struct person *person)
{
    const v3 shin = V3(person->after.x, person->after.y, person->after.z + 0.5F);
    const thorp_hit hit = game_cast(game, shin, V3(0, 0, -1), 1, NO_CUTAWAY, true);
    return sheet_name(sheet_open(game->rules, "Terrains"), hit.found ? hit.terrain : 0,
                      "DisplayName");
}

const char *speed_text(struct ui *ui, double voxels_a_second)
{
    return ui_format(ui, "%.1f m/s", voxels_a_second * VOXEL_METRES);
}

void comfort_show(struct desk *desk, struct rect *from, size_t row)
{
    const thorp_frame *comfort = game_ask(desk->game, "comfort", NULL);
    if (row >= thorp_frame_rows(comfort))
        return;
    struct ui *ui = desk->ui;
    const char *feeling = cell_text(comfort, "comfort", row);
    const char *degrees = degrees_text(ui, cell_number(comfort, "temperature", row));
    const bool indoors = column_integers(comfort, "room")[row] > 0;
    struct rect line = cut_top(from, NEED_ROW);
    ui_text(ui, cut_column(&line, 92), TYPE_BODY, ALIGN_LEFT, INK_SOFT,
            indoors ? "Indoors" : "Outdoors");
    ui_text(ui, line, TYPE_NUMBER, ALIGN_RIGHT, INK, degrees);
    ui_text(ui, line, TYPE_BODY, ALIGN_LEFT, words_equal(feeling, "comfortable") ? GOOD : WARY,
            feeling);
}

static void show_level(struct ui *ui, struct rect *from, const char *label, float level,
                       struct colour colour)
{
    struct rect row = cut_top(from, NEED_ROW);
    ui_text(ui, cut_column(&row, 92), TYPE_BODY, ALIGN_LEFT, INK_SOFT, label);
    ui_text(ui, cut_right(&row, 42), TYPE_NUMBER, ALIGN_RIGHT, INK,
            ui_format(ui, "%.0f%%", level * 100));
    ui_bar(ui, rect_centred(row, row.width, 8), level, colour);
}

static struct colour need_colour(struct sheet needs, size_t need, float level)
{
    if (level < sheet_number(needs, need, "UrgentBelow"))
        return BAD;
    return level < sheet_number(needs, need, "SeekBelow") ? WARY : INK_SOFT;
}

void needs_show(struct desk *desk, struct rect *from, size_t row)
{
    const float mood = mood_of(desk->game, row);
    show_level(desk->ui, from, "Mood", mood, mood_colour(mood));
    const struct sheet needs = sheet_open(desk->game->rules, "Needs");
    const thorp_frame *levels = game_table(desk->game, "needs");
    for (size_t need = 0; need < needs.rows && row < thorp_frame_rows(levels); need++) {
        const float level = (float)cell_number(levels, sheet_key(needs, need), row);
        show_level(desk->ui, from, sheet_name(needs, need, "Label"), level,
                   need_colour(needs, need, level));
    }
}

float needs_height(const struct game *game)
{
    return NEED_ROW * (float)(1 + sheet_open(game->rules, "Needs").rows);
}
