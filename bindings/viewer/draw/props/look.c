#include "draw/props/look.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"
#include "draw/props/shapes.h"

static bool cell_is(struct sheet sheet, size_t row, const char *column, const char *text)
{
    return words_equal(sheet_text(sheet, row, column), text);
}

static struct colour glowing(struct colour colour, float glow)
{
    colour.a = byte_mix(0, UINT8_MAX, glow);
    return colour;
}

static struct colour dye_in(struct sheet sheet, size_t row, const char *column)
{
    return glowing(sheet_colour(sheet, row, column), 0);
}

float look_tree_height(float trunk)
{
    return fminf(2.9F * trunk, 1.5F * trunk + 6.5F);
}

static void set_size(struct look *look, float height, float size, float spread)
{
    const float tree = look_tree_height(height);
    look->height = size * look->shape->height * (look->shape->is_tree ? tree : height);
    look->radius = spread * look->shape->spread * look->height;
}

static const char *plant_shape(struct sheet plants, size_t row)
{
    if (!cell_is(plants, row, "Shape", "Usual"))
        return sheet_text(plants, row, "Shape");
    if (cell_is(plants, row, "Category", "Tree"))
        return "Round";
    if (cell_is(plants, row, "Category", "Object"))
        return "Stump";
    if (sheet_integer(plants, row, "bBlocksMovement") || sheet_integer(plants, row, "Height") > 1)
        return "Shrub";
    if (cell_is(plants, row, "Category", "Decorative"))
        return "Flower";
    return cell_is(plants, row, "Category", "Crop") ? "Leafy" : "Grass";
}

/* A decoration borrows a plant's look with a colour and a height of its own. */
static struct look plant_look(struct sheet plants, size_t row, struct colour colour, float height)
{
    struct look look = {.shape = shape_named(plant_shape(plants, row)),
                        .accent = (enum accent)sheet_integer(plants, row, "Accent"),
                        .ripens = cell_is(plants, row, "Category", "Crop")};
    const struct colour own = glowing(colour, sheet_number(plants, row, "Glow"));
    const bool bears = look.shape->bears || look.accent != ACCENT_NONE;
    const bool named_for_accent = bears && sheet_colour(plants, row, "AccentColor").a == 0;
    look.dyes[DYE_BODY] = named_for_accent ? dye_in(plants, row, "LeafColor") : own;
    look.dyes[DYE_ACCENT] = named_for_accent ? own : dye_in(plants, row, "AccentColor");
    look.dyes[DYE_STEM] = dye_in(plants, row, "StemColor");
    set_size(&look, height, sheet_number(plants, row, "Size"), sheet_number(plants, row, "Spread"));
    return look;
}

static struct look read_plant(struct sheet plants, size_t row)
{
    return plant_look(plants, row, sheet_colour(plants, row, "Color"),
                      sheet_number(plants, row, "Height"));
}

static struct look species_look(struct sheet plants, const thorp_frame *flora, size_t row)
{
    const int32_t drawn = column_integers(flora, "shape")[row];
    const char *written = plant_shape(plants, row);
    const char *shape =
        drawn < 0 ? written
                  : sheet_text(sheet_open(plants.rules, "PlantShapes"), (size_t)drawn, "Shape");
    struct look look = {.shape = shape_named(shape),
                        .accent = (enum accent)column_integers(flora, "accent")[row],
                        .seed = (uint32_t)column_integers(flora, "variant")[row],
                        .is_quirky = true};
    const float glow = sheet_number(plants, row, "Glow");
    const bool bears = look.shape->bears || look.accent != ACCENT_NONE;
    look.dyes[DYE_BODY] = glowing(cell_colour(flora, "foliage_color", row), bears ? 0 : glow);
    look.dyes[DYE_ACCENT] = glowing(cell_colour(flora, "accent_color", row), glow);
    look.dyes[DYE_STEM] = glowing(cell_colour(flora, "stem_color", row), 0);
    const float spread = words_equal(shape, written) ? sheet_number(plants, row, "Spread") : 1;
    set_size(&look, sheet_number(plants, row, "Height"),
             sheet_number(plants, row, "Size") * column_floats(flora, "size")[row],
             spread * glm_lerp(0.82F, 1.12F, chance_of(look.seed, 0)));
    return look;
}

static struct look read_rock(struct sheet rocks, size_t row)
{
    struct look look = {.hold = HOLD_FLOOR, .height = 1, .radius = 1};
    look.shape = shape_named(sheet_text(rocks, row, "Shape"));
    look.dyes[DYE_BODY] = dye_in(rocks, row, "Color");
    if (cell_is(rocks, row, "Placement", "CaveCeiling"))
        look.hold = HOLD_CEILING;
    if (cell_is(rocks, row, "Placement", "Buried"))
        look.hold = HOLD_EARTH;
    if (cell_is(rocks, row, "Shape", "Ellipsoid"))
        look.waist = look.hold == HOLD_EARTH ? 0.5F : 0.25F;
    return look;
}

static struct look read_decoration(struct sheet decorations, size_t row)
{
    /* In the order of the choices of Decorations.Shape. */
    static const char *const PLAIN_SHAPES[] = {"Round", "Shrub", "Grass", "Stones"};
    const struct colour colour = dye_in(decorations, row, "Color");
    const float height = sheet_number(decorations, row, "Height");
    const struct sheet plants = sheet_open(decorations.rules, "Plants");
    for (size_t plant = 0; plant < plants.rows; plant++) {
        if (cell_is(decorations, row, "LooksLike", sheet_key(plants, plant)))
            return plant_look(plants, plant, colour, height);
    }
    const struct colour trunk = dye_in(sheet_open(decorations.rules, "Mesh"), 0, "TrunkColor");
    struct look look = {.shape =
                            shape_named(PLAIN_SHAPES[sheet_integer(decorations, row, "Shape")]),
                        .dyes = {[DYE_BODY] = colour, [DYE_STEM] = trunk}};
    set_size(&look, height, 1, 1);
    return look;
}

static struct look read_node(struct sheet biomes, size_t row)
{
    const struct colour base = dye_in(biomes, row, "NodeBaseColor");
    struct look look = {.shape = shape_named(sheet_text(biomes, row, "NodeShape")),
                        .accent = ACCENT_FRUIT,
                        .hold = cell_is(biomes, row, "NodeShape", "Fish") ? HOLD_WATER : HOLD_ROOTS,
                        .dyes = {base, base, dye_in(biomes, row, "NodeColor")}};
    set_size(&look, sheet_number(biomes, row, "NodeHeight"), 1, 1);
    return look;
}

struct catalogue catalogue_read(const thorp_rules *rules, const thorp_frame *flora)
{
    static const struct {
        const char *file;
        struct look (*read)(struct sheet sheet, size_t row);
    } SOURCES[SORTS] = {[SORT_PLANT] = {"Plants", read_plant},
                        [SORT_ROCK] = {"Rocks", read_rock},
                        [SORT_DECORATION] = {"Decorations", read_decoration},
                        [SORT_NODE] = {"MapColors", read_node}};
    struct catalogue looks = {0};
    for (size_t sort = 0; sort < SORTS; sort++) {
        const struct sheet sheet = sheet_open(rules, SOURCES[sort].file);
        looks.first[sort] = looks.list.count;
        for (size_t row = 0; row < sheet.rows; row++) {
            struct look look = SOURCES[sort].read(sheet, row);
            for (const char *letter = sheet_key(sheet, row); *letter != '\0'; letter++)
                look.seed = scramble(look.seed + (uint8_t)*letter);
            if (sort == SORT_PLANT && column_bytes(flora, "varies")[row])
                look = species_look(sheet, flora, row);
            if (sort == SORT_PLANT)
                mod_parts_choose(sheet_open(rules, "PlantParts"),
                                 (struct wearer){"Plants", sheet_key(sheet, row), "Shapes",
                                                 look.shape->name, look.seed},
                                 look.grafts);
            *LIST_ADD(looks.list) = look;
        }
    }
    return looks;
}
