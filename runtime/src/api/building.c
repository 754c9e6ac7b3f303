#include "api/guard.h"
#include "town/showing.h"

#include <string.h>
#include <thorp/town.h>

void thorp_building_def_init(thorp_building_def *def, size_t size)
{
    const thorp_building_def defaults = {.size = size,
                                         .style = "castle",
                                         .plan = "Cottage",
                                         .width = -1,
                                         .depth = -1,
                                         .rise = -1,
                                         .floors = -1,
                                         .facing = SIDE_BACK};
    if (def != NULL)
        memcpy(def, &defaults, MIN(size, sizeof defaults));
}

static thorp_status check_size(const char *name, int32_t value, int32_t least, int32_t most,
                               thorp_error *error)
{
    if (value == -1 || (value >= least && value <= most))
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT, "%s is %d; give from %d to %d", name, value, least,
                most);
}

static thorp_status read_brief(const thorp_rules *rules, const thorp_building_def *def,
                               struct brief *brief, thorp_error *error)
{
    *brief = (struct brief){
        .width = def->width, .depth = def->depth, .rise = def->rise, .floors = def->floors};
    TRY(check_size("width", def->width, 24, 96, error));
    TRY(check_size("depth", def->depth, 32, 120, error));
    TRY(check_size("rise", def->rise, 0, 16, error));
    TRY(check_size("floors", def->floors, 1, 24, error));
    if (def->facing < 0 || def->facing >= SIDES_OF_CELL)
        return FAIL(error, THORP_ERR_ARGUMENT, "facing is %d; give from 0 to 3", def->facing);
    TRY(town_find_row(rules, "Styles", "style", def->style, &brief->style, error));
    return town_find_row(rules, "Plans", "plan", def->plan, &brief->plan, error);
}

static thorp_status build(const thorp_rules *rules, const thorp_building_def *def,
                          thorp_world **out, thorp_error *error)
{
    struct brief brief;
    struct layout *layout = NULL;
    TRY(read_brief(rules, def, &brief, error));
    TRY(layout_compile(rules, &brief, &layout, error));
    const struct placement placement = {
        .layout = layout, .facing = def->facing, .mirrored = def->mirrored};
    const thorp_status status = town_show(rules, placement, out, error);
    layout_destroy(layout);
    return status;
}

thorp_status thorp_town_of_building(const thorp_rules *rules, const thorp_building_def *def,
                                    thorp_world **out, thorp_error *error)
{
    REQUIRE(rules && def && out, error);
    TRY(check_def_size(def->size, sizeof *def, "thorp_building_def_init", error));
    REQUIRE(def->style && def->plan, error);
    struct guard guard;
    TRY(guard_enter(&guard, NULL, error));
    return guard_leave(&guard, build(rules, def, out, error));
}
