/* From a brief to a layout, stage by stage. */
#include "town/layout/parts.h"

#include <stdlib.h>

static layout_stage *const STAGES[] = {
    raise_shells, divide_floors, open_entrance, link_sections,
    raise_roofs,  build_hearths, dress_facades, furnish_rooms,
};

thorp_walker resident_body(const thorp_rules *rules, int32_t scale)
{
    const struct rules_file *walking = rules_file(rules, "Walking");
    return (thorp_walker){
        .width = scale * (int32_t)rules_number(walking, 0, "AgentWidth"),
        .height = scale * (int32_t)rules_number(walking, 0, "AgentHeight"),
        .step_up = scale * (int32_t)rules_number(walking, 0, "AgentMaxStepUp"),
        .max_drop = scale * (int32_t)rules_number(walking, 0, "AgentMaxDrop"),
    };
}

int32_t scale_for_body(const thorp_walker *body)
{
    return 2 * body->width > 3 * USUAL_WIDTH || 2 * body->height > 3 * USUAL_HEIGHT ? 2 : 1;
}

/* Doors, stairs and storeys all follow from the body of those who live there. */
static thorp_status take_measures(struct builder *builder, const struct brief *brief,
                                  thorp_error *error)
{
    struct layout *layout = builder->layout;
    const struct rules_file *plans = rules_file(builder->rules, "Plans");
    TRY(style_read(builder->rules, brief->style, &layout->style, error));
    const int32_t scale = (int32_t)rules_number(plans, (size_t)brief->plan, "Scale");
    layout->plan = brief->plan;
    layout->use = (enum building_use)rules_index(plans, (size_t)brief->plan, "Use");
    if (layout->use == BUILDING_FARM)
        layout->style.stilts = 0; /* a cart must roll in */
    layout->body = resident_body(builder->rules, scale);
    layout->scale = MAX(scale, scale_for_body(&layout->body));
    builder->way = MAX(layout->body.width | 1, 3);
    builder->tread = tread_for_body(&layout->body);
    const int32_t stature = MAX(layout->body.height, scale * USUAL_HEIGHT);
    builder->storey = layout->storey = layout->style.storey * stature / USUAL_HEIGHT;
    builder->door_height = MIN(layout->body.height + layout->scale, builder->storey - 2);
    return THORP_OK;
}

static void measure_columns(struct layout *layout)
{
    layout->footprint = box_of_cell(layout->porch);
    for (int32_t x = 0; x < layout->size[0]; x++) {
        for (int32_t y = 0; y < layout->size[1]; y++) {
            const uint8_t *column = layout_column(layout, x, y);
            int32_t top = layout->size[2];
            while (top > 0 && column[top - 1] == FABRIC_NONE)
                top--;
            layout->tops[x * layout->size[1] + y] = (uint8_t)top;
            if (column[0] != FABRIC_NONE)
                box_include(&layout->footprint, &(thorp_box){{x, y, 0}, {x + 1, y + 1, 1}});
        }
    }
}

static thorp_status compile(struct builder *builder, const struct brief *brief, thorp_error *error)
{
    struct layout *layout = builder->layout;
    TRY(take_measures(builder, brief, error));
    TRY(arrange_sections(builder, brief, error));
    const size_t columns = (size_t)layout->size[0] * (size_t)layout->size[1];
    layout->cells = calloc(columns, (size_t)layout->size[2]);
    layout->tops = malloc(columns);
    if (layout->cells == NULL || layout->tops == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t stage = 0; stage < COUNT_OF(STAGES); stage++)
        TRY(STAGES[stage](builder, error));
    measure_columns(layout);
    return THORP_OK;
}

thorp_status layout_compile(const thorp_rules *rules, const struct brief *brief,
                            struct layout **out, thorp_error *error)
{
    struct builder builder = {.rules = rules,
                              .section_rules = rules_file(rules, "PlanSections"),
                              .layout = calloc(1, sizeof *builder.layout)};
    if (builder.layout == NULL)
        return OUT_OF_MEMORY(error);
    const thorp_status status = compile(&builder, brief, error);
    if (status == THORP_OK)
        *out = builder.layout;
    else
        layout_destroy(builder.layout);
    return status;
}

void layout_destroy(struct layout *layout)
{
    if (layout == NULL)
        return;
    free(layout->cells);
    free(layout->tops);
    free(layout);
}
