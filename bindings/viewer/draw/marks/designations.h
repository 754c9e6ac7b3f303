/* The work that the player has marked. */
#ifndef VIEWER_DRAW_MARKS_DESIGNATIONS_H
#define VIEWER_DRAW_MARKS_DESIGNATIONS_H

#include "common/columns.h"
#include "game/game.h"

enum work {
    WORK_OPEN,
    WORK_FORCED,
    WORK_PAUSED,
    WORK_STUCK,
    WORK_KINDS
};

/* The columns of the query. */
struct designations {
    const int32_t *job, *x, *y, *low, *high;
    const uint8_t *forced, *paused, *stuck;
    size_t rows;
};

static inline struct designations designations_ask(struct game *game)
{
    const thorp_frame *frame = game_ask(game, "designations", NULL);
    return (struct designations){
        .job = column_integers(frame, "job"),
        .x = column_integers(frame, "x"),
        .y = column_integers(frame, "y"),
        .low = column_integers(frame, "low"),
        .high = column_integers(frame, "high"),
        .forced = column_bytes(frame, "forced"),
        .paused = column_bytes(frame, "paused"),
        .stuck = column_bytes(frame, "stuck"),
        .rows = thorp_frame_rows(frame),
    };
}

static inline enum work designations_work(const struct designations *work, size_t row)
{
    if (work->paused[row])
        return WORK_PAUSED;
    if (work->stuck[row])
        return WORK_STUCK;
    return work->forced[row] ? WORK_FORCED : WORK_OPEN;
}

#endif
