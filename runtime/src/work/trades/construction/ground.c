/* The ground under a plan: its level, what it takes to make it so, and what is there already. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/trades/construction/draft.h"
#include "world/filter.h"

int32_t ground_level(const struct construction *construction, const struct map *map, int32_t x,
                     int32_t y)
{
    const struct voxels *voxels = &map->world->voxels;
    int32_t level = voxels_surface(voxels, x, y);
    while (level > 0 && !is_natural(&map->world->terrains, voxels_get(voxels, x, y, level - 1)))
        level--;
    const uint8_t above = terrain_or_air(voxels, (struct cell){x, y, level});
    return level + (construction->rules.rank[above] == RANK_FLOOR);
}

static int32_t median_level(const struct draft *draft)
{
    uint32_t counts[MAX_HEIGHT + 1] = {0};
    FOR_CELLS (column, &draft->columns)
        counts[ground_level(draft->construction, draft->map, column.x, column.y)]++;
    int32_t level = 0;
    for (size_t seen = counts[0]; 2 * seen <= box_volume(&draft->columns); seen += counts[level])
        level++;
    return level;
}

/* A plan that overlaps an earlier one near the ground takes its level. */
static int32_t usual_level(const struct draft *draft, int32_t median)
{
    const struct construction *construction = draft->construction;
    const struct blueprints *blueprints = &construction->blueprints;
    const thorp_box columns = box_layers(&draft->columns, 0, MAX_HEIGHT);

    FOR_BLUEPRINTS_MEETING (row, construction, draft->plan.map, &columns) {
        if (blueprints->kind[row] != PLAN_DECONSTRUCT &&
            abs(blueprints->level[row] - median) <= construction->rules.max_levelling)
            return blueprints->level[row];
    }
    return median;
}

void ground_choose_level(struct draft *draft)
{
    const int32_t median = median_level(draft);
    draft->level = draft->plan.at.z >= 0 ? draft->plan.at.z : usual_level(draft, median);
    draft->aloft = draft->level - median > draft->construction->rules.max_levelling;
}

/* How many cells in a row, from `cell` on and up to one more than `most`, are or are not solid. */
static int32_t run_length(const struct draft *draft, struct cell cell, int32_t step, int32_t most)
{
    const thorp_world *world = draft->map->world;
    int32_t length = 0;
    for (; length <= most; length++, cell.z += step) {
        const uint8_t terrain = terrain_or_air(&world->voxels, cell);
        if (step > 0 ? !is_natural(&world->terrains, terrain) : world->terrains.solid[terrain])
            break;
    }
    return length;
}

static thorp_status check_dry(const struct draft *draft, thorp_error *error)
{
    const thorp_world *world = draft->map->world;
    const int32_t most = draft->construction->rules.max_levelling;
    const thorp_box layer = box_layers(&draft->columns, draft->level, draft->level + 1);
    const thorp_box around = box_grown(&layer, 1, 0, most);
    FOR_CELLS (cell, &around) {
        const uint8_t terrain = terrain_or_air(&world->voxels, cell);
        if (world->terrains.fluid[terrain])
            return REFUSE(draft, error, "%s at %d %d %d would run into it; move it to dry land",
                          keys_name(world->terrains.rules, terrain, "DisplayName"), cell.x, cell.y,
                          cell.z);
    }
    return THORP_OK;
}

thorp_status ground_check(const struct draft *draft, bool firm, thorp_error *error)
{
    const int32_t most = draft->construction->rules.max_levelling;
    const thorp_box layer = box_layers(&draft->columns, draft->level, draft->level + 1);
    FOR_CELLS (cell, &layer) {
        const bool high = run_length(draft, cell, 1, most) > most;
        if (high || (firm && run_length(draft, cell_beside(cell, FACE_BOTTOM), -1, most) > most))
            return REFUSE(draft, error,
                          "the ground at %d %d is more than %d %s its level, z = %d; move it to "
                          "flatter ground, or level that first",
                          cell.x, cell.y, most, high ? "above" : "below", draft->level);
    }
    return check_dry(draft, error);
}

thorp_status ground_clear(struct draft *draft, thorp_box box, thorp_error *error)
{
    return draft_lay(draft, PIECE_CLEAR, -1, box_within(&box, draft->map->world->voxels.size),
                     error);
}

thorp_status ground_fill(struct draft *draft, const thorp_box *columns, int32_t top,
                         thorp_error *error)
{
    if (draft->aloft)
        return THORP_OK;
    const thorp_box box = box_layers(columns, top - draft->construction->rules.max_levelling, top);
    return draft_lay(draft, PIECE_FILL, -1, box_within(&box, draft->map->world->voxels.size),
                     error);
}

struct structure_search {
    const struct construction_rules *rules;
};

static bool is_solid_piece(void *visitor, const struct piece *piece)
{
    const struct structure_search *search = visitor;
    return piece->structure >= 0 &&
           search->rules->structures[piece->structure].category != PLAN_DOOR;
}

bool ground_is_built_on(const struct construction *construction, int32_t map, const thorp_box *box)
{
    const thorp_world *world = site_map(construction, map)->world;
    const thorp_box inside = box_within(box, world->voxels.size);
    FOR_CELLS (cell, &inside) {
        if (world->terrains.span[terrain_at(&world->voxels, cell)] > 0)
            return true;
    }
    return pieces_visit(construction, map, box, is_solid_piece,
                        &(struct structure_search){&construction->rules});
}

static bool is_furniture_piece(void *visitor, const struct piece *piece)
{
    (void)visitor;
    return piece->stage == PIECE_FURNITURE;
}

bool ground_is_furnished(const struct construction *construction, int32_t map, const thorp_box *box)
{
    return furniture_meeting(construction->furniture, map, box) >= 0 ||
           pieces_visit(construction, map, box, is_furniture_piece, NULL);
}
