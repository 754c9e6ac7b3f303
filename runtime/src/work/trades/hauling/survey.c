/* Finding a district's next stacks to haul: what rots first, and from its home outwards.
 *
 * A stack that is out of reach is shunned, so that it costs nothing more. Each survey tries a few
 * of those again, and one that can be got at clears all in its chunk. */
#include "base/draw.h"
#include "work/trades/hauling/parts.h"
#include "world/spiral.h"

enum {
    DRAW_SECOND_LOOK = 0x810,
    SECOND_LOOKS = 2,
    MOST_SHUNNED_AT_ONCE = 32, /* of one lot */
    MAX_VERDICTS = 64
};

struct survey {
    struct hauling *hauling;
    struct outlook outlook;
    int32_t task; /* the id of the district's standing one, or 0 */
    struct cell targets[MAX_HAUL_JOBS];
    size_t count;
    struct verdict {
        struct lot lot;
        bool has_room;
    } verdicts[MAX_VERDICTS]; /* since many patches have the same lots */
    size_t verdict_count;
};

static struct patch *visited_patch(const struct survey *survey, size_t nth)
{
    return &survey->hauling->patches[survey->outlook.map][survey->hauling->visited.items[nth]];
}

/* Lists the patches of the territory that have anything, the nearest first. */
static thorp_status visit_patches(const struct survey *survey, thorp_error *error)
{
    struct hauling *hauling = survey->hauling;
    const size_t home = survey->outlook.home;
    const int32_t map = survey->outlook.map;
    const thorp_box *territory = homes_territory(hauling->homes, home);
    const struct cell middle = {hauling->homes->cell[home].x / SECTION,
                                hauling->homes->cell[home].y / SECTION, 0};
    const struct cell first = {territory->min[0] / SECTION, territory->min[1] / SECTION, 0};
    const struct cell last = {(territory->end[0] - 1) / SECTION, (territory->end[1] - 1) / SECTION,
                              0};
    const int32_t rings = MAX(cell_columns_apart(middle, first), cell_columns_apart(middle, last));
    hauling->visited.count = 0;
    for (struct spiral at = {0}; spiral_ring(at) <= rings; spiral_advance(&at)) {
        const struct cell chunk = {middle.x + at.x, middle.y + at.y, 0};
        const struct cell corner = {chunk.x * SECTION, chunk.y * SECTION, 0};
        if (!box_holds(territory, corner) || homes_owner(hauling->homes, map, corner) != home ||
            items_signature(hauling->items, map, chunk.x, chunk.y) == 0)
            continue;
        uint32_t number = 0;
        TRY(patch_refresh(hauling, map, chunk, &number, error));
        const struct patch *patch = &hauling->patches[map][number];
        if (patch->stray_count + patch->shunned.count > 0 && !list_add(&hauling->visited, number))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

static void look_again(const struct survey *survey, struct patch *patch, uint64_t luck)
{
    const struct hauling *hauling = survey->hauling;
    const size_t sample = patch->shunned.items[luck % patch->shunned.count];
    if (!outlook_gets_at(&survey->outlook, hauling->items->stacks.cell[sample]))
        return;
    for (size_t i = 0; i < patch->shunned.count; i++)
        hauling->shunned[patch->shunned.items[i]] = 0;
    patch->epoch_seen = 0;
}

/* The patches that have shunned stacks take turns. */
static void take_second_looks(const struct survey *survey, const struct context *context)
{
    const size_t visited = survey->hauling->visited.count;
    const uint64_t round = (uint64_t)(*context->tick / survey->hauling->rules.survey_ticks);
    size_t waiting = 0;
    for (size_t i = 0; i < visited; i++)
        waiting += visited_patch(survey, i)->shunned.count > 0;
    size_t turn = round * SECOND_LOOKS;
    for (size_t i = 0; i < visited && waiting > 0; i++) {
        struct patch *patch = visited_patch(survey, i);
        if (patch->shunned.count > 0 && turn++ % waiting < SECOND_LOOKS)
            look_again(
                survey, patch,
                draw(*context->seed, DRAW_SECOND_LOOK, survey->hauling->visited.items[i], round));
    }
}

/* False if the stack is to be shunned: it is out of reach, or a worker found it so. */
static bool offer(struct survey *survey, size_t stack)
{
    const struct board *board = survey->hauling->board;
    const struct cell cell = survey->hauling->items->stacks.cell[stack];
    const ptrdiff_t job = board_job_on(board, SUBJECT_STACK, survey->outlook.map, cell);
    if (items_unreserved(survey->hauling->items, stack) <= 0 ||
        (job >= 0 &&
         (board->jobs.task[job] != survey->task || board->jobs.state[job] == JOB_TAKEN)))
        return true;
    if (job >= 0 ? board->jobs.state[job] != JOB_OPEN : !outlook_gets_at(&survey->outlook, cell))
        return false;
    survey->targets[survey->count++] = cell;
    return true;
}

static bool is_full(const struct survey *survey)
{
    return survey->count == survey->hauling->rules.max_jobs;
}

static bool has_room_for(struct survey *survey, struct lot lot)
{
    for (size_t i = 0; i < survey->verdict_count; i++) {
        if (lot_equal(survey->verdicts[i].lot, lot))
            return survey->verdicts[i].has_room;
    }
    const struct storage_search search = {.lot = lot, .near = survey->outlook.from};
    struct place place;
    const bool has_room = storage_find(&survey->outlook, &search, &place);
    if (survey->verdict_count < MAX_VERDICTS)
        survey->verdicts[survey->verdict_count++] = (struct verdict){lot, has_room};
    return has_room;
}

static void offer_lot(struct survey *survey, struct patch *patch, size_t lot)
{
    if (!has_room_for(survey, patch->lots[lot]))
        return;
    size_t shunned = 0;
    for (size_t i = 0; i < patch->stray_count && shunned < MOST_SHUNNED_AT_ONCE && !is_full(survey);
         i++) {
        const struct stray stray = patch->strays[i];
        if (stray.lot != lot || offer(survey, stray.stack))
            continue;
        survey->hauling->shunned[stray.stack] = 1;
        patch->epoch_seen = 0;
        shunned++;
    }
}

static void offer_lots(struct survey *survey, bool perishable)
{
    for (size_t i = 0; i < survey->hauling->visited.count; i++) {
        struct patch *patch = visited_patch(survey, i);
        for (size_t lot = 0; lot < patch->lot_count && !is_full(survey); lot++) {
            if (is_perishable(survey->hauling, patch->lots[lot].ware.item) == perishable)
                offer_lot(survey, patch, lot);
        }
    }
}

thorp_status survey_district(struct hauling *hauling, struct context *context, size_t home,
                             thorp_error *error)
{
    struct board *board = hauling->board;
    const ptrdiff_t task = board_standing_task(board, hauling->rules.job, home);
    struct survey survey = {.hauling = hauling, .task = task < 0 ? 0 : board->tasks.id[task]};
    if (hauling->storage->count > 0 && board->life->people->rows > 0 &&
        outlook_of_home(hauling, home, &survey.outlook)) {
        TRY(visit_patches(&survey, error));
        take_second_looks(&survey, context);
        offer_lots(&survey, true);
        offer_lots(&survey, false);
    }
    const struct standing_work work = {.kind = hauling->rules.job,
                                       .home = home,
                                       .targets = survey.targets,
                                       .count = survey.count,
                                       .max_workers = hauling->rules.max_workers};
    return board_keep_standing(board, context, &work, error);
}
