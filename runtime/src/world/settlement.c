#include "world/settlement.h"

#include "base/error.h"

static const char *const BUILDING_USE_NAMES[BUILDING_USES] = {"home", "market", "workshop",
                                                              "inn",  "hall",   "farm"};
static const char *const ANCHOR_NAMES[ANCHOR_KINDS] = {"bed", "seat", "work", "door"};

void table_bind_corners(struct table *table, struct cell **min, struct cell **max)
{
    table_bind_cells(table, "min", min);
    table_bind_cells(table, "max", max);
}

static void declare_buildings(struct buildings *buildings, struct state *state)
{
    struct table *table = buildings->table = state_add(state, "buildings", 0);
    buildings->plan = table_add(table, "plan", THORP_TEXT);
    TABLE_BIND_LABELLED(table, "use", buildings->use, BUILDING_USE_NAMES);
    TABLE_BIND(table, "floors", buildings->floors);
    table_bind_corners(table, &buildings->min, &buildings->max);
    TABLE_BIND(table, "facing", buildings->facing);
    table_bind_cells(table, "porch", &buildings->porch);
    TABLE_BIND(table, "body_width", buildings->body_width);
    TABLE_BIND(table, "body_height", buildings->body_height);
}

static void declare_rooms(struct building_rooms *rooms, struct state *state)
{
    struct table *table = rooms->table = state_add(state, "building_rooms", 0);
    TABLE_BIND(table, "building", rooms->building);
    rooms->role = table_add(table, "role", THORP_TEXT);
    TABLE_BIND(table, "floor", rooms->floor);
    table_bind_corners(table, &rooms->min, &rooms->max);
}

static void declare_doorways(struct doorways *doorways, struct state *state)
{
    struct table *table = doorways->table = state_add(state, "doorways", 0);
    TABLE_BIND(table, "building", doorways->building);
    TABLE_BIND(table, "room", doorways->room);
    TABLE_BIND(table, "outer", doorways->outer);
    TABLE_BIND(table, "facing", doorways->facing);
    table_bind_corners(table, &doorways->min, &doorways->max);
}

static void declare_hearths(struct hearths *hearths, struct state *state)
{
    struct table *table = hearths->table = state_add(state, "hearths", 0);
    TABLE_BIND(table, "building", hearths->building);
    TABLE_BIND(table, "room", hearths->room);
    TABLE_BIND(table, "facing", hearths->facing);
    table_bind_corners(table, &hearths->min, &hearths->max);
    table_bind_cells(table, "chimney", &hearths->chimney);
}

static void declare_fittings(struct fittings *fittings, struct state *state)
{
    struct table *table = fittings->table = state_add(state, "fittings", 0);
    TABLE_BIND(table, "building", fittings->building);
    TABLE_BIND(table, "room", fittings->room);
    fittings->furniture = table_add(table, "furniture", THORP_TEXT);
    table_bind_cells(table, "cell", &fittings->cell);
    TABLE_BIND(table, "facing", fittings->facing);
}

static void declare_anchors(struct anchors *anchors, struct state *state)
{
    struct table *table = anchors->table = state_add(state, "anchors", 0);
    TABLE_BIND(table, "building", anchors->building);
    TABLE_BIND(table, "fitting", anchors->fitting);
    TABLE_BIND_LABELLED(table, "kind", anchors->kind, ANCHOR_NAMES);
    table_bind_cells(table, "cell", &anchors->cell);
    TABLE_BIND(table, "facing", anchors->facing);
}

static thorp_status declare(void *self, thorp_world *world, thorp_error *error)
{
    struct settlement *settlement = self;
    struct state *state = &world->state;
    const size_t first = state->count;
    struct table *about = settlement->about = state_add(state, "settlement", 0);
    settlement->name = table_add(about, "name", THORP_TEXT);
    settlement->style = table_add(about, "style", THORP_TEXT);
    settlement->size = table_add(about, "size", THORP_TEXT);
    table_bind_cells(about, "centre", &settlement->centre);
    table_limit(about, 1);
    declare_buildings(&settlement->buildings, state);
    declare_rooms(&settlement->rooms, state);
    declare_doorways(&settlement->doorways, state);
    declare_hearths(&settlement->hearths, state);
    declare_fittings(&settlement->fittings, state);
    declare_anchors(&settlement->anchors, state);
    for (size_t table = first; table < state->count; table++)
        table_settle(state->tables[table]);
    return state->incomplete ? OUT_OF_MEMORY(error) : THORP_OK;
}

bool cells_are_inside(const thorp_world *world, const struct table *table, const struct cell *cells)
{
    bool inside = true;
    for (size_t row = 0; row < table->rows; row++)
        inside &= voxels_contain(&world->voxels, cells[row].x, cells[row].y, cells[row].z);
    return inside;
}

bool boxes_are_inside(const thorp_world *world, const struct table *table, const struct cell *min,
                      const struct cell *max)
{
    bool ordered = true;
    for (size_t row = 0; row < table->rows; row++)
        ordered &= min[row].x <= max[row].x && min[row].y <= max[row].y && min[row].z <= max[row].z;
    return ordered && cells_are_inside(world, table, min) && cells_are_inside(world, table, max);
}

bool are_within(const struct table *table, const int32_t *values, int32_t least, size_t most)
{
    bool within = true;
    for (size_t row = 0; row < table->rows; row++)
        within &= values[row] >= least && (size_t)values[row] <= most;
    return within;
}

static bool are_sides(const struct table *table, const int32_t *facing)
{
    return are_within(table, facing, 0, SIDES_OF_CELL - 1);
}

static bool shells_are_sound(const struct settlement *settlement, const thorp_world *world)
{
    const struct buildings *buildings = &settlement->buildings;
    const struct building_rooms *rooms = &settlement->rooms;
    return are_within(buildings->table, buildings->use, 0, BUILDING_USES - 1) &&
           are_sides(buildings->table, buildings->facing) &&
           boxes_are_inside(world, buildings->table, buildings->min, buildings->max) &&
           cells_are_inside(world, buildings->table, buildings->porch) &&
           are_within(rooms->table, rooms->building, 1, buildings->table->rows) &&
           boxes_are_inside(world, rooms->table, rooms->min, rooms->max);
}

static bool openings_are_sound(const struct settlement *settlement, const thorp_world *world)
{
    const struct doorways *doorways = &settlement->doorways;
    const struct hearths *hearths = &settlement->hearths;
    const size_t buildings = settlement->buildings.table->rows;
    const size_t rooms = settlement->rooms.table->rows;
    return are_within(doorways->table, doorways->building, 1, buildings) &&
           are_within(doorways->table, doorways->room, 1, rooms) &&
           are_sides(doorways->table, doorways->facing) &&
           boxes_are_inside(world, doorways->table, doorways->min, doorways->max) &&
           are_within(hearths->table, hearths->building, 1, buildings) &&
           are_within(hearths->table, hearths->room, 1, rooms) &&
           are_sides(hearths->table, hearths->facing) &&
           boxes_are_inside(world, hearths->table, hearths->min, hearths->max) &&
           cells_are_inside(world, hearths->table, hearths->chimney);
}

static bool contents_are_sound(const struct settlement *settlement, const thorp_world *world)
{
    const struct fittings *fittings = &settlement->fittings;
    const struct anchors *anchors = &settlement->anchors;
    const size_t buildings = settlement->buildings.table->rows;
    return are_within(fittings->table, fittings->building, 0, buildings) &&
           are_within(fittings->table, fittings->room, 0, settlement->rooms.table->rows) &&
           are_sides(fittings->table, fittings->facing) &&
           cells_are_inside(world, fittings->table, fittings->cell) &&
           are_within(anchors->table, anchors->building, 0, buildings) &&
           are_within(anchors->table, anchors->fitting, 0, fittings->table->rows) &&
           are_within(anchors->table, anchors->kind, 0, ANCHOR_KINDS - 1) &&
           are_sides(anchors->table, anchors->facing) &&
           cells_are_inside(world, anchors->table, anchors->cell);
}

static bool verify(const void *self, const thorp_world *world)
{
    const struct settlement *settlement = self;
    return cells_are_inside(world, settlement->about, settlement->centre) &&
           shells_are_sound(settlement, world) && openings_are_sound(settlement, world) &&
           contents_are_sound(settlement, world);
}

thorp_status settlement_found(thorp_world *world, const char *name, const char *style,
                              const char *size, struct cell centre, thorp_error *error)
{
    struct settlement *settlement = world_part(world, &SETTLEMENT_PART);
    TRY(table_grow(settlement->about, 1, error));
    *settlement->centre = centre;
    const bool named = column_set_text(settlement->name, 0, name) &&
                       column_set_text(settlement->style, 0, style) &&
                       column_set_text(settlement->size, 0, size);
    return named ? THORP_OK : OUT_OF_MEMORY(error);
}

const struct world_part SETTLEMENT_PART = {
    .size = sizeof(struct settlement), .declare = declare, .verify = verify};
