/* Which task a person turns to, on the rungs of orders and of work. */
#include "work/taskmaster/parts.h"

enum {
    TRIES_ABROAD = 4
};

static enum verdict note_task(const struct thinker *thinker, enum rung rung, size_t task,
                              enum verdict verdict)
{
    const int32_t id = thinker->taskmaster->board->tasks.id[task];
    choice_note(thinker->choice, (struct option){(int32_t)rung, OPTION_TASK, id, (int32_t)verdict},
                1 / (float)(1 + task));
    return verdict;
}

static enum verdict try_order(const struct thinker *thinker, struct duty duty)
{
    const struct board *board = thinker->taskmaster->board;
    const size_t task = (size_t)duty.task;
    if (!board->assignments.done[duty.assignment])
        return picking_try(thinker, task);
    /* Those who go somewhere together wait there for each other. */
    const bool walk = board->kinds.list[board->tasks.kind[task]].effect == JOB_GOTO;
    return walk && board->tasks.workers[task] > 0 ? VERDICT_HELD_UP : VERDICT_PASSED_OVER;
}

bool tasks_try_orders(const struct thinker *thinker, ptrdiff_t *awaited)
{
    const struct board *board = thinker->taskmaster->board;
    for (int32_t i = board->first_duty[thinker->person]; i < board->first_duty[thinker->person + 1];
         i++) {
        const struct duty duty = board->duties[i];
        if (!board->tasks.forced[duty.task])
            continue;
        const enum verdict verdict =
            note_task(thinker, RUNG_ORDER, (size_t)duty.task, try_order(thinker, duty));
        if (verdict == VERDICT_FULL || verdict == VERDICT_HELD_UP)
            *awaited = duty.task;
        if (verdict == VERDICT_CHOSEN || *awaited >= 0)
            return verdict == VERDICT_CHOSEN;
    }
    return false;
}

static bool try_task(const struct thinker *thinker, size_t task)
{
    const struct board *board = thinker->taskmaster->board;
    const size_t setbacks = thinker->choice->setback_count;
    if (!picking_is_allowed(thinker->taskmaster, task, thinker->person))
        return false;
    const enum verdict verdict = note_task(thinker, RUNG_WORK, task, picking_try(thinker, task));
    if (verdict != VERDICT_HELD_UP || !board_is_layered(board, task) ||
        thinker->choice->setback_count > setbacks)
        return verdict == VERDICT_CHOSEN;
    /* It is worth staying while others finish a layer. */
    const bool stays = board->claims.task[thinker->person] == board->tasks.id[task] ||
                       board_first_job(board, task, JOB_OPEN) >= 0;
    if (stays)
        choice_wait(thinker, (ptrdiff_t)task);
    return stays;
}

static bool is_abroad(const struct board *board, size_t task, size_t home)
{
    return !board->tasks.forced[task] && (size_t)board->tasks.home[task] != home;
}

/* The square of the distance above the row, the least from `from` on; or UINT64_MAX. */
static uint64_t next_abroad(const struct thinker *thinker, size_t home, uint64_t from)
{
    const struct board *board = thinker->taskmaster->board;
    uint64_t best = UINT64_MAX;
    for (const int32_t *asked = board->asked; *asked >= 0; asked++) {
        const size_t task = (size_t)*asked;
        if (!picking_has_room(board, task, thinker->person))
            continue;
        const uint64_t entry =
            (uint64_t)cell_flat_square(board_middle(board, task), thinker->footing) << 32 | task;
        if (entry >= from && entry < best && is_abroad(board, task, home) &&
            !board->tasks.paused[task] &&
            picking_is_allowed(thinker->taskmaster, task, thinker->person) &&
            board_first_job(board, task, JOB_OPEN) >= 0)
            best = entry;
    }
    return best;
}

/* With some jobs at home now set aside, a second look may find others there. */
static bool try_abroad(const struct thinker *thinker, size_t home)
{
    const struct taskmaster *taskmaster = thinker->taskmaster;
    if ((picking_work_types(taskmaster, thinker->person) & taskmaster->board->asked_types) == 0)
        return false;
    uint64_t entry = 0;
    for (int tries = 0; tries < TRIES_ABROAD && thinker->choice->setback_count == 0;
         tries++, entry++) {
        entry = next_abroad(thinker, home, entry);
        if (entry == UINT64_MAX)
            break;
        if (try_task(thinker, (uint32_t)entry))
            return true;
    }
    return false;
}

/* Work that nobody asked for or arranged, and that is not of the person's profession. */
static bool can_wait(const struct thinker *thinker, size_t task)
{
    const struct taskmaster *taskmaster = thinker->taskmaster;
    const struct board *board = taskmaster->board;
    const int32_t *professions = taskmaster->life->profession->data;
    const uint64_t calling = taskmaster->rules.callings[professions[thinker->person]];
    return task >= board->first_spare && !board->tasks.pinned[task] &&
           !(calling >> board->kinds.list[board->tasks.kind[task]].work_type & 1);
}

/* A walk to another district is long, so the nearest task there comes first, and is stayed with. */
bool tasks_try_work(const struct thinker *thinker)
{
    const struct board *board = thinker->taskmaster->board;
    const size_t home = homes_of_person(board->homes, thinker->person);
    const ptrdiff_t current = board_task_row(board, board->claims.task[thinker->person]);
    if (current >= 0 && is_abroad(board, (size_t)current, home) &&
        try_task(thinker, (size_t)current))
        return true;
    bool been_abroad = board->homes->table->rows == 1;
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t task = board->first_at_home[home]; task >= 0;
             task = board->next_at_home[task]) {
            if (can_wait(thinker, (size_t)task) != (pass == 1))
                continue;
            const bool looks_abroad =
                !been_abroad && board_gives_way(board, (size_t)task) && !board->tasks.pinned[task];
            been_abroad |= looks_abroad;
            if ((looks_abroad && try_abroad(thinker, home)) || try_task(thinker, (size_t)task))
                return true;
        }
    }
    return !been_abroad && try_abroad(thinker, home);
}

bool tasks_try_urgent_work(const struct thinker *thinker)
{
    const struct board *board = thinker->taskmaster->board;
    for (const int32_t *task = board->asked; *task >= 0; task++) {
        if (board->kinds.list[board->tasks.kind[*task]].urgent && try_task(thinker, (size_t)*task))
            return true;
    }
    return false;
}

bool tasks_try_emergencies(const struct thinker *thinker)
{
    const struct board *board = thinker->taskmaster->board;
    if (board->tasks_of_effect[JOB_RESCUE] + board->tasks_of_effect[JOB_TEND] == 0)
        return false;
    for (const int32_t *task = board->asked; *task >= 0; task++) {
        const enum job_effect effect = board_effect(board, (size_t)*task);
        if ((effect == JOB_RESCUE || effect == JOB_TEND) && try_task(thinker, (size_t)*task))
            return true;
    }
    return false;
}
