#include "base/error.h"
#include "base/text.h"
#include "life/life.h"
#include "sim/save/save.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>
#include <zstd.h>
#include <zstd_errors.h>

/* No zstd frame holds more for each of its bytes: a block of 128 KiB takes at least 4. */
enum {
    MOST_BYTES_PER_BYTE = 32768
};

struct reader {
    ZSTD_DCtx *decompressor;
    ZSTD_inBuffer in;
    char *text; /* the last one read */
    size_t text_length;
    const char *place;
    thorp_error *error;
};

static thorp_status unsound(const struct reader *reader, const char *what)
{
    return FAIL(reader->error, THORP_ERR_SAVE,
                "%s is not a sound save: something is wrong with its %s; use another copy",
                reader->place, what);
}

static bool could_hold(const struct reader *reader, uint64_t count, size_t bytes_each)
{
    return count <= reader->in.size * MOST_BYTES_PER_BYTE / bytes_each;
}

static thorp_status take(struct reader *reader, void *bytes, size_t size)
{
    ZSTD_outBuffer out = {bytes, size, 0};
    while (out.pos < size) {
        const size_t before = out.pos + reader->in.pos;
        const size_t result = ZSTD_decompressStream(reader->decompressor, &out, &reader->in);
        if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation)
            return OUT_OF_MEMORY(reader->error);
        if (ZSTD_isError(result) || out.pos + reader->in.pos == before)
            return unsound(reader, "compression");
    }
    return THORP_OK;
}

static thorp_status take_number(struct reader *reader, uint64_t *number)
{
    return take(reader, number, sizeof *number);
}

static thorp_status expect_number(struct reader *reader, uint64_t expected, const char *what)
{
    uint64_t number = 0;
    TRY(take_number(reader, &number));
    return number == expected ? THORP_OK : unsound(reader, what);
}

static thorp_status take_text(struct reader *reader)
{
    uint64_t length = 0;
    TRY(take_number(reader, &length));
    if (length > INT32_MAX || !could_hold(reader, length, 1))
        return unsound(reader, "sizes");
    char *text = realloc(reader->text, length + 1);
    if (text == NULL)
        return OUT_OF_MEMORY(reader->error);
    reader->text = text;
    reader->text_length = length;
    TRY(take(reader, text, length));
    text[length] = '\0';
    return text_is_utf8(text, length) ? THORP_OK : unsound(reader, "text");
}

static thorp_status expect_text(struct reader *reader, const char *expected, const char *what)
{
    TRY(take_text(reader));
    return strcmp(reader->text, expected) == 0 ? THORP_OK : unsound(reader, what);
}

static bool labels_are_known(const struct column *column, size_t rows)
{
    const int32_t *labels = column->data;
    for (size_t row = 0; column->about.labels != NULL && row < rows; row++) {
        if (labels[row] < -1 || labels[row] >= (int32_t)column->about.label_count)
            return false;
    }
    return true;
}

static thorp_status take_column(struct reader *reader, struct column *column, size_t rows)
{
    TRY(expect_text(reader, column->about.name, "columns"));
    TRY(expect_number(reader, column->about.type, "columns"));
    TRY(expect_number(reader, column->about.width, "columns"));
    if (column->about.type != THORP_TEXT) {
        TRY(take(reader, column->data, rows * column->row_bytes));
        return labels_are_known(column, rows) ? THORP_OK : unsound(reader, "values");
    }
    for (size_t row = 0; row < rows; row++) {
        TRY(take_text(reader));
        if (!column_set_text(column, row, reader->text))
            return OUT_OF_MEMORY(reader->error);
    }
    return THORP_OK;
}

/* Of one row, and at least 1. */
static size_t bytes_with_followers(const struct table *table)
{
    size_t bytes = 1;
    for (; table != NULL; table = table->next_follower) {
        for (size_t c = 0; c < table->column_count; c++)
            bytes += table->stride * table->columns[c]->row_bytes;
    }
    return bytes;
}

/* A table that is declared with rows keeps that many, and a follower's are set by its leader. */
static thorp_status size_table(struct reader *reader, const struct context *context,
                               struct table *table)
{
    uint64_t rows = 0;
    TRY(take_number(reader, &rows));
    if (table->rows > 0 || table->leader != NULL)
        return rows == table->rows ? THORP_OK : unsound(reader, "sizes");
    const struct life *life = context_system(context, &LIFE_SYSTEM);
    if (table == life->people)
        TRY(life_check_room(life, rows, reader->error));
    if (!could_hold(reader, rows, bytes_with_followers(table)))
        return unsound(reader, "sizes");
    return table_grow(table, rows, reader->error);
}

static thorp_status verify(const struct reader *reader, const struct context *context)
{
    if (*context->day != (int64_t)context->metrics->rows)
        return unsound(reader, "values");
    for (size_t i = 0; i < context->instance_count; i++) {
        const struct system_instance *instance = &context->instances[i];
        if (instance->system->verify == NULL)
            continue;
        const thorp_status status = instance->system->verify(instance->self, context);
        if (status != THORP_OK)
            return status == THORP_ERR_MEMORY ? OUT_OF_MEMORY(reader->error)
                                              : unsound(reader, "values");
    }
    return THORP_OK;
}

static thorp_status take_state(struct reader *reader, const struct context *context)
{
    TRY(expect_number(reader, context->state.count, "tables"));
    for (size_t t = 0; t < context->state.count; t++) {
        struct table *table = context->state.tables[t];
        TRY(expect_text(reader, table->name, "tables"));
        TRY(size_table(reader, context, table));
        TRY(expect_number(reader, table->column_count, "columns"));
        for (size_t c = 0; c < table->column_count; c++)
            TRY(take_column(reader, table->columns[c], table->rows));
    }
    return verify(reader, context);
}

static thorp_status take_simulation(struct reader *reader, const thorp_engine *engine,
                                    thorp_sim **out)
{
    uint64_t measures = 0;
    TRY(expect_text(reader, "society", "kind"));
    TRY(take_number(reader, &measures));
    if (measures & ~(uint64_t)ALL_MEASURES)
        return unsound(reader, "metrics");
    TRY(take_text(reader));

    thorp_rules *rules = NULL;
    thorp_sim *sim = NULL;
    thorp_status status = rules_unpack(reader->text, reader->text_length, &rules, reader->error);
    if (status == THORP_OK) {
        status = sim_declare(rules, (uint32_t)measures, engine, &sim, reader->error);
        rules_release(rules);
    }
    if (status != THORP_OK)
        return status == THORP_ERR_RULES ? unsound(reader, "rules") : status;
    return sim_finish(sim, take_state(reader, &sim->context), out);
}

static thorp_status check_envelope(const char *bytes, size_t size, const char *place,
                                   thorp_error *error)
{
    struct save_header header = {0};
    uint64_t checksum = 0;
    if (size >= sizeof header)
        memcpy(&header, bytes, sizeof header);
    if (memcmp(header.magic, SAVE_MAGIC, sizeof header.magic) != 0)
        return FAIL(error, THORP_ERR_SAVE, "%s is not a Thorp save: %s", place,
                    size < sizeof header ? "it is empty or cut short"
                                         : "it does not start like one");
    if (header.format > SAVE_FORMAT)
        return FAIL(error, THORP_ERR_SAVE,
                    "%s is in save format %u, which is newer than this release's %d; upgrade Thorp",
                    place, header.format, SAVE_FORMAT);
    memcpy(&checksum, bytes + size - sizeof checksum, sizeof checksum);
    if (size < sizeof header + sizeof checksum ||
        checksum != XXH3_64bits(bytes, size - sizeof checksum))
        return FAIL(
            error, THORP_ERR_SAVE,
            "%s has been cut short or altered, since its checksum is wrong; use another copy",
            place);
    return THORP_OK;
}

thorp_status save_read(const void *bytes, size_t size, const char *place,
                       const thorp_engine *engine, thorp_sim **out, thorp_error *error)
{
    TRY(check_envelope(bytes, size, place, error));
    struct reader reader = {
        .decompressor = ZSTD_createDCtx(),
        .in = {bytes, size - sizeof(uint64_t), sizeof(struct save_header)},
        .place = place,
        .error = error,
    };
    const thorp_status status =
        reader.decompressor ? take_simulation(&reader, engine, out) : OUT_OF_MEMORY(error);
    ZSTD_freeDCtx(reader.decompressor);
    free(reader.text);
    return status;
}
