/* From a seed to a town, stage by stage. */
#include "town/siting/town.h"

#include "town/siting.h"
#include "world/spawn.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static town_stage make_land, record_town;

static town_stage *const STAGES[] = {
    /* The land. */
    choose_buildings,
    make_land,
    survey_land,
    grade_land,
    choose_square,
    fit_landmarks,
    price_land,
    /* The plan. */
    find_ways_out,
    choose_exits,
    plan_roads,
    place_landmarks,
    plan_lanes,
    place_lots,
    pave_streets,
    furnish_square,
    build_wall,
    place_farms,
    signpost_town,
    light_streets,
    /* The work. Nothing is claimed from here on. */
    blend_banks,
    clear_plants,
    sow_farms,
    build_town,
    record_town,
};

enum {
    TOWER_SLACK = 10 /* how far above the average a landmark's lot may lie */
};

static const double LAND_SHARE = 0.75; /* of the progress that a watcher is told */

bool town_reserve(void *items, size_t count, size_t *room, size_t item_size)
{
    if (count < *room)
        return true;
    void *memory;
    memcpy((void *)&memory, items, sizeof memory);
    const size_t wider = MAX(2 * count, 64);
    memory = realloc(memory, wider * item_size);
    if (memory == NULL)
        return false;
    memcpy(items, (const void *)&memory, sizeof memory);
    *room = wider;
    return true;
}

static thorp_world_def district_of(const struct town *town)
{
    const thorp_town_def *def = town->def;
    return (thorp_world_def){
        .size = sizeof(thorp_world_def),
        .seed = def->seed,
        .columns = {town->side, town->side},
        .planet = def->planet,
        .tile = def->tile,
        .features = def->features,
        .feature_count = def->feature_count,
        .engine = def->engine,
    };
}

static bool report_land(void *context, double done)
{
    const struct town *town = context;
    return watcher_report(town->def->watcher, done * LAND_SHARE, NULL) == THORP_OK;
}

/* A tall building first raises the sky, and then lowers the ground. */
static thorp_status make_land(struct town *town, thorp_error *error)
{
    static const char *const river[] = {"River"};
    const struct town_tuning *tuning = &town->tuning;
    int32_t headroom = 0;
    for (size_t i = 0; i < town->layouts.count; i++)
        headroom = MAX(headroom, town->layouts.items[i]->size[2] + TOWER_SLACK);
    const int32_t height = CLAMP(tuning->ground + headroom, tuning->height, MAX_HEIGHT);
    const int32_t ground = MAX(MIN(tuning->ground, height - headroom), tuning->least_ground);

    thorp_world_def district = district_of(town);
    const thorp_watcher watcher = {.report = report_land, .context = town};
    district.watcher = &watcher;
    district.height = height;
    if (district.planet == NULL && district.feature_count == 0 &&
        draw_unit(town_draw(town, DRAW_TOWN_RIVER, 0)) < tuning->river_chance) {
        district.features = river;
        district.feature_count = 1;
    }
    struct site site = town->site;
    site.ground_level = (float)ground / (float)height;
    site.height_scale = MIN(site.height_scale, 1.0F) * tuning->relief;
    site.water_table += tuning->water_table;
    return district_generate(town->rules, &site, &district, &town->world, error);
}

static const char *name_part(const struct town *town, const char *column)
{
    size_t count;
    const char *const *parts = rules_pool(rules_file(town->rules, "PlaceNames"), column, &count);
    return count > 0 ? parts[town_draw(town, DRAW_TOWN_NAME, draw_address_of(column)) % count] : "";
}

static thorp_status record_lot(struct town *town, const struct lot *lot, thorp_error *error)
{
    struct streets *streets = world_part(town->world, &STREETS_PART);
    const struct settlement *settlement = world_part(town->world, &SETTLEMENT_PART);
    const size_t row = streets->lots->rows;
    const int32_t level = lot->placement.corner.z + 1;
    TRY(table_grow(streets->lots, 1, error));
    if (lot->rejection == LOT_ACCEPTED) {
        TRY(placement_record(&lot->placement, town->world, error));
        streets->building[row] = (int32_t)settlement->buildings.table->rows;
    }
    streets->frontage[row] = lot->street < 0 ? 0 : town->streets.items[lot->street].id;
    streets->rejection[row] = (int32_t)lot->rejection;
    streets->min[row] = (struct cell){lot->pad.min[0], lot->pad.min[1], level};
    streets->max[row] = (struct cell){lot->pad.end[0] - 1, lot->pad.end[1] - 1, level};
    const char *plan =
        rules_key(rules_file(town->rules, "Plans"), (size_t)lot->placement.layout->plan);
    return column_set_text(streets->plan, row, plan) ? THORP_OK : OUT_OF_MEMORY(error);
}

static void name_town(struct town *town)
{
    const char *given = town->site.settlement.name;
    (void)snprintf(town->name, sizeof town->name, "%s%s", given ? given : name_part(town, "Start"),
                   given ? "" : name_part(town, "End"));
    if (strlen(town->name) == sizeof town->name - 1)
        town->name[0] = '\0'; /* it may have been cut within a character */
}

static thorp_status record_town(struct town *town, thorp_error *error)
{
    /* The well is in the very middle. */
    const struct cell centre = cell_towards(town->middle, SIDE_BACK, 3 * NODE);
    TRY(settlement_found(town->world, town->name,
                         rules_key(rules_file(town->rules, "Styles"), (size_t)town->style_row),
                         rules_key(rules_file(town->rules, "TownSizes"), (size_t)town->size_row),
                         centre, error));
    TRY(spawn_set(town->world, (const int32_t[]){centre.x, centre.y, centre.z}, error));
    for (size_t i = 0; i < town->lots.count; i++)
        TRY(record_lot(town, &town->lots.items[i], error));
    return THORP_OK;
}

thorp_status town_allocate(struct town *town, int32_t side, thorp_error *error)
{
    town->side = side;
    town->nodes_across = side / NODE + 1;
    town->ground = calloc((size_t)side * (size_t)side, sizeof *town->ground);
    town->nodes =
        calloc((size_t)town->nodes_across * (size_t)town->nodes_across, sizeof *town->nodes);
    return town->ground && town->nodes ? THORP_OK : OUT_OF_MEMORY(error);
}

static int32_t count_shores(const struct site *site)
{
    int32_t shores = 0;
    for (size_t i = 0; i < site->border_count; i++)
        shores += site->borders[i].sea;
    return shores;
}

static thorp_status prepare(struct town *town, thorp_error *error)
{
    const thorp_rules *rules = town->rules;
    const thorp_world_def district = district_of(town);
    TRY(district_site(rules, &district, &town->site, error));
    const char *style = town->def->style ? town->def->style : town->site.settlement.style;
    const char *size = town->def->town_size ? town->def->town_size : town->site.settlement.size;
    if (style == NULL || size == NULL)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "there is no settlement here to take a style and a size from; give both, or a "
                    "tile of the planet's settlements");
    TRY(town_find_row(rules, "Styles", "style", style, &town->style_row, error));
    TRY(town_find_row(rules, "TownSizes", "size", size, &town->size_row, error));
    TRY(style_read(rules, town->style_row, &town->style, error));
    TRY(town_tuning_read(rules, town->style_row, town->size_row, &town->tuning, error));
    town_tuning_allow_for_sea(&town->tuning, count_shores(&town->site));
    name_town(town);
    return town_allocate(town, town->tuning.side, error);
}

void town_release(struct town *town)
{
    for (size_t i = 0; i < town->layouts.count; i++)
        layout_destroy(town->layouts.items[i]);
    router_destroy(town->router);
    free(town->ground);
    free(town->nodes);
    free(town->network);
    free((void *)town->layouts.items);
    free((void *)town->wanted.items);
    free(town->points.items);
    free(town->streets.items);
    free(town->lots.items);
    free(town->blocks.items);
}

static thorp_status run_stages(struct town *town, thorp_error *error)
{
    const size_t count = COUNT_OF(STAGES);
    for (size_t done = 1; done <= count; done++) {
        TRY(STAGES[done - 1](town, error));
        const double share = LAND_SHARE + (1 - LAND_SHARE) * (double)done / (double)count;
        if (town->world != NULL)
            TRY(watcher_report(town->def->watcher, share, error));
    }
    return THORP_OK;
}

thorp_status town_generate(const thorp_rules *rules, const thorp_town_def *def, thorp_world **out,
                           thorp_error *error)
{
    struct town town = {.rules = rules, .def = def};
    thorp_status status = prepare(&town, error);
    if (status == THORP_OK)
        status = run_stages(&town, error);
    town_release(&town);
    return town.world == NULL ? status : world_finish(town.world, status, out);
}
