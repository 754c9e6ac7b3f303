/* What people, animals and hordes each bring to their wounds. */
#include "life/health/parts.h"
#include "rules/keys.h"
#include "world/species.h"

static const float LEAST_TOUGHNESS = 0.01F;

void health_enrol_ilk(struct health *health, enum ilk ilk, kind_finder *find, const void *owner)
{
    health->ilks[ilk] = (struct ilk_owner){find, owner};
}

int32_t creature_kind(const struct health *health, int32_t id)
{
    if (ilk_of(id) == ILK_PERSON) {
        const ptrdiff_t row = life_row_of_id(health->life, id);
        return row < 0 ? -1 : creature_of_person(health->life, (size_t)row).kind;
    }
    const struct ilk_owner *ilk = &health->ilks[ilk_of(id)];
    return ilk->find != NULL ? ilk->find(ilk->owner, id) : -1;
}

int32_t creature_plan(const struct health *health, struct creature creature)
{
    const struct health_tuning *tuning = health->tuning;
    if (ilk_of(creature.id) != ILK_ANIMAL)
        return tuning->xenotypes[creature.kind].plan;
    if (tuning->fauna[creature.kind].plan >= 0)
        return tuning->fauna[creature.kind].plan;
    const struct species *species = world_part(health->bodies->maps->list[0].world, &SPECIES_PART);
    const int32_t named =
        keys_find(tuning->plan_rules, fauna_species_form(&species->fauna, (size_t)creature.kind));
    return MAX(named, 0);
}

const struct body_plan *health_plan(const struct health *health, struct creature creature)
{
    return &health->tuning->plans[creature_plan(health, creature)].tree;
}

struct constitution creature_constitution(const struct health *health, struct creature creature)
{
    const struct life *life = health->life;
    struct constitution own;
    if (ilk_of(creature.id) == ILK_PERSON) {
        const size_t row = (size_t)life_row_of_id(life, creature.id);
        own = (struct constitution){
            life_stat(life, row, STAT_TOUGHNESS), life_stat(life, row, STAT_PAIN),
            life_stat(life, row, STAT_BLEEDING), life_stat(life, row, STAT_HEALING)};
    } else if (ilk_of(creature.id) == ILK_ANIMAL) {
        own = health->tuning->fauna[creature.kind].constitution;
    } else {
        own = health->tuning->xenotypes[creature.kind].constitution;
    }
    own.toughness = MAX(own.toughness, LEAST_TOUGHNESS);
    return own;
}

uint64_t creature_subject(const struct health *health, int32_t id)
{
    if (ilk_of(id) != ILK_PERSON)
        return (uint64_t)id;
    return life_key(health->life, (size_t)life_row_of_id(health->life, id));
}

thorp_status creature_of_argument(const struct health *health, const struct argument *argument,
                                  const char *what, struct creature *out, thorp_error *error)
{
    const int32_t id = (int32_t)argument->number;
    *out = (struct creature){id, creature_kind(health, id)};
    if (out->kind < 0)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: who is %d, which is nobody's id; name a person, or give the id of a "
                    "living animal or one of a horde",
                    what, id);
    return THORP_OK;
}
