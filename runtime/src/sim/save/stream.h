/* The compressed body of a save, as each kind writes and reads it. */
#ifndef THORP_SIM_SAVE_STREAM_H
#define THORP_SIM_SAVE_STREAM_H

#include "base/state.h"
#include "sim/notes.h"
#include "sim/save/migrate.h"
#include "sim/save/save.h"

#include <thorp/planet.h>
#include <thorp/world.h>
#include <zstd.h>

#define SAVE_MAGIC "THORPSAV"

struct save_header {
    char magic[8];
    uint32_t format;
    uint32_t simulation_version; /* of the writer; only a replay needs the same */
};

/* After a failure, writing does nothing. */
struct writer {
    ZSTD_CCtx *compressor;
    ZSTD_outBuffer out;
    bool failed;
};

void put(struct writer *writer, const void *bytes, size_t size);
void put_number(struct writer *writer, uint64_t number);
void put_text(struct writer *writer, const char *text);
void put_rules(struct writer *writer, const thorp_rules *rules);
void put_table(struct writer *writer, const struct table *table, size_t first_row);
void put_state(struct writer *writer, const struct state *state);

/* A world without its rules. */
void put_map(struct writer *writer, const thorp_world *world);

/* The planet that some maps lie on, or NULL. `rules` are theirs. */
void put_kept_planet(struct writer *writer, const thorp_planet *kept, const thorp_rules *rules);

/* A simulation, with the notes of another if it is the start of a replay. */
void put_simulation(struct writer *writer, const thorp_sim *sim, const struct notes *notes);

struct reader {
    ZSTD_DCtx *decompressor;
    ZSTD_inBuffer in;
    char *text; /* the last one read */
    size_t text_length;
    uint32_t simulation_version;
    struct upgrade upgrade;
    const thorp_rules *known_rules; /* may be NULL */
    const char *place;
    thorp_error *error;
};

/* Refuses the save for a fault in `what`, such as "sizes". */
thorp_status unsound(const struct reader *reader, const char *what);

/* Whether the rest of the save could hold so much. Ask before taking memory. */
bool could_hold(const struct reader *reader, uint64_t count, size_t bytes_each);

thorp_status take(struct reader *reader, void *bytes, size_t size);
thorp_status take_number(struct reader *reader, uint64_t *number);
thorp_status expect_number(struct reader *reader, uint64_t expected, const char *what);

/* Leaves it in `reader->text`. */
thorp_status take_text(struct reader *reader);
thorp_status expect_text(struct reader *reader, const char *expected, const char *what);

/* The caller releases `*out`. */
thorp_status take_rules(struct reader *reader, thorp_rules **out);

/* Passes `status` on, but for a refusal of rules, which in a save means that it is unsound. */
thorp_status blame_rules(const struct reader *reader, thorp_status status);

/* The caller releases `*out`, which may be NULL. */
thorp_status take_kept_planet(struct reader *reader, const thorp_rules *rules,
                              const thorp_planet **out);

/* If it has a tile, that is one of `kept`. */
thorp_status take_map(struct reader *reader, const thorp_rules *rules, const thorp_planet *kept,
                      thorp_world **out);

/* A limit on the rows of one table, which is checked before memory is taken. */
struct row_limit {
    const struct table *table;
    const void *context;
    thorp_status (*check)(const void *context, size_t rows, thorp_error *error);
};

/* These fill freshly declared tables. `limit` may be NULL. */
thorp_status take_state(struct reader *reader, struct saved_tables tables,
                        const struct row_limit *limit);
thorp_status take_lone_table(struct reader *reader, struct table *table);

/* What follows a column's width. `saved` names the column. */
thorp_status take_cells(struct reader *reader, struct saved_name saved, struct column *column,
                        size_t rows);

/* What is asked of the values that have been read. */
thorp_status check_labelled(const struct reader *reader, const struct column *column, size_t rows,
                            size_t label_count);
thorp_status verify_simulation(const struct reader *reader, const thorp_sim *sim);

#endif
