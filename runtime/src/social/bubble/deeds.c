/* Events in a colony: those that come by chance, and who sees any of them. */
#include "base/draw.h"
#include "base/error.h"
#include "social/bubble/parts.h"

static bool is_within(struct cell a, struct cell b, double radius)
{
    return cell_flat_square(a, b) + (a.z - b.z) * (a.z - b.z) <= radius * radius;
}

static struct crowd_walk people_around(const struct bubble *bubble, size_t event, size_t actor)
{
    const struct bodies *bodies = bubble->bodies;
    return bodies_around(bodies, bodies->map[actor], bodies->cell[actor],
                         (int32_t)bubble->social->tuning.events[event].radius);
}

/* Nobody is moved by what becomes of an enemy. */
static bool is_witness(const struct bubble *bubble, size_t event, size_t actor, size_t row)
{
    const struct bodies *bodies = bubble->bodies;
    return row != actor && bubble_is_attentive(bubble, row) &&
           is_within(bodies->cell[actor], bodies->cell[row],
                     bubble->social->tuning.events[event].radius) &&
           !bubble->loyalties.are_enemies(bubble->loyalties.keeper, row, actor) &&
           bodies_see_each_other(bodies, row, actor);
}

/* It takes somebody else to be helped, fought or caught by. */
static bool has_occasion(const struct bubble *bubble, size_t event, size_t actor)
{
    const struct social *social = bubble->social;
    if (!bubble_is_attentive(bubble, actor) ||
        ages_scaled(social->life, actor) < social->tuning.events[event].min_age)
        return false;
    for (struct crowd_walk near = people_around(bubble, event, actor); crowd_next(&near);) {
        if (is_witness(bubble, event, actor, near.member))
            return true;
    }
    return false;
}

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
            if (roll < chance * bent && has_occasion(bubble, event, row))
                TRY(social_report_deed(context, event, social->minds.id[row], error));
        }
    }
    return THORP_OK;
}

void bubble_witness(const struct bubble *bubble, const struct context *context, size_t event,
                    size_t actor)
{
    size_t witnesses = 0;
    for (struct crowd_walk near = people_around(bubble, event, actor); crowd_next(&near);) {
        if (!is_witness(bubble, event, actor, near.member))
            continue;
        social_notice(bubble->social, event, actor, near.member);
        witnesses++;
    }
    social_record_deed(bubble->social, context, event, actor, witnesses);
}
