/* What the keyboard does to a field's text. */
#include "ui/parts.h"

#include "common/words.h"

#include <SDL_clipboard.h>
#include <string.h>

static size_t selection_start(const struct field *field)
{
    return field->caret < field->mark ? field->caret : field->mark;
}

static size_t selection_end(const struct field *field)
{
    return field->caret + field->mark - selection_start(field);
}

/* Text that does not fit whole is not taken at all, since half an order is another order. */
static enum entry replace_selection(struct field *field, const char *text)
{
    const size_t start = selection_start(field);
    const char *rest = field->text + selection_end(field);
    const size_t length = strlen(text);
    field->overflowed = start + length + strlen(rest) > FIELD_BYTES;
    if (field->overflowed)
        return ENTRY_NONE;
    memmove(field->text + start + length, rest, strlen(rest) + 1);
    for (size_t i = 0; i < length; i++)
        field->text[start + i] = (char)((unsigned char)text[i] < ' ' ? ' ' : text[i]);
    field->caret = field->mark = start + length;
    return ENTRY_CHANGED;
}

void field_set(struct field *field, const char *text)
{
    if (text != field->text)
        WRITE(field->text, "%s", text);
    field->caret = field->mark = strlen(field->text);
    field->overflowed = false;
}

static size_t step_back(const struct field *field, bool by_word)
{
    size_t at = words_letter_before(field->text, field->caret);
    while (by_word && at > 0 && (field->text[at] == ' ' || field->text[at - 1] != ' '))
        at--;
    return at;
}

static size_t step_on(const struct field *field, bool by_word)
{
    if (!by_word)
        return words_letter_after(field->text, field->caret);
    const size_t word = field->caret + strspn(field->text + field->caret, " ");
    return word + strcspn(field->text + word, " ");
}

static enum entry move(struct field *field, size_t to, bool selecting)
{
    field->caret = to;
    if (!selecting)
        field->mark = to;
    return ENTRY_NONE;
}

static enum entry erase(struct field *field, size_t to)
{
    if (field->caret == field->mark)
        field->caret = to;
    return replace_selection(field, "");
}

static enum entry use_clipboard(struct field *field, SDL_Keycode key)
{
    if (key == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        const enum entry entry = replace_selection(field, pasted);
        SDL_free(pasted);
        return entry;
    }
    const size_t start = selection_start(field);
    char *selected = words_make("%.*s", (int)(selection_end(field) - start), field->text + start);
    if (*selected != '\0')
        SDL_SetClipboardText(selected);
    free(selected);
    return key == SDLK_x ? replace_selection(field, "") : ENTRY_NONE;
}

enum entry field_edit(struct field *field, const struct stroke *stroke)
{
    const bool collapses = field->caret != field->mark && !stroke->shift;
    switch (stroke->key) {
    case SDLK_UNKNOWN:
        return stroke->text[0] != '\0' ? replace_selection(field, stroke->text) : ENTRY_NONE;
    case SDLK_LEFT:
        return move(field, collapses ? selection_start(field) : step_back(field, stroke->control),
                    stroke->shift);
    case SDLK_RIGHT:
        return move(field, collapses ? selection_end(field) : step_on(field, stroke->control),
                    stroke->shift);
    case SDLK_HOME:
        return move(field, 0, stroke->shift);
    case SDLK_END:
        return move(field, strlen(field->text), stroke->shift);
    case SDLK_BACKSPACE:
        return erase(field, step_back(field, stroke->control));
    case SDLK_DELETE:
        return erase(field, step_on(field, stroke->control));
    case SDLK_RETURN:
        return stroke->repeat ? ENTRY_NONE : ENTRY_SUBMITTED;
    case SDLK_UP:
        return ENTRY_OLDER;
    case SDLK_DOWN:
        return ENTRY_NEWER;
    case SDLK_a:
        field->mark = stroke->control ? 0 : field->mark;
        return move(field, stroke->control ? strlen(field->text) : field->caret, true);
    case SDLK_c:
    case SDLK_v:
    case SDLK_x:
        return stroke->control ? use_clipboard(field, stroke->key) : ENTRY_NONE;
    default:
        return ENTRY_NONE;
    }
}
