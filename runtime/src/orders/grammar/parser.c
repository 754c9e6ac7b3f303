#include "orders/grammar/parser.h"

#include "base/macros.h"

#include <stdio.h>
#include <string.h>

size_t skip_one(const struct parser *parser, size_t at, role_set roles)
{
    return has(parser, at, roles) ? after(parser, at) : at;
}

size_t skip(const struct parser *parser, size_t at, role_set roles)
{
    while (at < parser->tokens.count && has(parser, at, roles))
        at = after(parser, at);
    return at;
}

struct word name_at(const struct parser *parser, size_t at)
{
    return dictionary_match(&parser->command->roster->words, &parser->tokens, at);
}

static void copy_bytes(const struct parser *parser, size_t start, size_t end, char *out,
                       size_t size)
{
    (void)snprintf(out, size, "%.*s", (int)(end - start), parser->text + start);
}

thorp_status read_name(struct parser *parser, const struct roster *roster, size_t *row)
{
    const struct word name = dictionary_match(&roster->words, &parser->tokens, parser->at);
    char typed[MAX_ORDER_BYTES + 1];
    copy_bytes(parser, parser->tokens.of[parser->at].start, parser->tokens.of[name.end - 1].end,
               typed, sizeof typed);
    const ptrdiff_t chosen = roster_choose(roster, &name.meaning, typed);
    if (chosen < 0)
        return REFUSE(parser, "'%s' could be '%s' or '%s'; spell the name exactly", EXCERPT(typed),
                      EXCERPT(roster_name(roster, roster->alike[name.meaning.person])),
                      EXCERPT(roster_name(roster, name.meaning.person)));
    *row = (size_t)chosen;
    parser->at = name.end;
    return THORP_OK;
}

/* Whether a token and the next were typed as one word, as in don't or 5x5. */
static bool hangs_together(const struct parser *parser, size_t token)
{
    const role_set marks = ROLE(COMMA) | ROLE(COLON) | ROLE(BRACKET) | ROLE(QUESTION_MARK);
    return token + 1 < parser->tokens.count &&
           parser->tokens.of[token].end == parser->tokens.of[token + 1].start &&
           !has(parser, token, marks) && !has(parser, token + 1, marks);
}

const char *typed_text(const struct parser *parser, size_t from, size_t to, char out[EXCERPT_SIZE])
{
    size_t last = MIN(MAX(to, from + 1), parser->tokens.count) - 1;
    size_t first = MIN(from, last);
    while (first > 0 && hangs_together(parser, first - 1))
        first--;
    while (hangs_together(parser, last))
        last++;
    char typed[2 * EXCERPT_SIZE];
    copy_bytes(parser, parser->tokens.of[first].start, parser->tokens.of[last].end, typed,
               sizeof typed);
    return text_excerpt(typed, out);
}
