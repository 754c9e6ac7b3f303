/* Numbers as spreadsheets write them, with a decimal point or a decimal comma. */
#ifndef THORP_RULES_CSV_NUMBERS_H
#define THORP_RULES_CSV_NUMBERS_H

#include "rules/report.h"

enum decimal_mark {
    MARK_POINT,
    MARK_COMMA,
    MARK_COUNT
};

/* 1.234 and 1,234 may hold a decimal mark or a mark between thousands. They are read as decimals,
 * and the rest of the file has to bear that out. */
struct number_style {
    bool shown[MARK_COUNT]; /* the file has used this mark in a way that can only be decimal */
    struct doubt {
        thorp_error refusal;    /* for the number most in doubt; its status is THORP_OK if none */
        bool fits_as_thousands; /* its range allows either reading */
    } doubts[MARK_COUNT];
};

void number_style_start(struct number_style *style, char separator);

/* `largest` is the greatest magnitude that the value may have. */
thorp_status number_style_read(struct number_style *style, const char *text, double largest,
                               const struct place *place, double *out, thorp_error *error);

/* Refuses a number that is still ambiguous now that the whole file has been read. */
thorp_status number_style_finish(const struct number_style *style, thorp_error *error);

#endif
