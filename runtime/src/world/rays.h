/* Following a line through a world, cell by cell, but across empty sections in one leap. */
#ifndef THORP_WORLD_RAYS_H
#define THORP_WORLD_RAYS_H

#include "world/world.h"

#include <thorp/pointing.h>

/* The ray's origin and direction are finite, and its direction is not 0. */
thorp_hit world_cast_ray(const thorp_world *world, const thorp_ray *ray);

#endif
