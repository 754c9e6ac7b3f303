/* In a colony, infants are carried and nursed by a parent, or else by any adult. */
#include "base/error.h"
#include "life/holds.h"
#include "social/families/parts.h"

ptrdiff_t families_infant_calling(const struct families *families, size_t row)
{
    const int32_t infant = families->called_by[row];
    return infant == 0 ? -1 : life_row_of_id(families->life, infant);
}

static bool can_care(const struct families *families, size_t row, size_t infant)
{
    const struct bodies *bodies = families->bodies;
    return !holds_leave_helpless(bodies, row) && bodies->map[row] == bodies->map[infant] &&
           is_grown(families->life, row);
}

static bool is_in_reach(const struct families *families, size_t row, size_t infant)
{
    const struct bodies *bodies = families->bodies;
    const int32_t reach = families->rules.reach;
    return cell_columns_apart(bodies->cell[row], bodies->cell[infant]) <= reach &&
           abs(bodies->cell[row].z - bodies->cell[infant].z) <= reach &&
           bodies_see_each_other(bodies, row, infant);
}

static bool can_come(const struct families *families, size_t row, size_t infant)
{
    const struct bodies *bodies = families->bodies;
    const bool is_possessed = ((const uint8_t *)bodies->possessed->data)[row];
    struct cell from;
    return bodies->holds[row] == 0 && !is_possessed && families->called_by[row] == 0 &&
           bodies_footing(bodies, row, &from) &&
           nav_reaches(bodies_nav(bodies, row), from, bodies->cell[infant]);
}

/* The mother comes first, then the father, then the nearest; among equals, the lowest id. */
static ptrdiff_t find_carer(const struct families *families, size_t infant)
{
    const struct life *life = families->life;
    const struct cell *cells = families->bodies->cell;
    const size_t entry = lineage_entry(life_id(life, infant));
    ptrdiff_t best = -1;
    int32_t lowest = INT32_MAX;
    for (size_t row = 0; row < life->people->rows; row++) {
        const int32_t sex = life->genetics.sex[row];
        const bool is_parent = families->lineage->parent[sex][entry] == life_id(life, row);
        const int32_t rank = is_parent ? sex - SEXES : cell_square(cells[row], cells[infant]);
        if (rank < lowest && can_care(families, row, infant) &&
            (is_in_reach(families, row, infant) || can_come(families, row, infant))) {
            best = (ptrdiff_t)row;
            lowest = rank;
        }
    }
    return best;
}

/* Someone who is starving has no milk. */
static void nurse(const struct families *families, size_t carer, size_t infant)
{
    struct needs *needs = families->social->needs;
    const double cost = families->rules.nursing_cost;
    for (size_t need = 0; need < needs->count; need++) {
        const double *level = needs->list[need].level;
        double given = 1 - level[infant];
        if ((int32_t)need == families->rules.milk && cost > 0) {
            given = MIN(given, level[carer] / cost);
            needs_add(needs, carer, need, -given * cost);
        }
        needs_add(needs, infant, need, given);
    }
}

static bool is_crying(const struct families *families, size_t infant)
{
    const struct family_rules *rules = &families->rules;
    return rules->milk >= 0 &&
           families->social->needs->list[rules->milk].level[infant] < rules->cries_below;
}

void nursing_see_to(struct families *families, struct context *context, size_t infant)
{
    struct bodies *bodies = families->bodies;
    if (!holds_have(bodies, infant, HOLD_INFANT) || holds_have(bodies, infant, HOLD_FROZEN))
        return;
    if (bodies->carrier[infant] != 0) {
        nurse(families, row_of(families, bodies->carrier[infant]), infant);
        return;
    }
    /* One who is downed lies where those who tend the hurt have put them. */
    const bool must_lie = holds_have(bodies, infant, HOLD_DOWNED);
    const ptrdiff_t carer =
        must_lie && !is_crying(families, infant) ? -1 : find_carer(families, infant);
    if (carer < 0)
        return;
    if (!is_in_reach(families, (size_t)carer, infant)) {
        families->called_by[carer] = life_id(families->life, infant);
        return;
    }
    if (!must_lie)
        holds_pick_up(bodies, context, infant, (size_t)carer);
    nurse(families, (size_t)carer, infant);
}

thorp_status nursing_tend(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct families *families = self;
    const size_t people = families->life->people->rows;
    if (!context_every(context, families->rules.care_ticks, 0))
        return THORP_OK;
    memset(families->called_by, 0, people * sizeof *families->called_by);
    bool any = false;
    for (size_t row = 0; row < people; row++) {
        any |= holds_have(families->bodies, row, HOLD_INFANT);
        nursing_see_to(families, context, row);
    }
    return any ? THORP_OK : context_sleep(context, UNTIL_WOKEN);
}
