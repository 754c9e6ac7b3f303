/* Styles.csv: what a culture builds of, and in what shapes. */
#ifndef THORP_TOWN_STYLES_H
#define THORP_TOWN_STYLES_H

#include "rules/rules.h"

/* What a cell of a layout is. A style makes a terrain of each. */
enum fabric {
    FABRIC_NONE, /* the world stays as it is */
    FABRIC_AIR,
    FABRIC_DOOR,
    FABRIC_FOOTING, /* solid, from here on */
    FABRIC_WALL,
    FABRIC_UPPER_WALL,
    FABRIC_TRIM,
    FABRIC_FLOOR,
    FABRIC_ROOF,
    FABRIC_ROOF_TRIM,
    FABRIC_GLASS,
    FABRIC_HEARTH,
    FABRICS
};

/* In the order of the schema's choices. */
enum roof_shape {
    ROOF_GABLE,
    ROOF_DOME,
    ROOF_BUTTRESSED,
    ROOF_SHELL,
    ROOF_VAULT,
    ROOF_CANOPY
};

enum pier_kind {
    PIER_NONE,
    PIER_POST,
    PIER_BUTTRESS
};

/* Lengths are in voxels, for people of the usual size. */
struct style {
    int32_t row;
    uint8_t terrains[FABRICS];
    uint8_t other_roof; /* that some buildings have instead */
    enum roof_shape roof;
    enum pier_kind piers;
    float width_scale, depth_scale, roof_pitch;
    int32_t storey, eaves, stilts;
    int32_t window_width, window_height, window_sill, window_spacing;
};

thorp_status style_read(const thorp_rules *rules, int32_t row, struct style *out,
                        thorp_error *error);

/* The row of a file that an argument names, in any letter case. `what` is the argument. */
thorp_status town_find_row(const thorp_rules *rules, const char *file, const char *what,
                           const char *name, int32_t *out, thorp_error *error);

/* Whether a row's `Styles` name a style, or are empty. */
bool style_has_row(const struct rules_file *file, size_t row, int32_t style);

/* The piece whose place a row of Furniture.csv takes in a style and at a scale, or -1. */
int32_t style_replaced_piece(const struct rules_file *furniture, size_t row, int32_t style,
                             int32_t scale);

#endif
