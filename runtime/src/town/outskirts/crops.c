/* What grows on a farm when its town is made. */
#include "town/outskirts/farm.h"

#include "world/plants.h"

#include <stdlib.h>

struct sower {
    struct town *town;
    LIST_OF(struct seedling) seedlings;
};

static double killed_below(const struct town *town, int32_t plant)
{
    return rules_number(rules_file(town->rules, "Plants"), (size_t)plant, "KilledBelow");
}

/* Fields take the listed crops in turn, passing over those too tender for the climate. Where all
 * are, the hardiest has every field. */
int32_t choose_crop(const struct town *town, size_t field)
{
    size_t count;
    const struct rules_item *crops =
        rules_list(rules_file(town->rules, "Outskirts"), 0, "Crops", &count);
    const double frost = town->site.climate.temperature - (float)outskirts_number(town, "Frost");
    int32_t hardiest = -1;
    size_t hardy = 0;
    for (size_t i = 0; i < count; i++) {
        const double limit = killed_below(town, crops[i].index);
        hardy += limit <= frost;
        if (hardiest < 0 || limit < killed_below(town, hardiest))
            hardiest = crops[i].index;
    }
    size_t turn = hardy == 0 ? 0 : (town_draw(town, DRAW_FARM_CROP, 0) % hardy + field) % hardy;
    for (size_t i = 0; i < count; i++) {
        if (killed_below(town, crops[i].index) <= frost && turn-- == 0)
            return crops[i].index;
    }
    return hardiest;
}

/* On the columns of `soil` that are multiples of `spacing`, or on a `share` of those. */
struct sowing {
    int32_t kind, soil, spacing;
    float share;
};

static thorp_status sow(struct sower *sower, const struct farmland *land, size_t row,
                        struct sowing sowing, thorp_error *error)
{
    const struct town *town = sower->town;
    const struct plants *plants = world_part(town->world, &PLANTS_PART);
    if (sowing.kind < 0)
        return THORP_OK;
    if (plants->reach[sowing.kind] > 0)
        return FAIL(error, THORP_ERR_RULES,
                    "Outskirts.csv has a farm sown with %s; name a plant whose Footprint is 1",
                    rules_key(plants->standing.kinds, (size_t)sowing.kind));
    const uint64_t luck = town_draw(town, DRAW_FARM_GRASS, 0);
    const thorp_box box = box_between(land->min[row], land->max[row]);
    FOR_CELLS (cell, &box) {
        if (cell.x % sowing.spacing != 0 || cell.y % sowing.spacing != 0 ||
            ground_at(town, cell.x, cell.y)->cover != sowing.soil ||
            roll(luck, address_of(cell.x, cell.y)) >= sowing.share)
            continue;
        if (!LIST_RESERVE(sower->seedlings))
            return OUT_OF_MEMORY(error);
        sower->seedlings.items[sower->seedlings.count++] = (struct seedling){cell, sowing.kind};
    }
    return THORP_OK;
}

static thorp_status sow_all(struct sower *sower, thorp_error *error)
{
    struct town *town = sower->town;
    const struct outskirts *outskirts = world_part(town->world, &OUTSKIRTS_PART);
    const int32_t spacing = (int32_t)rules_number(rules_file(town->rules, "Farming"), 0, "Spacing");
    const struct sowing grass = {
        outskirts_row(town, "Grass"), outskirts_row(town, "PastureSoil"), 1,
        (float)rules_number(rules_file(town->rules, "Outskirts"), 0, "GrassShare")};
    for (size_t row = 0; row < outskirts->fields.table->rows; row++) {
        const size_t before = sower->seedlings.count;
        const struct sowing crop = {choose_crop(town, row), outskirts_row(town, "FieldSoil"),
                                    spacing, 1};
        TRY(sow(sower, &outskirts->fields, row, crop, error));
        outskirts->fields.count[row] = (int32_t)(sower->seedlings.count - before);
    }
    for (size_t row = 0; row < outskirts->pastures.table->rows; row++)
        TRY(sow(sower, &outskirts->pastures, row, grass, error));
    if (sower->seedlings.count == 0)
        return THORP_OK;
    return plants_replant(town->world, sower->seedlings.items, sower->seedlings.count, UNDATED,
                          error);
}

thorp_status sow_farms(struct town *town, thorp_error *error)
{
    struct sower sower = {.town = town};
    const thorp_status status = sow_all(&sower, error);
    free(sower.seedlings.items);
    return status;
}
