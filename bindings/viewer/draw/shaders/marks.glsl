// What is painted on the ground: jobs, and the area of a tool. See marks/tints.h.
#include "frame.glsl"

#ifdef FRAGMENT
uniform sampler2D marks_map;

layout(std140) uniform Marks {
    mat4 work_colours;
    vec2 to_marks_map;
    float area_opacity, edge_opacity;
    vec4 tool_low, tool_high; // the first's w is 1 if there is an area
};

vec3 marked(vec3 colour, vec3 position)
{
    float dimming = min(0.35 + ambience.sky.g + ambience.sun.g, 1.0);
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
