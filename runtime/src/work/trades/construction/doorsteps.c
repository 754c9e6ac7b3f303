/* Which way a building faces, and the levelled way from its door to the ground. */
#include "base/error.h"
#include "work/trades/construction/draft.h"
#include "world/filter.h"

enum {
    MAX_RAMP = 32 /* this repeats the schema's limit */
};

struct doorstep {
    int32_t facing;
    int32_t length; /* 0 if there is no way */
    int32_t levels[MAX_RAMP];
    struct cell foot; /* the first cell beyond it */
};

thorp_box facade_box(const thorp_box *columns, int32_t facing, struct stretch across,
                     struct stretch depth)
{
    const int along = facing < 2, out = !along;
    const bool rising = facing % 2 == 0;
    thorp_box box = *columns;
    box.min[along] = columns->min[along] + across.first;
    box.end[along] = columns->min[along] + across.last + 1;
    box.min[out] = rising ? columns->min[out] + depth.first : columns->end[out] - 1 - depth.last;
    box.end[out] = box.min[out] + depth.last - depth.first + 1;
    return box;
}

struct stretch facade_doorway(const struct draft *draft, int32_t facing)
{
    const int32_t width = draft->construction->bodies->maps->walker.width;
    const int32_t first = (facade_width(&draft->columns, facing) - width) / 2;
    return (struct stretch){first, first + width - 1};
}

/* The rows from `first` to `last` outside the door, from a level up to a body's height and a step.
 */
static thorp_box rows_outside(const struct draft *draft, int32_t facing, int32_t first,
                              int32_t last, int32_t level)
{
    const int32_t depth = facade_depth(&draft->columns, facing);
    const thorp_box rows = facade_box(&draft->columns, facing, facade_doorway(draft, facing),
                                      (struct stretch){depth + first, depth + last});
    return box_layers(&rows, level, level + draft->construction->bodies->maps->walker.height + 1);
}

/* Where a body walks through a row. */
static struct cell middle_of(const thorp_box *row)
{
    return (struct cell){(row->min[0] + row->end[0] - 1) / 2, (row->min[1] + row->end[1] - 1) / 2,
                         row->min[2]};
}

static bool can_be_levelled(const struct draft *draft, const thorp_box *row)
{
    const struct construction *construction = draft->construction;
    if (check_edge_rule_for(construction->mining, "build", draft->plan.map, row, "it",
                            THORP_ERR_ACTION, NULL) != THORP_OK ||
        row->min[2] < 1)
        return false;
    const thorp_box headroom = box_grown(row, 0, 0, -1);
    const struct draft strip = {.construction = construction,
                                .map = draft->map,
                                .refusal = THORP_ERR_ACTION,
                                .columns = box_layers(row, 0, 1),
                                .level = row->min[2]};
    return ground_check(&strip, true, NULL) == THORP_OK &&
           !ground_is_built_on(construction, draft->plan.map, &headroom);
}

/* The footing of a column that is within a step of a level and that has a route from home. */
static bool find_foot(const struct draft *draft, struct cell home, struct cell near,
                      struct cell *out)
{
    const struct nearest_query query = {.near = near, .rise = 1, .fall = 1, .from = &home};
    return nav_nearest(draft->map->nav, &query, out);
}

/* It ends in a row that is as high as the ground, where one can stand already and step on. */
static struct doorstep find_doorstep(const struct draft *draft, int32_t facing, struct cell home)
{
    const struct construction *construction = draft->construction;
    const int32_t landing = construction->bodies->maps->walker.width / 2 + 1;
    struct doorstep step = {.facing = facing};
    int32_t level = draft->level;
    for (int32_t i = 0; i < construction->rules.max_ramp; i++) {
        thorp_box row = rows_outside(draft, facing, i, i, level);
        struct cell middle = middle_of(&row);
        if (!voxels_contain(&draft->map->world->voxels, middle.x, middle.y, 0))
            break;
        const int32_t ground = ground_level(construction, draft->map, middle.x, middle.y);
        if (i >= landing)
            level += CLAMP(ground - level, -1, 1);
        row = rows_outside(draft, facing, i, i, level);
        if (!can_be_levelled(draft, &row))
            break;
        step.levels[i] = middle.z = level;
        const struct cell next = cell_beside(middle, (size_t)facing);
        if (i + 1 >= landing && nav_reaches(draft->map->nav, home, middle) &&
            find_foot(draft, home, next, &step.foot)) {
            const thorp_box beyond = rows_outside(draft, facing, i + 1, i + landing, level + 1);
            const thorp_box body = box_grown(&beyond, 0, 0, -2);
            step.length = ground_is_built_on(construction, draft->plan.map, &body) ? 0 : i + 1;
            break;
        }
    }
    return step;
}

/* The shortest, and among those the nearest to home. */
static bool is_better(const struct doorstep *step, const struct doorstep *best, struct cell home)
{
    if (step->length == 0 || best->length == 0)
        return step->length > 0;
    if (step->length != best->length)
        return step->length < best->length;
    return cell_flat_square(step->foot, home) < cell_flat_square(best->foot, home);
}

/* One that `may_be_indoors` cuts only above the door's level and fills only below it, as a floor
 * there will. */
static thorp_status add_doorstep(struct draft *draft, const struct doorstep *step,
                                 bool may_be_indoors, thorp_error *error)
{
    for (int32_t first = 0, end = 1; first < step->length; first = end++) {
        const int32_t level = step->levels[first];
        while (end < step->length && step->levels[end] == level)
            end++;
        thorp_box rows = rows_outside(draft, step->facing, first, end - 1, level);
        rows.min[2] = may_be_indoors ? MAX(level, draft->level) : level;
        TRY(ground_clear(draft, rows, error));
        TRY(ground_fill(draft, &rows, may_be_indoors ? MIN(level, draft->level) : level, error));
    }
    return THORP_OK;
}

static struct cell home_near(const struct draft *draft)
{
    const struct homes *homes = draft->construction->board->homes;
    struct cell home = {0};
    (void)homes_footing(homes, homes_nearest(homes, draft->plan.map, draft->plan.at), &home);
    return home;
}

thorp_status doorstep_lay_out(struct draft *draft, thorp_error *error)
{
    const int32_t asked = draft->plan.facing;
    const struct cell home = home_near(draft);
    struct doorstep best = {0};
    for (int32_t facing = MAX(asked, 0); facing < (asked < 0 ? SIDES_OF_CELL : asked + 1);
         facing++) {
        const struct doorstep step = find_doorstep(draft, facing, home);
        best = is_better(&step, &best, home) ? step : best;
    }
    if (best.length == 0)
        return REFUSE(draft, error,
                      "no way of up to %d columns leads from %s to ground that can be reached from "
                      "home; move or turn it",
                      draft->construction->rules.max_ramp, asked < 0 ? "any side" : "its door");
    draft->plan.facing = best.facing;
    return add_doorstep(draft, &best, false, error);
}

thorp_status doorsteps_of_door(struct draft *draft, thorp_error *error)
{
    for (int32_t side = 0; side < 2; side++) {
        const struct doorstep step =
            find_doorstep(draft, draft->plan.facing ^ side, home_near(draft));
        TRY(add_doorstep(draft, &step, true, error));
    }
    return THORP_OK;
}
