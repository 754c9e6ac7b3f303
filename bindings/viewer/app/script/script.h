/* Scripts, which play the viewer through the events of a mouse and a keyboard. */
#ifndef VIEWER_APP_SCRIPT_SCRIPT_H
#define VIEWER_APP_SCRIPT_SCRIPT_H

#include "app/app.h"

struct script;

/* A NULL path gives an empty one. A line that is no command is fatal, before anything has run. */
struct script *script_read(const char *path);
void script_destroy(struct script *script);

/* Then takes the command line's screenshot. A command that fails is fatal. */
void script_play(struct script *script, struct app *app);

#endif
