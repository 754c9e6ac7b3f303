/* Finding a zone by its place, its id or its name. */
#include "base/error.h"
#include "base/text.h"
#include "items/zones/parts.h"

#include <string.h>

static uint64_t key_of(int32_t map, int32_t x, int32_t y)
{
    return ((uint64_t)map * THORP_MAX_WORLD_SIDE + (uint64_t)x) * THORP_MAX_WORLD_SIDE +
           (uint64_t)y;
}

thorp_status zones_index(struct zones *zones, thorp_error *error)
{
    TRY(row_map_reset(&zones->index, zones->columns.table->rows, error));
    for (size_t zone = 0; zone < zones->table->rows; zone++) {
        for (int32_t i = 0; i < zones->size[zone]; i++) {
            const size_t column = (size_t)zones->first[zone] + (size_t)i;
            const struct cell cell = zones->columns.cell[column];
            row_map_put(&zones->index, key_of(zones->map[zone], cell.x, cell.y), column);
        }
    }
    return THORP_OK;
}

ptrdiff_t zones_column_at(const struct zones *zones, int32_t map, int32_t x, int32_t y)
{
    if (zones->table->rows == 0 || (uint32_t)x >= THORP_MAX_WORLD_SIDE ||
        (uint32_t)y >= THORP_MAX_WORLD_SIDE)
        return -1;
    return row_map_get(&zones->index, key_of(map, x, y));
}

ptrdiff_t zones_at(const struct zones *zones, int32_t map, int32_t x, int32_t y)
{
    const ptrdiff_t column = zones_column_at(zones, map, x, y);
    return column < 0 ? -1 : zones_row_of_id(zones, zones->columns.zone[column]);
}

ptrdiff_t zones_stockpile_at(const struct zones *zones, int32_t map, struct cell cell)
{
    const ptrdiff_t column = zones_column_at(zones, map, cell.x, cell.y);
    if (column < 0 || zones->columns.cell[column].z != cell.z)
        return -1;
    const ptrdiff_t zone = zones_row_of_id(zones, zones->columns.zone[column]);
    return zones->kind[zone] == ZONE_STOCKPILE ? zone : -1;
}

ptrdiff_t zones_row_of_id(const struct zones *zones, int32_t id)
{
    size_t low = 0;
    for (size_t end = zones->table->rows; low < end;) {
        const size_t middle = (low + end) / 2;
        if (zones->id[middle] < id)
            low = middle + 1;
        else
            end = middle;
    }
    return low < zones->table->rows && zones->id[low] == id ? (ptrdiff_t)low : -1;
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
    const size_t length = strlen(name);
    if (strspn(name, " \t\r\n") == length)
        return FAIL(error, refusal, "a zone's name is empty; give it at least one letter");
    if (length > THORP_MAX_NAME_BYTES || !text_is_utf8(name, length))
        return FAIL(error, refusal, "a zone's name may have %d bytes of UTF-8; change '%s'",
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
