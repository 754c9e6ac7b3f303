/* A page: its window, its row of buttons and its refusal. */
#include "screens/kit/kit.h"

#include <string.h>

struct rect page_begin(struct ui *ui, const char *title, float width, float height, bool *open)
{
    struct rect screen = ui_screen(ui);
    cut_bottom(&screen, STOPS_HEIGHT);
    const struct rect window = rect_centred(screen, width, fminf(height, screen.height - 2 * GAP));
    bool closed = false;
    const struct rect room = ui_window(ui, window, TYPE_TITLE, title, &closed);
    *open = !closed && !ui_key_pressed(ui, SDLK_ESCAPE);
    return room;
}

struct rect page_foot(struct rect *room)
{
    const struct rect foot = cut_bottom(room, FOOT_ROW);
    cut_bottom(room, PADDING);
    return foot;
}

bool foot_button(struct ui *ui, struct rect *foot, const char *label, unsigned look)
{
    const struct rect button = cut_right(foot, FOOT_BUTTON);
    cut_right(foot, GAP);
    return ui_button(ui, button, label, look);
}

static const char *as_sentence(struct ui *ui, const char *text)
{
    /* It may start with a file's name, which must keep its case. */
    const bool plain_word = text[strspn(text, "abcdefghijklmnopqrstuvwxyz")] == ' ';
    return ui_format(ui, "%c%s", plain_word ? SDL_toupper(text[0]) : text[0], text + 1);
}

float refusal_height(struct ui *ui, float width, const char *refusal)
{
    if (refusal[0] == '\0')
        return 0;
    const char *text = as_sentence(ui, refusal);
    return ui_paragraph_height(ui, width - 2 * PADDING, TYPE_BODY, text) + 4 * GAP;
}

void refusal_show(struct ui *ui, struct rect *from, const char *refusal)
{
    if (refusal[0] == '\0')
        return;
    struct rect box = cut_bottom(from, refusal_height(ui, from->width, refusal));
    cut_top(&box, 2 * GAP);
    ui_fill(ui, box, colour_faded(BAD, 0.1F));
    ui_fill(ui, RECT(box.x, box.y, 2, box.height), BAD);
    box = rect_inset(box, PADDING, GAP);
    ui_paragraph(ui, &box, TYPE_BODY, colour_mix(BAD, INK, 0.35F), as_sentence(ui, refusal));
}
