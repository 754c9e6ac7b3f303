/* The memory of tracts, which forks share. */
#include "base/macros.h"
#include "nav/tracts.h"

#include <string.h>

/* NULL if memory ran out. */
static void *duplicate(const void *memory, size_t size)
{
    void *copy = malloc(MAX(size, 1));
    return copy != NULL && size > 0 ? memcpy(copy, memory, size) : copy;
}

static bool copy_list(struct list *copy, const struct list *source)
{
    copy->items = duplicate(source->items, source->count * sizeof *source->items);
    copy->count = copy->room = source->count;
    return copy->items != NULL;
}

static bool copy_parcel(struct parcel *copy, const struct parcel *source)
{
    copy->by_slot = duplicate(source->by_slot, source->room * sizeof *source->by_slot);
    copy->room = source->room;
    copy->is_linked = source->is_linked;
    return copy->by_slot != NULL && copy_list(&copy->tracts, &source->tracts);
}

static bool copy_shared(struct tracts *copy, const struct tracts *source, size_t chunks)
{
    copy->holders = malloc(sizeof *copy->holders);
    NEED(copy->holders != NULL);
    atomic_init(copy->holders, 1);
    NEED(RESERVE(copy->parcels, copy->parcel_count, chunks) &&
         RESERVE(copy->all, copy->room, source->count));
    copy->count = source->count;
    for (size_t chunk = 0; source->parcels != NULL && chunk < chunks; chunk++)
        NEED(copy_parcel(&copy->parcels[chunk], &source->parcels[chunk]));
    for (size_t tract = 0; tract < source->count; tract++) {
        copy->all[tract].middle = source->all[tract].middle;
        copy->all[tract].name = source->all[tract].name;
        NEED(copy_list(&copy->all[tract].neighbours, &source->all[tract].neighbours));
    }
    return copy_list(&copy->unused, &source->unused);
}

static void release_shared(const struct tracts *tracts)
{
    if (tracts->holders == NULL || --*tracts->holders > 0)
        return;
    for (size_t chunk = 0; chunk < tracts->parcel_count; chunk++) {
        free(tracts->parcels[chunk].tracts.items);
        free(tracts->parcels[chunk].by_slot);
    }
    for (size_t tract = 0; tract < tracts->count; tract++)
        free(tracts->all[tract].neighbours.items);
    free(tracts->holders);
    free(tracts->parcels);
    free(tracts->all);
    free(tracts->unused.items);
}

bool tracts_own(struct tracts *tracts, const struct graph *graph)
{
    if (tracts->holders != NULL && *tracts->holders == 1)
        return true;
    struct tracts own = {
        .version = tracts->version, .is_divided = tracts->is_divided, .flood = tracts->flood};
    const bool copied = copy_shared(&own, tracts, graph->chunks);
    release_shared(copied ? tracts : &own);
    if (copied)
        *tracts = own;
    return copied;
}

bool tracts_share(struct tracts *copy, const struct tracts *source, const struct graph *graph)
{
    if (source->holders == NULL)
        return true;
    *copy = *source;
    ++*copy->holders;
    copy->flood = (struct list){0};
    copy->is_divided = duplicate(source->is_divided, graph->chunks * sizeof *source->is_divided);
    return copy->is_divided != NULL;
}

void tracts_release(struct tracts *tracts)
{
    release_shared(tracts);
    free(tracts->is_divided);
    free(tracts->flood.items);
}
