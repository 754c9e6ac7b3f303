/* Burial's rules, its tables, and its look over the dead. */
#include "work/trades/burial/parts.h"

enum {
    MOST_BURIALS = 16 /* that a district has on the board at once */
};

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct burial *burial = self;
    burial->bodies = context_system(context, &BODIES_SYSTEM);
    burial->needs = context_system(context, &NEEDS_SYSTEM);
    burial->corpses = context_system(context, &CORPSES_SYSTEM);
    burial->board = context_system(context, &BOARD_SYSTEM);
    burial->furniture = context_system(context, &FURNITURE_SYSTEM);
    const struct rules_file *file = rules_file(context->rules, "Burial");
    burial->rules = (struct burial_rules){
        .job = job_kinds_first(&burial->board->kinds, JOB_BURY),
        .survey_ticks = ticks_of(rules_number(file, 0, "SurveySeconds")),
        .grave_radius = (int32_t)rules_number(file, 0, "GraveRadius"),
        .sight_radius = (int32_t)rules_number(file, 0, "SightRadius"),
        .mood = (float)rules_number(file, 0, "UnburiedMood"),
        .mood_ticks = (int32_t)ticks_of(rules_number(file, 0, "MoodSeconds")),
    };
    board_enrol(burial->board, JOB_BURY, &BURYING, burial);

    struct table *table = state_add_follower(&context->state, "biers", burial->corpses->table, 1);
    TABLE_BIND(table, "bearer", burial->bearer);
    TABLE_BIND(table, "grave", burial->grave);
    table = state_add_follower(&context->state, "epitaphs", burial->furniture->table, 1);
    TABLE_BIND(table, "filled", burial->filled);
    burial->name = table_add(table, "name", THORP_TEXT);
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct burial *burial = self;
    bool sound = true;
    for (size_t corpse = 0; corpse < burial->corpses->table->rows; corpse++)
        sound &= burial->bearer[corpse] == 0
                     ? burial->grave[corpse] == 0
                     : life_row_of_id(burial->bodies->life, burial->bearer[corpse]) >= 0;
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static void dismay_onlookers(const struct burial *burial, size_t corpse, int64_t now)
{
    const struct burial_rules *rules = &burial->rules;
    const struct bodies *bodies = burial->bodies;
    const int32_t map = burial->corpses->map[corpse];
    const struct cell cell = burial->corpses->cell[corpse];
    for (struct crowd_walk near = bodies_around(bodies, map, cell, rules->sight_radius);
         crowd_next(&near);) {
        if (!bodies->asleep[near.member] &&
            reach_touches(&bodies->maps->list[map], bodies->cell[near.member], cell,
                          rules->sight_radius))
            needs_renew_moodlet(burial->needs, near.member, rules->mood, rules->mood_ticks, now);
    }
}

static thorp_status survey(const struct burial *burial, struct context *context, size_t home,
                           thorp_error *error)
{
    const struct corpses *corpses = burial->corpses;
    const struct homes *homes = burial->board->homes;
    struct quarry finds[MOST_BURIALS];
    size_t count = 0;
    for (size_t corpse = 0; corpse < corpses->table->rows; corpse++) {
        if (!is_of_colony(corpses, corpse) || corpses->map[corpse] != homes->map[home] ||
            homes_owner(homes, corpses->map[corpse], corpses->cell[corpse]) != home)
            continue;
        dismay_onlookers(burial, corpse, *context->tick);
        if (burial->rules.job >= 0 && count < COUNT_OF(finds) && graves_find(burial, corpse) >= 0)
            finds[count++] = (struct quarry){corpses->cell[corpse], corpses->id[corpse]};
    }
    if (burial->rules.job < 0)
        return THORP_OK;
    const struct standing_work work = {.kind = burial->rules.job, .home = home};
    return quarry_keep_standing(burial->board, context, work, finds, count, error);
}

static bool has_any_dead(const struct corpses *corpses)
{
    for (size_t corpse = 0; corpse < corpses->table->rows; corpse++) {
        if (is_of_colony(corpses, corpse))
            return true;
    }
    return false;
}

static thorp_status see_to_the_dead(void *self, struct context *context, thorp_error *error)
{
    struct burial *burial = self;
    const struct homes *homes = burial->board->homes;
    const int64_t period = burial->rules.survey_ticks;
    if (!has_any_dead(burial->corpses) && burial->board->tasks_of_effect[JOB_BURY] == 0)
        return context_sleep(context, UNTIL_WOKEN);
    const bool any_carried = burying_follow_bearers(burial);
    FOR_HOMES_DUE (home, homes, *context->tick, period)
        TRY(survey(burial, context, home, error));
    return any_carried ? THORP_OK
                       : context_sleep(context, homes_next_due(homes, *context->tick, period));
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context, (void)error;
    burying_forget_bearer(self, event->who);
    return THORP_OK;
}

static const struct request *const REQUESTS[] = {&GRAVES_QUERY, NULL};

const struct system BURIAL_SYSTEM = {
    .size = sizeof(struct burial),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_RESOLVE] = see_to_the_dead},
    .hear = hear,
    .hears = {&PERSON_LEAVING},
    .requests = REQUESTS,
};
