/* The stone of a wall between its towers, a column at a time. */
#include "town/outskirts/wall.h"

enum {
    PIER_SPACING = 8, /* in water */
    PIER = 3,
    WATER_GAP = 2, /* too low to wade under */
    PLINTH = 4,
    CORBEL = 2,
    CRENEL = 3, /* the length of a gap, and of a merlon */
    RAIL = 2
};

/* The underside of the vault over a column, or 0 outside all passages. */
static int32_t vault_over(const struct wall *wall, int32_t x, int32_t y)
{
    static const int32_t haunches[] = {5, 3, 2, 1, 1};
    for (size_t i = 0; i < wall->gates; i++) {
        const struct tower *gate = &wall->towers.items[i];
        if (!area_holds(gate->passage, x, y))
            continue;
        const int32_t across = (gate->facing / 2) ^ 1;
        const int32_t at = across == 0 ? x : y;
        const size_t inset =
            (size_t)MIN(at - gate->passage.min[across], gate->passage.end[across] - 1 - at);
        return gate->crown - (inset < COUNT_OF(haunches) ? haunches[inset] : 0);
    }
    return 0;
}

thorp_status raise_column(struct wall *wall, int32_t x, int32_t y, int32_t top, thorp_error *error)
{
    struct town *town = wall->town;
    struct ground *ground = ground_at(town, x, y);
    const struct area own = area_of_cell((struct cell){x, y, 0});
    const int32_t vault = vault_over(wall, x, y);
    int32_t foot = ground->level - 1;
    int32_t plinth = MAX(ground->level, ground->water) + PLINTH;
    if (vault > 0) {
        foot = vault;
        plinth = vault + 2;
    } else {
        const bool on_pier = x % PIER_SPACING < PIER && y % PIER_SPACING < PIER;
        if (ground->water > ground->level && !on_pier)
            foot = ground->water + WATER_GAP;
        ground->claim = CLAIM_PAD;
    }
    TRY(fill_area(town, own, foot, MIN(plinth, top), wall->trim, error));
    return fill_area(town, own, plinth, top, wall->stone, error);
}

static bool is_in_tower(const struct wall *wall, struct cell cell)
{
    for (size_t i = 0; i < wall->towers.count; i++) {
        if (area_holds(wall->towers.items[i].area, cell.x, cell.y))
            return true;
    }
    return false;
}

/* The battlements stand out from the wall's face, on corbels. */
static thorp_status raise_battlement(struct wall *wall, struct cell cell, size_t station,
                                     thorp_error *error)
{
    const struct area own = area_of_cell(cell);
    const int32_t top = cell.z + BREASTWORK + (station / CRENEL % 2 == 0 ? MERLON : 0);
    const int32_t foot = cell.z - 2 - (station % CRENEL == 1 ? CORBEL : 0);
    TRY(fill_area(wall->town, own, foot, top, wall->trim, error));
    return fill_area(wall->town, own, cell.z - 1, top - 1, wall->stone, error);
}

/* A slice of a diagonal facet runs along x, so it is longer, and its parapets are two thick. */
static thorp_status raise_slice(struct wall *wall, size_t index, thorp_error *error)
{
    const struct station *station = &wall->stations.items[index];
    const struct cell normal = facet_normal(station->facet);
    const bool diagonal = station->facet % 2 == 1;
    const int32_t half = diagonal ? CURTAIN * 3 / 2 : CURTAIN;
    const int32_t parapet = diagonal ? 2 : 1;
    for (int32_t out = -half; out <= half + parapet; out++) {
        const struct cell cell = {station->cell.x + normal.x * out,
                                  station->cell.y + (diagonal ? 0 : normal.y * out),
                                  station->cell.z};
        if (is_in_tower(wall, cell))
            continue;
        if (out > half) {
            TRY(raise_battlement(wall, cell, index, error));
            continue;
        }
        const bool railed = out < parapet - half;
        TRY(raise_column(wall, cell.x, cell.y, cell.z - 1, error));
        TRY(fill_area(wall->town, area_of_cell(cell), cell.z - 1, cell.z + (railed ? RAIL : 0),
                      railed ? wall->trim : wall->paving, error));
    }
    return THORP_OK;
}

thorp_status raise_curtain(struct wall *wall, thorp_error *error)
{
    for (size_t i = 0; i < wall->stations.count; i++)
        TRY(raise_slice(wall, i, error));
    return THORP_OK;
}
