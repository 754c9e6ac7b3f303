/* Asking about the horde. */
#include "combat/hordes/parts.h"
#include "life/looks.h"
#include "rules/keys.h"

/* The columns that both queries start with. */
static thorp_status list_identities(const struct hordes *hordes, struct table *out,
                                    thorp_error *error)
{
    const struct combatants *combatants = hordes->combatants;
    const struct life *life = combatants->bodies->life;
    const struct horde *horde = hordes->horde;
    TRY(table_grow(out, horde->table->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    int32_t *xenotype = column_values(keys_add_column(out, "xenotype", life->genetics.xenotypes));
    int32_t *sex = TABLE_LABELLED_VALUES(out, "sex", SEX_NAMES);
    int32_t *stage = column_values(keys_add_column(out, "stage", life->ages.stages));
    float *age = TABLE_VALUES(out, "age", float);
    int32_t *state = TABLE_LABELLED_VALUES(out, "state", GAIT_NAMES);
    uint8_t *crawling = TABLE_VALUES(out, "crawling", uint8_t);
    float *health = TABLE_VALUES(out, "health", float);
    float *speed = TABLE_VALUES(out, "speed", float);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++) {
        const struct condition condition = health_condition(combatants->health, horde->id[row]);
        id[row] = horde->id[row];
        xenotype[row] = horde->xenotype[row];
        sex[row] = horde->sex[row];
        stage[row] = horde->stage[row];
        age[row] = hordes->years[row];
        state[row] = hordes->gait[row];
        crawling[row] = hordes_crawls(hordes, &condition);
        health[row] = condition.health;
        speed[row] = hordes->stride[row] * TICKS_PER_SECOND;
    }
    return THORP_OK;
}

static thorp_status list_zombies(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    (void)context, (void)arguments;
    const struct hordes *hordes = self;
    const struct horde *horde = hordes->horde;
    TRY(list_identities(hordes, out, error));
    int32_t *faction = column_values(keys_add_column(out, "faction", hordes->combatants->factions));
    int32_t *prey = TABLE_VALUES(out, "prey", int32_t);
    int32_t *x = TABLE_VALUES(out, "x", int32_t);
    int32_t *y = TABLE_VALUES(out, "y", int32_t);
    int32_t *z = TABLE_VALUES(out, "z", int32_t);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++) {
        faction[row] = horde->faction[row];
        prey[row] = hordes->prey[row];
        x[row] = horde->cell[row].x;
        y[row] = horde->cell[row].y;
        z[row] = horde->cell[row].z;
    }
    return THORP_OK;
}

const struct request ZOMBIES_QUERY = {
    .name = "zombies",
    .description = "Each zombie's xenotype, sex, stage, age on a human's scale, state, whether it "
                   "crawls, its health, speed in voxels a second, faction, prey and cell.",
    .answer = list_zombies,
};

static void write_position(struct cell cell, struct flat offset, float out[3])
{
    out[0] = (float)cell.x + 0.5F + offset.x;
    out[1] = (float)cell.y + 0.5F + offset.y;
    out[2] = (float)cell.z;
}

static thorp_status list_poses(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)context, (void)arguments;
    const struct hordes *hordes = self;
    const struct horde *horde = hordes->horde;
    TRY(list_identities(hordes, out, error));
    uint64_t *key = TABLE_VALUES(out, "key", uint64_t);
    float(*position)[3] = table_vector_values(out, "position", THORP_FLOAT32, 3);
    float(*move)[3] = table_vector_values(out, "move", THORP_FLOAT32, 3);
    struct flat *heading = table_vector_values(out, "heading", THORP_FLOAT32, 2);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++) {
        struct cell cell = horde->cell[row];
        struct flat offset = horde->offset[row];
        key[row] = horde->key[row];
        heading[row] = horde->heading[row];
        write_position(cell, offset, position[row]);
        hordes_stride(hordes, row, &cell, &offset);
        write_position(cell, offset, move[row]);
        for (int axis = 0; axis < 3; axis++)
            move[row][axis] -= position[row][axis];
    }
    return THORP_OK;
}

const struct request ZOMBIE_POSES_QUERY = {
    .name = "zombie_poses",
    .description = "What each zombie is, exactly where it is, which way it faces and how its "
                   "present course moves it in a tick, for drawing it.",
    .answer = list_poses,
};

struct sitting {
    const struct horde *horde;
    const struct looks *looks;
};

static struct look describe(const void *source, size_t row, struct sitter *sitter)
{
    const struct sitting *sitting = source;
    const struct horde *horde = sitting->horde;
    *sitter = looks_sitter(sitting->looks, horde->key[row], horde->sex[row], horde->xenotype[row],
                           horde->stage[row]);
    return looks_roll(sitting->looks, sitter);
}

static thorp_status list_looks(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)arguments;
    const struct hordes *hordes = self;
    const struct sitting sitting = {hordes->horde, context_system(context, &LOOKS_SYSTEM)};
    TRY(table_grow(out, hordes->horde->table->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    TRY(looks_tabulate(sitting.looks, describe, &sitting, out, error));
    for (size_t row = 0; row < out->rows; row++)
        id[row] = hordes->horde->id[row];
    return THORP_OK;
}

const struct request ZOMBIE_LOOKS_QUERY = {
    .name = "zombie_looks",
    .description = "How each zombie looks, which never changes, with the columns of `looks`.",
    .answer = list_looks,
};
