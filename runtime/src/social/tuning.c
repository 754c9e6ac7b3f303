#include "social/tuning.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/system.h"
#include "rules/keys.h"

#include <math.h>

static double knob(const struct rules_file *social, const char *key)
{
    return rules_number(social, 0, key);
}

static void read_knobs(struct tuning *tuning, const struct rules_file *social)
{
    tuning->chats_per_day = knob(social, "ChatsPerDay");
    tuning->extroversion_scaling = knob(social, "ExtroversionScaling");
    tuning->cross_district_share = knob(social, "CrossDistrictShare");
    tuning->opinion_decay = knob(social, "OpinionDecayPerDay");
    tuning->district_size = (size_t)knob(social, "DistrictSize");
    tuning->max_acquaintances = (size_t)knob(social, "MaxAcquaintances");
    tuning->max_chats = (size_t)knob(social, "MaxChatMemories");
    tuning->max_memories = (size_t)knob(social, "MaxMemories");
    tuning->friend_steps = (int32_t)rint(knob(social, "FriendAbove") * STEPS_PER_OPINION);
    tuning->foe_steps = (int32_t)rint(knob(social, "AvoidBelow") * STEPS_PER_OPINION);

    tuning->harmony_bias = (float)knob(social, "HarmonyBias");
    tuning->gossip_strength = (float)knob(social, "GossipStrength");
    tuning->gossip_trust = (float)knob(social, "GossipTrust");
    tuning->friend_above = (float)knob(social, "FriendAbove");
    tuning->avoid_below = (float)knob(social, "AvoidBelow");
    tuning->persuasion = (float)knob(social, "Persuasion");
    tuning->conviction_pull = (float)knob(social, "ConvictionPull");
    tuning->agreement_strength = (float)knob(social, "AgreementStrength");
    tuning->agreement_luck = (float)knob(social, "AgreementLuck");
    tuning->reputation_rate = (float)knob(social, "ReputationRate");
    tuning->reputation_sway = (float)knob(social, "ReputationSway");
    /* These two are given as shares of the stances' range, which is 2. */
    tuning->tolerated_gap = (float)(2 * knob(social, "Tolerance"));
    tuning->disagreement_per_gap = (float)(1 / (2 * knob(social, "AgreementGap")));

    struct groups *groups = &tuning->groups;
    groups->member_above = (float)knob(social, "MemberAbove");
    groups->erosion = (float)knob(social, "AffiliationErosion");
    groups->rally = (float)knob(social, "GroupRally");
    groups->rivalry = (float)knob(social, "GroupRivalry");
    groups->voice = (float)knob(social, "GroupVoice");
    groups->fervour_stakes = (float)knob(social, "FervourStakes");
    groups->loyalty_limit = (float)knob(social, "LoyaltyLimit");
}

static const struct rules_file *items_of(const thorp_rules *rules, int32_t kind)
{
    switch (kind) {
    case TOPIC_TRAIT:
        return rules_file(rules, "Traits");
    case TOPIC_PROFESSION:
        return rules_file(rules, "Professions");
    case TOPIC_GROUP:
        return rules_file(rules, "Groups");
    default:
        return NULL;
    }
}

static thorp_status read_topics(struct topics *topics, const thorp_rules *rules, thorp_error *error)
{
    const struct rules_file *file = rules_file(rules, "Topics");
    topics->rules = file;
    topics->count = rules_rows(file);
    for (size_t t = 0; t < topics->count; t++) {
        const int32_t kind = rules_index(file, t, "Kind");
        const struct rules_file *items = items_of(rules, kind);
        const size_t subjects = items ? rules_rows(items) : kind != TOPIC_PERSON;
        topics->kind[t] = kind;
        topics->items[t] = items;
        topics->stakes[t] = (float)rules_number(file, t, "Stakes");
        topics->lean[t] = (float)rules_number(file, t, "Lean");
        topics->spread[t] = (float)rules_number(file, t, "Spread");
        topics->first_subject[t] = subjects > 0 ? (int32_t)topics->subject_total : 0;
        topics->subject_count[t] = (int32_t)subjects;
        topics->subject_total += subjects;
    }
    if (topics->subject_total == 0)
        return FAIL(
            error, THORP_ERR_RULES,
            "Topics.csv leaves people nothing to hold a stance on; add a topic of kind Idea");
    if (topics->subject_total > MAX_SUBJECTS)
        return FAIL(error, THORP_ERR_LIMIT,
                    "Topics.csv makes %zu subjects, counting each trait, profession and group, and "
                    "the limit is %d; remove some",
                    topics->subject_total, MAX_SUBJECTS);
    return THORP_OK;
}

/* Gossip has its own share. If either side has no weight, the other takes all. */
static thorp_status weigh_topics(struct topics *topics, double gossip_share, thorp_error *error)
{
    double weights[MAX_TOPICS];
    double totals[2] = {0, 0};
    for (size_t t = 0; t < topics->count; t++) {
        const bool gossip = topics->kind[t] == TOPIC_PERSON;
        const bool possible = gossip || topics->subject_count[t] > 0;
        weights[t] = possible ? rules_number(topics->rules, t, "Weight") : 0;
        totals[gossip] += weights[t];
    }
    if (totals[0] + totals[1] == 0)
        return FAIL(error, THORP_ERR_RULES,
                    "Topics.csv: no topic can come up; give one a Weight above 0");
    if (totals[0] == 0 || totals[1] == 0)
        gossip_share = totals[1] > 0;

    double edge = 0;
    for (size_t t = 0; t < topics->count; t++) {
        const bool gossip = topics->kind[t] == TOPIC_PERSON;
        if (weights[t] > 0)
            edge += (gossip ? gossip_share : 1 - gossip_share) * weights[t] / totals[gossip];
        topics->edge[t] = (float)edge;
    }
    return THORP_OK;
}

static thorp_status read_groups(struct groups *groups, const struct topics *topics,
                                const thorp_rules *rules, thorp_error *error)
{
    const char *owner = NULL;
    groups->rules = rules_file(rules, "Groups");
    for (size_t t = 0; t < topics->count; t++) {
        if (topics->kind[t] != TOPIC_GROUP)
            continue;
        if (owner != NULL)
            return FAIL(error, THORP_ERR_RULES,
                        "Topics.csv: '%s' and '%s' are both of kind Group; keep one, and add new "
                        "groups to Groups.csv",
                        owner, rules_key(topics->rules, t));
        owner = rules_key(topics->rules, t);
        groups->count = (size_t)topics->subject_count[t];
        groups->first_subject = (size_t)topics->first_subject[t];
    }
    for (size_t g = 0; g < groups->count; g++) {
        groups->rival[g] = rules_index(groups->rules, g, "Rival");
        if (groups->rival[g] == (int32_t)g)
            return FAIL(error, THORP_ERR_RULES,
                        "Groups.csv: '%s' is its own Rival; name another group or none",
                        rules_key(groups->rules, g));
    }
    return THORP_OK;
}

static void read_feeling(struct feelings *feelings, const struct rules_file *file, size_t row,
                         enum role role, const char *mood, const char *seconds)
{
    const int32_t feeling = feeling_of(row, role);
    feelings->mood[feeling] = (float)rules_number(file, row, mood);
    feelings->fade_per_second[feeling] = (float)(1 / rules_number(file, row, seconds));
}

static void read_interactions(struct tuning *tuning, const struct rules_file *file)
{
    struct interactions *interactions = &tuning->interactions;
    interactions->rules = file;
    interactions->count = rules_rows(file);
    tuning->chat_feelings.count = (size_t)feeling_of(interactions->count + 1, ACTOR);
    for (size_t i = 0; i < interactions->count; i++) {
        interactions->weight[i] = (float)rules_number(file, i, "Weight");
        interactions->min_opinion[i] = (float)rules_number(file, i, "MinOpinion");
        interactions->max_opinion[i] = (float)rules_number(file, i, "MaxOpinion");
        interactions->min_mood[i] = (float)rules_number(file, i, "MinMood");
        interactions->max_mood[i] = (float)rules_number(file, i, "MaxMood");
        interactions->opinion[ACTOR][i] = (float)rules_number(file, i, "OpinionOfRecipient");
        interactions->opinion[AUDIENCE][i] = (float)rules_number(file, i, "OpinionOfInitiator");
        read_feeling(&tuning->chat_feelings, file, i, ACTOR, "InitiatorMood", "MoodSeconds");
        read_feeling(&tuning->chat_feelings, file, i, AUDIENCE, "RecipientMood", "MoodSeconds");
    }
}

static void read_events(struct tuning *tuning, const struct rules_file *file, double home_spacing)
{
    struct feelings *feelings = &tuning->event_feelings;
    tuning->event_rules = file;
    tuning->event_count = rules_rows(file);
    tuning->arrival_event = keys_find(file, "NewColonist");
    feelings->count = (size_t)feeling_of(tuning->event_count, ACTOR);
    for (size_t e = 0; e < tuning->event_count; e++) {
        tuning->events[e] = (struct event_type){
            .address = draw_address_of(rules_key(file, e)),
            .chance = (float)rules_number(file, e, "ChancePerDay"),
            .warmth_bias = (float)rules_number(file, e, "WarmthBias"),
            .min_age = (float)rules_number(file, e, "MinAge"),
            .opinion = (float)rules_number(file, e, "WitnessOpinion"),
            .reported = rules_number(file, e, "bReported") != 0,
            .radius = rules_number(file, e, "Radius"),
            .reach = (size_t)(rules_number(file, e, "Radius") / home_spacing),
            .memory_seconds = rules_number(file, e, "MemoryDays") * THORP_SECONDS_PER_DAY,
        };
        read_feeling(feelings, file, e, ACTOR, "ActorMood", "ActorMoodSeconds");
        read_feeling(feelings, file, e, AUDIENCE, "WitnessMood", "WitnessMoodSeconds");
    }
}

thorp_status tuning_read(struct tuning *tuning, const thorp_rules *rules, thorp_error *error)
{
    const struct rules_file *social = rules_file(rules, "Social");
    read_knobs(tuning, social);
    read_interactions(tuning, rules_file(rules, "SocialInteractions"));
    read_events(tuning, rules_file(rules, "SocialEvents"), knob(social, "HomeSpacing"));
    TRY(read_topics(&tuning->topics, rules, error));
    TRY(weigh_topics(&tuning->topics, knob(social, "GossipShare"), error));
    return read_groups(&tuning->groups, &tuning->topics, rules, error);
}
