// What every shader of the scene knows about the frame.
layout(std140) uniform Frame {
    mat4 world_to_clip;
    mat4 world_to_sun;
    vec3 eye;
    float cutaway;
    vec3 to_sun;
    vec4 screen; // the scene's width and height, in pixels
    vec4 times;  // seconds of the player's time and of the game's; both wrap
};

// A vertex's place in the pass that is being drawn.
vec4 project(vec3 position)
{
#ifdef SHADOW
    return world_to_sun * vec4(position, 1.0);
#else
    return world_to_clip * vec4(position, 1.0);
#endif
}
