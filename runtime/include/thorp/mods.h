/* Mods. */
#ifndef THORP_MODS_H
#define THORP_MODS_H

#include "rules.h"

THORP_BEGIN

/* 32 hexadecimal digits that machines compare before they share a simulation. They cover every
 * value that a running society or colony reads, and no path, id or spelling. They leave out what
 * only a front end reads and what only makes a world, so whoever joins must run the host's
 * snapshot, which holds all of its rules. The text belongs to `rules`, and any thread may ask.
 * NULL for NULL. */
THORP_API const char *thorp_rules_network_fingerprint(const thorp_rules *rules);

THORP_END

#endif
