/* What time and fire do to stacks. Each second sweeps a share of the rows, and looks under each
 * flame. */
#include "base/draw.h"
#include "elements/fire.h"
#include "elements/heat.h"
#include "elements/rooms.h"
#include "items/stacks/index.h"

enum {
    DRAW_BURNING = 0x800,
    ROWS_TOGETHER = 64 /* in a sweep, which then reads whole lines of memory */
};

void decay_declare(struct decay *decay, struct context *context)
{
    const struct rules_file *file = rules_file(context->rules, "Decay");
    const double seconds = rules_number(file, 0, "SweepSeconds");
    const double days = seconds / THORP_SECONDS_PER_DAY;
    *decay = (struct decay){
        .fire = context_system(context, &FIRE_SYSTEM),
        .heat = context_system(context, &HEAT_SYSTEM),
        .rooms = context_system(context, &ROOMS_SYSTEM),
        .sweep_seconds = (int64_t)seconds,
        .frozen_below = (float)rules_number(file, 0, "FrozenBelow"),
        .warm_above = (float)rules_number(file, 0, "WarmAbove"),
        .rot_days = (float)(days * rules_number(file, 0, "RotFactor")),
        .weathering_days = (float)(days * rules_number(file, 0, "WeatheringFactor")),
        .burn_share = (float)rules_number(file, 0, "BurnShare"),
    };
    TABLE_BIND(context->today, "food_rotted", decay->rotted_today);
}

/* From 0 to 1. What people hold, they keep warm. */
static float warmth_of(const struct items *items, size_t stack)
{
    const struct stacks *stacks = &items->stacks;
    const struct decay *decay = items->decay;
    if (!has_own_cell((enum keeping)stacks->keeping[stack]))
        return 1;
    const float degrees = heat_at(decay->heat, stacks->map[stack], stacks->cell[stack]);
    if (degrees <= decay->frozen_below)
        return 0;
    if (degrees >= decay->warm_above)
        return 1;
    return (degrees - decay->frozen_below) / (decay->warm_above - decay->frozen_below);
}

static thorp_status rot_away(struct items *items, size_t stack, thorp_error *error)
{
    const struct item_kind *kind = kind_of(items, stack);
    const int32_t count = items->stacks.count[stack];
    if (kind->edible)
        *items->decay->rotted_today += (double)kind->nutrition * count;
    return items_spend(items, stack, count, CAUSE_ROTTED, error);
}

static thorp_status age(struct items *items, size_t stack, thorp_error *error)
{
    const struct stacks *stacks = &items->stacks;
    const struct decay *decay = items->decay;
    const struct item_kind *kind = kind_of(items, stack);
    if (kind->rot_days > 0) {
        stacks->rot[stack] += warmth_of(items, stack) * decay->rot_days / kind->rot_days;
        if (stacks->rot[stack] >= 1)
            return rot_away(items, stack, error);
    }
    if (kind->weathering == 0 || stacks->keeping[stack] != KEPT_ON_GROUND ||
        rooms_at(decay->rooms, stacks->map[stack], stacks->cell[stack]) >= 0)
        return THORP_OK;
    const float each = kind->weathering * decay->weathering_days;
    return items_wear(items, stack, each * (float)stacks->count[stack], error);
}

/* The warmth of what rots depends on the land around it, which is seldom in the cache. Unless it is
 * inlined, GCC drops a call that only prefetches. */
static inline __attribute__((always_inline)) void expect_surroundings(const struct items *items,
                                                                      size_t first, size_t end)
{
    const struct stacks *stacks = &items->stacks;
    for (size_t stack = first; stack < end; stack++) {
        if (stacks->id[stack] == 0 || kind_of(items, stack)->rot_days == 0 ||
            !has_own_cell((enum keeping)stacks->keeping[stack]))
            continue;
        const struct voxels *voxels = &world_of(items, stacks->map[stack])->voxels;
        const struct cell cell = stacks->cell[stack];
        __builtin_prefetch(&voxels_surface_line(voxels, cell.x)[cell.y]);
        __builtin_prefetch(
            &voxels->chunk_versions[cell.x / SECTION * voxels->sections[1] + cell.y / SECTION]);
        __builtin_prefetch(&stacks->rot[stack]);
    }
}

static thorp_status sweep(struct items *items, int64_t second, thorp_error *error)
{
    const size_t rows = items->stacks.table->rows;
    const size_t stride = (size_t)items->decay->sweep_seconds * ROWS_TOGETHER;
    for (size_t first = (size_t)(second % items->decay->sweep_seconds) * ROWS_TOGETHER;
         first < rows; first += stride) {
        const size_t end = MIN(first + ROWS_TOGETHER, rows);
        expect_surroundings(items, first, end);
        for (size_t stack = first; stack < end; stack++) {
            if (items->stacks.id[stack] != 0)
                TRY(age(items, stack, error));
        }
    }
    return THORP_OK;
}

static thorp_status scorch(struct items *items, const struct context *context, size_t stack,
                           thorp_error *error)
{
    const struct stacks *stacks = &items->stacks;
    const float share =
        items->decay->burn_share * ware_flammability(&items->catalogue, items_ware(items, stack));
    const uint64_t luck =
        draw(*context->seed, DRAW_BURNING, (uint64_t)stacks->id[stack], (uint64_t)*context->tick);
    const double lost = (double)share * stacks->count[stack] + draw_unit(luck);
    return items_spend(items, stack, (int32_t)lost, CAUSE_BURNED, error);
}

static thorp_status burn(struct items *items, const struct context *context, thorp_error *error)
{
    const struct flames *flames = fire_flames(items->decay->fire);
    for (size_t flame = 0; flame < flames->table->rows; flame++) {
        stack_link link = columns_lowest(items, flames->map[flame], flames->cell[flame]);
        while (link != 0) {
            const size_t stack = link - 1;
            link = items->index->above[stack];
            if (items->stacks.cell[stack].z == flames->cell[flame].z)
                TRY(scorch(items, context, stack, error));
        }
    }
    return THORP_OK;
}

thorp_status decay_pass_second(void *self, struct context *context, thorp_error *error)
{
    struct items *items = self;
    if (!context_every(context, TICKS_PER_SECOND, TICKS_PER_SECOND / 2) ||
        items_stack_count(items) == 0)
        return THORP_OK;
    TRY(burn(items, context, error));
    return sweep(items, *context->tick / TICKS_PER_SECOND, error);
}
