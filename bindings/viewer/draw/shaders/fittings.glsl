// Doors, and the flames on hearths. See `struct corner` and `enum stuff`.
#include "light.glsl"

const float PLANKS = 0.0, FLAME = 2.0;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 grain;
layout(location = 3) in vec4 colour;

out vec3 place;
out vec2 on_piece;
flat out vec3 outward, paint;
flat out float stuff;

void main()
{
    // What the cutaway takes of a door is pressed flat.
    stuff = grain.z;
    float lost = stuff == FLAME ? 0.0 : max(position.z - cutaway - 0.02, 0.0);
    place = position - vec3(0.0, 0.0, lost);
    on_piece = grain.xy;
    outward = normal;
    paint = colour.rgb;
    gl_Position = project(place);
}
#elif defined(SHADOW)
void main() {}
#else
in vec3 place;
in vec2 on_piece;
flat in vec3 outward, paint;
flat in float stuff;
out vec4 pixel;

float planks()
{
    float across = on_piece.x / 0.68;
    float blur = fwidth(across);
    float seam = smoothstep(0.43 - blur, 0.47 + blur, abs(fract(across) - 0.5));
    float streaks = blots_at(vec2(across * 0.21, on_piece.y * 0.012 + floor(across) * 0.37)).x;
    float own = 0.08 * sin(floor(across) * 2.4);
    return 1.15 + own + 0.35 * streaks - 0.4 * seam * max(1.0 - 2.0 * blur, 0.0);
}

void main()
{
    vec3 flame = mix(vec3(1.0, 0.92, 0.5), vec3(1.0, 0.4, 0.08), smoothstep(0.15, 0.8, on_piece.y));
    vec3 wood = paint * (stuff == PLANKS ? planks() : 1.0);
    vec3 colour = stuff == FLAME ? flame : lit(wood, place + outward * 0.4, outward, 1.0);
    pixel = vec4(finished(colour, place), 1.0);
}
#endif
