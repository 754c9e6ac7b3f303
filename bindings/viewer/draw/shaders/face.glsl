// A face, painted on a head of radius 1.

// How much of a pixel is inside a shape, given the distance to its edge.
float inside(float distance, float pixel)
{
    return clamp(0.5 - distance / pixel, 0.0, 1.0);
}

float oval(vec2 point, vec2 radii)
{
    return (length(point / radii) - 1.0) * min(radii.x, radii.y);
}

// `mood` is how open the eyes and the mouth are, the smile, and the frown.
vec3 with_face(vec3 skin, vec3 hair, vec3 point, vec4 mood, float pixel)
{
    const vec3 DARK = vec3(0.13, 0.08, 0.08);
    vec2 half_face = vec2(abs(point.y), point.z - 0.04);
    float cheek = 1.0 - smoothstep(0.04, 0.26, length(half_face - vec2(0.58, -0.3)));
    vec3 colour = mix(skin, skin * vec3(1.04, 0.7, 0.68), 0.7 * cheek);

    // A shut eye is an arc: a happy one arches, and a sleeping one sags.
    vec2 eye_at = half_face - vec2(0.36, 0.0);
    float arch = (1.0 - mood.x) * (mood.z > 0.5 ? 3.0 : -3.0);
    vec2 lid_at = vec2(eye_at.x, eye_at.y + arch * (eye_at.x * eye_at.x - 0.01));
    float eye_edge = oval(lid_at, mix(vec2(0.17, 0.04), vec2(0.125, 0.175), mood.x));
    vec2 glint_at = vec2(eye_at.x * sign(point.y), eye_at.y) - vec2(0.035, 0.065);
    float glint = inside(length(glint_at) - 0.045, pixel) * smoothstep(0.6, 0.9, mood.x);
    float white = oval(eye_at - vec2(0.03, -0.005), vec2(0.15, 0.01 + 0.17 * mood.x));
    colour = mix(colour, vec3(0.98, 0.95, 0.9), inside(white, pixel) * step(0.5, mood.x));
    colour = mix(colour, mix(DARK, vec3(1.0), glint), inside(eye_edge, pixel));

    vec2 brow_at = eye_at - vec2(0.01, 0.3 - 0.04 * mood.w);
    brow_at.y += brow_at.x * (1.5 * brow_at.x + 0.22 - 0.6 * mood.w);
    colour = mix(colour, hair * 0.6, inside(oval(brow_at, vec2(0.15, 0.036)), pixel));

    vec2 mouth_at = half_face - vec2(0.0, -0.38 - 0.03 * mood.z - 0.04 * mood.y);
    mouth_at.y -= 2.6 * mood.z * mouth_at.x * mouth_at.x;
    vec2 mouth = vec2(0.13 + 0.06 * abs(mood.z), 0.032 + 0.11 * mood.y);
    float tongue = smoothstep(0.02, 0.08, -mouth_at.y);
    vec3 gape = mix(vec3(0.3, 0.1, 0.1), vec3(0.85, 0.36, 0.36), tongue);
    colour = mix(colour, gape, inside(oval(mouth_at, mouth), pixel));
    return mix(skin, colour, step(0.0, point.x));
}

// Strands that run from the crown, darker below, with a broken band of sheen.
vec3 combed(vec3 hair, vec3 point, float pixel)
{
    float around = atan(point.y, point.x + 0.3);
    float strands = sin(around * 13.0) * 0.6 + sin(around * 29.0 + 1.0) * 0.4;
    strands *= 1.0 - smoothstep(0.04, 0.12, pixel);
    float sheen = 1.0 - smoothstep(0.06, 0.13, abs(point.z - 0.8 + 0.06 * strands));
    return hair * (0.94 + 0.05 * strands + 0.1 * point.z) + sheen * (0.1 * hair + 0.03);
}
