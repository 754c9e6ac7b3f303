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

#endif
