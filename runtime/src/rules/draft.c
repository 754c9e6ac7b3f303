#include "rules/draft.h"

#include "base/error.h"
#include "rules/csv/sheet.h"

#include <stdlib.h>
#include <string.h>

static thorp_rules *allocate(struct schema *schema)
{
    thorp_rules *rules = calloc(1, sizeof *rules + schema->file_count * sizeof(void *));
    if (rules != NULL) {
        atomic_init(&rules->references, 1);
        rules->schema = schema;
    }
    return rules;
}

thorp_rules *rules_retain(const thorp_rules *rules)
{
    thorp_rules *shared = (thorp_rules *)rules;
    atomic_fetch_add(&shared->references, 1);
    return shared;
}

void rules_release(thorp_rules *rules)
{
    while (rules != NULL && atomic_fetch_sub(&rules->references, 1) == 1) {
        thorp_rules *base = rules->base;
        for (size_t file = 0; file < rules->schema->file_count; file++)
            file_release(rules->files[file]);
        if (base == NULL)
            schema_free(rules->schema);
        warnings_keep(&rules->warnings, 0);
        applied_free(&rules->mods);
        free(rules);
        rules = base;
    }
}

static thorp_status load_files(thorp_rules *draft, const struct embedded_file *files,
                               thorp_error *error)
{
    for (size_t i = 0; i < draft->schema->file_count; i++) {
        const struct csv_text text = {files[i].name, files[i].rows, strlen(files[i].rows)};
        TRY(draft_replace(draft, i, file_create(&draft->schema->files[i]), error));
        TRY(sheet_apply(&text, draft->files[i], NULL, &draft->warnings, error));
    }
    /* A base value that the schema does not declare would be ignored for ever. */
    if (draft->warnings.count > 0)
        return FAIL(error, THORP_ERR_RULES, "%s", draft->warnings.messages[0]);
    return draft_finish(draft, error);
}

thorp_status rules_load(const struct embedded_file *files, size_t count, thorp_rules **out,
                        thorp_error *error)
{
    struct schema *schema = NULL;
    TRY(schema_read(files, count, &schema, error));
    thorp_rules *rules = allocate(schema);
    if (rules == NULL) {
        schema_free(schema);
        return OUT_OF_MEMORY(error);
    }
    const thorp_status status = load_files(rules, files, error);
    if (status == THORP_OK)
        *out = rules;
    else
        rules_release(rules);
    return status;
}

thorp_status draft_create(const thorp_rules *start, thorp_rules **out, thorp_error *error)
{
    thorp_rules *base = NULL;
    if (start == NULL) {
        TRY(rules_load(EMBEDDED_FILES, EMBEDDED_FILE_COUNT, &base, error));
        start = base;
    } else {
        base = rules_retain(rules_base(start));
    }
    thorp_rules *draft = allocate(base->schema);
    if (draft == NULL) {
        rules_release(base);
        return OUT_OF_MEMORY(error);
    }
    draft->base = base;
    for (size_t file = 0; file < draft->schema->file_count; file++)
        draft->files[file] = file_retain(start->files[file]);
    const thorp_status status = applied_copy(&draft->mods, &start->mods, error);
    if (status == THORP_OK)
        *out = draft;
    else
        rules_release(draft);
    return status;
}

thorp_status draft_replace(thorp_rules *draft, size_t file, struct rules_file *replacement,
                           thorp_error *error)
{
    if (replacement == NULL)
        return OUT_OF_MEMORY(error);
    file_release(draft->files[file]);
    draft->files[file] = replacement;
    return THORP_OK;
}

thorp_status draft_edit(thorp_rules *draft, size_t file, thorp_error *error)
{
    struct rules_file *current = draft->files[file];
    if (!current->is_sealed && atomic_load(&current->references) == 1)
        return THORP_OK;
    return draft_replace(draft, file, file_copy(current), error);
}

void draft_swap_files(thorp_rules *a, thorp_rules *b)
{
    const struct applied_mods mods = a->mods;
    a->mods = b->mods;
    b->mods = mods;
    for (size_t file = 0; file < a->schema->file_count; file++) {
        struct rules_file *held = a->files[file];
        a->files[file] = b->files[file];
        b->files[file] = held;
    }
}
