#include "rules/mods/manifest.h"

#include "base/error.h"
#include "base/json.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum {
    LIKELY_TYPO = 2 /* edits away from "replace" */
};

struct manifest {
    struct place place;
    const struct schema *schema;
    bool *replaced;
};

static thorp_status read_replaced_file(const struct manifest *manifest, const cJSON *item,
                                       thorp_error *error)
{
    if (!cJSON_IsString(item))
        return REFUSE(error, &manifest->place,
                      "\"replace\" must list file names, such as [\"Traits.csv\"]");
    const char *given = item->valuestring;
    size_t length = strlen(given);
    text_trim(&given, &length);
    char name[EXCERPT_SIZE];
    (void)snprintf(name, sizeof name, "%.*s", (int)length, given);
    char *extension = strrchr(name, '.');
    if (extension != NULL && text_same_name(extension, ".csv"))
        *extension = '\0';
    const size_t file = schema_find_file(manifest->schema, name);
    if (file == NOT_FOUND)
        return REFUSE(error, &manifest->place,
                      "\"replace\" lists the unknown file \"%s\"; did you mean %s.csv?",
                      EXCERPT(item->valuestring), schema_nearest_file(manifest->schema, name));
    manifest->replaced[file] = true;
    return THORP_OK;
}

static thorp_status read_field(const struct manifest *manifest, const cJSON *field,
                               struct warnings *warnings, thorp_error *error)
{
    struct nearest_name nearest = {.wanted = field->string};
    nearest_name_offer(&nearest, "replace");
    if (nearest.distance > LIKELY_TYPO)
        return THORP_OK;
    if (nearest.distance > 0)
        return warnings_add(warnings, error, &manifest->place,
                            "the field \"%s\" is ignored; did you mean \"replace\"?",
                            EXCERPT(field->string));
    if (!cJSON_IsArray(field))
        return cJSON_IsNull(field) ? THORP_OK : read_replaced_file(manifest, field, error);
    for (const cJSON *item = field->child; item != NULL; item = item->next)
        TRY(read_replaced_file(manifest, item, error));
    return THORP_OK;
}

thorp_status manifest_read(const struct file_contents *contents, const struct schema *schema,
                           bool *replaced, struct warnings *warnings, thorp_error *error)
{
    struct manifest manifest = {.place.source = contents->path, .schema = schema};
    manifest.replaced = replaced;
    char where[PLACE_TEXT_SIZE];
    cJSON *root = NULL;
    TRY(json_parse_object(contents->bytes, contents->length, place_text(&manifest.place, where),
                          THORP_ERR_RULES, &root, error));
    thorp_status status = THORP_OK;
    for (const cJSON *field = root->child; field != NULL && status == THORP_OK; field = field->next)
        status = read_field(&manifest, field, warnings, error);
    cJSON_Delete(root);
    return status;
}
