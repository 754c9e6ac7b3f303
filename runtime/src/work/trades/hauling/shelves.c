/* The cache of the stockpiles, and of where they have room. */
#include "work/trades/hauling/parts.h"

/* Columns come by x and then y, so a pile's shelves in the same line of chunks are its last. */
static struct shelf *shelf_for(struct storage *storage, const struct stockpile *pile,
                               struct cell cell)
{
    for (size_t i = storage->shelf_count; i-- > pile->first_shelf;) {
        struct shelf *shelf = &storage->shelves[i];
        if (shelf->box.min[0] / SECTION != cell.x / SECTION)
            break;
        if (shelf->box.min[1] / SECTION == cell.y / SECTION)
            return shelf;
    }
    if (!RESERVE(storage->shelves, storage->shelf_room, storage->shelf_count + 1))
        return NULL;
    struct shelf *shelf = &storage->shelves[storage->shelf_count++];
    *shelf = (struct shelf){.box = box_of_cell(cell), .revision_seen = -1};
    return shelf;
}

static bool add_pile(const struct hauling *hauling, size_t zone)
{
    const struct zones *zones = hauling->zones;
    struct storage *storage = hauling->storage;
    NEED(RESERVE(storage->piles, storage->room, storage->count + 1));
    ((size_t *)storage->pile_of_zone->data)[zone] = storage->count;
    struct stockpile *pile = &storage->piles[storage->count++];
    const struct cell middle = {(zones->min[zone].x + zones->max[zone].x) / 2,
                                (zones->min[zone].y + zones->max[zone].y) / 2, 0};
    *pile = (struct stockpile){.zone = zone,
                               .priority = priority_of(hauling, zone),
                               .home = homes_owner(hauling->homes, zones->map[zone], middle),
                               .revision_seen = zones->revision[zone],
                               .first_shelf = storage->shelf_count};
    filter_compile(&hauling->items->catalogue, column_text(hauling->filter, zone), pile);
    storage->top_priority = MAX(storage->top_priority, pile->priority);
    for (int32_t row = zones->first[zone]; row < zones->first[zone] + zones->size[zone]; row++) {
        const thorp_box one = box_of_cell(zones->columns.cell[row]);
        struct shelf *shelf = shelf_for(storage, pile, zones->columns.cell[row]);
        NEED(shelf != NULL);
        const size_t spot = spot_of(zones->columns.cell[row]);
        shelf->columns[spot] = row;
        flip_spot(&shelf->own, spot);
        box_include(&shelf->box, &one);
    }
    pile->end_shelf = storage->shelf_count;
    return true;
}

static bool is_within_reach_of(const struct hauling *hauling, const struct stockpile *pile,
                               size_t home)
{
    const struct zones *zones = hauling->zones;
    const int32_t radius = hauling->rules.storage_radius;
    return gap_to(hauling->homes->cell[home], zones->min[pile->zone], zones->max[pile->zone]) <=
           radius * radius;
}

static bool list_piles_of(const struct hauling *hauling, size_t home)
{
    struct storage *storage = hauling->storage;
    for (uint32_t i = 0; i < storage->count; i++)
        NEED(storage->piles[i].home != home || list_add(&storage->serving, i));
    for (uint32_t i = 0; i < storage->count; i++) {
        if (storage->piles[i].home != home && is_within_reach_of(hauling, &storage->piles[i], home))
            NEED(list_add(&storage->serving, i));
    }
    return true;
}

static bool list_serving(const struct hauling *hauling)
{
    struct storage *storage = hauling->storage;
    const size_t homes = hauling->homes->table->rows;
    size_t *first = buffer_renew(&storage->first_serving, (homes + 2) * sizeof *first);
    NEED(first != NULL);
    storage->serving.count = 0;
    for (size_t home = 0; home < homes; home++) {
        NEED(list_piles_of(hauling, home));
        first[home + 1] = storage->serving.count;
    }
    for (uint32_t i = 0; i < storage->count; i++)
        NEED(list_add(&storage->serving, i));
    first[homes + 1] = storage->serving.count;
    return true;
}

struct pile_list storage_piles(const struct hauling *hauling, size_t home, bool anywhere)
{
    const struct storage *storage = hauling->storage;
    const size_t *first = (const size_t *)storage->first_serving->data;
    const size_t run = anywhere ? hauling->homes->table->rows : home;
    const size_t count = first[run + 1] - first[run];
    return (struct pile_list){count > 0 ? storage->serving.items + first[run] : NULL, count};
}

static bool lay_out(const struct hauling *hauling)
{
    const struct zones *zones = hauling->zones;
    struct storage *storage = hauling->storage;
    storage->layout = storage->count = storage->shelf_count = 0;
    storage->top_priority = 0;
    storage->epoch++;
    NEED(buffer_renew(&storage->pile_of_zone, zones->table->rows * sizeof(size_t)) != NULL);
    for (size_t zone = 0; zone < zones->table->rows; zone++)
        NEED(zones->kind[zone] != ZONE_STOCKPILE || add_pile(hauling, zone));
    return list_serving(hauling);
}

/* A stack's rank changes without its moving when its column's cell does. */
static void follow_revision(const struct hauling *hauling, struct stockpile *pile)
{
    const struct zones *zones = hauling->zones;
    if (pile->revision_seen == zones->revision[pile->zone])
        return;
    pile->revision_seen = zones->revision[pile->zone];
    for (size_t i = pile->first_shelf; i < pile->end_shelf; i++)
        patch_forget(hauling, zones->map[pile->zone],
                     box_corner(&hauling->storage->shelves[i].box));
}

thorp_status storage_refresh(const struct hauling *hauling, thorp_error *error)
{
    const struct zones *zones = hauling->zones;
    struct storage *storage = hauling->storage;
    const uint64_t layout =
        1 + zones->columns.table->generation + hauling->homes->table->generation;
    if (storage->layout != layout && !lay_out(hauling))
        return OUT_OF_MEMORY(error);
    storage->layout = layout;
    storage->round++;
    for (size_t i = 0; storage->revisions != zones->revisions && i < storage->count; i++)
        follow_revision(hauling, &storage->piles[i]);
    storage->revisions = zones->revisions;
    return THORP_OK;
}

void storage_release(struct storage *storage)
{
    if (storage == NULL)
        return;
    free(storage->piles);
    free(storage->shelves);
    free(storage->serving.items);
    buffer_release(storage->pile_of_zone);
    buffer_release(storage->first_serving);
    free(storage);
}

static void read_line(const struct hauling *hauling, size_t zone, struct shelf *shelf, size_t x)
{
    const struct items *items = hauling->items;
    const struct zones *zones = hauling->zones;
    shelf->empty.lines[x] = shelf->partial.lines[x] = shelf->barren.lines[x] = 0;
    shelf->partial_items_in[x] = 0;
    for (uint32_t left = shelf->own.lines[x]; left != 0; left &= left - 1) {
        const size_t spot = x * SECTION + (size_t)__builtin_ctz(left);
        const int32_t column = shelf->columns[spot];
        if (zones->columns.barren[column])
            flip_spot(&shelf->barren, spot);
        const ptrdiff_t stack = items_at(items, zones->map[zone], zones->columns.cell[column]);
        if (stack < 0) {
            flip_spot(&shelf->empty, spot);
            continue;
        }
        const int32_t item = items->stacks.item[stack];
        if (items->stacks.count[stack] < items->catalogue.kinds[item].stack_limit) {
            flip_spot(&shelf->partial, spot);
            shelf->partial_items_in[x] |= bit_of_item(item);
        }
    }
}

static void shelf_refresh(const struct hauling *hauling, size_t zone, struct shelf *shelf)
{
    const struct zones *zones = hauling->zones;
    const struct cell chunk = {shelf->box.min[0] / SECTION, shelf->box.min[1] / SECTION, 0};
    uint32_t stale =
        items_changed_lines(hauling->items, zones->map[zone], chunk, &shelf->stacks_seen);
    if (zones->revision[zone] != shelf->revision_seen) {
        stale = ALL_LINES;
        /* A search between an edit and its event judged the cells as they were. */
        shelf->cut_off = (struct shelf_bits){0};
    }
    if (stale == 0)
        return;
    shelf->revision_seen = zones->revision[zone];
    shelf->partial_items = 0;
    for (size_t x = 0; x < SECTION; x++) {
        if (stale >> x & 1)
            read_line(hauling, zone, shelf, x);
        shelf->partial_items |= shelf->partial_items_in[x];
    }
    shelf->has_gaps = has_any(&shelf->empty);
}

const struct stockpile *storage_inspect(const struct hauling *hauling, size_t nth)
{
    const struct storage *storage = hauling->storage;
    struct stockpile *pile = &storage->piles[nth];
    if (pile->round_seen == storage->round)
        return pile;
    pile->round_seen = storage->round;
    pile->has_gaps = false;
    pile->partial_items = 0;
    for (size_t i = pile->first_shelf; i < pile->end_shelf; i++) {
        shelf_refresh(hauling, pile->zone, &storage->shelves[i]);
        pile->has_gaps |= storage->shelves[i].has_gaps;
        pile->partial_items |= storage->shelves[i].partial_items;
    }
    return pile;
}

int32_t storage_rank(const struct hauling *hauling, size_t stack)
{
    const struct stacks *stacks = &hauling->items->stacks;
    const struct storage *storage = hauling->storage;
    const ptrdiff_t zone =
        zones_stockpile_at(hauling->zones, stacks->map[stack], stacks->cell[stack]);
    if (zone < 0)
        return 0;
    const struct stockpile *pile = &storage->piles[((size_t *)storage->pile_of_zone->data)[zone]];
    return pile_allows(pile, stacks->item[stack]) ? pile->priority : 0;
}
