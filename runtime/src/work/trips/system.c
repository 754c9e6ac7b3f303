/* The rules and tables of trips. */
#include "base/error.h"
#include "work/furniture.h"
#include "work/trips/parts.h"

static void read_rules(struct carrying_rules *rules, const struct rules_file *file)
{
    rules->capacity = (float)rules_number(file, 0, "Capacity");
    rules->reach = (int32_t)rules_number(file, 0, "Reach");
    rules->fetch_radius = (int32_t)rules_number(file, 0, "FetchRadius");
    rules->gather_radius = (int32_t)rules_number(file, 0, "GatherRadius");
    rules->handling_ticks = ticks_of(rules_number(file, 0, "HandlingSeconds"));
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct trips *trips = self;
    trips->items = context_system(context, &ITEMS_SYSTEM);
    trips->bodies = context_system(context, &BODIES_SYSTEM);
    trips->board = context_system(context, &BOARD_SYSTEM);
    trips->alarms = context_system(context, &ALARMS_SYSTEM);
    read_rules(&trips->rules, rules_file(context->rules, "Carrying"));

    struct table *people = trips->bodies->life->people;
    struct table *table = state_add_follower(&context->state, "trips", people, 1);
    TABLE_BIND(table, "next", trips->next);
    TABLE_BIND(table, "stops", trips->count);
    TABLE_BIND(table, "store", trips->store);
    TABLE_BIND(table, "task", trips->task);
    TABLE_BIND(table, "laden", trips->laden);
    TABLE_BIND(table, "dropping", trips->dropping);

    static const char *const parts[] = {"kind", "row", "id", "count", "cell"};
    const thorp_column stop = {
        .name = "stop", .type = THORP_INT32, .width = COUNT_OF(parts), .parts = parts};
    table = state_add_follower(&context->state, "stops", people, MAX_STOPS);
    column_bind(table_declare(table, &stop), &trips->stops);

    TABLE_BIND(trips->board->totals, "any_dropping", trips->any_dropping);
    TALLY_BIND(context, "items_carried", trips->carried_today);
    return THORP_OK;
}

static bool stop_is_sound(const struct trips *trips, size_t person, const struct stop *stop)
{
    return (size_t)stop->kind < STOP_KINDS && stop->row >= 0 && stop->id >= 0 &&
           stop->count >= (stop->kind != STOP_GIVE) && (stop->kind == STOP_PUT || stop->id > 0) &&
           maps_contain(trips->bodies->maps, trips->bodies->map[person], cell_of_stop(stop));
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct trips *trips = self;
    bool sound = true;
    for (size_t person = 0; sound && person < trips->bodies->life->people->rows; person++) {
        sound =
            trips->count[person] <= MAX_STOPS && trips->next[person] < MAX(trips->count[person], 1);
        for (size_t i = 0; sound && i < trips->count[person]; i++)
            sound = stop_is_sound(trips, person, &trips->stops[person][i]);
    }
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static void turn_back_suppliers(const struct trips *trips, int32_t store, int64_t now)
{
    for (size_t person = 0; person < trips->bodies->life->people->rows; person++) {
        if (trips->store[person] == store)
            board_recall(trips->board, person, now);
    }
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    struct trips *trips = self;
    if (event->kind == &STORE_CLOSED) {
        turn_back_suppliers(trips, event->what, *context->tick);
        return THORP_OK;
    }
    /* Whoever goes leaves all that they had where they stood. */
    const size_t person = (size_t)life_row_of_id(trips->bodies->life, event->who);
    const struct berth ground = on_ground(trips->bodies->map[person], trips->bodies->cell[person]);
    trips_abandon(trips, person);
    TRY(trips_drop_load(trips, context, person, error));
    for (enum keeping keeping = KEPT_IN_PACK; keeping <= KEPT_WORN; keeping++)
        TRY(items_move_held(trips->items, keeping, event->who, ground, error));
    return THORP_OK;
}

const struct system TRIPS_SYSTEM = {
    .size = sizeof(struct trips),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .hear = hear,
    .hears = {&PERSON_LEAVING, &STORE_CLOSED},
};
