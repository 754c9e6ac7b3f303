/* What the command line asks for. */
#ifndef VIEWER_APP_LAUNCH_H
#define VIEWER_APP_LAUNCH_H

#include "game/loader.h"

struct launch {
    bool has_start; /* else it opens on the menu */
    struct start start;
    bool has_people;
    bool has_own_rules; /* the file that it opens has */
    bool no_mods;
    const char *rules, *script, *screenshot, *home, *model_url; /* each may be NULL */
    int width, height;
    bool headless;
    int quality; /* or -1 for the player's own */
    uint32_t threads;
};

/* Ends the program on a mistake, and after --help. */
struct launch launch_read(int count, char **words);

#endif
