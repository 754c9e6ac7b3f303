#include "base/events.h"

#include "base/error.h"

#include <stdlib.h>

thorp_status events_reserve(struct event_queue *queue, size_t extra, thorp_error *error)
{
    if (queue->count + extra <= queue->capacity)
        return THORP_OK;
    const size_t capacity = 2 * (queue->count + extra);
    struct event *events = realloc(queue->events, capacity * sizeof *events);
    if (events == NULL)
        return OUT_OF_MEMORY(error);
    queue->events = events;
    queue->capacity = capacity;
    return THORP_OK;
}

thorp_status events_emit(struct event_queue *queue, const struct event *event, thorp_error *error)
{
    TRY(events_reserve(queue, 1, error));
    queue->events[queue->count++] = *event;
    return THORP_OK;
}

void events_release(struct event_queue *queue)
{
    free(queue->events);
}
