/* The steps by which a person chooses. The ladder picks the rung, and scores pick within it.
 */
#include "base/draw.h"
#include "social/families.h"
#include "work/taskmaster/parts.h"

/* When there is no room left, a later option replaces the last, so the chosen one is always kept.
 */
void choice_note(struct choice *choice, struct option option, float score)
{
    const size_t place = MIN(choice->option_count, MAX_OPTIONS - 1);
    choice->options[place] = option;
    choice->scores[place] = score;
    choice->option_count = place + 1;
}

void choice_wait(const struct thinker *thinker, ptrdiff_t task)
{
    thinker->choice->job = thinker->taskmaster->board->kinds.idle;
    thinker->choice->waits = true;
    thinker->choice->task = task;
}

static enum rung rung_of_need(const struct thinker *thinker, size_t need)
{
    const struct taskmaster_rules *rules = &thinker->taskmaster->rules;
    const double level = thinker->taskmaster->needs->list[need].level[thinker->person];
    if (level < rules->dire_below)
        return RUNG_DIRE_NEED;
    if (level < rules->needs[need].urgent_below)
        return RUNG_URGENT_NEED;
    return level < rules->needs[need].seek_below ? RUNG_NEED : RUNGS;
}

static float score_of_need(const struct thinker *thinker, size_t need)
{
    const struct need *about = &thinker->taskmaster->needs->list[need];
    const float lack = (float)(1 - about->level[thinker->person]);
    return lack * lack * shaping_of(thinker->taskmaster->life, thinker->person, about->shaping);
}

/* The highest score that can be acted on; among equals, the first. */
static bool try_needs(const struct thinker *thinker, enum rung rung)
{
    size_t ranked[MAX_NEEDS];
    float scores[MAX_NEEDS];
    size_t count = 0;
    for (size_t need = 0; need < thinker->taskmaster->needs->count; need++) {
        if (rung_of_need(thinker, need) != rung)
            continue;
        scores[need] = score_of_need(thinker, need);
        size_t place = count++;
        for (; place > 0 && scores[ranked[place - 1]] < scores[need]; place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = need;
    }
    bool chosen = false;
    for (size_t i = 0; i < count && !(chosen && thinker->choice->option_count == MAX_OPTIONS);
         i++) {
        struct option option = {(int32_t)rung, OPTION_NEED, (int32_t)ranked[i],
                                VERDICT_PASSED_OVER};
        if (!chosen) {
            chosen = personal_aim(thinker, thinker->taskmaster->rules.needs[ranked[i]].job);
            option.verdict = chosen ? VERDICT_CHOSEN : VERDICT_IMPOSSIBLE;
        }
        choice_note(thinker->choice, option, scores[ranked[i]]);
    }
    return chosen;
}

static bool try_impulse(const struct thinker *thinker, enum rung rung, double chance)
{
    const bool comes_up =
        draw_unit(draw_within(draw_within(thinker->luck, CHOICE_IMPULSE), rung)) < chance;
    const struct option roll = {(int32_t)rung, OPTION_IMPULSE, 0,
                                comes_up ? VERDICT_CAME_UP : VERDICT_PASSED_OVER};
    choice_note(thinker->choice, roll, (float)chance);
    return comes_up && personal_whim(thinker, rung);
}

static double whim_chance(const struct thinker *thinker)
{
    const struct taskmaster *taskmaster = thinker->taskmaster;
    const struct taskmaster_rules *rules = &taskmaster->rules;
    double chance = rules->whim_chance;
    if (rules->recreation >= 0)
        chance += rules->whim_chance_bored *
                  (1 - taskmaster->needs->list[rules->recreation].level[thinker->person]);
    return chance *
           shaping_of(taskmaster->life, thinker->person, (struct shaping){STAT_INDUSTRY, -1});
}

static void pass_time(const struct thinker *thinker)
{
    const struct taskmaster *taskmaster = thinker->taskmaster;
    const struct job_kinds *kinds = &taskmaster->board->kinds;
    /* With some jobs now set aside, a second look may find others. */
    if (thinker->choice->setback_count > 0) {
        choice_wait(thinker, -1);
        return;
    }
    const bool hosts = taskmaster->brains.host_until[thinker->person] > thinker->now;
    if (!hosts && try_impulse(thinker, RUNG_IDLE, taskmaster->rules.idle_whim_chance))
        return;
    const double chance = hosts ? 0 : taskmaster->rules.wander_chance;
    const bool wanders = draw_unit(draw_within(thinker->luck, CHOICE_IDLE)) < chance &&
                         personal_aim(thinker, kinds->wander);
    thinker->choice->job = wanders ? kinds->wander : kinds->idle;
    choice_note(thinker->choice,
                (struct option){RUNG_IDLE, OPTION_JOB, thinker->choice->job, VERDICT_CHOSEN},
                (float)(wanders ? chance : 1 - chance));
}

static bool try_job(const struct thinker *thinker, int32_t job)
{
    if (job < 0)
        return false;
    const bool chosen = personal_aim(thinker, job);
    const struct option option = {RUNG_NEED, OPTION_JOB, job,
                                  chosen ? VERDICT_CHOSEN : VERDICT_IMPOSSIBLE};
    choice_note(thinker->choice, option, 1);
    return chosen;
}

/* Needs that can wait, and then fetching gear. */
static bool try_mild_needs(const struct thinker *thinker)
{
    return try_needs(thinker, RUNG_NEED) ||
           try_job(thinker, gear_errand(thinker->taskmaster->gear, thinker->person));
}

static bool try_nursing(const struct thinker *thinker)
{
    const struct taskmaster *taskmaster = thinker->taskmaster;
    const ptrdiff_t infant = families_infant_calling(taskmaster->families, thinker->person);
    const int32_t job = taskmaster->board->kinds.nurse;
    if (infant < 0 || job < 0 || !personal_aim(thinker, job))
        return false;
    thinker->choice->place = taskmaster->bodies->cell[infant];
    choice_note(thinker->choice, (struct option){RUNG_DIRE_NEED, OPTION_JOB, job, VERDICT_CHOSEN},
                1);
    return true;
}

static void note_hour(const struct thinker *thinker, enum hour hour, enum verdict verdict)
{
    if (hour != HOUR_ANYTHING)
        choice_note(thinker->choice,
                    (struct option){RUNG_NEED, OPTION_HOUR, (int32_t)hour, (int32_t)verdict}, 1);
}

static bool try_routine(const struct thinker *thinker, const struct routine *routine,
                        enum rung rung)
{
    const bool chosen = staying_aim(thinker, routine);
    const struct option option = {(int32_t)rung, OPTION_ROUTINE, routine->row,
                                  chosen ? VERDICT_CHOSEN : VERDICT_IMPOSSIBLE};
    choice_note(thinker->choice, option, 1);
    return chosen;
}

/* A resident's free hours. Gives RUNGS if they are left to choose like anybody else. */
static enum rung climb_by_routine(const struct thinker *thinker, const struct routine *routine)
{
    if (tasks_try_urgent_work(thinker) ||
        (routine->is_duty && try_routine(thinker, routine, RUNG_WORK)))
        return RUNG_WORK;
    if (routine->is_duty)
        return RUNGS;
    if (try_mild_needs(thinker))
        return RUNG_NEED;
    if (try_impulse(thinker, RUNG_WHIM, whim_chance(thinker)))
        return RUNG_WHIM;
    if (routine->works) {
        choice_note(thinker->choice,
                    (struct option){RUNG_WORK, OPTION_ROUTINE, routine->row, VERDICT_HEEDED}, 1);
        if (tasks_try_work(thinker))
            return RUNG_WORK;
    }
    if (thinker->choice->setback_count == 0 && try_routine(thinker, routine, RUNG_IDLE))
        return RUNG_IDLE;
    pass_time(thinker);
    return RUNG_IDLE;
}

/* The rungs below the urgent needs, which a schedule reorders. Urgent work knows no hours. */
static enum rung climb_by_schedule(const struct thinker *thinker)
{
    const struct taskmaster *taskmaster = thinker->taskmaster;
    const enum hour hour = schedules_hour(taskmaster->schedules, thinker->person, thinker->now);
    const int32_t to_bed =
        hour == HOUR_SLEEP ? sleeping_bedtime_job(taskmaster->sleeping, thinker->person) : -1;
    const bool is_off = to_bed >= 0 || hour == HOUR_LEISURE;
    const struct routine *routine =
        is_off || hour == HOUR_WORK
            ? NULL
            : residents_routine(taskmaster->residents, thinker->person, thinker->now);
    const enum rung rung = routine == NULL ? RUNGS : climb_by_routine(thinker, routine);
    if (rung != RUNGS)
        return rung;
    note_hour(thinker, hour, is_off || hour == HOUR_WORK ? VERDICT_HEEDED : VERDICT_PASSED_OVER);
    if (hour == HOUR_WORK ? tasks_try_work(thinker) : is_off && tasks_try_urgent_work(thinker))
        return RUNG_WORK;
    if (try_mild_needs(thinker) || try_job(thinker, to_bed))
        return RUNG_NEED;
    if (hour != HOUR_WORK && try_impulse(thinker, RUNG_WHIM, whim_chance(thinker)))
        return RUNG_WHIM;
    if (hour != HOUR_WORK && !is_off && tasks_try_work(thinker))
        return RUNG_WORK;
    pass_time(thinker);
    return RUNG_IDLE;
}

/* The hurt get up only for needs and urgent work, or to work for what an urgent need lacks. */
static enum rung climb_from_sickbed(const struct thinker *thinker)
{
    const struct taskmaster *taskmaster = thinker->taskmaster;
    for (size_t need = 0; need < taskmaster->needs->count; need++) {
        if (rung_of_need(thinker, need) < RUNG_NEED)
            return climb_by_schedule(thinker);
    }
    if (tasks_try_urgent_work(thinker))
        return RUNG_WORK;
    if (try_needs(thinker, RUNG_NEED) || try_job(thinker, taskmaster->rules.bed_rest))
        return RUNG_NEED;
    return climb_by_schedule(thinker);
}

/* Gives the rung that had something, or RUNGS. */
static enum rung climb(const struct thinker *thinker)
{
    const enum rung lowest = thinker->choice->lowest;
    ptrdiff_t awaited = -1;
    if (fleeing_try(thinker))
        return RUNG_DANGER;
    if (lowest >= RUNG_DIRE_NEED && (try_needs(thinker, RUNG_DIRE_NEED) || try_nursing(thinker)))
        return RUNG_DIRE_NEED;
    if (lowest >= RUNG_ORDER && tasks_try_orders(thinker, &awaited))
        return RUNG_ORDER;
    if (lowest >= RUNG_URGENT_NEED &&
        (tasks_try_emergencies(thinker) || try_needs(thinker, RUNG_URGENT_NEED)))
        return RUNG_URGENT_NEED;
    /* A look round does not break off a job just to wait. */
    if (awaited >= 0 && lowest != RUNG_URGENT_NEED) {
        const struct board *board = thinker->taskmaster->board;
        const bool on_it = board->claims.task[thinker->person] == board->tasks.id[awaited];
        choice_wait(thinker, on_it ? awaited : -1);
        return RUNG_ORDER;
    }
    if (lowest < RUNG_IDLE)
        return RUNGS;
    return thinker->taskmaster->brains.bed_rest[thinker->person] ? climb_from_sickbed(thinker)
                                                                 : climb_by_schedule(thinker);
}

void ladder_choose(const struct taskmaster *taskmaster, const struct context *context,
                   struct choice *choice)
{
    struct thinker thinker = {
        .taskmaster = taskmaster,
        .person = choice->person,
        .luck = draw(*context->seed, DRAW_CHOICE, life_key(taskmaster->life, choice->person),
                     (uint64_t)*context->tick),
        .now = *context->tick,
        .choice = choice,
    };
    if (!bodies_footing(taskmaster->bodies, choice->person, &thinker.footing))
        thinker.footing = taskmaster->bodies->cell[choice->person];
    choice->whim = -1;
    choice->partner = 0;
    choice->place = thinker.footing;
    choice->waits = choice->shelters = choice->for_one = false;
    choice->swims_for = 0;
    choice->task = choice->board_job = -1;
    choice->option_count = choice->setback_count = 0;
    choice->rung = climb(&thinker);
    choice->made = choice->rung != RUNGS;
}
