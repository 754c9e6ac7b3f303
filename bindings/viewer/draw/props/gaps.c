#include "draw/props/gaps.h"

/* Leaves close over again between these distances of the camera, where people are specks. */
static const float ALL_OPEN = 110, ALL_CLOSED = 170;

/* Keeps the strongest, in order. Returns the strength of any that it leaves out. */
static float offer(struct gaps *gaps, struct gap gap)
{
    for (int i = 0; i < gaps->count; i++) {
        if (gap.strength > gaps->items[i].strength) {
            const struct gap weaker = gaps->items[i];
            gaps->items[i] = gap;
            gap = weaker;
        }
    }
    if (gaps->count == MAX_GAPS)
        return gap.strength;
    gaps->items[gaps->count++] = gap;
    return 0;
}

struct gaps gaps_find(const struct view *view)
{
    const struct camera *camera = &view->control->camera;
    const struct people *people = &view->game->people;
    const v3 to_chest = V3(0, 0, 0.6F * people->height);
    const bool personal = camera_is_personal(camera);
    const float nearness =
        personal ? 0 : 1 - glm_smoothstep(ALL_OPEN, ALL_CLOSED, camera->orbit.distance);
    struct gaps gaps = {0};
    if (nearness > 0)
        offer(&gaps, (struct gap){v3_add(camera->orbit.anchor, to_chest), nearness});

    float left_out = 0;
    for (size_t i = 0; i < people->list.count; i++) {
        const struct person *person = &people->list.items[i];
        if (person->away)
            continue;
        const float away = v3_length(v3_sub(person->at, camera->orbit.anchor));
        const bool chosen = person->id == (personal ? camera->subject : view->control->selected);
        const float strength = chosen ? 2 : nearness * (1 - away / camera->orbit.distance);
        if (strength > 0 && person->id != view->control->unseen)
            left_out =
                fmaxf(left_out, offer(&gaps, (struct gap){v3_add(person->at, to_chest), strength}));
    }
    /* A gap has closed by the time that another takes its place. */
    for (int i = 0; i < gaps.count; i++)
        gaps.items[i].strength = glm_clamp_zo(4 * (gaps.items[i].strength - left_out));
    return gaps;
}
