/* What a definition asks of a district: a tile's site, or a plain one. */
#include "world/generation/district.h"

#include "base/text.h"
#include "planet/planet.h"
#include "world/climate.h"

/* The world's rules need not be the planet's, so the biome is looked up by name. */
static thorp_status match_biome(const thorp_rules *rules, const thorp_planet *planet,
                                struct site *site, thorp_error *error)
{
    const char *name = rules_key(planet->biomes, (size_t)site->biome);
    const struct rules_file *biomes = rules_file(rules, "Biomes");
    for (site->biome = 0; (size_t)site->biome < rules_rows(biomes); site->biome++) {
        if (text_same_name(rules_key(biomes, (size_t)site->biome), name))
            return THORP_OK;
    }
    return FAIL(error, THORP_ERR_RULES,
                "the tile's biome, '%s', is not in these rules; use the planet's own", name);
}

thorp_status district_site(const thorp_rules *rules, const thorp_world_def *def, struct site *out,
                           thorp_error *error)
{
    *out = SITE_PLAIN;
    out->seed = out->species_seed = def->seed;
    out->climate = climate_read(rules);
    if (def->planet == NULL)
        return THORP_OK;
    TRY(planet_site(def->planet, def->tile, out, error));
    return match_biome(rules, def->planet, out, error);
}
