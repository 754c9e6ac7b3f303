/* A game's clock: speeds, pausing, and seeking in a replay. */
#include "game/parts.h"

#include "common/clock.h"

static const float NOTICE_SECONDS = 7;

void game_set_speed(struct game *game, int speed)
{
    game->speed = speed;
    game->clock.speed = game->rates[speed];
    if (speed > 0)
        game->resumed_speed = speed;
}

void game_toggle_pause(struct game *game)
{
    game_set_speed(game, game->speed > 0 ? 0 : game->resumed_speed);
}

/* A failure pauses the game. */
static void take_outcome(struct game *game, thorp_status status, const thorp_error *error)
{
    if (game->replay != NULL)
        MUST(thorp_replay_peek, game->replay, &game->colony);
    if (status == THORP_OK)
        return;
    game_notify(game, true, "%s", error->message);
    game_set_speed(game, 0);
    game->seeking = false;
}

static void seek(struct game *game)
{
    thorp_error error;
    take_outcome(game, thorp_replay_approach(game->replay, &game->clock, game->sought_tick, &error),
                 &error);
    if (thorp_replay_tick(game->replay) == game->sought_tick)
        game->seeking = false;
    game->people.list.count = 0; /* nobody walked here */
    game->animals.list.count = 0;
    game->horde.zombies.count = game->horde.corpses.count = 0;
    answers_age(game, INFINITY);
    game_read(game, 0);
}

static void play(struct game *game, float seconds)
{
    thorp_replay *replay = game->replay;
    thorp_error error;
    const thorp_status status =
        replay != NULL ? thorp_replay_advance(replay, &game->clock, seconds, &error)
                       : thorp_colony_advance(game->colony, &game->clock, seconds, &error);
    take_outcome(game, status, &error);
    if (replay != NULL && thorp_replay_tick(replay) == thorp_replay_last_tick(replay))
        game_set_speed(game, 0);
    if (game->clock.taken == 0)
        return;
    game->unsaved |= replay == NULL;
    game_read(game, game->clock.taken);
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
    game->clock.budget = fmax(deadline - clock_now(), 0);
    if (game->seeking)
        seek(game);
    else
        play(game, seconds);
    const double now =
        ((double)thorp_sim_tick(game->colony) + game->clock.share) / THORP_TICKS_PER_SECOND;
    game->passed = (float)fabs(now - game->seconds);
    game->seconds = now;
    people_place(&game->people, (float)game->clock.share, game->passed);
    animals_place(&game->animals, (float)game->clock.share, game->passed);
    horde_place(&game->horde, (float)game->clock.share, game->passed);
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
