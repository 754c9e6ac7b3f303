/* Adding and arranging bills. */
#include "base/error.h"
#include "work/trades/crafting/parts.h"

enum {
    ADD_RECIPE,
    ADD_COUNT,
    ADD_UNTIL,
    ADD_FOREVER,
    ADD_MATERIAL,
    ADD_STATION,
    ADD_DISTRICT,
    ADD_CREW
};

static thorp_status read_bill(const struct crafting *crafting, const struct argument *arguments,
                              const struct posting *crew, struct bill *out, thorp_error *error)
{
    const struct homes *homes = crafting->places.board->homes;
    const bool forever = arguments[ADD_FOREVER].given && arguments[ADD_FOREVER].number != 0;
    if (arguments[ADD_COUNT].given + arguments[ADD_UNTIL].given + forever > 1)
        return FAIL(error, THORP_ERR_ACTION, "give only one of count, until and forever");
    *out = (struct bill){
        .mode = forever ? BILL_FOREVER : BILL_COUNT,
        .target = arguments[ADD_COUNT].given ? (int32_t)arguments[ADD_COUNT].number : 1,
        .station = arguments[ADD_STATION].given ? (int32_t)arguments[ADD_STATION].number : 0,
        .home = arguments[ADD_DISTRICT].given ? (size_t)arguments[ADD_DISTRICT].number : 0,
    };
    if (arguments[ADD_UNTIL].given) {
        out->mode = BILL_UNTIL;
        out->target = (int32_t)arguments[ADD_UNTIL].number;
    }
    if (out->mode != BILL_COUNT && crew->people_count > 0)
        return FAIL(
            error, THORP_ERR_ACTION,
            "a standing bill is for anyone in its district; leave out who, or give a count");
    const struct recipe_search search = {
        .name = arguments[ADD_RECIPE].text,
        .material = arguments[ADD_MATERIAL].given ? (int32_t)arguments[ADD_MATERIAL].row : -1,
        .job = -1,
        .station = out->station,
        .from = workplaces_origin(&crafting->places, crew, MIN(out->home, homes->table->rows - 1)),
    };
    TRY(crafting_find(crafting, &search, THORP_ERR_ACTION, &out->making, error));
    return crafting_check(crafting, out, THORP_ERR_ACTION, error);
}

static thorp_status add(void *self, struct context *context, const struct argument *arguments,
                        thorp_error *error)
{
    struct posting crew;
    struct bill bill;
    TRY(workplaces_read_crew(&arguments[ADD_CREW], ADD_BILL_ACTION.name, &crew, error));
    TRY(error_name_request(ADD_BILL_ACTION.name, read_bill(self, arguments, &crew, &bill, error),
                           error));
    int32_t id = 0;
    int32_t task = 0;
    TRY(crafting_post(self, context, &bill, &crew, &id, &task, error));
    context->created = id;
    return THORP_OK;
}

#define AMOUNT_PARAMETER(parameter, least, text)                                         \
    {                                                                                    \
        .name = (parameter), .type = ARGUMENT_INTEGER, .optional = true, .low = (least), \
        .high = INT32_MAX, .description = (text)                                         \
    }

const struct request ADD_BILL_ACTION = {
    .name = "Bills.Add",
    .description = "Asks for things to be made, and gives the bill's id.",
    .act = add,
    .parameters =
        {{.name = "recipe",
          .type = ARGUMENT_TEXT,
          .description = "A recipe, or the item or good to make, such as SimpleMeal or Axe."},
         AMOUNT_PARAMETER("count", 1, "How many to make, as a task. The default is one."),
         AMOUNT_PARAMETER("until", 1, "Or how many the district is to keep in stock."),
         {.name = "forever",
          .type = ARGUMENT_FLAG,
          .optional = true,
          .description = "Or true to go on for as long as there are ingredients."},
         {.name = "material",
          .type = ARGUMENT_KEY,
          .optional = true,
          .file = "Materials",
          .description = "What to make it of. Without it, the most plentiful that will do."},
         PIECE_PARAMETER("station", "The id of the only piece of furniture to make it at."),
         AMOUNT_PARAMETER("district", 0, "Whose bill it is, without a station. The default is 0."),
         WORKER_PARAMETERS},
};

#define BILL_PARAMETER                                                         \
    {                                                                          \
        .name = "bill", .type = ARGUMENT_INTEGER, .low = 1, .high = INT32_MAX, \
        .description = "The bill's id."                                        \
    }

static thorp_status find_bill(const struct crafting *crafting, const struct request *request,
                              const struct argument *argument, size_t *out, thorp_error *error)
{
    const ptrdiff_t bill = bill_with_id(&crafting->bills, (int32_t)argument->number);
    if (bill < 0)
        return FAIL(error, THORP_ERR_ACTION, "%s: no bill has the id %d; see the table of bills",
                    request->name, (int32_t)argument->number);
    *out = (size_t)bill;
    return THORP_OK;
}

static thorp_status set_paused(void *self, struct context *context,
                               const struct argument *arguments, thorp_error *error)
{
    struct crafting *crafting = self;
    const bool paused = !arguments[1].given || arguments[1].number != 0;
    size_t bill = 0;
    TRY(find_bill(crafting, &PAUSE_BILL_ACTION, &arguments[0], &bill, error));
    const ptrdiff_t task = bill_task(crafting, bill);
    if (task >= 0)
        board_pause(crafting->places.board, (size_t)task, paused, *context->tick);
    else
        crafting->bills.paused[bill] = paused;
    return crafting_survey(crafting, context, (size_t)crafting->bills.home[bill], error);
}

const struct request PAUSE_BILL_ACTION = {
    .name = "Bills.Pause",
    .description = "Stops work on a bill, or resumes it.",
    .act = set_paused,
    .parameters = {BILL_PARAMETER,
                   {.name = "paused",
                    .type = ARGUMENT_FLAG,
                    .optional = true,
                    .description = "False to resume it."}},
};

static thorp_status move(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    struct crafting *crafting = self;
    const struct bills *bills = &crafting->bills;
    size_t bill = 0;
    TRY(find_bill(crafting, &MOVE_BILL_ACTION, &arguments[0], &bill, error));
    const size_t rank = MIN((size_t)arguments[1].number, bills->table->rows - 1);
    table_shift_row(bills->table, bill, rank);
    return crafting_survey(crafting, context, (size_t)bills->home[rank], error);
}

const struct request MOVE_BILL_ACTION = {
    .name = "Bills.Move",
    .description = "Moves a bill in the order in which standing bills get their stations.",
    .act = move,
    .parameters = {BILL_PARAMETER,
                   {.name = "priority",
                    .type = ARGUMENT_INTEGER,
                    .high = INT32_MAX,
                    .description = "Its place among the bills, from 0. Past the end means last."}},
};

static thorp_status remove_bill(void *self, struct context *context,
                                const struct argument *arguments, thorp_error *error)
{
    size_t bill = 0;
    TRY(find_bill(self, &REMOVE_BILL_ACTION, &arguments[0], &bill, error));
    return bill_remove(self, context, bill, error);
}

const struct request REMOVE_BILL_ACTION = {
    .name = "Bills.Remove",
    .description = "Removes a bill, and cancels its task if it has one.",
    .act = remove_bill,
    .parameters = {BILL_PARAMETER},
};
