/* The dialog in which goods are bartered at a market. */
#include "screens/planet/parts.h"

#include "common/columns.h"

static const float WIDTH = 860;
static const float HEIGHT = 560;

/* One half of a deal, with its columns in the query `market`. */
struct side {
    const char *title, *verb, *none;
    const char *most, *price;
};

static const struct side BUYING = {"They sell", "Buy", "They have nothing left", "stock", "price"};
static const struct side SELLING = {"You sell", "Sell", "You have nothing here to sell", "have",
                                    "pays"};

/* Gives what the chosen goods come to. */
static double show_side(struct basket *basket, struct desk *desk, struct rect room,
                        const thorp_frame *market, const struct side *side)
{
    struct ui *ui = desk->ui;
    ui_section(ui, &room, side->title);
    struct rect rest = ui_scroll_begin(ui, &basket->scroll, room);
    double sum = 0;
    bool any = false;
    for (size_t row = 0; row < thorp_frame_rows(market); row++) {
        const int32_t most = column_integers(market, side->most)[row];
        const double price = cell_number(market, side->price, row);
        if (most == 0)
            continue;
        any = true;
        sum += price * basket_row(basket, desk, &rest, side->verb, cell_text(market, "item", row),
                                  most, ui_format(ui, "%d, at %.2f each", most, price));
    }
    if (!any)
        text_row(ui, &rest, INK_FAINT, side->none);
    ui_scroll_end(ui, &basket->scroll, rest);
    return sum;
}

static void show_balance(struct ui *ui, struct rect rect, double credit, double balance)
{
    const char *text =
        balance < 0 ? ui_format(ui, "You are %.2f short: sell more, or buy less", -balance)
                    : ui_format(ui, "Your credit here is %.2f, and would be %.2f", credit, balance);
    ui_text(ui, rect, TYPE_BODY, ALIGN_LEFT, balance < 0 ? BAD : INK_SOFT, text);
}

static void strike(struct trading *trading, struct game *game, int32_t tile,
                   const thorp_frame *market)
{
    if (game_submit(game, "Travel.Trade",
                    ARGUMENTS(NUMBER("tile", tile),
                              basket_argument(&trading->bought, "buy", market, BUYING.most),
                              basket_argument(&trading->sold, "sell", market, SELLING.most))))
        trading->bought.amounts.count = trading->sold.amounts.count = 0;
}

bool trading_show(struct trading *trading, const struct chart *chart, struct desk *desk)
{
    struct ui *ui = desk->ui;
    const int32_t tile = chart->selected;
    const struct standing standing = standing_at(desk->game, tile);
    const thorp_frame *market = game_ask(desk->game, "market", ARGUMENTS(NUMBER("tile", tile)));
    bool open = true;
    ui_dialog(ui);
    struct rect room =
        page_begin(ui, ui_format(ui, "Trade at %s", place_name(desk, chart->atlas, tile)), WIDTH,
                   HEIGHT, &open);
    struct rect foot = page_foot(&room);
    struct rect left = cut_left(&room, room.width / 2 - PADDING);
    cut_left(&room, 2 * PADDING);
    struct rect sums[] = {cut_bottom(&left, FACT_ROW), cut_bottom(&room, FACT_ROW)};
    const double cost = show_side(&trading->bought, desk, rect_inset(left, 0, 2), market, &BUYING);
    const double proceeds =
        show_side(&trading->sold, desk, rect_inset(room, 0, 2), market, &SELLING);
    fact_row(ui, &sums[0], "You pay", ui_format(ui, "%.2f", cost));
    fact_row(ui, &sums[1], "You get", ui_format(ui, "%.2f", proceeds));

    const double balance = standing.credit + proceeds - cost;
    const bool can = balance >= 0 && cost + proceeds > 0;
    if (foot_button(ui, &foot, "Deal", can ? LOOK_PRIMARY : LOOK_DISABLED))
        strike(trading, desk->game, tile, market);
    open &= !foot_button(ui, &foot, "Done", LOOK_PLAIN);
    show_balance(ui, foot, standing.credit, balance);
    return open && standing.has_market;
}
