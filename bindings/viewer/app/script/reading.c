/* From a file to lines of commands. */
#include "app/script/parts.h"

#include "common/files.h"
#include "common/words.h"

#include <string.h>

static const char SPACES[] = " \t";

void script_fail(const struct script *script, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *cause = words_make_list(format, values);
    va_end(values);
    if (script->line == NULL)
        fatal("%s", cause);
    fatal("%s, line %zu: %s", script->path, script->line->number, cause);
}

double script_number(const struct script *script, size_t word, double low, double high)
{
    double number = 0;
    const char *text = script->line->words[word];
    if (!words_to_number(text, &number) || number < low || number > high)
        script_fail(script, "%s was given \"%s\"; give a number from %g to %g",
                    script->line->command->name, text, low, high);
    return number;
}

/* Ends the word at `*rest` in place, and moves past it. NULL at the line's end or a comment. */
static const char *take_word(const struct script *script, char **rest)
{
    char *word = *rest + strspn(*rest, SPACES);
    if (*word == '\0' || *word == '#')
        return NULL;
    const bool quoted = *word == '"';
    word += quoted;
    char *end = word + strcspn(word, quoted ? "\"" : SPACES);
    if (quoted && *end != '"')
        script_fail(script, "a quote is not closed");
    *rest = end + (*end != '\0');
    *end = '\0';
    return word;
}

static const struct command *find_command(const struct script *script, const char *name)
{
    char known[THORP_MESSAGE_SIZE] = "";
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (strcasecmp(COMMANDS[i].name, name) == 0)
            return &COMMANDS[i];
        const size_t length = strlen(known);
        words_write(known + length, sizeof known - length, "%s%s", i > 0 ? ", " : "",
                    COMMANDS[i].name);
    }
    script_fail(script, "there is no command \"%s\"; choose from %s", name, known);
}

static void read_words(const struct script *script, struct line *line, char *rest)
{
    const struct command *command = line->command;
    rest += strspn(rest, SPACES);
    if (command->most == 0 && command->least == 1 && *rest != '\0') {
        line->words[line->count++] = rest;
        return;
    }
    const char *word = take_word(script, &rest);
    for (; word != NULL && line->count < command->most; word = take_word(script, &rest))
        line->words[line->count++] = word;
    if (word != NULL || line->count < command->least)
        script_fail(script, "%s has too %s words; write it like: %s %s", command->name,
                    word != NULL ? "many" : "few", command->name, command->example);
}

static void read_line(struct script *script, char *text, size_t number)
{
    struct line line = {.number = number};
    script->line = &line;
    const char *name = take_word(script, &text);
    if (name != NULL) {
        line.command = find_command(script, name);
        read_words(script, &line, text);
        *LIST_ADD(script->lines) = line;
    }
    script->line = NULL;
}

struct script *script_read(const char *path)
{
    struct script *script = NEW(struct script);
    script->path = path;
    thorp_error error;
    script->text = path != NULL ? file_read_text(path, &error) : words_make("%s", "");
    if (script->text == NULL)
        fatal("%s", error.message);
    size_t number = 1;
    for (char *rest = script->text; *rest != '\0'; number++) {
        char *text = rest;
        char *end = text + strcspn(text, "\r\n");
        rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        read_line(script, text, number);
    }
    return script;
}

void script_destroy(struct script *script)
{
    free(script->lines.items);
    free(script->text);
    free(script);
}
