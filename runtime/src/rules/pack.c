/* Packed rules are a JSON object that maps each file's name to its CSV text, and SOURCES to the
 * mods that were applied, if any were. */
#include "base/error.h"
#include "base/json.h"
#include "base/text.h"
#include "rules/csv/sheet.h"
#include "rules/csv/writer.h"
#include "rules/draft.h"
#include "rules/mods/sources.h"
#include "rules/supply.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PACKED "packed rules"
#define SOURCES "$mods"

static bool pack_file(cJSON *packed, struct rules_file *file)
{
    const char *csv = csv_of_sealed(file);
    return csv != NULL && cJSON_AddStringToObject(packed, file->schema->info.name, csv) != NULL;
}

thorp_status rules_pack(const thorp_rules *rules, char **out, thorp_error *error)
{
    cJSON *packed = cJSON_CreateObject();
    bool complete = packed != NULL;
    for (size_t file = 0; complete && file < rules->schema->file_count; file++)
        complete = pack_file(packed, rules->files[file]);
    if (complete && rules->mods.count > 0)
        complete = sources_pack(rules, cJSON_AddArrayToObject(packed, SOURCES));
    char *text = complete ? cJSON_PrintUnformatted(packed) : NULL;
    cJSON_Delete(packed);
    if (text == NULL)
        return OUT_OF_MEMORY(error);
    *out = text;
    return THORP_OK;
}

static thorp_status unpack_file(thorp_rules *draft, const cJSON *item, thorp_error *error)
{
    char source[PLACE_TEXT_SIZE];
    (void)snprintf(source, sizeof source, PACKED ", %s", EXCERPT(item->string));
    if (!cJSON_IsString(item))
        return REFUSE(error, PLACE(source), "expected CSV text; pack the rules again");
    const size_t file = schema_find_file(draft->schema, item->string);
    if (file == NOT_FOUND)
        return warnings_add(&draft->warnings, error, PLACE(source),
                            "this version has no such file, so it is ignored");
    /* Most files are the base rules' own, and need not be read. */
    const char *as_base = csv_of_sealed(draft->base->files[file]);
    if (as_base == NULL)
        return OUT_OF_MEMORY(error);
    if (strcmp(as_base, item->valuestring) == 0)
        return draft_replace(draft, file, file_retain(draft->base->files[file]), error);

    const struct csv_text text = {source, item->valuestring, strlen(item->valuestring)};
    TRY(draft_replace(draft, file, file_create(&draft->schema->files[file]), error));
    return sheet_apply(&text, draft->files[file], draft->base->files[file], &draft->warnings,
                       error);
}

static thorp_status unpack_files(thorp_rules *draft, const cJSON *packed, thorp_error *error)
{
    for (const cJSON *item = packed->child; item != NULL; item = item->next)
        if (strcmp(item->string, SOURCES) != 0)
            TRY(unpack_file(draft, item, error));
    TRY(sources_unpack(draft, cJSON_GetObjectItemCaseSensitive(packed, SOURCES), error));
    TRY(draft_supply_named_rows(draft, error));
    return draft_finish(draft, error);
}

thorp_status rules_unpack(const char *text, size_t length, const thorp_rules *known,
                          thorp_rules **out, thorp_error *error)
{
    cJSON *packed = NULL;
    TRY(json_parse_object(text, length, PACKED, THORP_ERR_RULES, &packed, error));
    thorp_rules *draft = NULL;
    thorp_status status = draft_create(known != NULL ? rules_base(known) : NULL, &draft, error);
    if (status == THORP_OK)
        status = unpack_files(draft, packed, error);
    cJSON_Delete(packed);
    if (status == THORP_OK)
        *out = draft;
    else
        rules_release(draft);
    return status;
}
