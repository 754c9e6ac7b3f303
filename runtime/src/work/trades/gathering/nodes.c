/* Cutting and foraging the resource nodes of a painted map, which their regions grow back. */
#include "work/trades/gathering/parts.h"
#include "work/trades/node_yields.h"
#include "world/painted/scatter.h"

ptrdiff_t nodes_row_at(const struct gathering *gathering, int32_t map, struct cell cell,
                       enum job_effect effect)
{
    return node_yield_at(gathering->nodes, gathering_map(gathering, map)->world, cell,
                         effect == JOB_CUT ? NODE_CUT : NODE_FORAGED);
}

/* How many of a good one node gives. */
static double count_given(const struct gathering *gathering, size_t row, int32_t good)
{
    size_t count = 0;
    const struct rules_item *items = rules_list(gathering->nodes, row, "Items", &count);
    double given = 0;
    for (size_t i = 0; i < count; i++)
        given += catalogue_fits(&gathering->items->catalogue, good, items[i].index)
                     ? items[i].number
                     : 0;
    return given;
}

bool nodes_are_wanted(const struct search *search)
{
    const thorp_world *world = gathering_map(search->gathering, search->order.map)->world;
    return painted_map(world)->nodes.sites.table->rows > 0 && search->order.species < 0 &&
           !search->order.without_nodes;
}

typedef void node_visitor(struct search *search, struct cell cell, size_t row, void *visitor);

static void visit_nodes(struct search *search, const thorp_box *box, node_visitor *visit,
                        void *visitor)
{
    if (!nodes_are_wanted(search))
        return;
    const struct gathering_order *order = &search->order;
    const thorp_world *world = gathering_map(search->gathering, order->map)->world;
    const struct painted_map *painted = painted_map(world);
    const int32_t side = *painted->tile_side;
    for (int32_t line = box->min[0] / side * side; line < box->end[0]; line += side) {
        const struct row_range nodes =
            scatter_find(&painted->nodes.sites, world, line, box->min[1], box->end[1] - 1);
        for (size_t node = nodes.first; node < nodes.end; node++) {
            const struct cell cell = resources_cell(world, node);
            if (!box_holds(box, cell) || !search_covers(search, cell))
                continue;
            const ptrdiff_t row = nodes_row_at(search->gathering, order->map, cell, order->effect);
            if (row >= 0 &&
                (!order->for_good || count_given(search->gathering, (size_t)row, order->good) > 0))
                visit(search, cell, (size_t)row, visitor);
        }
    }
}

static void offer(struct search *search, struct cell cell, size_t row, void *visitor)
{
    (void)row, (void)visitor;
    search_offer(search, (struct quarry){.cell = cell});
}

void nodes_offer(struct search *search, const thorp_box *box)
{
    visit_nodes(search, box, offer, NULL);
}

struct expectation {
    int32_t item;
    double count;
};

static void expect(struct search *search, struct cell cell, size_t row, void *visitor)
{
    (void)cell;
    struct expectation *expectation = visitor;
    expectation->count += count_given(search->gathering, row, expectation->item);
}

double nodes_expect(struct search *search, const thorp_box *box, int32_t item)
{
    struct expectation expectation = {.item = item};
    visit_nodes(search, box, expect, &expectation);
    return expectation.count;
}

thorp_status nodes_take(struct gathering *gathering, size_t row, struct drop drop,
                        thorp_error *error)
{
    thorp_world *world = gathering_map(gathering, drop.map)->world;
    TRY(resources_harvest(world, resources_node_at(world, drop.cell), NULL, error));
    world->voxels.version++;
    return yields_drop_row(gathering, gathering->nodes, row, 1, drop, error);
}
