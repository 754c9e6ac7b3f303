/* What time does to the plants that stand: the young feel their overlays, and the old die. */
#include "base/draw.h"
#include "base/error.h"
#include "elements/flora/parts.h"

/* Whether it changed the row's start. A plant that was placed full-grown ages from now on. */
static bool redate(const struct flora *flora, int32_t map, size_t row, float days)
{
    const struct plants *plants = plants_of(flora, map);
    const float now = (float)flora->clock[map];
    float *sown = &plants->sown[row];
    if (*sown == UNDATED) {
        *sown = now - days_to_grow(flora, map, row);
        return true;
    }
    const float age = now - *sown;
    const struct cell stem = standing_cell(&plants->standing, row);
    const float factor = overlays_growth(flora->overlays, map, stem.x, stem.y);
    /* Its ground is asked about last, since that is seldom in the processor's cache. */
    if (factor == 1 || age <= 0 || age >= days_to_grow(flora, map, row))
        return false;
    *sown += (1 - factor) * MIN(days, age);
    return true;
}

static thorp_status die(const struct flora *flora, struct context *context, int32_t map,
                        struct cell stem, thorp_error *error)
{
    const thorp_box own = box_of_cell(stem);
    thorp_box changed = own;
    plants_remove(flora->maps->list[map].world, &own, &changed);
    return flora_announce(flora, context, map, &changed, error);
}

/* A plant is safe for half of its LifeDays, and then has the same chance of dying on each day. */
thorp_status flora_age(struct flora *flora, struct context *context, int32_t map, float days,
                       thorp_error *error)
{
    const struct plants *plants = plants_of(flora, map);
    const struct standing *standing = &plants->standing;
    const float now = (float)flora->clock[map];
    const uint64_t luck =
        draw(*context->seed, DRAW_OLD_AGE, (uint64_t)map, (uint64_t)*context->tick);
    bool redated = false;
    for (size_t row = 0; row < standing->table->rows; row++) {
        if (!*standing_flag(standing, row))
            continue;
        const struct plant_kind *kind = &flora->rules.kinds[standing_kind(standing, row)];
        const float safe_days = kind->life_days / 2;
        const float age = now - plants->sown[row];
        const bool undated = plants->sown[row] == UNDATED;
        if (undated ? safe_days > 0 : age * flora->rules.slowest_pace < kind->grow_days)
            redated |= redate(flora, map, row, days);
        const struct cell stem = standing_cell(standing, row);
        const float roll = (float)draw_unit(draw_within(luck, cell_pack(stem)));
        if (roll * safe_days < days && age > safe_days && safe_days > 0 && !undated)
            TRY(die(flora, context, map, stem, error));
    }
    if (redated)
        plants_note_replanted(flora->maps->list[map].world);
    return THORP_OK;
}
