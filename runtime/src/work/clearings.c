#include "work/clearings.h"

#include "elements/flora.h"
#include "elements/rooms.h"
#include "work/board.h"

struct clearings {
    const struct bodies *bodies;
    const struct board *board;
    const struct rooms *rooms;
    int32_t around_homes, around_tasks, around_doors; /* the columns that stay free of trunks */
};

static bool columns_meet(const thorp_box *a, const thorp_box *b, int32_t margin)
{
    const thorp_box around = box_grown(a, margin, MAX_HEIGHT, MAX_HEIGHT);
    return box_meets(&around, b);
}

/* A standing task is spread over its district, which would never grow again if it counted. */
static bool is_on_task(const struct board *board, int32_t map, const thorp_box *bounds,
                       int32_t margin)
{
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        const thorp_box targets = box_between(board->tasks.min[task], board->tasks.max[task]);
        if (board->tasks.map[task] == map && !board->tasks.standing[task] &&
            columns_meet(&targets, bounds, margin))
            return true;
    }
    return false;
}

static bool is_by_home(const struct clearings *clearings, int32_t map, const thorp_box *bounds)
{
    const struct homes *homes = clearings->board->homes;
    for (size_t home = 0; home < homes->table->rows; home++) {
        const thorp_box own = box_of_cell(homes->cell[home]);
        if (homes->map[home] == map && columns_meet(&own, bounds, clearings->around_homes))
            return true;
    }
    return false;
}

static bool is_by_door(const struct clearings *clearings, int32_t map, const thorp_box *bounds)
{
    const struct rooms *rooms = clearings->rooms;
    const struct voxels *voxels = &rooms_world(rooms, map)->voxels;
    const int32_t margin = clearings->around_doors;
    const thorp_box grown = box_grown(bounds, margin, margin, margin);
    const thorp_box around = box_within(&grown, voxels->size);
    const thorp_box sections = sections_of_box(&around);
    FOR_CELLS (section, &sections) {
        if (!rooms_may_find(rooms, map, section, CONTENT_DOOR))
            continue;
        const thorp_box whole = box_of_section(section);
        const thorp_box part = box_overlap(&whole, &around);
        FOR_CELLS (cell, &part) {
            if (rooms->filters[CONTENT_DOOR].catches[terrain_at(voxels, cell)])
                return true;
        }
    }
    return false;
}

/* Or in the cell that they step to next. */
static bool is_in_someone(const struct bodies *bodies, int32_t map, const thorp_box *bounds)
{
    const int32_t columns = bodies->maps->walker.width + bounds->end[0] - bounds->min[0];
    for (struct crowd_walk near = bodies_around(bodies, map, box_corner(bounds), columns);
         crowd_next(&near);) {
        const thorp_box body = bodies_box(bodies, near.member);
        if (columns_meet(&body, bounds, 1))
            return true;
    }
    return false;
}

static bool objects(const void *self, int32_t map, const thorp_box *bounds, bool blocks)
{
    const struct clearings *clearings = self;
    if (is_on_task(clearings->board, map, bounds, blocks ? clearings->around_tasks : 0))
        return true;
    return blocks &&
           (is_by_home(clearings, map, bounds) || is_in_someone(clearings->bodies, map, bounds) ||
            is_by_door(clearings, map, bounds));
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct clearings *clearings = self;
    const struct rules_file *file = rules_file(context->rules, "Flora");
    *clearings = (struct clearings){
        .bodies = context_system(context, &BODIES_SYSTEM),
        .board = context_system(context, &BOARD_SYSTEM),
        .rooms = context_system(context, &ROOMS_SYSTEM),
        .around_doors = (int32_t)rules_number(file, 0, "DoorClearance"),
        .around_homes = (int32_t)rules_number(file, 0, "HomeClearance"),
        .around_tasks = (int32_t)rules_number(file, 0, "TaskClearance"),
    };
    flora_enrol(context_system(context, &FLORA_SYSTEM), objects, clearings);
    return THORP_OK;
}

const struct system CLEARINGS_SYSTEM = {
    .size = sizeof(struct clearings), .colony_only = true, .declare = declare};
