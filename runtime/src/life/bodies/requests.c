/* Putting people somewhere, and asking where they are. */
#include "base/error.h"
#include "life/bodies/parts.h"
#include "life/holds.h"

enum {
    ELBOW_ROOM = 32 /* columns searched for a free cell */
};

const struct event_kind PERSON_PLACED = {"placed"};
const struct event_kind PERSON_CHANGED_MAP = {"changed map"};

thorp_status bodies_change_map(struct bodies *bodies, struct context *context, size_t row,
                               int32_t map, struct cell near, thorp_error *error)
{
    TRY(bodies_refresh(bodies, error));
    crowd_remove(&bodies->by_cell[bodies->map[row]], row);
    crowd_remove(&bodies->by_held_cell[bodies->map[row]], row);
    bodies->map[row] = map;
    bodies->goal[row] = bodies_free_cell(bodies, row, near, ELBOW_ROOM, &(struct spiral){0});
    bodies_place(bodies, row, bodies->goal[row]);
    const struct event changed = {.kind = &PERSON_CHANGED_MAP, .who = life_id(bodies->life, row)};
    return events_emit(&context->events, &changed, error);
}

static thorp_status place(void *self, struct context *context, const struct argument *arguments,
                          thorp_error *error)
{
    struct bodies *bodies = self;
    const size_t row = arguments[0].row;
    struct cell cell;
    TRY(holds_check_present(bodies, row, PLACE_ACTION.name, THORP_ERR_ACTION, error));
    TRY(bodies_find_spot(bodies, bodies->map[row], &arguments[1], "People.Place: at", &cell,
                         error));
    const struct event placed = {.kind = &PERSON_PLACED, .who = life_id(bodies->life, row)};
    TRY(events_emit(&context->events, &placed, error));
    bodies->carrier[row] = 0;
    bodies_place(bodies, row, bodies_free_cell(bodies, row, cell, ELBOW_ROOM, &(struct spiral){0}));
    return THORP_OK;
}

const struct request PLACE_ACTION = {
    .name = "People.Place",
    .description = "Puts a person on the nearest free footing at once, without walking.",
    .act = place,
    .parameters = {PERSON_PARAMETER("who", "The one who is moved."),
                   PLACE_PARAMETER("at", "A cell, or a column for its top.")},
};

static thorp_status list_bodies(const void *self, const struct context *context,
                                const struct argument *arguments, struct table *out,
                                thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct bodies *bodies = self;
    const size_t people = bodies->life->people->rows;
    TRY(table_grow(out, people, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    int32_t *x = TABLE_VALUES(out, "x", int32_t);
    int32_t *y = TABLE_VALUES(out, "y", int32_t);
    int32_t *z = TABLE_VALUES(out, "z", int32_t);
    int32_t *tile = TABLE_VALUES(out, "tile", int32_t);
    double *speed = TABLE_VALUES(out, "move_speed", double);
    int32_t *motion = TABLE_LABELLED_VALUES(out, "motion", MOTION_NAMES);
    int32_t *detail = TABLE_LABELLED_VALUES(out, "detail", DETAIL_NAMES);
    double *walked = TABLE_VALUES(out, "walked", double);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < people; row++) {
        id[row] = life_id(bodies->life, row);
        x[row] = bodies->cell[row].x;
        y[row] = bodies->cell[row].y;
        z[row] = bodies->cell[row].z;
        tile[row] = *bodies->maps->list[bodies->map[row]].world->tile;
        speed[row] = bodies_speed(bodies, row);
        motion[row] = bodies->motion[row];
        detail[row] = bodies->detail[row];
        walked[row] = bodies->walked[row];
    }
    return THORP_OK;
}

const struct request BODIES_QUERY = {
    .name = "bodies",
    .description = "Where each person's feet are, their speed there in voxels a second, and how "
                   "far they have walked.",
    .answer = list_bodies,
};

static size_t points_left(const struct bodies *bodies, size_t row, bool first_map_only)
{
    const bool walks =
        bodies->motion[row] == MOTION_WALKING && !(first_map_only && bodies->map[row] != 0);
    return walks ? (size_t)(bodies->points[row] - bodies->leg[row]) : 0;
}

/* Of the people from `first` up to `end`. */
static thorp_status list_points(const struct bodies *bodies, size_t first, size_t end,
                                bool with_ids, struct table *out, thorp_error *error)
{
    for (size_t row = first; row < end; row++)
        out->rows += points_left(bodies, row, with_ids);
    int32_t *who = with_ids ? TABLE_VALUES(out, "who", int32_t) : NULL;
    int32_t *x = TABLE_VALUES(out, "x", int32_t);
    int32_t *y = TABLE_VALUES(out, "y", int32_t);
    int32_t *z = TABLE_VALUES(out, "z", int32_t);
    TRY(table_check_complete(out, error));
    for (size_t row = first; row < end; row++) {
        for (size_t i = 0; i < points_left(bodies, row, with_ids); i++) {
            const struct cell point = cell_unpack(bodies->route[row][bodies->leg[row] + i]);
            if (who != NULL)
                *who++ = life_id(bodies->life, row);
            *x++ = point.x;
            *y++ = point.y;
            *z++ = point.z;
        }
    }
    return THORP_OK;
}

static thorp_status list_route(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)context;
    return list_points(self, arguments[0].row, arguments[0].row + 1, false, out, error);
}

const struct request ROUTE_QUERY = {
    .name = "route",
    .description = "The turning points that a person has yet to pass.",
    .answer = list_route,
    .parameters = {PERSON_PARAMETER("who", "The walker.")},
};

static thorp_status list_routes(const void *self, const struct context *context,
                                const struct argument *arguments, struct table *out,
                                thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct bodies *bodies = self;
    return list_points(bodies, 0, bodies->life->people->rows, true, out, error);
}

const struct request ROUTES_QUERY = {
    .name = "routes",
    .description = "The turning points that each walker has yet to pass.",
    .answer = list_routes,
};
