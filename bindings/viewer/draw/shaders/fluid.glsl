// How water and lava look, near or far.
#include "light.glsl"

// The light on a level surface under the open sky.
vec3 still_light(float sun)
{
    return ambience.sky + ambience.sun * sun_share(vec3(0.0, 0.0, 1.0)) * mix(0.35, 1.0, sun);
}

#ifdef FRAGMENT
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

// `paint` is the data's colour and opacity.
vec4 water_look(vec4 paint, vec3 position, float depth, vec2 ripples, vec3 light, float sun)
{
    vec3 to_eye = normalize(eye - position);
    vec3 normal = normalize(vec3(ripples * 0.45, 1.0));
    vec3 mirrored = reflect(-to_eye, normal);
    float murk = depth / (depth + ambience.water_clarity);
    float crest = 1.0 - smoothstep(0.0, 0.035, abs(ripples.x - 0.13));
    vec3 colour = dimmed(paint.rgb) * light * (1.14 - 0.3 * murk + 0.14 * ripples.y);
    colour += light * crest * 0.12 * smoothstep(-0.05, 0.15, ripples.y);

    float glancing = 1.0 - clamp(mix(to_eye.z, dot(normal, to_eye), 0.3), 0.0, 1.0);
    float mirror = (0.04 + 0.7 * glancing * glancing * glancing) * (1.0 - ambience.buried);
    colour = mix(colour, mix(ambience.horizon, ambience.zenith, min(abs(to_eye.z) * 2.0, 1.0)), mirror);
    float glint = smoothstep(0.965, 0.998, dot(mirrored, ambience.to_disc));
    colour += ambience.sun * glint * glint * sun * 0.9;
    return vec4(colour, min(paint.a * (0.72 + 0.6 * murk) + mirror * 0.4, 0.97));
}

// Dark crust floats on it, between bright cracks.
vec3 lava_look(vec3 paint, vec2 ripples)
{
    float crust = smoothstep(0.04, 0.2, abs(ripples.x));
    vec3 molten = paint + vec3(0.12, 0.4, 0.14) * (1.0 - smoothstep(0.0, 0.07, abs(ripples.x)));
    return mix(molten * (1.05 + 0.4 * ripples.y), paint * vec3(0.5, 0.25, 0.3), crust * 0.85);
}
#endif
