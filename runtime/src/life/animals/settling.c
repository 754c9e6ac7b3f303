/* The herds of a new colony, and those that wander in later. */
#include "life/animals/parts.h"

#include "world/outskirts.h"

#include <math.h>

enum {
    MOST_SITES_A_SIDE = 64,
    LEAST_SPACING = 4,
    DISTANCE_BAND = 8 /* sites that are all too near people count as equal within this */
};

struct site {
    struct cell cell;
    float distance; /* from people */
    bool taken;
};

/* A lattice of the places in the open where a herd has room to roam. */
struct survey {
    int32_t map, spacing;
    struct site *sites;
    size_t count;
};

static bool is_at_edge(const int32_t size[3], int32_t x, int32_t y, int32_t spacing)
{
    return MIN(x, y) < spacing || x + spacing >= size[0] || y + spacing >= size[1];
}

/* A wild herd that started there would be shut in its pasture, or among its crops. */
static bool is_on_farm(const thorp_world *world, int32_t x, int32_t y)
{
    const struct outskirts *outskirts = world_part(world, &OUTSKIRTS_PART);
    const struct farms *farms = &outskirts->farms;
    const thorp_box column = {{x, y, 0}, {x + 1, y + 1, world->voxels.size[2]}};
    for (size_t row = 0; row < farms->table->rows; row++) {
        if (box_meets_between(&column, farms->min[row], farms->max[row]))
            return true;
    }
    return false;
}

/* The caller frees `sites`. */
static thorp_status survey_map(const struct animals *animals, int32_t number, bool edge_only,
                               struct survey *out, thorp_error *error)
{
    const struct map *map = &animals->bodies->maps->list[number];
    const int32_t *size = map->world->voxels.size;
    const int32_t spacing = MAX((MAX(size[0], size[1]) - 1) / MOST_SITES_A_SIDE + 1, LEAST_SPACING);
    const float far = (float)(animals->tuning.start_distance + LEG_CELLS);
    *out = (struct survey){.map = number, .spacing = spacing};
    out->sites = malloc(sizeof *out->sites * MOST_SITES_A_SIDE * MOST_SITES_A_SIDE);
    if (out->sites == NULL)
        return OUT_OF_MEMORY(error);
    for (int32_t x = spacing / 2; x < size[0]; x += spacing) {
        for (int32_t y = spacing / 2; y < size[1]; y += spacing) {
            const struct cell top = {x, y, voxels_surface(&map->world->voxels, x, y)};
            if ((edge_only && !is_at_edge(size, x, y, spacing)) || is_on_farm(map->world, x, y) ||
                nav_region_size(map->nav, top) < MAX(animals->tuning.least_range, 1))
                continue;
            out->sites[out->count++] = (struct site){
                .cell = top,
                .distance = distance_to_people(animals->bodies, number, top, far, NULL)};
        }
    }
    return THORP_OK;
}

static bool suits(const struct animals *animals, const struct survey *survey, size_t site,
                  const struct animal_kind *kind)
{
    const thorp_world *world = animals->bodies->maps->list[survey->map].world;
    return !survey->sites[site].taken && is_habitat(kind, world, survey->sites[site].cell);
}

/* Any that is far enough from people, or else one of the farthest. NULL if none suits. */
static struct site *draw_site(const struct animals *animals, const struct survey *survey,
                              const struct animal_kind *kind, uint64_t luck)
{
    const int32_t spread = herd_spread(kind, (size_t)kind->herd_size);
    const float wanted = (float)(animals->tuning.start_distance + 2 * spread);
    const struct map *map = &animals->bodies->maps->list[survey->map];
    struct site *best = NULL;
    uint64_t highest = 0;
    for (size_t i = 0; i < survey->count; i++) {
        const float short_by = MAX(wanted - survey->sites[i].distance, 0);
        const uint64_t bands = (uint64_t)ceilf(short_by / DISTANCE_BAND);
        const struct cell cell = survey->sites[i].cell;
        const bool overhangs = !cell_equal(cell, kept_inland(kind, map, cell));
        const uint64_t score =
            (UINT32_MAX - 2 * bands - overhangs) << 32 | draw_within(luck, i) >> 32;
        if (score > highest && suits(animals, survey, i, kind)) {
            highest = score;
            best = &survey->sites[i];
        }
    }
    return best;
}

thorp_status herd_settle(struct animals *animals, int32_t kind, int32_t map, struct cell middle,
                         size_t count, thorp_error *error)
{
    const struct animal_kind *about = &animals->tuning.kinds[kind];
    const double prime = MAX(about->lifespan / 2 - about->adult_age, 0);
    const size_t herd = animals->herds.table->rows;
    TRY(roster_add_herd(animals, kind, map, middle, error));
    for (size_t i = 0; i < count; i++) {
        const uint64_t luck = animals_luck(animals, DRAW_ANIMAL_START, *animals->ever_animals);
        const int64_t age = (int64_t)ceil(about->adult_age + prime * luck_share(luck, 0));
        struct trail trail = {.cells = {cell_pack(middle)}, .count = 1};
        if (i > 0)
            trail_trace(&trail, about, herd_map(animals, herd), middle,
                        spot_near(middle, herd_spread(about, count), luck));
        TRY(roster_add_animal(animals, herd, trail_end(&trail), animals_now(animals) - age, error));
    }
    return THORP_OK;
}

/* It does nothing if there is no site, no room or no food. */
static thorp_status settle_somewhere(struct animals *animals, const struct survey *survey,
                                     struct larder *larder, int32_t kind, uint64_t number,
                                     thorp_error *error)
{
    const struct animal_kind *about = &animals->tuning.kinds[kind];
    struct larder after = *larder;
    const size_t count = larder_take_herd(&after, about);
    if (count == 0 || !roster_has_room(animals, count))
        return THORP_OK;
    const uint64_t luck = draw_within(animals_luck(animals, DRAW_HERD_SITE, survey->map), number);
    struct site *site = draw_site(animals, survey, about, draw_within(luck, about->address));
    if (site == NULL)
        return THORP_OK;
    site->taken = true;
    *larder = after;
    return herd_settle(animals, kind, survey->map, site->cell, count, error);
}

static double herds_for_habitat(const struct animals *animals, const struct survey *survey,
                                const struct animal_kind *kind)
{
    size_t columns = 0;
    for (size_t i = 0; i < survey->count; i++) {
        if (suits(animals, survey, i, kind))
            columns += (size_t)survey->spacing * (size_t)survey->spacing;
    }
    return columns < animals->tuning.least_range ? 0
                                                 : (double)columns * animals->tuning.herds_a_column;
}

/* The kinds take turns, so that scarce food is shared among them. */
static thorp_status stock(struct animals *animals, const struct survey *survey, bool hunters,
                          thorp_error *error)
{
    const struct animal_tuning *tuning = &animals->tuning;
    struct larder larder = larder_of(animals, survey->map);
    double herds[MAX_ANIMAL_KINDS] = {0};
    double most = 0;
    for (size_t kind = 0; kind < tuning->kind_count; kind++) {
        if ((tuning->kinds[kind].meat_share == 1) == hunters)
            herds[kind] = herds_for_habitat(animals, survey, &tuning->kinds[kind]);
        most = MAX(most, herds[kind]);
    }
    for (uint64_t number = 0; (double)number < most; number++) {
        for (size_t kind = 0; kind < tuning->kind_count; kind++) {
            if ((double)number < herds[kind])
                TRY(settle_somewhere(animals, survey, &larder, (int32_t)kind, number, error));
        }
    }
    return THORP_OK;
}

static thorp_status stock_map(void *self, int32_t map, thorp_error *error)
{
    struct survey survey;
    TRY(survey_map(self, map, false, &survey, error));
    thorp_status status = stock(self, &survey, false, error);
    if (status == THORP_OK)
        status = stock(self, &survey, true, error);
    free(survey.sites);
    return status;
}

thorp_status animals_populate(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    return stock_map(self, 0, error);
}

thorp_status animals_add_map(void *self, struct context *context, int32_t map, thorp_error *error)
{
    struct animals *animals = self;
    if (map != ROAD_MAP)
        TRY(stock_map(animals, map, error));
    animals->next_due = 0;
    context_wake(context, &ANIMALS_SYSTEM);
    return animals_refresh(animals, error);
}

static bool has_dwindled(const struct animals *animals, int32_t kind, int32_t map)
{
    size_t count = 0;
    for (size_t herd = 0; herd < animals->herds.table->rows; herd++) {
        if (animals->herds.kind[herd] == kind && animals->herds.map[herd] == map)
            count += herd_size(animals, herd);
    }
    return is_remnant(&animals->tuning.kinds[kind], count);
}

static thorp_status admit(struct animals *animals, int32_t kind, int32_t map, thorp_error *error)
{
    const size_t first = animals->table->rows;
    struct survey survey;
    TRY(survey_map(animals, map, true, &survey, error));
    struct larder larder = larder_of(animals, map);
    const thorp_status status = settle_somewhere(animals, &survey, &larder, kind, 0, error);
    free(survey.sites);
    TRY(status);
    for (size_t row = first; row < animals->table->rows; row++)
        TRY(roster_log(animals, row, ANIMAL_ARRIVED, error));
    return animals_refresh(animals, error);
}

thorp_status animals_admit_newcomers(struct animals *animals, thorp_error *error)
{
    const struct animal_tuning *tuning = &animals->tuning;
    const double chance =
        tuning->herds_a_column > 0 ? tuning->newcomers_a_year / (double)tuning->days_a_year : 0;
    for (int32_t map = 0; (size_t)map < animals->bodies->maps->count; map++) {
        if (map == ROAD_MAP)
            continue;
        const uint64_t luck = animals_luck(animals, DRAW_NEWCOMERS, map);
        for (int32_t kind = 0; (size_t)kind < tuning->kind_count; kind++) {
            if (luck_share(luck, tuning->kinds[kind].address) < chance &&
                has_dwindled(animals, kind, map))
                TRY(admit(animals, kind, map, error));
        }
    }
    return THORP_OK;
}
