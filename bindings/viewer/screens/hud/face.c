/* A colonist's portrait. Lengths are in radii of the head, from its middle, with y down. */
#include "screens/hud/parts.h"

enum {
    ARC_POINTS = 11
};

#define FEATURES RGB(0x2B1D18)
#define IVORY RGB(0xF7F0D6)

struct easel {
    struct ui *ui;
    v2 middle;
    float radius;
};

static v2 point_on(const struct easel *easel, float x, float y)
{
    return V2(easel->middle.x + x * easel->radius, easel->middle.y + y * easel->radius);
}

static void blob(const struct easel *easel, float x, float y, float radius, struct colour colour)
{
    ui_disc(easel->ui, point_on(easel, x, y), radius * easel->radius, colour);
}

static void blob_pair(const struct easel *easel, float x, float y, float radius,
                      struct colour colour)
{
    blob(easel, -x, y, radius, colour);
    blob(easel, x, y, radius, colour);
}

/* Half an ellipse on the line at `y`. It rises by `height`, or hangs if that is below 0. */
static void dome(const struct easel *easel, float x, float y, float half_width, float height,
                 struct colour colour)
{
    v2 points[ARC_POINTS];
    const float way = copysignf(1, height);
    for (size_t i = 0; i < ARC_POINTS; i++) {
        const float angle = GLM_PIf * (float)i / (ARC_POINTS - 1);
        points[i] = point_on(easel, x - way * half_width * cosf(angle), y - height * sinf(angle));
    }
    ui_polygon(easel->ui, points, ARC_POINTS, colour);
}

/* A band down the middle, with a half width at its top and at its bottom. */
static void band(const struct easel *easel, float top, float bottom, float above, float below,
                 struct colour colour)
{
    const v2 points[] = {point_on(easel, -above, top), point_on(easel, above, top),
                         point_on(easel, below, bottom), point_on(easel, -below, bottom)};
    ui_polygon(easel->ui, points, COUNT_OF(points), colour);
}

static struct colour shaded(struct colour colour, float share)
{
    return colour_mix(colour, FEATURES, share);
}

static void draw_back_hair(const struct easel *easel, const struct looks *looks)
{
    const struct colour hair = shaded(looks->hair, 0.15F);
    switch (looks->hair_style) {
    case HAIR_BOB:
        band(easel, -0.2F, 0.85F, 1.14F, 1.24F, hair);
        break;
    case HAIR_LONG:
        band(easel, -0.2F, 1.5F, 1.14F, 1.26F, hair);
        break;
    case HAIR_BUN:
        blob(easel, 0, -1.15F, 0.42F, hair);
        break;
    case HAIR_PONYTAIL:
        blob(easel, 1.05F, 0.15F, 0.36F, hair);
        blob(easel, 1.15F, 0.62F, 0.3F, hair);
        break;
    case HAIR_BUNCHES:
        blob_pair(easel, 1.2F, 0.3F, 0.4F, hair);
        break;
    case HAIR_CURLS:
        blob_pair(easel, 0.98F, -0.1F, 0.4F, hair);
        blob_pair(easel, 0.78F, -0.68F, 0.44F, hair);
        blob_pair(easel, 0.28F, -0.98F, 0.42F, hair);
        break;
    case HAIR_BRAIDS:
        for (int knot = 0; knot < 3; knot++)
            blob_pair(easel, 1.02F, 0.35F + 0.38F * (float)knot, 0.24F, hair);
        break;
    case HAIR_CREST:
    case HAIR_SHAVED:
        break;
    default:
        blob_pair(easel, 0.86F, -0.15F, 0.26F, hair);
        break;
    }
}

static void draw_fringe(const struct easel *easel, const struct looks *looks)
{
    if (looks->hair_style == HAIR_CREST)
        band(easel, -1.45F, -0.6F, 0.3F, 0.16F, looks->hair);
    if (looks->hair_style >= HAIR_CREST)
        return;
    dome(easel, 0, -0.34F, 1.06F, 0.82F, looks->hair);
    blob_pair(easel, 0.92F, -0.26F, 0.2F, looks->hair);
    dome(easel, -0.3F, -0.4F, 0.62F, -0.22F, looks->hair);
    if (looks->hair_style == HAIR_TOUSLED) {
        blob(easel, -0.45F, -1.02F, 0.26F, looks->hair);
        blob(easel, 0.1F, -1.12F, 0.24F, looks->hair);
        blob(easel, 0.6F, -0.92F, 0.24F, looks->hair);
    }
}

static void draw_hat(const struct easel *easel, const struct looks *looks)
{
    switch (looks->hat) {
    case HAT_BRIMMED:
        dome(easel, 0, -0.6F, 0.9F, 0.8F, looks->trim);
        band(easel, -0.72F, -0.46F, 1.15F, 1.6F, shaded(looks->trim, 0.2F));
        break;
    case HAT_CAP:
        dome(easel, 0, -0.55F, 1.15F, 0.7F, looks->clothes);
        band(easel, -0.62F, -0.44F, 1.06F, 1.06F, shaded(looks->clothes, 0.6F));
        break;
    case HAT_WOOLLY:
        dome(easel, 0, -0.55F, 1.05F, 0.75F, looks->trim);
        band(easel, -0.68F, -0.44F, 1.06F, 1.1F, looks->clothes);
        blob(easel, 0, -1.32F, 0.2F, looks->clothes);
        break;
    case HAT_POINTED:
        band(easel, -1.55F, -0.6F, 0.12F, 1.05F, looks->clothes);
        band(easel, -0.86F, -0.68F, 0.8F, 0.97F, looks->trim);
        band(easel, -0.68F, -0.48F, 1.1F, 1.35F, looks->clothes);
        break;
    default:
        break;
    }
}

/* A triangle on each side of the face, with its corners in clockwise order. */
static void spike_pair(const struct easel *easel, v2 base, v2 half_base, v2 tip,
                       struct colour colour)
{
    for (int side = -1; side <= 1; side += 2) {
        const float sign = (float)side;
        const v2 points[] = {
            point_on(easel, sign * base.x - half_base.x, base.y - sign * half_base.y),
            point_on(easel, sign * tip.x, tip.y),
            point_on(easel, sign * base.x + half_base.x, base.y + sign * half_base.y)};
        ui_polygon(easel->ui, points, COUNT_OF(points), colour);
    }
}

static void draw_ears(const struct easel *easel, const struct looks *looks)
{
    const float size = looks->sliders[SLIDER_EARS];
    const v2 tip = V2(1.2F + 0.45F * looks->sliders[SLIDER_EAR_POINT], 0.35F * size - 0.7F);
    if (looks_have_pointed_ears(looks))
        spike_pair(easel, V2(0.85F, 0.15F), V2(0, 0.2F + 0.1F * size), tip, looks->skin);
}

static void draw_beard(const struct easel *easel, const struct looks *looks)
{
    static const float LENGTHS[BEARDS] = {
        [BEARD_SHORT] = 0.74F, [BEARD_FULL] = 0.95F, [BEARD_LONG] = 1.3F};
    if (looks->beard >= BEARD_SHORT) {
        dome(easel, 0, 0.34F, 0.94F, -LENGTHS[looks->beard], looks->hair);
        dome(easel, 0, 0.34F, 0.46F, -0.42F, looks->skin);
    }
    if (looks->beard == BEARD_GOATEE)
        dome(easel, 0, 0.78F, 0.24F, -0.42F, looks->hair);
    if (looks->beard != BEARD_NONE && looks->beard != BEARD_SHORT)
        dome(easel, 0, 0.46F, 0.44F, 0.18F, looks->hair);
}

static void draw_features(const struct easel *easel, const struct looks *looks, float mood,
                          bool asleep)
{
    const float apart = 0.38F * looks->sliders[SLIDER_EYE_SPACING];
    const float eye = 0.15F * looks->sliders[SLIDER_EYES];
    const float alive = 1 - looks->sliders[SLIDER_HOLLOWNESS];
    const float tusks = looks->sliders[SLIDER_TUSKS];
    blob_pair(easel, 0.58F, 0.36F, 0.17F, colour_faded(RGB(0xD9605A), 0.25F * alive));
    if (asleep) {
        dome(easel, -apart, 0.08F, 0.18F, -0.1F, FEATURES);
        dome(easel, apart, 0.08F, 0.18F, -0.1F, FEATURES);
    } else {
        blob_pair(easel, apart, 0.08F, eye, shaded(looks->eyes, 0.2F));
        blob_pair(easel, apart, 0.07F, 0.65F * eye, colour_faded(FEATURES, alive));
    }
    if (tusks > 0)
        spike_pair(easel, V2(0.34F, 0.66F), V2(0.1F, 0), V2(0.42F, 0.5F - 0.25F * tusks), IVORY);
    const float smile = glm_clamp((mood - 0.42F) * 0.7F, -0.16F, 0.18F);
    v2 last = point_on(easel, -0.26F, 0.54F - smile / 2);
    for (int i = -1; i <= 2; i++) {
        const float across = (float)i / 2;
        const v2 next = point_on(easel, 0.26F * across, 0.54F + smile * (0.5F - across * across));
        ui_line(easel->ui, last, next, 0.09F * easel->radius, FEATURES);
        last = next;
    }
}

void face_draw(struct desk *desk, struct rect rect, const struct person *person, float mood)
{
    const struct looks looks = person->looks;
    const float bottom = 1.7F;
    const float radius = rect.height / (bottom + 1.6F);
    const struct easel easel = {desk->ui, V2(rect_middle(rect).x, rect.y + 1.6F * radius), radius};
    draw_back_hair(&easel, &looks);
    dome(&easel, 0, bottom, 1.35F, 0.8F, looks.clothes);
    dome(&easel, 0, 0.96F, 0.58F, -0.5F, looks.trim);
    blob(&easel, 0, 0.92F, 0.34F, shaded(looks.skin, 0.18F));
    blob(&easel, 0, 0, 1, looks.skin);
    draw_ears(&easel, &looks);
    draw_beard(&easel, &looks);
    draw_features(&easel, &looks, mood, person->gesture == GESTURE_LIE);
    draw_fringe(&easel, &looks);
    draw_hat(&easel, &looks);
}
