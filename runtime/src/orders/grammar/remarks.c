/* Words about an area that are neither sizes nor places, and words about what to stop.
 *
 * Those that change nothing are passed over. The others are kept as they were typed, so that
 * carrying the order out can refuse them. Only here may a word be unknown. */
#include "orders/grammar/parser.h"

#define PREPOSITIONS (ROLE(AT) | ROLE(NEAR) | ROLE(PURPOSE))

static thorp_status keep_remark(struct parser *parser, struct step *step, enum remark_kind kind,
                                size_t end)
{
    if (step->remark_count == MAX_REMARKS)
        return REFUSE(parser, "'%s' is one description too many; give sizes and a place instead",
                      TYPED(parser, parser->at, end));
    const size_t start = parser->tokens.of[parser->at].start;
    step->remarks[step->remark_count++] =
        (struct remark){kind, parser->text + start, parser->tokens.of[end - 1].end - start};
    parser->at = end;
    return THORP_OK;
}

/* "And" goes on with a description in "between the house and the tree". */
static bool ends_clause(const struct parser *parser, size_t at)
{
    const size_t next = after(parser, at);
    if (has(parser, at, ROLE(AND)) && has(parser, next, ROLE(DEFINITE) | ROLE(PRONOUN)))
        return has(parser, next, ROLE(LINK)) || has(parser, after(parser, next), DIMENSIONS);
    return at == parser->start || has(parser, at, BREAKS | ROLE(QUEUE) | FORBIDDEN);
}

static bool is_weightless(const struct parser *parser, size_t at)
{
    const role_set light = ROLE(FILLER) | ROLE(LINK) | DETERMINERS | PREPOSITIONS | ROLE(COLON);
    return has(parser, at, light) && !has(parser, at, ROLE(PRONOUN) | ROLE(DIRECTION));
}

/* A clause of any words, up to the next size or break. */
static thorp_status read_clause(struct parser *parser, struct step *step, enum remark_kind kind)
{
    size_t end = parser->at;
    size_t at = parser->at;
    bool expects_noun = false;
    while (!ends_clause(parser, at) && !starts_size(parser, at)) {
        expects_noun = has(parser, at, ROLE(DEFINITE)) && !has(parser, at, ROLE(PRONOUN));
        end = is_weightless(parser, at) ? end : after(parser, at);
        at = after(parser, at);
    }
    if (starts_size(parser, at) && !has(parser, at, DIMENSIONS) &&
        (expects_noun || end == parser->at))
        return refuse_number(parser, at, quantity_at(parser, at).end);
    if (end > parser->at && has(parser, end, PREPOSITIONS) && after(parser, end) == at &&
        !starts_size(parser, at))
        end = at; /* to put the treasure in */
    if (end > parser->at)
        return keep_remark(parser, step, kind, end);
    if (has(parser, at, FORBIDDEN))
        return refuse_word(parser, step);
    return REFUSE(parser, "'%s' leads to nothing; finish the order or leave that out",
                  TYPED(parser, parser->at, at));
}

/* Past "in the ground", "with your shovel" or the "to a" of "to a depth of 3", if one is there. */
static size_t past_idle_preposition(const struct parser *parser, size_t at)
{
    if (!has(parser, at, ROLE(AT) | ROLE(PURPOSE)))
        return at;
    size_t object = after(parser, at);
    bool is_definite = false; /* "in the 3 by 3 pit" is a place */
    while (has(parser, object, DETERMINERS | ROLE(LINK) | ROLE(COLON)) &&
           !starts_size(parser, object)) {
        is_definite = has(parser, object, ROLE(DEFINITE));
        object = after(parser, object);
    }
    if (starts_size(parser, object) && (!is_definite || has(parser, object, DIMENSIONS)))
        return object;
    const size_t next = after(parser, object);
    const bool goes_on =
        is_unknown(parser, next) || /* in the floor of the house */
        (has(parser, next, ROLE(LINK)) && has(parser, after(parser, next), ROLE(DEFINITE)));
    return has(parser, object, ROLE(MEANS)) && !goes_on ? next : at;
}

static enum remark_kind kind_of_adjective(const struct parser *parser, size_t at)
{
    if (has(parser, at, ROLE(DETAIL)))
        return REMARK_OTHER;
    if (has(parser, at, ROLE(VAGUE_SIDES)))
        return REMARK_SIDES;
    return has(parser, at, ROLE(VAGUE_DEPTH)) ? REMARK_DEPTH : REMARK_SQUARE;
}

static bool changes_nothing(const struct parser *parser, size_t at, const struct step *step)
{
    const size_t next = after(parser, at);
    if (has(parser, at, ROLE(PRODUCT)))
        return &parser->command->lexicon->verbs[parser->words[at].meaning.implied_verb] ==
               step->verb;
    if (has(parser, at, ROLE(DIRECTION))) /* "around 5 deep" */
        return has(parser, at, ROLE(LINK)) && starts_size(parser, next);
    if (has(parser, at, ROLE(DEFINITE))) /* "the hole", but not "the flowers" */
        return has(parser, next, NOUNS | DIMENSIONS) ||
               starts_size(parser, skip(parser, next, ROLE(LINK)));
    return has(parser, at, NOUNS | ROLE(ARTICLE) | ROLE(LINK) | ROLE(INTO) | ROLE(DOWN));
}

/* The "fish" of "a fish pond" is no verb. */
static bool is_only_a_deed(const struct parser *parser, size_t at)
{
    const struct meaning *meaning = &parser->words[at].meaning;
    const size_t verb = meaning->roles == ROLE(VERB) ? meaning->verb : meaning->implied_verb;
    return (meaning->roles == ROLE(VERB) || meaning->roles == ROLE(GERUND)) &&
           parser->command->lexicon->verbs[verb].deed != DEED_NONE;
}

/* Past "a big fire pit", a known noun that unknown words qualify, if one is there. */
static size_t past_compound(const struct parser *parser, size_t at)
{
    if (!has(parser, at, ROLE(ARTICLE)))
        return at;
    const size_t unknown = skip(parser, after(parser, at), ROLE(THING) | VAGUE);
    size_t noun = unknown;
    while (is_unknown(parser, noun) || is_only_a_deed(parser, noun))
        noun++;
    const bool is_known = has(parser, noun, NOUNS | ROLE(VAGUE_SIDES) | ROLE(DETAIL));
    return noun > unknown && is_known && !has(parser, noun, DIMENSIONS)
               ? skip(parser, after(parser, noun), NOUNS)
               : at;
}

thorp_status read_area_words(struct parser *parser, struct step *step)
{
    const size_t at = parser->at;
    parser->at = past_idle_preposition(parser, at);
    if (parser->at > at)
        return THORP_OK;
    if (past_compound(parser, at) > at)
        return keep_remark(parser, step, REMARK_OTHER, past_compound(parser, at));
    if (has(parser, at, VAGUE))
        return keep_remark(parser, step, kind_of_adjective(parser, at), after(parser, at));
    if (changes_nothing(parser, at, step)) {
        parser->heads_down = parser->heads_down || has(parser, at, ROLE(DOWN));
        parser->at = after(parser, at);
        return THORP_OK;
    }
    if (has(parser, at, ROLE(AT) | ROLE(NEAR) | ROLE(DIRECTION) | ROLE(DEFINITE)))
        return read_clause(parser, step, REMARK_PLACE);
    if (has(parser, at, ROLE(PURPOSE)))
        return read_clause(parser, step, REMARK_OTHER);
    return refuse_word(parser, step);
}

/* "Large" adds nothing to "9 by 9". */
static bool is_settled(enum remark_kind kind, const int32_t *sizes)
{
    if (kind == REMARK_SQUARE)
        return (sizes[WIDTH] == 0) == (sizes[LENGTH] == 0);
    if (kind == REMARK_SIDES)
        return sizes[WIDTH] != 0 && sizes[LENGTH] != 0;
    return kind == REMARK_DEPTH && sizes[DEPTH] != 0;
}

void drop_settled_remarks(struct step *step)
{
    size_t kept = 0;
    for (size_t i = 0; i < step->remark_count; i++) {
        if (!is_settled(step->remarks[i].kind, step->sizes))
            step->remarks[kept++] = step->remarks[i];
    }
    step->remark_count = kept;
}

static bool has_ending(const struct parser *parser, size_t at)
{
    return at < parser->tokens.count && dictionary_has_ending(&parser->command->lexicon->words,
                                                              &parser->tokens, at, ROLE(ENDING));
}

bool starts_activity(const struct parser *parser, size_t at)
{
    const size_t head = skip(parser, at, ROLE(DEFINITE) | ROLE(LINK));
    const role_set on_the_spot = ROLE(HERE) | ROLE(THERE) | ROLE(UNDERFOOT);
    return has(parser, at, ROLE(ACTIVITY) | on_the_spot) ||
           has(parser, head, ROLE(ACTIVITY) | NOUNS) || has_ending(parser, at) ||
           has_ending(parser, head);
}

/* Whatever the activity is said to be, it is the one that stops. A number, a name, a verb or a
 * place to stop at would say more than that. */
thorp_status read_activity(struct parser *parser, const struct step *step)
{
    for (; !has(parser, parser->at, BREAKS | ROLE(QUEUE)); parser->at = after(parser, parser->at)) {
        const size_t at = parser->at;
        if (has(parser, at, ROLE(ACTIVITY)))
            continue;
        const bool is_name = is_unknown(parser, at) && name_at(parser, at).meaning.roles != 0;
        if (is_name ||
            has(parser, at, FORBIDDEN | NUMERALS | ROLE(NEAR) | ROLE(EVERYONE) | ROLE(VERB)))
            return refuse_word(parser, step);
    }
    return THORP_OK;
}
