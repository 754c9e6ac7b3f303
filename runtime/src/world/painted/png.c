#include "world/painted/png.h"

#include "base/error.h"
#include "base/macros.h"
#include "world/voxels.h"

#include <endian.h>
#include <errno.h>
#include <inttypes.h>
#include <spng.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEAD_BYTES = 8,
    CHECKSUM_BYTES = 4,
    ANCILLARY = 0x20 /* in the first letter of a chunk's type */
};

static const struct {
    const char *start;
    const char *kind;
} OTHER_KINDS[] = {
    {"\xFF\xD8\xFF", "a JPEG"}, {"GIF8", "a GIF"}, {"BM", "a BMP"},
    {"RIFF", "a WebP"},         {"II*", "a TIFF"}, {"8BPS", "a Photoshop file"},
};

/* Hands libspng the file without its metadata, which it would unpack, judge and keep. */
struct reader {
    const char *name;
    FILE *file;
    spng_ctx *decoder;
    uint8_t head[HEAD_BYTES]; /* the signature, and then each chunk's length and type */
    size_t head_left;
    uint64_t body_left; /* with the checksum */
    int cause;          /* errno */
};

static bool read_exactly(struct reader *reader, void *out, size_t count)
{
    const bool whole = fread(out, 1, count, reader->file) == count;
    if (ferror(reader->file))
        reader->cause = errno;
    return whole;
}

static bool open_next_chunk(struct reader *reader)
{
    uint8_t *head = reader->head;
    while (read_exactly(reader, head, HEAD_BYTES)) {
        uint32_t length;
        memcpy(&length, head, sizeof length);
        reader->body_left = (uint64_t)be32toh(length) + CHECKSUM_BYTES;
        reader->head_left = HEAD_BYTES;
        if (!(head[4] & ANCILLARY) || memcmp(head + 4, "tRNS", 4) == 0)
            return true;
        for (char skipped[4096]; reader->body_left > 0;) {
            const size_t count = MIN(reader->body_left, sizeof skipped);
            if (!read_exactly(reader, skipped, count))
                return false;
            reader->body_left -= count;
        }
    }
    return false;
}

static int read_bytes(spng_ctx *decoder, void *context, void *out, size_t wanted)
{
    (void)decoder;
    struct reader *reader = context;
    for (char *next = out; wanted > 0;) {
        if (reader->head_left == 0 && reader->body_left == 0 && !open_next_chunk(reader))
            return SPNG_IO_EOF;
        const size_t of_head = MIN(wanted, reader->head_left);
        const size_t of_body = MIN(wanted - of_head, reader->body_left);
        memcpy(next, reader->head + HEAD_BYTES - reader->head_left, of_head);
        if (!read_exactly(reader, next + of_head, of_body))
            return SPNG_IO_EOF;
        reader->head_left -= of_head;
        reader->body_left -= of_body;
        next += of_head + of_body;
        wanted -= of_head + of_body;
    }
    return SPNG_OK;
}

static thorp_status refuse_unreadable(const char *name, int cause, thorp_error *error)
{
    if (cause == ENOMEM)
        return OUT_OF_MEMORY(error);
    return FAIL(error, THORP_ERR_ARGUMENT, "cannot read %s: %s", name,
                strerror_r(cause, (char[128]){0}, 128));
}

/* Only its first half, since libspng calls a file with the rest changed damaged. */
static thorp_status check_signature(struct reader *reader, thorp_error *error)
{
    if (!read_exactly(reader, reader->head, HEAD_BYTES) && reader->cause != 0)
        return refuse_unreadable(reader->name, reader->cause, error);
    reader->head_left = HEAD_BYTES;
    if (memcmp(reader->head, "\x89PNG", 4) == 0)
        return THORP_OK;
    for (size_t i = 0; i < COUNT_OF(OTHER_KINDS); i++) {
        if (memcmp(reader->head, OTHER_KINDS[i].start, strlen(OTHER_KINDS[i].start)) == 0)
            return FAIL(error, THORP_ERR_ARGUMENT,
                        "%s is %s, not a PNG; export it as a PNG from your editor (renaming it is "
                        "not enough)",
                        reader->name, OTHER_KINDS[i].kind);
    }
    const bool empty = ftell(reader->file) == 0;
    return FAIL(error, THORP_ERR_ARGUMENT, "%s is %snot a PNG; export the map as a PNG",
                reader->name, empty ? "empty, and so " : "");
}

/* Turns a result of libspng into a status. */
static thorp_status check(const struct reader *reader, int result, thorp_error *error)
{
    if (result == SPNG_OK)
        return THORP_OK;
    /* libspng calls the stream bad when zlib has no memory for it. */
    if (result == SPNG_EMEM || errno == ENOMEM)
        return OUT_OF_MEMORY(error);
    if (reader->cause != 0)
        return refuse_unreadable(reader->name, reader->cause, error);
    if (result == SPNG_EOVERFLOW)
        return FAIL(error, THORP_ERR_LIMIT,
                    "%s is damaged or far too large; the limit is %d a side", reader->name,
                    THORP_MAX_WORLD_SIDE);
    return FAIL(error, THORP_ERR_ARGUMENT, "%s is a damaged PNG (%s); export or copy it again",
                reader->name, result == SPNG_IO_EOF ? "it ends too soon" : spng_strerror(result));
}

static thorp_status check_size(const char *name, const struct spng_ihdr *header, int64_t scale,
                               int64_t height, thorp_error *error)
{
    const int64_t most = THORP_MAX_WORLD_SIDE / MAX(header->width, header->height);
    if (most == 0)
        return FAIL(error, THORP_ERR_LIMIT, "%s is %u x %u pixels; the limit is %d a side", name,
                    header->width, header->height, THORP_MAX_WORLD_SIDE);
    if (scale > most)
        return FAIL(error, THORP_ERR_LIMIT,
                    "%s is %u x %u pixels, which at scale %" PRId64 " is past the limit of %d "
                    "columns a side; give a scale of at most %" PRId64,
                    name, header->width, header->height, scale, THORP_MAX_WORLD_SIDE, most);
    return voxels_check_size((int64_t[]){header->width * scale, header->height * scale, height},
                             error);
}

static thorp_status decode(struct reader *reader, int64_t scale, int64_t height, thorp_image *image,
                           thorp_error *error)
{
    spng_ctx *decoder = reader->decoder;
    if (decoder == NULL)
        return OUT_OF_MEMORY(error);
    TRY(check_signature(reader, error));
    errno = 0;
    TRY(check(reader, spng_set_png_stream(decoder, read_bytes, reader), error));
    /* Reading up to the pixels checks the header's checksum, before its sizes are believed. */
    TRY(check(reader, spng_decode_chunks(decoder), error));
    struct spng_ihdr header;
    TRY(check(reader, spng_get_ihdr(decoder, &header), error));
    TRY(check_size(reader->name, &header, scale, height, error));

    const size_t size = 4 * (size_t)header.width * header.height;
    *image = (thorp_image){(int32_t)header.width, (int32_t)header.height, malloc(size)};
    if (image->rgba == NULL)
        return OUT_OF_MEMORY(error);
    TRY(check(reader,
              spng_decode_image(decoder, image->rgba, size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS),
              error));
    /* The last checksum of the pixels is only checked on the way to the end. */
    return check(reader, spng_decode_chunks(decoder), error);
}

thorp_status png_read(const thorp_png *png, int64_t scale, int64_t height, thorp_image *out,
                      thorp_error *error)
{
    struct reader reader = {.name = png->path != NULL ? png->path : "the image"};
    reader.file = png->path != NULL ? fopen(png->path, "rbe")
                                    : fmemopen((void *)png->bytes, png->byte_count, "rb");
    if (reader.file == NULL)
        return refuse_unreadable(reader.name, errno, error);
    reader.decoder = spng_ctx_new(0);
    thorp_image image = {0};
    const thorp_status status = decode(&reader, scale, height, &image, error);
    spng_ctx_free(reader.decoder);
    (void)fclose(reader.file);
    if (status == THORP_OK)
        *out = image;
    else
        free(image.rgba);
    return status;
}
