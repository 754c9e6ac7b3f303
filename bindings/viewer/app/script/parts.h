/* What the files of a script share. */
#ifndef VIEWER_APP_SCRIPT_PARTS_H
#define VIEWER_APP_SCRIPT_PARTS_H

#include "app/script/script.h"

enum {
    MAX_WORDS = 6,
    SCRIPT_FRAMES_PER_SECOND = 30
};

struct command;

struct line {
    const struct command *command;
    size_t number;
    const char *words[MAX_WORDS]; /* after the command's name */
    size_t count;
};

struct script {
    const char *path;
    char *text;
    LIST(struct line) lines;

    /* While it plays. */
    struct app *app;
    const struct line *line;
    v2 pointer;
    double shown_at;
};

struct command {
    const char *name;
    size_t least, most; /* words; 1 and 0 for all the rest of the line */
    const char *example;
    void (*run)(struct script *script, const struct line *line);
    bool waits_for_game;
};

extern const struct command COMMANDS[];
extern const size_t COMMAND_COUNT;

/* Names the file and the line. */
_Noreturn void script_fail(const struct script *script, const char *format, ...) PRINTF_LIKE(2, 3);
double script_number(const struct script *script, size_t word, double low, double high);

/* Fails without one. */
struct game *script_game(const struct script *script);
bool script_is_loading(const struct script *script);
void script_frame(struct script *script, float seconds);
void script_wait(struct script *script, double seconds);
void script_wait_for_game(struct script *script);
void script_screenshot(struct script *script, const char *path);

/* places.c. The first gives NULL if the text does not show. */
const struct sighting *script_find_text(const struct script *script, const char *text);
v2 script_find_place(struct script *script);

/* events.c: each takes a frame. */
void send_move(struct script *script, v2 to, v2 by);
void send_button(struct script *script, enum mouse_button button, bool down, int clicks);
void send_wheel(struct script *script, float steps);
void send_key(struct script *script, const char *name, bool down);
void send_text(struct script *script, const char *text);

/* reports.c */
void run_report(struct script *script, const struct line *line);
void run_measure(struct script *script, const struct line *line);

#endif
