/* What the files of husbandry share. */
#ifndef THORP_WORK_TRADES_HUSBANDRY_PARTS_H
#define THORP_WORK_TRADES_HUSBANDRY_PARTS_H

#include "base/error.h"
#include "items/zones.h"
#include "life/skills.h"
#include "work/furniture.h"
#include "work/trades/gathering.h"
#include "work/trades/husbandry.h"
#include "work/trades/quarry.h"
#include "work/trips.h"

enum {
    MAX_STOCK_KINDS = 255, /* repeats the schema's limit */
    DRAW_TAMING = 0x880
};

struct stock_kind {
    bool tamable;
    int32_t bait; /* a good, or -1 */
    double chance;
};

struct husbandry_rules {
    const struct rules_file *fauna, *produce;
    struct stock_kind kinds[MAX_STOCK_KINDS];
    int32_t tame_job, herd_job; /* rows of Jobs.csv, or -1 */
    int32_t bait, tries;
    int64_t lure_ticks, survey_ticks;
    double skill_odds;
    struct want full_trough; /* its good may be -1 */
    float feed_below, fodder_per_nutrition;
};

struct husbandry {
    struct board *board;
    struct animals *animals;
    struct items *items;
    struct zones *zones;
    struct trips *trips;
    struct gathering *gathering;
    const struct furniture *furniture;
    const struct skills *skills;
    struct husbandry_rules rules;

    int64_t *tended; /* by an animal's row: the tick at which it was tamed, or last gave anything */
};

static inline size_t job_in_hand(const struct husbandry *husbandry, size_t person)
{
    return (size_t)husbandry->board->claims.job[person] - 1;
}

/* taming.c */
extern const struct trade TAMING;

/* herding.c. A job of this trade is about an animal, or else a trough, whose ids are lower. */
extern const struct trade HERDING;
bool has_produce(const struct husbandry *husbandry, size_t animal, int64_t now);

/* survey.c */
thorp_status stock_survey(struct husbandry *husbandry, struct context *context, size_t home,
                          thorp_error *error);

/* requests.c */
extern const struct request *const HUSBANDRY_REQUESTS[];

#endif
