/* The social overlay with its legend, and the charts. */
#ifndef VIEWER_SCREENS_SOCIETY_SOCIETY_H
#define VIEWER_SCREENS_SOCIETY_SOCIETY_H

#include "screens/kit/kit.h"

/* ---- gauges.c: what the viewer notes of the colony during a day. It is not saved. ---- */

enum {
    GAUGE_MOOD,
    GAUGE_FRIENDS,
    GAUGE_FOES,
    GAUGE_READINGS = 72 * 4 /* that are kept, one each quarter of an hour */
};

struct gauge {
    const char *label, *source, *column;
    bool is_table; /* or else its source is a query */
    double factor; /* on the column's mean */
    double readings[GAUGE_READINGS];
};

struct gauges {
    LIST(struct gauge) list;
    double hours[GAUGE_READINGS]; /* of each reading, since the midnight before the first day */
    size_t count;                 /* of readings. The last is of now, and keeps changing */
    uint64_t tick;                /* of the last */
    double first_hour;
};

void gauges_init(struct gauges *gauges, const struct game *game);

/* Called in every frame, whether or not they are shown. */
void gauges_follow(struct gauges *gauges, struct game *game, bool are_shown);

/* ---- plot.c ---- */

struct curve {
    const char *label;
    const double *values; /* NaN for a gap */
    struct colour colour;
};

/* Curves over one axis of time. */
struct plot {
    const double *times; /* rising */
    size_t count;
    bool in_hours; /* or else in days */
    const struct curve *curves;
    size_t curve_count;
};

/* The values that it heads itself with are the latest, or those under the pointer while that is in
 * `watched`. */
void plot_show(struct ui *ui, struct rect rect, const struct plot *plot, struct rect watched);

/* ---- charts.c ---- */

enum span {
    SPAN_HOURS,
    SPAN_DAYS,
    SPANS
};

enum {
    MOST_CHARTS = 3
};

struct charts {
    struct gauges gauges;
    int span;
    struct charted {
        size_t items[MOST_CHARTS]; /* gauges, or columns of `metrics`; the oldest first */
        size_t count;
        struct scroll scroll;
    } charted[SPANS];
    struct field search;
};

void charts_init(struct charts *charts, struct game *game);
void charts_release(struct charts *charts);
void charts_show(struct charts *charts, struct desk *desk, struct rect room);
bool charts_key(struct ui *ui, struct rect *from, bool current);

/* ---- The overlay ---- */

enum bond_kind {
    BOND_FRIEND,
    BOND_LIKE,
    BOND_FOE,
    BOND_DISLIKE,
    BOND_PARTNER,
    BOND_RIVAL,
    BOND_KINDS /* also for no feeling at all */
};

/* A line between two people. Each end shows what that one feels. */
struct bond {
    int32_t ids[2]; /* the lower first */
    enum bond_kind kinds[2];
    float opinions[2];
    float remoteness; /* from the middle of the view */
};

struct society {
    struct colour colours[BOND_KINDS];
    float friend_above, avoid_below;
    int32_t bonds_each;
    size_t most_bonds;

    int for_selected; /* a tab: 1 if only the selected person's bonds show */
    bool shown[BOND_KINDS];
    bool shows_groups;
    int32_t only_group, pointed_group; /* rows of Groups.csv, or -1 */
    struct scroll scroll;

    LIST(struct bond) bonds; /* the nearest first */
    int32_t subject;         /* whose they are, or 0 for everybody's */
    float age;               /* seconds since they were read */
    uint64_t actions;        /* that the game had then */
    size_t drawn, left_out;  /* of those in sight, in the last frame */
};

/* bonds.c. The second reads them again if they are stale. */
void society_init(struct society *society, const struct game *game);
void society_follow(struct society *society, struct desk *desk);
void society_release(struct society *society);

/* overlay.c: over the scene, and under the panels. */
void society_draw(struct society *society, struct desk *desk);
void draw_bond_stroke(struct ui *ui, const struct society *society, enum bond_kind kind, v2 from,
                      v2 to);
void draw_group_badge(struct ui *ui, v2 middle, float radius, struct colour colour);

/* legend.c: the window. */
void society_show(struct society *society, const struct charts *charts, struct desk *desk,
                  struct rect room);
bool society_key(struct ui *ui, struct rect *from, bool current);
#define SOCIETY_HEIGHT 450.0F

#endif
