/* The log under the tasks. Orders and endings come from the colony's own tables, so a loaded game
 * and a replay have them too; refusals change no colony, and are kept only here. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/words.h"

enum {
    MOST_LINES = 100
};

struct log_line {
    /* Its place in time. While a game is paused the tick stands still, but the others rise. */
    double tick, task, serial;
    char *text, *note; /* an ending has no note */
    struct colour colour;
    float height; /* 0 until it is measured */
};

static int newer_first(const void *a, const void *b)
{
    const struct log_line *left = a;
    const struct log_line *right = b;
    const double gaps[] = {right->tick - left->tick, right->task - left->task,
                           right->serial - left->serial};
    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        if (gaps[i] != 0)
            return gaps[i] > 0 ? 1 : -1;
    }
    return 0;
}

static void release_line(struct log_line *line)
{
    free(line->text);
    free(line->note);
}

static void keep_newest(struct order_log *log, size_t most)
{
    if (log->lines.count > 1)
        qsort(log->lines.items, log->lines.count, sizeof *log->lines.items, newer_first);
    while (log->lines.count > most)
        release_line(&log->lines.items[--log->lines.count]);
}

/* As it is now, unlike a game's kept tables, so that it matches the ring of endings. */
static size_t board_count(struct game *game, const char *column)
{
    thorp_frame *board = NULL;
    if (thorp_sim_table(game->colony, "board", &board, NULL) != THORP_OK)
        return 0;
    const size_t count = (size_t)cell_number(board, column, 0);
    thorp_frame_release(board);
    return count;
}

static void add_order(struct order_log *log, struct game *game, const thorp_frame *orders,
                      size_t row)
{
    const double task = cell_number(orders, "first_task", row);
    *LIST_ADD(log->lines) = (struct log_line){
        .tick = cell_number(orders, "tick", row),
        .task = task > 0 ? task : (double)board_count(game, "last_task_id"),
        .serial = log->added++,
        .text = words_make("%s", cell_text(orders, "text", row)),
        .note = words_make("read as: %s", cell_text(orders, "read_as", row)),
        .colour = INK_FAINT,
    };
}

static void add_ending(struct order_log *log, struct game *game, const thorp_frame *endings,
                       size_t row)
{
    const char *outcome = cell_text(endings, "outcome", row);
    const int32_t task = column_integers(endings, "task")[row];
    const int32_t who = column_integers(endings, "who")[row];
    const struct colour otherwise = words_equal(outcome, "failed") ? BAD : INK_FAINT;
    *LIST_ADD(log->lines) = (struct log_line){
        .tick = cell_number(endings, "tick", row),
        .task = task,
        .serial = log->added++,
        .text =
            words_make("Task %d %s: %s%s%s", task, outcome, cell_text(endings, "job", row),
                       who == 0 ? "" : ", by ", who == 0 ? "" : people_name(&game->people, who)),
        .colour = words_equal(outcome, "done") ? GOOD : otherwise,
    };
}

/* Adds what the colony has logged since last time, or starts again if a replay has gone back. */
static void catch_up(struct order_log *log, struct game *game)
{
    const thorp_frame *orders = game_table(game, "order_log");
    const size_t order_count = thorp_frame_rows(orders);
    const size_t logged = board_count(game, "tasks_logged");
    if (order_count == log->orders && logged == log->endings)
        return;
    if (order_count < log->orders || logged < log->endings) {
        keep_newest(log, 0);
        log->orders = 0;
        log->endings = 0;
    }
    for (; log->orders < order_count; log->orders++)
        add_order(log, game, orders, log->orders);
    thorp_frame *ring = NULL;
    if (thorp_sim_table(game->colony, "task_log", &ring, NULL) == THORP_OK) {
        const size_t rows = thorp_frame_rows(ring);
        const size_t oldest = logged - rows;
        for (size_t number = log->endings > oldest ? log->endings : oldest; number < logged;
             number++)
            add_ending(log, game, ring, number % rows);
    }
    thorp_frame_release(ring);
    log->endings = logged;
    keep_newest(log, MOST_LINES);
    log->scroll.offset = 0;
}

void order_log_add_refusal(struct order_log *log, struct game *game, const char *text,
                           const char *reason)
{
    const struct log_line line = {
        .tick = (double)thorp_sim_tick(game->colony),
        .task = (double)board_count(game, "last_task_id"),
        .serial = log->added++,
        .text = words_make("%s", text),
        .note = words_make("refused: %s", reason),
        .colour = BAD,
    };
    *LIST_ADD(log->lines) = line;
    keep_newest(log, MOST_LINES);
    log->scroll.offset = 0;
}

static void show_line(struct ui *ui, struct rect *from, struct log_line *line)
{
    if (line->height > 0 && !ui_shows(ui, RECT(from->x, from->y, from->width, line->height))) {
        cut_top(from, line->height);
        return;
    }
    const float top = from->y;
    if (line->note == NULL) {
        ui_text(ui, cut_top(from, SMALL_ROW), TYPE_SMALL, ALIGN_LEFT, line->colour, line->text);
    } else {
        text_row(ui, from, INK, line->text);
        ui_paragraph(ui, from, TYPE_SMALL, line->colour, line->note);
    }
    cut_top(from, GAP);
    line->height = from->y - top;
}

void order_log_show(struct order_log *log, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    catch_up(log, desk->game);
    ui_section(ui, &room, "Log");
    struct rect rest = ui_scroll_begin(ui, &log->scroll, room);
    if (log->lines.count == 0)
        text_row(ui, &rest, INK_FAINT, "No order has been given.");
    for (size_t i = 0; i < log->lines.count; i++)
        show_line(ui, &rest, &log->lines.items[i]);
    ui_scroll_end(ui, &log->scroll, rest);
}

void order_log_release(struct order_log *log)
{
    keep_newest(log, 0);
    free(log->lines.items);
}
