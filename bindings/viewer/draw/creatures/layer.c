/* Animals: which are in sight, in how much detail, and the passes that draw them. */
#include "draw/layer.h"

#include "common/sheet.h"
#include "draw/creatures/gait.h"
#include "draw/creatures/menagerie.h"
#include "draw/figures/ink.h"
#include "draw/figures/stencil.h"
#include "draw/footing.h"
#include "draw/marks/signs.h"

#include <cglm/cglm.h>

enum {
    MARKINGS = 5 /* as hide.glsl counts them */
};

/* How many pixels long a creature must be for each mesh. */
static const float LEAST_PIXELS[QUALITIES][FINENESSES] = {{3, 20, 130}, {2, 16, 80}, {1, 12, 45}};

static const float LEANING = 8; /* how quickly it follows a slope */
static const double CLOCK_WRAP = 3600;

/* What is kept from frame to frame, for as long as the animal keeps its row. */
struct carriage {
    int32_t id;
    v3 at, slope;
    float strides;
};

struct creatures {
    LIST(struct carriage) carriages;
    struct menagerie menagerie;
    struct ink glow;
    struct signs blobs;
    GLuint program, shadow_program;
    float blob_opacity;
};

static void *create(const struct view *view)
{
    struct creatures *creatures = NEW(struct creatures);
    menagerie_init(&creatures->menagerie, &view->game->animals);
    ink_init_glow(&creatures->glow, view, "GLOW CREATURE");
    signs_init(&creatures->blobs, view, true);
    creatures->blob_opacity =
        sheet_number(sheet_open(view->game->rules, "Figures"), 0, "BlobOpacity");
    creatures->shadow_program = gl_program("hide", view->options->quality, "SHADOW");
    creatures->program = gl_program("hide", view->options->quality, "");
    return creatures;
}

static void destroy(void *self)
{
    struct creatures *creatures = self;
    menagerie_release(&creatures->menagerie);
    ink_release(&creatures->glow);
    signs_release(&creatures->blobs);
    glDeleteProgram(creatures->program);
    glDeleteProgram(creatures->shadow_program);
    free(creatures->carriages.items);
    free(creatures);
}

/* Strides are counted from the ground that it is seen to cover, so that its feet keep their hold.
 */
static void carry(struct carriage *carriage, const struct animal *animal,
                  const struct anatomy *anatomy, const struct game *game)
{
    const bool is_new = carriage->id != animal->id;
    if (is_new)
        *carriage = (struct carriage){animal->id, animal->at,
                                      .strides = chance_of((uint32_t)animal->id, 3)};
    const float gone = hypotf(animal->at.x - carriage->at.x, animal->at.y - carriage->at.y);
    carriage->strides =
        fmodf(carriage->strides + gone / animal->length / gait_stride(anatomy, animal), 1);
    carriage->at = animal->at;
    if (is_new || gone > 0)
        carriage->slope = v3_mix(carriage->slope,
                                 footing_slope(game, animal->at, fmaxf(animal->length / 3, 1.5F)),
                                 is_new ? 1 : catching_up(LEANING, game->passed));
}

/* It pitches with the ground, but rolls only half as much. */
static void place_in_world(const struct animal *animal, const struct anatomy *anatomy, v3 slope,
                           mat4 out)
{
    v3 at = animal->at;
    const float yaw = animal->yaw - gait_way(anatomy).y * TAU / 4;
    glm_translate_make(out, at.raw);
    glm_rotate_z(out, yaw - TAU / 4, out);
    glm_rotate_y(out, -atanf(v3_dot(slope, facing(yaw, 0))) * 0.85F, out);
    glm_rotate_x(out, atanf(v3_dot(slope, right_of(yaw))) * 0.5F, out);
    glm_scale_uni(out, animal->length);
}

static void record_pose(struct creature_record *record, const struct animal *animal,
                        struct anatomy *anatomy, const struct carriage *carriage, float seconds)
{
    const struct posture posture = gait_posture(anatomy, animal, carriage->strides, seconds);
    mat4 bones[CREATURE_BONES], world;
    bones_of(anatomy, &posture, bones);
    place_in_world(animal, anatomy, carriage->slope, world);
    for (size_t bone = 0; bone < anatomy_bones(anatomy); bone++) {
        mat4 posing;
        glm_mul(bones[bone], anatomy->unposing[bone], posing);
        glm_mul(world, posing, bones[bone]);
        glm_mat4_transpose(bones[bone]);
        for (size_t row = 0; row < 3; row++)
            glm_vec4_copy(bones[bone][row], record->bones[bone][row]);
    }
}

static void record_looks(struct creature_record *record, const struct animal *animal,
                         const struct breed *breed)
{
    v3 middle = animal_middle(animal);
    const float own = chance_of((uint32_t)animal->id, 4);
    glm_vec4(middle.raw, animal->length, record->middle);
    colour_to_shares(
        colour_mix(breed->colour, RGB(0xF4E8D0), 0.08F * own + 0.2F * (1 - animal->growth)),
        record->coat);
    colour_to_shares(breed->pattern_colour, record->pattern);
    record->coat[3] = (float)trait_choice(breed, TRAIT_MARKINGS, MARKINGS);
    record->pattern[3] = (float)breed->covering;
    glm_vec4_copy((vec4){animal->resting, own, animal->tame}, record->manner);
}

static void add_animal(struct creatures *creatures, const struct view *view,
                       const struct sight *sight, size_t row)
{
    const struct animal *animal = &view->game->animals.list.items[row];
    const float *least = LEAST_PIXELS[view->options->quality];
    const v3 middle = animal_middle(animal);
    const float pixels = animal->length * sight->pixels_per_voxel /
                         v3_length(v3_sub(middle, view->control->camera.lens.eye));
    const bool in_sight = frustum_sees_ball(&sight->camera, middle, animal->length * 1.1F);
    if (animal->at.z > (float)view->control->cutaway + 0.5F || pixels < least[FINENESS_FAR] ||
        (!in_sight && !(sight->shadows && frustum_sees_ball(&sight->sun, middle, animal->length))))
        return;
    enum role role = animal->id == view->control->hovered_animal ? ROLE_HOVERED : ROLE_CROWD;
    enum fineness fineness = (pixels > least[FINENESS_MIDDLE]) + (pixels > least[FINENESS_NEAR]);
    if (!in_sight)
        role = ROLE_OFFSTAGE, fineness = FINENESS_FAR;

    struct anatomy *anatomy = &creatures->menagerie.exhibits[animal->kind].anatomy;
    struct carriage *carriage = &creatures->carriages.items[row];
    struct creature_record *record =
        menagerie_add(&creatures->menagerie, animal->kind, role, fineness);
    carry(carriage, animal, anatomy, view->game);
    record_looks(record, animal, &anatomy->breed);
    record_pose(record, animal, anatomy, carriage, (float)fmod(view->game->seconds, CLOCK_WRAP));
    if (!sight->shadows)
        *LIST_ADD(creatures->blobs.list) =
            sign_blob(animal->at, animal->length * 0.55F, creatures->blob_opacity);
}

static float update(void *self, const struct view *view, const struct sight *sight, double deadline,
                    struct tally *tally)
{
    (void)deadline, (void)tally;
    struct creatures *creatures = self;
    const size_t count = view->game->animals.list.count;
    while (creatures->carriages.count < count)
        LIST_ADD(creatures->carriages)->id = 0;
    menagerie_clear(&creatures->menagerie);
    creatures->blobs.list.count = 0;
    for (size_t row = 0; row < count; row++)
        add_animal(creatures, view, sight, row);
    menagerie_send(&creatures->menagerie);
    return 1;
}

static void draw_shadows(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct creatures *creatures = self;
    glUseProgram(creatures->shadow_program);
    for (enum role role = 0; role < ROLES; role++)
        menagerie_draw(&creatures->menagerie, role, tally);
}

static void draw_solid(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct creatures *creatures = self;
    glUseProgram(creatures->program);
    ink_draw_stencilled((struct cast){&creatures->menagerie, menagerie_draw}, tally);
}

static void draw_blobs(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct creatures *creatures = self;
    stencil_draw_under_figures(&creatures->blobs, tally);
}

static void draw_glow(void *self, const struct view *view, struct tally *tally)
{
    const struct creatures *creatures = self;
    if (view->control->hovered_animal != 0)
        ink_draw_glows(&creatures->glow, (struct cast){&creatures->menagerie, menagerie_draw},
                       tally);
}

const struct layer CREATURES_LAYER = {
    .create = create,
    .destroy = destroy,
    .update = update,
    .draw = {[PASS_SHADOW] = draw_shadows,
             [PASS_SOLID] = draw_solid,
             [PASS_TRANSLUCENT] = draw_blobs,
             [PASS_MARKS] = draw_glow},
};
