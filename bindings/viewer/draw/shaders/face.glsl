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

struct Face {
    vec3 skin, hair, iris;
    vec4 mood;       // how open the eyes and the mouth are, the smile, and the frown
    vec4 features;   // the size and the spacing of the eyes, the brows, and the mouth
    vec3 weathering; // freckles, wrinkles and hollowness
};

vec3 complexion(Face face, vec2 half_face, vec2 eye_at, float pixel)
{
    float hollow = face.weathering.z;
    float cheek = 1.0 - smoothstep(0.04, 0.26, length(half_face - vec2(0.58, -0.3)));
    vec3 colour = mix(face.skin, face.skin * vec3(1.04, 0.7, 0.68), 0.7 * cheek * (1.0 - hollow));
    float socket = 1.0 - smoothstep(0.18, 0.33, length(eye_at + vec2(-0.02, 0.03)));
    colour *= mix(vec3(1.0), vec3(0.42, 0.34, 0.44), hollow * socket);

    vec2 spot = vec2(abs(half_face.x - 0.46), half_face.y + 0.24);
    float freckle = min(length(spot - vec2(0.085, 0.0)), length(spot - vec2(0.0, -0.07))) - 0.022;
    float marks = inside(freckle, pixel) * smoothstep(0.5, 0.6, face.weathering.x);
    float bag = oval(eye_at + vec2(-0.03, 0.25 - 3.0 * eye_at.x * eye_at.x), vec2(0.13, 0.018));
    float crease = oval(vec2(half_face.x, abs(half_face.y - 0.47) - 0.04), vec2(0.3, 0.014));
    marks += inside(min(bag, crease), pixel) * face.weathering.y;
    return colour * mix(vec3(1.0), vec3(0.74, 0.6, 0.54), marks);
}

// A shut eye is an arc: a happy one arches, and a sleeping one sags.
vec3 with_eye(vec3 colour, Face face, vec2 at, float side, float pixel)
{
    const vec3 DARK = vec3(0.13, 0.08, 0.08);
    float open = face.mood.x, alive = 1.0 - face.weathering.z;
    float arch = (1.0 - open) * (face.mood.z > 0.5 ? 3.0 : -3.0);
    vec2 lid_at = vec2(at.x, at.y + arch * (at.x * at.x - 0.01));
    float edge = oval(lid_at, mix(vec2(0.17, 0.04), vec2(0.125, 0.175), open));
    float white = oval(at - vec2(0.03, -0.005), vec2(0.15, 0.01 + 0.17 * open));
    colour = mix(colour, vec3(0.98, 0.95, 0.9), inside(white, pixel) * step(0.5, open) * alive);

    float pupil = inside(oval(at - vec2(0.0, 0.035), vec2(0.068, 0.105)), pixel) * alive;
    float iris = inside(edge + 0.018, pixel) * (1.0 - pupil) * smoothstep(0.5, 0.8, open);
    iris *= 1.0 - 0.75 * alive * smoothstep(-0.05, 0.12, at.y);
    vec2 glint_at = vec2(at.x * side, at.y) - vec2(0.035, 0.065);
    float glint = inside(length(glint_at) - 0.04, pixel) * smoothstep(0.6, 0.9, open) * alive;
    return mix(colour, mix(mix(DARK, face.iris, iris), vec3(1.0), glint), inside(edge, pixel));
}

vec3 with_face(Face face, vec3 point, float pixel)
{
    vec4 mood = face.mood;
    float eye_size = face.features.x;
    vec2 half_face = vec2(abs(point.y), point.z - 0.04);
    vec2 eye_at = half_face - vec2(0.36 * face.features.y, 0.0);
    vec3 colour = complexion(face, half_face, eye_at, pixel);
    colour = with_eye(colour, face, eye_at / eye_size, sign(point.y), pixel / eye_size);

    vec2 brow_at = eye_at - vec2(0.01, 0.125 + 0.175 * eye_size - 0.05 * mood.w);
    brow_at.y += brow_at.x * (1.5 * brow_at.x + 0.22 - 0.6 * mood.w);
    vec2 brow = vec2(0.13 + 0.025 * face.features.z, 0.008 + 0.028 * face.features.z);
    colour = mix(colour, face.hair * 0.6, inside(oval(brow_at, brow), pixel));

    vec2 mouth_at = half_face - vec2(0.0, -0.38 - 0.03 * mood.z - 0.04 * mood.y);
    mouth_at.x /= face.features.w;
    mouth_at.y -= 2.6 * mood.z * mouth_at.x * mouth_at.x;
    vec2 mouth = vec2(0.13 + 0.06 * abs(mood.z), 0.032 + 0.11 * mood.y);
    float tongue = smoothstep(0.02, 0.08, -mouth_at.y);
    vec3 gape = mix(vec3(0.3, 0.1, 0.1), vec3(0.85, 0.36, 0.36), tongue);
    colour = mix(colour, gape, inside(oval(mouth_at, mouth), pixel));
    return mix(face.skin, colour, step(0.0, point.x));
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
