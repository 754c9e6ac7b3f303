#include "api/guard.h"
#include "nav/cache.h"

#include <string.h>

_Static_assert(sizeof(struct cell) == 3 * sizeof(int32_t), "a path's cells are copied whole");

/* What a call holds while it runs. */
struct visit {
    struct guard guard;
    struct nav_loan loan;
    struct held_cell *held;
};

static struct cell cell_from(const int32_t at[3])
{
    return (struct cell){at[0], at[1], at[2]};
}

static thorp_status check_cell(const thorp_world *world, const int32_t at[3], const char *what,
                               thorp_error *error)
{
    const int32_t *size = world->voxels.size;
    if (voxels_contain(&world->voxels, at[0], at[1], at[2]))
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT,
                "%s (%d, %d, %d) is outside the world, which is (0, 0, 0) to (%d, %d, %d)", what,
                at[0], at[1], at[2], size[0] - 1, size[1] - 1, size[2] - 1);
}

static thorp_status check_held(const thorp_world *world, const thorp_held_cell *held, size_t count,
                               thorp_error *error)
{
    for (size_t i = 0; i < count; i++) {
        TRY(check_cell(world, held[i].cell, "the held cell", error));
        if (!(held[i].cost >= 0 && held[i].cost <= THORP_MAX_HELD_COST))
            return FAIL(error, THORP_ERR_ARGUMENT, "a held cell's cost is %g; give 0 to %d",
                        (double)held[i].cost, THORP_MAX_HELD_COST);
    }
    return THORP_OK;
}

static thorp_status enter(struct visit *visit, thorp_world *world, const thorp_walker *walker,
                          thorp_error *error)
{
    *visit = (struct visit){0};
    TRY(nav_check_walker(walker, error));
    TRY(guard_enter_world(&visit->guard, world, READING, error));
    const thorp_status status = nav_cache_lend(world, walker, &visit->loan, error);
    return status == THORP_OK ? status : guard_leave(&visit->guard, status);
}

static thorp_status leave(struct visit *visit, thorp_status status)
{
    free(visit->held);
    nav_cache_return(&visit->loan);
    return guard_leave(&visit->guard, status);
}

static thorp_status copy_held(struct visit *visit, const thorp_held_cell *held, size_t count,
                              struct held_cells *out, thorp_error *error)
{
    if (count > 0 && (visit->held = calloc(count, sizeof *visit->held)) == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t i = 0; i < count; i++)
        visit->held[i] = (struct held_cell){cell_from(held[i].cell), held[i].cost};
    *out = (struct held_cells){visit->held, count};
    return THORP_OK;
}

thorp_status thorp_walker_check(const thorp_walker *walker, thorp_error *error)
{
    REQUIRE(walker, error);
    return nav_check_walker(walker, error);
}

static thorp_status find_path(struct visit *visit, const thorp_path_def *def, thorp_path *out,
                              thorp_error *error)
{
    struct held_cells held;
    struct path path;
    TRY(copy_held(visit, def->held, def->held_count, &held, error));
    TRY(nav_cache_find_path(&visit->loan, cell_from(def->start), cell_from(def->goal), held, &path,
                            error));
    if (path.count == 0)
        return THORP_OK;
    if (def->straighten)
        nav_straighten(visit->loan.nav, held, &path);
    void *cells = malloc(path.count * sizeof *path.cells);
    if (cells == NULL)
        return OUT_OF_MEMORY(error);
    memcpy(cells, path.cells, path.count * sizeof *path.cells);
    *out = (thorp_path){cells, path.count, path.cost};
    return THORP_OK;
}

thorp_status thorp_world_find_path(thorp_world *world, const thorp_path_def *def, thorp_path *out,
                                   thorp_error *error)
{
    REQUIRE(world && def && out, error);
    *out = (thorp_path){0};
    TRY(check_struct_size(def->size, sizeof *def, "thorp_path_def", error));
    REQUIRE(def->held || def->held_count == 0, error);
    TRY(check_cell(world, def->start, "the start", error));
    TRY(check_cell(world, def->goal, "the goal", error));
    TRY(check_held(world, def->held, def->held_count, error));
    struct visit visit;
    TRY(enter(&visit, world, &def->walker, error));
    return leave(&visit, find_path(&visit, def, out, error));
}

thorp_status thorp_world_reaches(thorp_world *world, const thorp_walker *walker,
                                 const int32_t start[3], const int32_t goal[3], bool *out,
                                 thorp_error *error)
{
    REQUIRE(world && walker && start && goal && out, error);
    TRY(check_cell(world, start, "the start", error));
    TRY(check_cell(world, goal, "the goal", error));
    struct visit visit;
    TRY(enter(&visit, world, walker, error));
    *out = nav_reaches(visit.loan.nav, cell_from(start), cell_from(goal));
    return leave(&visit, THORP_OK);
}

thorp_status thorp_world_standable(thorp_world *world, const thorp_walker *walker,
                                   const int32_t cell[3], bool *out, thorp_error *error)
{
    REQUIRE(world && walker && cell && out, error);
    TRY(check_cell(world, cell, "the cell", error));
    struct visit visit;
    TRY(enter(&visit, world, walker, error));
    *out = nav_standable(visit.loan.nav, cell_from(cell));
    return leave(&visit, THORP_OK);
}

static thorp_status find_nearest(struct visit *visit, const thorp_nearest_def *def, int32_t out[3],
                                 bool *found, thorp_error *error)
{
    struct nearest_query query = {.near = cell_from(def->cell),
                                  .columns = def->within,
                                  .rise = def->within,
                                  .fall = def->within};
    struct cell start, nearest;
    if (def->start != NULL) {
        start = cell_from(def->start);
        query.from = &start;
    }
    TRY(copy_held(visit, def->held, def->held_count, &query.held, error));
    *found = nav_nearest(visit->loan.nav, &query, &nearest);
    if (*found)
        memcpy(out, &nearest, sizeof nearest);
    return THORP_OK;
}

thorp_status thorp_world_nearest_standable(thorp_world *world, const thorp_nearest_def *def,
                                           int32_t out[3], bool *found, thorp_error *error)
{
    REQUIRE(world && def && out && found, error);
    TRY(check_struct_size(def->size, sizeof *def, "thorp_nearest_def", error));
    REQUIRE(def->held || def->held_count == 0, error);
    TRY(check_cell(world, def->cell, "the cell", error));
    if (def->start != NULL)
        TRY(check_cell(world, def->start, "the start", error));
    TRY(check_held(world, def->held, def->held_count, error));
    if (def->within < 0)
        return FAIL(error, THORP_ERR_ARGUMENT, "within is %d; give 0 or more", def->within);
    struct visit visit;
    TRY(enter(&visit, world, &def->walker, error));
    return leave(&visit, find_nearest(&visit, def, out, found, error));
}
