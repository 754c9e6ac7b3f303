#include "nav/sight.h"

/* The line's progress along one axis. Times are whole numbers, so ties are exact. */
struct axis {
    int32_t at;
    int32_t step;
    int64_t crossing; /* the time at which it enters the next cell */
    int64_t interval;
};

static struct axis axis_between(int32_t from, int32_t to, int64_t half_duration)
{
    if (from == to)
        return (struct axis){.at = from, .crossing = INT64_MAX};
    const int64_t half_interval = half_duration / abs(to - from);
    return (struct axis){from, to > from ? 1 : -1, half_interval, 2 * half_interval};
}

static bool is_blocked(const struct voxels *voxels, const bool *blocks, int32_t x, int32_t y,
                       int32_t z)
{
    return voxels_contain(voxels, x, y, z) && blocks[voxels_get(voxels, x, y, z)];
}

static bool trace(const struct voxels *voxels, const bool *blocks, struct cell from, struct cell to)
{
    const struct cell span = {abs(to.x - from.x), abs(to.y - from.y), abs(to.z - from.z)};
    const int64_t half_duration = (int64_t)MAX(span.x, 1) * MAX(span.y, 1) * MAX(span.z, 1);
    struct axis x = axis_between(from.x, to.x, half_duration);
    struct axis y = axis_between(from.y, to.y, half_duration);
    struct axis z = axis_between(from.z, to.z, half_duration);
    for (int32_t steps = span.x + span.y + span.z; !is_blocked(voxels, blocks, x.at, y.at, z.at);
         steps--) {
        if (steps == 0)
            return true;
        /* Among equals, x and then y. */
        struct axis *next = y.crossing < x.crossing ? &y : &x;
        if (z.crossing < next->crossing)
            next = &z;
        next->at += next->step;
        next->crossing += next->interval;
    }
    return false;
}

bool sight_passes(const struct voxels *voxels, const bool *blocks, struct cell a, struct cell b)
{
    const bool in_order = a.x != b.x ? a.x < b.x : a.y <= b.y;
    return in_order ? trace(voxels, blocks, a, b) : trace(voxels, blocks, b, a);
}

bool sight_is_clear(const struct voxels *voxels, struct cell a, struct cell b)
{
    return sight_passes(voxels, voxels->solid, a, b);
}
