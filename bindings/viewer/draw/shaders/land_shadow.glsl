// The land casts the shadow of its smooth ground, sunk a little, so that no step casts one.
#include "relief.glsl"

#ifdef VERTEX
layout(location = 0) in vec4 corner; // as in far_land.glsl
layout(location = 1) in vec2 chunk;

void main()
{
    vec2 at = min(chunk + corner.xy + 0.5, ambience.map_size.xy);
    gl_Position = project(vec3(at, min(relief_at(at).ground, cutaway) - 0.3 - 0.4 * corner.w));
}
#else
void main()
{
}
#endif
