/* The tables of construction, and what a loaded state must keep to. */
#include "base/error.h"
#include "elements/flora.h"
#include "rules/keys.h"
#include "work/trades/construction/parts.h"

static const float MOST_SECONDS = 1e9F;

const char *const PLAN_NAMES[PLAN_KINDS] = {
    "floor", "door", "fixture", "stairs", "wall", "roof", "furniture", "design", "deconstruct",
};

const char *const PIECE_NAMES[PIECE_STAGES] = {
    "clear", "fill", "floor", "fitting", "wall", "roof", "furniture", "strip", "lift", "dismantle",
};

static void declare_blueprints(struct construction *construction, struct state *state)
{
    struct blueprints *blueprints = &construction->blueprints;
    struct table *table = blueprints->table = state_add(state, "blueprints", 0);
    table_limit(table, MAX_TASKS);
    TABLE_BIND(table, "id", blueprints->id);
    TABLE_BIND_LABELLED(table, "kind", blueprints->kind, PLAN_NAMES);
    column_bind(keys_add_column(table, "structure", construction->rules.file),
                &blueprints->structure);
    column_bind(keys_add_column(table, "furniture", construction->furniture->rules),
                &blueprints->furniture);
    column_bind(keys_add_column(table, "design", construction->rules.designs), &blueprints->design);
    TABLE_BIND(table, "map", blueprints->map);
    table_bind_cells(table, "min", &blueprints->min);
    table_bind_cells(table, "max", &blueprints->max);
    TABLE_BIND(table, "level", blueprints->level);
    TABLE_BIND(table, "first_piece", blueprints->first_piece);
    TABLE_BIND(table, "store", blueprints->store);
    table_bind_cells(table, "depot", &blueprints->depot);
    TABLE_BIND(table, "supplies", blueprints->supply_count);

    static const char *const parts[] = {"good", "wanted", "spent", "credit", "item"};
    const thorp_column supply = {
        .name = "supply", .type = THORP_INT32, .width = COUNT_OF(parts), .parts = parts};
    table = state_add_follower(state, "blueprint_supplies", table, MAX_WANTS);
    column_bind(table_declare(table, &supply), &blueprints->supplies);
}

static void declare_pieces(struct construction *construction, struct state *state)
{
    struct pieces *pieces = &construction->pieces;
    struct table *table = pieces->table = state_add(state, "blueprint_pieces", 0);
    table_limit(table, MAX_JOBS);
    TABLE_BIND_LABELLED(table, "stage", pieces->stage, PIECE_NAMES);
    column_bind(keys_add_column(table, "structure", construction->rules.file), &pieces->structure);
    column_bind(keys_add_column(table, "furniture", construction->furniture->rules),
                &pieces->furniture);
    TABLE_BIND(table, "facing", pieces->facing);
    table_bind_cells(table, "min", &pieces->min);
    table_bind_cells(table, "max", &pieces->max);
    TABLE_BIND(table, "seconds", pieces->seconds);
}

static void declare_makings(struct construction *construction, struct state *state)
{
    struct makings *makings = &construction->makings;
    struct table *table = makings->table = state_add(state, "makings", 0);
    TABLE_BIND(table, "piece", makings->piece);
    TABLE_BIND(table, "map", makings->map);
    table_bind_cells(table, "cell", &makings->cell);
    column_bind(keys_add_column(table, "item", construction->items->catalogue.items),
                &makings->item);
    TABLE_BIND(table, "thousandths", makings->thousandths);
}

static bool objects_to_seedling(const void *self, int32_t map, const thorp_box *bounds, bool blocks)
{
    const struct construction *construction = self;
    const int32_t room = blocks ? construction->bodies->maps->walker.width : 0;
    const thorp_box around = box_grown(bounds, room, 1, 0);
    return construction_claims(construction, map, &around);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct construction *construction = self;
    construction->board = context_system(context, &BOARD_SYSTEM);
    construction->bodies = context_system(context, &BODIES_SYSTEM);
    construction->items = context_system(context, &ITEMS_SYSTEM);
    construction->trips = context_system(context, &TRIPS_SYSTEM);
    construction->furniture = context_system(context, &FURNITURE_SYSTEM);
    construction->gathering = context_system(context, &GATHERING_SYSTEM);
    construction->zones = context_system(context, &ZONES_SYSTEM);
    construction->skills = context_system(context, &SKILLS_SYSTEM);
    construction->mining = context_system(context, &MINING_SYSTEM);
    if (!INHERIT(context, construction->rules))
        TRY(construction_read_rules(construction, context->rules, error));
    declare_blueprints(construction, &context->state);
    declare_pieces(construction, &context->state);
    declare_makings(construction, &context->state);
    TALLY_BIND(context, "voxels_built", construction->laid_today);
    TABLE_BIND(context->metrics, "blueprints", construction->open_by_day);
    board_enrol(construction->board, JOB_BUILD, &BUILDING, construction);
    board_enrol(construction->board, JOB_DECONSTRUCT, &DECONSTRUCTING, construction);
    flora_enrol(context_system(context, &FLORA_SYSTEM), objects_to_seedling, construction);
    return THORP_OK;
}

static bool piece_is_sound(const struct construction *construction, int32_t map, size_t row)
{
    const struct pieces *pieces = &construction->pieces;
    const int32_t stage = pieces->stage[row];
    const bool laid = stage >= PIECE_FLOOR && stage <= PIECE_ROOF;
    const bool furniture = stage == PIECE_FURNITURE || stage == PIECE_DISMANTLE;
    if (!maps_contain(construction->bodies->maps, map, pieces->min[row]) ||
        !maps_contain(construction->bodies->maps, map, pieces->max[row]))
        return false;
    const thorp_box box = box_between(pieces->min[row], pieces->max[row]);
    return (size_t)stage < PIECE_STAGES && (size_t)pieces->facing[row] < SIDES_OF_CELL &&
           laid == (pieces->structure[row] >= 0) && furniture == (pieces->furniture[row] >= 0) &&
           (furniture || box_volume(&box) <= MAX_PIECE_CELLS) && pieces->seconds[row] >= 0 &&
           pieces->seconds[row] <= MOST_SECONDS;
}

static bool supplies_are_sound(const struct construction *construction, size_t row)
{
    const struct blueprints *blueprints = &construction->blueprints;
    bool sound = (size_t)blueprints->supply_count[row] <= MAX_WANTS;
    for (int32_t i = 0; sound && i < blueprints->supply_count[row]; i++) {
        const struct supply supply = blueprints->supplies[row].list[i];
        sound =
            (size_t)supply.good < construction->items->catalogue.good_count && supply.spent >= 0 &&
            supply.spent <= supply.wanted && (size_t)supply.credit < THOUSANDTHS &&
            (supply.credit == 0 || (size_t)supply.item < construction->items->catalogue.item_count);
    }
    return sound;
}

static bool blueprint_is_sound(const struct construction *construction, size_t row)
{
    const struct blueprints *blueprints = &construction->blueprints;
    const struct maps *maps = construction->bodies->maps;
    const int32_t map = blueprints->map[row];
    return (row == 0 || blueprints->id[row - 1] < blueprints->id[row]) &&
           (size_t)blueprints->kind[row] < PLAN_KINDS && blueprints->store[row] > 0 &&
           (size_t)blueprints->level[row] <= MAX_HEIGHT &&
           maps_contain(maps, map, blueprints->min[row]) &&
           maps_contain(maps, map, blueprints->max[row]) &&
           maps_contain(maps, map, blueprints->depot[row]) && supplies_are_sound(construction, row);
}

static bool makings_are_sound(const struct construction *construction)
{
    const struct makings *makings = &construction->makings;
    bool sound = true;
    for (size_t row = 0; sound && row < makings->table->rows; row++)
        sound = maps_contain(construction->bodies->maps, makings->map[row], makings->cell[row]) &&
                (size_t)makings->item[row] < construction->items->catalogue.item_count &&
                makings->thousandths[row] > 0;
    return sound;
}

static bool is_site_task(const struct board *board, size_t task)
{
    return job_subject_of(board_effect(board, task)) == SUBJECT_SITE;
}

/* The board's indexes are not there yet. */
static ptrdiff_t find_site_task(const struct board *board, int32_t id)
{
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        if (board->tasks.id[task] == id && is_site_task(board, task))
            return (ptrdiff_t)task;
    }
    return -1;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct construction *construction = self;
    const struct blueprints *blueprints = &construction->blueprints;
    const struct board *board = construction->board;
    size_t piece = 0, tasks = 0;
    for (size_t row = 0; row < blueprints->table->rows; row++) {
        const ptrdiff_t task = find_site_task(board, blueprints->id[row]);
        if (task < 0 || !blueprint_is_sound(construction, row) || board->tasks.standing[task] ||
            board->tasks.map[task] != blueprints->map[row] ||
            (size_t)blueprints->first_piece[row] != piece)
            return THORP_ERR_SAVE;
        for (int32_t i = 0; i < board->tasks.total[task]; i++, piece++) {
            if (piece >= construction->pieces.table->rows ||
                !piece_is_sound(construction, blueprints->map[row], piece))
                return THORP_ERR_SAVE;
        }
    }
    for (size_t task = 0; task < board->tasks.table->rows; task++)
        tasks += is_site_task(board, task);
    const bool whole =
        tasks == blueprints->table->rows && piece == construction->pieces.table->rows;
    return whole && makings_are_sound(construction) ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context, (void)error;
    if (event->kind != &MAP_EDITED || (event->what & EDIT_KEEPS_WALLS) == 0)
        blueprints_stir(self, event->map, &event->box);
    return THORP_OK;
}

static void end_day(void *self, struct context *context)
{
    const struct construction *construction = self;
    const size_t day = context->metrics->rows - 1;
    construction->open_by_day[day] = (int64_t)construction->blueprints.table->rows;
}

static void release(void *self)
{
    box_index_release(&((struct construction *)self)->blueprints.index);
}

static const struct request *const REQUESTS[] = {
    &BUILD_FLOOR_ACTION,     &BUILD_WALL_ACTION,
    &BUILD_DOOR_ACTION,      &BUILD_STAIRS_ACTION,
    &BUILD_ROOF_ACTION,      &BUILD_FURNITURE_ACTION,
    &BUILD_DESIGN_ACTION,    &DECONSTRUCT_ACTION,
    &CANCEL_BUILDING_ACTION, &PLAN_QUERY,
    &PLAN_PIECES_QUERY,      &BUILDING_SITE_QUERY,
    &BLUEPRINTS_QUERY,       &BLUEPRINT_MATERIALS_QUERY,
    &BLUEPRINT_PIECES_QUERY, NULL,
};

const struct system CONSTRUCTION_SYSTEM = {
    .size = sizeof(struct construction),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .refresh = blueprints_refresh,
    .hear = hear,
    .hears = {&MAP_EDITED, &FURNITURE_REMOVED},
    .end_day = end_day,
    .release = release,
    .requests = REQUESTS,
};
