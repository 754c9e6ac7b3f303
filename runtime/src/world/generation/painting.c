/* Turning the masks into voxels: bedrock, mantle, cover and each class of fluid. */
#include "world/generation/district.h"
#include "world/rocks.h"

#include <stdlib.h>
#include <string.h>

enum {
    FOLD = 8 /* the most that layers of rock rise or fall */
};

struct palette {
    uint8_t rock[FULL + 1][FOLD + MAX_HEIGHT + FOLD]; /* by region, then by height from -FOLD */
    uint64_t spread[256]; /* eight bits as eight bytes of all ones or zeros */
};

/* The region noise drifts with height, so that the borders between rocks slope. */
static void lay_rock(const struct district *district, const struct rules_file *file, size_t row,
                     uint8_t terrain)
{
    const double low = rules_number(file, row, "MinLevel") * district->average;
    const double high = rules_number(file, row, "MaxLevel") * district->average;
    const int32_t first = (int32_t)ceil(rules_number(file, row, "MinRegion") * FULL);
    const int32_t last = (int32_t)(rules_number(file, row, "MaxRegion") * FULL);
    for (int32_t z = -FOLD; z < district->size[2] + FOLD; z++) {
        if (MAX(z, 0) < low || z > high)
            continue;
        const int32_t drift = (z - district->average) / 2;
        for (int32_t region = 0; region <= FULL; region++) {
            const int32_t seen = CLAMP(region + drift, 0, FULL);
            if (seen >= first && seen <= last)
                district->palette->rock[region][z + FOLD] = terrain;
        }
    }
}

thorp_status mix_palette(struct district *district, thorp_error *error)
{
    const struct rules_file *file = rules_file(district->world->rules, "Bedrock");
    struct palette *palette = district->palette = malloc(sizeof *palette);
    if (palette == NULL)
        return OUT_OF_MEMORY(error);
    for (unsigned bits = 0; bits < COUNT_OF(palette->spread); bits++) {
        uint8_t bytes[8];
        for (unsigned bit = 0; bit < 8; bit++)
            bytes[bit] = bits >> bit & 1 ? UINT8_MAX : 0;
        memcpy(&palette->spread[bits], bytes, sizeof bytes);
    }
    size_t ranked[TERRAIN_IDS] = {0};
    for (size_t row = 0; row < rules_rows(file); row++) {
        const int32_t terrain = rules_index(file, row, "Terrain");
        if (terrain < 0 || !district->world->terrains.solid[terrain])
            return FAIL(error, THORP_ERR_RULES,
                        "Bedrock.%s.Terrain must name a terrain that is solid",
                        rules_key(file, row));
        ranked[rank_of(file, row)] = row;
    }
    memset(palette->rock, rules_index(file, 0, "Terrain"), sizeof palette->rock);
    for (size_t rank = rules_rows(file); rank-- > 0;)
        lay_rock(district, file, ranked[rank], (uint8_t)rules_index(file, ranked[rank], "Terrain"));
    return THORP_OK;
}

static void paint_solid(const struct district *district, const struct plot *plot,
                        const uint64_t *solid, uint8_t *cells)
{
    const struct palette *palette = district->palette;
    const uint8_t *rock = &palette->rock[plot->region][plot->moisture * 2 * FOLD / FULL];
    for (ptrdiff_t word = 0; word < district->words; word++) {
#pragma GCC unroll 8
        for (ptrdiff_t bit = 0; bit < WORD_BITS; bit += 8) {
            uint64_t eight;
            memcpy(&eight, &rock[word * WORD_BITS + bit], sizeof eight);
            eight &= palette->spread[solid[word] >> bit & UINT8_MAX];
            memcpy(&cells[word * WORD_BITS + bit], &eight, sizeof eight);
        }
    }
    for (int32_t z = plot->top - 1;
         plot->cover != AIR && z >= MAX(plot->top - plot->cover_depth, 0) && cells[z] != AIR; z--)
        cells[z] = plot->cover;
    memset(cells, district->tuning.mantle_terrain, (size_t)district->tuning.mantle_thickness);
}

static uint8_t water_terrain(const struct district *district, const struct plot *plot,
                             struct run run)
{
    const struct district_tuning *tuning = &district->tuning;
    const int32_t depth = run.end - run.low;
    const bool shallow = depth <= tuning->shallow_depth;
    uint8_t terrain = shallow ? tuning->shallow_water_terrain : tuning->deep_water_terrain;
    if (run.end <= plot->bed)
        return terrain;
    if (plot->body == BODY_SEA)
        terrain = shallow ? tuning->shallow_sea_terrain : tuning->deep_sea_terrain;
    else if (plot->body == BODY_RIVER && shallow)
        terrain = tuning->river_terrain;
    else if (shallow && depth == 1 && (float)plot->moisture > tuning->marsh_moisture * FULL)
        terrain = tuning->marsh_terrain;
    return district->swaps[terrain];
}

static void paint_column(const struct district *district, int32_t x, int32_t y, uint8_t *cells)
{
    const struct plot *plot = plot_at(district, x, y);
    paint_solid(district, plot, mask_at(district, district->solid, x, y), cells);
    struct run runs[MAX_RUNS];
    size_t count = bits_runs(mask_at(district, district->water, x, y), district->words, runs);
    for (size_t i = 0; i < count; i++)
        memset(&cells[runs[i].low], water_terrain(district, plot, runs[i]),
               (size_t)(runs[i].end - runs[i].low));
    count = district->lava
                ? bits_runs(mask_at(district, district->lava, x, y), district->words, runs)
                : 0;
    for (size_t i = 0; i < count; i++)
        memset(&cells[runs[i].low], district->tuning.lava_terrain,
               (size_t)(runs[i].end - runs[i].low));
}

static void paint_cores(const struct district *district, struct area chunk, struct chunk *cells)
{
    const struct rocks *rocks = world_part(district->world, &ROCKS_PART);
    const struct row_range rows =
        rocks_in_chunk(rocks, chunk.min[0] / SECTION, chunk.min[1] / SECTION);
    for (size_t row = rows.first; row < rows.end; row++) {
        const struct rock rock = rocks_get(rocks, row);
        const struct area area = area_around(district, rock.at[0], rock.at[1], rock_reach(&rock));
        FOR_COLUMNS (x, y, area) {
            const struct span core = rock_core(&rock, x, y);
            for (int32_t z = core.low; z < core.end; z++)
                cells->cells[x % SECTION][y % SECTION][z] = district->tuning.rock_core_terrain;
        }
    }
}

void paint_chunk(struct district *district, struct area chunk)
{
    struct chunk cells;
    FOR_COLUMNS (x, y, chunk)
        paint_column(district, x, y, cells.cells[x % SECTION][y % SECTION]);
    paint_cores(district, chunk, &cells);
    if (!voxels_write_chunk(&district->world->voxels, chunk.min[0] / SECTION,
                            chunk.min[1] / SECTION, &cells))
        district->out_of_memory = true;
}
