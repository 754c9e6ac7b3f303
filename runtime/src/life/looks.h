/* What people look and sound like. Nothing else depends on it. A look follows from a key, so only
 * what was inherited or set is kept. */
#ifndef THORP_LIFE_LOOKS_H
#define THORP_LIFE_LOOKS_H

#include "base/system.h"

enum {
    MAX_SLIDERS = 64, /* repeats the schema's limit */
    LOOK_OPEN = -1    /* a part of a look that is still to be rolled */
};

/* The parts of a look that are rows of the rules. */
enum pick {
    PICK_EYES, /* these six are of AppearanceOptions.csv, in the order of the choices of its Slot */
    PICK_HAIR_COLOR,
    PICK_HAIR_STYLE,
    PICK_FACIAL_HAIR,
    PICK_CLOTHES,
    PICK_BODY_TYPE,
    PICK_ANCESTRY, /* -1 in a plain look */
    PICK_VOICE,
    PICKS
};

/* What is someone's own, and can be handed on. Xenotype, age and body type go on top of it. */
struct look {
    int32_t picks[PICKS];
    float skin_tone; /* from the first row of SkinTones.csv at 0 to the last at 1 */
    float sliders[MAX_SLIDERS];
};

/* Whom a look is for. */
struct sitter {
    uint64_t key; /* drawn from the seed, so that a fork with a new seed keeps its faces */
    int32_t sex, xenotype, stage;
    float years;  /* scaled */
    float height; /* their STAT_HEIGHT */
};

struct looks;

extern const struct system LOOKS_SYSTEM;

struct sitter looks_sitter_of_person(const struct looks *looks, size_t row);

/* For a creature that has no row, such as a zombie. It is in the middle of its stage. */
struct sitter looks_sitter(const struct looks *looks, uint64_t key, int32_t sex, int32_t xenotype,
                           int32_t stage);

/* These two are functions of their arguments. The second leaves LOOK_OPEN what is not handed on. */
struct look looks_roll(const struct looks *looks, const struct sitter *sitter);
struct look looks_inherit(const struct looks *looks, const struct sitter *child,
                          const struct sitter parents[2], const struct look theirs[2]);

/* Rolls what is open in `kept`, or does not suit their age. */
struct look looks_complete(const struct looks *looks, const struct sitter *sitter,
                           struct look kept);

struct look looks_of_person(const struct looks *looks, size_t row);

/* What the people in two rows hand on. It is kept for the child once they are born. */
struct look looks_of_child(const struct looks *looks, const struct sitter *child, size_t mother,
                           size_t father);
thorp_status looks_keep(struct looks *looks, size_t row, const struct look *kept,
                        thorp_error *error);

/* A look, or part of one, in each row of a table. */
struct look_shelf {
    const struct looks *looks;
    int32_t *picks[PICKS];
    float *skin_tone, *sliders;
};

void look_shelf_declare(struct look_shelf *shelf, const struct looks *looks, struct table *table);
struct look look_shelf_get(const struct look_shelf *shelf, size_t row);
void look_shelf_put(struct look_shelf *shelf, size_t row, const struct look *look);
bool look_shelf_is_sound(const struct look_shelf *shelf, size_t row);

/* For a query that shows creatures: adds the columns of the query `looks`, but for `id`, to a table
 * that has its rows. `describe` gives each row's sitter and look. */
typedef struct look describe_function(const void *source, size_t row, struct sitter *sitter);
thorp_status looks_tabulate(const struct looks *looks, describe_function *describe,
                            const void *source, struct table *out, thorp_error *error);

#endif
