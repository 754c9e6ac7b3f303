/* The parts that a word can play in an order. One word may have several. */
#ifndef THORP_ORDERS_WORDS_ROLES_H
#define THORP_ORDERS_WORDS_ROLES_H

#include <stdint.h>

enum word_role {
    /* The choices of GrammarWords.Role, in their order. docs/orders.md explains them. */
    ROLE_FILLER,
    ROLE_OPENER,
    ROLE_REQUEST,
    ROLE_EVERYONE,
    ROLE_QUEUE,
    ROLE_THEN,
    ROLE_AND,
    ROLE_LEAD,
    ROLE_GERUND,
    ROLE_MAKE,
    ROLE_ARTICLE,
    ROLE_DEFINITE,
    ROLE_PRONOUN,
    ROLE_LINK,
    ROLE_NUMBER,
    ROLE_HUNDRED,
    ROLE_FRACTION,
    ROLE_UNIT,
    ROLE_TIMES,
    ROLE_WIDTH,
    ROLE_LENGTH,
    ROLE_DEPTH,
    ROLE_DOWN,
    ROLE_INTO,
    ROLE_AT,
    ROLE_NEAR,
    ROLE_DIRECTION,
    ROLE_LABEL,
    ROLE_AXIS_X,
    ROLE_AXIS_Y,
    ROLE_HERE,
    ROLE_THERE,
    ROLE_UNDERFOOT,
    ROLE_AHEAD,
    ROLE_PRODUCT,
    ROLE_THING,
    ROLE_MEANS,
    ROLE_VAGUE_SIDES,
    ROLE_VAGUE_DEPTH,
    ROLE_SQUARE,
    ROLE_DETAIL,
    ROLE_PURPOSE,
    ROLE_ACTIVITY,
    ROLE_ENDING,
    ROLE_NEGATION,
    ROLE_CONDITION,
    ROLE_QUESTION,
    ROLE_ONE,
    ROLE_HEIGHT,
    ROLE_RADIUS,
    ROLE_FROM,
    ROLE_TO,
    ROLE_NEARBY,
    ROLE_CALLED,

    /* These come from elsewhere. */
    ROLE_VERB,
    ROLE_NAME,
    ROLE_DIGITS,
    ROLE_COMMA,
    ROLE_COLON,
    ROLE_BRACKET,
    ROLE_QUESTION_MARK,
    ROLE_END,
    ROLE_COUNT
};

typedef uint64_t role_set;

#define ROLE(name) ((role_set)1 << ROLE_##name)

#endif
