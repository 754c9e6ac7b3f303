#include "game/atlas.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"

#include <string.h>

static struct colour landmark_colour(const thorp_rules *rules, const char *category)
{
    static const char *const COLOURED[] = {"Coastal", "Water", "Ruins"};
    char key[THORP_MAX_NAME_BYTES] = "GeographicColor";
    for (size_t i = 0; i < COUNT_OF(COLOURED); i++) {
        if (words_equal(category, COLOURED[i]))
            WRITE(key, "%sColor", category);
    }
    return sheet_colour(sheet_open(rules, "Globe"), 0, key);
}

static void list_landmarks(struct atlas *atlas)
{
    const struct sheet kinds = sheet_open(atlas->rules, "LandFeatures");
    const int32_t *landmarks = column_integers(atlas->tiles, "landmark");
    for (size_t tile = 0; tile < atlas->count; tile++) {
        if (landmarks[tile] < 0)
            continue;
        const size_t kind = (size_t)landmarks[tile];
        *LIST_ADD(atlas->sites) = (struct site){
            .tile = (int32_t)tile,
            .name = cell_text(atlas->tiles, "landmark_name", tile),
            .kind = sheet_name(kinds, kind, "Label"),
            .colour = landmark_colour(atlas->looks, sheet_text(kinds, kind, "Category"))};
    }
}

static void list_settlements(struct atlas *atlas)
{
    const thorp_frame *towns = atlas->settlements;
    const struct sheet sizes = sheet_open(atlas->rules, "TownSizes");
    const struct sheet cultures = sheet_open(atlas->rules, "Cultures");
    float widest = 1;
    for (size_t size = 0; size < sizes.rows; size++)
        widest = fmaxf(widest, sheet_number(sizes, size, "Side"));
    for (size_t row = 0; row < thorp_frame_rows(towns); row++) {
        const int32_t faction = column_integers(towns, "faction")[row];
        const int32_t culture = column_integers(atlas->factions, "culture")[faction];
        const size_t size = (size_t)column_integers(towns, "size")[row];
        *LIST_ADD(atlas->sites) =
            (struct site){.tile = column_integers(towns, "tile")[row],
                          .name = cell_text(towns, "name", row),
                          .kind = sheet_key(sizes, size),
                          .colour = sheet_colour(cultures, (size_t)culture, "Color"),
                          .size = sheet_number(sizes, size, "Side") / widest};
    }
}

static int compare_sites(const void *left, const void *right)
{
    const struct site *a = left;
    const struct site *b = right;
    if (a->size != b->size)
        return a->size > b->size ? -1 : 1;
    return a->tile - b->tile;
}

struct atlas *atlas_create(thorp_planet *planet, const thorp_rules *looks)
{
    struct atlas *atlas = NEW(struct atlas);
    atlas->planet = planet;
    atlas->rules = thorp_planet_rules(planet);
    atlas->looks = thorp_rules_retain(looks);
    MUST(thorp_planet_hash, planet, atlas->hash);
    MUST(thorp_planet_table, planet, "tiles", &atlas->tiles);
    MUST(thorp_planet_table, planet, "features", &atlas->features);
    MUST(thorp_planet_table, planet, "settlements", &atlas->settlements);
    MUST(thorp_planet_table, planet, "factions", &atlas->factions);
    MUST(thorp_planet_table, planet, "roads", &atlas->roads);
    MUST(thorp_planet_table, planet, "road_tiles", &atlas->road_tiles);
    atlas->count = thorp_planet_tile_count(planet);
    atlas->centres = allocate(atlas->count, sizeof *atlas->centres);
    atlas->neighbours = allocate(atlas->count, sizeof *atlas->neighbours);
    MUST(thorp_planet_grid, planet, (float *)atlas->centres, (int32_t *)atlas->neighbours, NULL);
    const float area = 2 * TAU / (float)atlas->count;
    atlas->spacing = sqrtf(area / sinf(TAU / 6));
    atlas->explored = allocate(atlas->count, sizeof *atlas->explored);
    memset(atlas->explored, true, atlas->count);
    list_settlements(atlas);
    list_landmarks(atlas);
    if (atlas->sites.count > 0)
        qsort(atlas->sites.items, atlas->sites.count, sizeof(struct site), compare_sites);
    return atlas;
}

void atlas_destroy(struct atlas *atlas)
{
    if (atlas == NULL)
        return;
    thorp_frame_release(atlas->tiles);
    thorp_frame_release(atlas->features);
    thorp_frame_release(atlas->settlements);
    thorp_frame_release(atlas->factions);
    thorp_frame_release(atlas->roads);
    thorp_frame_release(atlas->road_tiles);
    free(atlas->centres);
    free(atlas->neighbours);
    free(atlas->sites.items);
    free(atlas->explored);
    thorp_rules_release(atlas->rules);
    thorp_rules_release(atlas->looks);
    thorp_planet_destroy(atlas->planet);
    free(atlas);
}

int32_t atlas_tile_at(const struct atlas *atlas, v3 point)
{
    const float latitude = atan2f(point.z, hypotf(point.x, point.y));
    int32_t tile = NO_TILE;
    MUST(thorp_planet_find_tile, atlas->planet, glm_clamp(glm_deg(latitude), -90, 90),
         glm_deg(atan2f(point.y, point.x)), &tile);
    return tile;
}

const struct site *atlas_site(const struct atlas *atlas, int32_t tile)
{
    for (size_t i = 0; i < atlas->sites.count; i++) {
        if (atlas->sites.items[i].tile == tile)
            return &atlas->sites.items[i];
    }
    return NULL;
}

const char *atlas_biome(const struct atlas *atlas, int32_t tile)
{
    if (column_bytes(atlas->tiles, "lake")[tile])
        return "Lake";
    const size_t biome = (size_t)column_integers(atlas->tiles, "biome")[tile];
    return sheet_name(sheet_open(atlas->rules, "Biomes"), biome, "Label");
}

bool atlas_check_start(const struct atlas *atlas, int32_t tile, thorp_error *error)
{
    if ((size_t)tile >= atlas->count)
        return refuse(error, "The planet's tiles are numbered from 0 to %zu", atlas->count - 1);
    const size_t biome = (size_t)column_integers(atlas->tiles, "biome")[tile];
    const struct site *site = atlas_site(atlas, tile);
    if (column_bytes(atlas->tiles, "water")[tile])
        return refuse(error, "Nobody can settle on water");
    if (!sheet_integer(sheet_open(atlas->rules, "Biomes"), biome, "Settleable"))
        return refuse(error, "%s cannot be settled", atlas_biome(atlas, tile));
    return site == NULL || site->size == 0 || refuse(error, "Others live here; settle beside them");
}

void atlas_explore(struct atlas *atlas, const thorp_frame *explored)
{
    memset(atlas->explored, false, atlas->count);
    const int32_t *tiles = column_integers(explored, "tile");
    for (size_t row = 0; row < thorp_frame_rows(explored); row++)
        atlas->explored[tiles[row]] = true;
}

static thorp_status apply_settings(const thorp_rules *rules, const struct planet_settings *settings,
                                   thorp_rules **out, thorp_error *error)
{
    const struct sheet sheet = sheet_open(rules, "PlanetSettings");
    thorp_rules_builder *builder = NULL;
    thorp_status status = thorp_rules_builder_create(rules, &builder, error);
    for (size_t row = 0; row < sheet.rows && status == THORP_OK; row++) {
        if (settings->sets[row])
            status = thorp_rules_builder_set_number(builder, sheet_text(sheet, row, "Parameter"),
                                                    settings->values[row], error);
    }
    if (status == THORP_OK)
        status = thorp_rules_builder_finish(builder, out, error);
    thorp_rules_builder_release(builder);
    return status;
}

thorp_status planet_from_settings(const thorp_rules *rules, uint64_t seed,
                                  const struct planet_settings *settings,
                                  const thorp_engine *engine, thorp_planet **out,
                                  thorp_error *error)
{
    thorp_planet_def def;
    thorp_planet_def_init(&def, sizeof def);
    def.seed = seed;
    def.engine = engine;
    thorp_rules *shaped = NULL;
    thorp_status status = apply_settings(rules, settings, &shaped, error);
    if (status == THORP_OK)
        status = thorp_planet_generate(shaped, &def, out, error);
    thorp_rules_release(shaped);
    return status;
}
