#include "life/hazards.h"

#include "base/error.h"
#include "elements/edits.h"
#include "elements/fluids.h"
#include "life/bodies.h"
#include "world/filter.h"

#include <math.h>

enum {
    TICKS_PER_PUSH = 4
};

struct hazards {
    struct context *context;
    const struct fluids *fluids;
    struct bodies *bodies;
    struct harm *harm;
    float push; /* voxels, each time */
    int32_t interval;
    float lava_damage, flame_damage, drowning_damage, crush_damage;
};

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    const struct rules_file *lava = rules_file(context->rules, "Lava");
    const struct rules_file *escape = rules_file(context->rules, "Escape");
    *(struct hazards *)self = (struct hazards){
        .context = context,
        .fluids = context_system(context, &FLUIDS_SYSTEM),
        .bodies = context_system(context, &BODIES_SYSTEM),
        .harm = context_system(context, &HARM_SYSTEM),
        .push = (float)(voxels_a_tick(rules_file(context->rules, "Water"), "PushSpeed") *
                        TICKS_PER_PUSH),
        .interval = (int32_t)ticks_of(rules_number(lava, 0, "BurnInterval")),
        .lava_damage = (float)rules_number(lava, 0, "BurnDamage"),
        .flame_damage = (float)rules_number(escape, 0, "FlameDamage"),
        .drowning_damage = (float)rules_number(escape, 0, "DrowningDamage"),
        .crush_damage = (float)rules_number(rules_file(context->rules, "Health"), 0, "CrushDamage"),
    };
    return THORP_OK;
}

static thorp_status push(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    const struct hazards *hazards = self;
    struct bodies *bodies = hazards->bodies;
    if (!fluids_have_run(hazards->fluids) || hazards->push == 0)
        return context_sleep(context, UNTIL_WOKEN);
    for (size_t row = (size_t)(*context->tick % TICKS_PER_PUSH); row < bodies->life->people->rows;
         row += TICKS_PER_PUSH) {
        int32_t way[2];
        if (!fluids_current(hazards->fluids, bodies->map[row], bodies->cell[row], way) ||
            ((const uint8_t *)bodies->possessed->data)[row] || bodies_are_airborne(bodies, row))
            continue;
        const float length = sqrtf((float)(way[0] * way[0] + way[1] * way[1]));
        bodies_push(bodies, row, (struct flat){(float)way[0] / length, (float)way[1] / length},
                    hazards->push);
    }
    return THORP_OK;
}

int32_t hazards_interval(const struct hazards *hazards)
{
    return hazards->interval;
}

struct peril hazards_peril(const struct hazards *hazards, const thorp_world *world,
                           uint8_t scorcher, struct cell mouth)
{
    const struct terrains *terrains = &world->terrains;
    if (scorcher != AIR)
        return (struct peril){HARM_BURN, terrains->fluid[scorcher] ? hazards->lava_damage
                                                                   : hazards->flame_damage};
    const bool drowns = terrains->category[terrain_or_air(&world->voxels, mouth)] == TERRAIN_WATER;
    return (struct peril){HARM_DROWNING, drowns ? hazards->drowning_damage : 0};
}

/* Someone who has no way out is out of breath, however low the roof. */
static thorp_status harm_one(const struct hazards *hazards, struct context *context, size_t row,
                             thorp_error *error)
{
    const struct bodies *bodies = hazards->bodies;
    struct cell mouth = bodies->cell[row];
    if (bodies->struggles.wayless[row] == 0)
        mouth.z += bodies->maps->walker.height - 1;
    const struct peril peril = hazards_peril(hazards, bodies->maps->list[bodies->map[row]].world,
                                             bodies_scorched_by(bodies, row), mouth);
    return harm_person(hazards->harm, context, row, peril.kind, peril.amount, error);
}

/* A fall that ends in a struggle has ended in something soft. */
static thorp_status land(const struct hazards *hazards, struct context *context, size_t row,
                         thorp_error *error)
{
    const struct bodies *bodies = hazards->bodies;
    const int32_t motion = bodies->motion[row], height = bodies->fallen[row];
    if (motion == MOTION_FALLING || motion == MOTION_JUMPING)
        return THORP_OK;
    bodies->fallen[row] = 0;
    const float harm = motion == MOTION_STRUGGLING ? 0 : harm_of_fall(hazards->harm, height);
    return harm_person(hazards->harm, context, row, HARM_FALL, harm, error);
}

/* Nobody can stand where there is harm, so it comes only to those who struggle or fall. */
static thorp_status do_harm(void *self, struct context *context, thorp_error *error)
{
    const struct hazards *hazards = self;
    const struct bodies *bodies = hazards->bodies;
    for (size_t row = 0; bodies->any_in_peril && row < bodies->life->people->rows; row++) {
        if (bodies->fallen[row] > 0)
            TRY(land(hazards, context, row, error));
        if (bodies->motion[row] == MOTION_STRUGGLING &&
            (bodies->struggles.ticks[row] - 1) % hazards->interval == 0)
            TRY(harm_one(hazards, context, row, error));
    }
    return THORP_OK;
}

thorp_status hazards_crush(const struct hazards *hazards, int32_t map, const thorp_box *run,
                           int32_t drop, thorp_error *error)
{
    const struct bodies *bodies = hazards->bodies;
    const struct cell foot = {run->min[0], run->min[1], run->min[2]};
    const float harm = hazards->crush_damage * (float)(run->end[2] - foot.z);
    TRY(bodies_refresh(hazards->bodies, error));
    for (struct crowd_walk near = bodies_around(bodies, map, foot, 0); crowd_next(&near);) {
        const struct cell feet = bodies->cell[near.member];
        if (cell_columns_apart(feet, foot) == 0 && feet.z < foot.z &&
            feet.z + bodies->maps->walker.height > foot.z - drop)
            TRY(harm_person(hazards->harm, hazards->context, near.member, HARM_CRUSH, harm, error));
    }
    return THORP_OK;
}

const struct system HAZARDS_SYSTEM = {
    .size = sizeof(struct hazards),
    .colony_only = true,
    .declare = declare,
    .phases = {[PHASE_INPUT] = push, [PHASE_UPDATE] = do_harm},
    .hears = {&ELEMENTS_MOVED},
};
