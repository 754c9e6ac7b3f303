/* All that there is to gather on the first map. */
#include "rules/keys.h"
#include "work/trades/gathering/parts.h"

#include <math.h>

struct listing {
    int32_t *job, *plant, *kind, *animal, *x, *y, *z;
    double *stock;
    size_t rows;
};

static void list_find(const struct search *search, struct quarry find, struct listing *out)
{
    const struct gathering *gathering = search->gathering;
    const enum job_effect effect = search->order.effect;
    const size_t row = out->rows++;
    out->job[row] = search->kind;
    out->plant[row] = out->kind[row] = -1;
    out->animal[row] = find.id;
    out->x[row] = find.cell.x;
    out->y[row] = find.cell.y;
    out->z[row] = find.cell.z;
    out->stock[row] = effect == JOB_FISH ? fishing_stock(gathering, 0, find.cell) : NAN;
    if (effect == JOB_HUNT)
        out->kind[row] = animals_kind(gathering->animals,
                                      (size_t)animals_row_of_id(gathering->animals, find.id));
    else if (effect != JOB_FISH && nodes_row_at(gathering, 0, find.cell, effect) < 0)
        out->plant[row] = standing_kind(&gathering_plants(gathering, 0)->standing,
                                        (size_t)gathering_plant_at(gathering, 0, find.cell));
}

static thorp_status list_search(struct search *search, struct listing *out, thorp_error *error)
{
    search->room = search->count;
    search->finds = calloc(search->room + 1, sizeof *search->finds);
    if (search->finds == NULL)
        return OUT_OF_MEMORY(error);
    search_run(search);
    for (size_t i = 0; i < search->count; i++)
        list_find(search, search->finds[i], out);
    free(search->finds);
    return THORP_OK;
}

static thorp_status list_gatherable(const void *self, const struct context *context,
                                    const struct argument *arguments, struct table *out,
                                    thorp_error *error)
{
    (void)arguments;
    const struct gathering *gathering = self;
    const int32_t *size = gathering_map(gathering, 0)->world->voxels.size;
    struct search searches[COUNT_OF(PURSUITS)];
    for (size_t i = 0; i < COUNT_OF(PURSUITS); i++) {
        const struct gathering_order order = {
            .effect = PURSUITS[i]->effect, .box.end = {size[0], size[1], size[2]}, .species = -1};
        searches[i] = search_for(gathering, order);
        search_run(&searches[i]);
        TRY(table_grow(out, searches[i].count, error));
    }
    struct listing listing = {0};
    listing.job = column_values(keys_add_column(out, "job", gathering->board->kinds.rules));
    listing.plant =
        column_values(keys_add_column(out, "plant", rules_file(context->rules, "Plants")));
    listing.kind = column_values(keys_add_column(out, "kind", rules_file(context->rules, "Fauna")));
    listing.animal = TABLE_VALUES(out, "animal", int32_t);
    listing.x = TABLE_VALUES(out, "x", int32_t);
    listing.y = TABLE_VALUES(out, "y", int32_t);
    listing.z = TABLE_VALUES(out, "z", int32_t);
    listing.stock = TABLE_VALUES(out, "stock", double);
    TRY(table_check_complete(out, error));
    for (size_t i = 0; i < COUNT_OF(PURSUITS); i++)
        TRY(list_search(&searches[i], &listing, error));
    return THORP_OK;
}

const struct request GATHERABLE_QUERY = {
    .name = "gatherable",
    .description = "Each tree, known plant that bears, fishing spot and animal that could be "
                   "marked now, with the job for it.",
    .answer = list_gatherable,
};
