/* The eye that looks at a planet, whose radius is 1. North is up. Places on the screen are in
 * heights of it, from its middle, with y down. */
#ifndef VIEWER_CONTROL_SATELLITE_H
#define VIEWER_CONTROL_SATELLITE_H

#include "control/control.h"

#define SATELLITE_FOCUS 1.5F /* its focal length, in heights of the screen */

struct perch {
    float latitude, longitude;
    float distance; /* from the planet's centre */
};

struct satellite {
    struct perch perch, goal;
    float nearest, farthest;
    v3 over, east, north; /* the point under it, and its axes */
};

void satellite_init(struct satellite *satellite, const thorp_rules *rules, v3 over, float distance);
void satellite_fly(struct satellite *satellite, v3 over, float distance);
void satellite_zoom(struct satellite *satellite, float steps);

/* `height` is the window's, in pixels. */
void satellite_update(struct satellite *satellite, struct input *input, struct share share,
                      float height, float seconds);

/* Gives how squarely the ground there faces the eye: 1 under it, and below 0 past the horizon. */
float satellite_project(const struct satellite *satellite, v3 point, v2 *place);

/* False if the place is off the planet. */
bool satellite_pick(const struct satellite *satellite, v2 place, v3 *point);

#endif
