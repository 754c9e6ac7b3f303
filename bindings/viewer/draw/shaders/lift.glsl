// Moves a point towards the eye, so that it keeps its pixel and clears the ground that it lies on.
#include "frame.glsl"

vec3 lifted(vec3 point, float voxels)
{
    return mix(point, eye, min(voxels / distance(point, eye), 0.5));
}
