/* What a farm is made of: irrigated terraces, a shed, and a fenced pasture with its troughs. */
#include "town/outskirts/farm.h"

#include "world/gates.h"

enum {
    BUND = 2,  /* the earth around a field, which holds its water in */
    FENCE = 4, /* its height, and the distance between its posts */
    BASIN = 2, /* the height of the water trough */
    NOOK = 5   /* from the fence to a trough's middle */
};

static thorp_status record_land(const struct town *town, struct farmland *land, struct area area,
                                int32_t level, const char *kind, thorp_error *error)
{
    const struct outskirts *outskirts = world_part(town->world, &OUTSKIRTS_PART);
    const size_t row = land->table->rows;
    const thorp_box box = box_over(area, level, level + 1);
    TRY(table_grow(land->table, 1, error));
    land->farm[row] = (int32_t)outskirts->farms.table->rows;
    store_corners(&box, &land->min[row], &land->max[row]);
    return column_set_text(land->kind, row, kind) ? THORP_OK : OUT_OF_MEMORY(error);
}

static const char *key_or_nothing(const struct town *town, const char *file, int32_t row)
{
    return row < 0 ? "" : rules_key(rules_file(town->rules, file), (size_t)row);
}

/* A ditch runs along its far edge, and others from that between the rows. They keep to odd
 * columns, since crops stand on even ones. */
static void irrigate(struct town *town, const struct farm_pad *pad, struct area field, uint8_t soil)
{
    const int32_t spacing = ROUND_UP(outskirts_number(town, "DitchSpacing"), 2);
    const int32_t inwards = pad->entry.ahead / 2;
    const int32_t head =
        pad->entry.ahead % 2 == 0 ? (field.end[inwards] - 2) | 1 : field.min[inwards] | 1;
    FOR_COLUMNS (x, y, field) {
        const int32_t at[] = {x, y};
        const bool ditch = at[inwards] == head || at[inwards ^ 1] % spacing == 1;
        ground_at(town, x, y)->cover = ditch ? town->tuning.water : soil;
    }
}

static thorp_status build_field(struct town *town, const struct farm_pad *pad, int32_t shed,
                                thorp_error *error)
{
    struct outskirts *outskirts = world_part(town->world, &OUTSKIRTS_PART);
    const struct area field = area_grown(pad->area, -BUND);
    uint8_t soil;
    TRY(read_outskirts_ground(town, "FieldSoil", &soil, error));
    irrigate(town, pad, field, soil);
    struct cell headland = bearing_cell(&pad->entry, 1, 0);
    headland.z = pad->level;
    TRY(town_add_anchor(town, ANCHOR_WORK, shed, 0, headland, pad->entry.ahead, error));
    const int32_t crop = choose_crop(town, outskirts->fields.table->rows);
    return record_land(town, &outskirts->fields, field, pad->level,
                       key_or_nothing(town, "Plants", crop), error);
}

/* Posts, with a rail halfway up and one on top. */
static thorp_status build_fence(struct town *town, struct area line, int32_t level,
                                thorp_error *error)
{
    const uint8_t timber = town->style.terrains[FABRIC_TRIM];
    for (int32_t rail = level + 1; rail < level + FENCE; rail += 2) {
        TRY(fill_area(town, line, rail, rail + 1, timber, error));
        TRY(fill_area(town, area_grown(line, -1), rail, rail + 1, AIR, error));
    }
    FOR_COLUMNS (x, y, line) {
        const int32_t from_x = MIN(x - line.min[0], line.end[0] - 1 - x);
        const int32_t from_y = MIN(y - line.min[1], line.end[1] - 1 - y);
        if (MIN(from_x, from_y) == 0 && MAX(from_x, from_y) % (FENCE + 2) == 0)
            TRY(fill_area(town, area_of_cell((struct cell){x, y, 0}), level, level + FENCE, timber,
                          error));
    }
    return THORP_OK;
}

static thorp_status hang_gate(struct town *town, const struct farm_pad *pad, thorp_error *error)
{
    const int32_t leaf = outskirts_row(town, "Gate");
    if (leaf < 0 || !town->world->terrains.door[leaf])
        return FAIL(error, THORP_ERR_RULES, "Outskirts.Gate is '%s'; name a terrain that has bDoor",
                    key_or_nothing(town, "Terrains", leaf));
    const int32_t half = half_way(town);
    const thorp_box opening =
        box_over(bearing_area(&pad->entry, 1, 1, -half, half), pad->level, pad->level + FENCE);
    TRY(fill_area(town, bearing_area(&pad->entry, 1, 1, -half - 1, half + 1), pad->level,
                  pad->level + FENCE + 1, town->style.terrains[FABRIC_TRIM], error));
    TRY(fill_area(town, area_of_box(&opening), pad->level, pad->level + FENCE + 1, AIR, error));
    TRY(town_add_block(town, &opening, (uint8_t)leaf, error));
    return gates_add(town->world, GATE_PASTURE, &opening, pad->entry.ahead ^ 1, 0, error);
}

/* One for feed and one of water, on trodden ground to either side of the gate. */
static thorp_status place_troughs(struct town *town, const struct farm_pad *pad, thorp_error *error)
{
    const struct bearing *entry = &pad->entry;
    const int32_t aside = NOOK + 3;
    FOR_COLUMNS (x, y, bearing_area(entry, 0, NOOK + 2, -aside - 3, aside + 3))
        ground_at(town, x, y)->cover = town->tuning.pavings[STREET_TRACK];
    const struct area basin = bearing_area(entry, NOOK - 1, NOOK + 1, aside - 3, aside + 3);
    const int32_t brim = pad->level + BASIN;
    TRY(fill_area(town, basin, pad->level, brim, town->style.terrains[FABRIC_FOOTING], error));
    TRY(fill_area(town, area_grown(basin, -1), brim - 1, brim, town->tuning.water, error));
    struct cell trough = bearing_cell(entry, NOOK, -aside);
    trough.z = pad->level;
    return town_add_fitting(town, outskirts_row(town, "Trough"), trough, entry->ahead, error);
}

static thorp_status build_pasture(struct town *town, const struct farm_pad *pad, thorp_error *error)
{
    struct outskirts *outskirts = world_part(town->world, &OUTSKIRTS_PART);
    struct farmland *pastures = &outskirts->pastures;
    const int32_t cattle = outskirts_row(town, "Cattle");
    uint8_t turf;
    TRY(read_outskirts_ground(town, "PastureSoil", &turf, error));
    FOR_COLUMNS (x, y, pad->area)
        ground_at(town, x, y)->cover = turf;
    TRY(build_fence(town, area_grown(pad->area, -1), pad->level, error));
    TRY(hang_gate(town, pad, error));
    TRY(place_troughs(town, pad, error));
    /* A body's middle comes no nearer to the fence. */
    TRY(record_land(town, pastures, area_grown(pad->area, -3), pad->level,
                    key_or_nothing(town, "Fauna", cattle), error));
    pastures->count[pastures->table->rows - 1] = cattle < 0 ? 0 : outskirts_number(town, "Herd");
    return THORP_OK;
}

/* Gives the id that it will have as a building. */
static thorp_status build_shed(struct town *town, const struct farm *farm, int32_t *id,
                               thorp_error *error)
{
    const struct farm_pad *pad = &farm->pads[SHED];
    const int32_t porch = town->tuning.apron + farm->shed.layout->porch.y;
    FOR_COLUMNS (x, y, bearing_area(&pad->entry, 0, porch + 1, -half_way(town), half_way(town)))
        ground_at(town, x, y)->cover = town->tuning.pavings[STREET_TRACK];
    const struct lot lot = {farm->shed, pad->area, (int32_t)town->streets.count - 1, LOT_ACCEPTED};
    TRY(town_add_lot(town, &lot, error));
    *id = 0;
    for (size_t i = 0; i < town->lots.count; i++)
        *id += town->lots.items[i].rejection == LOT_ACCEPTED;
    return THORP_OK;
}

thorp_status build_farm(struct town *town, const struct farm *farm, thorp_error *error)
{
    struct outskirts *outskirts = world_part(town->world, &OUTSKIRTS_PART);
    struct farms *farms = &outskirts->farms;
    const struct farm_pad *pads = farm->pads;
    thorp_box extent = box_over(pads->area, pads->level, pads->level + 1);
    for (const struct farm_pad *pad = pads; pad < pads + FARM_PARTS; pad++) {
        const thorp_box own = box_over(pad->area, pad->level, pad->level + 1);
        pad_claim(town, pad->area, pad->level, AIR);
        box_include(&extent, &own);
    }
    TRY(track_pave(town, &farm->track, error));

    const size_t row = farms->table->rows;
    TRY(table_grow(farms->table, 1, error));
    farms->street[row] = town->streets.items[town->streets.count - 1].id;
    store_corners(&extent, &farms->min[row], &farms->max[row]);
    TRY(build_shed(town, farm, &farms->building[row], error));
    TRY(build_field(town, &pads[LOWER_FIELD], farms->building[row], error));
    TRY(build_field(town, &pads[UPPER_FIELD], farms->building[row], error));
    return build_pasture(town, &pads[PASTURE], error);
}
