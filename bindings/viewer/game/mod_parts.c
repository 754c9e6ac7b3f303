#include "game/mod_parts.h"

#include "common/maths.h"

/* By the row's name, so that another mod's rows change nobody's luck. */
static bool suits(struct sheet parts, size_t row, struct wearer wearer)
{
    uint32_t seed = wearer.seed;
    for (const char *letter = sheet_key(parts, row); *letter != '\0'; letter++)
        seed = scramble(seed + (uint8_t)*letter);
    return sheet_lists(parts, row, wearer.forms, wearer.form) &&
           chance_of(seed, 0) < sheet_number(parts, row, "Share");
}

static void put_on(struct sheet parts, size_t row, struct mod_part *slots)
{
    const int32_t mesh = sheet_integer(parts, row, "Mesh");
    const struct sheet meshes = sheet_open(parts.rules, "Meshes");
    if (mesh >= 0)
        slots[sheet_integer(parts, row, "Slot")] =
            (struct mod_part){thorp_rules_mesh_at(parts.rules, meshes.file, (size_t)mesh, 0),
                              sheet_number(parts, row, "Size")};
}

void mod_parts_choose(struct sheet parts, struct wearer wearer, struct mod_part *slots)
{
    bool is_named = false;
    for (size_t row = 0; row < parts.rows; row++)
        is_named |= sheet_lists(parts, row, wearer.kinds, wearer.kind);
    for (size_t row = 0; row < parts.rows; row++) {
        if (is_named ? sheet_lists(parts, row, wearer.kinds, wearer.kind)
                     : suits(parts, row, wearer))
            put_on(parts, row, slots);
    }
}
