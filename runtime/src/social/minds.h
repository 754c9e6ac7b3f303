/* Everything that the kernels read and write, as plain arrays indexed by a person's row. */
#ifndef THORP_SOCIAL_MINDS_H
#define THORP_SOCIAL_MINDS_H

#include "social/sieve.h"
#include "social/tuning.h"

#include <math.h>
#include <string.h>

/* The parts of an opinion, which is their sum. */
enum opinion_cause {
    CAUSE_AGREEMENT,
    CAUSE_MANNER,
    CAUSE_HEARSAY,
    CAUSE_EVENTS,
    OPINION_CAUSES
};

struct memory {
    int32_t feeling; /* 0 in an empty slot; a chat's has its topic above TOPIC_SHIFT */
    int32_t other;   /* the partner's or the actor's id; 0 once they have left */
    int32_t about;   /* a chat's subject, or the id of whom its gossip or an event was about */
    uint32_t second; /* wraps around, so only differences mean anything */
};

/* The two records of a person that a conversation reads. The first is the day's working copy. */
struct presence {
    float mood;
    float reputation;
    int32_t chats; /* the next chat slot, and above CHATS_SHIFT today's count */
    int32_t district;
};

struct character {
    float charm;
    float warmth;
    float temper;
    float openness;
};

enum {
    TOPIC_SHIFT = 16,
    FEELING_BITS = (1 << TOPIC_SHIFT) - 1,
    CHATS_SHIFT = 8,
    SLOT_BITS = (1 << CHATS_SHIFT) - 1,
    HINTS = 128
};

struct minds {
    const struct tuning *tuning;
    size_t people;
    uint32_t now; /* in game seconds */

    const int32_t *id;
    const int32_t *profession;
    int32_t *district;
    float *mood;
    float *reputation;
    int32_t *next_chat;
    struct memory *chats;    /* max_chats for each person, as a ring */
    struct memory *memories; /* of events, max_memories for each person */
    float *stances[MAX_SUBJECTS];
    float *convictions[MAX_SUBJECTS];

    /* Each person has `stride` entries, of which the first `acquaintances` are in use and the rest
     * are zero. An opinion is its stored value times `fade`, so a day's decay changes one number.
     */
    size_t stride;
    int32_t *acquaintances;
    int32_t *other;
    float *opinion;
    float (*causes)[OPINION_CAUSES];
    float fade;
    float unfade;

    /* Caches. */
    struct presence *presence;
    struct character *character;
    float *resting_mood;
    float *warmth;
    int32_t *tag;    /* the low half of the person's key */
    uint16_t *hints; /* HINTS a person: where an id was last seen among their entries */
    struct sieve *sieves;
    float group_edge[MAX_GROUPS];
    float group_stakes[MAX_GROUPS];
};

static inline void minds_set_fade(struct minds *minds, double fade)
{
    minds->fade = (float)fade;
    minds->unfade = (float)(1 / fade);
}

/* The entry in which `row` keeps an opinion of `id`, or -1. The kernels have a faster way. */
static inline ptrdiff_t minds_find(const struct minds *minds, size_t row, int32_t id)
{
    const size_t first = row * minds->stride;
    for (size_t entry = first; entry < first + (size_t)minds->acquaintances[row]; entry++) {
        if (minds->other[entry] == id)
            return (ptrdiff_t)entry;
    }
    return -1;
}

/* NULL if they remember none. */
static inline const struct memory *minds_latest_chat(const struct minds *minds, size_t row)
{
    const size_t slots = minds->tuning->max_chats;
    const size_t slot = ((size_t)minds->next_chat[row] + slots - 1) % slots;
    const struct memory *chat = &minds->chats[row * slots + slot];
    return (chat->feeling & FEELING_BITS) != 0 ? chat : NULL;
}

/* What a memory still adds to a mood. */
static inline float minds_moodlet(const struct minds *minds, const struct memory *memory,
                                  const struct feelings *feelings)
{
    const int32_t feeling = memory->feeling & FEELING_BITS;
    const float left =
        1 - (float)(minds->now - memory->second) * feelings->fade_per_second[feeling];
    return left > 0 ? feelings->mood[feeling] * left : 0;
}

static inline void minds_move_entry(const struct minds *minds, size_t from, size_t to)
{
    minds->other[to] = minds->other[from];
    minds->opinion[to] = minds->opinion[from];
    memmove(minds->causes[to], minds->causes[from], sizeof minds->causes[to]);
}

static inline void minds_refill_sieve(const struct minds *minds, size_t row)
{
    sieve_refill(&minds->sieves[row], minds->other + row * minds->stride,
                 minds->acquaintances[row]);
}

/* Before the entry of someone who is forgotten is put to another use. */
static inline void minds_note_forgotten(const struct minds *minds, size_t row)
{
    if (++minds->sieves[row].forgotten == FORGOTTEN_BEFORE_REFILL)
        minds_refill_sieve(minds, row);
}

static inline void minds_clear_entry(const struct minds *minds, size_t entry)
{
    minds->other[entry] = 0;
    minds->opinion[entry] = 0;
    memset(minds->causes[entry], 0, sizeof minds->causes[entry]);
}

/* Stored opinions times this are in steps. */
static inline float minds_steps_per_stored(const struct minds *minds)
{
    return minds->fade * STEPS_PER_OPINION;
}

/* An opinion as it is reported and counted. */
static inline int32_t minds_opinion_steps(const struct minds *minds, size_t entry)
{
    const float steps = minds->opinion[entry] * minds_steps_per_stored(minds);
    return (int32_t)rintf(fminf(fmaxf(steps, -MAX_OPINION_STEPS), MAX_OPINION_STEPS));
}

#endif
