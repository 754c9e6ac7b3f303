/* Giving columns to zones and taking them away. */
#include "base/error.h"
#include "items/zones/parts.h"

#include <stdio.h>

enum {
    NUMBERED_NAME_SIZE = 48
};

/* The zone that a mark adds to, or -1. */
static ptrdiff_t extended_by(const struct zones *zones, const struct zone_mark *mark)
{
    const ptrdiff_t zone = mark->name == NULL ? -1 : zones_row_of_name(zones, mark->name);
    const bool fits =
        zone >= 0 && zones->kind[zone] == (int32_t)mark->kind && zones->map[zone] == mark->map;
    return fits ? zone : -1;
}

thorp_status zones_check_room(const struct zones *zones, size_t more, thorp_status refusal,
                              thorp_error *error)
{
    if (zones->table->rows + more > MAX_ZONES)
        return FAIL(error, refusal, "a colony has %d zones at most; add to one, or remove one",
                    MAX_ZONES);
    return THORP_OK;
}

thorp_status zones_check_mark(const struct zones *zones, const struct zone_mark *mark,
                              thorp_status refusal, thorp_error *error)
{
    TRY(zones_check_shape(zones, mark, refusal, error));
    if (extended_by(zones, mark) >= 0)
        return THORP_OK;
    TRY(zones_check_room(zones, 1, refusal, error));
    return mark->name == NULL ? THORP_OK : zones_check_name(zones, mark->name, -1, refusal, error);
}

static const char *numbered_name(const struct zones *zones, enum zone_kind kind,
                                 char out[NUMBERED_NAME_SIZE])
{
    size_t number = 0;
    for (size_t zone = 0; zone < zones->table->rows; zone++)
        number += zones->kind[zone] == (int32_t)kind;
    do
        (void)snprintf(out, NUMBERED_NAME_SIZE, "%s %zu", ZONE_KIND_NAMES[kind], ++number);
    while (zones_row_of_name(zones, out) >= 0);
    return out;
}

/* It has no columns yet. */
static thorp_status add_zone(struct zones *zones, const struct zone_mark *mark, thorp_error *error)
{
    char numbered[NUMBERED_NAME_SIZE];
    const char *name = mark->name != NULL ? mark->name : numbered_name(zones, mark->kind, numbered);
    const size_t zone = zones->table->rows;
    TRY(table_grow(zones->table, 1, error));
    zones->id[zone] = ++*zones->last_id;
    zones->kind[zone] = (int32_t)mark->kind;
    zones->map[zone] = mark->map;
    zones->automatic[zone] = mark->automatic;
    zones->first[zone] = (int32_t)zones->columns.table->rows;
    return column_set_text(zones->name, zone, name) ? THORP_OK : OUT_OF_MEMORY(error);
}

/* Sets the zone of columns to 0, for `tidy` to drop them. */
static void strike(struct zones *zones, int32_t map, struct zone_shape_cells cells, int32_t only)
{
    for (size_t i = 0; i < cells.count; i++) {
        const ptrdiff_t column = zones_column_at(zones, map, cells.list[i].x, cells.list[i].y);
        if (column >= 0 && (only == 0 || zones->columns.zone[column] == only))
            zones->columns.zone[column] = 0;
    }
}

/* Merges cells into a zone's run, from the back. It leaves a struck row at the table's end, from
 * which new rows get zeros for what the floors above keep. */
static thorp_status insert(struct zones *zones, size_t zone, struct zone_shape_cells cells,
                           thorp_error *error)
{
    const struct zone_columns *columns = &zones->columns;
    const size_t first = (size_t)zones->first[zone];
    size_t old = first + (size_t)zones->size[zone];
    const size_t later = columns->table->rows - old;
    TRY(table_grow(columns->table, cells.count + 1, error));
    table_copy_rows(columns->table, old, old + cells.count, later);
    for (size_t left = cells.count; left > 0;) {
        const struct cell cell = cells.list[left - 1];
        const size_t row = old + left - 1;
        if (old > first && cell_pack(columns->cell[old - 1]) > cell_pack(cell)) {
            table_copy_row(columns->table, --old, row);
            continue;
        }
        table_copy_row(columns->table, columns->table->rows - 1, row);
        columns->zone[row] = zones->id[zone];
        columns->cell[row] = cell;
        columns->level[row] = cell.z;
        columns->barren[row] = !items_can_rest_in(zones->items, zones->map[zone], cell);
        left--;
    }
    zones->size[zone] += (int32_t)cells.count;
    for (size_t other = zone + 1; other < zones->table->rows; other++)
        zones->first[other] += (int32_t)cells.count;
    return THORP_OK;
}

/* Moves a zone's run up to `first` without its struck columns, and tells whether it had any. */
static bool close_up(struct zones *zones, size_t zone, int32_t first)
{
    const int32_t size = zones->size[zone];
    int32_t kept = 0;
    for (int32_t row = zones->first[zone]; row < zones->first[zone] + size; row++) {
        if (zones->columns.zone[row] == 0)
            continue;
        if (row != first + kept)
            table_copy_row(zones->columns.table, (size_t)row, (size_t)first + (size_t)kept);
        kept++;
    }
    zones->first[zone] = first;
    zones->size[zone] = kept;
    return kept < size;
}

void zones_revise(struct zones *zones, size_t zone)
{
    const thorp_box box = zones_bounds(zones, zone);
    zones->min[zone] = box_corner(&box);
    zones->max[zone] = (struct cell){box.end[0] - 1, box.end[1] - 1, box.end[2] - 1};
    zones->revision[zone]++;
    zones->revisions++;
}

static thorp_status announce(struct zones *zones, struct context *context, size_t zone,
                             thorp_error *error)
{
    const struct event event = {
        .kind = &ZONE_CHANGED, .what = zones->id[zone], .map = zones->map[zone]};
    if (zones->size[zone] > 0)
        zones_revise(zones, zone);
    return events_emit(&context->events, &event, error);
}

/* Drops struck columns, and the zones that are left with none. `grown` is an id, or 0. */
static thorp_status tidy(struct zones *zones, struct context *context, int32_t grown,
                         thorp_error *error)
{
    int32_t rows = 0;
    for (size_t zone = 0; zone < zones->table->rows;) {
        if (close_up(zones, zone, rows) || zones->id[zone] == grown)
            TRY(announce(zones, context, zone, error));
        rows += zones->size[zone];
        if (zones->size[zone] > 0) {
            zone++;
            continue;
        }
        TRY(table_reserve(zones->table, 0, error));
        table_remove(zones->table, zone);
    }
    TRY(table_reserve(zones->columns.table, 0, error));
    table_truncate(zones->columns.table, (size_t)rows);
    return zones_index(zones, error);
}

static thorp_status give(struct zones *zones, struct context *context, const struct zone_mark *mark,
                         struct zone_shape_cells cells, size_t *zone, thorp_error *error)
{
    const ptrdiff_t extended = extended_by(zones, mark);
    strike(zones, mark->map, cells, 0);
    if (extended < 0)
        TRY(add_zone(zones, mark, error));
    const size_t row = extended < 0 ? zones->table->rows - 1 : (size_t)extended;
    const int32_t id = zones->id[row];
    TRY(insert(zones, row, cells, error));
    TRY(tidy(zones, context, id, error));
    *zone = (size_t)zones_row_of_id(zones, id);
    return THORP_OK;
}

thorp_status zones_mark(struct zones *zones, struct context *context, const struct zone_mark *mark,
                        size_t *zone, thorp_error *error)
{
    struct zone_shape_cells cells;
    TRY(zones_trace(zones, mark, &cells, error));
    const thorp_status status = give(zones, context, mark, cells, zone, error);
    free(cells.list);
    return status;
}

thorp_status zones_clear(struct zones *zones, struct context *context, const struct zone_mark *mark,
                         int32_t only, thorp_error *error)
{
    struct zone_shape_cells cells;
    TRY(zones_trace(zones, mark, &cells, error));
    strike(zones, mark->map, cells, only);
    free(cells.list);
    return tidy(zones, context, 0, error);
}

thorp_status zones_remove(struct zones *zones, struct context *context, size_t zone,
                          thorp_error *error)
{
    for (int32_t i = 0; i < zones->size[zone]; i++)
        zones->columns.zone[zones->first[zone] + i] = 0;
    return tidy(zones, context, 0, error);
}
