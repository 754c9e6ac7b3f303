/* The social rules, laid out as the flat arrays that the kernels read. */
#ifndef THORP_SOCIAL_TUNING_H
#define THORP_SOCIAL_TUNING_H

#include "rules/rules.h"

/* The schemas' limits, and one more where a spare row is needed. */
enum {
    MAX_ACQUAINTANCES = 4096,
    MAX_TOPICS = 64,
    MAX_GROUPS = 64,
    MAX_INTERACTIONS = 128,
    MAX_EVENTS = 127,
    MAX_SUBJECTS = 512,
    MAX_FEELINGS = 2 * MAX_INTERACTIONS + 1
};

/* In the order of the schema's choices. */
enum topic_kind {
    TOPIC_IDEA,
    TOPIC_TRAIT,
    TOPIC_REPUTATION,
    TOPIC_PERSON,
    TOPIC_PROFESSION,
    TOPIC_DISTRICT,
    TOPIC_GROUP
};

/* A subject is one thing on which everybody has a stance. A topic has a run of them. */
struct topics {
    const struct rules_file *rules;
    size_t count;
    size_t subject_total;
    float edge[MAX_TOPICS]; /* a draw at or above it passes on to the next topic */
    float stakes[MAX_TOPICS];
    float lean[MAX_TOPICS];
    float spread[MAX_TOPICS];
    int32_t kind[MAX_TOPICS];
    int32_t first_subject[MAX_TOPICS];
    int32_t subject_count[MAX_TOPICS];
    const struct rules_file
        *items[MAX_TOPICS]; /* whose rows the subjects are; NULL for one alone */
};

/* Row `count` is all zeros, and stands for plain talk when no interaction is allowed. */
struct interactions {
    const struct rules_file *rules;
    size_t count;
    float weight[MAX_INTERACTIONS];
    float min_opinion[MAX_INTERACTIONS];
    float max_opinion[MAX_INTERACTIONS];
    float min_mood[MAX_INTERACTIONS];
    float max_mood[MAX_INTERACTIONS];
    float opinion[2][MAX_INTERACTIONS]; /* the change in the initiator's, and in the recipient's */
};

/* What a memory does to mood. Feeling 0 is none; see feeling_of. */
struct feelings {
    size_t count;
    float mood[MAX_FEELINGS];
    float fade_per_second[MAX_FEELINGS];
};

enum role {
    ACTOR,    /* who starts a conversation or causes an event */
    AUDIENCE, /* who is spoken to or witnesses it */
    ROLES
};

static inline int32_t feeling_of(size_t row, enum role role)
{
    return (int32_t)(1 + ROLES * row + role);
}

struct event_type {
    uint64_t address;
    float chance;
    float warmth_bias;
    float min_age; /* scaled; of who causes it by chance */
    float opinion;
    bool reported; /* a colony causes it for real, and never by chance */
    double radius;
    size_t reach; /* in a society, homes to either side */
    double memory_seconds;
};

struct groups {
    const struct rules_file *rules;
    size_t count; /* 0 if no topic is of kind Group */
    size_t first_subject;
    int32_t rival[MAX_GROUPS];
    float member_above;
    float erosion;
    float rally;
    float rivalry;
    float voice;
    float fervour_stakes;
    float loyalty_limit;
};

/* Opinions are reported, counted and summed as whole numbers of these. */
enum {
    STEPS_PER_OPINION = 10000,
    MAX_OPINION_STEPS = 100 * STEPS_PER_OPINION
};

struct tuning {
    double chats_per_day;
    double extroversion_scaling;
    double cross_district_share;
    double opinion_decay;
    size_t district_size;
    size_t max_acquaintances;
    size_t max_chats;
    size_t max_memories;
    int32_t friend_steps; /* a friend's opinion is above this many steps */
    int32_t foe_steps;

    float harmony_bias;
    float gossip_strength;
    float gossip_trust;
    float friend_above;
    float avoid_below;
    float tolerated_gap;
    float persuasion;
    float conviction_pull;
    float disagreement_per_gap;
    float agreement_strength;
    float agreement_luck;
    float reputation_rate;
    float reputation_sway;

    struct topics topics;
    struct interactions interactions;
    struct groups groups;
    struct feelings chat_feelings;
    struct feelings event_feelings;
    const struct rules_file *event_rules;
    size_t event_count;
    struct event_type events[MAX_EVENTS];
    ptrdiff_t arrival_event; /* NewColonist, or -1 */
};

/* `tuning` starts as zeros and points into `rules`. */
thorp_status tuning_read(struct tuning *tuning, const thorp_rules *rules, thorp_error *error);

#endif
