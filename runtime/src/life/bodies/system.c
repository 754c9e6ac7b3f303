/* The bodies system's rules, tables and caches. */
#include "base/error.h"
#include "life/bodies/parts.h"

#include <math.h>

const char *const MOTION_NAMES[] = {"standing", "planning", "walking",   "falling",
                                    "steered",  "jumping",  "struggling"};
const char *const DETAIL_NAMES[] = {"full", "coarse", "dormant"};

double voxels_a_tick(const struct rules_file *file, const char *key)
{
    return rules_number(file, 0, key) / CM_PER_VOXEL / TICKS_PER_SECOND;
}

static struct walking_rules read_rules(const thorp_rules *rules)
{
    const struct rules_file *file = rules_file(rules, "Walking");
    const struct rules_file *escape = rules_file(rules, "Escape");
    return (struct walking_rules){
        .pace = (float)voxels_a_tick(file, "BaseWalkSpeed"),
        .fall_speed = (int32_t)rules_number(file, 0, "FallSpeed"),
        .jump_speed = (float)voxels_a_tick(file, "JumpSpeed"),
        .gravity = (float)(voxels_a_tick(file, "JumpGravity") / TICKS_PER_SECOND),
        .air_control = (float)rules_number(file, 0, "AirControl"),
        .struggle_pace = (float)voxels_a_tick(escape, "StruggleSpeed"),
        .last_resort_ticks = (int32_t)ticks_of(rules_number(escape, 0, "LastResortSeconds")),
        .refuge_cells = (size_t)rules_number(escape, 0, "RefugeCells"),
        .look_ahead = (int32_t)rules_number(file, 0, "LookAhead"),
        .swerve = (float)rules_number(file, 0, "Swerve"),
        .standing_cost = (float)rules_number(file, 0, "StandingCost"),
        .walking_cost = (float)rules_number(file, 0, "WalkingCost"),
        .held_radius = (int32_t)rules_number(file, 0, "HeldRadius"),
        .most_held = (size_t)rules_number(file, 0, "MostHeld"),
        .exact_people = (size_t)rules_number(file, 0, "ExactPeople"),
        .haste = (float)rules_number(file, 0, "Haste"),
        .direct_radius = (int32_t)rules_number(file, 0, "DirectRadius"),
        .hasty_direct_radius = (int32_t)rules_number(file, 0, "HastyDirectRadius"),
        .foresight = (int32_t)rules_number(file, 0, "Foresight"),
        .stuck_ticks = (int32_t)ticks_of(rules_number(file, 0, "StuckSeconds")),
        .max_replans = (int32_t)rules_number(file, 0, "MaxReplans"),
        .route_budget = (int64_t)rules_number(file, 0, "RouteBudget"),
        .detail_radius = {(int32_t)rules_number(file, 0, "FullDetailRadius"),
                          (int32_t)rules_number(file, 0, "CoarseDetailRadius")},
        .strides = {1, (int32_t)rules_number(file, 0, "CoarseStride"),
                    (int32_t)rules_number(file, 0, "DormantStride")},
    };
}

static void declare_journeys(struct bodies *bodies, struct state *state)
{
    struct table *people = bodies->life->people;
    struct table *table = state_add_follower(state, "journeys", people, 1);
    table_bind_cells(table, "goal", &bodies->goal);
    TABLE_BIND(table, "most_cost", bodies->most_cost);
    TABLE_BIND(table, "lost", bodies->lost);
    TABLE_BIND(table, "leg", bodies->leg);
    TABLE_BIND(table, "points", bodies->points);
    TABLE_BIND(table, "replans", bodies->replans);
    TABLE_BIND(table, "swerve", bodies->swerve);
    TABLE_BIND(table, "closest", bodies->closest);
    TABLE_BIND(table, "stalled", bodies->stalled);
    TABLE_BIND(table, "moved_until", bodies->moved_until);
    TABLE_BIND(table, "due", bodies->due);
    struct table *routes = state_add_follower(state, "routes", people, ROUTE_POINTS);
    column_bind(table_add(routes, "packed_cell", THORP_INT32), &bodies->route);
}

static void declare_jumps(struct jumps *jumps, struct state *state, struct table *people)
{
    struct table *table = state_add_follower(state, "jumps", people, 1);
    TABLE_BIND(table, "lift", jumps->lift);
    TABLE_BIND(table, "climb", jumps->climb);
    table_bind_flats(table, "drift", &jumps->drift);
    TABLE_BIND(table, "pace", jumps->pace);
    TABLE_BIND(table, "steered", jumps->steered);
}

static void declare_struggles(struct struggles *struggles, struct state *state,
                              struct table *people)
{
    struct table *table = state_add_follower(state, "struggles", people, 1);
    TABLE_BIND(table, "ticks", struggles->ticks);
    TABLE_BIND(table, "wayless", struggles->wayless);
    TABLE_BIND(table, "least_room", struggles->least_room);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct bodies *bodies = self;
    bodies->life = context_system(context, &LIFE_SYSTEM);
    bodies->maps = context_system(context, &MAPS_SYSTEM);
    bodies->overlays = context_system(context, &OVERLAYS_SYSTEM);
    bodies->rules = read_rules(context->rules);

    struct table *table = state_add_follower(&context->state, "bodies", bodies->life->people, 1);
    TABLE_BIND(table, "map", bodies->map);
    table_bind_cells(table, "cell", &bodies->cell);
    table_bind_flats(table, "offset", &bodies->offset);
    table_bind_flats(table, "heading", &bodies->heading);
    TABLE_BIND_LABELLED(table, "motion", bodies->motion, MOTION_NAMES);
    TABLE_BIND_LABELLED(table, "detail", bodies->detail, DETAIL_NAMES);
    TABLE_BIND(table, "asleep", bodies->asleep);
    TABLE_BIND(table, "fallen", bodies->fallen);
    TABLE_BIND(table, "walked", bodies->walked);
    TABLE_BIND(table, "holds", bodies->holds);
    TABLE_BIND(table, "carrier", bodies->carrier);
    declare_journeys(bodies, &context->state);
    declare_jumps(&bodies->jumps, &context->state, bodies->life->people);
    declare_struggles(&bodies->struggles, &context->state, bodies->life->people);

    struct table *traffic = state_add(&context->state, "traffic", 1);
    TABLE_BIND(traffic, "focus_map", bodies->focus_map);
    table_bind_cells(traffic, "focus", &bodies->focus);
    TABLE_BIND(traffic, "next_to_plan", bodies->next_to_plan);
    TALLY_BIND(context, "distance_walked", bodies->walked_today);
    return THORP_OK;
}

/* Makes the caches fit the people, with none of them filed. */
static thorp_status bodies_clear(struct bodies *bodies, thorp_error *error)
{
    const size_t people = bodies->life->people->rows;
    struct buffer **memory = bodies->memory;
    bodies->generation = 0;
    bodies->ground = buffer_renew(memory++, people * sizeof *bodies->ground);
    bodies->planned = buffer_renew(memory++, people * sizeof *bodies->planned);
    bodies->turns = buffer_renew(memory++, people * sizeof *bodies->turns);
    bodies->strode = buffer_renew(memory++, people * sizeof *bodies->strode);
    if (!bodies->ground || !bodies->planned || !bodies->turns || !bodies->strode)
        return OUT_OF_MEMORY(error);
    for (size_t map = 0; map < bodies->maps->count; map++) {
        const int32_t *size = bodies->maps->list[map].world->voxels.size;
        TRY(crowd_reset(&bodies->by_cell[map], size, people, error));
        TRY(crowd_reset(&bodies->by_held_cell[map], size, people, error));
    }
    return THORP_OK;
}

static thorp_status found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    (void)context;
    (void)def;
    struct bodies *bodies = self;
    *bodies->focus_map = -1;
    return bodies_clear(bodies, error);
}

static bool journey_is_sound(const struct bodies *bodies, size_t row, int64_t now)
{
    const bool moves = bodies->motion[row] == MOTION_WALKING ||
                       bodies->motion[row] == MOTION_STEERED || bodies->jumps.steered[row];
    if (moves && (bodies->moved_until[row] > now || bodies->moved_until[row] < now - TICKS_PER_DAY))
        return false;
    if (bodies->motion[row] == MOTION_WALKING &&
        (bodies->leg[row] == 0 || bodies->leg[row] >= bodies->points[row]))
        return false;
    return bodies->most_cost[row] <= 1e9F && bodies->points[row] <= ROUTE_POINTS &&
           fabsf(bodies->swerve[row]) <= 2 && bodies->stalled[row] >= 0 &&
           bodies->stalled[row] <= TICKS_PER_DAY &&
           maps_contain(bodies->maps, bodies->map[row], bodies->goal[row]);
}

static thorp_status verify(void *self, const struct context *context)
{
    const struct bodies *bodies = self;
    bool sound =
        *bodies->focus_map == -1 || maps_contain(bodies->maps, *bodies->focus_map, *bodies->focus);
    for (size_t row = 0; sound && row < bodies->life->people->rows; row++) {
        sound = maps_contain(bodies->maps, bodies->map[row], bodies->cell[row]) &&
                flat_is_within(bodies->offset[row], 0.5F) &&
                flat_is_within(bodies->heading[row], 1.001F) && bodies->motion[row] >= 0 &&
                bodies->detail[row] >= 0 && bodies->fallen[row] >= 0 &&
                bodies->fallen[row] <= MAX_HEIGHT &&
                journey_is_sound(bodies, row, *context->tick) &&
                bodies_struggle_is_sound(bodies, row) &&
                bodies_jump_is_sound(bodies, row, *context->tick);
    }
    return sound && *bodies->next_to_plan >= 0 ? THORP_OK : THORP_ERR_SAVE;
}

thorp_status bodies_refresh(struct bodies *bodies, thorp_error *error)
{
    const struct table *people = bodies->life->people;
    if (bodies->generation == people->generation + 1)
        return THORP_OK;
    TRY(bodies_clear(bodies, error));
    for (size_t row = 0; row < people->rows; row++)
        bodies_file(bodies, row);
    bodies->generation = people->generation + 1;
    return THORP_OK;
}

static thorp_status refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    return bodies_refresh(self, error);
}

static thorp_status add_map(void *self, struct context *context, int32_t map, thorp_error *error)
{
    (void)context, (void)map;
    struct bodies *bodies = self;
    bodies->generation = 0;
    return bodies_refresh(bodies, error);
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context;
    TRY(bodies_refresh(self, error));
    bodies_mind_edit(self, event);
    return THORP_OK;
}

static void release(void *self)
{
    struct bodies *bodies = self;
    for (size_t map = 0; map < MAX_MAPS; map++) {
        crowd_release(&bodies->by_cell[map]);
        crowd_release(&bodies->by_held_cell[map]);
    }
    for (size_t i = 0; i < COUNT_OF(bodies->memory); i++)
        buffer_release(bodies->memory[i]);
    bodies_release_planners(bodies);
}

static const struct request *const REQUESTS[] = {&PLACE_ACTION, &SET_FOCUS_ACTION, &BODIES_QUERY,
                                                 &ROUTE_QUERY,  &ROUTES_QUERY,     &CELL_QUERY,
                                                 NULL};

const struct system BODIES_SYSTEM = {
    .size = sizeof(struct bodies),
    .colony_only = true,
    .declare = declare,
    .found = found,
    .add_map = add_map,
    .verify = verify,
    .refresh = refresh,
    .phases = {[PHASE_INPUT] = bodies_plan_routes, [PHASE_UPDATE] = bodies_move},
    .hear = hear,
    .hears = {&MAP_EDITED},
    .release = release,
    .requests = REQUESTS,
};
