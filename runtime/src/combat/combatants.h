/* Who can fight, where they are, and who is against whom. */
#ifndef THORP_COMBAT_COMBATANTS_H
#define THORP_COMBAT_COMBATANTS_H

#include "life/animals.h"
#include "life/bodies.h"
#include "life/health.h"

enum {
    MAX_FACTIONS = 32, /* repeats the schema's limit */
    MAX_HORDE = 50000
};

/* Creatures with a body like a person's and no mind, such as zombies. In the order of ids. A system
 * keeps more about them in a follower of `table`. */
struct horde {
    struct table *table;
    int32_t *id;
    uint64_t *key;
    int32_t *xenotype, *sex, *stage, *faction;
    int32_t *map;
    struct cell *cell;
    struct flat *offset, *heading; /* as a person's */
};

struct combatants {
    struct bodies *bodies;
    struct animals *animals;
    struct health *health;
    const struct rules_file *factions; /* Factions.csv */
    uint32_t enemies[MAX_FACTIONS];    /* a bit for each; enmity is mutual */
    int32_t *faction;                  /* of each person, who begins in the first */
    struct horde horde;

    /* Caches, for the files in combatants/. A generation is 1 more than that of the rows. */
    struct roll_call {
        uint64_t generation;
        uint32_t factions; /* a bit for each that has any of them */
    } people_present, horde_present;
    bool at_odds;
    struct crowd horde_by_cell[MAX_MAPS];
};

extern const struct system COMBATANTS_SYSTEM;

/* One of the horde has come, or a person has changed sides: sleeping phases should look round. */
extern const struct event_kind SIDES_CHANGED;

/* A creature as it is now. It lasts until one of its ilk comes or goes. */
struct combatant {
    struct creature creature;
    enum ilk ilk;
    size_t row;      /* among its ilk */
    int32_t faction; /* -1 for an animal, which is nobody's enemy */
    int32_t map;
    struct cell cell;
    struct flat place;   /* of its middle, in voxels */
    struct flat heading; /* of length 1, or 0 */
};

/* Any thread may call these. The first is false if there is nobody with that id. */
bool combatants_find(const struct combatants *combatants, int32_t id, struct combatant *out);
struct combatant combatant_of_person(const struct combatants *combatants, size_t row);
struct combatant combatant_of_horde(const struct combatants *combatants, size_t row);

static inline bool combatants_are_enemies(const struct combatants *combatants, int32_t faction,
                                          int32_t other)
{
    return faction >= 0 && other >= 0 && (combatants->enemies[faction] >> other & 1) != 0;
}

thorp_status combatants_set_faction(struct combatants *combatants, struct context *context,
                                    const size_t *rows, size_t count, int32_t faction,
                                    thorp_error *error);

/* People of any other faction than the first take none of the colony's work, care or orders. */
static inline bool combatants_is_colonist(const struct combatants *combatants, size_t row)
{
    return combatants->faction[row] == 0;
}

/* Whether any two who are there are enemies. It costs next to nothing, and while it is false the
 * phases of combat sleep. */
static inline bool combatants_are_at_odds(const struct combatants *combatants)
{
    return combatants->at_odds;
}

/* Makes the caches fit who is there. It happens before each tick and request; a listener or an
 * action calls it if it adds to the horde, or needs the caches after someone has come or gone. */
thorp_status combatants_refresh(struct combatants *combatants, thorp_error *error);

/* After one of the horde has moved to another cell. */
static inline void combatants_file(struct combatants *combatants, size_t row)
{
    const struct horde *horde = &combatants->horde;
    crowd_put(&combatants->horde_by_cell[horde->map[row]], row, horde->cell[row]);
}

struct foe_search {
    int32_t columns; /* how far to look, in a straight line between the cells of their feet */
    /* Unless NULL, it is asked about a foe only if that would be the best so far. */
    bool (*accepts)(const void *asker, const struct combatant *foe);
    const void *asker;
};

/* The nearest enemy who is not helpless, down or slain; among equals, the least id. */
bool combatants_nearest_foe(const struct combatants *combatants, const struct combatant *seeker,
                            const struct foe_search *search, struct combatant *out);

/* Turns them towards a place, unless they are steered or an animal. Not on a worker thread. */
void combatants_face(struct combatants *combatants, const struct combatant *who, struct flat place);

/* Whether they are on their feet and able to fight. Any thread. */
bool combatants_is_standing(const struct combatants *combatants, const struct combatant *who);

#endif
