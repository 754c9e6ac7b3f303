/* Looking for work, in an order's area or outwards from a home. */
#include "items/zones.h"
#include "work/trades/gathering/parts.h"
#include "world/spiral.h"

const struct pursuit *const PURSUITS[] = {&CUTTING, &FORAGING, &FISHING, &HUNTING};

const struct pursuit *pursuit_of(enum job_effect effect)
{
    for (size_t i = 0; i < COUNT_OF(PURSUITS); i++) {
        if (PURSUITS[i]->effect == effect)
            return PURSUITS[i];
    }
    return NULL;
}

bool gathering_has_effect(enum job_effect effect)
{
    return pursuit_of(effect) != NULL;
}

struct gathering_order gathering_around(enum job_effect effect, int32_t map, struct cell middle,
                                        int32_t radius)
{
    const thorp_box column = {{middle.x, middle.y, 0},
                              {middle.x + 1, middle.y + 1, THORP_MAX_WORLD_HEIGHT}};
    return (struct gathering_order){.effect = effect,
                                    .map = map,
                                    .box = box_grown(&column, radius, 0, 0),
                                    .round = true,
                                    .species = -1};
}

static int32_t distance_of(const struct search *search, struct cell cell)
{
    return cell_flat_square(cell, search->from);
}

/* Whether all that a survey may still take is nearer than this square of a distance. */
static bool is_full_within(const struct search *search, int32_t square)
{
    return search->standing && search->count == search->room &&
           distance_of(search, search->finds[search->count - 1].cell) <= square;
}

static bool is_in_zone(const struct search *search, struct cell cell)
{
    const struct zones *zones = context_system(search->gathering->context, &ZONES_SYSTEM);
    const ptrdiff_t zone = zones_at(zones, search->order.map, cell.x, cell.y);
    return zone >= 0 && zones->id[zone] == search->order.zone;
}

bool search_covers(const struct search *search, struct cell cell)
{
    const thorp_box *box = &search->order.box;
    const int32_t radius = (box->end[0] - box->min[0]) / 2;
    const struct cell middle = {box->min[0] + radius, box->min[1] + radius, 0};
    if (!box_holds(box, cell) || (search->order.zone != 0 && !is_in_zone(search, cell)) ||
        (search->order.round && cell_flat_square(cell, middle) > radius * radius))
        return false;
    if (!search->standing)
        return true;
    return !is_full_within(search, distance_of(search, cell)) &&
           (search->strays ||
            homes_owner(search->gathering->board->homes, search->order.map, cell) == search->home);
}

static bool is_own_job(const struct search *search, ptrdiff_t job)
{
    const struct board *board = search->gathering->board;
    const ptrdiff_t task = board_standing_task(board, search->kind, search->home);
    return job >= 0 && task >= 0 && board->jobs.task[job] == board->tasks.id[task];
}

bool search_holds(const struct search *search, int32_t animal)
{
    return is_own_job(search, quarry_job(search->gathering->board, animal));
}

void search_keep(struct search *search, struct quarry find)
{
    size_t place = search->count < search->room ? search->count++ : search->count - 1;
    const int32_t distance = distance_of(search, find.cell);
    for (; place > 0 && distance_of(search, search->finds[place - 1].cell) > distance; place--)
        search->finds[place] = search->finds[place - 1];
    search->finds[place] = find;
}

static bool is_reachable(const struct search *search, struct cell cell)
{
    const struct gathering *gathering = search->gathering;
    const struct pursuit *pursuit = pursuit_of(search->order.effect);
    if (pursuit->is_reachable != NULL)
        return pursuit->is_reachable(search, cell);
    struct cell stand;
    return reach_find_stand(gathering_map(gathering, search->order.map), search->from, cell,
                            gathering->board->kinds.list[search->kind].radius, &stand);
}

static bool is_for_district(const struct search *search, struct quarry find)
{
    const struct board *board = search->gathering->board;
    const ptrdiff_t job = find.id != 0 ? quarry_job(board, find.id)
                                       : board_job_at(board, search->order.map, find.cell);
    return (job < 0 || is_own_job(search, job)) && is_reachable(search, find.cell);
}

void search_offer(struct search *search, struct quarry find)
{
    if (search->standing) {
        if (is_for_district(search, find))
            search_keep(search, find);
        return;
    }
    if (search->order.within_reach && !is_reachable(search, find.cell))
        return;
    if (search->count < search->room)
        search->finds[search->count] = find;
    search->count++;
}

/* Ring by ring of squares, so that a survey can stop as soon as it has the nearest. */
static void look_outwards(struct search *search, const struct pursuit *pursuit,
                          const thorp_box *area)
{
    const struct cell last = {area->end[0] - 1, area->end[1] - 1, 0};
    const struct cell from = search->standing ? search->from : box_corner(area);
    const int32_t farthest =
        MAX(cell_columns_apart(from, box_corner(area)), cell_columns_apart(from, last));
    for (struct spiral spiral = {0}; spiral_ring(spiral) <= farthest / SQUARE + 1;
         spiral_advance(&spiral)) {
        const int32_t gap = MAX(spiral_ring(spiral) - 1, 0) * SQUARE;
        if (is_full_within(search, gap * gap))
            return;
        const int32_t x = (from.x / SQUARE + spiral.x) * SQUARE;
        const int32_t y = (from.y / SQUARE + spiral.y) * SQUARE;
        const thorp_box square = {{x, y, 0}, {x + SQUARE, y + SQUARE, THORP_MAX_WORLD_HEIGHT}};
        const thorp_box part = box_overlap(&square, area);
        if (box_volume(&part) > 0)
            pursuit->look(search, &part);
    }
}

void search_run(struct search *search)
{
    const struct pursuit *pursuit = pursuit_of(search->order.effect);
    const struct gathering *gathering = search->gathering;
    thorp_box area = box_within(&search->order.box,
                                gathering_map(gathering, search->order.map)->world->voxels.size);
    if (search->standing && !search->strays)
        area = box_overlap(&area, homes_territory(gathering->board->homes, search->home));
    search->count = 0;
    if (search->kind < 0 || (box_volume(&area) == 0 && search->order.animal == 0) ||
        (pursuit->prepare != NULL && !pursuit->prepare(search)))
        return;
    if (pursuit->by_squares)
        look_outwards(search, pursuit, &area);
    else
        pursuit->look(search, &area);
}

struct search search_for(const struct gathering *gathering, struct gathering_order order)
{
    return (struct search){.gathering = gathering,
                           .order = order,
                           .from = order.from,
                           .kind = job_kinds_first(&gathering->board->kinds, order.effect)};
}
