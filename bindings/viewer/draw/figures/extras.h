/* The figures of zombies and corpses. They keep nothing from frame to frame, have no ink, and past
 * a budget are only specks, so that a horde's cost is bounded. */
#ifndef VIEWER_DRAW_FIGURES_EXTRAS_H
#define VIEWER_DRAW_FIGURES_EXTRAS_H

#include "draw/figures/troupe.h"
#include "draw/marks/signs.h"

struct extra {
    const struct zombie *zombie; /* one of these two is NULL */
    const struct corpse *corpse;
    float pixels; /* that it would be tall, standing */
};

struct extras {
    LIST(struct extra) seen;
};

/* Where they go. */
struct stage_room {
    struct troupe *troupe;
    struct signs *upright, *lying;
    float blob_opacity; /* 0 where the sun casts shadows */
    struct standard standard;
};

/* Gives how many of them are figures. */
size_t extras_add(struct extras *extras, const struct view *view, const struct sight *sight,
                  const struct stage_room *room);

#endif
