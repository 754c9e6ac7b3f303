/* What the files of farming share. */
#ifndef THORP_WORK_TRADES_FARMING_PARTS_H
#define THORP_WORK_TRADES_FARMING_PARTS_H

#include "base/error.h"
#include "elements/flora.h"
#include "life/skills.h"
#include "work/furniture.h"
#include "work/town/residents.h"
#include "work/trades/farming.h"
#include "work/trades/gathering.h"

enum {
    MAX_PATCH_PLOTS = 16, /* these two follow the schema's limits */
    MAX_FIELD_JOBS = 256
};

struct crop_kind {
    bool is_crop;
    bool is_weed; /* sowing clears it away */
    float grow_days, min_fertility, killed_below;
    int32_t withers_to; /* a row of Plants.csv, or -1 */
    float most_days;    /* that it takes to grow, on the poorest ground that will have it */
};

struct farming_rules {
    const struct rules_file *plants;
    struct crop_kind kinds[MAX_PLANT_KINDS];
    int32_t sow_job, harvest_job; /* rows of Jobs.csv, or -1 */
    int32_t spacing;
    int32_t patch_columns; /* along its side */
    int64_t survey_ticks, sprout_ticks;
    size_t max_jobs;
    double jobs_per_head;
    double weed_effort;
    float skill_yield;
    float least_growth, frost_margin;
    float hot_night; /* with nights above this, it is not the cold that stops growth */
    float rescue_days, rescue_above;
    float turnaround_days, keep_days;
    float site_share, site_distance;
    float warmest_frost; /* the highest KilledBelow */
};

struct farming {
    const int64_t *tick;
    struct zones *zones;
    struct board *board;
    struct flora *flora;
    const struct weather *weather;
    const struct calendar *calendar;
    const struct skills *skills;
    const struct furniture *furniture;
    const struct residents *residents;
    const struct construction *construction;
    struct gathering *gathering;
    struct farming_rules rules;

    /* By a zone's row. */
    int32_t *crop;
    uint8_t *sowing;
    int32_t *seeds; /* at least as many as its columns have */

    uint8_t *seeded; /* by a row of the zones' columns: it is sown, and nothing is up yet */

    struct known_year *years; /* a cache: for each row of Plants.csv, the last that was asked for */
};

static inline const struct map *farm_map(const struct farming *farming, int32_t map)
{
    return &farming->zones->items->maps->list[map];
}

/* season.c. Days are those of the growth clock, in usual weather. */

/* What is left of a crop's season, counted no further than `enough`. */
float season_days_left(const struct farming *farming, int32_t map, int32_t crop, float enough);

/* Whether the weather or the time of year forbids sowing it today. */
enum sowing_bar season_bar(const struct farming *farming, int32_t map, int32_t crop);

struct crop_year {
    float days;
    bool is_endless;
};

struct known_year {
    int32_t map_after; /* one more than its map, or 0 */
    struct crop_year year;
};

struct crop_year season_year(const struct farming *farming, int32_t map, int32_t crop);
float season_harvests(const struct farming *farming, struct crop_year year, float days_to_grow);

/* plots.c */

enum plot_state {
    PLOT_BLOCKED,
    PLOT_POOR,
    PLOT_FREE, /* but for weeds */
    PLOT_SEEDED,
    PLOT_PLANTED
};

/* What may be done in a field today. */
struct field_day {
    size_t field;
    int32_t map, crop;
    float days_left; /* 0 if it is not to be sown */

    int32_t judged; /* the last kind of which it was asked whether its season is ending, or -1 */
    bool is_ending;
};

struct patch {
    size_t count;
    size_t plots[MAX_PATCH_PLOTS]; /* rows of the zones' columns; the first is its jobs' target */
    thorp_box square;
};

static inline bool is_plot(const struct farming *farming, struct cell cell)
{
    return cell.x % farming->rules.spacing == 0 && cell.y % farming->rules.spacing == 0;
}

static inline const struct standing *farm_plants(const struct farming *farming, int32_t map)
{
    const struct plants *plants = world_part(farm_map(farming, map)->world, &PLANTS_PART);
    return &plants->standing;
}

/* The row of the crop in a column, or -1. */
ptrdiff_t crop_in(const struct farming *farming, int32_t map, struct cell cell);
bool has_weed(const struct farming *farming, int32_t map, struct cell cell);

/* The days that a crop takes on a terrain or in an open cell; INFINITY if the ground is too poor.
 */
float days_on(const struct farming *farming, int32_t crop, uint8_t ground);
float days_in(const struct farming *farming, int32_t map, int32_t crop, struct cell cell);

enum plot_state plot_state(const struct farming *farming, size_t field, size_t plot);

struct field_day field_today(const struct farming *farming, size_t field);
bool plot_wants_seed(const struct farming *farming, const struct field_day *day, size_t plot);
bool plot_is_ripe(const struct farming *farming, struct field_day *day, size_t plot);

/* The patch of a field's column. If `only_first`, it is false unless that is its first plot. */
bool patch_find(const struct farming *farming, size_t field, struct cell cell, bool only_first,
                struct patch *out);

/* Runs a statement with `plot` set to the row in the zones' columns of each of a field's plots. */
#define FOR_PLOTS(plot, farming, field)                                \
    for (size_t plot = (size_t)(farming)->zones->first[field],         \
                end_ = (plot) + (size_t)(farming)->zones->size[field]; \
         (plot) < end_; (plot)++)                                      \
        if (is_plot((farming), (farming)->zones->columns.cell[plot]))

/* The district whose territory holds its first column. */
size_t field_home(const struct farming *farming, size_t field);

/* growing.c */
thorp_status seeds_sprout(struct farming *farming, struct context *context, thorp_error *error);
thorp_status field_feel_frost(struct farming *farming, struct context *context, size_t field,
                              thorp_error *error);

/* survey.c */
thorp_status fields_survey(struct farming *farming, struct context *context, size_t home,
                           thorp_error *error);

/* working.c */
extern const struct trade SOWING, HARVESTING;

/* yields.c. What one ripe plant gives: of a good, or with -1 of food for people. */
double crop_gives(const struct farming *farming, int32_t crop, int32_t good);

/* The same, with food that does not keep counting for less. */
double crop_worth(const struct farming *farming, int32_t crop, int32_t good);

/* requests.c */
extern const struct request *const FARMING_REQUESTS[];
thorp_status check_crop(const struct farming *farming, int32_t crop, thorp_status refusal,
                        thorp_error *error);

#endif
