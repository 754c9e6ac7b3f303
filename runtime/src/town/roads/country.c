/* Roads across a district without a town. They are planned and built as a town's streets are, on
 * land that was not made to suit them. The two best ways out are joined, and the others join that
 * road. */
#include "town/roads.h"

#include "town/roads/parts.h"
#include "world/spawn.h"

enum {
    LEAST_SIDE = 32, /* of a map with room for a road */
    FORK_POST = 14   /* the points from a junction to its signpost */
};

static bool is_on_map(const struct town *town, int32_t x, int32_t y)
{
    return voxels_contain(&town->world->voxels, x, y, 0);
}

/* A town's plan is square, so beyond a map that is not, the land stays as it is at the edge. */
static thorp_status extend_land(struct town *town, thorp_error *error)
{
    (void)error;
    const int32_t *size = town->world->voxels.size;
    for (int32_t x = 0; x < town->side; x++) {
        for (int32_t y = x < size[0] ? size[1] : 0; y < town->side; y++)
            *ground_at(town, x, y) = *ground_at(town, MIN(x, size[0] - 1), MIN(y, size[1] - 1));
    }
    return THORP_OK;
}

static struct area around_spawn(const struct town *town)
{
    return area_within(area_grown(area_of_cell(spawn_of(town->world)), 1), town->side);
}

static thorp_status fence_land(struct town *town, thorp_error *error)
{
    (void)error;
    const struct area nodes = map_nodes(town);
    for (int32_t i = 0; i < town->nodes_across; i++) {
        for (int32_t j = i < nodes.end[0] ? nodes.end[1] : 0; j < town->nodes_across; j++)
            node_at(town, i, j)->cost = -1;
    }
    router_avoid(town, area_grown(around_spawn(town), NODE));
    return THORP_OK;
}

static thorp_status choose_kind(struct town *town, const struct way_out *way, thorp_error *error)
{
    int32_t row;
    TRY(town_find_row(town->rules, "RoadKinds", "kind of road", way->kind, &row, error));
    const struct rules_file *kinds = rules_file(town->rules, "RoadKinds");
    town->tuning.widths[STREET_MAIN] = (int32_t)rules_number(kinds, (size_t)row, "Width") | 1;
    return town_read_ground(town->rules, "RoadKinds", (size_t)row, "Paving",
                            &town->tuning.pavings[STREET_MAIN], error);
}

/* Obstacles are kept as far off as the widest needs. */
static thorp_status allow_for_widest(struct town *town, thorp_error *error)
{
    int32_t widest = 0;
    for (size_t side = 0; side < town->site.border_count; side++) {
        const struct way_out *way = &town->site.borders[side].road;
        if (way->destination_count > 0) {
            TRY(choose_kind(town, way, error));
            widest = MAX(widest, town->tuning.widths[STREET_MAIN]);
        }
    }
    town->tuning.widths[STREET_MAIN] = widest;
    return THORP_OK;
}

/* The dry node that a street may reach which is nearest to the spawn. */
static struct cell find_road_end(const struct town *town)
{
    const struct cell spawn = spawn_of(town->world);
    struct cell best = spawn;
    int32_t least = INT32_MAX;
    FOR_COLUMNS (i, j, map_nodes(town)) {
        const struct node *node = node_at(town, i, j);
        const struct cell cell = {i * NODE, j * NODE, 0};
        if (node->cost >= 0 && node->water == 0 && cell_flat_square(cell, spawn) < least) {
            least = cell_flat_square(cell, spawn);
            best = cell;
        }
    }
    return best;
}

static thorp_status lay_road(struct town *town, struct road_exit *exit, struct cell to,
                             enum route_end end, thorp_error *error)
{
    TRY(choose_kind(town, exit->way, error));
    TRY(street_route(town, &(struct route){STREET_MAIN, exit->cell, to, end}, &exit->street,
                     error));
    return exit->street < 0 ? THORP_OK
                            : street_pave(town, &town->streets.items[exit->street], error);
}

/* A road that ends in the district, as on a settlement's tile, ends near the spawn. */
static thorp_status join_exits(struct town *town, thorp_error *error)
{
    struct road_exit *exits = town->exits;
    const bool passes = town->exit_count > 1;
    struct road_exit *through = &exits[passes ? 1 : 0];
    TRY(lay_road(town, through, passes ? exits[0].cell : find_road_end(town), ROUTE_TO_CELL,
                 error));
    if (through->street < 0)
        return THORP_OK;
    const struct street *trunk = &town->streets.items[through->street];
    const struct cell middle = town->points.items[trunk->first + trunk->count / 2];
    for (size_t i = 2; i < town->exit_count; i++)
        TRY(lay_road(town, &exits[i], middle, ROUTE_TO_STREET, error));
    return THORP_OK;
}

/* Halfway along the road that passes through, and where each other joins it. */
static thorp_status signpost_country(struct town *town, thorp_error *error)
{
    for (size_t i = 0; i < town->exit_count; i++) {
        const struct road_exit *exit = &town->exits[i];
        if (exit->street < 0)
            continue;
        const size_t count = town->streets.items[exit->street].count;
        struct posting posting = {exit->street, count - MIN(count, FORK_POST), .behind = exit->way};
        if (i == 1)
            posting = (struct posting){exit->street, count / 2, town->exits[0].way, exit->way};
        TRY(raise_signpost(town, &posting, error));
    }
    return THORP_OK;
}

static thorp_status trim_land(struct town *town, thorp_error *error)
{
    (void)error;
    for (int32_t x = 0; x < town->side; x++) {
        for (int32_t y = is_on_map(town, x, 0) ? town->world->voxels.size[1] : 0; y < town->side;
             y++) {
            struct ground *ground = ground_at(town, x, y);
            *ground = (struct ground){.natural = ground->natural, .level = ground->natural};
        }
    }
    return THORP_OK;
}

/* It moves up or down with a bank, and stays level. */
static thorp_status keep_spawn(struct town *town, thorp_error *error)
{
    const struct cell spawn = spawn_of(town->world);
    int32_t level = 0;
    FOR_COLUMNS (x, y, around_spawn(town))
        level = MAX(level, ground_at(town, x, y)->level);
    FOR_COLUMNS (x, y, around_spawn(town))
        ground_at(town, x, y)->level = (uint8_t)level;
    return spawn_set(town->world, (const int32_t[]){spawn.x, spawn.y, level}, error);
}

static town_stage *const STAGES[] = {
    survey_land, extend_land,   grade_land,   allow_for_widest, price_land,
    fence_land,  find_ways_out, join_exits,   signpost_country, blend_banks,
    keep_spawn,  trim_land,     clear_plants, build_town,
};

static thorp_status build_roads(struct town *town, thorp_error *error)
{
    const int32_t *size = town->world->voxels.size;
    town->style_row = outskirts_row(town, "RoadStyle");
    if (town->style_row < 0 || MIN(size[0], size[1]) < LEAST_SIDE)
        return THORP_OK;
    TRY(style_read(town->rules, town->style_row, &town->style, error));
    TRY(town_tuning_read(town->rules, town->style_row, 0, &town->tuning, error));
    town->tuning.street_earthwork = outskirts_number(town, "RoadEarthwork");
    TRY(town_allocate(town, ROUND_UP(MAX(size[0], size[1]), SECTION), error));
    for (size_t stage = 0; stage < COUNT_OF(STAGES); stage++)
        TRY(STAGES[stage](town, error));
    return THORP_OK;
}

static bool has_roads(const struct site *site)
{
    bool found = false;
    for (size_t side = 0; side < site->border_count; side++)
        found |= site->borders[side].road.destination_count > 0;
    return found;
}

thorp_status country_generate(const thorp_rules *rules, const thorp_world_def *def,
                              thorp_world **out, thorp_error *error)
{
    const thorp_town_def works = {.engine = def->engine};
    struct town town = {.rules = rules, .def = &works};
    TRY(district_site(rules, def, &town.site, error));
    TRY(district_generate(rules, &town.site, def, &town.world, error));
    const thorp_status status = has_roads(&town.site) ? build_roads(&town, error) : THORP_OK;
    town_release(&town);
    return world_finish(town.world, status, out);
}
