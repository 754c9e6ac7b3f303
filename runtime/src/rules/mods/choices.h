/* What a player has chosen: which mods are on, and their order. */
#ifndef THORP_RULES_MODS_CHOICES_H
#define THORP_RULES_MODS_CHOICES_H

#include "rules/mods/fields.h"

#include <thorp/mods.h>

enum {
    MOST_CHOICES = 2 * THORP_MAX_MODS /* some are for mods that have gone */
};

struct id_list {
    char ids[MOST_CHOICES][MOD_ID_SIZE];
    size_t count;
};

/* Starts zeroed. */
struct choices {
    struct id_list on, off, order;
};

/* The list's length if the id is not in it. */
size_t id_list_find(const struct id_list *list, const char *id);
bool id_list_has(const struct id_list *list, const char *id);

/* Puts an id at `index`, or last if that is beyond the end, and takes it from where it was. A full
 * list forgets its first. */
void id_list_put(struct id_list *list, const char *id, size_t index);
void id_list_remove(struct id_list *list, const char *id);

/* A file that does not exist holds no choices. */
thorp_status choices_load(struct choices *choices, const char *path, thorp_error *error);
thorp_status choices_save(const struct choices *choices, const char *path, thorp_error *error);

#endif
