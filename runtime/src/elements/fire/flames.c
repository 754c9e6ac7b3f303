/* How flames begin and end, and what they leave. */
#include "base/draw.h"
#include "base/error.h"
#include "elements/fire/parts.h"

const struct flames *fire_flames(const struct fire *fire)
{
    return &fire->flames;
}

static struct map *map_of(const struct blaze *blaze)
{
    return &blaze->fire->maps->list[blaze->map];
}

static thorp_status set_cell(const struct blaze *blaze, struct cell cell, int32_t terrain)
{
    return edits_set(&blaze->fire->edits, map_of(blaze), cell, (uint8_t)terrain, blaze->error);
}

struct blaze blaze_begin(struct fire *fire, struct context *context, int32_t map,
                         thorp_error *error)
{
    return (struct blaze){
        fire, context, map, fire->maps->list[map].world, weather_sky(fire->weather, map), error};
}

static thorp_status sweep(struct fire *fire, thorp_error *error)
{
    struct table *table = fire->flames.table;
    TRY(table_reserve(table, 0, error));
    size_t rows = table->rows;
    for (size_t flame = rows; flame-- > 0;) {
        if (fire->flames.due[flame] == FLAME_GONE)
            table_copy_row(table, --rows, flame);
    }
    table_truncate(table, rows);
    fire->any_gone = false;
    return THORP_OK;
}

thorp_status blaze_end(const struct blaze *blaze)
{
    struct fire *fire = blaze->fire;
    if (fire->any_gone)
        TRY(sweep(fire, blaze->error));
    return edits_commit(&fire->edits, blaze->context, fire->maps, blaze->map, blaze->error);
}

static thorp_status add_flame(const struct blaze *blaze, struct cell cell, struct tinder tinder,
                              float vigour)
{
    const struct flames *flames = &blaze->fire->flames;
    const struct context *context = blaze->context;
    const size_t flame = flames->table->rows;
    TRY(table_grow(flames->table, 1, blaze->error));
    flames->map[flame] = blaze->map;
    flames->cell[flame] = cell;
    flames->burns[flame] = (int32_t)tinder.burns;
    flames->height[flame] = tinder.height;
    flames->fuel[flame] = tinder.seconds;
    flames->vigour[flame] = vigour;
    flames->lit[flame] = *context->tick;
    /* Each keeps a time of its own, which spreads a large fire's work over the ticks. */
    const uint64_t luck =
        draw(*context->seed, DRAW_FLAME_START, cell_pack(cell), (uint64_t)*context->tick);
    flames->due[flame] = *context->tick + TICKS_PER_SECOND / 2 + (int64_t)(luck % TICKS_PER_SECOND);
    ++*blaze->fire->lit_today;
    return THORP_OK;
}

thorp_status blaze_adopt(const struct blaze *blaze, struct cell cell)
{
    const struct fire_rules *rules = &blaze->fire->rules;
    struct tinder tinder = tinder_at(blaze->fire, blaze->map, cell);
    if (tinder.burns == BURNING_NOTHING)
        tinder.seconds = rules->terrains[rules->terrain].seconds;
    return add_flame(blaze, cell, tinder, 1);
}

thorp_status blaze_light(const struct blaze *blaze, struct cell cell, float vigour)
{
    const struct fire *fire = blaze->fire;
    if (!holds(blaze->world, cell, AIR) || fire->flames.table->rows >= fire->rules.max_flames)
        return THORP_OK;
    const struct tinder tinder = tinder_at(fire, blaze->map, cell);
    if (tinder.burns == BURNING_NOTHING)
        return THORP_OK;
    TRY(add_flame(blaze, cell, tinder, vigour));
    return set_cell(blaze, cell, fire->rules.terrain);
}

thorp_status blaze_tempt(const struct blaze *blaze, struct cell cell, float roll, float vigour)
{
    if (roll >= 1 || !holds(blaze->world, cell, AIR))
        return THORP_OK;
    const float flammability = tinder_at(blaze->fire, blaze->map, cell).flammability;
    const bool catches =
        roll < flammability &&
        roll < flammability * dryness_at(blaze->fire, blaze->map, &blaze->sky, cell);
    return catches ? blaze_light(blaze, cell, vigour) : THORP_OK;
}

/* Takes its row only. */
static void blaze_forget(const struct blaze *blaze, size_t flame)
{
    blaze->fire->flames.due[flame] = FLAME_GONE;
    blaze->fire->any_gone = true;
}

static thorp_status leave(const struct blaze *blaze, struct cell cell, enum overlay overlay,
                          float amount)
{
    if (!is_under_sky(blaze->world, cell))
        return THORP_OK;
    return overlays_add(blaze->fire->overlays, blaze->map, cell.x, cell.y, overlay, amount,
                        blaze->error);
}

thorp_status blaze_quench(const struct blaze *blaze, size_t flame)
{
    const struct cell cell = blaze->fire->flames.cell[flame];
    blaze_forget(blaze, flame);
    if (blaze->fire->flames.burns[flame] != BURNING_NOTHING)
        TRY(leave(blaze, cell, OVERLAY_BURN, 1));
    return holds(blaze->world, cell, blaze->fire->rules.terrain) ? set_cell(blaze, cell, AIR)
                                                                 : THORP_OK;
}

static thorp_status consume_plant(const struct blaze *blaze, struct cell cell)
{
    struct fire *fire = blaze->fire;
    const struct plants *plants = world_part(blaze->world, &PLANTS_PART);
    const ptrdiff_t plant = plant_standing_in(blaze->world, cell);
    if (plant < 0)
        return THORP_OK;
    const int32_t kind = standing_kind(&plants->standing, (size_t)plant);
    const int32_t stump = fire->rules.plants[kind].remains;
    if (fire->rules.plants[kind].flammability == 0)
        return THORP_OK;
    ++*fire->plants_today;
    TRY(edits_uproot(&fire->edits, map_of(blaze), (size_t)plant, blaze->error));
    /* One that fits where the plant stood is covered by the same edit. */
    if (stump < 0 || plants->reach[stump] > plants->reach[kind] ||
        plants->height[stump] > plants->height[kind])
        return THORP_OK;
    thorp_box changed;
    return plants_place(map_of(blaze)->world, stump, cell, &changed, blaze->error);
}

/* A floor that lies on firm ground is left charred. All else burns away, and the fire moves in. */
static thorp_status consume_building(const struct blaze *blaze, struct cell flame, struct cell cell,
                                     float vigour)
{
    const struct fire_rules *rules = &blaze->fire->rules;
    const uint8_t terrain = terrain_or_air(&blaze->world->voxels, cell);
    if (!rules->consumed[terrain])
        return THORP_OK;
    const uint8_t under =
        terrain_or_air(&blaze->world->voxels, (struct cell){cell.x, cell.y, cell.z - 1});
    const bool is_floor = cell.z == 0 || (cell.z < flame.z && blaze->world->terrains.solid[under] &&
                                          !rules->consumed[under]);
    if (is_floor && rules->terrains[terrain].remains >= 0)
        return set_cell(blaze, cell, rules->terrains[terrain].remains);
    TRY(set_cell(blaze, cell, AIR));
    return blaze_light(blaze, cell, vigour);
}

thorp_status blaze_burn_out(const struct blaze *blaze, size_t flame)
{
    const struct fire *fire = blaze->fire;
    const struct cell cell = fire->flames.cell[flame];
    const float vigour = fire->flames.vigour[flame];
    const float fuel = tinder_at(fire, blaze->map, cell).seconds;
    TRY(blaze_quench(blaze, flame));
    if (fuel == 0 && fire->flames.burns[flame] == BURNING_NOTHING)
        return THORP_OK;
    TRY(consume_plant(blaze, cell));
    for (size_t face = 0; face < FACES_OF_CELL; face++)
        TRY(consume_building(blaze, cell, cell_beside(cell, face), vigour));
    TRY(leave(blaze, cell, OVERLAY_ASH, fuel * fire->rules.ash));
    return leave(blaze, cell, OVERLAY_POLLUTION, fuel * fire->rules.pollution);
}

bool fire_burns_in(const struct fire *fire, int32_t map, const thorp_box *box)
{
    return box_has(fire->maps->list[map].world, box, TERRAIN_FIRE);
}

thorp_status fire_put_out(struct fire *fire, struct context *context, int32_t map,
                          const thorp_box *box, thorp_error *error)
{
    const struct blaze blaze = blaze_begin(fire, context, map, error);
    for (size_t flame = 0; flame < fire->flames.table->rows; flame++) {
        if (fire->flames.map[flame] == map && box_holds(box, fire->flames.cell[flame]))
            TRY(blaze_quench(&blaze, flame));
    }
    return blaze_end(&blaze);
}
