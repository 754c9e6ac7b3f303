/* The stages of extensions. They work on copies, which are checked before they are used. */
#include "base/text.h"
#include "rules/extensions.h"
#include "world/generation/district.h"

#include <fenv.h>
#include <stdlib.h>
#include <string.h>

/* Takes what a stage has left in `land`. */
typedef thorp_status stage_reader(struct district *district, const thorp_land *land,
                                  const char *extension, thorp_error *error);

static bool has_stage(const thorp_engine *engine, thorp_stage_point point)
{
    for (size_t i = 0; i < engine->extension_count; i++) {
        FOR_OWN (stage, engine->extensions[i]->stages, run) {
            if (stage->point == point)
                return true;
        }
    }
    return false;
}

static thorp_status run_one(const thorp_extension *extension, const thorp_own_stage *stage,
                            thorp_land land, thorp_error *error)
{
    thorp_error reason = {0};
    land.context = extension->context;
    const thorp_status status = stage->run(&land, &reason);
    (void)fesetenv(FE_DFL_ENV);
    if (status == THORP_OK)
        return THORP_OK;
    return FAIL(error, THORP_ERR_CALLBACK,
                "the extension '%s' failed in a stage%s%.600s. No world was made", extension->name,
                reason.message[0] != '\0' ? ": " : "", reason.message);
}

static thorp_status run_all(const thorp_engine *engine, thorp_stage_point point,
                            const thorp_land *land, struct district *district, stage_reader *read,
                            thorp_error *error)
{
    for (size_t i = 0; i < engine->extension_count; i++) {
        const thorp_extension *extension = engine->extensions[i];
        FOR_OWN (stage, extension->stages, run) {
            if (stage->point != point)
                continue;
            TRY(run_one(extension, stage, *land, error));
            if (read != NULL)
                TRY(read(district, land, extension->name, error));
        }
    }
    return THORP_OK;
}

static thorp_land land_of(const thorp_world *world)
{
    thorp_land land = {.size = sizeof land, .rules = world->rules, .seed = *world->seed};
    memcpy(land.shape, world->voxels.size, sizeof land.shape);
    return land;
}

static thorp_status read_heights(struct district *district, const thorp_land *land,
                                 const char *extension, thorp_error *error)
{
    const struct area all = whole_area(district);
    FOR_COLUMNS (x, y, all) {
        const float height = land->heights[column_at(district, x, y)];
        if (!isfinite(height))
            return FAIL(error, THORP_ERR_CALLBACK,
                        "the extension '%s' left a height at %d %d that is not finite; give a "
                        "number of voxels",
                        extension, x, y);
        plot_at(district, x, y)->height = fit_height(district, height);
    }
    return THORP_OK;
}

static thorp_status read_covers(struct district *district, const thorp_land *land,
                                const char *extension, thorp_error *error)
{
    const struct terrains *terrains = &district->world->terrains;
    const struct area all = whole_area(district);
    FOR_COLUMNS (x, y, all) {
        struct plot *plot = plot_at(district, x, y);
        const uint8_t cover = land->covers[column_at(district, x, y)];
        if (cover == plot->cover)
            continue;
        if (cover != AIR && (cover >= terrains->count || !terrains->solid[cover]))
            return FAIL(error, THORP_ERR_CALLBACK,
                        "the extension '%s' covered %d %d with the terrain %d; give a row of "
                        "Terrains.csv that is solid, or 0 for bare rock",
                        extension, x, y, cover);
        plot->cover = cover;
        plot->cover_depth = MAX(plot->cover_depth, 1);
    }
    return THORP_OK;
}

static thorp_status run_on_plots(struct district *district, thorp_stage_point point,
                                 stage_reader *read, thorp_error *error)
{
    if (!has_stage(district->engine, point))
        return THORP_OK;
    const size_t columns = (size_t)district->size[0] * (size_t)district->size[1];
    const bool has_covers = point == THORP_AFTER_COVER;
    thorp_land land = land_of(district->world);
    land.heights = malloc(columns * (sizeof *land.heights + sizeof *land.covers));
    if (land.heights == NULL)
        return OUT_OF_MEMORY(error);
    uint8_t *covers = (uint8_t *)(land.heights + columns);
    for (size_t i = 0; i < columns; i++) {
        const struct plot *plot = &district->plots[i];
        land.heights[i] = has_covers ? (float)plot->top : plot->height;
        covers[i] = plot->cover;
    }
    land.covers = has_covers ? covers : NULL;
    const thorp_status status = run_all(district->engine, point, &land, district, read, error);
    free(land.heights);
    return status;
}

thorp_status reshape_relief(struct district *district, thorp_error *error)
{
    return run_on_plots(district, THORP_AFTER_RELIEF, read_heights, error);
}

thorp_status repaint_cover(struct district *district, thorp_error *error)
{
    return run_on_plots(district, THORP_AFTER_COVER, read_covers, error);
}

thorp_status run_last_stages(thorp_world *world, const thorp_engine *engine, thorp_error *error)
{
    thorp_land land = land_of(world);
    land.world = world;
    return run_all(engine, THORP_AFTER_ALL, &land, NULL, NULL, error);
}
