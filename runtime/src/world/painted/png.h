/* Reading PNG files through libspng. */
#ifndef THORP_WORLD_PAINTED_PNG_H
#define THORP_WORLD_PAINTED_PNG_H

#include <thorp/painted.h>

/* Judges from the header alone whether a world of this scale and height can be made of it. */
thorp_status png_read(const thorp_png *png, int64_t scale, int64_t height, thorp_image *out,
                      thorp_error *error);

#endif
