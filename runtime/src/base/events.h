/* How a lower floor tells the higher ones that something happened. */
#ifndef THORP_BASE_EVENTS_H
#define THORP_BASE_EVENTS_H

#include <thorp/world.h>

/* A kind says which of the other fields it uses. */
struct event {
    const struct event_kind *kind;
    int32_t who;  /* a person's id, or 0 */
    int32_t what; /* such as a row of the rules */
    int32_t map;
    thorp_box box;
};

/* The floor that emits a kind of event defines one of these; listeners compare its address. */
struct event_kind {
    const char *name;
};

/* Empty between steps, so it is not state. */
struct event_queue {
    struct event *events;
    size_t count;
    size_t capacity;
};

thorp_status events_reserve(struct event_queue *queue, size_t extra, thorp_error *error);

/* It cannot fail if room has been reserved. */
thorp_status events_emit(struct event_queue *queue, const struct event *event, thorp_error *error);

void events_release(struct event_queue *queue);

#endif
