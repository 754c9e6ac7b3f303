/* What animals do when the ground changes, or fire or lava comes. */
#include "life/animals/parts.h"

static bool leg_enters(const struct animals *animals, size_t row, const thorp_box *box)
{
    for (size_t i = leg_index(animals, row); i < animals->cells[row]; i++) {
        if (box_holds(box, cell_unpack(animals->leg[row][i])))
            return true;
    }
    return false;
}

static bool leg_is_open(const struct animals *animals, size_t row, const struct map *map)
{
    struct cell at = animals_cell(animals, row);
    for (size_t i = leg_index(animals, row) + 1; i < animals->cells[row]; i++) {
        const struct cell next = cell_unpack(animals->leg[row][i]);
        if (animal_step(map, &at, next.x - at.x, next.y - at.y) == 0 || at.z != next.z)
            return false;
    }
    return nav_standable(map->nav, at);
}

/* By what it is in, or would fall into. */
static enum harm_kind fate_at(const thorp_world *world, struct cell cell)
{
    for (; cell.z >= 0; cell.z--) {
        const uint8_t terrain = voxels_get(&world->voxels, cell.x, cell.y, cell.z);
        if (world->terrains.dangerous[terrain])
            return HARM_BURN;
        if (world->terrains.fluid[terrain])
            return HARM_DROWNING;
        if (world->terrains.solid[terrain])
            break;
    }
    return HARM_CRUSH;
}

static bool finds_footing(const struct animals *animals, const struct map *map, struct cell cell,
                          struct cell *out)
{
    const thorp_world *world = map->world;
    const int32_t reach = animals->tuning.scramble_distance;
    return !world->terrains.dangerous[voxels_get(&world->voxels, cell.x, cell.y, cell.z)] &&
           footing_after_fall(map, cell, out) && cell_columns_apart(cell, *out) <= reach &&
           out->z - cell.z <= reach;
}

static thorp_status mind_herd(struct animals *animals, size_t herd, const thorp_box *box,
                              thorp_error *error)
{
    const struct map *map = herd_map(animals, herd);
    bool stopped = false;
    FOR_MEMBERS (row, animals, herd) {
        if (!leg_enters(animals, row, box) || leg_is_open(animals, row, map))
            continue;
        const struct cell cell = animals_cell(animals, row);
        struct cell footing;
        if (finds_footing(animals, map, cell, &footing)) {
            leg_stand(animals, row, footing);
            TRY(animal_fall(animals, row, cell.z - footing.z, error));
            stopped = true;
        } else {
            TRY(animal_slay(animals, row, fate_at(map->world, cell), error));
        }
    }
    if (stopped)
        herd_file(animals, herd);
    return THORP_OK;
}

thorp_status animals_mind_edit(struct animals *animals, const struct event *edit,
                               thorp_error *error)
{
    /* A diagonal step needs the footings beside it, which are one column further. */
    const int32_t columns = animals->bodies->maps->walker.width / 2 + 1;
    const thorp_box box = box_grown(&edit->box, columns, MAX_HEIGHT, MAX_HEIGHT);
    const size_t herds = animals->herds.table->rows;
    for (size_t herd = 0; (herd = herds_next_in(animals, edit->map, &box, herd)) < herds; herd++)
        TRY(mind_herd(animals, herd, &box, error));
    return THORP_OK;
}

/* The nearest dangerous cell of a box within `reach`. Among equals, the first wins. */
static bool find_danger(const thorp_world *world, const thorp_box *box, struct cell cell,
                        int32_t reach, struct cell *out)
{
    const thorp_box own = box_of_cell(cell);
    const thorp_box near = box_grown(&own, reach, reach, reach);
    const thorp_box inside = box_within(&near, world->voxels.size);
    const thorp_box part = box_overlap(&inside, box);
    int32_t least = reach * reach + 1;
    FOR_CELLS (at, &part) {
        if (cell_square(at, cell) < least &&
            world->terrains.dangerous[voxels_get(&world->voxels, at.x, at.y, at.z)]) {
            least = cell_square(at, cell);
            *out = at;
        }
    }
    return least <= reach * reach;
}

static void mind_danger(struct animals *animals, size_t herd, const thorp_box *box)
{
    FOR_MEMBERS (row, animals, herd) {
        const bool runs =
            animals->gait[row] == ANIMAL_FLEEING && animals->arrives[row] > animals_now(animals);
        struct cell danger = {0};
        if (!runs && find_danger(herd_map(animals, herd)->world, box, animals_cell(animals, row),
                                 animals->tuning.danger_distance, &danger)) {
            herd_flee(animals, herd, row, danger);
            herd_file_clocks(animals, herd);
            return;
        }
    }
}

void animals_mind_danger(struct animals *animals, const struct event *move)
{
    if (((uint32_t)move->what & animals->danger_kinds) == 0)
        return;
    const thorp_box near = box_grown(&move->box, animals->tuning.danger_distance, 0, 0);
    const size_t herds = animals->herds.table->rows;
    for (size_t herd = 0; (herd = herds_next_in(animals, move->map, &near, herd)) < herds; herd++)
        mind_danger(animals, herd, &move->box);
}
