#include "work/living/beauty.h"

#include "life/bodies.h"
#include "life/needs.h"
#include "work/furniture.h"
#include "work/reach.h"

struct beauty {
    const struct bodies *bodies;
    const struct furniture *furniture;
    struct needs *needs;
    int64_t period;
    int32_t radius, most_things;
    float mood_a_point, most_mood;
};

struct glance {
    const struct beauty *beauty;
    const struct map *map;
    struct cell feet;
    int32_t things_left;
    float total;
};

/* True once they have taken in enough. */
static bool take_in(struct glance *glance, struct cell cell, float beauty)
{
    if (beauty != 0 && reach_touches(glance->map, glance->feet, cell, glance->beauty->radius))
        glance->total += beauty;
    return --glance->things_left == 0;
}

static bool see_piece(void *visitor, size_t piece)
{
    struct glance *glance = visitor;
    const struct furniture *furniture = glance->beauty->furniture;
    return take_in(glance, furniture->cell[piece], furniture_beauty(furniture, piece));
}

static bool see_stack(void *visitor, size_t stack)
{
    struct glance *glance = visitor;
    const struct items *items = glance->beauty->furniture->items;
    return take_in(glance, items->stacks.cell[stack],
                   ware_beauty(&items->catalogue, items_ware(items, stack)));
}

static float mood_around(const struct beauty *beauty, size_t person)
{
    const int32_t map = beauty->bodies->map[person];
    struct glance glance = {.beauty = beauty,
                            .map = &beauty->bodies->maps->list[map],
                            .feet = beauty->bodies->cell[person],
                            .things_left = beauty->most_things};
    const thorp_box feet = box_of_cell(glance.feet);
    const thorp_box near = box_grown(&feet, beauty->radius, beauty->radius, beauty->radius);
    if (!furniture_visit(beauty->furniture, map, &near, -1, see_piece, &glance))
        items_visit(beauty->furniture->items, map, &near, see_stack, &glance);
    const float mood = glance.total * beauty->mood_a_point;
    return CLAMP(mood, -beauty->most_mood, beauty->most_mood);
}

static thorp_status look_round(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    const struct beauty *beauty = self;
    FOR_PEOPLE_DUE (person, beauty->bodies->life, context, beauty->period) {
        if (!beauty->bodies->asleep[person])
            beauty->needs->beauty[person] = mood_around(beauty, person);
    }
    return THORP_OK;
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    const struct rules_file *file = rules_file(context->rules, "Beauty");
    *(struct beauty *)self = (struct beauty){
        .bodies = context_system(context, &BODIES_SYSTEM),
        .furniture = context_system(context, &FURNITURE_SYSTEM),
        .needs = context_system(context, &NEEDS_SYSTEM),
        .period = ticks_of(rules_number(file, 0, "LookSeconds")),
        .radius = (int32_t)rules_number(file, 0, "Radius"),
        .most_things = (int32_t)rules_number(file, 0, "MostThings"),
        .mood_a_point = (float)rules_number(file, 0, "MoodPerPoint"),
        .most_mood = (float)rules_number(file, 0, "MostMood"),
    };
    return THORP_OK;
}

const struct system BEAUTY_SYSTEM = {
    .size = sizeof(struct beauty),
    .colony_only = true,
    .declare = declare,
    .phases = {[PHASE_INPUT] = look_round},
    .hears = {&PERSON_JOINED},
};
