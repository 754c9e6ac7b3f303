#include "sim/replay/checkpoint.h"

#include "base/hash.h"

#include <string.h>

enum {
    GAP_AT = 0,
    WHOLE_AT = 1,
    CHANGES_AT = WHOLE_AT + sizeof(uint32_t)
};

static size_t marks_at(size_t parts)
{
    return CHANGES_AT + (parts + 7) / 8;
}

size_t checkpoint_write(struct checkpoint *checkpoint, int64_t tick, const struct digest *digest,
                        uint8_t out[MAX_CHECKPOINT_BYTES])
{
    size_t size = marks_at(digest->count);
    memset(out, 0, size);
    out[GAP_AT] = (uint8_t)(tick - checkpoint->tick);
    checkpoint->tick = tick;
    checkpoint->whole = (uint32_t)XXH3_64bits(digest->parts, digest->count * sizeof(uint64_t));
    memcpy(out + WHOLE_AT, &checkpoint->whole, sizeof checkpoint->whole);
    for (size_t part = 0; part < digest->count; part++) {
        if (checkpoint->marks[part] == (part_mark)digest->parts[part])
            continue;
        out[CHANGES_AT + part / 8] |= (uint8_t)(1 << part % 8);
        checkpoint->marks[part] = (part_mark)digest->parts[part];
        memcpy(out + size, &checkpoint->marks[part], sizeof(part_mark));
        size += sizeof(part_mark);
    }
    return size;
}

size_t checkpoint_read(struct checkpoint *checkpoint, size_t parts, const uint8_t *bytes,
                       size_t size)
{
    size_t used = marks_at(parts);
    if (size < used)
        return 0;
    checkpoint->tick += bytes[GAP_AT];
    memcpy(&checkpoint->whole, bytes + WHOLE_AT, sizeof checkpoint->whole);
    for (size_t part = 0; part < parts; part++) {
        if ((bytes[CHANGES_AT + part / 8] >> part % 8 & 1) == 0)
            continue;
        if (size - used < sizeof(part_mark))
            return 0;
        memcpy(&checkpoint->marks[part], bytes + used, sizeof(part_mark));
        used += sizeof(part_mark);
    }
    return used;
}
