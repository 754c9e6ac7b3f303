/* Checking a town as it stands, from its voxels and tables alone. */
#include "town/siting/audit.h"

#include "base/error.h"
#include "nav/cache.h"
#include "nav/partial.h"
#include "town/layout.h"
#include "town/siting.h"
#include "world/outskirts.h"
#include "world/streets.h"

#include <stdlib.h>

static const char *const FAULT_NAMES[FAULTS] = {"unreachable", "no way back", "floating", "buried",
                                                "unsupported", "headroom",    "grade",    "breach",
                                                "idle gate",   "dry"};

/* How far beside and below the things of a town its ways are first looked for. */
enum {
    STRAY = 12,
    DIP = 6
};

thorp_status audit_report(struct audit *audit, struct finding finding, thorp_error *error)
{
    const size_t row = audit->table->rows;
    TRY(table_grow(audit->table, 1, error));
    audit->fault[row] = (int32_t)finding.fault;
    audit->building[row] = finding.building;
    audit->anchor[row] = finding.anchor;
    audit->street[row] = finding.street;
    audit->cell[row] = finding.cell;
    return THORP_OK;
}

thorp_status audit_way(struct audit *audit, const struct nav *nav, struct finding finding,
                       thorp_error *error)
{
    const struct cell centre = *audit->settlement->centre;
    const bool there = nav_reaches(nav, centre, finding.cell);
    if (there && nav_reaches(nav, finding.cell, centre))
        return THORP_OK;
    finding.fault = there ? FAULT_NO_WAY_BACK : FAULT_UNREACHABLE;
    return audit_report(audit, finding, error);
}

bool audit_is_solid(const struct audit *audit, struct cell cell)
{
    const struct voxels *voxels = &audit->world->voxels;
    return voxels_contain(voxels, cell.x, cell.y, cell.z) &&
           voxels->solid[voxels_get(voxels, cell.x, cell.y, cell.z)];
}

enum fault audit_step(const struct audit *audit, const struct nav *nav, const struct cell *last,
                      struct cell cell)
{
    if (!audit_is_solid(audit, cell_beside(cell, FACE_BOTTOM)))
        return FAULT_UNSUPPORTED;
    if (!nav_standable(nav, cell))
        return FAULT_HEADROOM;
    return last == NULL || nav_can_walk_straight(nav, *last, cell) ? FAULTS : FAULT_GRADE;
}

/* Each street's first fault. */
static thorp_status check_streets(struct audit *audit, const struct nav *nav, thorp_error *error)
{
    const struct streets *streets = world_part(audit->world, &STREETS_PART);
    int32_t faulty = 0;
    for (size_t row = 0; row < streets->points->rows; row++) {
        struct finding finding = {FAULTS, .street = streets->street[row],
                                  .cell = streets->cell[row]};
        const bool first = row == 0 || streets->street[row - 1] != finding.street;
        if (finding.street == faulty)
            continue;
        finding.fault =
            audit_step(audit, nav, first ? NULL : &streets->cell[row - 1], finding.cell);
        if (finding.fault == FAULTS && first)
            TRY(audit_way(audit, nav, finding, error));
        if (finding.fault != FAULTS) {
            faulty = finding.street;
            TRY(audit_report(audit, finding, error));
        }
    }
    return THORP_OK;
}

/* To the anchors of one building, or with an id of 0, to all of them and along every street. */
static thorp_status check_ways(struct audit *audit, const struct nav *nav, int32_t building,
                               thorp_error *error)
{
    const struct anchors *anchors = &audit->settlement->anchors;
    for (size_t row = 0; row < anchors->table->rows; row++) {
        const struct finding finding = {.building = anchors->building[row],
                                        .anchor = (int32_t)row + 1,
                                        .cell = anchors->cell[row]};
        if (building == 0 || building == finding.building)
            TRY(audit_way(audit, nav, finding, error));
    }
    if (building != 0)
        return THORP_OK;
    TRY(check_streets(audit, nav, error));
    return audit_outer_ways(audit, nav, error);
}

static void forget_floors(struct audit *audit)
{
    for (size_t chunk = 0; chunk < voxels_chunk_count(&audit->world->voxels); chunk++)
        audit->floors[chunk] = MAX_HEIGHT;
}

static void include(struct audit *audit, struct cell from, struct cell to)
{
    const struct voxels *voxels = &audit->world->voxels;
    thorp_box box = box_between(from, to);
    box = box_grown(&box, STRAY, DIP, 0);
    box = box_within(&box, voxels->size);
    for (int32_t x = box.min[0] / SECTION; x * SECTION < box.end[0]; x++) {
        for (int32_t y = box.min[1] / SECTION; y * SECTION < box.end[1]; y++) {
            int32_t *floor = &audit->floors[x * voxels->sections[1] + y];
            *floor = MIN(*floor, box.min[2]);
        }
    }
}

static void include_all(struct audit *audit, const struct table *table, const struct cell *min,
                        const struct cell *max)
{
    for (size_t row = 0; row < table->rows; row++)
        include(audit, min[row], max[row]);
}

/* Most of a map is wilderness and caves, which are read only if a way is not found without them. */
static thorp_status prove_ways(struct audit *audit, const thorp_walker *walker, int32_t building,
                               thorp_error *error)
{
    const size_t known = audit->table->rows;
    struct nav *partial;
    TRY(nav_create_partial(audit->world, walker, audit->floors, &partial, error));
    thorp_status status = check_ways(audit, partial, building, error);
    nav_destroy(partial);
    if (status != THORP_OK || audit->table->rows == known)
        return status;
    table_truncate(audit->table, known);
    struct nav_loan loan;
    TRY(nav_cache_lend(audit->world, walker, &loan, error));
    status = check_ways(audit, loan.nav, building, error);
    nav_cache_return(&loan);
    return status;
}

/* A building's box starts with the ground's top voxel. All of that layer and the one below must be
 * solid, and no earth may lie on it, within the box or against it. */
static thorp_status check_footing(struct audit *audit, size_t row, thorp_error *error)
{
    const struct buildings *buildings = &audit->settlement->buildings;
    const struct voxels *voxels = &audit->world->voxels;
    const thorp_box box = box_between(buildings->min[row], buildings->max[row]);
    struct finding finding = {.building = (int32_t)row + 1};
    thorp_box under = box_grown(&box, 0, 1, 0);
    under.end[2] = box.min[2] + 1;
    FOR_CELLS (cell, &under) {
        if (cell.z >= 0 && !audit_is_solid(audit, cell))
            return audit_report(
                audit, (struct finding){FAULT_FLOATING, finding.building, .cell = cell}, error);
    }
    thorp_box over = box_grown(&box, 1, -1, 0);
    over.end[2] = over.min[2] + 1;
    over = box_within(&over, voxels->size);
    if (box_volume(&over) == 0)
        return THORP_OK;
    FOR_CELLS (cell, &over) {
        const uint8_t terrain = voxels_get(voxels, cell.x, cell.y, cell.z);
        const enum terrain_category category = audit->world->terrains.category[terrain];
        if (category == TERRAIN_NATURAL || (category == TERRAIN_ROCK && !box_holds(&box, cell)))
            return audit_report(
                audit, (struct finding){FAULT_BURIED, finding.building, .cell = cell}, error);
    }
    return THORP_OK;
}

/* Those for whom it was built may be larger than a colonist, and then take longer steps. */
static thorp_status check_giants(struct audit *audit, size_t row, thorp_error *error)
{
    const struct buildings *buildings = &audit->settlement->buildings;
    const int32_t scale = buildings->body_height[row] / audit->colonist.height;
    if (scale <= 1)
        return THORP_OK;
    const thorp_walker giant = {buildings->body_width[row], buildings->body_height[row],
                                MIN(scale, UINT8_MAX) * audit->colonist.step_up,
                                MIN(scale, UINT8_MAX) * audit->colonist.max_drop};
    forget_floors(audit);
    include(audit, *audit->settlement->centre, buildings->min[row]);
    include(audit, *audit->settlement->centre, buildings->max[row]);
    include(audit, buildings->min[row], buildings->max[row]);
    return prove_ways(audit, &giant, (int32_t)row + 1, error);
}

static thorp_status check_walks(struct audit *audit, thorp_error *error)
{
    const struct settlement *town = audit->settlement;
    const struct streets *streets = world_part(audit->world, &STREETS_PART);
    forget_floors(audit);
    include_all(audit, town->about, town->centre, town->centre);
    include_all(audit, town->buildings.table, town->buildings.min, town->buildings.max);
    include_all(audit, town->anchors.table, town->anchors.cell, town->anchors.cell);
    include_all(audit, streets->square, streets->square_min, streets->square_max);
    include_all(audit, streets->points, streets->cell, streets->cell);
    const struct outskirts *outskirts = world_part(audit->world, &OUTSKIRTS_PART);
    const struct town_wall *wall = &outskirts->wall;
    include_all(audit, outskirts->farms.table, outskirts->farms.min, outskirts->farms.max);
    include_all(audit, wall->walk, wall->cell, wall->cell);
    for (size_t row = 0; row < wall->parts->rows; row++) {
        if (wall->kind[row] == WALL_STAIRS)
            include(audit, wall->min[row], wall->max[row]);
    }
    return prove_ways(audit, &audit->colonist, 0, error);
}

static thorp_status check_all(struct audit *audit, thorp_error *error)
{
    TRY(table_check_complete(audit->table, error));
    if (audit->settlement->about->rows == 0)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "the world has no town to audit; make one with thorp_town_generate");
    if (audit->floors == NULL)
        return OUT_OF_MEMORY(error);
    TRY(check_walks(audit, error));
    for (size_t row = 0; row < audit->settlement->buildings.table->rows; row++) {
        TRY(check_footing(audit, row, error));
        TRY(check_giants(audit, row, error));
    }
    return audit_outer_works(audit, error);
}

thorp_status town_audit(thorp_world *world, struct table *faults, thorp_error *error)
{
    struct audit audit = {
        .world = world,
        .settlement = world_part(world, &SETTLEMENT_PART),
        .colonist = resident_body(world->rules, 1),
        .table = faults,
        .floors = calloc(voxels_chunk_count(&world->voxels), sizeof *audit.floors),
    };
    TABLE_BIND_LABELLED(faults, "fault", audit.fault, FAULT_NAMES);
    TABLE_BIND(faults, "building", audit.building);
    TABLE_BIND(faults, "anchor", audit.anchor);
    TABLE_BIND(faults, "street", audit.street);
    table_bind_cells(faults, "cell", &audit.cell);
    const thorp_status status = check_all(&audit, error);
    free(audit.floors);
    /* The table outlives the pointers that follow its columns. */
    for (size_t column = 0; faults != NULL && column < faults->column_count; column++)
        faults->columns[column]->bound = NULL;
    return status;
}
