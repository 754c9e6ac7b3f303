#include "draw/marks/badges.h"

#include "common/columns.h"

static const float RADIUS = 1.1F, LEAST_RADIUS_PIXELS = 6;
static const float LEAST_PIXELS = 1.2F; /* of a voxel */
static const float ABOVE = 3;           /* what is marked */
static const float THROUGH_CROWNS = 1000;
static const float STRAYED = 6; /* how far an animal may be from where it was last listed */

static const enum shape SHAPES[CRAFTS] = {[CRAFT_CUT] = SHAPE_AXE,
                                          [CRAFT_FORAGE] = SHAPE_BERRIES,
                                          [CRAFT_FISH] = SHAPE_FISH,
                                          [CRAFT_HUNT] = SHAPE_SIGHTS,
                                          [CRAFT_TAME] = SHAPE_HEART};

void badges_init(struct badges *badges, const struct view *view)
{
    *badges = (struct badges){0};
    signs_init(&badges->signs, view, false);
}

void badges_release(struct badges *badges)
{
    signs_release(&badges->signs);
    free(badges->list.items);
}

static int32_t animal_near(const struct animals *animals, v3 point)
{
    int32_t nearest = 0;
    float least = STRAYED;
    for (size_t row = 0; row < animals->list.count; row++) {
        const float distance = v3_length(v3_sub(animals->list.items[row].place, point));
        if (distance < least)
            nearest = animals->list.items[row].id, least = distance;
    }
    return nearest;
}

void badges_read(struct badges *badges, struct game *game)
{
    const struct designations work = designations_ask(game);
    badges->list.count = 0;
    for (size_t row = 0; row < work.rows; row++) {
        const enum craft craft = game->people.jobs[work.job[row]].craft;
        if (SHAPES[craft] < SHAPE_AXE)
            continue;
        const v3 at = cell_middle((int32_t[]){work.x[row], work.y[row], work.high[row]});
        const bool moves = craft == CRAFT_HUNT || craft == CRAFT_TAME;
        *LIST_ADD(badges->list) = (struct badge){at, SHAPES[craft], designations_work(&work, row),
                                                 moves ? animal_near(&game->animals, at) : 0};
    }
}

void badges_show(struct badges *badges, const struct view *view, const struct sight *sight,
                 const vec4 colours[WORK_KINDS])
{
    badges->signs.list.count = 0;
    for (size_t i = 0; i < badges->list.count; i++) {
        const struct badge *badge = &badges->list.items[i];
        const struct animal *animal = animals_find(&view->game->animals, badge->animal);
        const v3 at = animal ? v3_add(animal->at, V3(0, 0, animal->length * 0.7F)) : badge->at;
        const float pixels = sight_pixels(sight, view, at, ABOVE);
        if (pixels < LEAST_PIXELS || badge->at.z > (float)view->control->cutaway + 1)
            continue;
        const float *shares = colours[badge->work];
        *LIST_ADD(badges->signs.list) = (struct sign){
            .at = v3_add(at, V3(0, 0, ABOVE)),
            .radius = fmaxf(RADIUS, LEAST_RADIUS_PIXELS / pixels),
            .lift = THROUGH_CROWNS,
            .shape = badge->shape,
            .colour = {byte_mix(0, UINT8_MAX, shares[0]), byte_mix(0, UINT8_MAX, shares[1]),
                       byte_mix(0, UINT8_MAX, shares[2]), UINT8_MAX},
        };
    }
}
