#include "harness.h"

#include "draw/figures/actor.h"

START_TEST(a_foot_on_the_ground_does_not_slide)
{
    static const float SPEEDS_TRIED[] = {1.5F, 6, 12, 24};
    const float step = 0.002F;
    for (size_t i = 0; i < COUNT_OF(SPEEDS_TRIED); i++) {
        struct cue cue = {.stance = STANCE_WALK, .speed = SPEEDS_TRIED[i], .way = V2(1, 0)};
        int planted = 0;
        union pose before = pose_of(&cue);
        for (int frame = 0; frame < 1000; frame++) {
            cue.stride += step * cue.speed / stride_length(cue.speed);
            const union pose after = pose_of(&cue);
            for (int side = LEFT; side <= RIGHT; side++) {
                ck_assert_float_ge(after.feet[side].z, ANKLE_HEIGHT - 1e-4F);
                if (before.feet[side].z != ANKLE_HEIGHT || after.feet[side].z != ANKLE_HEIGHT)
                    continue;
                ck_assert_float_eq_tol(before.feet[side].x - after.feet[side].x, step * cue.speed,
                                       2e-4F);
                planted++;
            }
            before = after;
        }
        ck_assert_int_gt(planted, 300);
    }
}
END_TEST

/* The head of the pick is 2.3 units along it. */
static v3 pick_head(v3 target)
{
    const struct looks looks = {
        .legs = 2, .sliders = {[SLIDER_GIRTH] = 1, [SLIDER_HEAD] = 1, [SLIDER_LEGS] = 1}};
    const union pose pose = pose_of(&(struct cue){.stance = GESTURE_DIG, .target = target});
    const struct figure figure = {.looks = &looks, .pose = &pose, .unit = 1, .yaw = TAU / 4};
    struct record record;
    figure_record(&figure, &record);
    v3 head;
    for (int axis = 0; axis < 3; axis++)
        head.raw[axis] = 2.3F * record.bones[BONE_HELD][axis][0] + record.bones[BONE_HELD][axis][3];
    return head;
}

START_TEST(a_blow_lands_on_the_floor_a_wall_or_a_roof)
{
    const v3 targets[] = {V3(3, 0, 0), V3(3.5F, 0, 3), V3(3, 0, 7)};
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        ck_assert_float_lt(v3_length(v3_sub(pick_head(targets[i]), targets[i])), 2);
}
END_TEST

/* Each edge is walked once in each direction, so that no gap opens in the ink. */
static void check_closed(struct model *model)
{
    const size_t vertices = model->vertices.count;
    const uint32_t *corners = model->corners.items;
    uint8_t *walked = allocate(vertices * vertices, 1);
    for (size_t i = 0; i < model->corners.count; i++)
        walked[corners[i] * vertices + corners[i - i % 3 + (i + 1) % 3]]++;
    size_t faults = 0;
    for (size_t i = 0; i < model->corners.count; i++)
        faults += walked[corners[i - i % 3 + (i + 1) % 3] * vertices + corners[i]] != 1;
    for (size_t i = 0; i < vertices; i++)
        faults += fabsf(v3_length(model->vertices.items[i].normal) - 1) > 1e-3F;
    ck_assert_uint_eq(faults, 0);
    free(walked);
    model_release(model);
    *model = (struct model){0};
}

static bool is_bare(int part)
{
    return part == PART_HAIR + HAIR_SHAVED || part == PART_HAT + HAT_NONE ||
           part == PART_BEARD + BEARD_NONE || part == PART_COAT + OVERCOAT_NONE ||
           part == PART_TOOL + IMPLEMENT_NONE;
}

START_TEST(every_part_is_closed_at_every_range)
{
    struct model model = {0};
    for (enum range range = 0; range < RANGES; range++) {
        for (int part = 0; part < PARTS; part++) {
            add_part((struct bench){.model = &model, .range = range}, part);
            /* From afar, small parts are left out. */
            ck_assert(model.vertices.count > 0 || is_bare(part) || range != RANGE_NEAR);
            check_closed(&model);
        }
    }
}
END_TEST

TESTS(a_foot_on_the_ground_does_not_slide, a_blow_lands_on_the_floor_a_wall_or_a_roof,
      every_part_is_closed_at_every_range)
