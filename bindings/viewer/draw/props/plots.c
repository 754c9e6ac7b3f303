#include "draw/props/plots.h"

#include "common/clock.h"
#include "common/columns.h"
#include "draw/props/growths.h"
#include "draw/props/shapes.h"

/* A slanting camera sees this far under the edge of a cave that the cutaway has opened. */
static const int32_t SEEN_UNDER_ROOF = 8;
static const float SEEDLING_SIZE = 0.18F, SOWN_SIZE = 0.5F;
static const float RIPENS_FROM = 0.65F;
static const uint64_t TICKS_BETWEEN_ROUNDS = 500;

static const struct {
    const char *table, *kind;
} TABLES[SORTS] = {[SORT_PLANT] = {"plants", "plant"},
                   [SORT_ROCK] = {"rocks", "rock"},
                   [SORT_DECORATION] = {"decorations", "decoration"},
                   [SORT_NODE] = {"nodes", "resource"}};

/* A row of one of those tables. */
struct site {
    size_t look;
    v3 at; /* on the floor of its cell */
    v2 size;
    float turn;
    float unripe; /* from 0 to 1 */
    uint32_t key;
};

static float luck_of(const struct site *site, uint32_t purpose)
{
    return 2 * chance_of(site->key, purpose) - 1;
}

static int8_t to_byte(float share)
{
    return (int8_t)(glm_clamp(share, -1, 1) * INT8_MAX);
}

/* Everything but a plant's size and most things' turn is in its row. */
static void read_details(struct site *site, enum sort sort, const thorp_frame *rows, size_t row)
{
    const float scale = 1 + 0.17F * luck_of(site, 0);
    site->size = V2(scale * (1 + 0.1F * luck_of(site, 1)), scale);
    site->turn = GLM_PIf * luck_of(site, 2);
    if (sort == SORT_ROCK)
        site->size = V2(column_floats(rows, "radius")[row], column_floats(rows, "height")[row]);
    if (sort != SORT_DECORATION)
        return;
    site->at.x += column_floats(rows, "offset_x")[row] - 0.5F;
    site->at.y += column_floats(rows, "offset_y")[row] - 0.5F;
    site->size.x = site->size.y = column_floats(rows, "scale")[row];
    site->turn = glm_rad(column_floats(rows, "yaw")[row]);
}

/* Puts it on what holds it, and finds which cutaways show it. */
static void settle(struct thing *thing, const struct site *site, const struct look *look,
                   const struct ground *ground)
{
    struct instance *instance = &thing->instance;
    const struct footing footing = ground_footing(ground, site->at);
    if (look->hold == HOLD_ROOTS) {
        instance->at.z = footing.z;
        for (uint32_t axis = 0; axis < 2; axis++) {
            instance->lean[axis] = to_byte(0.07F * luck_of(site, 5 + axis));
            instance->slope[axis] = to_byte(look->shape->is_tree ? 0 : footing.slope.raw[axis]);
        }
    } else if (look->hold == HOLD_FLOOR) {
        /* One too small to have a core may follow the ground. */
        instance->at.z = site->size.x < 1 ? footing.z : site->at.z;
        thing->roof =
            (int16_t)glm_min((float)(ground_roof(ground, site->at) + SEEN_UNDER_ROOF), UNROOFED);
    } else if (look->hold == HOLD_CEILING) {
        instance->at.z += 1;
        thing->floor++;
        thing->roof = (int16_t)(thing->floor + SEEN_UNDER_ROOF);
    } else if (look->hold == HOLD_EARTH) {
        const float reach = site->size.x + 0.5F;
        const v3 high = v3_add(site->at, V3(reach, reach, site->size.y + 0.5F));
        if (!ground_is_hollow(ground, v3_sub(site->at, V3(reach, reach, 1)), high))
            thing->roof = (int16_t)high.z;
    } else {
        instance->at.z = ground_water_level(ground, site->at);
        thing->floor = (int16_t)(instance->at.z - 1);
    }
}

static void add_thing(struct plot *plot, const struct site *site, const struct stock *stock,
                      const struct ground *ground)
{
    const struct stocked *model = &stock->models[site->look];
    const float half_height = site->size.y * (model->high - model->low) / 2;
    const float radius = site->size.x * model->radius;
    struct thing thing = {
        .instance = {.at = site->at,
                     .bulk = hypotf(radius, half_height),
                     .size = site->size,
                     .turn = {to_byte(cosf(site->turn)), to_byte(sinf(site->turn))},
                     .tint = {to_byte(luck_of(site, 3)), to_byte(luck_of(site, 4))},
                     .unripe = to_byte(site->unripe)},
        .look = (uint16_t)site->look,
        .floor = (int16_t)site->at.z,
        .roof = UNROOFED};
    settle(&thing, site, &stock->looks.list.items[site->look], ground);
    thing.middle = thing.instance.at.z + site->size.y * model->low + half_height;

    struct things *things = thing.roof == UNROOFED ? &plot->open : &plot->roofed;
    *LIST_ADD(things->list) = thing;
    const v3 middle = V3(site->at.x, site->at.y, thing.middle);
    const v3 reach = V3(radius + 1, radius + 1, half_height + 1); /* it leans and sways */
    glm_vec3_minv(things->low.raw, v3_sub(middle, reach).raw, things->low.raw);
    glm_vec3_maxv(things->high.raw, v3_add(middle, reach).raw, things->high.raw);
}

static void add_rows(struct plot *plot, enum sort sort, const thorp_frame *rows,
                     const struct growths *growths, const struct stock *stock,
                     const struct ground *ground)
{
    const int32_t *kinds = column_integers(rows, TABLES[sort].kind);
    const int32_t *x = column_integers(rows, "x");
    const int32_t *y = column_integers(rows, "y");
    const int32_t *z = column_integers(rows, "z");
    for (size_t row = 0; row < thorp_frame_rows(rows); row++) {
        struct site site = {.look = stock->looks.first[sort] + (size_t)kinds[row],
                            .at = V3((float)x[row] + 0.5F, (float)y[row] + 0.5F, (float)z[row]),
                            .key = (uint32_t)(x[row] * THORP_MAX_WORLD_SIDE + y[row])};
        read_details(&site, sort, rows, row);
        const float growth = sort == SORT_PLANT ? growth_in(growths, x[row], y[row]) : 1;
        const bool is_crop = stock->looks.list.items[site.look].ripens;
        const float scale = glm_lerp(is_crop ? SOWN_SIZE : SEEDLING_SIZE, 1, growth);
        glm_vec2_scale(site.size.raw, scale, site.size.raw);
        site.unripe = is_crop ? 1 - glm_smoothstep(RIPENS_FROM, 1, growth) : 0;
        add_thing(plot, &site, stock, ground);
    }
}

static int larger_first(const void *left, const void *right)
{
    const float a = ((const struct thing *)left)->instance.bulk;
    const float b = ((const struct thing *)right)->instance.bulk;
    return (a < b) - (a > b);
}

static void sort_by_bulk(struct things *things)
{
    if (things->list.count > 0)
        qsort(things->list.items, things->list.count, sizeof(struct thing), larger_first);
}

static void empty(struct things *things)
{
    things->list.count = 0;
    things->low = V3(INFINITY, INFINITY, INFINITY);
    things->high = v3_scale(things->low, -1);
}

static void read_plot(struct plots *plots, int32_t index, const struct game *game,
                      const struct stock *stock)
{
    struct plot *plot = &plots->items[index];
    const int32_t x = index / plots->counts[1];
    const int32_t y = index % plots->counts[1];
    empty(&plot->open);
    empty(&plot->roofed);
    ground_read(&plots->ground, game, x, y);
    const struct growths growths = growths_read(game, x, y);
    for (int sort = 0; sort < SORTS; sort++) {
        thorp_frame *rows = NULL;
        MUST(thorp_world_things_in_chunk, game->world, TABLES[sort].table, x, y, &rows);
        add_rows(plot, (enum sort)sort, rows, &growths, stock, &plots->ground);
        thorp_frame_release(rows);
    }
    sort_by_bulk(&plot->open);
    sort_by_bulk(&plot->roofed);
    plot->waits = false;
}

static void mark(struct plots *plots, int32_t index)
{
    if (!plots->items[index].waits)
        *LIST_ADD(plots->waiting) = index;
    plots->items[index].waits = true;
}

static int32_t plot_count(const struct plots *plots)
{
    return plots->counts[0] * plots->counts[1];
}

struct plots *plots_create(const struct game *game)
{
    struct plots *plots = NEW(struct plots);
    for (size_t axis = 0; axis < COUNT_OF(plots->counts); axis++)
        plots->counts[axis] = (game->size[axis] + THORP_CHUNK_SIDE - 1) / THORP_CHUNK_SIDE;
    plots->items = allocate((size_t)plot_count(plots), sizeof *plots->items);
    for (int32_t index = 0; index < plot_count(plots); index++)
        mark(plots, index);
    MUST(thorp_world_version, game->world, &plots->version);
    plots->round_tick = thorp_sim_tick(game->colony);
    ground_init(&plots->ground, game->rules);
    return plots;
}

void plots_destroy(struct plots *plots)
{
    for (int32_t index = 0; index < plot_count(plots); index++) {
        free(plots->items[index].open.list.items);
        free(plots->items[index].roofed.list.items);
    }
    free(plots->items);
    free(plots->waiting.items);
    free(plots);
}

static void mark_edits(struct plots *plots, const struct game *game)
{
    thorp_frame *dirty = game_edited_chunks(game, &plots->version);
    const int32_t *x = column_integers(dirty, "x");
    const int32_t *y = column_integers(dirty, "y");
    for (size_t row = 0; row < thorp_frame_rows(dirty); row++)
        mark(plots, x[row] * plots->counts[1] + y[row]);
    thorp_frame_release(dirty);
}

static void read_next_in_turn(struct plots *plots, const struct game *game,
                              const struct stock *stock)
{
    const uint64_t tick = thorp_sim_tick(game->colony);
    if (plots->turn == 0 && tick - plots->round_tick < TICKS_BETWEEN_ROUNDS)
        return;
    if (plots->turn == 0)
        plots->round_tick = tick;
    read_plot(plots, plots->turn, game, stock);
    plots->turn = (plots->turn + 1) % plot_count(plots);
}

float plots_update(struct plots *plots, const struct game *game, const struct stock *stock,
                   double deadline)
{
    mark_edits(plots, game);
    if (plots->waiting.count == 0)
        read_next_in_turn(plots, game, stock);
    while (plots->waiting.count > 0) {
        read_plot(plots, plots->waiting.items[--plots->waiting.count], game, stock);
        if (clock_now() > deadline)
            break;
    }
    return 1 - (float)plots->waiting.count / (float)plot_count(plots);
}
