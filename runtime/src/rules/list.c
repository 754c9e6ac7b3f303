#include "rules/list.h"

#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"
#include "base/text_buffer.h"
#include "rules/parts.h"
#include "rules/value.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ITEMS = 1024
};

struct reading {
    struct rules_file *file;
    size_t row;
    size_t column;
    const struct column_schema *schema;
    const struct rules_file *target;
    struct text_buffer spelling;
};

#define PLACE_OF(reading) CELL_PLACE((reading)->file, (reading)->row, (reading)->column)

static thorp_status find_row(const struct reading *reading, const char *key, int32_t *out,
                             thorp_error *error)
{
    size_t found = 0;
    TRY(file_find_row(reading->target, key, &found, error));
    if (found != NOT_FOUND) {
        *out = (int32_t)found;
        return THORP_OK;
    }
    const char *nearest = file_nearest_key(reading->target, key);
    return REFUSE(error, PLACE_OF(reading),
                  "\"%s\" is not a row of %s (%s%s); add that row, name another or leave this %s",
                  EXCERPT(key), reading->target->schema->info.name,
                  nearest != NULL ? "the nearest is " : "it has none",
                  nearest != NULL ? EXCERPT(nearest) : "",
                  reading->schema->info.type == THORP_RULES_LIST ? "out" : "empty");
}

thorp_status reference_read(struct rules_file *file, size_t row, size_t column,
                            const struct rules_file *target, thorp_error *error)
{
    const struct reading reading = {file, row, column, &file->schema->columns[column], target, {0}};
    thorp_rules_value *value = &file_cell(file, row, column)->value;
    if (value->text[0] == '\0')
        return THORP_OK;
    int32_t found = 0;
    value->number = -1; /* for a check that goes on after a refusal */
    TRY(find_row(&reading, value->text, &found, error));
    value->number = found;
    return file_respell(file, row, column, target->keys[found], error);
}

static thorp_status read_name(struct reading *reading, const char *name, struct rules_item *item,
                              thorp_error *error)
{
    if (reading->target != NULL) {
        TRY(find_row(reading, name, &item->index, error));
        name = reading->target->keys[item->index];
    } else if (reading->schema->choice_count > 0) {
        thorp_rules_value choice = {0};
        TRY(value_from_choice(reading->schema, name, PLACE_OF(reading), &choice, error));
        item->index = (int32_t)choice.number;
        name = choice.text;
    }
    text_buffer_add(&reading->spelling, name);
    item->name = text_arena_copy(&reading->file->texts, name);
    return item->name != NULL ? THORP_OK : OUT_OF_MEMORY(error);
}

/* A name, then `mark` and a number unless that is 1. */
static thorp_status read_numbered(struct reading *reading, char *text, const char *mark,
                                  struct rules_item *item, thorp_error *error)
{
    const thorp_rules_column_info *info = &reading->schema->info;
    TRY(read_name(reading, parts_next(&text, mark), item, error));
    char *number = text != NULL ? parts_next(&text, "") : NULL;
    if (number != NULL && !parts_number(number, &item->number))
        return REFUSE(error, PLACE_OF(reading),
                      "\"%s\" after %s is not a number; write items like Name%s0.5;Other%s0.25",
                      EXCERPT(number), EXCERPT(item->name), mark, mark);
    const double least = isinf(info->minimum) ? 0 : info->minimum;
    if (item->number < least || item->number > info->maximum)
        return REFUSE(error, PLACE_OF(reading),
                      "%s after %s is out of range; give a number from %s to %s",
                      NUMBER_TEXT(item->number), EXCERPT(item->name), NUMBER_TEXT(least),
                      NUMBER_TEXT(info->maximum));
    text_buffer_add(&reading->spelling, mark);
    text_buffer_add(&reading->spelling, NUMBER_TEXT(item->number));
    return THORP_OK;
}

static thorp_status read_value(struct reading *reading, char *text, struct rules_item *item,
                               thorp_error *error)
{
    if (strchr(text, '=') == NULL)
        return REFUSE(error, PLACE_OF(reading),
                      "\"%s\" has no value; write items like Name=0.5;Other=2", EXCERPT(text));
    return read_numbered(reading, text, "=", item, error);
}

static thorp_status read_pair(struct reading *reading, char *text, struct rules_item *item,
                              thorp_error *error)
{
    const char *name = parts_next(&text, "=");
    if (text == NULL)
        return REFUSE(error, PLACE_OF(reading),
                      "\"%s\" is not a pair; write items like From=To;From=To", EXCERPT(name));
    TRY(read_name(reading, name, item, error));
    TRY(find_row(reading, parts_next(&text, ""), &item->target, error));
    text_buffer_add(&reading->spelling, "=");
    text_buffer_add(&reading->spelling, reading->target->keys[item->target]);
    return THORP_OK;
}

static thorp_status read_item(struct reading *reading, char *text, struct cell_view *view,
                              thorp_error *error)
{
    struct rules_item item = {.index = -1, .target = -1, .number = 1};
    text_buffer_add(&reading->spelling, view->item_count > 0 ? ";" : "");
    if (reading->schema->items == ITEMS_ODDS)
        TRY(read_numbered(reading, text, ":", &item, error));
    else if (reading->schema->items == ITEMS_VALUES)
        TRY(read_value(reading, text, &item, error));
    else if (reading->schema->items == ITEMS_PAIRS)
        TRY(read_pair(reading, text, &item, error));
    else
        TRY(read_name(reading, text, &item, error));
    for (size_t i = 0; item.index >= 0 && i < view->item_count; i++)
        if (view->items[i].index == item.index)
            return REFUSE(error, PLACE_OF(reading), "\"%s\" is listed twice; keep one of them",
                          EXCERPT(item.name));
    view->items[view->item_count++] = item;
    return THORP_OK;
}

static thorp_status read_items(struct reading *reading, char *text, thorp_error *error)
{
    /* Among numbers, a comma is a decimal mark. */
    const enum item_form form = reading->schema->items;
    const char *separators = form == ITEMS_ODDS || form == ITEMS_VALUES ? ";" : ";,";
    size_t most = 1;
    for (const char *at = strpbrk(text, separators); at != NULL; at = strpbrk(at + 1, separators))
        most++;
    if (most > MOST_ITEMS)
        return FAIL_AT(error, THORP_ERR_LIMIT, PLACE_OF(reading),
                       "the list has %zu items, and the limit is %d; shorten it", most, MOST_ITEMS);
    struct cell_view *view = &reading->file->views[reading->column].cells[reading->row];
    view->items = calloc(most, sizeof *view->items);
    if (view->items == NULL)
        return OUT_OF_MEMORY(error);
    while (text != NULL) {
        char *item = parts_next(&text, separators);
        if (item[0] != '\0')
            TRY(read_item(reading, item, view, error));
    }
    if (reading->spelling.failed)
        return OUT_OF_MEMORY(error);
    const char *spelling = view->item_count > 0 ? reading->spelling.bytes : "";
    return file_respell(reading->file, reading->row, reading->column, spelling, error);
}

thorp_status list_read(struct rules_file *file, size_t row, size_t column,
                       const struct rules_file *target, thorp_error *error)
{
    const char *cell = file_cell(file, row, column)->value.text;
    if (cell[0] == '\0')
        return THORP_OK;
    char *text = strdup(cell);
    if (text == NULL)
        return OUT_OF_MEMORY(error);
    struct reading reading = {file, row, column, &file->schema->columns[column], target, {0}};
    const thorp_status status = read_items(&reading, text, error);
    free(reading.spelling.bytes);
    free(text);
    return status;
}
