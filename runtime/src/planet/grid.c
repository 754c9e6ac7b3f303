#include "planet/grid.h"

#include "base/error.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    EDGES = 30,
    FACES = 20
};

#define PHI 1.61803398874989484820

/* A point weighs each corner of its face by the sine of its share of this angle. An edge's
 * own 1.107 would space points evenly along it; a little more evens out the cells' areas. */
#define WEIGHT_ANGLE 1.2

static const struct vector VERTICES[PENTAGONS] = {
    {0, 1, PHI},  {0, 1, -PHI},  {0, -1, PHI}, {0, -1, -PHI}, {1, PHI, 0},  {1, -PHI, 0},
    {-1, PHI, 0}, {-1, -PHI, 0}, {PHI, 0, 1},  {-PHI, 0, 1},  {PHI, 0, -1}, {-PHI, 0, -1},
};

/* Anticlockwise from outside. */
static const int32_t CORNERS[FACES][3] = {
    {0, 2, 8},  {0, 9, 2},  {0, 4, 6},  {0, 8, 4},  {0, 6, 9},  {1, 10, 3}, {1, 3, 11},
    {1, 6, 4},  {1, 4, 10}, {1, 11, 6}, {2, 7, 5},  {2, 5, 8},  {2, 9, 7},  {3, 5, 7},
    {3, 10, 5}, {3, 7, 11}, {4, 8, 10}, {5, 10, 8}, {6, 11, 9}, {7, 9, 11},
};

/* One triangle around a tile: its other two corners, anticlockwise. */
struct wedge {
    int32_t from, to;
};

struct fan {
    struct wedge wedges[MAX_NEIGHBOURS];
    int32_t count;
};

struct builder {
    struct grid *grid;
    int32_t frequency;
    int32_t edge_starts[PENTAGONS][PENTAGONS]; /* the first tile on each edge; 0 until it has one */
    int32_t next_on_edge, next_inside;
    double *weights;
    int32_t *face_tiles; /* of the face in hand, by steps towards its second and third corners */
    struct fan *fans;
};

/* The tile that lies `steps` along the edge from one vertex to another. */
static int32_t edge_tile(struct builder *builder, int32_t from, int32_t to, int32_t steps)
{
    const int32_t n = builder->frequency;
    if (steps == 0 || steps == n)
        return steps == 0 ? from : to;
    int32_t *start = from < to ? &builder->edge_starts[from][to] : &builder->edge_starts[to][from];
    if (*start == 0) {
        *start = builder->next_on_edge;
        builder->next_on_edge += n - 1;
    }
    return *start + (from < to ? steps : n - steps) - 1;
}

static int32_t face_tile(struct builder *builder, const int32_t corners[3], int32_t i, int32_t j)
{
    if (j == 0)
        return edge_tile(builder, corners[0], corners[1], i);
    if (i == 0)
        return edge_tile(builder, corners[0], corners[2], j);
    if (i + j == builder->frequency)
        return edge_tile(builder, corners[1], corners[2], j);
    return builder->next_inside++;
}

static void place_points(struct builder *builder, const int32_t corners[3])
{
    const int32_t n = builder->frequency;
    for (int32_t i = 0; i <= n; i++) {
        for (int32_t j = 0; i + j <= n; j++) {
            const int32_t tile = face_tile(builder, corners, i, j);
            struct vector sum = vector_scale(VERTICES[corners[0]], builder->weights[n - i - j]);
            sum = vector_add(sum, vector_scale(VERTICES[corners[1]], builder->weights[i]));
            sum = vector_add(sum, vector_scale(VERTICES[corners[2]], builder->weights[j]));
            builder->grid->centres[tile] = vector_unit(sum);
            builder->face_tiles[i * (n + 1) + j] = tile;
        }
    }
}

static void add_triangle(struct fan *fans, int32_t a, int32_t b, int32_t c)
{
    fans[a].wedges[fans[a].count++] = (struct wedge){b, c};
    fans[b].wedges[fans[b].count++] = (struct wedge){c, a};
    fans[c].wedges[fans[c].count++] = (struct wedge){a, b};
}

static void add_triangles(const struct builder *builder)
{
    const int32_t n = builder->frequency;
    const int32_t *row = builder->face_tiles;
    for (int32_t i = 0; i < n; i++, row += n + 1) {
        const int32_t *next_row = row + n + 1;
        for (int32_t j = 0; i + j < n; j++) {
            add_triangle(builder->fans, row[j], next_row[j], row[j + 1]);
            if (i + j + 1 < n)
                add_triangle(builder->fans, next_row[j], next_row[j + 1], row[j + 1]);
        }
    }
}

static void order_neighbours(const struct fan *fan, int32_t out[MAX_NEIGHBOURS])
{
    out[MAX_NEIGHBOURS - 1] = NO_TILE;
    out[0] = fan->wedges[0].from;
    for (int side = 1; side < fan->count; side++) {
        int wedge = 0;
        while (fan->wedges[wedge].from != out[side - 1])
            wedge++;
        out[side] = fan->wedges[wedge].to;
    }
}

static void build(struct builder *builder)
{
    for (int32_t i = 0; i <= builder->frequency; i++)
        builder->weights[i] = sphere_sine(WEIGHT_ANGLE * i / builder->frequency);
    for (int face = 0; face < FACES; face++) {
        place_points(builder, CORNERS[face]);
        add_triangles(builder);
    }
    for (int32_t tile = 0; tile < builder->grid->count; tile++)
        order_neighbours(&builder->fans[tile], builder->grid->neighbours[tile]);
}

thorp_status grid_create(struct grid *grid, int32_t frequency, thorp_error *error)
{
    const size_t points = (size_t)frequency + 1;
    grid->count = 10 * frequency * frequency + 2;
    grid->spacing = sqrt(8 * HALF_TURN / sqrt(3) / grid->count);
    grid->centres = calloc((size_t)grid->count, sizeof *grid->centres);
    grid->neighbours = calloc((size_t)grid->count, sizeof *grid->neighbours);
    struct builder builder = {
        .grid = grid,
        .frequency = frequency,
        .next_on_edge = PENTAGONS,
        .next_inside = PENTAGONS + EDGES * (frequency - 1),
        .weights = calloc(points, sizeof *builder.weights),
        .face_tiles = calloc(points * points, sizeof *builder.face_tiles),
        .fans = calloc((size_t)grid->count, sizeof *builder.fans),
    };
    const bool allocated =
        grid->centres && grid->neighbours && builder.weights && builder.face_tiles && builder.fans;
    if (allocated)
        build(&builder);
    free(builder.weights);
    free(builder.face_tiles);
    free(builder.fans);
    return allocated ? THORP_OK : OUT_OF_MEMORY(error);
}

void grid_release(struct grid *grid)
{
    free(grid->centres);
    free(grid->neighbours);
}

struct vector grid_corner(const struct grid *grid, int32_t tile, int side)
{
    const int32_t *around = grid->neighbours[tile];
    const int next = side + 1 == grid_sides(tile) ? 0 : side + 1;
    const struct vector centre = grid->centres[tile];
    return vector_unit(vector_cross(vector_subtract(grid->centres[around[side]], centre),
                                    vector_subtract(grid->centres[around[next]], centre)));
}

double grid_area(const struct grid *grid, int32_t tile)
{
    struct vector corners[MAX_NEIGHBOURS];
    for (int side = 0; side < grid_sides(tile); side++)
        corners[side] = grid_corner(grid, tile, side);
    double area = 0;
    for (int side = 2; side < grid_sides(tile); side++)
        area += sphere_triangle_area(corners[0], corners[side - 1], corners[side]);
    return area;
}

int32_t grid_find(const struct grid *grid, struct vector direction, int32_t start)
{
    /* On a border, the first tile reached wins. */
    int32_t best = start;
    double nearness = vector_dot(direction, grid->centres[best]);
    for (int32_t tile = NO_TILE; tile != best;) {
        tile = best;
        for (int side = 0; side < grid_sides(tile); side++) {
            const int32_t other = grid->neighbours[tile][side];
            const double offered = vector_dot(direction, grid->centres[other]);
            if (offered > nearness) {
                nearness = offered;
                best = other;
            }
        }
    }
    return best;
}

void grid_spread(const struct grid *grid, int32_t *steps, int32_t *queue)
{
    int32_t end = 0;
    for (int32_t tile = 0; tile < grid->count; tile++) {
        if (steps[tile] == 0)
            queue[end++] = tile;
    }
    for (int32_t next = 0; next < end; next++) {
        const int32_t tile = queue[next];
        for (int side = 0; side < grid_sides(tile); side++) {
            const int32_t other = grid->neighbours[tile][side];
            if (steps[other] < 0) {
                steps[other] = steps[tile] + 1;
                queue[end++] = other;
            }
        }
    }
}

thorp_status grid_check_tile(const struct grid *grid, int64_t tile, thorp_error *error)
{
    if (tile >= 0 && tile < grid->count)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT, "the planet has no tile %" PRId64 "; give 0 to %d", tile,
                grid->count - 1);
}

thorp_status grid_distance(const struct grid *grid, int64_t from, int64_t to, int32_t *out,
                           thorp_error *error)
{
    TRY(grid_check_tile(grid, from, error));
    TRY(grid_check_tile(grid, to, error));
    const size_t bytes = (size_t)grid->count * sizeof(int32_t);
    int32_t *steps = malloc(2 * bytes);
    if (steps == NULL)
        return OUT_OF_MEMORY(error);
    memset(steps, -1, bytes);
    steps[from] = 0;
    grid_spread(grid, steps, steps + grid->count);
    *out = steps[to];
    free(steps);
    return THORP_OK;
}
