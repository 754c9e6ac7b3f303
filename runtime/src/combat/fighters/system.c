/* The fighters' rules and tables. */
#include "combat/fighters/parts.h"
#include "life/arrivals.h"
#include "rules/keys.h"

/* They go by name, so that a mod may replace all the needs and leave this file alone. */
static uint32_t read_minor_needs(const struct rules_file *file, const struct needs *needs)
{
    size_t count = 0;
    const struct rules_item *names = rules_list(file, 0, "MinorNeeds", &count);
    uint32_t bits = 0;
    for (size_t i = 0; i < count; i++) {
        const int32_t need = keys_find(needs->rules, names[i].name);
        bits |= need < 0 ? 0 : 1U << need;
    }
    return bits;
}

static struct fighting_rules read_rules(const thorp_rules *rules, const struct needs *needs)
{
    const struct rules_file *file = rules_file(rules, "Fighting");
    return (struct fighting_rules){
        .response = (enum response)rules_index(file, 0, "Response"),
        .look_period = ticks_of(rules_number(file, 0, "LookSeconds")),
        .engage_radius = (int32_t)rules_number(file, 0, "EngageRadius"),
        .close_radius = (int32_t)rules_number(file, 0, "CloseRadius"),
        .help_radius = (int32_t)rules_number(file, 0, "HelpRadius"),
        .patience = ticks_of(rules_number(file, 0, "GiveUpSeconds")),
        .order_patience = ticks_of(rules_number(file, 0, "OrderedGiveUpSeconds")),
        .wary_ticks = ticks_of(rules_number(file, 0, "WarySeconds")),
        .grudge_ticks = ticks_of(rules_number(file, 0, "GrudgeSeconds")),
        .most_detour = (float)rules_number(file, 0, "MostDetour"),
        .pressing_below = rules_number(file, 0, "PressingBelow"),
        .dire_below = rules_number(rules_file(rules, "Taskmaster"), 0, "OrdersYieldBelow"),
        .minor_needs = read_minor_needs(file, needs),
        .flee_health = (float)rules_number(file, 0, "FleeHealth"),
        .flee_pain = (float)rules_number(file, 0, "FleePain"),
        .harried_ticks = ticks_of(rules_number(file, 0, "HarriedSeconds")),
        .flee_distance = (int32_t)rules_number(file, 0, "FleeDistance"),
        .refuge_radius = (int32_t)rules_number(file, 0, "RefugeRadius"),
        .dash_pace = (float)voxels_a_tick(file, "DashSpeed"),
        .dash_ticks = ticks_of(rules_number(file, 0, "DashSeconds")),
        .dash_cooldown = ticks_of(rules_number(file, 0, "DashCooldown")),
    };
}

static void declare_tables(struct fighters *fighters, struct state *state)
{
    struct table *people = fighters->life->people;
    struct table *table = state_add_follower(state, "fighters", people, 1);
    TABLE_BIND_LABELLED(table, "response", fighters->response, RESPONSE_NAMES);
    TABLE_BIND(table, "drafted", fighters->drafted);
    TABLE_BIND_LABELLED(table, "conduct", fighters->conduct, CONDUCT_NAMES);
    TABLE_BIND_LABELLED(table, "motive", fighters->motive, MOTIVE_NAMES);
    TABLE_BIND(table, "target", fighters->target);
    table_bind_cells(table, "place", &fighters->place);
    TABLE_BIND(table, "under_way", fighters->under_way);
    TABLE_BIND(table, "attacker", fighters->attacker);
    TABLE_BIND(table, "shaken", fighters->shaken);
    TABLE_BIND(table, "give_up_at", fighters->give_up_at);
    TABLE_BIND(table, "grudge_until", fighters->grudge_until);
    TABLE_BIND(table, "closest", fighters->closest);
    TABLE_BIND(table, "wary_until", fighters->wary_until);
    TABLE_BIND(table, "given_up", fighters->given_up);
    TABLE_BIND(table, "at_bay_until", fighters->at_bay_until);
    column_bind(attack_orders_declare(table), &fighters->order);
    TABLE_BIND(table, "ticket", fighters->ticket);
    TABLE_BIND(table, "fulfilled", fighters->fulfilled);
    table_bind_flats(table, "dash_way", &fighters->dash_way);
    TABLE_BIND(table, "dash_until", fighters->dash_until);
    TABLE_BIND(table, "dash_ready", fighters->dash_ready);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct fighters *fighters = self;
    fighters->life = context_system(context, &LIFE_SYSTEM);
    fighters->bodies = context_system(context, &BODIES_SYSTEM);
    fighters->combatants = context_system(context, &COMBATANTS_SYSTEM);
    fighters->blows = context_system(context, &BLOWS_SYSTEM);
    fighters->needs = context_system(context, &NEEDS_SYSTEM);
    fighters->alarms = context_system(context, &ALARMS_SYSTEM);
    fighters->rooms = context_system(context, &ROOMS_SYSTEM);
    fighters->moves = rules_file(context->rules, "CombatMoves");
    fighters->xenotypes = rules_file(context->rules, "Xenotypes");
    fighters->fauna = rules_file(context->rules, "Fauna");
    fighters->rules = read_rules(context->rules, fighters->needs);
    declare_tables(fighters, &context->state);
    return THORP_OK;
}

static void start(const struct fighters *fighters, size_t row)
{
    fighters->response[row] = (int32_t)fighters->rules.response;
    fighters->order[row] = ATTACK_ALL;
}

static thorp_status found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    (void)def;
    (void)error;
    for (size_t row = 0; row < life_founders(context); row++)
        start(self, row);
    return THORP_OK;
}

/* Whoever was ordered to attack just them has done so. */
static void forget(struct fighters *fighters, struct context *context, int32_t id)
{
    for (size_t row = 0; row < fighters->life->people->rows; row++) {
        int32_t *const references[] = {&fighters->target[row], &fighters->attacker[row],
                                       &fighters->given_up[row]};
        for (size_t i = 0; i < COUNT_OF(references); i++)
            *references[i] = *references[i] == id ? 0 : *references[i];
        if (fighters->order[row].target != id)
            continue;
        const struct turn turn = turn_of(fighters, context, row);
        /* Their body is left for their next turn, since the crowds may be stale by now. */
        fighters->under_way[row] = 0;
        fighters->shaken[row] = 1;
        conduct_end(&turn, true);
    }
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)error;
    struct fighters *fighters = self;
    if (event->kind == &PERSON_LEAVING || event->kind == &CREATURE_SLAIN ||
        event->kind == &ANIMAL_GONE) {
        forget(fighters, context, event->who);
        return THORP_OK;
    }
    if (event->kind == &PERSON_CHANGED_MAP)
        forget(fighters, context, event->who);
    const ptrdiff_t row = life_row_of_id(fighters->life, event->who);
    if (row < 0 || event->kind == &SIDES_CHANGED)
        return THORP_OK;
    if (event->kind == &PERSON_JOINED)
        start(fighters, (size_t)row);
    else
        fighters->shaken[row] = 1;
    if (event->kind == &PERSON_CHANGED_MAP)
        fighters->place[row] = fighters->bodies->cell[row];
    if (event->kind == &CREATURE_ATTACKED)
        fighters->attacker[row] = event->what;
    return THORP_OK;
}

static bool is_sound(const struct fighters *fighters, size_t row, int64_t now)
{
    const struct bodies *bodies = fighters->bodies;
    const int64_t latest = now + TICKS_PER_DAY;
    return fighters->response[row] >= 0 && fighters->conduct[row] >= 0 &&
           fighters->motive[row] >= 0 && fighters->target[row] >= 0 &&
           (fighters->conduct[row] == CONDUCT_CALM) == (fighters->motive[row] == MOTIVE_NONE) &&
           maps_contain(bodies->maps, bodies->map[row], fighters->place[row]) &&
           attack_order_is_sound(fighters, &fighters->order[row]) &&
           flat_length(fighters->dash_way[row]) <= 1.001F && fighters->give_up_at[row] <= latest &&
           fighters->dash_until[row] <= latest && fighters->dash_ready[row] >= 0;
}

static thorp_status verify(void *self, const struct context *context)
{
    const struct fighters *fighters = self;
    for (size_t row = 0; row < fighters->life->people->rows; row++) {
        if (!is_sound(fighters, row, *context->tick))
            return THORP_ERR_SAVE;
    }
    return THORP_OK;
}

static const struct request *const REQUESTS[] = {
    &ATTACK_ACTION,    &DASH_ACTION,         &GESTURE_ACTION, &DRAFT_ACTION,
    &BREAK_OFF_ACTION, &SET_RESPONSE_ACTION, &FIGHTERS_QUERY, NULL,
};

const struct system FIGHTERS_SYSTEM = {
    .size = sizeof(struct fighters),
    .colony_only = true,
    .declare = declare,
    .found = found,
    .verify = verify,
    .phases = {[PHASE_INPUT] = fighters_decide, [PHASE_UPDATE] = fighters_dash},
    .hear = hear,
    .hears = {&PERSON_JOINED, &PERSON_LEAVING, &SIDES_CHANGED, &CREATURE_ATTACKED, &CREATURE_RISEN,
              &CREATURE_SLAIN, &ANIMAL_GONE, &PERSON_CHANGED_MAP},
    .requests = REQUESTS,
};
