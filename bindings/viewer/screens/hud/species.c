/* What species are called, and the window that lists those that have been met. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"

static const float ENTRY_HEIGHT = 26;
static const float SWATCH_SIDE = 12;
static const float PROGRESS_WIDTH = 44;

size_t species_of_animal(const struct game *game, size_t kind)
{
    return thorp_frame_rows(game->flora) + kind;
}

const char *species_name(struct game *game, size_t species)
{
    const thorp_frame *known = game_ask(game, "species", NULL);
    return species < thorp_frame_rows(known) ? cell_text(known, "shown", species) : "";
}

struct colour species_colour(struct game *game, size_t species)
{
    const thorp_frame *known = game_ask(game, "species", NULL);
    if (species >= thorp_frame_rows(known))
        return INK_FAINT;
    if (column_bytes(known, "varies")[species])
        return cell_colour(known, "color", species);
    return sheet_colour(sheet_open(game->rules, "Plants"), species, "Color");
}

void draw_swatch(struct ui *ui, struct rect *from, struct colour colour)
{
    const struct rect rect = rect_centred(cut_column(from, SWATCH_SIDE), SWATCH_SIDE, SWATCH_SIDE);
    ui_frame(ui, rect, 3, colour_opaque(colour), LINE);
}

static void show_entry(struct desk *desk, struct rect rect, const thorp_frame *known, size_t row)
{
    struct ui *ui = desk->ui;
    const bool identified = column_bytes(known, "identified")[row];
    const float studies = (float)column_integers(known, "studies")[row];
    const char *report = cell_text(known, "report", row);
    choosable_row(ui, rect, false);
    if (report[0] != '\0')
        ui_tip(ui, rect, report);
    struct rect inside = rect_inset(rect, GAP, 0);
    draw_swatch(ui, &inside, species_colour(desk->game, row));
    if (!identified && studies > 0) {
        const float needed =
            sheet_number(sheet_open(desk->game->rules, "Species"), 0, "StudiesToIdentify");
        ui_bar(ui, rect_centred(cut_right(&inside, PROGRESS_WIDTH), PROGRESS_WIDTH, 6),
               studies / needed, ui_accent(ui));
    }
    ui_text(ui, inside, TYPE_SMALL, ALIGN_LEFT, identified ? INK : INK_SOFT,
            cell_text(known, "shown", row));
}

/* Those that are identified come first. */
static void show_kingdom(struct desk *desk, struct rect *from, const thorp_frame *known,
                         const char *kingdom, const char *title)
{
    const int32_t wanted = column_label(known, "kingdom", kingdom);
    const int32_t *kingdoms = column_integers(known, "kingdom");
    const uint8_t *met = column_bytes(known, "met");
    const uint8_t *identified = column_bytes(known, "identified");
    int met_count = 0;
    int identified_count = 0;
    for (size_t row = 0; row < thorp_frame_rows(known); row++) {
        met_count += kingdoms[row] == wanted && met[row];
        identified_count += kingdoms[row] == wanted && identified[row];
    }
    ui_section(desk->ui, from,
               ui_format(desk->ui, "%s: %d of %d identified", title, identified_count, met_count));
    if (met_count == 0)
        text_row(desk->ui, from, INK_FAINT, "None has been met yet.");
    for (int state = 1; state >= 0; state--) {
        for (size_t row = 0; row < thorp_frame_rows(known); row++) {
            if (kingdoms[row] != wanted || !met[row] || identified[row] != state)
                continue;
            const struct rect rect = cut_top(from, ENTRY_HEIGHT);
            if (ui_shows(desk->ui, rect))
                show_entry(desk, rect, known, row);
        }
    }
    cut_top(from, GAP);
}

void species_show(struct scroll *scroll, struct desk *desk, struct rect room)
{
    const thorp_frame *known = game_ask(desk->game, "species", NULL);
    if (known == NULL)
        return;
    struct rect rest = ui_scroll_begin(desk->ui, scroll, room);
    show_kingdom(desk, &rest, known, "animal", "Animals");
    show_kingdom(desk, &rest, known, "plant", "Plants");
    ui_scroll_end(desk->ui, scroll, rest);
}
