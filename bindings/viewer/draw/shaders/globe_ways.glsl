// A planet's rivers and roads. One that is thinner than a pixel is fainter instead.
#include "globe_air.glsl"
#ifdef VERTEX
layout(location = 0) in vec3 at;
layout(location = 1) in vec3 across;
layout(location = 2) in vec3 kind; // its side, its width, and whether it is a road
out vec3 point;
out vec3 band; // pixels from its middle, and to its edge; whether it is a road

void main()
{
    float pixels = lens.y * lens.z / (lens.w - dot(at, axes[2])); // in a radian
    float edge = kind.y / 2.0 * pixels;
    band = vec3(kind.x * (edge + 2.0), edge, kind.z);
    point = at + across * band.x / pixels;
    vec3 seen_at = point * axes;
    gl_Position = vec4(2.0 * lens.z * seen_at.xy * vec2(lens.y / lens.x, 1.0), 0.0,
                       lens.w - seen_at.z);
}
#else
uniform vec4 river_colour, road_colour;
in vec3 point;
in vec3 band;
out vec4 pixel;

void main()
{
    float core = clamp(band.y + 0.5 - abs(band.x), 0.0, 1.0);
    // A road has a dark verge, which sets it off from sand.
    float verge = band.z * 0.4 * clamp(band.y + 1.6 - abs(band.x), 0.0, 1.0) * min(band.y * 1.5, 1.0);
    float whole = core + verge * (1.0 - core), cover = whole;
    cover *= smoothstep(0.0, 0.15, facing_of(point));
    if (band.z < 0.5)
        cover *= smoothstep(-0.25, 0.0, texture(relief_cube, point).r);
    if (cover == 0.0)
        discard;
    vec4 colour = band.z < 0.5 ? river_colour : road_colour;
    pixel = vec4(seen(colour.rgb * mix(0.25, 1.0, core / whole), point), colour.a * cover);
}
#endif
