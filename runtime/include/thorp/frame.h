/* Frames: named, typed columns of equal length. Every table that Thorp hands out is one. */
#ifndef THORP_FRAME_H
#define THORP_FRAME_H

#include "status.h"

THORP_BEGIN

/* Any number of threads may read one at once, but a view not while its simulation is being changed.
 * For a NULL frame, these calls give 0 or NULL. */
typedef struct thorp_frame thorp_frame;

typedef enum thorp_type {
    THORP_INT32 = 1,
    THORP_INT64 = 2,
    THORP_UINT64 = 3,
    THORP_FLOAT32 = 4,
    THORP_FLOAT64 = 5,
    THORP_TEXT = 6, /* read with thorp_frame_text */
    THORP_UINT8 = 7
} thorp_type;

/* Pointers stay valid until the frame is released. */
typedef struct thorp_column {
    const char *name;
    thorp_type type;
    const void *data;         /* `width` values for each row, row after row; NULL for text */
    size_t width;             /* 1 unless the column has parts */
    const char *const *parts; /* the names of a row's `width` values, or NULL */
    size_t label_count;
    const char *const *labels; /* if not NULL, values index these names, and -1 is none */
} thorp_column;

/* How many rows each column has. */
THORP_API size_t thorp_frame_rows(const thorp_frame *frame);

/* How many columns it has. */
THORP_API size_t thorp_frame_column_count(const thorp_frame *frame);

/* A column by its place, from 0; NULL past the last. */
THORP_API const thorp_column *thorp_frame_column(const thorp_frame *frame, size_t column);

/* A column by its name; NULL if there is none. */
THORP_API const thorp_column *thorp_frame_find(const thorp_frame *frame, const char *name);

/* A cell of one of this frame's text columns, as UTF-8; NULL for any other cell. */
THORP_API const char *thorp_frame_text(const thorp_frame *frame, const thorp_column *column,
                                       size_t row);

/* A frame does not depend on the simulation that it came from. Any thread may release it. */
THORP_API void thorp_frame_release(thorp_frame *frame);

THORP_END

#endif
