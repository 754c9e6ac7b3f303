// A grid that the relief maps raise and colour.
#include "fluid.glsl"
#include "ground.glsl"

HANDED_ON Point {
    vec3 position;
    vec3 lanterns;
    vec4 first, second;
} point;

#ifdef VERTEX
layout(location = 0) in vec4 corner; // x and y, whether it is on the skirt's hem, and the grid's step
layout(location = 1) in vec2 chunk;

void main()
{
    vec2 at = min(chunk + corner.xy, ambience.map_size.xy);
    point.position = vec3(at, far_height(at));
    point.lanterns = lantern_light(point.position, vec3(0.0, 0.0, 1.0));
    vec4 layer = vec4(kind_at(at).r);
    Layers layers = for_quality(Layers(vec4(equal(layer, vec4(0.0, 1.0, 2.0, 3.0))),
                                       vec4(equal(layer, vec4(4.0, 5.0, 6.0, 7.0)))));
    point.first = layers.first;
    point.second = layers.second;
    // The map's own edge has a wall instead of a skirt.
    bool inside = all(greaterThan(at, vec2(0.0))) && all(lessThan(at, ambience.map_size.xy));
    float drop = inside ? corner.z * 24.0 : 0.0;
    gl_Position = project(point.position - vec3(0.0, 0.0, drop));
}
#else
out vec4 pixel;

void main()
{
    vec3 position = point.position;
    Relief relief = relief_at(position.xy);
    vec4 ground = textureLod(ground_map, map_place(position.xy), 0.0);
    vec4 pool = textureLod(pool_map, map_place(position.xy), 0.0);

    vec3 paint = painted(ground.rgb, position, relief.normal, Layers(point.first, point.second));
    paint = capped(paint, position, smoothstep(-0.3, -0.05, relief.ground - cutaway));
    vec4 light = land_light(relief.normal, relief.openness, 0.0);
    float sun = land_sunshine(vec3(position.xy, max(position.z, relief.ground)), relief.normal);
    vec3 colour = marked(paint * (light.rgb + point.lanterns + ambience.sun * light.w * sun), position);

    // Dry texels are zeros, so a shore's colour is found from its wet share.
    float wet = clamp(pool.a / 0.7, 0.0, 1.0);
    float depth = max(ground.a - 0.5, 0.0) * 32.0;
    vec2 ripples = ripples_at(position);
    vec4 water = water_look(pool / max(wet, 0.01), position, depth, ripples,
                            still_light(sun) + point.lanterns, sun);
    colour = mix(colour, water.rgb, water.a * smoothstep(0.2, 0.8, wet));
    colour = mix(colour, lava_look(ground.rgb, ripples), 1.0 - smoothstep(0.15, 0.35, ground.a));
    pixel = vec4(finished(colour, position), 1.0);
}
#endif
