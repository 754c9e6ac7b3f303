#include "draw/marks/routes.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "draw/footing.h"

static const float SPACING = 2; /* of the points, at most */
static const float LIFT = 2;
static const float STALE_SECONDS = 0.3F;

/* The rows of the query that are one person's. */
struct turns {
    const int32_t *x, *y, *z;
    size_t first, end;
};

void routes_init(struct routes *routes, const thorp_rules *rules)
{
    const struct sheet sheet = sheet_open(rules, "Marks");
    *routes = (struct routes){
        .most = (size_t)sheet_integer(sheet, 0, "MostRoutes"),
        .length = sheet_number(sheet, 0, "RouteLength"),
        .width = sheet_number(sheet, 0, "RouteWidth"),
        .colour = sheet_colour(sheet, 0, "RouteColor"),
        .selected_colour = sheet_colour(sheet, 0, "SelectedRouteColor"),
    };
}

void routes_release(struct routes *routes)
{
    free(routes->list.items);
    free(routes->points.items);
}

static v3 turn_at(struct turns turns, size_t row)
{
    return V3((float)turns.x[row] + 0.5F, (float)turns.y[row] + 0.5F, (float)turns.z[row]);
}

/* The colony's answer is a little old, so its first turn may be just behind them. */
static bool is_just_behind(const struct person *person, v3 turn)
{
    const v3 gap = v3_sub(turn, person->at);
    return gap.x * person->heading.x + gap.y * person->heading.y < 0 &&
           v3_length(gap) < person->speed * STALE_SECONDS;
}

static void add_route(struct routes *routes, const struct game *game, const struct person *person,
                      struct turns turns, float length)
{
    const size_t first = routes->points.count;
    v3 from = person->at;
    *LIST_ADD(routes->points) = from;
    while (turns.first < turns.end && is_just_behind(person, turn_at(turns, turns.first)))
        turns.first++;
    for (size_t row = turns.first; row < turns.end && length > 0; row++) {
        const v3 to = turn_at(turns, row);
        const v3 leg = V3(to.x - from.x, to.y - from.y, 0);
        /* Counted from the far end, so that points stay put as the walker comes on. */
        for (int left = (int)(v3_length(leg) / SPACING - 0.01F); left >= 0 && length > 0; left--) {
            const v3 point = v3_along(to, v3_unit(leg), -SPACING * (float)left);
            from = left == 0 ? to : footing_under(game, V3(point.x, point.y, from.z), true);
            *LIST_ADD(routes->points) = from;
            length -= SPACING;
        }
    }
    /* The ground is drawn smooth, where voxels step. */
    v3 *points = routes->points.items;
    for (size_t i = first + 1; i + 1 < routes->points.count; i++)
        points[i].z = (points[i - 1].z + points[i].z + points[i + 1].z) / 3;
    *LIST_ADD(routes->list) = (struct route){person->id, first + 1, routes->points.count};
}

void routes_read(struct routes *routes, const struct view *view, const struct sight *sight)
{
    routes->list.count = 0;
    routes->points.count = 0;
    if (!view->options->path_lines)
        return;
    const thorp_frame *frame = game_ask(view->game, "routes", NULL);
    const size_t rows = thorp_frame_rows(frame);
    const int32_t *who = column_integers(frame, "who");
    struct turns turns = {.x = column_integers(frame, "x"),
                          .y = column_integers(frame, "y"),
                          .z = column_integers(frame, "z")};
    const bool walks_in_town =
        view->game->town != NULL && camera_is_personal(&view->control->camera);
    for (; turns.first < rows; turns.first = turns.end) {
        while (turns.end < rows && who[turns.end] == who[turns.first])
            turns.end++;
        const bool is_selected = who[turns.first] == view->control->selected;
        if (!is_selected && routes->list.count >= routes->most)
            continue;
        const struct person *person = people_find(&view->game->people, who[turns.first]);
        /* A town's streets would be full of lines. */
        if (person == NULL || person->away ||
            (!is_selected && (person->craft == CRAFT_STAY || walks_in_town)))
            continue;
        if (is_selected || frustum_sees_ball(&sight->camera, person->at, routes->length / 2))
            add_route(routes, view->game, person, turns, is_selected ? INFINITY : routes->length);
    }
}

static void show_route(const struct routes *routes, const struct route *route,
                       const struct view *view, v3 from, struct ribbons *ribbons)
{
    const bool is_selected = route->who == view->control->selected;
    for (size_t i = route->next; i < route->end; i++) {
        const v3 to = routes->points.items[i];
        const float along = (float)(i - route->next) * SPACING / routes->length;
        const struct colour faint =
            colour_faded(routes->colour, glm_smoothstep(0, 0.5F, 1 - along));
        if (fmaxf(from.z, to.z) <= (float)view->control->cutaway + 0.5F) {
            *LIST_ADD(ribbons->list) =
                (struct ribbon){.from = from,
                                .to = to,
                                .width = routes->width * (is_selected ? 1.6F : 1),
                                .lift = LIFT,
                                .colour = is_selected ? routes->selected_colour : faint};
        }
        from = to;
    }
}

static bool has_passed(const v3 *point, v3 walker)
{
    const v3 leg = v3_sub(*point, point[-1]);
    return (walker.x - point->x) * leg.x + (walker.y - point->y) * leg.y >= 0;
}

void routes_show(struct routes *routes, const struct view *view, struct ribbons *ribbons,
                 struct signs *goals)
{
    for (size_t i = 0; i < routes->list.count; i++) {
        struct route *route = &routes->list.items[i];
        const struct person *person = people_find(&view->game->people, route->who);
        if (person == NULL)
            continue;
        while (route->next < route->end &&
               has_passed(&routes->points.items[route->next], person->at))
            route->next++;
        show_route(routes, route, view, person->at, ribbons);
        if (route->who == view->control->selected && route->next < route->end) {
            *LIST_ADD(goals->list) = (struct sign){.at = routes->points.items[route->end - 1],
                                                   .radius = 1.9F + 0.15F * sinf(view->seconds * 5),
                                                   .lift = 1.5F * LIFT,
                                                   .shape = SHAPE_GOAL,
                                                   .colour = routes->selected_colour};
        }
    }
}
