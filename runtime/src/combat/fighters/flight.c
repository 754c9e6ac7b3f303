/* Running from an enemy: to a friend, into a room, or just away. */
#include "base/draw.h"
#include "combat/fighters/parts.h"

enum {
    ELBOW_COLUMNS = 6, /* how far from a friend they stop */
    SPOT_COLUMNS = 3,  /* how far a spot may shift to find footing */
    LEAST_GAIN = 4     /* columns; a refuge that is nearer is where they are */
};

struct flight {
    const struct turn *turn;
    const struct combatant *foe;
    struct flat away; /* of length 1 */
};

static struct flat way_to(const struct turn *turn, struct cell cell)
{
    return (struct flat){(float)(cell.x - turn->self.cell.x), (float)(cell.y - turn->self.cell.y)};
}

/* It does not lie past the enemy. */
static bool leads_away(const struct flight *flight, struct cell cell)
{
    return flat_dot(way_to(flight->turn, cell), flight->away) >= 0;
}

static bool is_refuge(const struct flight *flight, struct cell cell)
{
    return cell_columns_apart(cell, flight->turn->self.cell) >= LEAST_GAIN &&
           leads_away(flight, cell) && can_venture_to(flight->turn, cell);
}

/* The nearest of their side who would stand and fight; among equals, the first. */
static bool find_friend(const struct flight *flight, struct cell *out)
{
    const struct turn *turn = flight->turn;
    const struct fighters *fighters = turn->fighters;
    const struct bodies *bodies = fighters->bodies;
    const int32_t radius = fighters->rules.refuge_radius;
    int32_t least = radius * radius;
    size_t best = SIZE_MAX;
    for (struct crowd_walk near = bodies_around(bodies, turn->self.map, turn->self.cell, radius);
         crowd_next(&near);) {
        const size_t other = near.member;
        const int32_t distance = cell_square(bodies->cell[other], turn->self.cell);
        const bool is_nearer = distance < least || (distance == least && other < best);
        if (is_nearer && distance > 4 * ELBOW_COLUMNS * ELBOW_COLUMNS &&
            fighters->combatants->faction[other] == turn->self.faction &&
            fighters_would_fight(fighters, other) && !holds_leave_helpless(bodies, other) &&
            fighters->conduct[other] != CONDUCT_FLEEING && is_refuge(flight, bodies->cell[other])) {
            least = distance;
            best = other;
        }
    }
    if (best != SIZE_MAX)
        *out = bodies_free_cell(bodies, turn->row, bodies->cell[best], ELBOW_COLUMNS,
                                &(struct spiral){0});
    return best != SIZE_MAX;
}

static bool would_hide_in(const void *asker, size_t room)
{
    const struct flight *flight = asker;
    const struct rooms *rooms = flight->turn->fighters->rooms;
    const struct combatant *self = &flight->turn->self;
    return rooms_at(rooms, self->map, self->cell) != (ptrdiff_t)room &&
           rooms_at(rooms, self->map, flight->foe->cell) != (ptrdiff_t)room &&
           leads_away(flight, rooms->cell[room]);
}

static bool find_room(const struct flight *flight, struct cell *out)
{
    const struct turn *turn = flight->turn;
    const struct fighters *fighters = turn->fighters;
    const struct room_search search = {.map = turn->self.map,
                                       .from = turn->self.cell,
                                       .radius = fighters->rules.refuge_radius,
                                       .luck = draw(*turn->context->seed, DRAW_REFUGE,
                                                    life_key(fighters->life, turn->row),
                                                    (uint64_t)turn->now),
                                       .accepts = would_hide_in,
                                       .asker = flight};
    return rooms_find_spot(fighters->rooms, &search, out) && is_refuge(flight, *out);
}

/* Footing about so far off that they can run straight to. */
static bool find_clear_run(const struct turn *turn, struct flat way, float length, struct cell *out)
{
    const int32_t slope = 1 + (int32_t)length / 2;
    const struct nearest_query query = {.near = cell_along(turn->self.cell, way, length),
                                        .columns = SPOT_COLUMNS,
                                        .rise = slope,
                                        .fall = slope};
    return nav_nearest(nav_of(turn), &query, out) && can_venture_to(turn, *out) &&
           nav_can_walk_straight(nav_of(turn), turn->self.cell, *out);
}

/* The longest clear run that there is, and of those the most directly away. */
static bool find_open_ground(const struct flight *flight, struct cell *out)
{
    static const struct flat turns[] = {{1, 0},          {0.8F, 0.6F},    {0.8F, -0.6F},
                                        {0.28F, 0.96F},  {0.28F, -0.96F}, {-0.28F, 0.96F},
                                        {-0.28F, -0.96F}};
    const struct turn *turn = flight->turn;
    const struct flat away = flight->away;
    for (int32_t length = turn->fighters->rules.flee_distance; length >= LEAST_GAIN; length /= 2) {
        for (size_t i = 0; i < COUNT_OF(turns); i++) {
            const struct flat way = {away.x * turns[i].x - away.y * turns[i].y,
                                     away.y * turns[i].x + away.x * turns[i].y};
            if (find_clear_run(turn, way, (float)length, out) &&
                cell_columns_apart(*out, turn->self.cell) >= LEAST_GAIN)
                return true;
        }
    }
    return false;
}

/* One who has just found no route takes only a way that needs none. */
static bool find_refuge(const struct flight *flight, bool was_lost, struct cell *out)
{
    const struct cell from = flight->turn->self.cell;
    struct cell room;
    const bool has_friend = !was_lost && find_friend(flight, out);
    const bool has_room = !was_lost && find_room(flight, &room);
    if (has_room && (!has_friend || cell_square(room, from) < cell_square(*out, from)))
        *out = room;
    return has_friend || has_room || find_open_ground(flight, out);
}

static void dash_for_refuge(const struct turn *turn)
{
    const struct flat way = way_to(turn, turn->fighters->place[turn->row]);
    const float length = dashing_length(turn);
    struct cell end;
    if (flat_length(way) >= length && find_clear_run(turn, flat_unit(way), length, &end))
        dashing_start(turn, flat_unit(way));
}

thorp_status flight_from(const struct turn *turn, enum motive motive, const struct combatant *foe,
                         thorp_error *error)
{
    const struct fighters *fighters = turn->fighters;
    const size_t row = turn->row;
    const struct flight flight = {turn, foe, flat_unit(flat_between(foe->place, turn->self.place))};
    const bool was_fleeing = fighters->conduct[row] == CONDUCT_FLEEING;
    const bool was_lost = was_fleeing && conduct_is_lost(turn);
    fighters->target[row] = foe->creature.id;
    /* Wounds take days to heal, so the hurt could otherwise be driven about until they drop. */
    if (motive == MOTIVE_HURT && turn->now >= fighters->at_bay_until[row])
        fighters->at_bay_until[row] = turn->now + 2 * fighters->rules.harried_ticks;
    if (!was_fleeing || was_lost || !is_refuge(&flight, fighters->place[row])) {
        conduct_begin(turn, CONDUCT_FLEEING, motive, foe->creature.id);
        struct cell refuge;
        fighters->place[row] = find_refuge(&flight, was_lost, &refuge) ? refuge : turn->self.cell;
    }
    const bool is_cornered = cell_equal(fighters->place[row], turn->self.cell);
    if (is_cornered && is_adult(fighters, row) && turn->poise.ready && can_strike(turn, foe))
        return blows_attack(fighters->blows, turn->context, &turn->self, foe, -1, error);
    if (!is_cornered && dashing_is_ready(turn) && is_upon_them(turn, foe))
        dash_for_refuge(turn);
    return THORP_OK;
}
