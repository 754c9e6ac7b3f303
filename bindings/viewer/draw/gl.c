#include "draw/gl.h"

#include "common/memory.h"
#include "common/words.h"
#include "draw/shader_files.h"

#include <stdio.h>
#include <string.h>

static const char *const SAMPLERS[UNITS] = {
    [UNIT_SHADOWS] = "shadow_map", [UNIT_MARKS] = "marks_map",   [UNIT_HEIGHTS] = "height_map",
    [UNIT_GRAIN] = "grain_map",    [UNIT_GROUND] = "ground_map", [UNIT_POOLS] = "pool_map",
    [UNIT_KINDS] = "kind_map",     [UNIT_RIM] = "rim_map",       [UNIT_FIRE] = "fire_map",
    [UNIT_COVER] = "cover_map",    [UNIT_ZONES] = "zone_map",    [UNIT_LAMPS] = "lamp_map"};

static size_t find_file(const char *name)
{
    for (size_t file = 0; SHADER_FILES[file].name != NULL; file++) {
        if (words_equal(SHADER_FILES[file].name, name))
            return file;
    }
    fatal("there is no shader %s", name);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the includes */
static void write_file(FILE *source, size_t file, uint64_t *written)
{
    if (*written >> file & 1)
        return;
    *written |= 1ULL << file;
    int number = 1;
    for (const char *line = SHADER_FILES[file].text; *line != '\0'; number++) {
        const int length = (int)strcspn(line, "\n");
        char included[64];
        if (line[0] == '#' && sscanf(line, "#include \"%63[^.]", included) == 1)
            write_file(source, find_file(included), written);
        else
            (void)fprintf(source, "#line %d %zu\n%.*s\n", number, file, length, line);
        line += length + (line[length] == '\n');
    }
}

static char *make_source(const char *name, const char *stage, int quality, const char *defines)
{
    char *text = NULL;
    size_t size = 0;
    FILE *source = present(open_memstream(&text, &size));
    (void)fprintf(source, "#version 330 core\n#define %s\n#define QUALITY %d\n", stage, quality);
    while (*defines != '\0') {
        const int length = (int)strcspn(defines, " ");
        (void)fprintf(source, "#define %.*s\n", length, defines);
        defines += length + (defines[length] == ' ');
    }
    write_file(source, find_file(name), &(uint64_t){0});
    (void)fclose(source);
    return present(text);
}

static void attach(GLuint program, GLenum stage, char *source, const char *name)
{
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, (const char *const *)&source, NULL);
    glCompileShader(shader);
    free(source);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[2048];
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        fatal("the graphics driver refused the shader %s: %s", name, log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static void bind_block(GLuint program, const char *name, GLuint binding)
{
    const GLuint block = glGetUniformBlockIndex(program, name);
    if (block != GL_INVALID_INDEX)
        glUniformBlockBinding(program, block, binding);
}

static void bind_shared(GLuint program)
{
    bind_block(program, "Frame", FRAME_BLOCK);
    bind_block(program, "Marks", MARKS_BLOCK);
    glUseProgram(program);
    for (int unit = UNIT_OWN + 1; unit < UNITS; unit++)
        glUniform1i(glGetUniformLocation(program, SAMPLERS[unit]), unit);
}

GLuint gl_program(const char *name, int quality, const char *defines)
{
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, make_source(name, "VERTEX", quality, defines), name);
    attach(program, GL_FRAGMENT_SHADER, make_source(name, "FRAGMENT", quality, defines), name);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[2048];
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        fatal("the graphics driver could not link the shader %s: %s", name, log);
    }
    bind_shared(program);
    return program;
}

void gl_attributes(const struct attribute *attributes, size_t count, size_t stride, size_t start,
                   bool per_instance)
{
    for (const struct attribute *field = attributes; field < attributes + count; field++) {
        glEnableVertexAttribArray(field->location);
        glVertexAttribPointer(field->location, field->count, field->type, field->scaled,
                              (GLsizei)stride, gl_offset(start + field->offset));
        glVertexAttribDivisor(field->location, per_instance);
    }
}
