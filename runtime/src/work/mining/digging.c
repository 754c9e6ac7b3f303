/* The work of one dig, and what comes of it. */
#include "base/error.h"
#include "work/mining/cuts.h"
#include "world/collapse.h"
#include "world/rocks.h"

double dig_effort(const struct mining *mining, int32_t map, struct cell target)
{
    const thorp_world *world = map_of(mining, map)->world;
    if (rocks_blocking(world_part(world, &ROCKS_PART), target) >= 0)
        return mining->rules.rock_effort;
    return mining->rules.efforts[voxels_get(&world->voxels, target.x, target.y, target.z)];
}

static thorp_status find_objection(const struct mining *mining, size_t person, struct cell target,
                                   struct cut *cut, enum obstacle *out, thorp_error *error)
{
    const int32_t map = mining->bodies->map[person];
    const thorp_world *world = map_of(mining, map)->world;
    struct cell feet = mining->bodies->cell[person];
    (void)bodies_footing(mining->bodies, person, &feet);
    cut_find(cut, mining, map_of(mining, map), target);
    *out = cut_strands(cut, mining, person, feet) ? OBSTACLE_WAY_HOME
                                                  : cut_objection(cut, mining, person, feet);
    const bool unforeseen = cut->extent == CUT_UNKNOWN ||
                            rocks_lose_core(world_part(world, &ROCKS_PART), target) ||
                            collapse_threatens(mining->collapse, world, target);
    if (*out != OBSTACLE_NONE || !unforeseen)
        return THORP_OK;
    cut->extent = CUT_NOTHING; /* the trial has everyone where they are */
    return trial_objection(mining, person, target, out, error);
}

thorp_status dig_finish(struct mining *mining, struct context *context, size_t person,
                        struct cell target, enum obstacle *refused, thorp_error *error)
{
    const struct board *board = mining->board;
    const int32_t map = mining->bodies->map[person];
    const int32_t who = life_id(board->life, person);
    *refused = OBSTACLE_NONE;
    if (!dig_finds_work(map_of(mining, map)->world, target))
        return THORP_OK;
    struct cut cut;
    TRY(find_objection(mining, person, target, &cut, refused, error));
    if (*refused != OBSTACLE_NONE)
        return THORP_OK;
    cut_step_aside(&cut, mining, map);

    struct edit edit = {.map = map_of(mining, map),
                        .task = board_task_row(board, board->claims.task[person])};
    TRY(edit_dig(mining, &edit, target, error));
    const struct event edited = {.kind = &MAP_EDITED, .who = who, .map = map, .box = edit.changed};
    TRY(events_emit(&context->events, &edited, error));
    const struct event deed = {
        .kind = &DEED_DONE, .who = who, .what = mining->rules.collapse_event};
    return edit.fell && deed.what >= 0 ? events_emit(&context->events, &deed, error) : THORP_OK;
}

bool dig_is_refilled(const struct mining *mining, size_t person, struct cell target)
{
    return dig_finds_work(map_of(mining, mining->bodies->map[person])->world, target);
}
