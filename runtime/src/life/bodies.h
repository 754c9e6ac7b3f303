/* Where colonists are, and how they walk, keep apart and fall. */
#ifndef THORP_LIFE_BODIES_H
#define THORP_LIFE_BODIES_H

#include "elements/overlays.h"
#include "life/life.h"
#include "life/stance.h"
#include "nav/crowd.h"
#include "nav/maps.h"
#include "world/spiral.h"

enum {
    ROUTE_POINTS = 32 /* a longer route is planned again from its last point */
};

enum motion {
    MOTION_STANDING,
    MOTION_PLANNING, /* waiting for a route */
    MOTION_WALKING,
    MOTION_FALLING,
    MOTION_STEERED, /* along `heading`, by whoever possesses them */
    MOTION_JUMPING,
    MOTION_STRUGGLING, /* out of deep water, lava or flames */
    MOTIONS
};

enum detail {
    DETAIL_FULL,
    DETAIL_COARSE,
    DETAIL_DORMANT,
    DETAILS
};

struct walking_rules {
    float pace; /* voxels a tick at a ground speed of 1 */
    int32_t fall_speed;
    float jump_speed, gravity; /* in voxels and ticks */
    float air_control;
    float struggle_pace;
    int32_t last_resort_ticks;
    size_t refuge_cells;
    int32_t look_ahead;
    float swerve;
    float standing_cost, walking_cost;
    size_t most_held;
    size_t exact_people;
    float haste;
    int32_t held_radius, direct_radius, hasty_direct_radius, foresight;
    int32_t stuck_ticks;
    int32_t max_replans;
    int64_t route_budget;
    int32_t detail_radius[DETAIL_DORMANT];
    int32_t strides[DETAILS];
};

/* By a person's row, and all 0 on the ground. Speeds are in voxels a tick. */
struct jumps {
    float *lift;        /* of the feet above the floor of their cell, from 0 to 1 */
    float *climb;       /* the speed upwards */
    struct flat *drift; /* and along the ground */
    float *pace;        /* that steering aims for: that of the ground that they left */
    uint8_t *steered;   /* along `heading`, and they will be when they land; also in a fall */
};

/* By a person's row. The way out is kept as their route, cell by cell. */
struct struggles {
    int32_t *ticks;      /* since it began */
    int32_t *wayless;    /* ticks for which they have found no way */
    int32_t *least_room; /* of the ground that they make for, in cells; or 0 for the nearest */
};

/* Arrays are indexed by a person's row. */
struct bodies {
    struct life *life;
    struct maps *maps;
    struct overlays *overlays;
    struct walking_rules rules;

    int32_t *map;
    struct cell *cell;    /* of the feet; standable unless airborne or walled in */
    struct flat *offset;  /* from the middle of that cell, at most a half each way */
    struct flat *heading; /* of length 1, or 0 before the first step */
    int32_t *motion;
    int32_t *detail;
    uint8_t *asleep;  /* set by the taskmaster */
    int32_t *fallen;  /* voxels, in the fall that they are in or have just ended */
    double *walked;   /* voxels, in all */
    uint8_t *holds;   /* a bit for each enum hold; see holds.h */
    int32_t *carrier; /* the id of who carries them, or 0 */

    const struct column *possessed; /* the taskmaster's */

    struct jumps jumps;
    struct struggles struggles;

    /* The journey that they are on, or were on last. */
    struct cell *goal;
    float *most_cost; /* of a route that is worth taking, or 0 for any */
    uint8_t *lost;    /* it ended for want of a route, or by being stuck too often */
    uint8_t *leg;     /* the point of the route that they are heading for */
    uint8_t *points;
    uint8_t *replans;
    float *swerve;    /* to the left, against 1 for going on */
    float *closest;   /* that they have come to the next point */
    int32_t *stalled; /* ticks since then */
    int64_t *moved_until, *due;
    uint32_t (*route)[ROUTE_POINTS]; /* packed cells, from where they started */

    int32_t *focus_map; /* -1 without a focus */
    struct cell *focus;
    int32_t *next_to_plan;
    double *walked_today;

    /* Caches. */
    uint64_t generation; /* 1 more than that of the people they were built for, or 0 */
    struct crowd by_cell[MAX_MAPS], by_held_cell[MAX_MAPS];
    float *ground;     /* the speed underfoot, or 0 until it is needed */
    uint64_t *planned; /* the nav's version when the route was planned, or 0 */
    uint32_t *turns;   /* the rows that the current phase works on */
    double *strode;    /* the distance of each of those */
    bool any_in_peril; /* in this tick's moves, somebody struggled or fell */
    struct buffer *memory[4];
    struct planner *planners; /* one for each thread */
    size_t planner_count;
};

extern const struct system BODIES_SYSTEM;
extern const char *const MOTION_NAMES[MOTIONS];

/* An action has put `who` somewhere else at once. */
extern const struct event_kind PERSON_PLACED;

/* `who` is on another map, where no cell that was kept for them means anything. */
extern const struct event_kind PERSON_CHANGED_MAP;

static inline const struct nav *bodies_nav(const struct bodies *bodies, size_t row)
{
    return bodies->maps->list[bodies->map[row]].nav;
}

static inline bool bodies_are_travelling(const struct bodies *bodies, size_t row)
{
    return bodies->motion[row] == MOTION_PLANNING || bodies->motion[row] == MOTION_WALKING;
}

/* Off their feet, in the air or in a struggle. */
static inline bool bodies_are_airborne(const struct bodies *bodies, size_t row)
{
    return bodies->motion[row] == MOTION_FALLING || bodies->motion[row] == MOTION_JUMPING ||
           bodies->motion[row] == MOTION_STRUGGLING;
}

/* The cells that a body takes up. */
thorp_box bodies_box(const struct bodies *bodies, size_t row);
thorp_box body_box(const thorp_walker *body, struct cell feet);

/* All whose footing an edit of `box` may have changed are within some columns of a cell. */
struct surroundings {
    struct cell middle;
    int32_t columns;
};

struct surroundings surroundings_of(const struct bodies *bodies, const thorp_box *box);

/* Walks over the rows of all within some columns of a cell of the map, and of some further off. */
static inline struct crowd_walk bodies_around(const struct bodies *bodies, int32_t map,
                                              struct cell cell, int32_t columns)
{
    return crowd_around(&bodies->by_cell[map], cell, columns);
}

/* In voxels a second, on the ground that they stand on. */
double bodies_speed(const struct bodies *bodies, size_t row);

/* Whether there is a line of sight between the heads of two people in one map. */
bool bodies_see_each_other(const struct bodies *bodies, size_t row, size_t other);

/* Makes the caches fit the people, with all of them filed. */
thorp_status bodies_refresh(struct bodies *bodies, thorp_error *error);

/* The cells held by people other than `row` within some columns of a cell of their map. Gives how
 * many, at most `room`. */
size_t bodies_held_near(const struct bodies *bodies, size_t row, struct cell cell, int32_t columns,
                        struct held_cell *out, size_t room);

/* A cell that nobody else holds and that the standable cell `near` reaches, as close to it as may
 * be. The search goes on from where `spiral` is, and ends at `columns`. Gives `near` if it fails.
 */
struct cell bodies_free_cell(const struct bodies *bodies, size_t row, struct cell near,
                             int32_t columns, struct spiral *spiral);

/* The standable cell where a person is or will come to rest. False if the map has none. */
bool bodies_footing(const struct bodies *bodies, size_t row, struct cell *out);
bool footing_after_fall(const struct map *map, struct cell cell, struct cell *out);

/* Where a body in a cell that is not standable would drop to, which may be that cell. */
struct cell end_of_fall(const struct map *map, struct cell cell);

bool bodies_any_airborne(const struct bodies *bodies);

/* Puts a person in a cell of their map, standing. */
void bodies_place(struct bodies *bodies, size_t row, struct cell cell);

/* The same at a free footing near a standable cell of another map, which it emits. */
thorp_status bodies_change_map(struct bodies *bodies, struct context *context, size_t row,
                               int32_t map, struct cell near, thorp_error *error);

/* For someone who is airborne, these only say whether they are steered. A journey ends with them
 * standing again. */
void bodies_go(struct bodies *bodies, size_t row, struct cell goal, float most_cost);
void bodies_halt(struct bodies *bodies, size_t row);
void bodies_steer(struct bodies *bodies, const struct context *context, size_t row,
                  struct flat direction);

/* From the input phase: someone who walks or is steered loses this tick's move. */
void bodies_stay(struct bodies *bodies, size_t row, int64_t now);

/* For someone who stands or is steered. It does nothing without a footing. */
void bodies_jump(struct bodies *bodies, const struct context *context, size_t row);

/* For someone on their feet: shifts them along the unit vector `on`, by steps that they could take.
 */
void bodies_push(struct bodies *bodies, size_t row, struct flat on, float length);

/* The same: whether they could swim and clamber to ground of so many cells, and setting out. */
bool bodies_can_swim(const struct bodies *bodies, size_t row, size_t least_room);
void bodies_swim(struct bodies *bodies, size_t row, size_t least_room);

/* How far below their cell the feet of a swimmer hang. */
float bodies_draught(const struct bodies *bodies, size_t row);

/* The dangerous terrain that a body is in, lava before any other; or else air. */
uint8_t bodies_scorched_by(const struct bodies *bodies, size_t row);
uint8_t body_scorched_by(const thorp_world *world, const thorp_box *body);

/* Whether a body without a footing is in that or in a fluid, rather than in the air or a wall. */
bool body_is_engulfed(const thorp_world *world, struct cell feet, const thorp_box *body);

/* A speed of the rules, which is in centimetres a second. */
double voxels_a_tick(const struct rules_file *file, const char *key);

/* The standable cell that an action's place means: the top of a column, or the nearest to a cell.
 * Unless NULL, it is one that `from` reaches. Fails with `refusal`, naming the place as `what`. */
struct wanted_place {
    int32_t map;
    int32_t x, y, z; /* z is -1 for the top */
    const struct cell *from;
    const char *what;
    thorp_status refusal;
};

thorp_status bodies_find_place(const struct bodies *bodies, const struct wanted_place *wanted,
                               struct cell *out, thorp_error *error);

#define PLACE_PARAMETER(parameter, text)                                                        \
    {                                                                                           \
        .name = (parameter), .type = ARGUMENT_PLACE, .low = 2, .high = 3, .description = (text) \
    }

/* The place in an argument of that kind. The second must be one that a person can walk to. */
thorp_status bodies_find_spot(const struct bodies *bodies, int32_t map,
                              const struct argument *argument, const char *what, struct cell *out,
                              thorp_error *error);
thorp_status bodies_find_goal(const struct bodies *bodies, size_t row,
                              const struct argument *argument, const char *what, struct cell *out,
                              thorp_error *error);

static inline struct cell bodies_eyes(const struct bodies *bodies, size_t row)
{
    const struct cell feet = bodies->cell[row];
    return (struct cell){feet.x, feet.y, feet.z + bodies->maps->walker.height - 1};
}

#endif
