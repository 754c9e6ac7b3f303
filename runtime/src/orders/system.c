/* Giving and reading orders from outside, and the log of those that were given. */
#include "base/error.h"
#include "orders/orders.h"
#include "orders/plan.h"

/* A cache, which the first order fills, so that a colony without orders pays nothing for it. */
struct reader {
    struct lexicon lexicon;
    bool has_lexicon;
    struct roster roster;
    uint64_t names_version; /* 1 more than that of the people in the roster, or 0 */
};

struct order_log {
    struct table *table;
    int64_t *tick;
    struct column *text, *read_as;
    int32_t *first_task, *task_count;
};

struct orders {
    struct mining *mining;
    const struct firefighting *firefighting;
    struct order_log log;
    struct reader *reader;
};

enum {
    ORDER_TEXT,
    ORDER_SELECTED,
    ORDER_HERE
};

#define TEXT_PARAMETER                                                                      \
    {                                                                                       \
        .name = "text", .type = ARGUMENT_TEXT, .description = "The order, as it was typed." \
    }
#define SELECTED_PARAMETER                                             \
    {                                                                  \
        .name = "selected", .type = ARGUMENT_PERSON, .optional = true, \
        .description = "Whom it is for if it names nobody."            \
    }

static thorp_status refresh(struct reader *reader, const struct context *context,
                            thorp_error *error)
{
    const struct life *life = context_system(context, &LIFE_SYSTEM);
    if (!reader->has_lexicon) {
        lexicon_free(&reader->lexicon);
        TRY(lexicon_read(&reader->lexicon, context->rules, error));
        reader->has_lexicon = true;
    }
    if (reader->names_version != life_names_version(life) + 1) {
        roster_free(&reader->roster);
        TRY(roster_read(&reader->roster, life->name, life->people->rows, error));
        reader->names_version = life_names_version(life) + 1;
    }
    return THORP_OK;
}

static thorp_status read_order(const struct orders *orders, const struct context *context,
                               const struct argument *arguments, struct command *out,
                               thorp_error *error)
{
    struct reader *reader = orders->reader;
    TRY(refresh(reader, context, error));
    const struct argument *selected = &arguments[ORDER_SELECTED];
    return command_read(out, arguments[ORDER_TEXT].text, &reader->lexicon, &reader->roster,
                        selected->given ? (ptrdiff_t)selected->row : -1, error);
}

/* Takes `text`, which is NULL if memory ran out. */
static thorp_status set_and_free(struct column *column, size_t row, char *text, thorp_error *error)
{
    const bool stored = text != NULL && column_set_text(column, row, text);
    free(text);
    return stored ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status carry_out(struct orders *orders, struct context *context, const char *text,
                              const struct command *command, const struct order_plan *plan,
                              thorp_error *error)
{
    const struct order_log *log = &orders->log;
    const size_t row = log->table->rows;
    TRY(table_grow(log->table, 1, error));
    TRY(order_plan_post(plan, orders->mining->board, context, &log->first_task[row], error));
    context->created = log->first_task[row];
    log->tick[row] = *context->tick;
    log->task_count[row] = (int32_t)plan->posting_count;
    if (!column_set_text(log->text, row, text))
        return OUT_OF_MEMORY(error);
    return set_and_free(log->read_as, row, command_line(command), error);
}

static thorp_status give(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    struct orders *orders = self;
    struct command command;
    TRY(read_order(orders, context, arguments, &command, error));
    const int32_t *pointed = arguments[ORDER_HERE].given ? arguments[ORDER_HERE].place : NULL;
    struct order_plan plan = {0};
    thorp_status status =
        order_plan_make(&plan, orders->mining, orders->firefighting, &command, pointed, error);
    if (status == THORP_OK)
        status = carry_out(orders, context, arguments[ORDER_TEXT].text, &command, &plan, error);
    order_plan_free(&plan);
    return status;
}

static const struct request GIVE_ACTION = {
    .name = "Orders.Give",
    .description = "Reads a typed order and makes each of its steps a forced task.",
    .act = give,
    .parameters = {[ORDER_TEXT] = TEXT_PARAMETER,
                   [ORDER_SELECTED] = SELECTED_PARAMETER,
                   [ORDER_HERE] = {.name = "here",
                                   .type = ARGUMENT_PLACE,
                                   .optional = true,
                                   .low = 2,
                                   .high = 3,
                                   .description =
                                       "The column that the player points at. A z is not used."}},
};

static thorp_status show_reading(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    struct command command;
    TRY(read_order(self, context, arguments, &command, error));
    TRY(table_grow(out, 1, error));
    struct column *json = table_add(out, "json", THORP_TEXT);
    struct column *read_as = table_add(out, "read_as", THORP_TEXT);
    TRY(table_check_complete(out, error));
    TRY(set_and_free(json, 0, command_json(&command), error));
    return set_and_free(read_as, 0, command_line(&command), error);
}

static const struct request READING_QUERY = {
    .name = "reading",
    .description =
        "What a typed order says, as JSON and as a line. Sizes and places are not judged.",
    .answer = show_reading,
    .parameters = {[ORDER_TEXT] = TEXT_PARAMETER, [ORDER_SELECTED] = SELECTED_PARAMETER},
};

static void declare_log(struct order_log *log, struct table *table)
{
    log->table = table;
    TABLE_BIND(table, "tick", log->tick);
    log->text = table_add(table, "text", THORP_TEXT);
    log->read_as = table_add(table, "read_as", THORP_TEXT);
    TABLE_BIND(table, "first_task", log->first_task);
    TABLE_BIND(table, "task_count", log->task_count);
}

static thorp_status show_last(const void *self, const struct context *context,
                              const struct argument *arguments, struct table *out,
                              thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct order_log *log = &((const struct orders *)self)->log;
    if (log->table->rows == 0)
        return FAIL(error, THORP_ERR_ARGUMENT, "last_order: no order has been given yet");
    const size_t row = log->table->rows - 1;
    TRY(table_grow(out, 1, error));
    struct column *read_as = table_add(out, "read_as", THORP_TEXT);
    int32_t *first_task = TABLE_VALUES(out, "first_task", int32_t);
    int32_t *task_count = TABLE_VALUES(out, "task_count", int32_t);
    TRY(table_check_complete(out, error));
    *first_task = log->first_task[row];
    *task_count = log->task_count[row];
    return column_set_text(read_as, 0, column_text(log->read_as, row)) ? THORP_OK
                                                                       : OUT_OF_MEMORY(error);
}

static const struct request LAST_ORDER_QUERY = {
    .name = "last_order",
    .description = "How the latest order was read, and the tasks that it made.",
    .answer = show_last,
};

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct orders *orders = self;
    orders->mining = context_system(context, &MINING_SYSTEM);
    orders->firefighting = context_system(context, &FIREFIGHTING_SYSTEM);
    orders->reader = calloc(1, sizeof *orders->reader);
    if (orders->reader == NULL)
        return OUT_OF_MEMORY(error);
    struct table *table = state_add(&context->state, "order_log", 0);
    declare_log(&orders->log, table);
    /* Two wordings of one order leave the same state. */
    for (size_t i = 0; table != NULL && i < table->column_count; i++)
        table->columns[i]->unhashed = true;
    return THORP_OK;
}

/* Bad words are refused at once, not at the first order. A fork cannot change them. */
static thorp_status found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    (void)self;
    (void)def;
    return lexicon_check(context->rules, error);
}

static void release(void *self)
{
    struct reader *reader = ((struct orders *)self)->reader;
    if (reader == NULL)
        return;
    lexicon_free(&reader->lexicon);
    roster_free(&reader->roster);
    free(reader);
}

static const struct request *const REQUESTS[] = {&GIVE_ACTION, &READING_QUERY, &LAST_ORDER_QUERY,
                                                 NULL};

const struct system ORDERS_SYSTEM = {
    .size = sizeof(struct orders),
    .colony_only = true,
    .declare = declare,
    .found = found,
    .release = release,
    .requests = REQUESTS,
};
