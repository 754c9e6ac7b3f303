/* The stone of a wall between its towers, a column at a time. */
#include "town/outskirts/wall.h"

enum {
    PIER_SPACING = 8, /* in water */
    PIER = 3,
    WATER_GAP = 2, /* too low to wade under */
    DEEPEST_FOOT = 32,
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

/* It goes on down through a thin shelf of rock and the hollow under it, or else stands on top. */
static int32_t foot_of(const struct town *town, int32_t x, int32_t y)
{
    const struct ground *ground = ground_at(town, x, y);
    const struct voxels *voxels = &town->world->voxels;
    if (ground->natural - ground->crust >= town->tuning.cave_roof)
        return ground->level;
    for (int32_t z = ground->crust; z > MAX(ground->crust - DEEPEST_FOOT, 0); z--) {
        const uint8_t under = voxels_get(voxels, x, y, z - 1);
        if (voxels->solid[under])
            return z;
        if (under != AIR)
            break;
    }
    return ground->level;
}

thorp_status raise_column(struct wall *wall, int32_t x, int32_t y, int32_t top, thorp_error *error)
{
    struct town *town = wall->town;
    struct ground *ground = ground_at(town, x, y);
    const struct area own = area_of_cell((struct cell){x, y, 0});
    const int32_t vault = vault_over(wall, x, y);
    int32_t foot = foot_of(town, x, y);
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

bool is_at_tower(const struct wall *wall, struct cell cell, int32_t margin)
{
    for (size_t i = 0; i < wall->towers.count; i++) {
        if (area_holds(area_grown(wall->towers.items[i].area, margin), cell.x, cell.y))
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
    const int32_t half = diagonal ? wall->curtain * 3 / 2 : wall->curtain;
    const int32_t parapet = diagonal ? 2 : 1;
    for (int32_t out = -half; out <= half + parapet; out++) {
        const struct cell cell = {station->cell.x + normal.x * out,
                                  station->cell.y + (diagonal ? 0 : normal.y * out),
                                  station->cell.z};
        if (is_at_tower(wall, cell, 0))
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
    for (size_t i = 0; i < wall->stations.count; i += NODE)
        router_avoid(wall->town,
                     area_grown(area_of_cell(wall->stations.items[i].cell), wall->curtain));
    return THORP_OK;
}
