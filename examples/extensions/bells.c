/* Bells. They are hung at a spot, ringing one cheers everybody in earshot, and they are tolled for
 * the dead.
 *
 *     cc bells.c $(pkg-config --cflags --libs thorp) && ./a.out */
#include <stdio.h>
#include <stdlib.h>
#include <thorp/thorp.h>

/* Returns early if a call fails. What a function has written to its tables is then undone. */
#define TRY(call)                          \
    do {                                   \
        const thorp_status tried = (call); \
        if (tried != THORP_OK)             \
            return tried;                  \
    } while (0)

#define HUNG "bells.hung"

enum {
    EARSHOT = 40 /* in voxels */
};

struct bells {
    const void *x, *y;
    size_t count;
};

static thorp_status read_bells(thorp_call *call, struct bells *out, thorp_error *error)
{
    TRY(thorp_call_read(call, HUNG, "x", THORP_INT32, &out->x, NULL, error));
    return thorp_call_read(call, HUNG, "y", THORP_INT32, &out->y, &out->count, error);
}

/* Its row, or the number of bells if there is none. */
static size_t bell_at(const struct bells *bells, const int32_t *place)
{
    const int32_t *x = bells->x, *y = bells->y;
    size_t row = 0;
    while (row < bells->count && (x[row] != place[0] || y[row] != place[1]))
        row++;
    return row;
}

static thorp_status add_to(thorp_call *call, const char *column, size_t row, int32_t amount,
                           thorp_error *error)
{
    void *value = NULL;
    TRY(thorp_call_write(call, HUNG, column, THORP_INT32, row, 1, &value, error));
    *(int32_t *)value += amount;
    return THORP_OK;
}

/* The action Bells.Hang. */
static thorp_status hang(thorp_call *call, thorp_error *error)
{
    const int32_t *at = call->arguments[0].place;
    struct bells bells;
    size_t row = 0;
    TRY(read_bells(call, &bells, error));
    if (bell_at(&bells, at) < bells.count)
        return thorp_refuse(error, "a bell hangs there already; choose another place");
    TRY(thorp_call_append(call, HUNG, 1, &row, error));
    TRY(add_to(call, "x", row, at[0], error));
    return add_to(call, "y", row, at[1], error);
}

static thorp_status cheer_listeners(thorp_call *call, const int32_t *place, thorp_error *error)
{
    for (size_t row = 0;; row++) {
        const void *ids = NULL, *cells = NULL; /* read anew, since an action may move them */
        size_t people = 0;
        TRY(thorp_call_read(call, "people", "id", THORP_INT32, &ids, &people, error));
        TRY(thorp_call_read(call, "bodies", "cell", THORP_INT32, &cells, NULL, error));
        if (row >= people)
            return THORP_OK;
        const int32_t *cell = (const int32_t *)cells + 3 * row;
        if (abs(cell[0] - place[0]) > EARSHOT || abs(cell[1] - place[1]) > EARSHOT)
            continue;
        char json[80];
        (void)snprintf(json, sizeof json, "{\"who\": %d, \"need\": \"Recreation\", \"level\": 1}",
                       ((const int32_t *)ids)[row]);
        TRY(thorp_sim_submit(call->sim, "People.SetNeed", json, NULL, error));
    }
}

/* The effect of the job Ring, which does nothing where no bell hangs. */
static thorp_status ring(thorp_call *call, thorp_error *error)
{
    struct bells bells;
    TRY(read_bells(call, &bells, error));
    const size_t row = bell_at(&bells, call->box.min);
    if (row == bells.count)
        return THORP_OK;
    TRY(add_to(call, "rung", row, 1, error));
    return cheer_listeners(call, call->box.min, error);
}

/* After a death, anybody who is free rings the oldest bell. */
static thorp_status toll(thorp_call *call, thorp_error *error)
{
    struct bells bells;
    TRY(read_bells(call, &bells, error));
    if (bells.count == 0)
        return THORP_OK;
    char json[80];
    (void)snprintf(json, sizeof json, "{\"job\": \"Ring\", \"at\": [%d, %d]}",
                   *(const int32_t *)bells.x, *(const int32_t *)bells.y);
    return thorp_sim_submit(call->sim, "Tasks.Chore", json, NULL, error);
}

/* Sound carries over level ground, so the hills are halved. */
static thorp_status lower_hills(thorp_land *land, thorp_error *error)
{
    (void)error;
    const float first = land->heights[0];
    for (int32_t column = 0; column < land->shape[0] * land->shape[1]; column++)
        land->heights[column] = (land->heights[column] + first) / 2;
    return THORP_OK;
}

static const thorp_own_column COLUMNS[] = {
    {"x", THORP_INT32}, {"y", THORP_INT32}, {"rung", THORP_INT32}, {0}};
static const thorp_own_parameter WHERE[] = {{.name = "at", .type = THORP_ARGUMENT_PLACE}, {0}};

static const thorp_extension BELLS = {
    .size = sizeof BELLS,
    .name = "bells",
    .version = "1",
    .tables = (const thorp_own_table[]){{.name = HUNG, .columns = COLUMNS}, {0}},
    .actions = (const thorp_own_action[]){{"Bells.Hang", hang, .parameters = WHERE}, {0}},
    .jobs = (const thorp_own_job[]){{"Ring", ring, "ringing a bell", "Magic", .seconds = 3}, {0}},
    .listeners = (const thorp_own_listener[]){{"died", .hear = toll}, {0}},
    .stages = (const thorp_own_stage[]){{THORP_AFTER_RELIEF, lower_hills}, {0}},
};

static const thorp_extension *const EXTENSIONS[] = {&BELLS};
static const thorp_engine ENGINE = {
    .size = sizeof ENGINE, .extensions = EXTENSIONS, .extension_count = 1};

struct game {
    thorp_rules *base, *rules;
    thorp_world *world;
    thorp_sim *colony;
};

static thorp_status found(struct game *game, thorp_error *error)
{
    TRY(thorp_rules_create(&game->base, error));
    TRY(thorp_rules_extend(game->base, EXTENSIONS, 1, &game->rules, error));

    thorp_world_def land;
    thorp_world_def_init(&land, sizeof land);
    land.seed = 1;
    land.columns[0] = land.columns[1] = 64;
    land.engine = &ENGINE;
    TRY(thorp_world_generate(game->rules, &land, &game->world, error));

    thorp_sim_def def;
    thorp_sim_def_init(&def, sizeof def);
    def.people = 3;
    def.engine = &ENGINE;
    return thorp_colony_create(game->rules, game->world, &def, &game->colony, error);
}

static thorp_status play(thorp_sim *colony, thorp_error *error)
{
    const char *order = "{\"text\": \"ring at 32 32\", \"selected\": 1}";
    TRY(thorp_sim_submit(colony, "Bells.Hang", "{\"at\": [32, 32]}", NULL, error));
    TRY(thorp_sim_submit(colony, "Orders.Give", order, NULL, error));
    TRY(thorp_sim_step(colony, 400, error));
    TRY(thorp_sim_submit(colony, "Health.Kill", "{\"who\": 3}", NULL, error));
    TRY(thorp_sim_step(colony, 1200, error));

    char hash[THORP_HASH_SIZE];
    thorp_frame *bells = NULL;
    TRY(thorp_sim_hash(colony, hash, error));
    TRY(thorp_sim_table(colony, HUNG, &bells, error));
    const int32_t *rung = thorp_frame_find(bells, "rung")->data;
    printf("The bell was rung %d times.\n%s\n", rung[0], hash);
    thorp_frame_release(bells);
    return THORP_OK;
}

int main(void)
{
    struct game game = {0};
    thorp_error error;
    const bool ran = found(&game, &error) == THORP_OK && play(game.colony, &error) == THORP_OK;
    if (!ran)
        (void)fprintf(stderr, "%s\n", error.message);
    thorp_sim_destroy(game.colony);
    thorp_world_destroy(game.world);
    thorp_rules_release(game.rules);
    thorp_rules_release(game.base);
    return ran ? 0 : 1;
}
