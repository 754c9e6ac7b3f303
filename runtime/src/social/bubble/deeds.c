/* Events in a colony: those that come by chance, and who sees any of them. */
#include "base/draw.h"
#include "base/error.h"
#include "social/bubble/parts.h"

thorp_status bubble_tempt(const struct bubble *bubble, struct context *context, struct block people,
                          thorp_error *error)
{
    const struct social *social = bubble->social;
    const uint64_t think = bubble_think_number(bubble, context);
    for (size_t event = 0; event < social->tuning.event_count; event++) {
        const struct event_type *type = &social->tuning.events[event];
        if (type->chance == 0 || type->reported)
            continue;
        const uint64_t luck = draw(*context->seed, DRAW_CHANCE_DEED, type->address, think);
        const double chance = type->chance * bubble->days_per_think;
        for (size_t row = people.first; row < people.end; row++) {
            const double roll = draw_unit(draw_within(luck, life_key(social->life, row)));
            const float bent = 1 + type->warmth_bias * social->minds.warmth[row];
            if (roll < chance * bent && bubble_is_attentive(bubble, row))
                TRY(social_report_deed(context, event, social->minds.id[row], error));
        }
    }
    return THORP_OK;
}

static bool is_within(struct cell a, struct cell b, double radius)
{
    return cell_flat_square(a, b) + (a.z - b.z) * (a.z - b.z) <= radius * radius;
}

void bubble_witness(const struct bubble *bubble, const struct context *context, size_t event,
                    size_t actor)
{
    struct social *social = bubble->social;
    const struct bodies *bodies = bubble->bodies;
    const struct cell scene = bodies->cell[actor];
    const double radius = social->tuning.events[event].radius;
    size_t witnesses = 0;
    for (struct crowd_walk near = bodies_around(bodies, bodies->map[actor], scene, (int32_t)radius);
         crowd_next(&near);) {
        const size_t row = near.member;
        if (row == actor || !bubble_is_attentive(bubble, row) ||
            !is_within(scene, bodies->cell[row], radius) ||
            !bodies_see_each_other(bodies, row, actor))
            continue;
        social_notice(social, event, actor, row);
        witnesses++;
    }
    social_record_deed(social, context, event, actor, witnesses);
}
