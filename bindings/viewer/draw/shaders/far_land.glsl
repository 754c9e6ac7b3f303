// A grid that the relief maps raise and colour.
#include "fluid.glsl"
#include "ground.glsl"

HANDED_ON Point
{
    vec3 position;
    vec3 lanterns;
    vec4 first, second;
    float drop; // down a skirt
#if QUALITY == 0
    vec3 light;
    vec4 sheen, air;
#endif
}
point;

#ifdef VERTEX
layout(
    location = 0) in vec4 corner; // x and y, whether it is on the skirt's hem, and the grid's step
layout(location = 1) in vec2 chunk;

void main()
{
    vec2 at = min(chunk + corner.xy, ambience.map_size.xy);
    point.position = vec3(at, far_height(at));
    point.lanterns = lantern_light(point.position, vec3(0.0, 0.0, 1.0));
    Layers layers = for_quality(only_layer(kind_at(at).r));
    point.first = layers.first;
    point.second = layers.second;
    // The map's own edge has a wall instead of a skirt.
    bool inside = all(greaterThan(at, vec2(0.0))) && all(lessThan(at, ambience.map_size.xy));
    point.drop = inside ? corner.z * min(24.0, point.position.z) : 0.0;
#if QUALITY == 0
    Relief relief = relief_at(at);
    vec4 light = land_light(relief.normal, relief.openness, 0.0);
    point.light = (light.rgb + point.lanterns + ambience.sun * light.w) *
                  patch_tint(patches_at(point.position), layers) * cap_tint(relief.ground, 0.0);
    point.sheen = sheen_at(point.position, vec2(0.0), 1.0);
    point.air = air_before(point.position, 0.0);
#endif
    gl_Position = project(point.position - vec3(0.0, 0.0, point.drop));
}
#else
out vec4 pixel;

void main()
{
    vec3 position = point.position;
    Layers layers = Layers(point.first, point.second);
    vec4 ground = texture(ground_map, map_place(position.xy));
    vec4 pool = texture(pool_map, map_place(position.xy));
#if QUALITY == 0
    float grain = grain_at(position, vec3(0.0, 0.0, 1.0), layers, vec4(0.0));
    float open = step(position.z, cutaway - 0.6);
    vec3 colour = dimmed(weathered_land(ground.rgb, position, vec3(0.0, 0.0, 1.0), open, 0.0)) *
                  grain_tint(grain, layers) * point.light;
    float sun = 1.0;
    vec2 ripples = vec2(0.1, grain);
    vec4 sheen = point.sheen;
    vec4 air = point.air;
#else
    Relief relief = relief_at(position.xy);
    vec4 light = land_light(relief.normal, relief.openness, 0.0);
    float sun = land_sunshine(vec3(position.xy, max(position.z, relief.ground)), relief.normal);
    vec3 colour =
        painted(ground.rgb, position, relief.normal, layers, step(position.z, cutaway - 0.6)) *
        cap_tint(relief.ground, hatching_at(position)) *
        (light.rgb + point.lanterns + ambience.sun * light.w * sun);
    vec2 ripples = ripples_at(position);
    vec4 sheen = sheen_at(position, ripples, sun);
    vec4 air = air_before(position, 0.0);
#endif

    // Dry texels are zeros, so a shore's colour is found from its wet share. A skirt is seen
    // through the water in front of it, and needs none of its own.
    float wet = clamp(pool.a / 0.7, 0.0, 1.0);
    float depth = max(ground.a - 0.5, 0.0) * 32.0;
    vec4 water =
        water_look(pool / max(wet, 0.01), depth, ripples, still_light(sun) + point.lanterns, sheen);
    colour = mix(colour, water.rgb, water.a * smoothstep(0.2, 0.8, wet) * step(point.drop, 0.001));
    colour = mix(colour, lava_look(ground.rgb, ripples), 1.0 - smoothstep(0.15, 0.35, ground.a));
    pixel = vec4(marked(seen_through(air, colour), position), 1.0);
}
#endif
