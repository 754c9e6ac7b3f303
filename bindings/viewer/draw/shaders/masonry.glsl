// A town's buildings. See masonry/quads.h.
#include "light.glsl"
#include "weather.glsl"

#ifdef VERTEX
#define HANDED_ON out
#else
#define HANDED_ON in
#endif

const float OUTDOORS = 0.0, INDOORS = 1.0, CAP = 2.0, PANE = 3.0, GLOOM = 4.0;

HANDED_ON vec3 place, outward;
centroid HANDED_ON vec4 paint; // and its openness
HANDED_ON vec4 air;
flat HANDED_ON vec4 courses;  // Masonry.csv's Course, Length, Stagger and Joint
flat HANDED_ON vec4 dressing; // its Variety, Scallop, Mottle and Sheen
flat HANDED_ON float face;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_face;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 first;
layout(location = 4) in vec4 second;

void main()
{
    // Until it is meshed again, what a new cutaway takes away is pressed flat.
    place = vec3(position.xy, min(position.z, cutaway));
    face = round(normal_face.w * 127.0);
    gl_Position = project(place);
#ifdef SHADOW
    if (face == PANE)
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#else
    outward = normal_face.xyz;
    paint = colour;
    air = air_before(place, 0.0);
    courses = vec4(first.xy * (255.0 / 8.0), first.zw);
    dressing = second;
#endif
}
#elif defined(SHADOW)
void main() {}
#else
out vec4 pixel;

const float JOINT_WIDTH = 0.045;

float luck_of(vec2 piece)
{
    vec2 parts = fract(piece * vec2(0.3183, 0.7549));
    return fract(dot(parts, parts.yx * 43.7 + 17.3));
}

// A factor on the paint, about 1. It fades to that before it would shimmer.
float pattern_at(vec2 on_face, float blur)
{
    float rows = on_face.y / courses.x;
    float row = floor(rows);
    float along = on_face.x / courses.y + row * courses.z;

    // The corners that a rounded piece lacks show the row below it.
    float aside = 2.0 * fract(along) - 1.0;
    float up = rows - row - 0.6 * dressing.y * aside * aside;
    float below = step(up, 0.0);
    along -= below * courses.z;
    up += below;

    float seam = min((0.5 - abs(fract(along) - 0.5)) * courses.y, min(up, 1.0 - up) * courses.x);
    float joint = (1.0 - smoothstep(0.0, JOINT_WIDTH + blur, seam)) * min(0.2 / blur, 1.0);
    float own = luck_of(vec2(floor(along), row - below)) - 0.5;
    float sharpness = clamp(1.4 - 1.2 * blur / min(courses.x, courses.y), 0.0, 1.0);
    float lap = min(dressing.y * 2.0, 1.0) * 0.3 * (0.5 - up);
    return 1.0 + sharpness * (dressing.x * own + lap - courses.w * joint);
}

vec3 gleam(vec3 normal, float blot)
{
    float slant = dot(normal, normalize(eye - place));
    return 1.0 + dressing.w * 0.07 * cos(slant * 7.0 + blot * 9.0 + vec3(0.0, 2.1, 4.2));
}

// A window of a lit room. Stained glass tints it, and each side of each storey has its own strength.
vec3 glowing(vec3 colour, vec3 normal, float pattern)
{
    vec3 behind = place - normal * 1.2;
    float stain = 1.2 * max(paint.r - paint.g, 0.0);
    vec3 shine = mix(vec3(1.15, 0.84, 0.4), paint.rgb * 1.3, stain);
    float side = round(dot(place, normal) + 0.3);
    float luck = luck_of(vec2(side, float(rooms_at(behind).x)));
    shine *= mix(vec3(0.72, 0.56, 0.42), vec3(1.0, 1.04, 1.2), luck);
    float dark = smoothstep(0.25, 0.8, ambience.lamplight);
    return mix(colour, shine * pattern, room_light(behind) * dark);
}

void main()
{
    vec3 normal = normalize(outward);
    vec2 on_face = vec2(abs(normal.x) > abs(normal.y) ? place.y : place.x, place.z);
    on_face = abs(normal.z) > 0.97 ? place.yx : on_face;
    vec3 blurs = fwidth(place);
    float pattern = pattern_at(on_face, max(max(blurs.x, blurs.y), max(blurs.z, 1e-3)));
    vec4 blots = blots_at((place.xy + place.z * vec2(0.8, 1.1)) / 37.0);
    vec3 colour = paint.rgb * pattern * (1.0 + dressing.z * (blots.x + blots.y));
#if QUALITY > 0
    colour *= gleam(normal, blots.x);
    if (face == OUTDOORS)
        colour = weathered(colour, place.xy, 1.0, smoothstep(0.3, 0.6, normal.z), 0.2 * blots.y);
#endif
    if (face == CAP)
        colour = mix(paint.rgb, vec3(0.2, 0.17, 0.15), ambience.cap_shade * 1.4);
    if (face == PANE)
        colour *= 0.7 + 0.2 * sin((on_face.x + on_face.y) * 1.3);

    // Walls that face different ways differ even in the shade.
    float sun = sun_share(normal) * sunshine(place, normal);
    float turned = 1.0 + 0.07 * normal.x - 0.03 * normal.y + 0.2 * (1.0 - sun) * (1.0 - abs(normal.z));
    sun *= QUALITY == 0 && face == INDOORS ? 0.45 : 1.0;
    vec3 lamps = lantern_light(place, normal);
    vec3 own = seen_by_lamps(colour, lamps);
    colour = own * ((sky_light(normal) * turned + lamps) * paint.a +
                    ambience.sun * sun * (0.5 + 0.5 * paint.a));
    if (face == PANE)
        colour = glowing(colour, normal, pattern);
    if (face == GLOOM)
        colour = vec3(0.3, 0.22, 0.16) * (ambience.sky + 3.0 * lamp_light(place, -normal));
    pixel = vec4(seen_through(air, colour), 1.0);
}
#endif
