/* What the files of the fire share. */
#ifndef THORP_ELEMENTS_FIRE_PARTS_H
#define THORP_ELEMENTS_FIRE_PARTS_H

#include "elements/edits.h"
#include "elements/fire.h"
#include "elements/flora.h"
#include "elements/overlays.h"
#include "elements/weather.h"
#include "world/filter.h"
#include "world/plants.h"

enum {
    DRAW_FLAME_STEP = 0x710,
    DRAW_FLAME_START = 0x711,
    DRAW_LIGHTNING = 0x712
};

enum {
    FLAME_GONE = -1, /* as a flame's `due`, until its row is swept away */
    LIGHTNING_TICKS = TICKS_PER_DAY / 24
};

/* Of a terrain or a kind of plant. */
struct combustible {
    float flammability, seconds;
    int32_t remains; /* a row of the same file, or -1 */
};

struct fire_rules {
    int32_t terrain; /* of flames, or -1 if the rules have none */
    struct combustible terrains[TERRAIN_IDS], plants[MAX_PLANT_KINDS];
    bool consumed[TERRAIN_IDS]; /* it burns itself, as a wall or a door does, and not its grass */
    float spread, fading, wind_effect, climb;
    float spark_chance, spark_drift;
    int32_t spark_height, spark_scatter, spark_reach;
    float seedling, bare_above, shore_wetness, quench;
    int32_t shore_reach, lava_reach;
    float ash, pollution;
    double lightning;      /* the chance of a strike on each column in LIGHTNING_TICKS of storm */
    double most_lightning; /* and on a whole map */
    float storm_wind, storm_warmth;
    int64_t calm_days;
    size_t max_flames;
};

struct fire {
    struct maps *maps;
    const struct weather *weather;
    struct overlays *overlays;
    const struct flora *flora;
    struct fire_rules rules;
    struct flames flames;
    int64_t *lit_today, *plants_today;
    struct edits edits;
    bool any_gone; /* false between ticks */
};

/* Changes to one map, from blaze_begin to blaze_end. */
struct blaze {
    struct fire *fire;
    struct context *context;
    int32_t map;
    const thorp_world *world;
    struct sky sky;
    thorp_error *error;
};

/* What a flame would find in a cell. */
struct tinder {
    float flammability, seconds; /* each the most of all that is there */
    enum burning burns;
    uint8_t height;
};

static inline bool holds(const thorp_world *world, struct cell cell, int32_t terrain)
{
    return voxels_have_cell(&world->voxels, cell) && terrain_at(&world->voxels, cell) == terrain;
}

/* Of a column of the world. It may be above the top. */
static inline struct cell on_the_ground(const thorp_world *world, int32_t x, int32_t y)
{
    return (struct cell){x, y, voxels_surface(&world->voxels, x, y)};
}

/* rules.c */
thorp_status fire_rules_read(struct fire_rules *rules, const thorp_rules *source,
                             thorp_error *error);

/* tinder.c. Cells are in the map. */
struct tinder tinder_at(const struct fire *fire, int32_t map, struct cell cell);

/* The row of the plant that stands in a cell, or -1. */
ptrdiff_t plant_standing_in(const thorp_world *world, struct cell cell);

/* What is left of the chance to catch fire after rain, snow and water nearby, from 0 to 1. */
float dryness_at(const struct fire *fire, int32_t map, const struct sky *sky, struct cell cell);

/* Whether a box, which may reach outside the world, has a cell of this category. */
bool box_has(const thorp_world *world, const thorp_box *box, enum terrain_category category);

/* flames.c */
struct blaze blaze_begin(struct fire *fire, struct context *context, int32_t map,
                         thorp_error *error);
thorp_status blaze_end(const struct blaze *blaze);

/* Gives a row to a cell that is a flame already. */
thorp_status blaze_adopt(const struct blaze *blaze, struct cell cell);

/* Lights any cell that is air and has something to burn, however wet. */
thorp_status blaze_light(const struct blaze *blaze, struct cell cell, float vigour);

/* Lights it if `roll`, from 0 up, is less than its flammability times its dryness. */
thorp_status blaze_tempt(const struct blaze *blaze, struct cell cell, float roll, float vigour);

/* The first takes a flame and its cell, and the second its fuel as well. */
thorp_status blaze_quench(const struct blaze *blaze, size_t flame);
thorp_status blaze_burn_out(const struct blaze *blaze, size_t flame);

/* spreading.c: a second in the life of a flame. */
thorp_status blaze_step(const struct blaze *blaze, size_t flame);

/* causes.c */
thorp_status fire_hear(void *self, struct context *context, const struct event *event,
                       thorp_error *error);
thorp_status blaze_adopt_box(const struct blaze *blaze, const thorp_box *box);
thorp_status blaze_risk_lightning(const struct blaze *blaze);

/* actions.c */
extern const struct request IGNITE_ACTION, EXTINGUISH_ACTION;

#endif
