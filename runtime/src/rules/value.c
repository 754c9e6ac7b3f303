#include "rules/value.h"

#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"
#include "rules/csv/writer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

thorp_status value_from_number(const struct column_schema *column, double number,
                               const struct place *place, thorp_rules_value *out,
                               thorp_error *error)
{
    const thorp_rules_column_info *info = &column->info;
    if (info->type == THORP_RULES_FLAG && number != 0 && number != 1)
        return REFUSE(error, place, "%s is not a flag; give true or false", NUMBER_TEXT(number));
    if (!isfinite(number) || number < info->minimum || number > info->maximum)
        return REFUSE(error, place, "%s is out of range; give a number from %s to %s",
                      NUMBER_TEXT(number), NUMBER_TEXT(info->minimum), NUMBER_TEXT(info->maximum));
    if (info->type == THORP_RULES_INTEGER && number != floor(number))
        return REFUSE(error, place,
                      "%s is not a whole number; give one, with no mark between thousands",
                      NUMBER_TEXT(number));
    *out = (thorp_rules_value){.number = number == 0 ? 0 : number}; /* -0 becomes 0 */
    return THORP_OK;
}

static bool is_control(unsigned char byte)
{
    return (byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r') || byte == 0x7F;
}

static thorp_status check_text(const char *text, const struct place *place, thorp_error *error)
{
    static const char *const spreadsheet_errors[] = {"#REF!",  "#N/A",  "#DIV/0!", "#VALUE!",
                                                     "#NAME?", "#NUM!", "#NULL!",  "#SPILL!"};
    for (size_t i = 0; text[0] == '#' && i < COUNT_OF(spreadsheet_errors); i++)
        if (strcmp(text, spreadsheet_errors[i]) == 0)
            return REFUSE(error, place,
                          "\"%s\" is a spreadsheet's error; fix the formula and save again", text);
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++)
        if (is_control(*at))
            return REFUSE(error, place, "\"%s\" holds the control character 0x%02X; remove it",
                          EXCERPT(text), *at);
    return THORP_OK;
}

thorp_status keep_text(const char *text, struct text_arena *texts, const struct place *place,
                       const char **out, thorp_error *error)
{
    char *composed = NULL;
    if (!text_is_ascii(text)) {
        text = composed = text_compose(text);
        if (composed == NULL)
            return OUT_OF_MEMORY(error);
    }
    size_t length = strlen(text);
    text_trim(&text, &length);
    *out = text_arena_copy_bytes(texts, text, length);
    free(composed);
    return *out != NULL ? check_text(*out, place, error) : OUT_OF_MEMORY(error);
}

thorp_status value_from_choice(const struct column_schema *column, const char *text,
                               const struct place *place, thorp_rules_value *out,
                               thorp_error *error)
{
    const char *word = column->choices;
    for (size_t index = 0; index < column->choice_count; index++) {
        if (text_same_name(word, text)) {
            *out = (thorp_rules_value){(double)index, word};
            return THORP_OK;
        }
        word += strlen(word) + 1;
    }
    return REFUSE(error, place, "\"%s\" is not a choice; write one of %s", EXCERPT(text),
                  column->info.options);
}

thorp_status value_from_text(const struct column_schema *column, const char *text,
                             struct text_arena *texts, const struct place *place,
                             thorp_rules_value *out, thorp_error *error)
{
    if (column->info.type == THORP_RULES_CHOICE)
        return value_from_choice(column, text, place, out, error);
    out->number = column->info.type == THORP_RULES_REFERENCE ? -1 : 0;
    return keep_text(text, texts, place, &out->text, error);
}

thorp_status flag_from_text(const char *text, const struct place *place, bool *out,
                            thorp_error *error)
{
    static const char *const spellings[][2] = {
        {"no", "yes"}, {"false", "true"}, {"0", "1"}, {"0.0", "1.0"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        *out = text_same_name(text, spellings[i][true]);
        if (*out || text_same_name(text, spellings[i][false]))
            return THORP_OK;
    }
    return REFUSE(error, place, "\"%s\" is not a flag; write TRUE or FALSE", EXCERPT(text));
}

thorp_status value_from_cell(const struct column_schema *column, const char *cell,
                             struct number_style *style, struct text_arena *texts,
                             const struct place *place, thorp_rules_value *out, thorp_error *error)
{
    if (column_has_text(column))
        return value_from_text(column, csv_without_formula_guard(cell), texts, place, out, error);
    if (column->info.type == THORP_RULES_FLAG) {
        bool flag = false;
        TRY(flag_from_text(cell, place, &flag, error));
        return value_from_number(column, flag, place, out, error);
    }
    const double largest = MAX(-column->info.minimum, column->info.maximum);
    double number = 0;
    TRY(number_style_read(style, cell, largest, place, &number, error));
    const thorp_status status = value_from_number(column, number, place, out, error);
    const char *mark = status != THORP_OK ? strpbrk(cell, ".,") : NULL;
    const double thousands = rint(number * 1000);
    if (mark != NULL && strlen(mark + 1) == 3 && fabs(number) >= 1 &&
        value_from_number(column, thousands, place, &(thorp_rules_value){0}, NULL) == THORP_OK)
        return REFUSE(error, place, "\"%s\" reads as %s; write %s, with no mark between thousands",
                      cell, NUMBER_TEXT(number), NUMBER_TEXT(thousands));
    return status;
}

bool values_are_equal(const thorp_rules_value *a, const thorp_rules_value *b)
{
    return a->text != NULL ? strcmp(a->text, b->text) == 0 : a->number == b->number;
}

const char *value_describe(const thorp_rules_value *value, char out[EXCERPT_SIZE])
{
    if (value->text == NULL)
        return text_from_number(value->number, out);
    return value->text[0] != '\0' ? text_excerpt(value->text, out) : "(empty)";
}
