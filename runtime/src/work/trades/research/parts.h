/* What the files of research share. Species are numbered plants first, then animals, each in the
 * order of their file. */
#ifndef THORP_WORK_TRADES_RESEARCH_PARTS_H
#define THORP_WORK_TRADES_RESEARCH_PARTS_H

#include "life/animals.h"
#include "work/trade.h"
#include "work/trades/research.h"
#include "world/species.h"

enum {
    MAX_STUDY_JOBS = 32, /* these two repeat the schemas' limits */
    MAX_SPECIES = 2 * 255
};

struct research_rules {
    int32_t job;   /* the first row of Jobs.csv that studies, or -1 */
    int32_t event; /* a row of SocialEvents.csv, or -1 */
    int32_t studies_needed;
    size_t most_jobs;
    double student_share;
    int32_t range, reach, watch_margin, sight;
    float detour;
    int64_t rest_ticks, cancelled_ticks;
};

/* By species. */
struct knowledge {
    struct table *table;
    uint8_t *met, *identified, *favoured;
    int32_t *studies;
    int32_t *finder; /* an id, or 0 */
    int64_t *tick;   /* of its identification */
};

/* What the jobs that are left of the task are about. */
struct specimens {
    struct table *table;
    int32_t *species, *map;
    struct cell *cell;
};

struct research {
    struct board *board;
    const struct bodies *bodies;
    const struct animals *animals;
    struct research_rules rules;
    size_t plant_kinds;

    struct knowledge knowledge;
    struct specimens specimens;
    int32_t *task;      /* an id, or 0 */
    int64_t *due;       /* the tick at which to see to the task, or to post one */
    int32_t *rank;      /* of the task when last seen */
    int32_t *outranked; /* the id of the first of the player's tasks that was below it, or 0 */
    int64_t *identified_by_day;

    struct nav_search *search; /* working memory, or NULL until it is needed */
};

/* Every map has the same. */
static inline const struct species *research_catalogue(const struct research *research)
{
    return world_part(research->bodies->maps->list[0].world, &SPECIES_PART);
}

/* Its row of Fauna.csv, or less than 0 for a plant. */
static inline int32_t research_animal_kind(const struct research *research, size_t species)
{
    return (int32_t)species - (int32_t)research->plant_kinds;
}

/* Whether it is one of those that are new for the seed. */
static inline bool research_is_new(const struct research *research, size_t species)
{
    return species >= research->plant_kinds || research_catalogue(research)->flora.varies[species];
}

static inline bool research_is_unknown(const struct research *research, size_t species)
{
    return !research->knowledge.identified[species] && research_is_new(research, species);
}

/* studying.c */
extern const struct trade STUDY_TRADE;

void research_identify(const struct research *research, size_t species, int32_t finder,
                       int64_t now);

/* How far from it a species is studied: an animal from beyond where it would flee. */
int32_t research_reach(const struct research *research, size_t species);

/* Where to stand for that, coming from `from`. */
bool research_find_stand(const struct research *research, size_t species, const struct nav *nav,
                         struct cell from, struct cell target, struct cell *stand);

/* Whether a specimen's plant still stands, or an animal of its kind is within sight of `viewer`. */
bool research_can_see(const struct research *research, size_t specimen, struct cell viewer);
thorp_status research_drop_specimen(const struct research *research, size_t specimen,
                                    thorp_error *error);

/* scouting.c: posts a task for what is unknown near one colonist, if anything is. */
thorp_status research_scout(struct research *research, struct context *context, thorp_error *error);

/* ranking.c: each task takes the place of the one before. The second is false for the usual place.
 */
void research_note_rank(const struct research *research);
bool research_find_rank(const struct research *research, size_t *out);

/* requests.c */
extern const struct request IDENTIFY_ACTION, SPECIES_QUERY;

#endif
