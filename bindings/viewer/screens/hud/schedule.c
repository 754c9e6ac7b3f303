/* A colonist's hours, which are painted. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"

enum {
    HOURS = 24,
    HOURS_A_ROW = 12,
    PRESETS_A_ROW = 3
};

static const float HOUR_HEIGHT = 30;

static const struct {
    const char *name;
    struct colour colour;
} PLANS[] = {
    {"Anything", {0x4A, 0x4E, 0x57, 0xFF}},
    {"Work", {0x9A, 0x74, 0x2C, 0xFF}},
    {"Sleep", {0x3A, 0x52, 0x8F, 0xFF}},
    {"Leisure", {0x47, 0x7D, 0x52, 0xFF}},
};

static size_t plan_at(const thorp_frame *hours, size_t hour)
{
    size_t plan = COUNT_OF(PLANS) - 1;
    while (plan > 0 && SDL_strcasecmp(PLANS[plan].name, cell_text(hours, "plan", hour)) != 0)
        plan--;
    return plan;
}

static void show_brushes(struct schedule_brush *brush, struct ui *ui, struct rect row)
{
    for (size_t plan = 0; plan < COUNT_OF(PLANS); plan++) {
        struct rect rect = rect_column(row, plan, COUNT_OF(PLANS));
        if (ui_button(ui, rect, PLANS[plan].name,
                      LOOK_VERBATIM | look_if(plan == brush->plan, LOOK_ACTIVE)))
            brush->plan = plan;
        ui_name(ui, rect, ui_format(ui, "Paint %s", PLANS[plan].name));
        ui_fill(ui, rect_inset(cut_bottom(&rect, 4), 6, 0), PLANS[plan].colour);
    }
}

static size_t hour_under(struct rect grid, v2 pointer)
{
    const float across =
        glm_clamp((pointer.x - grid.x) / grid.width * HOURS_A_ROW, 0, HOURS_A_ROW - 1);
    return (size_t)across + (pointer.y < rect_middle(grid).y ? 0 : HOURS_A_ROW);
}

/* All from where the stroke began, so that a quick one leaves no gaps. */
static void paint(struct schedule_brush *brush, struct desk *desk, int32_t who,
                  const thorp_frame *hours, size_t hour)
{
    if (!brush->stroking)
        brush->start = hour;
    const size_t first = SDL_min(brush->start, hour);
    const size_t last = SDL_max(brush->start, hour);
    bool changes = false;
    for (size_t each = first; each <= last; each++)
        changes |= plan_at(hours, each) != brush->plan;
    if (changes)
        game_submit(desk->game, "People.SetHours",
                    ARGUMENTS(NUMBER("who", who), TEXT("plan", PLANS[brush->plan].name),
                              NUMBER("first_hour", (double)first),
                              NUMBER("last_hour", (double)last)));
}

static void show_hours(struct desk *desk, struct rect grid, const thorp_frame *hours)
{
    struct ui *ui = desk->ui;
    const float width = grid.width / HOURS_A_ROW;
    for (size_t hour = 0; hour < HOURS; hour++) {
        const struct rect rect =
            RECT(grid.x + width * (float)(hour % HOURS_A_ROW),
                 grid.y + (hour < HOURS_A_ROW ? 0 : HOUR_HEIGHT), width - 2, HOUR_HEIGHT - 2);
        const struct colour colour = PLANS[plan_at(hours, hour)].colour;
        ui_frame(ui, rect, 3, colour, (size_t)desk->game->hour == hour ? INK : colour);
        ui_text(ui, rect, TYPE_SMALL, ALIGN_CENTRE, INK, ui_format(ui, "%zu", hour));
        ui_name(ui, rect, ui_format(ui, "Hour %zu", hour));
    }
}

static void show_presets(struct desk *desk, struct rect *from, const struct person *person)
{
    const struct sheet schedules = sheet_open(desk->game->rules, "Schedules");
    const thorp_frame *followed = game_table(desk->game, "schedules");
    const size_t own = people_row(&desk->game->people, person);
    struct rect row = *from;
    ui_section(desk->ui, from, "Or a whole day");
    for (size_t i = 0; i < schedules.rows && own < thorp_frame_rows(followed); i++) {
        if (i % PRESETS_A_ROW == 0)
            row = cut_row(from, KEY_ROW);
        const bool current = column_integers(followed, "schedule")[own] == (int32_t)i;
        if (ui_button(desk->ui, rect_column(row, i % PRESETS_A_ROW, PRESETS_A_ROW),
                      sheet_key(schedules, i),
                      LOOK_VERBATIM | look_of_change(desk) | look_if(current, LOOK_ACTIVE)))
            game_submit(
                desk->game, "People.SetSchedule",
                ARGUMENTS(NUMBER("who", person->id), TEXT("schedule", sheet_key(schedules, i))));
    }
}

void schedule_show(struct schedule_brush *brush, struct desk *desk, struct rect *from,
                   const struct person *person)
{
    struct ui *ui = desk->ui;
    const thorp_frame *hours =
        game_ask(desk->game, "schedule", ARGUMENTS(NUMBER("who", person->id)));
    if (thorp_frame_rows(hours) != HOURS)
        return;
    ui_section(ui, from, "Drag over the hours with");
    show_brushes(brush, ui, cut_row(from, ROW));
    const struct rect grid = cut_row(from, 2 * HOUR_HEIGHT);
    const struct touch touch = ui_touch(ui, grid);
    show_hours(desk, grid, hours);
    if (touch.held || touch.clicks > 0)
        paint(brush, desk, person->id, hours, hour_under(grid, ui_pointer(ui)));
    brush->stroking = touch.held;
    show_presets(desk, from, person);
}
