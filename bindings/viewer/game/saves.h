/* The player's saves: NAME.thorp and NAME.replay in the home folder's `saves`. */
#ifndef VIEWER_GAME_SAVES_H
#define VIEWER_GAME_SAVES_H

#include "game/game.h"

/* Writes both, and names the game so. */
bool saves_write(struct game *game, const char *home, const char *name, thorp_error *error);

/* Keeps a game that is being left unsaved, under a name that replaces nothing. */
bool saves_keep(struct game *game, const char *home, thorp_error *error);

/* Names a game after the file that it came from, if that is one of these saves. */
void saves_adopt(struct game *game, const char *home, const char *path);

#endif
