/* Finding a zone by its place, its id or its name. */
#include "base/error.h"
#include "base/labels.h"
#include "base/ordering.h"
#include "base/text.h"
#include "items/zones/parts.h"

#include <string.h>

/* Each is one more than a row, or 0. */
struct entry {
    int32_t column, zone;
};

struct block {
    struct entry entries[SECTION][SECTION];
};

static uint64_t key_of(int32_t map, int32_t x, int32_t y)
{
    return ((uint64_t)map * THORP_MAX_WORLD_SIDE + (uint64_t)x / SECTION) * THORP_MAX_WORLD_SIDE +
           (uint64_t)y / SECTION;
}

/* Numbers the chunks that have columns. */
static thorp_status number_blocks(struct zones *zones, size_t *count, thorp_error *error)
{
    const struct maps *maps = zones->items->maps;
    size_t chunks = 0;
    for (size_t map = 0; map < maps->count; map++)
        chunks += voxels_chunk_count(&maps->list[map].world->voxels);
    TRY(row_map_reset(&zones->index, MIN(chunks, zones->columns.table->rows), error));
    for (size_t zone = 0; zone < zones->table->rows; zone++) {
        const struct cell *cells = zones_cells(zones, zone);
        for (int32_t i = 0; i < zones->size[zone]; i++) {
            const uint64_t key = key_of(zones->map[zone], cells[i].x, cells[i].y);
            if (row_map_get(&zones->index, key) < 0)
                row_map_put(&zones->index, key, (*count)++);
        }
    }
    return THORP_OK;
}

/* NULL if the chunk has no block. */
static struct entry *entry_at(const struct zones *zones, int32_t map, int32_t x, int32_t y)
{
    if (zones->blocks == NULL || (uint32_t)x >= THORP_MAX_WORLD_SIDE ||
        (uint32_t)y >= THORP_MAX_WORLD_SIDE)
        return NULL;
    const ptrdiff_t block = row_map_get(&zones->index, key_of(map, x, y));
    struct block *blocks = (struct block *)zones->blocks->data;
    return block < 0 ? NULL : &blocks[block].entries[x % SECTION][y % SECTION];
}

thorp_status zones_index(struct zones *zones, thorp_error *error)
{
    size_t blocks = 0;
    buffer_release(zones->blocks);
    zones->blocks = NULL;
    TRY(number_blocks(zones, &blocks, error));
    if (buffer_renew(&zones->blocks, blocks * sizeof(struct block)) == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t zone = 0; zone < zones->table->rows; zone++) {
        const struct cell *cells = zones_cells(zones, zone);
        for (int32_t i = 0; i < zones->size[zone]; i++)
            *entry_at(zones, zones->map[zone], cells[i].x, cells[i].y) =
                (struct entry){zones->first[zone] + i + 1, (int32_t)zone + 1};
    }
    return THORP_OK;
}

ptrdiff_t zones_column_at(const struct zones *zones, int32_t map, int32_t x, int32_t y)
{
    const struct entry *entry = entry_at(zones, map, x, y);
    return entry == NULL ? -1 : entry->column - 1;
}

ptrdiff_t zones_at(const struct zones *zones, int32_t map, int32_t x, int32_t y)
{
    const struct entry *entry = entry_at(zones, map, x, y);
    return entry == NULL ? -1 : entry->zone - 1;
}

ptrdiff_t zones_stockpile_at(const struct zones *zones, int32_t map, struct cell cell)
{
    const struct entry *entry = entry_at(zones, map, cell.x, cell.y);
    if (entry == NULL || entry->zone == 0 || zones->kind[entry->zone - 1] != ZONE_STOCKPILE)
        return -1;
    return zones->columns.cell[entry->column - 1].z == cell.z ? entry->zone - 1 : -1;
}

ptrdiff_t zones_row_of_id(const struct zones *zones, int32_t id)
{
    return row_of_rising_id(zones->id, zones->table->rows, id);
}

ptrdiff_t zones_row_of_name(const struct zones *zones, const char *name)
{
    for (size_t zone = 0; zone < zones->table->rows; zone++) {
        if (text_same_name(column_text(zones->name, zone), name))
            return (ptrdiff_t)zone;
    }
    return -1;
}

thorp_status zones_find(const struct zones *zones, const char *name, thorp_status refusal,
                        size_t *zone, thorp_error *error)
{
    const ptrdiff_t row = zones_row_of_name(zones, name);
    if (row >= 0) {
        *zone = (size_t)row;
        return THORP_OK;
    }
    struct nearest_name nearest = {.wanted = name};
    for (size_t other = 0; other < zones->table->rows; other++)
        nearest_name_offer(&nearest, column_text(zones->name, other));
    if (nearest.best == NULL)
        return FAIL(error, refusal, "no zone is called '%s'; mark one first", EXCERPT(name));
    return FAIL(error, refusal, "no zone is called '%s'; did you mean '%s'?", EXCERPT(name),
                EXCERPT(nearest.best));
}

thorp_status zones_check_name(const struct zones *zones, const char *name, ptrdiff_t own,
                              thorp_status refusal, thorp_error *error)
{
    TRY(label_check(name, "a zone's", refusal, error));
    if (strlen(name) > THORP_MAX_NAME_BYTES)
        return FAIL(error, refusal, "a zone's name may have %d bytes; shorten '%s'",
                    THORP_MAX_NAME_BYTES, EXCERPT(name));
    const ptrdiff_t bearer = zones_row_of_name(zones, name);
    if (bearer < 0 || bearer == own)
        return THORP_OK;
    return FAIL(error, refusal, "another zone is called '%s' already; choose another name",
                EXCERPT(column_text(zones->name, (size_t)bearer)));
}

const struct cell *zones_cells(const struct zones *zones, size_t zone)
{
    return zones->columns.cell + zones->first[zone];
}

thorp_box zones_bounds(const struct zones *zones, size_t zone)
{
    const struct cell *cells = zones_cells(zones, zone);
    thorp_box bounds = box_of_cell(cells[0]);
    for (int32_t i = 1; i < zones->size[zone]; i++) {
        const thorp_box one = box_of_cell(cells[i]);
        box_include(&bounds, &one);
    }
    return bounds;
}
