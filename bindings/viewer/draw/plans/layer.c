/* Ghosts of what is still to be built or taken down, and of what a tool would build. */
#include "draw/layer.h"

#include "common/sheet.h"
#include "draw/goods/styles.h"

static const float LEAST_PIXELS = 1; /* of a voxel */

struct plans {
    struct styles styles;
    struct preview blueprints;
    struct showcase showcase;
    struct rereading rereading;
    struct colour planned, doomed, valid, refused;
};

static void *create(const struct view *view)
{
    const struct sheet marks = sheet_open(view->game->rules, "Marks");
    struct plans *plans = NEW(struct plans);
    styles_init(&plans->styles, view->game->rules);
    showcase_init(&plans->showcase, view, true);
    plans->planned = sheet_colour(marks, 0, "BlueprintColor");
    plans->doomed = sheet_colour(marks, 0, "DoomedColor");
    plans->valid = sheet_colour(marks, 0, "ValidColor");
    plans->refused = sheet_colour(marks, 0, "RefusedColor");
    return plans;
}

static void destroy(void *self)
{
    struct plans *plans = self;
    styles_release(&plans->styles);
    preview_release(&plans->blueprints);
    showcase_release(&plans->showcase);
    free(plans);
}

static void show(struct plans *plans, const struct view *view, const struct sight *sight,
                 const struct ghost *ghost, struct colour colour)
{
    const bool is_box = ghost->furniture < 0 || ghost->doomed;
    struct article article = article_filling(ghost->low, ghost->high, is_box ? 0 : ghost->facing);
    const float room = (float)view->control->cutaway - article.at.z;
    if (room < (is_box ? 1.0F : 0.0F) ||
        sight_pixels(sight, view, article.at, v3_length(article.size)) < LEAST_PIXELS)
        return;
    article.colour = colour;
    if (is_box) {
        article.accent = colour; /* which gives it edges */
        article.size.z = fminf(article.size.z, room);
    }
    showcase_add(&plans->showcase,
                 is_box ? FORM_BOX : plans->styles.furniture[ghost->furniture].form, true, &article,
                 1);
}

static float update(void *self, const struct view *view, const struct sight *sight, double deadline,
                    struct tally *tally)
{
    (void)deadline, (void)tally;
    struct plans *plans = self;
    const struct preview *tool = &view->control->tools.preview;
    if (rereading_is_due(&plans->rereading, view)) {
        preview_clear(&plans->blueprints);
        preview_add_pieces(&plans->blueprints, game_ask(view->game, "blueprint_pieces", NULL));
    }
    showcase_clear(&plans->showcase);
    for (size_t i = 0; i < plans->blueprints.ghosts.count; i++) {
        const struct ghost *ghost = &plans->blueprints.ghosts.items[i];
        show(plans, view, sight, ghost, ghost->doomed ? plans->doomed : plans->planned);
    }
    for (size_t i = 0; i < tool->ghosts.count; i++)
        show(plans, view, sight, &tool->ghosts.items[i],
             tool->refused ? plans->refused : plans->valid);
    showcase_send(&plans->showcase);
    return 1;
}

static void draw(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct plans *plans = self;
    showcase_draw(&plans->showcase, false, tally);
}

const struct layer PLANS_LAYER = {
    .create = create, .destroy = destroy, .update = update, .draw = {[PASS_TRANSLUCENT] = draw}};
