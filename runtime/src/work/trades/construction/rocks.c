/* Remembering the rocks near a change, so that it can be taken back. */
#include "world/rocks.h"
#include "base/error.h"
#include "nav/list.h"
#include "work/trades/construction/attempt.h"
#include "world/filter.h"

/* Gives how many rocks are in a box, or just over or under it. It stops at `room`. */
static size_t find_rocks(const thorp_world *world, const thorp_box *box, size_t *out, size_t room)
{
    const struct rocks *rocks = world_part(world, &ROCKS_PART);
    const thorp_box around = box_grown(box, 0, 1, 1);
    const thorp_box chunks = sections_of_box(box);
    const thorp_box flat = box_layers(&chunks, 0, 1);
    size_t count = 0;
    FOR_CELLS (chunk, &flat) {
        struct row_range rows = rocks_in_chunk(rocks, chunk.x, chunk.y);
        for (; count < room && (rows.first = rocks_next_near(rocks, rows, &around)) < rows.end;
             rows.first++) {
            const struct rock rock = rocks_get(rocks, rows.first);
            const thorp_box bounds = rock_bounds(&rock);
            if (box_meets(&bounds, &around))
                out[count++] = rows.first;
        }
    }
    return count;
}

bool rocks_are_near(const thorp_world *world, const thorp_box *box)
{
    size_t row = 0;
    return find_rocks(world, box, &row, 1) > 0;
}

/* Notes those near `affected`, which grows to hold them. */
static bool note_rocks(const thorp_world *world, struct rock_notes *notes, thorp_box *affected)
{
    notes->count = find_rocks(world, affected, notes->rows, MAX_NOTED_ROCKS);
    size_t cells = 0;
    for (size_t i = 0; i < notes->count; i++) {
        const struct rock rock = rocks_get(world_part(world, &ROCKS_PART), notes->rows[i]);
        const thorp_box bounds = rock_bounds(&rock);
        NEED(cells + box_volume(&bounds) <= MAX_NOTED_CELLS);
        voxels_read_box(&world->voxels, &bounds, notes->terrains + cells);
        cells += box_volume(&bounds);
        box_include(affected, &bounds);
    }
    return notes->count < MAX_NOTED_ROCKS;
}

/* Filling the hollow of one rock may take another, so those that touch them are noted too. */
bool rocks_note(const thorp_world *world, const struct change *change, struct rock_notes *notes,
                thorp_box *affected)
{
    notes->count = 0;
    *affected = change->piece.box;
    if (!change->near_rock)
        return true;
    NEED(note_rocks(world, notes, affected));
    thorp_box wider = *affected;
    return note_rocks(world, notes, &wider);
}

thorp_status rocks_put_back(thorp_world *world, const struct rock_notes *notes, thorp_error *error)
{
    const struct rocks *rocks = world_part(world, &ROCKS_PART);
    const uint8_t *was = notes->terrains;
    for (size_t i = 0; i < notes->count; i++) {
        const struct rock rock = rocks_get(rocks, notes->rows[i]);
        const thorp_box bounds = rock_bounds(&rock);
        *standing_flag(&rocks->standing, notes->rows[i]) = 1;
        FOR_CELLS (cell, &bounds) {
            const thorp_box one = box_of_cell(cell);
            const uint8_t terrain = *was++;
            if (voxels_get(&world->voxels, cell.x, cell.y, cell.z) != terrain &&
                !voxels_fill(&world->voxels, &one, terrain))
                return OUT_OF_MEMORY(error);
        }
    }
    return THORP_OK;
}
