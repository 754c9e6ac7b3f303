/* Which enemies a person takes notice of. */
#include "combat/fighters/parts.h"
#include "nav/sight.h"

ptrdiff_t need_below(const struct fighters *fighters, size_t row, double level)
{
    const struct needs *needs = fighters->needs;
    for (size_t need = 0; need < needs->count; need++) {
        if (needs->list[need].level[row] < level && !(fighters->rules.minor_needs >> need & 1))
            return (ptrdiff_t)need;
    }
    return -1;
}

struct cell footing_of(const struct turn *turn, const struct combatant *other)
{
    const struct bodies *bodies = turn->fighters->bodies;
    struct cell footing;
    const bool comes_down = other->ilk == ILK_PERSON && bodies_are_airborne(bodies, other->row) &&
                            bodies_footing(bodies, other->row, &footing);
    return comes_down ? footing : other->cell;
}

bool can_venture_to(const struct turn *turn, struct cell cell)
{
    return nav_reaches(nav_of(turn), turn->self.cell, cell) &&
           nav_reaches(nav_of(turn), cell, turn->self.cell) &&
           !alarms_near(turn->fighters->alarms, turn->self.map, cell, 0);
}

bool can_strike(const struct turn *turn, const struct combatant *foe)
{
    return flat_length(flat_between(turn->self.place, foe->place)) <= turn->range &&
           blows_can_strike(turn->fighters->blows, &turn->self, foe);
}

bool can_get_at(const struct turn *turn, const struct combatant *foe)
{
    return can_venture_to(turn, footing_of(turn, foe)) || can_strike(turn, foe);
}

/* A horde opens no doors. */
static const struct nav *nav_for(const struct turn *turn, const struct combatant *foe)
{
    const struct nav *shut = nav_shut(nav_of(turn));
    return foe->ilk == ILK_HORDE && shut != NULL ? shut : nav_of(turn);
}

bool is_threat(const struct turn *turn, const struct combatant *foe)
{
    return nav_reaches(nav_for(turn, foe), footing_of(turn, foe), turn->self.cell) ||
           blows_can_strike(turn->fighters->blows, foe, &turn->self);
}

bool is_upon_them(const struct turn *turn, const struct combatant *foe)
{
    const int32_t radius = turn->fighters->rules.close_radius;
    return (cell_square(foe->cell, turn->self.cell) <= radius * radius &&
            nav_can_walk_straight(nav_for(turn, foe), foe->cell, turn->self.cell)) ||
           blows_can_strike(turn->fighters->blows, foe, &turn->self);
}

static bool is_at_bay(const struct turn *turn)
{
    const int64_t until = turn->fighters->at_bay_until[turn->row];
    return turn->now < until && turn->now + turn->fighters->rules.harried_ticks >= until;
}

enum motive fear_of(const struct turn *turn)
{
    const struct fighters *fighters = turn->fighters;
    if (!is_adult(fighters, turn->row))
        return MOTIVE_CHILD;
    if (fighters->nurses[turn->row / 64] >> turn->row % 64 & 1)
        return MOTIVE_INFANT;
    if (fighters->response[turn->row] == RESPONSE_FLEE)
        return MOTIVE_RESPONSE;
    const struct condition condition =
        health_condition(fighters->combatants->health, turn->self.creature.id);
    const bool is_hurt = MIN(condition.health, condition.blood) < fighters->rules.flee_health ||
                         condition.pain > fighters->rules.flee_pain;
    return is_hurt && !is_at_bay(turn) ? MOTIVE_HURT : MOTIVE_NONE;
}

static bool sees(const struct turn *turn, const struct combatant *foe)
{
    const struct maps *maps = turn->fighters->bodies->maps;
    struct cell eye = turn->self.cell, head = foe->cell;
    eye.z += maps->walker.height - 1;
    head.z += maps->walker.height - 1;
    return sight_is_clear(&maps->list[turn->self.map].world->voxels, eye, head);
}

/* Then only an enemy who is upon them gets them up. */
static bool is_preoccupied(const struct turn *turn)
{
    const struct fighters *fighters = turn->fighters;
    return fighters->bodies->asleep[turn->row] ||
           need_below(fighters, turn->row, fighters->rules.pressing_below) >= 0 ||
           alarms_near(fighters->alarms, turn->self.map, turn->self.cell, 0);
}

static bool is_wary(const struct turn *turn)
{
    return turn->now < turn->fighters->wary_until[turn->row];
}

static bool would_attack(const void *asker, const struct combatant *foe)
{
    return can_get_at(asker, foe) && sees(asker, foe);
}

static bool would_fend_off(const void *asker, const struct combatant *foe)
{
    const struct turn *turn = asker;
    if (is_wary(turn) && foe->creature.id == turn->fighters->given_up[turn->row])
        return false;
    return is_upon_them(turn, foe) && can_get_at(turn, foe);
}

static bool would_run_from(const void *asker, const struct combatant *foe)
{
    return is_threat(asker, foe) && sees(asker, foe);
}

static bool would_start_from(const void *asker, const struct combatant *foe)
{
    return is_upon_them(asker, foe);
}

static bool is_in_reach(const void *asker, const struct combatant *foe)
{
    return can_strike(asker, foe);
}

static bool is_meant(const void *asker, const struct combatant *foe)
{
    const struct turn *turn = asker;
    return attack_order_covers(&turn->fighters->order[turn->row], foe);
}

static bool is_meant_and_open(const void *asker, const struct combatant *foe)
{
    return is_meant(asker, foe) && can_get_at(asker, foe);
}

static bool nearest(const struct turn *turn, int32_t columns,
                    bool (*accepts)(const void *asker, const struct combatant *foe),
                    struct combatant *out)
{
    const struct foe_search search = {columns, accepts, turn};
    return combatants_nearest_foe(turn->fighters->combatants, &turn->self, &search, out);
}

/* The range is between their middles, and a search between their cells. */
static int32_t columns_in_range(const struct turn *turn)
{
    return (int32_t)turn->range + 2;
}

bool notice_foe(const struct turn *turn, struct combatant *out)
{
    const struct fighting_rules *rules = &turn->fighters->rules;
    if (is_wary(turn) || is_preoccupied(turn))
        return nearest(turn, MIN(rules->close_radius, rules->engage_radius), would_fend_off, out);
    return rules->engage_radius > 0 &&
           (nearest(turn, rules->engage_radius, would_attack, out) ||
            (columns_in_range(turn) > rules->engage_radius && notice_in_reach(turn, out)));
}

bool notice_threat(const struct turn *turn, struct combatant *out)
{
    const struct fighting_rules *rules = &turn->fighters->rules;
    if (is_preoccupied(turn))
        return nearest(turn, MIN(rules->close_radius, rules->engage_radius), would_start_from, out);
    return nearest(turn, rules->engage_radius, would_run_from, out);
}

bool notice_in_reach(const struct turn *turn, struct combatant *out)
{
    return nearest(turn, columns_in_range(turn), is_in_reach, out);
}

/* The whole map is searched only when they have nobody to go for. One who cannot be walked to comes
 * last, since there may yet be somewhere to shoot from. */
bool notice_ordered(const struct turn *turn, struct combatant *out)
{
    const int32_t anywhere = 2 * THORP_MAX_WORLD_SIDE;
    if (nearest(turn, turn->fighters->rules.engage_radius, is_meant_and_open, out))
        return true;
    return turn->fighters->target[turn->row] == 0 &&
           (nearest(turn, anywhere, is_meant_and_open, out) ||
            nearest(turn, anywhere, is_meant, out));
}
