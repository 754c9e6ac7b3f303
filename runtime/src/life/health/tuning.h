/* What the rules say about bodies. It is one block of memory, which forks share. */
#ifndef THORP_LIFE_HEALTH_TUNING_H
#define THORP_LIFE_HEALTH_TUNING_H

#include "life/health.h"

enum {
    MAX_PLANS = 64, /* these repeat the schemas' limits */
    MAX_CAPACITIES = 8,
    MAX_DAMAGE_TYPES = 255,
    MAX_PROSTHESES = 255,
    MAX_ANIMAL_KINDS = 255
};

/* In the order of the schema's choices. */
enum tissue {
    TISSUE_FLESH,
    TISSUE_BONE,
    TISSUE_ORGAN
};

/* What the floors above need not know about a part. */
struct part_detail {
    enum tissue tissue;
    float bleeding, bears, lost_chance;
    float provides[MAX_CAPACITIES], supports[MAX_CAPACITIES];
    float side, shift; /* in a diagram: 1 or -1, and how far down its copy is */
    char key[MAX_PART_KEY + 1], label[2 * MAX_PART_KEY + 1];
};

struct plan {
    struct body_plan tree;
    const struct part_detail *details;
    float size;                     /* the health of all parts */
    float provided[MAX_CAPACITIES]; /* by all parts */
};

struct damage_type {
    bool wounds, whole_body;
    enum damage_class armour;
    float bleeding, pain, healing;
    float scar_chance, bone_chance, organ_chance;
};

struct effects {
    const struct rules_item *items;
    size_t count;
};

struct prosthesis {
    int32_t item;
    float efficiency;
};

/* The stats that bear on wounds. */
struct constitution {
    float toughness, pain, bleeding, healing;
};

struct breed {
    int32_t plan; /* for an animal, -1 means the one that is named like its form */
    struct constitution constitution;
    float lethal_damage; /* of a xenotype, or 0 for the usual */
};

/* Someone goes down at the first, and rises only once they are clear of the second. */
struct threshold {
    float down, rise;
};

struct health_tuning {
    const struct rules_file *plan_rules, *part_rules, *type_rules, *prosthesis_rules;
    float pain_per_damage, blood_per_damage, lethal_damage;
    double blood_gain, healing; /* a tick */
    struct threshold pain, blood, moving;
    float tended_healing, lying_healing, bed_healing;
    float scar_above, scar_share, tended_scarring;
    int64_t clot_ticks, period;
    float hit_weights[REGIONS];

    size_t capacity_count;
    struct effects capacities[MAX_CAPACITIES], pain_effects;
    struct damage_type types[MAX_DAMAGE_TYPES];
    struct prosthesis prostheses[MAX_PROSTHESES];
    struct breed xenotypes[MAX_XENOTYPES], fauna[MAX_ANIMAL_KINDS];
    struct plan plans[MAX_PLANS];
};

/* `*out` is the caller's to release, also after a failure. It starts with the tuning. */
thorp_status health_tuning_read(const struct life *life, const thorp_rules *rules,
                                struct buffer **out, thorp_error *error);

/* plans.c. The second lays the parts out in `room`, which is of the size that the first gives. */
size_t plans_measure(const thorp_rules *rules);
thorp_status plans_build(struct health_tuning *tuning, void *room, thorp_error *error);

#endif
