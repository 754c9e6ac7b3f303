/* The hand as it is seen, and its key. */
#include "screens/hud/parts.h"

static const float OUTLINE = 2;

/* From the middle of the palm, in units of the screen, with y down. */
static const struct finger {
    v2 root, open, closed;
    float width;
} FINGERS[] = {
    {{{-6, 5}}, {{-16, -2}}, {{-10, -1}}, 5.6F},     {{{-6, -3}}, {{-9, -18}}, {{-6, -9}}, 5},
    {{{-1, -4}}, {{-2, -21}}, {{-1, -10}}, 5},       {{{3.5F, -4}}, {{5, -19}}, {{4, -9.5F}}, 5},
    {{{7, -1}}, {{11.5F, -13}}, {{8.5F, -7}}, 4.4F}, {{{0.5F, 4}}, {{1, 11}}, {{1, 11}}, 12},
};

struct glove {
    v2 at;
    float size, grip; /* the second is from 0 for open to 1 */
};

static v2 on_glove(struct glove glove, v2 point)
{
    return V2(glove.at.x + point.x * glove.size, glove.at.y + point.y * glove.size);
}

static void draw_shape(struct ui *ui, struct glove glove, float swelling, struct colour colour)
{
    ui_disc(ui, glove.at, 9.5F * glove.size + swelling, colour);
    for (size_t i = 0; i < COUNT_OF(FINGERS); i++) {
        const struct finger *finger = &FINGERS[i];
        const v2 tip = on_glove(glove, V2(glm_lerp(finger->open.x, finger->closed.x, glove.grip),
                                          glm_lerp(finger->open.y, finger->closed.y, glove.grip)));
        const float width = finger->width * glove.size + 2 * swelling;
        ui_line(ui, on_glove(glove, finger->root), tip, width, colour);
        ui_disc(ui, tip, width / 2, colour);
    }
}

void hand_key_show(struct desk *desk, struct rect *from)
{
    struct ui *ui = desk->ui;
    const struct top_key key = top_key(ui, from, "Hand", "Pick up people, animals and stacks (H)",
                                       desk->control->tools.tool == TOOL_HAND);
    draw_shape(ui, (struct glove){V2(key.middle.x + 1, key.middle.y + 3), 0.8F, 0}, 0,
               ui_accent(ui));
    if (key.clicked)
        control_toggle_hand(desk->control);
}

static const char *name_of(struct desk *desk, const struct prize *prize)
{
    struct game *game = desk->game;
    if (prize->kind == PRIZE_PERSON)
        return people_name(&game->people, prize->id);
    if (prize->kind == PRIZE_STACK)
        return ui_format(desk->ui, "%s × %d", row_label(desk, "Items", (size_t)prize->item),
                         prize->count);
    const struct animal *animal = animals_find(&game->animals, prize->id);
    return animal != NULL ? species_name(game, species_of_animal(game, (size_t)animal->kind)) : "";
}

static void show_tag(struct ui *ui, v2 beside, const char *text)
{
    const float width = ui_text_width(ui, TYPE_SMALL, text) + 2 * CARD_PADDING;
    const struct rect tag = RECT(fminf(beside.x + 26, ui_screen(ui).width - width),
                                 beside.y - KEY_ROW / 2, width, KEY_ROW);
    ui_frame(ui, tag, 5, SURFACE, ui_accent(ui));
    ui_text(ui, tag, TYPE_SMALL, ALIGN_CENTRE, INK, text);
}

void hand_show(struct desk *desk)
{
    struct ui *ui = desk->ui;
    const struct control *control = desk->control;
    const struct prize *lifted = &desk->game->lifted;
    if (control->tools.tool != TOOL_HAND || ui_has_pointer(ui) || !desk->input->pointer_inside)
        return;
    const bool lifts = lifted->kind != PRIZE_NONE;
    const bool reaches = control->reached.kind != PRIZE_NONE;
    const float grip = lifts || control->holds_ground ? 1 : 0.35F * (float)reaches;
    struct glove glove = {ui_pointer(ui), 1.15F, ui_ease(ui, scramble(TOOL_HAND), 0, grip)};
    v2 top;
    if (lifts &&
        lens_project(&control->camera.lens, v3_add(lifted->at, V3(0, 0, lifted->height)), &top))
        glove.at = V2(top.x / ui_scale(ui), top.y / ui_scale(ui) - 12);
    draw_shape(ui, glove, OUTLINE, BACKDROP);
    draw_shape(ui, glove, 0, colour_mix(INK, ui_accent(ui), 0.25F));
    desk->draws_pointer = !lifts;
    if (lifts)
        show_tag(ui, glove.at, ui_format(ui, "Holding %s", name_of(desk, lifted)));
    else if (reaches && !control->holds_ground)
        show_tag(ui, glove.at, ui_format(ui, "Pick up %s", name_of(desk, &control->reached)));
}
