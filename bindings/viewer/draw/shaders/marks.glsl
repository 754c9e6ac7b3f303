// What is painted on the ground: jobs, zones, and the area of a tool. See marks/tints.h.
#include "frame.glsl"

#ifdef FRAGMENT
uniform sampler2D marks_map, zone_map;

layout(std140) uniform Marks {
    mat4 work_colours;
    vec2 to_marks_map;
    float area_opacity, edge_opacity;
    vec4 tool_low;  // its w is 1 if there is an area
    vec4 tool_high; // its w is the spacing of furrows
    vec4 washes[7];
};

const int FIELD = 2;
const float EDGE_WIDTH = 0.22;

// `daub` is as `struct daub`, and `pixel` is how many columns one covers.
vec3 washed(vec3 colour, vec3 position, ivec2 daub, float dimming, float pixel)
{
    if (daub.y == 0)
        return colour;
    vec4 wash = washes[daub.y >> 4];
    vec4 is_open = vec4(equal(ivec4(daub.y) & ivec4(1, 2, 4, 8), ivec4(0)));
    vec4 to_edges = vec4(fract(position.xy), 1.0 - fract(position.xy)) + 9.0 * is_open;
    float to_edge = min(min(to_edges.x, to_edges.y), min(to_edges.z, to_edges.w));
    float edge = 1.0 - smoothstep(EDGE_WIDTH, EDGE_WIDTH + pixel, to_edge);
    float within = clamp(4.0 * (1.25 - abs(position.z - float(daub.x))), 0.0, 1.0);
    float ridge = cos((position.y - 0.5) * 6.2832 / tool_high.w) * max(1.0 - pixel, 0.0);
    if (daub.y >> 4 == FIELD)
        wash.rgb *= 1.0 + 0.22 * ridge;
    return mix(colour, wash.rgb * dimming, within * mix(wash.a, max(wash.a, edge_opacity), edge));
}

vec3 marked(vec3 colour, vec3 position)
{
    float dimming = min(0.35 + ambience.sky.g + ambience.sun.g, 1.0);
    ivec2 column = clamp(ivec2(position.xy), ivec2(0), textureSize(zone_map, 0) - 1);
    ivec4 daubs = ivec4(texelFetch(zone_map, column, 0) * 255.0 + 0.5);
    float pixel = 0.7 * length(fwidth(position.xy));
    float daylight = min(0.1 + ambience.sky.g + ambience.sun.g, 1.0);
    daylight *= 1.0 - 0.55 * smoothstep(0.3, 1.0, ambience.lamplight); // or a town's fields glow
    colour = washed(colour, position, daubs.xy, daylight, pixel);
    colour = washed(colour, position, daubs.zw, dimming, pixel);

    vec4 tint = textureLod(marks_map, position.xy * to_marks_map, 0.0) * 255.0;
    vec2 way = (tint.zw - 128.0) / 127.0;
    vec4 kinds = max(vec4(way, -way), 0.0);
    float cover = abs(way.x) + abs(way.y);
    float within = clamp(min(position.z - tint.x + 1.5, tint.y + 3.0 - position.z), 0.0, 1.0);
    float opacity = mix(edge_opacity, area_opacity, clamp(cover * 2.0 - 1.0, 0.0, 1.0));
    opacity *= clamp(cover * 3.0 - 0.3, 0.0, 1.0) * within;
    colour = mix(colour, (work_colours * kinds).rgb * dimming / max(cover, 0.01), opacity);

    vec3 room = min(position - tool_low.xyz, tool_high.xyz - position) + vec3(0.2, 0.2, 1.0);
    float in_tool = clamp(4.0 * min(room.x, min(room.y, room.z)), 0.0, 1.0) * tool_low.w;
    return mix(colour, work_colours[0].rgb * dimming, in_tool * edge_opacity * 0.6);
}
#endif
