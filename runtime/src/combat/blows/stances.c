/* The move that each creature is in, and whether they are stunned or pinned. */
#include "combat/blows/parts.h"
#include "rules/keys.h"

static const int64_t LAST_TICK = (int64_t)1 << 60; /* so that no difference overflows */

static void declare_for(struct blows *blows, struct stances *stances, struct table *table)
{
    stances->table = table;
    column_bind(keys_add_column(table, "move", blows->tuning.move_rules), &stances->move);
    TABLE_BIND(table, "weapon", stances->weapon);
    TABLE_BIND(table, "target", stances->target);
    TABLE_BIND(table, "riposte", stances->riposte);
    TABLE_BIND(table, "began", stances->began);
    TABLE_BIND(table, "lands", stances->lands);
    TABLE_BIND(table, "ends", stances->ends);
    TABLE_BIND(table, "ready", stances->ready);
    TABLE_BIND(table, "stunned_until", stances->stunned_until);
    TABLE_BIND(table, "shaken_until", stances->shaken_until);
}

void stances_declare(struct blows *blows, struct context *context)
{
    static const char *const names[ILKS] = {"people_moves", "animal_moves", "horde_moves"};
    const struct combatants *combatants = blows->combatants;
    struct table *leaders[ILKS] = {combatants->bodies->life->people,
                                   animals_table(combatants->animals), combatants->horde.table};
    for (size_t ilk = 0; ilk < ILKS; ilk++)
        declare_for(blows, &blows->stances[ilk],
                    state_add_follower(&context->state, names[ilk], leaders[ilk], 1));
}

static bool is_sound(const struct blows *blows, const struct stances *stances, size_t row)
{
    const int64_t began = stances->began[row], ends = stances->ends[row];
    const int64_t clocks[] = {began, ends, stances->stunned_until[row], stances->shaken_until[row]};
    bool sound = (size_t)stances->weapon[row] <= blows->items->catalogue.item_count;
    for (size_t i = 0; i < COUNT_OF(clocks); i++)
        sound &= clocks[i] >= 0 && clocks[i] <= LAST_TICK;
    if (ends == 0)
        return sound && stances->lands[row] == 0;
    return sound && began < ends && (size_t)stances->move[row] < blows->tuning.move_count &&
           (stances->lands[row] == 0 ||
            blows->tuning.moves[stances->move[row]].kind == MOVE_ATTACK);
}

bool stances_are_sound(const struct blows *blows)
{
    bool sound = true;
    for (size_t ilk = 0; ilk < ILKS; ilk++) {
        for (size_t row = 0; row < blows->stances[ilk].table->rows; row++)
            sound &= is_sound(blows, &blows->stances[ilk], row);
    }
    return sound;
}

struct combatant stances_owner(const struct blows *blows, enum ilk ilk, size_t row)
{
    const struct combatants *combatants = blows->combatants;
    if (ilk == ILK_PERSON)
        return combatant_of_person(combatants, row);
    if (ilk == ILK_HORDE)
        return combatant_of_horde(combatants, row);
    struct combatant animal = {0};
    (void)combatants_find(combatants, animals_id(combatants->animals, row), &animal);
    return animal;
}

struct poise blows_poise(const struct blows *blows, const struct combatant *who, int64_t now)
{
    const struct stances *stances = &blows->stances[who->ilk];
    const size_t row = who->row;
    struct poise poise = {
        .stunned = now<stances->stunned_until[row], .pinned = stances->shaken_until[row] - now>
                       blows->tuning.pinned_above,
        .acting = now < stances->ends[row] || stances->lands[row] != 0,
    };
    poise.ready = !poise.stunned && !poise.acting && now >= stances->ready[row];
    return poise;
}

bool stances_is_attacking(const struct blows *blows, const struct combatant *who, int64_t now)
{
    const struct stances *stances = &blows->stances[who->ilk];
    return now < stances->ends[who->row] &&
           blows->tuning.moves[stances->move[who->row]].kind == MOVE_ATTACK;
}

static void break_off(const struct stances *stances, size_t row)
{
    stances->lands[row] = 0;
    stances->target[row] = 0;
    stances->riposte[row] = false;
}

void stances_begin(struct blows *blows, const struct combatant *who, int32_t move, int64_t now)
{
    const struct stances *stances = &blows->stances[who->ilk];
    const struct move *about = &blows->tuning.moves[move];
    const size_t row = who->row;
    break_off(stances, row);
    stances->move[row] = move;
    stances->weapon[row] = 0;
    stances->began[row] = now;
    stances->ends[row] = now + about->ticks;
    stances->ready[row] = MAX(stances->ready[row], stances->ends[row] + about->cooldown);
}

int32_t blows_act(struct blows *blows, struct context *context, const struct combatant *who,
                  enum move_kind kind)
{
    const int32_t move = choosing_pick(blows, context, who, (struct move_wish){.kind = kind}).move;
    if (move < 0)
        return 0;
    stances_begin(blows, who, move, *context->tick);
    return (int32_t)blows->tuning.moves[move].ticks;
}

/* A blow that lands in this very tick still does, so that the lower id has no advantage. */
void stances_stun(struct blows *blows, const struct combatant *who, int64_t now)
{
    const struct stances *stances = &blows->stances[who->ilk];
    const size_t row = who->row;
    stances->stunned_until[row] = now + blows->tuning.stun_ticks;
    if (stances->lands[row] > now) {
        break_off(stances, row);
        stances->ends[row] = 0;
    }
}

void stances_shake(struct blows *blows, size_t person, float suppression, int64_t now)
{
    int64_t *until = &blows->stances[ILK_PERSON].shaken_until[person];
    const int64_t added = (int64_t)(suppression * TICKS_PER_SECOND + 0.5F);
    *until = MIN(MAX(*until, now) + added, now + blows->tuning.most_shaken);
}

void stances_forget(struct blows *blows, int32_t id)
{
    for (size_t ilk = 0; ilk < ILKS; ilk++) {
        int32_t *targets = blows->stances[ilk].target;
        const size_t rows = blows->stances[ilk].table->rows;
        for (size_t row = 0; row < rows; row++)
            targets[row] = targets[row] == id ? 0 : targets[row];
    }
}

void stances_fall(struct blows *blows, struct context *context, const struct combatant *who)
{
    const struct stances *stances = &blows->stances[who->ilk];
    if (stances_is_fallen(blows, who->ilk, who->row))
        return;
    break_off(stances, who->row);
    stances->ends[who->row] = 0;
    (void)blows_act(blows, context, who, MOVE_DEATH);
}

bool stances_is_fallen(const struct blows *blows, enum ilk ilk, size_t row)
{
    const struct stances *stances = &blows->stances[ilk];
    return stances->ends[row] != 0 && blows->tuning.moves[stances->move[row]].kind == MOVE_DEATH;
}

void stances_rise(struct blows *blows, struct context *context, const struct combatant *who)
{
    if (!stances_is_fallen(blows, who->ilk, who->row))
        return;
    blows->stances[who->ilk].ends[who->row] = 0;
    (void)blows_act(blows, context, who, MOVE_GET_UP);
}
