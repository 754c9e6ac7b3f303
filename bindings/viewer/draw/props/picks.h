/* Choosing what a picture shows, and in how much detail. */
#ifndef VIEWER_DRAW_PROPS_PICKS_H
#define VIEWER_DRAW_PROPS_PICKS_H

#include "draw/props/plots.h"
#include "draw/view.h"

enum onlooker {
    ONLOOKER_CAMERA,
    ONLOOKER_SUN,
    ONLOOKERS
};

struct pick {
    const struct instance *instance;
    size_t batch;
};

struct picks {
    LIST(struct pick) list;
    LIST(struct instance) instances; /* batch after batch */
    struct run *batches;             /* of those; see batch_of */
    size_t looks;
    float thrift; /* from 1 down: how much smaller things are taken to be, to keep to the budget */
    float least_size; /* the bulk over the distance at which a thing has shrunk away */
};

static inline size_t batch_of(const struct picks *picks, enum onlooker onlooker, int detail,
                              size_t look)
{
    return ((size_t)onlooker * DETAILS + (size_t)detail) * picks->looks + look;
}

struct picks picks_create(const struct stock *stock);
void picks_release(struct picks *picks);
void picks_update(struct picks *picks, const struct plots *plots, const struct stock *stock,
                  const struct view *view, const struct sight *sight);

#endif
