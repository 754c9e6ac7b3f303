/* What the user's own rule is told of each conversation. */
#include "social/kernels/acquaintances.h"
#include "social/kernels/talks.h"

/* The first is the built-in rule's own, so that a rule can restate that one. */
static const uint32_t RULE_DRAWS[THORP_TALK_DRAWS] = {DRAW_AGREEMENT, DRAW_FOR_RULES,
                                                      DRAW_FOR_RULES + 1, DRAW_FOR_RULES + 2};

/* Nobody becomes acquainted yet, since the rule may fail. */
SIMD_INLINE void find_opinions(const struct minds *minds, const struct encounters *encounters,
                               struct talks *talks, size_t count)
{
    struct searches searches;
    searches.count = 0;
    for (size_t i = 0; i < count; i++) {
        for (int role = ACTOR; role < ROLES; role++)
            find_entry(minds, encounters->rows[role][i], minds->id[encounters->rows[!role][i]],
                       &talks->entry[role][i], &searches);
    }
    if (searches.count > 0)
        SIMD_NAME(search_entries)(minds, &searches);
}

SIMD_INLINE void describe_side(const struct minds *minds, int32_t row, int32_t entry, int role,
                               thorp_talk *talk)
{
    const struct presence *presence = &minds->presence[row];
    talk->id[role] = minds->id[row];
    talk->district[role] = presence->district;
    talk->mood[role] = presence->mood;
    talk->reputation[role] = presence->reputation;
    talk->stance[role] = talk->subject < 0 ? 0 : minds->stances[talk->subject][row];
    talk->opinion[role] =
        entry == STRANGER ? 0 : clamp_one(minds->opinion[entry] * minds->fade, -100, 100);
}

void SIMD_NAME(describe)(const struct minds *minds, const struct hearing *hearing,
                         struct block part, struct tally *tally)
{
    (void)tally;
    const size_t count = part.end - part.first;
    struct encounters encounters;
    struct talks talks;
    hearing_list(hearing, part, &encounters);
    SIMD_NAME(plan_talks)(minds, &encounters, &talks);
    find_opinions(minds, &encounters, &talks, count);

    float draws[THORP_TALK_DRAWS][MAX_ENCOUNTERS];
    for (size_t i = 0; i < count; i += LANES) {
        for (size_t d = 0; d < THORP_TALK_DRAWS; d++)
            store(draws[d] + i, draw_for((uints)load_ints(encounters.luck + i), RULE_DRAWS[d]));
    }
    for (size_t i = 0; i < count; i++) {
        thorp_talk *talk = &hearing->talks[part.first + i];
        talk->topic = talks.topic[i];
        talk->subject = talks.kind[i] == TOPIC_PERSON ? -1 : talks.subject[i];
        for (size_t d = 0; d < THORP_TALK_DRAWS; d++)
            talk->draw[d] = draws[d][i];
        for (int role = ACTOR; role < ROLES; role++) {
            const int32_t row = encounters.rows[role][i];
            talk->first_trait[role] = row * (int32_t)hearing->trait_count;
            describe_side(minds, row, talks.entry[role][i], role, talk);
        }
    }
}
