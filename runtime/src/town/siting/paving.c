/* The columns that a street covers: certifying them, keeping them free, and paving them. */
#include "town/siting/town.h"

enum {
    STRIDE = 2 /* a street is a disc around every so many of its points, and its last */
};

/* A walk over those discs, a line of columns at a time. */
struct sweep {
    const struct cell *points;
    size_t count, next;
    int32_t radius, x;
    struct ground *ground, *end;
};

static struct sweep sweep_of(const struct town *town, const struct street *street, size_t count,
                             int32_t beyond)
{
    const int32_t radius = town->tuning.widths[street->kind] / 2 + beyond;
    return (struct sweep){.points = &town->points.items[street->first],
                          .count = count,
                          .radius = radius,
                          .x = -radius};
}

static bool sweep_next(const struct town *town, struct sweep *sweep)
{
    if (sweep->x > sweep->radius) {
        sweep->x = -sweep->radius;
        sweep->next += STRIDE;
    }
    if (sweep->count == 0 || sweep->next >= sweep->count + STRIDE - 1)
        return false;
    const struct cell point = sweep->points[MIN(sweep->next, sweep->count - 1)];
    const int32_t square = sweep->radius * (sweep->radius + 1) - sweep->x * sweep->x;
    const int32_t reach = (int32_t)sqrtf((float)square);
    const int32_t x = CLAMP(point.x + sweep->x, 0, town->side - 1);
    sweep->ground = ground_at(town, x, MAX(point.y - reach, 0));
    sweep->end = ground_at(town, x, MIN(point.y + reach + 1, town->side));
    sweep->x++;
    return true;
}

bool street_certify(const struct town *town, const struct street *street)
{
    for (struct sweep sweep = sweep_of(town, street, street->count, 0); sweep_next(town, &sweep);) {
        for (const struct ground *ground = sweep.ground; ground < sweep.end; ground++) {
            if (ground->claim == CLAIM_PAD || (ground->unfit && ground->claim != CLAIM_STREET))
                return false;
        }
    }
    return true;
}

void street_reserve(struct town *town, const struct street *street)
{
    struct sweep sweep = sweep_of(town, street, street->count, town->tuning.verge);
    while (sweep_next(town, &sweep)) {
        for (struct ground *ground = sweep.ground; ground < sweep.end; ground++)
            ground->claim = ground->claim == CLAIM_NONE ? CLAIM_PLANNED : ground->claim;
    }
}

static void lay(struct ground *ground, enum claim claim, uint8_t cover)
{
    if (ground->claim > claim || (ground->unfit && claim == CLAIM_VERGE))
        return;
    ground->claim = claim & 0xFU;
    ground->level = ground->grade;
    ground->cover = cover;
}

void pave_area(struct town *town, struct area area, uint8_t paving)
{
    FOR_COLUMNS (x, y, area)
        lay(ground_at(town, x, y), CLAIM_STREET, paving);
}

static void lay_street(struct town *town, const struct street *street, int32_t beyond,
                       enum claim claim, uint8_t cover)
{
    struct sweep sweep = sweep_of(town, street, street->needed, beyond);
    while (sweep_next(town, &sweep)) {
        for (struct ground *ground = sweep.ground; ground < sweep.end; ground++) {
            /* A lesser street leaves the paving of one that it joins. */
            if (ground->claim < claim || street->kind == STREET_MAIN)
                lay(ground, claim, cover);
        }
    }
}

thorp_status street_pave(struct town *town, struct street *street, thorp_error *error)
{
    lay_street(town, street, town->tuning.verge, CLAIM_VERGE, AIR);
    lay_street(town, street, 0, CLAIM_STREET, town->tuning.pavings[street->kind]);

    struct streets *streets = world_part(town->world, &STREETS_PART);
    const size_t row = streets->table->rows;
    const size_t first = streets->points->rows;
    TRY(table_grow(streets->table, 1, error));
    TRY(table_grow(streets->points, street->needed, error));
    street->id = (int32_t)row + 1;
    streets->kind[row] = (int32_t)street->kind;
    streets->width[row] = town->tuning.widths[street->kind];
    streets->length[row] = (int32_t)street->needed;
    for (size_t i = 0; i < street->needed; i++) {
        const struct cell point = town->points.items[street->first + i];
        streets->street[first + i] = street->id;
        streets->cell[first + i] = point;
        streets->bridged[row] += ground_at(town, point.x, point.y)->water > 0;
    }
    return THORP_OK;
}

/* A street comes after its parent, so one pass backwards reaches the square. */
static void keep_parents(struct town *town)
{
    struct street *streets = town->streets.items;
    for (size_t i = town->streets.count; i-- > 0;) {
        if (streets[i].needed > 0 && streets[i].parent >= 0)
            streets[streets[i].parent].needed = streets[streets[i].parent].count;
    }
}

static bool is_whole(const struct town *town, int32_t street)
{
    return street < 0 || town->streets.items[street].needed == town->streets.items[street].count;
}

/* Only what leads to a door or out of town is built, and what closes a loop between those. */
thorp_status pave_streets(struct town *town, thorp_error *error)
{
    keep_parents(town);
    for (size_t i = 0; i < town->streets.count; i++) {
        struct street *street = &town->streets.items[i];
        const bool closes =
            street->meets >= 0 && is_whole(town, street->meets) && is_whole(town, street->parent);
        if (closes &&
            (street->needed > 0 || town->streets.items[street->meets].kind == STREET_LANE))
            street->needed = street->count;
        if (street->needed > 0)
            TRY(street_pave(town, street, error));
    }
    for (size_t i = 0; i < (size_t)town->side * (size_t)town->side; i++) {
        if (town->ground[i].claim == CLAIM_PLANNED)
            town->ground[i].claim = CLAIM_NONE;
    }
    return THORP_OK;
}

/* On alternate verges of each street, as far as there are buildings. */
thorp_status light_streets(struct town *town, thorp_error *error)
{
    const struct town_tuning *tuning = &town->tuning;
    const size_t spacing = (size_t)tuning->lamp_spacing;
    for (size_t i = 0; i < town->streets.count; i++) {
        const struct street *street = &town->streets.items[i];
        const struct cell *points = &town->points.items[street->first];
        for (size_t at = spacing / 2; at + NODE < street->needed; at += spacing) {
            const struct cell ahead = points[at + NODE];
            const int32_t along = side_towards(ahead.x - points[at].x, ahead.y - points[at].y);
            const int32_t aside = (along ^ 2) ^ (int32_t)(at / spacing % 2);
            struct cell cell =
                cell_towards(points[at], aside, tuning->widths[street->kind] / 2 + 1);
            if (!town_holds(town, cell.x, cell.y))
                continue;
            const struct ground *ground = ground_at(town, cell.x, cell.y);
            const struct area around = area_grown(area_of_cell(cell), tuning->lamp_spacing / 2);
            bool lived_in = false;
            for (const struct lot *lot = town->lots.items;
                 lot < town->lots.items + town->lots.count; lot++)
                lived_in |= lot->rejection == LOT_ACCEPTED && area_meets(around, lot->pad);
            cell.z = ground->level;
            if (lived_in && ground->claim == CLAIM_VERGE && ground->water == 0)
                TRY(town_add_fitting(town, tuning->lamp, cell, aside ^ 1, error));
        }
    }
    return THORP_OK;
}
