/* The faces along the top, a page at a time. */
#include "screens/hud/parts.h"

#include "common/columns.h"

static const float FACE_WIDTH = 56, FACE_HEIGHT = 48; /* at the usual size */
static const float CARD_EDGE = 3, CARD_GAP = 4, GAUGE_HEIGHT = 2;
static const float WIDEST_PITCH = 100;
static const float PAGE_KEY_WIDTH = 20;

float colonist_bar_height(const struct desk *desk)
{
    return roundf(FACE_HEIGHT * desk->options->portrait_size) + GAUGE_HEIGHT + SMALL_ROW +
           2 * CARD_EDGE;
}

static float least_pitch(const struct desk *desk)
{
    return roundf(FACE_WIDTH * desk->options->portrait_size) + 2 * CARD_EDGE + CARD_GAP;
}

static void show_card(struct desk *desk, struct rect card, size_t row)
{
    struct ui *ui = desk->ui;
    const struct person *person = &desk->game->people.list.items[row];
    const char *name = people_name(&desk->game->people, person->id);
    const bool selected = person->id == desk->control->selected;
    const struct touch touch = choosable_key(ui, card, selected);

    const float mood = mood_of(desk->game, row);
    struct rect inside = rect_inset(card, CARD_EDGE, CARD_EDGE);
    ui_text(ui, cut_bottom(&inside, SMALL_ROW), TYPE_SMALL, ALIGN_CENTRE, INK, name);
    struct rect gauge = rect_inset(cut_bottom(&inside, GAUGE_HEIGHT), 3, 0);
    portrait_draw(desk, inside, person, PORTRAIT_IN_BAR);
    ui_fill(ui, gauge, PAPER);
    ui_fill(ui, cut_left(&gauge, gauge.width * mood), mood_colour(mood));
    if (person->away) {
        ui_frame(ui, card, 7, colour_faded(BACKDROP, 0.55F), colour_faded(LINE, 0));
        ui_tip(ui, card, "Away from this district. A double click finds them");
    } else if (touch.over && row < thorp_frame_rows(desk->game->people.names)) {
        ui_tip(ui, card, cell_text(desk->game->people.names, "formal_name", row));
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
    if (person != NULL && person->id != bar->revealed && person->faction == 0) {
        const size_t place = people_colonists_before(people, people_row(people, person));
        if (place < bar->first || place >= bar->first + page)
            bar->first = place - place % page;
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
    cut_left(strip, CARD_GAP);
}

/* Cards widen for the longest name, as far as there is room. */
static float roomy_pitch(struct desk *desk, float room, size_t cards)
{
    const struct people *people = &desk->game->people;
    float pitch = least_pitch(desk);
    for (size_t row = 0; row < people->list.count; row++) {
        const char *name = people_name(people, people->list.items[row].id);
        if (people->list.items[row].faction == 0)
            pitch = fmaxf(pitch, ceilf(ui_text_width(desk->ui, TYPE_SMALL, name)) + 3 * CARD_GAP);
    }
    return fminf(fminf(pitch, WIDEST_PITCH), floorf((room + CARD_GAP) / (float)cards));
}

static void show_options_key(struct colonist_bar *bar, struct ui *ui, struct rect key)
{
    ui_panel(ui, key);
    bar->shows_options ^=
        named_button(ui, key, "", "Portrait options", look_if(bar->shows_options, LOOK_ACTIVE));
    for (int dot = -1; dot <= 1; dot++)
        ui_disc(ui, V2(rect_middle(key).x + 4.5F * (float)dot, rect_middle(key).y), 1.3F, INK_SOFT);
}

void colonist_bar_show(struct colonist_bar *bar, struct desk *desk, struct rect room)
{
    const struct people *all = &desk->game->people;
    const size_t people = people_colonists(all);
    if (people == 0)
        return;
    cut_right(&room, PAGE_KEY_WIDTH + CARD_GAP);
    const float least = least_pitch(desk);
    const bool paged = (float)people * least - CARD_GAP > room.width;
    const float keys = paged ? 2 * (PAGE_KEY_WIDTH + CARD_GAP) : 0;
    const size_t page = paged ? (size_t)((room.width - keys + CARD_GAP) / least) : people;
    const float pitch = paged ? least : roomy_pitch(desk, room.width, people);
    struct rect strip = room;
    strip.width = (float)page * pitch - CARD_GAP + keys;
    strip.x = fmaxf(room.x, roundf((ui_screen(desk->ui).width - strip.width) / 2));
    show_options_key(
        bar, desk->ui,
        RECT(strip.x + strip.width + CARD_GAP, strip.y, PAGE_KEY_WIDTH, PAGE_KEY_WIDTH));
    ui_panel(desk->ui, strip);

    reveal_selected(bar, desk, page);
    if (paged)
        show_page_keys(bar, desk->ui, &strip, page, people);
    bar->first = bar->first + page > people ? people - page : bar->first;
    for (size_t row = 0, place = 0; place < bar->first + page; row++) {
        if (all->list.items[row].faction == 0 && place++ >= bar->first) {
            show_card(desk, RECT(strip.x, strip.y, pitch - CARD_GAP, strip.height), row);
            strip.x += pitch;
        }
    }
}
