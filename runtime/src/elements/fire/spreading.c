/* A second in the life of a flame: it may go out, reach for its neighbours and throw a spark. */
#include "base/draw.h"
#include "base/error.h"
#include "elements/fire/parts.h"

#include <math.h>

#define HALF_ROOT_TWO 0.70710678F

/* Addresses within a step's draw. Each neighbour has one from NEIGHBOURS on. */
enum {
    RAIN,
    SPARK,
    SPARK_X,
    SPARK_Y,
    SPARK_CATCHES,
    NEIGHBOURS
};

struct step {
    const struct blaze *blaze;
    const struct fire_rules *rules;
    struct cell cell;
    uint64_t luck;
    float wind[2];
    float vigour; /* of what it lights */
};

static float roll(const struct step *step, uint64_t address)
{
    return (float)draw_unit(draw_within(step->luck, address));
}

/* How much likelier than the next cell on level ground in still air. */
static float favour(const struct step *step, struct cell way)
{
    const float straight = way.x != 0 && way.y != 0 ? HALF_ROOT_TWO : 1;
    const float along = (step->wind[0] * (float)way.x + step->wind[1] * (float)way.y) * straight;
    const float blown = 1 + step->rules->wind_effect * fabsf(along);
    const float level = straight * (along >= 0 ? blown : 1 / blown);
    if (way.z == 0)
        return level;
    return way.z > 0 ? level * step->rules->climb : level / step->rules->climb;
}

static bool is_open(const struct step *step, int32_t dx, int32_t dy, int32_t dz)
{
    const thorp_world *world = step->blaze->world;
    const struct cell cell = {step->cell.x + dx, step->cell.y + dy, step->cell.z + dz};
    return (dx != 0 || dy != 0 || dz != 0) &&
           !world->terrains.solid[terrain_or_air(&world->voxels, cell)];
}

/* It goes round a corner, but not through the joint of two walls. */
static bool has_way(const struct step *step, struct cell way)
{
    return is_open(step, way.x, 0, 0) || is_open(step, 0, way.y, 0) || is_open(step, 0, 0, way.z);
}

static thorp_status reach_out(const struct step *step)
{
    static const thorp_box ways = {{-1, -1, -1}, {2, 2, 2}};
    uint64_t address = NEIGHBOURS;
    FOR_CELLS (way, &ways) {
        const struct cell next = {step->cell.x + way.x, step->cell.y + way.y, step->cell.z + way.z};
        const float chance = step->rules->spread * step->vigour * favour(step, way);
        const float rolled = roll(step, address++);
        if (rolled < chance && has_way(step, way))
            TRY(blaze_tempt(step->blaze, next, rolled / chance, step->vigour));
    }
    return THORP_OK;
}

static int32_t flight(const struct step *step, int axis)
{
    const struct fire_rules *rules = step->rules;
    const float scatter =
        (2 * roll(step, SPARK_X + (uint64_t)axis) - 1) * ((float)rules->spark_scatter + 0.5F);
    const int32_t columns = (int32_t)rintf(scatter + step->wind[axis] * rules->spark_drift);
    return CLAMP(columns, -rules->spark_reach, rules->spark_reach);
}

static thorp_status throw_spark(const struct step *step)
{
    const thorp_world *world = step->blaze->world;
    const int32_t x = step->cell.x + flight(step, 0);
    const int32_t y = step->cell.y + flight(step, 1);
    if (roll(step, SPARK) >= step->rules->spark_chance * step->vigour ||
        !voxels_contain(&world->voxels, x, y, 0))
        return THORP_OK;
    return blaze_tempt(step->blaze, on_the_ground(world, x, y), roll(step, SPARK_CATCHES),
                       step->vigour);
}

/* Another flame has burnt what this one was burning, or somebody has taken it away. */
static bool is_starved(const struct blaze *blaze, size_t flame)
{
    const struct flames *flames = &blaze->fire->flames;
    return flames->burns[flame] == BURNING_BUILDING &&
           tinder_at(blaze->fire, blaze->map, flames->cell[flame]).burns == BURNING_NOTHING;
}

thorp_status blaze_step(const struct blaze *blaze, size_t flame)
{
    const struct flames *flames = &blaze->fire->flames;
    const struct fire_rules *rules = &blaze->fire->rules;
    const struct cell cell = flames->cell[flame];
    const bool open = is_under_sky(blaze->world, cell);
    const struct step step = {
        .blaze = blaze,
        .rules = rules,
        .cell = cell,
        .luck = draw(*blaze->context->seed, DRAW_FLAME_STEP,
                     (uint64_t)blaze->map << 32 | cell_pack(cell), (uint64_t)*blaze->context->tick),
        .wind = {open ? blaze->sky.wind[0] : 0, open ? blaze->sky.wind[1] : 0},
        .vigour = flames->vigour[flame] * (1 - rules->fading),
    };
    const float falling = open ? blaze->sky.rain + blaze->sky.snowfall : 0;
    if (!holds(blaze->world, cell, rules->terrain) || is_starved(blaze, flame) ||
        roll(&step, RAIN) < falling * rules->quench)
        return blaze_quench(blaze, flame);
    TRY(reach_out(&step));
    if (open && flames->height[flame] >= rules->spark_height)
        TRY(throw_spark(&step));
    flames->due[flame] = *blaze->context->tick + TICKS_PER_SECOND;
    flames->fuel[flame] -= 1;
    return flames->fuel[flame] > 0 ? THORP_OK : blaze_burn_out(blaze, flame);
}
