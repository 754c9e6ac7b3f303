/* Finding people by name. It is a cache, which the first search among many people makes. */
#ifndef THORP_LIFE_NAME_INDEX_H
#define THORP_LIFE_NAME_INDEX_H

#include "base/buffer.h"

#include <stdint.h>

struct life;

/* It starts as zeros. Those who have left or been renamed stay in it until it is full. */
struct name_index {
    struct buffer *memory;
    int32_t *ids; /* each in the slot that its name hashes to, or the next that held 0 */
    size_t slots, count;
    int32_t last_id; /* everyone up to this one is in it */
    bool given_up;   /* for lack of memory, or because two people have one name */
};

/* The same for a name in any letter case. False if memory ran out. */
bool name_hash(const char *name, uint64_t *out);

void name_index_follow_rename(struct life *life, size_t row);

#endif
