#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"
#include "rules/rules.h"
#include "sim/save/stream.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>
#include <zstd_errors.h>

/* No zstd frame holds more for each of its bytes: a block of 128 KiB takes at least 4. */
enum {
    MOST_BYTES_PER_BYTE = 32768
};

thorp_status unsound(const struct reader *reader, const char *what)
{
    return FAIL(reader->error, THORP_ERR_SAVE,
                "%s is not a sound save: something is wrong with its %s; use another copy",
                reader->place, what);
}

bool could_hold(const struct reader *reader, uint64_t count, size_t bytes_each)
{
    /* The decompressor may hold one block that it has unpacked, and one that it has not. */
    const size_t unread = reader->in.size - reader->in.pos;
    return count <= (unread * MOST_BYTES_PER_BYTE + (size_t)2 * ZSTD_BLOCKSIZE_MAX) / bytes_each;
}

thorp_status take(struct reader *reader, void *bytes, size_t size)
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

thorp_status take_number(struct reader *reader, uint64_t *number)
{
    return take(reader, number, sizeof *number);
}

thorp_status expect_number(struct reader *reader, uint64_t expected, const char *what)
{
    uint64_t number = 0;
    TRY(take_number(reader, &number));
    return number == expected ? THORP_OK : unsound(reader, what);
}

thorp_status take_text(struct reader *reader)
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

thorp_status expect_text(struct reader *reader, const char *expected, const char *what)
{
    TRY(take_text(reader));
    return strcmp(reader->text, expected) == 0 ? THORP_OK : unsound(reader, what);
}

thorp_status blame_rules(const struct reader *reader, thorp_status status)
{
    return status == THORP_ERR_RULES ? unsound(reader, "rules") : status;
}

thorp_status take_rules(struct reader *reader, thorp_rules **out)
{
    TRY(take_text(reader));
    thorp_rules *rules = NULL;
    thorp_status status =
        rules_unpack(reader->text, reader->text_length, reader->known_rules, &rules, reader->error);
    if (status == THORP_OK)
        status = upgrade_rules(&reader->upgrade, &rules, reader->error);
    if (status == THORP_OK)
        *out = rules;
    else
        rules_release(rules);
    return blame_rules(reader, status);
}

const struct save_kind ANY_SAVE = {0};

static thorp_status take_body(struct reader *reader, const struct save_request *request)
{
    static const struct save_kind *const kinds[] = {&SOCIETY_SAVE, &COLONY_SAVE, &REPLAY_SAVE,
                                                    &WORLD_SAVE, &PLANET_SAVE};
    TRY(take_text(reader));
    size_t i = 0;
    while (i < COUNT_OF(kinds) && strcmp(kinds[i]->name, reader->text) != 0)
        i++;
    if (i == COUNT_OF(kinds))
        return FAIL(reader->error, THORP_ERR_SAVE,
                    "%s holds a \"%s\", a kind that this release does not know; upgrade Thorp",
                    reader->place, EXCERPT(reader->text));
    if (request->kind == &ANY_SAVE) {
        *(const char **)request->out = kinds[i]->name;
        return THORP_OK;
    }
    if (request->kind == &SOCIETY_SAVE && (kinds[i] == &COLONY_SAVE || kinds[i] == &REPLAY_SAVE))
        return COLONY_SAVE.take(reader, request->engine, request->out);
    if (request->kind != kinds[i])
        return FAIL(reader->error, THORP_ERR_SAVE, "%s holds a %s, not a %s; load it as a %s",
                    reader->place, kinds[i]->name, request->kind->name, kinds[i]->name);
    return kinds[i]->take(reader, request->engine, request->out);
}

static thorp_status check_envelope(const char *bytes, size_t size, const char *place,
                                   uint32_t latest_format, thorp_error *error)
{
    struct save_header header = {0};
    uint64_t checksum = 0;
    if (size >= sizeof header)
        memcpy(&header, bytes, sizeof header);
    if (memcmp(header.magic, SAVE_MAGIC, sizeof header.magic) != 0 || header.format == 0)
        return FAIL(error, THORP_ERR_SAVE, "%s is not a Thorp save: %s", place,
                    size < sizeof header ? "it is empty or cut short"
                                         : "it does not start like one");
    if (header.format > latest_format)
        return FAIL(error, THORP_ERR_SAVE,
                    "%s is in save format %u, which is newer than this release's %u; upgrade Thorp",
                    place, header.format, latest_format);
    memcpy(&checksum, bytes + size - sizeof checksum, sizeof checksum);
    if (size < sizeof header + sizeof checksum ||
        checksum != XXH3_64bits(bytes, size - sizeof checksum))
        return FAIL(
            error, THORP_ERR_SAVE,
            "%s has been cut short or altered, since its checksum is wrong; use another copy",
            place);
    return THORP_OK;
}

thorp_status save_read_after(const struct save_history *history, const void *bytes, size_t size,
                             const char *place, const struct save_request *request,
                             thorp_error *error)
{
    TRY(check_envelope(bytes, size, place, history->format, error));
    struct save_header header;
    memcpy(&header, bytes, sizeof header);
    struct reader reader = {
        .decompressor = ZSTD_createDCtx(),
        .in = {bytes, size - sizeof(uint64_t), sizeof(struct save_header)},
        .simulation_version = header.simulation_version,
        .upgrade = upgrade_from(history, header.format),
        .known_rules = request->engine != NULL ? request->engine->known_rules : NULL,
        .place = place,
        .error = error,
    };
    const thorp_status status =
        reader.decompressor ? take_body(&reader, request) : OUT_OF_MEMORY(error);
    ZSTD_freeDCtx(reader.decompressor);
    free(reader.text);
    return status;
}

thorp_status save_read(const void *bytes, size_t size, const char *place,
                       const struct save_request *request, thorp_error *error)
{
    return save_read_after(&SAVE_HISTORY, bytes, size, place, request, error);
}
