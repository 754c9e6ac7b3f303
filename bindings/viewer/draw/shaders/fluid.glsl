// How water and lava look, near or far.
#include "light.glsl"

// The light on a level surface under the open sky.
vec3 still_light(float sun)
{
    return ambience.sky + ambience.sun * sun_share(vec3(0.0, 0.0, 1.0)) * mix(0.35, 1.0, sun);
}

// Two noises that slide over each other.
vec2 ripples_at(vec3 position)
{
    vec2 place = position.xy + position.z;
    vec4 broad = blots_at(place / vec2(47.0, 31.0) + drift_of(vec2(23.0, 31.0)));
#if QUALITY == 0
    return broad.xy;
#else
    return (broad.xy + blots_at(place.yx / vec2(19.0, 29.0) - drift_of(vec2(47.0, 13.0))).zw) * 0.7;
#endif
}

// What water mirrors of the sky and the sun, and in w how much of its own colour that hides.
vec4 sheen_at(vec3 position, vec2 ripples, float sun)
{
    vec3 to_eye = normalize(eye - position);
    vec3 normal = normalize(vec3(ripples * 0.45, 1.0));
    float glancing = 1.0 - clamp(mix(to_eye.z, dot(normal, to_eye), 0.3), 0.0, 1.0);
    float mirror = (0.04 + 0.7 * glancing * glancing * glancing) * (1.0 - ambience.buried);
    vec3 sky = mix(ambience.horizon, ambience.zenith, min(abs(to_eye.z) * 2.0, 1.0));
    float glint = smoothstep(0.965, 0.998, dot(reflect(-to_eye, normal), ambience.to_disc));
    return vec4(sky * mirror + ambience.sun * glint * glint * sun * 0.9, mirror);
}

// `paint` is the data's colour and opacity.
vec4 water_look(vec4 paint, float depth, vec2 ripples, vec3 light, vec4 sheen)
{
    float murk = depth / (depth + ambience.water_clarity);
    vec3 colour = dimmed(paint.rgb) * (1.14 - 0.3 * murk + 0.13 * ripples.y);
#if QUALITY > 0
    float crest = 1.0 - smoothstep(0.0, 0.035, abs(ripples.x - 0.13));
    colour += crest * 0.12 * smoothstep(-0.05, 0.15, ripples.y);
#endif
    return vec4(colour * light * (1.0 - sheen.w) + sheen.rgb,
                min(paint.a * (0.72 + 0.6 * murk) + sheen.w * 0.4, 0.97));
}

// Dark crust floats on it, between bright cracks.
vec3 lava_look(vec3 paint, vec2 ripples)
{
    float crust = smoothstep(0.03, QUALITY == 0 ? 0.35 : 0.2, abs(ripples.x));
    vec3 molten = paint + vec3(0.12, 0.4, 0.14) * (1.0 - smoothstep(0.0, 0.07, abs(ripples.x)));
    return mix(molten * (1.05 + 0.4 * ripples.y), paint * vec3(0.3, 0.26, 0.7), crust * 0.9);
}
