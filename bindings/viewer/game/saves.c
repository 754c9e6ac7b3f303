#include "game/saves.h"

#include "common/files.h"
#include "common/words.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

enum {
    MAX_NAME_BYTES = 200 /* leaves a file's name room for its suffix and a temporary one's */
};

static const char *const SUFFIXES[SAVE_PARTS] = {".thorp", ".replay"};

void saves_path(char out[PATH_MAX], const char *home, const char *name, enum save_part part)
{
    words_write(out, PATH_MAX, "%s/saves/%s%s", home, name, SUFFIXES[part]);
}

/* Takes the suffix off a file's name, if it has that one. */
static bool name_of(const char *file, enum save_part part, char name[NAME_MAX + 1])
{
    const char *suffix = strrchr(file, '.');
    if (suffix == NULL || !words_equal(suffix, SUFFIXES[part]))
        return false;
    words_write(name, NAME_MAX + 1, "%.*s", (int)(suffix - file), file);
    return true;
}

static struct save *find_or_add(struct saves *saves, const char *name)
{
    for (size_t i = saves->list.count; i-- > 0;) {
        if (words_equal(saves->list.items[i].name, name))
            return &saves->list.items[i];
    }
    struct save *save = LIST_ADD(saves->list);
    *save = (struct save){0};
    WRITE(save->name, "%s", name);
    return save;
}

static int newest_first(const void *left, const void *right)
{
    const struct save *a = left;
    const struct save *b = right;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec > b->changed.tv_sec ? -1 : 1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec > b->changed.tv_nsec ? -1 : 1;
    return strcmp(a->name, b->name);
}

static void add_file(struct saves *saves, const struct folder_entry *file)
{
    for (enum save_part part = 0; part < SAVE_PARTS; part++) {
        char name[NAME_MAX + 1];
        if (file->is_folder || !name_of(file->name, part, name))
            continue;
        struct save *save = find_or_add(saves, name);
        if (!save->has[SAVE_COLONY])
            save->changed = file->changed;
        save->has[part] = true;
    }
}

bool saves_read(struct saves *saves, const char *home, thorp_error *error)
{
    char path[PATH_MAX];
    WRITE(path, "%s/saves", home);
    saves->list.count = 0;
    if (access(path, F_OK) != 0 && errno == ENOENT)
        return true;
    struct folder folder = {0};
    if (!folder_read(&folder, path, error))
        return false;
    for (size_t i = 0; i < folder.entries.count; i++)
        add_file(saves, &folder.entries.items[i]);
    free(folder.entries.items);
    if (saves->list.count > 0)
        qsort(saves->list.items, saves->list.count, sizeof *saves->list.items, newest_first);
    return true;
}

bool saves_check_name(const char *name, thorp_error *error)
{
    const char *slash = strpbrk(name, "/\\");
    if (name[0] == '\0')
        return refuse(error, "a save needs a name; type one");
    if (slash != NULL)
        return refuse(error, "a name cannot hold %c, which stands for a folder; leave it out",
                      *slash);
    if (name[0] == '.')
        return refuse(error, "a name cannot start with a full stop, which hides a file; remove it");
    if (strlen(name) > MAX_NAME_BYTES)
        return refuse(error, "the name takes %zu bytes, and the most is %d; shorten it",
                      strlen(name), MAX_NAME_BYTES);
    while (*name != '\0') {
        if (utf8proc_category(words_next(&name)) == UTF8PROC_CATEGORY_CC)
            return refuse(error,
                          "a name cannot hold a tab or another control character; retype it");
    }
    return true;
}

static bool exists(const char *home, const char *name, enum save_part part)
{
    char path[PATH_MAX];
    saves_path(path, home, name, part);
    return access(path, F_OK) == 0;
}

bool saves_would_replace(const struct game *game, const char *home, const char *name)
{
    return !words_equal(game->name, name) &&
           (exists(home, name, SAVE_COLONY) || exists(home, name, SAVE_REPLAY));
}

static bool make_folder(const char *home, thorp_error *error)
{
    char path[PATH_MAX];
    WRITE(path, "%s/saves", home);
    return folder_make(path, error);
}

/* A game's replay starts where it was loaded, so the one that leads up to there must stay. */
static bool set_replay_aside(const char *home, const char *name, thorp_error *error)
{
    char path[PATH_MAX];
    char part_name[NAME_MAX + 1];
    char part_path[PATH_MAX];
    int part = 1;
    do
        WRITE(part_name, "%s, part %d", name, part++);
    while (exists(home, part_name, SAVE_REPLAY) || exists(home, part_name, SAVE_COLONY));
    saves_path(path, home, name, SAVE_REPLAY);
    saves_path(part_path, home, part_name, SAVE_REPLAY);
    return rename(path, part_path) == 0 || errno == ENOENT || refuse_file(error, "rename", path);
}

bool saves_write(struct game *game, const char *home, const char *name, thorp_error *error)
{
    if (!saves_check_name(name, error) || !make_folder(home, error))
        return false;
    if (game->resumed && words_equal(name, game->name) && !set_replay_aside(home, name, error))
        return false;
    /* The replay comes first, since even a colony that has halted has one. */
    char path[PATH_MAX];
    saves_path(path, home, name, SAVE_REPLAY);
    if (thorp_colony_save_replay(game->colony, path, error) != THORP_OK)
        return false;
    saves_path(path, home, name, SAVE_COLONY);
    if (thorp_sim_save(game->colony, path, error) != THORP_OK)
        return false;
    if (game->replay == NULL && name != game->name)
        WRITE(game->name, "%s", name);
    game->unsaved = false;
    game->resumed = false;
    return true;
}

/* Makes an empty file under a free name, so that another viewer cannot take the same. */
static bool reserve(const char *home, const char *stem, char name[THORP_MAX_NAME_BYTES],
                    thorp_error *error)
{
    const time_t now = time(NULL);
    struct tm parts;
    char date[32];
    (void)strftime(date, sizeof date, "%Y-%m-%d %H.%M.%S", localtime_r(&now, &parts));
    words_write(name, THORP_MAX_NAME_BYTES, "%s %s", stem, date);
    for (int number = 2;; number++) {
        char path[PATH_MAX];
        saves_path(path, home, name, SAVE_COLONY);
        if (!exists(home, name, SAVE_REPLAY)) {
            const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            if (file >= 0)
                return close(file) == 0 || refuse_file(error, "write", path);
            if (errno != EEXIST)
                return refuse_file(error, "write", path);
        }
        words_write(name, THORP_MAX_NAME_BYTES, "%s %s (%d)", stem, date, number);
    }
}

bool saves_write_new(struct game *game, const char *home, const char *stem,
                     char name[THORP_MAX_NAME_BYTES], thorp_error *error)
{
    if (!make_folder(home, error) || !reserve(home, stem, name, error))
        return false;
    if (saves_write(game, home, name, error))
        return true;
    char reserved[PATH_MAX];
    saves_path(reserved, home, name, SAVE_COLONY);
    unlink(reserved);
    return false;
}

bool saves_keep(struct game *game, const char *home, thorp_error *error)
{
    char name[THORP_MAX_NAME_BYTES];
    return !game->unsaved || saves_write_new(game, home, "Autosave", name, error);
}

void saves_adopt(struct game *game, const char *home, const char *path)
{
    char name[NAME_MAX + 1];
    if (game->replay != NULL || !name_of(path_name(path), SAVE_COLONY, name) ||
        !saves_check_name(name, &(thorp_error){0}))
        return;
    char own_path[PATH_MAX];
    saves_path(own_path, home, name, SAVE_COLONY);
    struct stat opened;
    struct stat own;
    if (stat(path, &opened) == 0 && stat(own_path, &own) == 0 && opened.st_dev == own.st_dev &&
        opened.st_ino == own.st_ino) {
        WRITE(game->name, "%s", name);
        game->resumed = true;
    }
}
