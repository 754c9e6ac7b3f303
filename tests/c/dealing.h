/* Requests made at random from the library's own lists of them, so that a new one is tried too. */
#ifndef THORP_TESTS_DEALING_H
#define THORP_TESTS_DEALING_H

#include "base/macros.h"
#include "base/request.h"
#include "base/text_buffer.h"
#include "luck.h"

#include <thorp/rules.h>

__attribute__((format(printf, 2, 3))) void add_format(struct text_buffer *out, const char *format,
                                                      ...);

/* Adds a line of a text, other than a comment. */
void add_some_line(uint64_t *luck, const char *text, struct text_buffer *out);

/* Actions and queries, numbered together. */
size_t request_count(void);
const struct request *request_at(size_t index);

/* Adds JSON of the right types, which suits the colonies of colonies.h fairly often. */
void deal_arguments(uint64_t *luck, const thorp_rules *rules, const struct request *request,
                    struct text_buffer *out);

/* Adds an order as someone might type it. */
void deal_order(uint64_t *luck, struct text_buffer *out);

#endif
