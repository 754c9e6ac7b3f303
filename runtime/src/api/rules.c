#include "api/guard.h"
#include "base/text.h"
#include "rules/csv/writer.h"
#include "rules/draft.h"
#include "rules/mods/mod.h"
#include "rules/parameter.h"

#include <stdlib.h>
#include <thorp/mods.h>

struct thorp_rules_builder {
    thorp_rules *draft;
};

thorp_status thorp_rules_create(thorp_rules **out, thorp_error *error)
{
    REQUIRE(out != NULL, error);
    return rules_load(EMBEDDED_FILES, EMBEDDED_FILE_COUNT, out, error);
}

thorp_rules *thorp_rules_retain(const thorp_rules *rules)
{
    return rules != NULL ? rules_retain(rules) : NULL;
}

void thorp_rules_release(thorp_rules *rules)
{
    rules_release(rules);
}

const char *thorp_rules_fingerprint(const thorp_rules *rules)
{
    return rules != NULL ? rules->fingerprint : NULL;
}

const char *thorp_rules_network_fingerprint(const thorp_rules *rules)
{
    return rules != NULL ? rules->network_fingerprint : NULL;
}

const char *thorp_rules_warning(const thorp_rules *rules, size_t index)
{
    return rules != NULL && index < rules->warnings.count ? rules->warnings.messages[index] : NULL;
}

thorp_status thorp_rules_check_live(const thorp_rules *original, const thorp_rules *changed,
                                    thorp_reader reader, thorp_error *error)
{
    REQUIRE(original != NULL && changed != NULL, error);
    REQUIRE(reader <= THORP_READER_VIEWER && __builtin_popcount(reader) == 1, error);
    return rules_check_live(original, changed, reader, error);
}

thorp_status thorp_rules_builder_create(const thorp_rules *start, thorp_rules_builder **out,
                                        thorp_error *error)
{
    REQUIRE(out != NULL, error);
    thorp_rules_builder *builder = calloc(1, sizeof *builder);
    if (builder == NULL)
        return OUT_OF_MEMORY(error);
    const thorp_status status = draft_create(start, &builder->draft, error);
    if (status == THORP_OK)
        *out = builder;
    else
        free(builder);
    return status;
}

void thorp_rules_builder_release(thorp_rules_builder *builder)
{
    if (builder != NULL)
        rules_release(builder->draft);
    free(builder);
}

thorp_status thorp_rules_builder_add_mod(thorp_rules_builder *builder, const char *folder,
                                         thorp_error *error)
{
    REQUIRE(builder != NULL && folder != NULL, error);
    return mod_apply(builder->draft, folder, error);
}

thorp_status thorp_rules_builder_set_number(thorp_rules_builder *builder, const char *parameter,
                                            double value, thorp_error *error)
{
    REQUIRE(builder != NULL && parameter != NULL, error);
    const thorp_rules_value given = {.number = value};
    return parameter_set(builder->draft, parameter, THORP_RULES_NUMBER, given, error);
}

thorp_status thorp_rules_builder_set_flag(thorp_rules_builder *builder, const char *parameter,
                                          bool value, thorp_error *error)
{
    REQUIRE(builder != NULL && parameter != NULL, error);
    const thorp_rules_value given = {.number = value};
    return parameter_set(builder->draft, parameter, THORP_RULES_FLAG, given, error);
}

thorp_status thorp_rules_builder_set_text(thorp_rules_builder *builder, const char *parameter,
                                          const char *value, thorp_error *error)
{
    REQUIRE(builder != NULL && parameter != NULL && value != NULL, error);
    const thorp_rules_value given = {.text = value};
    return parameter_set(builder->draft, parameter, THORP_RULES_TEXT, given, error);
}

thorp_status thorp_rules_builder_finish(thorp_rules_builder *builder, thorp_rules **out,
                                        thorp_error *error)
{
    REQUIRE(builder != NULL && out != NULL, error);
    thorp_rules *finished = builder->draft;
    TRY(draft_finish(finished, error));
    TRY(draft_create(finished, &builder->draft, error));
    *out = finished;
    return THORP_OK;
}

size_t thorp_rules_file_count(const thorp_rules *rules)
{
    return rules != NULL ? rules->schema->file_count : 0;
}

static bool has_file(const thorp_rules *rules, size_t file)
{
    return rules != NULL && file < rules->schema->file_count;
}

static bool has_row(const thorp_rules *rules, size_t file, size_t row)
{
    return has_file(rules, file) && row < rules->files[file]->row_count;
}

static bool has_column(const thorp_rules *rules, size_t file, size_t column)
{
    return has_file(rules, file) && column < rules->schema->files[file].info.column_count;
}

const thorp_rules_file_info *thorp_rules_file(const thorp_rules *rules, size_t file)
{
    return has_file(rules, file) ? &rules->schema->files[file].info : NULL;
}

const thorp_rules_column_info *thorp_rules_column(const thorp_rules *rules, size_t file,
                                                  size_t column)
{
    if (!has_column(rules, file, column))
        return NULL;
    return &rules->schema->files[file].columns[column].info;
}

size_t thorp_rules_row_count(const thorp_rules *rules, size_t file)
{
    return has_file(rules, file) ? rules->files[file]->row_count : 0;
}

const char *thorp_rules_row_key(const thorp_rules *rules, size_t file, size_t row)
{
    return has_row(rules, file, row) ? rules->files[file]->keys[row] : NULL;
}

const thorp_rules_value *thorp_rules_value_at(const thorp_rules *rules, size_t file, size_t row,
                                              size_t column)
{
    if (!has_row(rules, file, row) || !has_column(rules, file, column))
        return NULL;
    return &file_cell(rules->files[file], row, column)->value;
}

const float *thorp_rules_colour_at(const thorp_rules *rules, size_t file, size_t row, size_t column)
{
    if (!has_row(rules, file, row) || !has_column(rules, file, column) ||
        rules->schema->files[file].columns[column].info.type != THORP_RULES_COLOUR)
        return NULL;
    return rules->files[file]->views[column].cells[row].colour;
}

const thorp_part_mesh *thorp_rules_mesh_at(const thorp_rules *rules, size_t file, size_t row,
                                           size_t column)
{
    if (!has_row(rules, file, row) || !has_column(rules, file, column) ||
        !rules->schema->files[file].columns[column].is_mesh)
        return NULL;
    return rules->files[file]->views[column].cells[row].mesh;
}

const thorp_mod_about *thorp_rules_mod(const thorp_rules *rules, size_t index)
{
    return rules != NULL && index < rules->mods.count ? &rules->mods.items[index] : NULL;
}

static const thorp_mod_about *mod_numbered(const thorp_rules *rules, size_t number)
{
    return number > 0 ? thorp_rules_mod(rules, number - 1) : NULL;
}

const thorp_mod_about *thorp_rules_row_source(const thorp_rules *rules, size_t file, size_t row)
{
    if (!has_row(rules, file, row))
        return NULL;
    return mod_numbered(rules, file_cell(rules->files[file], row, 0)->added_by);
}

const thorp_mod_about *thorp_rules_source_at(const thorp_rules *rules, size_t file, size_t row,
                                             size_t column)
{
    if (!has_row(rules, file, row) || !has_column(rules, file, column))
        return NULL;
    return mod_numbered(rules, file_cell(rules->files[file], row, column)->set_by);
}

const thorp_rules_value *thorp_rules_default_at(const thorp_rules *rules, size_t file, size_t row,
                                                size_t column)
{
    if (!has_row(rules, file, row) || !has_column(rules, file, column))
        return NULL;
    return parameter_default(rules, (thorp_rules_address){file, row, column});
}

thorp_status thorp_rules_find(const thorp_rules *rules, const char *parameter,
                              thorp_rules_address *out, thorp_error *error)
{
    REQUIRE(rules != NULL && parameter != NULL && out != NULL, error);
    return parameter_find(rules, parameter, out, error);
}

thorp_status thorp_rules_find_file(const thorp_rules *rules, const char *name, size_t *out,
                                   thorp_error *error)
{
    REQUIRE(rules != NULL && name != NULL && out != NULL, error);
    const size_t file = schema_find_file(rules->schema, name);
    if (file == NOT_FOUND)
        return FAIL(error, THORP_ERR_RULES, "there is no data file \"%s\"; did you mean %s?",
                    EXCERPT(name), schema_nearest_file(rules->schema, name));
    *out = file;
    return THORP_OK;
}

thorp_status thorp_rules_to_csv(const thorp_rules *rules, size_t file, char **out,
                                thorp_error *error)
{
    REQUIRE(has_file(rules, file) && out != NULL, error);
    char *text = csv_from_file(rules->files[file]);
    if (text == NULL)
        return OUT_OF_MEMORY(error);
    *out = text;
    return THORP_OK;
}

thorp_status thorp_rules_pack(const thorp_rules *rules, char **out, thorp_error *error)
{
    REQUIRE(rules != NULL && out != NULL, error);
    return rules_pack(rules, out, error);
}

thorp_status thorp_rules_unpack(const char *text, size_t length, thorp_rules **out,
                                thorp_error *error)
{
    REQUIRE(text != NULL && out != NULL, error);
    return rules_unpack(text, length, NULL, out, error);
}
