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
        free(answer.refusal);
        thorp_frame_release(answer.frame);
    }
    game->answers.count = kept;
}

/* It takes over the question. A new answer has neither a frame nor a refusal. */
static struct answer *find_answer(struct game *game, char *question, float lasts)
{
    for (size_t i = 0; i < game->answers.count; i++) {
        struct answer *answer = &game->answers.items[i];
        if (has_same_rows(game, answer) && words_equal(answer->question, question)) {
            free(question);
            answer->unasked = 0;
            return answer;
        }
    }
    struct answer *answer = LIST_ADD(game->answers);
    *answer = (struct answer){.question = question,
                              .lasts = lasts,
                              .tick = thorp_sim_tick(game->colony),
                              .actions = game->actions,
                              .people = game->people.list.count};
    return answer;
}

static const struct answer *ask(struct game *game, const char *query,
                                const struct argument *arguments, float lasts)
{
    char *json = arguments_to_json(arguments);
    struct answer *answer = find_answer(game, words_make("%s %s", query, json), lasts);
    free(json);
    if (answer->frame != NULL || answer->refusal != NULL)
        return answer;
    thorp_error error;
    answer->frame = game_query(game, query, arguments, &error);
    if (answer->frame == NULL)
        answer->refusal = words_make("%s", without_label(error.message, query));
    return answer;
}

const thorp_frame *game_ask(struct game *game, const char *query, const struct argument *arguments)
{
    return ask(game, query, arguments, FRESH_SECONDS)->frame;
}

const char *game_refusal(struct game *game, const char *query, const struct argument *arguments)
{
    return ask(game, query, arguments, FRESH_SECONDS)->refusal;
}

const thorp_frame *game_table(struct game *game, const char *table)
{
    struct answer *answer = find_answer(game, words_make("%s", table), FRESH_SECONDS);
    if (answer->frame == NULL)
        thorp_sim_table(game->colony, table, &answer->frame, NULL);
    return answer->frame;
}

const thorp_frame *game_ask_seldom(struct game *game, const char *query)
{
    return ask(game, query, NULL, SLOW_SECONDS)->frame;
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
    return game_query(game, query,
                      ARGUMENTS(COLUMN("min", min), COLUMN("max", max),
                                ONLY_IF(name != NULL, TEXT("name", name))),
                      NULL);
}
