#include "draw/figures/clashes.h"

#define BLOOD RGB(0xA81E1E)
#define SPARK RGB(0xFFE9A0)

enum {
    DROPS = 5,
    TRAIL = 18,
    STARS = 3
};

static const float FLUSH_SECONDS = 0.35F;
static const float TRAIL_LENGTH = 5; /* voxels */

float clashes_flush(const struct game *game, const struct plight *plight)
{
    const float age = plight->struck + (float)game->clock.share / THORP_TICKS_PER_SECOND;
    return glm_clamp_zo(1 - age / FLUSH_SECONDS);
}

static void add_dot(struct signs *signs, v3 at, float radius, struct colour colour)
{
    *LIST_ADD(signs->list) =
        (struct sign){.at = at, .radius = radius, .lift = 1, .shape = SHAPE_DOT, .colour = colour};
}

/* The blow may have killed them. */
static bool find_struck(const struct game *game, int32_t id, v3 *at)
{
    if (fray_locate(game, id, at))
        return true;
    for (size_t row = game->horde.corpses.count; row-- > 0;) {
        const struct corpse *corpse = &game->horde.corpses.items[row];
        if (corpse->who == id) {
            *at = v3_add(corpse->at, V3(0, 0, 0.35F * game->people.height));
            return true;
        }
    }
    return false;
}

static void add_impact(struct signs *signs, const struct view *view, const struct impact *impact)
{
    const float age = (float)(view->game->seconds - impact->seconds) / IMPACT_SECONDS;
    v3 at;
    if (age < 0 || age > 1 || !find_struck(view->game, impact->target, &at) ||
        at.z > (float)view->control->cutaway + view->game->people.height)
        return;
    v3 attacker = at;
    (void)fray_locate(view->game, impact->attacker, &attacker);
    const v3 onward = v3_unit(v3_sub(at, attacker));
    at = v3_along(v3_add(at, V3(0, 0, 0.4F)), onward, impact->parried ? -2.0F : -0.9F);
    const float size = impact->critical ? 2.1F : 1.4F;
    *LIST_ADD(signs->list) =
        (struct sign){.at = at,
                      .radius = size * (1 - glm_smoothstep(0.25F, 0.6F, age)),
                      .turn = TAU * chance_of(impact->number, 0),
                      .lift = 2.5F,
                      .shape = SHAPE_STAR,
                      .colour = impact->parried ? RGB(0xDDEEFF) : RGB(0xFF7A45)};
    for (uint32_t drop = 1; drop <= DROPS; drop++) {
        const v3 way = v3_add(facing(TAU * chance_of(impact->number, drop), 0), onward);
        v3 place = v3_along(at, way, age * size * 1.3F);
        place.z += age * (2 + 3 * chance_of(impact->number, DROPS + drop) - 6 * age);
        add_dot(signs, place, 0.2F * glm_smoothstep(0, 0.3F, 1 - age),
                impact->parried ? SPARK : BLOOD);
    }
}

/* A streak along a low arc. One that will miss goes wide. */
static void add_shot(struct signs *signs, const struct view *view, const struct shot *shot)
{
    const v3 span = v3_sub(shot->to, shot->from);
    const float length = fmaxf(v3_length(span), 1);
    const float chest = 0.5F * view->game->people.height;
    const v3 wide = v3_scale(V3(-span.y, span.x, 0), shot->on_target ? 0 : 2.5F / length);
    const float head = fminf(shot->progress + shot->pace * (float)view->game->clock.share, 1);
    for (int dot = TRAIL - 1; dot >= 0; dot--) {
        const float back = (float)dot / TRAIL;
        const float share = head - back * TRAIL_LENGTH / length;
        v3 at = v3_along(shot->from, v3_add(span, wide), share);
        at.z += chest + 0.2F * length * share * (1 - share);
        if (share >= 0 && at.z <= (float)view->control->cutaway + 2 * chest)
            add_dot(signs, at, 0.3F - 0.14F * back,
                    dot < 2 ? RGB(0x3A2A1E) : colour_faded(RGB(0xFFF6DC), 1 - back));
    }
}

void clashes_add(struct signs *signs, const struct view *view)
{
    const struct fray *fray = &view->game->fray;
    for (size_t i = 0; i < fray->impacts.count; i++) {
        if (fray->impacts.items[i].target != view->control->unseen)
            add_impact(signs, view, &fray->impacts.items[i]);
    }
    for (size_t i = 0; i < fray->shots.count; i++)
        add_shot(signs, view, &fray->shots.items[i]);
}

void clashes_add_stars(struct signs *signs, v3 head, float unit, float time)
{
    for (int star = 0; star < STARS; star++) {
        const float angle = TAU * (time + (float)star / STARS);
        *LIST_ADD(signs->list) = (struct sign){
            .at = v3_along(v3_add(head, V3(0, 0, 1.6F * unit)), facing(angle, 0), 1.7F * unit),
            .radius = 0.65F * unit,
            .turn = angle,
            .lift = unit,
            .shape = SHAPE_STAR,
            .colour = RGB(0xFFD94A)};
    }
}

void clashes_add_bleeding(struct signs *upright, struct signs *lying, const struct person *person,
                          const struct actor *actor)
{
    const float unit = actor->unit;
    if (actor->cue.stance == GESTURE_LIE && person->carrier == 0) {
        struct sign stain = sign_blob(actor->at, 3.6F * unit, 1);
        stain.colour = colour_faded(RGB(0x8A1414), 0.75F);
        *LIST_ADD(lying->list) = stain;
        return;
    }
    for (uint32_t drop = 0; drop < 2; drop++) {
        const float time = actor->cue.time / 0.9F + 0.5F * (float)drop;
        const float age = cycle_of(time, 1);
        const v3 aside = facing(TAU * chance_of((uint32_t)time, drop), 0);
        const v3 at = v3_along(actor->at, aside, 1.2F * unit);
        add_dot(upright, v3_add(at, V3(0, 0, 3 * unit * (1 - age * age))), 0.24F * unit, BLOOD);
    }
}
