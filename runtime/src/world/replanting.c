/* Adding many plants at once, for the price of one. */
#include "base/error.h"
#include "world/plants.h"

#include <string.h>

static int by_column(const void *left, const void *right)
{
    const uint32_t a = cell_pack(((const struct seedling *)left)->cell);
    const uint32_t b = cell_pack(((const struct seedling *)right)->cell);
    return (a > b) - (a < b);
}

/* Closes up the first `rows` rows, and gives how many stand. */
static size_t close_up(const struct standing *standing, size_t rows)
{
    const uint8_t *stands = standing_flag(standing, 0);
    size_t kept = 0;
    for (size_t first = 0; first < rows;) {
        const uint8_t *gone = memchr(stands + first, 0, rows - first);
        const size_t end = gone == NULL ? rows : (size_t)(gone - stands);
        if (kept != first)
            table_copy_rows(standing->table, first, kept, end - first);
        kept += end - first;
        first = end + 1;
    }
    return kept;
}

/* From the last one back, so that each row moves once. */
static void merge(const struct plants *plants, size_t rows, const struct seedling *seedlings,
                  size_t count, float sown)
{
    struct standing standing = plants->standing;
    while (count-- > 0) {
        const struct cell cell = seedlings[count].cell;
        const size_t end = rows;
        while (rows > 0 && cell_pack(standing_cell(&standing, rows - 1)) > cell_pack(cell))
            rows--;
        table_copy_rows(standing.table, rows, rows + count + 1, end - rows);
        standing_set(&standing, rows + count, seedlings[count].kind,
                     (const int32_t[]){cell.x, cell.y, cell.z});
        plants->sown[rows + count] = sown;
    }
}

thorp_status plants_replant(thorp_world *world, struct seedling *seedlings, size_t count,
                            float sown, thorp_error *error)
{
    struct plants *plants = world_part(world, &PLANTS_PART);
    struct table *table = plants->standing.table;
    const size_t before = table->rows;
    TRY(table_grow(table, count, error));
    qsort(seedlings, count, sizeof *seedlings, by_column);
    const size_t kept = close_up(&plants->standing, before);
    merge(plants, kept, seedlings, count, sown);
    table_truncate(table, kept + count);
    standing_forget_index(&plants->standing);
    plants_note_replanted(world);
    for (size_t i = 0; i < count; i++) {
        const thorp_box own = box_of_cell(seedlings[i].cell);
        voxels_stamp(&world->voxels, &own, 0, world->voxels.version);
    }
    return standing_index(&plants->standing, world, 1, error);
}
