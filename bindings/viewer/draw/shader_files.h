/* The files of draw/shaders, which the build compiles in. */
#ifndef VIEWER_DRAW_SHADER_FILES_H
#define VIEWER_DRAW_SHADER_FILES_H

struct shader_file {
    const char *name; /* without .glsl; NULL ends the list */
    const char *text;
};

extern const struct shader_file SHADER_FILES[];

#endif
