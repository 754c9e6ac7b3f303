/* Laying out a field, and giving it a crop. */
#include "rules/keys.h"
#include "work/trades/farming/parts.h"

#include <string.h>
#include <strings.h>

int32_t farming_find_crop(const struct farming *farming, const char *name)
{
    const struct rules_file *plants = farming->rules.plants;
    for (size_t row = 0; row < rules_rows(plants); row++) {
        if (farming->rules.kinds[row].is_crop &&
            (strcasecmp(rules_key(plants, row), name) == 0 ||
             strcasecmp(keys_name(plants, row, "DisplayName"), name) == 0))
            return (int32_t)row;
    }
    return -1;
}

int32_t farming_crop(const struct farming *farming, size_t field)
{
    return farming->crop[field];
}

thorp_status check_crop(const struct farming *farming, int32_t crop, thorp_status refusal,
                        thorp_error *error)
{
    if (farming->rules.kinds[crop].is_crop)
        return THORP_OK;
    return FAIL(error, refusal, "%s is no crop; choose a row of Plants.csv whose Category is Crop",
                rules_key(farming->rules.plants, (size_t)crop));
}

void farming_set_crop(struct farming *farming, size_t field, int32_t crop, bool sowing)
{
    if (crop != farming->crop[field]) {
        memset(farming->seeded + farming->zones->first[field], 0,
               (size_t)farming->zones->size[field]);
        farming->seeds[field] = 0;
    }
    farming->crop[field] = crop;
    farming->sowing[field] = sowing;
}

/* The field that a mark adds to, or -1. */
static ptrdiff_t extended_by(const struct farming *farming, const struct zone_mark *mark)
{
    return mark->name == NULL ? -1 : zones_row_of_name(farming->zones, mark->name);
}

static int32_t crop_of_plan(const struct farming *farming, const struct field_plan *plan)
{
    const struct zone_mark *mark = &plan->mark;
    const ptrdiff_t extended = extended_by(farming, mark);
    if (plan->crop >= 0 || extended >= 0)
        return plan->crop >= 0 ? plan->crop : farming->crop[extended];
    const struct cell far_side = {2 * mark->from.x - mark->to.x, 2 * mark->from.y - mark->to.y, 0};
    const thorp_box box = box_between(mark->from_centre ? far_side : mark->from, mark->to);
    return farming_best_crop(farming, mark->map, &box, -1);
}

thorp_status farming_check(const struct farming *farming, const struct field_plan *plan,
                           thorp_status refusal, thorp_error *error)
{
    TRY(zones_check_mark(farming->zones, &plan->mark, refusal, error));
    const int32_t crop = crop_of_plan(farming, plan);
    if (crop >= 0)
        return check_crop(farming, crop, refusal, error);
    return FAIL(error, refusal,
                "no food crop would ripen on the ground at %d %d in this climate; choose better "
                "soil, or name a crop",
                plan->mark.from.x, plan->mark.from.y);
}

thorp_status farming_post(struct farming *farming, struct context *context,
                          const struct field_plan *plan, size_t *field, thorp_error *error)
{
    TRY(farming_check(farming, plan, THORP_ERR_ACTION, error));
    const int32_t crop = crop_of_plan(farming, plan);
    const ptrdiff_t extended = extended_by(farming, &plan->mark);
    const bool sowing = extended < 0 || farming->sowing[extended];
    TRY(zones_mark(farming->zones, context, &plan->mark, field, error));
    farming_set_crop(farming, *field, crop, sowing);
    context_wake(context, &FARMING_SYSTEM);
    return fields_survey(farming, context, field_home(farming, *field), error);
}
