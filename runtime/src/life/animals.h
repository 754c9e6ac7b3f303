/* Wild animals, in herds. Each is of a kind, which is a row of Fauna.csv. */
#ifndef THORP_LIFE_ANIMALS_H
#define THORP_LIFE_ANIMALS_H

#include "life/life.h"
#include "world/cell.h"

struct animals;

extern const struct system ANIMALS_SYSTEM;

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

/* Its herd runs from a cell, if it has anywhere to run. */
void animals_startle(struct animals *animals, size_t row, struct cell threat);

/* It dies by a hunter's hand, which moves the rows. */
thorp_status animals_slay(struct animals *animals, size_t row, thorp_error *error);

#endif
