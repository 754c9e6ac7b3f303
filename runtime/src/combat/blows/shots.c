/* Shots in flight. One is rolled as it is loosed, and follows its target unless a wall comes
 * between. */
#include "combat/blows/parts.h"

#include <math.h>

void shots_declare(struct blows *blows, struct context *context)
{
    struct shots *shots = &blows->shots;
    struct table *table = state_add(&context->state, "shots", 0);
    blow_columns_declare(blows, &shots->blow, table);
    TABLE_BIND(table, "map", shots->map);
    table_bind_cells(table, "from", &shots->from);
    table_bind_cells(table, "to", &shots->to);
    TABLE_BIND(table, "loosed", shots->loosed);
    TABLE_BIND(table, "lands", shots->lands);
    TABLE_BIND(table, "damage", shots->damage);
    TABLE_BIND(table, "penetration", shots->penetration);
    TABLE_BIND(table, "luck", shots->luck);
}

static bool is_sound(const struct blows *blows, size_t row)
{
    const struct shots *shots = &blows->shots;
    const int32_t move = shots->blow.move[row];
    return move >= 0 && blows->tuning.moves[move].damage_type >= 0 && shots->loosed[row] >= 0 &&
           shots->lands[row] > shots->loosed[row] && shots->damage[row] >= 0 &&
           shots->damage[row] <= MOST_DAMAGE && shots->penetration[row] >= 0 &&
           maps_contain(blows->items->maps, shots->map[row], shots->from[row]) &&
           maps_contain(blows->items->maps, shots->map[row], shots->to[row]);
}

bool shots_are_sound(const struct blows *blows)
{
    bool sound = true;
    for (size_t row = 0; row < blows->shots.blow.table->rows; row++)
        sound &= is_sound(blows, row);
    return sound;
}

void shots_forget(struct shots *shots, int32_t id)
{
    const struct blow_columns *blow = &shots->blow;
    for (size_t row = 0; row < blow->table->rows; row++) {
        if (blow->attacker[row] == id)
            blow->attacker[row] = 0;
        if (blow->target[row] == id)
            blow->target[row] = 0;
    }
}

/* Without a target it flies its full range, straight ahead. */
static struct cell mark_of(const struct blows *blows, const struct attempt *attempt)
{
    if (attempt->target != NULL)
        return attempt->target->cell;
    const struct combatant *who = attempt->who;
    const int32_t *size = blows->items->maps->list[who->map].world->voxels.size;
    const struct flat way = flat_scaled(who->heading, reach_of(blows, attempt->means));
    return (struct cell){CLAMP(who->cell.x + (int32_t)way.x, 0, size[0] - 1),
                         CLAMP(who->cell.y + (int32_t)way.y, 0, size[1] - 1), who->cell.z};
}

static thorp_status add_shot(struct blows *blows, const struct blow *blow, struct cell to,
                             int64_t loosed, thorp_error *error)
{
    const struct shots *shots = &blows->shots;
    const size_t row = shots->blow.table->rows;
    const float length = sqrtf((float)cell_square(blow->from, to));
    const float speed = blows->tuning.moves[blow->move].speed;
    TRY(table_grow(shots->blow.table, 1, error));
    blow_columns_write(&shots->blow, row, blow);
    shots->map[row] = blow->map;
    shots->from[row] = blow->from;
    shots->to[row] = to;
    shots->loosed[row] = loosed;
    shots->lands[row] = loosed + ticks_of((double)length / speed / TICKS_PER_SECOND);
    shots->damage[row] = blow->damage;
    shots->penetration[row] = blow->penetration;
    shots->luck[row] = blow->luck;
    return THORP_OK;
}

thorp_status shots_loose(struct blows *blows, struct context *context, struct attempt attempt,
                         bool *on_target, thorp_error *error)
{
    const bool spends = blows->tuning.moves[attempt.means.move].ammunition >= 0;
    const int32_t weapon = kit_item(blows, attempt.means.stack);
    const int32_t burst = weapon < 0 ? 1 : blows->tuning.armaments[weapon].burst;
    const struct cell to = mark_of(blows, &attempt);
    const float range = reach_of(blows, attempt.means) * blows->tuning.reach_slack;
    for (attempt.nth = 0; attempt.nth < burst; attempt.nth++) {
        const ptrdiff_t ammunition =
            spends ? kit_ammunition(blows, attempt.who, attempt.means) : -1;
        if (spends && ammunition < 0)
            break;
        struct blow blow = rolling_roll(blows, context, &attempt);
        if (blow.distance > range)
            blow.needed = FACES_OF_DIE + 1;
        *on_target |= blow.d20 >= blow.needed;
        const int64_t loosed = *context->tick + attempt.nth * blows->tuning.burst_ticks;
        TRY(add_shot(blows, &blow, to, loosed, error));
        if (spends)
            TRY(items_spend(blows->items, (size_t)ammunition, 1, CAUSE_SHOT, error));
        if (spends && ammunition == attempt.means.stack)
            break;
    }
    return THORP_OK;
}

static struct blow blow_at(const struct shots *shots, size_t row)
{
    const struct blow_columns *blow = &shots->blow;
    return (struct blow){
        .attacker = blow->attacker[row],
        .faction = blow->faction[row],
        .target = blow->target[row],
        .move = blow->move[row],
        .weapon = blow->weapon[row],
        .d20 = blow->d20[row],
        .needed = blow->needed[row],
        .map = shots->map[row],
        .from = shots->from[row],
        .distance = blow->distance[row],
        .damage = shots->damage[row],
        .penetration = shots->penetration[row],
        .luck = shots->luck[row],
    };
}

/* From a cell to the nearest point of the line between two others. */
static float distance_from_path(struct cell cell, struct cell from, struct cell to)
{
    const struct cell way = {to.x - from.x, to.y - from.y, to.z - from.z};
    const struct cell off = {cell.x - from.x, cell.y - from.y, cell.z - from.z};
    const float along = (float)(way.x * off.x + way.y * off.y + way.z * off.z) /
                        (float)MAX(cell_square(from, to), 1);
    const float share = CLAMP(along, 0, 1);
    const float x = (float)off.x - share * (float)way.x, y = (float)off.y - share * (float)way.y,
                z = (float)off.z - share * (float)way.z;
    return sqrtf(x * x + y * y + z * z);
}

/* Nobody fears their own side's shots, unless they are the target; nor those that a wall stops. */
static void suppress(struct blows *blows, const struct blow *blow, struct cell to, int64_t now)
{
    const struct combatants *combatants = blows->combatants;
    const struct bodies *bodies = combatants->bodies;
    const float suppression = blows->tuning.moves[blow->move].suppression;
    const float radius = blows->tuning.suppress_radius;
    if (suppression == 0)
        return;
    const struct cell middle = {(blow->from.x + to.x) / 2, (blow->from.y + to.y) / 2, to.z};
    const int32_t columns = cell_columns_apart(blow->from, to) / 2 + (int32_t)radius + 2;
    for (struct crowd_walk walk = bodies_around(bodies, blow->map, middle, columns);
         crowd_next(&walk);) {
        const size_t person = walk.member;
        const int32_t id = life_id(bodies->life, person);
        const bool is_safe = combatants->faction[person] == blow->faction || id == blow->attacker;
        if ((id == blow->target || !is_safe) &&
            distance_from_path(bodies->cell[person], blow->from, to) <= radius &&
            reach_is_open(blows, blow->map, blow->from, bodies->cell[person]))
            stances_shake(blows, person, suppression, now);
    }
}

static thorp_status land(struct blows *blows, struct context *context, size_t row,
                         thorp_error *error)
{
    const struct blow blow = blow_at(&blows->shots, row);
    struct combatant target;
    const bool found =
        combatants_find(blows->combatants, blow.target, &target) && target.map == blow.map;
    const bool reaches = found && reach_is_open(blows, blow.map, blow.from, target.cell);
    suppress(blows, &blow, found ? target.cell : blows->shots.to[row], *context->tick);
    return landing_deliver(blows, context, &blow, found ? &target : NULL, reaches, error);
}

thorp_status shots_land(struct blows *blows, struct context *context, int64_t *next,
                        thorp_error *error)
{
    const struct shots *shots = &blows->shots;
    struct table *table = shots->blow.table;
    const int64_t now = *context->tick;
    for (size_t row = 0; row < table->rows;) {
        if (shots->lands[row] > now) {
            *next = MIN(*next, shots->lands[row]);
            row++;
            continue;
        }
        TRY(land(blows, context, row, error));
        TRY(table_reserve(table, 0, error));
        table_remove(table, row);
    }
    return THORP_OK;
}
