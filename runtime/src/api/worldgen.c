#include "api/guard.h"
#include "base/text.h"
#include "world/climate.h"
#include "world/generation/district.h"
#include "world/rocks.h"

#include <string.h>
#include <thorp/planet.h>

void thorp_world_def_init(thorp_world_def *def, size_t size)
{
    const thorp_world_def defaults = {
        .size = size, .seed = 1337, .columns = {256, 256}, .height = 192};
    if (def != NULL)
        memcpy(def, &defaults, MIN(size, sizeof defaults));
}

/* The world's rules need not be the planet's, so the biome is looked up by name. */
static thorp_status match_biome(const thorp_rules *rules, const thorp_planet *planet,
                                struct site *site, thorp_error *error)
{
    thorp_rules *planets = thorp_planet_rules(planet);
    const char *name = rules_key(rules_file(planets, "Biomes"), (size_t)site->biome);
    rules_release(planets); /* the planet still holds them */
    const struct rules_file *biomes = rules_file(rules, "Biomes");
    for (site->biome = 0; (size_t)site->biome < rules_rows(biomes); site->biome++) {
        if (text_same_name(rules_key(biomes, (size_t)site->biome), name))
            return THORP_OK;
    }
    return FAIL(error, THORP_ERR_RULES,
                "the tile's biome, '%s', is not in these rules; use the planet's own", name);
}

static thorp_status generate(const thorp_rules *rules, const thorp_world_def *def,
                             thorp_world **out, thorp_error *error)
{
    struct site site = SITE_PLAIN;
    site.seed = site.species_seed = def->seed;
    site.climate = climate_read(rules);
    if (def->planet != NULL) {
        TRY(planet_site(def->planet, def->tile, &site, error));
        TRY(match_biome(rules, def->planet, &site, error));
    }
    TRY(district_generate(rules, &site, def, out, error));
    if (def->planet != NULL)
        *(*out)->tile = (int32_t)def->tile;
    return THORP_OK;
}

thorp_status thorp_world_generate(const thorp_rules *rules, const thorp_world_def *def,
                                  thorp_world **out, thorp_error *error)
{
    REQUIRE(rules && def && out, error);
    TRY(check_def_size(def->size, sizeof *def, "thorp_world_def_init", error));
    for (size_t i = 0; i < def->feature_count; i++)
        REQUIRE(def->features && def->features[i], error);
    thorp_world_def checked = *def;
    TRY(check_engine(&checked.engine, error));
    struct guard guard;
    TRY(guard_enter(&guard, NULL, error));
    return guard_leave(&guard, generate(rules, &checked, out, error));
}

thorp_status thorp_world_rock_at(thorp_world *world, const int32_t cell[3], int64_t *out,
                                 thorp_error *error)
{
    REQUIRE(world && cell && out, error);
    REQUIRE(voxels_contain(&world->voxels, cell[0], cell[1], cell[2]), error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    *out = rocks_blocking(world_part(world, &ROCKS_PART), (struct cell){cell[0], cell[1], cell[2]});
    return guard_leave(&guard, THORP_OK);
}
