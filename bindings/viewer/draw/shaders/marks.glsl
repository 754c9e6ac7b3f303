// What is painted on the ground: jobs, and the area of a tool.
#ifdef FRAGMENT
vec3 marked(vec3 colour, vec3 position)
{
    return colour;
}
#endif
