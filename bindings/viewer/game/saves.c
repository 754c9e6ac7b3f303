#include "game/saves.h"

bool saves_write(struct game *game, const char *home, const char *name, thorp_error *error)
{
    (void)game, (void)home, (void)name, (void)error;
    return true;
}

bool saves_keep(struct game *game, const char *home, thorp_error *error)
{
    (void)game, (void)home, (void)error;
    return true;
}

void saves_adopt(struct game *game, const char *home, const char *path)
{
    (void)game, (void)home, (void)path;
}
