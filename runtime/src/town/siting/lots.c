/* Finding each building a lot on the square or a street, from the middle outwards. */
#include "town/siting/town.h"

#include <stdlib.h>

enum {
    SITE_SPACING = 3,
    TANGENT = 8,       /* how many points each way show where a street is heading */
    MOST_SETBACK = 12, /* beyond the verge */
    CHOICES = 4,       /* how many of the wanted buildings are tried at a site */
    EDGE = 8,          /* the least from a pad to the map's */
    PASSES = 3         /* each allows more earthwork than the last */
};

/* Where a path to a door might start. */
struct frontage {
    struct cell cell;
    int32_t side;          /* towards the lot */
    int32_t street, point; /* indexes; the street is -1 on the square */
    int32_t kerb;          /* columns from the cell to the first that may be free */
    int32_t rank, turn;
};

struct placer {
    struct town *town;
    LIST_OF(struct frontage) sites;
    int32_t pass;
    size_t first_lot; /* of this pass */
};

static bool add_site(struct placer *placer, struct frontage site, float remoteness)
{
    const struct town *town = placer->town;
    if (!LIST_RESERVE(placer->sites))
        return false;
    const struct cell lot = cell_towards(site.cell, site.side, site.kerb);
    site.rank = (int32_t)(sqrtf((float)cell_flat_square(lot, town->middle)) * remoteness);
    site.turn = (int32_t)placer->sites.count;
    placer->sites.items[placer->sites.count++] = site;
    return true;
}

static bool list_square(struct placer *placer)
{
    const struct town *town = placer->town;
    const int32_t half = town->middle.x - town->square.min[0];
    bool listed = true;
    for (int32_t side = 0; side < SIDES_OF_CELL; side++) {
        const struct cell edge = cell_towards(town->middle, side, half);
        for (int32_t along = NODE - half; along <= half - NODE && listed; along += SITE_SPACING) {
            const struct frontage site = {cell_towards(edge, side ^ 2, along), side, -1, .kerb = 1};
            listed = add_site(placer, site, 0.5F);
        }
    }
    return listed;
}

/* People would sooner live on a main road. */
static bool list_street(struct placer *placer, int32_t index)
{
    const struct town *town = placer->town;
    const struct street *street = &town->streets.items[index];
    const struct cell *points = &town->points.items[street->first];
    const int32_t count = (int32_t)street->count;
    const int32_t kerb = town->tuning.widths[street->kind] / 2 + town->tuning.verge + 1;
    bool listed = true;
    for (int32_t at = 0; at < count; at += SITE_SPACING) {
        const struct cell behind = points[MAX(at - TANGENT, 0)];
        const struct cell ahead = points[MIN(at + TANGENT, count - 1)];
        const int32_t aside = side_towards(ahead.x - behind.x, ahead.y - behind.y) ^ 2;
        for (int32_t hand = 0; hand < 2 && listed; hand++) {
            const struct frontage site = {points[at], aside ^ hand, index, at, .kerb = kerb};
            listed = add_site(placer, site, street->kind == STREET_MAIN ? 0.9F : 1);
        }
    }
    return listed;
}

static int compare_sites(const void *a, const void *b)
{
    const struct frontage *first = a;
    const struct frontage *second = b;
    return first->rank != second->rank ? first->rank - second->rank : first->turn - second->turn;
}

/* With its door in line with the site, and its pad `distance` columns from it. */
static struct lot lot_at(const struct town *town, const struct frontage *site,
                         const struct layout *layout, int32_t distance)
{
    const uint64_t luck = town_draw(town, DRAW_TOWN_LOT, address_of(site->cell.x, site->cell.y));
    struct lot lot = {
        .placement = {.layout = layout,
                      .facing = site->side ^ 1,
                      .mirrored = roll(luck, 0) < 0.5F,
                      .other_roof = roll(luck, 1) < town->tuning.other_roof_share},
        .street = site->street,
    };
    const struct cell front = placement_cell(&lot.placement, (struct cell){layout->porch.x, 0, 0});
    const struct cell wanted = cell_towards(site->cell, site->side, distance + town->tuning.apron);
    lot.placement.corner = (struct cell){wanted.x - front.x, wanted.y - front.y, 0};
    const thorp_box bounds = placement_bounds(&lot.placement);
    lot.pad = area_grown(area_of_box(&bounds), town->tuning.apron);
    return lot;
}

/* Plots grow roomier away from the middle. A site that was just rejected rules out those beside it.
 */
static bool is_crowded(const struct placer *placer, const struct frontage *site, struct area pad)
{
    const struct town *town = placer->town;
    const float spread = placer->pass == 0 ? town->tuning.spread : 0;
    const struct area around = area_grown(pad, 1 + (int32_t)((float)site->rank * spread));
    const struct area core = area_grown(pad, -3 * NODE);
    for (size_t i = town->lots.count; i-- > 0;) {
        const struct lot *lot = &town->lots.items[i];
        if (lot->rejection == LOT_ACCEPTED
                ? area_meets(around, lot->pad)
                : i >= placer->first_lot && area_meets(core, area_grown(lot->pad, -3 * NODE)))
            return true;
    }
    return false;
}

/* A strip towards the lot, wide enough for those who live there. */
static struct area path_of(const struct frontage *site, const struct layout *layout, int32_t from,
                           int32_t to)
{
    const int32_t half = layout->body.width / 2 + 1;
    const thorp_box box =
        box_between(cell_towards(cell_towards(site->cell, site->side, from), site->side ^ 2, half),
                    cell_towards(cell_towards(site->cell, site->side, to), site->side ^ 2, -half));
    return area_of_box(&box);
}

static enum rejection judge(const struct placer *placer, const struct lot *lot, struct area path)
{
    const struct town *town = placer->town;
    const int32_t earthwork = town->tuning.lot_earthwork * (2 + placer->pass) / 2;
    const int32_t ground = lot->placement.corner.z;
    const enum rejection rejection = pad_check(town, lot->pad, ground + 1, earthwork);
    if (rejection != LOT_ACCEPTED)
        return rejection;
    if (ground + lot->placement.layout->size[2] > town->world->voxels.size[2])
        return REJECTED_HEADROOM;
    FOR_COLUMNS (x, y, path) {
        if (!town_holds(town, x, y) || ground_at(town, x, y)->claim == CLAIM_PAD ||
            ground_at(town, x, y)->unfit)
            return REJECTED_STREET;
    }
    return LOT_ACCEPTED;
}

static void settle(struct town *town, const struct frontage *site, const struct lot *lot,
                   int32_t distance)
{
    const struct layout *layout = lot->placement.layout;
    const uint8_t paving = town->tuning.pavings[STREET_LANE];
    pad_claim(town, lot->pad, lot->placement.corner.z + 1, AIR);
    pave_area(town, path_of(site, layout, site->street < 0, distance), paving);
    const int32_t porch = distance + town->tuning.apron + layout->porch.y;
    const struct area forecourt = path_of(site, layout, distance, porch + 1);
    FOR_COLUMNS (x, y, forecourt)
        ground_at(town, x, y)->cover = paving;
    if (site->street >= 0) {
        struct street *street = &town->streets.items[site->street];
        street->needed = MAX(street->needed, MIN((size_t)site->point + NODE, street->count));
    }
}

/* Gives the distance at which the lot is clear of all else, or 0. */
static int32_t find_room(const struct placer *placer, const struct frontage *site,
                         const struct layout *layout, struct lot *out)
{
    const struct town *town = placer->town;
    const struct street *street = site->street < 0 ? NULL : &town->streets.items[site->street];
    if (layout->scale > 1 && street != NULL && street->kind != STREET_MAIN)
        return 0;
    for (int32_t setback = 0; setback <= MOST_SETBACK; setback += 2) {
        *out = lot_at(town, site, layout, site->kerb + setback);
        const struct area around = area_grown(out->pad, EDGE);
        if (!town_holds(town, around.min[0], around.min[1]) ||
            !town_holds(town, around.end[0], around.end[1]) || is_crowded(placer, site, out->pad))
            return 0;
        if (pad_is_free(town, out->pad))
            return site->kerb + setback;
    }
    return 0;
}

/* Only the first `choices` of the wanted buildings are tried. */
static thorp_status try_site(struct placer *placer, const struct frontage *site, size_t choices,
                             thorp_error *error)
{
    struct town *town = placer->town;
    for (size_t choice = 0; choice < MIN(choices, town->wanted.count); choice++) {
        const struct layout *layout = town->wanted.items[choice];
        struct lot lot;
        const int32_t distance = find_room(placer, site, layout, &lot);
        if (distance == 0)
            continue;
        /* The pad is as high as the path where they meet. */
        const struct cell gate = cell_towards(site->cell, site->side, distance - 1);
        lot.placement.corner.z = ground_at(town, gate.x, gate.y)->grade - 1;
        lot.rejection = judge(placer, &lot, path_of(site, layout, 0, distance - 1));
        if (lot.rejection == LOT_ACCEPTED) {
            settle(town, site, &lot, distance);
            town->wanted.count--;
            for (size_t later = choice; later < town->wanted.count; later++)
                town->wanted.items[later] = town->wanted.items[later + 1];
        }
        return town_add_lot(town, &lot, error);
    }
    return THORP_OK;
}

/* Tries sites in order until only `left` buildings are wanted. */
static thorp_status fill_sites(struct placer *placer, size_t left, size_t choices,
                               thorp_error *error)
{
    const struct town *town = placer->town;
    for (placer->pass = 0; placer->pass < PASSES; placer->pass++) {
        placer->first_lot = town->lots.count;
        for (size_t i = 0; i < placer->sites.count && town->wanted.count > left; i++)
            TRY(try_site(placer, &placer->sites.items[i], choices << placer->pass * (choices > 1),
                         error));
    }
    return THORP_OK;
}

static thorp_status place(struct placer *placer, thorp_error *error)
{
    struct town *town = placer->town;
    bool listed = list_square(placer);
    for (size_t street = 0; street < town->streets.count && listed; street++)
        listed = list_street(placer, (int32_t)street);
    if (!listed)
        return OUT_OF_MEMORY(error);
    qsort(placer->sites.items, placer->sites.count, sizeof *placer->sites.items, compare_sites);
    /* Landmarks have the pick of the sites. */
    const size_t all = town->wanted.count;
    TRY(fill_sites(placer, all - (size_t)town->tuning.landmarks, 1, error));
    TRY(fill_sites(placer, 0, CHOICES, error));
    if (town->wanted.count == all)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "there is no dry, level land to build on; try another seed, tile or features");
    return THORP_OK;
}

thorp_status place_lots(struct town *town, thorp_error *error)
{
    struct placer placer = {.town = town};
    const thorp_status status = place(&placer, error);
    free(placer.sites.items);
    return status;
}
