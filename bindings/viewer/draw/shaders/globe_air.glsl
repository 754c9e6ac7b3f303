// What a planet's ground and its ways share: the eye, the light, the fog and the air.
uniform mat3 axes;     // east, north, and the point under the eye
uniform vec4 lens;     // the picture's size in pixels, the focal length, and the eye's distance
uniform vec3 measures; // radians between tiles, and between texels; seconds
uniform vec4 fog_colour;
uniform samplerCube relief_cube, fog_cube;

const vec3 AIR = vec3(0.42, 0.66, 1.0);
const vec3 TO_SUN = vec3(-0.42, 0.46, 0.78); // as the eye sees it

float speckle(vec3 cell)
{
    cell = fract(cell * vec3(0.1031, 0.1030, 0.0973));
    cell += dot(cell, cell.yzx + 33.33);
    return fract((cell.x + cell.y) * cell.z);
}

// Smooth, from -0.5 to 0.5.
float mottle(vec3 at)
{
    vec3 cell = floor(at), share = at - cell;
    share *= share * (3.0 - 2.0 * share);
    vec2 step = vec2(0.0, 1.0);
    vec4 low = vec4(speckle(cell), speckle(cell + step.yxx), speckle(cell + step.xyx),
                    speckle(cell + step.yyx));
    vec4 high = vec4(speckle(cell + step.xxy), speckle(cell + step.yxy), speckle(cell + step.xyy),
                     speckle(cell + step.yyy));
    vec4 level = mix(low, high, share.z);
    vec2 line = mix(level.xy, level.zw, share.y);
    return mix(line.x, line.y, share.x) - 0.5;
}

float facing_of(vec3 point)
{
    return dot(point, normalize(axes[2] * lens.w - point));
}

vec3 fogged(vec3 colour, vec3 point)
{
    float explored = texture(fog_cube, point).r;
    if (explored == 1.0)
        return colour;
    vec3 at = point / measures.x + measures.z * 0.02;
    float wisps = mottle(at * 0.45 + 7.0);
#if QUALITY > 0
    wisps = 0.7 * mottle(at * 0.2 + wisps) + 0.4 * wisps + 0.25 * mottle(at * 1.3 - wisps);
#endif
    float fog = 1.0 - smoothstep(0.1, 0.8, explored + wisps * explored * (1.0 - explored) * 2.5);
    vec3 mist = fog_colour.rgb * (1.0 + 1.1 * wisps + 1.4 * fog * (1.0 - fog));
    return mix(colour, mist, fog * fog_colour.a);
}

// The colour of the ground at a point, as it reaches the eye.
vec3 seen(vec3 colour, vec3 point)
{
    float day = smoothstep(-0.25, 0.95, dot(point, axes * TO_SUN));
    float slant = 1.0 - max(facing_of(point), 0.0);
    colour = fogged(colour, point) * mix(vec3(0.2, 0.24, 0.38), vec3(1.07, 1.05, 1.0), day);
    return mix(colour, AIR * (0.35 + 0.75 * day), 0.8 * slant * slant * slant);
}
