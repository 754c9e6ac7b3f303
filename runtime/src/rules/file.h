/* The rows of one data file. Rules share a file until one of them changes it. */
#ifndef THORP_RULES_FILE_H
#define THORP_RULES_FILE_H

#include "base/text_map.h"
#include "rules/report.h"
#include "rules/rules.h"
#include "rules/schema.h"

#include <stdatomic.h>
#include <thorp/mods.h>
#include <xxhash.h>

struct cell {
    thorp_rules_value value;
    const char *origin; /* where it was set, until the checks that come last are done; or NULL */
    uint16_t added_by;  /* the mod that added its row, counted from 1; 0 for none */
    uint16_t set_by;    /* the mod that gave it this value, likewise */
};

/* The mod that is being applied to a file; zeros between mods. */
struct file_layer {
    uint16_t mod;
    uint32_t barred;     /* readers whose values it may not change */
    const char *network; /* the word in its mod.json that bars them */
};

struct text_pool {
    const char **texts;
    size_t count;
};

enum {
    CHANNELS = 4
};

/* What the text of a colour, a list or a mesh stands for. */
struct cell_view {
    float colour[CHANNELS];
    struct rules_item *items;
    size_t item_count;
    thorp_part_mesh *mesh;
};

struct column_view {
    struct text_pool pool;
    struct cell_view *cells; /* one for each row, in a column of colours, lists or meshes */
    size_t cell_count;
};

struct rules_file {
    atomic_size_t references;
    const struct file_schema *schema;
    size_t row_count;
    size_t row_capacity;
    const char **keys;
    struct cell *cells;
    struct text_map rows_by_folded_key;
    struct text_arena texts;
    struct file_layer layer;

    bool is_sealed; /* it never changes again, and the fields below are set */
    XXH128_canonical_t hash;
    XXH128_canonical_t network_hash; /* of what READ_IN_STEP reads; zeros if that is nothing */
    struct column_view *views;       /* one for each column */
    char *_Atomic csv;               /* once it has been asked for; see csv_of_sealed */
};

/* Without rows. These two give NULL if memory ran out. */
struct rules_file *file_create(const struct file_schema *schema);
struct rules_file *file_copy(const struct rules_file *file);

struct rules_file *file_retain(struct rules_file *file);
void file_release(struct rules_file *file);

static inline struct cell *file_cell(const struct rules_file *file, size_t row, size_t column)
{
    return &file->cells[row * file->schema->info.column_count + column];
}

/* Finds a key in any letter case; `*row` is NOT_FOUND if there is none. */
thorp_status file_find_row(const struct rules_file *file, const char *key, size_t *row,
                           thorp_error *error);

/* NULL if the file has no rows. */
const char *file_nearest_key(const struct rules_file *file, const char *key);

/* Appends a row of defaults. `key` is new to the file, and outlives it or is in its `texts`. */
thorp_status file_add_row(struct rules_file *file, const char *key, thorp_error *error);

/* The value's text outlives the file or is in its `texts`. `origin` may be NULL. */
thorp_status file_set(struct rules_file *file, size_t row, size_t column, thorp_rules_value value,
                      const struct place *origin, thorp_error *error);

/* Refuses a change by the file's layer to what any of `read_by` reads, if it may not make one. */
thorp_status file_check_layer(const struct rules_file *file, uint32_t read_by,
                              const struct place *place, thorp_error *error);

/* Sets a cell to a copy of one in another file of the same schema. */
thorp_status file_copy_cell(struct rules_file *file, size_t row, size_t column,
                            const struct cell *source, thorp_error *error);

/* Appends a copy of a row of another file of the same schema. */
thorp_status file_copy_row(struct rules_file *file, const struct rules_file *source, size_t row,
                           thorp_error *error);

/* The parameter's name, for a message: a long key is cut short. Returns `out`. */
const char *file_parameter_name(const struct rules_file *file, size_t row, size_t column,
                                char out[PLACE_TEXT_SIZE]);

/* Where a cell was set, or else its parameter's name. It lasts until the end of the block. */
#define CELL_PLACE(file, row, column) \
    PLACE(file_cell_origin((file), (row), (column), (char[PLACE_TEXT_SIZE]){0}))
#define NAMED_CELL_PLACE(file, row, name) \
    CELL_PLACE((file), (size_t)(row), schema_find_column((file)->schema, (name)))
const char *file_cell_origin(const struct rules_file *file, size_t row, size_t column,
                             char out[PLACE_TEXT_SIZE]);

/* Gives a cell a copy of `text`, which means the same as the text that it has. */
thorp_status file_respell(struct rules_file *file, size_t row, size_t column, const char *text,
                          thorp_error *error);

/* Gives a column an empty view of each of its cells. */
thorp_status file_clear_views(struct rules_file *file, size_t column, thorp_error *error);

/* A copy in `arena` of the form in which names are compared. NULL if memory ran out. */
const char *file_fold_into(struct text_arena *arena, const char *text);

thorp_status file_seal(struct rules_file *file, thorp_error *error);

#endif
