/* One day of a society: talk at home, talk abroad, events, and the night. */
#include "base/draw.h"
#include "base/error.h"
#include "base/macros.h"
#include "base/pool.h"
#include "social/social.h"

enum {
    PAIRS_PER_TASK = 256
};

struct day {
    struct social *social;
    thorp_pool *pool;
    struct meetings round; /* the one that is being held in slices */
};

/* Conversations work on a copy of each person, which this makes and `retire` writes back. */
static void wake(const struct minds *minds, struct block block)
{
    for (size_t row = block.first; row < block.end; row++) {
        minds->presence[row] = (struct presence){
            .mood = minds->mood[row],
            .reputation = minds->reputation[row],
            .chats = minds->next_chat[row],
            .district = minds->district[row],
        };
    }
}

static void retire(const struct minds *minds, struct block block, struct tally *tally)
{
    int64_t sum = 0;
    int64_t squares = 0;
    for (size_t row = block.first; row < block.end; row++) {
        const struct presence presence = minds->presence[row];
        const int64_t chats = presence.chats >> CHATS_SHIFT;
        minds->mood[row] = presence.mood;
        minds->reputation[row] = presence.reputation;
        minds->next_chat[row] = presence.chats & SLOT_BITS;
        sum += chats;
        squares += chats * chats;
    }
    tally->chats += sum;
    tally->chats_squared += squares;
}

static void converse_once(struct social *social, const size_t rows[ROLES], int32_t luck)
{
    struct encounters encounters;
    encounters_clear(&encounters);
    encounters.open.end = 1;
    encounters.luck[0] = luck;
    for (int role = ACTOR; role < ROLES; role++)
        encounters.rows[role][0] = (int32_t)rows[role];
    social->kernels->converse(&social->minds, &encounters, social->tallies);
}

static thorp_status converse_once_by_rule(struct social *social, struct context *context,
                                          const size_t rows[ROLES], int32_t luck,
                                          thorp_error *error)
{
    struct hearing *hearing = &social->own_rule.hearing;
    hearing->count = 1;
    hearing->luck[0] = luck;
    for (int role = ACTOR; role < ROLES; role++)
        hearing->rows[role][0] = (int32_t)rows[role];
    return own_rule_hear(social, context, error);
}

thorp_status social_converse(struct social *social, struct context *context, size_t initiator,
                             size_t recipient, uint64_t luck, thorp_error *error)
{
    const struct minds *minds = &social->minds;
    const size_t rows[ROLES] = {initiator, recipient};
    for (int role = ACTOR; role < ROLES; role++)
        wake(minds, (struct block){rows[role], rows[role] + 1});
    if (context->rule == NULL)
        converse_once(social, rows, (int32_t)(uint32_t)luck);
    else
        TRY(converse_once_by_rule(social, context, rows, (int32_t)(uint32_t)luck, error));
    for (int role = ACTOR; role < ROLES; role++) {
        retire(minds, (struct block){rows[role], rows[role] + 1}, social->tallies);
        if (social->needs != NULL)
            needs_note_chat(social->needs, rows[role]);
    }
    return THORP_OK;
}

static void draw_circles(struct seating *seating, const struct context *context)
{
    const uint64_t day = (uint64_t)*context->day;
    for (size_t d = 0; d < seating->district_count; d++)
        seating->circles[d].luck = draw(*context->seed, DRAW_DISTRICT_ROUNDS, d, day);
    seating->circles[seating->district_count].luck =
        draw(*context->seed, DRAW_SOCIETY_ROUNDS, 0, day);
}

/* Districts share nobody, so a block of them holds its whole day without waiting for the others. */
static void meet_in_block(void *context, size_t block, size_t worker)
{
    const struct social *social = ((const struct day *)context)->social;
    const struct seating *seating = &social->seating;
    struct meetings meetings = {
        .circles = seating->circles + seating->blocks[block],
        .circle_count = seating->blocks[block + 1] - seating->blocks[block],
        .end_pair = SIZE_MAX,
    };
    for (size_t c = 0; c < meetings.circle_count; c++)
        meetings.end_round = MAX(meetings.end_round, circle_whole_rounds(&meetings.circles[c]));
    social->kernels->meet(&social->minds, &meetings, &social->tallies[worker]);
}

static void meet_in_slice(void *context, size_t slice, size_t worker)
{
    const struct day *day = context;
    struct meetings meetings = day->round;
    meetings.first_pair = slice * PAIRS_PER_TASK;
    meetings.end_pair = meetings.first_pair + PAIRS_PER_TASK;
    day->social->kernels->meet(&day->social->minds, &meetings, &day->social->tallies[worker]);
}

/* One circle shares each of its rounds among the threads. */
static void meet_in_slices(struct day *day, const struct circle *circle)
{
    const size_t slices = (circle_pairs(circle) + PAIRS_PER_TASK - 1) / PAIRS_PER_TASK;
    for (size_t round = 0; round < circle_whole_rounds(circle); round++) {
        day->round = (struct meetings){
            .circles = circle, .circle_count = 1, .first_round = round, .end_round = round + 1};
        pool_run(day->pool, slices, meet_in_slice, day);
    }
}

static void hold_rounds(struct day *day)
{
    const struct seating *seating = &day->social->seating;
    if (seating->district_count == 1)
        meet_in_slices(day, &seating->circles[0]);
    else
        pool_run(day->pool, seating->block_count, meet_in_block, day);
    meet_in_slices(day, &seating->circles[seating->district_count]);
}

thorp_status social_spend_day(void *self, struct context *context, thorp_error *error)
{
    struct social *social = self;
    struct minds *minds = &social->minds;
    const struct block everyone = {0, minds->people};
    social_start_tallies(social, context);

    /* A society has no time of day: all that happens, happens at noon. */
    minds->now += THORP_SECONDS_PER_DAY / 2;
    draw_circles(&social->seating, context);
    wake(minds, everyone);
    if (context->rule == NULL)
        hold_rounds(&(struct day){.social = social, .pool = social_pool(social, context)});
    else
        TRY(own_rule_hold_rounds(social, context, error));
    retire(minds, everyone, social->tallies);
    return THORP_OK;
}

static void let_events_happen(struct social *social, const struct context *context)
{
    const struct minds *minds = &social->minds;
    for (size_t event = 0; event < social->tuning.event_count; event++) {
        const struct event_type *type = &social->tuning.events[event];
        const uint64_t luck =
            draw(*context->seed, DRAW_EVENT, type->address, (uint64_t)*context->day);
        for (size_t number = 0; type->chance > 0 && number < blocks_of(minds->people); number++) {
            int32_t actors[BLOCK_PEOPLE + MAX_LANES];
            const struct block block = block_at(minds->people, number);
            const size_t count =
                social->kernels->roll_event(minds, block, type, (uint32_t)luck, actors);
            for (size_t i = 0; i < count; i++) {
                if (ages_keep_silent(&social->life->ages, (size_t)actors[i]) ||
                    ages_scaled(social->life, (size_t)actors[i]) < type->min_age)
                    continue;
                const struct happening happening =
                    social_happening(social, event, (size_t)actors[i]);
                social_witness(social, context, &happening);
            }
        }
    }
}

void social_end_day(void *self, struct context *context)
{
    struct social *social = self;
    struct minds *minds = &social->minds;
    /* A colony has lived its day tick by tick, and the bubble ends it. */
    if (context->kind == THORP_COLONY)
        return;
    let_events_happen(social, context);

    minds->now += THORP_SECONDS_PER_DAY / 2;
    social_pass_night(social, context, minds->resting_mood);
}
