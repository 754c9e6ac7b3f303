/* The pieces of floors, walls, doors, stairs, roofs and furniture. */
#include "base/error.h"
#include "work/trades/construction/draft.h"
#include "world/filter.h"

enum {
    USUAL_FACING = 2
};

static const struct structure *structure_of(const struct draft *draft)
{
    return &draft->construction->rules.structures[draft->plan.row];
}

static const thorp_walker *walker_of(const struct draft *draft)
{
    return &draft->construction->bodies->maps->walker;
}

static thorp_box rising(const struct draft *draft, const thorp_box *columns, int32_t height)
{
    return box_layers(columns, draft->level, draft->level + height);
}

static thorp_status find_height(const struct draft *draft, int32_t *height, thorp_error *error)
{
    const int32_t most = draft->construction->rules.reach.up - 1;
    *height = draft->plan.height > 0 ? draft->plan.height : structure_of(draft)->height;
    if (*height > most)
        return REFUSE(draft, error,
                      "its height is %d, and builders reach %d; build it a storey at a time",
                      *height, most);
    return THORP_OK;
}

static thorp_status lay_floor(struct draft *draft, thorp_error *error)
{
    TRY(draft_settle(draft, box_between(draft->plan.at, draft->plan.to), error));
    TRY(ground_check(draft, false, error));
    const int32_t bottom = draft->level - structure_of(draft)->height;
    const int32_t headroom =
        MAX(walker_of(draft)->height, draft->construction->rules.max_levelling);
    TRY(ground_clear(draft, rising(draft, &draft->columns, headroom + 1), error));
    TRY(ground_fill(draft, &draft->columns, bottom, error));
    return draft_lay(draft, PIECE_FLOOR, draft->plan.row,
                     box_layers(&draft->columns, bottom, draft->level), error);
}

static thorp_status lay_wall(struct draft *draft, thorp_error *error)
{
    int32_t height = 0;
    TRY(draft_settle(draft, box_between(draft->plan.at, draft->plan.to), error));
    TRY(find_height(draft, &height, error));
    const thorp_box *all = &draft->columns;
    const int32_t across = facade_width(all, 2) - 1, depth = facade_depth(all, 2) - 1;
    const struct stretch sides[][2] = {
        {{0, across}, {0, 0}},
        {{0, across}, {MAX(depth, 1), depth}},
        {{0, 0}, {1, depth - 1}},
        {{MAX(across, 1), across}, {1, depth - 1}},
    };
    const bool fitting = structure_of(draft)->category == PLAN_FIXTURE;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const thorp_box side = facade_box(all, 2, sides[i][0], sides[i][1]);
        TRY(ground_fill(draft, &side, draft->level, error));
        TRY(draft_lay(draft, fitting ? PIECE_FITTING : PIECE_WALL, draft->plan.row,
                      rising(draft, &side, height), error));
    }
    return THORP_OK;
}

static thorp_status lay_roof(struct draft *draft, thorp_error *error)
{
    int32_t height = 0;
    TRY(draft_settle(draft, box_between(draft->plan.at, draft->plan.to), error));
    TRY(find_height(draft, &height, error));
    const int32_t z = draft->level + height;
    return draft_lay(draft, PIECE_ROOF, draft->plan.row, box_layers(&draft->columns, z, z + 1),
                     error);
}

/* The columns of a strip through `at` that runs across the way that it faces. */
static thorp_box strip_across(struct cell at, int32_t facing, int32_t width)
{
    thorp_box strip = box_of_cell(at);
    const int axis = facing < 2;
    strip.min[axis] -= (width - 1) / 2;
    strip.end[axis] = strip.min[axis] + width;
    return strip;
}

static thorp_status face_out_of_wall(struct draft *draft, thorp_error *error)
{
    const struct cell at = {draft->plan.at.x, draft->plan.at.y, draft->level};
    bool walled[SIDES_OF_CELL];
    for (size_t side = 0; side < SIDES_OF_CELL; side++) {
        const thorp_box next = box_of_cell(cell_beside(at, side));
        const uint8_t terrain = terrain_or_air(&draft->map->world->voxels, box_corner(&next));
        walled[side] = draft->map->world->terrains.closes[terrain] ||
                       ground_is_built_on(draft->construction, draft->plan.map, &next);
    }
    const bool along_x = walled[0] && walled[1], along_y = walled[2] && walled[3];
    if (along_x == along_y)
        return REFUSE(draft, error,
                      "no straight wall stands or is planned through %d %d %d; put it in one, or "
                      "give its facing",
                      at.x, at.y, at.z);
    draft->plan.facing = along_x ? 2 : 0;
    return THORP_OK;
}

static thorp_status lay_door(struct draft *draft, thorp_error *error)
{
    struct building_plan *plan = &draft->plan;
    TRY(draft_settle(draft, box_of_cell(plan->at), error));
    plan->at.z = draft->level;
    if (plan->facing < 0)
        TRY(face_out_of_wall(draft, error));
    const int32_t width = plan->width > 0 ? plan->width : walker_of(draft)->width;
    TRY(draft_settle(draft, strip_across(plan->at, plan->facing, width), error));
    TRY(ground_fill(draft, &draft->columns, draft->level, error));
    TRY(doorsteps_of_door(draft, error));
    const int32_t height = MAX(structure_of(draft)->height, walker_of(draft)->height);
    return draft_lay(draft, PIECE_FITTING, plan->row, rising(draft, &draft->columns, height),
                     error);
}

static thorp_status lay_stairs(struct draft *draft, thorp_error *error)
{
    struct building_plan *plan = &draft->plan;
    int32_t height = 0;
    TRY(find_height(draft, &height, error));
    plan->facing = plan->facing < 0 ? USUAL_FACING : plan->facing;
    const int32_t width = plan->width > 0 ? plan->width : walker_of(draft)->width;
    TRY(draft_settle(draft, strip_across(plan->at, plan->facing, width), error));
    plan->at.z = draft->level;
    thorp_box all = draft->columns;
    struct cell at = plan->at;
    for (int32_t step = 1; step <= height; step++, at = cell_beside(at, (size_t)plan->facing)) {
        const thorp_box strip = strip_across(at, plan->facing, width);
        box_include(&all, &strip);
    }
    TRY(draft_settle(draft, all, error));
    TRY(ground_fill(draft, &all, draft->level, error));
    at = plan->at;
    for (int32_t step = 1; step <= height; step++, at = cell_beside(at, (size_t)plan->facing)) {
        const thorp_box strip = strip_across(at, plan->facing, width);
        TRY(draft_lay(draft, PIECE_WALL, plan->row, rising(draft, &strip, step), error));
    }
    return THORP_OK;
}

/* No ground is levelled for it, so what holds it must be there already. */
static thorp_status lay_mounted(struct draft *draft, const struct placing *placing,
                                thorp_error *error)
{
    thorp_error reason;
    if (furniture_check_site(draft->construction->furniture, placing, &reason) != THORP_OK)
        return REFUSE(draft, error, "%s; move or turn it, and give its z", reason.message);
    return draft_furnish(draft, placing, error);
}

static thorp_status lay_furniture(struct draft *draft, thorp_error *error)
{
    const struct construction *construction = draft->construction;
    struct building_plan *plan = &draft->plan;
    plan->facing = plan->facing < 0 ? USUAL_FACING : plan->facing;
    TRY(draft_settle(draft, plan_columns(construction, plan), error));
    const bool stands = construction->furniture->kinds[plan->row].mount == MOUNT_FLOOR;
    if (stands)
        TRY(ground_check(draft, plan->at.z < 0, error));
    const struct placing placing = {
        plan->row, plan->map, {plan->at.x, plan->at.y, draft->level}, plan->facing};
    const thorp_box box = furniture_box(construction->furniture, &placing);
    if (ground_is_built_on(construction, plan->map, &box))
        return REFUSE(
            draft, error,
            "something is built or planned between %d %d and %d %d, where it would stand; "
            "move or turn it",
            box.min[0], box.min[1], box.end[0] - 1, box.end[1] - 1);
    if (!stands)
        return lay_mounted(draft, &placing, error);
    const int32_t height = MAX(box.end[2] - box.min[2], construction->rules.max_levelling);
    TRY(ground_clear(draft, rising(draft, &box, height), error));
    TRY(ground_fill(draft, &box, draft->level, error));
    return draft_furnish(draft, &placing, error);
}

/* Or -1. */
static int32_t first_structure(const struct construction_rules *rules, enum plan_kind category)
{
    for (size_t row = 0; row < rules_rows(rules->file); row++) {
        if (rules->structures[row].category == category)
            return (int32_t)row;
    }
    return -1;
}

static thorp_status choose_row(struct draft *draft, thorp_error *error)
{
    const struct construction *construction = draft->construction;
    struct building_plan *plan = &draft->plan;
    if (plan->kind == PLAN_DECONSTRUCT)
        return THORP_OK;
    if (plan->row < 0 && plan->kind < PLAN_FURNITURE)
        plan->row = first_structure(&construction->rules, plan->kind);
    if (plan->row < 0 && plan->kind == PLAN_DESIGN && rules_rows(construction->rules.designs) > 0)
        plan->row = 0;
    if (plan->row < 0)
        return REFUSE(draft, error, "no %s is named, or the rules have none; give one",
                      PLAN_NAMES[plan->kind]);
    if (plan->kind >= PLAN_FURNITURE)
        return THORP_OK;
    const enum plan_kind category = structure_of(draft)->category;
    if (category != plan->kind && !(category == PLAN_FIXTURE && plan->kind == PLAN_WALL))
        return REFUSE(draft, error, "%s is of the category %s; give a structure of the category %s",
                      rules_key(construction->rules.file, (size_t)plan->row), PLAN_NAMES[category],
                      PLAN_NAMES[plan->kind]);
    return THORP_OK;
}

thorp_status plan_check_places(const struct construction *construction,
                               const struct building_plan *plan, const char *what,
                               thorp_status refusal, thorp_error *error)
{
    const bool has_middle = plan->kind == PLAN_DOOR || plan->kind == PLAN_STAIRS ||
                            plan->kind == PLAN_FURNITURE || plan->kind == PLAN_DESIGN;
    const struct cell places[] = {plan->at, has_middle ? plan->at : plan->to};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const struct cell cell = {places[i].x, places[i].y, places[i].z == -1 ? 0 : places[i].z};
        TRY(maps_check_cell(construction->bodies->maps, plan->map, cell, what, refusal, error));
    }
    return THORP_OK;
}

thorp_status draft_make(const struct construction *construction, const struct building_plan *plan,
                        thorp_status refusal, struct draft *draft, thorp_error *error)
{
    static thorp_status (*const layouts[PLAN_KINDS])(struct draft *, thorp_error *) = {
        [PLAN_FLOOR] = lay_floor,
        [PLAN_DOOR] = lay_door,
        [PLAN_FIXTURE] = lay_wall,
        [PLAN_STAIRS] = lay_stairs,
        [PLAN_WALL] = lay_wall,
        [PLAN_ROOF] = lay_roof,
        [PLAN_FURNITURE] = lay_furniture,
        [PLAN_DESIGN] = design_lay_out,
        [PLAN_DECONSTRUCT] = stripping_lay_out,
    };
    *draft = (struct draft){.construction = construction,
                            .map = site_map(construction, plan->map),
                            .plan = *plan,
                            .refusal = refusal};
    const bool strips = plan->kind == PLAN_DECONSTRUCT;
    if ((strips ? construction->rules.deconstruct_job : construction->rules.build_job) < 0)
        return REFUSE(draft, error, "no row of Jobs has the Effect %s; add one",
                      strips ? "Deconstruct" : "Build");
    TRY(plan_check_places(construction, plan, "it", refusal, error));
    TRY(choose_row(draft, error));
    TRY(layouts[plan->kind](draft, error));
    draft->estimate.facing = draft->plan.facing;
    if (draft->estimate.pieces == 0)
        return REFUSE(draft, error, "%s; choose another place",
                      strips ? "nothing is built there" : "all of it is there already");
    return THORP_OK;
}
