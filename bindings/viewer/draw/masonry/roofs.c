/* The slopes of roofs, their edges and undersides, and the walls that reach up to them. */
#include "draw/masonry/quads.h"
#include "draw/masonry/tiles.h"

enum {
    DRUM = 10 /* the most that a dome's rim stands over its deck */
};

static const float THICKNESS = 0.8F;
static const float PROUD = 0.06F; /* of an edge, from the wall under it */
static const float EDGE_SHADE = 0.8F, UNDERSIDE_SHADE = 0.6F;

/* How far a joined slope may stray from its tiles, in voxels. */
static const float SLACK[FINENESSES] = {0.3F, 0.04F, 0.04F};

struct roofer {
    struct quads *quads;
    struct tiles tiles;
};

/* Plates with air under them, as over a well, are a roof like any other. */
static bool is_dome(const struct roofer *roofer, const struct tile *tile)
{
    return roofer->quads->block.town->fabrics[tile->terrain].build == BUILD_DOME &&
           tile->under != 0;
}

/* A point of a dome's outline comes down to the deck, and out of any notch, which rounds it. */
static v3 on_deck(struct roofer *roofer, const struct tile *tile, int32_t x, int32_t y, v3 point)
{
    int bare = 0;
    v3 moved = point;
    for (int i = 0; i < 4; i++) {
        const int32_t column[2] = {x - i % 2, y - i / 2};
        if (tiles_joined(&roofer->tiles, tile, column[0], column[1]) != NULL)
            continue;
        int32_t z = tile->end;
        while (z > tile->end - DRUM && z > 0 &&
               (VOXEL(&roofer->quads->block, column[0], column[1], z - 1).traits & TRAIT_OPAQUE) ==
                   0)
            z--;
        moved = v3_mix(point, V3((float)column[0] + 0.5F, (float)column[1] + 0.5F, 0), 0.9F);
        moved.z = point.z = (float)z;
        bare++;
    }
    return bare == 1 ? moved : point;
}

static v3 point_of(struct roofer *roofer, const struct tile *tile, int32_t x, int32_t y)
{
    const v3 point = V3((float)x, (float)y, tiles_height(&roofer->tiles, tile, x, y));
    return is_dome(roofer, tile) ? on_deck(roofer, tile, x, y, point) : point;
}

static struct finish finish_of(const struct roofer *roofer, uint8_t terrain, float shade)
{
    return (struct finish){&roofer->quads->block.town->fabrics[terrain], FACE_OUTDOORS, shade};
}

static v3 lowered(v3 point, float by)
{
    return V3(point.x, point.y, point.z - by);
}

/* Tiles in a line, which are drawn as one. */
struct strip {
    int32_t x, y, length;
    int axis;
    struct tile *tiles[SIDE];
};

/* On one of its two edges, so far along it. */
static struct quad_corner corner_of(struct roofer *roofer, const struct strip *strip, int32_t along,
                                    int32_t edge)
{
    const struct tile *tile = strip->tiles[along > 0 ? along - 1 : 0];
    const int32_t x = strip->x + (strip->axis == 0 ? along : edge);
    const int32_t y = strip->y + (strip->axis == 0 ? edge : along);
    return (struct quad_corner){point_of(roofer, tile, x, y),
                                tiles_normal(&roofer->tiles, tile, x, y), 1};
}

static bool is_straight(struct roofer *roofer, const struct strip *strip)
{
    const float slack = SLACK[roofer->quads->fineness];
    if (is_dome(roofer, strip->tiles[0]))
        return false;
    for (int32_t edge = 0; edge < 2; edge++) {
        const struct quad_corner first = corner_of(roofer, strip, 0, edge);
        const struct quad_corner last = corner_of(roofer, strip, strip->length, edge);
        for (int32_t along = 1; along < strip->length; along++) {
            const float share = (float)along / (float)strip->length;
            const struct quad_corner own = corner_of(roofer, strip, along, edge);
            if (fabsf(own.at.z - glm_lerp(first.at.z, last.at.z, share)) > slack ||
                v3_length(v3_sub(own.normal, v3_mix(first.normal, last.normal, share))) > 2 * slack)
                return false;
        }
    }
    return true;
}

static struct strip longest_strip(struct roofer *roofer, struct tile *first, int32_t x, int32_t y,
                                  int axis)
{
    struct strip strip = {x, y, 1, axis, {first}};
    while ((axis == 0 ? x : y) + strip.length < SIDE) {
        struct tile *next =
            tiles_joined(&roofer->tiles, strip.tiles[strip.length - 1],
                         x + strip.length * (axis == 0), y + strip.length * (axis == 1));
        if (next == NULL || next->is_drawn || next->terrain != first->terrain ||
            (next->under == 0) != (first->under == 0))
            break;
        strip.tiles[strip.length++] = next;
        if (!is_straight(roofer, &strip)) {
            strip.length--;
            break;
        }
    }
    return strip;
}

static void add_slope(struct roofer *roofer, struct tile *tile, int32_t x, int32_t y)
{
    const struct strip strips[2] = {longest_strip(roofer, tile, x, y, 0),
                                    longest_strip(roofer, tile, x, y, 1)};
    const struct strip *strip = &strips[strips[1].length > strips[0].length];
    const float slack = strip->length > 1 ? SLACK[roofer->quads->fineness] : 0;
    struct quad_corner corners[4];
    v3 underside[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = corner_of(roofer, strip, i == 1 || i == 2 ? strip->length : 0, i / 2);
        /* It laps over its neighbours, to hide the gaps where it strays. */
        corners[i].at.raw[1 - strip->axis] += (i < 2 ? -0.5F : 0.5F) * slack;
        underside[i] = lowered(corners[i].at, THICKNESS);
    }
    for (int32_t i = 0; i < strip->length; i++)
        strip->tiles[i]->is_drawn = true;
    quads_add(roofer->quads, corners, finish_of(roofer, tile->terrain, 1));
    if (tile->under == 0)
        quads_add_flat(roofer->quads, underside, V3(0, 0, -1),
                       finish_of(roofer, tile->terrain, UNDERSIDE_SHADE));
}

static void add_edge(struct roofer *roofer, const struct tile *tile, int32_t x, int32_t y, int side)
{
    const int *way = WAYS[side];
    const struct tile *next = tiles_joined(&roofer->tiles, tile, x + way[0], y + way[1]);
    if (is_dome(roofer, tile) || (next != NULL && (tile->under == 0 || next->under != 0)))
        return;
    const v3 out = V3((float)way[0], (float)way[1], 0);
    const v3 ends[2] = {point_of(roofer, tile, x + (way[0] > 0), y + (way[1] > 0)),
                        point_of(roofer, tile, x + (way[0] >= 0), y + (way[1] >= 0))};
    if (tile->under != 0) {
        const v3 wall[4] = {ends[0], ends[1], V3(ends[1].x, ends[1].y, tile->low),
                            V3(ends[0].x, ends[0].y, tile->low)};
        const bool is_gable =
            next != NULL ||
            VOXEL(&roofer->quads->block, x + way[0], y + way[1], tile->low - 1).traits == 0;
        quads_add_flat(roofer->quads, wall, out,
                       finish_of(roofer, is_gable ? tile->under : tile->terrain, 1));
    }
    if (next != NULL)
        return;
    const v3 board[4] = {ends[0], ends[1], v3_along(lowered(ends[1], THICKNESS), out, PROUD),
                         v3_along(lowered(ends[0], THICKNESS), out, PROUD)};
    quads_add_flat(roofer->quads, board, out, finish_of(roofer, tile->terrain, EDGE_SHADE));
}

void add_roofs(struct quads *quads)
{
    struct roofer roofer = {.quads = quads};
    tiles_find(&roofer.tiles, &quads->block);
    for (int32_t column = 0; column < SIDE * SIDE; column++) {
        const int32_t x = column / SIDE, y = column % SIDE;
        struct tile *tiles = TILES(&roofer.tiles, x, y);
        for (struct tile *tile = tiles; tile < tiles + ROOFS_OVER_A_COLUMN && tile->end > 0;
             tile++) {
            if (!tile->is_drawn)
                add_slope(&roofer, tile, x, y);
            for (int side = 0; side < 4; side++)
                add_edge(&roofer, tile, x, y, side);
        }
    }
}
