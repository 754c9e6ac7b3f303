// A line of some pixels' width, with soft sides.
#include "lift.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in float width;
layout(location = 3) in float lift;
layout(location = 4) in vec4 colour;

noperspective out float across; // in pixels from its middle
flat out float reach;
flat out vec4 paint;

// The end of a line that runs behind the eye is brought back in front of it.
vec4 in_front(vec4 end, vec4 other)
{
    const float NEAREST = 0.05;
    bool crosses = end.w < NEAREST && other.w > NEAREST;
    return crosses ? mix(end, other, (NEAREST - end.w) / (other.w - end.w)) : end;
}

void main()
{
    vec4 a = project(lifted(from, lift)), b = project(lifted(to, lift));
    vec4 start = in_front(a, b), end = in_front(b, a);
    vec2 way = (end.xy / end.w - start.xy / start.w) * screen.xy;
    way /= max(length(way), 1e-6);
    reach = 0.5 * width * screen.y / 1080.0 + 0.5;
    across = (gl_VertexID & 1) == 0 ? -reach : reach;
    paint = colour;
    gl_Position = gl_VertexID < 2 ? start : end;
    gl_Position.xy += vec2(-way.y, way.x) * across * 2.0 / screen.xy * gl_Position.w;
}
#else
noperspective in float across;
flat in float reach;
flat in vec4 paint;
out vec4 fragment;

void main()
{
    fragment = vec4(paint.rgb, paint.a * clamp(reach - abs(across), 0.0, 1.0));
}
#endif
