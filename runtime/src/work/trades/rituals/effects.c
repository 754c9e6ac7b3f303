/* What comes of a ritual. The Factor of its site multiplies its Amount. */
#include "base/error.h"
#include "elements/calendar.h"
#include "work/trades/rituals/parts.h"

/* The columns that it reaches, at any height. */
struct ambit {
    int32_t map;
    struct cell middle;
    int32_t radius;
};

static bool is_inside(struct ambit ambit, struct cell cell)
{
    return cell_flat_square(cell, ambit.middle) <= ambit.radius * ambit.radius;
}

static void bless(const struct rituals *rituals, const struct ritual *ritual, struct ambit ambit,
                  double amount, int64_t now)
{
    const struct bodies *bodies = rituals->places.trips->bodies;
    const int32_t ticks = (int32_t)MAX(ritual->hours * TICKS_PER_HOUR, 1);
    for (struct crowd_walk near = bodies_around(bodies, ambit.map, ambit.middle, ambit.radius);
         crowd_next(&near);) {
        if (!is_inside(ambit, bodies->cell[near.member]))
            continue;
        if (ritual->effect == RITUAL_MOOD)
            needs_add_moodlet(rituals->needs, near.member, (float)amount, ticks, now);
        else
            needs_add(rituals->needs, near.member, (size_t)ritual->need, amount);
    }
}

static void preserve(const struct items *items, struct ambit ambit, double amount)
{
    const struct stacks *stacks = &items->stacks;
    for (size_t stack = 0; stack < stacks->table->rows; stack++) {
        if (stacks->id[stack] != 0 && stacks->keeping[stack] == KEPT_ON_GROUND &&
            stacks->map[stack] == ambit.map && is_inside(ambit, stacks->cell[stack]))
            stacks->rot[stack] = MAX(stacks->rot[stack] - (float)amount, 0);
    }
}

static thorp_status conjure(struct items *items, const struct wants *products, struct berth to,
                            thorp_error *error)
{
    for (size_t i = 0; i < products->count; i++) {
        const struct batch batch = {.ware =
                                        catalogue_plain(&items->catalogue, products->list[i].good),
                                    .count = products->list[i].count};
        TRY(items_make(items, batch, to, CAUSE_CONJURED, error));
    }
    return THORP_OK;
}

thorp_status ritual_take_effect(const struct rituals *rituals, struct context *context,
                                const struct ritual *ritual, size_t piece, size_t leader,
                                thorp_error *error)
{
    const struct workplaces *places = &rituals->places;
    const struct ambit ambit = {places->furniture->map[piece], places->furniture->cell[piece],
                                ritual->radius};
    const double amount = ritual->amount * furniture_factor(places->furniture, piece);
    switch (ritual->effect) {
    case RITUAL_MOOD:
    case RITUAL_NEED:
        bless(rituals, ritual, ambit, amount, *context->tick);
        break;
    case RITUAL_GROW:
        flora_hasten(rituals->flora, ambit.map, ambit.middle, ambit.radius, (float)amount);
        break;
    case RITUAL_WEATHER:
        weather_call(rituals->weather, context, ambit.map, ritual->spell, ritual->hours);
        break;
    case RITUAL_PRESERVE:
        preserve(places->items, ambit, amount);
        break;
    case RITUAL_CONJURE:
        return conjure(places->items, &ritual->products,
                       on_ground(ambit.map, places->trips->bodies->cell[leader]), error);
    }
    return THORP_OK;
}
