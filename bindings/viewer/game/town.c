#include "game/town.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"

static const float LENGTH_STEPS = 8; /* in a voxel */

static void read_fabrics(struct town *town, const thorp_rules *rules)
{
    static const char *const PARTS[PATTERN_PARTS] = {"Course",  "Length",  "Stagger", "Joint",
                                                     "Variety", "Scallop", "Mottle",  "Sheen"};
    const struct sheet terrains = sheet_open(rules, "Terrains");
    const struct sheet masonry = sheet_open(rules, "Masonry");
    for (size_t terrain = 0, row = 0; terrain < terrains.rows; terrain++) {
        struct fabric *fabric = &town->fabrics[terrain];
        fabric->is_solid = sheet_integer(terrains, terrain, "bSolid");
        fabric->top = sheet_colour(terrains, terrain, "TopColor");
        fabric->side = sheet_colour(terrains, terrain, "SideColor");
        if (terrain == 0 || !sheet_find(masonry, sheet_key(terrains, terrain), &row))
            continue;
        fabric->build = (enum build)(BUILD_WALL + sheet_integer(masonry, row, "Form"));
        town->is_masonry[terrain] = true;
        for (size_t part = 0; part < PATTERN_PARTS; part++) {
            const float steps = part < 2 ? LENGTH_STEPS : UINT8_MAX;
            fabric->pattern[part] = (uint8_t)(sheet_number(masonry, row, PARTS[part]) * steps);
        }
    }
}

thorp_box box_in_row(const thorp_frame *frame, size_t row)
{
    return box_between(&column_integers(frame, "min")[3 * row],
                       &column_integers(frame, "max")[3 * row]);
}

/* The caller releases the table. */
static thorp_frame *read_boxes(premises_list *list, thorp_world *world, const char *name)
{
    thorp_frame *table = NULL;
    MUST(thorp_world_table, world, name, &table);
    for (size_t row = 0; row < thorp_frame_rows(table); row++)
        *LIST_ADD(*list) = (struct premises){.box = box_in_row(table, row), .building = row};
    return table;
}

static size_t row_of(const thorp_frame *table, const char *column, size_t row)
{
    return (size_t)column_integers(table, column)[row] - 1;
}

/* It has walls if they reach its ceiling on every side, where they have no doors or windows. */
static bool lacks_walls(const struct town *town, thorp_world *world, const thorp_box *air)
{
    for (int side = 0; side < 4; side++) {
        int32_t at[3] = {air->min[0] + 1, air->min[1] + 1, air->end[2] - 1};
        at[side / 2] = side % 2 == 0 ? air->end[side / 2] : air->min[side / 2] - 1;
        const thorp_box cell = {{at[0], at[1], at[2]}, {at[0] + 1, at[1] + 1, at[2] + 1}};
        uint8_t terrain = 0;
        thorp_world_voxels(world, &cell, &terrain, NULL);
        if (!town->fabrics[terrain].is_solid)
            return true;
    }
    return false;
}

static void read_rooms(struct town *town, thorp_world *world)
{
    thorp_frame *table = read_boxes(&town->rooms, world, "building_rooms");
    for (size_t row = 0; row < town->rooms.count; row++) {
        struct premises *room = &town->rooms.items[row];
        room->building = row_of(table, "building", row);
        room->room = row;
        room->is_open = lacks_walls(town, world, &room->box);
    }
    thorp_frame_release(table);
}

static void read_hearths(struct town *town, thorp_world *world)
{
    thorp_frame *table = read_boxes(&town->hearths, world, "hearths");
    for (size_t row = 0; row < town->hearths.count; row++) {
        struct premises *hearth = &town->hearths.items[row];
        hearth->building = row_of(table, "building", row);
        hearth->room = row_of(table, "room", row);
        hearth->way = way_of_side(column_integers(table, "facing")[row]);
        hearth->chimney = cell_middle(&column_integers(table, "chimney")[3 * row]);
    }
    thorp_frame_release(table);
}

static void read_about(struct town *town, thorp_world *world)
{
    thorp_frame *table = NULL;
    MUST(thorp_world_table, world, "settlement", &table);
    if (thorp_frame_rows(table) > 0) {
        WRITE(town->name, "%s", cell_text(table, "name", 0));
        WRITE(town->style, "%s", cell_text(table, "style", 0));
        town->centre = cell_middle(column_integers(table, "centre"));
    }
    thorp_frame_release(table);
}

static void read_colours(struct town *town, const thorp_rules *rules)
{
    const struct sheet styles = sheet_open(rules, "Styles");
    size_t row = 0;
    if (!sheet_find(styles, town->style, &row))
        row = 0;
    town->light = sheet_colour(styles, row, "LightColor");
    town->sliders = sheet_colour(styles, row, "SliderColor");
}

struct town *town_create(thorp_world *world, const thorp_rules *rules)
{
    struct town *town = NEW(struct town);
    thorp_frame_release(read_boxes(&town->buildings, world, "buildings"));
    if (town->buildings.count == 0) {
        town_destroy(town);
        return NULL;
    }
    read_fabrics(town, rules);
    read_rooms(town, world);
    read_hearths(town, world);
    read_about(town, world);
    read_colours(town, rules);
    return town;
}

void town_destroy(struct town *town)
{
    if (town == NULL)
        return;
    free(town->buildings.items);
    free(town->rooms.items);
    free(town->hearths.items);
    free(town);
}

/* Returns whether that is news. */
static bool set_lit(struct premises *premises, const thorp_frame *list, size_t row)
{
    const bool was_lit = premises->is_lit;
    premises->is_lit = row < thorp_frame_rows(list) && column_bytes(list, "lit")[row];
    return premises->is_lit != was_lit;
}

bool town_read_lights(struct game *game)
{
    struct town *town = game->town;
    const thorp_frame *lights = game_ask(game, "Lights.List", NULL);
    const thorp_frame *hearths = game_ask(game, "Hearths.List", NULL);
    bool changed = false;
    for (size_t row = 0; row < town->rooms.count; row++)
        changed |= set_lit(&town->rooms.items[row], lights, town->rooms.items[row].building);
    for (size_t row = 0; row < town->hearths.count; row++)
        changed |= set_lit(&town->hearths.items[row], hearths, row);
    return changed;
}

const struct premises *premises_near(const premises_list *list, v3 point, float reach)
{
    const struct premises *nearest = NULL;
    for (size_t row = 0; row < list->count; row++) {
        const float distance = box_distance(&list->items[row].box, point);
        if (distance <= reach) {
            reach = distance;
            nearest = &list->items[row];
        }
    }
    return nearest;
}

float town_ground(const struct game *game, float x, float y, int32_t cutaway)
{
    const float ground = game_ground(game, x, y, cutaway);
    if (game->town == NULL || cutaway < game->size[2])
        return ground;
    const struct premises *building = premises_near(&game->town->buildings, V3(x, y, ground), 0);
    return building != NULL ? (float)building->box.min[2] + 1 : ground;
}
