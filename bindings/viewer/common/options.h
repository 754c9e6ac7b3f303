/* The player's choices, which last from one run to the next in the home folder's options.json. */
#ifndef VIEWER_COMMON_OPTIONS_H
#define VIEWER_COMMON_OPTIONS_H

#include "common/colour.h"

#include <thorp/thorp.h>

enum quality {
    QUALITY_LOW, /* playable on software GL */
    QUALITY_MEDIUM,
    QUALITY_HIGH,
    QUALITIES
};

extern const char *const QUALITY_NAMES[QUALITIES];

struct options {
    int quality;
    float pan_speed, turn_speed, look_speed; /* factors on those of Camera.csv */
    float interface_scale;
    bool edge_scrolling;
    bool path_lines, hover_cell, name_tags;
    bool ink, grade;
    bool fullscreen;
    struct colour accent;
};

struct options options_defaults(bool software_gl);

/* Changes only what the file states, so a missing file changes nothing. */
bool options_load(struct options *options, const char *home, thorp_error *error);
bool options_save(const struct options *options, const char *home, thorp_error *error);

#endif
