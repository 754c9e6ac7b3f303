/* The player's saves: NAME.thorp and NAME.replay in the home folder's `saves`. */
#ifndef VIEWER_GAME_SAVES_H
#define VIEWER_GAME_SAVES_H

#include "common/folder.h"
#include "game/game.h"

enum save_part {
    SAVE_COLONY,
    SAVE_REPLAY,
    SAVE_PARTS
};

struct save {
    char name[NAME_MAX + 1];
    bool has[SAVE_PARTS];
    struct timespec changed;
};

/* Starts as zeros, and is freed with free(saves.list.items). */
struct saves {
    LIST(struct save) list; /* the newest first */
};

bool saves_read(struct saves *saves, const char *home, thorp_error *error);
void saves_path(char out[PATH_MAX], const char *home, const char *name, enum save_part part);

/* Whether a file may be called so. */
bool saves_check_name(const char *name, thorp_error *error);

/* Whether saving under this name would replace another game's files. */
bool saves_would_replace(const struct game *game, const char *home, const char *name);

/* Writes both, and names the game so. A replay that is being watched gets no name, since its next
 * save may be of an earlier moment. */
bool saves_write(struct game *game, const char *home, const char *name, thorp_error *error);

/* The same under a name that replaces nothing: `stem`, the date and the time. */
bool saves_write_new(struct game *game, const char *home, const char *stem,
                     char name[THORP_MAX_NAME_BYTES], thorp_error *error);

/* Keeps a game that is being left unsaved, under a name that replaces nothing. */
bool saves_keep(struct game *game, const char *home, thorp_error *error);

/* Names a game after the file that it came from, if that is one of these saves. */
void saves_adopt(struct game *game, const char *home, const char *path);

#endif
