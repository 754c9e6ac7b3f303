// Where a vertex of an animal is. See `struct creature_record` and `hide_on`.
#include "frame.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 paint; // its bone, its share of the next, and its tint
layout(location = 3) in float creature;

uniform samplerBuffer records;

const int MIDDLE = 0, COAT = 1, PATTERN = 2, MANNER = 3, BONES = 4, RECORD = 103;
const int TINT_COLLAR = 7;

vec4 recorded(int field)
{
    return texelFetch(records, int(creature) * RECORD + field);
}

mat3x4 bone_at(int bone)
{
    int field = BONES + 3 * bone;
    return mat3x4(recorded(field), recorded(field + 1), recorded(field + 2));
}

void pose(out vec3 place, out vec3 outward)
{
    mat3x4 bone = bone_at(int(paint.x));
    if (paint.y > 0.0)
        bone += (bone_at(int(paint.x) + 1) - bone) * (paint.y / 255.0);
    place = vec4(position, 1.0) * bone;
    if (int(paint.z) == TINT_COLLAR && recorded(MANNER).z == 0.0)
        place = recorded(MIDDLE).xyz;
    outward = normalize(vec4(normal, 0.0) * bone);
}
#endif
