/* Making and releasing a store, and what its forks share. */
#include "world/voxels/sections.h"

#include "base/error.h"

#include <inttypes.h>

_Static_assert(SECTION == 16, "voxels_get shifts by 4");

thorp_status voxels_check_size(const int64_t size[3], thorp_error *error)
{
    const bool empty = size[0] < 1 || size[1] < 1 || size[2] < 1;
    if (!empty && MAX(size[0], size[1]) <= THORP_MAX_WORLD_SIDE && size[2] <= MAX_HEIGHT &&
        size[0] * size[1] * size[2] <= (int64_t)1 << 31)
        return THORP_OK;
    return FAIL(error, THORP_ERR_LIMIT,
                "a world of %" PRId64 " x %" PRId64 " x %" PRId64
                " voxels is outside the limits: 1 "
                "to %d columns a side, 1 to %d high, and 2^31 voxels in all",
                size[0], size[1], size[2], THORP_MAX_WORLD_SIDE, MAX_HEIGHT);
}

static size_t slots_a_strip(const struct voxels *voxels)
{
    return (size_t)voxels->sections[1] * (size_t)voxels->sections[2];
}

/* Of its slots and surface. */
static size_t bytes_a_strip(const struct voxels *voxels)
{
    return slots_a_strip(voxels) * sizeof(struct section_slot) +
           SECTION * (size_t)voxels->size[1] * sizeof(int16_t);
}

/* All air. */
static struct strip *strip_create(const struct voxels *voxels)
{
    struct strip *strip = calloc(1, sizeof *strip + bytes_a_strip(voxels));
    if (strip != NULL) {
        atomic_init(&strip->references, 1);
        strip->surface = (int16_t *)(strip->slots + slots_a_strip(voxels));
    }
    return strip;
}

thorp_status voxels_create(struct voxels *voxels, const int64_t size[3],
                           const bool solid[TERRAIN_IDS], thorp_error *error)
{
    TRY(voxels_check_size(size, error));
    for (int axis = 0; axis < 3; axis++) {
        voxels->size[axis] = (int32_t)size[axis];
        voxels->sections[axis] = ROUND_UP(voxels->size[axis], SECTION) / SECTION;
    }
    memcpy(voxels->solid, solid, sizeof voxels->solid);
    for (int32_t x = 0; x < voxels->sections[0]; x++) {
        voxels->strips[x] = strip_create(voxels);
        if (voxels->strips[x] == NULL)
            return OUT_OF_MEMORY(error);
    }
    voxels->chunk_versions = calloc(voxels_chunk_count(voxels), sizeof *voxels->chunk_versions);
    if (voxels->chunk_versions == NULL)
        return OUT_OF_MEMORY(error);
    voxels->version = 1;
    for (size_t chunk = 0; chunk < voxels_chunk_count(voxels); chunk++)
        voxels->chunk_versions[chunk] = 1;
    return THORP_OK;
}

bool voxels_share(struct voxels *voxels, const struct voxels *source)
{
    *voxels = *source;
    for (int32_t x = 0; x < voxels->sections[0]; x++)
        voxels->strips[x]->references++;
    const size_t bytes = voxels_chunk_count(source) * sizeof *source->chunk_versions;
    voxels->chunk_versions = malloc(bytes);
    if (voxels->chunk_versions == NULL)
        return false;
    memcpy(voxels->chunk_versions, source->chunk_versions, bytes);
    return true;
}

/* An atomic count waits for its memory, so all of a strip's are asked for first. */
static void expect_counts(const struct voxels *voxels, const struct strip *strip)
{
    for (size_t i = 0; i < slots_a_strip(voxels); i++) {
        if (strip->slots[i].section != NULL)
            __builtin_prefetch(strip->slots[i].section, 1);
    }
}

static void strip_release(const struct voxels *voxels, struct strip *strip)
{
    if (strip == NULL || --strip->references > 0)
        return;
    expect_counts(voxels, strip);
    for (size_t i = 0; i < slots_a_strip(voxels); i++)
        make_uniform(&strip->slots[i], AIR);
    free(strip);
}

void voxels_release(struct voxels *voxels)
{
    for (int32_t x = 0; x < voxels->sections[0]; x++)
        strip_release(voxels, voxels->strips[x]);
    free(voxels->chunk_versions);
}

bool voxels_own_strip(struct voxels *voxels, int32_t strip)
{
    struct strip *shared = voxels->strips[strip];
    if (shared->references == 1)
        return true;
    expect_counts(voxels, shared);
    struct strip *own = strip_create(voxels);
    if (own == NULL)
        return false;
    memcpy(own->slots, shared->slots, bytes_a_strip(voxels));
    for (size_t i = 0; i < slots_a_strip(voxels); i++)
        count_reference(&own->slots[i]);
    strip_release(voxels, shared);
    voxels->strips[strip] = own;
    return true;
}

bool voxels_take_section(struct voxels *voxels, const struct voxels *source, int32_t x, int32_t y,
                         int32_t z, uint16_t changed[SECTION])
{
    struct section_slot *slot = voxels_slot(voxels, x, y, z);
    const struct section_slot *wanted = voxels_slot(source, x, y, z);
    if (slot->section == wanted->section && slot->uniform == wanted->uniform)
        return false;
    const thorp_box inside = inside_of_section(voxels, x, y, z);
    memset(changed, 0, SECTION * sizeof *changed);
    for (int32_t i = 0; i < inside.end[0]; i++) {
        for (int32_t j = 0; j < inside.end[1]; j++) {
            uint8_t before[SECTION] = {0};
            uint8_t after[SECTION] = {0};
            read_column(slot, i, j, 0, inside.end[2], before);
            read_column(wanted, i, j, 0, inside.end[2], after);
            changed[i] |= (uint16_t)((memcmp(before, after, SECTION) != 0) << j);
        }
    }
    make_uniform(slot, AIR);
    *slot = *wanted;
    count_reference(slot);
    return true;
}
