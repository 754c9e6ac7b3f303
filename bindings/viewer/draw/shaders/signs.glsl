// Small pictures, each drawn from the distance to its outline in a square from -1 to 1.
#include "lift.glsl"
#include "light.glsl"

const int BLOB = 0, GOAL = 1, DUST = 2, CHIP = 3, DOT = 4, STAR = 5, SNORE = 6, NOTE = 7, CLOUD = 8,
          SPEECH = 9, WARM_SPEECH = 10, CROSS_SPEECH = 11, AXE = 12, BERRIES = 13, FISH = 14,
          SIGHTS = 15;

#ifdef VERTEX
layout(location = 0) in vec3 at;
layout(location = 1) in vec2 offset;
layout(location = 2) in float radius;
layout(location = 3) in float turn;
layout(location = 4) in float lift;
layout(location = 5) in vec4 colour;
layout(location = 6) in float shape_number;

out vec2 point;
flat out vec4 paint;
flat out int shape;

void main()
{
#ifdef LYING
    mat2x3 axes = mat2x3(1.0);
#else
    mat4 rows = transpose(world_to_clip);
    mat2x3 axes = mat2x3(normalize(rows[0].xyz), normalize(rows[1].xyz));
#endif
    point = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    shape = int(shape_number);
    paint = colour;
    if (shape == DUST || shape == CHIP || shape == DOT)
        paint.rgb *= min(sky_light(vec3(0.0, 0.0, 1.0)) * 1.8, 1.0);
    vec2 turned = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * point;
    gl_Position = project(lifted(at + axes * (offset + turned * radius), lift));
}
#else
in vec2 point;
flat in vec4 paint;
flat in int shape;
out vec4 fragment;

const vec3 OUTLINE = vec3(0.16, 0.11, 0.10);

float disc(vec2 middle, float radius)
{
    return distance(point, middle) - radius;
}

float bar(vec2 from, vec2 to, float radius)
{
    vec2 span = to - from;
    return disc(from + span * clamp(dot(point - from, span) / dot(span, span), 0.0, 1.0), radius);
}

float snore()
{
    vec2 a = vec2(-0.42, 0.5), b = vec2(0.42, 0.5);
    return min(min(bar(a, b, 0.13), bar(b, -b, 0.13)), bar(-b, -a, 0.13));
}

float note()
{
    vec2 top = vec2(0.06, 0.66);
    float stem = min(bar(vec2(0.06, -0.4), top, 0.09), bar(top, vec2(0.5, 0.36), 0.11));
    return min(stem, disc(vec2(-0.17, -0.42), 0.32));
}

float cloud()
{
    float puffs = min(disc(vec2(-0.2, 0.2), 0.36), disc(vec2(0.26, 0.12), 0.3));
    return min(puffs, bar(vec2(-0.56, -0.12), vec2(0.56, -0.12), 0.25));
}

float star()
{
    float spike = abs(fract(atan(point.y, point.x) * 5.0 / radians(360.0)) * 2.0 - 1.0);
    return 0.9 * (length(point) - 0.38 - 0.46 * spike * spike);
}

float bubble()
{
    return min(bar(vec2(-0.2, 0.16), vec2(0.2, 0.16), 0.62),
               bar(vec2(-0.22, -0.3), vec2(-0.5, -0.76), 0.04 + 0.3 * (point.y + 0.76)));
}

float heart(vec2 at)
{
    vec2 side = vec2(abs(at.x), at.y);
    float lobes = distance(side, vec2(0.18, 0.32)) - 0.22;
    return min(lobes, max(dot(side - vec2(0.0, -0.24), vec2(0.76, -0.65)), side.y - 0.2));
}

float emblem()
{
    vec2 side = abs(point);
    if (shape == AXE) {
        vec2 on_head = mat2(0.89, 0.46, -0.46, 0.89) * (point - vec2(0.0, 0.26));
        float head = max(abs(on_head.y) - 0.14 - 0.3 * on_head.x, abs(on_head.x - 0.16) - 0.34);
        return min(head, bar(vec2(-0.36, -0.46), vec2(0.12, 0.5), 0.08));
    }
    if (shape == BERRIES) {
        float upper = distance(vec2(side.x, point.y), vec2(0.25, 0.06)) - 0.21;
        float stalk = bar(vec2(0.0, 0.26), vec2(0.14, 0.56), 0.07);
        return min(min(upper, disc(vec2(0.0, -0.35), 0.21)), stalk);
    }
    if (shape == FISH)
        return min(distance(vec2(point.x, side.y), vec2(0.16, -0.26)) - 0.54,
                   max(side.y + point.x + 0.22, -0.56 - point.x));
    if (shape == SIGHTS)
        return min(abs(length(point) - 0.38) - 0.07,
                   max(min(side.x, side.y) - 0.06, length(point) - 0.62));
    return heart(point / 1.3 + vec2(0.0, 0.19)) * 1.3;
}

// A badge's emblem, or a heart, a flash or three dots: its colour, and the distance to it.
vec4 saying()
{
    if (shape >= AXE)
        return vec4(OUTLINE, emblem());
    if (shape == WARM_SPEECH)
        return vec4(0.88, 0.27, 0.33, heart(point));
    if (shape == CROSS_SPEECH) {
        vec2 a = vec2(-0.17, 0.14), b = vec2(0.17, 0.18);
        float flash = min(bar(vec2(0.1, 0.54), a, 0.075), bar(b, vec2(-0.1, -0.22), 0.075));
        return vec4(0.42, 0.25, 0.55, min(flash, bar(a, b, 0.075)));
    }
    float dots = distance(vec2(abs(abs(point.x) - 0.18), point.y), vec2(0.18, 0.16)) - 0.105;
    return vec4(0.36, 0.30, 0.27, dots);
}

float outline()
{
    if (shape >= AXE)
        return disc(vec2(0.0), 0.82);
    if (shape == CHIP)
        return max(abs(point.x) + 0.4 * point.y, abs(point.y) - 0.2 * point.x) - 0.55;
    if (shape == STAR)
        return star();
    if (shape == SNORE)
        return snore();
    if (shape == NOTE)
        return note();
    return shape == CLOUD ? cloud() : bubble();
}

void main()
{
    float pixel = length(fwidth(point)) * 0.7;
    float out_from_middle = length(point);
    fragment = paint;
    if (shape == BLOB || shape == DUST) {
        fragment.a *= 1.0 - smoothstep(0.4, 1.0, out_from_middle);
    } else if (shape == DOT) {
        fragment.rgb *= 1.0 + 0.2 * point.y - 0.3 * dot(point, point); // as round as a ball
        fragment.a *= clamp((1.0 - out_from_middle) / pixel, 0.0, 1.0);
    } else if (shape == GOAL) {
        float edge = min(abs(out_from_middle - 0.76) - 0.09, out_from_middle - 0.24);
        fragment.a *= clamp(0.5 - edge / pixel, 0.0, 1.0);
    }
#ifndef LYING
    else {
        float edge = outline();
        vec4 said = saying();
        if (shape >= SPEECH)
            fragment.rgb = mix(fragment.rgb, said.rgb, clamp(0.5 - said.w / pixel, 0.0, 1.0));
        fragment.rgb = mix(OUTLINE, fragment.rgb, clamp(0.5 - edge / pixel, 0.0, 1.0));
        fragment.a *= clamp(0.5 - (edge - 0.1) / pixel, 0.0, 1.0);
    }
#endif
}
#endif
