/* The tables of zones, and keeping their cells on the ground. */
#include "base/error.h"
#include "items/zones/parts.h"

#include <string.h>

const struct event_kind ZONE_CHANGED = {"zone changed"};

const char *const ZONE_KIND_NAMES[ZONE_KINDS] = {"Stockpile", "Field", "Pasture", "Area"};

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct zones *zones = self;
    zones->items = context_system(context, &ITEMS_SYSTEM);
    zones->max_side = (int32_t)rules_number(rules_file(context->rules, "Zones"), 0, "MaxSide");

    struct table *table = zones->table = state_add(&context->state, "zones", 0);
    table_limit(table, MAX_ZONES);
    TABLE_BIND(table, "id", zones->id);
    zones->name = table_add(table, "name", THORP_TEXT);
    TABLE_BIND_LABELLED(table, "kind", zones->kind, ZONE_KIND_NAMES);
    TABLE_BIND(table, "size", zones->size);
    TABLE_BIND(table, "map", zones->map);
    table_bind_cells(table, "min", &zones->min);
    table_bind_cells(table, "max", &zones->max);
    TABLE_BIND(table, "automatic", zones->automatic);
    TABLE_BIND(table, "first", zones->first);
    TABLE_BIND(table, "revision", zones->revision);

    table = zones->columns.table = state_add(&context->state, "zone_columns", 0);
    TABLE_BIND(table, "zone", zones->columns.zone);
    table_bind_cells(table, "cell", &zones->columns.cell);
    TABLE_BIND(table, "level", zones->columns.level);
    TABLE_BIND(table, "barren", zones->columns.barren);

    table = state_add(&context->state, "zone_register", 1);
    TABLE_BIND(table, "last_id", zones->last_id);
    return THORP_OK;
}

static struct box_rows bounds_of_all(const struct zones *zones)
{
    const uint64_t stamp = 1 + zones->table->generation + zones->columns.table->generation;
    return (struct box_rows){zones->min, zones->max, zones->table->rows, stamp};
}

static thorp_status refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    struct zones *zones = self;
    TRY(box_index_refresh(&zones->bounds, bounds_of_all(zones), error));
    const bool indexed = zones->table->rows == 0 || zones->blocks != NULL;
    return indexed ? THORP_OK : zones_index(zones, error);
}

static bool run_is_sound(const struct zones *zones, size_t zone)
{
    const struct zone_columns *columns = &zones->columns;
    const struct maps *maps = zones->items->maps;
    const int32_t first = zones->first[zone];
    for (int32_t row = first; row < first + zones->size[zone]; row++) {
        const struct cell cell = columns->cell[row];
        if (columns->zone[row] != zones->id[zone] || !maps_contain(maps, zones->map[zone], cell) ||
            !maps_contain(maps, zones->map[zone], (struct cell){0, 0, columns->level[row]}) ||
            (row > first && cell_pack(columns->cell[row - 1]) >= cell_pack(cell)))
            return false;
    }
    if (!maps_contain(maps, zones->map[zone], zones->min[zone]) ||
        !maps_contain(maps, zones->map[zone], zones->max[zone]))
        return false;
    const thorp_box bounds = zones_bounds(zones, zone);
    const thorp_box stated = box_between(zones->min[zone], zones->max[zone]);
    return memcmp(&bounds, &stated, sizeof bounds) == 0 &&
           cell_equal(zones->min[zone], box_corner(&bounds));
}

static bool zone_is_sound(const struct zones *zones, size_t zone, size_t first)
{
    return zones->id[zone] > (zone == 0 ? 0 : zones->id[zone - 1]) &&
           zones->id[zone] <= *zones->last_id && (size_t)zones->kind[zone] < ZONE_KINDS &&
           zones->revision[zone] >= 0 && zones->revision[zone] < INT64_MAX / 2 &&
           (size_t)zones->first[zone] == first && zones->size[zone] > 0 &&
           (size_t)zones->size[zone] <= zones->columns.table->rows - first &&
           run_is_sound(zones, zone) &&
           zones_check_name(zones, column_text(zones->name, zone), (ptrdiff_t)zone, THORP_ERR_SAVE,
                            NULL) == THORP_OK;
}

static bool no_column_is_shared(const struct zones *zones)
{
    for (size_t zone = 0; zone < zones->table->rows; zone++) {
        const struct cell *cells = zones_cells(zones, zone);
        for (int32_t i = 0; i < zones->size[zone]; i++) {
            if (zones_column_at(zones, zones->map[zone], cells[i].x, cells[i].y) !=
                zones->first[zone] + i)
                return false;
        }
    }
    return true;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    struct zones *zones = self;
    size_t columns = 0;
    for (size_t zone = 0; zone < zones->table->rows; zone++) {
        if (!zone_is_sound(zones, zone, columns))
            return THORP_ERR_SAVE;
        columns += (size_t)zones->size[zone];
    }
    if (columns != zones->columns.table->rows || *zones->last_id < 0 ||
        *zones->last_id >= INT32_MAX / 2)
        return THORP_ERR_SAVE;
    TRY(zones_index(zones, NULL));
    return no_column_is_shared(zones) ? THORP_OK : THORP_ERR_SAVE;
}

/* Tells whether this column changed, if it is the zone's. */
static bool follow_ground(struct zones *zones, size_t zone, struct cell place)
{
    const struct zone_columns *columns = &zones->columns;
    const ptrdiff_t row = zones_column_at(zones, zones->map[zone], place.x, place.y);
    if (row < 0 || columns->zone[row] != zones->id[zone])
        return false;
    const struct cell was = columns->cell[row];
    const bool was_barren = columns->barren[row];
    struct cell cell;
    place.z = columns->level[row];
    const bool rests = items_resting_cell(zones->items, zones->map[zone], place, &cell);
    if (rests)
        columns->cell[row] = cell;
    columns->barren[row] = !rests && !items_can_rest_in(zones->items, zones->map[zone], was);
    return !cell_equal(was, columns->cell[row]) || was_barren != columns->barren[row];
}

static thorp_status hear(void *self, struct context *context, const struct event *edit,
                         thorp_error *error)
{
    (void)context, (void)error;
    struct zones *zones = self;
    const thorp_box columns = box_grown(&edit->box, 0, MAX_HEIGHT, MAX_HEIGHT);
    const struct box_rows all = bounds_of_all(zones);
    for (size_t zone = box_index_next(&zones->bounds, all, &columns, 0); zone < all.count;
         zone = box_index_next(&zones->bounds, all, &columns, zone + 1)) {
        const struct cell min = zones->min[zone];
        const struct cell max = zones->max[zone];
        if (zones->map[zone] != edit->map)
            continue;
        const thorp_box touched = {
            {MAX(min.x, edit->box.min[0]), MAX(min.y, edit->box.min[1]), 0},
            {MIN(max.x + 1, edit->box.end[0]), MIN(max.y + 1, edit->box.end[1]), 1}};
        bool changed = false;
        FOR_CELLS (place, &touched)
            changed |= follow_ground(zones, zone, place);
        if (changed)
            zones_revise(zones, zone);
    }
    return THORP_OK;
}

static void release(void *self)
{
    struct zones *zones = self;
    row_map_release(&zones->index);
    buffer_release(zones->blocks);
    box_index_release(&zones->bounds);
}

const struct system ZONES_SYSTEM = {
    .size = sizeof(struct zones),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .refresh = refresh,
    .hear = hear,
    .hears = {&MAP_EDITED},
    .release = release,
    .requests = ZONE_REQUESTS,
    .layers = ZONE_LAYERS,
};
