/* A world from a painted map. */
#ifndef THORP_WORLD_PAINTED_FROM_IMAGE_H
#define THORP_WORLD_PAINTED_FROM_IMAGE_H

#include <thorp/painted.h>

/* The pointers in `def` have been checked, and it has an engine. */
thorp_status world_from_image(const thorp_rules *rules, const thorp_image_def *def, uint32_t lanes,
                              thorp_world **out, thorp_error *error);

#endif
