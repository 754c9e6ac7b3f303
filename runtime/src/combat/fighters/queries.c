/* Who fights or flees whom, and why. */
#include "base/text.h"
#include "combat/fighters/parts.h"
#include "rules/keys.h"

const char *const RESPONSE_NAMES[] = {"fight", "flee", "ignore"};
const char *const CONDUCT_NAMES[] = {"calm", "fighting", "fleeing", "marching", "acting"};
const char *const MOTIVE_NAMES[] = {
    [MOTIVE_NONE] = "",
    [MOTIVE_ORDERED] = "was ordered to",
    [MOTIVE_SIGHTED] = "saw an enemy",
    [MOTIVE_ATTACKED] = "was attacked",
    [MOTIVE_HELPING] = "is helping a neighbour",
    [MOTIVE_ON_GUARD] = "is drafted and has an enemy in reach",
    [MOTIVE_HURT] = "is badly hurt",
    [MOTIVE_CHILD] = "is a child",
    [MOTIVE_INFANT] = "is carrying an infant",
    [MOTIVE_RESPONSE] = "is set to flee",
    [MOTIVE_OUTRANGED] = "cannot get at the attacker",
};

static void name_creature(const struct fighters *fighters, const struct combatant *creature,
                          struct text_buffer *out)
{
    if (creature->ilk == ILK_PERSON) {
        text_buffer_add(out, column_text(fighters->life->name, creature->row));
        return;
    }
    const struct rules_file *kinds =
        creature->ilk == ILK_ANIMAL ? fighters->fauna : fighters->xenotypes;
    text_buffer_add(out, keys_name(kinds, (size_t)creature->creature.kind, "Label"));
    text_buffer_add(out, " ");
    text_buffer_add(out, NUMBER_TEXT(creature->creature.id));
}

void fighters_explain(const struct fighters *fighters, size_t row, struct text_buffer *out)
{
    static const char *const deeds[CONDUCTS] = {"Stand guard", "Fight", "Flee", "March", "Act"};
    struct combatant target;
    text_buffer_add(out, deeds[fighters->conduct[row]]);
    if (fighters->target[row] != 0 &&
        combatants_find(fighters->combatants, fighters->target[row], &target)) {
        text_buffer_add(out, " ");
        name_creature(fighters, &target, out);
    }
    text_buffer_add(out, ": ");
    text_buffer_add(out, fighters->conduct[row] == CONDUCT_CALM
                             ? "is drafted"
                             : MOTIVE_NAMES[fighters->motive[row]]);
}

static thorp_status list_fighters(const void *self, const struct context *context,
                                  const struct argument *arguments, struct table *out,
                                  thorp_error *error)
{
    (void)arguments;
    const struct fighters *fighters = self;
    TRY(table_grow(out, fighters->life->people->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    int32_t *faction =
        column_values(keys_add_column(out, "faction", fighters->combatants->factions));
    int32_t *response = TABLE_LABELLED_VALUES(out, "response", RESPONSE_NAMES);
    uint8_t *drafted = TABLE_VALUES(out, "drafted", uint8_t);
    int32_t *target = TABLE_VALUES(out, "target", int32_t);
    int32_t *conduct = TABLE_LABELLED_VALUES(out, "conduct", CONDUCT_NAMES);
    int32_t *why = TABLE_LABELLED_VALUES(out, "why", MOTIVE_NAMES);
    uint8_t *dashing = TABLE_VALUES(out, "dashing", uint8_t);
    double *dash_wait = TABLE_VALUES(out, "dash_wait", double);
    TRY(table_check_complete(out, error));
    const int64_t now = *context->tick;
    for (size_t row = 0; row < out->rows; row++) {
        id[row] = life_id(fighters->life, row);
        faction[row] = fighters->combatants->faction[row];
        response[row] = fighters->response[row];
        drafted[row] = fighters->drafted[row];
        target[row] = fighters->target[row];
        conduct[row] = fighters->conduct[row];
        why[row] = fighters->motive[row];
        dashing[row] = now < fighters->dash_until[row];
        dash_wait[row] = (double)MAX(fighters->dash_ready[row] - now, 0) / TICKS_PER_SECOND;
    }
    return THORP_OK;
}

const struct request FIGHTERS_QUERY = {
    .name = "fighters",
    .description = "Each person's side, whom they fight or flee and why, and the seconds until "
                   "they can dash.",
    .answer = list_fighters,
};
