/* The texts that a host keeps with a simulation; see thorp/notes.h. */
#ifndef THORP_SIM_NOTES_H
#define THORP_SIM_NOTES_H

#include "base/table.h"

#include <thorp/notes.h>

/* It starts as zeros. Each note is its name and then its text, and never changes, so forks share
 * it. They are in the order in which they were first set. */
struct notes {
    struct buffer *list[THORP_MAX_NOTES];
    size_t count;
};

const char *notes_name(const struct notes *notes, size_t note);
const char *notes_text(const struct notes *notes, size_t note);

/* Checks both texts. A NULL `text` removes the note. */
thorp_status notes_set(struct notes *notes, const char *name, const char *text, thorp_error *error);

/* Fills the empty table `out`. */
thorp_status notes_list(const struct notes *notes, struct table *out, thorp_error *error);

/* `notes` is empty. */
void notes_share(struct notes *notes, const struct notes *source);
void notes_release(struct notes *notes);

#endif
