/* order := address steps */
#include "orders/grammar/parser.h"

#include <stdlib.h>
#include <string.h>

static thorp_status find_words(struct parser *parser, const struct lexicon *lexicon)
{
    const struct tokens *tokens = &parser->tokens;
    if (!tokens_cut(&parser->tokens, parser->text))
        return OUT_OF_MEMORY(parser->error);
    if (tokens->count == 0)
        return REFUSE(parser, "the order is empty; say what to do, such as 'dig here'");
    parser->words = calloc(tokens->count + 1, sizeof *parser->words);
    if (parser->words == NULL)
        return OUT_OF_MEMORY(parser->error);
    for (size_t at = 0; at < tokens->count; at++) {
        parser->words[at] = dictionary_match(&lexicon->words, tokens, at);
        if (tokens->of[at].is_number && is_unknown(parser, at))
            parser->words[at].meaning.roles = ROLE(DIGITS);
    }
    parser->words[tokens->count] = (struct word){{.roles = ROLE(END)}, tokens->count};
    return THORP_OK;
}

/* A question mark may follow "can you", and nothing else. */
thorp_status check_no_question(const struct parser *parser, size_t first_step)
{
    bool is_request = parser->is_request;
    for (size_t at = first_step; !has(parser, at, ROLE(END)); at = after(parser, at)) {
        is_request = is_request || has(parser, at, ROLE(REQUEST));
        if (has(parser, at, ROLE(QUESTION_MARK)) && !is_request)
            return REFUSE(parser, "'%s?' is a question; leave out the '?' to make it an order",
                          TYPED(parser, 0, at));
    }
    return THORP_OK;
}

static thorp_status read_once(struct parser *parser)
{
    struct command *command = parser->command;
    command->everyone = command->queues = false;
    command->named_count = command->step_count = 0;
    TRY(read_address(parser));
    const size_t first_step = parser->at;
    TRY(read_steps(parser));
    return check_no_question(parser, first_step);
}

/* Somebody may be called Will or Dance. Then the order is read both ways, and only one may fit. */
static thorp_status read_either_way(const struct parser *fresh)
{
    struct parser as_name = *fresh;
    const thorp_status name_status = read_once(&as_name);
    if (as_name.homonym == 0 || (name_status == THORP_OK && as_name.has_colon))
        return name_status;

    struct parser as_word = *fresh;
    thorp_error word_error;
    as_word.prefers_words = true;
    as_word.error = &word_error;
    const thorp_status word_status = read_once(&as_word);
    if (word_status == THORP_OK && name_status == THORP_OK)
        return REFUSE(fresh, "'%s' could be a name or a word; end the names with a colon",
                      WORD(fresh, as_name.homonym - 1));
    if (word_status == THORP_OK)
        return THORP_OK;
    if (name_status != THORP_OK && as_word.at > as_name.at)
        return FAIL(fresh->error, word_status, "%s", word_error.message);
    as_name = *fresh;
    return read_once(&as_name);
}

static bool needs_somebody(const struct command *command)
{
    for (size_t i = 0; i < command->step_count; i++) {
        if (command->steps[i].verb->needs_somebody)
            return true;
    }
    return false;
}

static thorp_status choose_default(struct command *command, ptrdiff_t selected, thorp_error *error)
{
    if (command->roster->count == 0)
        return FAIL(error, THORP_ERR_ORDER, "nobody lives here, so nobody can take an order");
    if (command_people(command) > 0)
        return THORP_OK;
    const bool is_open = selected < 0 && command->roster->count > 1;
    if (is_open && !needs_somebody(command))
        return THORP_OK;
    if (is_open)
        return FAIL(error, THORP_ERR_ORDER,
                    "the order names nobody and nobody is selected; start it with a name, as in "
                    "'%s: ...', or with 'everyone'",
                    EXCERPT(roster_name(command->roster, 0)));
    command->named[command->named_count++] = selected < 0 ? 0 : (uint32_t)selected;
    return THORP_OK;
}

thorp_status command_check_text(const char *text, thorp_error *error)
{
    const size_t length = strlen(text);
    if (length > MAX_ORDER_BYTES)
        return FAIL(error, THORP_ERR_LIMIT,
                    "the order has %zu bytes, and the limit is %d; split it", length,
                    MAX_ORDER_BYTES);
    if (!text_is_utf8(text, length))
        return FAIL(error, THORP_ERR_ORDER, "the order '%s' is not valid UTF-8", EXCERPT(text));
    return THORP_OK;
}

thorp_status parser_open(struct parser *parser, struct command *command, const char *text,
                         const struct vocabulary *words, thorp_error *error)
{
    *parser = (struct parser){.text = text, .command = command, .error = error};
    TRY(command_check_text(text, error));
    command->lexicon = &words->lexicon;
    command->roster = &words->people;
    command->zones = &words->zones;
    command->districts = &words->districts;
    return find_words(parser, command->lexicon);
}

void parser_close(struct parser *parser)
{
    free(parser->words);
    tokens_free(&parser->tokens);
}

thorp_status command_read(struct command *command, const char *text, const struct vocabulary *words,
                          ptrdiff_t selected, thorp_error *error)
{
    struct parser parser;
    thorp_status status = parser_open(&parser, command, text, words, error);
    if (status == THORP_OK)
        status = read_either_way(&parser);
    parser_close(&parser);
    return status == THORP_OK ? choose_default(command, selected, error) : status;
}
