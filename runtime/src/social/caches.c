/* What the social system derives from its state to run fast. Dropping it changes no result. */
#include "base/error.h"
#include "base/macros.h"
#include "base/pool.h"
#include "social/social.h"

#include <stdlib.h>

static uint32_t second_of(const struct context *context)
{
    if (context->kind == THORP_COLONY)
        return (uint32_t)((uint64_t)*context->tick / TICKS_PER_SECOND);
    return (uint32_t)((uint64_t)*context->day * THORP_SECONDS_PER_DAY);
}

void social_point_at_tables(struct social *social, const struct context *context)
{
    struct minds *minds = &social->minds;
    const struct social_tables *tables = &social->tables;
    minds->tuning = &social->tuning;
    minds->people = social->life->people->rows;
    minds->now = second_of(context);
    minds->id = social->life->id->data;
    minds->profession = social->life->profession->data;
    minds->mood = social->life->mood->data;
    minds->district = tables->district->data;
    minds->reputation = tables->reputation->data;
    minds->next_chat = tables->next_chat->data;
    minds->chats = tables->chats->data;
    minds->memories = tables->memories->data;
    for (size_t subject = 0; subject < social->tuning.topics.subject_total; subject++) {
        minds->stances[subject] = tables->stances[subject]->data;
        minds->convictions[subject] = tables->convictions[subject]->data;
    }
    minds->stride = tables->relations->stride;
    minds->acquaintances = tables->acquaintances->data;
    minds->other = tables->other->data;
    minds->opinion = tables->opinion->data;
    minds->causes = tables->causes->data;
    minds_set_fade(minds, *(const double *)tables->fade->data);
}

static float bounded_stat(const struct life *life, size_t row, enum stat stat)
{
    const float sum = life_stat(life, row, stat);
    return CLAMP(sum, -1.0F, 1.0F);
}

double social_talkativeness(const struct social *social, size_t row)
{
    const double chattiness = bounded_stat(social->life, row, STAT_CHATTINESS);
    return MAX(1 + social->tuning.extroversion_scaling * chattiness, 0);
}

static void describe_people(struct social *social)
{
    const struct life *life = social->life;
    struct minds *minds = &social->minds;
    for (size_t row = 0; row < minds->people; row++) {
        minds->character[row] = (struct character){
            .charm = bounded_stat(life, row, STAT_CHARM),
            .warmth = bounded_stat(life, row, STAT_WARMTH),
            .temper = 1 + bounded_stat(life, row, STAT_TEMPER),
            .openness = 1 + bounded_stat(life, row, STAT_OPENNESS),
        };
        minds->warmth[row] = minds->character[row].warmth;
        minds->resting_mood[row] = life_resting_mood(life, row);
        minds->tag[row] = (int32_t)(uint32_t)life_key(life, row);
    }
}

/* Otherwise the first day of a fork or a loaded save would search for every neighbour. */
static void hint_at_neighbours(const struct minds *minds, size_t row)
{
    const int32_t *others = minds->other + row * minds->stride;
    for (int32_t slot = 0; slot < MIN(minds->acquaintances[row], HINTS / 2); slot++) {
        if (abs(others[slot] - minds->id[row]) < HINTS / 2)
            minds->hints[row * HINTS + (uint32_t)others[slot] % HINTS] = (uint16_t)slot;
    }
}

static bool index_acquaintances(struct social *social)
{
    struct minds *minds = &social->minds;
    const size_t hint_bytes = HINTS * sizeof *minds->hints;
    const size_t sieve_bytes = sizeof *minds->sieves;
    minds->hints =
        buffer_extend(&social->hints, minds->people * hint_bytes, social->indexed * hint_bytes);
    minds->sieves =
        buffer_extend(&social->sieves, minds->people * sieve_bytes, social->indexed * sieve_bytes);
    if (minds->hints == NULL || minds->sieves == NULL)
        return false;
    for (; social->indexed < minds->people; social->indexed++) {
        minds_refill_sieve(minds, social->indexed);
        hint_at_neighbours(minds, social->indexed);
    }
    return true;
}

static bool rebuild(struct social *social, const struct context *context)
{
    struct minds *minds = &social->minds;
    struct buffer **memory = social->memory;
    const size_t people = minds->people;
    social->generation = 0;
    minds->presence = buffer_renew(memory++, people * sizeof *minds->presence);
    minds->character = buffer_renew(memory++, people * sizeof *minds->character);
    minds->resting_mood = buffer_renew(memory++, people * sizeof *minds->resting_mood);
    minds->warmth = buffer_renew(memory++, people * sizeof *minds->warmth);
    minds->tag = buffer_renew(memory++, people * sizeof *minds->tag);
    social->tallies = buffer_renew(memory++, pool_width(context->pool) * sizeof *social->tallies);
    for (size_t i = 0; i < COUNT_OF(social->memory); i++) {
        if (social->memory[i] == NULL)
            return false;
    }
    describe_people(social);
    if (!index_acquaintances(social) || !seating_rebuild(&social->seating, social))
        return false;
    if (context->rule != NULL && !own_rule_rebuild(social, context))
        return false;
    social->generation = social->life->people->generation + 1;
    social->standings_fresh = false;
    return true;
}

thorp_status social_prepare(void *self, struct context *context, thorp_error *error)
{
    struct social *social = self;
    if (social->generation != social->life->people->generation + 1) {
        social_point_at_tables(social, context);
        if (!rebuild(social, context))
            return OUT_OF_MEMORY(error);
    }
    social->minds.now = second_of(context);
    if (!social->standings_fresh)
        social_refresh_standings(social, context);
    if (context->kind == THORP_COLONY)
        return THORP_OK;
    /* At most, everyone causes every event in a day; an action causes one. */
    return social_reserve_events(social, 1 + social->minds.people * social->tuning.event_count,
                                 error);
}

void social_release(void *self)
{
    struct social *social = self;
    seating_release(&social->seating);
    own_rule_release(&social->own_rule);
    buffer_release(social->hints);
    buffer_release(social->sieves);
    for (size_t i = 0; i < COUNT_OF(social->memory); i++)
        buffer_release(social->memory[i]);
}
