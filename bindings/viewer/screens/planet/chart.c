/* The globe's input, and the marks and names that lie over it. */
#include "screens/planet/parts.h"

#include "common/sheet.h"

enum {
    RING_PIECES = 40
};

static const float LABEL_HEIGHT = 17;
static const float FAR_NAMED_SIZE = 0.95F; /* settlements this large are always named */

static float zoom_of(const struct chart *chart, const char *key)
{
    return sheet_number(sheet_open(chart->atlas->looks, "Globe"), 0, key);
}

void chart_init(struct chart *chart, struct atlas *atlas, int32_t tile, const char *zoom)
{
    chart->atlas = atlas;
    chart->selected = tile;
    chart->hovered = NO_TILE;
    satellite_init(&chart->satellite, atlas->looks, atlas->centres[tile], zoom_of(chart, zoom));
}

void chart_go_to(struct chart *chart, int32_t tile)
{
    if (!chart->keeps_selection)
        chart->selected = tile;
    satellite_fly(&chart->satellite, chart->atlas->centres[tile],
                  fminf(chart->satellite.goal.distance, zoom_of(chart, "DistrictZoom")));
}

static int32_t pointed_tile(const struct chart *chart, const struct ui *ui)
{
    const struct rect screen = ui_screen(ui);
    const v2 pointer = ui_pointer(ui);
    const v2 place = V2((pointer.x - screen.width / 2) / screen.height,
                        (pointer.y - screen.height / 2) / screen.height);
    v3 point;
    return satellite_pick(&chart->satellite, place, &point) ? atlas_tile_at(chart->atlas, point)
                                                            : NO_TILE;
}

void chart_begin(struct chart *chart, struct desk *desk)
{
    struct ui *ui = desk->ui;
    const struct share share = {!ui_has_pointer(ui), !ui_has_keys(ui)};
    satellite_update(&chart->satellite, desk->input, share, ui_screen(ui).height * ui_scale(ui),
                     ui_seconds(ui));
    const bool points = share.pointer && desk->input->pointer_inside;
    chart->hovered = points ? pointed_tile(chart, ui) : NO_TILE;
    if (points && input_clicked(desk->input, LEFT_BUTTON) && chart->hovered != NO_TILE) {
        if (desk->input->buttons[LEFT_BUTTON].clicks > 1)
            chart_go_to(chart, chart->hovered);
        else if (!chart->keeps_selection)
            chart->selected = chart->hovered;
    }
    chart->label_count = 0;
    desk->chart = chart;
}

float chart_place(const struct chart *chart, const struct ui *ui, v3 point, v2 *place)
{
    const struct rect screen = ui_screen(ui);
    const float facing = satellite_project(&chart->satellite, point, place);
    *place = V2(screen.width / 2 + place->x * screen.height,
                screen.height / 2 + place->y * screen.height);
    return glm_smoothstep(0.05F, 0.35F, facing);
}

/* How many units lie between neighbours under the eye. */
static float tile_width(const struct chart *chart, const struct ui *ui)
{
    return chart->atlas->spacing * SATELLITE_FOCUS * ui_screen(ui).height /
           (chart->satellite.perch.distance - 1);
}

static float mark_scale(const struct chart *chart, const struct ui *ui)
{
    return glm_clamp(sqrtf(tile_width(chart, ui) / 50), 0.5F, 1.25F);
}

static bool is_free(const struct chart *chart, const struct ui *ui, struct rect rect)
{
    return !rect_meets_any(rect, chart->labels, chart->label_count) && !ui_meets_panel(ui, rect);
}

/* Below the point, or else above it. */
void chart_label(struct chart *chart, struct ui *ui, v3 point, enum type type, struct colour colour,
                 const char *text)
{
    v2 at;
    const float opacity = chart_place(chart, ui, point, &at);
    if (opacity < 0.6F || chart->label_count == MAX_LABELS || !rect_holds(ui_screen(ui), at))
        return;
    const float width = ui_text_width(ui, type, text) + 10;
    const float gap = 3 + 9 * mark_scale(chart, ui);
    struct rect rect = RECT(at.x - width / 2, at.y + gap, width, LABEL_HEIGHT);
    if (!is_free(chart, ui, rect))
        rect.y = at.y - gap - LABEL_HEIGHT;
    if (!is_free(chart, ui, rect))
        return;
    chart->labels[chart->label_count++] = rect_inset(rect, -4, -3);
    const struct colour fill = colour_faded(BACKDROP, 0.68F * opacity);
    ui_frame(ui, rect, 4, fill, colour_faded(fill, 0));
    ui_text(ui, rect, type, ALIGN_CENTRE, colour_faded(colour, opacity), text);
}

static void draw_ring(const struct chart *chart, struct ui *ui, int32_t tile, float strength)
{
    const struct atlas *atlas = chart->atlas;
    const v3 centre = atlas->centres[tile];
    const v3 along = v3_unit(v3_cross(centre, atlas->centres[atlas->neighbours[tile][0]]));
    const v3 across = v3_cross(centre, along);
    const float radius = atlas->spacing / 2;
    v2 last = V2(0, 0);
    for (int piece = 0; piece <= RING_PIECES; piece++) {
        const float angle = TAU * (float)piece / RING_PIECES;
        const v3 point =
            v3_along(v3_along(centre, along, radius * cosf(angle)), across, radius * sinf(angle));
        v2 at;
        const float opacity = strength * chart_place(chart, ui, v3_unit(point), &at);
        if (piece > 0) {
            ui_line(ui, last, at, 6, colour_faded(RGB(0xFFFFFF), 0.2F * opacity));
            ui_line(ui, last, at, 2, colour_faded(RGB(0xFFFFFF), opacity));
        }
        last = at;
    }
}

void site_draw(struct ui *ui, const struct site *site, v2 at, float scale, float opacity)
{
    const struct colour edge = colour_faded(BACKDROP, 0.85F * opacity);
    const struct colour colour = colour_faded(site->colour, opacity);
    if (site->size == 0) {
        const float outer = 6.5F * scale, inner = outer - 2.2F;
        draw_diamond(ui, at, V2(0.8F * outer, outer), edge);
        draw_diamond(ui, at, V2(0.8F * inner, inner), colour);
        return;
    }
    const float radius = (3 + 5 * site->size) * scale;
    ui_disc(ui, at, radius + 1, edge);
    ui_disc(ui, at, radius - 0.4F, colour_faded(INK, opacity));
    ui_disc(ui, at, radius * 0.8F - 0.8F, colour);
}

void chart_show_marks(struct chart *chart, struct ui *ui)
{
    const struct atlas *atlas = chart->atlas;
    const float scale = mark_scale(chart, ui);
    for (size_t i = 0; i < atlas->sites.count; i++) {
        const struct site *site = &atlas->sites.items[i];
        v2 at;
        const float opacity = chart_place(chart, ui, atlas->centres[site->tile], &at);
        if (opacity > 0 && rect_holds(ui_screen(ui), at))
            site_draw(ui, site, at, scale, opacity * (atlas->explored[site->tile] ? 1 : 0.7F));
    }
    if (chart->hovered != NO_TILE && chart->hovered != chart->selected)
        draw_ring(chart, ui, chart->hovered, 0.45F);
    draw_ring(chart, ui, chart->selected, 1);
}

static void name_site(struct chart *chart, struct ui *ui, const struct site *site)
{
    if (site == NULL)
        return;
    const bool is_landmark = site->size == 0;
    const struct colour ink = is_landmark ? colour_mix(site->colour, INK, 0.55F) : INK;
    chart_label(chart, ui, chart->atlas->centres[site->tile], is_landmark ? TYPE_SMALL : TYPE_BODY,
                ink, site->name);
}

void chart_show_names(struct chart *chart, struct ui *ui)
{
    const struct atlas *atlas = chart->atlas;
    name_site(chart, ui, atlas_site(atlas, chart->hovered));
    if (chart->selected != chart->hovered)
        name_site(chart, ui, atlas_site(atlas, chart->selected));
    if (chart->hovered != NO_TILE && atlas_site(atlas, chart->hovered) == NULL)
        chart_label(chart, ui, atlas->centres[chart->hovered], TYPE_SMALL, INK_SOFT,
                    atlas_biome(atlas, chart->hovered));
    const bool is_near = chart->satellite.perch.distance <= zoom_of(chart, "LabelZoom");
    for (size_t i = 0; i < atlas->sites.count; i++) {
        const struct site *site = &atlas->sites.items[i];
        const bool is_named = site->tile == chart->hovered || site->tile == chart->selected;
        if (!is_named && (is_near || site->size >= FAR_NAMED_SIZE))
            name_site(chart, ui, site);
    }
}

void chart_show_help(struct ui *ui, const char *text)
{
    struct rect room = rect_inset(ui_screen(ui), MARGIN, MARGIN);
    const float width = ui_text_width(ui, TYPE_SMALL, text) + 3 * CARD_PADDING;
    const struct rect strip = rect_centred(cut_bottom(&room, KEY_ROW), width, KEY_ROW);
    ui_panel(ui, strip);
    draw_plaque(ui, strip, 0.9F);
    ui_text(ui, strip, TYPE_SMALL, ALIGN_CENTRE, INK_SOFT, text);
}
