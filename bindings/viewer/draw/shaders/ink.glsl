// A figure in one colour, swollen by some pixels.
#include "frame.glsl"
#ifdef CREATURE
#include "creature.glsl"
#else
#include "figure.glsl"
#endif
#include "lift.glsl"
#include "light.glsl"

#ifdef VERTEX
// The width at 1080 lines; the distance up to which it is full; the least share of it; and 1 to put
// the line behind the whole figure.
uniform vec4 pen;

out vec3 place;

void main()
{
    vec3 outward;
    pose(place, outward);
    vec4 middle = recorded(MIDDLE);
    float range = distance(eye, middle.xyz);
    float width = pen.x / 1080.0 * clamp(pen.y / range, pen.z, 1.0); // of the picture's height

    // The ground at a figure's feet would hide a line that was no nearer than they are.
    float nearer = min(width * range * 1.2, 0.5);
    float back = range + middle.w * mix(0.42, 0.62, abs(eye.z - middle.z) / range);
    nearer = mix(nearer, min(distance(eye, place) - back, 0.0), pen.w);
    gl_Position = project(lifted(place, nearer));

    vec4 at = project(place), turn = world_to_clip * vec4(outward, 0.0);
    vec2 way = (turn.xy * at.w - at.xy * turn.w) * screen.xy;
    way /= max(length(way), 1e-6);
    gl_Position.xy += way * width * 2.0 * vec2(screen.y / screen.x, 1.0) * gl_Position.w;
}
#else
uniform vec4 ink;
in vec3 place;
out vec4 fragment;

void main()
{
#ifdef GLOW
    fragment = ink;
#else
    fragment = vec4(finished(ink.rgb, place), 1.0);
#endif
}
#endif
