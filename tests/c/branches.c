#include "branches.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/single_threaded.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_OPEN_FILES = 16
};

bool can_branch(void)
{
    return __libc_single_threaded;
}

bool branch_off(int *ending)
{
    /* A copy that reads on in a file or a folder moves the original's place in it too. */
    const int cause = errno;
    off_t places[MOST_OPEN_FILES];
    for (int file = 0; file < MOST_OPEN_FILES; file++) {
        const bool is_read = (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY;
        places[file] = is_read ? lseek(file, 0, SEEK_CUR) : -1;
    }
    const pid_t copy = fork();
    if (copy == 0)
        return true;
    int status = 0;
    const bool has_exited = copy > 0 && waitpid(copy, &status, 0) == copy && WIFEXITED(status);
    *ending = has_exited ? WEXITSTATUS(status) : -1;
    for (int file = 0; file < MOST_OPEN_FILES; file++) {
        if (places[file] >= 0)
            (void)lseek(file, places[file], SEEK_SET);
    }
    errno = cause;
    return false;
}
