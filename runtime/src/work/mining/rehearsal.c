/* Trying a plan out. Trees, rocks, caves and cliffs get in a pit's way in too many ways to foresee,
 * so it is dug on a copy of the map, by the rules that its diggers will keep. */
#include "base/error.h"
#include "work/mining/cuts.h"
#include "work/mining/site.h"

#include <string.h>

struct rehearsal {
    const struct mining *mining;
    const struct pit *pit;
    struct cell outside;
    struct map map;
    uint8_t *states;    /* of each cell, as jobs have */
    struct cell stance; /* of the last dig, which will often do for the next */
};

static bool will_do(const struct rehearsal *rehearsal, const struct cut *cut, struct cell stance)
{
    return nav_reaches(rehearsal->map.nav, rehearsal->outside, stance) &&
           (cut->extent != CUT_APART || cut_piece(cut, stance) == cut->largest);
}

static bool find_stance(struct rehearsal *rehearsal, const struct cut *cut, struct cell target)
{
    if (dig_in_reach(rehearsal->mining, rehearsal->stance, target) &&
        will_do(rehearsal, cut, rehearsal->stance))
        return true;
    struct cell stances[MAX_STANCES];
    for (size_t i = list_stances(rehearsal->mining, rehearsal->map.nav, target, stances);
         i-- > 0;) {
        rehearsal->stance = stances[i];
        if (will_do(rehearsal, cut, stances[i]))
            return true;
    }
    return false;
}

static bool lies_under_a_way(const struct rehearsal *rehearsal, struct cell target)
{
    const struct pit *pit = rehearsal->pit;
    const ptrdiff_t above =
        board_find_target(pit->cells, pit->count, (struct cell){target.x, target.y, target.z + 1});
    return above >= 0 && rehearsal->states[above] == JOB_ASIDE;
}

/* JOB_TAKEN if it can be dug now, JOB_ASIDE if it is kept as a way, or else JOB_OPEN. */
static enum job_state approach(struct rehearsal *rehearsal, struct cell target)
{
    if (!is_exposed(rehearsal->map.world, target))
        return JOB_OPEN;
    if (lies_under_a_way(rehearsal, target))
        return JOB_ASIDE;
    struct cut cut;
    cut_find(&cut, rehearsal->mining, &rehearsal->map, target);
    if (!find_stance(rehearsal, &cut, target))
        return JOB_OPEN;
    const struct workload work = {rehearsal->pit->cells, rehearsal->states, rehearsal->pit->count};
    const bool is_a_way = cut_may_strand_work(&cut, rehearsal->outside) &&
                          cut_strands_work(&cut, rehearsal->mining, work);
    return is_a_way ? JOB_ASIDE : JOB_TAKEN;
}

/* A collapse may fill cells that were empty, and empty others. */
static void take_stock(struct rehearsal *rehearsal)
{
    for (size_t i = 0; i < rehearsal->pit->count; i++)
        rehearsal->states[i] =
            dig_finds_work(rehearsal->map.world, rehearsal->pit->cells[i]) ? JOB_OPEN : JOB_CLOSED;
}

/* One pass from the top down. */
static thorp_status dig_all_in_reach(struct rehearsal *rehearsal, bool *advanced,
                                     thorp_error *error)
{
    *advanced = false;
    for (size_t i = 0; i < rehearsal->pit->count; i++) {
        const struct cell target = rehearsal->pit->cells[i];
        if (rehearsal->states[i] == JOB_OPEN)
            rehearsal->states[i] = (uint8_t)approach(rehearsal, target);
        if (rehearsal->states[i] != JOB_TAKEN)
            continue;
        struct edit edit = {.map = &rehearsal->map, .task = -1};
        TRY(edit_dig(rehearsal->mining, &edit, target, error));
        rehearsal->states[i] = JOB_CLOSED;
        *advanced = true;
    }
    return THORP_OK;
}

static thorp_status dig_all(struct rehearsal *rehearsal, thorp_error *error)
{
    take_stock(rehearsal);
    for (bool advanced = true; advanced; take_stock(rehearsal))
        TRY(dig_all_in_reach(rehearsal, &advanced, error));
    return THORP_OK;
}

static struct finding judge(const struct rehearsal *rehearsal, const struct site *site,
                            const struct ramp *ramp)
{
    const struct nav *nav = rehearsal->map.nav;
    const struct pit *pit = rehearsal->pit;
    const uint8_t *left = memchr(rehearsal->states, JOB_OPEN, pit->count);
    if (left != NULL)
        return (struct finding){FLAW_OUT_OF_REACH, pit->cells[left - rehearsal->states]};
    if ((ramp->count > 0 && !nav_reaches(nav, ramp->foot, rehearsal->outside)) ||
        (nav_standable(nav, site->middle) && !nav_reaches(nav, site->middle, rehearsal->outside)))
        return (struct finding){.flaw = FLAW_NO_WAY_OUT};
    const size_t land =
        nav_region_size(nav, rehearsal->outside) + (size_t)(pit->width * pit->length);
    const bool splits = 2 * land < nav_region_size(site->present->nav, site->from);
    return (struct finding){.flaw = splits ? FLAW_SPLITS_LAND : FLAW_NONE};
}

thorp_status rehearse(const struct site *site, const struct pit *pit, const struct ramp *ramp,
                      struct cell outside, struct finding *out, thorp_error *error)
{
    struct rehearsal rehearsal = {.mining = site->mining, .pit = pit, .outside = outside};
    rehearsal.states = calloc(pit->count + 1, sizeof *rehearsal.states);
    thorp_status status = rehearsal.states == NULL ? OUT_OF_MEMORY(error)
                                                   : map_copy(&site->future, &rehearsal.map, error);
    if (status == THORP_OK)
        status = dig_all(&rehearsal, error);
    if (status == THORP_OK)
        *out = judge(&rehearsal, site, ramp);
    map_release(&rehearsal.map);
    free(rehearsal.states);
    return status;
}
