/* The viewer's fuzz targets, none of which needs a window. */
#ifndef THORP_TESTS_FUZZ_VIEWER_VIEWER_FUZZ_H
#define THORP_TESTS_FUZZ_VIEWER_VIEWER_FUZZ_H

#include "common/fatal.h"
#include "common/memory.h"
#include "home.h"
#include "target.h"

extern const struct target OPTIONS_TARGET, CHARACTER_TARGET, NOTE_TARGET;
extern const struct target SCRIPT_TARGET, VOICES_TARGET, MODEL_TARGET;

/* They are made when first needed, and are lent. */
const thorp_rules *base_rules(void);

/* The same as ACCEPTS, for the viewer's functions, which give a flag. */
#define TAKES(function, ...) \
    is_accepted(function(__VA_ARGS__, fresh_error()) ? THORP_OK : THORP_ERR_ARGUMENT)

#endif
