/* The tables of health, and its share of the tick. */
#include "life/health/parts.h"
#include "rules/keys.h"

static const char *const WOUND_KIND_NAMES[WOUND_KINDS] = {"wound", "scar", "stump", "prosthesis"};

static void declare_patients(struct health *health, struct state *state)
{
    struct patients *patients = &health->patients;
    struct table *table = patients->table = state_add(state, "patients", 0);
    TABLE_BIND(table, "id", patients->id);
    TABLE_BIND(table, "kind", patients->kind);
    column_bind(keys_add_column(table, "plan", health->tuning->plan_rules), &patients->plan);
    TABLE_BIND(table, "hits", patients->hits);
    TABLE_BIND(table, "reckoned", patients->reckoned);
    TABLE_BIND(table, "due", patients->due);
    TABLE_BIND(table, "blood", patients->blood);
    TABLE_BIND(table, "health", patients->health);
    TABLE_BIND(table, "pain", patients->pain);
    TABLE_BIND(table, "bleeding", patients->bleeding);
    TABLE_BIND(table, "moving", patients->moving);
    TABLE_BIND(table, "damage", patients->damage);
    TABLE_BIND(table, "untended", patients->untended);
    TABLE_BIND(table, "fresh", patients->fresh);
    TABLE_BIND(table, "leg_lost", patients->leg_lost);
    TABLE_BIND(table, "downed", patients->downed);
    TABLE_BIND(table, "slain", patients->slain);
}

static void declare_wounds(struct health *health, struct state *state)
{
    const struct health_tuning *tuning = health->tuning;
    struct wounds *wounds = &health->wounds;
    struct table *table = wounds->table = state_add(state, "wounds", 0);
    TABLE_BIND(table, "id", wounds->id);
    TABLE_BIND(table, "part", wounds->part);
    TABLE_BIND_LABELLED(table, "kind", wounds->kind, WOUND_KIND_NAMES);
    column_bind(keys_add_column(table, "type", tuning->type_rules), &wounds->type);
    column_bind(keys_add_column(table, "prosthesis", tuning->prosthesis_rules),
                &wounds->prosthesis);
    TABLE_BIND(table, "damage", wounds->damage);
    TABLE_BIND(table, "worst", wounds->worst);
    TABLE_BIND(table, "flow", wounds->flow);
    TABLE_BIND(table, "opened", wounds->opened);
    TABLE_BIND(table, "tended", wounds->tended);
    TABLE_BIND(table, "quality", wounds->quality);

    struct ailments *ailments = &health->ailments;
    table = ailments->table = state_add(state, "ailments", 0);
    TABLE_BIND(table, "id", ailments->id);
    column_bind(keys_add_column(table, "type", tuning->type_rules), &ailments->type);
    TABLE_BIND(table, "share", ailments->share);
}

static void declare_queue(struct health *health, struct state *state)
{
    struct hurt_queue *queue = &health->queue;
    struct table *table = queue->table = state_add(state, "hurts", 0);
    TABLE_BIND(table, "id", queue->id);
    TABLE_BIND(table, "part", queue->part);
    column_bind(keys_add_column(table, "type", health->tuning->type_rules), &queue->type);
    TABLE_BIND(table, "amount", queue->amount);
    TABLE_BIND(table, "severs", queue->severs);
    TABLE_BIND(table, "exact", queue->exact);
    TABLE_BIND_LABELLED(table, "cause", queue->cause, DEATH_NAMES);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct health *health = self;
    health->bodies = context_system(context, &BODIES_SYSTEM);
    health->life = health->bodies->life;
    const struct health *original = context_original(context, &HEALTH_SYSTEM);
    if (original != NULL)
        health->memory = buffer_retain(original->memory);
    else
        TRY(health_tuning_read(health->life, context->rules, &health->memory, error));
    health->tuning = health->memory->data;
    declare_patients(health, &context->state);
    declare_wounds(health, &context->state);
    declare_queue(health, &context->state);
    return THORP_OK;
}

static thorp_status resolve(void *self, struct context *context, thorp_error *error)
{
    struct health *health = self;
    const struct patients *patients = &health->patients;
    TRY(hurts_apply(health, context, error));

    /* From the end, since one who is whole again loses their row. */
    const int64_t now = *context->tick;
    int64_t next = UNTIL_WOKEN;
    for (size_t row = patients->table->rows; row-- > 0;) {
        if (patients->due[row] == AT_REST)
            continue;
        if (patients->due[row] > now) {
            next = MIN(next, patients->due[row]);
        } else if (!patients->slain[row]) {
            TRY(patient_catch_up(health, context, row, error));
            TRY(patient_judge(health, context, row, DEATH_WOUNDS, error));
            next = MIN(next, now + health->tuning->period);
        }
    }
    return context_sleep(context, next);
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context;
    (void)error;
    health_forget(self, event->who);
    return THORP_OK;
}

static void release(void *self)
{
    buffer_release(((struct health *)self)->memory);
}

static const struct request *const REQUESTS[] = {
    &DAMAGE_ACTION, &HEAL_ACTION,  &KILL_ACTION,      &TEND_ACTION,      &FIT_ACTION,
    &BODY_QUERY,    &WOUNDS_QUERY, &CONDITIONS_QUERY, &LOST_PARTS_QUERY, NULL};

const struct system HEALTH_SYSTEM = {
    .size = sizeof(struct health),
    .colony_only = true,
    .declare = declare,
    .populate = health_write_histories,
    .verify = health_verify,
    .phases = {[PHASE_RESOLVE] = resolve},
    .hear = hear,
    .hears = {&PERSON_LEAVING},
    .release = release,
    .requests = REQUESTS,
};
