/* What the planet's screens borrow from the HUD. */
#ifndef VIEWER_SCREENS_HUD_LENT_H
#define VIEWER_SCREENS_HUD_LENT_H

#include "screens/screens.h"

/* The date, the weather, and the keys of speed and zoom. */
void plate_show(struct desk *desk, struct rect room);
#define PLATE_WIDTH 268.0F
#define PLATE_HEIGHT 122.0F /* at most */

/* By a person's row, and by the key of an item or a group. They last for the frame. */
const char *doing_of(struct desk *desk, size_t row);
const char *good_label(const struct desk *desk, const char *key);

#endif
