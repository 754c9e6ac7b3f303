/* What all work at a piece of furniture shares. A job is aimed at a cell on the floor of its piece:
 * standing work at the middle, and each task that is asked for at another. One person at a time
 * uses a piece. */
#ifndef THORP_WORK_TRADES_WORKPLACES_H
#define THORP_WORK_TRADES_WORKPLACES_H

#include "life/skills.h"
#include "work/furniture.h"
#include "work/trade.h"
#include "work/trips.h"

struct workplaces {
    struct board *board;
    struct furniture *furniture;
    struct items *items;
    struct trips *trips;
    struct skills *skills;
};

struct workplaces workplaces_of(const struct context *context);

/* The row of the task whose job has this target, or -1. */
ptrdiff_t workplaces_task_at(const struct workplaces *places, int32_t map, struct cell target);

/* A target in a piece that no job has. False if there is none left. */
bool workplaces_find_target(const struct workplaces *places, size_t piece, struct cell *out);

/* Whether somebody has taken a job at a piece, other than one of the task with this id. */
bool workplaces_is_in_use(const struct workplaces *places, size_t piece, int32_t task_id);

/* The nearest piece that is accepted, or -1; among equals, the first. */
typedef bool workplace_test(const void *asker, size_t piece);
ptrdiff_t workplaces_nearest(const struct workplaces *places, int32_t map, struct cell from,
                             workplace_test *accepts, const void *asker);

/* Where the first of a posting's people is, or else a district's home. */
struct cell workplaces_origin(const struct workplaces *places, const struct posting *crew,
                              size_t home);

/* A person's level in the skill of a row of Jobs.csv. At work that takes none, all are masters. */
double workplaces_level(const struct workplaces *places, size_t person, int32_t job);

/* For a trade's `approach`. */
enum obstacle workplaces_approach(const struct workplaces *places, size_t person, struct cell from,
                                  size_t job, struct cell *stand);

/* Materials. */

int32_t workplaces_held(const struct workplaces *places, size_t piece, int32_t good);
bool workplaces_holds(const struct workplaces *places, size_t piece, const struct wants *wants);

/* Whether a piece's store and the stacks that could be fetched to it make up a want. The second
 * gives the first good for which they do not, or -1. */
bool workplaces_can_supply(const struct workplaces *places, size_t piece, struct want want);
int32_t workplaces_lacking(const struct workplaces *places, size_t piece,
                           const struct wants *wants);

/* For a trade's `holds_up`: the piece is in other use, or the wants cannot be had. */
enum obstacle workplaces_hold_up(const struct workplaces *places, size_t task, size_t piece,
                                 const struct wants *wants);

/* Plans a trip for up to `batches` times as much of each want that the store is short of. */
enum obstacle workplaces_fetch(const struct workplaces *places, size_t person, size_t piece,
                               const struct wants *wants, int32_t batches);
thorp_status workplaces_spend(const struct workplaces *places, size_t piece,
                              const struct wants *wants, enum cause cause, thorp_error *error);

/* Two parameters in a row, and the posting that they begin. */
#define WORKER_PARAMETERS                                                 \
    {.name = "who",                                                       \
     .type = ARGUMENT_PEOPLE,                                             \
     .optional = true,                                                    \
     .description = "A person or a list. Without it, anyone may do it."}, \
    {                                                                     \
        .name = "forced", .type = ARGUMENT_FLAG, .optional = true,        \
        .description = "True to make it a direct order to them."          \
    }
thorp_status workplaces_read_crew(const struct argument crew[2], const char *request,
                                  struct posting *out, thorp_error *error);

/* An optional parameter that is a piece's id. */
#define PIECE_PARAMETER(parameter, text)                                           \
    {                                                                              \
        .name = (parameter), .type = ARGUMENT_INTEGER, .optional = true, .low = 1, \
        .high = INT32_MAX, .description = (text)                                   \
    }

/* Posts the one job of a task for a crew, at a target that no job has. */
thorp_status workplaces_post(const struct workplaces *places, struct context *context,
                             const struct posting *crew, int32_t job, struct cell target,
                             int32_t *id, thorp_error *error);

#endif
