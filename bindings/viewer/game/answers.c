/* The answers that the screens ask for again and again. */
#include "game/parts.h"

#include "common/words.h"

static const float FRESH_SECONDS = 0.25F;
static const float SLOW_SECONDS = 5;
static const float UNWANTED_SECONDS = 1; /* or a paused game would keep all that was pointed at */

static bool has_same_rows(const struct game *game, const struct answer *answer)
{
    return answer->actions == game->actions && answer->people == game->people.list.count;
}

void answers_age(struct game *game, float seconds)
{
    size_t kept = 0;
    for (size_t i = 0; i < game->answers.count; i++) {
        struct answer answer = game->answers.items[i];
        answer.age += seconds;
        answer.unasked += seconds;
        const bool is_current =
            answer.tick == thorp_sim_tick(game->colony) && answer.unasked < UNWANTED_SECONDS;
        if (has_same_rows(game, &answer) && (is_current || answer.age < answer.lasts)) {
            game->answers.items[kept++] = answer;
            continue;
        }
        free(answer.question);
        thorp_frame_release(answer.frame);
    }
    game->answers.count = kept;
}

/* A table is asked for without `json`. */
static const thorp_frame *ask(struct game *game, const char *name, const char *json, float lasts)
{
    char *question = words_make("%s %s", name, json ? json : "");
    for (size_t i = 0; i < game->answers.count; i++) {
        struct answer *answer = &game->answers.items[i];
        if (has_same_rows(game, answer) && words_equal(answer->question, question)) {
            free(question);
            answer->unasked = 0;
            return answer->frame;
        }
    }
    struct answer *answer = LIST_ADD(game->answers);
    *answer = (struct answer){.question = question,
                              .lasts = lasts,
                              .tick = thorp_sim_tick(game->colony),
                              .actions = game->actions,
                              .people = game->people.list.count};
    if (json != NULL)
        thorp_sim_query(game->colony, name, json, &answer->frame, NULL);
    else
        thorp_sim_table(game->colony, name, &answer->frame, NULL);
    return answer->frame;
}

const thorp_frame *game_ask(struct game *game, const char *query, const struct argument *arguments)
{
    char *json = arguments_to_json(arguments);
    const thorp_frame *frame = ask(game, query, json, FRESH_SECONDS);
    free(json);
    return frame;
}

const thorp_frame *game_table(struct game *game, const char *table)
{
    return ask(game, table, NULL, FRESH_SECONDS);
}

const thorp_frame *game_ask_seldom(struct game *game, const char *query)
{
    return ask(game, query, "{}", SLOW_SECONDS);
}

static int32_t last_from(int32_t first, int32_t size)
{
    return (first + THORP_CHUNK_SIDE < size ? first + THORP_CHUNK_SIDE : size) - 1;
}

thorp_frame *game_ask_chunk(const struct game *game, const char *query, const char *name,
                            int32_t chunk_x, int32_t chunk_y)
{
    const int32_t min[2] = {chunk_x * THORP_CHUNK_SIDE, chunk_y * THORP_CHUNK_SIDE};
    const int32_t max[2] = {last_from(min[0], game->size[0]), last_from(min[1], game->size[1])};
    char *json = arguments_to_json(ARGUMENTS(COLUMN("min", min), COLUMN("max", max),
                                             ONLY_IF(name != NULL, TEXT("name", name))));
    thorp_frame *frame = NULL;
    thorp_sim_query(game->colony, query, json, &frame, NULL);
    free(json);
    return frame;
}
