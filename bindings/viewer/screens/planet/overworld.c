/* The planet of a game, which runs on while it is open. */
#include "screens/planet/parts.h"

#include "common/columns.h"
#include "common/words.h"

static const float SENDING_WIDTH = 410;

enum errand {
    LOOKING,
    SENDING,
    TRADING
};

struct overworld {
    bool is_open;
    enum errand errand;
    bool came_to_trade; /* and so goes back to the ground afterwards */
    struct chart chart; /* whose atlas is made when it is first opened */
    struct scroll journeys;
    struct sending sending;
    struct trading trading;
    double told_tick; /* of the last news that was told */
    size_t told_then; /* how much news that tick had */
};

/* The log keeps only its latest rows, so news is known by its tick. */
static void read_news(struct overworld *overworld, struct game *game, bool quietly)
{
    const thorp_frame *news = game_ask(game, "world_events", NULL);
    double tick = -1;
    size_t then = 0;
    for (size_t row = 0; row < thorp_frame_rows(news); row++) {
        const double at = cell_number(news, "tick", row);
        then = at == tick ? then + 1 : 1;
        tick = at;
        const bool is_new = tick > overworld->told_tick ||
                            (tick == overworld->told_tick && then > overworld->told_then);
        if (is_new && !quietly)
            game_notify(game, false, "%s", cell_text(news, "text", row));
    }
    overworld->told_tick = tick;
    overworld->told_then = then;
}

struct overworld *overworld_create(struct game *game)
{
    if (game->tile == NO_TILE)
        return NULL;
    struct overworld *overworld = NEW(struct overworld);
    read_news(overworld, game, true);
    return overworld;
}

void overworld_destroy(struct overworld *overworld)
{
    if (overworld == NULL)
        return;
    atlas_destroy(overworld->chart.atlas);
    free(overworld->sending.who.items);
    basket_release(&overworld->sending.goods);
    basket_release(&overworld->trading.bought);
    basket_release(&overworld->trading.sold);
    free(overworld);
}

static void open_planet(struct overworld *overworld, struct desk *desk)
{
    struct game *game = desk->game;
    if (overworld->chart.atlas == NULL) {
        thorp_planet *planet = NULL;
        thorp_error error;
        if (thorp_colony_planet(game->colony, &planet, &error) != THORP_OK) {
            game_notify(game, true, "%s", capitalised(desk->ui, error.message));
            return;
        }
        chart_init(&overworld->chart, atlas_create(planet, game->rules), game->tile,
                   "DistrictZoom");
    }
    tools_choose(&desk->control->tools, TOOL_SELECT);
    overworld->is_open = true;
    overworld->errand = LOOKING;
}

static void draw_meridians(struct ui *ui, v2 middle, float radius, struct colour colour)
{
    enum {
        PIECES = 24
    };
    for (int piece = 0; piece < PIECES; piece++) {
        const float from = TAU * (float)piece / PIECES;
        const float to = from + TAU / PIECES;
        for (int inner = 0; inner < 2; inner++) {
            const float width = inner ? radius * 0.45F : radius;
            ui_line(ui, V2(middle.x + width * cosf(from), middle.y + radius * sinf(from)),
                    V2(middle.x + width * cosf(to), middle.y + radius * sinf(to)), 1.3F, colour);
        }
    }
    ui_line(ui, V2(middle.x - radius, middle.y), V2(middle.x + radius, middle.y), 1.3F, colour);
}

static void open_market(struct overworld *overworld)
{
    overworld->trading.bought.amounts.count = overworld->trading.sold.amounts.count = 0;
    overworld->errand = TRADING;
}

static void draw_coins(struct ui *ui, v2 middle)
{
    for (int coin = -1; coin <= 1; coin++) {
        const v2 at = V2(middle.x + 8 * (float)coin, middle.y + (coin == 0 ? -4.0F : 4.0F));
        ui_disc(ui, at, 9.5F, BACKDROP);
        ui_disc(ui, at, 8, ui_accent(ui));
    }
}

static void show_trade_key(struct overworld *overworld, struct desk *desk, struct rect *from)
{
    const struct top_key key = top_key(desk->ui, from, "Trade", "There is a market here", false);
    draw_coins(desk->ui, key.middle);
    if (key.clicked)
        open_planet(overworld, desk);
    if (!key.clicked || !overworld->is_open)
        return;
    overworld->chart.keeps_selection = false;
    chart_go_to(&overworld->chart, desk->game->tile);
    open_market(overworld);
    overworld->came_to_trade = true;
}

void overworld_key_show(struct overworld *overworld, struct desk *desk, struct rect *from)
{
    if (overworld == NULL)
        return;
    const struct top_key key = top_key(desk->ui, from, "Planet", "Travel and trade (N)", false);
    draw_meridians(desk->ui, key.middle, 16, ui_accent(desk->ui));
    if (key.clicked)
        open_planet(overworld, desk);
    if (desk->game->replay == NULL && standing_at(desk->game, desk->game->tile).has_market)
        show_trade_key(overworld, desk, from);
}

/* To the selected district, from where a party would most likely leave. */
struct prospect {
    int32_t origin;
    const thorp_frame *estimate;
    const char *refusal;
};

static struct prospect find_prospect(const struct overworld *overworld, struct game *game)
{
    const int32_t goal = overworld->chart.selected;
    struct prospect prospect = {.origin = overworld->errand == SENDING ? overworld->sending.origin
                                                                       : usual_origin(game, goal)};
    const int32_t who = prospect.origin == NO_TILE ? 0 : likely_traveller(game, prospect.origin);
    if (who != 0)
        prospect.estimate = estimate_journey(game, &who, 1, goal, &prospect.refusal);
    return prospect;
}

static void show_prospect(const struct chart *chart, struct desk *desk, struct rect room,
                          struct prospect prospect)
{
    struct ui *ui = desk->ui;
    if (prospect.estimate != NULL) {
        const size_t last = thorp_frame_rows(prospect.estimate) - 1;
        fact_row(ui, &room,
                 ui_format(ui, "From %s", place_name(desk, chart->atlas, prospect.origin)),
                 hours_text(ui, cell_number(prospect.estimate, "hours", last)));
    } else if (column_bytes(chart->atlas->tiles, "water")[chart->selected]) {
        text_row(ui, &room, INK_FAINT, "Nobody can travel on water");
    } else if (prospect.refusal != NULL) {
        text_row(ui, &room, BAD, capitalised(ui, prospect.refusal));
    } else {
        text_row(ui, &room, INK_FAINT, "Select another district to travel to");
    }
}

static void go_to_ground(struct overworld *overworld, struct desk *desk, int32_t map)
{
    overworld->is_open = false;
    if (map != desk->game->map)
        game_notify(desk->game, false, "This is %s. N goes back to the planet",
                    place_name(desk, overworld->chart.atlas, overworld->chart.selected));
    desk->game->wished_map = map;
}

static void show_district(struct overworld *overworld, struct desk *desk, struct rect room,
                          struct prospect prospect)
{
    struct ui *ui = desk->ui;
    struct chart *chart = &overworld->chart;
    const struct standing standing = standing_at(desk->game, chart->selected);
    struct rect foot =
        district_show(chart, ui, room, place_name(desk, chart->atlas, chart->selected),
                      2 * FACT_ROW + 2 * (ROW + GAP));
    fact_row(ui, &foot, "Status",
             standing.people > 0
                 ? ui_format(ui, "%s, with %d of yours", standing.state, standing.people)
                 : standing.state);
    show_prospect(chart, desk, cut_row(&foot, FACT_ROW), prospect);
    const unsigned look = prospect.estimate != NULL ? LOOK_PRIMARY : LOOK_DISABLED;
    if (ui_button(ui, cut_row(&foot, ROW), "Send people here", look | look_of_change(desk))) {
        sending_open(&overworld->sending, desk->game, chart->selected);
        overworld->errand = SENDING;
    }
    const bool can_look = standing.people > 0 || standing.map == 0;
    if (ui_button(ui, rect_column(foot, 0, 2), "Look at it", look_if(!can_look, LOOK_DISABLED)))
        go_to_ground(overworld, desk, standing.map);
    if (ui_button(ui, rect_column(foot, 1, 2), "Trade",
                  look_if(!standing.has_market, LOOK_DISABLED) | look_of_change(desk)))
        open_market(overworld);
    if (!can_look)
        ui_tip(ui, rect_column(foot, 0, 2), "Someone of yours must be there");
    if (!standing.has_market)
        ui_tip(ui, rect_column(foot, 1, 2),
               "Someone of yours must be at a settlement, or with visitors");
}

static void show_panels(struct overworld *overworld, struct desk *desk, struct rect room,
                        struct prospect prospect)
{
    struct ui *ui = desk->ui;
    struct chart *chart = &overworld->chart;
    struct rect left = cut_left(&room, LEFT_WIDTH);
    plate_show(desk, cut_row(&left, PLATE_HEIGHT - KEY_ROW - GAP));
    const struct rect back = cut_bottom(&left, FOOT_ROW);
    cut_bottom(&left, GAP);
    if (!search_show(chart, desk, &left))
        journeys_show(&overworld->journeys, chart, desk, left);
    ui_panel(ui, back);
    if (ui_button(ui, back, "Back to the ground", LOOK_PLAIN))
        overworld->is_open = false;
    if (overworld->errand != SENDING)
        show_district(overworld, desk, cut_right(&room, RIGHT_WIDTH), prospect);
    else if (!sending_show(&overworld->sending, chart, desk, cut_right(&room, SENDING_WIDTH)))
        overworld->errand = LOOKING;
}

static void show_planet(struct overworld *overworld, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    struct game *game = desk->game;
    struct chart *chart = &overworld->chart;
    if (!ui_has_keys(ui))
        control_heed_speeds(desk->control, game, desk->input);
    atlas_explore(chart->atlas, game_ask(game, "explored", NULL));
    chart->keeps_selection = overworld->errand != LOOKING;
    chart_begin(chart, desk);
    const struct prospect prospect = find_prospect(overworld, game);
    estimate_draw(chart, ui, prospect.estimate);
    routes_draw(chart, desk);
    chart_show_marks(chart, ui);
    tokens_draw(chart, desk);
    chart_show_names(chart, ui);
    if (overworld->errand == LOOKING)
        chart_show_help(ui, "Click a district. Drag to turn the planet, and scroll to zoom");
    show_panels(overworld, desk, room, prospect);
    if (overworld->errand != TRADING &&
        (ui_key_pressed(ui, SDLK_n) || ui_key_pressed(ui, SDLK_ESCAPE)))
        overworld->is_open = false;
}

void overworld_show_dialog(struct overworld *overworld, struct desk *desk)
{
    if (overworld->errand != TRADING || trading_show(&overworld->trading, &overworld->chart, desk))
        return;
    overworld->errand = LOOKING;
    overworld->is_open = !overworld->came_to_trade;
    overworld->came_to_trade = false;
}

bool overworld_show(struct overworld *overworld, struct desk *desk, struct rect room)
{
    if (overworld == NULL)
        return false;
    read_news(overworld, desk->game, desk->game->seeking);
    if (!overworld->is_open && !camera_is_personal(&desk->control->camera) &&
        ui_key_pressed(desk->ui, SDLK_n))
        open_planet(overworld, desk);
    const bool shows = overworld->is_open;
    if (shows)
        show_planet(overworld, desk, room);
    return shows;
}
