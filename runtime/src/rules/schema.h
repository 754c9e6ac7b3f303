/* What each data file may hold, as declared in data/schema. */
#ifndef THORP_RULES_SCHEMA_H
#define THORP_RULES_SCHEMA_H

#include "base/text_arena.h"
#include "base/text_map.h"
#include "rules/embedded.h"

#include <thorp/rules.h>

#define NOT_FOUND SIZE_MAX

/* Machines that run one simulation must agree on a value that either of these reads. */
enum {
    READ_IN_STEP = THORP_READER_SOCIETY | THORP_READER_COLONY
};

enum item_form {
    ITEMS_NAMES,
    ITEMS_ODDS,
    ITEMS_PAIRS,
    ITEMS_VALUES
};

struct column_schema {
    thorp_rules_column_info info;
    bool is_pool;
    bool is_mesh;
    enum item_form items; /* of a list */
    bool has_default;
    thorp_rules_value default_value;
    const char *choices; /* `choice_count` words, each followed by a NUL */
    size_t choice_count;
    size_t target;        /* the file that a reference or a list points into, or NOT_FOUND */
    size_t at_least;      /* the column that this one may not be below, or NOT_FOUND */
    bool is_checked_last; /* it can only be judged once every layer has been applied */
    const char *at_least_name;
};

struct file_schema {
    thorp_rules_file_info info;
    struct column_schema *columns;
    struct text_map by_name;
    uint32_t usual_readers; /* of a column that names none */
    size_t fewest_rows;
    size_t most_rows;
};

struct schema {
    struct text_arena texts;
    struct text_map by_name;
    size_t file_count;
    struct file_schema files[];
};

thorp_status schema_read(const struct embedded_file *files, size_t count, struct schema **out,
                         thorp_error *error);
void schema_free(struct schema *schema);

static inline bool schema_is_table(const struct file_schema *file)
{
    return file->info.key != NULL;
}

/* Numbers, integers and flags are held as numbers; every other type has text. */
static inline bool column_has_text(const struct column_schema *column)
{
    const thorp_rules_type type = column->info.type;
    return type != THORP_RULES_NUMBER && type != THORP_RULES_INTEGER && type != THORP_RULES_FLAG;
}

static inline bool column_may_be_empty(const struct column_schema *column)
{
    const thorp_rules_type type = column->info.type;
    return type == THORP_RULES_TEXT || type == THORP_RULES_REFERENCE || type == THORP_RULES_LIST;
}

/* By a name in any letter case; NOT_FOUND if there is none. */
size_t schema_find_file(const struct schema *schema, const char *name);
size_t schema_find_column(const struct file_schema *file, const char *name);

const char *schema_nearest_file(const struct schema *schema, const char *name);
const char *schema_nearest_column(const struct file_schema *file, const char *name);

#endif
