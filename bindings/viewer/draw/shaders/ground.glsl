// How the land is painted and lit, near or far.
#include "light.glsl"
#include "relief.glsl"
#include "weather.glsl"

#ifdef MARKED
#include "marks.glsl"
#else
#define marked(colour, position) (colour)
#endif

// Weights of the eight texture layers.
struct Layers {
    vec4 first, second;
};

Layers only_layer(float layer)
{
    return Layers(vec4(equal(vec4(layer), vec4(0.0, 1.0, 2.0, 3.0))),
                  vec4(equal(vec4(layer), vec4(4.0, 5.0, 6.0, 7.0))));
}

// The lowest quality reads one page of grain, whose likest layers stand in for the other page's.
Layers for_quality(Layers layers)
{
#if QUALITY == 0
    layers.first +=
        vec4(0.0, layers.second.x + layers.second.y, layers.second.z + layers.second.w, 0.0);
#endif
    return layers;
}

// The light on land but for the sun's and the lanterns', and in w the sun's share before shadows.
vec4 land_light(vec3 normal, float openness, float cover)
{
    float open = 1.0 - ambience.crease_shade * (1.0 - openness * openness);
    vec3 cave =
        vec3(0.92, 0.96, 1.08) * ambience.cave_light * (0.8 + 0.2 * normal.z + 0.15 * normal.x);
    float sun = sun_share(normal) * (1.0 - cover) * (QUALITY == 0 ? open : 0.5 + 0.5 * open);
    return vec4(mix(sky_light(normal) * open, cave, cover), sun);
}

vec4 patches_at(vec3 position)
{
    return blots_at((position.xy + position.z * vec2(0.9, 1.3)) / 230.0);
}

// Lighter patches and strokes lean warm, and darker ones cool. Both even out, so that the mean
// colour stays the data's.
vec3 patch_tint(vec4 patches, Layers layers)
{
    vec3 drier = mix(vec3(0.45), vec3(1.5, 0.6, 0.1), layers.first.x);
    return 1.0 + ambience.patchiness * (patches.x * drier + patches.y * vec3(0.5, 0.45, 0.3));
}

vec3 grain_tint(float grain, Layers layers)
{
    return 1.0 + grain * mix(vec3(1.08, 1.0, 0.88), vec3(1.35, 1.0, 0.55), layers.first.x);
}

// What the cutaway leaves of the light at a height. Its cap is dark, so that caves stand out.
float cap_tint(float height, float hatching)
{
    return 1.0 -
           smoothstep(-0.2, -0.03, height - cutaway) * ambience.cap_shade * (1.0 + 0.14 * hatching);
}

#ifdef FRAGMENT
const float GRAIN_SPAN = 32.0;

float grain_on(vec2 place, Layers layers)
{
    float grain = dot(texture(grain_map, vec3(place, 0.0)) - 0.5, layers.first);
#if QUALITY > 0
    grain += dot(texture(grain_map, vec3(place, 1.0)) - 0.5, layers.second);
#endif
    return grain;
}

// Light and dark, about 0. `patches` bends it and swaps it for a turned copy, to hide its repeats.
float grain_at(vec3 position, vec3 normal, Layers layers, vec4 patches)
{
    const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);
    vec3 place = position / GRAIN_SPAN;
    vec2 level = TURN * place.xy + patches.xy * 0.1;
    vec3 weights = normal * normal;
#if QUALITY == 0
    vec2 upright = vec2(weights.x > weights.y ? place.y : place.x, place.z);
    return grain_on(weights.z > 0.3 ? level : upright, layers);
#else
    weights *= weights * vec3(1.0, 1.0, 2.0);
    float top = grain_on(level, layers);
#if QUALITY > 1
    top = mix(top, grain_on(TURN * TURN * place.yx * 0.83, layers),
              smoothstep(-0.04, 0.04, patches.z));
#endif
    vec3 grains = vec3(grain_on(place.yz, layers), grain_on(place.xz, layers), top);
    return dot(grains, weights) / (weights.x + weights.y + weights.z);
#endif
}

// How much of a pixel is the seam between two whole numbers. It fades before it would shimmer.
float seam_at(float along, float width)
{
    float blur = fwidth(along);
    float seam = smoothstep(0.5 - width - blur, 0.5 - width + blur, abs(fract(along) - 0.5));
    return seam * max(1.0 - 2.5 * blur, 0.0);
}

// What is built is laid in courses: of short blocks if it is grey, and else of long boards.
float courses_at(vec3 colour, vec3 position, vec3 normal)
{
    vec3 weights = abs(normal);
    vec2 place = weights.x > weights.y ? position.yz : position.xz;
    place = weights.z > 0.9 ? position.xy : place;
    float course = floor(place.y);
    float along = place.x / (colour.r - colour.b < 0.17 ? 2.0 : 7.0) + course * 0.43;
    float joint = seam_at(along, colour.r - colour.b < 0.17 ? 0.035 : 0.008);
    float own = sin(floor(along) * 12.9 + course * 7.3) * max(1.0 - fwidth(place.y), 0.0);
    return 0.04 + 0.06 * own - 0.24 * max(seam_at(place.y, 0.06), joint);
}

// `open` is 1 under the sky.
vec3 painted(vec3 colour, vec3 position, vec3 normal, Layers layers, float open)
{
    vec4 patches = patches_at(position);
    float grain = grain_at(position, normal, layers, patches);
    colour *= patch_tint(patches, layers) * grain_tint(grain, layers);
#if QUALITY > 0
    colour *= 1.0 + smoothstep(0.5, 0.9, layers.second.w) * courses_at(colour, position, normal);
#endif
    float steep = 1.0 - smoothstep(0.4, 0.8, abs(normal.z));
    vec4 strata =
        blots_at(vec2((position.x + position.y) / 700.0, position.z / 22.0 + patches.y * 0.1));
    colour *= 1.0 + steep * strata.x * vec3(0.42, 0.38, 0.33);
    return dimmed(weathered_land(colour, position, normal, open, 0.8 * grain + 0.25 * patches.y));
}

float hatching_at(vec3 position)
{
    float across = (position.x + position.y) / 2.5;
    float blur = max(fwidth(across), 1e-4);
    return smoothstep(0.36 - blur, 0.36 + blur, abs(fract(across) - 0.5)) *
           max(1.0 - 3.0 * blur, 0.0);
}

// Land is lifted clear of the smooth ground that casts its shadows.
float land_sunshine(vec3 position, vec3 normal)
{
    return sunshine(position + normal * (1.0 - normal.z * normal.z) * 0.7, normal);
}
#endif
