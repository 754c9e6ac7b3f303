/* The tables of the stacks, what a loaded state must keep to, and the day's metrics. */
#include "base/ordering.h"
#include "items/stacks/index.h"
#include "rules/keys.h"

enum {
    MOST_IDS = INT32_MAX / 2 /* in a save, which leaves room for as many again */
};

static const char *const KEEPING_NAMES[KEEPINGS] = {"ground", "hands", "pack", "worn", "store"};

static void declare_stacks(struct items *items, struct context *context)
{
    const struct catalogue *catalogue = &items->catalogue;
    struct stacks *stacks = &items->stacks;
    struct table *table = stacks->table = state_add(&context->state, "stacks", 0);
    TABLE_BIND(table, "id", stacks->id);
    column_bind(keys_add_column(table, "item", catalogue->items), &stacks->item);
    column_bind(keys_add_column(table, "material", catalogue->materials), &stacks->material);
    column_bind(keys_add_column(table, "quality", catalogue->qualities), &stacks->quality);
    TABLE_BIND(table, "count", stacks->count);
    TABLE_BIND(table, "reserved", stacks->reserved);
    TABLE_BIND(table, "condition", stacks->condition);
    TABLE_BIND(table, "rot", stacks->rot);
    TABLE_BIND(table, "taint", stacks->taint);
    TABLE_BIND_LABELLED(table, "keeping", stacks->keeping, KEEPING_NAMES);
    TABLE_BIND(table, "holder", stacks->holder);
    TABLE_BIND(table, "map", stacks->map);
    table_bind_cells(table, "cell", &stacks->cell);

    table = state_add(&context->state, "stack_ids", 1);
    TABLE_BIND(table, "last_stack", items->last_id);
    TABLE_BIND(table, "last_store", items->last_store);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct items *items = self;
    items->maps = context_system(context, &MAPS_SYSTEM);
    const struct items *original = context_original(context, &ITEMS_SYSTEM);
    if (original != NULL)
        catalogue_share(&items->catalogue, &original->catalogue);
    else
        TRY(catalogue_load(&items->catalogue, context->rules, error));
    const struct rules_file *plants = rules_file(context->rules, "Plants");
    for (size_t kind = 0; kind < rules_rows(plants); kind++)
        items->has_trunk[kind] = rules_number(plants, kind, "bBlocksMovement") != 0;
    items->decay = malloc(sizeof *items->decay);
    if (items->decay == NULL)
        return OUT_OF_MEMORY(error);
    decay_declare(items->decay, context);
    declare_stacks(items, context);
    ledger_declare(items, context);
    TABLE_BIND(context->metrics, "food_in_store", items->food_by_day);
    TABLE_BIND(context->metrics, "food_rotted", items->rotted_by_day);
    TABLE_BIND(context->metrics, "wealth", items->wealth_by_day);
    TABLE_BIND(context->metrics, "stacks", items->stacks_by_day);
    return THORP_OK;
}

static thorp_status refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    return index_build(self, error);
}

static thorp_status found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    (void)def;
    return refresh(self, context, error);
}

static bool is_share(float value)
{
    return value >= 0 && value <= 1;
}

static bool row_is_sound(const struct items *items, size_t stack)
{
    const struct stacks *stacks = &items->stacks;
    if (stacks->id[stack] == 0)
        return stacks->count[stack] == 0 && stacks->reserved[stack] == 0;
    return stacks->id[stack] > 0 && stacks->id[stack] <= *items->last_id &&
           stacks->item[stack] >= 0 && stacks->count[stack] > 0 &&
           stacks->count[stack] <= kind_of(items, stack)->stack_limit &&
           stacks->reserved[stack] >= 0 && is_share(stacks->condition[stack]) &&
           is_share(stacks->rot[stack]) && is_share(stacks->taint[stack]) &&
           stacks->keeping[stack] >= 0 &&
           maps_contain(items->maps, stacks->map[stack], stacks->cell[stack]);
}

static bool has_cell_to_itself(const struct items *items, size_t stack)
{
    const struct stacks *stacks = &items->stacks;
    return stacks->id[stack] == 0 || stacks->keeping[stack] != KEPT_ON_GROUND ||
           items_at(items, stacks->map[stack], stacks->cell[stack]) == (ptrdiff_t)stack;
}

static thorp_status verify_ids_differ(const struct stacks *stacks)
{
    const size_t rows = stacks->table->rows;
    uint64_t *ids = calloc(rows + 1, sizeof *ids);
    if (ids == NULL)
        return THORP_ERR_MEMORY;
    for (size_t stack = 0; stack < rows; stack++)
        ids[stack] = (uint64_t)stacks->id[stack];
    qsort(ids, rows, sizeof *ids, compare_uint64);
    bool differ = true;
    for (size_t i = 1; i < rows; i++)
        differ &= ids[i] == 0 || ids[i] != ids[i - 1];
    free(ids);
    return differ ? THORP_OK : THORP_ERR_SAVE;
}

/* It leaves the index made, for the floors above to check their own states against. */
static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    struct items *items = self;
    const size_t rows = items->stacks.table->rows;
    bool sound = (uint32_t)*items->last_id <= MOST_IDS && (uint32_t)*items->last_store <= MOST_IDS;
    for (size_t stack = 0; sound && stack < rows; stack++)
        sound = row_is_sound(items, stack);
    if (!sound)
        return THORP_ERR_SAVE;
    TRY(verify_ids_differ(&items->stacks));
    TRY(index_build(items, NULL));
    for (size_t stack = 0; sound && stack < rows; stack++)
        sound = has_cell_to_itself(items, stack);
    return sound && ledger_is_sound(items) ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context;
    return stacks_follow_edit(self, event->map, &event->box, error);
}

static void end_day(void *self, struct context *context)
{
    const struct items *items = self;
    const size_t day = context->metrics->rows - 1;
    for (size_t stack = 0; stack < items->stacks.table->rows; stack++) {
        if (items->stacks.id[stack] == 0)
            continue;
        const struct item_kind *kind = kind_of(items, stack);
        if (kind->edible)
            items->food_by_day[day] += (double)kind->nutrition * items->stacks.count[stack];
        items->wealth_by_day[day] += (double)items_value(items, stack);
    }
    items->rotted_by_day[day] = *items->decay->rotted_today;
    items->stacks_by_day[day] = (int64_t)items_stack_count(items);
}

static void release(void *self)
{
    struct items *items = self;
    index_destroy(items->index);
    free(items->decay);
    catalogue_release(&items->catalogue);
}

static const struct request *const REQUESTS[] = {
    &SPAWN_ITEMS_ACTION,  &REMOVE_ITEMS_ACTION,
    &LEDGER_QUERY,        &GOODS_QUERY,
    &WARE_QUERY,          &GROUND_STACKS_QUERY,
    &STORED_STACKS_QUERY, &STACK_CHUNKS_QUERY,
    &PLACE_ITEMS_ACTION,  NULL,
};

const struct system ITEMS_SYSTEM = {
    .size = sizeof(struct items),
    .colony_only = true,
    .declare = declare,
    .found = found,
    .verify = verify,
    .refresh = refresh,
    .phases = {[PHASE_RESOLVE] = decay_pass_second},
    .hear = hear,
    .hears = {&MAP_EDITED},
    .end_day = end_day,
    .release = release,
    .requests = REQUESTS,
};
