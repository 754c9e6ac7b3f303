/* What the floors above read from loaded rules. Every value has passed its schema. */
#ifndef THORP_RULES_RULES_H
#define THORP_RULES_RULES_H

#include <thorp/rules.h>

/* One data file. A `Key,Value` file reads as a single row with a column for each key. */
struct rules_file;

thorp_rules *rules_retain(const thorp_rules *rules);
void rules_release(thorp_rules *rules);

/* File and column names here are the program's own, spelled as in the schema. */
const struct rules_file *rules_file(const thorp_rules *rules, const char *name);
const char *rules_file_name(const struct rules_file *file);
size_t rules_rows(const struct rules_file *file);
const char *rules_key(const struct rules_file *file, size_t row);
const char *const *rules_keys(const struct rules_file *file);
double rules_number(const struct rules_file *file, size_t row, const char *column);
const char *rules_text(const struct rules_file *file, size_t row, const char *column);

/* A choice's place in its list, or the row that a reference names; -1 for an empty reference. */
int32_t rules_index(const struct rules_file *file, size_t row, const char *column);

/* The non-empty texts of a `pool` column in row order, without repeats in any letter case. */
const char *const *rules_pool(const struct rules_file *file, const char *column, size_t *count);

/* Red, green, blue and alpha from 0 to 1, in sRGB. */
const float *rules_colour(const struct rules_file *file, size_t row, const char *column);

/* One item of a `list` cell: `Name`, `Name:0.5`, `Name=0.5` or `Name=Other`. */
struct rules_item {
    const char *name;
    int32_t index;  /* the row or the choice that it names; -1 in a list of free words */
    int32_t target; /* the row that `Other` names, or -1 */
    double number;  /* after the name, or 1 */
};

const struct rules_item *rules_list(const struct rules_file *file, size_t row, const char *column,
                                    size_t *count);

/* The values that a colony takes over with its world. */
enum {
    READ_ON_MAPS = THORP_READER_WORLD | THORP_READER_COLONY
};

/* Refuses `changed` if it differs from `original` in a row's key, the number of rows or a
 * start-only value that each of `readers` reads, naming the first such parameter. */
thorp_status rules_check_live(const thorp_rules *original, const thorp_rules *changed,
                              uint32_t readers, thorp_error *error);

bool rules_are_equal(const thorp_rules *a, const thorp_rules *b);

/* True only if the files that each of `readers` reads are the same in both. It compares no values.
 */
bool rules_share_files(const thorp_rules *a, const thorp_rules *b, uint32_t readers);

/* The name of the first file that each of `readers` reads and that has other rows or values in the
 * two, or NULL. */
const char *rules_first_difference(const thorp_rules *a, const thorp_rules *b, uint32_t readers);

/* All of the rules as one self-contained text, which the caller frees, and back. Files, keys and
 * columns that the text lacks take the base rules' values or their defaults. Unless `known` is
 * NULL, its base rules are shared and not read again. */
thorp_status rules_pack(const thorp_rules *rules, char **out, thorp_error *error);
thorp_status rules_unpack(const char *text, size_t length, const thorp_rules *known,
                          thorp_rules **out, thorp_error *error);

#endif
