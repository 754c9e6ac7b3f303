/* Which moves someone can make, and the choice among them. */
#include "combat/blows/parts.h"

enum {
    MOST_SOURCES = 3
};

/* Where moves come from, in the order in which they are preferred: weapon, tool and body. */
struct arsenal {
    const struct blows *blows;
    const struct combatant *who;
    struct kit kit;
    size_t count;
    struct source {
        const struct move_set *moves;
        ptrdiff_t stack;
    } sources[MOST_SOURCES];
};

static struct arsenal arsenal_of(const struct blows *blows, const struct combatant *who,
                                 enum move_kind kind)
{
    static const enum slot held[] = {SLOT_WEAPON, SLOT_TOOL};
    struct arsenal arsenal = {.blows = blows, .who = who, .kit = kit_of(blows, who)};
    for (size_t i = 0; kind == MOVE_ATTACK && i < COUNT_OF(held); i++) {
        const ptrdiff_t stack = arsenal.kit.worn[held[i]];
        if (stack >= 0)
            arsenal.sources[arsenal.count++] =
                (struct source){&blows->tuning.armaments[kit_item(blows, stack)].attacks, stack};
    }
    arsenal.sources[arsenal.count++] = (struct source){&breed_of(blows, who)->moves[kind], -1};
    return arsenal;
}

static bool is_loaded(const struct arsenal *arsenal, struct means means)
{
    return arsenal->blows->tuning.moves[means.move].ammunition < 0 ||
           kit_ammunition(arsenal->blows, arsenal->who, means) >= 0;
}

static bool is_possible(const struct arsenal *arsenal, struct means means)
{
    const struct move *move = &arsenal->blows->tuning.moves[means.move];
    return kit_has_limbs(arsenal->blows, arsenal->who, &arsenal->kit, move) &&
           is_loaded(arsenal, means);
}

static float weight_for(const struct arsenal *arsenal, struct means means, struct move_wish wish)
{
    const struct move *move = &arsenal->blows->tuning.moves[means.move];
    const bool suits = !(wish.by_hand && move->speed > 0) &&
                       wish.distance <= reach_of(arsenal->blows, means) &&
                       is_possible(arsenal, means);
    return suits ? move->weight : 0;
}

/* Each in turn takes the place of the pick so far, by its share of the weight so far. */
struct means choosing_pick(const struct blows *blows, const struct context *context,
                           const struct combatant *who, struct move_wish wish)
{
    const struct arsenal arsenal = arsenal_of(blows, who, wish.kind);
    const uint64_t luck =
        draw(*context->seed, DRAW_MOVE, (uint64_t)who->creature.id, (uint64_t)*context->tick);
    struct means picked = {-1, -1};
    for (size_t i = 0; i < arsenal.count && picked.move < 0; i++) {
        double total = 0;
        FOR_MOVES (move, arsenal.sources[i].moves) {
            const struct means means = {move, arsenal.sources[i].stack};
            const double weight = weight_for(&arsenal, means, wish);
            total += weight;
            if (draw_unit(draw_within(luck, (uint64_t)move)) * total < weight)
                picked = means;
        }
    }
    return picked;
}

float blows_range(const struct blows *blows, const struct combatant *who)
{
    const struct arsenal arsenal = arsenal_of(blows, who, MOVE_ATTACK);
    float range = 0;
    for (size_t i = 0; i < arsenal.count; i++) {
        FOR_MOVES (move, arsenal.sources[i].moves) {
            const struct means means = {move, arsenal.sources[i].stack};
            const float reach = reach_of(blows, means);
            if (reach > range && blows->tuning.moves[move].weight > 0 &&
                is_possible(&arsenal, means))
                range = reach;
        }
    }
    return range;
}

/* Whether or not they could make it now. */
static struct means find_source(const struct arsenal *arsenal, int32_t move)
{
    for (size_t i = 0; i < arsenal->count; i++) {
        if (move_set_has(arsenal->sources[i].moves, move))
            return (struct means){move, arsenal->sources[i].stack};
    }
    return (struct means){-1, -1};
}

struct means choosing_means(const struct blows *blows, const struct combatant *who, int32_t move)
{
    const struct arsenal arsenal = arsenal_of(blows, who, MOVE_ATTACK);
    const struct means means = find_source(&arsenal, move);
    return means.move >= 0 && is_possible(&arsenal, means) ? means : (struct means){-1, -1};
}

float blows_range_of(const struct blows *blows, const struct combatant *who, int32_t move)
{
    const struct means means = choosing_means(blows, who, move);
    return means.move < 0 ? 0 : reach_of(blows, means);
}

thorp_status blows_check_move(const struct blows *blows, const struct combatant *who, int32_t move,
                              const char *what, thorp_status refusal, thorp_error *error)
{
    const struct move *about = &blows->tuning.moves[move];
    const char *key = rules_key(blows->tuning.move_rules, (size_t)move);
    const char *name = strike_name(blows, who, (char[NAME_SIZE]){0});
    const struct arsenal arsenal = arsenal_of(blows, who, MOVE_ATTACK);
    const struct means means = find_source(&arsenal, move);
    if (about->kind != MOVE_ATTACK)
        return FAIL(error, refusal, "%s: %s is no attack; name a move whose Kind is Attack", what,
                    key);
    if (means.move < 0)
        return FAIL(error, refusal,
                    "%s: %s is not a move of %s or of what they hold; give them one of its "
                    "Weapons, or leave the move out",
                    what, key, name);
    if (!kit_has_limbs(blows, who, &arsenal.kit, about))
        return FAIL(error, refusal, "%s: %s needs %d of the part %s, which %s lacks; name another",
                    what, key, about->limbs, REGION_NAMES[about->region], name);
    if (!is_loaded(&arsenal, means))
        return FAIL(error, refusal, "%s: %s has no %s for %s; put some in their pack", what, name,
                    rules_key(blows->items->catalogue.items, (size_t)about->ammunition), key);
    return THORP_OK;
}
