#include "social/own_rule.h"

#include "base/error.h"
#include "base/pool.h"
#include "base/text.h"
#include "social/social.h"

#include <inttypes.h>

thorp_status own_rule_check(const thorp_rules *rules, const thorp_rule *rule, const char *owner,
                            thorp_status refusal, thorp_error *error)
{
    if (rule != NULL && (!rule->name || !rule->name[0] || !rule->version || !rule->function))
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "a conversation rule lacks its name, version or function; give all three");
    const struct rules_file *file = rules_file(rules, "Simulation");
    const char *name = rules_text(file, 0, "ConversationRule");
    const char *version = rules_text(file, 0, "ConversationRuleVersion");
    if (name[0] == '\0' && rule == NULL)
        return THORP_OK;
    if (name[0] == '\0')
        return FAIL(
            error, refusal,
            "%s has the built-in conversation rule, not '%s', since its "
            "Simulation.ConversationRule is empty; leave the rule out, and fork to change it",
            owner, EXCERPT(rule->name));
    if (rule == NULL)
        return FAIL(error, refusal,
                    "%s needs the conversation rule '%s', version '%s'; give it as rule=, or in C "
                    "in the thorp_engine",
                    owner, EXCERPT(name), EXCERPT(version));
    if (strcmp(name, rule->name) == 0 && strcmp(version, rule->version) == 0)
        return THORP_OK;
    return FAIL(error, refusal,
                "%s needs the conversation rule '%s', version '%s', not '%s', version '%s'; give "
                "that one, and fork to change it",
                owner, EXCERPT(name), EXCERPT(version), EXCERPT(rule->name),
                EXCERPT(rule->version));
}

enum copying {
    MEASURE,
    KEEP,
    PUT_BACK
};

/* Returns where the next one goes in the undo. */
static size_t copy_array(char *undo, size_t at, void *array, size_t size, enum copying copying)
{
    if (copying == KEEP)
        memcpy(undo + at, array, size);
    else if (copying == PUT_BACK)
        memcpy(array, undo + at, size);
    return at + size;
}

/* All the state that a round changes; the rest is in each `presence` until the last is over. */
static size_t copy_minds(const struct minds *minds, char *undo, enum copying copying)
{
    const size_t people = minds->people;
    const size_t entries = people * minds->stride;
    const size_t chats = people * minds->tuning->max_chats;
    size_t at = copy_array(undo, 0, minds->causes, entries * sizeof *minds->causes, copying);
    at = copy_array(undo, at, minds->other, entries * sizeof *minds->other, copying);
    at = copy_array(undo, at, minds->opinion, entries * sizeof *minds->opinion, copying);
    at = copy_array(undo, at, minds->chats, chats * sizeof *minds->chats, copying);
    at = copy_array(undo, at, minds->acquaintances, people * sizeof(int32_t), copying);
    for (size_t subject = 0; subject < minds->tuning->topics.subject_total; subject++)
        at = copy_array(undo, at, minds->stances[subject], people * sizeof(float), copying);
    return at;
}

bool own_rule_rebuild(struct social *social, const struct context *context)
{
    struct own_rule *own = &social->own_rule;
    struct hearing *hearing = &own->hearing;
    struct buffer **memory = own->memory;
    const size_t people = social->minds.people;
    const size_t traits = hearing->trait_count = social->life->trait_count;
    const bool society = context->kind == THORP_SOCIETY;
    const size_t room = (society ? people / 2 : 1) + MAX_LANES;
    hearing->rows[ACTOR] = buffer_renew(memory++, room * sizeof(int32_t));
    hearing->rows[AUDIENCE] = buffer_renew(memory++, room * sizeof(int32_t));
    hearing->luck = buffer_renew(memory++, room * sizeof *hearing->luck);
    hearing->talks = buffer_renew(memory++, room * sizeof *hearing->talks);
    hearing->changes = buffer_renew(memory++, room * sizeof *hearing->changes);
    own->traits = buffer_renew(memory++, people * traits * sizeof *own->traits);
    own->undo = buffer_renew(memory++, society ? copy_minds(&social->minds, NULL, MEASURE) : 0);
    for (size_t i = 0; i < COUNT_OF(own->memory); i++) {
        if (own->memory[i] == NULL)
            return false;
    }
    for (size_t row = 0; row < people; row++) {
        for (size_t trait = 0; trait < traits; trait++)
            own->traits[row * traits + trait] = life_trait(social->life, row, trait);
    }
    return true;
}

void own_rule_release(struct own_rule *own)
{
    for (size_t i = 0; i < COUNT_OF(own->memory); i++)
        buffer_release(own->memory[i]);
}

struct stage {
    const struct social *social;
    hearing_kernel *kernel;
};

static void run_part(void *context, size_t number, size_t worker)
{
    const struct stage *stage = context;
    const struct social *social = stage->social;
    const struct hearing *hearing = &social->own_rule.hearing;
    const size_t first = number * MAX_ENCOUNTERS;
    const struct block part = {first, MIN(first + MAX_ENCOUNTERS, hearing->count)};
    stage->kernel(&social->minds, hearing, part, &social->tallies[worker]);
}

static void run_stage(const struct social *social, const struct context *context,
                      hearing_kernel *kernel)
{
    const size_t parts = (social->own_rule.hearing.count + MAX_ENCOUNTERS - 1) / MAX_ENCOUNTERS;
    pool_run(parts > 1 ? social_pool(social, context) : NULL, parts, run_part,
             &(struct stage){social, kernel});
}

/* A colony's tick cannot be taken back, so it puts a failure aside and goes on. */
static bool is_in_tick(const struct context *context, const thorp_error *error)
{
    return error == &context->setback;
}

static const char *what_remains(const struct context *context, const thorp_error *error)
{
    return is_in_tick(context, error) ? "The tick was finished without that conversation"
                                      : "The simulation is as it was before this day or action";
}

static thorp_status check_changes(const struct hearing *hearing, const struct context *context,
                                  thorp_error *error)
{
    for (size_t i = 0; i < hearing->count; i++) {
        const thorp_change *change = &hearing->changes[i];
        for (int role = ACTOR; role < ROLES; role++) {
            const bool opinion_is_sound = isfinite(change->opinion[role]);
            if (opinion_is_sound && isfinite(change->stance[role]))
                continue;
            const float value = opinion_is_sound ? change->stance[role] : change->opinion[role];
            return FAIL(error, THORP_ERR_CALLBACK,
                        "the conversation rule '%s' gave %s as the change of %s of person %d, in "
                        "talk with person %d on day %" PRId64 "; give finite numbers. %s",
                        EXCERPT(context->rule->name), isnan(value) ? "NaN" : "infinity",
                        opinion_is_sound ? "stance" : "opinion", hearing->talks[i].id[role],
                        hearing->talks[i].id[!role], *context->day + 1,
                        what_remains(context, error));
        }
    }
    return THORP_OK;
}

static int32_t ask(const struct own_rule *own, const thorp_rule *rule)
{
    const struct hearing *hearing = &own->hearing;
    memset(hearing->changes, 0, hearing->count * sizeof *hearing->changes);
    return rule->function(rule->context, hearing->count, hearing->talks, own->traits,
                          hearing->changes);
}

thorp_status own_rule_hear(struct social *social, struct context *context, thorp_error *error)
{
    const struct own_rule *own = &social->own_rule;
    if (own->hearing.count == 0)
        return THORP_OK;
    run_stage(social, context, social->kernels->describe);
    int32_t result = ask(own, context->rule);
    /* A tick that left a conversation out by chance would not replay. */
    if (result == THORP_RULE_INTERRUPTED && is_in_tick(context, error)) {
        error_write(error, THORP_ERR_CALLBACK,
                    "the conversation rule '%s' was interrupted. The tick was finished in full",
                    EXCERPT(context->rule->name));
        result = ask(own, context->rule);
    }
    if (result != THORP_RULE_DONE)
        return FAIL(error, THORP_ERR_CALLBACK,
                    "the conversation rule '%s' failed on day %" PRId64 ". %s",
                    EXCERPT(context->rule->name), *context->day + 1, what_remains(context, error));
    TRY(check_changes(&own->hearing, context, error));
    run_stage(social, context, social->kernels->converse_by_rule);
    return THORP_OK;
}

/* The circles share nobody, so the same round of all of them is one batch. */
static thorp_status hold_rounds(struct social *social, struct context *context,
                                const struct circle *circles, size_t count, thorp_error *error)
{
    size_t rounds = 0;
    for (size_t c = 0; c < count; c++)
        rounds = MAX(rounds, circle_whole_rounds(&circles[c]));
    struct hearing *hearing = &social->own_rule.hearing;
    for (size_t round = 0; round < rounds; round++) {
        hearing->count = 0;
        for (size_t c = 0; c < count; c++) {
            if (round < circle_whole_rounds(&circles[c]))
                social->kernels->list_round(&circles[c], round, hearing);
        }
        TRY(own_rule_hear(social, context, error));
    }
    return THORP_OK;
}

thorp_status own_rule_hold_rounds(struct social *social, struct context *context,
                                  thorp_error *error)
{
    const struct circle *circles = social->seating.circles;
    const size_t districts = social->seating.district_count;
    copy_minds(&social->minds, social->own_rule.undo, KEEP);
    thorp_status status = hold_rounds(social, context, circles, districts, error);
    if (status == THORP_OK)
        status = hold_rounds(social, context, circles + districts, 1, error);
    if (status != THORP_OK) {
        copy_minds(&social->minds, social->own_rule.undo, PUT_BACK);
        social->generation = 0;
        social->indexed = 0;
    }
    return status;
}
