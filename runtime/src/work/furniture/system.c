/* The rules and the table of furniture. */
#include "base/error.h"
#include "elements/flora.h"
#include "life/life.h"
#include "rules/keys.h"
#include "work/furniture/parts.h"

/* The first of Goods comes first of all, since it is what the piece is made of. */
static thorp_status read_cost(const struct furniture *furniture, size_t row, struct wants *cost,
                              thorp_error *error)
{
    const struct catalogue *catalogue = &furniture->items->catalogue;
    TRY(catalogue_read_wants(catalogue, furniture->rules, row, "Items", "Goods", cost, error));
    for (size_t i = 0; i < cost->count; i++) {
        const struct want want = cost->list[i];
        if (catalogue_is_group(catalogue, want.good)) {
            cost->list[i] = cost->list[0];
            cost->list[0] = want;
            break;
        }
    }
    return THORP_OK;
}

static thorp_status read_kind(struct furniture *furniture, size_t row, thorp_error *error)
{
    const struct rules_file *file = furniture->rules;
    struct furniture_kind *kind = &furniture->kinds[row];
    *kind = furniture_kind_read(file, row);
    TRY(furniture_kind_check(file, row, error));
    TRY(read_cost(furniture, row, &kind->cost, error));
    for (int32_t material = (int32_t)rules_rows(furniture->items->catalogue.materials);
         material-- > 0;) {
        if (furniture_accepts(furniture, (int32_t)row, material))
            kind->material = material;
    }
    return THORP_OK;
}

static thorp_status read_kinds(struct furniture *furniture, const struct furniture *original,
                               thorp_error *error)
{
    for (size_t row = 0; row < furniture->kind_count; row++) {
        if (original != NULL)
            furniture->kinds[row] = original->kinds[row];
        else
            TRY(read_kind(furniture, row, error));
    }
    return THORP_OK;
}

static void declare_tables(struct furniture *furniture, struct context *context)
{
    const struct catalogue *catalogue = &furniture->items->catalogue;
    struct table *table = furniture->table = state_add(&context->state, "furniture", 0);
    table_limit(table, MAX_PIECES);
    TABLE_BIND(table, "id", furniture->id);
    column_bind(keys_add_column(table, "kind", furniture->rules), &furniture->kind);
    column_bind(keys_add_column(table, "material", catalogue->materials), &furniture->material);
    column_bind(keys_add_column(table, "quality", catalogue->qualities), &furniture->quality);
    TABLE_BIND(table, "map", furniture->map);
    table_bind_cells(table, "cell", &furniture->cell);
    TABLE_BIND(table, "facing", furniture->facing);
    TABLE_BIND(table, "owner", furniture->owner);
    TABLE_BIND(table, "store", furniture->store);
    TABLE_BIND(state_add(&context->state, "furnishing", 1), "last_id", furniture->last_id);
}

static bool objects(const void *self, int32_t map, const thorp_box *bounds, bool blocks)
{
    const thorp_box around = box_grown(bounds, blocks ? 1 : 0, 0, 0);
    return furniture_meeting(self, map, &around) >= 0;
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct furniture *furniture = self;
    furniture->items = context_system(context, &ITEMS_SYSTEM);
    furniture->rules = rules_file(context->rules, "Furniture");
    furniture->kind_count = rules_rows(furniture->rules);
    furniture->kinds = calloc(furniture->kind_count + 1, sizeof *furniture->kinds);
    if (furniture->kinds == NULL)
        return OUT_OF_MEMORY(error);
    TRY(read_kinds(furniture, context_original(context, &FURNITURE_SYSTEM), error));
    declare_tables(furniture, context);
    flora_enrol(context_system(context, &FLORA_SYSTEM), objects, furniture);
    return THORP_OK;
}

static bool is_sound(const struct furniture *furniture, size_t piece)
{
    const struct placing placing = furniture_placing(furniture, piece);
    return furniture->id[piece] > (piece == 0 ? 0 : furniture->id[piece - 1]) &&
           furniture->id[piece] <= *furniture->last_id &&
           (size_t)placing.kind < furniture->kind_count && (size_t)placing.facing < SIDES_OF_CELL &&

           furniture->store[piece] > 0 && furniture_fits_map(furniture, &placing);
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct furniture *furniture = self;
    bool sound = *furniture->last_id >= 0 && *furniture->last_id < INT32_MAX / 2;
    for (size_t piece = 0; sound && piece < furniture->table->rows; piece++)
        sound = is_sound(furniture, piece);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    return furniture_index(self, error);
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    struct furniture *furniture = self;
    if (event->kind != &STORE_CLOSED)
        return furniture_suffer_edit(furniture, context, event, error);
    /* Only now, since more may have been brought later in the tick in which its piece went. */
    return items_move_held(furniture->items, KEPT_IN_STORE, event->what,
                           on_ground(event->map, box_corner(&event->box)), error);
}

static void release(void *self)
{
    const struct furniture *furniture = self;
    free(furniture->kinds);
    free(furniture->index);
}

static const struct request *const REQUESTS[] = {&PLACE_FURNITURE_ACTION, &REMOVE_FURNITURE_ACTION,
                                                 &FURNITURE_QUERY, NULL};

const struct system FURNITURE_SYSTEM = {
    .size = sizeof(struct furniture),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .refresh = refresh,
    .hear = hear,
    .hears = {&MAP_EDITED, &FURNITURE_REMOVED, &STORE_CLOSED},
    .release = release,
    .requests = REQUESTS,
};
