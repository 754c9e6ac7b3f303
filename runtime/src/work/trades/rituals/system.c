/* The rules and the table of rituals. */
#include "base/error.h"
#include "base/text.h"
#include "elements/calendar.h"
#include "rules/keys.h"
#include "work/trades/rituals/parts.h"

/* The column that its effect needs and that is empty, or NULL. */
static const char *missing_column(const struct ritual *ritual)
{
    if (ritual->effect == RITUAL_NEED && ritual->need < 0)
        return "Need";
    if (ritual->effect == RITUAL_WEATHER && ritual->spell < 0)
        return "Spell";
    return ritual->effect == RITUAL_CONJURE && ritual->products.count == 0 ? "Products" : NULL;
}

static thorp_status read_ritual(struct rituals *rituals, size_t row, thorp_error *error)
{
    const struct catalogue *catalogue = &rituals->places.items->catalogue;
    const struct rules_file *file = rituals->rules;
    struct ritual *ritual = &rituals->list[row];
    *ritual = (struct ritual){
        .effect = (enum ritual_effect)rules_index(file, row, "Effect"),
        .work = rules_number(file, row, "Work"),
        .least_level = rules_number(file, row, "MinSkill"),
        .amount = rules_number(file, row, "Amount"),
        .hours = rules_number(file, row, "Hours"),
        .rest_ticks = (int64_t)(rules_number(file, row, "CooldownDays") * TICKS_PER_DAY),
        .radius = (int32_t)rules_number(file, row, "Radius"),
        .need = rules_index(file, row, "Need"),
        .spell = rules_index(file, row, "Spell"),
        .needs_shrine = rules_number(file, row, "bShrineOnly") != 0,
    };
    TRY(catalogue_read_wants(catalogue, file, row, "Items", "Goods", &ritual->cost, error));
    TRY(catalogue_read_items(file, row, "Products", &ritual->products, error));
    if (missing_column(ritual) != NULL)
        return FAIL(error, THORP_ERR_RULES,
                    "Rituals.%s has no %s, which its Effect needs; fill it in",
                    EXCERPT(rules_key(file, row)), missing_column(ritual));
    return THORP_OK;
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct rituals *rituals = self;
    rituals->places = workplaces_of(context);
    rituals->needs = context_system(context, &NEEDS_SYSTEM);
    rituals->flora = context_system(context, &FLORA_SYSTEM);
    rituals->weather = context_system(context, &WEATHER_SYSTEM);
    rituals->rules = rules_file(context->rules, "Rituals");
    rituals->job = job_kinds_first(&rituals->places.board->kinds, JOB_RITUAL);
    rituals->event = keys_find(rules_file(context->rules, "SocialEvents"), "Ritual");
    rituals->count = rules_rows(rituals->rules);
    for (size_t row = 0; row < rituals->count; row++) {
        if (!INHERIT(context, rituals->list[row]))
            TRY(read_ritual(rituals, row, error));
    }

    rituals->table = state_add(&context->state, "rites", rituals->count);
    TABLE_BIND(rituals->table, "task", rituals->task);
    TABLE_BIND(rituals->table, "ready", rituals->ready);
    TABLE_BIND(rituals->table, "held", rituals->held);
    TALLY_BIND(context, "rituals_held", rituals->held_today);
    board_enrol(rituals->places.board, JOB_RITUAL, &RITUAL_TRADE, rituals);
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct rituals *rituals = self;
    bool sound = rituals->table->rows == rituals->count;
    for (size_t row = 0; sound && row < rituals->count; row++)
        sound = rituals->ready[row] >= 0 && rituals->held[row] >= 0 &&
                rituals->held[row] < INT32_MAX &&
                (rituals->task[row] == 0 ||
                 board_task_row(rituals->places.board, rituals->task[row]) >= 0);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    const struct rituals *rituals = self;
    return board_cancel_jobs(rituals->places.board, context, JOB_RITUAL, event->map, &event->box,
                             error);
}

static const struct request *const REQUESTS[] = {&RITUAL_ACTION, &RITUALS_QUERY, NULL};

const struct system RITUALS_SYSTEM = {
    .size = sizeof(struct rituals),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .hear = hear,
    .hears = {&FURNITURE_REMOVED},
    .requests = REQUESTS,
};
