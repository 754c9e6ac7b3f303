// The mesh of water and lava.
#include "fluid.glsl"
#include "relief.glsl"

HANDED_ON Point {
    vec3 position;
    centroid HANDED_ON vec4 colour;
    vec3 lanterns;
    float depth;
    float cover;
    flat float lava;
} point;

vec4 shaded()
{
    vec2 ripples = ripples_at(point.position);
    float sun = sunshine(point.position, vec3(0.0, 0.0, 1.0)) * (1.0 - point.cover);
    vec3 light = mix(still_light(sun), vec3(ambience.cave_light), point.cover) + point.lanterns;
    vec4 water = water_look(point.colour, point.depth, ripples, light,
                            sheen_at(point.position, ripples, sun));

    float shore = point.depth + ripples.y * 0.22 + 0.04 * sin(times.x * 1.2566 + ripples.x * 6.0);
    float foam = smoothstep(0.1, 0.3, shore) - smoothstep(0.36, 0.5, shore);
    water = mix(water, vec4(light * 0.97, 0.75), foam * 0.5);
    water.a *= mix(0.35, 1.0, smoothstep(0.1, 0.45, shore));

    vec4 colour = point.lava > 0.5 ? vec4(lava_look(point.colour.rgb, ripples), 1.0) : water;
    return vec4(finished(colour.rgb, point.position), colour.a);
}

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal; // and in w, whether it is lava
layout(location = 2) in vec4 colour;

void main()
{
    float above = position.z - relief_at(position.xy).ground;
    point.position = vec3(position.xy, min(position.z, cutaway));
    point.colour = colour;
    point.lanterns = lantern_light(position, normal.xyz);
    point.lava = normal.w;
    point.cover = covered(above + 2.0);
    // The maps know nothing of a cave's floor, nor of what lies behind a side.
    point.depth = normal.z < 0.5 ? 4.0 : mix(max(above, 0.0), 2.0, point.cover);
#if QUALITY == 0
    point.colour = shaded();
#endif
    gl_Position = project(point.position);
}
#else
out vec4 pixel;

void main()
{
#if QUALITY == 0
    pixel = point.colour;
#else
    pixel = shaded();
#endif
}
#endif
