/* The caches: who is in each herd, where it ranges, and when it next decides. */
#include "life/animals/parts.h"

static void mark_range(const struct ranges *ranges, size_t herd, bool present)
{
    const thorp_box *box = &ranges->boxes[herd];
    const uint64_t bit = (uint64_t)1 << herd % 64;
    for (int axis = 0; axis < 2; axis++) {
        for (int32_t stripe = box->min[axis] / STRIPE; stripe * STRIPE < box->end[axis]; stripe++) {
            uint64_t *word = &ranges->bits[axis][herd / 64 * (size_t)ranges->stripes + stripe];
            *word = present ? *word | bit : *word & ~bit;
        }
    }
}

static uint64_t herds_along(const struct ranges *ranges, size_t word, const thorp_box *box,
                            int axis)
{
    const uint64_t *bits = &ranges->bits[axis][word * (size_t)ranges->stripes];
    const uint32_t end = (uint32_t)CLAMP(box->end[axis], 0, ranges->stripes * STRIPE);
    uint64_t herds = 0;
    for (uint32_t stripe = (uint32_t)MAX(box->min[axis], 0) / STRIPE; stripe * STRIPE < end;
         stripe++)
        herds |= bits[stripe];
    return herds;
}

size_t herds_next_in(const struct animals *animals, int32_t map, const thorp_box *box, size_t from)
{
    const struct ranges *ranges = &animals->ranges;
    uint64_t wanted = UINT64_MAX << from % 64;
    for (size_t word = from / 64; word < ranges->words; word++, wanted = UINT64_MAX) {
        uint64_t herds =
            herds_along(ranges, word, box, 0) & herds_along(ranges, word, box, 1) & wanted;
        for (; herds != 0; herds &= herds - 1) {
            const size_t herd = word * 64 + (size_t)__builtin_ctzll(herds);
            if (animals->herds.map[herd] == map && box_meets(&ranges->boxes[herd], box))
                return herd;
        }
    }
    return animals->herds.table->rows;
}

static thorp_box range_of(const struct animals *animals, size_t herd)
{
    thorp_box range = {{THORP_MAX_WORLD_SIDE, THORP_MAX_WORLD_SIDE, 0}, {0, 0, MAX_HEIGHT}};
    FOR_MEMBERS (row, animals, herd) {
        for (size_t i = leg_index(animals, row); i < animals->cells[row]; i++) {
            const struct cell cell = cell_unpack(animals->leg[row][i]);
            range.min[0] = MIN(range.min[0], cell.x);
            range.min[1] = MIN(range.min[1], cell.y);
            range.end[0] = MAX(range.end[0], cell.x + 1);
            range.end[1] = MAX(range.end[1], cell.y + 1);
        }
    }
    return range;
}

static void attend_by(struct animals *animals, int64_t tick)
{
    if (tick >= animals->next_due)
        return;
    animals->next_due = tick;
    context_wake(animals->context, &ANIMALS_SYSTEM);
}

void herd_file_clocks(struct animals *animals, size_t herd)
{
    const struct herds *herds = &animals->herds;
    const int64_t moves = MIN(herds->next_roam[herd], herds->next_amble[herd]);
    const int64_t others = MIN(herds->next_look[herd], herds->next_meal[herd]);
    animals->due[herd] = MIN(moves, others);
    attend_by(animals, animals->due[herd]);
}

void herd_file(struct animals *animals, size_t herd)
{
    mark_range(&animals->ranges, herd, false);
    animals->ranges.boxes[herd] = range_of(animals, herd);
    mark_range(&animals->ranges, herd, true);
    herd_file_clocks(animals, herd);
}

static thorp_status renew_memory(struct animals *animals, thorp_error *error)
{
    const struct maps *maps = animals->bodies->maps;
    const size_t herds = animals->herds.table->rows;
    struct ranges *ranges = &animals->ranges;
    ranges->words = (herds + 63) / 64;
    for (size_t map = 0; map < maps->count; map++) {
        const int32_t *size = maps->list[map].world->voxels.size;
        ranges->stripes = MAX(ranges->stripes, MAX(size[0], size[1]) / STRIPE + 1);
    }
    const size_t words = ranges->words * (size_t)ranges->stripes;
    struct buffer **memory = animals->memory;
    animals->due = buffer_renew(memory++, herds * sizeof *animals->due);
    animals->members = buffer_renew(memory++, animals->table->rows * sizeof *animals->members);
    animals->first = buffer_renew(memory++, (herds + 1) * sizeof *animals->first);
    ranges->boxes = buffer_renew(memory++, herds * sizeof *ranges->boxes);
    ranges->bits[0] = buffer_renew(memory++, 2 * words * sizeof(uint64_t));
    if (!animals->due || !animals->members || !animals->first || !ranges->boxes || !ranges->bits[0])
        return OUT_OF_MEMORY(error);
    ranges->bits[1] = ranges->bits[0] + words;
    return THORP_OK;
}

/* A counting sort, which fills each herd from its end. */
static void list_members(const struct animals *animals)
{
    const struct herds *herds = &animals->herds;
    for (size_t row = 0; row < animals->table->rows; row++)
        animals->first[herds_row_of_id(herds, animals->herd[row])]++;
    for (size_t herd = 0; herd < herds->table->rows; herd++)
        animals->first[herd + 1] += animals->first[herd];
    for (size_t row = animals->table->rows; row-- > 0;)
        animals->members[--animals->first[herds_row_of_id(herds, animals->herd[row])]] =
            (uint32_t)row;
}

thorp_status animals_file(struct animals *animals, thorp_error *error)
{
    animals->filed = false;
    TRY(renew_memory(animals, error));
    list_members(animals);
    attend_by(animals, 0);
    for (size_t herd = 0; herd < animals->herds.table->rows; herd++)
        herd_file(animals, herd);
    animals_count_prey(animals);

    const struct terrains *terrains = &animals->bodies->maps->list[0].world->terrains;
    for (size_t id = 0; id < terrains->count; id++)
        animals->danger_kinds |= (uint32_t)terrains->dangerous[id] << terrains->category[id];
    animals->filed = true;
    return THORP_OK;
}
