#include "draw/land/survey.h"

#include "common/sheet.h"
#include "common/words.h"
#include "game/town.h"

#include <string.h>
#include <sys/param.h>

enum {
    AIR = 0,
    UNDER_DEPTH = 2 /* the voxel this far under the top stands for a cliff's face */
};

void materials_read(struct materials *materials, const struct game *game)
{
    const thorp_rules *rules = game->rules;
    const struct sheet mesh = sheet_open(rules, "Mesh");
    const struct sheet terrains = sheet_open(rules, "Terrains");
    materials->count = terrains.rows;
    materials->masonry = game->town != NULL ? game->town->is_masonry : NULL;
    materials->side_normal_z = sheet_number(mesh, 0, "SideNormalZ");
    materials->top_normal_z = sheet_number(mesh, 0, "TopNormalZ");
    materials->fluid_inset = sheet_number(mesh, 0, "FluidInset");
    for (size_t row = 0; row < terrains.rows; row++) {
        const char *category = sheet_text(terrains, row, "Category");
        const bool lava = words_equal(category, "Lava");
        materials->rows[row] =
            (struct material){.top = sheet_colour(terrains, row, "TopColor"),
                              .side = sheet_colour(terrains, row, "SideColor"),
                              .top_layer = (uint8_t)sheet_integer(terrains, row, "TopLayer"),
                              .side_layer = (uint8_t)sheet_integer(terrains, row, "SideLayer"),
                              .drawn = sheet_integer(terrains, row, "bSolid") &&
                                       !sheet_integer(terrains, row, "bHidden") &&
                                       !town_is_masonry(game->town, (uint8_t)row),
                              .fluid = lava || words_equal(category, "Water"),
                              .lava = lava};
    }
}

thorp_box chunk_box(const struct game *game, int32_t x, int32_t y)
{
    return (thorp_box){.min = {x * SIDE, y * SIDE, 0},
                       .end = {MIN((x + 1) * SIDE, game->size[0]),
                               MIN((y + 1) * SIDE, game->size[1]), game->size[2]}};
}

static int32_t sky_of(const uint8_t *cells, int32_t height)
{
    static const uint8_t CLEAR[8] = {AIR};
    const int32_t stride = sizeof CLEAR;
    while (height >= stride && memcmp(cells + height - stride, CLEAR, sizeof CLEAR) == 0)
        height -= stride;
    while (height > 0 && cells[height - 1] == AIR)
        height--;
    return height;
}

static struct column read_column(const struct materials *materials, const uint8_t *cells,
                                 int32_t sky, int32_t cutaway)
{
    struct column column = {0};
    int32_t z = MIN(sky, cutaway);
    for (; z > 0 && !materials->rows[cells[z - 1]].drawn; z--) {
        if (column.fluid == AIR && materials->rows[cells[z - 1]].fluid) {
            column.fluid = cells[z - 1];
            column.level = (uint16_t)z;
        }
    }
    column.ground = (uint16_t)z;
    column.level = MAX(column.level, column.ground);
    column.walled = column.ground;
    while (materials->masonry != NULL && column.walled < MIN(sky, cutaway) &&
           materials->masonry[cells[column.walled]])
        column.walled++;
    if (z > 0) {
        const uint8_t under = cells[MAX(z - 1 - UNDER_DEPTH, 0)];
        column.top = cells[z - 1];
        column.under = materials->rows[under].drawn ? under : column.top;
        column.cut = z == cutaway && z < sky && materials->rows[cells[z]].drawn;
    }
    return column;
}

void survey_take(struct survey *survey, const struct game *game, const struct materials *materials,
                 int32_t x, int32_t y, int32_t cutaway)
{
    uint8_t voxels[SIDE * SIDE * THORP_MAX_WORLD_HEIGHT];
    const thorp_box box = chunk_box(game, x, y);
    MUST(thorp_world_voxels, game->world, &box, voxels);
    *survey = (struct survey){.lowest = box.end[2]};
    const uint8_t *cells = voxels;
    for (int32_t i = 0; i < box.end[0] - box.min[0]; i++) {
        for (int32_t j = 0; j < box.end[1] - box.min[1]; j++, cells += box.end[2]) {
            const int32_t sky = sky_of(cells, box.end[2]);
            const struct column column = read_column(materials, cells, sky, cutaway);
            survey->columns[i][j] = column;
            survey->lowest = MIN(survey->lowest, column.ground);
            survey->highest = MAX(survey->highest, column.level);
            survey->sky = MAX(survey->sky, sky);
        }
    }
}
