/* What settlements and visitors sell, at what prices, and bartering with them. */
#include "travel/parts.h"

#include "base/text.h"

#include <stdio.h>

struct market {
    const struct travel *travel;
    int32_t tile;
    struct hoard hoard;  /* the colony's goods there */
    const char *culture; /* or NULL for visitors, who may have anything */
    double plenty;       /* multiplies its stocks */
    int64_t period;      /* its stocks are renewed when this changes */
};

/* A stranger who is staying yet, on their feet, and no enemy. */
static bool has_trader(const struct travel *travel)
{
    const struct combatants *combatants = travel->combatants;
    for (size_t row = 0; row < travel->life->people->rows; row++) {
        if (travel->leaves_at[row] > travel_now(travel) &&
            !combatants_is_colonist(combatants, row) &&
            !combatants_are_enemies(combatants, combatants->faction[row], 0) &&
            !holds_leave_helpless(travel->bodies, row))
            return true;
    }
    return false;
}

bool market_is_open(const struct travel *travel, const thorp_planet *planet, int32_t tile)
{
    return settlement_on(planet, tile) >= 0 ||
           (tile == travel_home_tile(travel) && travel_now(travel) < *travel->fair_until &&
            has_trader(travel));
}

static thorp_status find_market(const struct travel *travel, const struct argument *tile,
                                struct asker asker, struct market *out)
{
    const thorp_planet *planet = NULL;
    TRY(travel_need_planet(travel, asker, &planet));
    *out = (struct market){travel, .plenty = 1, .period = -*travel->fair_until};
    TRY(travel_read_tile(planet, tile, asker, &out->tile));
    if (!market_is_open(travel, planet, out->tile))
        return REFUSE(asker, "tile %d has no settlement and no visitors; choose one that has",
                      out->tile);
    out->hoard.map = travel_map_of(travel, out->tile);
    const struct settled *settled = &planet->settled;
    const ptrdiff_t seat = settlement_on(planet, out->tile);
    if (seat >= 0) {
        const int32_t culture = settled->factions.culture[settled->settlements.faction[seat]];
        out->culture = rules_key(rules_file(planet->rules, "Cultures"), (size_t)culture);
        out->plenty += travel->rules.stock_a_size * settled->settlements.size[seat];
        out->period = travel_now(travel) / travel->rules.restock_ticks;
    }
    return THORP_OK;
}

/* A market is the same for every colony on its planet. */
static uint64_t luck_of(const struct market *market, uint32_t purpose, int64_t time,
                        const char *name)
{
    const uint64_t seed = *travel_planet(market->travel)->seed;
    return draw_within(draw(seed, purpose, (uint64_t)market->tile, (uint64_t)time),
                       draw_address_of(name));
}

static bool deals_in(const struct market *market, size_t ware)
{
    size_t count = 0;
    const struct rules_item *cultures =
        rules_list(market->travel->rules.wares, ware, "Cultures", &count);
    bool listed = count == 0 || market->culture == NULL;
    for (size_t i = 0; !listed && i < count; i++)
        listed = text_same_name(cultures[i].name, market->culture);
    return listed;
}

static int32_t fresh_stock(const struct market *market, size_t ware)
{
    const struct rules_file *wares = market->travel->rules.wares;
    const uint64_t luck =
        luck_of(market, DRAW_MARKET_STOCK, market->period, rules_key(wares, ware));
    if (!deals_in(market, ware) || draw_unit(luck) >= rules_number(wares, ware, "Chance"))
        return 0;
    return (int32_t)(travel_draw_count(wares, ware, luck) * market->plenty);
}

static ptrdiff_t dealing_row(const struct market *market, int32_t item)
{
    const struct dealings *dealings = &market->travel->dealings;
    for (size_t row = 0; row < dealings->table->rows; row++) {
        if (dealings->tile[row] == market->tile && dealings->item[row] == item)
            return (ptrdiff_t)row;
    }
    return -1;
}

static int32_t dealt(const struct market *market, int32_t item)
{
    const struct dealings *dealings = &market->travel->dealings;
    const ptrdiff_t row = dealing_row(market, item);
    return row >= 0 && dealings->period[row] == market->period ? dealings->change[row] : 0;
}

/* Of every item. */
static void count_stocks(const struct market *market, int32_t stocks[MAX_ITEM_KINDS])
{
    const struct rules_file *wares = market->travel->rules.wares;
    for (int32_t item = 0; item < MAX_ITEM_KINDS; item++)
        stocks[item] =
            (size_t)item < market->travel->items->catalogue.item_count ? dealt(market, item) : 0;
    for (size_t ware = 0; ware < rules_rows(wares); ware++)
        stocks[rules_index(wares, ware, "Item")] += fresh_stock(market, ware);
}

/* What an item is worth there, against its value. */
static double regard(const struct market *market, int32_t item)
{
    const char *name = rules_key(market->travel->items->catalogue.items, (size_t)item);
    const double share = draw_unit(luck_of(market, DRAW_MARKET_PRICE, 0, name));
    return 1 + market->travel->rules.price_spread * (2 * share - 1);
}

static double plain_value(const struct market *market, int32_t item)
{
    const struct catalogue *catalogue = &market->travel->items->catalogue;
    return (double)ware_value(catalogue, catalogue_plain(catalogue, item));
}

static double price_of(const struct market *market, int32_t item)
{
    return plain_value(market, item) * regard(market, item) * market->travel->rules.markup;
}

static double offer_for(const struct market *market, int32_t item, double value)
{
    return value * regard(market, item) * market->travel->rules.sale_share;
}

struct deal {
    const struct argument *bought, *sold;
    double cost, proceeds, credit;
};

static thorp_status reckon(const struct market *market, struct deal *deal, struct asker asker)
{
    const struct travel *travel = market->travel;
    const struct catalogue *catalogue = &travel->items->catalogue;
    int32_t stocks[MAX_ITEM_KINDS];
    double mass = 0;
    TRY(goods_check_whole(travel, deal->bought, asker));
    TRY(hoard_check(travel, market->hoard, deal->sold, asker, &mass));
    count_stocks(market, stocks);
    bool any = false;
    for (int32_t item = 0; (size_t)item < catalogue->item_count; item++) {
        const int32_t bought = goods_count(deal->bought, (size_t)item);
        const int32_t sold = goods_count(deal->sold, (size_t)item);
        if (bought > MAX(stocks[item], 0))
            return REFUSE(asker, "the market has %d of %s, not %d; buy fewer", MAX(stocks[item], 0),
                          rules_key(catalogue->items, (size_t)item), bought);
        any |= bought + sold > 0;
        deal->cost += price_of(market, item) * bought;
        deal->proceeds +=
            offer_for(market, item, hoard_lot(travel, market->hoard, item, sold).value);
    }
    if (!any)
        return REFUSE(asker, "nothing is bought or sold; %s", "give buy, sell or both");
    if (deal->cost > deal->proceeds + deal->credit)
        return REFUSE(
            asker, "that costs %.2f, and the sale and credit come to %.2f; buy less, or sell more",
            deal->cost, deal->proceeds + deal->credit);
    return THORP_OK;
}

static thorp_status note_dealing(struct travel *travel, const struct market *market, int32_t item,
                                 int32_t change, thorp_error *error)
{
    const struct dealings *dealings = &travel->dealings;
    const int32_t before = dealt(market, item);
    ptrdiff_t row = dealing_row(market, item);
    if (row < 0) {
        row = (ptrdiff_t)dealings->table->rows;
        TRY(table_grow(dealings->table, 1, error));
    }
    dealings->tile[row] = market->tile;
    dealings->item[row] = item;
    dealings->period[row] = market->period;
    dealings->change[row] = MIN(before + change, INT32_MAX / 4);
    return THORP_OK;
}

static thorp_status exchange(struct travel *travel, const struct market *market,
                             const struct deal *deal, thorp_error *error)
{
    const struct catalogue *catalogue = &travel->items->catalogue;
    const int32_t map = market->hoard.map;
    const struct berth camp =
        on_ground(map, travel_landing(travel, travel_first_home(travel, map)));
    TRY(hoard_take(travel, market->hoard, deal->sold, NULL, error));
    for (int32_t item = 0; (size_t)item < catalogue->item_count; item++) {
        const struct batch bought = {catalogue_plain(catalogue, item),
                                     .count = goods_count(deal->bought, (size_t)item)};
        const int32_t change = goods_count(deal->sold, (size_t)item) - bought.count;
        if (bought.count > 0)
            TRY(items_make(travel->items, bought, camp, CAUSE_BOUGHT, error));
        if (change != 0)
            TRY(note_dealing(travel, market, item, change, error));
    }
    TRY(chart_note(travel, market->tile, KNOWN, error));
    travel->chart.credit[chart_row(travel, market->tile)] =
        deal->proceeds + deal->credit - deal->cost;
    return THORP_OK;
}

static thorp_status trade(void *self, struct context *context, const struct argument *arguments,
                          thorp_error *error)
{
    (void)context;
    struct travel *travel = self;
    const struct asker asker = asker_of(&TRADE_ACTION, error);
    struct market market;
    TRY(find_market(travel, &arguments[0], asker, &market));
    if (travel_colonists_on(travel, market.hoard.map) == 0)
        return REFUSE(asker, "no colonist is on tile %d; send one there first", market.tile);
    const ptrdiff_t noted = chart_row(travel, market.tile);
    struct deal deal = {&arguments[1], &arguments[2],
                        .credit = noted < 0 ? 0 : travel->chart.credit[noted]};
    TRY(reckon(&market, &deal, asker));
    TRY(exchange(travel, &market, &deal, error));

    char words[NEWS_SIZE];
    struct text_buffer text = {0};
    if (deal.cost > 0 && deal.proceeds > 0)
        (void)snprintf(words, sizeof words, "Goods were bought for %.0f and sold for %.0f at ",
                       deal.cost, deal.proceeds);
    else
        (void)snprintf(words, sizeof words, "Goods were %s for %.0f at ",
                       deal.cost > 0 ? "bought" : "sold", deal.cost + deal.proceeds);
    text_buffer_add(&text, words);
    text_buffer_add(&text, place_name(travel, travel_planet(travel), market.tile, words));
    text_buffer_add(&text, ".");
    return news_add(travel, (struct tidings){NEWS_TRADED, .tile = market.tile}, &text, error);
}

const struct request TRADE_ACTION = {
    .name = "Travel.Trade",
    .description = "Barters at a market where a colonist is. What is left over stays as credit.",
    .act = trade,
    .parameters = {TILE_PARAMETER(false,
                                  "A settlement's tile, or the colony's while it has visitors."),
                   GOODS_PARAMETER("buy", "How many of each item are bought."),
                   GOODS_PARAMETER("sell",
                                   "How many are sold, of those on that district's ground.")},
};

static thorp_status list_market(const void *self, const struct context *context,
                                const struct argument *arguments, struct table *out,
                                thorp_error *error)
{
    (void)context;
    const struct travel *travel = self;
    const struct catalogue *catalogue = &travel->items->catalogue;
    struct market market;
    int32_t stocks[MAX_ITEM_KINDS];
    TRY(find_market(travel, &arguments[0], asker_of(&MARKET_QUERY, error), &market));
    count_stocks(&market, stocks);
    TRY(table_grow(out, catalogue->item_count, error));
    int32_t *items = column_values(keys_add_column(out, "item", catalogue->items));
    int32_t *stock = TABLE_VALUES(out, "stock", int32_t);
    double *price = TABLE_VALUES(out, "price", double);
    int32_t *have = TABLE_VALUES(out, "have", int32_t);
    double *pays = TABLE_VALUES(out, "pays", double);
    TRY(table_check_complete(out, error));
    size_t row = 0;
    for (int32_t item = 0; (size_t)item < catalogue->item_count; item++) {
        const struct lot lot = hoard_lot(travel, market.hoard, item, INT32_MAX);
        if (stocks[item] <= 0 && lot.count == 0)
            continue;
        const double value = lot.count > 0 ? lot.value / lot.count : plain_value(&market, item);
        items[row] = item;
        stock[row] = MAX(stocks[item], 0);
        price[row] = price_of(&market, item);
        have[row] = lot.count;
        pays[row++] = offer_for(&market, item, value);
    }
    out->rows = row;
    return THORP_OK;
}

const struct request MARKET_QUERY = {
    .name = "market",
    .description =
        "What a market has and asks for one, and what the colony has there and would get.",
    .answer = list_market,
    .parameters = {TILE_PARAMETER(false,
                                  "A settlement's tile, or the colony's while it has visitors.")},
};
