#include "draw/goods/forms.h"

enum {
    FINE_SIDES = 9,
    COARSE_SIDES = 5,
    LEAST_COARSE_MEMBER = 24,
    MOST_RINGS = 8
};

struct outline {
    size_t count;
    struct ring rings[MOST_RINGS];
};

static const struct outline CYLINDER = {6, {{0, -1}, {1, -1}, {1, -1}, {1, 1}, {1, 1}, {0, 1}}};

static const struct outline *const OUTLINES[] = {
    [POST] = &CYLINDER,
    [LOG] = &CYLINDER,
    [RAIL] = &CYLINDER,
    [CONE] = &(const struct outline){2, {{1, -1}, {0, 1}}},
    [TUB] =
        &(const struct outline){
            7, {{0, -1}, {0.65F, -1}, {1, 1}, {1, 1}, {0.86F, 1}, {0.7F, 0.3F}, {0, 0.3F}}},
    [JAR] =
        &(const struct outline){
            6, {{0, -1}, {0.7F, -1}, {1, -0.35F}, {0.95F, 0.35F}, {0.55F, 1}, {0, 1}}},
    [HOOP] = &(const struct outline){5, {{0.7F, -1}, {1, -1}, {1, 1}, {0.7F, 1}, {0.7F, -1}}},
};

static const struct sketch OTHERS[FORMS - FORM_SPECK] = {
    {{{CONE, BODY, {0, 0, 30}, {100, 100, 60}}}},
    {{{BLOCK, BODY, {0, 0, 50}, {100, 100, 100}}}},
    {{{BALL, FLAMING, {0, 0, 18}, {62, 62, 40}},
      {CONE, FLAMING, {0, 0, 60}, {56, 56, 80}},
      {CONE, FLAMING, {24, 12, 38}, {32, 32, 60}, 12, 25},
      {CONE, FLAMING, {-18, -20, 42}, {32, 32, 68}, -12, 45}}},
    {{{WEDGE, DARK, {0, 0, 50}, {100, 100, 100}},
      {WEDGE, BODY, {0, 0, 65}, {101, 78, 78}},
      {WEDGE, DARK, {0, 0, 80}, {102, 54, 54}},
      {WEDGE, BODY, {0, 0, 94}, {103, 30, 30}},
      {WEDGE, ACCENT, {0, 0, 39}, {104, 76, 76}},
      {LOG, DARK, {0, 0, 104}, {108, 6, 16}}}},
};

const struct sketch *form_sketch(enum form form)
{
    if (form < FORM_FURNITURE)
        return &WARE_SKETCHES[form - FORM_WARE];
    if (form < FORM_TOWN)
        return &FURNITURE_SKETCHES[form - FORM_FURNITURE];
    return form < FORM_SPECK ? &TOWN_SKETCHES[form - FORM_TOWN] : &OTHERS[form - FORM_SPECK];
}

static v3 from_hundredths(const int8_t parts[3])
{
    return v3_scale(V3(parts[0], parts[1], parts[2]), 0.01F);
}

/* Of a solid that reaches from -1 to 1, with its axis along z. */
static struct placing placing_of(const struct member *member)
{
    const v3 half = v3_scale(from_hundredths(member->size), 0.5F);
    struct placing placing = {from_hundredths(member->middle), half,
                              V3(0, glm_rad(member->pitch), glm_rad(member->yaw))};
    if (member->solid == LOG) {
        placing.size = V3(half.z, half.y, half.x);
        placing.turn.y += TAU / 4;
    } else if (member->solid == RAIL) {
        placing.size = V3(half.x, half.z, half.y);
        placing.turn.x = TAU / 4;
    }
    return placing;
}

static void add_wedge(struct model *model, struct placing placing, struct paint paint)
{
    const size_t first = model->vertices.count;
    model_add_block(model, placing, paint);
    for (size_t i = first; i < model->vertices.count; i++) {
        v3 *point = &model->vertices.items[i].position;
        if (point->z > placing.at.z)
            point->y = placing.at.y;
    }
    model_smooth(model, first);
}

static void add_member(struct model *model, const struct member *member, size_t sides)
{
    const struct placing placing = placing_of(member);
    const struct paint paint = {{(uint8_t)member->finish, member->solid == STONE}};
    if (member->solid == BLOCK) {
        model_add_block(model, placing, paint);
    } else if (member->solid == WEDGE) {
        add_wedge(model, placing, paint);
    } else if (member->solid == STONE) {
        model_add_ball(model, 2, COARSE_SIDES, placing, paint);
    } else if (member->solid == BALL) {
        model_add_ball(model, sides / 2, sides, placing, paint);
    } else {
        const struct outline *outline = OUTLINES[member->solid];
        model_add_turned(model, outline->rings, outline->count, sides, placing, paint);
    }
}

void form_add(struct model *model, enum form form, bool fine)
{
    const struct member *members = form_sketch(form)->members;
    for (size_t i = 0; i < MOST_MEMBERS && members[i].solid != SOLID_NONE; i++) {
        v3 size = from_hundredths(members[i].size);
        if (fine || 100 * glm_vec3_max(size.raw) >= LEAST_COARSE_MEMBER)
            add_member(model, &members[i], fine ? FINE_SIDES : COARSE_SIDES);
    }
}
