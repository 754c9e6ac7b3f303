/* A fuzz target: one kind of input, how sound ones are made, and what must hold for any. */
#ifndef THORP_TESTS_FUZZ_TARGET_H
#define THORP_TESTS_FUZZ_TARGET_H

#include "base/text_buffer.h"
#include "harness.h"
#include "luck.h"

#include <thorp/status.h>

struct target {
    const char *name;
    /* Makes an input afresh, which the fuzzer then mutates. There are no seed files. */
    void (*deal)(uint64_t *luck, struct text_buffer *out);
    /* Uses an input, which has a zero after it, and returns whether it was accepted. */
    bool (*use)(const char *input, size_t size);
    bool is_text;
};

/* A program's targets, each with the inputs of its short run. The last has none. */
extern const struct listed_target {
    const struct target *target;
    int runs;
} TARGETS[];

/* Makes a call whose last argument, left out here, is the error, and gives whether it succeeded. */
#define ACCEPTS(function, ...) is_accepted(function(__VA_ARGS__, fresh_error()))

thorp_error *fresh_error(void);

/* Fails unless the call succeeded, or was refused with a message and not for a lack of memory. */
bool is_accepted(thorp_status status);

/* Copies the first line, as far as it fits, and returns the rest of the text. */
const char *split_line(const char *text, char *line, size_t room);

/* Swaps a number or a word for an awkward one, or for one of `donor`. Returns the new size. */
size_t swap_token(uint64_t *luck, char *text, size_t size, size_t room, const char *donor);

#endif
