/* The table of rooms, and which edits it has to mind. */
#include "elements/edits.h"
#include "elements/rooms/parts.h"

#include <math.h>

/* It follows the edits of a tick or an action, so that the rooms meet all of them at once. */
static const struct event_kind WALLS_CHANGED = {"walls changed"};

static void fill_filters(struct rooms *rooms, const struct terrains *terrains)
{
    for (size_t id = 0; id < terrains->count; id++) {
        if (terrains->built[id])
            filter_add(&rooms->filters[CONTENT_BUILT], (uint8_t)id);
        if (terrains->door[id])
            filter_add(&rooms->filters[CONTENT_DOOR], (uint8_t)id);
        const bool hot = id != AIR && rules_number(terrains->rules, id, "Heat") > 0;
        if (hot)
            filter_add(&rooms->filters[CONTENT_HEAT], (uint8_t)id);
        if (hot && rules_number(terrains->rules, id, "bTended") != 0)
            filter_add(&rooms->filters[CONTENT_HEARTH], (uint8_t)id);
    }
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct rooms *rooms = self;
    const struct rules_file *file = rules_file(context->rules, "Heat");
    rooms->maps = context_system(context, &MAPS_SYSTEM);
    rooms->air = air_read(context);
    rooms->most_volume = (size_t)rules_number(file, 0, "MaxRoomVolume");
    rooms->wall_depth = (int32_t)rules_number(file, 0, "WallDepth");
    if (!INHERIT(context, rooms->filters)) {
        struct terrains terrains = {0};
        TRY(terrains_read(&terrains, context->rules, error));
        fill_filters(rooms, &terrains);
    }

    struct table *table = rooms->table = state_add(&context->state, "rooms", 0);
    TABLE_BIND(table, "id", rooms->id);
    TABLE_BIND(table, "map", rooms->map);
    table_bind_cells(table, "cell", &rooms->cell);
    TABLE_BIND(table, "temperature", rooms->temperature);
    TABLE_BIND(table, "disturbed", rooms->disturbed);
    table = state_add(&context->state, "room_register", 1);
    TABLE_BIND(table, "last_id", rooms->last_id);
    TABLE_BIND(table, "any_disturbed", rooms->any_disturbed);
    const struct rooms *original = context_original(context, &ROOMS_SYSTEM);
    return original != NULL ? shapes_copy(&rooms->shapes, &original->shapes, error) : THORP_OK;
}

static thorp_status refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    struct rooms *rooms = self;
    if (!rooms->ready)
        TRY(index_prepare(rooms, error));
    for (size_t map = 0; map < rooms->maps->count; map++)
        rooms->indexes[map].heard = rooms->maps->list[map].world->voxels.version;
    return THORP_OK;
}

/* Every room touches a section that has something built, so caves are never flooded. */
static thorp_status note_buildings(struct rooms *rooms, int32_t map, thorp_error *error)
{
    thorp_box box;
    for (struct cell section = {0}; rooms_next_section(rooms, map, CONTENT_BUILT, &section, &box);)
        TRY(changes_note(rooms, map, &box, error));
    return THORP_OK;
}

static thorp_status add_map(void *self, struct context *context, int32_t map, thorp_error *error)
{
    struct rooms *rooms = self;
    rooms->ready = false;
    shapes_clear(&rooms->shapes);
    TRY(refresh(rooms, context, error));
    TRY(note_buildings(rooms, map, error));
    return changes_apply(rooms, error);
}

static thorp_status found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    (void)def;
    return add_map(self, context, 0, error);
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    struct rooms *rooms = self;
    bool sound = *rooms->last_id >= 0 && *rooms->last_id < INT32_MAX / 2;
    for (size_t row = 0; sound && row < rooms->table->rows; row++)
        sound = rooms->id[row] > (row == 0 ? 0 : rooms->id[row - 1]) &&
                rooms->id[row] <= *rooms->last_id &&
                fabs(rooms->temperature[row]) <= MOST_DEGREES &&
                maps_contain(rooms->maps, rooms->map[row], rooms->cell[row]);
    return sound ? index_prepare(rooms, NULL) : THORP_ERR_SAVE;
}

static bool touches_a_room(const struct rooms *rooms, int32_t map, struct cell cell)
{
    for (size_t face = 0; face < FACES_OF_CELL; face++) {
        const struct cell next = cell_beside(cell, face);
        if (maps_contain(rooms->maps, map, next) && rooms_at(rooms, map, next) >= 0)
            return true;
    }
    return false;
}

/* Away from rooms, emptying a cell only joins spaces that are none, and makes none of them one
 * unless it lays something built bare. */
static thorp_status mind_edit(struct rooms *rooms, struct context *context,
                              const struct event *edit, thorp_error *error)
{
    const thorp_world *world = rooms_world(rooms, edit->map);
    const struct cell corner = box_corner(&edit->box);
    const bool near_a_room = (edit->what & EDIT_KEEPS_VOXELS) == 0 && rooms->table->rows > 0 &&
                             changes_disturb(rooms, edit->map, &edit->box);
    const bool one_cell = edit->box.end[0] == corner.x + 1 && edit->box.end[1] == corner.y + 1 &&
                          edit->box.end[2] == corner.z + 1;
    if (one_cell && terrain_at(&world->voxels, corner) == AIR &&
        !voxels_touch(&world->voxels, corner, world->terrains.built) &&
        !(near_a_room && touches_a_room(rooms, edit->map, corner)))
        return THORP_OK;
    const thorp_box inside = box_within(&edit->box, world->voxels.size);
    index_forget_contents(rooms, edit->map, &inside);
    if ((edit->what & EDIT_KEEPS_WALLS) != 0)
        return THORP_OK;
    if (rooms->edit_count == 0)
        TRY(events_emit(&context->events, &(struct event){.kind = &WALLS_CHANGED}, error));
    return changes_note(rooms, edit->map, &inside, error);
}

/* Something may have fallen since the event in hand was emitted. */
static bool edits_follow(const struct event_queue *queue)
{
    for (size_t i = queue->count - 1; queue->events[i].kind != &WALLS_CHANGED; i--) {
        if (queue->events[i].kind == &MAP_EDITED || queue->events[i].kind == &GROUND_LOOSENED)
            return true;
    }
    return false;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    if (event->kind == &MAP_EDITED)
        return mind_edit(self, context, event, error);
    return edits_follow(&context->events) ? events_emit(&context->events, event, error)
                                          : changes_apply(self, error);
}

static void release(void *self)
{
    struct rooms *rooms = self;
    index_release(rooms);
    shapes_clear(&rooms->shapes);
    free(rooms->flood);
    free(rooms->edits);
}

const struct system ROOMS_SYSTEM = {
    .size = sizeof(struct rooms),
    .colony_only = true,
    .declare = declare,
    .found = found,
    .add_map = add_map,
    .verify = verify,
    .refresh = refresh,
    .hear = hear,
    .hears = {&MAP_EDITED, &WALLS_CHANGED},
    .release = release,
    .requests = ROOM_REQUESTS,
    .layers = ROOM_LAYERS,
};
