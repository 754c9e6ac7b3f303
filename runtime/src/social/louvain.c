/* Finding cliques: nodes join the neighbouring clique that raises modularity most, cliques become
 * nodes, and so on until nothing moves. Gains are whole numbers, so it always ends. */
#include "social/cliques.h"

#include <stdlib.h>
#include <string.h>

/* Every array has room for the nodes of the original graph. */
struct search {
    int64_t total;     /* the weight of all links, counted from both ends */
    int32_t *original; /* the node of the current graph that each original one is in */
    int32_t *clique;
    int32_t *degree;        /* of each node */
    int32_t *clique_degree; /* the sum over its nodes */
    int32_t *pull;          /* the weight of the links to each clique that were just gathered */
    int32_t *pulling;       /* the cliques whose pull is not 0 */
    size_t pulling_count;
    int32_t *head; /* each clique's nodes, as linked lists */
    int32_t *next;
};

enum {
    SEARCH_ARRAYS = 8
};

static void gather_pull(struct search *search, const struct graph *graph, size_t node,
                        bool with_loops)
{
    for (size_t link = graph->first[node]; link < graph->first[node + 1]; link++) {
        if ((size_t)graph->to[link] == node && !with_loops)
            continue;
        const int32_t clique = search->clique[graph->to[link]];
        if (search->pull[clique] == 0)
            search->pulling[search->pulling_count++] = clique;
        search->pull[clique] += graph->weight[link];
    }
}

static void forget_pull(struct search *search)
{
    while (search->pulling_count > 0)
        search->pull[search->pulling[--search->pulling_count]] = 0;
}

static int64_t gain(const struct search *search, size_t node, int32_t clique)
{
    return search->total * search->pull[clique] -
           (int64_t)search->degree[node] * search->clique_degree[clique];
}

/* Among equal gains the node stays, or else takes the lowest clique. */
static bool move_node(struct search *search, const struct graph *graph, size_t node)
{
    const int32_t own = search->clique[node];
    gather_pull(search, graph, node, false);
    search->clique_degree[own] -= search->degree[node];
    int32_t best = own;
    for (size_t i = 0; i < search->pulling_count; i++) {
        const int32_t clique = search->pulling[i];
        const int64_t advantage = gain(search, node, clique) - gain(search, node, best);
        if (advantage > 0 || (advantage == 0 && best != own && clique < best))
            best = clique;
    }
    forget_pull(search);
    search->clique_degree[best] += search->degree[node];
    search->clique[node] = best;
    return best != own;
}

static void start_alone(struct search *search, const struct graph *graph)
{
    search->total = 0;
    for (size_t node = 0; node < graph->nodes; node++) {
        search->degree[node] = 0;
        for (size_t link = graph->first[node]; link < graph->first[node + 1]; link++)
            search->degree[node] += graph->weight[link];
        search->clique[node] = (int32_t)node;
        search->clique_degree[node] = search->degree[node];
        search->total += search->degree[node];
    }
}

/* Whether any node moved. */
static bool move_nodes(struct search *search, const struct graph *graph)
{
    start_alone(search, graph);
    size_t sweeps = 0;
    for (bool moved = true; moved; sweeps++) {
        moved = false;
        for (size_t node = 0; node < graph->nodes; node++)
            moved |= move_node(search, graph, node);
    }
    return sweeps > 1;
}

/* Numbers the cliques by their first nodes, lists their nodes, and returns how many there are. */
static size_t renumber(struct search *search, size_t nodes)
{
    int32_t *number = search->clique_degree;
    memset(number, -1, nodes * sizeof *number);
    memset(search->head, -1, nodes * sizeof *search->head);
    int32_t count = 0;
    for (size_t node = 0; node < nodes; node++) {
        if (number[search->clique[node]] < 0)
            number[search->clique[node]] = count++;
        const int32_t clique = number[search->clique[node]];
        search->clique[node] = clique;
        search->next[node] = search->head[clique];
        search->head[clique] = (int32_t)node;
    }
    return (size_t)count;
}

static bool merge_cliques(struct search *search, const struct graph *graph, struct graph *merged)
{
    if (!graph_allocate(merged, renumber(search, graph->nodes), graph->first[graph->nodes]))
        return false;
    size_t links = 0;
    for (size_t clique = 0; clique < merged->nodes; clique++) {
        for (int32_t node = search->head[clique]; node >= 0; node = search->next[node])
            gather_pull(search, graph, (size_t)node, true);
        for (size_t i = 0; i < search->pulling_count; i++) {
            merged->to[links] = search->pulling[i];
            merged->weight[links++] = search->pull[search->pulling[i]];
        }
        forget_pull(search);
        merged->first[clique + 1] = links;
    }
    return true;
}

/* With each node a clique of its own, so that the links inside cliques are the loops. */
static double modularity_of(const struct search *search, const struct graph *graph)
{
    int64_t inside = 0;
    int64_t expected = 0;
    for (size_t node = 0; node < graph->nodes; node++) {
        for (size_t link = graph->first[node]; link < graph->first[node + 1]; link++)
            inside += (size_t)graph->to[link] == node ? graph->weight[link] : 0;
        expected += (int64_t)search->degree[node] * search->degree[node];
    }
    const int64_t total = search->total;
    return total == 0 ? 0 : (double)(inside * total - expected) / (double)(total * total);
}

static bool run_search(struct search *search, const struct graph *original, double *modularity)
{
    const struct graph *graph = original;
    struct graph coarse = {0};
    bool merged = true;
    while (merged && move_nodes(search, graph)) {
        struct graph coarser = {0};
        merged = merge_cliques(search, graph, &coarser);
        for (size_t node = 0; node < original->nodes; node++)
            search->original[node] = search->clique[search->original[node]];
        graph_release(&coarse);
        coarse = coarser;
        graph = &coarse;
    }
    if (merged)
        *modularity = modularity_of(search, graph);
    graph_release(&coarse);
    return merged;
}

bool graph_find_cliques(const struct graph *graph, int32_t *cliques, double *modularity)
{
    const size_t nodes = graph->nodes;
    int32_t *memory = calloc(SEARCH_ARRAYS * nodes + 1, sizeof *memory);
    if (memory == NULL)
        return false;
    struct search search = {
        .original = memory,
        .clique = memory + nodes,
        .degree = memory + 2 * nodes,
        .clique_degree = memory + 3 * nodes,
        .pull = memory + 4 * nodes,
        .pulling = memory + 5 * nodes,
        .head = memory + 6 * nodes,
        .next = memory + 7 * nodes,
    };
    for (size_t node = 0; node < nodes; node++)
        search.original[node] = (int32_t)node;
    const bool found = run_search(&search, graph, modularity);
    if (cliques != NULL)
        memcpy(cliques, search.original, nodes * sizeof *cliques);
    free(memory);
    return found;
}
