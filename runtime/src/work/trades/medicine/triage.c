/* Who needs which care, how badly, and whom a doctor goes to first. */
#include "nav/sight.h"
#include "work/trades/medicine/parts.h"

#include <math.h>

enum {
    /* What stands for the seconds that are left in a rank, after all who bleed. */
    RANK_OF_CARE = 1 << 30,
    CARRYING_REACH = 2
};

float triage_seconds_left(const struct medicine *medicine, size_t patient)
{
    const struct condition condition = condition_of(medicine, patient);
    return condition.bleeding > 0 ? condition.blood / condition.bleeding * THORP_SECONDS_PER_DAY
                                  : INFINITY;
}

bool triage_cannot_wait(const struct medicine *medicine, size_t patient, int32_t columns)
{
    const float walk = (float)columns / (medicine->bodies->rules.pace * TICKS_PER_SECOND);
    return condition_of(medicine, patient).untended > 0 &&
           triage_seconds_left(medicine, patient) < medicine->rules.spare_seconds + walk;
}

static bool is_in_peril(const struct medicine *medicine, size_t patient)
{
    const struct bodies *bodies = medicine->bodies;
    return refuges_is_perilous(medicine, bodies->map[patient], bodies->cell[patient]);
}

uint64_t triage_rank(const struct medicine *medicine, enum care care, size_t patient)
{
    const float left = care <= CARE_TEND ? triage_seconds_left(medicine, patient) : INFINITY;
    uint64_t seconds = left < (float)RANK_OF_CARE ? (uint64_t)left : RANK_OF_CARE + (uint64_t)care;
    if (care == CARE_RESCUE && is_in_peril(medicine, patient))
        seconds = 0;
    return seconds << 32 | (patient * CARES + care);
}

bool triage_applies(const struct medicine *medicine, enum care care, size_t patient)
{
    const struct bodies *bodies = medicine->bodies;
    if (holds_have(bodies, patient, HOLD_FROZEN) ||
        !combatants_is_colonist(medicine->combatants, patient))
        return false;
    if (care == CARE_RESCUE)
        return holds_have(bodies, patient, HOLD_DOWNED);
    if (care == CARE_TEND)
        return condition_of(medicine, patient).untended > 0;
    if (care == CARE_FEED)
        return holds_have(bodies, patient, HOLD_DOWNED) &&
               eating_is_hungry(medicine->eating, patient);
    const struct part_set lost = health_lost(medicine->health, life_id(medicine->life, patient));
    return (lost.words[0] | lost.words[1]) != 0;
}

struct sighting {
    const struct maps *maps;
    struct cell from;
};

static bool is_in_sight(const void *asker, const struct combatant *foe)
{
    const struct sighting *sighting = asker;
    const int32_t eyes = sighting->maps->walker.height - 1;
    struct cell from = sighting->from, to = foe->cell;
    from.z += eyes;
    to.z += eyes;
    return sight_is_clear(&sighting->maps->list[foe->map].world->voxels, from, to);
}

bool triage_is_threatened(const struct medicine *medicine, size_t patient)
{
    if (!combatants_are_at_odds(medicine->combatants))
        return false;
    const struct combatant lying = combatant_of_person(medicine->combatants, patient);
    const struct sighting sighting = {medicine->bodies->maps, lying.cell};
    const struct foe_search search = {
        .columns = medicine->rules.foe_radius, .accepts = is_in_sight, .asker = &sighting};
    struct combatant foe;
    return combatants_nearest_foe(medicine->combatants, &lying, &search, &foe);
}

/* Somebody who is down is moved before all else, unless they would bleed to death on the way. */
static bool is_to_be_moved(const struct medicine *medicine, size_t patient)
{
    if (medicine->rules.jobs[CARE_RESCUE] < 0 || !triage_applies(medicine, CARE_RESCUE, patient))
        return false;
    if (burdens_of_patient(medicine, patient) >= 0 || is_in_peril(medicine, patient))
        return true;
    struct cell refuge;
    return refuges_find(medicine, patient, false, &refuge) &&
           !triage_cannot_wait(medicine, patient,
                               cell_columns_apart(refuge, medicine->bodies->cell[patient]));
}

bool triage_is_due(const struct medicine *medicine, enum care care, size_t patient)
{
    if (medicine->rules.jobs[care] < 0 || !triage_applies(medicine, care, patient) ||
        holds_have(medicine->bodies, patient, HOLD_FIGHTING) ||
        triage_is_threatened(medicine, patient))
        return false;
    if (care == CARE_FIT &&
        (triage_applies(medicine, CARE_TEND, patient) || fitting_best_item(medicine, patient) < 0))
        return false;
    if (care == CARE_RESCUE)
        return is_to_be_moved(medicine, patient);
    /* A rescue that has been set aside holds nothing up. */
    const ptrdiff_t rescue = job_on_patient(medicine, CARE_RESCUE, patient);
    return (rescue >= 0 && medicine->board->jobs.state[rescue] >= JOB_ASIDE) ||
           !is_to_be_moved(medicine, patient);
}

bool triage_locate(const void *self, size_t job, struct whereabouts *where)
{
    const struct medicine *medicine = self;
    const size_t patient = patient_of_job(medicine, job);
    const enum care care = care_of_job(medicine, job);
    const ptrdiff_t burden = care == CARE_RESCUE ? burdens_of_patient(medicine, patient) : -1;
    where->cell = medicine->bodies->cell[patient];
    if (burden >= 0 && medicine->burdens.bearer[burden] == medicine->board->jobs.worker[job])
        *where = (struct whereabouts){medicine->burdens.bound_for[burden], CARRYING_REACH};
    return triage_applies(medicine, care, patient);
}

static enum obstacle way_to(const struct medicine *medicine, size_t person, struct cell from,
                            size_t job, struct cell *stand)
{
    const enum obstacle obstacle = chasing_approach(medicine->taskmaster, person, from, job, stand);
    if (obstacle != OBSTACLE_NONE)
        return obstacle;
    return homes_allow_return(medicine->board->homes, medicine->bodies->map[person], from, *stand)
               ? OBSTACLE_NONE
               : OBSTACLE_WAY_HOME;
}

uint64_t triage_rank_of_job(const struct medicine *medicine, size_t job)
{
    return triage_rank(medicine, care_of_job(medicine, job), patient_of_job(medicine, job));
}

/* Nobody leaves their own wounds for lesser ones, so no two doctors run after each other. */
static bool is_for(const struct medicine *medicine, size_t person, size_t job)
{
    const struct tasks *tasks = &medicine->board->tasks;
    const size_t task = task_of_job(medicine, job);
    const size_t patient = patient_of_job(medicine, job);
    if (patient == person)
        return medicine->unaided[person] || tasks->assigned[task] == 1;
    if (tasks->assigned[task] > 0)
        return true;
    const struct cell *cells = medicine->bodies->cell;
    const int32_t *factions = medicine->combatants->faction;
    if (tasks->automatic[task] &&
        (cell_columns_apart(cells[person], cells[patient]) > medicine->rules.call_radius ||
         combatants_are_enemies(medicine->combatants, factions[person], factions[patient])))
        return false;
    return !triage_applies(medicine, CARE_TEND, person) ||
           triage_rank_of_job(medicine, job) < triage_rank(medicine, CARE_TEND, person);
}

bool triage_could_take(const struct medicine *medicine, size_t person, struct cell from, size_t job)
{
    const struct board *board = medicine->board;
    const size_t task = task_of_job(medicine, job);
    struct cell stand;
    return !board->tasks.paused[task] && picking_has_room(board, task, person) &&
           picking_is_allowed(medicine->taskmaster, task, person) &&
           is_for(medicine, person, job) &&
           way_to(medicine, person, from, job, &stand) == OBSTACLE_NONE &&
           !fleeing_shuns(medicine->taskmaster, person, board->tasks.kind[task], stand);
}

static bool has_worse_case(const struct medicine *medicine, size_t task, size_t person,
                           struct cell from, uint64_t rank)
{
    const struct board *board = medicine->board;
    if (care_of_effect(board_effect(board, task)) >= CARES)
        return false;
    FOR_JOBS_OF (job, board, task) {
        if (board->jobs.state[job] == JOB_OPEN && triage_rank_of_job(medicine, job) < rank &&
            triage_could_take(medicine, person, from, job))
            return true;
    }
    return false;
}

/* An order is weighed only against its own other patients. */
static bool comes_first(const struct medicine *medicine, size_t person, struct cell from,
                        size_t job)
{
    const struct board *board = medicine->board;
    const uint64_t rank = triage_rank_of_job(medicine, job);
    if (board->tasks.forced[task_of_job(medicine, job)])
        return !has_worse_case(medicine, task_of_job(medicine, job), person, from, rank);
    for (const int32_t *task = board->asked; *task >= 0; task++) {
        if (has_worse_case(medicine, (size_t)*task, person, from, rank))
            return false;
    }
    return true;
}

enum obstacle triage_approach(const void *self, size_t person, struct cell from, size_t job,
                              struct cell *stand)
{
    const struct medicine *medicine = self;
    const bool is_choosing = medicine->board->jobs.state[job] == JOB_OPEN;
    if (is_choosing && !(is_for(medicine, person, job) && comes_first(medicine, person, from, job)))
        return OBSTACLE_NOT_FOR_THEM;
    return way_to(medicine, person, from, job, stand);
}
