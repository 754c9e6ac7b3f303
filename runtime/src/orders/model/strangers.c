/* Words that look like the name of somebody who does not live here. If they were passed over like
 * other unknown words, the order would go to whoever is selected. */
#include "orders/model/sketch.h"

#include <utf8proc.h>

/* As "Zed" is, but neither "zed" nor "ZED". */
static bool is_capitalised(const struct parser *parser, size_t at)
{
    const utf8proc_uint8_t *word = (const void *)(parser->text + parser->tokens.of[at].start);
    utf8proc_int32_t first = 0;
    utf8proc_int32_t second = 0;
    utf8proc_iterate(word + utf8proc_iterate(word, -1, &first), -1, &second);
    return utf8proc_category(first) == UTF8PROC_CATEGORY_LU &&
           utf8proc_category(second) == UTF8PROC_CATEGORY_LL;
}

static bool is_mistyped_name(const struct parser *parser, size_t at)
{
    const struct roster *people = parser->command->roster;
    char typed[EXCERPT_SIZE];
    struct nearest_name nearest = {.wanted = typed_text(parser, at, at + 1, typed)};
    for (size_t row = 0; row < people->count; row++)
        nearest_name_offer(&nearest, roster_name(people, row));
    return nearest.best != NULL && nearest.distance <= 1;
}

/* As in "zed, have a kip", but not in "skedaddle, Ada". */
static bool is_spoken_to(const struct parser *parser, size_t at)
{
    const size_t rest = skip(parser, at + 1, ROLE(COMMA) | ROLE(FILLER));
    return has(parser, at + 1, ROLE(COLON)) ||
           (has(parser, at + 1, ROLE(COMMA)) && !has(parser, rest, ROLE(END)) &&
            name_at(parser, rest).meaning.roles == 0);
}

static bool seems_name(const struct parser *parser, size_t at, size_t previous, bool is_first)
{
    if (is_first && (is_spoken_to(parser, at) || is_mistyped_name(parser, at)))
        return true;
    const bool starts_sentence = at == 0 || has(parser, previous, ROLE(COMMA) | ROLE(COLON));
    const role_set predicates = ROLE(VERB) | ROLE(LEAD) | ROLE(AND) | ROLE(REQUEST) | ROLE(OPENER);
    const bool stands_alone = at > 0 && has(parser, skip(parser, at + 1, ROLE(COMMA)), ROLE(END));
    const bool is_subject = has(parser, at + 1, predicates) && !has(parser, at + 1, ROLE(AT));
    return is_capitalised(parser, at) && (!starts_sentence || stands_alone || is_subject);
}

thorp_status check_no_stranger(const struct parser *parser, size_t at, size_t previous,
                               bool is_first)
{
    if (is_unknown(parser, at) && seems_name(parser, at, previous, is_first))
        return REFUSE(parser, "'%s' seems to be a name, and nobody is called that",
                      WORD(parser, at));
    return THORP_OK;
}
