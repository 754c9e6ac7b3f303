/* The bills with why each waits, and all that can be made. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/trades/crafting/parts.h"

enum wait {
    WAIT_NONE,
    WAIT_PAUSED,
    WAIT_ENOUGH,
    WAIT_NO_STATION,
    WAIT_UNSKILLED,
    WAIT_LACKS,
    WAIT_IN_USE,
    WAIT_WORKER,
    WAITS
};

static const char *const WAIT_NAMES[WAITS] = {
    [WAIT_NONE] = "",
    [WAIT_PAUSED] = "it is paused",
    [WAIT_ENOUGH] = "there are enough",
    [WAIT_NO_STATION] = "there is no station for it",
    [WAIT_UNSKILLED] = "nobody is skilled enough",
    [WAIT_LACKS] = "it lacks an ingredient",
    [WAIT_IN_USE] = "other work has its station",
    [WAIT_WORKER] = "nobody has taken it up yet",
};

static bool is_worked_on(const struct crafting *crafting, size_t bill, size_t piece)
{
    const struct board *board = crafting->places.board;
    const struct furniture *furniture = crafting->places.furniture;
    const ptrdiff_t task = bill_task(crafting, bill);
    if (task >= 0)
        return board->tasks.workers[task] > 0;
    const ptrdiff_t job =
        board_job_on(board, SUBJECT_FURNITURE, furniture->map[piece], furniture->cell[piece]);
    return crafting->serving[piece] == crafting->bills.id[bill] && job >= 0 &&
           board->jobs.state[job] == JOB_TAKEN;
}

static enum wait wait_at(const struct crafting *crafting, size_t bill, size_t piece, int32_t *lacks)
{
    const struct bills *bills = &crafting->bills;
    if (is_worked_on(crafting, bill, piece))
        return WAIT_NONE;
    *lacks = recipe_lacks(crafting, bill_making(bills, bill), piece);
    if (*lacks >= 0)
        return WAIT_LACKS;
    const int32_t next = crafting->serves_next[piece];
    const bool is_behind = bills->mode[bill] != BILL_COUNT && next != 0 && next != bills->id[bill];
    return is_behind || workplaces_is_in_use(&crafting->places, piece, 0) ? WAIT_IN_USE
                                                                          : WAIT_WORKER;
}

/* At the station where it is nearest to being worked on. */
static enum wait wait_of(const struct crafting *crafting, size_t bill, int32_t *lacks)
{
    if (bill_is_paused(crafting, bill))
        return WAIT_PAUSED;
    if (crafting->bills.left[bill] == 0)
        return WAIT_ENOUGH;
    enum wait best = WAIT_NO_STATION;
    for (size_t piece = 0; piece < crafting->places.furniture->table->rows; piece++) {
        if (!bill_wants_piece(crafting, bill, piece))
            continue;
        const enum wait wait = wait_at(crafting, bill, piece, lacks);
        if (wait == WAIT_NONE)
            return WAIT_NONE;
        best = MAX(best, wait);
    }
    return best == WAIT_NO_STATION || bill_has_hands(crafting, bill) ? best : WAIT_UNSKILLED;
}

static thorp_status list_bills(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)context, (void)arguments;
    const struct crafting *crafting = self;
    TRY(table_grow(out, crafting->bills.table->rows, error));
    TRY(table_copy_columns(out, crafting->bills.table, error));
    uint8_t *paused = column_values(table_find(out, "paused"));
    int32_t *why = TABLE_LABELLED_VALUES(out, "why", WAIT_NAMES);
    struct column *lacks = table_add(out, "lacks", THORP_TEXT);
    TRY(table_check_complete(out, error));
    for (size_t bill = 0; bill < out->rows; bill++) {
        int32_t good = -1;
        paused[bill] = bill_is_paused(crafting, bill);
        why[bill] = (int32_t)wait_of(crafting, bill, &good);
        if (why[bill] == WAIT_LACKS &&
            !column_set_text(lacks, bill, catalogue_good_key(crafting->catalogue, good)))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

const struct request BILLS_QUERY = {
    .name = "bills",
    .description =
        "The bills in their order, with why each waits and the ingredient that it lacks.",
    .answer = list_bills,
};

static thorp_status list_recipes(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    (void)context, (void)arguments;
    const struct crafting *crafting = self;
    const size_t items = crafting->catalogue->item_count;
    const size_t pairs = crafting->recipe_count * items;
    size_t count = 0;
    for (size_t pair = 0; pair < pairs; pair++)
        count += recipe_makes(
            crafting, (struct making){(int32_t)(pair / items), (int32_t)(pair % items), -1});
    TRY(table_grow(out, count, error));
    int32_t *recipe = column_values(keys_add_column(out, "recipe", crafting->rules));
    int32_t *product = column_values(keys_add_column(out, "product", crafting->catalogue->items));
    int32_t *yield = TABLE_VALUES(out, "count", int32_t);
    int32_t *stuff_cost = TABLE_VALUES(out, "stuff_cost", int32_t);
    TRY(table_check_complete(out, error));
    for (size_t pair = 0, row = 0; pair < pairs; pair++) {
        const struct making making = {(int32_t)(pair / items), (int32_t)(pair % items), -1};
        if (!recipe_makes(crafting, making))
            continue;
        const bool of_stuff = crafting->recipes[making.recipe].stuff != 0;
        recipe[row] = making.recipe;
        product[row] = making.product;
        yield[row] = recipe_yield(crafting, making);
        stuff_cost[row++] = of_stuff ? crafting->catalogue->kinds[making.product].stuff_cost : 0;
    }
    return THORP_OK;
}

const struct request RECIPES_QUERY = {
    .name = "recipes",
    .description = "Each item that each recipe makes, how many, and how much material it takes.",
    .answer = list_recipes,
};
