/* Cutting plants down, and foraging from those that are left standing. */
#include "work/trades/gathering/parts.h"

typedef bool plant_test(struct search *search, size_t plant, struct cell stem);

/* A resource node comes before a plant in the same cell. */
static void offer_plants(struct search *search, const thorp_box *box, plant_test *passes)
{
    const struct plants *plants = gathering_plants(search->gathering, search->order.map);
    for (struct plant_walk walk = plants_in(plants, box); plant_next(&walk);) {
        if (!search->wanted[standing_kind(walk.standing, walk.row)])
            continue;
        const struct cell stem = standing_cell(walk.standing, walk.row);
        if (search_covers(search, stem) &&
            nodes_row_at(search->gathering, search->order.map, stem, search->order.effect) < 0 &&
            passes(search, walk.row, stem))
            search_offer(search, (struct quarry){.cell = stem});
    }
    nodes_offer(search, box);
}

static int32_t kind_count(const struct search *search)
{
    return (int32_t)rules_rows(gathering_plants(search->gathering, 0)->standing.kinds);
}

static int32_t kind_of(const struct gathering *gathering, int32_t map, size_t plant)
{
    return standing_kind(&gathering_plants(gathering, map)->standing, plant);
}

/* Unasked, only trees that give something are cut. */
static bool choose_to_cut(struct search *search)
{
    const struct gathering *gathering = search->gathering;
    const struct gathering_order *order = &search->order;
    for (int32_t kind = 0; kind < kind_count(search); kind++) {
        const bool usual = gathering->yields.is_tree[kind] &&
                           (!search->standing || gathering_kind_yields(gathering, kind, CAUSE_CUT));
        search->wanted[kind] =
            order->species >= 0 ? kind == order->species : usual || order->every_plant;
        if (order->kinds != NULL)
            search->wanted[kind] = order->kinds[kind];
        if (search->wanted[kind] != usual)
            search->hint = "no such plant stands there; choose another area";
    }
    return true;
}

static bool is_fit_to_cut(struct search *search, size_t plant, struct cell stem)
{
    (void)stem;
    const struct gathering *gathering = search->gathering;
    return !search->standing || flora_growth(gathering->flora, search->order.map, plant) >=
                                    gathering->rules.timber_growth;
}

static void look_for_timber(struct search *search, const thorp_box *box)
{
    offer_plants(search, box, is_fit_to_cut);
}

static bool still_stands(const struct gathering *gathering, int32_t map, size_t job)
{
    const struct cell target = gathering->board->jobs.target[job];
    return gathering_plant_at(gathering, map, target) >= 0 ||
           nodes_row_at(gathering, map, target, JOB_CUT) >= 0;
}

static thorp_status cut(void *self, struct context *context, size_t person, struct cell target,
                        struct outcome *outcome, thorp_error *error)
{
    (void)context, (void)outcome;
    struct gathering *gathering = self;
    const int32_t map = gathering->bodies->map[person];
    const ptrdiff_t node = nodes_row_at(gathering, map, target, JOB_CUT);
    if (node >= 0)
        return nodes_take(gathering, (size_t)node, (struct drop){map, target, CAUSE_CUT}, error);
    const ptrdiff_t plant = gathering_plant_at(gathering, map, target);
    const struct felling felling = {map, (size_t)plant, CAUSE_CUT, .leaves_stump = true};
    return plant < 0 ? THORP_OK : gathering_fell_plant(gathering, felling, error);
}

const struct pursuit CUTTING = {
    .effect = JOB_CUT,
    .trade = &(const struct trade){.finish = cut, .any_order = true},
    .nothing = "no tree stands there; choose another area, or ask for every plant",
    .prepare = choose_to_cut,
    .look = look_for_timber,
    .by_squares = true,
    .is_worthwhile = still_stands,
};

/* Why a plant of a kind that can be foraged gives nothing now, or NULL if it bears. */
static const char *why_barren(const struct gathering *gathering, int32_t map, size_t plant,
                              struct cell stem)
{
    const int32_t kind = kind_of(gathering, map, plant);
    if (!research_knows_plant(gathering->research, kind))
        return "nothing known bears there; let the colony identify its plants first";
    if (!yields_in_season(gathering, kind, BY_FORAGING))
        return "nothing known bears there in this season; come back in another";
    if (recovery_left(&gathering->picked, place_of(map, stem), gathering_now(gathering)) > 0)
        return "all that bears there has been picked; let it grow back";
    if (flora_growth(gathering->flora, map, plant) < gathering->rules.ripe_growth)
        return "what could bear there is too young, or has been grazed; let it grow";
    return NULL;
}

/* An order also looks at kinds that cannot bear now, to tell why. */
static bool choose_to_forage(struct search *search)
{
    const struct gathering *gathering = search->gathering;
    bool any = nodes_are_wanted(search);
    for (int32_t kind = 0; kind < kind_count(search); kind++) {
        search->wanted[kind] =
            (search->order.species < 0 || kind == search->order.species) &&
            (search->order.kinds == NULL || search->order.kinds[kind]) &&
            gathering_kind_yields(gathering, kind, CAUSE_FORAGED) &&
            (!search->standing || (research_knows_plant(gathering->research, kind) &&
                                   yields_in_season(gathering, kind, BY_FORAGING)));
        any |= search->wanted[kind];
    }
    return any;
}

/* What is said of a known plant tells more than that others are unknown. */
static bool bears(struct search *search, size_t plant, struct cell stem)
{
    const struct gathering *gathering = search->gathering;
    const char *why = why_barren(gathering, search->order.map, plant, stem);
    const int32_t kind = kind_of(gathering, search->order.map, plant);
    if (why != NULL && (search->hint == NULL || research_knows_plant(gathering->research, kind)))
        search->hint = why;
    return why == NULL;
}

static void look_for_fruit(struct search *search, const thorp_box *box)
{
    offer_plants(search, box, bears);
}

/* The row of the plant that bears at a stem, or -1. */
static ptrdiff_t bearer_at(const struct gathering *gathering, int32_t map, struct cell stem)
{
    const ptrdiff_t plant = gathering_plant_at(gathering, map, stem);
    return plant >= 0 && why_barren(gathering, map, (size_t)plant, stem) == NULL ? plant : -1;
}

static bool still_bears(const struct gathering *gathering, int32_t map, size_t job)
{
    const struct cell target = gathering->board->jobs.target[job];
    return bearer_at(gathering, map, target) >= 0 ||
           nodes_row_at(gathering, map, target, JOB_FORAGE) >= 0;
}

static thorp_status pick(void *self, struct context *context, size_t person, struct cell target,
                         struct outcome *outcome, thorp_error *error)
{
    (void)outcome;
    struct gathering *gathering = self;
    const int32_t map = gathering->bodies->map[person];
    const ptrdiff_t node = nodes_row_at(gathering, map, target, JOB_FORAGE);
    if (node >= 0)
        return nodes_take(gathering, (size_t)node, (struct drop){map, target, CAUSE_FORAGED},
                          error);
    const ptrdiff_t plant = bearer_at(gathering, map, target);
    if (plant < 0)
        return THORP_OK;
    TRY(recovery_set_back(&gathering->picked, place_of(map, target), gathering->rules.regrow_ticks,
                          *context->tick, error));
    return gathering_drop_yield(gathering, map, (size_t)plant, CAUSE_FORAGED, error);
}

const struct pursuit FORAGING = {
    .effect = JOB_FORAGE,
    .trade = &(const struct trade){.finish = pick, .any_order = true},
    .nothing = "no plant there ever bears anything to pick; choose another area",
    .prepare = choose_to_forage,
    .look = look_for_fruit,
    .by_squares = true,
    .is_worthwhile = still_bears,
};
