/* Wild plants: first those that claim three by three columns, then the rest. */
#include "world/generation/district.h"
#include "world/plants.h"

#include <stdlib.h>

enum storey {
    WIDE,
    TREES,
    UNDERGROWTH,
    STOREYS
};

/* The kinds of one storey that like the climate, the least demanding first. So those that grow on
 * any one terrain are the first few. */
struct kinds {
    uint8_t kind[MAX_PLANT_KINDS];
    float chance_before[MAX_PLANT_KINDS + 1];
    float chance_on[TERRAIN_IDS];
};

struct flora {
    struct kinds storeys[STOREYS];
    float gathering[FULL + 1]; /* how a noise multiplies chances; 1 on average */
    bool blocks[MAX_PLANT_KINDS];
    struct plants *plants;
    uint64_t luck[STOREYS];
};

static enum storey storey_of(const struct plants *plants, size_t kind)
{
    enum {
        CATEGORY_TREE = 0
    };
    if (plants->reach[kind] > 0)
        return WIDE;
    return rules_index(plants->standing.kinds, kind, "Category") == CATEGORY_TREE ? TREES
                                                                                  : UNDERGROWTH;
}

static void read_storey(const struct district *district, enum storey storey, struct kinds *out)
{
    const struct rules_file *file = district->flora->plants->standing.kinds;
    const double temperature = district->site.temperature;
    double needs[MAX_PLANT_KINDS];
    size_t count = 0;
    for (size_t kind = 0; kind < rules_rows(file); kind++) {
        if (storey_of(district->flora->plants, kind) != storey ||
            temperature < rules_number(file, kind, "MinTemp") ||
            temperature > rules_number(file, kind, "MaxTemp"))
            continue;
        const double need = rules_number(file, kind, "MinFertility");
        size_t place = count++;
        for (; place > 0 && needs[place - 1] > need; place--) {
            needs[place] = needs[place - 1];
            out->kind[place] = out->kind[place - 1];
        }
        needs[place] = need;
        out->kind[place] = (uint8_t)kind;
    }
    const float scale = district->tuning.wild_density_scale * district->site.plant_density;
    for (size_t i = 0; i < count; i++)
        out->chance_before[i + 1] =
            out->chance_before[i] + (float)rules_number(file, out->kind[i], "WildDensity") * scale;
    const struct terrains *terrains = &district->world->terrains;
    for (size_t id = 1; id < terrains->count; id++) {
        const double fertility = rules_number(terrains->rules, id, "Fertility");
        for (size_t i = 0; i < count && needs[i] <= fertility; i++)
            out->chance_on[id] = out->chance_before[i + 1];
    }
}

thorp_status read_flora(struct district *district, thorp_error *error)
{
    struct flora *flora = district->flora = calloc(1, sizeof *flora);
    if (flora == NULL)
        return OUT_OF_MEMORY(error);
    flora->plants = world_part(district->world, &PLANTS_PART);
    const struct rules_file *file = flora->plants->standing.kinds;
    for (size_t kind = 0; kind < rules_rows(file); kind++)
        flora->blocks[kind] = rules_number(file, kind, "bBlocksMovement") != 0;
    for (enum storey storey = WIDE; storey < STOREYS; storey++) {
        read_storey(district, storey, &flora->storeys[storey]);
        flora->luck[storey] = district_draw(district, DRAW_PLANT, storey);
    }
    for (int noise = 0; noise <= FULL; noise++)
        flora->gathering[noise] =
            1 + district->tuning.grove_contrast * (2 * ease((float)noise / FULL, 0.35F, 0.65F) - 1);
    return THORP_OK;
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
    const struct kinds *kinds = &flora->storeys[storey];
    const struct plot *plot = plot_at(district, x, y);
    const float chance = kinds->chance_on[plot->cover];
    const float gathering = flora->gathering[storey == UNDERGROWTH ? plot->patch : plot->grove];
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
        sow(district, x, y, WIDE);
    return THORP_OK;
}

void plant_narrow(struct district *district, struct area chunk)
{
    FOR_COLUMNS (x, y, chunk) {
        sow(district, x, y, TREES);
        sow(district, x, y, UNDERGROWTH);
    }
}

thorp_status list_plants(struct district *district, thorp_error *error)
{
    struct standing *standing = &district->flora->plants->standing;
    const struct area all = whole_area(district);
    size_t count = 0;
    FOR_COLUMNS (x, y, all)
        count += plot_at(district, x, y)->plant != 0;
    TRY(table_grow(standing->table, count, error));
    size_t row = 0;
    FOR_COLUMNS (x, y, all) {
        const struct plot *plot = plot_at(district, x, y);
        if (plot->plant != 0)
            standing_set(standing, row++, plot->plant - 1, (const int32_t[]){x, y, plot->top});
    }
    return THORP_OK;
}
