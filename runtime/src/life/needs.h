/* What runs low in colonists, and what that and their whims do to their moods. */
#ifndef THORP_LIFE_NEEDS_H
#define THORP_LIFE_NEEDS_H

#include "life/life.h"

enum {
    MOODLETS = 6 /* a person's; a new one replaces the weakest */
};

/* How personality shapes a need or a whim. */
struct shaping {
    enum stat stat;
    float amount;
};

struct shaping shaping_read(const struct rules_file *file, size_t row);

/* A factor around 1, never below 0. */
float shaping_of(const struct life *life, size_t row, struct shaping shaping);

struct need {
    double decay, restore; /* a tick */
    double per_chat;
    double asleep; /* a factor on the decay */
    float mood_weight;
    struct shaping shaping;
    double *level; /* of each person, from 0 to 1 */
    double *mean_by_day;
};

struct needs {
    struct life *life;
    struct bodies *bodies;
    const struct rules_file *rules;
    size_t count;
    struct need list[MAX_NEEDS];
    int32_t *refilling; /* the need that each person's job refills, or -1 */
    float *haste;       /* what is added to the factor of 1 on that */
    float *beauty;      /* what the things that they last saw around them add to their mood */
    float *comfort;     /* what each person's air and ground add to their mood; see comfort.h */

    float (*moodlet_amount)[MOODLETS];
    int32_t (*moodlet_ticks)[MOODLETS];
    int64_t (*moodlet_ends)[MOODLETS];

    /* A cache of what a tick adds to each level, need after need. */
    double *change;
    struct buffer *memory;
    uint64_t generation;
};

extern const struct system NEEDS_SYSTEM;

/* The only way in which a body falls asleep or wakes, since that changes how its needs drain. */
void needs_set_asleep(struct needs *needs, size_t row, bool asleep);

/* Starts refilling a need, or with -1 stops. */
void needs_refill(struct needs *needs, size_t row, int32_t need);

/* The refill that starts next goes this many times as fast, until it stops. */
void needs_hasten(struct needs *needs, size_t row, float factor);

/* What refilling a need adds to a person's level in a tick. */
static inline double needs_restore(const struct needs *needs, size_t row, size_t need)
{
    return needs->list[need].restore * (1 + needs->haste[row]);
}

void needs_add(struct needs *needs, size_t row, size_t need, double amount);

/* The person has had a conversation. */
void needs_note_chat(struct needs *needs, size_t row);

void needs_add_moodlet(struct needs *needs, size_t row, float amount, int32_t ticks, int64_t now);

/* The same, but one that is just like it starts afresh instead. An amount of 0 does nothing. */
void needs_renew_moodlet(struct needs *needs, size_t row, float amount, int32_t ticks, int64_t now);

/* What the person's needs, surroundings and moodlets add to their mood. */
float needs_mood(const struct needs *needs, size_t row, int64_t now);

#endif
