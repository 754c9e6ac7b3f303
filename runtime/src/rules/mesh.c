#include "rules/mesh.h"

#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"
#include "base/text_buffer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"

enum {
    MOST_CORNERS = 3 * THORP_MAX_PART_TRIANGLES,
    FURTHEST = 16, /* from the origin, along an axis */
    PAINTS = THORP_PAINT_DARK + 1
};

static const char *const PAINT_NAMES[PAINTS] = {"Body", "Pattern", "Accent", "Pale", "Dark"};

struct reading {
    struct place place;
    struct warnings *warnings;
    struct text_buffer spelling;
    uint8_t paint;
    bool is_smooth;
    bool is_too_large;

    size_t point_count;
    float points[MOST_CORNERS][3];
    uint32_t shared[MOST_CORNERS][PAINTS]; /* the vertex of a point's smooth faces, from 1 */

    size_t vertex_count, corner_count;
    float positions[MOST_CORNERS][3];
    uint32_t corners[MOST_CORNERS];
    uint8_t paints[MOST_CORNERS];
};

/* A line starts with its first word. */
static void spell(struct reading *reading, const char *before, const char *word)
{
    text_buffer_add(&reading->spelling, reading->spelling.length > 0 ? before : "");
    text_buffer_add(&reading->spelling, word);
}

static thorp_status refuse_large(struct reading *reading, thorp_error *error)
{
    reading->is_too_large = true;
    return FAIL_AT(error, THORP_ERR_LIMIT, &reading->place,
                   "a mesh may have %d triangles and %d vertices; give it fewer",
                   THORP_MAX_PART_TRIANGLES, MOST_CORNERS);
}

static thorp_status read_point(struct reading *reading, char **rest, thorp_error *error)
{
    if (reading->point_count == MOST_CORNERS)
        return refuse_large(reading, error);
    /* A faulty one still counts, so that the faces after it name the right ones. */
    float *point = reading->points[reading->point_count++];
    double values[3] = {0};
    thorp_status status = THORP_OK;
    for (size_t axis = 0; axis < 3 && status == THORP_OK; axis++) {
        const char *word = strtok_r(NULL, BLANKS, rest);
        double value = 0;
        if (word != NULL && text_to_number(word, &value) && fabs(value) <= FURTHEST)
            values[axis] = value == 0 ? 0 : value;
        else
            status = REFUSE(error, &reading->place,
                            "a vertex has \"%s\"; give it three numbers from -%d to %d",
                            word != NULL ? EXCERPT(word) : "", FURTHEST, FURTHEST);
    }
    spell(reading, "\n", "v");
    for (size_t axis = 0; axis < 3; axis++) {
        point[axis] = (float)values[axis];
        spell(reading, " ", NUMBER_TEXT(values[axis]));
    }
    return status;
}

/* A corner is "7", "7/2" or "7/2/5", and counts back from the latest point if it is negative. */
static thorp_status find_point(const struct reading *reading, char *word, size_t *out,
                               thorp_error *error)
{
    word[strcspn(word, "/")] = '\0';
    const double count = (double)reading->point_count;
    double number = 0;
    if (!text_to_number(word, &number) || number != floor(number) || number == 0 ||
        fabs(number) > count)
        return REFUSE(error, &reading->place,
                      "a face names the vertex \"%s\"; name one of the %zu above it", EXCERPT(word),
                      reading->point_count);
    *out = (size_t)(number > 0 ? number - 1 : count + number);
    return THORP_OK;
}

static void add_corner(struct reading *reading, size_t point)
{
    uint32_t own = 0;
    uint32_t *vertex = reading->is_smooth ? &reading->shared[point][reading->paint] : &own;
    if (*vertex == 0) {
        memcpy(reading->positions[reading->vertex_count], reading->points[point], sizeof(float[3]));
        reading->paints[reading->vertex_count] = reading->paint;
        *vertex = (uint32_t)++reading->vertex_count;
    }
    reading->corners[reading->corner_count++] = *vertex - 1;
    spell(reading, " ", NUMBER_TEXT((double)point + 1));
}

/* A polygon becomes a fan of triangles. */
static thorp_status read_face(struct reading *reading, char **rest, thorp_error *error)
{
    size_t points[3] = {0};
    size_t count = 0;
    for (char *word = NULL; (word = strtok_r(NULL, BLANKS, rest)) != NULL; count++) {
        TRY(find_point(reading, word, &points[MIN(count, 2)], error));
        if (count < 2)
            continue;
        if (reading->corner_count == MOST_CORNERS)
            return refuse_large(reading, error);
        spell(reading, "\n", "f");
        for (size_t i = 0; i < COUNT_OF(points); i++)
            add_corner(reading, points[i]);
        points[1] = points[2];
    }
    if (count < 3)
        return REFUSE(error, &reading->place, "a face has %zu corners; give it at least 3", count);
    return THORP_OK;
}

/* Blender names a copy of Body "Body.001". */
static thorp_status read_paint(struct reading *reading, char **rest, thorp_error *error)
{
    const char *name = strtok_r(NULL, BLANKS ".", rest);
    uint8_t paint = 0;
    while (name != NULL && paint < PAINTS && !text_same_name(name, PAINT_NAMES[paint]))
        paint++;
    reading->paint = paint < PAINTS ? paint : THORP_PAINT_BODY;
    spell(reading, "\n", "usemtl");
    spell(reading, " ", PAINT_NAMES[reading->paint]);
    if (paint < PAINTS)
        return THORP_OK;
    return warnings_add(reading->warnings, error, &reading->place,
                        "the material \"%s\" is drawn as Body; name it Body, Pattern, Accent, Pale "
                        "or Dark",
                        EXCERPT(name));
}

static void read_smoothing(struct reading *reading, char **rest)
{
    const char *group = strtok_r(NULL, BLANKS, rest);
    reading->is_smooth = group != NULL && strcmp(group, "0") != 0 && !text_same_name(group, "off");
    spell(reading, "\n", reading->is_smooth ? "s 1" : "s 0");
}

static thorp_status read_line(struct reading *reading, char *line, thorp_error *error)
{
    static const char *const IGNORED[] = {"vn", "vt", "vp", "o", "g", "l", "p", "mtllib"};
    line[strcspn(line, "#")] = '\0';
    char *rest = NULL;
    const char *keyword = strtok_r(line, BLANKS, &rest);
    if (keyword == NULL)
        return THORP_OK;
    if (strcmp(keyword, "v") == 0)
        return read_point(reading, &rest, error);
    if (strcmp(keyword, "f") == 0)
        return read_face(reading, &rest, error);
    if (strcmp(keyword, "usemtl") == 0)
        return read_paint(reading, &rest, error);
    bool is_known = strcmp(keyword, "s") == 0;
    if (is_known)
        read_smoothing(reading, &rest);
    for (size_t i = 0; i < COUNT_OF(IGNORED); i++)
        is_known |= strcmp(keyword, IGNORED[i]) == 0;
    if (!is_known)
        return REFUSE(error, &reading->place,
                      "\"%s\" starts no line of a mesh; export polygons as Wavefront OBJ",
                      EXCERPT(keyword));
    return THORP_OK;
}

static thorp_status read_lines(struct reading *reading, char *text, thorp_error *error)
{
    while (*text != '\0' && !reading->is_too_large) {
        char *line = text;
        const size_t length = strcspn(line, "\r\n");
        text += length + (strncmp(line + length, "\r\n", 2) == 0 ? 2 : line[length] != '\0');
        line[length] = '\0';
        reading->place.line++;
        TOLERATE(reading->warnings, read_line(reading, line, error), error);
    }
    if (reading->corner_count == 0)
        return REFUSE(error, PLACE(reading->place.source),
                      "the mesh has no faces; export polygons as Wavefront OBJ");
    return reading->spelling.failed ? OUT_OF_MEMORY(error) : THORP_OK;
}

/* One block, with the arrays after the struct. NULL if memory ran out. */
static thorp_part_mesh *gather(const struct reading *reading)
{
    const size_t position_bytes = reading->vertex_count * sizeof *reading->positions;
    const size_t corner_bytes = reading->corner_count * sizeof *reading->corners;
    thorp_part_mesh *mesh =
        malloc(sizeof *mesh + position_bytes + corner_bytes + reading->vertex_count);
    if (mesh == NULL)
        return NULL;
    char *arrays = (char *)(mesh + 1);
    *mesh = (thorp_part_mesh){
        .size = sizeof *mesh,
        .vertex_count = reading->vertex_count,
        .triangle_count = reading->corner_count / 3,
        .positions = memcpy(arrays, reading->positions, position_bytes),
        .corners = memcpy(arrays + position_bytes, reading->corners, corner_bytes),
        .paints =
            memcpy(arrays + position_bytes + corner_bytes, reading->paints, reading->vertex_count),
    };
    return mesh;
}

/* The caller frees `*spelling` and, if it asks for one, `*mesh`. */
static thorp_status parse(const char *source, const char *bytes, size_t length,
                          struct warnings *warnings, char **spelling, thorp_part_mesh **mesh,
                          thorp_error *error)
{
    if (memchr(bytes, '\0', length) != NULL)
        return REFUSE(error, PLACE(source), "is not UTF-8 text; export it as Wavefront OBJ");
    const size_t bom = text_bom_length(bytes, length);
    char *text = strndup(bytes + bom, length - bom);
    struct reading *reading = text != NULL ? calloc(1, sizeof *reading) : NULL;
    if (reading == NULL) {
        free(text);
        return OUT_OF_MEMORY(error);
    }
    reading->place.source = source;
    reading->warnings = warnings;
    thorp_status status = read_lines(reading, text, error);
    if (status == THORP_OK && mesh != NULL) {
        *mesh = gather(reading);
        status = *mesh != NULL ? THORP_OK : OUT_OF_MEMORY(error);
    }
    if (status == THORP_OK)
        *spelling = reading->spelling.bytes;
    else
        free(reading->spelling.bytes);
    free(reading);
    free(text);
    return status;
}

thorp_status mesh_respell(const char *source, const char *bytes, size_t length,
                          struct warnings *warnings, char **out, thorp_error *error)
{
    return parse(source, bytes, length, warnings, out, NULL, error);
}

thorp_status mesh_read(struct rules_file *file, size_t row, size_t column,
                       struct warnings *warnings, thorp_error *error)
{
    const char *text = file_cell(file, row, column)->value.text;
    char *spelling = NULL;
    TRY(parse(CELL_PLACE(file, row, column)->source, text, strlen(text), warnings, &spelling,
              &file->views[column].cells[row].mesh, error));
    const thorp_status status = file_respell(file, row, column, spelling, error);
    free(spelling);
    return status;
}
