/* The hordes system's rules, tables and caches. */
#include "base/text.h"
#include "combat/hordes/parts.h"

const char *const GAIT_NAMES[GAITS] = {"idle",     "shambling", "charging", "trailing",
                                       "lurching", "falling",   "engulfed"};

static uint32_t read_immunities(const struct rules_file *xenotypes, size_t row)
{
    size_t count = 0;
    const struct rules_item *harms = rules_list(xenotypes, row, "HordeImmunities", &count);
    uint32_t bits = 0;
    for (size_t i = 0; i < count; i++) {
        for (int kind = 0; kind < HARM_KINDS; kind++)
            bits |= (uint32_t)text_same_name(harms[i].name, HARM_NAMES[kind]) << kind;
    }
    return bits;
}

static struct horde_rules read_rules(const thorp_rules *all, const struct bodies *bodies)
{
    const struct rules_file *file = rules_file(all, "Zombies");
    const int64_t look = ROUND_UP(ticks_of(rules_number(file, 0, "LookSeconds")), TICKS_PER_TURN);
    const bool children = rules_number(file, 0, "ChildZombies") != 0;
    struct horde_rules rules = {
        .xenotype = rules_index(file, 0, "Xenotype"),
        .most = (size_t)rules_number(file, 0, "MaxZombies"),
        .shamble_share = (float)rules_number(file, 0, "ShambleSpeed"),
        .crawl_share = (float)rules_number(file, 0, "CrawlSpeed"),
        .rise_chance = (double)look / (double)ticks_of(rules_number(file, 0, "IdleSeconds")),
        .rest_chance = (double)look / (double)ticks_of(rules_number(file, 0, "ShambleSeconds")),
        .look_ticks = look,
        .aggro_radius = (int32_t)rules_number(file, 0, "AggroRadius"),
        .chase_radius = (int32_t)rules_number(file, 0, "ChaseRadius"),
        .routes_a_tick = (int32_t)rules_number(file, 0, "PathsPerTick"),
        .share_radius = (int32_t)rules_number(file, 0, "ShareRadius"),
        .longest_route = (float)rules_number(file, 0, "LongestRoute"),
        .patience_ticks = (int32_t)ticks_of(rules_number(file, 0, "PatienceSeconds")),
        .retry_ticks = ticks_of(rules_number(file, 0, "RetrySeconds")),
        .corpse_ticks = ticks_of(rules_number(file, 0, "CorpseSeconds")),
        .spacing = (float)rules_number(file, 0, "Spacing"),
        .child_share = children ? rules_number(file, 0, "ChildShare") : 0,
        .child_ages = {rules_number(file, 0, "YoungestChild"),
                       rules_number(file, 0, "OldestChild")},
    };
    for (size_t kind = 0; kind < bodies->life->genetics.xenotype_count; kind++) {
        rules.immunities[kind] = read_immunities(bodies->life->genetics.xenotypes, kind);
        rules.paces[kind] = bodies->rules.pace *
                            modifiers_of_xenotype(bodies->life, (int32_t)kind).of[STAT_MOVE_SPEED];
    }
    return rules;
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct hordes *hordes = self;
    hordes->combatants = context_system(context, &COMBATANTS_SYSTEM);
    hordes->horde = &hordes->combatants->horde;
    hordes->blows = context_system(context, &BLOWS_SYSTEM);
    hordes->corpses = context_system(context, &CORPSES_SYSTEM);
    hordes->harm = context_system(context, &HARM_SYSTEM);
    hordes->hazards = context_system(context, &HAZARDS_SYSTEM);
    hordes->rules = read_rules(context->rules, hordes->combatants->bodies);

    struct state *state = &context->state;
    struct table *table = state_add_follower(state, "prowls", hordes->horde->table, 1);
    TABLE_BIND(table, "years", hordes->years);
    TABLE_BIND_LABELLED(table, "gait", hordes->gait, GAIT_NAMES);
    table_bind_flats(table, "course", &hordes->course);
    TABLE_BIND(table, "stride", hordes->stride);
    TABLE_BIND(table, "prey", hordes->prey);
    TABLE_BIND(table, "thwarted", hordes->thwarted);
    TABLE_BIND(table, "retry", hordes->retry);
    TABLE_BIND(table, "waiting", hordes->waiting);
    TABLE_BIND(table, "fallen", hordes->fallen);
    TABLE_BIND(table, "leg", hordes->leg);
    TABLE_BIND(table, "points", hordes->points);
    struct table *trails = state_add_follower(state, "trails", hordes->horde->table, TRAIL_POINTS);
    column_bind(table_add(trails, "packed_cell", THORP_INT32), &hordes->trail);

    struct table *counters = state_add(state, "horde_counters", 1);
    TABLE_BIND(counters, "spawned", hordes->spawned);
    TABLE_BIND(counters, "next_to_route", hordes->next_to_route);
    TALLY_BIND(context, "zombies_slain", hordes->slain_today);
    return THORP_OK;
}

static bool prowl_is_sound(const struct hordes *hordes, size_t row)
{
    return hordes->horde->id[row] - MAX_ANIMAL_ID <= *hordes->spawned && hordes->years[row] >= 0 &&
           hordes->years[row] <= 1e6F && hordes->gait[row] >= 0 &&
           flat_is_within(hordes->course[row], 1.001F) && hordes->stride[row] >= 0 &&
           hordes->stride[row] <= LONGEST_STRIDE && hordes->prey[row] >= 0 &&
           hordes->thwarted[row] >= 0 && hordes->thwarted[row] <= INT32_MAX / 2 &&
           hordes->waiting[row] <= 1 && hordes->points[row] <= TRAIL_POINTS &&
           (hordes->gait[row] != GAIT_TRAILING || hordes->leg[row] < hordes->points[row]);
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct hordes *hordes = self;
    bool sound = *hordes->spawned >= 0 && *hordes->spawned <= INT32_MAX - MAX_ANIMAL_ID &&
                 *hordes->next_to_route >= 0 && *hordes->slain_today >= 0 &&
                 *hordes->slain_today <= *hordes->spawned;
    for (size_t row = 0; sound && row < hordes->horde->table->rows; row++)
        sound = prowl_is_sound(hordes, row);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

thorp_status hordes_refresh(struct hordes *hordes, bool expected, thorp_error *error)
{
    const struct maps *maps = hordes->combatants->bodies->maps;
    const bool wanted = expected || hordes->horde->table->rows > 0;
    for (size_t map = 0; map < maps->count; map++)
        TRY(nav_keep_shut(maps->list[map].nav, wanted, error));
    if (wanted && hordes->search == NULL)
        hordes->search = nav_search_create();
    return wanted && hordes->search == NULL ? OUT_OF_MEMORY(error) : THORP_OK;
}

static thorp_status add_map(void *self, struct context *context, int32_t map, thorp_error *error)
{
    (void)context, (void)map;
    return hordes_refresh(self, false, error);
}

static thorp_status refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    return hordes_refresh(self, false, error);
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    struct hordes *hordes = self;
    if (hordes->horde->table->rows == 0)
        return THORP_OK;
    if (event->kind == &MAP_EDITED)
        return hordes_mind_edit(hordes, context, event, error);
    hordes_forget_prey(hordes, event->who);
    return event->kind == &CREATURE_SLAIN ? hordes_hear_slain(self, context, event, error)
                                          : THORP_OK;
}

static void release(void *self)
{
    nav_search_destroy(((struct hordes *)self)->search);
}

static const struct request *const REQUESTS[] = {&SPAWN_ZOMBIES_ACTION, &KILL_ZOMBIES_ACTION,
                                                 &ZOMBIES_QUERY,        &ZOMBIE_POSES_QUERY,
                                                 &ZOMBIE_LOOKS_QUERY,   NULL};

const struct system HORDES_SYSTEM = {
    .size = sizeof(struct hordes),
    .colony_only = true,
    .declare = declare,
    .add_map = add_map,
    .verify = verify,
    .refresh = refresh,
    .phases = {[PHASE_INPUT] = hordes_steer, [PHASE_UPDATE] = hordes_move},
    .hear = hear,
    .hears = {&MAP_EDITED, &CREATURE_SLAIN, &PERSON_LEAVING},
    .release = release,
    .requests = REQUESTS,
};
