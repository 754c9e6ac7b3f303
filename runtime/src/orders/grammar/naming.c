/* naming := called (quote any* quote | word+) */
#include "orders/grammar/parser.h"

static char mark_at(const struct parser *parser, size_t at)
{
    const struct tokens *tokens = &parser->tokens;
    return (char)(at < tokens->count ? tokens->plain.bytes[tokens->of[at].plain_start] : '\0');
}

/* The 2 of "Store 2" is part of a name, but not the 5 of "Store 5 by 5". */
static bool ends_name(const struct parser *parser, size_t at, const struct step *step)
{
    const size_t number_end = number_at(parser, at).end;
    const role_set closers = BREAKS | ROLE(QUEUE) | FORBIDDEN | ROLE(PURPOSE) | ROLE(FILLER) |
                             ROLE(AT) | ROLE(NEAR) | ROLE(FROM) | ROLE(CALLED);
    return has(parser, at, closers) || starts_place(parser, at, step) ||
           (number_end > at && is_size_suffix(parser, number_end));
}

thorp_status read_naming(struct parser *parser, struct step *step)
{
    const size_t start = parser->at;
    const size_t opening = after(parser, start);
    const char quote = mark_at(parser, opening);
    const bool is_quoted = quote == '"' || quote == '\'';
    const size_t first = opening + is_quoted;
    size_t end = first;
    while (end < parser->tokens.count && mark_at(parser, end) != '"' &&
           (is_quoted ? mark_at(parser, end) != quote : !ends_name(parser, end, step)))
        end++;
    if (end == first || (is_quoted && mark_at(parser, end) != quote))
        return REFUSE(parser, "'%s' gives no clear name; put it in quotes, as in called \"Yard\"",
                      TYPED(parser, start, end + 1));
    if (step->name.length > 0)
        return REFUSE(parser, "'%s' is a second name; keep one", TYPED(parser, start, end));
    const size_t from = parser->tokens.of[first].start;
    step->name =
        (struct remark){REMARK_OTHER, parser->text + from, parser->tokens.of[end - 1].end - from};
    parser->at = end + is_quoted;
    return THORP_OK;
}
