/* What stands on the square: a well, a fire with seats around it, stalls, planters and lamps. */
#include "town/siting/town.h"

enum {
    WELL_RADIUS = 3,
    WELL_RIM = 3,
    WELL_POSTS = 9, /* their height */
    SEAT_RING = 5,
    QUARTERS = 4,
    LARGE_HALF = 32, /* of a square's width */
    INSET = 3        /* of what stands along the edge */
};

thorp_status town_add_fitting(struct town *town, int32_t furniture, struct cell cell,
                              int32_t facing, thorp_error *error)
{
    struct settlement *settlement = world_part(town->world, &SETTLEMENT_PART);
    struct fittings *fittings = &settlement->fittings;
    const size_t row = fittings->table->rows;
    if (furniture < 0)
        return THORP_OK;
    TRY(table_grow(fittings->table, 1, error));
    fittings->cell[row] = cell;
    fittings->facing[row] = facing;
    const char *name = rules_key(rules_file(town->rules, "Furniture"), (size_t)furniture);
    return column_set_text(fittings->furniture, row, name) ? THORP_OK : OUT_OF_MEMORY(error);
}

thorp_status town_add_anchor(struct town *town, enum anchor_kind kind, int32_t building,
                             int32_t fitting, struct cell cell, int32_t facing, thorp_error *error)
{
    struct settlement *settlement = world_part(town->world, &SETTLEMENT_PART);
    struct anchors *anchors = &settlement->anchors;
    const size_t row = anchors->table->rows;
    TRY(table_grow(anchors->table, 1, error));
    anchors->building[row] = building;
    anchors->fitting[row] = fitting;
    anchors->kind[row] = (int32_t)kind;
    anchors->cell[row] = cell;
    anchors->facing[row] = facing;
    return THORP_OK;
}

static thorp_status add_seat(struct town *town, struct cell cell, int32_t facing,
                             thorp_error *error)
{
    const struct settlement *settlement = world_part(town->world, &SETTLEMENT_PART);
    if (town->tuning.seat < 0)
        return THORP_OK;
    TRY(town_add_fitting(town, town->tuning.seat, cell, facing, error));
    const int32_t seat = (int32_t)settlement->fittings.table->rows;
    return town_add_anchor(town, ANCHOR_SEAT, 0, seat, cell, facing, error);
}

/* A box around the middle's column, from `low` up to `end` above the square. */
static thorp_status add_course(struct town *town, int32_t x, int32_t y, int32_t low, int32_t end,
                               uint8_t terrain, thorp_error *error)
{
    const struct cell at = town->middle;
    const thorp_box box = {{at.x - x, at.y - y, at.z + low},
                           {at.x + x + 1, at.y + y + 1, at.z + end}};
    return town_add_block(town, &box, terrain, error);
}

static thorp_status build_well(struct town *town, thorp_error *error)
{
    const uint8_t *terrains = town->style.terrains;
    const int32_t outer = WELL_RADIUS;
    const int32_t inner = WELL_RADIUS - 1;
    TRY(add_course(town, outer, 0, WELL_RIM, WELL_POSTS, terrains[FABRIC_TRIM], error));
    TRY(add_course(town, inner, 0, WELL_RIM, WELL_POSTS - 1, AIR, error));
    TRY(add_course(town, outer, inner, -1, WELL_RIM, terrains[FABRIC_FOOTING], error));
    TRY(add_course(town, inner, outer, -1, WELL_RIM, terrains[FABRIC_FOOTING], error));
    for (int32_t turn = 0; turn < 2; turn++) {
        const int32_t x = inner - turn;
        const int32_t y = inner - 1 + turn;
        TRY(add_course(town, x, y, 0, WELL_RIM - 1, town->tuning.water, error));
        TRY(add_course(town, x, y, WELL_RIM - 1, WELL_RIM, AIR, error));
    }
    for (int32_t course = 0; course <= outer; course++)
        TRY(add_course(town, outer + 1, outer - course, WELL_POSTS + course,
                       WELL_POSTS + course + 1,
                       terrains[course == outer ? FABRIC_ROOF_TRIM : FABRIC_ROOF], error));
    return THORP_OK;
}

static thorp_status lay_fire(struct town *town, struct cell fire, thorp_error *error)
{
    TRY(town_add_fitting(town, town->tuning.campfire, fire, SIDE_BACK, error));
    for (int32_t side = 0; side < SIDES_OF_CELL; side++) {
        const struct cell before = cell_towards(fire, side, SEAT_RING);
        TRY(add_seat(town, cell_towards(before, side ^ 2, 2), side ^ 1, error));
        TRY(add_seat(town, cell_towards(before, side ^ 2, -2), side ^ 1, error));
    }
    return THORP_OK;
}

/* The paving of main roads runs around its edge, and crosses to a ring about the well. */
static void pattern_paving(struct town *town, int32_t half)
{
    const int32_t ring = 3 * WELL_RADIUS;
    FOR_COLUMNS (x, y, town->square) {
        const int32_t along_x = abs(x - town->middle.x);
        const int32_t along_y = abs(y - town->middle.y);
        const bool on_way = MAX(along_x, along_y) > half - 2 || MIN(along_x, along_y) < INSET ||
                            along_x * along_x + along_y * along_y <= ring * (ring + 1);
        ground_at(town, x, y)->cover =
            on_way ? town->tuning.pavings[STREET_MAIN] : town->tuning.square_paving;
    }
}

/* A place in one of the four quarters, so far from the middle along each axis. */
static struct cell in_quarter(const struct town *town, int32_t quarter, int32_t x, int32_t y)
{
    const struct cell middle = town->middle;
    return (struct cell){middle.x + (quarter & 1 ? -x : x), middle.y + (quarter & 2 ? -y : y),
                         middle.z};
}

/* Each quarter has one spot, and in a large square two more beside the ways. The fire takes the
 * first of them all, and stalls the last. */
static thorp_status fill_spots(struct town *town, int32_t half, thorp_error *error)
{
    const struct town_tuning *tuning = &town->tuning;
    const int32_t spots = half >= LARGE_HALF ? 3 * QUARTERS : QUARTERS;
    const int32_t far = half >= LARGE_HALF ? half * 2 / 3 + 1 : half / 2;
    const int32_t near = half / 3;
    const int32_t first = (int32_t)(town_draw(town, DRAW_TOWN_SQUARE, 0) % QUARTERS);
    for (int32_t spot = 0; spot < spots; spot++) {
        const int32_t quarter = (first + spot) % QUARTERS;
        const int32_t round = spot / QUARTERS;
        const struct cell cell =
            in_quarter(town, quarter, round == 1 ? near : far, round == 2 ? near : far);
        const int32_t inwards = round == 1 ? side_towards(town->middle.x - cell.x, 0)
                                           : side_towards(0, town->middle.y - cell.y);
        if (spot == 0) {
            TRY(lay_fire(town, cell, error));
        } else if (spot >= spots - tuning->stalls) {
            TRY(town_add_fitting(town, tuning->stall, cell, inwards, error));
        } else {
            TRY(town_add_fitting(town, tuning->planter, cell, inwards, error));
            TRY(add_seat(town, cell_towards(cell, inwards, SEAT_RING - 1), inwards, error));
        }
    }
    return THORP_OK;
}

thorp_status furnish_square(struct town *town, thorp_error *error)
{
    const struct cell middle = town->middle;
    const int32_t half = middle.x - town->square.min[0];
    pattern_paving(town, half);
    TRY(build_well(town, error));
    TRY(fill_spots(town, half, error));
    for (int32_t quarter = 0; quarter < QUARTERS; quarter++) {
        const struct cell corner = in_quarter(town, quarter, half - INSET, half - INSET);
        TRY(town_add_fitting(town, town->tuning.lamp, corner, side_towards(0, middle.y - corner.y),
                             error));
    }

    struct streets *streets = world_part(town->world, &STREETS_PART);
    TRY(table_grow(streets->square, 1, error));
    *streets->square_min = (struct cell){middle.x - half, middle.y - half, middle.z};
    *streets->square_max = (struct cell){middle.x + half, middle.y + half, middle.z};
    return THORP_OK;
}
