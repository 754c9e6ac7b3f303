/* Damage to the body of a save, under a checksum that is mended. An input is a list of edits and
 * not the save itself, so that a column of one value gets as much attention as the voxels. */
#ifndef THORP_TESTS_FUZZ_DAMAGE_H
#define THORP_TESTS_FUZZ_DAMAGE_H

#include "fuzz.h"

struct edit {
    uint32_t place;
    uint16_t column;
    uint8_t way;
    uint8_t amount;
};

/* The values of one column. */
struct span {
    size_t start, size;
    thorp_type type;
};

/* A sound save, unpacked. It starts as zeros. */
struct original {
    struct text_buffer body;
    size_t after_rules;
    struct span *spans;
    size_t span_count;
    char header[16];
};

/* Takes over `bytes`. */
void original_open(struct original *original, void *bytes, size_t size);

/* The save with some edits. The caller frees it. */
void *damaged(const struct original *original, const struct edit *edits, size_t count,
              size_t *size);

/* One edit to the values that lie at a span of `body`. */
void edit_column(const struct span *span, const struct edit *edit, char *body);

/* Adds bytes at random, which make good edits, until there are `size`. */
void deal_noise(uint64_t *luck, size_t size, struct text_buffer *out);

/* Rewrites the checksum that ends a save or a message. */
void mend_checksum(char *bytes, size_t size);

#endif
