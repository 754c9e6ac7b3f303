/* Wild plants: first those that claim three by three columns, then the rest. */
#include "world/generation/district.h"
#include "world/habitat.h"

#include <stdlib.h>

struct flora {
    struct wild_kinds storeys[STOREYS];
    float gathering[FULL + 1]; /* how a noise multiplies chances; 1 on average */
    bool blocks[MAX_PLANT_KINDS];
    float life_days[MAX_PLANT_KINDS];
    struct plants *plants;
    uint64_t luck[STOREYS];
};

/* `share` is a noise that is spread evenly from 0 to 1. */
static float gathering_of(const struct habitat *habitat, float share)
{
    return 1 + habitat->grove_contrast * (2 * ramp(share, 0.35F, 0.65F) - 1);
}

float habitat_gathering(const thorp_world *world, const struct habitat *habitat, enum storey storey,
                        struct cell column, uint32_t lanes)
{
    const bool low = storey == STOREY_UNDERGROWTH;
    const uint64_t luck = draw(*world->seed, low ? DRAW_PATCH : DRAW_GROVE, 0, 0);
    const float size = low ? habitat->patch_size : habitat->grove_size;
    return gathering_of(habitat, share_at(lanes, luck, size, column.x, column.y));
}

thorp_status read_flora(struct district *district, thorp_error *error)
{
    struct flora *flora = district->flora = calloc(1, sizeof *flora);
    if (flora == NULL)
        return OUT_OF_MEMORY(error);
    flora->plants = world_part(district->world, &PLANTS_PART);
    const struct rules_file *file = flora->plants->standing.kinds;
    for (size_t kind = 0; kind < rules_rows(file); kind++) {
        flora->blocks[kind] = rules_number(file, kind, "bBlocksMovement") != 0;
        flora->life_days[kind] = (float)rules_number(file, kind, "LifeDays");
    }
    const struct district_tuning *tuning = &district->tuning;
    const struct habitat habitat = {
        .lushness = tuning->wild_density_scale * district->site.plant_density,
        .grove_contrast = tuning->grove_contrast,
        .grove_size = tuning->grove_size,
        .patch_size = tuning->patch_size,
    };
    for (enum storey storey = STOREY_WIDE; storey < STOREYS; storey++) {
        wild_kinds_read(district->world, &habitat, storey, &flora->storeys[storey]);
        flora->luck[storey] = district_draw(district, DRAW_PLANT, storey);
    }
    for (int noise = 0; noise <= FULL; noise++)
        flora->gathering[noise] = gathering_of(&habitat, (float)noise / FULL);
    return habitat_set(district->world, &habitat, error);
}

static bool is_open(const struct district *district, int32_t x, int32_t y, int32_t z)
{
    const struct plot *plot = plot_at(district, x, y);
    return plot->top == z && !plot->taken &&
           !bits_any(mask_at(district, district->water, x, y), z, z + 1, true) &&
           !(district->lava && bits_any(mask_at(district, district->lava, x, y), z, z + 1, true));
}

static void claim(struct district *district, int32_t x, int32_t y, uint8_t kind)
{
    const struct flora *flora = district->flora;
    struct plot *plot = plot_at(district, x, y);
    const int32_t reach = flora->plants->reach[kind];
    const struct area area = area_around(district, x, y, reach);
    const float clearance = flora->blocks[kind] ? district->tuning.spawn_clearance : 0;
    if (area.end[0] - area.min[0] <= 2 * reach || area.end[1] - area.min[1] <= 2 * reach ||
        plot->top + flora->plants->height[kind] > district->size[2] ||
        plot->top <= district->tuning.mantle_thickness ||
        spawn_distance(district, x, y) <= clearance + (float)reach)
        return;
    FOR_COLUMNS (i, j, area) {
        if (!is_open(district, i, j, plot->top))
            return;
    }
    FOR_COLUMNS (i, j, area)
        plot_at(district, i, j)->taken = true;
    plot->plant = (uint8_t)(kind + 1);
}

/* Trees gather by the grove noise and undergrowth by the patch noise. Moisture shifts the choice of
 * kind, which makes stands of a few kinds and leaves each kind's share as it was. */
static inline void sow(struct district *district, int32_t x, int32_t y, enum storey storey)
{
    const struct flora *flora = district->flora;
    const struct wild_kinds *kinds = &flora->storeys[storey];
    const struct plot *plot = plot_at(district, x, y);
    const float chance = kinds->chance_on[plot->cover];
    const float gathering =
        flora->gathering[storey == STOREY_UNDERGROWTH ? plot->patch : plot->grove];
    if (roll(flora->luck[storey], address_of(x, y)) >= chance * gathering)
        return;
    const uint64_t luck = draw_within(flora->luck[storey], address_of(x, y));
    const float share = roll(luck, 0) / 2 + (float)plot->moisture * (2.0F / FULL);
    const float pick = (share - (float)(int32_t)share) * chance;
    size_t i = 0;
    while (kinds->chance_before[i + 1] <= pick && kinds->chance_before[i + 1] < chance)
        i++;
    claim(district, x, y, kinds->kind[i]);
}

/* One thread does this, since a footprint may cross into the next chunk. */
thorp_status plant_wide(struct district *district, thorp_error *error)
{
    (void)error;
    const struct area all = whole_area(district);
    FOR_COLUMNS (x, y, all)
        sow(district, x, y, STOREY_WIDE);
    return THORP_OK;
}

void plant_narrow(struct district *district, struct area chunk)
{
    FOR_COLUMNS (x, y, chunk) {
        sow(district, x, y, STOREY_TREES);
        sow(district, x, y, STOREY_UNDERGROWTH);
    }
}

/* Ages are spread as they are in a land that has long been left alone. */
static float sown_at(const struct flora *flora, uint64_t luck, uint8_t kind, int32_t x, int32_t y)
{
    const float life = flora->life_days[kind];
    return life > 0 ? -life * roll(luck, address_of(x, y)) : UNDATED;
}

thorp_status list_plants(struct district *district, thorp_error *error)
{
    struct standing *standing = &district->flora->plants->standing;
    const struct area all = whole_area(district);
    size_t count = 0;
    FOR_COLUMNS (x, y, all)
        count += plot_at(district, x, y)->plant != 0;
    TRY(table_grow(standing->table, count, error));
    const uint64_t luck = district_draw(district, DRAW_PLANT, STOREYS);
    size_t row = 0;
    FOR_COLUMNS (x, y, all) {
        const struct plot *plot = plot_at(district, x, y);
        if (plot->plant == 0)
            continue;
        district->flora->plants->sown[row] = sown_at(district->flora, luck, plot->plant - 1, x, y);
        standing_set(standing, row++, plot->plant - 1, (const int32_t[]){x, y, plot->top});
    }
    return THORP_OK;
}
