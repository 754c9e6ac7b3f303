// The maps of the land from above.
#include "frame.glsl"

#ifdef VERTEX
#define HANDED_ON out
#else
#define HANDED_ON in
#endif

uniform sampler2D height_map; // see relief_at
uniform sampler2D ground_map; // colour; alpha is 0 for lava, else 0.5 + water's depth / 32
uniform sampler2D pool_map;   // water's colour and opacity, or zeros
uniform sampler2D kind_map; // the texture layer, a fluid's top voxel, whether wet, and whether bare

// The ground without its voxels' steps.
struct Relief {
    vec3 normal;
    float ground;
    float openness;
};

vec2 map_place(vec2 at)
{
    return clamp(at, vec2(0.5), ambience.map_size.xy - 0.5) / vec2(textureSize(height_map, 0));
}

Relief relief_at(vec2 at)
{
    vec4 texel = textureLod(height_map, map_place(at), 0.0);
    vec2 lean = texel.xy * 2.0 - 1.0;
    return Relief(vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.01))), texel.z * 256.0, texel.w);
}

vec4 kind_at(vec2 at)
{
    return round(textureLod(kind_map, map_place(floor(at) + 0.5), 0.0) * 255.0);
}

// The height of the far land, on which fluids are only painted.
float far_height(vec2 at)
{
    vec4 kind = kind_at(at);
    return min(kind.b > 0.0 ? kind.g + 0.8 : relief_at(at).ground, cutaway);
}

// 1 where land lies over a point.
float covered(float above_ground)
{
    return smoothstep(1.2, 5.0, -above_ground);
}
