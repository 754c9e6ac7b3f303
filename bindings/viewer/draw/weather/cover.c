#include "draw/weather/cover.h"

#include "common/columns.h"
#include "common/words.h"
#include "draw/daylight.h"

#include <string.h>

enum {
    TILE_SIDE = 8, /* in columns, as the table `overlay_tiles` has them */
    TEXEL_SIDE = 2,
    TILE_TEXELS = TILE_SIDE / TEXEL_SIDE,
    FULL = 255
};

static const float REPAINT_SECONDS = 1;

void cover_init(struct cover *cover, const struct game *game)
{
    cover->width = (size_t)(game->size[0] + TILE_SIDE - 1) / TILE_SIDE * TILE_TEXELS;
    cover->height = (size_t)(game->size[1] + TILE_SIDE - 1) / TILE_SIDE * TILE_TEXELS;
    cover->texels = allocate(2 * cover->width * cover->height, sizeof *cover->texels);
    cover->levels = allocate(cover->width * cover->height, sizeof *cover->levels);
    cover->texture =
        texture_create(UNIT_COVER, GL_RGBA8, (int)cover->width, 2 * (int)cover->height);
    cover->actions = UINT64_MAX;
}

void cover_release(struct cover *cover)
{
    texture_release(&cover->texture);
    free(cover->texels);
    free(cover->levels);
}

static void read_tile(const struct cover *cover, size_t x, size_t y, const float *amounts)
{
    uint8_t *first = cover->levels + y / TEXEL_SIDE * cover->width + x / TEXEL_SIDE;
    for (size_t i = 0; i < TILE_TEXELS; i++) {
        for (size_t j = 0; j < TILE_TEXELS; j++) {
            const float *at = amounts + TEXEL_SIDE * (i * TILE_SIDE + j);
            const float mean = (at[0] + at[1] + at[TILE_SIDE] + at[TILE_SIDE + 1]) / 4;
            first[j * cover->width + i] = (uint8_t)(mean * FULL);
        }
    }
}

/* False if there is none of it. */
static bool read_levels(const struct cover *cover, const thorp_frame *tiles, int32_t overlay,
                        int32_t map, double blanket)
{
    const int32_t *overlays = column_integers(tiles, "overlay");
    const int32_t *maps = column_integers(tiles, "map");
    const int32_t *x = column_integers(tiles, "x");
    const int32_t *y = column_integers(tiles, "y");
    const float *amounts = column_floats(tiles, "amounts");
    bool any = blanket > 0;
    memset(cover->levels, (int)(blanket * FULL), cover->width * cover->height);
    for (size_t row = 0; row < thorp_frame_rows(tiles); row++) {
        if (overlays[row] != overlay || maps[row] != map)
            continue;
        read_tile(cover, (size_t)x[row], (size_t)y[row], amounts + row * TILE_SIDE * TILE_SIDE);
        any = true;
    }
    return any;
}

static void paint(const struct cover *cover, uint8_t (*texels)[4], struct colour colour)
{
    const int parts[4] = {colour.r, colour.g, colour.b, FULL};
    for (size_t i = 0; i < cover->width * cover->height; i++) {
        if (cover->levels[i] == 0)
            continue;
        const int share = cover->levels[i] * colour.a / FULL;
        for (int part = 0; part < 4; part++)
            texels[i][part] =
                (uint8_t)((texels[i][part] * (FULL - share) + parts[part] * share) / FULL);
    }
}

static void repaint(struct cover *cover, struct game *game)
{
    const struct sheet overlays = sheet_open(game->rules, "Overlays");
    const thorp_frame *blankets = game_table(game, "blankets");
    const thorp_frame *tiles = game_table(game, "overlay_tiles");
    const size_t half = cover->width * cover->height;
    if (cover->any)
        memset(cover->texels, 0, 2 * half * sizeof *cover->texels);
    cover->any = false;
    for (size_t row = 0; blankets != NULL && row < overlays.rows; row++) {
        const double blanket = cell_number(blankets, sheet_key(overlays, row), (size_t)game->map);
        if (!read_levels(cover, tiles, (int32_t)row, game->map, blanket))
            continue;
        const bool is_snow = words_equal(sheet_text(overlays, row, "Role"), "Snow");
        if (is_snow)
            cover->snow_colour = hue_in(overlays, row, "Color");
        paint(cover, cover->texels + (is_snow ? half : 0), sheet_colour(overlays, row, "Color"));
        cover->any = true;
    }
    if (cover->any)
        texture_write(cover->texture, 0, 0, (int)cover->width, 2 * (int)cover->height,
                      GL_UNSIGNED_BYTE, cover->texels);
}

void cover_follow(struct cover *cover, const struct view *view)
{
    struct game *game = view->game;
    const uint64_t tick = thorp_sim_tick(game->colony);
    const bool aged = tick != cover->tick && view->seconds - cover->seconds >= REPAINT_SECONDS;
    if (!aged && game->actions == cover->actions)
        return;
    cover->tick = tick;
    cover->seconds = view->seconds;
    cover->actions = game->actions;
    repaint(cover, game);
}
