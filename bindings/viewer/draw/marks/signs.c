#include "draw/marks/signs.h"

static const struct attribute FIELDS[] = {
    {0, 3, GL_FLOAT, offsetof(struct sign, at), false},
    {1, 2, GL_FLOAT, offsetof(struct sign, offset), false},
    {2, 1, GL_FLOAT, offsetof(struct sign, radius), false},
    {3, 1, GL_FLOAT, offsetof(struct sign, turn), false},
    {4, 1, GL_FLOAT, offsetof(struct sign, lift), false},
    {5, 4, GL_UNSIGNED_BYTE, offsetof(struct sign, colour), true},
    {6, 1, GL_UNSIGNED_INT, offsetof(struct sign, shape), false},
};

void signs_init(struct signs *signs, const struct view *view, bool lying)
{
    const GLuint program = gl_program("signs", view->options->quality, lying ? "LYING" : "");
    *signs = (struct signs){
        .quads = quads_create(program, FIELDS, COUNT_OF(FIELDS), sizeof(struct sign))};
}

void signs_release(struct signs *signs)
{
    quads_release(&signs->quads);
    free(signs->list.items);
}

void signs_draw(const struct signs *signs, struct tally *tally)
{
    quads_draw(&signs->quads, signs->list.items, signs->list.count, tally);
}
