#include "rules/mods/manifest.h"

#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"
#include "base/text_buffer.h"
#include "rules/mods/version.h"
#include "rules/parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <thorp/version.h>

enum {
    FURTHEST_LOAD_ORDER = 1000000
};

const char *const NETWORK_NAMES[THORP_MOD_HOST + 1] = {"required", "client", "host"};

/* An empty text keeps the default. */
static thorp_status read_words(const struct field *field, thorp_error *error)
{
    const char *text = NULL;
    TRY(field_text(field, field->value, &text, error));
    if (text[0] != '\0')
        *(const char **)field->target = text;
    return THORP_OK;
}

static thorp_status read_id(const struct field *field, thorp_error *error)
{
    const char *text = NULL;
    TRY(field_text(field, field->value, &text, error));
    return id_read(text, FIELD_PLACE(field, field->value), field->target, error);
}

static thorp_status take_version(const char *text, const struct place *place, const char **out,
                                 thorp_error *error)
{
    const char *version = text + (text[0] == 'v' || text[0] == 'V');
    if (!version_is_sound(version))
        return REFUSE(error, place, "\"%s\" is not a version; write it like 1.2, 1.2.3 or 2.0-beta",
                      EXCERPT(text));
    *out = version;
    return THORP_OK;
}

/* Only as text, since the numbers 1.10 and 1.1 are the same. */
static thorp_status read_version(const struct field *field, thorp_error *error)
{
    const char *text = NULL;
    TRY(field_text(field, field->value, &text, error));
    return take_version(text, FIELD_PLACE(field, field->value), field->target, error);
}

static thorp_status read_game_version(const struct field *field, thorp_error *error)
{
    const struct place *place = FIELD_PLACE(field, field->value);
    const char *least = NULL;
    TRY(field_text(field, field->value, &least, error));
    if (strncmp(least, ">=", 2) == 0)
        least += 2 + strspn(least + 2, " ");
    TRY(take_version(least, place, &least, error));
    if (version_compare(thorp_version(), least) < 0)
        return REFUSE(error, place, "it needs Thorp %s or later, and this is %s; update Thorp",
                      least, thorp_version());
    return THORP_OK;
}

static thorp_status add_author(const struct field *field, const cJSON *item, thorp_error *error)
{
    struct text_buffer *authors = field->target;
    const char *name = NULL;
    TRY(field_text(field, item, &name, error));
    text_buffer_add(authors, authors->length > 0 && name[0] != '\0' ? ", " : "");
    text_buffer_add(authors, name);
    return authors->failed ? OUT_OF_MEMORY(error) : THORP_OK;
}

static thorp_status read_authors(const struct field *field, thorp_error *error)
{
    struct text_buffer authors = {0};
    struct field gathering = *field;
    gathering.target = &authors;
    const thorp_status status = field_each(&gathering, add_author, error);
    const char *joined = text_arena_copy(field->texts, authors.length > 0 ? authors.bytes : "");
    free(authors.bytes);
    if (joined == NULL)
        return OUT_OF_MEMORY(error);
    *(const char **)field->target = joined;
    return status;
}

static thorp_status read_load_order(const struct field *field, thorp_error *error)
{
    double order = cJSON_GetNumberValue(field->value);
    if (cJSON_IsString(field->value) && !text_to_number(field->value->valuestring, &order))
        order = NAN;
    if (order != floor(order) || fabs(order) > FURTHEST_LOAD_ORDER)
        return REFUSE(error, FIELD_PLACE(field, field->value),
                      "\"loadOrder\" takes a whole number from -%d to %d; give one",
                      FURTHEST_LOAD_ORDER, FURTHEST_LOAD_ORDER);
    *(int32_t *)field->target = (int32_t)order;
    return THORP_OK;
}

static thorp_status read_network(const struct field *field, thorp_error *error)
{
    const char *word = NULL;
    TRY(field_text(field, field->value, &word, error));
    for (size_t mode = 0; mode < COUNT_OF(NETWORK_NAMES); mode++) {
        if (text_same_name(word, NETWORK_NAMES[mode])) {
            *(thorp_mod_network *)field->target = (thorp_mod_network)mode;
            return THORP_OK;
        }
    }
    return REFUSE(error, FIELD_PLACE(field, field->value),
                  "\"network\" is \"%s\"; write required, client or host", EXCERPT(word));
}

static thorp_status add_mention(const struct field *field, const cJSON *item,
                                struct mention mention, thorp_error *error)
{
    struct mentions *list = field->target;
    if (list->count == THORP_MAX_MODS)
        return FAIL_AT(error, THORP_ERR_LIMIT, FIELD_PLACE(field, item),
                       "\"%s\" may list %d names; shorten it", field->name, THORP_MAX_MODS);
    struct mention *items = realloc(list->items, (list->count + 1) * sizeof *items);
    if (items == NULL)
        return OUT_OF_MEMORY(error);
    mention.line = FIELD_PLACE(field, item)->line;
    list->items = items;
    items[list->count++] = mention;
    return THORP_OK;
}

static thorp_status add_file(const struct field *field, const cJSON *item, thorp_error *error)
{
    if (!cJSON_IsString(item))
        return REFUSE(error, FIELD_PLACE(field, item),
                      "\"replace\" must list file names, such as [\"Traits.csv\"]");
    struct mention file = {0};
    TRY(field_text(field, item, &file.name, error));
    return add_mention(field, item, file, error);
}

/* "sugar", or in "requires" also "sugar>=1.2". */
static thorp_status add_mod(const struct field *field, const cJSON *item, thorp_error *error)
{
    const struct place *place = FIELD_PLACE(field, item);
    const char *text = NULL;
    TRY(field_text(field, item, &text, error));
    const char *bound = text + strcspn(text, "<>=~^");
    char *name = text_arena_copy_bytes(field->texts, text, (size_t)(bound - text));
    if (name == NULL)
        return OUT_OF_MEMORY(error);
    struct mention mod = {0};
    char id[MOD_ID_SIZE];
    TRY(id_read(parts_next(&name, ""), place, id, error));
    const bool takes_version = strcmp(field->name, "requires") == 0;
    if (bound[0] != '\0' && (!takes_version || strncmp(bound, ">=", 2) != 0))
        return REFUSE(error, place, "\"%s\" lists \"%s\"; write %s%s", field->name, EXCERPT(text),
                      id,
                      takes_version ? ", or that with a least version such as >=1.2" : " alone");
    if (bound[0] != '\0')
        TRY(take_version(bound + 2 + strspn(bound + 2, " "), place, &mod.least, error));
    mod.name = text_arena_copy(field->texts, id);
    return mod.name != NULL ? add_mention(field, item, mod, error) : OUT_OF_MEMORY(error);
}

static thorp_status read_files(const struct field *field, thorp_error *error)
{
    return field_each(field, add_file, error);
}

static thorp_status read_mods(const struct field *field, thorp_error *error)
{
    return field_each(field, add_mod, error);
}

void manifest_start(struct manifest *manifest, const char *folder)
{
    id_of_folder(folder, manifest->id);
    manifest->path = "mod.json";
    manifest->about = (thorp_mod_about){.size = sizeof manifest->about,
                                        .id = manifest->id,
                                        .name = manifest->id,
                                        .version = "0",
                                        .authors = "",
                                        .description = ""};
}

static thorp_status read_fields(const cJSON *object, struct manifest *out,
                                struct warnings *warnings, thorp_error *error)
{
    const struct field_reader readers[] = {
        {"id", read_id, out->id},
        {"name", read_words, &out->about.name},
        {"version", read_version, &out->about.version},
        {"gameVersion", read_game_version, NULL},
        {"description", read_words, &out->about.description},
        {"authors", read_authors, &out->about.authors},
        {"requires", read_mods, &out->requirements},
        {"loadAfter", read_mods, &out->load_after},
        {"loadOrder", read_load_order, &out->load_order},
        {"network", read_network, &out->about.network},
        {"replace", read_files, &out->replace},
    };
    _Static_assert(COUNT_OF(readers) <= MOST_FIELDS, "too many fields");
    const struct form form = {out->path, readers, COUNT_OF(readers), false, &out->texts, warnings};
    return fields_read(&form, object, error);
}

thorp_status manifest_from_json(const cJSON *object, const char *source, struct manifest *out,
                                struct warnings *warnings, thorp_error *error)
{
    manifest_start(out, "");
    out->path = source;
    return read_fields(object, out, warnings, error);
}

static thorp_status read_contents(const struct file_contents *contents, struct manifest *out,
                                  struct warnings *warnings, thorp_error *error)
{
    out->path = text_arena_copy(&out->texts, contents->path);
    if (out->path == NULL)
        return OUT_OF_MEMORY(error);
    cJSON *object = NULL;
    TRY(fields_parse(contents, &object, error));
    const thorp_status status = read_fields(object, out, warnings, error);
    cJSON_Delete(object);
    return status;
}

thorp_status manifest_read(const struct folder *root, struct manifest *out,
                           struct warnings *warnings, thorp_error *error)
{
    manifest_start(out, root->boundary);
    const char *name = NULL;
    TRY(folder_find(root, "mod.json", &name, error));
    if (name == NULL)
        return THORP_OK;
    struct file_contents contents = {0};
    thorp_status status = folder_read(root, name, &contents, error);
    if (status == THORP_OK)
        status = read_contents(&contents, out, warnings, error);
    file_contents_free(&contents);
    return status;
}

void manifest_free(struct manifest *manifest)
{
    free(manifest->requirements.items);
    free(manifest->load_after.items);
    free(manifest->replace.items);
    text_arena_free(&manifest->texts);
}

cJSON *manifest_to_json(const thorp_mod_about *about)
{
    const char *const fields[][2] = {
        {"id", about->id},           {"name", about->name},
        {"version", about->version}, {"description", about->description},
        {"authors", about->authors}, {"network", NETWORK_NAMES[about->network]}};
    cJSON *object = cJSON_CreateObject();
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (cJSON_AddStringToObject(object, fields[i][0], fields[i][1]) == NULL) {
            cJSON_Delete(object);
            return NULL;
        }
    }
    return object;
}
