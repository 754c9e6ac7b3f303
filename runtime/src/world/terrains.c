#include "world/terrains.h"

#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"

static thorp_status read_building(struct terrains *terrains, size_t id, thorp_error *error)
{
    const struct rules_file *file = terrains->rules;
    const bool solid = terrains->solid[id];
    const bool door = rules_number(file, id, "bDoor") != 0;
    if (door && (solid || terrains->fluid[id] || terrains->category[id] == TERRAIN_AIR))
        return FAIL(error, THORP_ERR_RULES,
                    "Terrains.csv: '%s' is a door, so it cannot be solid, air or a fluid; set its "
                    "bSolid to False and its Category to Special",
                    rules_key(file, id));
    terrains->door[id] = door;
    terrains->closes[id] = solid || door;
    terrains->breaks[id] = terrains->closes[id] && rules_number(file, id, "bIndestructible") == 0;
    terrains->span[id] = terrains->diggable[id] ? (uint8_t)rules_number(file, id, "Span") : 0;
    terrains->longest_span = MAX(terrains->longest_span, terrains->span[id]);
    terrains->firm[id] = rules_number(file, id, "bSupportsHeavyStructures") != 0;
    terrains->built[id] = door || terrains->span[id] > 0;
    return THORP_OK;
}

thorp_status terrains_read(struct terrains *terrains, const thorp_rules *rules, thorp_error *error)
{
    const struct rules_file *file = rules_file(rules, "Terrains");
    terrains->rules = file;
    terrains->count = rules_rows(file);
    for (size_t id = 0; id < terrains->count; id++) {
        const int32_t category = rules_index(file, id, "Category");
        terrains->category[id] = (uint8_t)category;
        terrains->solid[id] = rules_number(file, id, "bSolid") != 0;
        terrains->diggable[id] =
            terrains->solid[id] && rules_number(file, id, "bIndestructible") == 0;
        terrains->dangerous[id] = !terrains->solid[id] && rules_number(file, id, "bDangerous") != 0;
        terrains->fluid[id] = category == TERRAIN_WATER || category == TERRAIN_LAVA;
        if (terrains->solid[id] &&
            (terrains->fluid[id] || category == TERRAIN_AIR || category == TERRAIN_FIRE))
            return FAIL(error, THORP_ERR_RULES,
                        "Terrains.csv: '%s' is air, fire, water or lava, so it cannot be solid; "
                        "set its bSolid to False or change its Category",
                        rules_key(file, id));
        TRY(read_building(terrains, id, error));
    }
    if (terrains->category[AIR] == TERRAIN_AIR)
        return THORP_OK;
    return FAIL(error, THORP_ERR_RULES,
                "Terrains.csv: the first row, '%s', is what empty space is made of; give it the "
                "Category Air",
                rules_key(file, AIR));
}

thorp_status terrains_find(const struct terrains *terrains, const char *name, uint8_t *out,
                           thorp_error *error)
{
    struct nearest_name nearest = {.wanted = name};
    for (size_t id = 0; id < terrains->count; id++) {
        if (text_same_name(rules_key(terrains->rules, id), name)) {
            *out = (uint8_t)id;
            return THORP_OK;
        }
    }
    for (size_t id = 0; id < terrains->count; id++)
        nearest_name_offer(&nearest, rules_key(terrains->rules, id));
    return FAIL(error, THORP_ERR_ARGUMENT, "there is no terrain '%s'; did you mean '%s'?",
                EXCERPT(name), nearest.best);
}
