/* A colonist's health tab: their body, what is wrong with it, and orders for their care. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/words.h"

static const float DIAGRAM_WIDTH = 124;
static const float DIAGRAM_HEIGHT = 186;
static const float LEAST_SIDE = 2.5F;

/* A part's box, in the plan's own square. */
struct patch {
    struct rect rect;
    size_t row;
};

static int compare_areas(const void *left, const void *right)
{
    const struct patch *a = left;
    const struct patch *b = right;
    const float gap = b->rect.width * b->rect.height - a->rect.width * a->rect.height;
    return gap != 0 ? (gap > 0) - (gap < 0) : (int)a->row - (int)b->row;
}

/* The largest first, so that none is hidden, and fitted to `room`. The caller frees them. */
static struct patch *lay_out(const thorp_frame *body, struct rect room)
{
    const size_t count = thorp_frame_rows(body);
    struct patch *patches = allocate(count + 1, sizeof *patches);
    v2 low = V2(INFINITY, INFINITY);
    v2 high = V2(-INFINITY, -INFINITY);
    for (size_t row = 0; row < count; row++) {
        const v2 size = V2(column_floats(body, "width")[row], column_floats(body, "height")[row]);
        const v2 corner = V2(column_floats(body, "x")[row] - size.x / 2,
                             column_floats(body, "y")[row] - size.y / 2);
        patches[row] = (struct patch){RECT(corner.x, corner.y, size.x, size.y), row};
        low = V2(fminf(low.x, corner.x), fminf(low.y, corner.y));
        high = V2(fmaxf(high.x, corner.x + size.x), fmaxf(high.y, corner.y + size.y));
    }
    const float scale =
        fminf(room.width / fmaxf(high.x - low.x, 0.1F), room.height / fmaxf(high.y - low.y, 0.1F));
    room = rect_centred(room, (high.x - low.x) * scale, (high.y - low.y) * scale);
    for (size_t row = 0; row < count; row++) {
        const struct rect own = patches[row].rect;
        patches[row].rect =
            RECT(room.x + (own.x - low.x) * scale, room.y + (own.y - low.y) * scale,
                 fmaxf(own.width * scale, LEAST_SIDE), fmaxf(own.height * scale, LEAST_SIDE));
    }
    qsort(patches, count, sizeof *patches, compare_areas);
    return patches;
}

static float share_left(const thorp_frame *body, size_t row)
{
    return glm_clamp_zo(column_floats(body, "health")[row] /
                        column_floats(body, "max_health")[row]);
}

static struct colour part_colour(const thorp_frame *body, size_t row)
{
    const char *state = cell_text(body, "state", row);
    if (words_equal(state, "lost"))
        return RGB(0x1B1416);
    if (words_equal(state, "prosthetic"))
        return RGB(0x6FA3D8);
    if (words_equal(state, "scarred"))
        return RGB(0xA892B8);
    if (!words_equal(state, "whole"))
        return colour_mix(RGB(0xE0362C), RGB(0xF0C850), share_left(body, row));
    return words_equal(cell_text(body, "tissue", row), "flesh") ? RGB(0x5F7F66) : RGB(0x74937A);
}

static const char *part_tip(struct ui *ui, const thorp_frame *body, size_t row)
{
    const char *wounds = cell_text(body, "wounds", row);
    return ui_format(ui, "%s: %s, %.0f of %.0f", capitalised(ui, cell_text(body, "label", row)),
                     wounds[0] != '\0' ? wounds : cell_text(body, "state", row),
                     cell_number(body, "health", row), cell_number(body, "max_health", row));
}

static void draw_patch(struct ui *ui, struct rect rect, struct colour colour)
{
    const float cut = 0.28F * fminf(rect.width, rect.height);
    const float right = rect.x + rect.width;
    const float bottom = rect.y + rect.height;
    const v2 corners[] = {V2(rect.x + cut, rect.y), V2(right - cut, rect.y),
                          V2(right, rect.y + cut),  V2(right, bottom - cut),
                          V2(right - cut, bottom),  V2(rect.x + cut, bottom),
                          V2(rect.x, bottom - cut), V2(rect.x, rect.y + cut)};
    ui_polygon(ui, corners, COUNT_OF(corners), colour);
}

static void show_diagram(struct ui *ui, struct rect room, const thorp_frame *body)
{
    struct patch *patches = lay_out(body, room);
    const struct patch *pointed = NULL;
    for (size_t i = 0; i < thorp_frame_rows(body); i++) {
        const struct rect rect = patches[i].rect;
        const size_t row = patches[i].row;
        const struct colour fill = part_colour(body, row);
        const bool is_flesh = words_equal(cell_text(body, "tissue", row), "flesh");
        const bool is_lost = words_equal(cell_text(body, "state", row), "lost");
        const struct colour edge =
            is_lost ? colour_faded(BAD, 0.8F) : colour_mix(fill, BACKDROP, 0.5F);
        draw_patch(ui, rect, is_flesh ? edge : fill);
        if (is_flesh)
            draw_patch(ui, rect_inset(rect, 1, 1), fill);
        ui_name(ui, rect, ui_format(ui, "Part %s", cell_text(body, "part", row)));
        pointed = rect_holds(rect, ui_pointer(ui)) ? &patches[i] : pointed;
    }
    if (pointed != NULL)
        ui_tip(ui, pointed->rect, part_tip(ui, body, pointed->row));
    free(patches);
}

static void show_vital(struct ui *ui, struct rect *from, const char *label, float level,
                       float goodness)
{
    const struct rect line = cut_top(from, TEXT_ROW);
    ui_text(ui, line, TYPE_BODY, ALIGN_LEFT, INK_SOFT, label);
    ui_text(ui, line, TYPE_NUMBER, ALIGN_RIGHT, INK, ui_format(ui, "%.0f%%", level * 100));
    ui_bar(ui, cut_row(from, 6), level, mood_colour(goodness * goodness));
}

static void order_care(struct desk *desk, struct rect rect, const char *label, const char *action,
                       int32_t patient, bool needed)
{
    if (ui_button(desk->ui, rect, label, look_of_change(desk) | look_if(!needed, LOOK_DISABLED)))
        game_submit(desk->game, action, ARGUMENTS(NUMBER("patient", patient)));
}

static void show_vitals(struct desk *desk, struct rect room, const struct person *person)
{
    struct ui *ui = desk->ui;
    show_vital(ui, &room, "Whole", person->health, person->health);
    show_vital(ui, &room, "Blood", person->blood, person->blood);
    show_vital(ui, &room, "Pain", person->pain, 1 - person->pain);
    if (person->bleeding > 0)
        text_row(ui, &room, BAD,
                 ui_format(ui, "Bleeding %.0f%%/min",
                           ceilf(100 * person->bleeding * 60 / THORP_SECONDS_PER_DAY)));
    else
        text_row(ui, &room, INK_FAINT, "Not bleeding");
    if (person->downed)
        text_row(ui, &room, BAD, "Down");
    const struct rect buttons = cut_bottom(&room, KEY_ROW);
    order_care(desk, rect_column(buttons, 0, 2), "Rescue", "Tasks.Rescue", person->id,
               person->downed);
    order_care(desk, rect_column(buttons, 1, 2), "Tend", "Tasks.Tend", person->id,
               person->health < 1);
}

static const char *label_of_part(const thorp_frame *body, const char *key)
{
    for (size_t row = 0; row < thorp_frame_rows(body); row++) {
        if (words_equal(cell_text(body, "part", row), key))
            return cell_text(body, "label", row);
    }
    return "whole body";
}

static void show_wound(struct ui *ui, struct rect *from, const thorp_frame *body,
                       const thorp_frame *wounds, size_t row)
{
    const bool bleeds = cell_number(wounds, "bleeding", row) > 0;
    const double damage = cell_number(wounds, "damage", row);
    const bool is_old = column_bytes(wounds, "permanent")[row] && !bleeds;
    const char *note = is_old ? "" : ui_format(ui, "%.0f", ceil(damage));
    if (bleeds)
        note = joined(ui, note, "bleeding");
    else if (column_bytes(wounds, "tended")[row])
        note = joined(ui, note,
                      ui_format(ui, "tended %.0f%%", 100 * cell_number(wounds, "quality", row)));
    struct rect line = cut_top(from, TEXT_ROW);
    ui_text(ui, cut_right(&line, ui_text_width(ui, TYPE_SMALL, note) + GAP), TYPE_SMALL,
            ALIGN_RIGHT, bleeds ? BAD : INK_SOFT, note);
    ui_text(ui, line, TYPE_SMALL, ALIGN_LEFT, is_old ? INK_SOFT : INK,
            ui_format(ui, "%s: %s",
                      capitalised(ui, label_of_part(body, cell_text(wounds, "part", row))),
                      cell_text(wounds, "wound", row)));
}

const char *health_text(struct ui *ui, const struct person *person)
{
    const char *text =
        person->health < 1 ? ui_format(ui, "%.0f%% whole", floorf(100 * person->health)) : "unhurt";
    text = person->bleeding > 0 ? joined(ui, text, "bleeding") : text;
    return person->downed ? joined(ui, text, "down") : text;
}

void health_show(struct desk *desk, struct rect *from, const struct person *person)
{
    struct ui *ui = desk->ui;
    const thorp_frame *body = game_ask(desk->game, "health", ARGUMENTS(NUMBER("who", person->id)));
    const thorp_frame *wounds =
        game_ask(desk->game, "wounds", ARGUMENTS(NUMBER("who", person->id)));
    if (body == NULL)
        return;
    struct rect top = cut_row(from, DIAGRAM_HEIGHT);
    show_diagram(ui, cut_column(&top, DIAGRAM_WIDTH), body);
    show_vitals(desk, top, person);
    ui_section(ui, from, "Wounds and scars");
    if (thorp_frame_rows(wounds) == 0)
        text_row(ui, from, INK_FAINT, "None");
    for (size_t row = 0; row < thorp_frame_rows(wounds); row++)
        show_wound(ui, from, body, wounds, row);
}
