/* The stacks' index against plain searches of their table, and what only other systems call. */
#include "colonies.h"

#include "base/draw.h"
#include "items/zones.h"
#include "life/bodies.h"
#include "sim/requests.h"
#include "sim/sim.h"

enum {
    WIDTH = 40,
    LENGTH = 1100, /* more than 64 chunks */
    GROUND = 4,
    SHELF = 9,
    HOLDERS = 40
};

static struct items *items_of(thorp_sim *colony)
{
    ck_assert_int_eq(sim_prepare(colony, NULL), THORP_OK);
    return context_system(&colony->context, &ITEMS_SYSTEM);
}

/* Level ground, with a second floor over some of it. */
static thorp_sim *long_field(void)
{
    thorp_rules *rules = rules_with("{\"Animals.HerdsPerHectare\": 0}");
    thorp_world *world = NULL;
    MUST(world_create, rules, (const int64_t[]){WIDTH, LENGTH, 16}, 1, &world);
    uint8_t granite = 0;
    MUST(terrains_find, &world->terrains, "Granite", &granite);
    const thorp_box boxes[] = {{{0, 0, 0}, {WIDTH, LENGTH, GROUND}},
                               {{0, 1000, SHELF - 1}, {WIDTH, 1050, SHELF}}};
    thorp_box changed;
    for (size_t i = 0; i < COUNT_OF(boxes); i++)
        MUST(world_set_terrain, world, &boxes[i], granite, &changed);
    return deserted(rules, world);
}

static int32_t below(uint64_t *luck, size_t end)
{
    *luck = draw_within(*luck, 0);
    return (int32_t)(*luck % end);
}

static struct cell any_cell(uint64_t *luck)
{
    const int32_t x = below(luck, WIDTH);
    const int32_t y = below(luck, 8) == 0 ? below(luck, LENGTH) : 1005 + below(luck, 40);
    return (struct cell){x, y, below(luck, 2) == 0 ? GROUND : SHELF};
}

static int32_t any_good(const struct items *items, uint64_t *luck, bool may_be_group)
{
    static const char *const names[] = {"WoodLog", "Potato", "Turnip",     "Berries", "Axe",
                                        "Food",    "Wood",   "Vegetables", "Relic"};
    return catalogue_find_good(&items->catalogue, names[below(luck, may_be_group ? 9 : 5)]);
}

static struct berth any_berth(uint64_t *luck)
{
    struct berth berth = on_ground(0, any_cell(luck));
    if (below(luck, 3) == 0) {
        berth.keeping = (enum keeping)(1 + below(luck, KEEPINGS - 1));
        berth.holder = 1 + 64 * below(luck, HOLDERS);
    }
    return berth;
}

static void shuffle(struct items *items, uint64_t *luck)
{
    const size_t rows = items->stacks.table->rows;
    const int32_t deed = rows > 0 ? below(luck, 6) : 0;
    const struct ware ware = catalogue_plain(&items->catalogue, any_good(items, luck, false));
    const int32_t count = 1 + below(luck, items->catalogue.kinds[ware.item].stack_limit + 2U);
    const size_t stack = (size_t)below(luck, MAX(rows, 1));
    if (deed < 2)
        MUST(items_make, items, (struct batch){ware, count, 0}, any_berth(luck), CAUSE_CUT);
    else if (deed == 2)
        MUST(items_move, items, stack, count, any_berth(luck));
    else if (deed == 3)
        MUST(items_spend, items, stack, count, CAUSE_USED);
    else
        items_reserve(items, stack, deed == 4 ? count : -count / 2);
}

static bool has_even_id(const void *items, size_t stack)
{
    return ((const struct items *)items)->stacks.id[stack] % 2 == 0;
}

static ptrdiff_t plain_nearest(const struct items *items, const struct item_search *search)
{
    const struct stacks *stacks = &items->stacks;
    ptrdiff_t best = -1;
    int64_t least = INT64_MAX;
    for (size_t stack = 0; stack < stacks->table->rows; stack++) {
        const int64_t rank =
            (int64_t)cell_square(stacks->cell[stack], search->near) << 32 | stacks->id[stack];
        if (rank < least && items_unreserved(items, stack) > 0 &&
            stacks->keeping[stack] == KEPT_ON_GROUND &&
            catalogue_fits(&items->catalogue, search->good, stacks->item[stack]) &&
            cell_columns_apart(stacks->cell[stack], search->near) <= search->columns &&
            (search->accepts == NULL || has_even_id(items, stack))) {
            best = (ptrdiff_t)stack;
            least = rank;
        }
    }
    return best;
}

static void check_a_good(const struct items *items, uint64_t *luck)
{
    static const int32_t reaches[] = {0, 2, 20, 300, INT32_MAX};
    struct item_search search = {.near = any_cell(luck), .asker = items};
    search.columns = reaches[below(luck, COUNT_OF(reaches))];
    search.good = any_good(items, luck, true);
    search.accepts = below(luck, 2) == 0 ? has_even_id : NULL;
    ck_assert_int_eq(items_nearest(items, &search), plain_nearest(items, &search));

    const struct stacks *stacks = &items->stacks;
    int64_t total = 0;
    int64_t available = 0;
    for (size_t stack = 0; stack < stacks->table->rows; stack++) {
        if (stacks->id[stack] == 0 ||
            !catalogue_fits(&items->catalogue, search.good, stacks->item[stack]))
            continue;
        total += stacks->count[stack];
        if (stacks->keeping[stack] == KEPT_ON_GROUND)
            available += MAX(items_unreserved(items, stack), 0);
    }
    ck_assert_int_eq(items_total(items, search.good), total);
    ck_assert_int_eq(items_available(items, search.good), available);
}

static void check_a_holder(const struct items *items, uint64_t *luck)
{
    const struct berth at = any_berth(luck);
    if (at.keeping == KEPT_ON_GROUND)
        return;
    ptrdiff_t held = items_first_held(items, at.keeping, at.holder);
    for (size_t stack = 0; stack < items->stacks.table->rows; stack++) {
        if (items->stacks.keeping[stack] != (int32_t)at.keeping ||
            items->stacks.holder[stack] != at.holder)
            continue;
        ck_assert_int_eq(held, stack);
        held = items_next_held(items, stack);
    }
    ck_assert_int_eq(held, -1);
}

START_TEST(the_index_agrees_with_the_table_and_with_one_made_afresh)
{
    thorp_sim *colony = long_field();
    uint64_t luck = 1;
    for (int round = 0; round < 6; round++) {
        thorp_sim *twin = NULL;
        MUST(sim_fork, colony, NULL, NULL, NULL, &twin);
        for (int turn = 0; turn < 700; turn++) {
            uint64_t same_luck = luck;
            shuffle(items_of(colony), &luck);
            shuffle(items_of(twin), &same_luck);
            check_a_good(items_of(turn % 2 == 0 ? colony : twin), &luck);
            check_a_holder(items_of(turn % 2 == 0 ? colony : twin), &luck);
        }
        char hashes[2][THORP_HASH_SIZE];
        MUST(sim_hash, colony, hashes[0]);
        MUST(sim_hash, twin, hashes[1]);
        ck_assert_str_eq(hashes[0], hashes[1]);
        thorp_sim_destroy(twin);
    }
    ck_assert_uint_gt(items_stack_count(items_of(colony)), 1000);
    ck_assert_int_eq(ITEMS_SYSTEM.verify(items_of(colony), &colony->context), THORP_OK);
    thorp_sim_destroy(colony);
}
END_TEST

static size_t give(struct items *items, const char *name, int32_t count, struct berth to)
{
    const int32_t item = catalogue_find_good(&items->catalogue, name);
    const struct batch batch = {.ware = catalogue_plain(&items->catalogue, item), .count = count};
    MUST(items_make, items, batch, to, CAUSE_BROUGHT);
    return items->stacks.table->rows - 1;
}

START_TEST(a_holder_merges_and_spends_the_most_rotten_first)
{
    thorp_sim *colony = long_field();
    struct items *items = items_of(colony);
    const struct berth store = {KEPT_IN_STORE, items_new_store(items), 0, {5, 5, GROUND}};
    const size_t potatoes = give(items, "Potato", 30, store);
    const size_t turnips = give(items, "Turnip", 5, store);
    items->stacks.rot[potatoes] = 0.4F;
    items->stacks.rot[turnips] = 0.35F;
    const struct batch tainted = {items_ware(items, potatoes), 10, 1};
    MUST(items_make, items, tainted, store, CAUSE_CRAFTED);
    ck_assert_float_eq_tol(items->stacks.rot[potatoes], 0.3F, 1e-6F);
    ck_assert_float_eq(items->stacks.taint[potatoes], 0.25F);

    const struct want want = {catalogue_find_good(&items->catalogue, "Vegetables"), 8};
    MUST(items_spend_held, items, KEPT_IN_STORE, store.holder, want, CAUSE_USED);
    ck_assert_int_eq(items->stacks.id[turnips], 0);
    ck_assert_int_eq(items_count_held(items, KEPT_IN_STORE, store.holder, want.good), 37);
    ck_assert_int_eq(items_at(items, 0, store.cell), -1);
    MUST(items_move_held, items, KEPT_IN_STORE, store.holder, on_ground(0, store.cell));
    ck_assert_int_eq(items->stacks.count[items_at(items, 0, store.cell)], 37);
    thorp_sim_destroy(colony);
}
END_TEST

START_TEST(what_is_held_rots_and_a_store_burns)
{
    thorp_sim *colony = long_field();
    struct items *items = items_of(colony);
    const size_t fish = give(items, "Silverfin", 3, (struct berth){KEPT_IN_PACK, 1, 0, {0}});
    const size_t hay = give(items, "Hay", 100, (struct berth){KEPT_IN_STORE, 1, 0, {5, 5, GROUND}});
    MUST(thorp_sim_submit, colony, "World.SetTerrain",
         "{\"cell\": [5, 5, 4], \"terrain\": \"Fire\"}", NULL);
    MUST(thorp_sim_step, colony, TICKS_PER_SECOND);
    ck_assert_int_eq(items->stacks.count[hay], 75);
    MUST(thorp_sim_submit, colony, "World.SetTerrain",
         "{\"cell\": [5, 5, 4], \"terrain\": \"Lava\"}", NULL);
    ck_assert_int_eq(items->stacks.id[hay], 0);
    MUST(thorp_sim_submit, colony, "World.SetTerrain",
         "{\"cell\": [5, 5, 4], \"terrain\": \"Air\"}", NULL);
    MUST(thorp_sim_step, colony, TICKS_PER_DAY - TICKS_PER_SECOND);
    ck_assert_float_eq_tol(items->stacks.rot[fish], 0.5F, 1e-5F);
    thorp_sim_destroy(colony);
}
END_TEST

START_TEST(what_a_person_holds_is_listed_where_they_are)
{
    thorp_sim *colony = busy_camp();
    const struct bodies *bodies = context_system(&colony->context, &BODIES_SYSTEM);
    for (size_t row = 2; row <= 3; row++)
        give(items_of(colony), "Pearl", (int32_t)row,
             (struct berth){KEPT_IN_PACK, life_id(bodies->life, row), 0, {0}});
    struct table *list = table_create("list", 0);
    MUST(sim_query, colony, "Items.List", "{\"who\": \"Dara\", \"item\": \"Gems\"}", list);
    ck_assert_uint_eq(list->rows, 1);
    ck_assert_int_eq(*(const int32_t *)table_find(list, "x")->data, bodies->cell[3].x);
    ck_assert_int_eq(*(const int32_t *)table_find(list, "y")->data, bodies->cell[3].y);
    ck_assert_str_eq(column_text(table_find(list, "description"), 0), "Pearl x3");
    table_destroy(list);
    thorp_sim_destroy(colony);
}
END_TEST

START_TEST(only_what_lies_on_a_stockpile_is_listed_as_in_it)
{
    thorp_sim *colony = long_field();
    struct items *items = items_of(colony);
    const struct cell inside = {5, 1010, GROUND};
    const struct zone_mark mark = {.kind = ZONE_STOCKPILE, .from = inside, .to = inside};
    struct context *context = &colony->context;
    MUST(zones_mark, context_system(context, &ZONES_SYSTEM), context, &mark, &(size_t){0});
    MUST(sim_resolve_events, colony);
    give(items, "Axe", 2, on_ground(0, inside));
    give(items, "Axe", 1, on_ground(0, (struct cell){inside.x, inside.y, SHELF}));
    give(items, "Axe", 1, (struct berth){KEPT_IN_STORE, 1, 0, inside});
    struct table *list = table_create("list", 0);
    MUST(sim_query, colony, "Items.List", "{}", list);
    ck_assert_uint_eq(list->rows, 4);
    ck_assert_mem_eq(table_find(list, "in_stockpile")->data, ((uint8_t[]){1, 0, 0, 0}), 4);
    table_destroy(list);
    thorp_sim_destroy(colony);
}
END_TEST

START_TEST(a_state_that_breaks_the_ledger_or_shares_a_cell_is_refused)
{
    thorp_sim *colony = long_field();
    give(items_of(colony), "WoodLog", 100, on_ground(0, (struct cell){5, 5, GROUND}));
    for (int flaw = 0; flaw <= 4; flaw++) {
        thorp_sim *twin = NULL;
        MUST(sim_fork, colony, NULL, NULL, NULL, &twin);
        struct items *items = context_system(&twin->context, &ITEMS_SYSTEM);
        const struct stacks *stacks = &items->stacks;
        stacks->count[1] += flaw == 1;
        stacks->cell[1] = stacks->cell[flaw == 2 ? 0 : 1];
        stacks->id[1] = stacks->id[flaw == 3 ? 0 : 1];
        stacks->cell[0].x += flaw == 4 ? WIDTH : 0;
        ck_assert_int_eq(ITEMS_SYSTEM.verify(items, &twin->context),
                         flaw == 0 ? THORP_OK : THORP_ERR_SAVE);
        thorp_sim_destroy(twin);
    }
    thorp_sim_destroy(colony);
}
END_TEST

START_TEST(mastery_shifts_a_bell_of_qualities)
{
    enum {
        ROLLS = 4000
    };
    thorp_rules *rules = rules_with("{\"Workmanship.NoviceQuality\": 0.25,"
                                    " \"Workmanship.MasterQuality\": 0.75,"
                                    " \"Workmanship.QualitySpread\": 0.1}");
    struct catalogue catalogue = {0};
    MUST(catalogue_load, &catalogue, rules);
    for (int step = 0; step <= 2; step++) {
        double sum = 0;
        double squares = 0;
        for (uint64_t roll = 0; roll < ROLLS; roll++) {
            const int32_t quality =
                catalogue_roll_quality(&catalogue, (float)step / 2, draw_mix(roll));
            sum += quality;
            squares += quality * quality;
        }
        const double mean = sum / ROLLS;
        ck_assert_double_eq_tol(mean, 1.5 + 1.5 * step, 0.05);
        /* Rounding adds a twelfth to the variance. */
        ck_assert_double_eq_tol(squares / ROLLS - mean * mean, 0.36 + 1.0 / 12, 0.05);
    }
    catalogue_release(&catalogue);
    thorp_rules_release(rules);
}
END_TEST

TESTS(the_index_agrees_with_the_table_and_with_one_made_afresh,
      a_holder_merges_and_spends_the_most_rotten_first, what_is_held_rots_and_a_store_burns,
      only_what_lies_on_a_stockpile_is_listed_as_in_it,
      what_a_person_holds_is_listed_where_they_are,
      a_state_that_breaks_the_ledger_or_shares_a_cell_is_refused,
      mastery_shifts_a_bell_of_qualities)
