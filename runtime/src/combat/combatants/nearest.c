/* The nearest foe. The squares of a crowd are read in rings from the seeker's, until no nearer foe
 * can be left. */
#include "combat/combatants.h"

enum {
    FEW = 16 /* so many are sooner looked at one by one */
};

struct nearest {
    const struct combatants *combatants;
    const struct combatant *seeker;
    const struct foe_search *search;
    uint32_t enemies;
    int32_t square; /* of the distance to the best so far, or of the furthest that will do */
    bool found;
    struct combatant *best;
};

/* The people, or the horde. */
struct ranks {
    enum ilk ilk;
    size_t count;
    const int32_t *id, *faction;
    const struct cell *cell;
    const struct crowd *crowd; /* of the seeker's map; NULL while that is out of date */
};

static void weigh(struct nearest *nearest, const struct ranks *ranks, size_t row, int32_t square)
{
    if (nearest->found && square == nearest->square && ranks->id[row] > nearest->best->creature.id)
        return;
    const struct combatants *combatants = nearest->combatants;
    const struct foe_search *search = nearest->search;
    const struct combatant foe = ranks->ilk == ILK_PERSON ? combatant_of_person(combatants, row)
                                                          : combatant_of_horde(combatants, row);
    if (foe.map != nearest->seeker->map || !combatants_is_standing(combatants, &foe) ||
        (search->accepts != NULL && !search->accepts(search->asker, &foe)))
        return;
    nearest->found = true;
    nearest->square = square;
    *nearest->best = foe;
}

static inline void consider(struct nearest *nearest, const struct ranks *ranks, size_t row)
{
    const int32_t square = cell_square(ranks->cell[row], nearest->seeker->cell);
    if (square <= nearest->square && (nearest->enemies >> ranks->faction[row] & 1) != 0)
        weigh(nearest, ranks, row, square);
}

/* The squares from `first` to `last`, `step` apart. */
static void read_line(struct nearest *nearest, const struct ranks *ranks, int32_t first,
                      int32_t last, int32_t step)
{
    const struct crowd *crowd = ranks->crowd;
    for (int32_t square = first; square <= last; square += step) {
        for (int32_t link = crowd->first[square]; link != 0; link = crowd->next[link - 1])
            consider(nearest, ranks, (size_t)link - 1);
    }
}

/* Whether a line of squares lies in the map, and could hold someone who is near enough. */
static bool is_worth_reading(const struct nearest *nearest, int32_t line, int32_t lines, int32_t at)
{
    const int32_t low = line * CROWD_SQUARE;
    const int32_t gap = MAX(MAX(low - at, at - (low + CROWD_SQUARE - 1)), 0);
    return line >= 0 && line < lines && gap * gap <= nearest->square;
}

/* Grows a box of squares by one side at a time. */
static void read_rings(struct nearest *nearest, const struct ranks *ranks)
{
    const struct cell at = nearest->seeker->cell;
    const int32_t along_x = ranks->crowd->squares[0], along_y = ranks->crowd->squares[1];
    int32_t west = at.x / CROWD_SQUARE, east = west, north = at.y / CROWD_SQUARE, south = north;
    read_line(nearest, ranks, west * along_y + north, west * along_y + north, 1);
    for (int32_t sides = -1; sides != east - west + south - north;) {
        sides = east - west + south - north;
        if (is_worth_reading(nearest, west - 1, along_x, at.x)) {
            west--;
            read_line(nearest, ranks, west * along_y + north, west * along_y + south, 1);
        }
        if (is_worth_reading(nearest, east + 1, along_x, at.x)) {
            east++;
            read_line(nearest, ranks, east * along_y + north, east * along_y + south, 1);
        }
        if (is_worth_reading(nearest, north - 1, along_y, at.y)) {
            north--;
            read_line(nearest, ranks, west * along_y + north, east * along_y + north, along_y);
        }
        if (is_worth_reading(nearest, south + 1, along_y, at.y)) {
            south++;
            read_line(nearest, ranks, west * along_y + south, east * along_y + south, along_y);
        }
    }
}

static void search_ranks(struct nearest *nearest, const struct ranks *ranks)
{
    if (ranks->crowd != NULL && ranks->count > FEW) {
        read_rings(nearest, ranks);
        return;
    }
    for (size_t row = 0; row < ranks->count; row++)
        consider(nearest, ranks, row);
}

static void search_people(struct nearest *nearest)
{
    const struct combatants *combatants = nearest->combatants;
    const struct bodies *bodies = combatants->bodies;
    const struct table *people = bodies->life->people;
    const struct roll_call *present = &combatants->people_present;
    const uint64_t generation = people->generation + 1;
    if (present->generation == generation && (present->factions & nearest->enemies) == 0)
        return;
    const struct ranks ranks = {
        .ilk = ILK_PERSON,
        .count = people->rows,
        .id = bodies->life->id->data,
        .faction = combatants->faction,
        .cell = bodies->cell,
        .crowd = bodies->generation == generation ? &bodies->by_cell[nearest->seeker->map] : NULL,
    };
    search_ranks(nearest, &ranks);
}

static void search_horde(struct nearest *nearest)
{
    const struct combatants *combatants = nearest->combatants;
    const struct horde *horde = &combatants->horde;
    const struct roll_call *present = &combatants->horde_present;
    const bool current = present->generation == horde->table->generation + 1;
    if (current && (present->factions & nearest->enemies) == 0)
        return;
    const struct ranks ranks = {
        .ilk = ILK_HORDE,
        .count = horde->table->rows,
        .id = horde->id,
        .faction = horde->faction,
        .cell = horde->cell,
        .crowd = current ? &combatants->horde_by_cell[nearest->seeker->map] : NULL,
    };
    search_ranks(nearest, &ranks);
}

bool combatants_nearest_foe(const struct combatants *combatants, const struct combatant *seeker,
                            const struct foe_search *search, struct combatant *out)
{
    if (seeker->faction < 0)
        return false;
    const int32_t columns = MIN(search->columns, 2 * THORP_MAX_WORLD_SIDE);
    struct nearest nearest = {
        .combatants = combatants,
        .seeker = seeker,
        .search = search,
        .enemies = combatants->enemies[seeker->faction],
        .square = columns * columns,
        .best = out,
    };
    search_people(&nearest);
    search_horde(&nearest);
    return nearest.found;
}
