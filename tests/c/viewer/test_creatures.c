#include "harness.h"

#include "draw/creatures/gait.h"
#include "draw/creatures/parts.h"

static struct anatomy anatomy_for(enum body_plan plan, uint32_t variant)
{
    const struct breed breed = {
        .plan = plan,
        .covering = (enum covering)(variant % (COVERING_SMOOTH + 1)),
        .feature = (enum animal_feature)(variant % ANIMAL_FEATURES),
        .eyes = (int)(variant % 7),
        .bulk = (float)(variant % 4) / 3,
        .variant = variant,
    };
    return anatomy_of(&breed);
}

static int count_planted_steps(const struct anatomy *anatomy, const struct animal *animal)
{
    const float step = 0.002F; /* of the body's length */
    const float strides = step / gait_stride(anatomy, animal);
    int planted = 0;
    for (int frame = 0; frame < 1000; frame++) {
        const struct posture before = gait_posture(anatomy, animal, (float)frame * strides, 0);
        const struct posture after = gait_posture(anatomy, animal, (float)(frame + 1) * strides, 0);
        for (size_t leg = 0; leg < anatomy->legs; leg++) {
            const v3 from = before.legs[leg].foot, to = after.legs[leg].foot;
            ck_assert_float_ge(to.z, -1e-5F);
            if (from.z != 0 || to.z != 0)
                continue;
            const v3 slide = v3_along(v3_sub(to, from), gait_way(anatomy), step);
            ck_assert_float_lt(v3_length(slide), 1e-5F);
            planted++;
        }
    }
    return planted;
}

START_TEST(a_foot_on_the_ground_does_not_slide)
{
    for (enum body_plan plan = 0; plan < BODY_PLANS; plan++) {
        const struct anatomy anatomy = anatomy_for(plan, 5);
        for (int flees = 0; flees <= 1; flees++) {
            const struct animal animal = {.growth = 1, .moving = 1, .fleeing = (float)flees};
            ck_assert_int_ge(count_planted_steps(&anatomy, &animal), 200 * (intmax_t)anatomy.legs);
        }
    }
}
END_TEST

START_TEST(every_mesh_is_sound_and_the_far_one_is_light)
{
    for (uint32_t i = 0; i < BODY_PLANS * 24; i++) {
        const struct anatomy anatomy =
            anatomy_for((enum body_plan)(i % BODY_PLANS), i / BODY_PLANS);
        size_t triangles[FINENESSES];
        for (enum fineness fineness = 0; fineness < FINENESSES; fineness++) {
            struct model model = {0};
            add_creature((struct easel){&model, &anatomy, fineness});
            bool sound = true;
            for (size_t v = 0; v < model.vertices.count; v++) {
                const struct model_vertex *vertex = &model.vertices.items[v];
                const size_t bone = vertex->paint.parts[0] + (size_t)(vertex->paint.parts[1] > 0);
                sound &= v3_length(vertex->position) < 2 && v3_length(vertex->normal) < 1.01F &&
                         bone < anatomy_bones(&anatomy);
            }
            ck_assert_msg(sound, "creature %u", i);
            triangles[fineness] = model.corners.count / 3;
            model_release(&model);
        }
        ck_assert_uint_lt(triangles[FINENESS_FAR] * 3, triangles[FINENESS_NEAR]);
    }
}
END_TEST

TESTS(a_foot_on_the_ground_does_not_slide, every_mesh_is_sound_and_the_far_one_is_light)
