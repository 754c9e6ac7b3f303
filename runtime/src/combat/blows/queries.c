/* What a renderer needs: everyone's move, and the shots in the air. */
#include "combat/blows/parts.h"
#include "rules/keys.h"

struct move_listing {
    int32_t *id, *move, *weapon, *target;
    float *progress, *hit_at;
    uint8_t *stunned, *pinned;
};

static bool shows_move(const struct blows *blows, enum ilk ilk, size_t row, int64_t now)
{
    return now < blows->stances[ilk].ends[row] || stances_is_fallen(blows, ilk, row);
}

static bool is_listed(const struct blows *blows, enum ilk ilk, size_t row, int64_t now)
{
    const struct combatant who = {.ilk = ilk, .row = row};
    const struct poise poise = blows_poise(blows, &who, now);
    return poise.stunned || poise.pinned || shows_move(blows, ilk, row, now);
}

static void write_line(const struct blows *blows, const struct combatant *who, int64_t now,
                       const struct move_listing *listing, size_t line)
{
    const struct stances *stances = &blows->stances[who->ilk];
    const size_t row = who->row;
    const struct poise poise = blows_poise(blows, who, now);
    listing->id[line] = who->creature.id;
    listing->stunned[line] = poise.stunned;
    listing->pinned[line] = poise.pinned;
    listing->move[line] = listing->weapon[line] = -1;
    if (!shows_move(blows, who->ilk, row, now))
        return;
    const struct move *move = &blows->tuning.moves[stances->move[row]];
    const float ticks = (float)(stances->ends[row] - stances->began[row]);
    listing->move[line] = stances->move[row];
    listing->weapon[line] = stances->weapon[row] - 1;
    listing->target[line] = stances->target[row];
    listing->progress[line] = MIN((float)(now - stances->began[row]) / ticks, 1);
    listing->hit_at[line] = 1 - (float)(move->ticks - move->wind_up) / ticks;
}

/* Gives how many lines there are. Without a listing it only counts. */
static size_t write_lines(const struct blows *blows, int64_t now,
                          const struct move_listing *listing)
{
    size_t lines = 0;
    for (enum ilk ilk = 0; (int)ilk < ILKS; ilk++) {
        for (size_t row = 0; row < blows->stances[ilk].table->rows; row++) {
            if (!is_listed(blows, ilk, row, now))
                continue;
            if (listing != NULL) {
                const struct combatant who = stances_owner(blows, ilk, row);
                write_line(blows, &who, now, listing, lines);
            }
            lines++;
        }
    }
    return lines;
}

static thorp_status list_moves(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)arguments;
    const struct blows *blows = self;
    TRY(table_grow(out, write_lines(blows, *context->tick, NULL), error));
    struct move_listing listing;
    listing.id = TABLE_VALUES(out, "id", int32_t);
    listing.move = column_values(keys_add_column(out, "move", blows->tuning.move_rules));
    listing.weapon = column_values(keys_add_column(out, "weapon", blows->items->catalogue.items));
    listing.target = TABLE_VALUES(out, "target", int32_t);
    listing.progress = TABLE_VALUES(out, "progress", float);
    listing.hit_at = TABLE_VALUES(out, "hit_at", float);
    listing.stunned = TABLE_VALUES(out, "stunned", uint8_t);
    listing.pinned = TABLE_VALUES(out, "pinned", uint8_t);
    TRY(table_check_complete(out, error));
    (void)write_lines(blows, *context->tick, &listing);
    return THORP_OK;
}

const struct request MOVES_QUERY = {
    .name = "moves",
    .description = "Each creature that is in a move, has fallen, or is stunned or pinned, by id. "
                   "The move's progress is from 0 to 1.",
    .answer = list_moves,
};

/* Where it is headed: its target may have moved since it was loosed. */
static struct cell end_of(const struct blows *blows, size_t shot)
{
    struct combatant target;
    const bool found = combatants_find(blows->combatants, blows->shots.blow.target[shot], &target);
    return found ? target.cell : blows->shots.to[shot];
}

static thorp_status list_shots(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)arguments;
    const struct blows *blows = self;
    const struct shots *shots = &blows->shots;
    TRY(table_grow(out, shots->blow.table->rows, error));
    int32_t *attacker = TABLE_VALUES(out, "attacker", int32_t);
    int32_t *target = TABLE_VALUES(out, "target", int32_t);
    int32_t *move = column_values(keys_add_column(out, "move", blows->tuning.move_rules));
    int32_t *item = column_values(keys_add_column(out, "item", blows->items->catalogue.items));
    struct cell *from = table_vector_values(out, "from", THORP_INT32, 3);
    struct cell *to = table_vector_values(out, "to", THORP_INT32, 3);
    float *progress = TABLE_VALUES(out, "progress", float);
    uint8_t *on_target = TABLE_VALUES(out, "on_target", uint8_t);
    TRY(table_check_complete(out, error));
    for (size_t shot = 0; shot < out->rows; shot++) {
        const float flown = (float)(*context->tick - shots->loosed[shot]);
        attacker[shot] = shots->blow.attacker[shot];
        target[shot] = shots->blow.target[shot];
        move[shot] = shots->blow.move[shot];
        item[shot] = blows->tuning.moves[move[shot]].ammunition;
        from[shot] = shots->from[shot];
        to[shot] = end_of(blows, shot);
        progress[shot] = MAX(flown, 0) / (float)(shots->lands[shot] - shots->loosed[shot]);
        on_target[shot] = shots->blow.d20[shot] >= shots->blow.needed[shot];
    }
    return THORP_OK;
}

const struct request SHOTS_QUERY = {
    .name = "shots",
    .description = "Each shot in flight, from the cell of the attacker's feet to that of the "
                   "target's, with its progress from 0 to 1.",
    .answer = list_shots,
};
