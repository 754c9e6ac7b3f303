/* The window of charts: a list to choose from, and a chart of each that is chosen. */
#include "screens/society/society.h"

#include "common/columns.h"
#include "common/words.h"

#include <string.h>

static const float LIST_WIDTH = 270, LIST_ROW = 23;
static const struct colour COLOURS[MOST_CHARTS] = {
    {0xF2, 0xC9, 0x4C, 0xFF}, {0x6C, 0xC0, 0xF0, 0xFF}, {0xE8, 0x96, 0xD0, 0xFF}};

static bool is_chosen(const struct charted *charted, size_t item)
{
    for (size_t i = 0; i < charted->count; i++) {
        if (charted->items[i] == item)
            return true;
    }
    return false;
}

/* One more than there is room for takes the place of the oldest. */
static void toggle(struct charted *charted, size_t item)
{
    const bool adds = !is_chosen(charted, item);
    size_t kept = 0;
    for (size_t i = adds && charted->count == MOST_CHARTS; i < charted->count; i++) {
        if (charted->items[i] != item)
            charted->items[kept++] = charted->items[i];
    }
    if (adds)
        charted->items[kept++] = item;
    charted->count = kept;
}

void charts_init(struct charts *charts, struct game *game)
{
    static const char *const FIRST_METRICS[] = {"average_mood", "average_friends", "food_in_store"};
    gauges_init(&charts->gauges, game);
    toggle(&charts->charted[SPAN_HOURS], GAUGE_MOOD);
    toggle(&charts->charted[SPAN_HOURS], GAUGE_FRIENDS);
    const thorp_frame *metrics = game_table(game, "metrics");
    for (size_t column = 0; column < thorp_frame_column_count(metrics); column++) {
        for (size_t i = 0; i < COUNT_OF(FIRST_METRICS); i++) {
            if (words_equal(thorp_frame_column(metrics, column)->name, FIRST_METRICS[i]))
                toggle(&charts->charted[SPAN_DAYS], column);
        }
    }
}

void charts_release(struct charts *charts)
{
    free(charts->gauges.list.items);
}

/* NULL for a column that is not charted. */
static const char *label_of(const struct charts *charts, struct desk *desk,
                            const thorp_frame *metrics, size_t item)
{
    if (charts->span == SPAN_HOURS)
        return capitalised(desk->ui, charts->gauges.list.items[item].label);
    const thorp_column *column = thorp_frame_column(metrics, item);
    if (column->type == THORP_TEXT || column->width != 1 || words_equal(column->name, "day"))
        return NULL;
    char label[THORP_MAX_NAME_BYTES];
    SDL_strlcpy(label, column->name, sizeof label);
    for (char *gap = strchr(label, '_'); gap != NULL; gap = strchr(gap, '_'))
        *gap = ' ';
    return capitalised(desk->ui, label);
}

static void show_list(struct charts *charts, struct desk *desk, const thorp_frame *metrics,
                      struct rect room)
{
    struct ui *ui = desk->ui;
    struct charted *charted = &charts->charted[charts->span];
    const bool by_day = charts->span == SPAN_DAYS;
    if (by_day)
        ui_field(ui, cut_row(&room, ROW), &charts->search, "Find a metric");
    ui_text(ui, cut_bottom(&room, TEXT_ROW), TYPE_SMALL, ALIGN_LEFT, INK_FAINT,
            by_day ? "Choose up to three." : "Choose up to three. They cover three days.");
    struct rect rest = ui_scroll_begin(ui, &charted->scroll, room);
    const size_t count = by_day ? thorp_frame_column_count(metrics) : charts->gauges.list.count;
    for (size_t item = 0; item < count; item++) {
        const char *label = label_of(charts, desk, metrics, item);
        if (label == NULL || (by_day && strcasestr(label, charts->search.text) == NULL))
            continue;
        const struct rect row = cut_top(&rest, LIST_ROW);
        bool chosen = is_chosen(charted, item);
        if (ui_shows(ui, row) && ui_checkbox(ui, row, label, &chosen))
            toggle(charted, item);
    }
    ui_scroll_end(ui, &charted->scroll, rest);
}

/* The caller frees them. */
static double *numbers_of(const thorp_frame *frame, const thorp_column *column)
{
    double *numbers = allocate(thorp_frame_rows(frame), sizeof *numbers);
    for (size_t row = 0; row < thorp_frame_rows(frame); row++)
        numbers[row] = column_number(column, row);
    return numbers;
}

static void show_chart(struct charts *charts, struct desk *desk, const thorp_frame *metrics,
                       size_t place, struct rect room)
{
    const struct charted *charted = &charts->charted[charts->span];
    const size_t item = charted->items[place];
    const float height = room.height / (float)charted->count;
    const struct rect rect = RECT(room.x, room.y + height * (float)place, room.width, height - GAP);
    struct curve curve = {label_of(charts, desk, metrics, item), NULL, COLOURS[place]};
    if (charts->span == SPAN_HOURS) {
        const struct gauges *gauges = &charts->gauges;
        curve.values = gauges->list.items[item].readings;
        plot_show(desk->ui, rect, &(struct plot){gauges->hours, gauges->count, true, &curve, 1},
                  room);
        return;
    }
    double *days = numbers_of(metrics, thorp_frame_find(metrics, "day"));
    double *values = numbers_of(metrics, thorp_frame_column(metrics, item));
    curve.values = values;
    plot_show(desk->ui, rect, &(struct plot){days, thorp_frame_rows(metrics), false, &curve, 1},
              room);
    free(days);
    free(values);
}

void charts_show(struct charts *charts, struct desk *desk, struct rect room)
{
    static const char *const TABS[SPANS] = {"By hour", "By day"};
    struct rect list = cut_left(&room, LIST_WIDTH);
    cut_left(&room, PADDING);
    ui_tabs(desk->ui, cut_row(&list, ROW), TABS, SPANS, &charts->span);
    const thorp_frame *metrics =
        charts->span == SPAN_DAYS ? game_table(desk->game, "metrics") : NULL;
    show_list(charts, desk, metrics, list);
    const size_t count = charts->charted[charts->span].count;
    const bool is_early = charts->span == SPAN_DAYS && thorp_frame_rows(metrics) == 0;
    if (is_early || count == 0) {
        ui_text(desk->ui, room, TYPE_BODY, ALIGN_CENTRE, INK_FAINT,
                is_early ? "These come once a whole day has passed." : "Tick what to chart.");
        return;
    }
    for (size_t place = 0; place < count; place++)
        show_chart(charts, desk, metrics, place, room);
}

bool charts_key(struct ui *ui, struct rect *from, bool current)
{
    static const v2 CURVE[] = {{{-11, 7}}, {{-3, -3}}, {{4, 3}}, {{15, -11}}};
    const struct top_key key = top_key(ui, from, "Charts", "The colony's figures (F4)", current);
    const v2 at = key.middle;
    ui_fill(ui, RECT(at.x - 16, at.y - 14, 1, 28), INK_SOFT);
    ui_fill(ui, RECT(at.x - 16, at.y + 13, 33, 1), INK_SOFT);
    for (size_t i = 1; i < COUNT_OF(CURVE); i++)
        ui_line(ui, V2(at.x + CURVE[i - 1].x, at.y + CURVE[i - 1].y),
                V2(at.x + CURVE[i].x, at.y + CURVE[i].y), 2, ui_accent(ui));
    return key.clicked;
}
