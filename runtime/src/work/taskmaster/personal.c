/* Personal jobs: where to wander, whom to visit, and which whim to follow. */
#include "base/draw.h"
#include "work/taskmaster/parts.h"

enum {
    WANDER_TRIES = 3,
    SPOT_COLUMNS = 2 /* how far a drawn spot may shift to find footing */
};

static int32_t draw_offset(uint64_t luck, int32_t radius)
{
    return (int32_t)(luck % (uint64_t)(2 * radius + 1)) - radius;
}

/* Around the person, or around their home if they have strayed from it and can get back. */
static struct cell middle_of_wandering(const struct thinker *thinker)
{
    const struct taskmaster *taskmaster = thinker->taskmaster;
    const size_t home = homes_of_person(taskmaster->homes, thinker->person);
    struct cell door;
    const bool goes_home =
        cell_columns_apart(taskmaster->homes->cell[home], thinker->footing) >
            taskmaster->rules.home_radius &&
        homes_footing(taskmaster->homes, home, &door) &&
        nav_reaches(bodies_nav(taskmaster->bodies, thinker->person), thinker->footing, door);
    return goes_home ? door : thinker->footing;
}

static bool is_calm(const struct thinker *thinker, struct cell cell)
{
    const struct taskmaster *taskmaster = thinker->taskmaster;
    return !alarms_near(taskmaster->alarms, taskmaster->bodies->map[thinker->person], cell,
                        taskmaster->alarms->clearance);
}

static bool aim_wander(const struct thinker *thinker, int32_t radius)
{
    const struct bodies *bodies = thinker->taskmaster->bodies;
    const struct map *map = &bodies->maps->list[bodies->map[thinker->person]];
    const struct nav *nav = map->nav;
    const struct cell middle = middle_of_wandering(thinker);
    uint64_t luck = draw_within(thinker->luck, CHOICE_SPOT);
    for (int attempt = 0; attempt < WANDER_TRIES; attempt++, luck = draw_within(luck, 0)) {
        const struct cell drawn = {middle.x + draw_offset(luck, radius),
                                   middle.y + draw_offset(luck >> 32, radius), middle.z};
        struct nearest_query query = {
            .near = homes_inland(thinker->taskmaster->homes, map, drawn),
            .columns = SPOT_COLUMNS,
            .from = &thinker->footing,
        };
        /* A spot much higher or lower than that is a long way round. */
        query.rise = query.fall = 1 + cell_columns_apart(query.near, middle) / 3;
        struct cell spot;
        if (nav_nearest(nav, &query, &spot) && is_dry(map->world, spot) && is_calm(thinker, spot) &&
            nav_reaches(nav, spot, thinker->footing) &&
            !fleeing_is_too_hot(thinker->taskmaster, thinker->person, spot)) {
            thinker->choice->place = spot;
            return true;
        }
    }
    return false;
}

static bool aim_shelter(const struct thinker *thinker)
{
    return comfort_find_shelter(thinker->taskmaster->comfort, thinker->person, thinker->footing,
                                draw_within(thinker->luck, CHOICE_SPOT), &thinker->choice->place);
}

static int32_t opinion_steps(const struct taskmaster *taskmaster, size_t person, size_t other)
{
    const struct minds *minds = &taskmaster->social->minds;
    const ptrdiff_t entry = minds_find(minds, person, life_id(taskmaster->life, other));
    return entry < 0 ? 0 : minds_opinion_steps(minds, (size_t)entry);
}

bool personal_is_foe(const struct taskmaster *taskmaster, size_t person, size_t other)
{
    return opinion_steps(taskmaster, person, other) < taskmaster->social->minds.tuning->foe_steps;
}

static float visiting_weight(const struct thinker *thinker, size_t other)
{
    const struct taskmaster *taskmaster = thinker->taskmaster;
    const struct minds *minds = &taskmaster->social->minds;
    const int32_t opinion = opinion_steps(taskmaster, thinker->person, other);
    if (opinion < minds->tuning->foe_steps)
        return 0;
    return opinion > minds->tuning->friend_steps ? taskmaster->rules.friend_weight : 1;
}

/* Each candidate replaces the one so far with its share of the weights so far. */
static bool aim_visit(const struct thinker *thinker, int32_t radius)
{
    const struct bodies *bodies = thinker->taskmaster->bodies;
    const struct nav *nav = bodies_nav(bodies, thinker->person);
    const uint64_t luck = draw_within(thinker->luck, CHOICE_PARTNER);
    float total = 0;
    for (struct crowd_walk near =
             bodies_around(bodies, bodies->map[thinker->person], thinker->footing, radius);
         crowd_next(&near);) {
        const size_t other = near.member;
        const struct cell cell = bodies->cell[other];
        if (other == thinker->person || bodies->asleep[other] ||
            cell_columns_apart(cell, thinker->footing) > radius ||
            !nav_reaches(nav, thinker->footing, cell) || !is_calm(thinker, cell))
            continue;
        const float weight = visiting_weight(thinker, other);
        total += weight;
        if (draw_unit(draw_within(luck, life_key(bodies->life, other))) * total < weight)
            thinker->choice->partner = life_id(bodies->life, other);
    }
    return thinker->choice->partner != 0;
}

bool personal_has_failed(const struct thinker *thinker, int32_t job)
{
    const struct brains *brains = &thinker->taskmaster->brains;
    return brains->failed_job[thinker->person] == job &&
           brains->failed_until[thinker->person] > thinker->now;
}

bool personal_aim(const struct thinker *thinker, int32_t job)
{
    const struct job_kind *kind = &thinker->taskmaster->board->kinds.list[job];
    if (personal_has_failed(thinker, job))
        return false;
    struct choice *choice = thinker->choice;
    const struct guild guild = board_guild(thinker->taskmaster->board, job);
    /* At a look round, what they have reserved for the job or have in hand would seem gone. */
    const struct brains *brains = &thinker->taskmaster->brains;
    const bool is_at_it = choice->lowest != RUNG_IDLE && brains->job[thinker->person] == job;
    if (guild.habit != NULL && !is_at_it &&
        !guild.habit->aim(guild.self, thinker->person, job, thinker->footing, &choice->place))
        return false;
    const bool anywhere = guild.habit == NULL || cell_equal(choice->place, thinker->footing);
    choice->shelters =
        (kind->effect == JOB_WANDER || kind->asleep) && anywhere && aim_shelter(thinker);
    if (kind->effect == JOB_WANDER && !choice->shelters && !aim_wander(thinker, kind->radius))
        return false;
    if (kind->effect == JOB_VISIT && !aim_visit(thinker, kind->radius))
        return false;
    if (kind->effect == JOB_FLEE && !fleeing_aim(thinker, kind->radius))
        return false;
    if (kind->effect == JOB_WATCH && !performing_aim_watch(thinker, kind->radius))
        return false;
    choice->job = job;
    return true;
}

/* A whim is drawn in proportion to its score. */
bool personal_whim(const struct thinker *thinker, enum rung rung)
{
    const struct taskmaster *taskmaster = thinker->taskmaster;
    const struct taskmaster_rules *rules = &taskmaster->rules;
    const float mood = ((const float *)taskmaster->life->mood->data)[thinker->person];
    const uint64_t luck = draw_within(draw_within(thinker->luck, CHOICE_WHIM), rung);
    float scores[MAX_WHIMS];
    float total = 0;
    ptrdiff_t drawn = -1;
    for (size_t w = 0; w < rules->whim_count; w++) {
        const struct whim *whim = &rules->whims[w];
        const bool fits = mood >= whim->min_mood && mood <= whim->max_mood;
        scores[w] =
            fits ? whim->weight * shaping_of(taskmaster->life, thinker->person, whim->shaping) : 0;
        total += scores[w];
        if (draw_unit(draw_within(luck, w)) * total < scores[w])
            drawn = (ptrdiff_t)w;
    }
    if (drawn < 0)
        return false;
    const bool possible = personal_aim(thinker, rules->whims[drawn].job);
    for (size_t w = 0; possible && w < rules->whim_count; w++) {
        if (scores[w] > 0 && w != (size_t)drawn)
            choice_note(
                thinker->choice,
                (struct option){(int32_t)rung, OPTION_WHIM, (int32_t)w, VERDICT_PASSED_OVER},
                scores[w]);
    }
    const struct option option = {(int32_t)rung, OPTION_WHIM, (int32_t)drawn,
                                  possible ? VERDICT_CHOSEN : VERDICT_IMPOSSIBLE};
    choice_note(thinker->choice, option, scores[drawn]);
    thinker->choice->whim = possible ? (int32_t)drawn : -1;
    return possible;
}

ptrdiff_t personal_partner(const struct taskmaster *taskmaster, size_t person)
{
    const struct bodies *bodies = taskmaster->bodies;
    const ptrdiff_t partner = life_row_of_id(taskmaster->life, taskmaster->brains.partner[person]);
    return partner >= 0 && !bodies->asleep[partner] && bodies->map[partner] == bodies->map[person]
               ? partner
               : -1;
}
