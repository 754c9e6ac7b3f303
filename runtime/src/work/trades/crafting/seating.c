/* Where a counted bill's job is aimed: at a station with room for it, or at a waiting place. */
#include "base/error.h"
#include "work/trades/crafting/parts.h"

struct seat_search {
    const struct crafting *crafting;
    int32_t recipe, station;
};

static bool has_room(const void *asker, size_t piece)
{
    const struct seat_search *search = asker;
    const struct workplaces *places = &search->crafting->places;
    struct cell target;
    return (search->station == 0 || search->station == places->furniture->id[piece]) &&
           recipe_suits(search->crafting, search->recipe, piece) &&
           workplaces_find_target(places, piece, &target);
}

/* A target at the nearest station that has room for one more counted bill. */
static bool find_seat(struct seat_search search, int32_t map, struct cell from, struct cell *out)
{
    const struct workplaces *places = &search.crafting->places;
    const ptrdiff_t piece = workplaces_nearest(places, map, from, has_room, &search);
    return piece >= 0 && workplaces_find_target(places, (size_t)piece, out);
}

/* A task needs a target even while it waits for a station, so it has one high above the ground. */
static struct cell waiting_place(const struct workplaces *places, int32_t map, struct cell from)
{
    const int32_t *size = places->items->maps->list[map].world->voxels.size;
    const thorp_box sky = {{0, 0, size[2] / 2}, {size[0], size[1], size[2]}};
    struct cell cell = {from.x, from.y, size[2] - 1};
    while (workplaces_task_at(places, map, cell) >= 0) {
        cell = box_next(&sky, cell);
        cell = box_holds(&sky, cell) ? cell : box_corner(&sky);
    }
    return cell;
}

struct cell bill_first_seat(const struct crafting *crafting, const struct bill *bill,
                            const struct posting *crew)
{
    const struct cell from = workplaces_origin(&crafting->places, crew, bill->home);
    const struct seat_search search = {crafting, bill->making.recipe, bill->station};
    struct cell target;
    return find_seat(search, crew->map, from, &target)
               ? target
               : waiting_place(&crafting->places, crew->map, from);
}

static thorp_status reseat(struct crafting *crafting, struct context *context, size_t bill,
                           thorp_error *error)
{
    struct board *board = crafting->places.board;
    const struct bills *bills = &crafting->bills;
    const size_t task = (size_t)bill_task(crafting, bill);
    const int32_t map = board->tasks.map[task];
    const struct cell from = board->jobs.target[board->tasks.first_job[task]];
    struct cell target;
    if (!find_seat((struct seat_search){crafting, bills->recipe[bill], bills->station[bill]}, map,
                   from, &target)) {
        if (furniture_at(crafting->places.furniture, map, from) < 0)
            return THORP_OK;
        target = waiting_place(&crafting->places, map, from);
    }
    return board_retarget(board, context, task, &target, 1, error);
}

thorp_status bills_mind_stations(struct crafting *crafting, struct context *context,
                                 thorp_error *error)
{
    const struct bills *bills = &crafting->bills;
    for (size_t bill = bills->table->rows; bill-- > 0;) {
        if (bills->station[bill] != 0 &&
            furniture_row_of_id(crafting->places.furniture, bills->station[bill]) < 0)
            TRY(bill_remove(crafting, context, bill, error));
        else if (bills->mode[bill] == BILL_COUNT && bill_piece(crafting, bill) < 0)
            TRY(reseat(crafting, context, bill, error));
    }
    return THORP_OK;
}
