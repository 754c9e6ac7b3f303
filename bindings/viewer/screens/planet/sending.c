/* The window in which a party and its goods are chosen. */
#include "screens/planet/parts.h"

#include "common/columns.h"

static const float PERSON_ROW = 24;
static const float MOST_PEOPLE_SHOWN = 5.5F; /* so that a longer list is seen to go on */

static bool is_colonist_at(struct game *game, const thorp_frame *bodies, size_t row, int32_t tile)
{
    return row < thorp_frame_rows(bodies) && game->people.list.items[row].faction == 0 &&
           column_integers(bodies, "tile")[row] == tile;
}

/* The next district after `tile`, round and round, that has colonists and is not the goal. */
static int32_t origin_after(struct game *game, int32_t tile, int32_t goal)
{
    const thorp_frame *explored = game_ask(game, "explored", NULL);
    const int32_t *tiles = column_integers(explored, "tile");
    int32_t first = NO_TILE;
    for (size_t row = 0; row < thorp_frame_rows(explored); row++) {
        if (column_integers(explored, "people")[row] == 0 || tiles[row] == goal)
            continue;
        if (tiles[row] > tile)
            return tiles[row];
        first = first == NO_TILE ? tiles[row] : first;
    }
    return first;
}

int32_t usual_origin(struct game *game, int32_t goal)
{
    return origin_after(game, game->tile - 1, goal);
}

const thorp_frame *estimate_journey(struct game *game, const int32_t *who, size_t count,
                                    int32_t goal, const char **refusal)
{
    const struct argument *arguments =
        ARGUMENTS(NUMBER("tile", goal), INTEGERS("who", who, (int)count));
    *refusal = game_refusal(game, "journey_estimate", arguments);
    return game_ask(game, "journey_estimate", arguments);
}

int32_t likely_traveller(struct game *game, int32_t origin)
{
    const thorp_frame *bodies = game_ask(game, "bodies", NULL);
    int32_t found = 0;
    for (size_t row = 0; row < game->people.list.count; row++) {
        const struct person *person = &game->people.list.items[row];
        if (!is_colonist_at(game, bodies, row, origin))
            continue;
        found = person->id;
        if (!person->downed && person->carrier == 0 && !person->possessed)
            break;
    }
    return found;
}

void sending_open(struct sending *sending, struct game *game, int32_t goal)
{
    sending->origin = usual_origin(game, goal);
    sending->who.count = 0;
    sending->goods.amounts.count = 0;
}

static void show_origin(struct sending *sending, const struct chart *chart, struct desk *desk,
                        struct rect row)
{
    struct ui *ui = desk->ui;
    const int32_t next = origin_after(desk->game, sending->origin, chart->selected);
    if (next != sending->origin && next != NO_TILE &&
        named_button(ui, cut_right(&row, 84), "Change", "Leave from another district",
                     LOOK_PLAIN)) {
        sending->origin = next;
        sending->who.count = sending->goods.amounts.count = 0;
    }
    ui_text(ui, row, TYPE_BODY, ALIGN_LEFT, INK_SOFT,
            ui_format(ui, "From %s", place_name(desk, chart->atlas, sending->origin)));
}

static bool is_among(const int32_t *ids, size_t count, int32_t id)
{
    for (size_t i = 0; i < count; i++) {
        if (ids[i] == id)
            return true;
    }
    return false;
}

static bool show_person(struct desk *desk, struct rect rect, size_t row, bool goes)
{
    struct ui *ui = desk->ui;
    const struct people *people = &desk->game->people;
    const int32_t id = people->list.items[row].id;
    ui_text(ui, cut_right(&rect, 170), TYPE_SMALL, ALIGN_RIGHT, INK_FAINT, doing_of(desk, row));
    ui_checkbox(ui, rect, people_name(people, id), &goes);
    ui_name(ui, rect, ui_format(ui, "Traveller %d", id));
    return goes;
}

/* The list of who goes is made anew, which drops anyone who has left or died. */
static void show_people(struct sending *sending, struct desk *desk, struct rect *from)
{
    struct ui *ui = desk->ui;
    struct game *game = desk->game;
    const thorp_frame *bodies = game_ask(game, "bodies", NULL);
    int32_t *chosen = sending->who.items;
    const size_t count = sending->who.count;
    sending->who.items = NULL;
    sending->who.count = sending->who.room = 0;
    ui_section(ui, from, "Who goes");
    const float height =
        glm_clamp(sending->people.height, PERSON_ROW, MOST_PEOPLE_SHOWN * PERSON_ROW);
    struct rect rest = ui_scroll_begin(ui, &sending->people, cut_row(from, height));
    for (size_t row = 0; row < game->people.list.count; row++) {
        if (!is_colonist_at(game, bodies, row, sending->origin))
            continue;
        const struct rect rect = cut_top(&rest, PERSON_ROW);
        const int32_t id = game->people.list.items[row].id;
        const bool goes = is_among(chosen, count, id);
        if (ui_shows(ui, rect) ? show_person(desk, rect, row, goes) : goes)
            *LIST_ADD(sending->who) = id;
    }
    ui_scroll_end(ui, &sending->people, rest);
    free(chosen);
}

/* Gives their mass. */
static double show_goods(struct basket *goods, struct desk *desk, struct rect room,
                         const thorp_frame *cargo)
{
    struct ui *ui = desk->ui;
    ui_section(ui, &room, "What they take");
    if (thorp_frame_rows(cargo) == 0)
        text_row(ui, &room, INK_FAINT, "There are no goods to take yet");
    double mass = 0;
    struct rect rest = ui_scroll_begin(ui, &goods->scroll, room);
    for (size_t row = 0; row < thorp_frame_rows(cargo); row++) {
        const int32_t count = (int32_t)cell_number(cargo, "count", row);
        const double each = cell_number(cargo, "mass", row);
        const char *remark = ui_format(ui, "%d here " DOT " each %.2g kg, worth %.1f", count, each,
                                       cell_number(cargo, "value", row));
        mass += each * basket_row(goods, desk, &rest, "Take", cell_text(cargo, "item", row), count,
                                  remark);
    }
    ui_scroll_end(ui, &goods->scroll, rest);
    return mass;
}

/* Returns whether they can set out. */
static bool show_verdict(const struct sending *sending, struct chart *chart, struct desk *desk,
                         struct rect room, double mass)
{
    struct ui *ui = desk->ui;
    const char *refusal = "Tick at least one person";
    const thorp_frame *estimate = NULL;
    if (sending->who.count > 0)
        estimate = estimate_journey(desk->game, sending->who.items, sending->who.count,
                                    chart->selected, &refusal);
    if (estimate == NULL) {
        ui_paragraph(ui, &room, TYPE_BODY, sending->who.count > 0 ? BAD : INK_FAINT,
                     capitalised(ui, refusal));
        return false;
    }
    const size_t last = thorp_frame_rows(estimate) - 1;
    const double capacity = cell_number(estimate, "capacity", last);
    const bool fits = mass <= capacity;
    fact_row(ui, &room, "Journey", hours_text(ui, cell_number(estimate, "hours", last)));
    fact_row(ui, &room, fits ? "Load" : "Too heavy",
             ui_format(ui, "%.1f of %.0f kg", mass, capacity));
    ui_bar(ui, cut_top(&room, 6), (float)(mass / fmax(capacity, 1)), fits ? ui_accent(ui) : BAD);
    return fits;
}

bool sending_show(struct sending *sending, struct chart *chart, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    struct game *game = desk->game;
    bool closed = ui_key_pressed(ui, SDLK_ESCAPE);
    room =
        ui_window(ui, room, TYPE_STRONG,
                  ui_format(ui, "To %s", place_name(desk, chart->atlas, chart->selected)), &closed);
    struct rect foot = page_foot(&room);
    const struct rect verdict = cut_bottom(&room, 2 * FACT_ROW + 6);
    cut_bottom(&room, GAP);
    show_origin(sending, chart, desk, cut_row(&room, KEY_ROW));
    show_people(sending, desk, &room);
    const thorp_frame *cargo = game_ask(game, "cargo", ARGUMENTS(NUMBER("tile", sending->origin)));
    const double mass = show_goods(&sending->goods, desk, room, cargo);
    const bool can = show_verdict(sending, chart, desk, verdict, mass);
    if (foot_button(ui, &foot, "Set out", can ? LOOK_PRIMARY : LOOK_DISABLED))
        closed |=
            submit_journey(game, chart, "Travel.Send",
                           ARGUMENTS(INTEGERS("who", sending->who.items, (int)sending->who.count),
                                     NUMBER("tile", chart->selected),
                                     basket_argument(&sending->goods, "goods", cargo, "count")));
    return !foot_button(ui, &foot, "Cancel", LOOK_PLAIN) && !closed;
}
