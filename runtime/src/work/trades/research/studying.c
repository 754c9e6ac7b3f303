/* The trade of studying a specimen, over and again until its species is identified. */
#include "base/error.h"
#include "work/trades/research/parts.h"
#include "world/plants.h"

#include <math.h>

void research_identify(const struct research *research, size_t species, int32_t finder, int64_t now)
{
    const struct knowledge *knowledge = &research->knowledge;
    knowledge->met[species] = knowledge->identified[species] = 1;
    knowledge->finder[species] = finder;
    knowledge->tick[species] = now;
}

bool research_knows_plant(const struct research *research, int32_t kind)
{
    return !research_is_unknown(research, (size_t)kind);
}

int32_t research_reach(const struct research *research, size_t species)
{
    const int32_t kind = research_animal_kind(research, species);
    if (kind < 0)
        return research->rules.reach;
    return (int32_t)animals_flight_distance(research->animals, kind) + research->rules.watch_margin;
}

bool research_find_stand(const struct research *research, size_t species, const struct nav *nav,
                         struct cell from, struct cell target, struct cell *stand)
{
    const int32_t reach = research_reach(research, species);
    *stand = from;
    if (is_within_reach(from, target, reach))
        return true;
    /* A spot on the way there, with room round it that is all in reach. */
    const bool is_animal = research_animal_kind(research, species) >= 0;
    const int32_t slack = (is_animal ? research->rules.watch_margin : reach) / 2;
    const double distance = sqrt((double)cell_flat_square(from, target));
    const double share = (reach - slack) / MAX(distance, reach);
    const struct nearest_query query = {.near = {target.x + (int32_t)(share * (from.x - target.x)),
                                                 target.y + (int32_t)(share * (from.y - target.y)),
                                                 target.z},
                                        .columns = slack,
                                        .rise = reach,
                                        .fall = reach,
                                        .from = &from};
    return nav_nearest(nav, &query, stand);
}

bool research_can_see(const struct research *research, size_t specimen, struct cell viewer)
{
    const struct specimens *specimens = &research->specimens;
    const int32_t map = specimens->map[specimen];
    const int32_t kind = research_animal_kind(research, (size_t)specimens->species[specimen]);
    if (kind >= 0) {
        const ptrdiff_t animal = animals_nearest(research->animals, kind, map, viewer);
        return animal >= 0 &&
               is_within_reach(viewer, animals_cell(research->animals, (size_t)animal),
                               research->rules.sight);
    }
    const struct plants *plants = world_part(research->bodies->maps->list[map].world, &PLANTS_PART);
    const thorp_box cell = box_of_cell(specimens->cell[specimen]);
    const int64_t row = plants_claiming(plants, &cell);
    return row >= 0 &&
           standing_kind(&plants->standing, (size_t)row) == specimens->species[specimen];
}

thorp_status research_drop_specimen(const struct research *research, size_t specimen,
                                    thorp_error *error)
{
    TRY(table_reserve(research->specimens.table, 0, error));
    table_remove(research->specimens.table, specimen);
    return THORP_OK;
}

/* Or -1. They are all on one map. */
static ptrdiff_t specimen_at(const struct research *research, struct cell target)
{
    for (size_t row = 0; row < research->specimens.table->rows; row++) {
        if (cell_equal(research->specimens.cell[row], target))
            return (ptrdiff_t)row;
    }
    return -1;
}

static enum obstacle approach(const void *self, size_t person, struct cell from, size_t job,
                              struct cell *stand)
{
    const struct research *research = self;
    const struct cell target = research->board->jobs.target[job];
    const ptrdiff_t specimen = specimen_at(research, target);
    const bool found =
        specimen >= 0 &&
        research_find_stand(research, (size_t)research->specimens.species[specimen],
                            bodies_nav(research->bodies, person), from, target, stand);
    return found ? OBSTACLE_NONE : OBSTACLE_NO_ROUTE;
}

static bool in_reach(const void *self, struct cell feet, struct cell target)
{
    const struct research *research = self;
    const ptrdiff_t specimen = specimen_at(research, target);
    return specimen >= 0 &&
           is_within_reach(feet, target,
                           research_reach(research, (size_t)research->specimens.species[specimen]));
}

static thorp_status finish(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error)
{
    const struct research *research = self;
    research_note_rank(research);
    const size_t specimen = (size_t)specimen_at(research, target);
    const size_t species = (size_t)research->specimens.species[specimen];
    if (!research_is_unknown(research, species) ||
        !research_can_see(research, specimen, research->bodies->cell[person]))
        return research_drop_specimen(research, specimen, error);
    outcome->again = ++research->knowledge.studies[species] < research->rules.studies_needed;
    if (outcome->again)
        return THORP_OK;
    const int32_t finder = life_id(research->bodies->life, person);
    research_identify(research, species, finder, *context->tick);
    if (research->rules.event >= 0)
        TRY(social_report_deed(context, (size_t)research->rules.event, finder, error));
    return research_drop_specimen(research, specimen, error);
}

const struct trade STUDY_TRADE = {
    .approach = approach, .in_reach = in_reach, .finish = finish, .any_order = true};
