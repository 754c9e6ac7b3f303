/* Writing a placed layout into a world's tables. */
#include "base/error.h"
#include "town/placement.h"

/* The ids of a building, and of its first room and fitting. */
struct entry {
    const struct placement *placement;
    const thorp_rules *rules;
    int32_t building, first_room, first_fitting;
};

static void set_corners(const struct entry *entry, const thorp_box *own, struct cell *min,
                        struct cell *max)
{
    const thorp_box box = placement_box(entry->placement, own);
    *min = box_corner(&box);
    *max = (struct cell){box.end[0] - 1, box.end[1] - 1, box.end[2] - 1};
}

static thorp_status set_key(const struct entry *entry, struct column *column, size_t row,
                            const char *file, int32_t key, thorp_error *error)
{
    const char *name = rules_key(rules_file(entry->rules, file), (size_t)key);
    return column_set_text(column, row, name) ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status record_building(const struct entry *entry, struct buildings *buildings,
                                    thorp_error *error)
{
    const struct layout *layout = entry->placement->layout;
    const size_t row = buildings->table->rows;
    TRY(table_grow(buildings->table, 1, error));
    buildings->use[row] = (int32_t)layout->use;
    buildings->floors[row] = layout->floors;
    set_corners(entry, &(thorp_box){.end = {layout->size[0], layout->size[1], layout->size[2]}},
                &buildings->min[row], &buildings->max[row]);
    buildings->facing[row] = entry->placement->facing;
    buildings->porch[row] = placement_cell(entry->placement, layout->porch);
    buildings->body_width[row] = layout->body.width;
    buildings->body_height[row] = layout->body.height;
    return set_key(entry, buildings->plan, row, "Plans", layout->plan, error);
}

static thorp_status record_rooms(const struct entry *entry, struct building_rooms *rooms,
                                 thorp_error *error)
{
    const struct layout *layout = entry->placement->layout;
    size_t row = rooms->table->rows;
    TRY(table_grow(rooms->table, layout->room_count, error));
    for (const struct layout_room *room = layout->rooms; row < rooms->table->rows; room++, row++) {
        rooms->building[row] = entry->building;
        rooms->floor[row] = room->floor;
        set_corners(entry, &room->box, &rooms->min[row], &rooms->max[row]);
        TRY(set_key(entry, rooms->role, row, "RoomRoles", room->role, error));
    }
    return THORP_OK;
}

static thorp_status record_doorways(const struct entry *entry, struct doorways *doorways,
                                    thorp_error *error)
{
    const struct layout *layout = entry->placement->layout;
    size_t row = doorways->table->rows;
    TRY(table_grow(doorways->table, layout->doorway_count, error));
    for (size_t i = 0; i < layout->doorway_count; i++, row++) {
        const struct layout_doorway *doorway = &layout->doorways[i];
        doorways->building[row] = entry->building;
        doorways->room[row] = entry->first_room + doorway->room;
        doorways->outer[row] = doorway->outer;
        doorways->facing[row] = placement_side(entry->placement, doorway->facing);
        set_corners(entry, &doorway->box, &doorways->min[row], &doorways->max[row]);
    }
    return THORP_OK;
}

static thorp_status record_hearths(const struct entry *entry, struct hearths *hearths,
                                   thorp_error *error)
{
    const struct layout *layout = entry->placement->layout;
    size_t row = hearths->table->rows;
    TRY(table_grow(hearths->table, layout->hearth_count, error));
    for (size_t i = 0; i < layout->hearth_count; i++, row++) {
        const struct layout_hearth *hearth = &layout->hearths[i];
        hearths->building[row] = entry->building;
        hearths->room[row] = entry->first_room + hearth->room;
        hearths->facing[row] = placement_side(entry->placement, hearth->facing);
        set_corners(entry, &hearth->box, &hearths->min[row], &hearths->max[row]);
        hearths->chimney[row] = placement_cell(entry->placement, hearth->chimney);
    }
    return THORP_OK;
}

static thorp_status record_fittings(const struct entry *entry, struct fittings *fittings,
                                    thorp_error *error)
{
    const struct layout *layout = entry->placement->layout;
    size_t row = fittings->table->rows;
    TRY(table_grow(fittings->table, layout->fitting_count, error));
    for (size_t i = 0; i < layout->fitting_count; i++, row++) {
        const struct layout_fitting *fitting = &layout->fittings[i];
        fittings->building[row] = entry->building;
        fittings->room[row] = fitting->room < 0 ? 0 : entry->first_room + fitting->room;
        const thorp_box box = placement_box(entry->placement, &fitting->box);
        fittings->cell[row] =
            (struct cell){(box.min[0] + box.end[0]) / 2, (box.min[1] + box.end[1]) / 2, box.min[2]};
        fittings->facing[row] = placement_side(entry->placement, fitting->facing);
        TRY(set_key(entry, fittings->furniture, row, "Furniture", fitting->furniture, error));
    }
    return THORP_OK;
}

static thorp_status record_anchors(const struct entry *entry, struct anchors *anchors,
                                   thorp_error *error)
{
    const struct layout *layout = entry->placement->layout;
    size_t row = anchors->table->rows;
    TRY(table_grow(anchors->table, layout->anchor_count, error));
    for (size_t i = 0; i < layout->anchor_count; i++, row++) {
        const struct layout_anchor *anchor = &layout->anchors[i];
        anchors->building[row] = entry->building;
        anchors->fitting[row] = anchor->fitting < 0 ? 0 : entry->first_fitting + anchor->fitting;
        anchors->kind[row] = (int32_t)anchor->kind;
        anchors->cell[row] = placement_cell(entry->placement, anchor->cell);
        anchors->facing[row] = placement_side(entry->placement, anchor->facing);
    }
    return THORP_OK;
}

thorp_status placement_record(const struct placement *placement, thorp_world *world,
                              thorp_error *error)
{
    struct settlement *settlement = world_part(world, &SETTLEMENT_PART);
    const struct entry entry = {
        .placement = placement,
        .rules = world->rules,
        .building = (int32_t)settlement->buildings.table->rows + 1,
        .first_room = (int32_t)settlement->rooms.table->rows + 1,
        .first_fitting = (int32_t)settlement->fittings.table->rows + 1,
    };
    TRY(record_building(&entry, &settlement->buildings, error));
    TRY(record_rooms(&entry, &settlement->rooms, error));
    TRY(record_doorways(&entry, &settlement->doorways, error));
    TRY(record_hearths(&entry, &settlement->hearths, error));
    TRY(record_fittings(&entry, &settlement->fittings, error));
    return record_anchors(&entry, &settlement->anchors, error);
}
