/* Rivers and roads, as curves through their tiles. */
#include "draw/globe/parts.h"

#include "common/columns.h"
#include "common/sheet.h"

enum {
    PIECES = 10 /* from one tile to the next */
};

/* In steps between neighbours. */
static const float RIVER_WIDTH = 0.042F; /* for each size */
static const float ROAD_WIDTH = 0.008F;  /* for each voxel */
static const float STRAYING = 0.42F;     /* of a river from its tiles' centres */
static const float MEANDER = 0.085F;

struct way_corner {
    v3 at, across;
    float side, width; /* -1 or 1; and in radians */
    float is_road;
};

struct tracer {
    const struct atlas *atlas;
    LIST(struct way_corner) corners;
};

/* From the second point to the third. */
struct reach {
    v3 points[4];
    float widths[2];
    float meander;
    bool is_road;
};

static v3 point_of(const struct reach *reach, float share)
{
    const v3 point = sphere_curve(reach->points, share);
    const v3 aside = v3_cross(point, v3_sub(reach->points[2], reach->points[1]));
    const float sway = sinf(share * TAU) * sinf(share * TAU / 2);
    return v3_unit(v3_along(point, aside, reach->meander * sway));
}

/* Its first and last corners are doubled, which parts it from the others in the strip. */
static void add_reach(struct tracer *tracer, const struct reach *reach)
{
    for (int piece = 0; piece <= PIECES; piece++) {
        const float share = (float)piece / PIECES;
        const v3 at = point_of(reach, share);
        const v3 ahead = v3_sub(point_of(reach, share + 0.01F), point_of(reach, share - 0.01F));
        const float width = glm_lerp(reach->widths[0], reach->widths[1], share);
        struct way_corner corner = {at, v3_unit(v3_cross(at, ahead)), -1,
                                    width * tracer->atlas->spacing, reach->is_road};
        for (int copy = 0; copy <= (piece == 0); copy++)
            *LIST_ADD(tracer->corners) = corner;
        corner.side = 1;
        for (int copy = 0; copy <= (piece == PIECES); copy++)
            *LIST_ADD(tracer->corners) = corner;
    }
}

static v3 river_point(const struct atlas *atlas, int32_t tile)
{
    const uint32_t key = (uint32_t)tile;
    const v3 stray =
        V3(chance_of(key, 0) - 0.5F, chance_of(key, 1) - 0.5F, chance_of(key, 2) - 0.5F);
    return v3_unit(v3_along(atlas->centres[tile], stray, STRAYING * atlas->spacing));
}

/* The largest river that enters a tile, or else the tile itself. */
static int32_t source_of(const struct atlas *atlas, int32_t tile)
{
    const int32_t *sizes = column_integers(atlas->tiles, "river");
    const int32_t *next = column_integers(atlas->tiles, "river_to");
    int32_t source = tile;
    for (int side = 0; side < THORP_MAX_NEIGHBORS; side++) {
        const int32_t other = atlas->neighbours[tile][side];
        if (other != NO_TILE && next[other] == tile &&
            (source == tile || sizes[other] > sizes[source]))
            source = other;
    }
    return source;
}

static void add_rivers(struct tracer *tracer)
{
    const struct atlas *atlas = tracer->atlas;
    const int32_t *sizes = column_integers(atlas->tiles, "river");
    const int32_t *next = column_integers(atlas->tiles, "river_to");
    for (int32_t tile = 0; tile < (int32_t)atlas->count; tile++) {
        if (next[tile] == NO_TILE)
            continue;
        const int32_t source = source_of(atlas, tile);
        const int32_t onward = next[next[tile]] != NO_TILE ? next[next[tile]] : next[tile];
        const float size = source == tile ? 0 : (float)sizes[source];
        add_reach(
            tracer,
            &(struct reach){.points = {river_point(atlas, source), river_point(atlas, tile),
                                       river_point(atlas, next[tile]), river_point(atlas, onward)},
                            .widths = {size * RIVER_WIDTH, (float)sizes[tile] * RIVER_WIDTH},
                            .meander = MEANDER * (1 + chance_of((uint32_t)tile, 3))});
    }
}

static void add_roads(struct tracer *tracer)
{
    const struct atlas *atlas = tracer->atlas;
    const struct sheet kinds = sheet_open(atlas->rules, "RoadKinds");
    const int32_t *roads = column_integers(atlas->road_tiles, "road");
    const int32_t *tiles = column_integers(atlas->road_tiles, "tile");
    const size_t rows = thorp_frame_rows(atlas->road_tiles);
    for (size_t row = 0; row + 1 < rows; row++) {
        if (roads[row + 1] != roads[row])
            continue;
        const size_t before = row > 0 && roads[row - 1] == roads[row] ? row - 1 : row;
        const size_t after = row + 2 < rows && roads[row + 2] == roads[row] ? row + 2 : row + 1;
        const size_t kind = (size_t)column_integers(atlas->roads, "kind")[roads[row]];
        const float width = sheet_number(kinds, kind, "Width") * ROAD_WIDTH;
        const v3 *centres = atlas->centres;
        add_reach(tracer,
                  &(struct reach){.points = {centres[tiles[before]], centres[tiles[row]],
                                             centres[tiles[row + 1]], centres[tiles[after]]},
                                  .widths = {width, width},
                                  .is_road = true});
    }
}

void ways_init(struct ways *ways, const struct atlas *atlas)
{
    static const struct attribute FIELDS[] = {
        {0, 3, GL_FLOAT, offsetof(struct way_corner, at), false},
        {1, 3, GL_FLOAT, offsetof(struct way_corner, across), false},
        {2, 3, GL_FLOAT, offsetof(struct way_corner, side), false}};
    struct tracer tracer = {.atlas = atlas};
    add_rivers(&tracer);
    add_roads(&tracer);
    glGenVertexArrays(1, &ways->array);
    glGenBuffers(1, &ways->buffer);
    glBindVertexArray(ways->array);
    gl_fill(GL_ARRAY_BUFFER, ways->buffer, tracer.corners.items, LIST_BYTES(tracer.corners),
            GL_STATIC_DRAW);
    gl_attributes(FIELDS, COUNT_OF(FIELDS), sizeof(struct way_corner), 0, false);
    ways->corners = (GLsizei)tracer.corners.count;
    free(tracer.corners.items);
}

void ways_release(struct ways *ways)
{
    glDeleteVertexArrays(1, &ways->array);
    glDeleteBuffers(1, &ways->buffer);
    *ways = (struct ways){0};
}
