/* What counts as a crime, who sees it, and the log. */
#include "life/holds.h"
#include "nav/sight.h"
#include "social/social.h"
#include "work/town/crimes/parts.h"
#include "world/filter.h"

bool is_in_plain_sight(const struct bodies *bodies, size_t person, struct cell cell)
{
    const thorp_world *world = bodies->maps->list[bodies->map[person]].world;
    const struct terrains *terrains = &world->terrains;
    const struct cell eyes = bodies_eyes(bodies, person);
    const bool in_a_doorway = terrains->door[terrain_or_air(&world->voxels, eyes)] ||
                              terrains->door[terrain_or_air(&world->voxels, cell)];
    return sight_passes(&world->voxels, in_a_doorway ? terrains->solid : terrains->closes, eyes,
                        cell);
}

static bool is_alert(const struct bodies *bodies, size_t person)
{
    return !bodies->asleep[person] && !holds_leave_helpless(bodies, person);
}

/* The id of the victim, or else of the nearest resident who sees it, or 0. The least id wins. */
static int32_t find_witness(const struct crimes *crimes, const struct offence *offence)
{
    const struct bodies *bodies = crimes->bodies;
    const ptrdiff_t victim = life_row_of_id(bodies->life, offence->victim);
    if (victim >= 0 && !holds_leave_helpless(bodies, (size_t)victim))
        return offence->victim;
    const size_t culprit = offence->culprit;
    const struct cell scene = bodies->cell[culprit];
    const int32_t radius = offence->in_the_dark ? crimes->rules.dark_sight : crimes->rules.sight;
    int32_t witness = 0;
    int32_t least = radius * radius;
    for (size_t person = 0; person < bodies->life->people->rows; person++) {
        const int32_t distance = cell_square(bodies->cell[person], scene);
        if (distance >= least || person == culprit || bodies->map[person] != bodies->map[culprit] ||
            !is_alert(bodies, person) || residents_home(crimes->residents, person) == 0 ||
            !is_in_plain_sight(bodies, person, bodies_eyes(bodies, culprit)))
            continue;
        witness = life_id(bodies->life, person);
        least = distance;
    }
    return witness;
}

static thorp_status log_charge(struct crimes *crimes, const struct offence *offence,
                               int32_t witness, int64_t now, thorp_error *error)
{
    const struct charges *charges = &crimes->charges;
    if (charges->table->rows == MAX_CHARGES) {
        TRY(table_reserve(charges->table, 0, error));
        table_remove(charges->table, 0);
    }
    const size_t row = charges->table->rows;
    TRY(table_grow(charges->table, 1, error));
    charges->id[row] = row == 0 ? 1 : charges->id[row - 1] + 1;
    charges->tick[row] = now;
    charges->crime[row] = (int32_t)offence->crime;
    charges->fate[row] = witness != 0 ? FATE_WANTED : FATE_UNSEEN;
    charges->culprit[row] = life_id(crimes->bodies->life, offence->culprit);
    charges->victim[row] = offence->victim;
    charges->witness[row] = witness;
    charges->building[row] = offence->building;
    charges->piece[row] = offence->piece;
    charges->item[row] = offence->count > 0 ? offence->item : -1;
    charges->count[row] = offence->count;
    charges->cell[row] = crimes->bodies->cell[offence->culprit];
    return THORP_OK;
}

static bool is_wanted_for(const struct charges *charges, int32_t culprit, enum crime crime)
{
    bool wanted = false;
    for (size_t row = 0; row < charges->table->rows; row++)
        wanted |= charges->culprit[row] == culprit && charges->fate[row] == FATE_WANTED &&
                  charges->crime[row] == (int32_t)crime;
    return wanted;
}

/* Another blow at the same victim, or try at the same lock, is no new crime. */
static bool repeats_last(const struct crimes *crimes, const struct offence *offence, bool seen,
                         int64_t now)
{
    const struct charges *charges = &crimes->charges;
    const int32_t culprit = life_id(crimes->bodies->life, offence->culprit);
    const int64_t since = now - crimes->rules.kinds[offence->crime].pursuit_ticks;
    bool repeats = false;
    for (size_t row = 0; offence->crime != CRIME_THEFT && row < charges->table->rows; row++) {
        const bool stands =
            charges->fate[row] == FATE_WANTED ||
            (!seen && charges->fate[row] == FATE_UNSEEN && charges->tick[row] > since);
        repeats |= stands && charges->culprit[row] == culprit &&
                   charges->crime[row] == (int32_t)offence->crime &&
                   charges->victim[row] == offence->victim &&
                   charges->building[row] == offence->building &&
                   charges->piece[row] == offence->piece;
    }
    return repeats;
}

thorp_status crimes_commit(struct crimes *crimes, struct context *context,
                           const struct offence *offence, thorp_error *error)
{
    const struct crime_kind *kind = &crimes->rules.kinds[offence->crime];
    if (!kind->exists)
        return THORP_OK;
    const int32_t culprit = life_id(crimes->bodies->life, offence->culprit);
    const int32_t witness = find_witness(crimes, offence);
    const bool is_news = !is_wanted_for(&crimes->charges, culprit, offence->crime);
    if (!repeats_last(crimes, offence, witness != 0, *context->tick))
        TRY(log_charge(crimes, offence, witness, *context->tick, error));
    if (witness == 0)
        return THORP_OK;
    if (is_news && kind->event >= 0)
        TRY(social_report_deed(context, (size_t)kind->event, culprit, error));
    return pursuit_open(crimes, context, culprit, offence->crime, error);
}

/* So guards, and those who defend themselves, commit no assault. */
static bool is_fair_game(const struct crimes *crimes, int32_t person, int64_t now)
{
    const struct charges *charges = &crimes->charges;
    bool fair = false;
    for (size_t row = 0; row < charges->table->rows; row++) {
        const bool lately = charges->fate[row] != FATE_UNSEEN &&
                            now < charges->closed[row] + crimes->rules.grace_ticks;
        fair |= charges->culprit[row] == person && (charges->fate[row] == FATE_WANTED || lately);
    }
    return fair;
}

thorp_status crimes_judge_blow(struct crimes *crimes, struct context *context,
                               const struct event *event, thorp_error *error)
{
    const struct bodies *bodies = crimes->bodies;
    const ptrdiff_t attacker = life_row_of_id(bodies->life, event->what);
    const ptrdiff_t victim = life_row_of_id(bodies->life, event->who);
    const int32_t *faction = crimes->combatants->faction;
    if (attacker < 0 || victim < 0 ||
        residents_town(crimes->residents, bodies->map[attacker]) == NULL ||
        combatants_are_enemies(crimes->combatants, faction[attacker], faction[victim]) ||
        is_fair_game(crimes, event->who, *context->tick))
        return THORP_OK;
    const struct offence offence = {
        .crime = CRIME_ASSAULT, .culprit = (size_t)attacker, .victim = event->who};
    return crimes_commit(crimes, context, &offence, error);
}
