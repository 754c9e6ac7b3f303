/* Events that people see and remember, and the log of them. */
#include "base/macros.h"
#include "social/social.h"

const struct event_kind DEED_DONE = {"deed"};

thorp_status social_reserve_events(struct social *social, size_t count, thorp_error *error)
{
    struct table *log = social->tables.log;
    const size_t room = social->tables.log_size - log->rows;
    return room == 0 ? THORP_OK : table_reserve(log, MIN(count, room), error);
}

static void log_event(struct social_tables *tables, int64_t day, size_t event, int32_t who,
                      size_t witnesses)
{
    int64_t *logged = tables->events_logged->data;
    if (tables->log->rows < tables->log_size)
        table_append(tables->log, 1);
    const size_t row = (size_t)(*logged)++ % tables->log_size;
    ((int64_t *)tables->log_day->data)[row] = day;
    ((int32_t *)tables->log_event->data)[row] = (int32_t)event;
    ((int32_t *)tables->log_who->data)[row] = who;
    ((int32_t *)tables->log_witnesses->data)[row] = (int32_t)witnesses;
}

double social_memory_left(const struct minds *minds, const struct memory *memory)
{
    if (memory->feeling == 0)
        return -INFINITY;
    const uint32_t age = minds->now - memory->second;
    return minds->tuning->events[(memory->feeling - 1) / ROLES].memory_seconds - age;
}

/* It takes the place of the memory with the least time left; among equals, the first. */
static void remember(const struct minds *minds, size_t row, int32_t feeling, int32_t actor_id)
{
    const struct tuning *tuning = minds->tuning;
    struct memory *memories = minds->memories + row * tuning->max_memories;
    size_t weakest = 0;
    double least_left = INFINITY;
    for (size_t slot = 0; slot < tuning->max_memories; slot++) {
        const double left = social_memory_left(minds, &memories[slot]);
        weakest = left < least_left ? slot : weakest;
        least_left = MIN(left, least_left);
    }
    memories[weakest] =
        (struct memory){.feeling = feeling, .other = actor_id, .second = minds->now};
    const float mood = minds->mood[row] + tuning->event_feelings.mood[feeling];
    minds->mood[row] = CLAMP(mood, 0, 100);
}

struct happening social_happening(const struct social *social, size_t event, size_t actor)
{
    const struct circle *district = &social->seating.circles[social->minds.district[actor]];
    return (struct happening){
        .event = event,
        .actor = actor,
        .district = district,
        .seat = (size_t)((const int32_t *)social->tables.district_seat->data)[actor],
        .residents = district->members,
    };
}

void social_witness(struct social *social, const struct context *context,
                    const struct happening *happening)
{
    const struct minds *minds = &social->minds;
    const struct event_type *type = &social->tuning.events[happening->event];
    const int32_t actor_id = minds->id[happening->actor];
    remember(minds, happening->actor, feeling_of(happening->event, ACTOR), actor_id);

    /* Homes stand in a ring, and the witnesses are those within reach on either side. */
    const size_t residents = happening->residents;
    const size_t witnesses = MIN(2 * type->reach, residents - 1);
    size_t seat = (happening->seat + residents - witnesses / 2) % residents;
    for (size_t seen = 0; seen < witnesses; seat = seat + 1 == residents ? 0 : seat + 1) {
        if (seat == happening->seat)
            continue;
        const int32_t row = happening->district->row[seat];
        remember(minds, (size_t)row, feeling_of(happening->event, AUDIENCE), actor_id);
        if (type->opinion != 0)
            social->kernels->impress(minds, row, actor_id, type->opinion);
        seen++;
    }
    log_event(&social->tables, day_of(context, minds->now), happening->event, actor_id, witnesses);
}
