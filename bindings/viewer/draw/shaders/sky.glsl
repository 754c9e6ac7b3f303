// The sky, with its sun, moon, stars and clouds.
#include "light.glsl"
#include "relief.glsl"

#ifdef VERTEX
uniform mat3 screen_to_ray;
out vec3 towards;

void main()
{
    vec2 corner = vec2(gl_VertexID == 2 ? 3.0 : -1.0, gl_VertexID == 1 ? 3.0 : -1.0);
    towards = screen_to_ray * vec3(corner, 1.0);
    gl_Position = vec4(corner, 1.0, 1.0);
}
#else
in vec3 towards;
out vec4 pixel;

// Each cell of a lattice round the eye may hold one.
float stars_along(vec3 ray)
{
    vec3 cell = floor(ray * 70.0);
    vec3 chance = fract(cell * vec3(0.1731, 0.2913, 0.3571));
    chance = fract((chance + chance.yzx * 7.13) * (chance.zxy * 91.7 + 13.3));
    float off = length(ray * 70.0 - cell - 0.25 - chance * 0.5);
    float twinkle = 0.8 + 0.2 * sin(times.x * 1.7453 + chance.x * 40.0);
    return (1.0 - smoothstep(0.04, 0.2, off)) * chance.z * chance.y * 1.6 * twinkle;
}

vec3 with_disc(vec3 sky, vec3 ray)
{
    float off = distance(ray, ambience.to_disc);
    float disc = 1.0 - smoothstep(0.03, 0.034, off);
    float halo = 0.004 / (0.008 + off * off);
    vec3 bite = normalize(ambience.to_disc + vec3(0.012, 0.012, 0.012));
    float crescent = mix(0.12, 1.0, smoothstep(0.026, 0.032, distance(ray, bite)));
    vec3 sun = mix(sky + ambience.glow * halo * 0.6, vec3(1.0, 0.97, 0.84), disc);
    vec3 moon = mix(sky + ambience.glow * halo * 0.5, vec3(0.92, 0.95, 1.0), disc * crescent);
    return mix(sun, moon, ambience.by_moon);
}

vec3 with_clouds(vec3 sky, vec3 ray)
{
    vec2 place = ray.xy / (abs(ray.z) + 0.16) * 0.13 + drift_of(vec2(5.0, 2.0));
    float thick = blots_at(place).w + ambience.clouds - 0.4;
#if QUALITY > 0
    thick += blots_at(place * 4.0).y * 0.22;
#endif
    vec3 bright = mix(ambience.horizon, ambience.glow, 0.6) + ambience.sun * 0.22;
    float underside =
        smoothstep(-0.05, 0.3, blots_at(place - ray.xy * 0.03).w + ambience.clouds - 0.4);
    vec3 cloud = mix(bright, mix(ambience.horizon, ambience.zenith, 0.15), underside * 0.6);
    return mix(sky, cloud, smoothstep(0.03, 0.17, thick) * smoothstep(0.02, 0.2, ray.z) * 0.9);
}

// A ray that ends up under the ground without meeting it went down a cave that has no mesh.
bool is_lost_in_a_cave(vec3 ray)
{
    vec3 to_low = -eye / ray;
    vec3 to_high = (ambience.map_size - eye) / ray;
    vec3 ins = min(to_low, to_high);
    vec3 outs = max(to_low, to_high);
    float end =
        min(min(outs.x, min(outs.y, outs.z)), distance(eye, ambience.focus) + ambience.reach * 0.4);
    float start = max(max(ins.x, ins.y), max(ins.z, 0.0));
    vec3 first = eye + ray * start;
    vec3 last = eye + ray * end;
    bool meets_the_rim = start > 0.0 && first.z < relief_at(first.xy).ground - 2.0;
    return end > start && !meets_the_rim && last.z < relief_at(last.xy).ground - 6.0;
}

void main()
{
    vec3 ray = normalize(towards);
    vec3 haze = haze_along(ray);
    float up = max(ray.z, 0.0);
    vec3 sky = mix(haze, ambience.zenith, up * 1.18 / (up + 0.18));
    sky += stars_along(ray) * ambience.stars * smoothstep(0.0, 0.08, up);
    sky = with_clouds(mix(with_disc(sky, ray), sky, ambience.overcast), ray);
    sky = mix(haze, sky, smoothstep(-0.01, 0.04, ray.z) * (1.0 - ambience.buried));
    if (is_lost_in_a_cave(ray))
        sky = vec3(0.2, 0.17, 0.16) * ambience.cave_light;
    // A little noise keeps its slow gradients from banding.
    float noise = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) - 0.5;
    pixel = vec4(graded(sky * vignette_at(eye + ray)) + noise / 255.0, 1.0);
}
#endif
