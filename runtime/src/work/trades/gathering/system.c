/* The rules and tables of gathering, and the slow clock on which it closes pointless jobs. */
#include "rules/keys.h"
#include "work/trades/gathering/parts.h"

enum {
    TICKS_BETWEEN_CHECKS = 10 * TICKS_PER_SECOND,
    TICK_OF_CHECK = 7
};

static const char *const TALLY_NAMES[TALLIES] = {"wood_cut", "food_foraged", "food_fished",
                                                 "food_hunted", "food_harvested"};

static struct gathering_rules read_rules(const struct rules_file *file)
{
    return (struct gathering_rules){
        .yield_factor = rules_number(file, 0, "YieldFactor"),
        .range = (int32_t)rules_number(file, 0, "Range"),
        .hunt_range = (int32_t)rules_number(file, 0, "HuntRange"),
        .ripe_growth = (float)rules_number(file, 0, "BearingGrowth"),
        .timber_growth = (float)rules_number(file, 0, "TimberGrowth"),
        .regrow_ticks = ticks_of(rules_number(file, 0, "RegrowDays") * THORP_SECONDS_PER_DAY),
        .least_water = (int32_t)rules_number(file, 0, "LeastWater"),
        .water_radius = (int32_t)rules_number(file, 0, "WaterRadius"),
        .cast_share = rules_number(file, 0, "StockPerCast"),
        .rest_below = rules_number(file, 0, "RestBelowStock"),
        .fish_above = rules_number(file, 0, "FishAboveStock"),
        .restock_ticks = ticks_of(rules_number(file, 0, "RestockDays") * THORP_SECONDS_PER_DAY),
        .novice_catch = rules_number(file, 0, "NoviceCatch"),
        .master_catch = rules_number(file, 0, "MasterCatch"),
        .stalk = {.accuracy = (float)rules_number(file, 0, "StalkAccuracy"),
                  .damage = (float)rules_number(file, 0, "StalkDamage")},
        .dress_effort = rules_number(file, 0, "DressEffort"),
        .dress_reach = (int32_t)rules_number(file, 0, "DressReach"),
        .spared = (size_t)rules_number(file, 0, "SparedOfHerd"),
    };
}

static void declare_tables(struct gathering *gathering, struct context *context)
{
    recovery_declare(&gathering->picked, &context->state, "picked_plants");
    recovery_declare(&gathering->fished, &context->state, "fished_waters");
    struct kills *kills = &gathering->kills;
    struct table *table = kills->table = state_add(&context->state, "kills", 0);
    TABLE_BIND(table, "animal", kills->animal);
    column_bind(keys_add_column(table, "kind", rules_file(context->rules, "Fauna")), &kills->kind);
    TABLE_BIND(table, "map", kills->map);
    table_bind_cells(table, "cell", &kills->cell);
    TABLE_BIND(table, "size", kills->size);
    for (size_t tally = 0; tally < TALLIES; tally++)
        TALLY_BIND(context, TALLY_NAMES[tally], gathering->today[tally]);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct gathering *gathering = self;
    gathering->context = context;
    gathering->board = context_system(context, &BOARD_SYSTEM);
    gathering->bodies = context_system(context, &BODIES_SYSTEM);
    gathering->items = context_system(context, &ITEMS_SYSTEM);
    gathering->animals = context_system(context, &ANIMALS_SYSTEM);
    gathering->blows = context_system(context, &BLOWS_SYSTEM);
    gathering->combatants = context_system(context, &COMBATANTS_SYSTEM);
    gathering->calendar = context_system(context, &CALENDAR_SYSTEM);
    gathering->flora = context_system(context, &FLORA_SYSTEM);
    gathering->skills = context_system(context, &SKILLS_SYSTEM);
    gathering->research = context_system(context, &RESEARCH_SYSTEM);
    gathering->rules = read_rules(rules_file(context->rules, "Gathering"));
    declare_tables(gathering, context);
    for (size_t i = 0; i < COUNT_OF(PURSUITS); i++)
        board_enrol(gathering->board, PURSUITS[i]->effect, PURSUITS[i]->trade, gathering);
    if (INHERIT_SPAN(context, gathering->yields, gathering->game_of))
        return THORP_OK;
    return yields_read(gathering, context->rules, error);
}

static thorp_status verify(void *self, const struct context *context)
{
    const struct gathering *gathering = self;
    const struct kills *kills = &gathering->kills;
    const size_t kinds = rules_rows(rules_file(context->rules, "Fauna"));
    bool sound = recovery_is_sound(&gathering->picked) && recovery_is_sound(&gathering->fished);
    for (size_t row = 0; sound && row < kills->table->rows; row++)
        sound = (size_t)kills->kind[row] < kinds && kills->size[row] >= 0 &&
                kills->size[row] <= 1 &&
                maps_contain(gathering->bodies->maps, kills->map[row], kills->cell[row]);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

int32_t gathering_skill(const struct gathering *gathering, size_t person)
{
    const struct board *board = gathering->board;
    const int32_t kind = board->tasks.kind[board_task_row(board, board->claims.task[person])];
    return board->kinds.list[kind].skill;
}

double gathering_by_skill(const struct gathering *gathering, size_t person, double novice,
                          double master)
{
    const double mastery =
        skills_mastery(gathering->skills, person, gathering_skill(gathering, person));
    return novice + (master - novice) * mastery;
}

static thorp_status weed_task(const struct gathering *gathering, const struct pursuit *pursuit,
                              size_t task, thorp_error *error)
{
    struct board *board = gathering->board;
    const size_t first = (size_t)board->tasks.first_job[task];
    for (size_t job = first; job < first + (size_t)board->tasks.total[task]; job++) {
        if (board->jobs.state[job] == JOB_CLOSED ||
            pursuit->is_worthwhile(gathering, board->tasks.map[task], job))
            continue;
        const bool last = board->tasks.left[task] == 1;
        TRY(board_close_job(board, gathering->context, job, 0, error));
        if (last)
            break;
    }
    return THORP_OK;
}

static thorp_status weed(void *self, struct context *context, thorp_error *error)
{
    struct gathering *gathering = self;
    if (!context_every(context, TICKS_BETWEEN_CHECKS, TICK_OF_CHECK))
        return THORP_OK;
    bool any = false;
    for (size_t task = gathering->board->tasks.table->rows; task-- > 0;) {
        const struct pursuit *pursuit = pursuit_of(board_effect(gathering->board, task));
        any |= pursuit != NULL;
        if (pursuit != NULL)
            TRY(weed_task(gathering, pursuit, task, error));
    }
    TRY(kills_abandon(gathering, error));
    return any ? THORP_OK : context_sleep(context, UNTIL_WOKEN);
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context;
    return event->kind == &TASK_POSTED ? THORP_OK : hunting_finish_off(self, event->who, error);
}

static const struct request *const REQUESTS[] = {&CUT_ACTION,  &FORAGE_ACTION, &FISH_ACTION,
                                                 &HUNT_ACTION, &GATHER_ACTION, &GATHERABLE_QUERY,
                                                 NULL};

const struct system GATHERING_SYSTEM = {
    .size = sizeof(struct gathering),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_INPUT] = weed},
    .hear = hear,
    .hears = {&TASK_POSTED, &CREATURE_DOWNED, &CREATURE_SLAIN},
    .requests = REQUESTS,
};
