/* Where each section of a plan stands, and how large it is. */
#include "town/layout/parts.h"

enum {
    LONGEST_SIDE = 400 /* of a layout */
};

/* The plan's own lengths are multiplied by these. */
struct sizing {
    float across, along;
    int32_t rise;
};

static int32_t number_of(const struct builder *builder, const struct plan_section *section,
                         const char *column)
{
    return (int32_t)rules_number(builder->section_rules, section->row, column);
}

static thorp_status find_parent(const struct builder *builder, struct plan_section *section,
                                thorp_error *error)
{
    const int32_t joined = rules_index(builder->section_rules, section->row, "JoinedTo");
    section->parent = -1;
    for (size_t earlier = 0; earlier < builder->section_count; earlier++) {
        if ((int32_t)builder->sections[earlier].row == joined)
            section->parent = (int32_t)earlier;
    }
    if (builder->section_count == 0 ? joined < 0 && !section->open : section->parent >= 0)
        return THORP_OK;
    return refuse_section(builder, section,
                          "is out of place; a plan's first section has walls and is JoinedTo "
                          "nothing, and each other is JoinedTo an earlier one of that plan",
                          error);
}

static thorp_status list_sections(struct builder *builder, const struct brief *brief,
                                  thorp_error *error)
{
    const struct rules_file *file = builder->section_rules;
    for (size_t row = 0; row < rules_rows(file); row++) {
        if (rules_index(file, row, "Plan") != brief->plan)
            continue;
        struct plan_section section = {.row = row,
                                       .open = rules_number(file, row, "bOpen") != 0,
                                       .side = rules_index(file, row, "Side")};
        section.floors = section.open ? 1 : number_of(builder, &section, "Floors");
        if (builder->section_count == 0 && brief->floors > 0)
            section.floors = brief->floors;
        if (builder->section_count == MAX_SECTIONS)
            return refuse_section(builder, &section, "is one too many; a plan has at most 8",
                                  error);
        TRY(find_parent(builder, &section, error));
        builder->sections[builder->section_count++] = section;
        builder->layout->floors = MAX(builder->layout->floors, section.floors);
    }
    if (builder->section_count > 0)
        return THORP_OK;
    return FAIL(error, THORP_ERR_RULES, "Plans.%s has no row in PlanSections.csv; add one",
                rules_key(rules_file(builder->rules, "Plans"), (size_t)brief->plan));
}

/* The link starts from whichever of the parent's floors is nearest in height. */
static void plan_link(const struct builder *builder, struct plan_section *section)
{
    const struct plan_section *parent = &builder->sections[section->parent];
    const int32_t above = section->box.min[2] - parent->box.min[2];
    section->from_floor =
        CLAMP((above + builder->storey / 2) / builder->storey, 0, parent->floors - 1);
    const int32_t climb = abs(section->box.min[2] - level_of(builder, parent, section->from_floor));
    const int32_t asked = number_of(builder, section, "Gap") * builder->layout->scale;
    section->gap =
        climb == 0 && asked == 0 ? -1 : MAX(asked, climb * builder->tread + 2 * (builder->way - 1));
}

/* Beside its parent, their fronts are in line, so that a landing of each faces the other. */
static void place(const struct builder *builder, struct plan_section *section, struct sizing sizing)
{
    const int32_t scale = builder->layout->scale;
    const float width = (float)(number_of(builder, section, "Width") * scale) * sizing.across;
    const float depth = (float)(number_of(builder, section, "Depth") * scale) * sizing.along;
    const int32_t size[2] = {MAX((int32_t)width, floors_least_width(builder, section) + 2),
                             MAX((int32_t)depth, floors_least_depth(builder, section) + 2)};
    const int32_t level =
        builder->layout->style.stilts + number_of(builder, section, "Level") * sizing.rise;
    thorp_box *box = &section->box;
    *box = (thorp_box){{0, 0, level}, {0, 0, level + section->floors * builder->storey + 1}};
    if (section->parent >= 0) {
        const thorp_box *parent = &builder->sections[section->parent].box;
        plan_link(builder, section);
        box->min[1] = section->side == SIDE_BACK ? parent->end[1] + section->gap : parent->min[1];
        if (section->side == SIDE_BACK)
            box->min[0] = parent->min[0] + (extent(parent, 0) - size[0]) / 2;
        else if (section->side == SIDE_LEFT)
            box->min[0] = parent->min[0] - section->gap - size[0];
        else
            box->min[0] = parent->end[0] + section->gap;
    }
    box->end[0] = box->min[0] + size[0];
    box->end[1] = box->min[1] + size[1];
}

/* Gives the box of them all, with their roofs. */
static thorp_box place_all(struct builder *builder, struct sizing sizing)
{
    thorp_box all = {0};
    for (size_t i = 0; i < builder->section_count; i++) {
        struct plan_section *section = &builder->sections[i];
        place(builder, section, sizing);
        const thorp_box roofed = box_grown(&section->box, 0, 0, roof_height(builder, section));
        box_include(&all, &roofed);
    }
    return all;
}

/* Links and the least sizes of rooms do not stretch, so it takes a few tries. */
static thorp_box place_to_size(struct builder *builder, const struct brief *brief)
{
    const struct style *style = &builder->layout->style;
    const double rise =
        rules_number(rules_file(builder->rules, "Plans"), (size_t)brief->plan, "Rise");
    struct sizing sizing = {style->width_scale, style->depth_scale,
                            brief->rise >= 0 ? brief->rise : (int32_t)rise};
    thorp_box all = place_all(builder, sizing);
    for (int attempt = 0; attempt < 4 && (brief->width > 0 || brief->depth > 0); attempt++) {
        if (brief->width > 0)
            sizing.across *= (float)brief->width / (float)extent(&all, 0);
        if (brief->depth > 0)
            sizing.along *= (float)brief->depth / (float)extent(&all, 1);
        all = place_all(builder, sizing);
    }
    return all;
}

static thorp_status check_apart(const struct builder *builder, thorp_error *error)
{
    for (size_t i = 0; i < builder->section_count; i++) {
        const thorp_box inside = box_grown(&builder->sections[i].box, -1, MAX_HEIGHT, MAX_HEIGHT);
        for (size_t other = 0; other < i; other++) {
            if (box_meets(&inside, &builder->sections[other].box))
                return refuse_section(builder, &builder->sections[i],
                                      "runs into another section; move it, or make it smaller",
                                      error);
        }
    }
    return THORP_OK;
}

thorp_status arrange_sections(struct builder *builder, const struct brief *brief,
                              thorp_error *error)
{
    struct layout *layout = builder->layout;
    TRY(list_sections(builder, brief, error));
    const thorp_box all = place_to_size(builder, brief);
    TRY(check_apart(builder, error));

    /* Eaves, buttresses and chimneys stand out all round, and the steps to the door in front. */
    const int32_t margin = MAX(layout->style.eaves, 2 * layout->scale);
    const int32_t steps = builder->sections[0].box.min[2] * builder->tread;
    const int32_t front = MAX(margin, steps > 0 ? 2 * builder->way + steps : builder->way + 1);
    const int32_t shift[2] = {margin - all.min[0], front - all.min[1]};
    for (size_t i = 0; i < builder->section_count; i++) {
        for (int axis = 0; axis < 2; axis++) {
            builder->sections[i].box.min[axis] += shift[axis];
            builder->sections[i].box.end[axis] += shift[axis];
        }
    }
    layout->size[0] = all.end[0] + shift[0] + margin;
    layout->size[1] = all.end[1] + shift[1] + margin;
    layout->size[2] = all.end[2];
    if (layout->size[0] <= LONGEST_SIDE && layout->size[1] <= LONGEST_SIDE &&
        layout->size[2] < MAX_HEIGHT - 2)
        return THORP_OK;
    return FAIL(error, THORP_ERR_LIMIT,
                "Plans.%s comes to %d by %d by %d voxels, and the limit is %d a side and %d high; "
                "give it fewer floors or smaller sections",
                rules_key(rules_file(builder->rules, "Plans"), (size_t)brief->plan),
                layout->size[0], layout->size[1], layout->size[2], LONGEST_SIDE, MAX_HEIGHT - 3);
}
