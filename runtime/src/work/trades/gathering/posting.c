/* Putting what a search finds on the board. */
#include "work/trades/gathering/parts.h"

thorp_status gathering_check(const struct gathering *gathering, const struct gathering_order *order,
                             const char *what, thorp_status refusal, thorp_error *error)
{
    struct search search = search_for(gathering, *order);
    if (search.kind < 0)
        return FAIL(error, refusal, "%s: no row of Jobs.csv has that Effect; add one", what);
    search_run(&search);
    if (search.count == 0)
        return FAIL(error, refusal, "%s: %s", what,
                    search.hint != NULL ? search.hint : pursuit_of(order->effect)->nothing);
    if (search.count < (size_t)order->most)
        return FAIL(error, refusal,
                    "%s: there are only %zu there; ask for fewer, or for a wider area", what,
                    search.count);
    return board_check_room(gathering->board, 1, search.count, error);
}

static struct cell *list_cells(const struct search *search, struct cell *out)
{
    for (size_t i = 0; i < search->count; i++)
        out[i] = search->finds[i].cell;
    return out;
}

/* Nearest first. Each find is read before any that is kept can take its place. */
static void keep_nearest(struct search *search)
{
    const thorp_box *box = &search->order.box;
    const size_t found = search->count;
    search->from =
        (struct cell){(box->min[0] + box->end[0]) / 2, (box->min[1] + box->end[1]) / 2, 0};
    search->room = (size_t)search->order.most;
    search->count = 0;
    for (size_t i = 0; i < found; i++) {
        const struct quarry find = search->finds[i];
        if (search->count < search->room ||
            cell_flat_square(find.cell, search->from) <
                cell_flat_square(search->finds[search->count - 1].cell, search->from))
            search_keep(search, find);
    }
}

/* The posting has room for its targets. */
static thorp_status post_finds(struct gathering *gathering, struct search *search,
                               struct posting posting, int32_t *id, thorp_error *error)
{
    search_run(search);
    if (search->order.most > 0)
        keep_nearest(search);
    posting.kind = search->kind;
    posting.map = search->order.map;
    if (search->order.effect == JOB_HUNT)
        return quarry_post(gathering->board, gathering->context, posting, search->finds,
                           search->count, id, error);
    posting.target_count = search->count;
    list_cells(search, posting.targets);
    TRY(board_check_room(gathering->board, 1, search->count, error));
    return board_post(gathering->board, gathering->context, &posting, id, error);
}

/* Jobs that lie apart need no elbow room, so there may be a worker for each. */
thorp_status gathering_post(struct gathering *gathering, const struct gathering_order *order,
                            struct posting posting, int32_t *id, thorp_error *error)
{
    struct search search = search_for(gathering, *order);
    search_run(&search);
    *id = 0;
    if (search.count == 0)
        return THORP_OK;
    if (posting.max_workers == 0)
        posting.max_workers = (int32_t)MIN(search.count, (size_t)THORP_MAX_COLONISTS);
    search.room = search.count;
    search.finds = calloc(search.room, sizeof *search.finds);
    posting.targets = calloc(search.room, sizeof *posting.targets);
    const thorp_status status = search.finds == NULL || posting.targets == NULL
                                    ? OUT_OF_MEMORY(error)
                                    : post_finds(gathering, &search, posting, id, error);
    free(search.finds);
    free(posting.targets);
    return status;
}

thorp_status gathering_keep_standing(struct gathering *gathering, struct standing_order order,
                                     size_t *found, thorp_error *error)
{
    struct board *board = gathering->board;
    const struct homes *homes = board->homes;
    const int32_t range =
        order.effect == JOB_HUNT ? gathering->rules.hunt_range : gathering->rules.range;
    struct quarry finds[MAX_STANDING_JOBS];
    struct cell cells[MAX_STANDING_JOBS];
    struct search search =
        search_for(gathering, gathering_around(order.effect, homes->map[order.home],
                                               homes->cell[order.home], range));
    search.standing = true;
    search.home = order.home;
    search.finds = finds;
    search.room = MIN(order.wanted, (size_t)MAX_STANDING_JOBS);
    if (search.room > 0 && homes_footing(homes, order.home, &search.from)) {
        search_run(&search);
        search.strays = order.may_stray && search.count == 0 && homes->table->rows > 1;
    }
    if (search.strays)
        search_run(&search);
    *found = search.count;
    if (search.kind < 0)
        return THORP_OK;
    const struct standing_work work = {search.kind, order.home, list_cells(&search, cells),
                                       search.count, order.max_workers};
    return order.effect == JOB_HUNT
               ? quarry_keep_standing(board, gathering->context, work, finds, search.count, error)
               : board_keep_standing(board, gathering->context, &work, error);
}
