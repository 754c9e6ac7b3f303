#include "screens/menus/parts.h"

#include "common/sheet.h"
#include "common/words.h"

static const float FAR_SCALE = 0.45F; /* of a page that is ahead */
static const float PASSED_SCALE = 1.5F;
static const float APPROACH = 0.55F, PASSING = 1.1F; /* widths of the screen */
static const float STALLED = 1;                      /* a frame of so many seconds ends a flight */
static const float STEP_WIDTH = 34;

void flight_release(struct flight *flight)
{
    still_release(&flight->latest);
    still_release(&flight->left);
}

static struct vantage vantage_of(struct sheet stops, size_t row)
{
    return (struct vantage){sheet_number(stops, row, "Across"), sheet_number(stops, row, "Rise"),
                            sheet_number(stops, row, "Night")};
}

static float flight_seconds(const thorp_rules *rules, size_t from, size_t to)
{
    const struct sheet menu = sheet_open(rules, "Menu");
    const float stops = fabsf((float)to - (float)from);
    return fminf(sheet_number(menu, 0, "FlightSeconds") +
                     sheet_number(menu, 0, "SecondsPerStop") * fmaxf(stops - 1, 0),
                 sheet_number(menu, 0, "LongestFlight"));
}

/* A page that has no row opens where the view is. */
static void set_out(struct flight *flight, const struct desk *desk, const char *stop)
{
    const struct sheet stops = sheet_open(desk->rules, "MenuStops");
    size_t from = 0, to = 0;
    const bool is_first = flight->stop == NULL;
    if (!is_first)
        sheet_find(stops, flight->stop, &from);
    flight->stop = stop;
    flight->flown = flight->seconds = 0;
    if (!sheet_find(stops, stop, &to))
        return;
    flight->from = flight->now;
    flight->to = vantage_of(stops, to);
    flight->way = flight->to.across < flight->from.across ? -1 : 1;
    flight->seconds = is_first ? 0 : flight_seconds(desk->rules, from, to);
    const struct still emptied = flight->left;
    flight->left = flight->latest;
    flight->latest = emptied;
}

static float share_flown(const struct flight *flight)
{
    return flight->flown < flight->seconds ? eased(flight->flown / flight->seconds) : 1;
}

static void fly(struct flight *flight, const struct desk *desk)
{
    const float seconds = ui_seconds(desk->ui);
    const bool arrives = !desk->options->menu_flight || seconds >= STALLED;
    flight->flown = arrives ? flight->seconds : fminf(flight->flown + seconds, flight->seconds);
    const float share = share_flown(flight);
    flight->now = (struct vantage){glm_lerp(flight->from.across, flight->to.across, share),
                                   glm_lerp(flight->from.rise, flight->to.rise, share),
                                   glm_lerp(flight->from.night, flight->to.night, share)};
}

/* NULL past either end. */
static const char *stop_beside(const struct flight *flight, struct sheet stops, int step)
{
    size_t row = 0;
    sheet_find(stops, flight->stop, &row);
    row += (size_t)step;
    return row < stops.rows ? sheet_key(stops, row) : NULL;
}

static bool step_key(struct ui *ui, struct rect key, int step, bool possible)
{
    const struct touch touch = possible ? ui_touch(ui, key) : (struct touch){0};
    const struct colour colour =
        possible ? colour_mix(INK_SOFT, ui_accent(ui), touch.shine) : PAPER;
    const v2 middle = rect_middle(key);
    const v2 tip = V2(middle.x + 3 * (float)step, middle.y);
    ui_line(ui, V2(middle.x - 3 * (float)step, middle.y - 6), tip, 1.6F, colour);
    ui_line(ui, V2(middle.x - 3 * (float)step, middle.y + 6), tip, 1.6F, colour);
    ui_name(ui, key, step < 0 ? "Previous stop" : "Next stop");
    return touch.clicks > 0;
}

static bool stop_key(struct ui *ui, struct rect key, size_t row, const char *label, bool current)
{
    const struct touch touch = ui_touch(ui, key);
    const struct colour accent = ui_accent(ui);
    const float lit = ui_ease(ui, scramble((uint32_t)row), current, current);
    ui_fill(ui, RECT(key.x + GAP, key.y, key.width - 2 * GAP, 2), colour_faded(accent, lit));
    ui_text(ui, key, TYPE_LABEL, ALIGN_CENTRE,
            colour_mix(colour_mix(INK_FAINT, INK, touch.shine), accent, lit), label);
    return touch.clicks > 0;
}

static const char *show_stops(const struct flight *flight, const struct desk *desk)
{
    struct ui *ui = desk->ui;
    const struct sheet stops = sheet_open(desk->rules, "MenuStops");
    struct rect screen = ui_screen(ui);
    struct rect strip = cut_bottom(&screen, STOPS_HEIGHT);
    ui_panel(ui, strip);
    ui_fill(ui, strip, colour_faded(BACKDROP, 0.92F));
    ui_fill(ui, RECT(strip.x, strip.y, strip.width, 1), colour_faded(LINE, 0.6F));
    strip = rect_centred(strip, fminf(strip.width, 1200), strip.height);
    const char *chosen = NULL;
    for (int step = -1; step <= 1; step += 2) {
        const char *beside = stop_beside(flight, stops, step);
        if (step_key(ui, (step < 0 ? cut_left : cut_right)(&strip, STEP_WIDTH), step,
                     beside != NULL))
            chosen = beside;
    }
    for (size_t row = 0; row < stops.rows; row++) {
        if (stop_key(ui, rect_column(strip, row, stops.rows), row, sheet_name(stops, row, "Label"),
                     strcasecmp(sheet_key(stops, row), flight->stop) == 0))
            chosen = sheet_key(stops, row);
    }
    return chosen;
}

const char *flight_begin(struct flight *flight, struct desk *desk, const char *stop)
{
    struct ui *ui = desk->ui;
    if (flight->stop == NULL || !words_equal(flight->stop, stop))
        set_out(flight, desk, stop);
    fly(flight, desk);
    backdrop_show(ui, flight->now, ui_clock(ui));
    const float share = share_flown(flight);
    if (share < 1)
        ui_show_still(ui, &flight->left,
                      (struct motion){glm_lerp(1, PASSED_SCALE, share),
                                      V2(-flight->way * PASSING * share * ui_screen(ui).width, 0),
                                      glm_clamp_zo(1 - 2 * share)});
    const char *chosen = show_stops(flight, desk);
    flight->mark = ui_bookmark(ui);
    return chosen;
}

/* The page has had the first say. */
static const char *heed_keys(const struct flight *flight, const struct desk *desk)
{
    struct ui *ui = desk->ui;
    const struct sheet stops = sheet_open(desk->rules, "MenuStops");
    const bool *held = desk->input->held;
    if (ui_key_pressed(ui, SDLK_HOME))
        return sheet_key(stops, 0);
    if (ui_key_pressed(ui, SDLK_SPACE))
        return stop_beside(flight, stops,
                           held[SDL_SCANCODE_LSHIFT] || held[SDL_SCANCODE_RSHIFT] ? -1 : 1);
    if (ui_key_pressed(ui, SDLK_LEFT) || ui_key_pressed(ui, SDLK_PAGEUP))
        return stop_beside(flight, stops, -1);
    if (ui_key_pressed(ui, SDLK_RIGHT) || ui_key_pressed(ui, SDLK_PAGEDOWN))
        return stop_beside(flight, stops, 1);
    return NULL;
}

const char *flight_end(struct flight *flight, struct desk *desk)
{
    struct ui *ui = desk->ui;
    const float share = share_flown(flight);
    if (share < 1)
        ui_move(ui, flight->mark,
                (struct motion){glm_lerp(FAR_SCALE, 1, share),
                                V2(flight->way * APPROACH * (1 - share) * ui_screen(ui).width, 0),
                                glm_clamp_zo(1.6F * share - 0.2F)});
    ui_keep(ui, flight->mark, &flight->latest);
    return heed_keys(flight, desk);
}
