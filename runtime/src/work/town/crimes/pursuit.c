/* A guard goes after each wanted person, until they are caught or the time is up. The fighters do
 * the walking and the striking. */
#include "items/stacks/holders.h"
#include "work/town/crimes/parts.h"

enum {
    SLACK_PART = 4 /* of the distance to a culprit, by which they may stray from a guard's goal */
};

const struct event_kind CULPRIT_CAUGHT = {"culprit caught"};

/* People are rows, or -1. */
struct chase {
    struct crimes *crimes;
    struct context *context;
    size_t row;
    ptrdiff_t culprit, guard;
    bool looks; /* for a guard or a route, in this tick */
};

static size_t row_among(const int32_t *ids, size_t count, int32_t id)
{
    size_t row = 0;
    while (row < count && ids[row] != id)
        row++;
    return row;
}

thorp_status pursuit_open(struct crimes *crimes, struct context *context, int32_t culprit,
                          enum crime crime, thorp_error *error)
{
    const struct pursuits *pursuits = &crimes->pursuits;
    const struct crime_kind *kind = &crimes->rules.kinds[crime];
    const size_t row = row_among(pursuits->culprit, pursuits->table->rows, culprit);
    if (row == pursuits->table->rows)
        TRY(table_grow(pursuits->table, 1, error));
    pursuits->culprit[row] = culprit;
    pursuits->until[row] = MAX(pursuits->until[row], *context->tick + kind->pursuit_ticks);
    pursuits->by_force[row] |= kind->by_force;
    context_wake(context, &CRIMES_SYSTEM);
    return THORP_OK;
}

/* The player's own orders come first. */
static bool can_serve(const struct crimes *crimes, size_t guard)
{
    const struct pursuits *pursuits = &crimes->pursuits;
    const size_t wanted = pursuits->table->rows;
    return fighters_check_fit(crimes->fighters, guard, "", THORP_ERR_ACTION, NULL) == THORP_OK &&
           !fighters_is_drafted(crimes->fighters, guard) &&
           fighters_ticket(crimes->fighters, guard) == 0 &&
           row_among(pursuits->culprit, wanted, life_id(crimes->bodies->life, guard)) == wanted;
}

/* Gives the culprit's footing. */
static bool can_get_to(const struct chase *chase, size_t guard, struct cell *out)
{
    const struct bodies *bodies = chase->crimes->bodies;
    struct cell from;
    return bodies->map[guard] == bodies->map[chase->culprit] &&
           bodies_footing(bodies, guard, &from) &&
           bodies_footing(bodies, (size_t)chase->culprit, out) &&
           nav_reaches(bodies_nav(bodies, guard), from, *out);
}

/* The nearest who is on no other case; among equals, the least id. */
static ptrdiff_t find_guard(const struct chase *chase)
{
    const struct crimes *crimes = chase->crimes;
    const struct bodies *bodies = crimes->bodies;
    const size_t cases = crimes->pursuits.table->rows;
    int32_t least = crimes->rules.answer_radius * crimes->rules.answer_radius;
    ptrdiff_t nearest = -1;
    for (size_t guard = 0; guard < bodies->life->people->rows; guard++) {
        const int32_t distance = cell_square(bodies->cell[guard], bodies->cell[chase->culprit]);
        struct cell footing;
        if (distance >= least || !residents_is_guard(crimes->residents, guard) ||
            row_among(crimes->pursuits.guard, cases, life_id(bodies->life, guard)) < cases ||
            !can_serve(crimes, guard) || !can_get_to(chase, guard, &footing))
            continue;
        nearest = (ptrdiff_t)guard;
        least = distance;
    }
    return nearest;
}

/* As much of it as they still have. */
static thorp_status return_loot(const struct crimes *crimes, size_t charge, thorp_error *error)
{
    const struct charges *charges = &crimes->charges;
    struct items *items = crimes->furniture->items;
    const ptrdiff_t chest = furniture_row_of_id(crimes->furniture, charges->piece[charge]);
    if (chest < 0 || charges->count[charge] == 0)
        return THORP_OK;
    const struct want loot = {charges->item[charge], charges->count[charge]};
    return items_move_some(items, KEPT_IN_PACK, charges->culprit[charge], loot,
                           furniture_store(crimes->furniture, (size_t)chest), error);
}

static thorp_status close_case(const struct chase *chase, enum fate fate, thorp_error *error)
{
    struct crimes *crimes = chase->crimes;
    const struct charges *charges = &crimes->charges;
    const struct pursuits *pursuits = &crimes->pursuits;
    for (size_t row = 0; row < charges->table->rows; row++) {
        if (charges->culprit[row] != pursuits->culprit[chase->row] ||
            charges->fate[row] != FATE_WANTED)
            continue;
        charges->fate[row] = (int32_t)fate;
        charges->guard[row] = pursuits->guard[chase->row];
        charges->closed[row] = *chase->context->tick;
        if (fate == FATE_CAUGHT)
            TRY(return_loot(crimes, row, error));
    }
    if (chase->guard >= 0)
        TRY(fighters_withdraw(crimes->fighters, chase->context, (size_t)chase->guard, error));
    TRY(table_reserve(pursuits->table, 0, error));
    table_remove(pursuits->table, chase->row);
    return THORP_OK;
}

static thorp_status arrest(const struct chase *chase, thorp_error *error)
{
    const struct pursuits *pursuits = &chase->crimes->pursuits;
    const struct event caught = {.kind = &CULPRIT_CAUGHT,
                                 .who = pursuits->culprit[chase->row],
                                 .what = pursuits->guard[chase->row]};
    TRY(events_emit(&chase->context->events, &caught, error));
    TRY(fighters_dismiss(chase->crimes->fighters, chase->context, (size_t)chase->culprit, error));
    return close_case(chase, FATE_CAUGHT, error);
}

static bool is_upon_them(const struct chase *chase)
{
    const struct bodies *bodies = chase->crimes->bodies;
    const int32_t reach = chase->crimes->rules.arrest_reach;
    return bodies->map[chase->guard] == bodies->map[chase->culprit] &&
           cell_square(bodies->cell[chase->guard], bodies->cell[chase->culprit]) <= reach * reach &&
           is_in_plain_sight(bodies, (size_t)chase->guard,
                             bodies_eyes(bodies, (size_t)chase->culprit));
}

static thorp_status subdue(const struct chase *chase, thorp_error *error)
{
    const struct crimes *crimes = chase->crimes;
    uint8_t *attacking = &crimes->pursuits.attacking[chase->row];
    if (*attacking && fighters_is_engaged(crimes->fighters, (size_t)chase->guard))
        return THORP_OK;
    *attacking = 1;
    struct attack_order order = ATTACK_ALL;
    order.target = crimes->pursuits.culprit[chase->row];
    return fighters_attack(crimes->fighters, chase->context, (size_t)chase->guard, &order, 0,
                           error);
}

static thorp_status walk_up(const struct chase *chase, struct cell footing, thorp_error *error)
{
    const struct crimes *crimes = chase->crimes;
    const struct bodies *bodies = crimes->bodies;
    const size_t guard = (size_t)chase->guard;
    const int32_t slack = MAX(crimes->rules.arrest_reach / 2,
                              cell_columns_apart(footing, bodies->cell[guard]) / SLACK_PART);
    if (fighters_is_engaged(crimes->fighters, guard) && bodies_are_travelling(bodies, guard) &&
        cell_square(footing, bodies->goal[guard]) <= slack * slack)
        return THORP_OK;
    crimes->pursuits.attacking[chase->row] = 0;
    TRY(fighters_send(crimes->fighters, chase->context, guard, footing, 0, error));
    /* Right up to them, since the nearest free cell may be behind a wall. */
    bodies_go(crimes->bodies, guard, footing, 0);
    return THORP_OK;
}

static thorp_status close_in(const struct chase *chase, thorp_error *error)
{
    const struct crimes *crimes = chase->crimes;
    const struct combatant culprit =
        combatant_of_person(crimes->combatants, (size_t)chase->culprit);
    const bool resists = crimes->pursuits.by_force[chase->row] &&
                         combatants_is_standing(crimes->combatants, &culprit);
    if (!resists && is_upon_them(chase))
        return arrest(chase, error);
    struct cell footing;
    if (!chase->looks || !can_get_to(chase, (size_t)chase->guard, &footing))
        return THORP_OK;
    return resists ? subdue(chase, error) : walk_up(chase, footing, error);
}

static thorp_status see_to(struct crimes *crimes, struct context *context, size_t row,
                           thorp_error *error)
{
    const struct pursuits *pursuits = &crimes->pursuits;
    const struct life *life = crimes->bodies->life;
    struct chase chase = {crimes,
                          context,
                          row,
                          life_row_of_id(life, pursuits->culprit[row]),
                          life_row_of_id(life, pursuits->guard[row]),
                          *context->tick % crimes->rules.look_period == 0};
    if (chase.guard >= 0 && !can_serve(crimes, (size_t)chase.guard))
        chase.guard = -1;
    /* Nobody gives up at arm's length. */
    if (chase.culprit < 0 ||
        (*context->tick >= pursuits->until[row] && (chase.guard < 0 || !is_upon_them(&chase))))
        return close_case(&chase, FATE_ESCAPED, error);
    if (chase.guard < 0) {
        pursuits->guard[row] = pursuits->attacking[row] = 0;
        chase.guard = chase.looks ? find_guard(&chase) : -1;
    }
    if (chase.guard < 0)
        return THORP_OK;
    pursuits->guard[row] = life_id(life, (size_t)chase.guard);
    return close_in(&chase, error);
}

thorp_status crimes_pursue(void *self, struct context *context, thorp_error *error)
{
    struct crimes *crimes = self;
    if (crimes->pursuits.table->rows == 0)
        return context_sleep(context, UNTIL_WOKEN);
    for (size_t row = crimes->pursuits.table->rows; row-- > 0;)
        TRY(see_to(crimes, context, row, error));
    return THORP_OK;
}
