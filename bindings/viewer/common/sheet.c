#include "common/sheet.h"

#include "common/words.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

struct sheet sheet_open(const thorp_rules *rules, const char *file)
{
    struct sheet sheet = {.rules = rules};
    MUST(thorp_rules_find_file, rules, file, &sheet.file);
    sheet.rows = thorp_rules_row_count(rules, sheet.file);
    return sheet;
}

const char *sheet_key(struct sheet sheet, size_t row)
{
    return thorp_rules_row_key(sheet.rules, sheet.file, row);
}

bool sheet_find(struct sheet sheet, const char *key, size_t *row)
{
    for (*row = 0; *row < sheet.rows; ++*row) {
        if (SDL_strcasecmp(sheet_key(sheet, *row), key) == 0)
            return true;
    }
    return false;
}

static size_t find_column(struct sheet sheet, const char *name)
{
    const thorp_rules_file_info *file = thorp_rules_file(sheet.rules, sheet.file);
    for (size_t column = 0; column < file->column_count; column++) {
        if (words_equal(thorp_rules_column(sheet.rules, sheet.file, column)->name, name))
            return column;
    }
    fatal("the rules' file %s has no column %s", file->name, name);
}

static const thorp_rules_value *value_at(struct sheet sheet, size_t row, const char *column)
{
    return thorp_rules_value_at(sheet.rules, sheet.file, row, find_column(sheet, column));
}

float sheet_number(struct sheet sheet, size_t row, const char *column)
{
    return (float)value_at(sheet, row, column)->number;
}

int32_t sheet_integer(struct sheet sheet, size_t row, const char *column)
{
    return (int32_t)value_at(sheet, row, column)->number;
}

const char *sheet_text(struct sheet sheet, size_t row, const char *column)
{
    return value_at(sheet, row, column)->text;
}

static uint8_t to_byte(float share)
{
    return (uint8_t)lroundf(share * UINT8_MAX);
}

struct colour sheet_colour(struct sheet sheet, size_t row, const char *column)
{
    const float *parts =
        thorp_rules_colour_at(sheet.rules, sheet.file, row, find_column(sheet, column));
    return (struct colour){to_byte(parts[0]), to_byte(parts[1]), to_byte(parts[2]),
                           to_byte(parts[3])};
}

const char *sheet_name(struct sheet sheet, size_t row, const char *column)
{
    const char *name = sheet_text(sheet, row, column);
    return name[0] != '\0' ? name : sheet_key(sheet, row);
}

bool listed_next(const char **list, const char *separators, struct listed *out)
{
    while (**list == ' ' || (**list != '\0' && strchr(separators, **list) != NULL))
        ++*list;
    const char *start = *list;
    *list += strcspn(start, separators);
    const char *colon = memchr(start, ':', (size_t)(*list - start));
    const char *end = colon != NULL ? colon : *list;
    while (end > start && end[-1] == ' ')
        end--;
    WRITE(out->name, "%.*s", (int)(end - start), start);
    out->count = colon != NULL ? SDL_strtod(colon + 1, NULL) : 1;
    return *list > start;
}

bool sheet_lists(struct sheet sheet, size_t row, const char *column, const char *key)
{
    const char *list = sheet_text(sheet, row, column);
    for (struct listed entry; listed_next(&list, ";", &entry);) {
        if (SDL_strcasecmp(entry.name, key) == 0)
            return true;
    }
    return false;
}
