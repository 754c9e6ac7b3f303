#include "world/painted/decorations.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/pool.h"
#include "world/painted/scatter.h"

#include <stdlib.h>

enum {
    MAX_DECORATIONS = 1 << 25
};

/* The draws within that of a decoration on a tile. */
enum detail {
    ALONG_X,
    ALONG_Y,
    SIZE,
    TURN
};

struct kind {
    uint64_t luck;
    uint64_t chance; /* out of 2^53 */
    double min_scale, max_scale, jitter;
    bool turns, blocking;
    int32_t row;
};

/* A line is the tiles of one x. The first pass counts each line's rows, and the second writes. */
struct scattering {
    const thorp_world *world;
    const struct painted_map *map;
    struct kind kinds[MAX_DECORATION_KINDS]; /* grouped by biome */
    size_t first_kind[MAX_MAP_BIOMES + 1];
    size_t line_rows[THORP_MAX_WORLD_SIDE]; /* how many it has, and then its first */
    bool writing;
};

void decorations_declare(struct painted_map *map, struct state *state)
{
    const char *names[MAX_DECORATION_KINDS] = {0};
    for (size_t row = 0; row < rules_rows(map->kinds); row++)
        names[row] = rules_key(map->kinds, row);
    struct decorations *decorations = &map->decorations;
    struct table *table = state_add(state, "decorations", 0);
    decorations->kind = table_add_labelled(table, "decoration", names, rules_rows(map->kinds));
    scatter_declare(&decorations->sites, table);
    decorations->offset_x = table_add(table, "offset_x", THORP_FLOAT32);
    decorations->offset_y = table_add(table, "offset_y", THORP_FLOAT32);
    decorations->scale = table_add(table, "scale", THORP_FLOAT32);
    decorations->yaw = table_add(table, "yaw", THORP_FLOAT32);
    decorations->blocking = table_add(table, "blocking", THORP_UINT8);
    table_settle(table);
    if (decorations->sites.standing != NULL)
        decorations->sites.standing->settled = false;
}

bool decorations_verify(const thorp_world *world)
{
    const struct decorations *decorations = &painted_map(world)->decorations;
    return labels_are_known(decorations->kind, decorations->sites.table->rows) &&
           scatter_verify(&decorations->sites, world);
}

static struct kind read_kind(const struct rules_file *file, size_t row, uint64_t seed)
{
    return (struct kind){.luck =
                             draw(seed, DRAW_DECORATION, draw_address_of(rules_key(file, row)), 0),
                         .chance = (uint64_t)(rules_number(file, row, "Density") * 0x1p53),
                         .min_scale = rules_number(file, row, "MinScale"),
                         .max_scale = rules_number(file, row, "MaxScale"),
                         .jitter = rules_number(file, row, "Jitter"),
                         .turns = rules_number(file, row, "bRandomYaw") != 0,
                         .blocking = rules_number(file, row, "bBlocking") != 0,
                         .row = (int32_t)row};
}

static void read_kinds(struct scattering *scattering)
{
    const struct painted_map *map = scattering->map;
    size_t count = 0;
    for (size_t biome = 0; biome < rules_rows(map->biomes); biome++) {
        for (size_t row = 0; row < rules_rows(map->kinds); row++) {
            if (rules_index(map->kinds, row, "Biome") == (int32_t)biome)
                scattering->kinds[count++] = read_kind(map->kinds, row, *scattering->world->seed);
        }
        scattering->first_kind[biome + 1] = count;
    }
}

/* In [0, 1), with few enough bits that no product below rounds up to its bound. */
static double detail(uint64_t luck, enum detail which)
{
    return (double)(draw_within(luck, which) >> 48) * 0x1p-16;
}

static void write_row(const struct scattering *scattering, size_t row, const struct kind *kind,
                      const int32_t tile[2], uint64_t luck)
{
    const struct decorations *out = &scattering->map->decorations;
    const int32_t side = *scattering->map->tile_side;
    const double x = side * (0.5 + kind->jitter * (detail(luck, ALONG_X) - 0.5));
    const double y = side * (0.5 + kind->jitter * (detail(luck, ALONG_Y) - 0.5));
    scatter_place(&out->sites, scattering->world, row, tile[0] * side + (int32_t)x,
                  tile[1] * side + (int32_t)y);
    ((int32_t *)out->kind->data)[row] = kind->row;
    ((float *)out->offset_x->data)[row] = (float)(x - (int32_t)x);
    ((float *)out->offset_y->data)[row] = (float)(y - (int32_t)y);
    ((float *)out->scale->data)[row] =
        (float)(kind->min_scale + (kind->max_scale - kind->min_scale) * detail(luck, SIZE));
    ((float *)out->yaw->data)[row] = kind->turns ? (float)(360 * detail(luck, TURN)) : 0;
    ((uint8_t *)out->blocking->data)[row] = kind->blocking;
}

static void scatter_line(void *context, size_t line, size_t worker)
{
    (void)worker;
    struct scattering *scattering = context;
    const struct scatter *nodes = &scattering->map->nodes.sites;
    const int32_t side = *scattering->map->tile_side, x = (int32_t)line;
    const thorp_grid tiles = map_tiles(scattering->world);
    const uint8_t *biomes = (const uint8_t *)tiles.values + line * (size_t)tiles.shape[1];
    const int32_t *node_y = nodes->y->data;
    struct row_range ahead =
        scatter_find(nodes, scattering->world, x * side, 0, tiles.shape[1] * side - 1);

    size_t row = scattering->line_rows[line];
    for (int32_t y = 0; y < tiles.shape[1]; y++) {
        const bool has_node = ahead.first < ahead.end && node_y[ahead.first] < (y + 1) * side;
        ahead.first += has_node;
        const struct kind *kind = &scattering->kinds[scattering->first_kind[biomes[y]]];
        for (; kind < &scattering->kinds[scattering->first_kind[biomes[y] + 1]]; kind++) {
            const uint64_t luck = draw_within(kind->luck, line << 32 | (uint32_t)y);
            if (luck >> 11 >= kind->chance || (has_node && kind->blocking))
                continue;
            if (scattering->writing)
                write_row(scattering, row, kind, (const int32_t[]){x, y}, luck);
            row++;
        }
    }
    scattering->line_rows[line] = row;
}

static thorp_status scatter_all(struct scattering *scattering, thorp_pool *pool, thorp_error *error)
{
    const size_t lines = (size_t)map_tiles(scattering->world).shape[0];
    read_kinds(scattering);
    pool_run(pool, lines, scatter_line, scattering);
    size_t total = 0;
    for (size_t line = 0; line < lines; line++) {
        const size_t count = scattering->line_rows[line];
        scattering->line_rows[line] = total;
        total += count;
    }
    if (total > MAX_DECORATIONS)
        return FAIL(error, THORP_ERR_LIMIT,
                    "the map would have %zu decorations, and the limit is %d; lower the Density in "
                    "Decorations.csv",
                    total, MAX_DECORATIONS);
    TRY(table_grow(scattering->map->decorations.sites.table, total, error));
    scattering->writing = true;
    pool_run(pool, lines, scatter_line, scattering);
    return THORP_OK;
}

thorp_status decorations_create(thorp_world *world, thorp_pool *pool, thorp_error *error)
{
    struct scattering *scattering = calloc(1, sizeof *scattering);
    if (scattering == NULL)
        return OUT_OF_MEMORY(error);
    scattering->world = world;
    scattering->map = painted_map(world);
    const thorp_status status = scatter_all(scattering, pool, error);
    free(scattering);
    return status;
}

bool decorations_block(const thorp_world *world, int32_t x, int32_t y)
{
    const struct decorations *decorations = &painted_map(world)->decorations;
    const struct scatter *sites = &decorations->sites;
    const int32_t *xs = sites->x->data, *ys = sites->y->data;
    const uint8_t *standing = sites->standing->data, *blocking = decorations->blocking->data;
    const struct row_range rows = scatter_find(sites, world, x, y, y);
    for (size_t row = rows.first; row < rows.end; row++) {
        if (xs[row] == x && ys[row] == y && standing[row] && blocking[row])
            return true;
    }
    return false;
}
