/* The overlays system's rules, its tables and its clock. */
#include "base/error.h"
#include "elements/overlays/parts.h"
#include "rules/keys.h"

static void read_coats(struct overlays *overlays, const struct rules_file *file)
{
    overlays->rules = file;
    overlays->count = (int32_t)rules_rows(file);
    for (size_t role = 0; role < OVERLAYS; role++)
        overlays->of_role[role] = -1;
    for (size_t row = rules_rows(file); row-- > 0;) {
        overlays->coats[row] = (struct coat){
            .speed = (float)rules_number(file, row, "Speed"),
            .growth = (float)rules_number(file, row, "Growth"),
            .mood = (float)rules_number(file, row, "Mood"),
            .fading = (float)rules_number(file, row, "FadePerDay") / HOURS_PER_DAY,
            .washing = (float)rules_number(file, row, "WashPerHour"),
            .tracked = (float)rules_number(file, row, "Tracked"),
            .near_heat = (float)rules_number(file, row, "NearHeat"),
            .near_lava = (float)rules_number(file, row, "NearLava"),
        };
        overlays->slowing |= (uint32_t)(overlays->coats[row].speed != 1) << row;
        const int32_t role = rules_index(file, row, "Role");
        if (role < OVERLAYS)
            overlays->of_role[role] = (int32_t)row;
    }
}

static void read_rules(struct overlays *overlays, const thorp_rules *rules)
{
    read_coats(overlays, rules_file(rules, "Overlays"));
    const struct rules_file *weather = rules_file(rules, "Weather");
    overlays->snow_laying = (float)rules_number(weather, 0, "SnowLaying");
    overlays->snow_melting = (float)rules_number(weather, 0, "SnowMelting");
    overlays->muddying = (float)rules_number(weather, 0, "Muddying");
    overlays->heat_reach = (int32_t)rules_number(weather, 0, "HeatReach");
    const struct rules_file *terrains = rules_file(rules, "Terrains");
    for (size_t id = AIR + 1; id < rules_rows(terrains); id++)
        overlays->is_hot[id] = rules_number(terrains, id, "Heat") > 0;
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct overlays *overlays = self;
    overlays->maps = context_system(context, &MAPS_SYSTEM);
    overlays->weather = context_system(context, &WEATHER_SYSTEM);
    read_rules(overlays, context->rules);

    overlays->blankets = state_add(&context->state, "blankets", 0);
    table_limit(overlays->blankets, MAX_MAPS);
    for (size_t coat = 0; coat < (size_t)overlays->count; coat++)
        TABLE_BIND(overlays->blankets, rules_key(overlays->rules, coat), overlays->blanket[coat]);

    struct table *tiles = overlays->tiles = state_add(&context->state, "overlay_tiles", 0);
    const thorp_column amounts = {.name = "amounts", .type = THORP_FLOAT32, .width = TILE_COLUMNS};
    TABLE_BIND(tiles, "map", overlays->map);
    column_bind(keys_add_column(tiles, "overlay", overlays->rules), &overlays->coat);
    TABLE_BIND(tiles, "x", overlays->x);
    TABLE_BIND(tiles, "y", overlays->y);
    column_bind(table_declare(tiles, &amounts), &overlays->amounts);

    struct hot_chunks *hot = &overlays->hot_chunks;
    hot->table = state_add(&context->state, "hot_chunks", 0);
    TABLE_BIND(hot->table, "map", hot->map);
    table_bind_cells(hot->table, "chunk", &hot->chunk);
    TABLE_BIND(context->metrics, "snow_cover", overlays->snow_by_day);
    return THORP_OK;
}

static thorp_status add_map(void *self, struct context *context, int32_t map, thorp_error *error)
{
    (void)context;
    struct overlays *overlays = self;
    TRY(table_grow(overlays->blankets, 1, error));
    const int32_t *size = overlays->maps->list[map].world->voxels.size;
    const thorp_box whole = {.end = {size[0], size[1], size[2]}};
    TRY(sources_find(overlays, map, &whole, error));
    return tiles_index(overlays, error);
}

static thorp_status found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    (void)def;
    return add_map(self, context, 0, error);
}

static bool are_shares(const float *amounts, size_t count)
{
    bool sound = true;
    for (size_t i = 0; i < count; i++)
        sound &= amounts[i] >= 0 && amounts[i] <= 1;
    return sound;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct overlays *overlays = self;
    bool sound = overlays->blankets->rows == overlays->maps->count && sources_are_sound(overlays);
    for (int32_t coat = 0; coat < overlays->count; coat++)
        sound &= are_shares(overlays->blanket[coat], overlays->blankets->rows);
    for (size_t row = 0; row < overlays->tiles->rows; row++) {
        const struct cell first = {overlays->x[row], overlays->y[row], 0};
        sound &= maps_contain(overlays->maps, overlays->map[row], first) &&
                 (first.x | first.y) % TILE_SIDE == 0 && overlays->coat[row] >= 0 &&
                 are_shares(overlays->amounts[row], TILE_COLUMNS);
    }
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    struct overlays *overlays = self;
    if (overlays->generation == overlays->tiles->generation + 1)
        return THORP_OK;
    return tiles_index(overlays, error);
}

static void weather_coats(struct overlays *overlays, int32_t map)
{
    const struct sky sky = weather_sky(overlays->weather, map);
    for (int32_t coat = 0; coat < overlays->count; coat++) {
        float gain = -overlays->coats[coat].fading - overlays->coats[coat].washing * sky.rain;
        if (coat == overlays->of_role[OVERLAY_SNOW])
            gain += overlays->snow_laying * sky.snowfall -
                    overlays->snow_melting * MAX(sky.temperature, 0);
        if (gain > 0 || overlays->present[map] >> coat & 1)
            coat_change_everywhere(overlays, (struct change){map, coat, 1, gain / STEPS_PER_HOUR});
    }
}

static thorp_status pass_tick(void *self, struct context *context, thorp_error *error)
{
    const int64_t period = TICKS_PER_HOUR / STEPS_PER_HOUR;
    if (!context_every(context, period, period - 1))
        return THORP_OK;
    struct overlays *overlays = self;
    for (int32_t map = 0; map < (int32_t)overlays->maps->count; map++)
        weather_coats(overlays, map);
    TRY(sources_spread(overlays, error));
    return tiles_prune(overlays, error);
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context;
    return sources_find(self, event->map, &event->box, error);
}

static void end_day(void *self, struct context *context)
{
    const struct overlays *overlays = self;
    const int32_t snow = overlays->of_role[OVERLAY_SNOW];
    overlays->snow_by_day[context->metrics->rows - 1] =
        snow < 0 ? 0 : (double)overlays->blanket[snow][0];
}

static void release(void *self)
{
    struct overlays *overlays = self;
    row_map_release(&overlays->index);
}

const struct system OVERLAYS_SYSTEM = {
    .size = sizeof(struct overlays),
    .colony_only = true,
    .declare = declare,
    .found = found,
    .add_map = add_map,
    .verify = verify,
    .refresh = refresh,
    .phases = {[PHASE_INPUT] = pass_tick},
    .hear = hear,
    .hears = {&MAP_EDITED},
    .end_day = end_day,
    .release = release,
    .requests = OVERLAYS_REQUESTS,
    .layers = OVERLAYS_LAYERS,
};
