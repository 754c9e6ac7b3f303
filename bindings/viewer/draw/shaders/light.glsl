// How every surface is lit and graded.
#include "frame.glsl"

// The light that falls on a surface, without the sun's shadows: cheap, and for either stage.
vec3 sky_light(vec3 normal)
{
    return mix(vec3(0.30, 0.26, 0.22), vec3(0.50, 0.52, 0.56), normal.z * 0.5 + 0.5);
}

#ifdef FRAGMENT
// `paint` is in sRGB. `openness` runs from 0 in a crease to 1 under open sky.
vec3 lit(vec3 paint, vec3 position, vec3 normal, float openness)
{
    return paint * (sky_light(normal) * openness + vec3(0.7, 0.62, 0.5) * max(dot(normal, to_sun), 0.0));
}

// What goes on the screen: a colour from `lit`, or one that glows, through the haze and the grade.
vec3 finished(vec3 colour, vec3 position)
{
    return colour;
}
#endif
