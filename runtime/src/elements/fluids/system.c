/* The fluids' tables, and their steps. */
#include "base/error.h"
#include "elements/fluids/parts.h"
#include "rules/keys.h"
#include "world/vents.h"

static bool inherit_rules(struct fluids *fluids, const struct context *context)
{
    for (struct fluid *fluid = fluids->list; fluid < fluids->list + FLUIDS; fluid++)
        (void)INHERIT_SPAN(context, fluid->stuff, fluid->flowing);
    return INHERIT(context, fluids->fillings) &&
           INHERIT_SPAN(context, fluids->hard_source, fluids->hard_water);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    static const char *const woken[FLUIDS] = {"water_woken", "lava_woken"};
    static const char *const resume[FLUIDS] = {"water_resumes", "lava_resumes"};
    struct fluids *fluids = self;
    fluids->maps = context_system(context, &MAPS_SYSTEM);
    fluids->edits.editor = EDITED_BY_FLOW;
    if (!inherit_rules(fluids, context))
        TRY(fluids_read_rules(fluids, context->rules, error));

    struct table *flows = state_add(&context->state, "flows", 1);
    TABLE_BIND(flows, "have_run", fluids->have_run);
    for (size_t stuff = 0; stuff < FLUIDS; stuff++) {
        struct fluid *fluid = &fluids->list[stuff];
        TABLE_BIND(flows, resume[stuff], fluid->resume);
        fluid->woken = state_add(&context->state, woken[stuff], 0);
        TABLE_BIND(fluid->woken, "map", fluid->woken_map);
        table_bind_cells(fluid->woken, "cell", &fluid->woken_cell);
    }

    struct hardenings *latest = &fluids->hardenings;
    latest->table = state_add(&context->state, "hardenings", 0);
    table_limit(latest->table, KEPT_HARDENINGS);
    TABLE_BIND(latest->table, "map", latest->map);
    table_bind_cells(latest->table, "cell", &latest->cell);
    column_bind(keys_add_column(latest->table, "terrain", rules_file(context->rules, "Terrains")),
                &latest->terrain);
    TABLE_BIND(latest->table, "tick", latest->tick);
    TABLE_BIND(context->today, "cells_flooded", fluids->flooded_today);
    TABLE_BIND(context->metrics, "cells_flooded", fluids->flooded_by_day);
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    const struct fluids *fluids = self;
    bool sound = *fluids->flooded_today >= 0 && *fluids->flooded_today < INT64_MAX / 2;
    for (const struct fluid *fluid = fluids->list; fluid < fluids->list + FLUIDS; fluid++) {
        for (size_t row = 0; row < fluid->woken->rows; row++)
            sound &= maps_contain(fluids->maps, fluid->woken_map[row], fluid->woken_cell[row]);
    }
    const struct hardenings *latest = &fluids->hardenings;
    for (size_t row = 0; row < latest->table->rows; row++)
        sound &= latest->tick[row] >= 0 && latest->tick[row] <= *context->tick &&
                 maps_contain(fluids->maps, latest->map[row], latest->cell[row]);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static struct flow flow_on(struct fluids *fluids, const struct context *context, enum stuff stuff,
                           int32_t map)
{
    return (struct flow){fluids, &fluids->list[stuff], map, voxels_of(fluids, map), *context->tick};
}

static thorp_status open_vents(struct fluids *fluids, struct context *context, thorp_error *error)
{
    for (int32_t map = 0; map < (int32_t)fluids->maps->count; map++) {
        const struct vents *vents = world_part(fluids->maps->list[map].world, &VENTS_PART);
        const struct flow flow = flow_on(fluids, context, STUFF_LAVA, map);
        for (size_t row = 0; row < vents->table->rows; row++) {
            if (filling_at(fluids, flow.voxels, vents->cell[row]).stuff == STUFF_OPEN)
                TRY(flow_enter(&flow, vents->cell[row], flow.fluid->source, error));
        }
        TRY(edits_commit(&fluids->edits, context, fluids->maps, map, error));
    }
    return wake_finish(fluids, error);
}

static thorp_status step(struct fluids *fluids, struct context *context, enum stuff stuff,
                         thorp_error *error)
{
    TRY(wake_take_batch(fluids, &fluids->list[stuff], error));
    const struct places *batch = &fluids->batch;
    for (size_t i = 0; i < batch->count;) {
        const uint64_t map = batch->items[i] >> 32;
        const struct flow flow = flow_on(fluids, context, stuff, (int32_t)map);
        for (; i < batch->count && batch->items[i] >> 32 == map; i++)
            TRY(flow_update(&flow, cell_unpack((uint32_t)batch->items[i]), error));
        TRY(edits_commit(&fluids->edits, context, fluids->maps, flow.map, error));
    }
    return wake_finish(fluids, error);
}

static thorp_status pass_tick(void *self, struct context *context, thorp_error *error)
{
    struct fluids *fluids = self;
    if (*context->tick == 0)
        TRY(open_vents(fluids, context, error));
    for (enum stuff stuff = 0; stuff < FLUIDS; stuff++) {
        const struct fluid *fluid = &fluids->list[stuff];
        if (fluid->woken->rows > 0 && fluid->budget > 0 &&
            (*context->tick + 1) % fluid->interval == 0)
            TRY(step(fluids, context, stuff, error));
    }
    const bool still =
        fluids->list[STUFF_WATER].woken->rows == 0 && fluids->list[STUFF_LAVA].woken->rows == 0;
    return still ? context_sleep(context, UNTIL_WOKEN) : THORP_OK;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context;
    if ((event->what & EDITED_BY_FLOW) != 0)
        return THORP_OK;
    TRY(wake_box(self, event->map, &event->box, error));
    return wake_finish(self, error);
}

static void end_day(void *self, struct context *context)
{
    const struct fluids *fluids = self;
    fluids->flooded_by_day[context->metrics->rows - 1] = (double)*fluids->flooded_today;
}

static void release(void *self)
{
    struct fluids *fluids = self;
    for (size_t stuff = 0; stuff < FLUIDS; stuff++)
        free(fluids->list[stuff].waking.items);
    free(fluids->batch.items);
    free(fluids->spare.items);
    edits_release(&fluids->edits);
}

bool fluids_have_run(const struct fluids *fluids)
{
    return *fluids->have_run;
}

static const struct request *const REQUESTS[] = {&HARDENINGS_QUERY, NULL};

const struct system FLUIDS_SYSTEM = {
    .size = sizeof(struct fluids),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_RESOLVE] = pass_tick},
    .hear = hear,
    .hears = {&MAP_EDITED},
    .end_day = end_day,
    .release = release,
    .requests = REQUESTS,
    .layers = FLUID_LAYERS,
};
