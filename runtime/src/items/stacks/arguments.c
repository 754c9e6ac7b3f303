#include "items/stacks/arguments.h"

#include "base/error.h"
#include "base/text.h"

enum {
    ITEM,
    MATERIAL,
    QUALITY
};

thorp_status ware_read(const struct catalogue *catalogue, const struct argument *arguments,
                       const char *request, thorp_status refusal, struct ware *out,
                       thorp_error *error)
{
    *out = catalogue_plain(catalogue, (int32_t)arguments[ITEM].row);
    const char *item = rules_key(catalogue->items, arguments[ITEM].row);
    if (arguments[QUALITY].given && out->quality < 0)
        return FAIL(error, refusal, "%s: %s has no quality; leave the quality out", request,
                    EXCERPT(item));
    if (arguments[QUALITY].given)
        out->quality = (int32_t)arguments[QUALITY].row;
    if (!arguments[MATERIAL].given)
        return THORP_OK;
    if (out->material < 0)
        return FAIL(error, refusal, "%s: %s takes no material; leave the material out", request,
                    EXCERPT(item));
    if (!catalogue_accepts(catalogue, out->item, (int32_t)arguments[MATERIAL].row))
        return FAIL(error, refusal,
                    "%s: %s cannot be made of %s; give a material that is %s, such as %s", request,
                    EXCERPT(item),
                    EXCERPT(rules_key(catalogue->materials, arguments[MATERIAL].row)),
                    rules_text(catalogue->items, arguments[ITEM].row, "StuffCategories"),
                    EXCERPT(rules_key(catalogue->materials, (size_t)out->material)));
    out->material = (int32_t)arguments[MATERIAL].row;
    return THORP_OK;
}

thorp_status good_read(const struct catalogue *catalogue, const struct argument *argument,
                       const char *request, thorp_status refusal, int32_t *out, thorp_error *error)
{
    const char *name = argument->text;
    *out = argument->given ? catalogue_find_good(catalogue, name) : -1;
    if (*out >= 0 || !argument->given)
        return THORP_OK;
    struct nearest_name nearest = {.wanted = name};
    for (int32_t good = 0; (size_t)good < catalogue->good_count; good++)
        nearest_name_offer(&nearest, catalogue_good_key(catalogue, good));
    if (nearest.best == NULL)
        return FAIL(error, refusal, "%s: there is no item '%s'; add it to Items.csv", request,
                    EXCERPT(name));
    return FAIL(error, refusal,
                "%s: '%s' is in neither Items.csv nor Goods.csv; did you mean '%s'?", request,
                EXCERPT(name), EXCERPT(nearest.best));
}

thorp_status box_read(const struct maps *maps, const struct argument corners[2],
                      const char *request, thorp_status refusal, thorp_box *out, thorp_error *error)
{
    if (corners[1].given && !corners[0].given)
        return FAIL(error, refusal, "%s: max needs min; give both corners, or neither", request);
    const struct argument *first = &corners[0];
    const struct argument *second = corners[1].given ? &corners[1] : first;
    const int32_t *size = maps->list[0].world->voxels.size;
    *out = (thorp_box){.end = {size[0], size[1], size[2]}};
    for (size_t axis = 0; first->given && axis < MIN(first->count, second->count); axis++) {
        const int32_t low = MIN(first->place[axis], second->place[axis]);
        const int32_t high = MAX(first->place[axis], second->place[axis]);
        out->min[axis] = CLAMP(low, 0, size[axis]);
        out->end[axis] = CLAMP(high, -1, size[axis] - 1) + 1;
    }
    return THORP_OK;
}
