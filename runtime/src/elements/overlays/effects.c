/* What other systems ask of the overlays, and do to them. */
#include "base/error.h"
#include "elements/overlays/parts.h"

static const float MOST_MOOD = 100;
static const float PACES[2] = {0.01F, 4}; /* the least and the most of all effects together */

static bool lies_open(const struct overlays *overlays, int32_t map, struct cell cell)
{
    return is_under_sky(overlays->maps->list[map].world, cell);
}

float overlays_get(const struct overlays *overlays, int32_t map, int32_t x, int32_t y,
                   enum overlay overlay)
{
    return coat_amount(overlays, map, overlays->of_role[overlay], x, y);
}

thorp_status overlays_add(struct overlays *overlays, int32_t map, int32_t x, int32_t y,
                          enum overlay overlay, float amount, thorp_error *error)
{
    const thorp_box column = box_of_cell((struct cell){x, y, 0});
    const struct change change = {map, overlays->of_role[overlay], 1, amount};
    return change.coat < 0 ? THORP_OK : coat_change(overlays, change, &column, error);
}

float overlays_growth(const struct overlays *overlays, int32_t map, int32_t x, int32_t y)
{
    float factor = 1;
    for (uint32_t left = overlays->present[map]; left != 0; left &= left - 1) {
        const int32_t coat = __builtin_ctz(left);
        factor *= 1 + (overlays->coats[coat].growth - 1) * coat_amount(overlays, map, coat, x, y);
    }
    return factor;
}

float overlays_pace(const struct overlays *overlays, int32_t map, struct cell cell)
{
    float factor = weather_pace(overlays->weather, map);
    uint32_t left = overlays->present[map] & overlays->slowing;
    if ((factor == 1 && left == 0) || !lies_open(overlays, map, cell))
        return 1;
    for (; left != 0; left &= left - 1) {
        const int32_t coat = __builtin_ctz(left);
        const float amount = coat_amount(overlays, map, coat, cell.x, cell.y);
        factor *= 1 + (overlays->coats[coat].speed - 1) * amount;
    }
    return CLAMP(factor, PACES[0], PACES[1]);
}

float overlays_mood(const struct overlays *overlays, int32_t map, struct cell cell)
{
    float mood = 0;
    for (uint32_t left = overlays->present[map]; left != 0; left &= left - 1) {
        const int32_t coat = __builtin_ctz(left);
        mood += overlays->coats[coat].mood * coat_amount(overlays, map, coat, cell.x, cell.y);
    }
    return lies_open(overlays, map, cell) ? CLAMP(mood, -MOST_MOOD, MOST_MOOD) : 0;
}

thorp_status overlays_tread(struct overlays *overlays, int32_t map, struct cell feet,
                            const thorp_box *body, int64_t ticks, thorp_error *error)
{
    if (!lies_open(overlays, map, feet))
        return THORP_OK;
    const float mud = 1 + overlays->muddying * weather_sky(overlays->weather, map).wetness;
    const float hours = (float)ticks / TICKS_PER_HOUR;
    for (int32_t coat = 0; coat < overlays->count; coat++) {
        const struct change change = {map, coat, 1, overlays->coats[coat].tracked * mud * hours};
        if (change.added != 0)
            TRY(coat_change(overlays, change, body, error));
    }
    return THORP_OK;
}
