/* Notes: named texts that a host keeps with a simulation, such as where its camera was. Saves,
 * forks and replays carry them. They are not state: no hash covers them, and no rule reads them. */
#ifndef THORP_NOTES_H
#define THORP_NOTES_H

#include "sim.h"

THORP_BEGIN

enum {
    THORP_MAX_NOTES = 256,
    THORP_MAX_NOTE_BYTES = 1048576
};

/* Both are UTF-8, and the name has at most THORP_MAX_NAME_BYTES. A NULL `text` removes the note.
 * One past the limits is THORP_ERR_LIMIT. */
THORP_API thorp_status thorp_sim_set_note(thorp_sim *sim, const char *name, const char *text,
                                          thorp_error *error);

/* A row for each note: `name` and `text`. */
THORP_API thorp_status thorp_sim_notes(thorp_sim *sim, thorp_frame **out, thorp_error *error);

THORP_END

#endif
