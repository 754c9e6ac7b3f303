/* The tabs that look into a colonist's mind: their last choice, their opinions and their memories.
 */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/words.h"

static const float ENTRY_HEIGHT = TEXT_ROW + SMALL_ROW + GAP;

/* A rung of the ladder in a player's words: as a reason, and as a kind of option. */
struct rung_words {
    const char *rung, *reason, *kind;
};

static const struct rung_words RUNG_WORDS[] = {
    {"player", "You told them to, directly.", "Your command"},
    {"danger", "Water, lava or fire is too near, and all else waits.", "Danger"},
    {"dire need", "A need is so dire that even orders wait.", "A dire need"},
    {"order", "They have an order, which comes before all but a dire need.", "An order"},
    {"urgent need", "A need is urgent, so work must wait.", "An urgent need"},
    {"need", "A need is running low.", "A need"},
    {"whim", "A whim took them before they looked for work.", "A whim"},
    {"work", "Nothing presses, and there is work to do.", "Work"},
    {"idle", "Nothing presses, and they found no work to take.", "Spare time"},
};

static struct rung_words words_of(const char *rung)
{
    for (size_t i = 0; i < COUNT_OF(RUNG_WORDS); i++) {
        if (words_equal(RUNG_WORDS[i].rung, rung))
            return RUNG_WORDS[i];
    }
    return (struct rung_words){rung, rung, rung};
}

/* Two lines: a name with its value, and a note. */
static void show_entry(struct ui *ui, struct rect rect, const char *name, const char *value,
                       struct colour colour, const char *note)
{
    rect = rect_inset(rect, GAP, GAP / 2);
    struct rect line = cut_top(&rect, TEXT_ROW);
    const float width = ui_text_width(ui, TYPE_SMALL, value) + GAP;
    ui_text(ui, cut_right(&line, width), TYPE_SMALL, ALIGN_RIGHT, colour, value);
    ui_text(ui, line, TYPE_BODY, ALIGN_LEFT, INK, name);
    ui_text(ui, rect, TYPE_SMALL, ALIGN_LEFT, INK_FAINT, note);
}

static const char *time_since(struct desk *desk, double second)
{
    const double seconds = fmax(desk->game->seconds - second, 0);
    if (seconds < 2)
        return "just now";
    if (seconds < 90)
        return ui_format(desk->ui, "%.0f s ago", seconds);
    if (seconds < 90 * 60)
        return ui_format(desk->ui, "%.0f min ago", seconds / 60);
    return ui_format(desk->ui, "%.0f h ago", seconds / 3600);
}

/* The chosen one, or the others. */
static void show_options(struct ui *ui, struct rect *from, const thorp_frame *choice, bool chosen)
{
    for (size_t option = 0; option < thorp_frame_rows(choice); option++) {
        const char *verdict = cell_text(choice, "verdict", option);
        if (words_equal(verdict, "chosen") != chosen)
            continue;
        const struct rect rect = cut_top(from, ENTRY_HEIGHT);
        if (chosen)
            ui_fill(ui, rect, colour_faded(ui_accent(ui), 0.14F));
        show_entry(ui, rect, cell_text(choice, "option", option), verdict,
                   chosen ? ui_accent(ui) : INK_SOFT,
                   ui_format(ui, "%s, with a score of %.2f",
                             words_of(cell_text(choice, "rung", option)).kind,
                             cell_number(choice, "score", option)));
    }
}

void choice_show(struct desk *desk, struct rect *from, const struct person *person)
{
    struct ui *ui = desk->ui;
    const thorp_frame *activities = game_ask(desk->game, "activities", NULL);
    const thorp_frame *choice =
        game_ask(desk->game, "choice", ARGUMENTS(NUMBER("who", person->id)));
    const size_t row = people_row(&desk->game->people, person);
    if (row >= thorp_frame_rows(activities) || thorp_frame_rows(choice) == 0)
        return;
    ui_paragraph(ui, from, TYPE_BODY, INK, words_of(cell_text(activities, "rung", row)).reason);
    cut_top(from, GAP);
    const double second = cell_number(choice, "tick", 0) / THORP_TICKS_PER_SECOND;
    ui_section(ui, from, ui_format(ui, "Weighed %s", time_since(desk, second)));
    show_options(ui, from, choice, true);
    show_options(ui, from, choice, false);
}

/* A frame's row, and what it is sorted by. */
struct ranked {
    double value;
    size_t row;
};

static int compare_ranked(const void *a, const void *b)
{
    const struct ranked *left = a;
    const struct ranked *right = b;
    if (left->value != right->value)
        return left->value < right->value ? 1 : -1;
    return left->row < right->row ? 1 : -1;
}

/* From the highest of a column down. The caller frees it. */
static struct ranked *rank_rows(const thorp_frame *frame, const char *column)
{
    const size_t rows = thorp_frame_rows(frame);
    struct ranked *ranked = allocate(rows + 1, sizeof *ranked);
    for (size_t row = 0; row < rows; row++)
        ranked[row] = (struct ranked){cell_number(frame, column, row), row};
    qsort(ranked, rows, sizeof *ranked, compare_ranked);
    return ranked;
}

static struct colour feeling_colour(double feeling)
{
    if (fabs(feeling) < 0.05)
        return INK_SOFT;
    return feeling > 0 ? GOOD : BAD;
}

static const char *causes_of(struct desk *desk, int32_t who, int32_t other)
{
    const thorp_frame *causes =
        game_ask(desk->game, "explain", ARGUMENTS(NUMBER("who", who), NUMBER("other", other)));
    const char *text = "";
    for (size_t row = 0; row < thorp_frame_rows(causes); row++) {
        const double amount = cell_number(causes, "opinion", row);
        if (fabs(amount) >= 0.05)
            text = ui_format(desk->ui, "%s%s%s %+.1f", text, text[0] == '\0' ? "" : ", ",
                             cell_text(causes, "cause", row), amount);
    }
    return text[0] == '\0' ? "no feeling either way" : text;
}

static void show_standing(struct desk *desk, struct rect *from, size_t row)
{
    const thorp_frame *standing = game_ask(desk->game, "standing", NULL);
    if (row >= thorp_frame_rows(standing))
        return;
    const size_t friends = (size_t)column_integers(standing, "friends")[row];
    const size_t foes = (size_t)column_integers(standing, "foes")[row];
    const char *group = cell_text(standing, "group", row);
    text_row(desk->ui, from, INK_SOFT,
             ui_format(desk->ui, "%s, %s%s%s", counted(desk->ui, friends, "friend"),
                       counted(desk->ui, foes, "foe"), group[0] == '\0' ? "" : "; one of the ",
                       group));
    cut_top(from, GAP);
}

void relations_show(struct desk *desk, struct rect *from, const struct person *person)
{
    struct ui *ui = desk->ui;
    struct game *game = desk->game;
    show_standing(desk, from, people_row(&game->people, person));
    const thorp_frame *relations =
        game_ask(game, "relations", ARGUMENTS(NUMBER("who", person->id)));
    if (thorp_frame_rows(relations) == 0)
        text_row(ui, from, INK_FAINT, "They know nobody yet.");
    struct ranked *ranked = rank_rows(relations, "opinion");
    for (size_t i = 0; i < thorp_frame_rows(relations); i++) {
        const struct rect rect = cut_top(from, ENTRY_HEIGHT);
        if (!ui_shows(ui, rect))
            continue;
        const int32_t other = column_integers(relations, "other")[ranked[i].row];
        choose_person(desk, other, choosable_row(ui, rect, false).clicks);
        show_entry(ui, rect, people_name(&game->people, other),
                   ui_format(ui, "%+.1f", ranked[i].value), feeling_colour(ranked[i].value),
                   causes_of(desk, person->id, other));
    }
    free(ranked);
}

static void show_memory(struct desk *desk, struct rect *from, const thorp_frame *memories,
                        size_t row)
{
    struct ui *ui = desk->ui;
    ui_paragraph(ui, from, TYPE_BODY, INK, cell_text(memories, "text", row));
    struct rect note = cut_row(from, SMALL_ROW);
    const double moodlet = cell_number(memories, "moodlet", row);
    if (fabs(moodlet) >= 0.05)
        ui_text(ui, cut_right(&note, 90), TYPE_SMALL, ALIGN_RIGHT, feeling_colour(moodlet),
                ui_format(ui, "mood %+.1f", moodlet));
    ui_text(ui, note, TYPE_SMALL, ALIGN_LEFT, INK_FAINT,
            time_since(desk, cell_number(memories, "second", row)));
}

void memories_show(struct desk *desk, struct rect *from, const struct person *person)
{
    const thorp_frame *memories =
        game_ask(desk->game, "memories", ARGUMENTS(NUMBER("who", person->id)));
    if (thorp_frame_rows(memories) == 0)
        text_row(desk->ui, from, INK_FAINT, "They remember nothing yet.");
    struct ranked *ranked = rank_rows(memories, "second");
    for (size_t i = 0; i < thorp_frame_rows(memories); i++)
        show_memory(desk, from, memories, ranked[i].row);
    free(ranked);
}
