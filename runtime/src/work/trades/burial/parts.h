/* What the files of burial share. A job is `about` its corpse's id; see quarry.h. */
#ifndef THORP_WORK_TRADES_BURIAL_PARTS_H
#define THORP_WORK_TRADES_BURIAL_PARTS_H

#include "base/error.h"
#include "life/corpses.h"
#include "life/needs.h"
#include "work/furniture.h"
#include "work/trades/burial.h"
#include "work/trades/quarry.h"

/* Burial.csv. */
struct burial_rules {
    int32_t job; /* the first row of Jobs.csv that buries, or -1 */
    int64_t survey_ticks;
    int32_t grave_radius, sight_radius;
    float mood;
    int32_t mood_ticks;
};

struct burial {
    struct bodies *bodies;
    struct needs *needs;
    struct corpses *corpses;
    struct board *board;
    const struct furniture *furniture;
    struct burial_rules rules;

    /* By a corpse's row: the ids of who carries it and of the grave that it is bound for, or 0. */
    int32_t *bearer, *grave;

    /* By a row of furniture. */
    uint8_t *filled;
    struct column *name; /* of who lies there */
};

static inline bool is_of_colony(const struct corpses *corpses, size_t corpse)
{
    return ilk_of(corpses->who[corpse]) == ILK_PERSON;
}

/* graves.c: the nearest that is open, that no other corpse is bound for and that has a route; or
 * -1.
 */
ptrdiff_t graves_find(const struct burial *burial, size_t corpse);
extern const struct request GRAVES_QUERY;

/* burying.c. The second moves each corpse along with its bearer, or leaves it if they have stopped,
 * and tells whether any is still carried. */
extern const struct trade BURYING;
bool burying_follow_bearers(struct burial *burial);
void burying_forget_bearer(struct burial *burial, int32_t who);

#endif
