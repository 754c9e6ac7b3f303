#include "draw/marks/ribbons.h"

static const struct attribute FIELDS[] = {
    {0, 3, GL_FLOAT, offsetof(struct ribbon, from), false},
    {1, 3, GL_FLOAT, offsetof(struct ribbon, to), false},
    {2, 1, GL_FLOAT, offsetof(struct ribbon, width), false},
    {3, 1, GL_FLOAT, offsetof(struct ribbon, lift), false},
    {4, 4, GL_UNSIGNED_BYTE, offsetof(struct ribbon, colour), true},
};

void ribbons_init(struct ribbons *ribbons, const struct view *view)
{
    const GLuint program = gl_program("ribbons", view->options->quality, "");
    *ribbons = (struct ribbons){
        .quads = quads_create(program, FIELDS, COUNT_OF(FIELDS), sizeof(struct ribbon))};
}

void ribbons_release(struct ribbons *ribbons)
{
    quads_release(&ribbons->quads);
    free(ribbons->list.items);
}

void ribbons_draw(const struct ribbons *ribbons, struct tally *tally)
{
    quads_draw(&ribbons->quads, ribbons->list.items, ribbons->list.count, tally);
}

void ribbons_add_box(struct ribbons *ribbons, struct ribbon diagonal)
{
    for (int axis = 0; axis < 3; axis++) {
        for (int corner = 0; corner < 4; corner++) {
            struct ribbon edge = diagonal;
            for (int bit = 0; bit < 2; bit++) {
                const int other = (axis + 1 + bit) % 3;
                const v3 *end = corner >> bit & 1 ? &diagonal.to : &diagonal.from;
                edge.from.raw[other] = edge.to.raw[other] = end->raw[other];
            }
            *LIST_ADD(ribbons->list) = edge;
        }
    }
}
