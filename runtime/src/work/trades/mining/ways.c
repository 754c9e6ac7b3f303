/* Keeping the voxels that are the only way to other work, until that is done. */
#include "work/trades/mining/cuts.h"

enum obstacle way_above(struct workload work, struct cell target)
{
    for (;;) {
        target.z++;
        const ptrdiff_t above = board_find_target(work.targets, work.count, target);
        if (above < 0 || work.states[above] == JOB_CLOSED)
            return OBSTACLE_NONE;
        if (work.obstacles[above] == OBSTACLE_WAY_IN || work.obstacles[above] == OBSTACLE_WAY_HOME)
            return (enum obstacle)work.obstacles[above];
    }
}

static bool strands_target(const struct cut *cut, struct reach reach, struct cell target)
{
    for (size_t i = 0; i < cut->neighbour_count; i++) {
        if (cut->piece_of[i] == cut->largest && reaches(reach, cut->neighbours[i], target))
            return false;
    }
    struct cell stances[MAX_STANCES];
    const size_t count = list_stances(reach, cut->map->nav, target, stances);
    bool stranded = reaches(reach, cut->lost, target);
    for (size_t i = 0; i < count; i++) {
        const int piece = cut_piece(cut, stances[i]);
        if (piece == cut->largest)
            return false;
        stranded |= piece != NO_PIECE;
    }
    return stranded;
}

bool cut_may_strand_work(const struct cut *cut, struct cell from)
{
    return (cut->extent == CUT_FOOTING || cut->extent == CUT_APART) &&
           nav_reaches(cut->map->nav, from, cut->lost);
}

bool cut_strands_work(const struct cut *cut, const struct mining *mining, struct workload work)
{
    const struct reach reach = mining->rules.reach;
    const thorp_box near = box_grown(&cut->minor, reach.columns, reach.down, reach.up);
    /* The deepest are the likeliest. What lies under the dig, or under another way, has to wait in
     * any case. */
    const int32_t lowest = work.count == 0 ? near.end[2] : work.targets[work.count - 1].z;
    size_t before = work.count; /* higher layers come earlier */
    for (int32_t z = MAX(near.min[2], lowest); z < near.end[2] && z <= work.targets[0].z; z++) {
        before = board_place_of_target(work.targets, before, (struct cell){near.min[0], 0, z});
        size_t i = before;
        for (; i < work.count && work.targets[i].z == z && work.targets[i].x < near.end[0]; i++) {
            const struct cell target = work.targets[i];
            if (target.y < near.min[1] || target.y >= near.end[1])
                continue;
            if (work.states[i] != JOB_CLOSED && cell_columns_apart(target, cut->lost) > 0 &&
                strands_target(cut, reach, target) && way_above(work, target) == OBSTACLE_NONE)
                return true;
        }
    }
    return false;
}
