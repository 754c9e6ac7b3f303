#include "rules/report.h"

#include "base/error.h"
#include "base/table.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_SOURCE = 300 /* leaves room in a message for the remedy */
};

static const char *end_of_source(const char *source)
{
    const size_t length = strlen(source);
    if (length <= LONGEST_SOURCE)
        return source;
    const char *end = source + length - LONGEST_SOURCE;
    while (((unsigned char)*end & 0xC0) == 0x80)
        end++;
    return end;
}

static void append(char out[PLACE_TEXT_SIZE], const char *before, const char *text,
                   const char *after)
{
    const size_t used = strlen(out);
    (void)snprintf(out + used, PLACE_TEXT_SIZE - used, "%s%s%s", before, text, after);
}

const char *place_text(const struct place *place, char out[PLACE_TEXT_SIZE])
{
    const char *source = end_of_source(place->source);
    out[0] = '\0';
    append(out, source == place->source ? "" : "...", source, "");
    if (place->line > 0) {
        char line[NUMBER_TEXT_SIZE];
        (void)snprintf(line, sizeof line, "%zu", place->line);
        append(out, ", line ", line, "");
    }
    if (place->key != NULL)
        append(out, " (", EXCERPT(place->key), ")");
    if (place->column != NULL)
        append(out, ", column ", place->column, "");
    return out;
}

__attribute__((format(printf, 4, 0))) static void write_at(thorp_error *error, thorp_status status,
                                                           const struct place *place,
                                                           const char *format, va_list arguments)
{
    char where[PLACE_TEXT_SIZE];
    char what[THORP_MESSAGE_SIZE];
    (void)vsnprintf(what, sizeof what, format, arguments);
    error_write(error, status, "%s: %s", place_text(place, where), what);
}

void error_write_at(thorp_error *error, thorp_status status, const struct place *place,
                    const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_at(error, status, place, format, arguments);
    va_end(arguments);
}

struct table *problems_create(void)
{
    struct table *problems = table_create("problems", 0);
    table_add(problems, "is_error", THORP_UINT8);
    table_add(problems, "message", THORP_TEXT);
    if (problems != NULL && !problems->incomplete)
        return problems;
    table_destroy(problems);
    return NULL;
}

bool problems_have_error(const struct table *problems)
{
    const uint8_t *is_error = column_values(table_find(problems, "is_error"));
    return problems->rows > 0 && memchr(is_error, true, problems->rows) != NULL;
}

static thorp_status problems_add(struct table *problems, bool is_error, const char *message,
                                 thorp_error *error)
{
    const size_t row = problems->rows;
    const bool is_last = row + 1 == MOST_PROBLEMS;
    TRY(table_grow(problems, 1, error));
    /* What goes unseen may be an error. */
    ((uint8_t *)column_values(table_find(problems, "is_error")))[row] = is_error || is_last;
    if (is_last)
        message = "there are more problems; fix those above to see them";
    return column_set_text(table_find(problems, "message"), row, message) ? THORP_OK
                                                                          : OUT_OF_MEMORY(error);
}

bool warnings_are_full(const struct warnings *warnings)
{
    if (warnings->problems != NULL)
        return warnings->problems->rows == MOST_PROBLEMS;
    return warnings->count == MOST_WARNINGS;
}

thorp_status warnings_tolerate(struct warnings *warnings, thorp_status status, thorp_error *error)
{
    const bool is_refusal = status == THORP_ERR_RULES || status == THORP_ERR_LIMIT;
    if (!is_refusal || warnings->problems == NULL || warnings_are_full(warnings))
        return status;
    return problems_add(warnings->problems, true, error->message, error);
}

thorp_status warnings_add(struct warnings *warnings, thorp_error *error, const struct place *place,
                          const char *format, ...)
{
    if (warnings_are_full(warnings))
        return THORP_OK;
    thorp_error warning;
    va_list arguments;
    va_start(arguments, format);
    write_at(&warning, THORP_OK, place, format, arguments);
    va_end(arguments);
    if (warnings->problems != NULL)
        return problems_add(warnings->problems, false, warning.message, error);
    const bool is_last = warnings->count + 1 == MOST_WARNINGS;
    char *message =
        strdup(is_last ? "there are more warnings; fix those above to see them" : warning.message);
    if (message == NULL)
        return OUT_OF_MEMORY(error);
    warnings->messages[warnings->count++] = message;
    return THORP_OK;
}

void warnings_keep(struct warnings *warnings, size_t count)
{
    while (warnings->count > count)
        free(warnings->messages[--warnings->count]);
}
