/* Rules: the base data files with mods and parameters layered over them.
 *
 * A parameter is named `File.Key` in a Key,Value file and `File.Row.Column` in a table, in any
 * letter case. Text is UTF-8. Pointers that these functions return belong to the rules and last as
 * long as they do. A NULL argument or an index out of range gives THORP_ERR_ARGUMENT, NULL or 0. */
#ifndef THORP_RULES_H
#define THORP_RULES_H

#include "status.h"

THORP_BEGIN

/* Immutable and reference-counted: any number of threads and simulations may share one. */
typedef struct thorp_rules thorp_rules;

/* The rules compiled into the library. The caller releases `*out`. */
THORP_API thorp_status thorp_rules_create(thorp_rules **out, thorp_error *error);

/* Takes one more reference, to be released like the first. */
THORP_API thorp_rules *thorp_rules_retain(const thorp_rules *rules);

/* Gives up one reference. The last frees the rules. */
THORP_API void thorp_rules_release(thorp_rules *rules);

/* 32 hexadecimal digits that depend on every name and value, but not on how they were written. */
THORP_API const char *thorp_rules_fingerprint(const thorp_rules *rules);

/* What was ignored while these rules were built or unpacked; NULL past the last warning. */
THORP_API const char *thorp_rules_warning(const thorp_rules *rules, size_t index);

/* What reads a value. A colony is on a world that exists: how worlds are made is for WORLD alone.
 */
typedef enum thorp_reader {
    THORP_READER_SOCIETY = 1,
    THORP_READER_COLONY = 2,
    THORP_READER_WORLD = 4,
    THORP_READER_PLANET = 8,
    THORP_READER_VIEWER = 16 /* a front end: it changes no state */
} thorp_reader;

/* Fails with THORP_ERR_RULES, naming the first such parameter, if `changed` has other rows or
 * another start-only value than `original`, so that a running `reader` cannot switch to it. What it
 * never reads may differ. */
THORP_API thorp_status thorp_rules_check_live(const thorp_rules *original,
                                              const thorp_rules *changed, thorp_reader reader,
                                              thorp_error *error);

/* ---- Building ---- */

/* Applies layers in the order given. One thread may use it at a time. A layer that is refused, with
 * THORP_ERR_RULES or THORP_ERR_LIMIT, leaves it as it was. */
typedef struct thorp_rules_builder thorp_rules_builder;

/* Starts from `start`, or from the base rules if that is NULL. The caller releases `*out`. */
THORP_API thorp_status thorp_rules_builder_create(const thorp_rules *start,
                                                  thorp_rules_builder **out, thorp_error *error);

/* No other thread may be using it. Rules that it finished stay valid. */
THORP_API void thorp_rules_builder_release(thorp_rules_builder *builder);

/* Layers the files in `folder`/Data. Nothing outside `folder` is read. A faulty mod is
 * THORP_ERR_RULES, and one that is too large THORP_ERR_LIMIT. */
THORP_API thorp_status thorp_rules_builder_add_mod(thorp_rules_builder *builder, const char *folder,
                                                   thorp_error *error);

/* Sets one parameter, in the unit of its column; 0 and 1 also set a flag. It refuses an unknown
 * name, or a value of the wrong type or range. */
THORP_API thorp_status thorp_rules_builder_set_number(thorp_rules_builder *builder,
                                                      const char *parameter, double value,
                                                      thorp_error *error);

/* Sets one flag. It fails like thorp_rules_builder_set_number. */
THORP_API thorp_status thorp_rules_builder_set_flag(thorp_rules_builder *builder,
                                                    const char *parameter, bool value,
                                                    thorp_error *error);

/* Sets one text, choice, reference, colour or list. It fails like
 * thorp_rules_builder_set_number. */
THORP_API thorp_status thorp_rules_builder_set_text(thorp_rules_builder *builder,
                                                    const char *parameter, const char *value,
                                                    thorp_error *error);

/* Refuses a reference to a row that does not exist, a faulty colour or list, or a value below one
 * that it must reach. The caller releases `*out`, which takes the warnings so far. The builder can
 * go on being used. */
THORP_API thorp_status thorp_rules_builder_finish(thorp_rules_builder *builder, thorp_rules **out,
                                                  thorp_error *error);

/* ---- Reading ---- */

typedef enum thorp_rules_type {
    THORP_RULES_NUMBER = 1,
    THORP_RULES_INTEGER = 2,
    THORP_RULES_FLAG = 3,
    THORP_RULES_TEXT = 4,
    THORP_RULES_CHOICE = 5,    /* one of a list of words */
    THORP_RULES_REFERENCE = 6, /* the key of a row, or empty */
    THORP_RULES_COLOUR = 7,    /* text: #RRGGBB, #RRGGBBAA or (R=..,G=..,B=..,A=..) */
    THORP_RULES_LIST = 8       /* text: items joined by ';' */
} thorp_rules_type;

/* A Key,Value file reads as a single row with a column for each key. */
typedef struct thorp_rules_file_info {
    const char *name;
    const char *key;     /* the name of a table's key column; NULL in a Key,Value file */
    size_t column_count; /* without the key column */
    uint32_t read_by;    /* thorp_reader flags: those of all its columns */
    const char *description;
} thorp_rules_file_info;

typedef struct thorp_rules_column_info {
    const char *name;
    thorp_rules_type type;
    const char *unit;
    double minimum; /* infinite where there is no bound */
    double maximum;
    const char *options; /* a choice's words joined by '|', the file referred to, or "" */
    uint32_t read_by;    /* thorp_reader flags */
    bool live;           /* a running simulation may switch to another value */
    const char *description;
} thorp_rules_column_info;

typedef struct thorp_rules_value {
    double number;    /* of a choice or a reference: its index, and -1 for an empty reference */
    const char *text; /* NULL for a number, an integer or a flag */
} thorp_rules_value;

typedef struct thorp_rules_address {
    size_t file;
    size_t row;
    size_t column;
} thorp_rules_address;

/* How many files there are. They are numbered from 0, in the order of their names. */
THORP_API size_t thorp_rules_file_count(const thorp_rules *rules);

/* What a file is. */
THORP_API const thorp_rules_file_info *thorp_rules_file(const thorp_rules *rules, size_t file);

/* What a column of a file is. They are numbered from 0, without the key column. */
THORP_API const thorp_rules_column_info *thorp_rules_column(const thorp_rules *rules, size_t file,
                                                            size_t column);

/* How many rows a file has. They are numbered from 0. */
THORP_API size_t thorp_rules_row_count(const thorp_rules *rules, size_t file);

/* The key of a row; "" for the row of a Key,Value file. */
THORP_API const char *thorp_rules_row_key(const thorp_rules *rules, size_t file, size_t row);

/* A parameter's value, in the unit of its column. */
THORP_API const thorp_rules_value *thorp_rules_value_at(const thorp_rules *rules, size_t file,
                                                        size_t row, size_t column);

/* The same parameter's value in the base rules. In a row that they lack it is the column's
 * default, or NULL if there is none. */
THORP_API const thorp_rules_value *thorp_rules_default_at(const thorp_rules *rules, size_t file,
                                                          size_t row, size_t column);

/* Red, green, blue and alpha from 0 to 1, in sRGB; NULL in a column that holds no colours. */
THORP_API const float *thorp_rules_colour_at(const thorp_rules *rules, size_t file, size_t row,
                                             size_t column);

/* Where a parameter is. It refuses an unknown name with THORP_ERR_RULES and the nearest known
 * one. */
THORP_API thorp_status thorp_rules_find(const thorp_rules *rules, const char *parameter,
                                        thorp_rules_address *out, thorp_error *error);

/* The number of a file. It fails like thorp_rules_find. */
THORP_API thorp_status thorp_rules_find_file(const thorp_rules *rules, const char *name,
                                             size_t *out, thorp_error *error);

/* ---- As text ---- */

/* One file as a mod would hold it. Free `*out` with thorp_free. */
THORP_API thorp_status thorp_rules_to_csv(const thorp_rules *rules, size_t file, char **out,
                                          thorp_error *error);

/* All of the rules as one self-contained text. Free `*out` with thorp_free. */
THORP_API thorp_status thorp_rules_pack(const thorp_rules *rules, char **out, thorp_error *error);

/* Reads packed rules, checking them like a mod. Files, keys and columns that the text lacks take
 * the base rules' values or their defaults. The caller releases `*out`. It refuses with
 * THORP_ERR_RULES or THORP_ERR_LIMIT. */
THORP_API thorp_status thorp_rules_unpack(const char *text, size_t length, thorp_rules **out,
                                          thorp_error *error);

THORP_END

#endif
