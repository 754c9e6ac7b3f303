/* The readout plate: the date, the speed and the zoom. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "screens/planet/planet.h"

static const float ZOOM_KEY_WIDTH = 26;
static const float ZOOM_STEPS = 2;

static void show_date(struct desk *desk, struct rect row)
{
    struct ui *ui = desk->ui;
    const int minutes = (int)(desk->game->hour * 60);
    ui_text(ui, cut_right(&row, 48), TYPE_NUMBER, ALIGN_RIGHT, ui_accent(ui),
            ui_format(ui, "%02d:%02d", minutes / 60, minutes % 60));
    const thorp_frame *date = game_ask(desk->game, "calendar", NULL);
    if (date == NULL)
        return;
    ui_text(ui, row, TYPE_STRONG, ALIGN_LEFT, INK,
            ui_format(ui, "Day %.0f of %s, year %.0f", cell_number(date, "day", 0),
                      cell_text(date, "season", 0), cell_number(date, "year", 0)));
}

static void show_weather(struct desk *desk, struct rect row)
{
    const thorp_frame *sky = game_ask(desk->game, "weather", NULL);
    if (sky == NULL)
        return;
    const char *degrees = degrees_text(desk->ui, cell_number(sky, "temperature", 0));
    ui_text(desk->ui, row, TYPE_SMALL, ALIGN_RIGHT, INK,
            ui_format(desk->ui, "%s, %s", cell_text(sky, "spell", 0), degrees));
}

static void show_counts(struct desk *desk, struct rect row)
{
    struct ui *ui = desk->ui;
    const struct people *all = &desk->game->people;
    const size_t people = people_colonists(all);
    if (desk->frames_per_second > 0) /* a script has none */
        ui_text(ui, cut_right(&row, 46), TYPE_SMALL, ALIGN_RIGHT, INK_FAINT,
                ui_format(ui, "%.0f fps", desk->frames_per_second));
    show_weather(desk, row);
    ui_text(ui, row, TYPE_SMALL, ALIGN_LEFT, INK_SOFT,
            ui_format(ui, "%s%s", counted(ui, people, "colonist"),
                      desk->game->speed == 0 ? ", paused" : ""));
}

static void draw_speed(struct ui *ui, v2 middle, int speed, struct colour colour)
{
    if (speed == 0) {
        ui_fill(ui, RECT(middle.x - 4, middle.y - 5, 3, 10), colour);
        ui_fill(ui, RECT(middle.x + 1, middle.y - 5, 3, 10), colour);
    }
    for (int i = 0; i < speed; i++) {
        const float offset = 6 * (float)i - 3 * (float)(speed - 1);
        draw_arrow(ui, V2(middle.x + offset, middle.y), ARROW_RIGHT, colour);
    }
}

static void show_speeds(struct desk *desk, struct rect row)
{
    struct ui *ui = desk->ui;
    struct game *game = desk->game;
    const float width = (row.width - 3 * (SPEEDS - 1)) / SPEEDS;
    for (int speed = 0; speed < SPEEDS; speed++) {
        const struct rect key = cut_left(&row, width);
        cut_left(&row, 3);
        const bool current = game->speed == speed;
        const char *name = speed == 0 ? "Pause time" : ui_format(ui, "Speed %d", speed);
        const bool clicked = named_button(ui, key, "", name, look_if(current, LOOK_ACTIVE));
        draw_speed(ui, rect_middle(key), speed, current ? ui_accent(ui) : INK_SOFT);
        if (clicked && speed == 0)
            game_toggle_pause(game);
        else if (clicked)
            game_set_speed(game, speed);
    }
}

static void zoom(struct desk *desk, float steps)
{
    if (desk->chart != NULL)
        satellite_zoom(&desk->chart->satellite, steps);
    else
        camera_zoom(&desk->control->camera, steps);
}

static void show_zoom(struct desk *desk, struct rect *row)
{
    if (named_button(desk->ui, cut_right(row, ZOOM_KEY_WIDTH), "+", "Zoom in", LOOK_PLAIN))
        zoom(desk, ZOOM_STEPS);
    cut_right(row, 3);
    if (named_button(desk->ui, cut_right(row, ZOOM_KEY_WIDTH), "−", "Zoom out", LOOK_PLAIN))
        zoom(desk, -ZOOM_STEPS);
    cut_right(row, 10);
}

static void show_cutaway(struct desk *desk, struct rect row)
{
    struct ui *ui = desk->ui;
    if (named_button(ui, cut_right(&row, 2 * ZOOM_KEY_WIDTH + 3), "End", "End the cutaway",
                     LOOK_PLAIN))
        control_set_cutaway(desk->control, desk->game, NO_CUTAWAY);
    else
        ui_text(ui, row, TYPE_BODY, ALIGN_LEFT, ui_accent(ui),
                ui_format(ui, "Cutaway at height %d", desk->control->cutaway));
}

void plate_show(struct desk *desk, struct rect room)
{
    const bool sliced = desk->control->cutaway != NO_CUTAWAY && desk->chart == NULL;
    const struct rect card =
        RECT(room.x, room.y, PLATE_WIDTH, sliced ? PLATE_HEIGHT : PLATE_HEIGHT - KEY_ROW - GAP);
    ui_card(desk->ui, card);
    struct rect inside = rect_inset(card, CARD_PADDING, CARD_PADDING);
    show_date(desk, cut_top(&inside, TEXT_ROW + 3));
    show_counts(desk, cut_row(&inside, TEXT_ROW));
    struct rect keys = cut_row(&inside, KEY_ROW);
    show_zoom(desk, &keys);
    show_speeds(desk, keys);
    if (sliced)
        show_cutaway(desk, cut_top(&inside, KEY_ROW));
}
