/* What the outside may do to fields, and ask about them. */
#include "nav/map_asked.h"
#include "rules/keys.h"
#include "work/trades/farming/parts.h"

static const char *const BAR_NAMES[SOWING_BARS] = {
    "", "switched off", "poor soil", "no room", "too cold", "too hot", "too late"};

#define CROP_PARAMETER(text)                                                      \
    {                                                                             \
        .name = "crop", .type = ARGUMENT_KEY, .optional = true, .file = "Plants", \
        .description = (text)                                                     \
    }

static thorp_status mark_field(void *self, struct context *context,
                               const struct argument *arguments, thorp_error *error)
{
    struct farming *farming = self;
    const struct argument *crop = &arguments[ZONE_MARK_ARGUMENTS];
    const struct field_plan plan = {.mark = zone_mark_read(ZONE_FIELD, arguments),
                                    .crop = crop->given ? (int32_t)crop->row : -1};
    size_t field = 0;
    TRY(farming_post(farming, context, &plan, &field, error));
    context->created = farming->zones->id[field];
    return THORP_OK;
}

static const struct request FIELD_ACTION = {
    .name = "Zones.Field",
    .description = "Marks a field, which is then sown and harvested, and gives the zone's id.",
    .act = mark_field,
    .parameters = {ZONE_MARK_PARAMETERS,
                   CROP_PARAMETER("What to sow. Without it, the food that would do best there."),
                   MAP_PARAMETER},
};

static thorp_status set_crop(void *self, struct context *context, const struct argument *arguments,
                             thorp_error *error)
{
    struct farming *farming = self;
    size_t field = 0;
    TRY(zones_find(farming->zones, arguments[0].text, THORP_ERR_ACTION, &field, error));
    if (farming->zones->kind[field] != ZONE_FIELD)
        return FAIL(error, THORP_ERR_ACTION,
                    "Zones.SetCrop: '%s' is no field; mark one with Zones.Field",
                    arguments[0].text);
    if (!arguments[1].given && !arguments[2].given)
        return FAIL(error, THORP_ERR_ACTION, "Zones.SetCrop: give a crop, or sowing, or both");
    const int32_t crop = arguments[1].given ? (int32_t)arguments[1].row : farming->crop[field];
    TRY(check_crop(farming, crop, THORP_ERR_ACTION, error));
    farming_set_crop(farming, field, crop,
                     arguments[2].given ? arguments[2].number != 0 : farming->sowing[field]);
    return fields_survey(farming, context, field_home(farming, field), error);
}

static const struct request CROP_ACTION = {
    .name = "Zones.SetCrop",
    .description = "Changes what a field is sown with, or whether it is. What stands is left to "
                   "ripen.",
    .act = set_crop,
    .parameters = {ZONE_PARAMETER(false, "The field's name."),
                   CROP_PARAMETER("What to sow from now on."),
                   {.name = "sowing",
                    .type = ARGUMENT_FLAG,
                    .optional = true,
                    .description = "Whether it is sown at all."}},
};

static thorp_status list_fields(const void *self, const struct context *context,
                                const struct argument *arguments, struct table *out,
                                thorp_error *error)
{
    (void)context, (void)arguments;
    const struct farming *farming = self;
    const struct zones *zones = farming->zones;
    TRY(table_grow(out, zones->table->rows, error));
    struct column *name = table_add(out, "name", THORP_TEXT);
    int32_t *zone = TABLE_VALUES(out, "zone", int32_t);
    int32_t *crop = column_values(keys_add_column(out, "crop", farming->rules.plants));
    int32_t *plots = TABLE_VALUES(out, "plots", int32_t);
    int32_t *growing = TABLE_VALUES(out, "growing", int32_t);
    int32_t *ripe = TABLE_VALUES(out, "ripe", int32_t);
    double *standing_food = TABLE_VALUES(out, "standing_food", double);
    double *food_a_year = TABLE_VALUES(out, "food_a_year", double);
    int32_t *why = TABLE_LABELLED_VALUES(out, "why", BAR_NAMES);
    TRY(table_check_complete(out, error));
    size_t row = 0;
    for (size_t field = 0; field < zones->table->rows; field++) {
        if (zones->kind[field] != ZONE_FIELD)
            continue;
        if (!column_set_text(name, row, column_text(zones->name, field)))
            return OUT_OF_MEMORY(error);
        const struct field_outlook outlook = farming_outlook(farming, field);
        zone[row] = zones->id[field];
        crop[row] = farming->crop[field];
        plots[row] = outlook.plots;
        growing[row] = outlook.growing;
        ripe[row] = outlook.ripe;
        standing_food[row] = outlook.standing_food;
        food_a_year[row] = outlook.yield.food_a_year;
        why[row++] = (int32_t)farming_bar(farming, field);
    }
    table_truncate(out, row);
    return THORP_OK;
}

static const struct request FIELDS_QUERY = {
    .name = "fields",
    .description = "Each field's crop, its plots and what stands on them, the nutrition to be "
                   "expected, and why it is not being sown.",
    .answer = list_fields,
};

static thorp_status offer_site(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)context;
    const struct farming *farming = self;
    const struct site_search search = {
        .near = {arguments[0].place[0], arguments[0].place[1], 0},
        .width = (int32_t)arguments[1].number,
        .length = (int32_t)arguments[arguments[2].given ? 2 : 1].number,
        .radius =
            (int32_t)(arguments[3].given ? arguments[3].number : farming->rules.site_distance)};
    TRY(maps_check_cell(farming->zones->items->maps, 0, search.near, "near", THORP_ERR_ARGUMENT,
                        error));
    thorp_box site = {0};
    const int32_t best =
        farming_find_site(farming, &search, &site) ? farming_best_crop(farming, 0, &site, -1) : -1;
    TRY(table_grow(out, best >= 0, error));
    int32_t *min = table_vector_values(out, "min", THORP_INT32, 2);
    int32_t *max = table_vector_values(out, "max", THORP_INT32, 2);
    int32_t *crop = column_values(keys_add_column(out, "crop", farming->rules.plants));
    TRY(table_check_complete(out, error));
    for (int axis = 0; best >= 0 && axis < 2; axis++) {
        min[axis] = site.min[axis];
        max[axis] = site.end[axis] - 1;
        *crop = best;
    }
    return THORP_OK;
}

#define COLUMNS_PARAMETER(parameter, may_be_left_out, text)                                     \
    {                                                                                           \
        .name = (parameter), .type = ARGUMENT_INTEGER, .optional = (may_be_left_out), .low = 1, \
        .high = THORP_MAX_WORLD_SIDE, .description = (text)                                     \
    }

static const struct request SITE_QUERY = {
    .name = "field_site",
    .description = "The corners of the best free site for a field, and the best food crop for it. "
                   "It has no row if there is none.",
    .answer = offer_site,
    .parameters = {{.name = "near",
                    .type = ARGUMENT_PLACE,
                    .low = 2,
                    .high = 3,
                    .description = "Where it is wanted."},
                   COLUMNS_PARAMETER("width", false, "Its columns along x."),
                   COLUMNS_PARAMETER("length", true, "And along y. Without it, as many."),
                   COLUMNS_PARAMETER("radius", true, "How far to look. Without it, SiteDistance.")},
};

const struct request *const FARMING_REQUESTS[] = {&FIELD_ACTION, &CROP_ACTION, &FIELDS_QUERY,
                                                  &SITE_QUERY, NULL};
