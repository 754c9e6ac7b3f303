#include "world/painted/colours.h"

#include "base/error.h"
#include "base/macros.h"
#include "base/pool.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    STRIP = 16 /* pixels across: a cache line, which keeps turning rows into lines cheap */
};

enum match {
    EXACT,
    NEAR,
    FAR,
    MATCHES
};

struct tally {
    int32_t count[MATCHES];
    int32_t first[MATCHES]; /* a pixel's number in reading order */
};

struct reading {
    const struct legend *legend;
    const thorp_image *image;
    uint8_t *biomes;
    struct tally strips[THORP_MAX_WORLD_SIDE / STRIP];
};

static thorp_status add_given(struct legend *legend, const struct rules_file *biomes,
                              const thorp_map_color *given, thorp_error *error)
{
    struct nearest_name nearest = {.wanted = given->biome};
    for (size_t row = 0; row < rules_rows(biomes); row++) {
        if (text_same_name(rules_key(biomes, row), given->biome)) {
            legend->colours[legend->count++] =
                (struct listed_colour){{given->rgb[0], given->rgb[1], given->rgb[2]}, (uint8_t)row};
            return THORP_OK;
        }
        nearest_name_offer(&nearest, rules_key(biomes, row));
    }
    return FAIL(error, THORP_ERR_ARGUMENT,
                "there is no biome '%s'; did you mean '%s'? A new biome is a row of MapColors.csv "
                "in a mod",
                EXCERPT(given->biome), nearest.best);
}

static thorp_status add_row(struct legend *legend, const struct rules_file *biomes, size_t row,
                            thorp_error *error)
{
    struct listed_colour *colour = &legend->colours[legend->count++];
    for (int channel = 0; channel < 3; channel++)
        colour->rgb[channel] = (uint8_t)rintf(255 * rules_colour(biomes, row, "Color")[channel]);
    colour->biome = (uint8_t)row;
    for (const struct listed_colour *earlier = colour - row; earlier < colour; earlier++) {
        if (memcmp(earlier->rgb, colour->rgb, sizeof colour->rgb) == 0)
            return FAIL(error, THORP_ERR_RULES,
                        "MapColors.csv: '%s' and '%s' both have the Color #%02X%02X%02X; give each "
                        "its own",
                        rules_key(biomes, earlier->biome), rules_key(biomes, row), colour->rgb[0],
                        colour->rgb[1], colour->rgb[2]);
    }
    return THORP_OK;
}

thorp_status legend_read(struct legend *legend, const thorp_rules *rules,
                         const thorp_image_def *def, thorp_error *error)
{
    const struct rules_file *biomes = rules_file(rules, "MapColors");
    const struct rules_file *painting = rules_file(rules, "Painting");
    const double tolerance = rules_number(painting, 0, "ColorTolerance");
    const int32_t default_biome = rules_index(painting, 0, "DefaultBiome");
    if (default_biome < 0)
        return FAIL(error, THORP_ERR_RULES,
                    "Painting.DefaultBiome is empty; name a row of MapColors.csv");
    legend->tolerance_squared = (int32_t)(tolerance * tolerance);
    legend->default_biome = (uint8_t)default_biome;
    legend->colours = calloc(def->color_count + rules_rows(biomes), sizeof *legend->colours);
    if (legend->colours == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t i = 0; i < def->color_count; i++)
        TRY(add_given(legend, biomes, &def->colors[i], error));
    for (size_t row = 0; row < rules_rows(biomes); row++)
        TRY(add_row(legend, biomes, row, error));
    return THORP_OK;
}

static enum match match_colour(const struct legend *legend, const uint8_t *rgb, uint8_t *biome)
{
    int32_t least = legend->tolerance_squared + 1;
    *biome = legend->default_biome;
    for (size_t i = 0; i < legend->count; i++) {
        const uint8_t *listed = legend->colours[i].rgb;
        const int32_t red = rgb[0] - listed[0], green = rgb[1] - listed[1];
        const int32_t blue = rgb[2] - listed[2];
        const int32_t squared = red * red + green * green + blue * blue;
        *biome = squared < least ? legend->colours[i].biome : *biome;
        least = MIN(least, squared);
    }
    if (least == 0)
        return EXACT;
    return least <= legend->tolerance_squared ? NEAR : FAR;
}

static void read_strip(void *context, size_t strip, size_t worker)
{
    (void)worker;
    struct reading *reading = context;
    const thorp_image image = *reading->image;
    const int32_t left = (int32_t)strip * STRIP;
    uint8_t *biomes = reading->biomes;
    struct tally tally = {0};
    uint64_t last_rgba = UINT64_MAX;
    enum match match = EXACT;
    uint8_t biome = 0;
    for (int32_t y = 0; y < image.height; y++) {
        for (int32_t x = left; x < MIN(left + STRIP, image.width); x++) {
            const int32_t pixel = y * image.width + x;
            const uint8_t *channels = image.rgba + 4 * (size_t)pixel;
            uint32_t rgba;
            memcpy(&rgba, channels, sizeof rgba);
            if (rgba != last_rgba)
                match = match_colour(reading->legend, channels, &biome);
            last_rgba = rgba;
            biomes[x * image.height + y] = biome;
            if (match != EXACT && tally.count[match]++ == 0)
                tally.first[match] = pixel;
        }
    }
    reading->strips[strip] = tally;
}

thorp_odd_pixels legend_apply(const struct legend *legend, const thorp_image *image,
                              thorp_pool *pool, uint8_t *biomes)
{
    struct reading reading = {.legend = legend, .image = image};
    reading.biomes = biomes;
    const size_t strips = (size_t)ROUND_UP(image->width, STRIP) / STRIP;
    pool_run(pool, strips, read_strip, &reading);

    struct tally all = {0};
    for (const struct tally *strip = reading.strips; strip < reading.strips + strips; strip++) {
        for (int match = NEAR; match < MATCHES; match++) {
            const bool earlier = all.count[match] == 0 || strip->first[match] < all.first[match];
            if (strip->count[match] > 0 && earlier)
                all.first[match] = strip->first[match];
            all.count[match] += strip->count[match];
        }
    }
    const int32_t first = all.first[all.count[FAR] > 0 ? FAR : NEAR];
    thorp_odd_pixels odd = {.near = all.count[NEAR],
                            .far = all.count[FAR],
                            .first_x = first % image->width,
                            .first_y = first / image->width};
    memcpy(odd.first_rgb, image->rgba + 4 * (size_t)first, sizeof odd.first_rgb);
    return odd;
}
