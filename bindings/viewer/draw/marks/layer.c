#include "draw/layer.h"

static void *create(const struct view *view)
{
    (void)view;
    return NULL;
}

static float update(void *self, const struct view *view, const struct sight *sight, double deadline,
                    struct tally *tally)
{
    (void)self, (void)view, (void)sight, (void)deadline, (void)tally;
    return 1;
}

const struct layer MARKS_LAYER = {.create = create, .destroy = free, .update = update};
