/* Where to stand to work on a piece. */
#include "work/trades/construction/parts.h"
#include "world/filter.h"

enum {
    /* What counts against a stance, beside the square of the walk to it. */
    CROWDED = 64,
    IN_THE_WAY = 1 << 26,
    MAX_NEIGHBOURS = 16
};

bool job_is_in_mid_air(const struct construction *construction, const struct job *job)
{
    const thorp_world *world = site_map(construction, job->map)->world;
    const struct piece *piece = &job->piece;
    if (piece->structure < 0 ||
        !world->terrains.solid[construction->rules.structures[piece->structure].terrain])
        return false;
    FOR_CELLS (cell, &piece->box) {
        if (voxels_touch(&world->voxels, cell, world->terrains.solid))
            return false;
    }
    return true;
}

static int32_t crowding(const struct held_cell *held, size_t count, struct cell stance,
                        int32_t width)
{
    int32_t overlap = 0;
    for (size_t i = 0; i < count; i++)
        overlap += MAX(width - cell_columns_apart(held[i].cell, stance), 0);
    return overlap * CROWDED;
}

enum obstacle stance_choose(const struct construction *construction, size_t person,
                            struct cell from, const struct job *job, struct cell *stand)
{
    const struct reach reach = construction->rules.reach;
    const struct nav *nav = site_map(construction, job->map)->nav;
    const thorp_box shadow = shadow_of(construction, &job->piece.box);
    const int32_t width = construction->bodies->maps->walker.width;
    const bool flush = job->piece.stage == PIECE_FLOOR;
    *stand = from;
    if (reaches(reach, from, job->piece.target) && (flush || !box_holds(&shadow, from)))
        return OBSTACLE_NONE;
    struct cell stances[MAX_STANCES];
    struct held_cell held[MAX_NEIGHBOURS];
    const size_t count = list_stances(reach, nav, job->piece.target, stances);
    const size_t others = bodies_held_near(construction->bodies, person, job->piece.target,
                                           reach.columns + width, held, COUNT_OF(held));
    int32_t best = INT32_MAX;
    for (size_t i = 0; i < count; i++) {
        const int32_t score = cell_square(from, stances[i]) +
                              crowding(held, others, stances[i], width) +
                              (!flush && box_holds(&shadow, stances[i])) * IN_THE_WAY;
        if (score < best && nav_reaches(nav, from, stances[i]) &&
            nav_reaches(nav, stances[i], from)) {
            best = score;
            *stand = stances[i];
        }
    }
    if (best < INT32_MAX)
        return OBSTACLE_NONE;
    return count == 0 ? OBSTACLE_NO_FOOTING : OBSTACLE_NO_ROUTE;
}
