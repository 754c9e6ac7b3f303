// An animal's coat, with its markings and its covering, and its horns and eyes.
#include "creature.glsl"
#include "light.glsl"

// See `enum tint` and `enum covering`.
const int TINT_COAT = 0, TINT_PLAIN = 1, TINT_MARK = 2, TINT_EYE = 8, TINT_PUPIL = 9;
const int FEATHERED = 2, SCALED = 3, SHELLED = 4;
const vec3 CREAM = vec3(0.96, 0.91, 0.80), COLLAR = vec3(0.86, 0.13, 0.16);

#ifdef VERTEX
out vec3 place, outward;
out vec3 on_body, dye;
out vec2 surface; // how far it faces up at rest, and 1 where it has markings
flat out vec4 pattern;
flat out vec3 manner; // its tint, the kind of its markings, and a number of its own

// A bright colour that goes with the coat.
vec3 accent_of(vec3 coat)
{
    return coat.r > coat.g * 1.45 ? vec3(0.97, 0.76, 0.30) : vec3(0.93, 0.50, 0.22);
}

void main()
{
    pose(place, outward);
    gl_Position = project(place);
#ifndef SHADOW
    vec4 coat = recorded(COAT), own = recorded(MANNER);
    int tint = int(paint.z);
    bool shut = own.x > 0.5 && tint >= TINT_EYE;
    pattern = recorded(PATTERN);
    vec3 tints[] = vec3[](coat.rgb, coat.rgb, pattern.rgb, mix(coat.rgb, CREAM, 0.62), CREAM,
                          coat.rgb * 0.15 + vec3(0.13, 0.09, 0.08), accent_of(coat.rgb), COLLAR,
                          vec3(1.0), vec3(0.07, 0.05, 0.06));
    dye = shut ? coat.rgb * (tint == TINT_EYE ? 0.9 : 0.7) : tints[tint];
    on_body = position;
    surface = vec2(normal.z, tint == TINT_COAT);
    manner = vec3(shut ? TINT_PLAIN : tint, coat.a, own.y);
#endif
}
#elif defined(SHADOW)
void main() {}
#else
in vec3 place, outward;
in vec3 on_body, dye;
in vec2 surface;
flat in vec4 pattern;
flat in vec3 manner;
out vec4 fragment;

// Above 0 inside a saddle, stripes, spots, patches or a line down the back.
float markings(vec3 at, float up)
{
    int kind = int(manner.y);
    vec3 own = at + manner.z * 7.0;
    if (kind == 0)
        return up - 0.6 + 0.1 * sin(at.x * 24.0);
    if (kind == 1)
        return 0.4 * (sin(at.x * 42.0 + 1.5 * sin(own.z * 14.0)) - 1.0 + 0.9 * up);
    if (kind == 2)
        return 0.3 * (dot(sin(own * 44.0 + 1.2 * sin(own.yzx * 19.0)), vec3(1.0)) - 1.45);
    if (kind == 3)
        return 0.25 * (dot(sin(own * 13.0 + 1.4 * sin(own.zxy * 11.0)), vec3(1.0)) - 0.5);
    return 0.14 - abs(up - 0.62 + 0.06 * sin(at.x * 50.0));
}

// From -1 to 1: strands of fur, or rows of feathers, scales or plates.
float grain(vec3 at, int covering, float pixel)
{
    vec2 wrapped = vec2(at.x, at.z - abs(at.y));
    if (covering < FEATHERED) {
        float strands = sin(wrapped.y * 150.0 + 2.5 * sin(wrapped.x * 31.0 + wrapped.y * 47.0));
        return 0.45 * strands * (1.0 - smoothstep(0.006, 0.02, pixel));
    }
    if (covering > SHELLED)
        return 0.0;
    float count = covering == SCALED ? 24.0 : 13.0;
    vec2 cell = wrapped * count;
    cell.y += 0.5 * floor(cell.x);
    float rim = length(fract(cell) - vec2(1.0, 0.5));
    return (0.6 - 1.6 * smoothstep(0.55, 1.0, rim)) * (1.0 - smoothstep(0.2, 0.5, pixel * count));
}

void main()
{
    vec3 normal = normalize(outward);
    vec3 to_eye = normalize(eye - place);
    int tint = int(manner.x), covering = int(pattern.a);
    float pixel = length(fwidth(on_body));
    vec3 paint = dye;
    if (tint <= TINT_MARK) {
        float edge = 0.03 + 5.0 * pixel;
        paint = mix(paint, pattern.rgb,
                    surface.y * smoothstep(-edge, edge, markings(on_body, surface.x)));
        paint = mix(paint, mix(dye, CREAM, 0.6), surface.y * smoothstep(0.25, 0.6, -surface.x));
#if QUALITY > 0
        paint *= 1.0 + 0.11 * grain(on_body, covering, pixel);
#endif
    }
    vec3 colour = lit(paint, place + to_sun * 0.8, normal, 1.0);
    float towards = max(dot(normal, to_eye), 0.0);
    colour *= 1.0 + 0.25 * (1.0 - smoothstep(0.1, 0.5, towards)) * max(normal.z + 0.3, 0.0);
    float glint = dot(normal, normalize(to_eye + vec3(0.25, 0.0, 0.8)));
    if (tint == TINT_PUPIL)
        colour += ambience.sky * 1.5 * smoothstep(0.94, 0.96, glint);
    else if (covering >= SHELLED)
        colour += ambience.sky * 0.22 * smoothstep(0.93, 0.98, glint);
    fragment = vec4(finished(colour, place), 1.0);
}
#endif
