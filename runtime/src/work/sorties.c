#include "work/sorties.h"

#include "base/error.h"
#include "base/ordering.h"

struct sorties {
    struct board *board;
    struct fighters *fighters;
    const struct combatants *combatants;

    /* What errands to attack are about, in the order of their ids. */
    struct table *table;
    int32_t *task;
    struct attack_order *order;
    uint8_t *moot; /* its one target has died */

    /* By a person's row. */
    int32_t *errand;   /* the id of the one that the fighters have in hand, or 0 */
    uint8_t *outsider; /* when sides last changed */
};

thorp_status sorties_post(struct sorties *sorties, struct context *context,
                          const struct posting *posting, const struct attack_order *order,
                          thorp_error *error)
{
    int32_t id = 0;
    TRY(board_post(sorties->board, context, posting, &id, error));
    if (id == 0)
        return THORP_OK;
    const size_t row = sorties->table->rows;
    TRY(table_grow(sorties->table, 1, error));
    sorties->task[row] = id;
    sorties->order[row] = *order;
    return THORP_OK;
}

/* The row of the order whose turn it is, or -1. Those who walk together wait for each other. */
static ptrdiff_t next_order(const struct board *board, size_t person)
{
    for (int32_t i = board->first_duty[person]; i < board->first_duty[person + 1]; i++) {
        const struct duty duty = board->duties[i];
        if (!board->tasks.forced[duty.task] || board->tasks.paused[duty.task])
            continue;
        if (!board->assignments.done[duty.assignment])
            return duty.task;
        if (board_effect(board, (size_t)duty.task) == JOB_GOTO &&
            board->tasks.workers[duty.task] > 0)
            break;
    }
    return -1;
}

static thorp_status end_errand(struct board *board, struct context *context, size_t person,
                               size_t task, bool done, thorp_error *error)
{
    board_recall(board, person, *context->tick);
    board_claim(board, person, task, -1);
    return board_end_errand(board, context, person, done, error);
}

static thorp_status begin_attack(struct sorties *sorties, struct context *context, size_t person,
                                 size_t task, thorp_error *error)
{
    const int32_t id = sorties->board->tasks.id[task];
    const ptrdiff_t row = row_of_rising_id(sorties->task, sorties->table->rows, id);
    const struct attack_order *order = row < 0 ? &ATTACK_ALL : &sorties->order[row];
    if (row >= 0 && sorties->moot[row])
        return end_errand(sorties->board, context, person, task, true, error);
    if (order->target == life_id(sorties->board->life, person))
        return end_errand(sorties->board, context, person, task, false, error);
    sorties->errand[person] = id;
    return fighters_attack(sorties->fighters, context, person, order, id, error);
}

static thorp_status begin(struct sorties *sorties, struct context *context, size_t person,
                          size_t task, thorp_error *error)
{
    struct board *board = sorties->board;
    struct fighters *fighters = sorties->fighters;
    const enum job_effect effect = board_effect(board, task);
    if (effect == JOB_GOTO && fighters_is_drafted(fighters, person)) {
        sorties->errand[person] = board->tasks.id[task];
        return fighters_send(fighters, context, person, board->tasks.min[task],
                             board->tasks.id[task], error);
    }
    if (!job_is_martial(effect))
        return THORP_OK;
    if (effect != JOB_UNDRAFT &&
        fighters_check_fit(fighters, person, "", THORP_ERR_ORDER, NULL) != THORP_OK)
        return end_errand(board, context, person, task, false, error);
    if (effect == JOB_ATTACK)
        return begin_attack(sorties, context, person, task, error);
    TRY(effect == JOB_DRAFT ? fighters_draft(fighters, context, person, error)
                            : fighters_dismiss(fighters, context, person, error));
    return end_errand(board, context, person, task, true, error);
}

static thorp_status see_to(struct sorties *sorties, struct context *context, size_t person,
                           thorp_error *error)
{
    struct board *board = sorties->board;
    const ptrdiff_t task = next_order(board, person);
    const int32_t errand = sorties->errand[person];
    const bool is_due = task >= 0 && board->tasks.id[task] == errand;
    const bool is_on = errand != 0 && fighters_ticket(sorties->fighters, person) == errand;
    if (is_due && is_on)
        return THORP_OK;
    sorties->errand[person] = 0;
    if (is_due && board_is_errand(board, (size_t)task))
        return end_errand(board, context, person, (size_t)task,
                          fighters_has_fulfilled(sorties->fighters, person), error);
    if (is_on)
        TRY(fighters_withdraw(sorties->fighters, context, person, error));
    return task < 0 ? THORP_OK : begin(sorties, context, person, (size_t)task, error);
}

static thorp_status drop_ended(struct sorties *sorties, thorp_error *error)
{
    for (size_t row = sorties->table->rows; row-- > 0;) {
        if (board_task_row(sorties->board, sorties->task[row]) >= 0)
            continue;
        TRY(table_reserve(sorties->table, 0, error));
        table_remove(sorties->table, row);
    }
    return THORP_OK;
}

/* Only actions post martial errands, and they wake it. A builder may ask anybody to walk aside. */
static thorp_status see_to_all(void *self, struct context *context, thorp_error *error)
{
    struct sorties *sorties = self;
    const struct board *board = sorties->board;
    const int32_t *tasks = board->tasks_of_effect;
    const bool any_martial = tasks[JOB_ATTACK] + tasks[JOB_DRAFT] + tasks[JOB_UNDRAFT] > 0;
    bool is_busy = any_martial;
    for (size_t person = 0; person < board->life->people->rows; person++) {
        const bool has_orders = board->first_duty[person] != board->first_duty[person + 1];
        if (sorties->errand[person] == 0 && !(has_orders && any_martial) &&
            !fighters_is_drafted(sorties->fighters, person))
            continue;
        TRY(see_to(sorties, context, person, error));
        is_busy = true;
    }
    TRY(drop_ended(sorties, error));
    return is_busy ? THORP_OK : context_sleep(context, UNTIL_WOKEN);
}

/* Whoever leaves the colony's side leaves its work and its orders. */
static thorp_status discharge_outsiders(struct sorties *sorties, struct context *context,
                                        thorp_error *error)
{
    for (size_t person = 0; person < sorties->board->life->people->rows; person++) {
        const bool was_outsider = sorties->outsider[person];
        sorties->outsider[person] = !combatants_is_colonist(sorties->combatants, person);
        if (was_outsider || !sorties->outsider[person])
            continue;
        board_release(sorties->board, person, *context->tick);
        TRY(board_drop_orders(sorties->board, context, &person, 1, error));
        TRY(fighters_dismiss(sorties->fighters, context, person, error));
    }
    return THORP_OK;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    struct sorties *sorties = self;
    if (event->kind == &SIDES_CHANGED)
        return discharge_outsiders(sorties, context, error);
    for (size_t row = 0; row < sorties->table->rows; row++) {
        if (sorties->order[row].target != event->who)
            continue;
        sorties->order[row].target = 0;
        sorties->moot[row] = 1;
    }
    return THORP_OK;
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct sorties *sorties = self;
    sorties->board = context_system(context, &BOARD_SYSTEM);
    sorties->fighters = context_system(context, &FIGHTERS_SYSTEM);
    sorties->combatants = context_system(context, &COMBATANTS_SYSTEM);
    struct table *table = sorties->table = state_add(&context->state, "sorties", 0);
    TABLE_BIND(table, "task", sorties->task);
    column_bind(attack_orders_declare(table), &sorties->order);
    TABLE_BIND(table, "moot", sorties->moot);
    table = state_add_follower(&context->state, "service", sorties->board->life->people, 1);
    TABLE_BIND(table, "errand", sorties->errand);
    TABLE_BIND(table, "outsider", sorties->outsider);
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct sorties *sorties = self;
    bool sound = true;
    for (size_t row = 0; row < sorties->table->rows; row++) {
        sound &= sorties->task[row] > (row == 0 ? 0 : sorties->task[row - 1]) &&
                 sorties->task[row] <= *sorties->board->last_task_id &&
                 attack_order_is_sound(sorties->fighters, &sorties->order[row]);
    }
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

const struct system SORTIES_SYSTEM = {
    .size = sizeof(struct sorties),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_INPUT] = see_to_all},
    .hear = hear,
    .hears = {&SIDES_CHANGED, &PERSON_LEAVING, &CREATURE_SLAIN, &ANIMAL_GONE},
};
