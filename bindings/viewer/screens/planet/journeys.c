/* Where the colony's people are: on the globe, and as a list. */
#include "screens/planet/parts.h"

#include "common/columns.h"
#include "common/words.h"

enum {
    ROUTE_PIECES = 6, /* from one tile to the next */
    NEWS_SHOWN = 6
};

static const float PLACE_ROW = 24;
static const double HOURS_A_DAY = 24;

struct standing standing_at(struct game *game, int32_t tile)
{
    const thorp_frame *explored = game_ask(game, "explored", NULL);
    size_t row = 0;
    if (!find_row(explored, "tile", tile, &row))
        return (struct standing){.state = "Unexplored", .map = -1};
    return (struct standing){.state = cell_text(explored, "state", row),
                             .map = column_integers(explored, "map")[row],
                             .people = column_integers(explored, "people")[row],
                             .has_market = column_bytes(explored, "market")[row],
                             .credit = cell_number(explored, "credit", row)};
}

const char *hours_text(struct ui *ui, double hours)
{
    hours = ceil(hours);
    const double days = floor(hours / HOURS_A_DAY);
    if (days == 0)
        return ui_format(ui, "%.0f h", hours);
    return ui_format(ui, "%s %.0f h", counted(ui, (size_t)days, "day"), hours - days * HOURS_A_DAY);
}

const char *place_name(struct desk *desk, const struct atlas *atlas, int32_t tile)
{
    const bool is_home = standing_at(desk->game, tile).map == 0 && atlas_site(atlas, tile) == NULL;
    const thorp_frame *districts = is_home ? game_ask_seldom(desk->game, "districts") : NULL;
    return thorp_frame_rows(districts) > 0
               ? ui_format(desk->ui, "%s", cell_text(districts, "name", 0))
               : district_name(desk->ui, atlas, tile);
}

/* `along` counts steps from the first tile. */
static v3 route_point(const struct atlas *atlas, const int32_t *tiles, size_t count, float along)
{
    const float last = (float)count - 1;
    const float step = glm_clamp(floorf(along), 0, fmaxf(last - 1, 0));
    v3 points[4];
    for (int i = 0; i < 4; i++)
        points[i] = atlas->centres[tiles[(size_t)glm_clamp(step + (float)i - 1, 0, last)]];
    return sphere_curve(points, along - step);
}

static void draw_stretch(const struct chart *chart, struct ui *ui, v3 from, v3 to,
                         struct colour colour)
{
    v2 ends[2];
    const float opacity =
        fminf(chart_place(chart, ui, from, &ends[0]), chart_place(chart, ui, to, &ends[1]));
    ui_line(ui, ends[0], ends[1], 5, colour_faded(BACKDROP, 0.6F * opacity));
    ui_line(ui, ends[0], ends[1], 2.5F, colour_faded(colour, opacity));
}

/* It is whole up to `done` steps, and dashed from there. */
static void draw_route(const struct chart *chart, struct ui *ui, const int32_t *tiles, size_t count,
                       float done, struct colour colour)
{
    for (size_t piece = 0; piece + ROUTE_PIECES < count * ROUTE_PIECES; piece++) {
        const float along = (float)piece / ROUTE_PIECES;
        if (along < done || piece % 2 == 1)
            draw_stretch(chart, ui, route_point(chart->atlas, tiles, count, along),
                         route_point(chart->atlas, tiles, count, along + 1.0F / ROUTE_PIECES),
                         colour);
    }
}

void estimate_draw(const struct chart *chart, struct ui *ui, const thorp_frame *estimate)
{
    draw_route(chart, ui, column_integers(estimate, "tile"), thorp_frame_rows(estimate), 0, INK);
}

/* A party's tiles, and how many steps of them it has come. */
struct route {
    const int32_t *tiles;
    size_t count;
    float done;
};

static struct route route_of(struct game *game, int32_t party)
{
    const thorp_frame *routes = game_ask(game, "party_routes", NULL);
    size_t first = 0;
    if (!find_row(routes, "party", party, &first))
        return (struct route){0};
    struct route route = {.tiles = column_integers(routes, "tile") + first, .count = 1};
    const double now = game->seconds * THORP_TICKS_PER_SECOND;
    for (size_t row = first + 1;
         row < thorp_frame_rows(routes) && column_integers(routes, "party")[row] == party; row++) {
        const double left = cell_number(routes, "reached", row - 1);
        const double lasts = fmax(cell_number(routes, "reached", row) - left, 1);
        route.done += glm_clamp_zo((float)((now - left) / lasts));
        route.count++;
    }
    return route;
}

/* A disc with how many people there are. */
static void draw_token(struct chart *chart, struct ui *ui, v3 point, double people, bool is_home,
                       const char *name)
{
    v2 at;
    const float opacity = chart_place(chart, ui, point, &at);
    const char *count = ui_format(ui, "%.0f", people);
    const float radius = fmaxf(9, ui_text_width(ui, TYPE_SMALL, count) / 2 + 3);
    if (opacity == 0)
        return;
    ui_disc(ui, at, radius + 1.5F, colour_faded(BACKDROP, opacity));
    ui_disc(ui, at, radius, colour_faded(is_home ? ui_accent(ui) : INK, opacity));
    ui_text(ui, RECT(at.x - 2 * radius, at.y - radius, 4 * radius, 2 * radius), TYPE_SMALL,
            ALIGN_CENTRE, colour_faded(BACKDROP, opacity), count);
    if (name != NULL)
        chart_label(chart, ui, point, TYPE_STRONG, INK, name);
}

void routes_draw(const struct chart *chart, struct desk *desk)
{
    const thorp_frame *parties = game_ask(desk->game, "parties", NULL);
    for (size_t row = 0; row < thorp_frame_rows(parties); row++) {
        const struct route route = route_of(desk->game, column_integers(parties, "id")[row]);
        draw_route(chart, desk->ui, route.tiles, route.count, route.done, ui_accent(desk->ui));
    }
}

/* Whether a row of `explored` is the colony's, or has some of its people. */
static bool is_held(const thorp_frame *explored, size_t row)
{
    return column_integers(explored, "people")[row] > 0 ||
           column_integers(explored, "map")[row] == 0;
}

void tokens_draw(struct chart *chart, struct desk *desk)
{
    struct ui *ui = desk->ui;
    const struct atlas *atlas = chart->atlas;
    const thorp_frame *explored = game_ask(desk->game, "explored", NULL);
    for (size_t row = 0; row < thorp_frame_rows(explored); row++) {
        const int32_t tile = column_integers(explored, "tile")[row];
        const bool is_named =
            column_integers(explored, "map")[row] == 0 && atlas_site(atlas, tile) == NULL;
        if (is_held(explored, row))
            draw_token(chart, ui, atlas->centres[tile], cell_number(explored, "people", row), true,
                       is_named ? place_name(desk, atlas, tile) : NULL);
    }
    const thorp_frame *parties = game_ask(desk->game, "parties", NULL);
    for (size_t row = 0; row < thorp_frame_rows(parties); row++) {
        const struct route route = route_of(desk->game, column_integers(parties, "id")[row]);
        if (route.count > 0)
            draw_token(chart, ui, route_point(atlas, route.tiles, route.count, route.done),
                       cell_number(parties, "people", row), false, cell_text(parties, "name", row));
    }
}

/* The colony's own, or all the others. */
static void list_districts(struct chart *chart, struct desk *desk, struct rect *from, bool is_home)
{
    struct ui *ui = desk->ui;
    const thorp_frame *explored = game_ask(desk->game, "explored", NULL);
    for (size_t row = 0; row < thorp_frame_rows(explored); row++) {
        const int32_t tile = column_integers(explored, "tile")[row];
        const int32_t people = column_integers(explored, "people")[row];
        if (!is_held(explored, row) || is_home != (column_integers(explored, "map")[row] == 0))
            continue;
        const struct rect rect = cut_top(from, PLACE_ROW);
        const char *name = place_name(desk, chart->atlas, tile);
        if (list_row(ui, rect, is_home ? ui_format(ui, "%s (home)", name) : name,
                     counted(ui, (size_t)people, "colonist"), tile == chart->selected))
            chart_go_to(chart, tile);
        ui_name(ui, rect, ui_format(ui, "District %d", tile));
    }
}

static void show_turns(const struct chart *chart, struct desk *desk, struct rect keys,
                       const thorp_frame *parties, size_t row)
{
    struct ui *ui = desk->ui;
    const int32_t id = column_integers(parties, "id")[row];
    const int32_t destination = column_integers(parties, "destination")[row];
    const bool returns = destination == column_integers(parties, "origin")[row];
    const bool can_divert = chart->selected != destination &&
                            !column_bytes(chart->atlas->tiles, "water")[chart->selected];
    if (named_button(ui, rect_column(keys, 0, 2), "Turn back",
                     ui_format(ui, "Turn party %d back", id),
                     look_of_change(desk) | look_if(returns, LOOK_DISABLED)))
        game_submit(desk->game, "Travel.Turn", ARGUMENTS(NUMBER("party", id)));
    if (named_button(ui, rect_column(keys, 1, 2), "Divert",
                     ui_format(ui, "Send party %d to the selected district", id),
                     look_of_change(desk) | look_if(!can_divert, LOOK_DISABLED)))
        submit_journey(desk->game, chart, "Travel.Turn",
                       ARGUMENTS(NUMBER("party", id), NUMBER("tile", chart->selected)));
}

static void list_party(struct chart *chart, struct desk *desk, struct rect *from,
                       const thorp_frame *parties, size_t row)
{
    struct ui *ui = desk->ui;
    const struct route route = route_of(desk->game, column_integers(parties, "id")[row]);
    if (list_row(ui, cut_top(from, PLACE_ROW), cell_text(parties, "name", row),
                 hours_text(ui, cell_number(parties, "hours_left", row)), false))
        chart_go_to(chart, column_integers(parties, "tile")[row]);
    const char *goal = place_name(desk, chart->atlas, column_integers(parties, "destination")[row]);
    ui_text(ui, rect_inset(cut_top(from, TEXT_ROW), GAP, 0), TYPE_SMALL, ALIGN_LEFT, INK_SOFT,
            ui_format(ui, "To %s, with %.0f kg", goal, cell_number(parties, "mass", row)));
    ui_bar(ui, rect_inset(cut_row(from, 5), GAP, 0), route.done / fmaxf((float)route.count - 1, 1),
           ui_accent(ui));
    show_turns(chart, desk, rect_inset(cut_row(from, KEY_ROW), GAP, 0), parties, row);
}

static void list_news(struct desk *desk, struct rect *from)
{
    const thorp_frame *news = game_ask(desk->game, "world_events", NULL);
    const size_t rows = thorp_frame_rows(news);
    if (rows > 0)
        ui_section(desk->ui, from, "Lately");
    for (size_t back = 1; back <= rows && back <= NEWS_SHOWN; back++) {
        ui_paragraph(desk->ui, from, TYPE_SMALL, back == 1 ? INK : INK_FAINT,
                     cell_text(news, "text", rows - back));
        cut_top(from, GAP);
    }
}

void journeys_show(struct scroll *scroll, struct chart *chart, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    const float height = fminf(WINDOW_HEAD + 2 * PADDING + scroll->height + 1, room.height);
    room = ui_window(ui, cut_top(&room, height), TYPE_TITLE, "Your people", NULL);
    struct rect rest = ui_scroll_begin(ui, scroll, room);
    list_districts(chart, desk, &rest, true);
    list_districts(chart, desk, &rest, false);
    cut_top(&rest, GAP);
    const thorp_frame *parties = game_ask(desk->game, "parties", NULL);
    if (thorp_frame_rows(parties) > 0)
        ui_section(ui, &rest, "On the road");
    for (size_t row = 0; row < thorp_frame_rows(parties); row++)
        list_party(chart, desk, &rest, parties, row);
    list_news(desk, &rest);
    ui_scroll_end(ui, scroll, rest);
}
