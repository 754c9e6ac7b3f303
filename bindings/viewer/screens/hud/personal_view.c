/* The little that shows while the camera is in or behind someone's head. */
#include "screens/hud/parts.h"

#include "game/town.h"

static const float CARD_WIDTH = 250;

struct hint {
    const char *key, *effect;
};

static const struct hint WATCHING[] = {{"Tab", "Next colonist"}, {"Esc", "Leave"}};
static const struct hint POSSESSING[] = {{"WASD", "Walk"},  {"Space", "Jump"}, {"Click", "Attack"},
                                         {"Shift", "Dash"}, {"G", "Gesture"},  {"Wheel", "View"},
                                         {"Esc", "Leave"}};

static void show_hints(struct ui *ui, struct rect room, const struct hint *hints, size_t count)
{
    const float height = (float)count * KEY_ROW + 2 * CARD_PADDING;
    room = cut_right(&room, 164);
    struct rect inside = draw_plaque(ui, cut_bottom(&room, height), 0.8F);
    for (size_t i = 0; i < count; i++) {
        struct rect row = cut_top(&inside, KEY_ROW);
        ui_key_chip(ui, &row, hints[i].key);
        ui_text(ui, row, TYPE_SMALL, ALIGN_RIGHT, INK_SOFT, hints[i].effect);
    }
}

static void show_person(struct desk *desk, struct rect room, const struct person *person)
{
    const struct people *people = &desk->game->people;
    const size_t row = people_row(people, person);
    const float height = 3 * TEXT_ROW + GAP + needs_height(desk->game) + 2 * CARD_PADDING;
    room.width = CARD_WIDTH;
    struct rect inside = draw_plaque(desk->ui, cut_bottom(&room, height), 0.8F);
    ui_text(desk->ui, cut_top(&inside, TEXT_ROW), TYPE_STRONG, ALIGN_LEFT, INK,
            people_name(people, person->id));
    text_row(desk->ui, &inside, ui_accent(desk->ui), doing_of(desk, row));
    text_row(desk->ui, &inside, person->health < 1 ? BAD : INK_FAINT,
             health_text(desk->ui, person));
    cut_top(&inside, GAP);
    needs_show(desk, &inside, row);
}

/* They cannot see their own body, so it swells as their blow lands, and is red when they are hit.
 */
static void draw_crosshair(struct ui *ui, v2 middle, const struct plight *plight)
{
    if (plight_attacks(plight))
        ui_disc(ui, middle, 22 * fmaxf(1 - 2 * fabsf(plight->progress - plight->hit_at), 0),
                colour_faded(INK, 0.3F));
    if (plight->struck < IMPACT_SECONDS)
        ui_disc(ui, middle, 34, colour_faded(BAD, 0.5F * (1 - plight->struck / IMPACT_SECONDS)));
    ui_disc(ui, middle, 3.5F, colour_faded(BACKDROP, 0.5F));
    ui_disc(ui, middle, 2, colour_faded(INK, 0.9F));
}

static void show_offers(struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    const struct offers *offers = &desk->control->offers;
    if (offers->count == 0)
        return;
    const v3 middle = v3_mix(box_low(&offers->box), box_high(&offers->box), 0.5F);
    v2 pixel;
    if (offers->box.end[2] > 0 && lens_project(&desk->control->camera.lens, middle, &pixel)) {
        const v2 at = V2(pixel.x / ui_scale(ui), pixel.y / ui_scale(ui));
        ui_disc(ui, at, 8, colour_faded(BACKDROP, 0.5F));
        ui_disc(ui, at, 5, ui_accent(ui));
    }
    float width = 0;
    for (size_t i = 0; i < offers->count; i++)
        width = fmaxf(width, ui_text_width(ui, TYPE_STRONG, offers->list[i].label));
    cut_top(&room, 0.6F * room.height);
    const struct rect card = rect_centred(room, width + 40 + 2 * CARD_PADDING,
                                          (float)offers->count * KEY_ROW + 2 * CARD_PADDING);
    struct rect inside = draw_plaque(ui, card, 0.85F);
    for (size_t i = 0; i < offers->count; i++) {
        struct rect row = cut_top(&inside, KEY_ROW);
        ui_key_chip(ui, &row, OFFER_KEYS[i]);
        ui_text(ui, row, TYPE_STRONG, ALIGN_LEFT, INK, offers->list[i].label);
    }
}

void personal_view_show(struct desk *desk, struct rect room)
{
    const struct camera *camera = &desk->control->camera;
    const struct person *person = people_find(&desk->game->people, camera->subject);
    if (person != NULL)
        show_person(desk, room, person);
    if (camera->mode == CAMERA_POSSESSING)
        show_hints(desk->ui, room, POSSESSING, COUNT_OF(POSSESSING));
    else
        show_hints(desk->ui, room, WATCHING, COUNT_OF(WATCHING));
    show_offers(desk, room);
    if (desk->control->unseen != 0 && person != NULL)
        draw_crosshair(desk->ui, rect_middle(room), &person->plight);
}
