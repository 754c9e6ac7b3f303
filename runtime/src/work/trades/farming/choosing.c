/* Choosing a crop for a site, and a site for a field. */
#include "work/trades/construction.h"
#include "work/trades/farming/parts.h"

#include <math.h>

enum {
    SAMPLES = 6,     /* along each side of a site */
    SITE_STRIDE = 4, /* columns from one site that is tried to the next */
    HOME_ROOM = 6    /* columns around a home that are left for its people */
};

/* The open cell on the top ground, at one of the evenly spread points of a box. */
static struct cell sample_of(const struct voxels *voxels, const thorp_box *box, int32_t sample)
{
    const int32_t across[2] = {sample / SAMPLES, sample % SAMPLES};
    int32_t at[2];
    for (int axis = 0; axis < 2; axis++)
        at[axis] = box->min[axis] +
                   (2 * across[axis] + 1) * (box->end[axis] - box->min[axis]) / (2 * SAMPLES);
    return (struct cell){at[0], at[1], voxels_surface(voxels, at[0], at[1])};
}

struct promise {
    double now; /* for each day that it takes */
    double over_a_year;
};

static struct promise promise_of(const struct farming *farming, int32_t map, const thorp_box *box,
                                 int32_t crop)
{
    const struct voxels *voxels = &farm_map(farming, map)->world->voxels;
    const struct crop_year year = season_year(farming, map, crop);
    const float days_left = season_bar(farming, map, crop) == BAR_NONE
                                ? season_days_left(farming, map, crop, year.days)
                                : 0;
    struct promise promise = {0};
    for (int32_t sample = 0; sample < SAMPLES * SAMPLES; sample++) {
        const float days = days_in(farming, map, crop, sample_of(voxels, box, sample));
        promise.over_a_year += season_harvests(farming, year, days);
        if (days <= days_left)
            promise.now += 1 / (days + farming->rules.turnaround_days);
    }
    return promise;
}

static int32_t choose_crop(const struct farming *farming, int32_t map, const thorp_box *box,
                           int32_t good, bool by_pace_alone)
{
    const int32_t *size = farm_map(farming, map)->world->voxels.size;
    const thorp_box columns = {{box->min[0], box->min[1], 0}, {box->end[0], box->end[1], 1}};
    const thorp_box inside = box_within(&columns, size);
    struct promise most = {0};
    int32_t best = -1;
    for (int32_t crop = 0; crop < (int32_t)rules_rows(farming->rules.plants); crop++) {
        const double worth =
            farming->rules.kinds[crop].is_crop ? crop_worth(farming, crop, good) : 0;
        if (worth == 0 || box_volume(&inside) == 0)
            continue;
        struct promise own = promise_of(farming, map, &inside, crop);
        if (!by_pace_alone)
            own = (struct promise){own.now * worth, own.over_a_year * worth};
        if (own.now > most.now || (most.now == 0 && own.over_a_year > most.over_a_year)) {
            most = own;
            best = crop;
        }
    }
    return best;
}

int32_t farming_best_crop(const struct farming *farming, int32_t map, const thorp_box *box,
                          int32_t good)
{
    return choose_crop(farming, map, box, good, false);
}

int32_t farming_quickest_crop(const struct farming *farming, int32_t map, const thorp_box *box)
{
    return choose_crop(farming, map, box, -1, true);
}

static bool holds_zone(const struct zones *zones, int32_t map, const thorp_box *site)
{
    for (size_t zone = 0; zone < zones->table->rows; zone++) {
        const thorp_box bounds = box_between(zones->min[zone], zones->max[zone]);
        if (zones->map[zone] == map && box_meets(&bounds, site))
            return true;
    }
    return false;
}

static bool holds_home(const struct homes *homes, int32_t map, const thorp_box *site)
{
    const thorp_box around = box_grown(site, HOME_ROOM, 0, 0);
    for (size_t home = 0; home < homes->table->rows; home++) {
        if (homes->map[home] == map && box_holds(&around, homes->cell[home]))
            return true;
    }
    return false;
}

/* What a search for a site asks of the ground. */
struct soil_test {
    const struct map *land;
    struct cell from;
    float least_fertility;
    float top_pace; /* a little more than any terrain's, whatever the rounding */
};

/* The mean pace of growth, in which what is barren or out of reach counts as 0; or 0 if too much
 * is. It gives up, with 0, once that cannot pass `to_beat`. */
static float richness_of(const struct farming *farming, const struct soil_test *test,
                         const thorp_box *site, float to_beat)
{
    const struct map *land = test->land;
    const float samples = SAMPLES * SAMPLES;
    const float least_fit = farming->rules.site_share * samples;
    const struct voxels *voxels = &land->world->voxels;
    int32_t fit = 0;
    float paces = 0;
    for (int32_t sample = 0; sample < SAMPLES * SAMPLES; sample++) {
        const float left = samples - (float)sample;
        if ((float)fit + left < least_fit || paces + left * test->top_pace < to_beat * samples)
            return 0;
        const struct cell cell = sample_of(voxels, site, sample);
        const uint8_t ground = voxels_get(voxels, cell.x, cell.y, MAX(cell.z - 1, 0));
        if (flora_fertility(farming->flora, ground) < test->least_fertility ||
            !nav_reaches(land->nav, test->from, cell) ||
            voxels_get(voxels, cell.x, cell.y, cell.z) != AIR)
            continue;
        fit++;
        paces += flora_pace(farming->flora, ground);
    }
    return (float)fit < least_fit ? 0 : paces / samples;
}

static float top_pace(const struct farming *farming, const struct terrains *terrains)
{
    float top = 0;
    for (size_t terrain = 0; terrain < terrains->count; terrain++)
        top = MAX(top, flora_pace(farming->flora, (uint8_t)terrain));
    return top * 1.01F;
}

static float least_fertility_for_food(const struct farming *farming)
{
    float least = INFINITY;
    for (int32_t crop = 0; crop < (int32_t)rules_rows(farming->rules.plants); crop++) {
        if (farming->rules.kinds[crop].is_crop && crop_gives(farming, crop, -1) > 0)
            least = MIN(least, farming->rules.kinds[crop].min_fertility);
    }
    return least;
}

static bool is_claimed(const struct farming *farming, int32_t map, const thorp_box *site)
{
    return holds_home(farming->board->homes, map, site) || holds_zone(farming->zones, map, site) ||
           furniture_meeting(farming->furniture, map, site) >= 0 ||
           construction_claims(farming->construction, map, site) ||
           residents_claim_land(farming->residents, map, site);
}

/* Sites start on the grid of patches, where that is the stride's. Among equals, the first by x and
 * y wins. */
bool farming_find_site(const struct farming *farming, const struct site_search *search,
                       thorp_box *out)
{
    const struct homes *homes = farming->board->homes;
    const struct map *land = farm_map(farming, search->map);
    const int32_t *size = land->world->voxels.size;
    struct soil_test test = {.land = land,
                             .least_fertility = least_fertility_for_food(farming),
                             .top_pace = top_pace(farming, &land->world->terrains)};
    const struct cell corner = {search->near.x - search->width / 2,
                                search->near.y - search->length / 2, 0};
    const thorp_box steps = {
        {(MAX(corner.x - search->radius, 0) + SITE_STRIDE - 1) / SITE_STRIDE,
         (MAX(corner.y - search->radius, 0) + SITE_STRIDE - 1) / SITE_STRIDE, 0},
        {(MIN(corner.x + search->radius, size[0] - search->width) + SITE_STRIDE) / SITE_STRIDE,
         (MIN(corner.y + search->radius, size[1] - search->length) + SITE_STRIDE) / SITE_STRIDE,
         1}};
    float best = 0;
    const size_t home = homes_nearest(homes, search->map, search->near);
    if (!homes_footing(homes, home, &test.from))
        return false;
    FOR_CELLS (step, &steps) {
        const struct cell at = {step.x * SITE_STRIDE, step.y * SITE_STRIDE, 0};
        const thorp_box site = {{at.x, at.y, 0},
                                {at.x + search->width, at.y + search->length, size[2]}};
        if (!homes_owns_box(homes, home, &site))
            continue;
        const float distance = sqrtf((float)cell_flat_square(at, corner));
        const float remoteness = 1 + distance / farming->rules.site_distance;
        const float score = richness_of(farming, &test, &site, best * remoteness) / remoteness;
        if (score > best && !is_claimed(farming, search->map, &site)) {
            best = score;
            *out = site;
        }
    }
    return best > 0;
}
