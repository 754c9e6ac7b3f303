#include "world/habitat.h"

#include "base/error.h"
#include "world/climate.h"

static const float GREATEST = 1e6F; /* of any of the numbers; far above the rules' limits */
static const float USUAL_LUSHNESS = 0.5F;

struct habitats {
    struct table *table;
    float *lushness, *grove_contrast, *grove_size, *patch_size;
};

static thorp_status declare(void *self, thorp_world *world, thorp_error *error)
{
    struct habitats *stored = self;
    struct table *table = stored->table = state_add(&world->state, "habitat", 0);
    TABLE_BIND(table, "lushness", stored->lushness);
    TABLE_BIND(table, "grove_contrast", stored->grove_contrast);
    TABLE_BIND(table, "grove_size", stored->grove_size);
    TABLE_BIND(table, "patch_size", stored->patch_size);
    return table_check_complete(table, error);
}

static bool verify(const void *self, const thorp_world *world)
{
    const struct table *table = ((const struct habitats *)self)->table;
    bool sound = table->rows <= 1;
    for (size_t c = 0; c < table->column_count; c++)
        sound &= column_is_bounded(table->columns[c], table->rows, GREATEST);
    struct habitat habitat;
    habitat_of(world, &habitat);
    return sound && habitat.lushness >= 0 && habitat.grove_contrast >= 0 &&
           habitat.grove_contrast <= 1 && habitat.grove_size >= 1 && habitat.patch_size >= 1;
}

const struct world_part HABITAT_PART = {
    .size = sizeof(struct habitats), .declare = declare, .verify = verify};

thorp_status habitat_set(thorp_world *world, const struct habitat *habitat, thorp_error *error)
{
    const struct habitats *stored = world_part(world, &HABITAT_PART);
    TRY(table_grow(stored->table, 1, error));
    *stored->lushness = habitat->lushness;
    *stored->grove_contrast = habitat->grove_contrast;
    *stored->grove_size = habitat->grove_size;
    *stored->patch_size = habitat->patch_size;
    return THORP_OK;
}

bool habitat_of(const thorp_world *world, struct habitat *out)
{
    const struct habitats *stored = world_part(world, &HABITAT_PART);
    if (stored->table->rows == 0) {
        *out = (struct habitat){.lushness = USUAL_LUSHNESS, .grove_size = 1, .patch_size = 1};
        return false;
    }
    *out = (struct habitat){*stored->lushness, *stored->grove_contrast, *stored->grove_size,
                            *stored->patch_size};
    return true;
}

bool plant_kind_is_tree(const struct rules_file *kinds, size_t kind)
{
    enum {
        CATEGORY_TREE = 0
    };
    return rules_index(kinds, kind, "Category") == CATEGORY_TREE;
}

enum storey storey_of(const struct rules_file *kinds, size_t kind)
{
    if (rules_number(kinds, kind, "Footprint") > 1)
        return STOREY_WIDE;
    return plant_kind_is_tree(kinds, kind) ? STOREY_TREES : STOREY_UNDERGROWTH;
}

void wild_kinds_read(const thorp_world *world, const struct habitat *habitat, enum storey storey,
                     struct wild_kinds *out)
{
    const struct plants *plants = world_part(world, &PLANTS_PART);
    const struct rules_file *file = plants->standing.kinds;
    const double temperature = climate_of(world).temperature;
    double needs[MAX_PLANT_KINDS];
    size_t count = 0;
    for (size_t kind = 0; kind < rules_rows(file); kind++) {
        if (storey_of(file, kind) != storey || temperature < rules_number(file, kind, "MinTemp") ||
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
    out->count = count;
    for (size_t i = 0; i < count; i++)
        out->chance_before[i + 1] =
            out->chance_before[i] +
            (float)rules_number(file, out->kind[i], "WildDensity") * habitat->lushness;
    const struct terrains *terrains = &world->terrains;
    for (size_t id = 1; id < terrains->count; id++) {
        const double fertility = rules_number(terrains->rules, id, "Fertility");
        for (size_t i = 0; i < count && needs[i] <= fertility; i++)
            out->chance_on[id] = out->chance_before[i + 1];
    }
}
