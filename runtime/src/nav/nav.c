#include "base/error.h"
#include "nav/partial.h"
#include "nav/parts.h"

#include <math.h>
#include <string.h>

static thorp_status check_size(const char *name, int32_t value, int32_t least, int32_t most,
                               thorp_error *error)
{
    if (value >= least && value <= most)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT, "a walker's %s is %d; give %d to %d voxels", name, value,
                least, most);
}

thorp_status nav_check_walker(const thorp_walker *walker, thorp_error *error)
{
    TRY(check_size("width", walker->width, 1, THORP_MAX_WALKER_WIDTH, error));
    TRY(check_size("height", walker->height, 1, THORP_MAX_WALKER_HEIGHT, error));
    TRY(check_size("step_up", walker->step_up, 0, MAX_HEIGHT - 1, error));
    return check_size("max_drop", walker->max_drop, 0, MAX_HEIGHT - 1, error);
}

static void read_rules(struct nav *nav, const thorp_rules *rules)
{
    const struct rules_file *file = rules_file(rules, "Navigation");
    nav->climb_cost = rules_number(file, 0, "ClimbCost");
    nav->straight_reach = (size_t)rules_number(file, 0, "StraightReach");
    nav->straight_tries = (size_t)rules_number(file, 0, "StraightTries");
    for (int rise = 0; rise < MAX_HEIGHT; rise++) {
        nav->lengths[0][rise] = (1 + nav->climb_cost * rise) * COST_UNIT;
        nav->lengths[1][rise] = (M_SQRT2 + nav->climb_cost * rise) * COST_UNIT;
        for (int diagonal = 0; diagonal < 2; diagonal++) {
            const float length = (float)(nav->lengths[diagonal][rise] * 0.9999);
            nav->short_lengths[diagonal][MAX_HEIGHT - rise] = length;
            nav->short_lengths[diagonal][MAX_HEIGHT + rise] = length;
        }
    }
}

static bool start_empty(struct nav *nav, const thorp_world *world)
{
    read_rules(nav, world->rules);
    nav->version = 1;
    nav->chunk_versions = calloc(voxels_chunk_count(&world->voxels), sizeof *nav->chunk_versions);
    return nav->chunk_versions != NULL && regions_create(&nav->regions);
}

static thorp_status finish(struct nav *nav, bool complete, struct nav **out, thorp_error *error)
{
    if (!complete) {
        nav_destroy(nav);
        return OUT_OF_MEMORY(error);
    }
    *out = nav;
    return THORP_OK;
}

static thorp_status create(const thorp_world *world, const thorp_walker *walker, thorp_pool *pool,
                           const int32_t *floors, struct nav **out, thorp_error *error)
{
    TRY(nav_check_walker(walker, error));
    struct nav *nav = calloc(1, sizeof *nav);
    if (nav != NULL)
        ground_read(&nav->ground, world, walker, false);
    const bool complete = nav != NULL && start_empty(nav, world) &&
                          graph_create(&nav->graph, world->voxels.size, walker->height) &&
                          nav_build(nav, pool, floors);
    return finish(nav, complete, out, error);
}

thorp_status nav_create(const thorp_world *world, const thorp_walker *walker, thorp_pool *pool,
                        struct nav **out, thorp_error *error)
{
    return create(world, walker, pool, NULL, out, error);
}

thorp_status nav_create_partial(const thorp_world *world, const thorp_walker *walker,
                                const int32_t *floors, struct nav **out, thorp_error *error)
{
    return create(world, walker, NULL, floors, out, error);
}

static bool copy(struct nav *nav, const struct nav *source, const thorp_world *twin)
{
    NEED(start_empty(nav, twin) && graph_share(&nav->graph, &source->graph));
    ground_fork(&nav->ground, &source->ground, twin);
    nav->fastest = source->fastest;
    nav->version = source->version;
    memcpy(nav->chunk_versions, source->chunk_versions,
           nav->graph.chunks * sizeof *nav->chunk_versions);
    return regions_copy(&nav->regions, &source->regions);
}

thorp_status nav_fork(const struct nav *nav, const thorp_world *twin, struct nav **out,
                      thorp_error *error)
{
    struct nav *fork = calloc(1, sizeof *fork);
    bool complete = fork != NULL && copy(fork, nav, twin) &&
                    tracts_share(&fork->tracts, &nav->tracts, &nav->graph);
    if (complete && nav->shut != NULL) {
        fork->shut = calloc(1, sizeof *fork);
        complete = fork->shut != NULL && copy(fork->shut, nav->shut, twin);
    }
    return finish(fork, complete, out, error);
}

thorp_status nav_fork_open(const struct nav *nav, const thorp_world *twin, struct nav **out,
                           thorp_error *error)
{
    struct nav *fork = calloc(1, sizeof *fork);
    return finish(fork, fork != NULL && copy(fork, nav, twin), out, error);
}

static void destroy_one(struct nav *nav)
{
    graph_free(&nav->graph);
    regions_release(&nav->regions);
    splits_release(&nav->update.splits);
    tracts_release(&nav->tracts);
    free(nav->update.changes);
    free(nav->update.emptied.items);
    free(nav->update.joined.items);
    free(nav->chunk_versions);
    free(nav);
}

void nav_destroy(struct nav *nav)
{
    if (nav == NULL)
        return;
    if (nav->shut != NULL)
        destroy_one(nav->shut);
    destroy_one(nav);
}

uint64_t nav_version(const struct nav *nav)
{
    return nav->version;
}

bool nav_changed_since(const struct nav *nav, const thorp_box *box, uint64_t version)
{
    if (version == 0)
        return true;
    const thorp_box inside = box_within(box, nav->graph.size);
    for (int32_t x = inside.min[0] / SECTION * SECTION; x < inside.end[0]; x += SECTION) {
        for (int32_t y = inside.min[1] / SECTION * SECTION; y < inside.end[1]; y += SECTION) {
            if (nav->chunk_versions[column_at(&nav->graph, x, y) / SHEET_SLOTS] > version)
                return true;
        }
    }
    return false;
}
