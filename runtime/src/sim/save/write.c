#include "base/error.h"
#include "rules/rules.h"
#include "sim/save/save.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>
#include <zstd.h>

/* Most of a save is floats, which higher levels barely shrink. */
enum {
    COMPRESSION_LEVEL = 1
};

/* After a failure, writing does nothing. */
struct writer {
    ZSTD_CCtx *compressor;
    ZSTD_outBuffer out;
    bool failed;
};

static void make_room(struct writer *writer)
{
    ZSTD_outBuffer *out = &writer->out;
    if (writer->failed || (out->dst != NULL && out->size - out->pos >= ZSTD_CStreamOutSize()))
        return;
    const size_t size = out->size + out->size / 2 + ZSTD_CStreamOutSize();
    void *grown = realloc(out->dst, size);
    writer->failed = grown == NULL;
    if (grown != NULL)
        *out = (ZSTD_outBuffer){grown, size, out->pos};
}

static void put_plain(struct writer *writer, const void *bytes, size_t size)
{
    make_room(writer);
    if (writer->failed)
        return;
    memcpy((char *)writer->out.dst + writer->out.pos, bytes, size);
    writer->out.pos += size;
}

static void compress(struct writer *writer, ZSTD_inBuffer in, ZSTD_EndDirective directive)
{
    bool more = true;
    for (make_room(writer); more && !writer->failed; make_room(writer)) {
        const size_t left = ZSTD_compressStream2(writer->compressor, &writer->out, &in, directive);
        writer->failed = ZSTD_isError(left);
        more = directive == ZSTD_e_end ? left > 0 : in.pos < in.size;
    }
}

static void put(struct writer *writer, const void *bytes, size_t size)
{
    compress(writer, (ZSTD_inBuffer){bytes, size, 0}, ZSTD_e_continue);
}

static void put_number(struct writer *writer, uint64_t number)
{
    put(writer, &number, sizeof number);
}

static void put_text(struct writer *writer, const char *text)
{
    put_number(writer, strlen(text));
    put(writer, text, strlen(text));
}

static void put_column(struct writer *writer, const struct column *column, size_t rows)
{
    put_text(writer, column->about.name);
    put_number(writer, column->about.type);
    put_number(writer, column->about.width);
    if (column->about.type != THORP_TEXT) {
        put(writer, column->data, rows * column->row_bytes);
        return;
    }
    for (size_t row = 0; row < rows; row++)
        put_text(writer, column_text(column, row));
}

static void put_simulation(struct writer *writer, const struct context *context, const char *rules)
{
    put_text(writer, "society");
    put_number(writer, context->measures);
    put_text(writer, rules);
    put_number(writer, context->state.count);
    for (size_t t = 0; t < context->state.count; t++) {
        const struct table *table = context->state.tables[t];
        put_text(writer, table->name);
        put_number(writer, table->rows);
        put_number(writer, table->column_count);
        for (size_t c = 0; c < table->column_count; c++)
            put_column(writer, table->columns[c], table->rows);
    }
    compress(writer, (ZSTD_inBuffer){0}, ZSTD_e_end);
}

thorp_status save_write(const thorp_sim *sim, void **bytes, size_t *size, thorp_error *error)
{
    char *rules = NULL;
    TRY(rules_pack(sim->context.rules, &rules, error));
    struct writer writer = {.compressor = ZSTD_createCCtx()};
    writer.failed = writer.compressor == NULL ||
                    ZSTD_isError(ZSTD_CCtx_setParameter(writer.compressor, ZSTD_c_compressionLevel,
                                                        COMPRESSION_LEVEL));
    struct save_header header = {.format = SAVE_FORMAT, .simulation_version = SIMULATION_VERSION};
    memcpy(header.magic, SAVE_MAGIC, sizeof header.magic);
    put_plain(&writer, &header, sizeof header);
    put_simulation(&writer, &sim->context, rules);
    const uint64_t checksum = XXH3_64bits(writer.out.dst, writer.out.pos);
    put_plain(&writer, &checksum, sizeof checksum);

    ZSTD_freeCCtx(writer.compressor);
    free(rules);
    if (writer.failed) {
        free(writer.out.dst);
        return OUT_OF_MEMORY(error);
    }
    *bytes = writer.out.dst;
    *size = writer.out.pos;
    return THORP_OK;
}
