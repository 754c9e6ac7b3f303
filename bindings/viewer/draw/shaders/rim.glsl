// The wall round the map, which fades into the mist below.
#include "ground.glsl"

HANDED_ON Point
{
    vec3 position;
    flat vec3 normal;
    flat float face;
}
point;

#ifdef VERTEX
layout(location = 0) in vec4 wall; // see rim.h

void main()
{
    bool runs_in_y = wall.z < 2.0;
    float high = mod(wall.z, 2.0);
    float stride = max(wall.w, 1.0);
    float along = floor(float(gl_VertexID / 2) / stride) * stride;
    vec2 size = ambience.map_size.xy;
    vec2 at =
        min(runs_in_y ? vec2(high * size.x, wall.y + along) : vec2(wall.x + along, high * size.y),
            size);
    point.normal = vec3(runs_in_y ? vec2(1.0, 0.0) : vec2(0.0, 1.0), 0.0) * (high * 2.0 - 1.0);
    point.face = wall.z;
    // A mesh has the top of its own wall, with a rounded edge.
    float top = wall.w > 0.0 ? far_height(at) : min(relief_at(at).ground, cutaway) - 1.2;
    point.position = vec3(at, gl_VertexID % 2 == 0 ? max(top, 0.0) : 0.0);
    gl_Position = project(point.position + point.normal * (wall.w > 0.0 ? 0.0 : 0.06));
}
#else
uniform sampler2D rim_map;
out vec4 pixel;

void main()
{
    vec3 position = point.position;
    bool runs_in_y = point.face < 2.0;
    vec2 size = vec2(runs_in_y ? ambience.map_size.y : ambience.map_size.x, ambience.map_size.z);
    vec2 at = vec2(runs_in_y ? position.y : position.x, position.z);
    at = clamp(at + blots_at(at / 24.0).xy * 1.6, vec2(0.5), size - 0.5);
    vec4 strata =
        texture(rim_map, (at + vec2(0.0, point.face * size.y)) / vec2(textureSize(rim_map, 0)));

    Layers stone = for_quality(only_layer(4.0));
    vec3 paint = mix(strata.rgb, painted(strata.rgb, position, point.normal, stone, 0.0), strata.a);
    vec4 light = land_light(point.normal, 1.0, 0.0);
    float below = min(ambience.focus.z, cutaway) - position.z;
    float mist = smoothstep(0.35, 1.0, below / ambience.rim_depth);
    pixel =
        vec4(seen_through(air_before(position, mist), paint * (light.rgb + ambience.sun * light.w)),
             1.0);
}
#endif
