/* Finding a place in a stockpile. */
#include "work/hauling/parts.h"

bool outlook_of_home(const struct hauling *hauling, size_t home, struct outlook *out)
{
    *out = (struct outlook){.hauling = hauling, .home = home, .map = hauling->homes->map[home]};
    return homes_footing(hauling->homes, home, &out->from);
}

static const struct map *map_of(const struct outlook *outlook)
{
    return &outlook->hauling->items->maps->list[outlook->map];
}

bool outlook_reaches(const struct outlook *outlook, struct cell cell)
{
    struct cell stand;
    return reach_find_stand(map_of(outlook), outlook->from, cell,
                            outlook->hauling->trips->rules.reach, &stand) &&
           nav_reaches(map_of(outlook)->nav, stand, outlook->from);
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

/* The square of the distance to the nearest of the columns between two corners. */
static int32_t gap_to(struct cell from, struct cell min, struct cell max)
{
    return cell_flat_square(
        from, (struct cell){CLAMP(from.x, min.x, max.x), CLAMP(from.y, min.y, max.y), 0});
}

static bool serves(const struct outlook *outlook, const struct stockpile *pile)
{
    const struct hauling *hauling = outlook->hauling;
    const struct zones *zones = hauling->zones;
    const int32_t radius = hauling->rules.storage_radius;
    return zones->map[pile->zone] == outlook->map &&
           (outlook->anywhere || pile->home == outlook->home ||
            gap_to(hauling->homes->cell[outlook->home], zones->min[pile->zone],
                   zones->max[pile->zone]) <= radius * radius);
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
        forget_other_reach(outlook, shelf);
        const struct shelf_bits *bits = topped_up < 0 ? &shelf->empty : &shelf->partial;
        const bool any = topped_up < 0 || (shelf->partial_items & bit_of_item(topped_up)) != 0;
        for (size_t word = 0; word < SHELF_WORDS; word++)
            shelf->untried.words[word] = any ? bits->words[word] & ~shelf->cut_off.words[word] : 0;
    }
}

/* Whether things would stay in one of a shelf's columns, and can be brought there. */
static bool is_usable(const struct outlook *outlook, struct shelf *shelf, size_t nth)
{
    const struct hauling *hauling = outlook->hauling;
    const struct cell cell = hauling->zones->columns.cell[shelf->columns[nth]];
    struct cell resting;
    if (!items_resting_cell(hauling->items, outlook->map, cell, &resting) ||
        !cell_equal(resting, cell) || is_dangerous(outlook, cell))
        return false;
    if (outlook_reaches(outlook, cell))
        return true;
    shelf->cut_off.words[nth / 64] |= (uint64_t)1 << (nth % 64);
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

/* The nearest untried column that has room for the ware, which then counts as tried; or -1. */
static ptrdiff_t take_nearest(const struct outlook *outlook, const struct storage_search *search,
                              struct shelf *shelf)
{
    const struct cell *cells = outlook->hauling->zones->columns.cell;
    ptrdiff_t nearest = -1;
    int32_t least = INT32_MAX;
    for (size_t word = 0; word < SHELF_WORDS; word++) {
        for (uint64_t left = shelf->untried.words[word]; left != 0; left &= left - 1) {
            const size_t nth = word * 64 + (size_t)__builtin_ctzll(left);
            const struct cell cell = cells[shelf->columns[nth]];
            const int32_t square = cell_flat_square(cell, search->near);
            if (square < least && ((shelf->empty.words[word] >> (nth % 64) & 1) != 0 ||
                                   room_in(outlook, cell, search->lot.ware) > 0)) {
                nearest = (ptrdiff_t)nth;
                least = square;
            }
        }
    }
    if (nearest < 0)
        shelf->untried = (struct shelf_bits){0};
    else
        shelf->untried.words[nearest / 64] &= ~((uint64_t)1 << (nearest % 64));
    return nearest;
}

static struct shelf *nearest_shelf(const struct storage *storage, const struct stockpile *pile,
                                   struct cell near)
{
    struct shelf *nearest = NULL;
    int32_t least = INT32_MAX;
    for (size_t i = pile->first_shelf; i < pile->end_shelf; i++) {
        struct shelf *shelf = &storage->shelves[i];
        if (!has_any(&shelf->untried))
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
        for (ptrdiff_t nth; (nth = take_nearest(outlook, search, shelf)) >= 0;) {
            const size_t column = (size_t)shelf->columns[nth];
            if (is_claimed(hauling, search, column) || !is_usable(outlook, shelf, (size_t)nth))
                continue;
            const struct cell cell = hauling->zones->columns.cell[column];
            *out = (struct place){pile->zone, column, room_in(outlook, cell, search->lot.ware)};
            return true;
        }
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
    for (size_t i = 0; i < storage->count; i++) {
        const struct stockpile *pile = &storage->piles[i];
        if (pile->priority < best || !pile_allows(pile, item) || !serves(outlook, pile))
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
    for (size_t nth = 0; nth < shelf->count && count < enough; nth++)
        count += (shelf->untried.words[nth / 64] >> (nth % 64) & 1) != 0 &&
                 is_usable(outlook, shelf, nth);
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
    for (size_t i = 0; i < hauling->storage->count && *out < enough; i++) {
        const struct stockpile *pile = &hauling->storage->piles[i];
        if (!serves(&outlook, pile) ||
            (good >= 0 && !allows_some(&hauling->items->catalogue, pile, good)))
            continue;
        prepare_shelves(&outlook, storage_inspect(hauling, i), -1);
        for (size_t shelf = pile->first_shelf; shelf < pile->end_shelf; shelf++)
            *out += count_gaps(&outlook, &hauling->storage->shelves[shelf], enough - *out);
    }
    return THORP_OK;
}
