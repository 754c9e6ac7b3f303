/* The taskmaster: what each colonist does next, and seeing it through. */
#ifndef THORP_WORK_TASKMASTER_H
#define THORP_WORK_TASKMASTER_H

#include "combat/fighters.h"
#include "elements/alarms.h"
#include "life/comfort.h"
#include "life/needs.h"
#include "life/skills.h"
#include "work/habit.h"
#include "work/living/eating.h"
#include "work/living/gear.h"
#include "work/living/schedules.h"
#include "work/living/sleeping.h"
#include "work/town/residents.h"
#include "work/trade.h"
#include "work/trips.h"

enum {
    MAX_WHIMS = 64, /* repeats the schema's limit */
    MAX_OPTIONS = 8 /* that are kept to explain a choice */
};

/* The ladder. A person takes the first rung that has something for them. */
enum rung {
    RUNG_PLAYER, /* possessed, or on a direct move */
    RUNG_DANGER,
    RUNG_DIRE_NEED,
    RUNG_ORDER,
    RUNG_URGENT_NEED,
    RUNG_NEED,
    RUNG_WHIM,
    RUNG_WORK,
    RUNG_IDLE,
    RUNGS
};

enum stage {
    STAGE_DECIDING,
    STAGE_GOING,
    STAGE_DOING,
    STAGE_HELD,     /* by whoever possesses them, or as life/holds.h says */
    STAGE_PLANNING, /* their trade or habit has yet to begin the job */
    STAGES
};

/* How a day is spent. */
enum pastime {
    PASTIME_WORK,
    PASTIME_NEEDS,
    PASTIME_WHIMS,
    PASTIME_IDLE,
    PASTIMES
};

enum option_kind {
    OPTION_NONE,
    OPTION_NEED,
    OPTION_TASK,
    OPTION_IMPULSE, /* the roll for a whim */
    OPTION_WHIM,
    OPTION_JOB,
    OPTION_HOUR, /* what their schedule says */
    OPTION_ROUTINE,
    OPTION_KINDS
};

enum verdict {
    VERDICT_PASSED_OVER,
    VERDICT_CHOSEN,
    VERDICT_IMPOSSIBLE,
    VERDICT_PAUSED,
    VERDICT_FULL,
    VERDICT_HELD_UP,
    VERDICT_OUT_OF_REACH,
    VERDICT_CAME_UP,
    VERDICT_HEEDED,
    VERDICTS
};

/* One thing that a person weighed. */
struct option {
    int32_t rung, kind;
    int32_t subject; /* a row of the rules, or a task's id */
    int32_t verdict;
};

struct need_rules {
    double urgent_below, seek_below;
    int32_t job;
};

struct whim {
    int32_t job;
    float weight, min_mood, max_mood;
    float mood_bonus;
    int32_t mood_ticks;
    int32_t need; /* or -1 */
    double need_amount;
    struct shaping shaping;
};

struct performance_rules {
    double draw_chance;
    int64_t least_left; /* ticks */
    float first_row, spacing;
    int32_t rows;
    int32_t watch, event; /* rows of Jobs.csv and SocialEvents.csv, or -1 */
};

struct taskmaster_rules {
    struct performance_rules performances;
    double dire_below;
    double whim_chance, whim_chance_bored, idle_whim_chance, wander_chance;
    float friend_weight, leisure_detour;
    int32_t visit_reach, home_radius, claim_radius;
    int32_t max_chases;
    int64_t wait_ticks;
    int32_t recreation; /* a need, or -1 */
    int32_t bed_rest;   /* a row of Jobs.csv, or -1 */
    struct need_rules needs[MAX_NEEDS];
    const struct rules_file *whim_file;
    size_t whim_count;
    struct whim whims[MAX_WHIMS];
    const struct rules_file *list_file;
    int32_t default_list;
    uint64_t work_lists[MAX_WORK_LISTS]; /* a bit for each work type */
    uint64_t callings[MAX_PROFESSIONS];  /* and for those that a profession turns to first */
};

/* By a person's row. */
struct brains {
    int32_t *job; /* a row of Jobs.csv */
    int32_t *stage, *rung;
    int32_t *whim;       /* that the job is for, or -1 */
    int32_t *partner;    /* the id of whom they visit or watch, or 0 */
    struct cell *place;  /* where the job leads */
    int64_t *until;      /* the tick at which they have done it */
    int64_t *host_until; /* somebody is visiting them, so till then they do not wander off */
    uint8_t *tries;      /* to get there */
    uint8_t *possessed;
    uint8_t *bed_rest; /* they are to keep to their bed; medicine sets this */
    int32_t *work_list;
    int32_t *failed_job; /* one that they lately set out for in vain, or -1 */
    int64_t *failed_until;
    int64_t *jobs_done;
    int64_t *decided; /* the tick of the choice that the options explain */
    struct option (*options)[MAX_OPTIONS];
    float (*scores)[MAX_OPTIONS];
};

struct taskmaster {
    struct life *life;
    struct bodies *bodies;
    struct needs *needs;
    struct skills *skills;
    struct trips *trips;
    struct gear *gear;
    const struct eating *eating;
    const struct sleeping *sleeping;
    const struct schedules *schedules;
    const struct residents *residents;
    const struct furniture *furniture;
    const struct comfort *comfort;
    const struct social *social;
    const struct families *families;
    const struct homes *homes;
    const struct alarms *alarms;
    const struct combatants *combatants;
    struct fighters *fighters;
    struct board *board;
    struct taskmaster_rules rules;
    struct brains brains;
    int64_t *seconds_today[PASTIMES];
    double *share_by_day[PASTIMES];

    struct choice *choices; /* working memory for one wave of thinkers */
    size_t choice_room;
};

extern const struct system TASKMASTER_SYSTEM;

/* Whether a person has set to a job with this effect. */
static inline bool taskmaster_is_at(const struct taskmaster *taskmaster, size_t person,
                                    enum job_effect effect)
{
    return taskmaster->board->kinds.list[taskmaster->brains.job[person]].effect == effect &&
           taskmaster->brains.stage[person] == STAGE_DOING;
}

/* A person who is at leisure takes a seat before a performer or a teacher, for a job with the
 * effect Watch. */
void taskmaster_invite(struct taskmaster *taskmaster, size_t person, size_t performer, int32_t job,
                       int64_t now);

/* Whether a person has taken their place in an audience. */
bool taskmaster_is_watching(const struct taskmaster *taskmaster, size_t person);

#endif
