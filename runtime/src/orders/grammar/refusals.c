/* Saying why an order cannot be read. */
#include "orders/grammar/parser.h"

enum {
    LONGEST_STRANGER = 4 /* words of an unknown name */
};

/* The first such word from the parser's position on, or the end. */
static size_t find(const struct parser *parser, role_set roles)
{
    size_t at = parser->at;
    while (!has(parser, at, roles | ROLE(END)))
        at = after(parser, at);
    return at;
}

/* A negation or a condition outweighs whatever else is wrong. */
thorp_status check_not_forbidden(const struct parser *parser)
{
    const size_t at = find(parser, FORBIDDEN);
    if (has(parser, at, ROLE(NEGATION)))
        return REFUSE(parser, "'%s' is a negation; say what to do instead", WORD(parser, at));
    if (has(parser, at, ROLE(CONDITION)))
        return REFUSE(parser,
                      "'%s' sets a condition or a time, which an order cannot have; leave that out",
                      WORD(parser, at));
    return THORP_OK;
}

static thorp_status refuse_stranger(const struct parser *parser, size_t from, size_t to)
{
    char typed[EXCERPT_SIZE];
    const char *nearest =
        roster_nearest(parser->command->roster, typed_text(parser, from, to, typed));
    if (nearest == NULL)
        return REFUSE(parser, "nobody is called '%s'; nobody lives here", typed);
    if (has(parser, to, ROLE(COLON)))
        return REFUSE(parser, "nobody is called '%s'; did you mean '%s'?", typed, EXCERPT(nearest));
    return REFUSE(parser, "'%s' is no known word, and nobody is called that; did you mean '%s'?",
                  typed, EXCERPT(nearest));
}

/* The end of an unknown name at the parser's position, or the end of the text if it seems none. */
static size_t end_of_stranger(const struct parser *parser)
{
    const role_set closers = ROLE(COLON) | ROLE(COMMA) | ROLE(AND) | ROLE(FILLER) | ROLE(REQUEST);
    size_t at = parser->at;
    for (size_t words = 0; words < LONGEST_STRANGER; words++) {
        if (has(parser, at, closers) || starts_step(parser, at))
            break;
        at = after(parser, at);
    }
    const bool leads_on = has(parser, at, closers) || starts_step(parser, at);
    const bool has_verb = has(parser, find(parser, ROLE(VERB) | ROLE(PRODUCT)), ~ROLE(END));
    const bool seems_name = is_unknown(parser, parser->at) && leads_on && has_verb;
    return has(parser, at, ROLE(COLON)) || seems_name ? at : parser->tokens.count;
}

/* `name_start` is where a name began that the word here may be the rest of. */
thorp_status refuse_start(const struct parser *parser, size_t name_start)
{
    const size_t at = parser->at;
    const size_t stranger_end = parser->has_colon ? parser->tokens.count : end_of_stranger(parser);
    if (has(parser, stranger_end, ROLE(COLON)))
        return refuse_stranger(parser, stranger_end > name_start ? name_start : 0, stranger_end);
    TRY(check_not_forbidden(parser));
    if (has(parser, at, ROLE(QUESTION)))
        return REFUSE(parser, "'%s' starts a question; give an order, such as 'dig here'",
                      WORD(parser, at));
    if (has(parser, at, ROLE(END)))
        return REFUSE(parser, "'%s' has no verb; say what to do, such as 'dig here'",
                      TYPED(parser, 0, at));
    if (name_start < at && name_at(parser, at).meaning.roles != 0)
        return REFUSE(parser, "'%s' is two names; put a comma between them",
                      TYPED(parser, name_start, name_at(parser, at).end));
    if (stranger_end < parser->tokens.count)
        return refuse_stranger(parser, name_start, stranger_end);
    const char *nearest = lexicon_nearest(parser->command->lexicon, WORD(parser, at), true);
    if (nearest != NULL && is_unknown(parser, at))
        return REFUSE(parser, "'%s' is not a verb; did you mean '%s'?", WORD(parser, at),
                      EXCERPT(nearest));
    return REFUSE(parser,
                  "'%s' is not an order; start with a verb from CommandWords.csv, such as 'dig'",
                  TYPED(parser, at, parser->tokens.count));
}

thorp_status refuse_number(const struct parser *parser, size_t from, size_t to)
{
    TRY(check_not_forbidden(parser));
    return REFUSE(parser,
                  "'%s' would be left unused; write sizes like '5 by 7, 3 deep' and places like "
                  "'at 120 96'",
                  TYPED(parser, from, to));
}

thorp_status refuse_long_order(const struct parser *parser)
{
    return FAIL(parser->error, THORP_ERR_LIMIT,
                "an order may have %d steps; queue the rest in another", MAX_STEPS);
}

thorp_status refuse_place(const struct parser *parser, const struct step *step)
{
    const size_t at = parser->at;
    const size_t end = find(parser, BREAKS);
    TRY(check_not_forbidden(parser));
    if (step->verb->deed == DEED_HAUL && has(parser, at, ROLE(TO)))
        return REFUSE(parser,
                      "'%s' cannot be chosen, as things go to the best stockpile that takes them; "
                      "leave it out",
                      TYPED(parser, at, end));
    return REFUSE(parser,
                  "'%s' is no place that can be found; say 'here', name a zone, or give x and y as "
                  "in 'at 120 96'",
                  TYPED(parser, at, end));
}

static thorp_status refuse_unknown(const struct parser *parser)
{
    const size_t at = parser->at;
    const char *nearest = lexicon_nearest(parser->command->lexicon, WORD(parser, at), false);
    if (nearest != NULL)
        return REFUSE(parser, "'%s' is not a known word; did you mean '%s'?", WORD(parser, at),
                      EXCERPT(nearest));
    return REFUSE(parser, "'%s' is not a known word, and could change the order; leave it out",
                  WORD(parser, at));
}

thorp_status refuse_word(const struct parser *parser, const struct step *step)
{
    const size_t at = parser->at;
    const char *verb = step->verb->phrase;
    TRY(check_not_forbidden(parser));
    if (has(parser, at, ROLE(THEN))) {
        struct parser rest = *parser;
        rest.at = skip(parser, at, ROLE(THEN) | ROLE(COMMA) | ROLE(FILLER));
        rest.has_colon = true;
        if (name_at(parser, rest.at).meaning.roles == 0)
            return refuse_start(&rest, rest.at);
    }
    const size_t name = skip(parser, at, ROLE(THEN) | ROLE(COMMA) | ROLE(FILLER));
    if (name_at(parser, name).meaning.roles != 0)
        return REFUSE(parser, "'%s' comes too late; an order is for the people named at its start",
                      TYPED(parser, name, name_at(parser, name).end));
    if (step->verb->takes == TAKES_PLACE && step->place.kind == PLACE_UNSTATED)
        return REFUSE(parser,
                      "'%s' is no place that can be found; give x and y, as in '%s 120 96', "
                      "or a name",
                      TYPED(parser, at, find(parser, BREAKS)), EXCERPT(verb));
    if (is_unknown(parser, at))
        return refuse_unknown(parser);
    if (starts_step(parser, at))
        return REFUSE(parser, "'%s' is a second verb; put 'then' before it", WORD(parser, at));
    return REFUSE(parser, "'%s' does not go with '%s'; leave it out",
                  TYPED(parser, at, find(parser, BREAKS & ~ROLE(AND))), EXCERPT(verb));
}
