/* The time line of a replay that is being watched. */
#include "screens/menus/parts.h"

#include "common/sheet.h"

#include <inttypes.h>

enum {
    TICKS_PER_DAY = THORP_TICKS_PER_SECOND * THORP_SECONDS_PER_DAY,
    MINUTES_PER_DAY = 24 * 60
};

/* The calendar answers only for where a colony is, so other ticks are reckoned here. */
static const char *moment_text(struct ui *ui, const struct game *game, uint64_t tick)
{
    const double first_hour =
        sheet_number(sheet_open(game->rules, "Simulation"), 0, "DayStartsAtHour");
    const double share = (double)(tick % TICKS_PER_DAY) / TICKS_PER_DAY;
    const int minute = (int)(first_hour * 60 + share * MINUTES_PER_DAY) % MINUTES_PER_DAY;
    return ui_format(ui, "Day %" PRIu64 ", %02d:%02d", tick / TICKS_PER_DAY + 1, minute / 60,
                     minute % 60);
}

static bool show_play_key(struct ui *ui, struct rect key, bool playing)
{
    const bool clicked = ui_button(ui, key, "", LOOK_PLAIN);
    ui_name(ui, key, playing ? "Pause the replay" : "Play the replay");
    const v2 at = rect_middle(key);
    if (playing) {
        ui_fill(ui, RECT(at.x - 5, at.y - 6, 4, 12), INK);
        ui_fill(ui, RECT(at.x + 1, at.y - 6, 4, 12), INK);
    } else {
        const v2 arrow[] = {V2(at.x - 4, at.y - 7), V2(at.x + 7, at.y), V2(at.x - 4, at.y + 7)};
        ui_polygon(ui, arrow, COUNT_OF(arrow), ui_accent(ui));
    }
    return clicked;
}

static void show_line(struct ui *ui, struct game *game, struct rect rect)
{
    const uint64_t first = thorp_replay_first_tick(game->replay);
    const double span = (double)(thorp_replay_last_tick(game->replay) - first);
    const struct touch touch = ui_touch(ui, rect);
    const struct rect track = rect_centred(rect, rect.width - 2 * PADDING, 4);
    const double pointed = glm_clamp_zo((ui_pointer(ui).x - track.x) / track.width);
    const uint64_t pointed_tick = first + (uint64_t)round(pointed * span);
    ui_name(ui, rect, "Time line");
    if (touch.held || touch.clicks > 0)
        game_seek(game, pointed_tick);
    else if (touch.over)
        ui_tip(ui, rect, moment_text(ui, game, pointed_tick));

    const double unit = track.width / fmax(span, 1);
    const uint64_t tick = thorp_replay_tick(game->replay);
    const uint64_t goal = game->seeking ? game->sought_tick : tick;
    ui_fill(ui, track, PAPER);
    ui_fill(ui, RECT(track.x, track.y, (float)((double)(tick - first) * unit), track.height),
            ui_accent(ui));
    const v2 knob = V2(track.x + (float)((double)(goal - first) * unit), rect_middle(track).y);
    ui_disc(ui, knob, 6 + 1.5F * touch.shine, INK);
}

void replay_bar_show(struct desk *desk, struct rect rect)
{
    struct ui *ui = desk->ui;
    struct game *game = desk->game;
    const uint64_t tick = thorp_replay_tick(game->replay);
    const uint64_t last = thorp_replay_last_tick(game->replay);
    const struct rect room = ui_card(ui, rect);
    struct rect row = rect_centred(rect, room.width, ROW);
    if (show_play_key(ui, cut_column(&row, 36), game->speed > 0)) {
        if (game->speed == 0 && tick == last)
            game_seek(game, 0);
        game_toggle_pause(game);
    }
    const bool taking_over = ui_button(ui, cut_right(&row, 144), "Play from here", LOOK_PRIMARY);
    cut_right(&row, GAP);
    const char *end = moment_text(ui, game, last);
    const float width = ui_text_width(ui, TYPE_SMALL, end) + GAP;
    ui_text(ui, cut_left(&row, width), TYPE_SMALL, ALIGN_CENTRE, INK, moment_text(ui, game, tick));
    ui_text(ui, cut_right(&row, width), TYPE_SMALL, ALIGN_CENTRE, INK_SOFT, end);
    show_line(ui, game, row);
    if (taking_over)
        game_take_over(game);
}
