/* Trying a plan out. Trees, rocks, caves and cliffs get in a pit's way in too many ways to foresee,
 * so it is dug on a copy of the map, by the rules that its diggers will keep. */
#include "base/error.h"
#include "elements/fluids.h"
#include "work/trades/mining/cuts.h"
#include "work/trades/mining/site.h"

#include <string.h>

enum {
    BACKWARDS = 0
};

/* Real diggers take a layer's cells in an order that nobody can foresee. Where order matters, these
 * steps through the layer are all tried. The last three are primes above the size of any layer. */
static const size_t STRIDES[] = {1, BACKWARDS, 16411, 20011, 30011};

struct rehearsal {
    const struct mining *mining;
    const struct pit *pit;
    struct cell outside;
    size_t stride;
    struct map map;
    uint8_t *states, *obstacles; /* of each cell, as jobs have */
    struct cell stance;          /* of the last dig, which will often do for the next */
    bool advanced;               /* in this pass */
    bool order_matters;
    bool caved_in; /* under a digger */
    const thorp_world *before;
    struct finding breach;
};

static bool will_do(const struct rehearsal *rehearsal, const struct cut *cut, struct cell stance)
{
    return nav_reaches(rehearsal->map.nav, rehearsal->outside, stance) &&
           (cut->extent != CUT_APART || cut_piece(cut, stance) == cut->largest);
}

static bool find_stance(struct rehearsal *rehearsal, const struct cut *cut, struct cell target)
{
    const struct reach reach = rehearsal->mining->rules.reach;
    if (reaches(reach, rehearsal->stance, target) && will_do(rehearsal, cut, rehearsal->stance))
        return true;
    struct cell stances[MAX_STANCES];
    for (size_t i = list_stances(reach, rehearsal->map.nav, target, stances); i-- > 0;) {
        rehearsal->stance = stances[i];
        if (will_do(rehearsal, cut, stances[i]))
            return true;
    }
    return false;
}

static enum obstacle approach(struct rehearsal *rehearsal, struct cell target)
{
    const struct workload work = {rehearsal->pit->cells, rehearsal->states, rehearsal->obstacles,
                                  rehearsal->pit->count};
    if (!is_exposed(rehearsal->map.world, target))
        return OBSTACLE_BURIED;
    if (way_above(work, target) != OBSTACLE_NONE)
        return OBSTACLE_WAY_IN;
    struct cut cut;
    cut_find(&cut, rehearsal->mining, &rehearsal->map, target, true);
    if (!find_stance(rehearsal, &cut, target))
        return OBSTACLE_NO_ROUTE;
    const bool is_a_way = cut_may_strand_work(&cut, rehearsal->outside) &&
                          cut_strands_work(&cut, rehearsal->mining, work);
    return is_a_way ? OBSTACLE_WAY_IN : OBSTACLE_NONE;
}

/* Nothing flows on the copy, so what would is looked for wherever ground has gone. */
static void look_for_breach(struct rehearsal *rehearsal, const thorp_box *changed)
{
    const thorp_world *world = rehearsal->map.world;
    uint8_t fluid = AIR;
    FOR_CELLS (cell, changed) {
        if (is_solid_at(rehearsal->before, cell) && !is_solid_at(world, cell) &&
            fluids_would_enter(world, cell, &fluid))
            rehearsal->breach = (struct finding){FLAW_FLOODS, cell, fluid};
    }
}

static thorp_status try_job(struct rehearsal *rehearsal, size_t job, thorp_error *error)
{
    const struct cell target = rehearsal->pit->cells[job];
    if (rehearsal->states[job] == JOB_CLOSED || rehearsal->breach.flaw != FLAW_NONE)
        return THORP_OK;
    rehearsal->obstacles[job] = (uint8_t)approach(rehearsal, target);
    rehearsal->order_matters |= rehearsal->obstacles[job] == OBSTACLE_WAY_IN;
    if (rehearsal->obstacles[job] != OBSTACLE_NONE)
        return THORP_OK;
    struct edit edit = {.map = &rehearsal->map, .task = -1};
    TRY(edit_dig(rehearsal->mining, &edit, target, error));
    look_for_breach(rehearsal, &edit.changed);
    rehearsal->states[job] = JOB_CLOSED;
    rehearsal->advanced = true;
    rehearsal->order_matters |= edit.fell;
    struct cell landing;
    if (edit.fell && footing_after_fall(&rehearsal->map, rehearsal->stance, &landing))
        rehearsal->caved_in |= !nav_reaches(rehearsal->map.nav, landing, rehearsal->outside);
    return THORP_OK;
}

/* One pass from the top down. */
static thorp_status try_all(struct rehearsal *rehearsal, thorp_error *error)
{
    const struct pit *pit = rehearsal->pit;
    for (size_t first = 0, end = 0; first < pit->count; first = end) {
        while (end < pit->count && pit->cells[end].z == pit->cells[first].z)
            end++;
        const size_t count = end - first;
        const size_t stride = rehearsal->stride == BACKWARDS ? count - 1 : rehearsal->stride;
        for (size_t i = 0; i < count; i++)
            TRY(try_job(rehearsal, first + i * stride % count, error));
    }
    return THORP_OK;
}

/* A collapse may fill cells that were empty, and empty others. */
static void take_stock(struct rehearsal *rehearsal)
{
    for (size_t job = 0; job < rehearsal->pit->count; job++) {
        const bool has_work = dig_finds_work(rehearsal->map.world, rehearsal->pit->cells[job]);
        rehearsal->states[job] = has_work ? JOB_OPEN : JOB_CLOSED;
        rehearsal->obstacles[job] = OBSTACLE_NONE;
    }
}

static thorp_status dig_all(struct rehearsal *rehearsal, const struct site *site,
                            thorp_error *error)
{
    map_release(&rehearsal->map);
    rehearsal->map = (struct map){0};
    TRY(map_borrow(&site->future, &rehearsal->map, error));
    take_stock(rehearsal);
    do {
        rehearsal->advanced = false;
        TRY(try_all(rehearsal, error));
        take_stock(rehearsal);
    } while (rehearsal->advanced);
    return THORP_OK;
}

static bool cuts_off_a_home(const struct rehearsal *rehearsal, const struct site *site)
{
    const struct homes *homes = site->mining->homes;
    for (size_t home = 0; home < homes->table->rows; home++) {
        const struct cell cell = homes->cell[home];
        if (map_of(site->mining, homes->map[home]) == site->present &&
            nav_standable(rehearsal->map.nav, cell) &&
            nav_reaches(site->future.nav, rehearsal->outside, cell) &&
            !nav_reaches(rehearsal->map.nav, rehearsal->outside, cell))
            return true;
    }
    return false;
}

static struct finding judge(const struct rehearsal *rehearsal, const struct site *site,
                            const struct ramp *ramp)
{
    const struct nav *nav = rehearsal->map.nav;
    const struct pit *pit = rehearsal->pit;
    const uint8_t *left = memchr(rehearsal->states, JOB_OPEN, pit->count);
    if (rehearsal->breach.flaw != FLAW_NONE)
        return rehearsal->breach;
    if (rehearsal->caved_in)
        return (struct finding){.flaw = FLAW_CAVES_IN};
    if (left != NULL)
        return (struct finding){.flaw = FLAW_OUT_OF_REACH,
                                .cell = pit->cells[left - rehearsal->states]};
    if ((ramp->count > 0 && !nav_reaches(nav, ramp->foot, rehearsal->outside)) ||
        (nav_standable(nav, site->middle) && !nav_reaches(nav, site->middle, rehearsal->outside)))
        return (struct finding){.flaw = FLAW_NO_WAY_OUT};
    const size_t land =
        nav_region_size(nav, rehearsal->outside) + (size_t)(pit->width * pit->length);
    const bool splits = 2 * land < nav_region_size(site->present->nav, site->from) ||
                        cuts_off_a_home(rehearsal, site);
    return (struct finding){.flaw = splits ? FLAW_SPLITS_LAND : FLAW_NONE};
}

thorp_status rehearse(const struct site *site, const struct pit *pit, const struct ramp *ramp,
                      struct cell outside, struct finding *out, thorp_error *error)
{
    struct rehearsal rehearsal = {
        .mining = site->mining, .pit = pit, .outside = outside, .before = site->future.world};
    rehearsal.states = malloc(2 * pit->count + 1);
    if (rehearsal.states == NULL)
        return OUT_OF_MEMORY(error);
    rehearsal.obstacles = rehearsal.states + pit->count;
    thorp_status status = THORP_OK;
    for (size_t i = 0; i < COUNT_OF(STRIDES); i++) {
        rehearsal.stride = STRIDES[i];
        status = dig_all(&rehearsal, site, error);
        if (status != THORP_OK)
            break;
        *out = judge(&rehearsal, site, ramp);
        if (out->flaw != FLAW_NONE || !rehearsal.order_matters)
            break;
    }
    map_release(&rehearsal.map);
    free(rehearsal.states);
    return status;
}
