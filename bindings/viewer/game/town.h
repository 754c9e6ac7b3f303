/* The town that a game's world has, as its generator laid it out. */
#ifndef VIEWER_GAME_TOWN_H
#define VIEWER_GAME_TOWN_H

#include "common/colour.h"
#include "game/game.h"

/* After the first, in the order of the choices of Masonry.Form. */
enum build {
    BUILD_NONE,
    BUILD_WALL,
    BUILD_ROOF,
    BUILD_FOLIAGE,
    BUILD_DOME,
    BUILD_WINDOW,
    BUILD_FIREBOX,
    BUILD_GRILLE
};

enum {
    PATTERN_PARTS = 8
};

/* A terrain, with its row of Masonry.csv. */
struct fabric {
    enum build build;
    bool is_solid;
    struct colour top, side;
    uint8_t pattern[PATTERN_PARTS]; /* as masonry.glsl reads it */
};

/* A building, room or hearth. */
struct premises {
    thorp_box box;
    size_t building, room; /* rows; a building is in itself, and has no room */
    v3 way;                /* that it faces */
    bool is_open;          /* a room without walls */
    bool is_lit;           /* see town_read_lights */
    v3 chimney;
};

typedef LIST(struct premises) premises_list;

struct town {
    char name[THORP_MAX_NAME_BYTES], style[THORP_MAX_NAME_BYTES];
    v3 centre;
    struct colour light, sliders; /* its style's */
    struct fabric fabrics[UINT8_MAX + 1];
    bool is_masonry[UINT8_MAX + 1];
    premises_list buildings, rooms, hearths; /* as the world's tables have them */
};

/* NULL if the world has no town. */
struct town *town_create(thorp_world *world, const thorp_rules *rules);
void town_destroy(struct town *town);

/* Asks the colony which rooms and hearths are lit. Returns whether any has changed. */
bool town_read_lights(struct game *game);

static inline bool town_is_masonry(const struct town *town, uint8_t terrain)
{
    return town != NULL && town->is_masonry[terrain];
}

/* Both corners are included. */
static inline thorp_box box_between(const int32_t low[3], const int32_t high[3])
{
    return (thorp_box){{low[0], low[1], low[2]}, {high[0] + 1, high[1] + 1, high[2] + 1}};
}

/* From the columns `min` and `max`. */
thorp_box box_in_row(const thorp_frame *frame, size_t row);

/* The unit along a `facing` of the API. */
static inline v3 way_of_side(int32_t side)
{
    const float sign = side % 2 == 0 ? 1 : -1;
    return side < 2 ? V3(sign, 0, 0) : V3(0, sign, 0);
}

static inline v3 box_low(const thorp_box *box)
{
    return V3((float)box->min[0], (float)box->min[1], (float)box->min[2]);
}

static inline v3 box_high(const thorp_box *box)
{
    return V3((float)box->end[0], (float)box->end[1], (float)box->end[2]);
}

/* The middle of its floor. */
static inline v3 box_foot(const thorp_box *box)
{
    const v3 middle = v3_mix(box_low(box), box_high(box), 0.5F);
    return V3(middle.x, middle.y, (float)box->min[2]);
}

/* How far a point is from a box: 0 inside it. */
static inline float box_distance(const thorp_box *box, v3 point)
{
    v3 nearest = point;
    for (int axis = 0; axis < 3; axis++)
        nearest.raw[axis] =
            glm_clamp(point.raw[axis], (float)box->min[axis], (float)box->end[axis]);
    return v3_length(v3_sub(point, nearest));
}

/* The nearest that is no more than `reach` from a point, or NULL. */
const struct premises *premises_near(const premises_list *list, v3 point, float reach);

/* As game_ground, but without a cutaway it is under a building and not on its roof. */
float town_ground(const struct game *game, float x, float y, int32_t cutaway);

#endif
