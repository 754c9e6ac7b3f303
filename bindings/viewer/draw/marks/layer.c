/* What is drawn over the ground for the player: routes, jobs, the cursor and the tool. */
#include "draw/layer.h"

#include "common/sheet.h"
#include "draw/figures/stencil.h"
#include "draw/marks/badges.h"
#include "draw/marks/routes.h"
#include "draw/marks/tints.h"

/* A change in any of these calls for the colony to be asked again at once. */
struct occasion {
    int32_t selected;
    bool path_lines;
};

struct marks {
    struct tints tints;
    struct routes routes;
    struct ribbons ribbons;
    struct signs goals, patches;
    struct colour cursor_colour;
    struct badges badges;
    struct rereading rereading;
    struct occasion read_for;
};

static void *create(const struct view *view)
{
    struct marks *marks = NEW(struct marks);
    tints_init(&marks->tints, view->game);
    routes_init(&marks->routes, view->game->rules);
    ribbons_init(&marks->ribbons, view);
    signs_init(&marks->goals, view, true);
    signs_init(&marks->patches, view, false);
    marks->cursor_colour = sheet_colour(sheet_open(view->game->rules, "Marks"), 0, "CursorColor");
    badges_init(&marks->badges, view);
    return marks;
}

static void destroy(void *self)
{
    struct marks *marks = self;
    tints_release(&marks->tints);
    routes_release(&marks->routes);
    ribbons_release(&marks->ribbons);
    signs_release(&marks->goals);
    signs_release(&marks->patches);
    badges_release(&marks->badges);
    free(marks);
}

static void read_if_due(struct marks *marks, const struct view *view, const struct sight *sight)
{
    const struct occasion now = {view->control->selected, view->options->path_lines};
    const struct occasion *then = &marks->read_for;
    if (!rereading_is_due(&marks->rereading, view) && now.selected == then->selected &&
        now.path_lines == then->path_lines)
        return;
    marks->read_for = now;
    tints_read(&marks->tints, view->game);
    badges_read(&marks->badges, view->game);
    routes_read(&marks->routes, view, sight);
}

static void add_patches(struct marks *marks, const struct view *view, const struct sight *sight)
{
    const struct people *people = &view->game->people;
    const float pulse = sinf(view->seconds * 6);
    const struct colour colour = colour_mix(view->options->accent, RGB(0xFFFFFF), 0.25F);
    for (size_t row = 0; row < people->list.count; row++) {
        const int32_t *target = people->list.items[row].target;
        if (people->list.items[row].away || people->list.items[row].craft != CRAFT_DIG ||
            target[2] >= view->control->cutaway ||
            !frustum_sees_ball(&sight->camera, cell_middle(target), 2))
            continue;
        *LIST_ADD(marks->patches.list) = (struct sign){
            .at = v3_add(cell_middle(target), V3(0, 0, 0.4F)),
            .radius = 1 + 0.12F * pulse,
            .lift = 1.6F,
            .shape = SHAPE_BLOB,
            .colour = colour_faded(colour, 0.55F + 0.15F * pulse),
        };
    }
}

/* What the ground hides of it shows faintly. */
static void add_box(struct marks *marks, const int32_t low[3], const int32_t high[3],
                    struct colour colour, float width)
{
    const v3 half = V3(0.5F, 0.5F, 0.5F);
    struct ribbon diagonal = {.from = v3_sub(cell_middle(low), half),
                              .to = v3_add(cell_middle(high), half),
                              .width = width,
                              .lift = 1,
                              .colour = colour};
    ribbons_add_box(&marks->ribbons, diagonal);
    diagonal.lift = 1000;
    diagonal.colour = colour_faded(colour, 0.25F);
    ribbons_add_box(&marks->ribbons, diagonal);
}

static float update(void *self, const struct view *view, const struct sight *sight, double deadline,
                    struct tally *tally)
{
    (void)deadline, (void)tally;
    struct marks *marks = self;
    const struct control *control = view->control;
    read_if_due(marks, view, sight);
    tints_bind(&marks->tints, view);
    marks->ribbons.list.count = 0;
    marks->goals.list.count = 0;
    marks->patches.list.count = 0;
    routes_show(&marks->routes, view, &marks->ribbons, &marks->goals);
    add_patches(marks, view, sight);
    badges_show(&marks->badges, view, sight, (const vec4 *)marks->tints.block.colours);
    if (control->tools.has_area)
        add_box(marks, control->tools.low, control->tools.high, view->options->accent, 3.5F);
    else if (view->options->hover_cell && control->pointed.found && control->hovered == 0 &&
             control->hovered_animal == 0)
        add_box(marks, control->pointed.cell, control->pointed.cell, marks->cursor_colour, 2.2F);
    return 1;
}

static void draw(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct marks *marks = self;
    stencil_spare_figures();
    signs_draw(&marks->patches, tally);
    ribbons_draw(&marks->ribbons, tally);
    signs_draw(&marks->goals, tally);
    signs_draw(&marks->badges.signs, tally);
    glDisable(GL_STENCIL_TEST);
}

const struct layer MARKS_LAYER = {
    .create = create, .destroy = destroy, .update = update, .draw = {[PASS_MARKS] = draw}};
