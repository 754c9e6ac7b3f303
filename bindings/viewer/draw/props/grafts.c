/* The mods' meshes on a plant. */
#include "draw/mod_model.h"
#include "draw/props/shapes.h"

/* By thorp_part_paint. */
static const struct coat COATS[] = {
    {DYE_BODY, 0}, {DYE_STEM, 0.1F}, {DYE_ACCENT, 0}, {DYE_BODY, 0.9F}, {DYE_BODY, -0.8F}};

/* Keeps the triangles of the wood, or else all the others. */
static void keep_only(struct kit *kit, bool wood)
{
    for (size_t stuff = 0; stuff < STUFFS; stuff++) {
        uint32_t *corners = kit->corners[stuff].items;
        size_t kept = 0;
        for (size_t i = 0; i < kit->corners[stuff].count; i += 3) {
            const bool is_wood = kit->vertices.items[corners[i]].dye == DYE_STEM;
            for (size_t corner = 0; is_wood == wood && corner < 3; corner++)
                corners[kept++] = corners[i + corner];
        }
        kit->corners[stuff].count = kept;
    }
}

static void add_graft(struct kit *kit, struct mod_part part)
{
    const struct look *look = kit->look;
    const float width = look->radius / look->shape->spread;
    struct model model = {0};
    model_add_mod_part(&model, part, by_detail(kit, 10, 20, 0, 0));
    for (size_t i = 0; i < model.vertices.count; i++) {
        v3 *at = &model.vertices.items[i].position;
        *at = V3(at->x * width, at->y * width, at->z * look->height);
    }
    model_smooth(&model, 0);
    const size_t first = kit_take_model(kit, &model, COATS);
    if (look->shape->is_tree)
        kit_yield(kit, first, V3(0, 0, look->height / 2), look->radius);
}

void shape_build(struct kit *kit)
{
    const struct mod_part *grafts = kit->look->grafts;
    if (grafts[GRAFT_WHOLE].mesh == NULL)
        kit->look->shape->build(kit);
    if (grafts[GRAFT_STALK].mesh != NULL)
        keep_only(kit, false);
    if (grafts[GRAFT_CROWN].mesh != NULL)
        keep_only(kit, true);
    for (size_t slot = 0; slot < GRAFTS; slot++) {
        if (grafts[slot].mesh != NULL)
            add_graft(kit, grafts[slot]);
    }
}
