#include "damage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>
#include <zstd.h>

enum {
    NUMBER = sizeof(uint64_t),
    LONGEST_NAME = 48,
    MOST_SPANS = 8192,
    LARGEST_BODY = 64 << 20
};

static uint64_t number_at(const struct text_buffer *body, size_t at)
{
    uint64_t number = UINT64_MAX;
    if (at + NUMBER <= body->length)
        memcpy(&number, body->bytes + at, NUMBER);
    return number;
}

/* The length of a name, such as a table's or a column's, with its size; or 0. */
static size_t name_at(const struct text_buffer *body, size_t at)
{
    const uint64_t length = number_at(body, at);
    if (length == 0 || length > LONGEST_NAME)
        return 0;
    const size_t letters = strspn(body->bytes + at + NUMBER, "abcdefghijklmnopqrstuvwxyz_");
    return letters >= length ? NUMBER + length : 0;
}

/* A column is a name, a type and a width, and its values last until the next name. */
static void find_spans(struct original *original)
{
    const struct text_buffer *body = &original->body;
    struct span open = {0};
    for (size_t at = original->after_rules; at <= body->length; at++) {
        const size_t name = body->bytes[at] != 0 ? name_at(body, at) : 0;
        if (name == 0 && at < body->length)
            continue;
        if (open.type != 0 && at > open.start && original->span_count < MOST_SPANS)
            original->spans[original->span_count++] =
                (struct span){open.start, at - open.start, open.type};
        const uint64_t type = number_at(body, at + name);
        const bool is_column = type <= THORP_UINT8 && number_at(body, at + name + NUMBER) > 0;
        open = (struct span){at + name + (size_t)2 * NUMBER, 0, is_column ? type : 0};
    }
}

void original_open(struct original *original, void *bytes, size_t size)
{
    const size_t header = sizeof original->header;
    memcpy(original->header, bytes, header);
    char *body = malloc(LARGEST_BODY);
    const size_t length =
        ZSTD_decompress(body, LARGEST_BODY, (char *)bytes + header, size - header - NUMBER);
    ck_assert(!ZSTD_isError(length));
    text_buffer_add_bytes(&original->body, body, length);
    free(body);
    thorp_free(bytes);

    const char *rules = memmem(original->body.bytes, length, "{\"", 2);
    ck_assert_ptr_nonnull(rules);
    const size_t start = (size_t)(rules - original->body.bytes);
    original->after_rules = start + number_at(&original->body, start - NUMBER);
    original->spans = calloc(MOST_SPANS, sizeof *original->spans);
    find_spans(original);
    ck_assert_uint_gt(original->span_count, 0);
}

static size_t bytes_of(thorp_type type)
{
    if (type == THORP_TEXT || type == THORP_UINT8)
        return 1;
    return type == THORP_INT32 || type == THORP_FLOAT32 ? 4 : 8;
}

enum way {
    WAY_SMALL,
    WAY_NUDGE,
    WAY_EXTREME,
    WAY_COPY,     /* another of the column's values */
    WAY_ANYWHERE, /* a byte of the sizes, the voxels or a replay's journal too */
    WAYS
};

static void edit_real(const struct edit *edit, char *cell, bool is_double)
{
    static const double extremes[] = {NAN, INFINITY, -INFINITY, 1e30, -1e30, 1e-40, 3e9, 70000};
    float single = 0;
    double real = 0;
    memcpy(is_double ? (void *)&real : &single, cell, is_double ? sizeof real : sizeof single);
    const double by_way[] = {[WAY_SMALL] = trunc((int8_t)edit->amount / 8.0),
                             [WAY_NUDGE] = real + single + (int8_t)edit->amount / 32.0,
                             [WAY_EXTREME] = extremes[edit->amount % COUNT_OF(extremes)]};
    real = by_way[edit->way % WAYS];
    single = (float)real;
    memcpy(cell, is_double ? (void *)&real : &single, is_double ? sizeof real : sizeof single);
}

static void edit_whole(const struct edit *edit, char *cell, size_t size)
{
    static const int64_t extremes[] = {
        -1,        255,        4096,      70000,         -70000,
        INT32_MAX, 1000000001, INT32_MIN, INT64_MAX / 5, INT64_MIN / 5};
    uint64_t whole = 0;
    memcpy(&whole, cell, size);
    const uint64_t by_way[] = {
        [WAY_SMALL] = (uint64_t)(edit->amount % (edit->amount < 128 ? 8 : 64) - 1),
        [WAY_NUDGE] = whole + (uint64_t)(edit->amount % 7 - 3),
        [WAY_EXTREME] = (uint64_t)extremes[edit->amount % COUNT_OF(extremes)]};
    memcpy(cell, &by_way[edit->way % WAYS], size);
}

/* Half fall at the very start or the very end, where sizes and hashes are. */
static void edit_anywhere(const struct original *original, const struct edit *edit, char *body)
{
    const size_t length = original->body.length - original->after_rules;
    const size_t reach = edit->column % 2 == 0 ? length : MIN(length, 256);
    const size_t offset = edit->place % reach;
    body[original->after_rules + (edit->column % 4 < 2 ? offset : length - 1 - offset)] =
        (char)edit->amount;
}

/* A third change every value, and so that of whoever is busy with the column. */
void edit_column(const struct span *span, const struct edit *edit, char *body)
{
    const size_t size = bytes_of(span->type);
    const size_t cells = MAX(span->size / size, 1);
    const bool is_all = span->type != THORP_TEXT && edit->way / WAYS % 3 == 0;
    const size_t first = is_all ? 0 : edit->place % cells;
    for (size_t i = first; i < (is_all ? cells : first + 1); i++) {
        char *cell = body + span->start + i * size;
        if (edit->way % WAYS >= WAY_COPY)
            memmove(cell, body + span->start + edit->amount % cells * size, size);
        else if (span->type == THORP_FLOAT32 || span->type == THORP_FLOAT64)
            edit_real(edit, cell, span->type == THORP_FLOAT64);
        else
            edit_whole(edit, cell, size);
    }
}

void deal_noise(uint64_t *luck, size_t size, struct text_buffer *out)
{
    while (out->length < size)
        text_buffer_add_bytes(out, &(uint64_t){pick(luck, SIZE_MAX)}, sizeof(uint64_t));
}

void mend_checksum(char *bytes, size_t size)
{
    const uint64_t checksum = XXH3_64bits(bytes, size - NUMBER);
    memcpy(bytes + size - NUMBER, &checksum, NUMBER);
}

void *damaged(const struct original *original, const struct edit *edits, size_t count, size_t *size)
{
    const size_t length = original->body.length;
    const size_t header = sizeof original->header;
    char *body = malloc(length + NUMBER);
    char *file = malloc(header + ZSTD_compressBound(length) + NUMBER);
    memcpy(body, original->body.bytes, length);
    for (const struct edit *edit = edits; edit < edits + count; edit++) {
        if (edit->way % WAYS == WAY_ANYWHERE)
            edit_anywhere(original, edit, body);
        else
            edit_column(&original->spans[edit->column % original->span_count], edit, body);
    }
    memcpy(file, original->header, header);
    *size = header + ZSTD_compress(file + header, ZSTD_compressBound(length), body, length, -5) +
            NUMBER;
    free(body);
    mend_checksum(file, *size);
    return file;
}
