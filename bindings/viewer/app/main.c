#include "app/script/script.h"
#include "common/clock.h"

#include <SDL_timer.h>

/* A longer frame, as after a stall, counts as this long. */
static const double LONGEST_FRAME = 0.25;
/* Where the display does not set the pace. */
static const double SHORTEST_FRAME = 1.0 / 250;

static void run(struct app *app)
{
    app->unhurried = false;
    for (double last = clock_now(); app->stage != STAGE_ENDED;) {
        const double now = clock_now();
        app_update(app, (float)fmin(now - last, LONGEST_FRAME));
        last = now;
        if (!(SDL_GetWindowFlags(app->window.handle) & SDL_WINDOW_MINIMIZED)) {
            app_draw(app);
            SDL_GL_SwapWindow(app->window.handle);
        }
        SDL_Delay((Uint32)(fmax(now + SHORTEST_FRAME - clock_now(), 0) * 1000));
    }
}

int main(int count, char **words)
{
    const struct launch launch = launch_read(count, words);
    struct script *script = script_read(launch.script);
    struct app *app = app_create(&launch);
    script_play(script, app);
    script_destroy(script);
    if (app->stage != STAGE_ENDED && !launch.headless && launch.screenshot == NULL)
        run(app);
    app_destroy(app);
    return 0;
}
