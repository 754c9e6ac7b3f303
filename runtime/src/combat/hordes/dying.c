/* Taking the fallen out of the horde. */
#include "base/ordering.h"
#include "combat/hordes/parts.h"

void hordes_forget_prey(struct hordes *hordes, int32_t id)
{
    int32_t *prey = hordes->prey;
    for (size_t row = 0, rows = hordes->horde->table->rows; row < rows; row++)
        prey[row] = prey[row] == id ? 0 : prey[row];
}

thorp_status hordes_hear_slain(void *self, struct context *context, const struct event *event,
                               thorp_error *error)
{
    struct hordes *hordes = self;
    const struct horde *horde = hordes->horde;
    const ptrdiff_t row = row_of_rising_id(horde->id, horde->table->rows, event->who);
    if (row < 0)
        return THORP_OK;
    const struct remains remains = {
        .creature = {horde->id[row], horde->xenotype[row]},
        .key = horde->key[row],
        .sex = horde->sex[row],
        .stage = horde->stage[row],
        .map = horde->map[row],
        .cell = horde->cell[row],
        .heading = horde->heading[row],
        .lasts = hordes->rules.corpse_ticks,
    };
    TRY(table_reserve(horde->table, 0, error));
    TRY(corpses_lay(hordes->corpses, context, &remains, error));
    health_forget(hordes->combatants->health, event->who);
    table_remove(horde->table, (size_t)row);
    *hordes->next_to_route -= *hordes->next_to_route > row;
    ++*hordes->slain_today;
    return THORP_OK;
}

static thorp_status kill_zombies(void *self, struct context *context,
                                 const struct argument *arguments, thorp_error *error)
{
    const struct hordes *hordes = self;
    const struct horde *horde = hordes->horde;
    /* From the end, where rows are soonest removed. */
    for (size_t row = horde->table->rows; row-- > 0;) {
        const struct creature creature = {horde->id[row], horde->xenotype[row]};
        if (!arguments[0].given || (size_t)horde->faction[row] == arguments[0].row)
            TRY(health_slay(hordes->combatants->health, context, creature, DEATH_WOUNDS, error));
    }
    return THORP_OK;
}

const struct request KILL_ZOMBIES_ACTION = {
    .name = "Combat.KillZombies",
    .description = "All creatures without a mind fall dead.",
    .act = kill_zombies,
    .parameters = {{.name = "faction",
                    .type = ARGUMENT_KEY,
                    .optional = true,
                    .file = "Factions",
                    .description = "Only those of this side."}},
};
