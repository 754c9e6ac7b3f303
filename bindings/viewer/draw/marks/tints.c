#include "draw/marks/tints.h"

#include "common/sheet.h"

enum {
    NEUTRAL = 128,
    FULL = 127
};

static const struct tint CLEAR = {UINT8_MAX, 0, NEUTRAL, NEUTRAL};

static void wipe(struct tints *tints, struct span span)
{
    for (int y = span.low[1]; y < span.end[1]; y++) {
        for (int x = span.low[0]; x < span.end[0]; x++)
            tints->map[y * tints->width + x] = CLEAR;
    }
}

void tints_init(struct tints *tints, const struct game *game)
{
    const struct sheet sheet = sheet_open(game->rules, "Marks");
    *tints = (struct tints){
        .width = game->size[0],
        .depth = game->size[1],
        .map = allocate((size_t)game->size[0] * (size_t)game->size[1], sizeof *tints->map),
        .painted = NO_SPAN,
        .block.scales = {1 / (float)game->size[0], 1 / (float)game->size[1],
                         sheet_number(sheet, 0, "AreaOpacity"),
                         sheet_number(sheet, 0, "EdgeOpacity")},
    };
    colour_to_shares(sheet_colour(sheet, 0, "ForcedColor"), tints->block.colours[WORK_FORCED]);
    colour_to_shares(sheet_colour(sheet, 0, "PausedColor"), tints->block.colours[WORK_PAUSED]);
    colour_to_shares(sheet_colour(sheet, 0, "StuckColor"), tints->block.colours[WORK_STUCK]);
    tints->block.tool_high[3] = sheet_number(sheet_open(game->rules, "Farming"), 0, "Spacing");
    const struct span whole = {.end = {tints->width, tints->depth}};
    glGenBuffers(1, &tints->buffer);
    tints->texture = texture_create(UNIT_MARKS, GL_RGBA8, tints->width, tints->depth);
    wipe(tints, whole);
    span_send(whole, tints->texture, tints->map, tints->width);
    zones_init(&tints->zones, game, tints->block.washes);
}

void tints_release(struct tints *tints)
{
    texture_release(&tints->texture);
    glDeleteBuffers(1, &tints->buffer);
    free(tints->map);
    zones_release(&tints->zones);
}

static uint32_t digest_of(const struct designations *work)
{
    uint32_t digest = 0;
    for (size_t row = 0; row < work->rows; row++) {
        digest = scramble(digest + ((uint32_t)work->x[row] << 16 | (uint32_t)work->y[row])) + 1;
        digest +=
            (uint32_t)(work->low[row] << 16 | work->high[row] << 8) + designations_work(work, row);
    }
    return digest;
}

/* Its heights spread to its neighbours, so that filtering does not spoil them at an edge. */
static void paint(struct tints *tints, const struct designations *work, size_t row)
{
    static const int WAYS[WORK_KINDS][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const int x = work->x[row];
    const int y = work->y[row];
    const struct span around = {{MAX(x - 1, 0), MAX(y - 1, 0)},
                                {MIN(x + 2, tints->width), MIN(y + 2, tints->depth)}};
    for (int near_y = around.low[1]; near_y < around.end[1]; near_y++) {
        for (int near_x = around.low[0]; near_x < around.end[0]; near_x++) {
            struct tint *tint = &tints->map[near_y * tints->width + near_x];
            tint->low = (uint8_t)MIN(tint->low, work->low[row]);
            tint->high = (uint8_t)MAX(tint->high, work->high[row]);
        }
    }
    const int *way = WAYS[designations_work(work, row)];
    tints->map[y * tints->width + x].across = (uint8_t)(NEUTRAL + FULL * way[0]);
    tints->map[y * tints->width + x].along = (uint8_t)(NEUTRAL + FULL * way[1]);
    span_widen(&tints->painted, around);
}

void tints_read(struct tints *tints, struct game *game)
{
    zones_read(&tints->zones, game);
    const struct designations work = designations_ask(game);
    const uint32_t digest = digest_of(&work);
    if (digest == tints->digest)
        return;
    tints->digest = digest;
    struct span changed = tints->painted;
    wipe(tints, changed);
    tints->painted = NO_SPAN;
    for (size_t row = 0; row < work.rows; row++) {
        if (game->people.jobs[work.job[row]].craft == CRAFT_DIG)
            paint(tints, &work, row);
    }
    span_widen(&changed, tints->painted);
    span_send(changed, tints->texture, tints->map, tints->width);
}

void tints_bind(struct tints *tints, const struct view *view)
{
    const struct tools *tools = &view->control->tools;
    struct marks_block *block = &tints->block;
    /* At its brightest, or a muted accent would be lost on sunlit grass. */
    float *accent = block->colours[WORK_OPEN];
    colour_to_shares(view->options->accent, accent);
    glm_vec3_divs(accent, fmaxf(glm_vec3_max(accent), 0.01F), accent);
    for (int axis = 0; axis < 3; axis++) {
        block->tool_low[axis] = (float)tools->low[axis];
        block->tool_high[axis] = (float)tools->high[axis] + 1;
    }
    block->tool_low[3] = tools->has_area;
    glBindBufferBase(GL_UNIFORM_BUFFER, MARKS_BLOCK, tints->buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *block, block, GL_STREAM_DRAW);
    zones_preview(&tints->zones, &tools->preview);
    texture_bind(tints->texture);
    texture_bind(tints->zones.texture);
}
