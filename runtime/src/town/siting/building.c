/* Turning the plan into voxels. Each chunk that it touches is read and written once. */
#include "town/siting/town.h"

#include "base/pool.h"

#include <stdlib.h>
#include <string.h>

enum {
    PIER_SPACING = 8,
    PIER_SIDE = 2,
    PARAPET = 2,
    TURF = 2 /* how deep a cut is covered again */
};

struct works {
    const struct town *town;
    /* Each chunk's blocks as a list: 1 more than the index of its first, and of each one's next. */
    size_t *first, *next;
    atomic_bool out_of_memory;
};

thorp_status town_add_block(struct town *town, const thorp_box *box, uint8_t terrain,
                            thorp_error *error)
{
    const thorp_box whole = box_within(box, town->world->voxels.size);
    if (box_volume(&whole) == 0)
        return THORP_OK;
    for (int32_t x = whole.min[0] / SECTION * SECTION; x < whole.end[0]; x += SECTION) {
        for (int32_t y = whole.min[1] / SECTION * SECTION; y < whole.end[1]; y += SECTION) {
            const thorp_box chunk = {{x, y, 0}, {x + SECTION, y + SECTION, MAX_HEIGHT}};
            if (!LIST_RESERVE(town->blocks))
                return OUT_OF_MEMORY(error);
            town->blocks.items[town->blocks.count++] =
                (struct block){box_overlap(&whole, &chunk), terrain};
        }
    }
    return THORP_OK;
}

static void set_cells(uint8_t *cells, int32_t low, int32_t end, uint8_t terrain)
{
    if (low >= 0 && low < end)
        memset(&cells[low], terrain, (size_t)(end - low));
}

static bool is_beside_street(const struct town *town, int32_t x, int32_t y)
{
    const struct cell cell = {x, y, 0};
    const struct area around = area_within(area_grown(area_of_cell(cell), 1), town->side);
    FOR_COLUMNS (i, j, around) {
        if (ground_at(town, i, j)->claim == CLAIM_STREET)
            return true;
    }
    return false;
}

/* A deck on piers, between which the water stays. The nearest columns of a verge are its parapet.
 */
static void build_bridge(const struct town *town, int32_t x, int32_t y, uint8_t *cells)
{
    const struct ground *ground = ground_at(town, x, y);
    const uint8_t *terrains = town->style.terrains;
    if (ground->claim == CLAIM_VERGE && !is_beside_street(town, x, y))
        return;
    if (x % PIER_SPACING < PIER_SIDE && y % PIER_SPACING < PIER_SIDE)
        set_cells(cells, ground->natural, ground->level, terrains[FABRIC_FOOTING]);
    cells[ground->level - 1] = town->tuning.deck;
    if (ground->claim == CLAIM_VERGE)
        set_cells(cells, ground->level - 1, ground->level + PARAPET, terrains[FABRIC_TRIM]);
}

static void shape_column(const struct town *town, int32_t x, int32_t y, uint8_t *cells)
{
    const struct ground *ground = ground_at(town, x, y);
    const int32_t level = ground->level;
    const uint8_t turf = cells[ground->natural - 1];
    if (ground->water > 0 && ground->claim == CLAIM_PAD) {
        set_cells(cells, ground->natural, level, town->style.terrains[FABRIC_FOOTING]);
    } else if (ground->water > 0) {
        if (ground->claim != CLAIM_NONE)
            build_bridge(town, x, y, cells);
        return;
    } else if (level < ground->natural) {
        set_cells(cells, level, ground->natural, AIR);
        set_cells(cells, MAX(level - TURF, ground->crust + TURF), level, turf);
    } else {
        set_cells(cells, ground->natural, level, turf);
    }
    if (ground->cover != AIR)
        cells[level - 1] = ground->cover;
}

static bool is_worked(const struct town *town, struct area area)
{
    FOR_COLUMNS (x, y, area) {
        const struct ground *ground = ground_at(town, x, y);
        if (ground->claim != CLAIM_NONE || ground->level != ground->natural)
            return true;
    }
    return false;
}

static void paint_blocks(const struct works *works, size_t task, struct chunk *chunk)
{
    for (size_t link = works->first[task]; link != 0; link = works->next[link - 1]) {
        const struct block *block = &works->town->blocks.items[link - 1];
        FOR_COLUMNS (x, y, area_of_box(&block->box))
            set_cells(chunk->cells[x % SECTION][y % SECTION], block->box.min[2], block->box.end[2],
                      block->terrain);
    }
}

static void build_chunk(void *context, size_t task, size_t worker)
{
    (void)worker;
    struct works *works = context;
    const struct town *town = works->town;
    struct voxels *voxels = &town->world->voxels;
    const int32_t chunk_x = (int32_t)task / voxels->sections[1];
    const int32_t chunk_y = (int32_t)task % voxels->sections[1];
    const struct area area = {{chunk_x * SECTION, chunk_y * SECTION},
                              {(chunk_x + 1) * SECTION, (chunk_y + 1) * SECTION}};
    if (works->first[task] == 0 && !is_worked(town, area))
        return;
    struct chunk chunk;
    voxels_read_chunk(voxels, chunk_x, chunk_y, &chunk);
    clear_rocks(town, chunk_x, chunk_y, &chunk);
    FOR_COLUMNS (x, y, area)
        shape_column(town, x, y, chunk.cells[x % SECTION][y % SECTION]);
    paint_blocks(works, task, &chunk);
    for (size_t i = 0; i < town->lots.count; i++) {
        const struct lot *lot = &town->lots.items[i];
        if (lot->rejection == LOT_ACCEPTED && area_meets(area, lot->pad))
            placement_paint(&lot->placement, chunk_x, chunk_y, &chunk);
    }
    if (!voxels_write_chunk(voxels, chunk_x, chunk_y, &chunk))
        works->out_of_memory = true;
}

thorp_status build_town(struct town *town, thorp_error *error)
{
    const struct voxels *voxels = &town->world->voxels;
    const size_t chunks = voxels_chunk_count(voxels);
    struct works works = {town, .first = calloc(chunks + town->blocks.count, sizeof(size_t))};
    if (works.first == NULL)
        return OUT_OF_MEMORY(error);
    works.next = works.first + chunks;
    for (size_t i = town->blocks.count; i-- > 0;) {
        const int32_t *min = town->blocks.items[i].box.min;
        size_t *first = &works.first[min[0] / SECTION * voxels->sections[1] + min[1] / SECTION];
        works.next[i] = *first;
        *first = i + 1;
    }
    pool_run(town->def->engine->pool, chunks, build_chunk, &works);
    free(works.first);
    return works.out_of_memory ? OUT_OF_MEMORY(error) : THORP_OK;
}
