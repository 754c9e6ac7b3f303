#include "draw/marks/zones.h"

#include "common/columns.h"
#include "common/sheet.h"

enum {
    SIDES = 4
};

struct spot {
    int32_t x, y, z;
    int32_t owner; /* not 0; there is an edge where it changes */
    enum wash wash;
};

void zones_init(struct zones *zones, const struct game *game, vec4 colours[WASHES])
{
    static const char *const COLUMNS[WASHES] = {NULL,           "StockpileColor", "FieldColor",
                                                "PastureColor", "AreaColor",      "ValidColor",
                                                "RefusedColor"};
    const struct sheet sheet = sheet_open(game->rules, "Marks");
    const size_t columns = (size_t)game->size[0] * (size_t)game->size[1];
    *zones = (struct zones){
        .texture = texture_create(UNIT_ZONES, GL_RGBA8, game->size[0], game->size[1]),
        .width = game->size[0],
        .depth = game->size[1],
        .map = allocate(columns, sizeof *zones->map),
        .owners = allocate(columns, sizeof *zones->owners),
        .painted = {NO_SPAN, NO_SPAN},
    };
    span_send((struct span){.end = {zones->width, zones->depth}}, zones->texture, zones->map,
              zones->width);
    for (enum wash wash = WASH_NONE + 1; wash < WASHES; wash++)
        colour_to_shares(sheet_colour(sheet, 0, COLUMNS[wash]), colours[wash]);
}

void zones_release(struct zones *zones)
{
    texture_release(&zones->texture);
    free(zones->map);
    free(zones->owners);
}

static bool is_on_map(const struct zones *zones, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < zones->width && y < zones->depth;
}

static struct daub daub_of(const struct zones *zones, struct spot spot)
{
    static const int32_t WAYS[SIDES][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    struct daub daub = {(uint8_t)spot.z, (uint8_t)(spot.wash << SIDES)};
    for (int side = 0; side < SIDES; side++) {
        const int32_t x = spot.x + WAYS[side][0], y = spot.y + WAYS[side][1];
        if (!is_on_map(zones, x, y) || zones->owners[y * zones->width + x] != spot.owner)
            daub.look |= 1U << side;
    }
    return daub;
}

/* In place of the last such coat. */
static void lay(struct zones *zones, enum coat coat, const struct spot *spots, size_t count)
{
    const struct spot *end = spots + count;
    struct span changed = zones->painted[coat];
    for (int y = changed.low[1]; y < changed.end[1]; y++) {
        for (int x = changed.low[0]; x < changed.end[0]; x++)
            zones->map[y * zones->width + x][coat] = (struct daub){0};
    }
    zones->painted[coat] = NO_SPAN;
    for (const struct spot *at = spots; at < end; at++) {
        zones->owners[at->y * zones->width + at->x] = at->owner;
        span_widen(&zones->painted[coat], (struct span){{at->x, at->y}, {at->x + 1, at->y + 1}});
    }
    for (const struct spot *at = spots; at < end; at++)
        zones->map[at->y * zones->width + at->x][coat] = daub_of(zones, *at);
    for (const struct spot *at = spots; at < end; at++)
        zones->owners[at->y * zones->width + at->x] = 0;
    span_widen(&changed, zones->painted[coat]);
    span_send(changed, zones->texture, zones->map, zones->width);
}

static bool has_changed(struct zones *zones, enum coat coat, uint32_t digest)
{
    const bool changed = zones->digests[coat] != digest;
    zones->digests[coat] = digest;
    return changed;
}

void zones_read(struct zones *zones, struct game *game)
{
    const thorp_frame *list = game_ask(game, "zones", NULL);
    const int32_t *ids = column_integers(list, "id");
    const int32_t *kinds = column_integers(list, "kind");
    const int64_t *revisions = column_ticks(list, "revision");
    uint32_t digest = 0;
    for (size_t row = 0; row < thorp_frame_rows(list); row++)
        digest = scramble(scramble(digest + (uint32_t)ids[row]) + (uint32_t)revisions[row]);
    if (!has_changed(zones, COAT_ZONES, digest))
        return;

    /* The cells may be of a later tick than the list. Both are in the order of ids. */
    thorp_frame *columns = game_query(game, "zone_cells", NULL, NULL);
    const int32_t *cells = column_integers(columns, "cell");
    const int32_t *owners = column_integers(columns, "zone");
    struct spot *spots = allocate(thorp_frame_rows(columns) + 1, sizeof *spots);
    size_t count = 0;
    for (size_t row = 0, zone = 0; row < thorp_frame_rows(columns); row++) {
        while (zone < thorp_frame_rows(list) && ids[zone] < owners[row])
            zone++;
        const int32_t *cell = &cells[3 * row];
        if (zone < thorp_frame_rows(list) && ids[zone] == owners[row])
            spots[count++] = (struct spot){cell[0], cell[1], cell[2], owners[row],
                                           (enum wash)(WASH_STOCKPILE + kinds[zone])};
    }
    lay(zones, COAT_ZONES, spots, count);
    free(spots);
    thorp_frame_release(columns);
}

void zones_preview(struct zones *zones, const struct preview *preview)
{
    const enum wash wash = preview->refused ? WASH_REFUSED : WASH_VALID;
    uint32_t digest = 0;
    for (size_t i = 0; i < preview->columns.count; i++) {
        const int32_t *cell = preview->columns.items[i].cell;
        digest = scramble(digest + ((uint32_t)cell[0] << 16) + (uint32_t)cell[1]);
        digest += (uint32_t)cell[2] * WASHES + wash;
    }
    if (!has_changed(zones, COAT_TOOL, digest))
        return;
    struct spot *spots = allocate(preview->columns.count + 1, sizeof *spots);
    size_t count = 0;
    for (size_t i = 0; i < preview->columns.count; i++) {
        const int32_t *cell = preview->columns.items[i].cell;
        if (is_on_map(zones, cell[0], cell[1]))
            spots[count++] = (struct spot){cell[0], cell[1], cell[2], 1, wash};
    }
    lay(zones, COAT_TOOL, spots, count);
    free(spots);
}
