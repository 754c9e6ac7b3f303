/* Reading the rules by name. An unknown file or column is the viewer's own fault, and fatal. Each
 * call searches, so what a frame needs is read once and kept. */
#ifndef VIEWER_COMMON_SHEET_H
#define VIEWER_COMMON_SHEET_H

#include "common/colour.h"

#include <thorp/thorp.h>

/* One file of the rules, which must outlast it. A Key,Value file has the one row 0. */
struct sheet {
    const thorp_rules *rules;
    size_t file;
    size_t rows;
};

struct sheet sheet_open(const thorp_rules *rules, const char *file);
const char *sheet_key(struct sheet sheet, size_t row);
bool sheet_find(struct sheet sheet, const char *key, size_t *row); /* in any letter case */

/* A flag is 0 or 1, and a choice or a reference its index or -1. */
float sheet_number(struct sheet sheet, size_t row, const char *column);
int32_t sheet_integer(struct sheet sheet, size_t row, const char *column);
const char *sheet_text(struct sheet sheet, size_t row, const char *column);
struct colour sheet_colour(struct sheet sheet, size_t row, const char *column);

/* What a row is called: the text in `column`, or its key if that is empty. */
const char *sheet_name(struct sheet sheet, size_t row, const char *column);

/* An entry of a list such as "Wood:12;Fabric:20". */
struct listed {
    char name[THORP_MAX_NAME_BYTES];
    double count; /* 1 unless it is given */
};

/* Reads the next that is not blank, and moves `*list` past it. */
bool listed_next(const char **list, const char *separators, struct listed *out);

/* Whether a cell's list has a key. */
bool sheet_lists(struct sheet sheet, size_t row, const char *column, const char *key);

#endif
