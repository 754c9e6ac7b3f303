#include "sim/placing.h"

#include "base/error.h"
#include "life/bodies.h"
#include "nav/map_asked.h"
#include "sim/arguments.h"

/* Those on the road do not count, since they may be bound anywhere. */
static thorp_status find_crew(const struct request *request, const struct bodies *bodies,
                              const struct argument *crew, int32_t *map, thorp_error *error)
{
    ptrdiff_t leader = -1;
    for (size_t i = 0; i < crew->count; i++) {
        const size_t row = crew->rows[i];
        if (bodies->map[row] == ROAD_MAP)
            continue;
        if (leader >= 0 && bodies->map[row] != *map)
            return FAIL(
                error, refusal_of(request->act != NULL),
                "%s: %s and %s are in different districts; name those of one, or give a map",
                request->name, column_text(bodies->life->name, (size_t)leader),
                column_text(bodies->life->name, row));
        leader = (ptrdiff_t)row;
        *map = bodies->map[row];
    }
    return THORP_OK;
}

thorp_status request_settle_map(const struct request *request, const struct context *context,
                                struct argument *arguments, thorp_error *error)
{
    size_t count = 0;
    while (request->parameters[count].name != NULL)
        count++;
    if (count == 0 || request->parameters[count - 1].type != ARGUMENT_MAP)
        return THORP_OK;
    const struct bodies *bodies = context_system(context, &BODIES_SYSTEM);
    if (bodies == NULL)
        return THORP_OK;
    const struct argument *named = &arguments[count - 1];
    int32_t map = 0;
    TRY(maps_read(bodies->maps, named, request->name, refusal_of(request->act != NULL), &map,
                  error));
    for (size_t i = 0; !named->given && i < count; i++) {
        if (request->parameters[i].type == ARGUMENT_PEOPLE)
            TRY(find_crew(request, bodies, &arguments[i], &map, error));
    }
    arguments[MAP_ARGUMENT].number = map;
    return THORP_OK;
}
