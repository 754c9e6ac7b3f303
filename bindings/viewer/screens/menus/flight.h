/* The start menu as a journey. Each page is a stop of MenuStops.csv, and the view flies from one
 * to the next. A page takes input from the moment that it is chosen. */
#ifndef VIEWER_SCREENS_MENUS_FLIGHT_H
#define VIEWER_SCREENS_MENUS_FLIGHT_H

#include "screens/kit/kit.h"
#include "ui/stills.h"

/* From where the backdrop is seen. Lengths are in heights of the screen. */
struct vantage {
    float across, rise;
    float night; /* from 0 at sunset to 1 */
};

/* Starts as zeros. */
struct flight {
    const char *stop;
    struct vantage from, to, now;
    float flown, seconds;
    float way; /* 1 to the right, and -1 to the left */
    struct bookmark mark;
    struct still latest, left; /* the page as it was last shown, and the one that is being left */
};

void flight_release(struct flight *flight);

/* A stop's page is shown between these two. Each gives the key of a stop that the player has
 * chosen, or NULL. `stop` must last. */
const char *flight_begin(struct flight *flight, struct desk *desk, const char *stop);
const char *flight_end(struct flight *flight, struct desk *desk);

#endif
