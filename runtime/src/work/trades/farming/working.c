/* Sowing a patch and harvesting one. */
#include "work/trades/farming/parts.h"

/* False if the target is in no field any more. */
static bool patch_of_job(const struct farming *farming, int32_t map, struct cell target,
                         struct field_day *day, struct patch *patch)
{
    const ptrdiff_t field = zones_at(farming->zones, map, target.x, target.y);
    if (field < 0 || farming->zones->kind[field] != ZONE_FIELD)
        return false;
    *day = field_today(farming, (size_t)field);
    return patch_find(farming, (size_t)field, target, false, patch);
}

static bool is_weedy(const struct farming *farming, const struct field_day *day, struct cell column)
{
    return has_weed(farming, day->map, column) &&
           zones_at(farming->zones, day->map, column.x, column.y) == (ptrdiff_t)day->field;
}

static double sowing_effort(const void *self, int32_t map, struct cell target)
{
    const struct farming *farming = self;
    struct field_day day;
    struct patch patch;
    double effort = 0;
    if (!patch_of_job(farming, map, target, &day, &patch))
        return effort;
    for (size_t i = 0; i < patch.count; i++)
        effort += plot_wants_seed(farming, &day, patch.plots[i]);
    FOR_CELLS (column, &patch.square)
        effort += is_weedy(farming, &day, column) * farming->rules.weed_effort;
    return effort;
}

static thorp_status pull_up(const struct farming *farming, struct context *context, int32_t map,
                            struct cell column, thorp_error *error)
{
    const thorp_box own = box_of_cell(column);
    thorp_box changed = own;
    plants_remove(farm_map(farming, map)->world, &own, &changed);
    return flora_announce(farming->flora, context, map, &changed, error);
}

static thorp_status sow(void *self, struct context *context, size_t person, struct cell target,
                        struct outcome *outcome, thorp_error *error)
{
    (void)outcome;
    struct farming *farming = self;
    struct field_day day;
    struct patch patch;
    if (!patch_of_job(farming, farming->board->homes->bodies->map[person], target, &day, &patch) ||
        day.days_left == 0)
        return THORP_OK;
    FOR_CELLS (column, &patch.square) {
        if (is_weedy(farming, &day, column))
            TRY(pull_up(farming, context, day.map, column, error));
    }
    for (size_t i = 0; i < patch.count; i++) {
        if (!plot_wants_seed(farming, &day, patch.plots[i]))
            continue;
        farming->seeded[patch.plots[i]] = true;
        farming->seeds[day.field]++;
    }
    return THORP_OK;
}

static double harvest_effort(const void *self, int32_t map, struct cell target)
{
    struct field_day day;
    struct patch patch;
    double effort = 0;
    if (!patch_of_job(self, map, target, &day, &patch))
        return effort;
    for (size_t i = 0; i < patch.count; i++)
        effort += plot_is_ripe(self, &day, patch.plots[i]);
    return effort;
}

static float harvester_yield(const struct farming *farming, size_t person)
{
    const struct board *board = farming->board;
    const ptrdiff_t task = board_task_row(board, board->claims.task[person]);
    const int32_t skill = board->kinds.list[board->tasks.kind[task]].skill;
    const float gain = farming->rules.skill_yield;
    return (1 + gain * skills_mastery(farming->skills, person, skill)) / (1 + gain / 2);
}

/* The plants of one kind are reaped together, so that they leave one stack. */
static thorp_status harvest(void *self, struct context *context, size_t person, struct cell target,
                            struct outcome *outcome, thorp_error *error)
{
    (void)outcome;
    struct farming *farming = self;
    struct field_day day;
    struct patch patch;
    if (!patch_of_job(farming, farming->board->homes->bodies->map[person], target, &day, &patch))
        return THORP_OK;
    const struct berth heap = on_ground(day.map, target);
    int32_t crop = -1;
    double plants = 0;
    for (size_t i = 0; i < patch.count; i++) {
        if (!plot_is_ripe(farming, &day, patch.plots[i]))
            continue;
        const struct cell cell = farming->zones->columns.cell[patch.plots[i]];
        const size_t plant = (size_t)crop_in(farming, day.map, cell);
        const int32_t kind = standing_kind(farm_plants(farming, day.map), plant);
        if (crop >= 0 && kind != crop) {
            TRY(gathering_drop_harvest(farming->gathering, crop, plants, heap, error));
            plants = 0;
        }
        crop = kind;
        plants += flora_growth(farming->flora, day.map, plant) * harvester_yield(farming, person);
        TRY(pull_up(farming, context, day.map, cell, error));
    }
    return crop < 0 ? THORP_OK
                    : gathering_drop_harvest(farming->gathering, crop, plants, heap, error);
}

const struct trade SOWING = {.effort = sowing_effort, .finish = sow, .any_order = true};
const struct trade HARVESTING = {.effort = harvest_effort, .finish = harvest, .any_order = true};
