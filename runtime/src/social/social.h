/* The social system: conversations, opinions, groups and memories. docs/social-model.md gives
 * its rules as formulas. */
#ifndef THORP_SOCIAL_SOCIAL_H
#define THORP_SOCIAL_SOCIAL_H

#include "life/life.h"
#include "social/kernels.h"
#include "social/metrics.h"
#include "social/tables.h"

enum {
    DRAW_CONVICTION = 0x200,
    DRAW_DISTRICT_ROUNDS = 0x201,
    DRAW_SOCIETY_ROUNDS = 0x202,
    DRAW_EVENT = 0x203,
    DRAW_ARRANGED_TALK = 0x204
};

enum {
    MAX_DISTRICTS = THORP_MAX_PEOPLE
};

struct social {
    struct life *life;
    const struct kernels *kernels;
    struct tuning tuning;
    struct social_tables tables;
    struct social_metrics metrics;

    /* Caches, which social_prepare keeps fresh. */
    struct minds minds;
    struct seating seating;
    struct buffer *memory[8];
    struct tally *tallies; /* one for each thread */
    uint64_t generation;   /* 1 more than that of the people they were built for, or 0 */
    struct group_standing standings[MAX_GROUPS];
    bool standings_fresh;
};

extern const struct system SOCIAL_SYSTEM;

/* In a colony, `who` has caused the event in row `what` of SocialEvents.csv, where they stand. */
extern const struct event_kind DEED_DONE;

/* caches.c */
thorp_status social_prepare(void *self, struct context *context, thorp_error *error);
void social_release(void *self);

/* Points `minds` at the tables, which move when people come and go. It rebuilds no cache. */
void social_point_at_tables(struct social *social, const struct context *context);
void social_note_standings(struct social *social, const struct tally *tally);

/* day.c */
void social_end_day(void *self, struct context *context);

/* Conversations work on a copy of each person, made by the first and written back by the second. */
void social_wake(const struct minds *minds, struct block block);
void social_retire(const struct minds *minds, struct block block, struct tally *tally);

/* membership.c */
thorp_status social_found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error);
thorp_status social_hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error);
void social_move(struct social *social, size_t row, int32_t district);

/* witness.c */
thorp_status social_reserve_events(struct social *social, size_t count, thorp_error *error);

/* The person in row `actor` causes an event in the given seat of a district. `district` need not
 * list the actor, and the caches need only cover those that it lists. */
struct happening {
    size_t event;
    size_t actor;
    const struct circle *district;
    size_t seat;
    size_t residents; /* with the actor */
};

struct happening social_happening(const struct social *social, size_t event, size_t actor);
void social_witness(struct social *social, const struct context *context,
                    const struct happening *happening);

/* The seconds for which a memory of an event still counts; 0 or less once it is forgotten. */
double social_memory_left(const struct minds *minds, const struct memory *memory);

/* verify.c */
thorp_status social_verify(void *self, const struct context *context);

/* The day, counted from 1, in which a recent second lies. Midnight belongs to the day that ends. */
static inline int64_t day_of(const struct context *context, uint32_t second)
{
    const int64_t tomorrow = *context->day + 1;
    const uint32_t before_its_end = (uint32_t)((uint64_t)tomorrow * THORP_SECONDS_PER_DAY) - second;
    return tomorrow - before_its_end / THORP_SECONDS_PER_DAY;
}

static inline size_t blocks_of(size_t people)
{
    return (people + BLOCK_PEOPLE - 1) / BLOCK_PEOPLE;
}

static inline struct block block_at(size_t people, size_t number)
{
    const size_t first = number * BLOCK_PEOPLE;
    return (struct block){first, first + BLOCK_PEOPLE < people ? first + BLOCK_PEOPLE : people};
}

#endif
