/* Finding a place in a stockpile. */
#include "work/trades/hauling/parts.h"

bool outlook_of_home(const struct hauling *hauling, size_t home, struct outlook *out)
{
    *out = (struct outlook){.hauling = hauling, .home = home, .map = hauling->homes->map[home]};
    return homes_footing(hauling->homes, home, &out->from);
}

static const struct map *map_of(const struct outlook *outlook)
{
    return &outlook->hauling->items->maps->list[outlook->map];
}

static bool outlook_reaches(const struct outlook *outlook, struct cell cell)
{
    const struct map *map = map_of(outlook);
    const int32_t reach = outlook->hauling->trips->rules.reach;
    /* Most cells can simply be walked to and back from. */
    if (nav_reaches(map->nav, outlook->from, cell) && nav_reaches(map->nav, cell, outlook->from) &&
        reach_touches(map, cell, cell, reach))
        return true;
    struct cell stand;
    return reach_find_stand(map, outlook->from, cell, reach, &stand) &&
           nav_reaches(map->nav, stand, outlook->from);
}

static bool is_dangerous(const struct outlook *outlook, struct cell cell)
{
    const struct trips *trips = outlook->hauling->trips;
    return alarms_near(trips->alarms, outlook->map, cell, 0);
}

bool outlook_gets_at(const struct outlook *outlook, struct cell cell)
{
    return !is_dangerous(outlook, cell) && outlook_reaches(outlook, cell);
}

static bool is_on_map(const struct outlook *outlook, const struct stockpile *pile)
{
    return outlook->hauling->zones->map[pile->zone] == outlook->map;
}

static void forget_other_reach(const struct outlook *outlook, struct shelf *shelf)
{
    const uint64_t nav = nav_version(map_of(outlook)->nav);
    const uint64_t voxels = map_of(outlook)->world->voxels.version;
    if (nav == shelf->nav_seen && voxels == shelf->voxels_seen &&
        cell_equal(outlook->from, shelf->seen_from))
        return;
    shelf->cut_off = (struct shelf_bits){0};
    shelf->nav_seen = nav;
    shelf->voxels_seen = voxels;
    shelf->seen_from = outlook->from;
}

/* Sets what is to be tried: the partial stacks that may be of an item, or with -1 the gaps. */
static void prepare_shelves(const struct outlook *outlook, const struct stockpile *pile,
                            int32_t topped_up)
{
    for (size_t i = pile->first_shelf; i < pile->end_shelf; i++) {
        struct shelf *shelf = &outlook->hauling->storage->shelves[i];
        shelf->is_tried =
            topped_up < 0 ? !shelf->has_gaps : (shelf->partial_items & bit_of_item(topped_up)) == 0;
        if (shelf->is_tried)
            continue;
        forget_other_reach(outlook, shelf);
        const struct shelf_bits *bits = topped_up < 0 ? &shelf->empty : &shelf->partial;
        for (size_t x = 0; x < SECTION; x++) {
            const uint16_t useless = shelf->barren.lines[x] | shelf->cut_off.lines[x];
            const bool any =
                topped_up < 0 || (shelf->partial_items_in[x] & bit_of_item(topped_up)) != 0;
            shelf->untried.lines[x] = any ? bits->lines[x] & ~useless : 0;
        }
    }
}

/* Whether things can be brought to one of a shelf's columns, which is not known to be cut off. */
static bool is_usable(const struct outlook *outlook, struct shelf *shelf, size_t spot)
{
    const struct cell cell = outlook->hauling->zones->columns.cell[shelf->columns[spot]];
    if (is_dangerous(outlook, cell))
        return false;
    if (outlook_reaches(outlook, cell))
        return true;
    flip_spot(&shelf->cut_off, spot);
    return false;
}

/* A claim lapses by itself when its trip ends, however that comes about. */
static bool is_claimed(const struct hauling *hauling, const struct storage_search *search,
                       size_t column)
{
    for (size_t i = 0; i < search->taken_count; i++) {
        if (search->taken[i].column == column)
            return true;
    }
    const int32_t claimant = hauling->claimant[column];
    const ptrdiff_t person = claimant == 0 ? -1 : life_row_of_id(hauling->board->life, claimant);
    return person >= 0 && trips_bound_for(hauling->trips, (size_t)person,
                                          hauling->zones->columns.cell[column]) > 0;
}

static int32_t room_in(const struct outlook *outlook, struct cell cell, struct ware ware)
{
    const struct items *items = outlook->hauling->items;
    const ptrdiff_t stack = items_at(items, outlook->map, cell);
    const int32_t limit = items->catalogue.kinds[ware.item].stack_limit;
    if (stack < 0)
        return limit;
    return ware_equal(items_ware(items, (size_t)stack), ware) ? limit - items->stacks.count[stack]
                                                              : 0;
}

/* Of a line of columns that has some, the nearest to `y`, which may be beyond either end. */
static int32_t nearest_in_line(uint32_t line, int32_t y)
{
    const uint32_t before = line & ((1U << CLAMP(y, 0, SECTION)) - 1);
    if (before == 0)
        return __builtin_ctz(line);
    const int32_t below = 31 - __builtin_clz(before);
    const int32_t above = before == line ? below : __builtin_ctz(line ^ before);
    return y - below <= abs(above - y) ? below : above;
}

/* The spot of the nearest untried column, which then counts as tried; or -1. */
static ptrdiff_t take_nearest(struct shelf *shelf, struct cell near)
{
    const struct cell from = {near.x - shelf->box.min[0] / SECTION * SECTION,
                              near.y - shelf->box.min[1] / SECTION * SECTION, 0};
    ptrdiff_t nearest = -1;
    int32_t least = INT32_MAX;
    for (int32_t x = 0; x < SECTION; x++) {
        const uint16_t line = shelf->untried.lines[x];
        if (line == 0)
            continue;
        const struct cell cell = {x, nearest_in_line(line, from.y), 0};
        if (cell_flat_square(cell, from) < least) {
            nearest = (ptrdiff_t)spot_of(cell);
            least = cell_flat_square(cell, from);
        }
    }
    if (nearest >= 0)
        flip_spot(&shelf->untried, (size_t)nearest);
    return nearest;
}

static struct shelf *nearest_shelf(const struct storage *storage, const struct stockpile *pile,
                                   struct cell near)
{
    struct shelf *nearest = NULL;
    int32_t least = INT32_MAX;
    for (size_t i = pile->first_shelf; i < pile->end_shelf; i++) {
        struct shelf *shelf = &storage->shelves[i];
        if (shelf->is_tried)
            continue;
        const struct cell max = {shelf->box.end[0] - 1, shelf->box.end[1] - 1, 0};
        const int32_t gap = gap_to(near, box_corner(&shelf->box), max);
        if (gap < least) {
            nearest = shelf;
            least = gap;
        }
    }
    return nearest;
}

static bool try_shelves(const struct outlook *outlook, const struct storage_search *search,
                        const struct stockpile *pile, int32_t topped_up, struct place *out)
{
    const struct hauling *hauling = outlook->hauling;
    prepare_shelves(outlook, pile, topped_up);
    for (struct shelf *shelf; (shelf = nearest_shelf(hauling->storage, pile, search->near));) {
        for (ptrdiff_t spot; (spot = take_nearest(shelf, search->near)) >= 0;) {
            const size_t column = (size_t)shelf->columns[spot];
            const struct cell cell = hauling->zones->columns.cell[column];
            const int32_t room = room_in(outlook, cell, search->lot.ware);
            if (room <= 0 || is_claimed(hauling, search, column) ||
                !is_usable(outlook, shelf, (size_t)spot))
                continue;
            *out = (struct place){pile->zone, column, room};
            return true;
        }
        shelf->is_tried = true;
    }
    return false;
}

static bool try_pile(const struct outlook *outlook, const struct storage_search *search, size_t nth,
                     struct place *out)
{
    const struct stockpile *pile = storage_inspect(outlook->hauling, nth);
    const int32_t item = search->lot.ware.item;
    if ((pile->partial_items & bit_of_item(item)) != 0 &&
        try_shelves(outlook, search, pile, item, out))
        return true;
    return pile->has_gaps && try_shelves(outlook, search, pile, -1, out);
}

bool storage_find(const struct outlook *outlook, const struct storage_search *search,
                  struct place *out)
{
    const struct storage *storage = outlook->hauling->storage;
    const struct zones *zones = outlook->hauling->zones;
    const int32_t item = search->lot.ware.item;
    int32_t best = search->lot.rank;
    int32_t least = 0;
    const struct pile_list list = storage_piles(outlook->hauling, outlook->home, outlook->anywhere);
    for (size_t nth = 0; nth < list.count; nth++) {
        const size_t i = list.piles[nth];
        const struct stockpile *pile = &storage->piles[i];
        if (pile->priority < best || !pile_allows(pile, item) || !is_on_map(outlook, pile))
            continue;
        const int32_t gap = gap_to(search->near, zones->min[pile->zone], zones->max[pile->zone]);
        if ((pile->priority > best || gap < least) && try_pile(outlook, search, i, out)) {
            best = pile->priority;
            least = gap;
        }
    }
    return best > search->lot.rank;
}

static bool allows_some(const struct catalogue *catalogue, const struct stockpile *pile,
                        int32_t good)
{
    int32_t item = catalogue_next_member(catalogue, good, -1);
    while (item >= 0 && !pile_allows(pile, item))
        item = catalogue_next_member(catalogue, good, item);
    return item >= 0;
}

static int32_t count_gaps(const struct outlook *outlook, struct shelf *shelf, int32_t enough)
{
    int32_t count = 0;
    for (size_t spot = 0; !shelf->is_tried && spot < SHELF_COLUMNS && count < enough; spot++)
        count += has_spot(&shelf->untried, spot) && is_usable(outlook, shelf, spot);
    return count;
}

thorp_status hauling_count_room(const struct hauling *hauling, size_t home, int32_t good,
                                int32_t enough, int32_t *out, thorp_error *error)
{
    struct outlook outlook;
    *out = 0;
    TRY(storage_refresh(hauling, error));
    if (!outlook_of_home(hauling, home, &outlook))
        return THORP_OK;
    const struct pile_list list = storage_piles(hauling, home, false);
    for (size_t nth = 0; nth < list.count && *out < enough; nth++) {
        const size_t i = list.piles[nth];
        const struct stockpile *pile = &hauling->storage->piles[i];
        if (!is_on_map(&outlook, pile) ||
            (good >= 0 && !allows_some(&hauling->items->catalogue, pile, good)))
            continue;
        prepare_shelves(&outlook, storage_inspect(hauling, i), -1);
        for (size_t shelf = pile->first_shelf; shelf < pile->end_shelf; shelf++)
            *out += count_gaps(&outlook, &hauling->storage->shelves[shelf], enough - *out);
    }
    return THORP_OK;
}
