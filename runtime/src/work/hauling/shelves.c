/* The cache of the stockpiles, and of where they have room. */
#include "work/hauling/parts.h"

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
                               .first_shelf = storage->shelf_count};
    filter_compile(&hauling->items->catalogue, column_text(hauling->filter, zone), pile);
    storage->top_priority = MAX(storage->top_priority, pile->priority);
    for (int32_t row = zones->first[zone]; row < zones->first[zone] + zones->size[zone]; row++) {
        const thorp_box one = box_of_cell(zones->columns.cell[row]);
        struct shelf *shelf = shelf_for(storage, pile, zones->columns.cell[row]);
        NEED(shelf != NULL);
        shelf->columns[shelf->count++] = row;
        box_include(&shelf->box, &one);
    }
    pile->end_shelf = storage->shelf_count;
    return true;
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
    return true;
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
    uint64_t revisions = 0;
    for (size_t pile = 0; pile < storage->count; pile++)
        revisions += (uint64_t)zones->revision[storage->piles[pile].zone];
    storage->epoch += revisions != storage->revisions;
    storage->revisions = revisions;
    return THORP_OK;
}

void storage_release(struct storage *storage)
{
    if (storage == NULL)
        return;
    free(storage->piles);
    free(storage->shelves);
    buffer_release(storage->pile_of_zone);
    free(storage);
}

static void shelf_refresh(const struct hauling *hauling, size_t zone, struct shelf *shelf)
{
    const struct items *items = hauling->items;
    const struct zones *zones = hauling->zones;
    const uint64_t signature = items_signature(items, zones->map[zone], shelf->box.min[0] / SECTION,
                                               shelf->box.min[1] / SECTION);
    if (signature == shelf->stacks_seen && zones->revision[zone] == shelf->revision_seen)
        return;
    shelf->stacks_seen = signature;
    shelf->revision_seen = zones->revision[zone];
    shelf->empty = shelf->partial = (struct shelf_bits){0};
    shelf->partial_items = 0;
    for (size_t i = 0; i < shelf->count; i++) {
        const uint64_t bit = (uint64_t)1 << (i % 64);
        const ptrdiff_t stack =
            items_at(items, zones->map[zone], zones->columns.cell[shelf->columns[i]]);
        if (stack < 0) {
            shelf->empty.words[i / 64] |= bit;
            continue;
        }
        const int32_t item = items->stacks.item[stack];
        if (items->stacks.count[stack] < items->catalogue.kinds[item].stack_limit) {
            shelf->partial.words[i / 64] |= bit;
            shelf->partial_items |= bit_of_item(item);
        }
    }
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
        pile->has_gaps |= has_any(&storage->shelves[i].empty);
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
