#include "sim/arguments.h"

#include "base/error.h"
#include "base/text.h"
#include "life/life.h"
#include "sim/packed_numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct reader {
    const struct context *context;
    const char *request;
    const struct parameter *parameter;
    thorp_status refusal;
    thorp_error *error;
};

#define REFUSE(reader, format, ...)                                               \
    FAIL((reader)->error, (reader)->refusal, "%s: %s " format, (reader)->request, \
         (reader)->parameter->name, __VA_ARGS__)

static thorp_status refuse_type(const struct reader *reader, const cJSON *value, const char *wanted)
{
    if (cJSON_IsString(value))
        return REFUSE(reader, "is '%s'; give %s", EXCERPT(value->valuestring), wanted);
    if (cJSON_IsNumber(value))
        return REFUSE(reader, "is %s; give %s", NUMBER_TEXT(value->valuedouble), wanted);
    return REFUSE(reader, "is of the wrong type; give %s", wanted);
}

static thorp_status check_range(const struct reader *reader, double number, const char *verb)
{
    const struct parameter *parameter = reader->parameter;
    if (number >= parameter->low && number <= parameter->high)
        return THORP_OK;
    return REFUSE(reader, "%s %s; give a number from %s to %s", verb, NUMBER_TEXT(number),
                  NUMBER_TEXT(parameter->low), NUMBER_TEXT(parameter->high));
}

static thorp_status read_number(const struct reader *reader, const cJSON *value, double *out)
{
    const bool whole =
        reader->parameter->type == ARGUMENT_INTEGER || reader->parameter->type == ARGUMENT_MAP;
    if (!cJSON_IsNumber(value) || (whole && value->valuedouble != floor(value->valuedouble)))
        return refuse_type(reader, value, whole ? "a whole number" : "a number");
    *out = value->valuedouble;
    return check_range(reader, *out, "is");
}

static thorp_status read_packed(const struct reader *reader, const cJSON *value,
                                struct argument *argument)
{
    if (!packed_numbers_read(value->valuestring, argument->numbers, &argument->count))
        return refuse_type(reader, value, "a list of numbers, or float32 values in base64");
    for (size_t i = 0; i < argument->count; i++)
        TRY(check_range(reader, argument->numbers[i], "holds"));
    return THORP_OK;
}

static thorp_status read_numbers(const struct reader *reader, const cJSON *value,
                                 struct argument *argument)
{
    const bool packed = cJSON_IsString(value);
    if (!packed && !cJSON_IsArray(value))
        return refuse_type(reader, value, "a list of numbers");
    const size_t room =
        packed ? packed_numbers_room(value->valuestring) : (size_t)cJSON_GetArraySize(value) + 1;
    argument->numbers = calloc(room, sizeof *argument->numbers);
    if (argument->numbers == NULL)
        return OUT_OF_MEMORY(reader->error);
    if (packed)
        return read_packed(reader, value, argument);
    for (const cJSON *item = value->child; item != NULL; item = item->next) {
        double number = 0;
        TRY(read_number(reader, item, &number));
        argument->numbers[argument->count++] = (float)number;
    }
    return THORP_OK;
}

static thorp_status refuse_name(const struct reader *reader, const struct life *life,
                                const char *name)
{
    struct nearest_name nearest = {.wanted = name};
    for (size_t row = 0; row < life->people->rows; row++)
        nearest_name_offer(&nearest, column_text(life->name, row));
    if (nearest.best == NULL)
        return REFUSE(reader, "is '%s', but nobody lives here", EXCERPT(name));
    return REFUSE(reader, "is '%s', but nobody has that name; did you mean '%s'?", EXCERPT(name),
                  nearest.best);
}

static thorp_status read_person(const struct reader *reader, const cJSON *value, size_t *out)
{
    struct life *life = context_system(reader->context, &LIFE_SYSTEM);
    ptrdiff_t row = -1;
    if (cJSON_IsString(value)) {
        row = life_row_of_name(life, value->valuestring);
        if (row < 0)
            return refuse_name(reader, life, value->valuestring);
    } else if (cJSON_IsNumber(value)) {
        row = value->valuedouble == value->valueint ? life_row_of_id(life, value->valueint) : -1;
        if (row < 0)
            return REFUSE(reader, "is %s, but nobody here has that id; see the table of people",
                          NUMBER_TEXT(value->valuedouble));
    } else {
        return refuse_type(reader, value, "a name or an id");
    }
    *out = (size_t)row;
    return THORP_OK;
}

static thorp_status read_creature(const struct reader *reader, const cJSON *value,
                                  struct argument *argument)
{
    if (cJSON_IsNumber(value) && value->valuedouble == value->valueint &&
        value->valueint > MAX_PERSON_ID) {
        argument->number = value->valueint;
        return THORP_OK;
    }
    TRY(read_person(reader, value, &argument->row));
    argument->number = life_id(context_system(reader->context, &LIFE_SYSTEM), argument->row);
    return THORP_OK;
}

static int compare_rows(const void *a, const void *b)
{
    const size_t left = *(const size_t *)a;
    const size_t right = *(const size_t *)b;
    return (left > right) - (left < right);
}

static thorp_status read_people(const struct reader *reader, const cJSON *value,
                                struct argument *argument)
{
    const bool listed = cJSON_IsArray(value);
    const size_t count = listed ? (size_t)cJSON_GetArraySize(value) : 1;
    size_t *rows = argument->rows = calloc(count + 1, sizeof *rows);
    if (rows == NULL)
        return OUT_OF_MEMORY(reader->error);
    const cJSON *person = listed ? value->child : value;
    for (size_t i = 0; i < count; i++, person = person->next)
        TRY(read_person(reader, person, &rows[i]));
    if (reader->parameter->type == ARGUMENT_ROLL) {
        argument->count = count;
        return THORP_OK;
    }
    qsort(rows, count, sizeof *rows, compare_rows);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || rows[i] != rows[i - 1])
            rows[argument->count++] = rows[i];
    }
    return THORP_OK;
}

static thorp_status read_place(const struct reader *reader, const cJSON *value,
                               struct argument *argument)
{
    const struct parameter *parameter = reader->parameter;
    const char *wanted = parameter->high == 2  ? "two whole numbers: x and y"
                         : parameter->low == 3 ? "three whole numbers: x, y and z"
                                               : "two or three whole numbers: x, y and perhaps z";
    if (!cJSON_IsArray(value))
        return refuse_type(reader, value, wanted);
    const int count = cJSON_GetArraySize(value);
    if (count < parameter->low || count > parameter->high)
        return REFUSE(reader, "is a list of %d; give %s", count, wanted);
    for (const cJSON *number = value->child; number != NULL; number = number->next) {
        if (!cJSON_IsNumber(number) || number->valuedouble != number->valueint)
            return refuse_type(reader, number, wanted);
        argument->place[argument->count++] = number->valueint;
    }
    return THORP_OK;
}

static thorp_status read_flag(const struct reader *reader, const cJSON *value, double *out)
{
    *out = cJSON_IsTrue(value);
    return cJSON_IsBool(value) ? THORP_OK : refuse_type(reader, value, "true or false");
}

static thorp_status find_key(const struct reader *reader, const char *key, size_t *out)
{
    const char *name = reader->parameter->file;
    const struct rules_file *file = rules_file(reader->context->rules, name);
    struct nearest_name nearest = {.wanted = key};
    for (*out = 0; *out < rules_rows(file); ++*out) {
        if (text_same_name(rules_key(file, *out), key))
            return THORP_OK;
        nearest_name_offer(&nearest, rules_key(file, *out));
    }
    if (nearest.best == NULL)
        return REFUSE(reader, "names '%s', but %s.csv has no rows", EXCERPT(key), name);
    return REFUSE(reader, "names '%s', which is not in %s.csv; did you mean '%s'?", EXCERPT(key),
                  name, nearest.best);
}

static thorp_status read_values(const struct reader *reader, const cJSON *object, double **out)
{
    if (!cJSON_IsObject(object))
        return refuse_type(reader, object, "names, each with a number");
    const size_t rows = rules_rows(rules_file(reader->context->rules, reader->parameter->file));
    double *values = *out = calloc(rows + 1, sizeof *values);
    if (values == NULL)
        return OUT_OF_MEMORY(reader->error);
    for (size_t row = 0; row < rows; row++)
        values[row] = NAN;
    for (const cJSON *value = object->child; value != NULL; value = value->next) {
        size_t row = 0;
        TRY(find_key(reader, value->string, &row));
        if (!isnan(values[row]))
            return REFUSE(reader, "names '%s' twice; keep one", EXCERPT(value->string));
        TRY(read_number(reader, value, &values[row]));
    }
    return THORP_OK;
}

static thorp_status read_argument(const struct reader *reader, const cJSON *value,
                                  struct argument *argument)
{
    const enum argument_type type = reader->parameter->type;
    if (argument->given)
        return REFUSE(reader, "is given %s; keep one", "twice");
    argument->given = true;
    if (type == ARGUMENT_PERSON)
        return read_person(reader, value, &argument->row);
    if (type == ARGUMENT_CREATURE)
        return read_creature(reader, value, argument);
    if (type == ARGUMENT_NUMBERS)
        return read_numbers(reader, value, argument);
    if (type == ARGUMENT_PEOPLE || type == ARGUMENT_ROLL)
        return read_people(reader, value, argument);
    if (type == ARGUMENT_PLACE)
        return read_place(reader, value, argument);
    if (type == ARGUMENT_FLAG)
        return read_flag(reader, value, &argument->number);
    if (type == ARGUMENT_NUMBER || type == ARGUMENT_INTEGER || type == ARGUMENT_MAP)
        return read_number(reader, value, &argument->number);
    if (type == ARGUMENT_VALUES)
        return read_values(reader, value, &argument->values);
    if (!cJSON_IsString(value))
        return refuse_type(reader, value, "text");
    argument->text = value->valuestring;
    return type == ARGUMENT_KEY ? find_key(reader, argument->text, &argument->row) : THORP_OK;
}

static thorp_status find_parameter(struct reader *reader, const struct parameter *parameters,
                                   const char *name)
{
    struct nearest_name nearest = {.wanted = name};
    for (reader->parameter = parameters; reader->parameter->name != NULL; reader->parameter++) {
        if (text_same_name(reader->parameter->name, name))
            return THORP_OK;
        nearest_name_offer(&nearest, reader->parameter->name);
    }
    if (nearest.best == NULL)
        return FAIL(reader->error, reader->refusal, "%s takes no arguments; leave out '%s'",
                    reader->request, EXCERPT(name));
    return FAIL(reader->error, reader->refusal, "%s has no argument '%s'; did you mean '%s'?",
                reader->request, EXCERPT(name), nearest.best);
}

thorp_status arguments_read(struct arguments *arguments, const struct request *request,
                            const char *json, const struct context *context, thorp_error *error)
{
    const struct parameter *parameters = request->parameters;
    struct reader reader = {context, request->name, NULL, refusal_of(request->act != NULL), error};
    TRY(json_parse_object(json, strlen(json), request->name, reader.refusal, &arguments->json,
                          error));
    for (const cJSON *value = arguments->json->child; value != NULL; value = value->next) {
        TRY(find_parameter(&reader, parameters, value->string));
        if (!cJSON_IsNull(value))
            TRY(read_argument(&reader, value, &arguments->of[reader.parameter - parameters]));
    }
    for (reader.parameter = parameters; reader.parameter->name != NULL; reader.parameter++) {
        if (!reader.parameter->optional && !arguments->of[reader.parameter - parameters].given)
            return REFUSE(&reader, "is missing. %s", reader.parameter->description);
    }
    return THORP_OK;
}

void arguments_release(struct arguments *arguments)
{
    for (size_t i = 0; i < MAX_ARGUMENTS; i++) {
        free(arguments->of[i].values);
        free(arguments->of[i].rows);
        free(arguments->of[i].numbers);
    }
    cJSON_Delete(arguments->json);
}
