/* Finding landmarks and settlements by their name or kind. */
#include "screens/planet/parts.h"

#include <string.h>

static const float FOUND_ROW = 24;

struct find {
    const struct site *site;
    bool is_exact; /* the words are its whole name or kind */
    float nearness;
};

static int compare_finds(const void *left, const void *right)
{
    const struct find *a = left;
    const struct find *b = right;
    if (a->is_exact != b->is_exact)
        return a->is_exact ? -1 : 1;
    if (a->nearness != b->nearness)
        return a->nearness > b->nearness ? -1 : 1;
    return a->site->tile - b->site->tile;
}

/* The exact ones first, and then the nearest. The caller frees them. */
static struct find *find_sites(const struct chart *chart, const char *words, size_t *count)
{
    const struct atlas *atlas = chart->atlas;
    struct find *finds = allocate(atlas->sites.count + 1, sizeof *finds);
    for (size_t i = 0; i < atlas->sites.count; i++) {
        const struct site *site = &atlas->sites.items[i];
        const bool is_exact =
            strcasecmp(site->name, words) == 0 || strcasecmp(site->kind, words) == 0;
        if (strcasestr(site->name, words) != NULL || strcasestr(site->kind, words) != NULL)
            finds[(*count)++] = (struct find){
                site, is_exact, v3_dot(atlas->centres[site->tile], chart->searched_from)};
    }
    qsort(finds, *count, sizeof *finds, compare_finds);
    return finds;
}

static void show_finds(struct chart *chart, struct ui *ui, struct rect room,
                       const struct find *finds, size_t count)
{
    struct rect rest = ui_scroll_begin(ui, &chart->found, room);
    struct seen_rows seen = cut_seen_rows(&chart->found, &rest, count, FOUND_ROW);
    for (size_t i = seen.first; i < seen.end; i++) {
        const struct site *site = finds[i].site;
        struct rect row = seen.rect;
        seen.rect.y += FOUND_ROW;
        site_draw(ui, site, rect_middle(cut_left(&row, 20)), 1, 1);
        if (list_row(ui, row, site->name, site->size > 0 ? site->kind : "",
                     site->tile == chart->selected))
            chart_go_to(chart, site->tile);
    }
    ui_scroll_end(ui, &chart->found, rest);
}

bool search_show(struct chart *chart, struct desk *desk, struct rect *from)
{
    struct ui *ui = desk->ui;
    const char *words = trimmed(ui, &chart->search);
    const bool lists = words[0] != '\0';
    size_t count = 0;
    struct find *finds = lists ? find_sites(chart, words, &count) : NULL;
    const float listed = lists ? GAP + FOUND_ROW * fmaxf((float)count, 1) : 0;
    struct rect room = ui_card(ui, cut_row(from, fminf(ROW + 16 + listed, from->height)));
    struct rect row = cut_row(&room, ROW);
    const bool cleared =
        lists && named_button(ui, cut_right(&row, ROW), TIMES, "Clear the search", LOOK_VERBATIM);
    const enum entry entry = ui_field(ui, row, &chart->search, "Find a landmark or a town");
    if (ui_key_pressed(ui, SDLK_SLASH))
        ui_focus(ui, &chart->search);
    if (lists && count == 0)
        text_row(ui, &room, INK_FAINT, "No place has such a name");
    else if (lists)
        show_finds(chart, ui, room, finds, count);

    if (entry == ENTRY_CHANGED)
        chart->searched_from = chart->atlas->centres[chart->selected];
    if (entry == ENTRY_SUBMITTED && count > 0) {
        chart_go_to(chart, finds[0].site->tile);
        ui_focus(ui, NULL);
    }
    if (cleared || entry == ENTRY_ESCAPED)
        field_set(&chart->search, "");
    free(finds);
    return lists;
}
