#include "world/mirror.h"

#include "base/error.h"
#include "base/hash.h"
#include "world/cell.h"
#include "world/things.h"

#include <string.h>

enum {
    ROWS_AT_ONCE = 256 /* that are compared in one go */
};

struct mirroring {
    thorp_world *copy;
    const thorp_world *source;
    uint64_t since; /* the source's version when the two were last equal, or 0 if that is unknown */
    uint64_t *balances; /* one for each chunk, unless only rows that are in step can differ */
    bool differed;
    thorp_box changed;
};

static thorp_status check_alike(const thorp_world *copy, const thorp_world *source,
                                thorp_error *error)
{
    const int32_t *own = copy->voxels.size;
    const int32_t *wanted = source->voxels.size;
    if (memcmp(own, wanted, sizeof copy->voxels.size) != 0)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "the copy is %d x %d x %d voxels and the map %d x %d x %d; take a new copy of "
                    "the map",
                    own[0], own[1], own[2], wanted[0], wanted[1], wanted[2]);
    const char *file = rules_first_difference(copy->rules, source->rules, THORP_READER_WORLD);
    if (file != NULL)
        return FAIL(
            error, THORP_ERR_ARGUMENT,
            "the copy and the map differ in the rules of %s.csv; take a new copy of the map", file);
    return THORP_OK;
}

/* Something has changed in a column, which shapes the look of those within `reach`. */
static void note_change(struct mirroring *work, int32_t x, int32_t y, int32_t reach)
{
    struct voxels *voxels = &work->copy->voxels;
    const thorp_box column = {{x, y, 0}, {x + 1, y + 1, voxels->size[2]}};
    voxels_stamp(voxels, &column, reach, voxels->version + 1);

    /* A rock lies within its chunk, and a plant reaches one column further. */
    const struct cell corner = {x / SECTION * SECTION, y / SECTION * SECTION, 0};
    const thorp_box around = {{corner.x - 1, corner.y - 1, 0},
                              {corner.x + SECTION + 1, corner.y + SECTION + 1, voxels->size[2]}};
    if (box_volume(&work->changed) == 0)
        work->changed = around;
    box_include(&work->changed, &around);
    work->differed = true;
}

static void mirror_section(struct mirroring *work, struct cell at)
{
    struct voxels *own = &work->copy->voxels;
    const struct voxels *wanted = &work->source->voxels;
    uint16_t columns[SECTION];
    if (!voxels_take_section(own, wanted, at.x, at.y, at.z, columns))
        return;
    for (int32_t i = 0; i < SECTION; i++) {
        for (uint32_t left = columns[i]; left != 0; left &= left - 1) {
            const int32_t x = at.x * SECTION + i;
            const int32_t y = at.y * SECTION + __builtin_ctz(left);
            voxels_surface_line(own, x)[y] = (int16_t)voxels_surface(wanted, x, y);
            note_change(work, x, y, EDIT_REACH);
        }
    }
}

static thorp_status own_changed_strips(const struct mirroring *work, thorp_error *error)
{
    const struct voxels *wanted = &work->source->voxels;
    for (int32_t chunk = 0; chunk < (int32_t)voxels_chunk_count(wanted); chunk++) {
        if (wanted->chunk_versions[chunk] > work->since &&
            !voxels_own_strip(&work->copy->voxels, chunk / wanted->sections[1]))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

static void mirror_voxels(struct mirroring *work)
{
    const struct voxels *wanted = &work->source->voxels;
    const int32_t length = wanted->sections[1];
    for (int32_t chunk = 0; chunk < (int32_t)voxels_chunk_count(wanted); chunk++) {
        if (wanted->chunk_versions[chunk] <= work->since)
            continue;
        for (int32_t z = 0; z < wanted->sections[2]; z++)
            mirror_section(work, (struct cell){chunk / length, chunk % length, z});
    }
}

static bool rows_differ(const struct column *a, const struct column *b, size_t first, size_t count)
{
    const size_t offset = first * a->row_bytes;
    return memcmp((const char *)a->data + offset, (const char *)b->data + offset,
                  count * a->row_bytes) != 0;
}

/* Each row is the same thing in both, so only the columns that are not settled can differ. */
static void mirror_rows_in_step(struct mirroring *work, const struct things *own,
                                const struct things *wanted)
{
    const size_t rows = own->table->rows;
    for (size_t c = 0; c < own->table->column_count; c++) {
        struct column *column = own->table->columns[c];
        const struct column *original = wanted->table->columns[c];
        for (size_t first = 0; !column->settled && first < rows; first += ROWS_AT_ONCE) {
            const size_t count = MIN(rows - first, ROWS_AT_ONCE);
            if (!rows_differ(column, original, first, count))
                continue;
            for (size_t row = first; row < first + count; row++) {
                if (rows_differ(column, original, row, 1))
                    note_change(work, wanted->x[row], wanted->y[row], 0);
            }
            const size_t offset = first * column->row_bytes;
            memcpy((char *)column->data + offset, (const char *)original->data + offset,
                   count * column->row_bytes);
        }
    }
}

/* Adds a hash of each standing row, times `sign`, to its chunk's balance. */
static void weigh(const struct mirroring *work, const struct things *things, uint64_t sign)
{
    const struct table *table = things->table;
    const int32_t length = work->copy->voxels.sections[1];
    for (size_t row = 0; row < table->rows; row++) {
        if (!things->standing[row])
            continue;
        uint64_t hash = 0;
        for (size_t c = 0; c < table->column_count; c++) {
            const struct column *column = table->columns[c];
            hash = XXH3_64bits_withSeed((const char *)column->data + row * column->row_bytes,
                                        column->row_bytes, hash);
        }
        work->balances[things->x[row] / SECTION * length + things->y[row] / SECTION] += sign * hash;
    }
}

static void note_unbalanced_chunks(struct mirroring *work)
{
    const struct voxels *voxels = &work->copy->voxels;
    const int32_t length = voxels->sections[1];
    for (int32_t chunk = 0; chunk < (int32_t)voxels_chunk_count(voxels); chunk++) {
        if (work->balances[chunk] != 0)
            note_change(work, chunk / length * SECTION, chunk % length * SECTION, 0);
        work->balances[chunk] = 0;
    }
}

static bool texts_differ(const struct column *a, const struct column *b)
{
    return a->texts_used != b->texts_used ||
           (a->texts_used > 1 && memcmp(a->texts + 1, b->texts + 1, a->texts_used - 1) != 0);
}

static bool tables_agree(const struct table *a, const struct table *b, bool only_settled)
{
    bool agree = a->rows == b->rows;
    for (size_t c = 0; agree && c < a->column_count; c++) {
        if (a->columns[c]->settled || !only_settled)
            agree = !rows_differ(a->columns[c], b->columns[c], 0, a->rows) &&
                    !texts_differ(a->columns[c], b->columns[c]);
    }
    return agree;
}

/* Room has been reserved. */
static void replace_rows(struct table *table, const struct table *original)
{
    if (table->rows < original->rows)
        table_append(table, original->rows - table->rows);
    else
        table_truncate(table, original->rows);
    for (size_t c = 0; c < table->column_count; c++)
        (void)column_copy(table->columns[c], original->columns[c], table->rows);
}

static void mirror_table(struct mirroring *work, struct table *table, const struct table *original)
{
    const bool all_in_step = work->balances == NULL;
    struct things own;
    struct things wanted;
    const bool has_things = things_of(table, &own) && things_of(original, &wanted);
    if (has_things && (all_in_step || tables_agree(table, original, true))) {
        mirror_rows_in_step(work, &own, &wanted);
        return;
    }
    if (all_in_step || tables_agree(table, original, false))
        return;
    if (has_things) {
        weigh(work, &own, 1);
        weigh(work, &wanted, UINT64_MAX);
        note_unbalanced_chunks(work);
    }
    replace_rows(table, original);
    work->differed = true;
}

static thorp_status reserve(struct mirroring *work, thorp_error *error)
{
    const struct state *own = &work->copy->state;
    for (size_t t = 0; t < own->count; t++) {
        const size_t rows = work->source->state.tables[t]->rows;
        if (own->tables[t]->rows < rows)
            TRY(table_reserve(own->tables[t], rows - own->tables[t]->rows, error));
        for (size_t c = 0; c < own->tables[t]->column_count; c++) {
            if (!column_reserve_texts(own->tables[t]->columns[c],
                                      work->source->state.tables[t]->columns[c]->texts_used))
                return OUT_OF_MEMORY(error);
        }
    }
    work->balances = calloc(voxels_chunk_count(&work->copy->voxels), sizeof *work->balances);
    return work->balances == NULL ? OUT_OF_MEMORY(error) : THORP_OK;
}

static uint64_t version_last_mirrored(const thorp_world *copy, const thorp_world *source)
{
    const struct mirrored *last = &copy->mirrored;
    const bool follows = last->identity == source->identity && last->own == copy->voxels.version;
    return follows ? last->version : 0;
}

thorp_status world_mirror(thorp_world *copy, thorp_world *source, thorp_box *changed,
                          thorp_error *error)
{
    *changed = (thorp_box){0};
    if (source->identity == NULL && buffer_renew(&source->identity, 0) == NULL)
        return OUT_OF_MEMORY(error);
    struct mirroring work = {copy, source, .since = version_last_mirrored(copy, source)};
    if (work.since == source->voxels.version)
        return THORP_OK;
    if (work.since == 0)
        TRY(check_alike(copy, source, error));
    TRY(own_changed_strips(&work, error));
    if (work.since == 0 || source->replanted > work.since)
        TRY(reserve(&work, error));

    mirror_voxels(&work);
    for (size_t t = 0; t < copy->state.count; t++)
        mirror_table(&work, copy->state.tables[t], source->state.tables[t]);
    free(work.balances);
    world_set_planet(copy, source->planet);
    world_share_caches(copy, source);
    copy->voxels.version += work.differed;
    buffer_release(copy->mirrored.identity);
    copy->mirrored = (struct mirrored){buffer_retain(source->identity), source->voxels.version,
                                       copy->voxels.version};
    *changed = box_within(&work.changed, copy->voxels.size);
    return THORP_OK;
}
