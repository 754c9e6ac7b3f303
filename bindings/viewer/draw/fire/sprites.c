#include "draw/fire/sprites.h"

#include "common/columns.h"
#include "draw/props/look.h"

static const struct budget {
    float low_tongues, vents;
    int crown_tongues;
} BUDGETS[QUALITIES] = {{1500, 60, 3}, {5000, 200, 8}, {10000, 400, 12}};

static const float TALLEST_BUSH = 2;
static const float TALL_SMOKE = 5; /* against that of grass */

struct flame {
    v3 foot;
    float height;
    float lit, ends;
    uint32_t key;
};

static struct sprite sprite_of(const struct flame *flame, uint32_t number, float scatter)
{
    const uint32_t first = 4 * number;
    return (struct sprite){
        .at = v3_along(
            flame->foot,
            V3(chance_of(flame->key, first) - 0.5F, chance_of(flame->key, first + 1) - 0.5F, 0),
            scatter),
        .lit = flame->lit,
        .ends = flame->ends,
        .luck = chance_of(flame->key, first + 2),
    };
}

/* Whatever is taller than a bush is drawn as a tree. */
static float top_of(const struct flame *flame)
{
    return flame->height > TALLEST_BUSH ? look_tree_height(flame->height) : flame->height;
}

/* Fire climbs a tall plant, and is widest in its crown. */
static void add_crown(struct sprites *sprites, const struct flame *flame, int count)
{
    const float top = top_of(flame);
    for (int i = 1; i <= count; i++) {
        const float share = (float)i / (float)count;
        struct sprite tongue = sprite_of(flame, (uint32_t)i, top * 0.45F * share);
        tongue.at.z += top * (0.2F + 0.55F * share);
        tongue.size = top * (0.06F + 0.04F * tongue.luck + 0.17F / (float)count);
        tongue.height = 3;
        tongue.lit += 2 * share;
        *LIST_ADD(sprites->tongues) = tongue;
    }
}

/* With only a `share` of the low flames drawn, each is larger. */
static void add_tongues(struct sprites *sprites, const struct flame *flame, float share,
                        int crown_tongues)
{
    if (flame->height > TALLEST_BUSH)
        add_crown(sprites, flame, crown_tongues);
    struct sprite tongue = sprite_of(flame, 0, 0.7F);
    if (flame->height <= 1 && chance_of(flame->key, 3) >= share)
        return;
    tongue.size =
        (0.7F + 0.5F * tongue.luck + (flame->height > 1 ? 0.6F : 0)) / sqrtf(sqrtf(share));
    tongue.height = flame->height > 0 ? 3.4F : 2.2F;
    *LIST_ADD(sprites->tongues) = tongue;
}

static float smoke_of(float height)
{
    return height > 1 ? TALL_SMOKE : 1;
}

/* The fewer of the flames smoke, the larger their puffs. */
static void add_vent(struct sprites *sprites, const struct flame *flame, float share)
{
    if (chance_of(flame->key, UINT8_MAX) >= share * smoke_of(flame->height))
        return;
    struct sprite vent = sprite_of(flame, 0, 1);
    vent.at.z += 2 + 0.9F * top_of(flame);
    vent.size = (1.8F + 0.14F * top_of(flame)) * glm_clamp(0.6F / sqrtf(share), 1, 2.2F);
    *LIST_ADD(sprites->vents) = vent;
}

/* The smoke of a flame that has burnt out is still on its way. */
static void keep_spent_vents(struct sprites *sprites, float passed)
{
    size_t kept = 0;
    for (size_t i = 0; passed >= 0 && i < sprites->vents.count; i++) {
        struct sprite vent = sprites->vents.items[i];
        vent.lit -= passed;
        vent.ends -= passed;
        if (vent.ends < 0 && vent.ends > -SMOKE_SECONDS)
            sprites->vents.items[kept++] = vent;
    }
    sprites->vents.count = kept;
}

void sprites_make(struct sprites *sprites, const struct view *view, const thorp_frame *flames)
{
    const struct budget *budget = &BUDGETS[view->options->quality];
    const size_t count = thorp_frame_rows(flames);
    const int32_t *cells = column_integers(flames, "cell");
    const uint8_t *heights = column_bytes(flames, "height");
    const float *fuel = column_floats(flames, "fuel");
    const int64_t *lit = column_ticks(flames, "lit");
    const int64_t *due = column_ticks(flames, "due");
    const double now = view->game->seconds;
    keep_spent_vents(sprites, (float)(now - sprites->made_at));
    sprites->made_at = now;
    sprites->tongues.count = 0;

    float smoke = 0;
    for (size_t row = 0; row < count; row++)
        smoke += smoke_of(heights[row]);
    for (size_t row = 0; row < count; row++) {
        const int32_t *cell = cells + 3 * row;
        const struct flame flame = {
            .foot = V3((float)cell[0] + 0.5F, (float)cell[1] + 0.5F, (float)cell[2]),
            .height = heights[row],
            .lit = (float)((double)lit[row] / THORP_TICKS_PER_SECOND - now),
            .ends = (float)((double)due[row] / THORP_TICKS_PER_SECOND - now) + ceilf(fuel[row]) - 1,
            .key = (uint32_t)cell[0] << 20 | (uint32_t)cell[1] << 8 | (uint32_t)cell[2],
        };
        if (cell[2] >= view->control->cutaway)
            continue;
        add_tongues(sprites, &flame, fminf(budget->low_tongues / (float)count, 1),
                    budget->crown_tongues);
        add_vent(sprites, &flame, fminf(budget->vents / smoke, 0.4F));
    }
}

void sprites_release(struct sprites *sprites)
{
    free(sprites->tongues.items);
    free(sprites->vents.items);
}

void sprites_describe(GLuint array, GLuint buffer)
{
    static const struct attribute FIELDS[] = {
        {0, 4, GL_FLOAT, offsetof(struct sprite, at), false},
        {1, 4, GL_FLOAT, offsetof(struct sprite, lit), false},
    };
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    gl_attributes(FIELDS, COUNT_OF(FIELDS), sizeof(struct sprite), 0, true);
}

v2 sprites_wind(struct game *game)
{
    const thorp_frame *weather = game_ask(game, "weather", NULL);
    if (weather == NULL)
        return V2(0, 0);
    const float speed = (float)cell_number(weather, "wind_speed", 0);
    const float bearing = glm_rad((float)cell_number(weather, "wind_bearing", 0));
    return V2(speed * sinf(bearing), -speed * cosf(bearing));
}

void sprites_draw(GLuint program, v2 wind, float seconds, int quads, size_t count,
                  struct tally *tally)
{
    glUseProgram(program);
    glUniform2fv(glGetUniformLocation(program, "wind"), 1, wind.raw);
    glUniform3f(glGetUniformLocation(program, "clock"), seconds, SMOKE_SECONDS, (float)quads);
    glDrawArraysInstanced(GL_TRIANGLES, 0, 6 * quads, (GLsizei)count);
    tally->calls++;
    tally->triangles += 2 * (uint64_t)quads * count;
}
