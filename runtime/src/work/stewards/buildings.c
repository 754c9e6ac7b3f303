/* The wants that are met by blueprints: housing and furniture. */
#include "work/stewards/parts.h"

static thorp_status measure_housing(const struct census *census, const struct aim *aim,
                                    struct gauge *gauge, thorp_error *error)
{
    (void)aim, (void)error;
    const struct stewards *stewards = census->stewards;
    gauge->have = (double)census->housing.beds_indoors;
    for (int32_t kind = 0; (size_t)kind < stewards->furniture->kind_count; kind++) {
        if (stewards->furniture->kinds[kind].use == USE_BED)
            gauge->coming +=
                (double)construction_count_furniture(stewards->construction, census->home, kind);
    }
    return THORP_OK;
}

struct inventory {
    const struct census *census;
    int32_t kind;
    size_t pieces;
};

static bool count_piece(void *visitor, size_t piece)
{
    struct inventory *inventory = visitor;
    const struct stewards *stewards = inventory->census->stewards;
    const struct furniture *furniture = stewards->furniture;
    inventory->pieces += furniture->kind[piece] == inventory->kind &&
                         homes_owner(stewards->homes, furniture->map[piece],
                                     furniture->cell[piece]) == inventory->census->home;
    return false;
}

static thorp_status measure_furniture(const struct census *census, const struct aim *aim,
                                      struct gauge *gauge, thorp_error *error)
{
    (void)error;
    const struct stewards *stewards = census->stewards;
    for (size_t i = 0; i < aim->furniture_count; i++) {
        struct inventory inventory = {census, aim->furniture[i].index, 0};
        furniture_visit(stewards->furniture, stewards->homes->map[census->home],
                        homes_territory(stewards->homes, census->home),
                        (int32_t)stewards->furniture->kinds[inventory.kind].use, count_piece,
                        &inventory);
        gauge->have += (double)inventory.pieces;
        gauge->coming += (double)construction_count_furniture(stewards->construction, census->home,
                                                              inventory.kind);
    }
    return THORP_OK;
}

static thorp_status post_if_fit(const struct turn *turn, const struct building_plan *plan,
                                struct estimate *estimate, bool *planned, thorp_error *error)
{
    const struct stewards *stewards = turn->stewards;
    const thorp_status status =
        construction_check(stewards->construction, plan, THORP_ERR_ACTION, estimate, NULL);
    if (status == THORP_ERR_MEMORY)
        return OUT_OF_MEMORY(error);
    *planned = status == THORP_OK && (plan->kind == PLAN_FURNITURE || estimate->beds > 0) &&
               homes_owns_box(stewards->homes, turn->census->home, &estimate->box) &&
               !construction_claims(stewards->construction, plan->map, &estimate->box) &&
               board_check_room(stewards->board, 1, estimate->pieces, NULL) == THORP_OK;
    if (!*planned)
        return THORP_OK;
    return construction_post(stewards->construction, turn->context, plan,
                             &(struct posting){.automatic = true},
                             &stewards->concerns.task[turn->concern], error);
}

/* Only a house that has lost all its furniture can be planned again. */
static thorp_status plan_on_ruin(const struct turn *turn, bool *planned, thorp_error *error)
{
    const struct house_sites *sites = &turn->stewards->sites;
    const size_t home = turn->census->home;
    for (size_t site = 0; site < sites->table->rows && !*planned; site++) {
        const struct building_plan plan = {PLAN_DESIGN, turn->stewards->homes->map[home],
                                           sites->design[site], sites->at[site],
                                           .facing = sites->facing[site]};
        struct estimate estimate;
        if ((size_t)sites->home[site] == home)
            TRY(post_if_fit(turn, &plan, &estimate, planned, error));
    }
    return THORP_OK;
}

static thorp_status plan_on_new_site(const struct turn *turn, enum plan_kind kind, int32_t row,
                                     bool *planned, thorp_error *error)
{
    const struct stewards *stewards = turn->stewards;
    const struct house_sites *sites = &stewards->sites;
    const size_t home = turn->census->home;
    struct building_plan plan = {kind, stewards->homes->map[home], row, stewards->homes->cell[home],
                                 .facing = -1};
    struct estimate estimate;
    TRY(construction_find_site(stewards->construction, &plan, stewards->site_radius, planned,
                               error));
    if (!*planned)
        return THORP_OK;
    TRY(post_if_fit(turn, &plan, &estimate, planned, error));
    if (!*planned || kind != PLAN_DESIGN)
        return THORP_OK;
    const size_t site = sites->table->rows;
    TRY(table_grow(sites->table, 1, error));
    sites->home[site] = (int32_t)home;
    sites->design[site] = row;
    sites->facing[site] = estimate.facing;
    sites->at[site] = (struct cell){plan.at.x, plan.at.y, estimate.level};
    return THORP_OK;
}

static enum want_state state_of_blueprint(const struct board *board, size_t task)
{
    const size_t first = (size_t)board->tasks.first_job[task];
    for (size_t job = first; job < first + (size_t)board->tasks.total[task]; job++) {
        if (board->jobs.state[job] != JOB_CLOSED && board->tasks.workers[task] == 0 &&
            board->jobs.obstacle[job] == OBSTACLE_NO_MATERIALS)
            return WANT_NO_MATERIALS;
    }
    return WANT_UNDER_WAY;
}

/* One blueprint a survey. */
static thorp_status build(const struct turn *turn, enum want_state *state, thorp_error *error)
{
    const struct aim *aim = turn->aim;
    const struct board *board = turn->stewards->board;
    const ptrdiff_t task = board_task_row(board, turn->stewards->concerns.task[turn->concern]);
    if (turn->gauge.have + turn->gauge.coming >= turn->gauge.wanted) {
        *state = task >= 0 ? state_of_blueprint(board, (size_t)task) : WANT_LEFT_TO_PLAYER;
        return THORP_OK;
    }
    bool planned = false;
    if (aim->kind == AIM_FURNITURE)
        TRY(plan_on_new_site(turn, PLAN_FURNITURE, aim->furniture[0].index, &planned, error));
    else
        TRY(plan_on_ruin(turn, &planned, error));
    for (size_t i = 0; aim->kind == AIM_HOUSING && i < aim->design_count && !planned; i++)
        TRY(plan_on_new_site(turn, PLAN_DESIGN, aim->designs[i].index, &planned, error));
    *state = planned ? WANT_UNDER_WAY : WANT_NO_SITE;
    return THORP_OK;
}

const struct policy HOUSING_POLICY = {
    .unit = " beds", .doing = "building", .whole = true, .measure = measure_housing, .act = build};

const struct policy FURNITURE_POLICY = {
    .unit = "", .doing = "building", .whole = true, .measure = measure_furniture, .act = build};
