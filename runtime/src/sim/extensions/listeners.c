/* Events wait until their tick or action is over, and then go to the extensions that listen. */
#include "combat/blows.h"
#include "items/zones.h"
#include "life/animals.h"
#include "life/deaths.h"
#include "life/health.h"
#include "rules/keys.h"
#include "sim/extensions/parts.h"
#include "social/social.h"
#include "work/board.h"
#include "work/furniture.h"
#include "work/town/crimes.h"

#include <stdlib.h>
#include <string.h>

static const struct event_kind STARTED = {"start"}, LOADED = {"load"}, TICKED = {"tick"},
                               DAY_ENDED = {"day"};

static const struct {
    const char *name;
    const struct event_kind *kind;
} EVENTS[] = {
    {"start", &STARTED},
    {"load", &LOADED},
    {"tick", &TICKED},
    {"day", &DAY_ENDED},
    {"joined", &PERSON_JOINED},
    {"left", &PERSON_LEAVING},
    {"died", &PERSON_DIED},
    {"moved", &PERSON_MOVED},
    {"deed", &DEED_DONE},
    {"attacked", &CREATURE_ATTACKED},
    {"downed", &CREATURE_DOWNED},
    {"risen", &CREATURE_RISEN},
    {"slain", &CREATURE_SLAIN},
    {"animal gone", &ANIMAL_GONE},
    {"arrested", &CULPRIT_CAUGHT},
    {"map edited", &MAP_EDITED},
    {"zone changed", &ZONE_CHANGED},
    {"task posted", &TASK_POSTED},
    {"furniture placed", &FURNITURE_PLACED},
    {"furniture removed", &FURNITURE_REMOVED},
    {"district founded", &HOME_FOUNDED},
};

const char *extensions_event_name(size_t index)
{
    return index < COUNT_OF(EVENTS) ? EVENTS[index].name : NULL;
}

static thorp_status add_listener(struct extensions *host, const thorp_extension *extension,
                                 const thorp_own_listener *own, thorp_error *error)
{
    struct nearest_name nearest = {.wanted = own->event};
    for (size_t i = 0; i < COUNT_OF(EVENTS); i++) {
        if (strcmp(EVENTS[i].name, own->event) != 0) {
            nearest_name_offer(&nearest, EVENTS[i].name);
            continue;
        }
        const struct event_kind *kind = EVENTS[i].kind;
        const struct callee callee = {.extension = extension,
                                      .function = own->hear,
                                      .role = "listener to",
                                      .name = EVENTS[i].name,
                                      .only_reads = kind == &LOADED};
        host->listeners[host->listener_count++] =
            (struct own_listener){kind, -1, MAX(own->period, 1), callee};
        return kind == &TICKED ? refuse_society(host, extension, "a listener to 'tick'", error)
                               : THORP_OK;
    }
    return FAULT(extension, error, "listens to '%s', which is no event; did you mean '%s'?",
                 EXCERPT(own->event), nearest.best);
}

static thorp_status add_effect(struct extensions *host, const thorp_extension *extension,
                               const thorp_own_job *own, thorp_error *error)
{
    TRY(refuse_society(host, extension, "a job", error));
    struct board *board = context_system(&host->sim->context, &BOARD_SYSTEM);
    const int32_t job = keys_find(board->kinds.rules, own->name);
    if (job < 0)
        return FAULT(extension, error,
                     "has an effect for %s, which is not in Jobs.csv; give a label if it is new",
                     own->name);
    board->kinds.list[job].is_watched = true;
    const struct callee callee = {
        .extension = extension, .function = own->effect, .role = "job", .name = own->name};
    host->listeners[host->listener_count++] = (struct own_listener){&JOB_DONE, job, 1, callee};
    return THORP_OK;
}

thorp_status listeners_declare(struct extensions *host, thorp_error *error)
{
    size_t count = 0;
    for (size_t i = 0; i < host->list.count; i++) {
        FOR_OWN (job, host->list.of[i]->jobs, name)
            count++;
        FOR_OWN (listener, host->list.of[i]->listeners, event)
            count++;
    }
    host->listeners = calloc(count + 1, sizeof *host->listeners);
    if (host->listeners == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t i = 0; i < host->list.count; i++) {
        FOR_OWN (job, host->list.of[i]->jobs, name)
            TRY(add_effect(host, host->list.of[i], job, error));
        FOR_OWN (listener, host->list.of[i]->listeners, event)
            TRY(add_listener(host, host->list.of[i], listener, error));
    }
    return THORP_OK;
}

static bool hears(const struct own_listener *listener, const struct event *event)
{
    return listener->kind == event->kind && (listener->job < 0 || listener->job == event->what);
}

/* It must not fail, since the other systems have yet to hear the event. */
thorp_status listeners_hear(void *self, struct context *context, const struct event *event,
                            thorp_error *error)
{
    (void)context;
    (void)error;
    struct extensions *host = self;
    for (size_t i = 0; i < host->listener_count; i++) {
        if (!hears(&host->listeners[i], event))
            continue;
        host->sim->halted |= events_emit(&host->waiting, event, NULL) != THORP_OK;
        break;
    }
    return THORP_OK;
}

static thorp_status tell(struct extensions *host, const struct event *event, thorp_error *error)
{
    const int64_t tick = *host->sim->context.tick;
    for (size_t i = 0; i < host->listener_count; i++) {
        const struct own_listener *listener = &host->listeners[i];
        if (!hears(listener, event) || tick % listener->period != 0)
            continue;
        thorp_call call = {.who = event->who, .what = event->what, .box = event->box};
        TRY(calling_make(host, &listener->callee, &call, error));
    }
    return THORP_OK;
}

/* In the order in which they came about, and then those that the listeners have caused. */
static thorp_status tell_waiting(struct extensions *host, thorp_error *error)
{
    thorp_sim *sim = host->sim;
    struct event_queue *waiting = &host->waiting;
    size_t next = 0;
    for (int round = 0; round < THORP_MAX_CALL_DEPTH && next < waiting->count; round++) {
        for (const size_t end = waiting->count; next < end && !sim->halted; next++) {
            const struct event event = waiting->events[next];
            TRY(tell(host, &event, error));
        }
    }
    if (next < waiting->count && sim->context.setback.status == THORP_OK)
        error_write(&sim->context.setback, THORP_ERR_CALLBACK,
                    "listeners have caused events for each other %d times over, and the last %zu "
                    "were not heard; keep a listener from causing what it listens to",
                    THORP_MAX_CALL_DEPTH, waiting->count - next);
    waiting->count = 0;
    return sim->halted ? sim_refuse_halted(sim, error) : THORP_OK;
}

static thorp_status announce(struct extensions *host, const struct event_kind *kind,
                             thorp_error *error)
{
    TRY(tell(host, &(struct event){.kind = kind}, error));
    return tell_waiting(host, error);
}

thorp_status extensions_end_step(thorp_sim *sim, bool ends_day, thorp_error *error)
{
    struct extensions *host = sim->extensions;
    host->began = *sim->context.tick - 1;
    host->calls = 0;
    TRY(tell_waiting(host, error));
    TRY(announce(host, &TICKED, error));
    if (ends_day)
        TRY(announce(host, &DAY_ENDED, error));
    act_list_clear(&host->stand_ins);
    return THORP_OK;
}

thorp_status extensions_end_action(thorp_sim *sim, const struct request *request,
                                   thorp_error *error)
{
    if (request->act == STAND_IN_ACTION.act)
        return THORP_OK;
    TRY(tell_waiting(sim->extensions, error));
    act_list_clear(&sim->extensions->stand_ins);
    return THORP_OK;
}

/* There is no simulation yet to go on with, so a failure is final. */
static thorp_status announce_new(thorp_sim *sim, const struct event_kind *kind, thorp_error *error)
{
    sim->extensions->waiting.count = 0;
    sim_publish_clock(sim);
    extensions_begin(sim);
    sim->extensions->is_new = true;
    TRY(announce(sim->extensions, kind, error));
    sim->extensions->is_new = false;
    return sim_report_setback(sim, error);
}

thorp_status extensions_start(thorp_sim *sim, thorp_error *error)
{
    return announce_new(sim, &STARTED, error);
}

thorp_status extensions_verify(thorp_sim *sim, thorp_error *error)
{
    return announce_new(sim, &LOADED, error);
}
