/* The list of bills, and the task that each counted one has. */
#include "base/error.h"
#include "base/text.h"
#include "work/trades/crafting/parts.h"

static ptrdiff_t row_with(const struct bills *bills, const int32_t *column, int32_t value)
{
    for (size_t bill = 0; value != 0 && bill < bills->table->rows; bill++) {
        if (column[bill] == value)
            return (ptrdiff_t)bill;
    }
    return -1;
}

ptrdiff_t bill_with_id(const struct bills *bills, int32_t id)
{
    return row_with(bills, bills->id, id);
}

ptrdiff_t bill_of_task(const struct bills *bills, int32_t task_id)
{
    return row_with(bills, bills->task, task_id);
}

ptrdiff_t bill_task(const struct crafting *crafting, size_t bill)
{
    const int32_t id = crafting->bills.task[bill];
    return id == 0 ? -1 : board_task_row(crafting->places.board, id);
}

ptrdiff_t bill_piece(const struct crafting *crafting, size_t bill)
{
    const struct board *board = crafting->places.board;
    const ptrdiff_t task = bill_task(crafting, bill);
    if (task < 0)
        return -1;
    const struct cell target = board->jobs.target[board->tasks.first_job[task]];
    const ptrdiff_t piece =
        furniture_at(crafting->places.furniture, board->tasks.map[task], target);
    const bool suits =
        piece >= 0 && recipe_suits(crafting, crafting->bills.recipe[bill], (size_t)piece);
    return suits ? piece : -1;
}

bool bill_is_paused(const struct crafting *crafting, size_t bill)
{
    const ptrdiff_t task = bill_task(crafting, bill);
    return task >= 0 ? crafting->places.board->tasks.paused[task] : crafting->bills.paused[bill];
}

bool bill_wants_piece(const struct crafting *crafting, size_t bill, size_t piece)
{
    const struct bills *bills = &crafting->bills;
    const struct furniture *furniture = crafting->places.furniture;
    if (bills->left[bill] == 0 || !recipe_suits(crafting, bills->recipe[bill], piece) ||
        bill_is_paused(crafting, bill))
        return false;
    if (bills->mode[bill] == BILL_COUNT)
        return bill_piece(crafting, bill) == (ptrdiff_t)piece;
    if (bills->station[bill] != 0)
        return bills->station[bill] == furniture->id[piece];
    return homes_owner(crafting->places.board->homes, furniture->map[piece],
                       furniture->cell[piece]) == (size_t)bills->home[bill];
}

bool bill_has_hands(const struct crafting *crafting, size_t bill)
{
    const struct board *board = crafting->places.board;
    const struct recipe *recipe = &crafting->recipes[crafting->bills.recipe[bill]];
    const ptrdiff_t task = bill_task(crafting, bill);
    for (size_t person = 0; person < board->life->people->rows; person++) {
        const bool may =
            task < 0 ? homes_of_person(board->homes, person) == (size_t)crafting->bills.home[bill]
                     : board->tasks.assigned[task] == 0 ||
                           board_assignment(board, (size_t)task, person) >= 0;
        if (may && workplaces_level(&crafting->places, person, recipe->job) >= recipe->least_level)
            return true;
    }
    return false;
}

static thorp_status check_station(const struct crafting *crafting, const struct bill *bill,
                                  thorp_status refusal, thorp_error *error)
{
    const struct furniture *furniture = crafting->places.furniture;
    const ptrdiff_t piece = furniture_row_of_id(furniture, bill->station);
    if (piece < 0)
        return FAIL(error, refusal, "no piece has the id %d; see the table of furniture",
                    bill->station);
    if (!recipe_suits(crafting, bill->making.recipe, (size_t)piece))
        return FAIL(error, refusal, "%s is not made at a %s; choose one of its Stations",
                    EXCERPT(rules_key(crafting->rules, (size_t)bill->making.recipe)),
                    EXCERPT(label_of(furniture->rules, (size_t)furniture->kind[piece])));
    return THORP_OK;
}

thorp_status crafting_check_room(const struct crafting *crafting, size_t more, thorp_status refusal,
                                 thorp_error *error)
{
    if (crafting->bills.table->rows + more > MAX_BILLS)
        return FAIL(error, refusal, "a colony holds %d bills at most; remove some", MAX_BILLS);
    return THORP_OK;
}

thorp_status crafting_check(const struct crafting *crafting, const struct bill *bill,
                            thorp_status refusal, thorp_error *error)
{
    const size_t homes = crafting->places.board->homes->table->rows;
    if (bill->home >= homes)
        return FAIL(error, refusal, "the district %zu has no home; choose one below %zu",
                    bill->home, homes);
    if (!recipe_makes(crafting, bill->making))
        return FAIL(error, refusal, "%s takes no such material; leave the material out",
                    EXCERPT(rules_key(crafting->rules, (size_t)bill->making.recipe)));
    if (bill->station != 0)
        TRY(check_station(crafting, bill, refusal, error));
    TRY(crafting_check_room(crafting, 1, refusal, error));
    return board_check_room(crafting->places.board, 1, 1, error);
}

static thorp_status add_row(struct crafting *crafting, const struct bill *bill, thorp_error *error)
{
    const struct bills *bills = &crafting->bills;
    const struct furniture *furniture = crafting->places.furniture;
    const ptrdiff_t piece = furniture_row_of_id(furniture, bill->station);
    const size_t row = bills->table->rows;
    TRY(table_grow(bills->table, 1, error));
    bills->id[row] = ++*crafting->last_id;
    bills->recipe[row] = bill->making.recipe;
    bills->product[row] = bill->making.product;
    bills->material[row] = bill->making.material;
    bills->mode[row] = (int32_t)bill->mode;
    bills->target[row] = bill->mode == BILL_FOREVER ? 0 : bill->target;
    bills->left[row] = bills->target[row];
    bills->station[row] = bill->station;
    bills->home[row] =
        (int32_t)(piece < 0 ? bill->home
                            : homes_owner(crafting->places.board->homes, furniture->map[piece],
                                          furniture->cell[piece]));
    return THORP_OK;
}

thorp_status crafting_post(struct crafting *crafting, struct context *context,
                           const struct bill *bill, const struct posting *crew, int32_t *id,
                           int32_t *task, thorp_error *error)
{
    const struct workplaces *places = &crafting->places;
    *task = 0;
    if (bill->mode == BILL_COUNT) {
        const struct cell target = bill_first_seat(crafting, bill, crew);
        TRY(workplaces_post(places, context, crew, crafting->recipes[bill->making.recipe].job,
                            target, task, error));
    }
    const size_t row = crafting->bills.table->rows;
    TRY(add_row(crafting, bill, error));
    crafting->bills.task[row] = *task;
    crafting->bills.automatic[row] = crew->automatic;
    *id = crafting->bills.id[row];
    context_wake(context, &CRAFTING_SYSTEM);
    return crafting_survey(crafting, context, (size_t)crafting->bills.home[row], error);
}

thorp_status crafting_keep_stocked(struct crafting *crafting, struct context *context, size_t home,
                                   struct making making, int32_t target, thorp_error *error)
{
    const struct bills *bills = &crafting->bills;
    for (size_t bill = 0; bill < bills->table->rows; bill++) {
        if (!bills->automatic[bill] || bills->mode[bill] != BILL_UNTIL ||
            (size_t)bills->home[bill] != home || bills->product[bill] != making.product)
            continue;
        if (target <= 0 || bills->recipe[bill] != making.recipe) {
            TRY(bill_remove(crafting, context, bill, error));
            break;
        }
        bills->target[bill] = target;
        bills->material[bill] = making.material;
        return THORP_OK;
    }
    const struct bill bill = {making, BILL_UNTIL, target, .home = home};
    if (target <= 0 || crafting_check(crafting, &bill, THORP_ERR_LIMIT, NULL) != THORP_OK)
        return THORP_OK;
    int32_t id = 0;
    int32_t task = 0;
    return crafting_post(crafting, context, &bill, &(struct posting){.automatic = true}, &id, &task,
                         error);
}

thorp_status bill_forget(struct crafting *crafting, size_t bill, thorp_error *error)
{
    const ptrdiff_t piece = bill_piece(crafting, bill);
    TRY(table_reserve(crafting->bills.table, 0, error));
    table_remove(crafting->bills.table, bill);
    return piece < 0 ? THORP_OK : crafting_tidy(crafting, (size_t)piece, error);
}

thorp_status bill_remove(struct crafting *crafting, struct context *context, size_t bill,
                         thorp_error *error)
{
    struct board *board = crafting->places.board;
    const ptrdiff_t task = bill_task(crafting, bill);
    if (task >= 0) {
        const thorp_box target = box_of_cell(board->jobs.target[board->tasks.first_job[task]]);
        return board_cancel_jobs(board, context, JOB_CRAFT, board->tasks.map[task], &target, error);
    }
    const size_t home = (size_t)crafting->bills.home[bill];
    TRY(bill_forget(crafting, bill, error));
    return crafting_survey(crafting, context, home, error);
}
