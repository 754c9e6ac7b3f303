#include "social/tables.h"

#include "base/cpu.h"
#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"
#include "rules/keys.h"
#include "social/minds.h"

#include <stdlib.h>

const char *const OPINION_CAUSE_NAMES[OPINION_CAUSES] = {"agreement", "manner", "hearsay",
                                                         "events"};

static const char *const MEMORY_PARTS[] = {"feeling", "other", "about", "second"};

static thorp_status declare_subjects(struct social_tables *tables, const struct topics *topics,
                                     struct table *people, struct state *state, thorp_error *error)
{
    struct table *stances = state_add_follower(state, "stances", people, 1);
    struct table *affiliations = state_add_follower(state, "affiliations", people, 1);
    struct table *convictions = state_add_follower(state, "convictions", people, 1);
    for (size_t t = 0; t < topics->count; t++) {
        for (size_t item = 0; item < (size_t)topics->subject_count[t]; item++) {
            const size_t subject = (size_t)topics->first_subject[t] + item;
            const char *key = topics->items[t] ? rules_key(topics->items[t], item) : "";
            char *name = text_join(rules_key(topics->rules, t), *key ? "." : "", key);
            if (name == NULL)
                return OUT_OF_MEMORY(error);
            tables->convictions[subject] = table_add(convictions, name, THORP_FLOAT32);
            tables->stances[subject] = topics->kind[t] == TOPIC_GROUP
                                           ? table_add(affiliations, key, THORP_FLOAT32)
                                           : table_add(stances, name, THORP_FLOAT32);
            free(name);
        }
    }
    return THORP_OK;
}

static void declare_relations(struct social_tables *tables, size_t max_acquaintances,
                              struct table *people, struct state *state)
{
    const thorp_column causes = {.name = "causes",
                                 .type = THORP_FLOAT32,
                                 .width = OPINION_CAUSES,
                                 .parts = OPINION_CAUSE_NAMES};
    tables->relations =
        state_add_follower(state, "acquaintances", people, ROUND_UP(max_acquaintances, MAX_LANES));
    tables->other = table_add(tables->relations, "other", THORP_INT32);
    tables->opinion = table_add(tables->relations, "stored_opinion", THORP_FLOAT32);
    tables->causes = table_declare(tables->relations, &causes);
}

static struct column *declare_memories(struct state *state, const char *name, struct table *people,
                                       size_t slots)
{
    const thorp_column memory = {.name = "memory",
                                 .type = THORP_INT32,
                                 .width = COUNT_OF(MEMORY_PARTS),
                                 .parts = MEMORY_PARTS};
    return table_declare(state_add_follower(state, name, people, slots), &memory);
}

static void declare_log(struct social_tables *tables, const struct tuning *tuning,
                        struct context *context)
{
    const struct rules_file *simulation = rules_file(context->rules, "Simulation");
    tables->log_size = (size_t)rules_number(simulation, 0, "EventLogSize");
    tables->log = state_add(&context->state, "event_log", 0);
    table_limit(tables->log, tables->log_size);
    tables->log_day = table_add(tables->log, "day", THORP_INT64);
    if (context->kind == THORP_COLONY)
        tables->log_tick = table_add(tables->log, "tick", THORP_INT64);
    tables->log_event = keys_add_column(tables->log, "event", tuning->event_rules);
    tables->log_who = table_add(tables->log, "who", THORP_INT32);
    tables->log_about = table_add(tables->log, "about", THORP_INT32);
    tables->log_witnesses = table_add(tables->log, "witnesses", THORP_INT32);
}

thorp_status social_tables_declare(struct social_tables *tables, const struct tuning *tuning,
                                   const struct life *life, struct context *context,
                                   thorp_error *error)
{
    struct state *state = &context->state;
    struct table *people = life->people;
    tables->district = table_add(people, "district", THORP_INT32);
    tables->reputation = table_add(people, "reputation", THORP_FLOAT32);

    struct table *minds = state_add_follower(state, "minds", people, 1);
    tables->district_seat = table_add(minds, "district_seat", THORP_INT32);
    tables->society_seat = table_add(minds, "society_seat", THORP_INT32);
    tables->acquaintances = table_add(minds, "acquaintances", THORP_INT32);
    tables->next_chat = table_add(minds, "next_chat", THORP_INT32);

    TRY(declare_subjects(tables, &tuning->topics, people, state, error));
    declare_relations(tables, tuning->max_acquaintances, people, state);
    tables->chats = declare_memories(state, "chat_memories", people, tuning->max_chats);
    tables->memories = declare_memories(state, "event_memories", people, tuning->max_memories);
    declare_log(tables, tuning, context);

    struct table *society = state_add(state, "society", 1);
    tables->fade = table_add(society, "fade", THORP_FLOAT64);
    tables->events_logged = table_add(society, "events_logged", THORP_INT64);
    tables->arranged_talks = table_add(society, "arranged_talks", THORP_INT64);
    return THORP_OK;
}
