/* What the grammar can make out in an order that it cannot read whole.
 *
 * A language model only chooses the verbs, and who is meant. Every name, place, number and thing
 * comes from these pieces of the typed text, so it can neither make one up nor lose one. */
#ifndef THORP_ORDERS_MODEL_SKETCH_H
#define THORP_ORDERS_MODEL_SKETCH_H

#include "orders/grammar/parser.h"

enum {
    MAX_SKETCH_BYTES = 400,
    MAX_SKETCH_STEPS = 6
};

enum piece_kind {
    PIECE_PEOPLE,
    PIECE_SPOT, /* here */
    PIECE_PLACE,
    PIECE_SIZE,
    PIECE_NUMBER, /* that is neither a size nor part of a place */
    PIECE_NOUN,
    PIECE_NAMING,
    PIECE_DETAIL,        /* round */
    PIECE_UNKNOWN_PLACE, /* by the old mill */
    PIECE_UNKNOWN_THING  /* the unicorns */
};

struct piece {
    enum piece_kind kind;
    size_t lead; /* the position of the "at" or the "a" that brings it in, or else its start */
    size_t start, end;
};

/* One way of cutting the text into steps. */
struct clauses {
    size_t starts[MAX_SKETCH_STEPS + 1]; /* the one after the last is the end */
    size_t count;
};

/* It borrows the text and the vocabulary. */
struct sketch {
    struct parser parser;
    struct command command; /* for the parser's use */
    struct piece *pieces;   /* in the order typed; at most two start at a word */
    size_t piece_count;
    const struct piece *addressee; /* whom the text plainly speaks to, or NULL */
    bool queues;
    struct clauses joined; /* at "then" and "and" */
    struct clauses paused; /* at commas too */
};

/* Refuses with THORP_ERR_ORDER what no model may read: a negation, a condition, a question, an
 * unknown name or a long text. The caller frees `*out`, even then. */
thorp_status sketch_make(struct sketch **out, const char *text, const struct vocabulary *words,
                         thorp_error *error);
void sketch_free(struct sketch *sketch);

/* What was typed from one position up to another. It lasts until the end of the block. */
#define SKETCHED(sketch, from, to) \
    sketch_text((sketch), (from), (to), (char[MAX_SKETCH_BYTES + 1]){0})
const char *sketch_text(const struct sketch *sketch, size_t from, size_t to,
                        char out[MAX_SKETCH_BYTES + 1]);

/* pieces.c. Finds those at the parser's position, and moves past them or past one word. */
thorp_status sketch_read_pieces(struct sketch *sketch, size_t previous);

/* strangers.c. Refuses a word that is in no piece, if it looks like somebody's name. */
thorp_status check_no_stranger(const struct parser *parser, size_t at, size_t previous,
                               bool is_first);

#endif
