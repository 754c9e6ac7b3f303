/* The record of everybody who ever lived here, and who is whose kin. */
#ifndef THORP_LIFE_LINEAGE_H
#define THORP_LIFE_LINEAGE_H

#include "life/life.h"

enum {
    RELATION_SIZE = 80
};

enum fate {
    FATE_HERE,
    FATE_DIED,
    FATE_LEFT,
    FATES
};

/* An entry is an id less 1, and parents come before their children. 0 stands for nobody. */
struct lineage {
    const struct life *life;
    struct table *table;
    int32_t *sex;
    int32_t *parent[SEXES]; /* the mother, and the father */
    int32_t *partner;       /* of those who are gone, the one whom they left behind */
    int32_t *generation;    /* 0 for those who were not born here */

    /* Each person's children, as a chain from the youngest. */
    int32_t *youngest;
    int32_t *elder[SEXES]; /* the child that this parent had before */

    /* Written as they go. Until then the people's own tables have these. */
    int32_t *fate;
    double *born, *gone; /* days */
    float *years;
    struct column *name;
    struct column *last_name; /* NULL in a society */
};

extern const struct system LINEAGE_SYSTEM;

static inline size_t lineage_entry(int32_t id)
{
    return (size_t)id - 1;
}

static inline bool lineage_has(const struct lineage *lineage, int32_t id)
{
    return id > 0 && (size_t)id <= lineage->table->rows;
}

static inline bool lineage_is_here(const struct lineage *lineage, int32_t id)
{
    return id > 0 && lineage->fate[lineage_entry(id)] == FATE_HERE;
}

static inline int32_t lineage_partner(const struct lineage *lineage, int32_t id)
{
    return lineage->partner[lineage_entry(id)];
}

#define FOR_CHILDREN(child, lineage, id)                                       \
    for (int32_t child = (lineage)->youngest[lineage_entry(id)]; (child) != 0; \
         (child) = (lineage)->elder[(lineage)->sex[lineage_entry(id)]][lineage_entry(child)])

/* Gives an entry to each newcomer who lacks one. */
thorp_status lineage_enrol(struct lineage *lineage, thorp_error *error);

/* For an enrolled newborn. */
void lineage_set_parents(struct lineage *lineage, int32_t child, int32_t mother, int32_t father);

int32_t lineage_count_children(const struct lineage *lineage, int32_t id);

/* These serve for the living too. */
const char *lineage_name(const struct lineage *lineage, int32_t id);
const char *lineage_last_name(const struct lineage *lineage, int32_t id); /* in a colony */
double lineage_born(const struct lineage *lineage, int32_t id);

/* One descends from the other, or they are first cousins or nearer. No rule changes this. */
bool lineage_are_close_kin(const struct lineage *lineage, int32_t one, int32_t other);

/* What `other` is to the person by blood, such as "great-aunt", or "". False if memory ran out. */
bool lineage_name_relation(const struct lineage *lineage, int32_t id, int32_t other,
                           char out[RELATION_SIZE]);

#endif
