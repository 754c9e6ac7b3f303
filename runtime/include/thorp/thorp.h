/* The whole public API. */
#ifndef THORP_H
#define THORP_H

#include "colony.h"
#include "csv.h"
#include "extensions.h"
#include "frame.h"
#include "hooks.h"
#include "mesh.h"
#include "mods.h"
#include "notes.h"
#include "painted.h"
#include "paths.h"
#include "planet.h"
#include "pointing.h"
#include "pool.h"
#include "replay.h"
#include "requests.h"
#include "rules.h"
#include "save.h"
#include "sim.h"
#include "status.h"
#include "survey.h"
#include "tables.h"
#include "town.h"
#include "travel.h"
#include "version.h"
#include "world.h"
#include "worldgen.h"

#endif
