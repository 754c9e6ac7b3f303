/* Cutting text into runs of letters, numbers and single marks. It knows no language. */
#ifndef THORP_ORDERS_WORDS_TOKENS_H
#define THORP_ORDERS_WORDS_TOKENS_H

#include "base/text_buffer.h"

struct token {
    size_t start, end;             /* bytes of the text */
    size_t plain_start, plain_end; /* bytes of the plain spelling */
    bool is_number;
    double number;
};

/* Starts zeroed, and may be used for one text after another. */
struct tokens {
    struct token *of;
    size_t count;
    size_t capacity;
    struct text_buffer plain; /* without case or accents, and with one space after each token */
};

/* `text` is valid UTF-8. False if memory ran out. */
bool tokens_cut(struct tokens *tokens, const char *text);
void tokens_free(struct tokens *tokens);

#endif
