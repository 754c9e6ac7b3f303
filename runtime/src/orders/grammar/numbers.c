/* quantity := number [fraction] [unit [fraction]] | article unit */
#include "orders/grammar/parser.h"

static double value_at(const struct parser *parser, size_t at)
{
    return parser->words[at].meaning.value;
}

static bool is_number_word(const struct parser *parser, size_t at, double below)
{
    return has(parser, at, ROLE(NUMBER)) && value_at(parser, at) >= 1 &&
           value_at(parser, at) < below;
}

/* Adds a number word below a hundred, or two as in "twenty five". */
static void add_tens(const struct parser *parser, struct quantity *quantity)
{
    const double tens = value_at(parser, quantity->end);
    quantity->number += tens;
    quantity->end = after(parser, quantity->end);
    const bool round = tens >= 20 && tens < 100 && (int)tens % 10 == 0;
    if (round && is_number_word(parser, quantity->end, 10)) {
        quantity->number += value_at(parser, quantity->end);
        quantity->end = after(parser, quantity->end);
    }
}

static struct quantity number_in_words(const struct parser *parser, size_t at)
{
    struct quantity quantity = {.end = at};
    if (has(parser, at, ROLE(NUMBER)))
        add_tens(parser, &quantity);
    if (!has(parser, quantity.end, ROLE(HUNDRED)))
        return quantity;
    quantity.number = (quantity.end > at ? quantity.number : 1) * value_at(parser, quantity.end);
    quantity.end = after(parser, quantity.end);
    const size_t rest = skip_one(parser, quantity.end, ROLE(AND));
    if (is_number_word(parser, rest, 100)) {
        quantity.end = rest;
        add_tens(parser, &quantity);
    }
    return quantity;
}

struct quantity number_at(const struct parser *parser, size_t at)
{
    if (has(parser, at, ROLE(DIGITS)))
        return (struct quantity){.end = at + 1, .number = parser->tokens.of[at].number};
    /* "A block deep" is a size, but "a square hole" is not. */
    const size_t next = after(parser, at);
    if (has(parser, at, ROLE(ARTICLE)) && has(parser, next, ROLE(UNIT)) &&
        !has(parser, next, ROLE(SQUARE)) && has(parser, after(parser, next), DIMENSIONS))
        return (struct quantity){.end = next, .number = 1};
    return number_in_words(parser, at);
}

static void add_fraction(const struct parser *parser, struct quantity *quantity)
{
    if (has(parser, quantity->end, ROLE(FRACTION)))
        quantity->number += value_at(parser, quantity->end);
    quantity->end = skip_one(parser, quantity->end, ROLE(FRACTION));
}

struct quantity quantity_at(const struct parser *parser, size_t at)
{
    struct quantity quantity = number_at(parser, at);
    if (quantity.end == at)
        return quantity;
    add_fraction(parser, &quantity);
    if (has(parser, quantity.end, ROLE(UNIT))) {
        quantity.unit = value_at(parser, quantity.end);
        quantity.end = after(parser, quantity.end);
        add_fraction(parser, &quantity);
    }
    return quantity;
}
