/* Checking a town's wall and farms, from its voxels and tables alone. */
#include "town/siting/audit.h"

#include "base/error.h"
#include "world/gates.h"
#include "world/outskirts.h"
#include "world/streets.h"

enum {
    FENCE_OUTSIDE = 2 /* from a pasture's last column to its fence */
};

static struct cell middle_of(struct cell min, struct cell max)
{
    return (struct cell){(min.x + max.x) / 2, (min.y + max.y) / 2, min.z};
}

static uint8_t terrain_at(const struct audit *audit, struct cell cell)
{
    const struct voxels *voxels = &audit->world->voxels;
    return voxels_contain(voxels, cell.x, cell.y, cell.z)
               ? voxels_get(voxels, cell.x, cell.y, cell.z)
               : AIR;
}

static thorp_status report_at(struct audit *audit, enum fault fault, struct cell cell,
                              thorp_error *error)
{
    return audit_report(audit, (struct finding){fault, .cell = cell}, error);
}

/* Its first fault. */
static thorp_status check_walk(struct audit *audit, const struct nav *nav,
                               const struct town_wall *wall, thorp_error *error)
{
    const size_t count = wall->walk->rows;
    for (size_t row = 0; row < count; row++) {
        const struct cell *last = &wall->cell[(row + count - 1) % count];
        const enum fault fault = audit_step(audit, nav, last, wall->cell[row]);
        if (fault != FAULTS)
            return report_at(audit, fault, wall->cell[row], error);
    }
    return THORP_OK;
}

thorp_status audit_outer_ways(struct audit *audit, const struct nav *nav, thorp_error *error)
{
    const struct outskirts *outskirts = world_part(audit->world, &OUTSKIRTS_PART);
    const struct farmland *pastures = &outskirts->pastures;
    for (size_t row = 0; row < pastures->table->rows; row++) {
        const struct finding finding = {.building =
                                            outskirts->farms.building[pastures->farm[row] - 1],
                                        .cell = middle_of(pastures->min[row], pastures->max[row])};
        TRY(audit_way(audit, nav, finding, error));
    }
    for (size_t row = 0; row < outskirts->wall.parts->rows; row++)
        TRY(audit_way(audit, nav, (struct finding){.cell = outskirts->wall.landing[row]}, error));
    return check_walk(audit, nav, &outskirts->wall, error);
}

static bool is_in_gatehouse(const struct town_wall *wall, struct cell cell)
{
    const thorp_box own = box_of_cell(cell);
    for (size_t row = 0; row < wall->parts->rows; row++) {
        if (wall->kind[row] == WALL_GATEHOUSE &&
            box_meets_between(&own, wall->min[row], wall->max[row]))
            return true;
    }
    return false;
}

/* Under the walk, its stone must come so near to the ground or to water that nobody gets under. */
static bool is_breached(const struct audit *audit, struct cell *cell)
{
    const struct terrains *terrains = &audit->world->terrains;
    do
        cell->z--;
    while (cell->z > 0 && audit_is_solid(audit, *cell) &&
           terrains->built[terrain_at(audit, *cell)]);
    for (int32_t gap = 0; gap < audit->colonist.height / 2; gap++) {
        const struct cell under = {cell->x, cell->y, cell->z - gap};
        if (audit_is_solid(audit, under) || terrains->fluid[terrain_at(audit, under)])
            return false;
    }
    return true;
}

/* The first cell of each. */
static thorp_status check_breaches(struct audit *audit, const struct town_wall *wall,
                                   thorp_error *error)
{
    bool was_open = false;
    for (size_t row = 0; row < wall->walk->rows; row++) {
        struct cell cell = wall->cell[row];
        const bool open = is_breached(audit, &cell) && !is_in_gatehouse(wall, cell);
        if (open && !was_open)
            TRY(report_at(audit, FAULT_BREACH, cell, error));
        was_open = open;
    }
    return THORP_OK;
}

static thorp_status check_gates(struct audit *audit, thorp_error *error)
{
    const struct gates *gates = world_part(audit->world, &GATES_PART);
    const struct streets *streets = world_part(audit->world, &STREETS_PART);
    for (size_t row = 0; row < gates->table->rows; row++) {
        const thorp_box opening = box_between(gates->min[row], gates->max[row]);
        bool used = gates->kind[row] != GATE_PORTCULLIS;
        for (size_t point = 0; point < streets->points->rows && !used; point++)
            used = box_holds(&opening, streets->cell[point]);
        if (!used)
            TRY(report_at(audit, FAULT_IDLE_GATE, gates->min[row], error));
    }
    return THORP_OK;
}

/* Every column of it has a rail or a gate, just above what an animal steps over. */
static thorp_status check_fence(struct audit *audit, const thorp_box *pasture, int32_t shed,
                                thorp_error *error)
{
    const thorp_box within = box_grown(pasture, FENCE_OUTSIDE - 1, 0, 0);
    const thorp_box fenced = box_grown(pasture, FENCE_OUTSIDE, 0, 0);
    FOR_CELLS (cell, &fenced) {
        const struct cell rail = cell_beside(cell, FACE_TOP);
        if (!box_holds(&within, cell) && !audit_is_solid(audit, rail) &&
            !audit->world->terrains.door[terrain_at(audit, rail)])
            return audit_report(audit, (struct finding){FAULT_BREACH, shed, .cell = rail}, error);
    }
    return THORP_OK;
}

static thorp_status check_ditches(struct audit *audit, const thorp_box *field, int32_t shed,
                                  thorp_error *error)
{
    const thorp_box soil = box_grown(field, 0, 1, -1);
    FOR_CELLS (cell, &soil) {
        if (audit->world->terrains.fluid[terrain_at(audit, cell)])
            return THORP_OK;
    }
    return audit_report(audit, (struct finding){FAULT_DRY, shed, .cell = box_corner(field)}, error);
}

thorp_status audit_outer_works(struct audit *audit, thorp_error *error)
{
    const struct outskirts *outskirts = world_part(audit->world, &OUTSKIRTS_PART);
    const int32_t *sheds = outskirts->farms.building;
    const struct farmland *fields = &outskirts->fields;
    const struct farmland *pastures = &outskirts->pastures;
    for (size_t row = 0; row < fields->table->rows; row++) {
        const thorp_box field = box_between(fields->min[row], fields->max[row]);
        TRY(check_ditches(audit, &field, sheds[fields->farm[row] - 1], error));
    }
    for (size_t row = 0; row < pastures->table->rows; row++) {
        const thorp_box pasture = box_between(pastures->min[row], pastures->max[row]);
        TRY(check_fence(audit, &pasture, sheds[pastures->farm[row] - 1], error));
    }
    TRY(check_breaches(audit, &outskirts->wall, error));
    return check_gates(audit, error);
}
