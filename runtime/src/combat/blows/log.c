/* The attack log, which keeps the latest, and the daily metrics, which count all. */
#include "combat/blows/parts.h"
#include "rules/keys.h"

#include <string.h>

enum {
    HOME_FACTION = 0
};

static const char *const OUTCOME_NAMES[OUTCOMES] = {"out of reach", "miss", "parried", "hit",
                                                    "critical"};
static const char *const TALLY_NAMES[BATTLE_TALLIES] = {
    "attacks", "attacks_hit", "damage_dealt", "damage_taken", "downs_dealt", "downs_taken"};

void blow_columns_declare(const struct blows *blows, struct blow_columns *columns,
                          struct table *table)
{
    columns->table = table;
    TABLE_BIND(table, "attacker", columns->attacker);
    column_bind(keys_add_column(table, "faction", blows->combatants->factions), &columns->faction);
    TABLE_BIND(table, "target", columns->target);
    column_bind(keys_add_column(table, "move", blows->tuning.move_rules), &columns->move);
    column_bind(keys_add_column(table, "weapon", blows->items->catalogue.items), &columns->weapon);
    TABLE_BIND(table, "distance", columns->distance);
    TABLE_BIND(table, "d20", columns->d20);
    TABLE_BIND(table, "needed", columns->needed);
}

void blow_columns_write(const struct blow_columns *columns, size_t row, const struct blow *blow)
{
    columns->attacker[row] = blow->attacker;
    columns->faction[row] = blow->faction;
    columns->target[row] = blow->target;
    columns->move[row] = blow->move;
    columns->weapon[row] = blow->weapon;
    columns->distance[row] = blow->distance;
    columns->d20[row] = blow->d20;
    columns->needed[row] = blow->needed;
}

void attack_log_declare(struct blows *blows, struct context *context)
{
    struct attack_log *log = &blows->log;
    struct table *table = state_add(&context->state, "attack_log", 0);
    table_limit(table, blows->tuning.log_size);
    TABLE_BIND(table, "tick", log->tick);
    blow_columns_declare(blows, &log->blow, table);
    TABLE_BIND_LABELLED(table, "outcome", log->outcome, OUTCOME_NAMES);
    TABLE_BIND_LABELLED(table, "region", log->region, REGION_NAMES);
    TABLE_BIND(table, "damage", log->damage);
    TABLE_BIND(table, "absorbed", log->absorbed);
    TABLE_BIND(table, "riposte", log->riposte);
    TABLE_BIND(table, "stunned", log->stunned);
    TABLE_BIND(table, "severed", log->severed);
    TABLE_BIND(table, "downed", log->downed);
    TABLE_BIND(table, "killed", log->killed);
    column_bind(keys_add_column(table, "target_faction", blows->combatants->factions),
                &log->target_faction);
    TABLE_BIND(table, "target_kind", log->target_kind);
    TABLE_BIND(table, "part_number", log->part);
    TABLE_BIND(state_add(&context->state, "attack_count", 1), "logged", log->logged);
    for (size_t tally = 0; tally < BATTLE_TALLIES; tally++)
        TALLY_BIND(context, TALLY_NAMES[tally], log->today[tally]);
}

static const struct body_plan *plan_at(const struct blows *blows, size_t row)
{
    const struct attack_log *log = &blows->log;
    return health_plan(blows->health,
                       (struct creature){log->blow.target[row], log->target_kind[row]});
}

static bool entry_is_sound(const struct blows *blows, size_t row)
{
    const struct attack_log *log = &blows->log;
    const size_t kinds = blows->tuning.breed_counts[ilk_of(log->blow.target[row])];
    return log->blow.move[row] >= 0 &&
           (log->part[row] == -1 || ((size_t)log->target_kind[row] < kinds &&
                                     (size_t)log->part[row] < plan_at(blows, row)->count));
}

bool attack_log_is_sound(const struct blows *blows)
{
    const struct attack_log *log = &blows->log;
    const size_t rows = log->blow.table->rows;
    bool sound = *log->logged >= 0 && *log->logged < INT64_MAX / 2 &&
                 rows == MIN((size_t)*log->logged, blows->tuning.log_size);
    for (size_t row = 0; sound && row < rows; row++)
        sound = entry_is_sound(blows, row);
    return sound;
}

/* Hunts are left out, since they would drown the fights. */
static void count(const struct attack_log *log, const struct blow *blow,
                  const struct impact *impact)
{
    if (blow->faction == HOME_FACTION && impact->faction >= 0) {
        *log->today[TALLY_ATTACKS] += 1;
        *log->today[TALLY_HITS] += impact->outcome >= OUTCOME_HIT;
        *log->today[TALLY_DAMAGE_DEALT] += impact->damage;
        *log->today[TALLY_DOWNS_DEALT] += impact->downed;
    }
    if (impact->faction == HOME_FACTION) {
        *log->today[TALLY_DAMAGE_TAKEN] += impact->damage;
        *log->today[TALLY_DOWNS_TAKEN] += impact->downed;
    }
}

thorp_status attack_log_add(struct blows *blows, int64_t now, const struct blow *blow,
                            const struct impact *impact, thorp_error *error)
{
    const struct attack_log *log = &blows->log;
    if (log->blow.table->rows < blows->tuning.log_size)
        TRY(table_grow(log->blow.table, 1, error));
    const size_t row = (size_t)(*log->logged)++ % blows->tuning.log_size;
    blow_columns_write(&log->blow, row, blow);
    log->tick[row] = now;
    log->outcome[row] = (int32_t)impact->outcome;
    log->target_kind[row] = impact->kind;
    log->target_faction[row] = impact->faction;
    log->region[row] = impact->region;
    log->part[row] = impact->part;
    log->damage[row] = impact->damage;
    log->absorbed[row] = impact->absorbed;
    log->riposte[row] = blow->riposte;
    log->stunned[row] = impact->stunned;
    log->severed[row] = impact->severed;
    log->downed[row] = impact->downed;
    log->killed[row] = impact->killed;
    count(log, blow, impact);
    return THORP_OK;
}

/* Copies the columns that users want, from the row `oldest` on and round, until `out` is full. */
static thorp_status unroll(const struct table *ring, size_t oldest, struct table *out,
                           thorp_error *error)
{
    const size_t for_naming_parts = 2;
    for (size_t i = 0; i + for_naming_parts < ring->column_count; i++) {
        const struct column *column = ring->columns[i];
        char *copy = column_values(table_declare(out, &column->about));
        TRY(table_check_complete(out, error));
        const size_t older = MIN(ring->rows - oldest, out->rows) * column->row_bytes;
        if (out->rows == 0)
            continue;
        memcpy(copy, (const char *)column->data + oldest * column->row_bytes, older);
        memcpy(copy + older, column->data, out->rows * column->row_bytes - older);
    }
    return THORP_OK;
}

/* How many of the latest attacks landed at a tick or after it. */
static size_t count_since(const struct blows *blows, int64_t tick)
{
    const struct attack_log *log = &blows->log;
    size_t count = 0;
    while (count < log->blow.table->rows &&
           log->tick[((size_t)*log->logged - 1 - count) % blows->tuning.log_size] >= tick)
        count++;
    return count;
}

static thorp_status list_attacks(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    (void)context;
    const struct blows *blows = self;
    const struct attack_log *log = &blows->log;
    const size_t rows = arguments[0].given ? count_since(blows, (int64_t)arguments[0].number)
                                           : log->blow.table->rows;
    const int64_t dropped = *log->logged - (int64_t)rows;
    const size_t oldest = (size_t)dropped % blows->tuning.log_size;
    TRY(table_grow(out, rows, error));
    int64_t *number = TABLE_VALUES(out, "number", int64_t);
    TRY(unroll(log->blow.table, oldest, out, error));
    int32_t *type = column_values(keys_add_column(out, "damage_type", blows->tuning.damage_types));
    struct column *part = table_add(out, "part", THORP_TEXT);
    TRY(table_check_complete(out, error));
    for (size_t line = 0; line < rows; line++) {
        const size_t row = (oldest + line) % log->blow.table->rows;
        number[line] = dropped + (int64_t)line;
        type[line] = blows->tuning.moves[log->blow.move[row]].damage_type;
        if (log->part[row] >= 0 &&
            !column_set_text(part, line, plan_at(blows, row)->parts[log->part[row]].key))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

const struct request ATTACKS_QUERY = {
    .name = "attacks",
    .description = "The attack log from the oldest. The first number is how many were dropped.",
    .answer = list_attacks,
    .parameters = {{.name = "since",
                    .type = ARGUMENT_INTEGER,
                    .optional = true,
                    .high = 1e15,
                    .description = "Only those from this tick on."}},
};
