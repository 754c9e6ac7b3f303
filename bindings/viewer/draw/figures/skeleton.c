/* From a pose to where each bone is in the world. */
#include "draw/figures/actor.h"

static const v3 NECK = {{0, 0, 2.15F}};
static const v3 HEAD_SIZE = {{1.28F, 1.38F, 1.26F}};
static const float ARM_LENGTH = 1.65F;
static const float LEG_LENGTH = 1.88F;

/* Axes, each one unit of the figure long, and their origin. */
struct frame {
    v3 x, y, z, at;
};

static v3 along(const struct frame *frame, v3 way)
{
    return v3_along(v3_along(v3_scale(frame->x, way.x), frame->y, way.y), frame->z, way.z);
}

static v3 within(const struct frame *frame, v3 point)
{
    return v3_add(frame->at, along(frame, point));
}

/* Turns the first axis towards the second. */
static void turn_axes(v3 *first, v3 *second, float angle)
{
    if (angle == 0)
        return;
    const float sine = sinf(angle);
    const float cosine = cosf(angle);
    const v3 turned = v3_along(v3_scale(*first, cosine), *second, sine);
    *second = v3_along(v3_scale(*second, cosine), *first, -sine);
    *first = turned;
}

static struct frame joint(const struct frame *parent, v3 at, v3 turn)
{
    struct frame frame = *parent;
    frame.at = within(parent, at);
    turn_axes(&frame.x, &frame.y, turn.z);
    turn_axes(&frame.z, &frame.x, turn.y);
    turn_axes(&frame.y, &frame.z, turn.x);
    return frame;
}

static void set(vec4 out, v3 first, float last)
{
    glm_vec4(first.raw, last, out);
}

static void set_rigid(vec4 rows[3], const struct frame *frame, v3 size)
{
    for (int i = 0; i < 3; i++) {
        const v3 row =
            V3(frame->x.raw[i] * size.x, frame->y.raw[i] * size.y, frame->z.raw[i] * size.z);
        set(rows[i], row, frame->at.raw[i]);
    }
}

/* It bows towards `hint` by as much as it has length to spare, and stretches if it has none. */
static void set_limb(vec4 rows[3], v3 start, v3 end, v3 hint, float length, float unit)
{
    const v3 span = v3_sub(end, start);
    const v3 sideways = v3_unit(v3_cross(hint, span));
    const v3 bow = v3_unit(v3_cross(span, sideways));
    const float spare = sqrtf(fmaxf(length * length * unit * unit - v3_dot(span, span), 0));
    set(rows[0], start, sideways.x * unit);
    set(rows[1], v3_along(v3_mix(start, end, 0.5F), bow, 0.7F * spare), sideways.y * unit);
    set(rows[2], end, sideways.z * unit);
}

static void set_side(struct record *record, const struct actor *actor, const struct frame *ground,
                     const struct frame *trunk, int side)
{
    const union pose *pose = &actor->pose;
    const float sign = side_sign(side);
    const float girth = actor->looks.girth;
    const v3 hand = pose->hands[side];
    const v3 wrist = V3(hand.x * (0.5F + 0.5F * girth), hand.y * (0.35F + 0.65F * girth), hand.z);
    const struct frame foot = joint(ground, pose->feet[side], V3(0, pose->toes[side], 0));
    set_limb(record->bones[BONE_ARMS + side], within(trunk, V3(0, sign * 0.8F * girth, 1.62F)),
             within(trunk, wrist), along(trunk, V3(-0.7F, sign * 0.6F, -0.5F)), ARM_LENGTH,
             actor->unit);
    set_limb(record->bones[BONE_LEGS + side], within(trunk, V3(0, sign * 0.44F * girth, 0)),
             foot.at, along(ground, V3(1, sign * 0.15F, 0.7F)), LEG_LENGTH, actor->unit);
    set_rigid(record->bones[BONE_FEET + side], &foot, V3(1, 1, 1));
    if (side == RIGHT) {
        const struct frame held = joint(trunk, wrist, V3(0, pose->grip, 0));
        const float size = 1.15F * fmaxf(pose->tool, pose->food);
        set_rigid(record->bones[BONE_HELD], &held, V3(size, size, size));
    }
}

static void set_dyes(struct record *record, const struct looks *looks)
{
    const float darkening = looks->garb == GARB_ROBE ? 0.2F : 0.7F;
    const struct colour dyes[OWN_DYES] = {
        [DYE_SKIN] = looks->skin,
        [DYE_HAIR] = looks->hair,
        [DYE_CLOTHES] = looks->clothes,
        [DYE_TRIM] = looks->trim,
        [DYE_LEGS] = colour_mix(looks->clothes, RGB(0x55483F), darkening),
    };
    for (size_t dye = 0; dye < OWN_DYES; dye++)
        colour_to_shares(dyes[dye], record->dyes[dye]);
}

void actor_record(const struct actor *actor, struct record *record)
{
    const union pose *pose = &actor->pose;
    const struct looks *looks = &actor->looks;
    const v3 ahead = v3_scale(facing(actor->yaw, 0), actor->unit);
    const struct frame level = {ahead, V3(-ahead.y, ahead.x, 0), V3(0, 0, actor->unit), actor->at};
    const struct frame ground = joint(&level, V3(0, 0, 0), pose->tilt);
    const struct frame trunk = joint(&ground, pose->hips, pose->trunk);
    const v3 head_size = v3_scale(HEAD_SIZE, looks->head);
    struct frame head = joint(&trunk, NECK, pose->head);
    head.at = within(&head, V3(0.08F, 0, 0.9F * head_size.z));
    set_rigid(record->bones[BONE_TRUNK], &trunk, V3(looks->girth, looks->girth, 1));
    set_rigid(record->bones[BONE_HEAD], &head, head_size);
    set_side(record, actor, &ground, &trunk, LEFT);
    set_side(record, actor, &ground, &trunk, RIGHT);
    set(record->middle, within(&trunk, V3(0, 0, 1.3F)), actor->unit * FIGURE_HEIGHT);
    set(record->face, V3(pose->eyes, pose->mouth, pose->smile), pose->frown);
    set_dyes(record, looks);
}
