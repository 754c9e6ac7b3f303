/* The caches that say where the rooms are, and which sections are worth a look. */
#include "elements/rooms/parts.h"

static thorp_box chunks_of(const thorp_box *box)
{
    thorp_box chunks = sections_of_box(box);
    chunks.min[2] = 0;
    chunks.end[2] = 1;
    return chunks;
}

static struct cell chunk_of(int32_t x, int32_t y)
{
    return (struct cell){x / SECTION, y / SECTION, 0};
}

static struct list *ids_in(const struct rooms *rooms, int32_t map, struct cell chunk)
{
    const struct voxels *voxels = &rooms_world(rooms, map)->voxels;
    return &rooms->indexes[map].ids[chunk.x * voxels->sections[1] + chunk.y];
}

size_t first_at_least(const int32_t *ids, size_t count, int32_t wanted)
{
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (ids[middle] < wanted)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

ptrdiff_t rooms_row_of_id(const struct rooms *rooms, int32_t id)
{
    const size_t row = first_at_least(rooms->id, rooms->table->rows, id);
    return row < rooms->table->rows && rooms->id[row] == id ? (ptrdiff_t)row : -1;
}

ptrdiff_t rooms_at(const struct rooms *rooms, int32_t map, struct cell cell)
{
    if (rooms->indexes[map].ids == NULL)
        return -1;
    const struct list *ids = ids_in(rooms, map, chunk_of(cell.x, cell.y));
    for (size_t i = 0; i < ids->count; i++) {
        const ptrdiff_t row = rooms_row_of_id(rooms, (int32_t)ids->items[i]);
        if (shape_holds(rooms->shapes.items[row], cell))
            return row;
    }
    return -1;
}

ptrdiff_t rooms_highest(const struct rooms *rooms, int32_t map, int32_t x, int32_t y)
{
    if (rooms->indexes[map].ids == NULL || ids_in(rooms, map, chunk_of(x, y))->count == 0)
        return -1;
    ptrdiff_t row = -1;
    for (int32_t z = rooms_world(rooms, map)->voxels.size[2] - 1; z >= 0 && row < 0; z--)
        row = rooms_at(rooms, map, (struct cell){x, y, z});
    return row;
}

void rooms_visit(const struct rooms *rooms, int32_t map, const thorp_box *box, room_visitor *visit,
                 void *visitor)
{
    if (rooms->indexes[map].ids == NULL)
        return;
    const thorp_box inside = box_within(box, rooms_world(rooms, map)->voxels.size);
    const thorp_box chunks = chunks_of(&inside);
    FOR_CELLS (chunk, &chunks) {
        const struct list *ids = ids_in(rooms, map, chunk);
        for (size_t i = 0; i < ids->count; i++) {
            const size_t row = (size_t)rooms_row_of_id(rooms, (int32_t)ids->items[i]);
            const thorp_box shared = box_overlap(&rooms->shapes.items[row]->bounds, &inside);
            const bool begins_here =
                shared.min[0] / SECTION == chunk.x && shared.min[1] / SECTION == chunk.y;
            if (begins_here && box_volume(&shared) > 0)
                visit(visitor, row);
        }
    }
}

thorp_status index_enter(struct rooms *rooms, size_t row, thorp_error *error)
{
    const int32_t map = rooms->map[row];
    struct room_index *index = &rooms->indexes[map];
    if (index->ids == NULL)
        index->ids =
            calloc(voxels_chunk_count(&rooms_world(rooms, map)->voxels), sizeof *index->ids);
    const thorp_box chunks = chunks_of(&rooms->shapes.items[row]->bounds);
    FOR_CELLS (chunk, &chunks) {
        if (index->ids == NULL || !list_add(ids_in(rooms, map, chunk), (uint32_t)rooms->id[row]))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

void index_withdraw(struct rooms *rooms, size_t row)
{
    const thorp_box chunks = chunks_of(&rooms->shapes.items[row]->bounds);
    FOR_CELLS (chunk, &chunks) {
        struct list *ids = ids_in(rooms, rooms->map[row], chunk);
        size_t place = 0;
        while (ids->items[place] != (uint32_t)rooms->id[row])
            place++;
        ids->items[place] = ids->items[--ids->count];
    }
}

/* A byte has a bit for each content that was looked for, and above those, for each that was found.
 */
static _Atomic uint8_t *contents_of(const struct rooms *rooms, int32_t map, struct cell section)
{
    const struct voxels *voxels = &rooms_world(rooms, map)->voxels;
    const int32_t chunk = section.x * voxels->sections[1] + section.y;
    return &rooms->indexes[map].contents[chunk * voxels->sections[2] + section.z];
}

bool rooms_may_find(const struct rooms *rooms, int32_t map, struct cell section,
                    enum content content)
{
    const struct voxels *voxels = &rooms_world(rooms, map)->voxels;
    const struct section_slot *slot = voxels_slot(voxels, section.x, section.y, section.z);
    const uint64_t edited = voxels->chunk_versions[section.x * voxels->sections[1] + section.y];
    if (edited > rooms->indexes[map].heard)
        return filter_finds(&rooms->filters[content], slot);
    const uint8_t sought = (uint8_t)(1U << content);
    const uint8_t found = (uint8_t)(sought << CONTENTS);
    _Atomic uint8_t *known = contents_of(rooms, map, section);
    if ((*known & sought) == 0)
        atomic_fetch_or(known,
                        filter_finds(&rooms->filters[content], slot) ? sought | found : sought);
    return (*known & found) != 0;
}

bool rooms_next_section(const struct rooms *rooms, int32_t map, enum content content,
                        struct cell *section, thorp_box *cells)
{
    const struct voxels *voxels = &rooms_world(rooms, map)->voxels;
    const thorp_box all = {.end = {voxels->sections[0], voxels->sections[1], voxels->sections[2]}};
    for (struct cell next = *section; box_holds(&all, next); next = box_next(&all, next)) {
        if (rooms_may_find(rooms, map, next, content)) {
            const thorp_box whole = box_of_section(next);
            *cells = box_within(&whole, voxels->size);
            *section = box_next(&all, next);
            return true;
        }
    }
    return false;
}

void index_forget_contents(struct rooms *rooms, int32_t map, const thorp_box *box)
{
    const thorp_box sections = sections_of_box(box);
    FOR_CELLS (section, &sections)
        atomic_store_explicit(contents_of(rooms, map, section), 0, memory_order_relaxed);
}

thorp_status index_need_flood(struct rooms *rooms, thorp_error *error)
{
    if (rooms->flood == NULL)
        rooms->flood = flood_create(rooms->most_volume);
    return rooms->flood == NULL ? OUT_OF_MEMORY(error) : THORP_OK;
}

/* Only a loaded row can fail to be the least cell of a room of its own. */
static thorp_status find_again(struct rooms *rooms, size_t row, thorp_error *error)
{
    const struct cell cell = rooms->cell[row];
    int32_t end = 0;
    flood_begin(rooms->flood, rooms_world(rooms, rooms->map[row]), THROUGH_OPEN_CELLS);
    if (rooms_at(rooms, rooms->map[row], cell) >= 0 || !flood_from(rooms->flood, cell, &end))
        return THORP_ERR_SAVE;
    return shapes_add(&rooms->shapes, flood_shape(rooms->flood), error);
}

thorp_status index_prepare(struct rooms *rooms, thorp_error *error)
{
    index_release(rooms);
    for (size_t map = 0; map < rooms->maps->count; map++) {
        const struct voxels *voxels = &rooms->maps->list[map].world->voxels;
        rooms->indexes[map].contents =
            calloc(voxels_chunk_count(voxels), (size_t)voxels->sections[2]);
        rooms->indexes[map].chunks = voxels_chunk_count(voxels);
        if (rooms->indexes[map].contents == NULL)
            return OUT_OF_MEMORY(error);
    }
    for (size_t row = 0; row < rooms->table->rows; row++) {
        TRY(index_need_flood(rooms, error));
        if (row == rooms->shapes.count)
            TRY(find_again(rooms, row, error));
        TRY(index_enter(rooms, row, error));
    }
    rooms->ready = true;
    return THORP_OK;
}

void index_release(struct rooms *rooms)
{
    for (struct room_index *index = rooms->indexes; index < rooms->indexes + MAX_MAPS; index++) {
        for (size_t chunk = 0; index->ids != NULL && chunk < index->chunks; chunk++)
            free(index->ids[chunk].items);
        free(index->ids);
        free((void *)index->contents);
        *index = (struct room_index){0};
    }
}
