/* What the files of the health system share.
 *
 * Whoever has anything wrong with them is a patient. A change brings their wounds up to date,
 * alters them, and judges the body afresh. In between, a patient costs nothing until they are due.
 */
#ifndef THORP_LIFE_HEALTH_PARTS_H
#define THORP_LIFE_HEALTH_PARTS_H

#include "base/draw.h"
#include "base/error.h"
#include "life/bodies.h"
#include "life/health/tuning.h"

enum {
    DRAW_HIT = 0x940,
    DRAW_SCAR,
    DRAW_HISTORY
};

enum {
    AT_REST = 0,
    FATAL_AILMENT = 100, /* damage */
    MOST_DAMAGE = 1000000000
};

/* In the order of ids. From `health` on, the columns are the last judgement. */
struct patients {
    struct table *table;
    int32_t *id, *kind, *plan;
    uint64_t *hits;
    int64_t *reckoned; /* the tick up to which their wounds have bled and healed */
    int64_t *due;      /* AT_REST while time changes nothing */
    double *blood;
    float *health, *pain, *bleeding, *moving, *damage;
    int32_t *untended, *fresh;
    uint8_t *leg_lost, *downed, *slain;
};

enum wound_kind {
    WOUND_OPEN,
    WOUND_SCAR,
    WOUND_STUMP,  /* the part is lost; the row stays when it has healed */
    WOUND_FITTED, /* a prosthesis, and the damage to it */
    WOUND_KINDS
};

/* In the order of ids, and then of age. A part has one row of each kind and type. Damage is kept
 * over the toughness that its owner had, so that a change of that destroys nothing. */
struct wounds {
    struct table *table;
    int32_t *id, *part, *kind;
    int32_t *type, *prosthesis; /* one of them is -1 */
    double *damage;
    float *worst;
    float *flow;     /* blood a tick, when it was opened */
    int64_t *opened; /* the tick of the last hit */
    uint8_t *tended;
    float *quality;
};

/* Of the whole body. In the order of ids. */
struct ailments {
    struct table *table;
    int32_t *id, *type;
    double *share; /* of what kills */
};

/* Each is a `struct hurt`. The id is 0 if the creature has gone since. */
struct hurt_queue {
    struct table *table;
    int32_t *id, *part, *type, *cause;
    float *amount;
    uint8_t *severs, *exact;
};

struct health {
    struct life *life;
    struct bodies *bodies;
    struct buffer *memory;
    const struct health_tuning *tuning;
    struct patients patients;
    struct wounds wounds;
    struct ailments ailments;
    struct hurt_queue queue;

    struct ilk_owner {
        kind_finder *find;
        const void *owner;
    } ilks[ILK_HORDE + 1];
    bed_finder *is_in_bed;
    const void *bed_owner;
};

/* records.c */

/* The rows of one creature in a table. If it has none, `first` is where they would go. */
struct span {
    size_t first, end;
};

struct span span_of(const struct table *table, const int32_t *ids, int32_t id);

#define FOR_ROWS_OF(row, records, creature_id)                                       \
    for (size_t row = span_of((records)->table, (records)->id, (creature_id)).first; \
         (row) < (records)->table->rows && (records)->id[row] == (creature_id); (row)++)

/* The new row is zeros. */
thorp_status records_insert(struct table *table, size_t row, thorp_error *error);
void records_remove(struct table *table, struct span rows);

static inline struct span one_row(size_t row)
{
    return (struct span){row, row + 1};
}

/* -1 for one who is no patient. */
ptrdiff_t patient_find(const struct health *health, int32_t id);

/* Gives their row, which is new if need be, with their wounds as they are now. */
thorp_status patient_admit(struct health *health, const struct context *context,
                           struct creature creature, size_t *out, thorp_error *error);

/* Removes the wounds on the parts from `first` up to `end`. */
void wounds_clear(struct health *health, int32_t id, int32_t first, int32_t end);

/* Gives the row with that part, kind and type, which is new if need be. */
thorp_status wound_open(struct health *health, int32_t id, int32_t part, enum wound_kind kind,
                        int32_t type, size_t *out, thorp_error *error);

static inline const struct plan *wound_plan(const struct health *health, size_t row)
{
    const ptrdiff_t patient = patient_find(health, health->wounds.id[row]);
    return &health->tuning->plans[health->patients.plan[patient]];
}

static inline bool wound_is_fresh(const struct wounds *wounds, size_t row)
{
    return (wounds->kind[row] == WOUND_OPEN || wounds->kind[row] == WOUND_STUMP) &&
           wounds->damage[row] > 0;
}

/* creatures.c. The first gives -1 for nobody. */
int32_t creature_kind(const struct health *health, int32_t id);
int32_t creature_plan(const struct health *health, struct creature creature);
struct constitution creature_constitution(const struct health *health, struct creature creature);
uint64_t creature_subject(const struct health *health, int32_t id); /* of draws */

/* Refuses an argument that is nobody's id. `what` names it. */
thorp_status creature_of_argument(const struct health *health, const struct argument *argument,
                                  const char *what, struct creature *out, thorp_error *error);

static inline struct creature patient_creature(const struct health *health, size_t patient)
{
    return (struct creature){health->patients.id[patient], health->patients.kind[patient]};
}

/* body.c: one body's wounds, added up part by part. */

enum presence {
    PART_OWN,
    PART_LOST,
    PART_GONE, /* with one above it */
    PART_FITTED,
    PART_REPLACED, /* by a prosthesis above it */
    PRESENCES
};

struct body {
    const struct plan *plan;
    uint8_t presence[MAX_BODY_PARTS];
    float fresh[MAX_BODY_PARTS], scarred[MAX_BODY_PARTS]; /* damage */
    float efficiency[MAX_BODY_PARTS];                     /* with what it bears on */
};

void body_read(const struct health *health, struct creature creature, struct body *out);
bool body_is_viable(const struct body *body);

/* What its parts do to its stats. */
struct stats body_stats(const struct health *health, const struct body *body);
int32_t body_pick_part(const struct health *health, const struct body *body, uint64_t luck);

static inline bool body_has(const struct body *body, int32_t part)
{
    return body->presence[part] == PART_OWN || body->presence[part] == PART_FITTED;
}

/* The damage that a part can still take. */
static inline float body_left(const struct body *body, int32_t part)
{
    const float left =
        body->plan->tree.parts[part].max_health - body->fresh[part] - body->scarred[part];
    return body_has(body, part) ? MAX(left, 0) : 0;
}

/* Of `count` weights, the one that a draw falls on; -1 if all are 0. */
int32_t pick_by_weight(const float *weights, size_t count, uint64_t luck);

/* course.c. The first gives blood a tick. */
double wound_bleeding(const struct health *health, size_t wound, int64_t tick);
thorp_status patient_catch_up(struct health *health, const struct context *context, size_t patient,
                              thorp_error *error);
thorp_status wound_scar(struct health *health, struct creature creature, int32_t part, int32_t type,
                        float worst, thorp_error *error);

/* judgement.c. The first fills in the columns of the judgement, but for `downed` and `slain`. The
 * second also acts on it, and discharges one who is whole. `cause` is that of a death. */
struct verdict {
    struct stats stats;
    bool fatal;
};

struct verdict patient_assess(struct health *health, size_t patient);
thorp_status patient_judge(struct health *health, struct context *context, size_t patient,
                           int32_t cause, thorp_error *error);

/* damage.c */
thorp_status hurts_apply(struct health *health, struct context *context, thorp_error *error);

/* care.c. The first makes a part whole with all that hangs from it, or with -1 the body. The second
 * gives a row of Prostheses.csv, or -1. */
thorp_status care_restore(struct health *health, struct context *context, struct creature creature,
                          int32_t part, thorp_error *error);
int32_t care_prosthesis(const struct health *health, int32_t item, const struct body_part *part);

step_function health_write_histories;
thorp_status health_verify(void *self, const struct context *context);

extern const struct request DAMAGE_ACTION, HEAL_ACTION, KILL_ACTION, TEND_ACTION, FIT_ACTION;
extern const struct request BODY_QUERY, WOUNDS_QUERY, CONDITIONS_QUERY, LOST_PARTS_QUERY;

#endif
