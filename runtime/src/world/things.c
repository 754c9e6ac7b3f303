#include "world/things.h"

#include "base/error.h"
#include "world/painted/scatter.h"
#include "world/plants.h"
#include "world/rocks.h"

#include <string.h>

/* Runs of rows that hold all of a chunk's, and perhaps some of its neighbours'. */
struct candidates {
    struct row_range runs[SECTION];
    size_t count;
};

bool things_of(const struct table *table, struct things *out)
{
    *out = (struct things){
        .table = table,
        .x = column_values(table_find(table, "x")),
        .y = column_values(table_find(table, "y")),
        .standing = column_values(table_find(table, "standing")),
    };
    return out->standing != NULL;
}

static void find_scattered(const thorp_world *world, const struct table *table, struct cell corner,
                           struct candidates *out)
{
    const struct painted_map *map = painted_map(world);
    const struct scatter *sites =
        table == map->nodes.sites.table ? &map->nodes.sites : &map->decorations.sites;
    const int32_t side = *map->tile_side;
    if (side == 0)
        return;
    for (int32_t line = corner.x / side * side; line < corner.x + SECTION; line += side)
        out->runs[out->count++] =
            scatter_find(sites, world, line, corner.y, corner.y + SECTION - 1);
}

static struct candidates find_candidates(const thorp_world *world, const struct table *table,
                                         int32_t x, int32_t y)
{
    const struct plants *plants = world_part(world, &PLANTS_PART);
    const struct rocks *rocks = world_part(world, &ROCKS_PART);
    const struct cell corner = {x * SECTION, y * SECTION, 0};
    struct candidates found = {0};
    if (table == rocks->standing.table) {
        found.runs[found.count++] = rocks_in_chunk(rocks, x, y);
    } else if (table == plants->standing.table) {
        for (int32_t line = corner.x; line < corner.x + SECTION; line++)
            found.runs[found.count++] =
                standing_find(&plants->standing, 1, line, corner.y, corner.y + SECTION - 1);
    } else {
        find_scattered(world, table, corner, &found);
    }
    return found;
}

/* Returns their number. `out` may be NULL. */
static size_t list_rows(const struct things *things, const struct candidates *candidates, int32_t x,
                        int32_t y, int64_t *out)
{
    size_t count = 0;
    for (size_t run = 0; run < candidates->count; run++) {
        for (size_t row = candidates->runs[run].first; row < candidates->runs[run].end; row++) {
            if (!things->standing[row] || things->x[row] / SECTION != x ||
                things->y[row] / SECTION != y)
                continue;
            if (out != NULL)
                out[count] = (int64_t)row;
            count++;
        }
    }
    return count;
}

thorp_status things_in_chunk(const thorp_world *world, const struct things *things, int32_t x,
                             int32_t y, struct table *out, thorp_error *error)
{
    const struct table *source = things->table;
    const struct candidates candidates = find_candidates(world, source, x, y);
    TRY(table_grow(out, list_rows(things, &candidates, x, y, NULL), error));
    for (size_t c = 0; c < source->column_count; c++)
        table_declare(out, &source->columns[c]->about);
    int64_t *rows = TABLE_VALUES(out, "row", int64_t);
    TRY(table_check_complete(out, error));

    list_rows(things, &candidates, x, y, rows);
    for (size_t c = 0; c < source->column_count; c++) {
        const size_t bytes = source->columns[c]->row_bytes;
        for (size_t i = 0; i < out->rows; i++)
            memcpy((char *)out->columns[c]->data + i * bytes,
                   (const char *)source->columns[c]->data + (size_t)rows[i] * bytes, bytes);
    }
    return THORP_OK;
}
