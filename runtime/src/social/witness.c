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

thorp_status social_report_deed(struct context *context, size_t event, int32_t who,
                                thorp_error *error)
{
    const struct event deed = {.kind = &DEED_DONE, .who = who, .what = (int32_t)event};
    return events_emit(&context->events, &deed, error);
}

static void log_event(struct social *social, const struct context *context, size_t event,
                      int32_t who, int32_t about, size_t witnesses)
{
    struct social_tables *tables = &social->tables;
    int64_t *logged = tables->events_logged->data;
    if (tables->log->rows < tables->log_size)
        table_append(tables->log, 1);
    const size_t row = (size_t)(*logged)++ % tables->log_size;
    ((int64_t *)tables->log_day->data)[row] = day_of(context, social->minds.now);
    if (tables->log_tick != NULL)
        ((int64_t *)tables->log_tick->data)[row] = *context->tick;
    ((int32_t *)tables->log_event->data)[row] = (int32_t)event;
    ((int32_t *)tables->log_who->data)[row] = who;
    ((int32_t *)tables->log_about->data)[row] = about;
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
static void remember(const struct minds *minds, size_t row, int32_t feeling, int32_t actor_id,
                     int32_t about)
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
    memories[weakest] = (struct memory){
        .feeling = feeling, .other = actor_id, .about = about, .second = minds->now};
    const float mood = minds->mood[row] + tuning->event_feelings.mood[feeling];
    minds->mood[row] = CLAMP(mood, 0, 100);
}

void social_notice(struct social *social, size_t event, size_t actor, size_t witness)
{
    const struct minds *minds = &social->minds;
    if (ages_keep_silent(&social->life->ages, witness))
        return;
    const float opinion = social->tuning.events[event].opinion;
    remember(minds, witness, feeling_of(event, AUDIENCE), minds->id[actor], 0);
    if (opinion != 0)
        social->kernels->impress(minds, (int32_t)witness, minds->id[actor], opinion);
}

void social_record_deed(struct social *social, const struct context *context, size_t event,
                        size_t actor, size_t witnesses)
{
    social_remember_own(social, event, actor, 0);
    log_event(social, context, event, social->minds.id[actor], 0, witnesses);
}

void social_remember_own(struct social *social, size_t event, size_t actor, int32_t about)
{
    remember(&social->minds, actor, feeling_of(event, ACTOR), social->minds.id[actor], about);
}

void social_record_private(struct social *social, const struct context *context, size_t event,
                           size_t actor, int32_t about)
{
    social_remember_own(social, event, actor, about);
    log_event(social, context, event, social->minds.id[actor], about, 0);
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
    const struct event_type *type = &social->tuning.events[happening->event];

    /* Homes stand in a ring, and the witnesses are those within reach on either side. */
    const size_t residents = happening->residents;
    const size_t witnesses = MIN(2 * type->reach, residents - 1);
    size_t seat = (happening->seat + residents - witnesses / 2) % residents;
    for (size_t seen = 0; seen < witnesses; seat = seat + 1 == residents ? 0 : seat + 1) {
        if (seat == happening->seat)
            continue;
        const size_t row = (size_t)happening->district->row[seat];
        social_notice(social, happening->event, happening->actor, row);
        seen++;
    }
    social_record_deed(social, context, happening->event, happening->actor, witnesses);
}

static void antedate(struct memory *memories, size_t count, uint32_t seconds)
{
    for (size_t i = 0; i < count; i++) {
        if (memories[i].feeling != 0)
            memories[i].second -= seconds;
    }
}

void social_antedate_memories(struct social *social, const struct context *context,
                              uint32_t seconds)
{
    const struct minds *minds = &social->minds;
    social_point_at_tables(social, context);
    antedate(minds->chats, minds->people * social->tuning.max_chats, seconds);
    antedate(minds->memories, minds->people * social->tuning.max_memories, seconds);
}
