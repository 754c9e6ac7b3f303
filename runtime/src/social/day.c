/* One day of a society: talk at home, talk abroad, events, and the night. */
#include "base/draw.h"
#include "base/macros.h"
#include "base/pool.h"
#include "social/social.h"

enum {
    PAIRS_PER_TASK = 256,
    /* Below this, handing people from one core's cache to another costs more than it gains. */
    FEWEST_PEOPLE_FOR_THREADS = 500
};

/* Stored opinions grow as `fade` shrinks, so now and then it is folded back into them. */
static const double LOWEST_FADE = 0x1p-10;
static const float NEGLIGIBLE_OPINION = 1e-12F;

struct day {
    struct social *social;
    thorp_pool *pool;
    struct meetings round; /* the one that is being held in slices */
    float folded_fade;     /* 1 on most nights */
};

void social_wake(const struct minds *minds, struct block block)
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

void social_retire(const struct minds *minds, struct block block, struct tally *tally)
{
    int64_t squares = 0;
    for (size_t row = block.first; row < block.end; row++) {
        const struct presence presence = minds->presence[row];
        const int64_t chats = presence.chats >> CHATS_SHIFT;
        minds->mood[row] = presence.mood;
        minds->reputation[row] = presence.reputation;
        minds->next_chat[row] = presence.chats & SLOT_BITS;
        squares += chats * chats;
    }
    tally->chats_squared += squares;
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

static void hold_conversations(struct day *day)
{
    const struct minds *minds = &day->social->minds;
    const struct seating *seating = &day->social->seating;
    const struct block everyone = {0, minds->people};
    social_wake(minds, everyone);
    if (seating->district_count == 1)
        meet_in_slices(day, &seating->circles[0]);
    else
        pool_run(day->pool, seating->block_count, meet_in_block, day);
    meet_in_slices(day, &seating->circles[seating->district_count]);
    social_retire(minds, everyone, day->social->tallies);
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
                const struct happening happening =
                    social_happening(social, event, (size_t)actors[i]);
                social_witness(social, context, &happening);
            }
        }
    }
}

static void fade_opinions(struct day *day)
{
    struct social *social = day->social;
    double *fade = social->tables.fade->data;
    *fade *= 1 - social->tuning.opinion_decay;
    day->folded_fade = 1;
    if (*fade < LOWEST_FADE) {
        day->folded_fade = (float)*fade;
        *fade = 1;
    }
    minds_set_fade(&social->minds, *fade);
}

static void fold_fade(const struct minds *minds, size_t row, float fade)
{
    const size_t first = row * minds->stride;
    for (size_t entry = first; entry < first + (size_t)minds->acquaintances[row]; entry++) {
        float *causes = minds->causes[entry];
        for (size_t cause = 0; cause < CAUSES; cause++) {
            const float faded = causes[cause] * fade;
            causes[cause] = fabsf(faded) < NEGLIGIBLE_OPINION ? 0 : faded;
        }
        minds->opinion[entry] = (causes[0] + causes[1]) + (causes[2] + causes[3]);
    }
}

static void pass_night(void *context, size_t number, size_t worker)
{
    const struct day *day = context;
    const struct social *social = day->social;
    const struct minds *minds = &social->minds;
    const struct block block = block_at(minds->people, number);
    struct tally *tally = &social->tallies[worker];
    for (size_t row = block.first; day->folded_fade != 1 && row < block.end; row++)
        fold_fade(minds, row, day->folded_fade);
    social->kernels->settle(minds, block, tally);
    social->kernels->count_groups(minds, block, tally);
    social->kernels->count_opinions(minds, block, tally);
}

void social_end_day(void *self, struct context *context)
{
    struct social *social = self;
    struct minds *minds = &social->minds;
    struct day day = {
        .social = social,
        .pool = minds->people >= FEWEST_PEOPLE_FOR_THREADS ? context->pool : NULL,
    };
    for (size_t worker = 0; worker < pool_width(day.pool); worker++)
        tally_clear(&social->tallies[worker], &social->tuning);

    /* A society has no time of day: all that happens, happens at noon. */
    minds->now += THORP_SECONDS_PER_DAY / 2;
    draw_circles(&social->seating, context);
    hold_conversations(&day);
    let_events_happen(social, context);

    minds->now += THORP_SECONDS_PER_DAY / 2;
    fade_opinions(&day);
    pool_run(day.pool, blocks_of(minds->people), pass_night, &day);

    for (size_t worker = 1; worker < pool_width(day.pool); worker++)
        tally_merge(social->tallies, &social->tallies[worker], &social->tuning);
    social_note_standings(social, social->tallies);
    metrics_record(social, context->metrics->rows - 1);
}
