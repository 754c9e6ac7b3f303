#include "elements/alarms.h"

#include "base/error.h"
#include "elements/edits.h"

enum {
    BLOCK = 8,
    HEAT_RISE = 2 /* how far above itself lava or fire is felt; water is not */
};

static uint64_t key_of(int32_t map, struct cell cell, bool burns)
{
    const struct cell block = {cell.x / BLOCK, cell.y / BLOCK, cell.z / BLOCK};
    return ((uint64_t)map << 32 | cell_pack(block)) << 1 | burns;
}

static uint64_t key_in_row(const struct alarms *alarms, size_t row)
{
    return key_of(alarms->map[row], alarms->low[row], alarms->burns[row]);
}

static size_t first_row_from(const struct alarms *alarms, uint64_t key)
{
    size_t low = 0, end = alarms->table->rows;
    while (low < end) {
        const size_t middle = (low + end) / 2;
        if (key_in_row(alarms, middle) < key)
            low = middle + 1;
        else
            end = middle;
    }
    return low;
}

static thorp_box box_in_row(const struct alarms *alarms, size_t row)
{
    return box_between(alarms->low[row], alarms->high[row]);
}

static bool threatens(const struct alarms *alarms, size_t row, struct cell feet,
                      struct lookout lookout)
{
    const bool burns = alarms->burns[row];
    const thorp_box moved = box_in_row(alarms, row);
    const thorp_box shunned =
        box_grown(&moved, alarms->margins[burns] + lookout.further,
                  alarms->maps->walker.height + alarms->margins[burns] + lookout.taller,
                  (burns ? HEAT_RISE : 0) + lookout.taller);
    const int64_t moved_at = MAX(alarms->until[row], 0) - alarms->calm_ticks;
    return box_holds(&shunned, feet) && (alarms->alight[row] || !lookout.alight) &&
           (lookout.moved_since <= 0 || moved_at >= lookout.moved_since);
}

bool alarms_search(const struct alarms *alarms, int32_t map, struct cell feet,
                   struct lookout lookout)
{
    const thorp_box own = box_of_cell(feet);
    const thorp_box around =
        box_grown(&own, MAX(alarms->margins[0], alarms->margins[1]) + lookout.further, 0, 0);
    const thorp_box near = box_within(&around, alarms->maps->list[map].world->voxels.size);
    for (int32_t x = near.min[0] / BLOCK * BLOCK; x < near.end[0]; x += BLOCK) {
        const uint64_t last = key_of(map, (struct cell){x, near.end[1] - 1, MAX_HEIGHT - 1}, true);
        size_t row = first_row_from(alarms, key_of(map, (struct cell){x, near.min[1], 0}, false));
        for (; row < alarms->table->rows && key_in_row(alarms, row) <= last; row++) {
            if (threatens(alarms, row, feet, lookout))
                return true;
        }
    }
    return false;
}

static bool has_flames(const struct alarms *alarms, size_t row)
{
    const thorp_world *world = alarms->maps->list[alarms->map[row]].world;
    const thorp_box box = box_in_row(alarms, row);
    FOR_CELLS (cell, &box) {
        const uint8_t terrain = voxels_get(&world->voxels, cell.x, cell.y, cell.z);
        if (world->terrains.dangerous[terrain] && !world->terrains.fluid[terrain])
            return true;
    }
    return false;
}

/* `moved` lies in one block. */
static thorp_status raise_alarm(struct alarms *alarms, int32_t map, thorp_box moved, bool burns,
                                int64_t now, thorp_error *error)
{
    const uint64_t key = key_of(map, box_corner(&moved), burns);
    const size_t row = first_row_from(alarms, key);
    if (row < alarms->table->rows && key_in_row(alarms, row) == key) {
        const thorp_box before = box_in_row(alarms, row);
        box_include(&moved, &before);
    } else {
        TRY(table_grow(alarms->table, 1, error));
        table_shift_row(alarms->table, alarms->table->rows - 1, row);
    }
    alarms->map[row] = map;
    alarms->burns[row] = burns;
    alarms->low[row] = box_corner(&moved);
    alarms->high[row] = (struct cell){moved.end[0] - 1, moved.end[1] - 1, moved.end[2] - 1};
    alarms->alight[row] = burns && has_flames(alarms, row);
    alarms->until[row] = now + alarms->calm_ticks;
    return THORP_OK;
}

static thorp_status survey_part(struct alarms *alarms, int32_t map, const thorp_box *part,
                                int64_t now, thorp_error *error)
{
    const thorp_world *world = alarms->maps->list[map].world;
    thorp_box found[2];
    bool any[2] = {false, false};
    FOR_CELLS (cell, part) {
        const uint8_t terrain = voxels_get(&world->voxels, cell.x, cell.y, cell.z);
        const bool burns = world->terrains.dangerous[terrain];
        if (!burns && !world->terrains.fluid[terrain])
            continue;
        const thorp_box own = box_of_cell(cell);
        if (!any[burns])
            found[burns] = own;
        box_include(&found[burns], &own);
        any[burns] = true;
    }
    for (size_t burns = 0; burns < COUNT_OF(found); burns++) {
        if (any[burns])
            TRY(raise_alarm(alarms, map, found[burns], burns, now, error));
    }
    return THORP_OK;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    thorp_box blocks;
    for (int axis = 0; axis < 3; axis++) {
        blocks.min[axis] = event->box.min[axis] / BLOCK;
        blocks.end[axis] = (event->box.end[axis] - 1) / BLOCK + 1;
    }
    FOR_CELLS (block, &blocks) {
        const struct cell low = {block.x * BLOCK, block.y * BLOCK, block.z * BLOCK};
        const thorp_box whole = {{low.x, low.y, low.z},
                                 {low.x + BLOCK, low.y + BLOCK, low.z + BLOCK}};
        const thorp_box part = box_overlap(&whole, &event->box);
        TRY(survey_part(self, event->map, &part, *context->tick, error));
    }
    return THORP_OK;
}

static thorp_status calm_down(void *self, struct context *context, thorp_error *error)
{
    struct alarms *alarms = self;
    const int64_t now = *context->tick;
    if (alarms->table->rows == 0)
        return context_sleep(context, UNTIL_WOKEN);
    if (!context_every(context, TICKS_PER_SECOND, 0))
        return THORP_OK;
    TRY(table_reserve(alarms->table, 0, error));
    table_append(alarms->table, 0); /* views keep the rows as they were */
    size_t kept = 0;
    for (size_t row = 0; row < alarms->table->rows; row++) {
        alarms->alight[row] = alarms->burns[row] && has_flames(alarms, row);
        if (alarms->alight[row])
            alarms->until[row] = now + alarms->calm_ticks;
        if (alarms->until[row] > now)
            table_copy_row(alarms->table, row, kept++);
    }
    table_truncate(alarms->table, kept);
    return THORP_OK;
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct alarms *alarms = self;
    const struct rules_file *file = rules_file(context->rules, "Escape");
    alarms->maps = context_system(context, &MAPS_SYSTEM);
    alarms->margins[0] = (int32_t)rules_number(file, 0, "WaterMargin");
    alarms->margins[1] = (int32_t)rules_number(file, 0, "HeatMargin");
    alarms->clearance = (int32_t)rules_number(file, 0, "Clearance");
    alarms->calm_ticks = ticks_of(rules_number(file, 0, "CalmSeconds"));
    alarms->marooned_ticks = ticks_of(rules_number(file, 0, "MaroonedSeconds"));
    alarms->table = state_add(&context->state, "alarms", 0);
    TABLE_BIND(alarms->table, "map", alarms->map);
    TABLE_BIND(alarms->table, "burns", alarms->burns);
    TABLE_BIND(alarms->table, "alight", alarms->alight);
    table_bind_cells(alarms->table, "low", &alarms->low);
    table_bind_cells(alarms->table, "high", &alarms->high);
    TABLE_BIND(alarms->table, "until", alarms->until);
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct alarms *alarms = self;
    for (size_t row = 0; row < alarms->table->rows; row++) {
        if (alarms->burns[row] > 1 ||
            !maps_contain(alarms->maps, alarms->map[row], alarms->low[row]) ||
            !maps_contain(alarms->maps, alarms->map[row], alarms->high[row]) ||
            (row > 0 && key_in_row(alarms, row - 1) >= key_in_row(alarms, row)))
            return THORP_ERR_SAVE;
    }
    return THORP_OK;
}

const struct system ALARMS_SYSTEM = {
    .size = sizeof(struct alarms),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_INPUT] = calm_down},
    .hear = hear,
    .hears = {&ELEMENTS_MOVED},
};
