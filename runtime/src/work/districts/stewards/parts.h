/* What the files of the stewards share. */
#ifndef THORP_WORK_DISTRICTS_STEWARDS_PARTS_H
#define THORP_WORK_DISTRICTS_STEWARDS_PARTS_H

#include "base/error.h"
#include "combat/combatants.h"
#include "elements/rooms.h"
#include "work/districts/stewards.h"
#include "work/districts/stock.h"
#include "work/furniture.h"
#include "work/living/eating.h"
#include "work/living/sleeping.h"
#include "work/town/residents.h"
#include "work/trades/burial.h"
#include "work/trades/construction.h"
#include "work/trades/crafting.h"
#include "work/trades/farming.h"
#include "work/trades/gathering.h"
#include "work/trades/hauling.h"
#include "work/trades/research.h"

enum {
    MAX_AIMS = 64 /* this repeats the schema's limit */
};

/* The choices of Wants.csv's Kind, in order. */
enum aim_kind {
    AIM_FOOD,
    AIM_STOCK,
    AIM_FIELDS,
    AIM_STORAGE,
    AIM_HOUSING,
    AIM_FURNITURE,
    AIM_BILL,
    AIM_GRAVES,
    AIM_KINDS
};

/* A row of Wants.csv. */
struct aim {
    enum aim_kind kind;
    double amount, per_head;
    double food_days;
    bool as_guest;
    uint64_t after;          /* a bit for each row */
    int32_t good, item, job; /* or -1 */
    enum job_effect effect;  /* of the tasks that the steward posts for it; or JOB_EFFECTS */
    double per_job, crew;
    int32_t side;
    double land_per_head, quick_share;
    const struct rules_item *designs, *furniture;
    size_t design_count, furniture_count;
};

/* How a district stands with one of its wants. */
enum want_state {
    WANT_MET,
    WANT_UNDER_WAY,
    WANT_LEFT_TO_PLAYER,
    WANT_TOO_SOON,
    WANT_UNSEEN,
    WANT_SWITCHED_OFF,
    WANT_OVERRULED,
    WANT_WAITING,
    WANT_LEAN_TIMES,
    /* It would act but cannot, from here on. */
    WANT_NOTHING_FOUND,
    WANT_NO_SITE,
    WANT_NO_SOIL,
    WANT_NO_MORE_LAND,
    WANT_NO_MATERIALS,
    WANT_NO_STATION,
    WANT_NO_INGREDIENTS,
    WANT_STATES
};

extern const char *const WANT_STATE_NAMES[WANT_STATES];

/* A run of rows for each district, one for each want. */
struct concerns {
    int32_t *state;       /* as of the last survey */
    uint8_t *off;         /* the player sees to it */
    int32_t *task;        /* the id of the last that was posted for it, or 0 */
    int32_t *laid_out;    /* the columns or bills that it had at the last survey */
    int64_t *rests_until; /* after a search in vain, or the player's objection */
};

/* Where a steward has planned houses, so that it can mend them. */
struct house_sites {
    struct table *table;
    int32_t *home, *design, *facing;
    struct cell *at;
    int32_t *clearance;     /* the id of the last task that took rubble out of it, or 0 */
    int64_t *awaited_until; /* no other house is planned while it is being mended, until then */
};

struct stewards {
    struct board *board;
    struct homes *homes;
    struct social *social;
    const struct combatants *combatants;
    const struct items *items;
    struct zones *zones;
    const struct furniture *furniture;
    const struct rooms *rooms;
    const struct eating *eating;
    const struct sleeping *sleeping;
    struct research *research;
    struct gathering *gathering;
    struct crafting *crafting;
    struct construction *construction;
    struct farming *farming;
    const struct residents *residents;
    const struct hauling *hauling;
    const struct burial *burial;

    bool enabled;
    int64_t survey_seconds, grace_ticks, retry_ticks, overruled_ticks, mend_ticks;
    double alms_days;
    int32_t jobs_per_worker, site_radius, least_spacing;
    int32_t plant_kinds;
    int32_t wood; /* a good, or -1 */
    const struct rules_file *wants;
    size_t aim_count;
    struct aim aims[MAX_AIMS];

    struct column *name; /* of each district */
    struct concerns concerns;
    struct house_sites sites;
    const struct rules_file *designs;
    int64_t *shortages_by_day;
};

static inline size_t concern_of(const struct stewards *stewards, size_t home, size_t aim)
{
    return home * stewards->aim_count + aim;
}

/* What a district has, at one moment. */
struct census {
    const struct stewards *stewards;
    size_t home;
    struct housing housing;
    double daily_need; /* of all its people, in nutrition */
    double food_days;
    int64_t loose[MAX_ITEM_KINDS]; /* on its land, and in its people's hands */
    int64_t packed[MAX_ITEM_KINDS], worn[MAX_ITEM_KINDS];
};

/* In the unit of the want's kind. */
struct gauge {
    double wanted, have;
    double coming; /* from what is marked or planned */
};

/* One want's turn in a survey. */
struct turn {
    struct stewards *stewards;
    struct context *context;
    const struct census *census;
    const struct aim *aim;
    size_t concern;
    struct gauge gauge;
    struct standing_order *orders; /* by effect; they are given when the survey ends */
};

/* What a kind of want means. */
struct policy {
    const char *unit;         /* for the numbers in a report */
    const char *unit_of_good; /* unless NULL: in its place, for a row that has a Good */
    const char *doing;        /* NULL for the label of its job */
    bool whole;               /* so what it wants is rounded up */
    /* Fills in the rest of a gauge that has `wanted` from the rules. */
    thorp_status (*measure)(const struct census *census, const struct aim *aim, struct gauge *gauge,
                            thorp_error *error);
    /* For a want that is short, or for any if it `stands`. */
    thorp_status (*act)(const struct turn *turn, enum want_state *state, thorp_error *error);
    bool stands;
    /* Unless NULL: undoes what would go on by itself, for a want that is not acted on. */
    thorp_status (*withdraw)(const struct turn *turn, thorp_error *error);
    /* Unless NULL: a count that only the player lowers. */
    int32_t (*count_laid_out)(const struct census *census, const struct aim *aim);
};

extern const struct policy FOOD_POLICY, STOCK_POLICY, FIELDS_POLICY, STORAGE_POLICY, HOUSING_POLICY,
    FURNITURE_POLICY, BILL_POLICY, GRAVES_POLICY;
extern const struct policy *const POLICIES[AIM_KINDS];

/* wants.c */
thorp_status wants_read(struct stewards *stewards, const thorp_rules *rules, thorp_error *error);

/* census.c */
bool census_includes(const struct census *census, size_t person);
void census_take(const struct stewards *stewards, size_t home, struct census *out);
thorp_status census_gauge(const struct census *census, const struct aim *aim, struct gauge *out,
                          thorp_error *error);

/* survey.c. The first gives what keeps a steward from acting on a want at all, or WANT_MET. */
enum want_state survey_restraint(const struct stewards *stewards, size_t concern, int64_t now);
void survey_overrule(const struct stewards *stewards, size_t concern, int64_t now);
thorp_status survey_wants(struct stewards *stewards, struct context *context, size_t home,
                          thorp_error *error);

/* buildings.c. Posts a blueprint for the turn's want, if the plan will do. */
thorp_status buildings_post(const struct turn *turn, const struct building_plan *plan,
                            struct estimate *estimate, bool *planned, thorp_error *error);

/* Posts one for a plan that is moved to a site near the home. */
thorp_status buildings_post_near(const struct turn *turn, struct building_plan *plan,
                                 struct estimate *estimate, bool *planned, thorp_error *error);

/* How the want stands once there is nothing more to plan. */
enum want_state buildings_state(const struct turn *turn);

/* bedrooms.c. Plans a bed in a room that has space: one of the steward's houses, or any other. */
thorp_status bedrooms_add_bed(const struct turn *turn, bool in_own_house, bool *planned,
                              thorp_error *error);

/* guests.c. These do nothing but in a town that is not the colony's. The first switches off the
 * wants that are not for guests, and the second has the town feed those who are out of food. */
void guests_spare_town(const struct stewards *stewards, size_t home);
void guests_feed(const struct census *census, const struct context *context);

/* supplies.c */
thorp_status supplies_give_orders(struct stewards *stewards, size_t home,
                                  const struct standing_order *orders, int64_t now,
                                  thorp_error *error);

/* districts.c. The first gives a name to each district that has none. The second refuses a name
 * that is no name, or is that of another district than `own`, which may be -1. */
thorp_status districts_name(const struct stewards *stewards, const struct context *context,
                            thorp_error *error);
thorp_status districts_check_name(const struct stewards *stewards, const char *what,
                                  const char *name, ptrdiff_t own, thorp_status refusal,
                                  thorp_error *error);

/* actions.c */
extern const struct request FOUND_DISTRICT_ACTION, RENAME_DISTRICT_ACTION, ASSIGN_DISTRICT_ACTION,
    SET_STEWARD_ACTION, SET_PROFESSION_ACTION;

/* reports.c */
extern const struct request DISTRICTS_QUERY, WANTS_QUERY;

#endif
