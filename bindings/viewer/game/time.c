/* A game's clock: speeds, pausing, and seeking in a replay. */
#include "game/parts.h"

#include "common/clock.h"

enum {
    TICKS_BETWEEN_LOOKS = 4 /* at the clock */
};

static const float NOTICE_SECONDS = 7;

void game_set_speed(struct game *game, int speed)
{
    game->speed = speed;
    if (speed > 0)
        game->resumed_speed = speed;
}

void game_toggle_pause(struct game *game)
{
    game_set_speed(game, game->speed > 0 ? 0 : game->resumed_speed);
}

static bool move_to(struct game *game, uint64_t tick, thorp_error *error)
{
    if (game->replay == NULL) {
        game->unsaved = true;
        return thorp_sim_step(game->colony, tick - thorp_sim_tick(game->colony), error) == THORP_OK;
    }
    const thorp_status status = thorp_replay_seek(game->replay, tick, error);
    MUST(thorp_replay_peek, game->replay, &game->colony);
    return status == THORP_OK;
}

/* Returns whether it got there. A failure pauses the game. */
static bool run_to(struct game *game, uint64_t goal, double deadline)
{
    uint64_t tick = thorp_sim_tick(game->colony);
    while (tick != goal) {
        tick = goal < tick + TICKS_BETWEEN_LOOKS ? goal : tick + TICKS_BETWEEN_LOOKS;
        thorp_error error;
        if (!move_to(game, tick, &error)) {
            game_notify(game, true, "%s", error.message);
            game_set_speed(game, 0);
            game->seeking = false;
            return false;
        }
        if (clock_now() > deadline)
            break;
    }
    return tick == goal;
}

static void seek(struct game *game, double deadline)
{
    if (run_to(game, game->sought_tick, deadline))
        game->seeking = false;
    game->people.list.count = 0; /* nobody walked here */
    game->animals.list.count = 0;
    game->horde.zombies.count = game->horde.corpses.count = 0;
    game->owed_ticks = 0;
    answers_age(game, INFINITY);
    game_read(game, 0);
}

static void play(struct game *game, float seconds, double deadline)
{
    game->owed_ticks += (double)seconds * game->rates[game->speed] * THORP_TICKS_PER_SECOND;
    const uint64_t start = thorp_sim_tick(game->colony);
    uint64_t goal = start + (uint64_t)game->owed_ticks;
    game->owed_ticks -= floor(game->owed_ticks);
    if (game->replay != NULL && goal > thorp_replay_last_tick(game->replay)) {
        goal = thorp_replay_last_tick(game->replay);
        game_set_speed(game, 0);
    }
    if (goal == start)
        return;
    run_to(game, goal, deadline);
    game_read(game, thorp_sim_tick(game->colony) - start);
}

static void age_notices(struct game *game, float seconds)
{
    for (size_t i = 0; i < game->notice_count; i++)
        game->notices[i].age += seconds;
    while (game->notice_count > 0 && game->notices[game->notice_count - 1].age > NOTICE_SECONDS)
        game->notice_count--;
}

void game_advance(struct game *game, float seconds, double deadline)
{
    if (game->seeking)
        seek(game, deadline);
    else
        play(game, seconds, deadline);
    const double now =
        ((double)thorp_sim_tick(game->colony) + game->owed_ticks) / THORP_TICKS_PER_SECOND;
    game->passed = (float)fabs(now - game->seconds);
    game->seconds = now;
    people_place(&game->people, (float)game->owed_ticks, game->passed);
    animals_place(&game->animals, (float)game->owed_ticks, game->passed);
    horde_place(&game->horde, (float)game->owed_ticks, game->passed);
    answers_age(game, seconds);
    age_notices(game, seconds);
}

void game_seek(struct game *game, uint64_t tick)
{
    const uint64_t first = thorp_replay_first_tick(game->replay);
    const uint64_t last = thorp_replay_last_tick(game->replay);
    game->sought_tick = tick < first ? first : tick;
    game->sought_tick = tick > last ? last : game->sought_tick;
    game->seeking = true;
}

void game_take_over(struct game *game)
{
    MUST(thorp_replay_colony, game->replay, &game->colony);
    thorp_replay_destroy(game->replay);
    game->replay = NULL;
    game->seeking = false;
    game->name[0] = '\0'; /* another history, which must not replace the first unasked */
    /* Nobody holds the keys that steered them. */
    for (size_t row = 0; row < game->people.list.count; row++) {
        const struct person *person = &game->people.list.items[row];
        if (person->possessed)
            game_submit(game, "People.Release", ARGUMENTS(NUMBER("who", person->id)));
    }
}
