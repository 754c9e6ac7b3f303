/* The faces along the top, a page at a time. */
#include "screens/hud/parts.h"

static const float CARD_WIDTH = 62;
static const float CARD_PITCH = 66;
static const float WIDEST_PITCH = 100;
static const float PAGE_KEY_WIDTH = 20;

static void show_card(struct desk *desk, struct rect card, size_t row)
{
    struct ui *ui = desk->ui;
    const struct person *person = &desk->game->people.list.items[row];
    const char *name = people_name(&desk->game->people, person->id);
    const bool selected = person->id == desk->control->selected;
    const struct touch touch = ui_touch(ui, card);
    const float lit = selected ? 1 : touch.shine;
    const struct colour accent = ui_accent(ui);
    ui_frame(ui, card, 7, colour_mix(SURFACE, accent, 0.2F * lit), colour_mix(LINE, accent, lit));

    const float mood = mood_of(desk->game, row);
    struct rect inside = rect_inset(card, 3, 3);
    ui_text(ui, cut_bottom(&inside, SMALL_ROW), TYPE_SMALL, ALIGN_CENTRE, INK, name);
    struct rect gauge = rect_inset(cut_bottom(&inside, 3), 3, 0);
    face_draw(desk, inside, person, mood);
    ui_fill(ui, gauge, PAPER);
    ui_fill(ui, cut_left(&gauge, gauge.width * mood), mood_colour(mood));
    if (person->away) {
        ui_frame(ui, card, 7, colour_faded(BACKDROP, 0.55F), colour_faded(LINE, 0));
        ui_tip(ui, card, "Away from this district. A double click finds them");
    }
    ui_name(ui, card, ui_format(ui, "Portrait %d", person->id));
    choose_person(desk, person->id, touch.clicks);
}

static bool page_key(struct ui *ui, struct rect rect, enum arrow arrow, bool possible)
{
    const char *name = arrow == ARROW_LEFT ? "Earlier colonists" : "Later colonists";
    ui_frame(ui, rect, 7, SURFACE, SURFACE);
    const bool clicked = named_button(ui, rect, "", name, look_if(!possible, LOOK_DISABLED));
    draw_arrow(ui, rect_middle(rect), arrow, possible ? INK : PAPER);
    return clicked;
}

/* Turns to the page of whoever is newly selected. */
static void reveal_selected(struct colonist_bar *bar, const struct desk *desk, size_t page)
{
    const struct people *people = &desk->game->people;
    const struct person *person = people_find(people, desk->control->selected);
    if (person != NULL && person->id != bar->revealed) {
        const size_t row = people_row(people, person);
        if (row < bar->first || row >= bar->first + page)
            bar->first = row - row % page;
    }
    bar->revealed = desk->control->selected;
}

static void show_page_keys(struct colonist_bar *bar, struct ui *ui, struct rect *strip, size_t page,
                           size_t people)
{
    if (page_key(ui, cut_left(strip, PAGE_KEY_WIDTH), ARROW_LEFT, bar->first > 0))
        bar->first -= bar->first < page ? bar->first : page;
    if (page_key(ui, cut_right(strip, PAGE_KEY_WIDTH), ARROW_RIGHT, bar->first + page < people))
        bar->first += page;
    cut_left(strip, CARD_PITCH - CARD_WIDTH);
}

/* Cards widen for the longest name, as far as there is room. */
static float roomy_pitch(struct desk *desk, float room)
{
    const struct people *people = &desk->game->people;
    const float gap = CARD_PITCH - CARD_WIDTH;
    float pitch = CARD_PITCH;
    for (size_t row = 0; row < people->list.count; row++) {
        const char *name = people_name(people, people->list.items[row].id);
        pitch = fmaxf(pitch, ceilf(ui_text_width(desk->ui, TYPE_SMALL, name)) + 3 * gap);
    }
    return fminf(fminf(pitch, WIDEST_PITCH), floorf((room + gap) / (float)people->list.count));
}

void colonist_bar_show(struct colonist_bar *bar, struct desk *desk, struct rect room)
{
    const size_t people = desk->game->people.list.count;
    if (people == 0)
        return;
    const float gap = CARD_PITCH - CARD_WIDTH;
    const bool paged = (float)people * CARD_PITCH - gap > room.width;
    const float keys = paged ? 2 * (PAGE_KEY_WIDTH + gap) : 0;
    const size_t page = paged ? (size_t)((room.width - keys + gap) / CARD_PITCH) : people;
    const float pitch = paged ? CARD_PITCH : roomy_pitch(desk, room.width);
    struct rect strip = room;
    strip.width = (float)page * pitch - gap + keys;
    strip.x = fmaxf(room.x, roundf((ui_screen(desk->ui).width - strip.width) / 2));
    ui_panel(desk->ui, strip);

    reveal_selected(bar, desk, page);
    if (paged)
        show_page_keys(bar, desk->ui, &strip, page, people);
    bar->first = bar->first + page > people ? people - page : bar->first;
    for (size_t i = 0; i < page; i++) {
        const float x = strip.x + (float)i * pitch;
        show_card(desk, RECT(x, strip.y, pitch - gap, strip.height), bar->first + i);
    }
}
