#include "dealing.h"

#include "base/text.h"
#include "harness.h"
#include "sim/sim.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void add_format(struct text_buffer *out, const char *format, ...)
{
    char *text = NULL;
    va_list values;
    va_start(values, format);
    const int length = vasprintf(&text, format, values);
    va_end(values);
    ck_assert_int_ge(length, 0);
    text_buffer_add(out, text);
    free(text);
}

void add_some_line(uint64_t *luck, const char *text, struct text_buffer *out)
{
    const char *line = NULL;
    do {
        line = text + pick(luck, strlen(text));
        while (line > text && line[-1] != '\n')
            line--;
    } while (*line == '#');
    text_buffer_add_bytes(out, line, strcspn(line, "\n"));
}

static char *read_whole(const char *path)
{
    struct text_buffer text = {0};
    FILE *file = fopen(path, "r");
    ck_assert_msg(file != NULL, "cannot read %s", path);
    char part[4096];
    for (size_t size = 0; (size = fread(part, 1, sizeof part, file)) > 0;)
        text_buffer_add_bytes(&text, part, size);
    (void)fclose(file);
    return text_buffer_take(&text);
}

const struct request *request_at(size_t index)
{
    for (size_t system = 0; system < SYSTEM_COUNT; system++) {
        const struct request *const *requests = SYSTEMS[system]->requests;
        for (; requests != NULL && *requests != NULL; requests++) {
            if (index-- == 0)
                return *requests;
        }
    }
    return NULL;
}

size_t request_count(void)
{
    static size_t count;
    while (request_at(count) != NULL)
        count++;
    return count;
}

/* A key of that file, or of any if there is none of the name. */
static const char *some_key(uint64_t *luck, const thorp_rules *rules, const char *name)
{
    const size_t files = thorp_rules_file_count(rules);
    size_t file = 0;
    if (thorp_rules_find_file(rules, name, &file, NULL) != THORP_OK)
        file = pick(luck, files);
    const size_t rows = thorp_rules_row_count(rules, file);
    return rows > 0 ? thorp_rules_row_key(rules, file, pick(luck, rows)) : "";
}

void deal_order(uint64_t *luck, struct text_buffer *out)
{
    static const char *const files[] = {CHECKOUT_DIR "/tests/python/order_phrasings.txt",
                                        CHECKOUT_DIR "/tests/python/economy_phrasings.txt",
                                        CHECKOUT_DIR "/tests/python/care_phrasings.txt"};
    static const char *const openings[] = {"", "Ada, ", "everyone, ", "Ada and Bram: "};
    static char *phrasings[COUNT_OF(files)];
    text_buffer_add(out, PICK(luck, openings));
    for (size_t left = 1 + pick(luck, 2); left-- > 0;) {
        const size_t file = pick(luck, COUNT_OF(files));
        if (phrasings[file] == NULL)
            phrasings[file] = read_whole(files[file]);
        struct text_buffer line = {0};
        add_some_line(luck, phrasings[file], &line);
        text_buffer_add_bytes(out, line.bytes, strcspn(line.bytes, "=\"\\"));
        text_buffer_add(out, left > 0 ? "then " : "");
        free(line.bytes);
    }
}

static void deal_text(uint64_t *luck, const thorp_rules *rules, const char *name,
                      struct text_buffer *out)
{
    static const struct {
        const char *parameter, *file, *example;
    } kinds[] = {
        {"item", "Items", "Tools"},
        {"filter", "Items", "-Food"},
        {"material", "Items", "SlateBlocks"},
        {"recipe", "Recipes", "Plank"},
        {"part", "BodyParts", "LeftLeg"},
        {"subject", "Topics", "Home"},
        {"kind", "Furniture", "Grazer"},
        {"sex", "", "female"},
        {"look", "", "{\\\"eyes\\\": null, \\\"sliders\\\": {\\\"NoseSize\\\": 1.4}}"},
        {"reply", "",
         "{\\\"choices\\\": [{\\\"message\\\": {\\\"content\\\": "
         "\\\"{\\\\\\\"order\\\\\\\": [\\\\\\\"Sleep\\\\\\\"]}\\\"}}]}"},
    };
    if (strcmp(name, "text") == 0 || strcmp(name, "read_as") == 0) {
        deal_order(luck, out);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(name, kinds[i].parameter) == 0) {
            const bool is_key = kinds[i].file[0] != '\0' && pick(luck, 4) > 0;
            text_buffer_add(out, is_key ? some_key(luck, rules, kinds[i].file) : kinds[i].example);
            return;
        }
    }
    text_buffer_add(out, some_key(luck, rules, ""));
}

/* Most are small, as ids and counts are, and the rest are the ends of the range. */
static void deal_number(uint64_t *luck, const struct parameter *parameter, struct text_buffer *out)
{
    static const int tiles[] = {10, 49, 50, 92};
    if (strcmp(parameter->name, "tile") == 0) {
        add_format(out, "%d", PICK(luck, tiles));
        return;
    }
    const double small = (double)pick(luck, 6) / (parameter->type == ARGUMENT_NUMBER ? 2 : 1);
    const double numbers[] = {parameter->low, parameter->high, small, small, small, small * 40};
    const double number = PICK(luck, numbers);
    text_buffer_add(
        out, NUMBER_TEXT(isfinite(number) ? CLAMP(number, parameter->low, parameter->high) : 0));
}

static void deal_place(uint64_t *luck, const struct parameter *parameter, struct text_buffer *out)
{
    /* So that a box is seldom inside out. */
    const size_t least = strcmp(parameter->name, "max") == 0 ? 20 : 0;
    const size_t span = strcmp(parameter->name, "min") == 0 ? 24 : 48 - least;
    add_format(out, "[%zu", least + pick(luck, span));
    add_format(out, ", %zu", least + pick(luck, span));
    if (parameter->low > 2 || (parameter->high > 2 && pick(luck, 2) == 0))
        add_format(out, ", %zu", 6 + least / 10 + pick(luck, 3));
    text_buffer_add(out, "]");
}

static void deal_argument(uint64_t *luck, const thorp_rules *rules,
                          const struct parameter *parameter, struct text_buffer *out)
{
    const size_t who = 1 + pick(luck, 5);
    switch (parameter->type) {
    case ARGUMENT_PERSON:
        add_format(out, "%zu", who);
        break;
    case ARGUMENT_CREATURE:
        add_format(out, "%zu", pick(luck, 2) == 0 ? who : 1000000001);
        break;
    case ARGUMENT_PEOPLE:
    case ARGUMENT_ROLL:
    case ARGUMENT_NUMBERS:
        add_format(out, "[1, %zu]", who);
        break;
    case ARGUMENT_FLAG:
        text_buffer_add(out, pick(luck, 2) == 0 ? "true" : "false");
        break;
    case ARGUMENT_PLACE:
        deal_place(luck, parameter, out);
        break;
    case ARGUMENT_NUMBER:
    case ARGUMENT_MAP:
    case ARGUMENT_INTEGER:
        deal_number(luck, parameter, out);
        break;
    case ARGUMENT_TEXT:
        text_buffer_add(out, "\"");
        deal_text(luck, rules, parameter->name, out);
        text_buffer_add(out, "\"");
        break;
    case ARGUMENT_KEY:
        add_format(out, "\"%s\"", some_key(luck, rules, parameter->file));
        break;
    case ARGUMENT_VALUES:
        add_format(out, "{\"%s\": ", some_key(luck, rules, parameter->file));
        deal_number(luck, parameter, out);
        text_buffer_add(out, "}");
        break;
    }
}

void deal_arguments(uint64_t *luck, const thorp_rules *rules, const struct request *request,
                    struct text_buffer *out)
{
    text_buffer_add(out, "{");
    const char *comma = "";
    for (const struct parameter *parameter = request->parameters; parameter->name; parameter++) {
        if (parameter->optional && pick(luck, 5) > 1)
            continue;
        add_format(out, "%s\"%s\": ", comma, parameter->name);
        deal_argument(luck, rules, parameter, out);
        comma = ", ";
    }
    text_buffer_add(out, "}");
}
