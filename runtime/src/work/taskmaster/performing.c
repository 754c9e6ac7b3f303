/* Performances. A performer draws those around who have nothing better to do, and they watch from
 * an arc. It all follows from people's jobs, and so has no state of its own. */
#include "base/draw.h"
#include "base/error.h"
#include "rules/keys.h"
#include "work/taskmaster/parts.h"

#include <math.h>

enum {
    DRAW_AUDIENCE = 0x748,
    SEAT_RISE = 2 /* above or below the performer, with as much again for each further row */
};

static const float ARC_COSINE = 0.2F; /* of the angle from straight ahead to its ends */

void performance_rules_read(struct performance_rules *rules, const thorp_rules *source,
                            const struct job_kinds *kinds)
{
    const struct rules_file *file = rules_file(source, "Performances");
    *rules = (struct performance_rules){
        .draw_chance = rules_number(file, 0, "DrawChance"),
        .least_left = ticks_of(rules_number(file, 0, "WorthComingSeconds")),
        .first_row = (float)rules_number(file, 0, "FirstRow"),
        .spacing = (float)rules_number(file, 0, "SeatSpacing"),
        .rows = (int32_t)rules_number(file, 0, "Rows"),
        .event = keys_find(rules_file(source, "SocialEvents"), "Performance"),
        .watch = job_kinds_first(kinds, JOB_WATCH),
    };
}

bool performing_is_on(const struct taskmaster *taskmaster, size_t person)
{
    return taskmaster_is_at(taskmaster, person, JOB_PERFORM);
}

bool performing_has_show(const struct taskmaster *taskmaster, size_t person)
{
    const ptrdiff_t performer = personal_partner(taskmaster, person);
    return performer >= 0 && (performing_is_on(taskmaster, (size_t)performer) ||
                              taskmaster_is_at(taskmaster, (size_t)performer, JOB_TEACH));
}

/* They turn to the middle of the people around, or else to the east. */
void performing_begin(const struct taskmaster *taskmaster, size_t person)
{
    const struct bodies *bodies = taskmaster->bodies;
    const struct cell stage = bodies->cell[person];
    const int32_t radius = kind_of(taskmaster, person)->radius;
    struct cell sum = {0};
    for (struct crowd_walk near = bodies_around(bodies, bodies->map[person], stage, radius);
         crowd_next(&near);) {
        const struct cell cell = bodies->cell[near.member];
        if (cell_flat_square(cell, stage) <= radius * radius)
            sum = (struct cell){sum.x + cell.x - stage.x, sum.y + cell.y - stage.y, 0};
    }
    const struct flat way = {(float)sum.x, (float)sum.y};
    const float length = sqrtf(way.x * way.x + way.y * way.y);
    bodies->heading[person] =
        length > 0 ? (struct flat){way.x / length, way.y / length} : (struct flat){1, 0};
}

static bool is_free_seat(const struct bodies *bodies, size_t person, struct cell footing,
                         const struct nearest_query *query, struct cell *seat)
{
    const struct nav *nav = bodies_nav(bodies, person);
    struct held_cell held;
    return nav_nearest(nav, query, seat) && nav_reaches(nav, *seat, footing) &&
           bodies_held_near(bodies, person, *seat, bodies->maps->walker.width - 1, &held, 1) == 0;
}

/* The nearest row first, and in it from the middle outwards. */
static bool find_seat(const struct taskmaster *taskmaster, size_t person, struct cell footing,
                      size_t performer, struct cell *seat)
{
    const struct performance_rules *rules = &taskmaster->rules.performances;
    const struct bodies *bodies = taskmaster->bodies;
    const struct cell stage = bodies->cell[performer];
    const struct flat ahead = bodies->heading[performer];
    for (int32_t row = 0; row < rules->rows; row++) {
        const float radius = rules->first_row + (float)row * rules->spacing;
        const float chord = MIN(rules->spacing / radius, 1);
        const float cosine = 1 - chord * chord / 2;
        const float sine = sqrtf(1 - cosine * cosine);
        for (struct flat turn = {1, 0}; turn.x > ARC_COSINE;
             turn =
                 (struct flat){turn.x * cosine - turn.y * sine, turn.x * sine + turn.y * cosine}) {
            for (int32_t side = 1; side >= -1; side -= 2) {
                const float across = (float)side * turn.y;
                const struct nearest_query query = {
                    .near = {stage.x +
                                 (int32_t)rintf(radius * (ahead.x * turn.x - ahead.y * across)),
                             stage.y +
                                 (int32_t)rintf(radius * (ahead.y * turn.x + ahead.x * across)),
                             stage.z},
                    .rise = SEAT_RISE * (row + 1),
                    .fall = SEAT_RISE * (row + 1),
                    .from = &footing};
                if (is_free_seat(bodies, person, footing, &query, seat))
                    return true;
            }
        }
    }
    return false;
}

bool performing_aim_watch(const struct thinker *thinker, int32_t radius)
{
    const struct bodies *bodies = thinker->taskmaster->bodies;
    ptrdiff_t nearest = -1;
    int32_t least = radius * radius + 1;
    for (struct crowd_walk near =
             bodies_around(bodies, bodies->map[thinker->person], thinker->footing, radius);
         crowd_next(&near);) {
        const int32_t square = cell_flat_square(bodies->cell[near.member], thinker->footing);
        const bool nearer = square < least || (square == least && (ptrdiff_t)near.member < nearest);
        if (nearer && near.member != thinker->person &&
            performing_is_on(thinker->taskmaster, near.member)) {
            nearest = (ptrdiff_t)near.member;
            least = square;
        }
    }
    if (nearest < 0 || !find_seat(thinker->taskmaster, thinker->person, thinker->footing,
                                  (size_t)nearest, &thinker->choice->place))
        return false;
    thinker->choice->partner = life_id(bodies->life, (size_t)nearest);
    return true;
}

/* They pass the time, follow a whim alone, or refill what watching would. */
static bool is_at_leisure(const struct taskmaster *taskmaster, size_t person, int32_t job)
{
    const struct brains *brains = &taskmaster->brains;
    const struct job_kind *kind = kind_of(taskmaster, person);
    const int32_t rung = brains->rung[person];
    const int32_t need = taskmaster->board->kinds.list[job].need;
    return (rung == RUNG_IDLE || rung == RUNG_WHIM || (rung == RUNG_NEED && kind->need == need)) &&
           brains->stage[person] != STAGE_DECIDING && brains->partner[person] == 0 &&
           kind->effect != JOB_PERFORM && !kind->asleep &&
           !bodies_are_airborne(taskmaster->bodies, person);
}

void taskmaster_invite(struct taskmaster *taskmaster, size_t person, size_t performer, int32_t job,
                       int64_t now)
{
    const struct performance_rules *rules = &taskmaster->rules.performances;
    struct choice choice = {.person = person,
                            .rung = RUNG_WHIM,
                            .job = job,
                            .whim = -1,
                            .partner = life_id(taskmaster->life, performer),
                            .task = -1,
                            .board_job = -1};
    if (!is_at_leisure(taskmaster, person, job) || personal_is_foe(taskmaster, person, performer) ||
        !find_seat(taskmaster, person, taskmaster->bodies->cell[person], performer, &choice.place))
        return;
    choice_note(&choice, (struct option){RUNG_WHIM, OPTION_JOB, job, VERDICT_CHOSEN},
                (float)rules->draw_chance);
    choice_keep_options(&taskmaster->brains, &choice, now);
    doing_start(taskmaster, &choice, now);
}

static void draw_audience(struct taskmaster *taskmaster, const struct context *context,
                          size_t performer)
{
    const struct performance_rules *rules = &taskmaster->rules.performances;
    const struct bodies *bodies = taskmaster->bodies;
    const int64_t now = *context->tick;
    if (rules->watch < 0 || taskmaster->brains.until[performer] - now < rules->least_left)
        return;
    const struct cell stage = bodies->cell[performer];
    const int32_t radius = kind_of(taskmaster, performer)->radius;
    const uint64_t luck =
        draw(*context->seed, DRAW_AUDIENCE, life_key(taskmaster->life, performer), (uint64_t)now);
    for (struct crowd_walk near = bodies_around(bodies, bodies->map[performer], stage, radius);
         crowd_next(&near);) {
        const size_t person = near.member;
        if (cell_flat_square(bodies->cell[person], stage) <= radius * radius &&
            draw_unit(draw_within(luck, life_key(taskmaster->life, person))) < rules->draw_chance)
            taskmaster_invite(taskmaster, person, performer, rules->watch, now);
    }
}

void performing_mind(struct taskmaster *taskmaster, const struct context *context, size_t person)
{
    const struct brains *brains = &taskmaster->brains;
    if (performing_is_on(taskmaster, person))
        draw_audience(taskmaster, context, person);
    if (kind_of(taskmaster, person)->effect != JOB_WATCH || performing_has_show(taskmaster, person))
        return;
    if (brains->stage[person] == STAGE_DOING)
        brains->until[person] = *context->tick;
    else if (brains->stage[person] == STAGE_GOING)
        doing_stop(taskmaster, person);
}

thorp_status performing_finish(const struct taskmaster *taskmaster, struct context *context,
                               size_t person, thorp_error *error)
{
    const int32_t event = taskmaster->rules.performances.event;
    if (event < 0 || kind_of(taskmaster, person)->effect != JOB_PERFORM)
        return THORP_OK;
    return social_report_deed(context, (size_t)event, life_id(taskmaster->life, person), error);
}

bool taskmaster_is_watching(const struct taskmaster *taskmaster, size_t person)
{
    if (!taskmaster_is_at(taskmaster, person, JOB_WATCH))
        return false;
    const ptrdiff_t performer = personal_partner(taskmaster, person);
    return performer >= 0 && performing_is_on(taskmaster, (size_t)performer);
}
