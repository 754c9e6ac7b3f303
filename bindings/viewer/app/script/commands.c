/* What each line of a script does. */
#include "app/script/parts.h"

#include <SDL_timer.h>
#include <string.h>

static const double LONGEST_WAIT = 86400;
static const double USUAL_PATIENCE = 30;
static const double FARTHEST = 1e6;

static void run_point(struct script *script, const struct line *line)
{
    (void)line;
    const v2 to = script_find_place(script);
    send_move(script, to, V2(to.x - script->pointer.x, to.y - script->pointer.y));
}

static void click(struct script *script, enum mouse_button button, int times)
{
    run_point(script, script->line);
    for (int clicks = 1; clicks <= times; clicks++) {
        send_button(script, button, true, clicks);
        send_button(script, button, false, clicks);
    }
    script_frame(script, 0); /* shows what came of it */
}

static void run_click(struct script *script, const struct line *line)
{
    const char *name = line->command->name;
    click(script, name[0] == 'r' ? RIGHT_BUTTON : LEFT_BUTTON, name[0] == 'd' ? 2 : 1);
}

static size_t choice_in(const struct script *script, const char *const *choices, size_t count)
{
    const struct line *line = script->line;
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(line->words[0], choices[i]) == 0)
            return i;
    }
    script_fail(script, "%s was given \"%s\"; give %s", line->command->name, line->words[0],
                line->command->example);
}

static void run_button(struct script *script, const struct line *line)
{
    static const char *const NAMES[BUTTONS] = {"left", "middle", "right"};
    send_button(script, (enum mouse_button)choice_in(script, NAMES, BUTTONS),
                strcmp(line->command->name, "press") == 0, 1);
}

static void run_wheel(struct script *script, const struct line *line)
{
    (void)line;
    send_wheel(script, (float)script_number(script, 0, -1000, 1000));
}

static void run_look(struct script *script, const struct line *line)
{
    (void)line;
    send_move(script, script->pointer,
              V2((float)script_number(script, 0, -FARTHEST, FARTHEST),
                 (float)script_number(script, 1, -FARTHEST, FARTHEST)));
}

static void run_key(struct script *script, const struct line *line)
{
    const double seconds = line->count > 1 ? script_number(script, 1, 0, LONGEST_WAIT) : 0;
    send_key(script, line->words[0], true);
    script_wait(script, seconds - 1.0 / SCRIPT_FRAMES_PER_SECOND);
    send_key(script, line->words[0], false);
}

static void run_key_down(struct script *script, const struct line *line)
{
    send_key(script, line->words[0], true);
}

static void run_key_up(struct script *script, const struct line *line)
{
    send_key(script, line->words[0], false);
}

static void run_type(struct script *script, const struct line *line)
{
    send_text(script, line->words[0]);
}

static void run_wait(struct script *script, const struct line *line)
{
    (void)line;
    script_wait(script, script_number(script, 0, 0, LONGEST_WAIT));
}

static void wait_for_text(struct script *script, const struct line *line, bool shown)
{
    const double seconds =
        line->count > 1 ? script_number(script, 1, 0, LONGEST_WAIT) : USUAL_PATIENCE;
    long left = lround(seconds * SCRIPT_FRAMES_PER_SECOND);
    while ((script_find_text(script, line->words[0]) != NULL) != shown) {
        if (!script_is_loading(script) && left-- <= 0)
            script_fail(script, "\"%s\" %s on the screen after %g seconds", line->words[0],
                        shown ? "was not" : "was still", seconds);
        script_wait(script, 1.0 / SCRIPT_FRAMES_PER_SECOND);
    }
}

static void run_until(struct script *script, const struct line *line)
{
    wait_for_text(script, line, true);
}

static void run_while(struct script *script, const struct line *line)
{
    wait_for_text(script, line, false);
}

static void run_camera(struct script *script, const struct line *line)
{
    struct game *game = script_game(script);
    struct control *control = &script->app->control;
    const struct orbit to = {.anchor = V3((float)script_number(script, 0, 0, game->size[0]),
                                          (float)script_number(script, 1, 0, game->size[1]), 0),
                             .yaw = glm_rad((float)script_number(script, 2, -FARTHEST, FARTHEST)),
                             .pitch = glm_rad((float)script_number(script, 3, 0, 90)),
                             .distance = (float)script_number(script, 4, 0, FARTHEST)};
    control_toggle_mode(control, game, CAMERA_ANCHORED);
    camera_fly(&control->camera, to,
               line->count > 5 ? (float)script_number(script, 5, 0, LONGEST_WAIT) : 0);
    script_frame(script, 0);
}

static void run_cutaway(struct script *script, const struct line *line)
{
    (void)line;
    control_set_cutaway(&script->app->control, script_game(script),
                        (int32_t)script_number(script, 0, 1, NO_CUTAWAY));
    script_frame(script, 0);
}

static void run_interface(struct script *script, const struct line *line)
{
    static const char *const STATES[] = {"on", "off"};
    (void)line;
    script->app->hides_interface = choice_in(script, STATES, COUNT_OF(STATES)) == 1;
    script_frame(script, 0);
}

static void run_resize(struct script *script, const struct line *line)
{
    (void)line;
    if (script->app->window.headless)
        script_fail(script, "there is no window to resize; give the size with --window");
    SDL_SetWindowSize(script->app->window.handle,
                      (int)script_number(script, 0, LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE),
                      (int)script_number(script, 1, LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE));
    script_frame(script, 0);
    SDL_GL_SwapWindow(script->app->window.handle); /* which is when the driver notices */
}

static void run_screenshot(struct script *script, const struct line *line)
{
    script_screenshot(script, line->words[0]);
}

static void run_capture(struct script *script, const struct line *line)
{
    const char *path = strcasecmp(line->words[0], "off") == 0 ? NULL : line->words[0];
    thorp_error error;
    if (!sound_capture(script->app->sound, path, &error))
        script_fail(script, "%s", error.message);
    script_frame(script, 0);
}

static void run_quit(struct script *script, const struct line *line)
{
    (void)line;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    script_frame(script, 0);
}

const struct command COMMANDS[] = {
    {"point", 1, 3, "640 360", run_point, false},
    {"click", 1, 3, "\"New game\"", run_click, false},
    {"double-click", 1, 3, "person Ada", run_click, false},
    {"right-click", 1, 3, "column 100 96", run_click, false},
    {"press", 1, 1, "left, middle or right", run_button, true},
    {"release", 1, 1, "left, middle or right", run_button, true},
    {"wheel", 1, 1, "-3", run_wheel, true},
    {"look", 2, 2, "200 -40", run_look, true},
    {"key", 1, 1, "Return", run_key, true},
    {"hold", 2, 2, "W 1.5", run_key, true},
    {"key-down", 1, 1, "W", run_key_down, true},
    {"key-up", 1, 1, "W", run_key_up, true},
    {"type", 1, 0, "dig here", run_type, true},
    {"wait", 1, 1, "2", run_wait, true},
    {"until", 1, 2, "\"Day 2\" 120", run_until, false},
    {"while", 1, 2, "\"mining\" 120", run_while, false},
    {"camera", 5, 6, "100 96 45 40 80", run_camera, true},
    {"cutaway", 1, 1, "100", run_cutaway, true},
    {"interface", 1, 1, "on or off", run_interface, true},
    {"resize", 2, 2, "1920 1080", run_resize, true},
    {"screenshot", 1, 1, "pit.png", run_screenshot, false},
    {"capture", 1, 1, "rain.wav, or off", run_capture, true},
    {"report", 0, 0, "", run_report, true},
    {"measure", 1, 2, "120", run_measure, true},
    {"quit", 0, 0, "", run_quit, true},
};
const size_t COMMAND_COUNT = COUNT_OF(COMMANDS);
