#include "rules/mods/fields.h"

#include "base/error.h"
#include "base/text.h"
#include "rules/value.h"

#include <string.h>

#define ID_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

/* cJSON keeps no positions, so the valid text is walked again beside its values. */
struct cursor {
    const char *at;
    int line;
};

static void advance(struct cursor *cursor)
{
    cursor->line += cursor->at[0] == '\n' || (cursor->at[0] == '\r' && cursor->at[1] != '\n');
    cursor->at++;
}

static void skip_string(struct cursor *cursor)
{
    advance(cursor);
    while (*cursor->at != '"') {
        cursor->at += *cursor->at == '\\';
        advance(cursor);
    }
}

/* A value starts after a comma, or after a bracket that is not closed at once. */
static void find_next_value(struct cursor *cursor)
{
    do {
        for (; strchr(",[{", *cursor->at) == NULL; advance(cursor))
            if (*cursor->at == '"')
                skip_string(cursor);
        do
            advance(cursor);
        while ((unsigned char)*cursor->at <= ' ');
    } while (*cursor->at == ']' || *cursor->at == '}');
}

/* `valueint` is spare: cJSON's own numbers are in `valuedouble`. */
/* NOLINTNEXTLINE(misc-no-recursion): JSON's depth is limited */
static void mark_lines(cJSON *parent, struct cursor *cursor)
{
    for (cJSON *item = parent->child; item != NULL; item = item->next) {
        find_next_value(cursor);
        item->valueint = cursor->line;
        mark_lines(item, cursor);
    }
}

thorp_status fields_parse(const struct file_contents *contents, cJSON **out, thorp_error *error)
{
    char where[PLACE_TEXT_SIZE];
    TRY(json_parse_object(contents->bytes, contents->length,
                          place_text(PLACE(contents->path), where), THORP_ERR_RULES, out, error));
    mark_lines(*out, &(struct cursor){contents->bytes, 1});
    return THORP_OK;
}

static void without_gaps(const char *name, char out[EXCERPT_SIZE])
{
    size_t length = 0;
    for (; *name != '\0' && length + 1 < EXCERPT_SIZE; name++)
        if (strchr("_- ", *name) == NULL)
            out[length++] = *name;
    out[length] = '\0';
}

static thorp_status judge_unknown(const struct form *form, const cJSON *item,
                                  const struct nearest_name *nearest, thorp_error *error)
{
    const struct place *place = FIELD_PLACE(form, item);
    if (form->is_closed)
        return REFUSE(error, place, "there is no field \"%s\"; did you mean \"%s\"?",
                      EXCERPT(item->string), nearest->best);
    if (item->string[0] == '_' || item->string[0] == '$') /* a comment, or another tool's */
        return THORP_OK;
    return warnings_add(form->warnings, error, place,
                        "the field \"%s\" is ignored; did you mean \"%s\"?", EXCERPT(item->string),
                        nearest->best);
}

static thorp_status read_field(const struct form *form, const cJSON *item, bool *seen,
                               thorp_error *error)
{
    char name[EXCERPT_SIZE];
    without_gaps(item->string, name);
    struct nearest_name nearest = {.wanted = name};
    size_t best = 0;
    for (size_t i = 0; i < form->count; i++) {
        nearest_name_offer(&nearest, form->readers[i].name);
        best = nearest.best == form->readers[i].name ? i : best;
    }
    if (nearest.distance > 0)
        return judge_unknown(form, item, &nearest, error);
    if (seen[best])
        return REFUSE(error, FIELD_PLACE(form, item), "\"%s\" is given twice; keep one of them",
                      nearest.best);
    seen[best] = true;
    const struct field field = {form->source, nearest.best,   item,
                                form->texts,  form->warnings, form->readers[best].target};
    return cJSON_IsNull(item) ? THORP_OK : form->readers[best].read(&field, error);
}

thorp_status fields_read(const struct form *form, const cJSON *object, thorp_error *error)
{
    if (!cJSON_IsObject(object))
        return REFUSE(error, PLACE(form->source), "expected a JSON object; put fields inside { }");
    bool seen[MOST_FIELDS] = {false};
    for (const cJSON *item = object->child; item != NULL; item = item->next)
        TOLERATE(form->warnings, read_field(form, item, seen, error), error);
    return THORP_OK;
}

thorp_status field_text(const struct field *field, const cJSON *item, const char **out,
                        thorp_error *error)
{
    if (!cJSON_IsString(item))
        return REFUSE(error, FIELD_PLACE(field, item), "\"%s\" takes text; put it in double quotes",
                      field->name);
    const char *text = NULL;
    TRY(keep_text(item->valuestring, field->texts, FIELD_PLACE(field, item), &text, error));
    *out = text;
    return THORP_OK;
}

thorp_status field_each(const struct field *field,
                        thorp_status (*read)(const struct field *, const cJSON *, thorp_error *),
                        thorp_error *error)
{
    if (!cJSON_IsArray(field->value))
        return read(field, field->value, error);
    for (const cJSON *item = field->value->child; item != NULL; item = item->next)
        TOLERATE(field->warnings, read(field, item, error), error);
    return THORP_OK;
}

static char lowered(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

thorp_status id_read(const char *text, const struct place *place, char out[MOD_ID_SIZE],
                     thorp_error *error)
{
    char id[MOD_ID_SIZE] = "";
    for (size_t i = 0; text[i] != '\0' && i + 1 < MOD_ID_SIZE; i++)
        id[i] = lowered(text[i]);
    if (text[0] == '\0' || strspn(id, ID_LETTERS) != strlen(text))
        return REFUSE(error, place,
                      "\"%s\" is not a mod's id; use up to %d letters from a to z, digits and _",
                      EXCERPT(text), MOD_ID_SIZE - 1);
    memcpy(out, id, sizeof id);
    return THORP_OK;
}

void id_of_folder(const char *path, char out[MOD_ID_SIZE])
{
    const char *end = path + strlen(path);
    while (end > path && end[-1] == '/')
        end--;
    const char *start = end;
    while (start > path && start[-1] != '/')
        start--;
    size_t length = 0;
    for (; start < end && length + 1 < MOD_ID_SIZE; start++) {
        if (strchr(ID_LETTERS, lowered(*start)) != NULL)
            out[length++] = lowered(*start);
        else if (length > 0 && out[length - 1] != '_')
            out[length++] = '_';
    }
    out[length] = '\0';
    if (length == 0)
        memcpy(out, "mod", sizeof "mod");
}
