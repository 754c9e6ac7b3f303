#include "sim/layers.h"

#include "base/error.h"
#include "base/text.h"
#include "nav/maps.h"

/* A place in the list of all systems' layers. Starts as zeros. */
struct cursor {
    size_t system, next;
    const struct layer_kind *kind;
};

static bool advance(struct cursor *cursor, const struct context *context)
{
    for (; cursor->system < context->instance_count; cursor->system++, cursor->next = 0) {
        const struct layer_kind *kinds = context->instances[cursor->system].system->layers;
        if (kinds != NULL && kinds[cursor->next].name != NULL) {
            cursor->kind = &kinds[cursor->next++];
            return true;
        }
    }
    return false;
}

static thorp_status list_layers(const void *self, const struct context *context,
                                const struct argument *arguments, struct table *out,
                                thorp_error *error)
{
    (void)self;
    (void)arguments;
    size_t count = 0;
    for (struct cursor cursor = {0}; advance(&cursor, context);)
        count++;
    TRY(table_grow(out, count, error));
    struct column *name = table_add(out, "name", THORP_TEXT);
    struct column *unit = table_add(out, "unit", THORP_TEXT);
    float *low = TABLE_VALUES(out, "low", float);
    float *high = TABLE_VALUES(out, "high", float);
    struct column *description = table_add(out, "description", THORP_TEXT);
    TRY(table_check_complete(out, error));
    size_t row = 0;
    for (struct cursor cursor = {0}; advance(&cursor, context); row++) {
        low[row] = cursor.kind->low;
        high[row] = cursor.kind->high;
        if (!column_set_text(name, row, cursor.kind->name) ||
            !column_set_text(unit, row, cursor.kind->unit) ||
            !column_set_text(description, row, cursor.kind->description))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

static thorp_status find_layer(const struct context *context, const char *name,
                               struct cursor *cursor, thorp_error *error)
{
    struct nearest_name nearest = {.wanted = name};
    while (advance(cursor, context)) {
        if (text_same_name(cursor->kind->name, name))
            return THORP_OK;
        nearest_name_offer(&nearest, cursor->kind->name);
    }
    return FAIL(error, THORP_ERR_ARGUMENT, "there is no layer '%s'; did you mean '%s'?",
                EXCERPT(name), nearest.best);
}

static thorp_status read_corner(const struct maps *maps, int32_t map,
                                const struct argument *argument, const char *what,
                                struct cell *corner, thorp_error *error)
{
    if (argument->given)
        *corner = (struct cell){argument->place[0], argument->place[1], corner->z};
    return maps_check_cell(maps, map, *corner, what, THORP_ERR_ARGUMENT, error);
}

static thorp_status read_layer(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)self;
    const struct maps *maps = context_system(context, &MAPS_SYSTEM);
    int32_t map = 0;
    TRY(maps_read(maps, &arguments[3], "map", THORP_ERR_ARGUMENT, &map, error));
    const int32_t *size = maps->list[map].world->voxels.size;
    struct cursor cursor = {0};
    struct cell min = {0, 0, 0};
    struct cell max = {size[0] - 1, size[1] - 1, size[2] - 1};
    TRY(find_layer(context, arguments[0].text, &cursor, error));
    TRY(read_corner(maps, map, &arguments[1], "layer: min", &min, error));
    TRY(read_corner(maps, map, &arguments[2], "layer: max", &max, error));
    const thorp_box box = box_between(min, max);
    TRY(table_grow(out, box_volume(&box) / (size_t)size[2], error));
    float *values = TABLE_VALUES(out, "value", float);
    TRY(table_check_complete(out, error));
    return cursor.kind->fill(context->instances[cursor.system].self, context, cursor.kind, map,
                             &box, values, error);
}

#define CORNER_PARAMETER(parameter, text)                                                   \
    {                                                                                       \
        .name = (parameter), .type = ARGUMENT_PLACE, .optional = true, .low = 2, .high = 2, \
        .description = (text)                                                               \
    }

static const struct request LAYERS_QUERY = {
    .name = "layers",
    .description = "Each layer's name and unit, and the range that a picture of it shows.",
    .answer = list_layers,
};

static const struct request LAYER_QUERY = {
    .name = "layer",
    .description = "A layer's value in each column of the map, with y varying fastest.",
    .answer = read_layer,
    .parameters = {{.name = "name", .type = ARGUMENT_TEXT, .description = "One of the layers."},
                   CORNER_PARAMETER("min", "The first column, if not the map's."),
                   CORNER_PARAMETER("max", "The last."),
                   MAP_PARAMETER},
};

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)self;
    (void)context;
    (void)error;
    return THORP_OK;
}

static const struct request *const REQUESTS[] = {&LAYERS_QUERY, &LAYER_QUERY, NULL};

const struct system LAYERS_SYSTEM = {
    .size = 1,
    .colony_only = true,
    .declare = declare,
    .requests = REQUESTS,
};
