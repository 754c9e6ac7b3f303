/* The rules of new games. */
#ifndef VIEWER_APP_MODDING_H
#define VIEWER_APP_MODDING_H

#include "app/launch.h"

/* Those that the command line gives, or else the base rules with the player's mods. `trouble`,
 * which starts empty, tells of mods that are on but left out. The caller releases the rules. */
thorp_rules *modding_rules(const struct launch *launch, const char *home, thorp_error *trouble);

#endif
