/* The vector kernels. Each exists once for every vector width, and all give the same bits. */
#ifndef THORP_SOCIAL_KERNELS_H
#define THORP_SOCIAL_KERNELS_H

#include "base/cpu.h"
#include "social/hearing.h"
#include "social/minds.h"
#include "social/seating.h"

enum {
    BLOCK_PEOPLE = 256, /* the most in one call of a kernel that takes rows; a multiple of 16 */
    STEPS_PER_UNIT = 1 << 20,  /* stances are summed as whole numbers, so that order is no matter */
    STEPS_PER_POINT = 1 << 14, /* and so are moods and changes of opinion */
    STEPS_PER_SQUARE = 16      /* and squared opinions */
};

/* The sums behind the daily metrics. Each thread has its own; every member is an int64_t. */
struct tally {
    _Alignas(64) int64_t conversations;
    int64_t acquaintances;
    int64_t opinion;
    int64_t opinion_squared;
    int64_t friends;
    int64_t foes;
    int64_t isolated;
    int64_t mood;
    int64_t chats; /* of each person who is here at night */
    int64_t chats_squared;
    int64_t influence[MAX_TOPICS];
    struct group_tally {
        int64_t members;
        int64_t opponents;
        int64_t fervour;
        int64_t power;
    } groups[MAX_GROUPS];
    struct stance_tally {
        int64_t sum;
        int64_t squared;
    } stances[MAX_SUBJECTS]; /* last, so that only those in use need clearing */
};

/* Some of the pairs of some of the rounds of circles that have no member in common. */
struct meetings {
    const struct circle *circles;
    size_t circle_count;
    size_t first_round, end_round;
    size_t first_pair, end_pair;
};

/* The entry in which `row` keeps an opinion of `id`. A stranger gets a new one. */
typedef int32_t acquaint_kernel(const struct minds *minds, int32_t row, int32_t id);

/* `row` sees an event that changes their opinion of `id`. */
typedef void impress_kernel(const struct minds *minds, int32_t row, int32_t id, float amount);

/* Holds the conversations and empties the list. It knows nothing of how they came about. */
typedef void converse_kernel(const struct minds *minds, struct encounters *encounters,
                             struct tally *tally);

typedef void meet_kernel(const struct minds *minds, const struct meetings *meetings,
                         struct tally *tally);

/* Adds the conversations of one round to the hearing. */
typedef void list_kernel(const struct circle *circle, size_t round, struct hearing *hearing);

/* `part` has from 1 to MAX_ENCOUNTERS of the hearing's conversations. */
typedef void hearing_kernel(const struct minds *minds, const struct hearing *hearing,
                            struct block part, struct tally *tally);

/* Lists who causes an event today and returns how many do. `rows` has room for the block. */
typedef size_t roll_kernel(const struct minds *minds, struct block block,
                           const struct event_type *event, uint32_t luck, int32_t *rows);

/* A block has at most BLOCK_PEOPLE, and starts at a multiple of that. */
typedef void block_kernel(const struct minds *minds, struct block block, struct tally *tally);

/* Works moods out afresh, from each row's base and memories, and returns their sum in steps. The
 * block has at most BLOCK_PEOPLE. It starts at a multiple of MAX_LANES, and ends at one or with the
 * people. */
typedef int32_t feel_kernel(const struct minds *minds, struct block block, const float *base);

struct kernels {
    acquaint_kernel *acquaint;
    impress_kernel *impress;
    converse_kernel *converse;
    meet_kernel *meet;
    list_kernel *list_round;
    hearing_kernel *describe;         /* writes the talks, and changes no state */
    hearing_kernel *converse_by_rule; /* holds them, with the rule's changes */
    roll_kernel *roll_event;
    feel_kernel *feel;
    block_kernel *settle;       /* the night's changes to stances and affiliations */
    block_kernel *count_groups; /* these two only read */
    block_kernel *count_opinions;
};

SIMD_DECLARE(const struct kernels, KERNELS);

#ifdef SIMD_LANES
#include "base/simd.h"

acquaint_kernel SIMD_NAME(acquaint);
impress_kernel SIMD_NAME(impress);
converse_kernel SIMD_NAME(converse);
meet_kernel SIMD_NAME(meet);
list_kernel SIMD_NAME(list_round);
hearing_kernel SIMD_NAME(describe);
hearing_kernel SIMD_NAME(converse_by_rule);
roll_kernel SIMD_NAME(roll_event);
feel_kernel SIMD_NAME(feel);
block_kernel SIMD_NAME(settle);
block_kernel SIMD_NAME(count_groups);
block_kernel SIMD_NAME(count_opinions);
#endif

#endif
