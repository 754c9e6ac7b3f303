/* What the files of the bubble share. */
#ifndef THORP_SOCIAL_BUBBLE_PARTS_H
#define THORP_SOCIAL_BUBBLE_PARTS_H

#include "life/bodies.h"
#include "social/bubble.h"
#include "social/social.h"

enum {
    DRAW_URGE_TO_TALK = 0x210,
    DRAW_CHANCE_DEED = 0x211
};

/* Arrays are indexed by a person's row. */
struct bubble {
    struct social *social;
    struct bodies *bodies;
    struct loyalties loyalties;
    int32_t radius, height;
    uint32_t cooldown_seconds;
    int64_t think_ticks;
    double days_per_think;

    /* The day so far. */
    int32_t *chats;
    int64_t *conversations;
    int64_t *influence[MAX_TOPICS];

    /* Caches. */
    uint64_t generation; /* 1 more than that of the people they were built for, or 0 */
    double *urge;        /* the chance of starting a conversation in a think */
    float *base_mood;    /* without memories; written just before it is used */
    struct buffer *memory[2];
};

/* talking.c: each of these people may start a conversation. */
void bubble_talk(struct bubble *bubble, struct context *context, struct block people);

/* deeds.c: each of these people may cause an event by chance. */
thorp_status bubble_tempt(const struct bubble *bubble, struct context *context, struct block people,
                          thorp_error *error);
void bubble_witness(const struct bubble *bubble, const struct context *context, size_t event,
                    size_t actor);

static inline uint64_t bubble_think_number(const struct bubble *bubble,
                                           const struct context *context)
{
    return (uint64_t)(*context->tick / bubble->think_ticks);
}

static inline bool bubble_is_attentive(const struct bubble *bubble, size_t row)
{
    return !bubble->bodies->asleep[row] && !ages_keep_silent(&bubble->bodies->life->ages, row);
}

#endif
