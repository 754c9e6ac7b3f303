/* The rules and tables of crimes. */
#include "combat/blows.h"
#include "rules/keys.h"
#include "work/town/crimes/parts.h"
#include "world/settlement.h"

static const char *const CRIME_NAMES[CRIMES] = {"Theft", "LockPicking", "Assault"};
static const char *const FATE_NAMES[FATES] = {"unseen", "wanted", "caught", "escaped"};

static struct crime_kind read_kind(const thorp_rules *source, enum crime crime)
{
    const struct rules_file *file = rules_file(source, "Crimes");
    const struct rules_file *events = rules_file(source, "SocialEvents");
    const int32_t row = keys_find(file, CRIME_NAMES[crime]);
    if (row < 0)
        return (struct crime_kind){0};
    return (struct crime_kind){
        .exists = true,
        .by_force = rules_number(file, (size_t)row, "bForce") != 0,
        .event = keys_find(events, rules_text(file, (size_t)row, "Event")),
        .pursuit_ticks = ticks_of(rules_number(file, (size_t)row, "PursuitSeconds")),
    };
}

static struct crime_rules read_rules(const thorp_rules *source)
{
    const struct rules_file *file = rules_file(source, "Guards");
    struct crime_rules rules = {
        .sight = (int32_t)rules_number(file, 0, "SightRadius"),
        .dark_sight = (int32_t)rules_number(file, 0, "DarkSightRadius"),
        .answer_radius = (int32_t)rules_number(file, 0, "AnswerRadius"),
        .arrest_reach = (int32_t)rules_number(file, 0, "ArrestReach"),
        .look_period = ticks_of(rules_number(file, 0, "LookSeconds")),
        .grace_ticks = ticks_of(rules_number(file, 0, "GraceSeconds")),
    };
    for (enum crime crime = 0; crime < CRIMES; crime++)
        rules.kinds[crime] = read_kind(source, crime);
    return rules;
}

static void declare_charges(struct charges *charges, struct context *context)
{
    struct table *table = charges->table = state_add(&context->state, "crimes", 0);
    table_limit(table, MAX_CHARGES);
    TABLE_BIND(table, "id", charges->id);
    TABLE_BIND(table, "tick", charges->tick);
    TABLE_BIND_LABELLED(table, "crime", charges->crime, CRIME_NAMES);
    TABLE_BIND_LABELLED(table, "fate", charges->fate, FATE_NAMES);
    TABLE_BIND(table, "culprit", charges->culprit);
    TABLE_BIND(table, "victim", charges->victim);
    TABLE_BIND(table, "witness", charges->witness);
    TABLE_BIND(table, "guard", charges->guard);
    TABLE_BIND(table, "closed", charges->closed);
    TABLE_BIND(table, "building", charges->building);
    TABLE_BIND(table, "piece", charges->piece);
    column_bind(keys_add_column(table, "item", rules_file(context->rules, "Items")),
                &charges->item);
    TABLE_BIND(table, "count", charges->count);
    table_bind_cells(table, "cell", &charges->cell);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct crimes *crimes = self;
    crimes->rules = read_rules(context->rules);
    crimes->bodies = context_system(context, &BODIES_SYSTEM);
    crimes->combatants = context_system(context, &COMBATANTS_SYSTEM);
    crimes->fighters = context_system(context, &FIGHTERS_SYSTEM);
    crimes->furniture = context_system(context, &FURNITURE_SYSTEM);
    crimes->residents = context_system(context, &RESIDENTS_SYSTEM);
    declare_charges(&crimes->charges, context);

    struct pursuits *pursuits = &crimes->pursuits;
    struct table *table = pursuits->table = state_add(&context->state, "pursuits", 0);
    TABLE_BIND(table, "culprit", pursuits->culprit);
    TABLE_BIND(table, "guard", pursuits->guard);
    TABLE_BIND(table, "until", pursuits->until);
    TABLE_BIND(table, "by_force", pursuits->by_force);
    TABLE_BIND(table, "attacking", pursuits->attacking);
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    const struct crimes *crimes = self;
    const struct charges *charges = &crimes->charges;
    const struct table *log = charges->table;
    bool sound = are_within(log, charges->id, 1, INT32_MAX / 2) &&
                 are_within(log, charges->crime, 0, CRIMES - 1) &&
                 are_within(log, charges->fate, 0, FATES - 1);
    for (size_t row = 0; row < log->rows; row++)
        sound &= charges->closed[row] <= *context->tick && charges->count[row] >= 0 &&
                 (charges->count[row] == 0 || charges->item[row] >= 0);
    const struct pursuits *pursuits = &crimes->pursuits;
    for (size_t row = 0; row < pursuits->table->rows; row++)
        sound &= pursuits->guard[row] != pursuits->culprit[row];
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    return crimes_judge_blow(self, context, event, error);
}

const struct system CRIMES_SYSTEM = {
    .size = sizeof(struct crimes),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_INPUT] = crimes_pursue},
    .hear = hear,
    .hears = {&CREATURE_ATTACKED},
};
