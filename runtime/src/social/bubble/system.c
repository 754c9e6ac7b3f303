/* The bubble's rules, tables and caches, and its share of each tick and night. */
#include "base/error.h"
#include "life/deaths.h"
#include "rules/keys.h"
#include "social/bubble/parts.h"

/* Far more than a day can hold, and too little for any sum of them to overflow. */
static const int32_t MAX_CHATS_TODAY = 1 << 23;
static const int64_t MAX_TALLY = INT64_MAX / 4;

static void read_rules(struct bubble *bubble, const struct rules_file *file)
{
    bubble->radius = (int32_t)rules_number(file, 0, "BubbleRadius");
    bubble->height = (int32_t)rules_number(file, 0, "BubbleHeight");
    bubble->cooldown_seconds = (uint32_t)rules_number(file, 0, "PairCooldownSeconds");
    bubble->think_ticks = ticks_of(rules_number(file, 0, "ThinkSeconds"));
    bubble->days_per_think = (double)bubble->think_ticks / TICKS_PER_DAY;
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct bubble *bubble = self;
    bubble->social = context_system(context, &SOCIAL_SYSTEM);
    bubble->bodies = context_system(context, &BODIES_SYSTEM);
    read_rules(bubble, rules_file(context->rules, "Social"));

    struct state *state = &context->state;
    struct table *people = bubble->social->life->people;
    TABLE_BIND(state_add_follower(state, "chats_today", people, 1), "chats", bubble->chats);
    TABLE_BIND(context->today, "interactions", bubble->conversations);
    const struct social_metrics *metrics = &bubble->social->metrics;
    for (size_t topic = 0; topic < bubble->social->tuning.topics.count; topic++)
        TABLE_BIND(context->today, metrics->influence[topic]->about.name, bubble->influence[topic]);
    return THORP_OK;
}

void bubble_enrol_loyalties(struct context *context, struct loyalties loyalties)
{
    struct bubble *bubble = context_system(context, &BUBBLE_SYSTEM);
    bubble->loyalties = loyalties;
}

static bool is_tally(int64_t value)
{
    return value >= 0 && value <= MAX_TALLY;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct bubble *bubble = self;
    bool sound = is_tally(*bubble->conversations);
    for (size_t topic = 0; topic < bubble->social->tuning.topics.count; topic++)
        sound &= is_tally(*bubble->influence[topic]);
    for (size_t row = 0; row < bubble->social->life->people->rows; row++)
        sound &= bubble->chats[row] >= 0 && bubble->chats[row] <= MAX_CHATS_TODAY;
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    struct bubble *bubble = self;
    const struct social *social = bubble->social;
    const struct table *people = social->life->people;
    if (bubble->generation == people->generation + 1)
        return THORP_OK;
    bubble->urge = buffer_renew(&bubble->memory[0], people->rows * sizeof *bubble->urge);
    bubble->base_mood = buffer_renew(&bubble->memory[1], people->rows * sizeof *bubble->base_mood);
    if (bubble->urge == NULL || bubble->base_mood == NULL)
        return OUT_OF_MEMORY(error);
    const double usual = social->tuning.chats_per_day * bubble->days_per_think;
    for (size_t row = 0; row < people->rows; row++)
        bubble->urge[row] = usual * social_talkativeness(social, row);
    bubble->generation = people->generation + 1;
    return THORP_OK;
}

static void note_base_moods(struct bubble *bubble, int64_t now, struct block people)
{
    const struct social *social = bubble->social;
    for (size_t row = people.first; row < people.end; row++)
        bubble->base_mood[row] =
            social->minds.resting_mood[row] + needs_mood(social->needs, row, now);
}

/* People take their turns a vector's worth at a time, spread over the ticks of a period. */
struct turns {
    size_t people;
    size_t next, stride; /* in rows */
    struct block block;
};

static struct turns turns_at(int64_t tick, int64_t period, size_t people)
{
    return (struct turns){.people = people,
                          .next = (size_t)(tick % period) * MAX_LANES,
                          .stride = (size_t)period * MAX_LANES};
}

static bool take_turn(struct turns *turns)
{
    if (turns->next >= turns->people)
        return false;
    turns->block = (struct block){turns->next, MIN(turns->next + MAX_LANES, turns->people)};
    turns->next += turns->stride;
    return true;
}

static thorp_status mingle(void *self, struct context *context, thorp_error *error)
{
    struct bubble *bubble = self;
    const struct minds *minds = &bubble->social->minds;
    const int64_t now = *context->tick;
    for (struct turns due = turns_at(now, TICKS_PER_SECOND, minds->people); take_turn(&due);) {
        note_base_moods(bubble, now, due.block);
        bubble->social->kernels->feel(minds, due.block, bubble->base_mood);
    }
    for (struct turns due = turns_at(now, bubble->think_ticks, minds->people); take_turn(&due);) {
        bubble_talk(bubble, context, due.block);
        TRY(bubble_tempt(bubble, context, due.block, error));
    }
    return THORP_OK;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    const struct bubble *bubble = self;
    const ptrdiff_t actor = life_row_of_id(bubble->social->life, event->who);
    const int32_t deed = event->kind == &PERSON_DIED
                             ? keys_find(rules_file(context->rules, "SocialEvents"), "Death")
                             : event->what;
    if (actor < 0 || deed < 0)
        return THORP_OK;
    /* Traders and bandits get no newcomer's welcome. */
    if (deed == bubble->social->tuning.arrival_event &&
        !bubble->loyalties.is_colonist(bubble->loyalties.keeper, (size_t)actor))
        return THORP_OK;
    /* The deed may be an arrival, which the caches do not know of yet. */
    TRY(bodies_refresh(bubble->bodies, error));
    TRY(social_prepare(bubble->social, context, error));
    TRY(social_reserve_events(bubble->social, 1, error));
    bubble_witness(bubble, context, (size_t)deed, (size_t)actor);
    return THORP_OK;
}

static void end_day(void *self, struct context *context)
{
    struct bubble *bubble = self;
    struct social *social = bubble->social;
    struct tally *tally = social_start_tallies(social, context);
    tally->conversations = *bubble->conversations;
    for (size_t topic = 0; topic < social->tuning.topics.count; topic++)
        tally->influence[topic] = *bubble->influence[topic];
    for (size_t row = 0; row < social->minds.people; row++) {
        const int64_t chats = life_is_foreign(social->life, row) ? 0 : bubble->chats[row];
        tally->chats += chats;
        tally->chats_squared += chats * chats;
        bubble->chats[row] = 0;
    }
    note_base_moods(bubble, *context->tick, (struct block){0, social->minds.people});
    social_pass_night(social, context, bubble->base_mood);
}

static void release(void *self)
{
    struct bubble *bubble = self;
    for (size_t i = 0; i < COUNT_OF(bubble->memory); i++)
        buffer_release(bubble->memory[i]);
}

const struct system BUBBLE_SYSTEM = {
    .size = sizeof(struct bubble),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .refresh = refresh,
    .phases = {[PHASE_RESOLVE] = mingle},
    .hear = hear,
    .hears = {&DEED_DONE, &PERSON_DIED},
    .end_day = end_day,
    .release = release,
};
