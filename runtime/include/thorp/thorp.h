/* The whole public API. */
#ifndef THORP_H
#define THORP_H

#include "frame.h"
#include "pool.h"
#include "rules.h"
#include "status.h"
#include "version.h"

#endif
