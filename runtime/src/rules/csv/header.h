/* Finding a file's separator and header row, and where its columns are. */
#ifndef THORP_RULES_CSV_HEADER_H
#define THORP_RULES_CSV_HEADER_H

#include "rules/csv/reader.h"
#include "rules/report.h"
#include "rules/schema.h"

/* What a column of the text holds, when that is not one of the schema's columns. */
#define ROLE_KEY (SIZE_MAX - 1)
#define ROLE_VALUE (SIZE_MAX - 2) /* of a Key,Value file */
#define ROLE_UNNAMED (SIZE_MAX - 3)
#define ROLE_UNKNOWN NOT_FOUND

/* Starts zeroed, and is freed even if it was not found. */
struct header {
    char separator;
    size_t line;
    size_t width;
    size_t *roles; /* for each of `width` cells: a column of the schema or a ROLE_ */
    size_t key_at;
    size_t value_at;
};

/* `score` says how well a row would do as the header: 0 for not at all, and `best` at most. */
struct header_judge {
    size_t (*score)(const struct csv_reader *row, const void *context);
    const void *context;
    size_t best;
};

/* Sets the separator and the line of the first row that scores highest. The line stays 0 if none
 * scores. */
thorp_status header_search(const struct csv_text *text, const struct header_judge *judge,
                           struct header *header, thorp_error *error);

/* Picks the separator and the row that name the most known columns, and warns of the others. */
thorp_status header_find(const struct csv_text *text, const struct file_schema *schema,
                         struct warnings *warnings, struct header *header, thorp_error *error);
void header_free(struct header *header);

/* The name of the column whose cells name the rows. */
const char *header_key_name(const struct file_schema *schema);

/* The schema's column at a position in a row, or NULL. */
const struct column_schema *header_column(const struct header *header,
                                          const struct file_schema *schema, size_t at);

#endif
