/* Taming animals, and keeping them: pastures, troughs, and what they give. */
#ifndef THORP_WORK_TRADES_HUSBANDRY_H
#define THORP_WORK_TRADES_HUSBANDRY_H

#include "work/board.h"

struct husbandry;

/* A pasture is any zone of the kind ZONE_PASTURE, whoever marked it. */
extern const struct system HUSBANDRY_SYSTEM;

/* Whether a row of Fauna.csv can be tamed. */
bool husbandry_is_tamable(const struct husbandry *husbandry, int32_t kind);

/* `animal` is an id. The first refuses with `refusal` and the reason alone, and changes nothing.
 * The second refuses as that does, with THORP_ERR_ACTION. Of `crew` it reads the people, `forced`,
 * `automatic` and `max_workers`; `*id` is 0 if another task has the animal. */
thorp_status husbandry_check(const struct husbandry *husbandry, int32_t animal,
                             thorp_status refusal, thorp_error *error);
thorp_status husbandry_post(struct husbandry *husbandry, struct context *context, int32_t animal,
                            struct posting crew, int32_t *id, thorp_error *error);

#endif
