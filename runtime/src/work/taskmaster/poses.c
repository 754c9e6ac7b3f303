/* What a renderer needs of each person at every tick, without any text. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/taskmaster/parts.h"

#include <math.h>

struct pose_columns {
    int32_t *id;
    float (*position)[3];
    struct flat *heading;
    int32_t *motion, *activity, *stage;
    uint8_t *possessed;
    struct cell *target;
    int32_t *map, *carrier, *partner, *talked_with;
    float *talked_ago, *talk_tone;
};

static struct pose_columns add_columns(struct table *out, const struct taskmaster *taskmaster)
{
    struct pose_columns columns = {0};
    columns.id = TABLE_VALUES(out, "id", int32_t);
    columns.position = table_vector_values(out, "position", THORP_FLOAT32, 3);
    columns.heading = table_vector_values(out, "heading", THORP_FLOAT32, 2);
    columns.motion = TABLE_LABELLED_VALUES(out, "motion", MOTION_NAMES);
    columns.activity =
        column_values(keys_add_column(out, "activity", taskmaster->board->kinds.rules));
    columns.stage = TABLE_LABELLED_VALUES(out, "stage", STAGE_NAMES);
    columns.possessed = TABLE_VALUES(out, "possessed", uint8_t);
    columns.target = table_vector_values(out, "target", THORP_INT32, 3);
    columns.map = TABLE_VALUES(out, "map", int32_t);
    columns.carrier = TABLE_VALUES(out, "carrier", int32_t);
    columns.partner = TABLE_VALUES(out, "partner", int32_t);
    columns.talked_with = TABLE_VALUES(out, "talked_with", int32_t);
    columns.talked_ago = TABLE_VALUES(out, "talked_ago", float);
    columns.talk_tone = TABLE_VALUES(out, "talk_tone", float);
    return columns;
}

static void list_body(const struct bodies *bodies, size_t person, const struct pose_columns *out)
{
    const struct cell cell = bodies->cell[person];
    out->position[person][0] = (float)cell.x + 0.5F + bodies->offset[person].x;
    out->position[person][1] = (float)cell.y + 0.5F + bodies->offset[person].y;
    out->position[person][2] =
        (float)cell.z + bodies->jumps.lift[person] - bodies_draught(bodies, person);
    out->heading[person] = bodies->heading[person];
    out->map[person] = bodies->map[person];
    out->carrier[person] = bodies->carrier[person];
    out->motion[person] = bodies->motion[person];
}

static void list_doing(const struct taskmaster *taskmaster, size_t person,
                       const struct pose_columns *out)
{
    const struct brains *brains = &taskmaster->brains;
    const struct board *board = taskmaster->board;
    const int32_t stage = brains->stage[person];
    const bool busy = stage == STAGE_GOING || stage == STAGE_DOING;
    const int32_t job = board->claims.job[person] - 1;
    const enum job_effect effect = board->kinds.list[brains->job[person]].effect;
    const bool visits = effect == JOB_VISIT || effect == JOB_WATCH;
    out->activity[person] = brains->job[person];
    out->stage[person] = stage;
    out->possessed[person] = brains->possessed[person];
    out->target[person] =
        job >= 0 ? board_place_of_job(board, (size_t)job) : (struct cell){-1, -1, -1};
    if (busy && visits && personal_partner(taskmaster, person) >= 0)
        out->partner[person] = brains->partner[person];
}

/* A memory keeps only the second, so a conversation counts from the start of that. */
static void list_talk(const struct minds *minds, size_t person, int64_t tick,
                      const struct pose_columns *out)
{
    const struct memory *chat = minds_latest_chat(minds, person);
    out->talked_ago[person] = INFINITY;
    if (chat == NULL)
        return;
    out->talked_with[person] = chat->other;
    out->talked_ago[person] =
        (float)(minds->now - chat->second) + (float)(tick % TICKS_PER_SECOND) / TICKS_PER_SECOND;
    out->talk_tone[person] = minds_moodlet(minds, chat, &minds->tuning->chat_feelings);
}

static thorp_status list_poses(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)arguments;
    const struct taskmaster *taskmaster = self;
    TRY(table_grow(out, taskmaster->life->people->rows, error));
    const struct pose_columns columns = add_columns(out, taskmaster);
    TRY(table_check_complete(out, error));
    for (size_t person = 0; person < out->rows; person++) {
        columns.id[person] = life_id(taskmaster->life, person);
        list_body(taskmaster->bodies, person, &columns);
        list_doing(taskmaster, person, &columns);
        list_talk(&taskmaster->social->minds, person, *context->tick, &columns);
    }
    return THORP_OK;
}

const struct request POSES_QUERY = {
    .name = "poses",
    .description = "Exactly where each person is, what they are doing, and whom they last talked "
                   "with, for drawing them.",
    .answer = list_poses,
};
