/* Animals, wild or tame, in herds. Each is of a kind, which is a row of Fauna.csv. */
#ifndef THORP_LIFE_ANIMALS_H
#define THORP_LIFE_ANIMALS_H

#include "life/life.h"
#include "world/cell.h"

struct animals;

#define ANIMAL_PARAMETER                                                         \
    {                                                                            \
        .name = "animal", .type = ARGUMENT_INTEGER, .low = 1, .high = INT32_MAX, \
        .description = "Its id."                                                 \
    }

extern const struct system ANIMALS_SYSTEM;

/* `who` has died, by whatever means, or been taken away. Its row is gone already. */
extern const struct event_kind ANIMAL_GONE;

/* Rows are in the order of ids, which start above MAX_PERSON_ID. A row lasts until an animal is
 * born or dies, so keep the id. */
size_t animals_count(const struct animals *animals);
int32_t animals_id(const struct animals *animals, size_t row);
int32_t animals_kind(const struct animals *animals, size_t row);
int32_t animals_map(const struct animals *animals, size_t row);

/* Of its feet, now. A colonist could stand there. */
struct cell animals_cell(const struct animals *animals, size_t row);

/* In voxels: it flees from a person who is this near. */
float animals_flight_distance(const struct animals *animals, int32_t kind);

/* These give -1 for none. The second looks at every animal; among equals, the least id wins. */
ptrdiff_t animals_row_of_id(const struct animals *animals, int32_t id);
ptrdiff_t animals_nearest(const struct animals *animals, int32_t kind, int32_t map,
                          struct cell cell);

/* The first is from 0 at birth to 1, and the second its length against that of a grown one. */
float animal_growth(const struct animals *animals, size_t row);
float animal_size(const struct animals *animals, size_t row);

/* Visits each animal in a box, herd by herd, with how many of its herd come after it by id. */
typedef void animal_visitor(void *visitor, size_t row, size_t juniors);
void animals_visit(const struct animals *animals, int32_t map, const thorp_box *box,
                   animal_visitor *visit, void *visitor);

/* Its herd runs from a cell, if it is wild and has anywhere to run. */
void animals_startle(struct animals *animals, size_t row, struct cell threat);

/* It dies by a hunter's hand, which moves the rows. */
thorp_status animals_slay(struct animals *animals, size_t row, thorp_error *error);

/* Tame animals. A keeper is 1 more than the row of a district's home, and 0 means wild. */

struct custody {
    int32_t keeper;
    int32_t pasture;  /* the id of the zone that it stays in; without one, it stays near `home` */
    struct cell home; /* a cell of its map */
};

struct custody animals_custody(const struct animals *animals, size_t row);
bool animals_any_tame(const struct animals *animals);

/* Adds a herd of adults at the `home` of a custody, unless the colony has no room for them. */
thorp_status animals_stock(struct animals *animals, int32_t kind, size_t count,
                           struct custody custody, thorp_error *error);

/* Puts one animal into a herd of its own with that custody. No animal's row moves. */
thorp_status animals_hand_over(struct animals *animals, size_t row, struct custody custody,
                               thorp_error *error);

/* These two are for all of its herd. The second keeps it from fleeing people until a tick. */
void animals_set_pasture(struct animals *animals, size_t row, int32_t pasture);
void animals_calm(struct animals *animals, size_t row, int64_t until);

/* From 0, when it starves, to 1. */
float animals_fed(const struct animals *animals, size_t row);
bool animals_is_hungry(const struct animals *animals, size_t row);

/* How much plant growth would fill it, or 0 if it eats only meat; and giving it some. */
float animals_room_for_fodder(const struct animals *animals, size_t row);
void animals_give_fodder(struct animals *animals, size_t row, float growth);

int64_t animals_born(const struct animals *animals, size_t row);

/* For a floor above to add a follower of. */
struct table *animals_table(const struct animals *animals);

#endif
