/* A stone is what is left when planes that touch its hull have cut everything else away. */
#include "draw/props/kit.h"

enum {
    MAX_CUTS = 40,
    MAX_CORNERS = MAX_CUTS + 4
};

struct cut {
    v3 normal;
    float distance;
};

struct cuts {
    struct cut items[MAX_CUTS];
    int count;
};

struct facet {
    v3 corners[MAX_CORNERS];
    size_t count;
};

static struct cut ball_cut(const struct kit *kit, const struct stone *stone, int i, int part)
{
    const float z = 1 - (2 * (float)i + 1 + 0.7F * kit_luck(kit, part, 0)) / (float)stone->facets;
    const float angle = GOLDEN_ANGLE * (float)i + 0.3F * kit_luck(kit, part, 1);
    /* Fewer cuts leave longer corners, so they go deeper. */
    const float distance =
        1 - 22 / (float)(stone->facets * stone->facets) + 0.04F * kit_luck(kit, part, 2);
    return (struct cut){around(angle, sqrtf(1 - z * z), z),
                        distance + (stone->rooted ? 0.7F * fmaxf(-z, 0) : 0)};
}

/* Steep cuts make its sides, and shallower ones blunt its tip. */
static struct cut cone_cut(const struct kit *kit, const struct stone *stone, int i, int part)
{
    const int sides = (stone->facets * 2 + 2) / 3;
    const float angle = TAU * ((float)i + 0.3F * kit_luck(kit, part, 1)) /
                        (float)(i < sides ? sides : stone->facets - sides);
    const float slope = i < sides ? 0.7F + 0.15F * kit_luck(kit, part, 0) : 2;
    const v3 normal = v3_unit(around(angle, 1, slope));
    return (struct cut){normal, fmaxf(0.94F * hypotf(normal.x, normal.y), 1.02F * normal.z)};
}

static struct cuts choose_cuts(const struct kit *kit, const struct stone *stone)
{
    const int first_part = (int)(stone->at.x * 977);
    struct cuts cuts = {.count = stone->facets};
    for (int i = 0; i < stone->facets; i++)
        cuts.items[i] = (stone->pointed ? cone_cut : ball_cut)(kit, stone, i, first_part + i);
    if (stone->pointed)
        cuts.items[cuts.count++] = (struct cut){V3(0, 0, -1), 0.7F};
    return cuts;
}

static struct facet trimmed(const struct facet *facet, struct cut cut)
{
    struct facet left = {0};
    for (size_t i = 0; i < facet->count; i++) {
        const v3 from = facet->corners[i];
        const v3 to = facet->corners[(i + 1) % facet->count];
        const float from_beyond = v3_dot(from, cut.normal) - cut.distance;
        const float to_beyond = v3_dot(to, cut.normal) - cut.distance;
        if (from_beyond <= 0)
            left.corners[left.count++] = from;
        if ((from_beyond <= 0) != (to_beyond <= 0))
            left.corners[left.count++] = v3_mix(from, to, from_beyond / (from_beyond - to_beyond));
    }
    return left;
}

static struct facet facet_of(const struct cuts *cuts, int which)
{
    const struct cut own = cuts->items[which];
    v3 across;
    glm_vec3_ortho((float *)own.normal.raw, across.raw);
    across = v3_scale(v3_unit(across), 8);
    struct facet facet = {.count = 4};
    for (size_t i = 0; i < facet.count; i++) {
        facet.corners[i] = v3_along(across, own.normal, own.distance);
        across = v3_cross(own.normal, across);
    }
    for (int other = 0; other < cuts->count; other++) {
        if (other != which)
            facet = trimmed(&facet, cuts->items[other]);
    }
    return facet;
}

/* `wear` rounds its light off and makes it paler, as an edge is. */
static void add_corner(struct kit *kit, const struct stone *stone, v3 at, v3 normal, float wear,
                       float tone)
{
    const v3 round = v3_unit(stone->pointed ? V3(at.x, at.y, 0.6F * fabsf(at.z) + 0.2F) : at);
    const v2 place =
        fabsf(normal.z) > 0.6F ? V2(at.x, at.y) : V2(at.z, at.x * normal.y - at.y * normal.x);
    struct prop_vertex vertex = {.normal = v3_mix(normal, round, 0.1F + 0.6F * wear),
                                 .place = V2(0.4F * place.x, 0.4F * place.y),
                                 .tone = tone + 0.4F * at.z - 0.25F + 0.3F * wear,
                                 .dab = DAB_STROKES};
    glm_vec3_mul(at.raw, (float *)stone->size.raw, at.raw);
    glm_vec3_div(vertex.normal.raw, (float *)stone->size.raw, vertex.normal.raw);
    vertex.position = v3_add(stone->at, at);
    kit_vertex(kit, vertex, stone->coat);
}

static void add_facet(struct kit *kit, const struct stone *stone, const struct facet *facet,
                      v3 normal, float tone)
{
    const size_t count = facet->count;
    const size_t rim = kit->vertices.count;
    const bool worn = kit->detail >= 2;
    v3 middle = V3(0, 0, 0);
    for (size_t i = 0; i < count; i++) {
        add_corner(kit, stone, facet->corners[i], normal, worn ? 1 : 0.2F, tone);
        middle = v3_along(middle, facet->corners[i], 1 / (float)count);
    }
    for (size_t i = 0; worn && i < count; i++) {
        const size_t next = (i + 1) % count;
        add_corner(kit, stone, v3_mix(facet->corners[i], middle, 0.2F), normal, 0, tone);
        kit_triangle(kit, STUFF_SOLID, rim + i, rim + next, rim + count + next);
        kit_triangle(kit, STUFF_SOLID, rim + i, rim + count + next, rim + count + i);
    }
    kit_polygon(kit, STUFF_SOLID, count);
}

void kit_stone(struct kit *kit, struct stone stone)
{
    const struct cuts cuts = choose_cuts(kit, &stone);
    for (int i = 0; i < cuts.count; i++) {
        const struct facet facet = facet_of(&cuts, i);
        add_facet(kit, &stone, &facet, cuts.items[i].normal, 0.12F * kit_luck(kit, i, 3));
    }
}
