/* Roofs. Each is a height over every column of a section and its eaves, and is solid down to the
 * ceiling, so that it reaches no further from a wall than that does. */
#include "base/draw.h"
#include "town/layout/parts.h"

#include <math.h>

enum {
    CHIMNEY_ROOM = 5, /* above the highest of a roof, for finials too */
    RIB_SPACING = 5,
    HOLLOW = 6 /* the most under a canopy's eaves, whose rim would hang too far from any higher */
};

struct roof {
    const struct style *style;
    thorp_box walls, eaves;
    int ridge; /* the axis that it runs along */
    int32_t scale;
};

/* A column of a roof. */
struct tile {
    int32_t rise; /* above the ceiling */
    enum fabric fabric;
};

/* From -1 at one edge of a box to 1 at the other. */
static float position(const thorp_box *box, int axis, int32_t at)
{
    return (float)(2 * (at - box->min[axis]) + 1) / (float)extent(box, axis) - 1;
}

static int32_t from_edge(const thorp_box *box, int axis, int32_t at)
{
    return MIN(at - box->min[axis], box->end[axis] - 1 - at);
}

static float arc(float at)
{
    return sqrtf(MAX(1 - at * at, 0));
}

static float half_span(const struct roof *roof)
{
    return (float)extent(&roof->eaves, 1 - roof->ridge) / 2;
}

static struct tile tile_of(float rise, bool trim)
{
    return (struct tile){(int32_t)rise, trim ? FABRIC_ROOF_TRIM : FABRIC_ROOF};
}

static bool is_rib(const struct roof *roof, const int32_t at[2])
{
    return from_edge(&roof->eaves, roof->ridge, at[roof->ridge]) % (RIB_SPACING * roof->scale) ==
           roof->style->eaves % RIB_SPACING;
}

static struct tile gable(const struct roof *roof, const int32_t at[2])
{
    const int32_t in = from_edge(&roof->eaves, 1 - roof->ridge, at[1 - roof->ridge]);
    const bool ridge = (float)in + 1 >= half_span(roof);
    const bool verge = from_edge(&roof->eaves, roof->ridge, at[roof->ridge]) == 0;
    return tile_of((float)in * roof->style->roof_pitch, ridge || verge);
}

/* A flat roof with a parapet, and on it a dome with a slit. */
static struct tile dome(const struct roof *roof, const int32_t at[2])
{
    const thorp_box *walls = &roof->walls;
    if (MIN(from_edge(walls, 0, at[0]), from_edge(walls, 1, at[1])) <= 0)
        return (struct tile){2 * roof->scale, FABRIC_TRIM};
    const float radius = (float)MIN(extent(walls, 0), extent(walls, 1)) / 2 - 3;
    const float x = position(walls, 0, at[0]) * (float)extent(walls, 0) / 2;
    const float y = position(walls, 1, at[1]) * (float)extent(walls, 1) / 2;
    const float out = sqrtf(x * x + y * y) / radius;
    if (out >= 1)
        return (struct tile){0, FABRIC_TRIM};
    const bool slit = fabsf(x) <= 1 && y < 2;
    return tile_of(1 + radius * roof->style->roof_pitch * arc(out), slit);
}

/* Steep sides and a flat top, with a rib over each buttress. */
static struct tile buttressed(const struct roof *roof, const int32_t at[2])
{
    const int32_t in = MIN(from_edge(&roof->eaves, 0, at[0]), from_edge(&roof->eaves, 1, at[1]));
    const float top = half_span(roof) * roof->style->roof_pitch;
    const bool rib = is_rib(roof, at);
    return tile_of(MIN(2 * (float)in, top) + (rib ? 2.0F : 0), rib);
}

/* A scallop that is hinged at the back and opens to the front. */
static struct tile shell(const struct roof *roof, const int32_t at[2])
{
    const float x = position(&roof->eaves, 0, at[0]);
    const float back = (position(&roof->eaves, 1, at[1]) + 1) / 2;
    const float fan = fabsf(x) / (1.25F - back + 0.6F * fabsf(x));
    const bool rib = (int32_t)(fan * 11 + 0.5F) % 2 == 0;
    return tile_of(half_span(roof) * roof->style->roof_pitch * arc(x) * arc(back) + (float)rib,
                   rib);
}

/* A pointed arch. */
static struct tile vault(const struct roof *roof, const int32_t at[2])
{
    const float out = fabsf(position(&roof->eaves, 1 - roof->ridge, at[1 - roof->ridge]));
    const float height = arc((1 + out) / 2) / arc(0.5F);
    const bool rib = is_rib(roof, at);
    const bool crest = out * half_span(roof) < 1;
    const float finial = rib && crest ? 3 : 0;
    return tile_of(half_span(roof) * roof->style->roof_pitch * height + finial, rib || crest);
}

/* A heap of leaves in clumps. */
static struct tile canopy(const struct roof *roof, const int32_t at[2])
{
    const float x = position(&roof->eaves, 0, at[0]);
    const float y = position(&roof->eaves, 1, at[1]);
    const uint64_t clump = draw_within((uint64_t)(at[0] + at[1] / 3) / 3, (uint64_t)at[1] / 3);
    const float heap = half_span(roof) * roof->style->roof_pitch * arc(x) * arc(y);
    return tile_of(heap + (float)(clump % 3) - 2, clump >> 62 == 0);
}

static struct tile tile_at(const struct roof *roof, int32_t x, int32_t y)
{
    static struct tile (*const shapes[])(const struct roof *, const int32_t[2]) = {
        [ROOF_GABLE] = gable, [ROOF_DOME] = dome,   [ROOF_BUTTRESSED] = buttressed,
        [ROOF_SHELL] = shell, [ROOF_VAULT] = vault, [ROOF_CANOPY] = canopy,
    };
    const thorp_box *eaves = &roof->eaves;
    const int32_t at[2] = {CLAMP(x, eaves->min[0], eaves->end[0] - 1),
                           CLAMP(y, eaves->min[1], eaves->end[1] - 1)};
    struct tile tile = shapes[roof->style->roof](roof, at);
    tile.rise = MAX(tile.rise, 0);
    return tile;
}

static struct roof roof_of(const struct builder *builder, const struct plan_section *section)
{
    const struct layout *layout = builder->layout;
    const thorp_box *walls = &section->box;
    return (struct roof){
        .style = &layout->style,
        .walls = *walls,
        .eaves = box_grown(walls, layout->style.eaves, 0, 0),
        .ridge = extent(walls, 0) > extent(walls, 1) + 4 ? 0 : 1,
        .scale = layout->scale,
    };
}

int32_t roof_height(const struct builder *builder, const struct plan_section *section)
{
    const struct roof roof = roof_of(builder, section);
    return (int32_t)(half_span(&roof) * roof.style->roof_pitch) + 2 * roof.scale + CHIMNEY_ROOM;
}

/* Its skin reaches down to its lowest neighbour's, so that it hangs together and hides the rest. */
static void raise_column(struct layout *layout, const struct roof *roof, int32_t x, int32_t y)
{
    const struct tile tile = tile_at(roof, x, y);
    const int32_t ceiling = roof->walls.end[2] - 1;
    int32_t skin = CLAMP(tile.rise - 1, 0, roof->style->roof == ROOF_CANOPY ? HOLLOW : MAX_HEIGHT);
    for (size_t side = 0; side < SIDES_OF_CELL; side++) {
        const struct cell beside = cell_beside((struct cell){x, y, 0}, side);
        skin = MIN(skin, tile_at(roof, beside.x, beside.y).rise);
    }
    const thorp_box column = box_of_cell((struct cell){x, y, ceiling});
    lay_over(layout, between_heights(column, ceiling + skin, ceiling + tile.rise + 1), tile.fabric,
             ONLY(FABRIC_NONE));
    if (box_meets(&column, &roof->walls))
        lay_over(layout, between_heights(column, ceiling, ceiling + skin), FABRIC_UPPER_WALL,
                 ONLY(FABRIC_NONE));
}

thorp_status raise_roofs(struct builder *builder, thorp_error *error)
{
    (void)error;
    for (size_t i = 0; i < builder->section_count; i++) {
        const struct roof roof = roof_of(builder, &builder->sections[i]);
        for (int32_t x = roof.eaves.min[0]; x < roof.eaves.end[0]; x++) {
            for (int32_t y = roof.eaves.min[1]; y < roof.eaves.end[1]; y++)
                raise_column(builder->layout, &roof, x, y);
        }
    }
    return THORP_OK;
}
