#include "town/styles.h"

#include "base/error.h"
#include "base/text.h"
#include "rules/keys.h"
#include "world/voxels.h"

static const char *const FABRIC_COLUMNS[FABRICS] = {
    [FABRIC_DOOR] = "Door",     [FABRIC_FOOTING] = "Footing",      [FABRIC_WALL] = "Wall",
    [FABRIC_TRIM] = "Trim",     [FABRIC_UPPER_WALL] = "UpperWall", [FABRIC_FLOOR] = "Floor",
    [FABRIC_ROOF] = "Roof",     [FABRIC_ROOF_TRIM] = "RoofTrim",   [FABRIC_GLASS] = "Glass",
    [FABRIC_HEARTH] = "Hearth",
};

/* `flag` is the column of Terrains.csv that must be true of it. */
static thorp_status read_terrain(const thorp_rules *rules, size_t row, const char *column,
                                 const char *flag, uint8_t *out, thorp_error *error)
{
    const struct rules_file *styles = rules_file(rules, "Styles");
    const int32_t terrain = rules_index(styles, row, column);
    if (terrain < 0 || rules_number(rules_file(rules, "Terrains"), (size_t)terrain, flag) == 0)
        return FAIL(error, THORP_ERR_RULES, "Styles.%s.%s is '%s'; name a terrain that has %s",
                    rules_key(styles, row), column, rules_text(styles, row, column), flag);
    *out = (uint8_t)terrain;
    return THORP_OK;
}

thorp_status style_read(const thorp_rules *rules, int32_t row, struct style *out,
                        thorp_error *error)
{
    const struct rules_file *file = rules_file(rules, "Styles");
    const size_t at = (size_t)row;
    *out = (struct style){
        .row = row,
        .terrains = {[FABRIC_AIR] = AIR},
        .roof = (enum roof_shape)rules_index(file, at, "RoofShape"),
        .piers = (enum pier_kind)rules_index(file, at, "Piers"),
        .width_scale = (float)rules_number(file, at, "WidthScale"),
        .depth_scale = (float)rules_number(file, at, "DepthScale"),
        .roof_pitch = (float)rules_number(file, at, "RoofPitch"),
        .storey = (int32_t)rules_number(file, at, "Storey"),
        .eaves = (int32_t)rules_number(file, at, "Eaves"),
        .stilts = (int32_t)rules_number(file, at, "Stilts"),
        .window_width = (int32_t)rules_number(file, at, "WindowWidth"),
        .window_height = (int32_t)rules_number(file, at, "WindowHeight"),
        .window_sill = (int32_t)rules_number(file, at, "WindowSill"),
        .window_spacing = (int32_t)rules_number(file, at, "WindowSpacing"),
    };
    for (enum fabric fabric = FABRIC_DOOR; fabric < FABRICS; fabric++)
        TRY(read_terrain(rules, at, FABRIC_COLUMNS[fabric],
                         fabric == FABRIC_DOOR ? "bDoor" : "bSolid", &out->terrains[fabric],
                         error));
    out->other_roof = out->terrains[FABRIC_ROOF];
    if (rules_index(file, at, "OtherRoof") < 0)
        return THORP_OK;
    return read_terrain(rules, at, "OtherRoof", "bSolid", &out->other_roof, error);
}

thorp_status town_find_row(const thorp_rules *rules, const char *file, const char *what,
                           const char *name, int32_t *out, thorp_error *error)
{
    const struct rules_file *rows = rules_file(rules, file);
    *out = keys_find(rows, name);
    if (*out >= 0)
        return THORP_OK;
    struct nearest_name nearest = {.wanted = name};
    for (size_t row = 0; row < rules_rows(rows); row++)
        nearest_name_offer(&nearest, rules_key(rows, row));
    return FAIL(error, THORP_ERR_ARGUMENT, "%s is '%s', which is not in %s.csv; did you mean '%s'?",
                what, EXCERPT(name), file, nearest.best);
}

bool style_has_row(const struct rules_file *file, size_t row, int32_t style)
{
    size_t count;
    const struct rules_item *styles = rules_list(file, row, "Styles", &count);
    for (size_t i = 0; i < count; i++) {
        if (styles[i].index == style)
            return true;
    }
    return count == 0;
}

int32_t style_replaced_piece(const struct rules_file *furniture, size_t row, int32_t style,
                             int32_t scale)
{
    const int32_t replaced = rules_index(furniture, row, "Replaces");
    const bool suits = replaced >= 0 && style_has_row(furniture, row, style) &&
                       rules_number(furniture, row, "Scale") <= scale;
    return suits ? replaced : -1;
}
