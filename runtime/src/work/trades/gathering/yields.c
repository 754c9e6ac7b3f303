/* What plants, waters and animals give, and dropping it. */
#include "base/text.h"
#include "elements/edits.h"
#include "rules/keys.h"
#include "work/trades/gathering/parts.h"

enum {
    CATEGORY_TREE = 0, /* among the choices of Plants.Category */
    WOODY = 1 << 1     /* among a material's categories */
};

static bool lists(const struct rules_file *file, size_t row, const char *column, int32_t index)
{
    size_t count = 0;
    const struct rules_item *items = rules_list(file, row, column, &count);
    while (count > 0 && items[count - 1].index != index)
        count--;
    return count > 0;
}

static thorp_status note_row(struct yield_rows *rows, size_t row, const char *plant,
                             thorp_error *error)
{
    if (rows->count == MAX_YIELDS_OF_PLANT)
        return FAIL(error, THORP_ERR_RULES,
                    "PlantYields.csv has more than %d rows with the same When for %s; remove some",
                    MAX_YIELDS_OF_PLANT, EXCERPT(plant));
    rows->list[rows->count++] = (uint16_t)row;
    return THORP_OK;
}

/* A row without Plants or Categories is for the plant, or else the category, that its key names. */
static bool goes_by_key(const struct rules_file *file, size_t row)
{
    size_t plants = 0, categories = 0;
    (void)rules_list(file, row, "Plants", &plants);
    (void)rules_list(file, row, "Categories", &categories);
    return plants + categories == 0;
}

static thorp_status note_named(struct plant_yields *yields, const struct rules_file *plants,
                               size_t row, thorp_error *error)
{
    const struct rules_file *file = yields->file;
    struct yield_rows *kinds = yields->rows[rules_index(file, row, "When")];
    size_t count = 0;
    const struct rules_item *named = rules_list(file, row, "Plants", &count);
    struct rules_item own = {.name = rules_key(file, row)};
    if (goes_by_key(file, row)) {
        own.index = keys_find(plants, own.name);
        named = &own;
        count = own.index >= 0;
    }
    for (size_t i = 0; i < count; i++) {
        kinds[named[i].index].named = true;
        TRY(note_row(&kinds[named[i].index], row, named[i].name, error));
    }
    return THORP_OK;
}

static thorp_status note_categories(struct plant_yields *yields, const struct rules_file *plants,
                                    size_t row, thorp_error *error)
{
    const struct rules_file *file = yields->file;
    const char *key = rules_key(file, row);
    const bool by_key = goes_by_key(file, row) && keys_find(plants, key) < 0;
    size_t count = 0;
    (void)rules_list(file, row, "Categories", &count);
    if (!by_key && count == 0)
        return THORP_OK;
    struct yield_rows *kinds = yields->rows[rules_index(file, row, "When")];
    bool any = false;
    for (size_t kind = 0; kind < rules_rows(plants); kind++) {
        const bool fits =
            by_key ? text_same_name(key, rules_text(plants, kind, "Category"))
                   : lists(file, row, "Categories", rules_index(plants, kind, "Category"));
        any |= fits;
        if (fits && !kinds[kind].named)
            TRY(note_row(&kinds[kind], row, rules_key(plants, kind), error));
    }
    if (by_key && !any)
        return FAIL(error, THORP_ERR_RULES,
                    "PlantYields.%s is neither a plant nor the Category of one; name one, or list "
                    "its Plants",
                    EXCERPT(key));
    return THORP_OK;
}

/* Rows that name a plant come first, since they shut out those for its category. */
static thorp_status read_plants(struct plant_yields *yields, const struct rules_file *plants,
                                thorp_error *error)
{
    for (size_t kind = 0; kind < rules_rows(plants); kind++)
        yields->is_tree[kind] = rules_index(plants, kind, "Category") == CATEGORY_TREE;
    for (size_t row = 0; row < rules_rows(yields->file); row++)
        TRY(note_named(yields, plants, row, error));
    for (size_t row = 0; row < rules_rows(yields->file); row++)
        TRY(note_categories(yields, plants, row, error));
    return THORP_OK;
}

thorp_status yields_read(struct gathering *gathering, const thorp_rules *rules, thorp_error *error)
{
    gathering->catches = rules_file(rules, "Catches");
    gathering->game = rules_file(rules, "GameYields");
    gathering->nodes = rules_file(rules, "NodeYields");
    keys_invert(gathering->catches, "Waters", gathering->catch_of, TERRAIN_IDS);
    keys_invert(gathering->game, "Animals", gathering->game_of, MAX_GAME_KINDS);
    gathering->yields.file = rules_file(rules, "PlantYields");
    return read_plants(&gathering->yields, rules_file(rules, "Plants"), error);
}

static void tally(struct gathering *gathering, struct batch batch, enum cause cause)
{
    const struct catalogue *catalogue = &gathering->items->catalogue;
    const struct item_kind *kind = &catalogue->kinds[batch.ware.item];
    const double food = kind->edible ? (double)kind->nutrition * batch.count : 0;
    if (cause == CAUSE_FORAGED)
        *gathering->today[FOOD_FORAGED] += food;
    else if (cause == CAUSE_FISHED)
        *gathering->today[FOOD_FISHED] += food;
    else if (cause == CAUSE_HUNTED)
        *gathering->today[FOOD_HUNTED] += food;
    else if (cause == CAUSE_HARVESTED)
        *gathering->today[FOOD_HARVESTED] += food;
    else if (kind->material >= 0 && catalogue->material_kinds[kind->material].categories & WOODY)
        *gathering->today[WOOD_CUT] += batch.count;
}

/* Every yield comes through here. `amount` need not be whole. */
static thorp_status drop_item(struct gathering *gathering, int32_t item, double amount,
                              struct drop drop, thorp_error *error)
{
    const struct catalogue *catalogue = &gathering->items->catalogue;
    const uint64_t luck = draw(*gathering->context->seed, DRAW_YIELD, place_of(drop.map, drop.cell),
                               (uint64_t)gathering_now(gathering));
    const uint64_t address = draw_address_of(rules_key(catalogue->items, (size_t)item));
    const struct batch batch = {
        .ware = catalogue_plain(catalogue, item),
        .count = draw_whole(amount * gathering->rules.yield_factor, draw_within(luck, address))};
    if (batch.count == 0)
        return THORP_OK;
    tally(gathering, batch, drop.cause);
    return items_make(gathering->items, batch, on_ground(drop.map, drop.cell), drop.cause, error);
}

thorp_status gathering_drop_produce(struct gathering *gathering, int32_t item, double amount,
                                    struct berth ground, thorp_error *error)
{
    return drop_item(gathering, item, amount, (struct drop){ground.map, ground.cell, CAUSE_HERDED},
                     error);
}

thorp_status yields_drop_row(struct gathering *gathering, const struct rules_file *file, size_t row,
                             double share, struct drop drop, thorp_error *error)
{
    size_t count = 0;
    const struct rules_item *items = rules_list(file, row, "Items", &count);
    for (size_t i = 0; i < count; i++)
        TRY(drop_item(gathering, items[i].index, items[i].number * share, drop, error));
    return THORP_OK;
}

static bool is_in_season(const struct gathering *gathering, size_t row)
{
    const struct rules_file *file = gathering->yields.file;
    size_t count = 0;
    (void)rules_list(file, row, "Seasons", &count);
    return count == 0 || lists(file, row, "Seasons",
                               calendar_season(gathering->calendar, gathering_now(gathering)));
}

bool yields_in_season(const struct gathering *gathering, int32_t kind, enum taking taking)
{
    const struct yield_rows *rows = &gathering->yields.rows[taking][kind];
    for (size_t i = 0; i < rows->count; i++) {
        if (is_in_season(gathering, rows->list[i]))
            return true;
    }
    return false;
}

static const struct yield_rows *rows_for(const struct gathering *gathering, int32_t kind,
                                         enum cause cause)
{
    if (cause == CAUSE_FORAGED)
        return &gathering->yields.rows[BY_FORAGING][kind];
    return &gathering->yields.rows[cause == CAUSE_HARVESTED ? BY_HARVEST : BY_CUTTING][kind];
}

bool gathering_kind_yields(const struct gathering *gathering, int32_t kind, enum cause cause)
{
    return rows_for(gathering, kind, cause)->count > 0;
}

ptrdiff_t gathering_plant_at(const struct gathering *gathering, int32_t map, struct cell stem)
{
    const struct standing *standing = &gathering_plants(gathering, map)->standing;
    const struct row_range rows = standing_find(standing, 1, stem.x, stem.y, stem.y);
    const bool stands = rows.first < rows.end && *standing_flag(standing, rows.first) &&
                        standing_at(standing, rows.first, 2) == stem.z;
    return stands ? (ptrdiff_t)rows.first : -1;
}

/* All that a yield depends on, which outlasts the plant. */
struct growth {
    const struct yield_rows *rows;
    double metres;
    double plants; /* that are alike */
    struct drop drop;
};

static struct growth growth_of(const struct gathering *gathering, int32_t map, size_t plant,
                               enum cause cause)
{
    const struct plants *plants = gathering_plants(gathering, map);
    const int32_t kind = standing_kind(&plants->standing, plant);
    const double grown = flora_growth(gathering->flora, map, plant);
    return (struct growth){rows_for(gathering, kind, cause),
                           grown * plants->height[kind] / VOXELS_PER_METRE,
                           1,
                           {map, standing_cell(&plants->standing, plant), cause}};
}

static double amount_of(const struct rules_file *file, size_t row, double metres)
{
    const double amount = metres * rules_number(file, row, "PerMeter");
    const double least = rules_number(file, row, "Min");
    const double most = rules_number(file, row, "Max");
    return CLAMP(amount, least, most);
}

static thorp_status drop_growth(struct gathering *gathering, const struct growth *growth,
                                thorp_error *error)
{
    const struct rules_file *file = gathering->yields.file;
    for (size_t i = 0; i < growth->rows->count; i++) {
        const size_t row = growth->rows->list[i];
        const int32_t item = rules_index(file, row, "Item");
        const double amount = growth->plants * amount_of(file, row, growth->metres);
        if (item >= 0 && is_in_season(gathering, row))
            TRY(drop_item(gathering, item, amount, growth->drop, error));
    }
    return THORP_OK;
}

thorp_status gathering_drop_yield(struct gathering *gathering, int32_t map, size_t plant,
                                  enum cause cause, thorp_error *error)
{
    const struct growth growth = growth_of(gathering, map, plant, cause);
    return drop_growth(gathering, &growth, error);
}

double gathering_expect_cut(const struct gathering *gathering, const struct gathering_order *order,
                            int32_t item)
{
    const struct rules_file *file = gathering->yields.file;
    struct search search = search_for(gathering, *order);
    const thorp_box area =
        box_within(&order->box, gathering_map(gathering, order->map)->world->voxels.size);
    double count = nodes_expect(&search, &area, item);
    (void)CUTTING.prepare(&search);
    for (struct plant_walk walk = plants_in(gathering_plants(gathering, order->map), &area);
         plant_next(&walk);) {
        if (!search.wanted[standing_kind(walk.standing, walk.row)] ||
            !search_covers(&search, standing_cell(walk.standing, walk.row)))
            continue;
        const struct growth growth = growth_of(gathering, order->map, walk.row, CAUSE_CUT);
        for (size_t i = 0; i < growth.rows->count; i++) {
            const size_t row = growth.rows->list[i];
            if (rules_index(file, row, "Item") == item && is_in_season(gathering, row))
                count += growth.plants * amount_of(file, row, growth.metres);
        }
    }
    return count * gathering->rules.yield_factor;
}

static double full_metres(const struct gathering *gathering, int32_t kind)
{
    return (double)gathering_plants(gathering, 0)->height[kind] / VOXELS_PER_METRE;
}

size_t gathering_ripe_yields(const struct gathering *gathering, int32_t kind, enum cause cause,
                             struct ripe_yield out[MAX_YIELDS_OF_PLANT])
{
    const struct rules_file *file = gathering->yields.file;
    const struct yield_rows *rows = rows_for(gathering, kind, cause);
    size_t count = 0;
    for (size_t i = 0; i < rows->count; i++) {
        const int32_t item = rules_index(file, rows->list[i], "Item");
        const double amount = amount_of(file, rows->list[i], full_metres(gathering, kind));
        if (item >= 0)
            out[count++] = (struct ripe_yield){item, amount * gathering->rules.yield_factor};
    }
    return count;
}

thorp_status gathering_drop_harvest(struct gathering *gathering, int32_t kind, double plants,
                                    struct berth ground, thorp_error *error)
{
    const struct growth growth = {rows_for(gathering, kind, CAUSE_HARVESTED),
                                  full_metres(gathering, kind),
                                  plants,
                                  {ground.map, ground.cell, CAUSE_HARVESTED}};
    return drop_growth(gathering, &growth, error);
}

/* The first that the rows name which fits where the plant stood, or -1. */
static int32_t stump_of(const struct gathering *gathering, struct felling felling,
                        const struct yield_rows *rows)
{
    const struct plants *plants = gathering_plants(gathering, felling.map);
    const int32_t kind = standing_kind(&plants->standing, felling.plant);
    for (size_t i = 0; felling.leaves_stump && i < rows->count; i++) {
        const int32_t stump = rules_index(gathering->yields.file, rows->list[i], "Leaves");
        if (stump >= 0 && plants->reach[stump] <= plants->reach[kind] &&
            plants->height[stump] <= plants->height[kind])
            return stump;
    }
    return -1;
}

thorp_status gathering_fell_plant(struct gathering *gathering, struct felling felling,
                                  thorp_error *error)
{
    struct map *map = gathering_map(gathering, felling.map);
    const struct growth growth = growth_of(gathering, felling.map, felling.plant, felling.cause);
    const int32_t stump = stump_of(gathering, felling, growth.rows);
    struct edits edits = {0};
    thorp_box covered;
    thorp_status status = edits_uproot(&edits, map, felling.plant, error);
    if (status == THORP_OK && stump >= 0)
        status = plants_place(map->world, stump, growth.drop.cell, &covered, error);
    if (status == THORP_OK)
        status =
            edits_commit(&edits, gathering->context, gathering->bodies->maps, felling.map, error);
    edits_release(&edits);
    return status == THORP_OK ? drop_growth(gathering, &growth, error) : status;
}
