// The land's mesh.
#include "ground.glsl"

HANDED_ON Point
{
    vec3 position;
    vec3 normal;
    centroid HANDED_ON vec3 colour;
    centroid HANDED_ON vec4 light;
    vec4 first, second;
    float open; // to the sky
}
point;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in vec4 first;
layout(location = 4) in vec4 second;

// The relief's normal, wherever the mesh follows the relief.
vec3 without_steps(vec3 normal, vec3 position)
{
    Relief relief = relief_at(position.xy);
    float apart = abs(position.z - relief.ground) * relief.normal.z;
    float follows = (1.0 - smoothstep(0.9, 1.8, apart)) * smoothstep(-0.3, 0.0, normal.z) *
                    smoothstep(0.1, 0.45, dot(normal, relief.normal));
    return normalize(mix(normal, relief.normal, follows * 0.95));
}

// Where the ground's map shows lava, it has the lava's colour.
vec3 lava_light(vec2 at)
{
    vec3 light = vec3(0.0);
    for (int i = 0; i < 8; i++) {
        vec2 aside = vec2(cos(float(i) * 2.4), sin(float(i) * 2.4)) * (1.5 + 0.5 * float(i));
        vec4 ground = textureLod(ground_map, map_place(at + aside), 0.0);
        light += ground.rgb * ground.rgb * max(0.98 - 2.0 * ground.a, 0.0);
    }
    return light * 0.3;
}

void main()
{
    // Until it is meshed again, what a new cutaway takes away is pressed flat.
    point.position = vec3(position.xy, min(position.z, cutaway));

    // A wall is judged by the ground at its foot.
    float gentle = smoothstep(0.2, 0.5, normal.z);
    Relief relief = relief_at(position.xy + normal.xy * (1.0 - gentle) * 1.2);
    float above = point.position.z - relief.ground;
    float on_top = gentle * (1.0 - smoothstep(1.0, 2.0, abs(above)));
    point.open = (1.0 - smoothstep(1.5, 3.5, -above)) * step(point.position.z, cutaway - 0.6);
    point.normal = without_steps(normal, point.position);
    float openness = mix(relief.openness, 1.0, smoothstep(0.5, 12.0, above));
    // Eaves and roofs are no cave, and a wall's foot is no crease.
    float built = 0.65 * second.w;
    point.light =
        land_light(point.normal, mix(openness, 1.0, built), covered(above) * (1.0 - built));
    point.light.rgb += lantern_light(position, point.normal);
#if QUALITY > 0
    point.light.rgb += lava_light(position.xy) * (1.0 - smoothstep(2.0, 6.0, abs(above)));
#endif

    Layers layers = Layers(first, second);
    vec4 kind = kind_at(position.xy);
    if (kind.a * on_top > 128.0)
        layers = only_layer(kind.r);
    layers = for_quality(layers);
    point.first = layers.first;
    point.second = layers.second;
    // The map's colours, unlike the mesh's, show no step's side on a slope.
    vec4 mapped = textureLod(ground_map, map_place(position.xy), 0.0);
    point.colour = mix(colour, mapped.rgb, on_top * step(0.49, mapped.a));
#if QUALITY == 0
    vec4 patches = patches_at(position);
    vec3 paint = dimmed(weathered_land(point.colour * patch_tint(patches, layers), position,
                                       point.normal, point.open, 0.25 * patches.y));
    paint *= cap_tint(point.position.z, 0.0);
    point.colour =
        finished(paint * (point.light.rgb + ambience.sun * point.light.w), point.position);
#endif
    gl_Position = project(point.position);
}
#else
out vec4 pixel;

void main()
{
    Layers layers = Layers(point.first, point.second);
#if QUALITY == 0
    vec3 colour = point.colour *
                  grain_tint(grain_at(point.position, point.normal, layers, vec4(0.0)), layers);
#else
    vec3 paint = painted(point.colour, point.position, point.normal, layers, point.open);
    paint *= cap_tint(point.position.z, hatching_at(point.position));
    float sun = point.light.w * land_sunshine(point.position, point.normal);
    vec3 colour = finished(paint * (point.light.rgb + ambience.sun * sun), point.position);
#endif
    pixel = vec4(marked(colour, point.position), 1.0);
}
#endif
