// Sprites that face the eye: TONGUES of flame, or the SMOKE or EMBERS that a vent gives off.
#include "light.glsl"

#ifdef VERTEX
layout(location = 0) in vec4 spot; // and its size
layout(location = 1) in vec4 life; // when it was lit and when it ends, its luck and its height

uniform vec2 wind;
uniform vec3 clock; // game seconds since the sprites were made; a puff's life; the quads of each

out vec2 corner;
flat out vec4 tint;
flat out vec4 veil; // the air before a tongue
flat out float luck;

const vec2 CORNERS[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1),
                               vec2(-1, 1));

// Of one of a vent's quads: how far through its life it is, and whether the flame was alight when
// that began. It also gives the quad new luck.
vec2 cycle(float seconds)
{
    float number = float(gl_VertexID / 6);
    float turns = (clock.x - life.x) / seconds - (number + life.z) / clock.z;
    float age = fract(turns);
    luck = fract(life.z * 7.31 + number * 0.618 + floor(turns) * 0.377);
    return vec2(age, float(turns >= 0.0 && clock.x - age * seconds < life.y));
}

void main()
{
    corner = CORNERS[gl_VertexID % 6];
    vec3 to_eye = normalize(eye - spot.xyz);
    vec3 right = normalize(vec3(to_eye.y, -to_eye.x, 0.0) + vec3(1e-4, 0.0, 0.0));
    vec3 up = cross(right, to_eye);
    vec3 place = spot.xyz;
    veil = air_before(place, 0.0);
#if defined(TONGUES)
    luck = life.z;
    float grown = mix(0.35, 1.0, smoothstep(0.0, 0.8, clock.x - life.x)) *
                  step(life.x, clock.x + 0.1) * smoothstep(-0.3, 1.2, life.y - clock.x);
    float flicker = 1.0 + 0.14 * sin(times.x * 9.0 + luck * 40.0) +
                    0.1 * sin(times.x * 14.0 + luck * 91.0);
    vec2 lean = wind / (7.0 + length(wind));
    vec3 along = normalize(mix(vec3(lean, 1.0), up, 0.45));
    float size = spot.w * grown;
    // Nearer than the leaves or the wall that it burns.
    place += to_eye * spot.w * 1.4 + right * corner.x * size +
             along * (corner.y * 0.5 + 0.4) * size * life.w * flicker;
    tint = vec4(1.0);
#elif defined(SMOKE)
    vec2 age = cycle(clock.y);
    float seconds = age.x * clock.y;
    place += vec3(wind * seconds * 0.8 * sqrt(age.x), seconds * (2.8 + 1.6 * luck));
    place += right * sin(luck * 50.0 + seconds * 0.8) * age.x * 1.5;
    vec3 soot = mix(vec3(0.3, 0.27, 0.26), vec3(0.74, 0.71, 0.7), age.x * 0.7 + luck * 0.3);
    vec3 colour = soot * (ambience.sky + 0.6 * ambience.sun) +
                  FIRELIGHT * ambience.firelight * 0.5 * pow(1.0 - age.x, 3.0);
    float opacity = 0.55 * smoothstep(0.0, 0.12, age.x) * (1.0 - age.x);
#ifdef HOMELY
    colour = vec3(0.95, 0.93, 0.92) * (ambience.sky + 0.6 * ambience.sun);
    opacity *= 0.6;
#endif
    float size = spot.w * (0.6 + 2.2 * age.x) * age.y;
    tint = vec4(finished(colour, place), opacity * smoothstep(1.0, 4.0, distance(eye, place) / max(size, 0.1)));
    place += (right * corner.x + up * corner.y) * size;
#else
    vec2 age = cycle(2.2);
    float turn = luck * 60.0 + age.x * 5.0;
    place += vec3(wind * age.x * 2.0 + vec2(cos(turn), sin(turn)) * (spot.w * 0.5 + age.x * 2.0),
                  age.x * (6.0 + 9.0 * luck) - 1.5);
    float size = max(0.15, 1.1 * distance(eye, place) * screen.w) * age.y;
    tint = vec4(seen_through(veil, mix(vec3(1.0, 0.86, 0.4), vec3(1.0, 0.35, 0.1), age.x)),
                1.0 - age.x * age.x);
    place += (right * corner.x + up * corner.y) * size;
#endif
    gl_Position = project(place);
}
#else
in vec2 corner;
flat in vec4 tint;
flat in vec4 veil;
flat in float luck;
out vec4 fragment;

void main()
{
#if defined(TONGUES)
    float rise = corner.y * 0.5 + 0.5;
    float beat = times.x * 7.0 + luck * 60.0;
    float sway = (0.3 * sin(rise * 6.0 - beat) + 0.12 * sin(rise * 13.0 - beat * 2.0)) * rise;
    // A drop's outline: round below, and drawn out to a tip.
    float width = 2.3 * sqrt(rise) * (1.0 - rise) * (1.0 - 0.25 * rise);
    float depth = width - abs(corner.x - sway);
    float opacity = smoothstep(0.0, 0.07, depth);
    if (opacity < 0.3)
        discard;
    float heat = depth - 0.32 * rise + 0.12 * luck;
    vec3 colour = mix(vec3(0.9, 0.3, 0.1), vec3(1.0, 0.58, 0.13), smoothstep(0.06, 0.14, heat));
    colour = mix(colour, vec3(1.0, 0.88, 0.45), smoothstep(0.38, 0.46, heat));
    fragment = vec4(seen_through(veil, colour), opacity);
#elif defined(SMOKE)
    vec2 lumpy = corner + 0.1 * sin(corner.yx * 5.0 + luck * vec2(40.0, 70.0));
    float opacity = 1.0 - smoothstep(0.3, 0.8, dot(lumpy, lumpy));
    fragment = vec4(tint.rgb * (1.0 + 0.12 * corner.y), tint.a * opacity);
#else
    fragment = vec4(tint.rgb, tint.a * (1.0 - smoothstep(0.4, 1.0, dot(corner, corner))));
#endif
}
#endif
