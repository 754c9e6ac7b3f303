#include "draw/props/picks.h"

#include <string.h>

/* Sizes are of a thing's bulk on the screen, in pixels. */
struct standard {
    float least[DETAILS]; /* for each detail; nothing smaller than the first is drawn */
    float least_shadow;
    size_t triangles; /* for the camera */
};

static const struct standard STANDARDS[QUALITIES] = {
    [QUALITY_LOW] = {{4, 12, 80, INFINITY}, 25, 25000},
    [QUALITY_MEDIUM] = {{5, 12, 34, 120}, 16, 250000},
    [QUALITY_HIGH] = {{4.5F, 9, 24, 75}, 10, 800000}};

static const float THRIFT_STEP = 0.93F;
static const float SEEN_IN_CAVES = 96; /* voxels, from an eye under the ground */

struct search {
    struct picks *picks;
    const struct stock *stock;
    const struct sight *sight;
    v3 eye;
    int32_t cutaway;
    float least[DETAILS], least_shadow; /* as a bulk over a distance */
    size_t triangles;
};

static void pick(struct search *search, const struct thing *thing, enum onlooker onlooker,
                 int detail)
{
    struct picks *picks = search->picks;
    const size_t batch = batch_of(picks, onlooker, detail, thing->look);
    *LIST_ADD(picks->list) = (struct pick){&thing->instance, batch};
    picks->batches[batch].count++;
}

static float distance_to_box(v3 point, v3 low, v3 high)
{
    v3 nearest;
    glm_vec3_maxv(point.raw, low.raw, nearest.raw);
    glm_vec3_minv(nearest.raw, high.raw, nearest.raw);
    return v3_length(v3_sub(nearest, point));
}

/* `seen` and `sunlit` say which passes its chunk is in. */
static void consider(struct search *search, const struct thing *thing, bool seen, bool sunlit)
{
    const struct instance *instance = &thing->instance;
    const float size = instance->bulk / v3_length(v3_sub(instance->at, search->eye));
    int detail = -1;
    for (int i = 0; i < DETAILS; i++)
        detail += size >= search->least[i];
    if (sunlit && size >= search->least_shadow)
        pick(search, thing, ONLOOKER_SUN, detail < DETAILS - 1 ? detail : DETAILS - 2);
    /* A speck costs less to draw than to test. */
    const v3 middle = V3(instance->at.x, instance->at.y, thing->middle);
    if (!seen || detail < 0 ||
        (detail > 0 && !frustum_sees_ball(&search->sight->camera, middle, instance->bulk)))
        return;
    pick(search, thing, ONLOOKER_CAMERA, detail);
    search->triangles += search->stock->models[thing->look].triangles[detail];
}

static void search_things(struct search *search, const struct things *things)
{
    if (things->list.count == 0 || things->low.z >= (float)search->cutaway)
        return;
    const float nearest = distance_to_box(search->eye, things->low, things->high);
    const float largest = things->list.items[0].instance.bulk;
    const struct sight *sight = search->sight;
    const v3 level_focus = V3(sight->focus.x, sight->focus.y, things->low.z);
    if (largest < nearest * search->least[0] ||
        distance_to_box(level_focus, things->low, things->high) > sight->reach)
        return;
    const bool seen = frustum_sees_box(&sight->camera, things->low, things->high);
    const bool sunlit = sight->shadows && largest >= nearest * search->least_shadow &&
                        frustum_sees_box(&sight->sun, things->low, things->high);
    if (!seen && !sunlit)
        return;
    const float least_bulk = nearest * (seen ? search->least[0] : search->least_shadow);
    const int32_t lowest_roof =
        search->sight->underground && nearest < SEEN_IN_CAVES ? 0 : search->cutaway;

    const struct thing *end = things->list.items + things->list.count;
    for (const struct thing *thing = things->list.items;
         thing < end && thing->instance.bulk >= least_bulk; thing++) {
        if (thing->floor < search->cutaway && thing->roof >= lowest_roof)
            consider(search, thing, seen, sunlit);
    }
}

/* Goes away from the camera, so that nearer things hide further ones before those are shaded. */
static void search_plots(struct search *search, const struct plots *plots, const struct view *view,
                         const struct standard *standard)
{
    struct picks *picks = search->picks;
    const float pixel = 1 / (search->sight->pixels_per_voxel * picks->thrift);
    for (int detail = 0; detail < DETAILS; detail++)
        search->least[detail] = standard->least[detail] * pixel;
    search->least_shadow = standard->least_shadow * pixel;
    search->triangles = 0;
    picks->least_size = search->least[0];
    picks->list.count = 0;
    memset(picks->batches, 0, batch_of(picks, ONLOOKERS, 0, 0) * sizeof *picks->batches);

    const v3 ahead = facing(view->control->camera.lens.yaw, 0);
    const bool roofs_open = search->sight->underground || search->cutaway < view->game->size[2];
    for (int32_t i = 0; i < plots->counts[0]; i++) {
        const int32_t x = ahead.x > 0 ? i : plots->counts[0] - 1 - i;
        for (int32_t j = 0; j < plots->counts[1]; j++) {
            const int32_t y = ahead.y > 0 ? j : plots->counts[1] - 1 - j;
            const struct plot *plot = &plots->items[x * plots->counts[1] + y];
            search_things(search, &plot->open);
            if (roofs_open)
                search_things(search, &plot->roofed);
        }
    }
}

static void sort_into_batches(struct picks *picks)
{
    size_t first = 0;
    for (size_t batch = 0; batch < batch_of(picks, ONLOOKERS, 0, 0); batch++) {
        const size_t count = picks->batches[batch].count;
        picks->batches[batch] = (struct run){first, 0};
        first += count;
    }
    picks->instances.count = 0;
    if (first > 0)
        (void)LIST_EXTEND(picks->instances, first);
    for (size_t i = 0; i < picks->list.count; i++) {
        struct run *batch = &picks->batches[picks->list.items[i].batch];
        picks->instances.items[batch->first + batch->count++] = *picks->list.items[i].instance;
    }
}

void picks_update(struct picks *picks, const struct plots *plots, const struct stock *stock,
                  const struct view *view, const struct sight *sight)
{
    const struct standard *standard = &STANDARDS[view->options->quality];
    struct search search = {.picks = picks,
                            .stock = stock,
                            .sight = sight,
                            .eye = view->control->camera.lens.eye,
                            .cutaway = view->control->cutaway};
    search_plots(&search, plots, view, standard);
    /* Between these two bounds it stays as it is, so that nothing flickers. */
    while (picks->thrift < 1 && search.triangles < standard->triangles * 3 / 4) {
        picks->thrift = fminf(1, picks->thrift / THRIFT_STEP);
        search_plots(&search, plots, view, standard);
    }
    while (picks->thrift > 0.01F && search.triangles > standard->triangles) {
        picks->thrift *= THRIFT_STEP;
        search_plots(&search, plots, view, standard);
    }
    sort_into_batches(picks);
}

struct picks picks_create(const struct stock *stock)
{
    struct picks picks = {.looks = stock->looks.list.count, .thrift = 1};
    picks.batches = allocate(batch_of(&picks, ONLOOKERS, 0, 0), sizeof *picks.batches);
    return picks;
}

void picks_release(struct picks *picks)
{
    free(picks->list.items);
    free(picks->instances.items);
    free(picks->batches);
}
