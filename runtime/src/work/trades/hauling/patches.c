/* The cache of what may need hauling in each chunk, so that a survey passes over stacks that are
 * stored, and judges all those of one ware at once. */
#include "work/trades/hauling/parts.h"

struct sorting {
    const struct hauling *hauling;
    struct patch *patch;
};

static bool add_stray(struct patch *patch, size_t stack, struct lot lot)
{
    size_t nth = 0;
    while (nth < patch->lot_count && !lot_equal(patch->lots[nth], lot))
        nth++;
    if (nth == patch->lot_count) {
        NEED(RESERVE(patch->lots, patch->lot_room, nth + 1));
        patch->lots[patch->lot_count++] = lot;
    }
    NEED(RESERVE(patch->strays, patch->stray_room, patch->stray_count + 1));
    patch->strays[patch->stray_count++] = (struct stray){(uint32_t)stack, (uint32_t)nth};
    return true;
}

/* True if memory ran out. */
static bool sort_stack(void *visitor, size_t stack)
{
    const struct sorting *sorting = visitor;
    const struct hauling *hauling = sorting->hauling;
    const struct lot lot = {items_ware(hauling->items, stack), storage_rank(hauling, stack)};
    if (lot.rank >= hauling->storage->top_priority)
        return false;
    sorting->patch->stray_lines |= 1U << (hauling->items->stacks.cell[stack].x % SECTION);
    return hauling->shunned[stack] ? !list_add(&sorting->patch->shunned, (uint32_t)stack)
                                   : !add_stray(sorting->patch, stack, lot);
}

static uint32_t number_of(const struct hauling *hauling, int32_t map, struct cell chunk)
{
    return (uint32_t)(chunk.x * hauling->items->maps->list[map].world->voxels.sections[1] +
                      chunk.y);
}

void patch_forget(const struct hauling *hauling, int32_t map, struct cell cell)
{
    const struct cell chunk = {cell.x / SECTION, cell.y / SECTION, 0};
    if (hauling->patches[map] != NULL)
        hauling->patches[map][number_of(hauling, map, chunk)].epoch_seen = 0;
}

thorp_status patch_refresh(struct hauling *hauling, int32_t map, struct cell chunk,
                           uint32_t *number, thorp_error *error)
{
    const struct voxels *voxels = &hauling->items->maps->list[map].world->voxels;
    if (hauling->patches[map] == NULL) {
        hauling->patches[map] = calloc(voxels_chunk_count(voxels), sizeof(struct patch));
        if (hauling->patches[map] == NULL)
            return OUT_OF_MEMORY(error);
        hauling->patch_counts[map] = voxels_chunk_count(voxels);
    }
    *number = number_of(hauling, map, chunk);
    struct patch *patch = &hauling->patches[map][*number];
    const uint32_t changed = items_changed_lines(hauling->items, map, chunk, &patch->stacks_seen);
    const bool follows = hauling->storage->epoch == patch->epoch_seen;
    if (follows && changed == 0)
        return THORP_OK;
    uint32_t lines = follows ? changed | patch->stray_lines : ALL_LINES;
    patch->lot_count = patch->stray_count = patch->shunned.count = 0;
    patch->epoch_seen = patch->stray_lines = 0;
    for (thorp_box box = box_of_chunk(chunk); lines != 0; lines &= lines - 1) {
        box.min[0] = chunk.x * SECTION + __builtin_ctz(lines);
        box.end[0] = box.min[0] + 1;
        if (items_visit(hauling->items, map, &box, sort_stack, &(struct sorting){hauling, patch}))
            return OUT_OF_MEMORY(error);
    }
    patch->epoch_seen = hauling->storage->epoch;
    return THORP_OK;
}

void patches_release(struct hauling *hauling)
{
    for (size_t map = 0; map < MAX_MAPS; map++) {
        for (size_t i = 0; i < hauling->patch_counts[map]; i++) {
            free(hauling->patches[map][i].lots);
            free(hauling->patches[map][i].strays);
            free(hauling->patches[map][i].shunned.items);
        }
        free(hauling->patches[map]);
    }
    free(hauling->visited.items);
}
