/* Zombies and corpses as they are seen. */
#ifndef VIEWER_GAME_HORDE_H
#define VIEWER_GAME_HORDE_H

#include "game/people.h"

struct zombie {
    int32_t id;
    struct looks looks;
    struct plight plight;
    v3 at; /* its feet */
    float yaw;
    float speed;  /* along the ground, in voxels a game second */
    float walked; /* voxels, since it was first seen */
    bool crawls, hunts;

    v3 place, move; /* at the last tick, and from there to the next */
    v2 heading;
};

struct corpse {
    int32_t id;
    int32_t who; /* the id that they had */
    struct looks looks;
    struct losses losses;
    v3 at, place; /* it is dragged from the one to the other */
    float yaw;
    double fell_at; /* the game's seconds; long ago for one who was down already */
    bool face_down;
    bool away; /* it lies on another map */
};

/* The ids of each list rise. */
struct horde {
    LIST(struct zombie) zombies;
    LIST(struct corpse) corpses;
};

static inline v3 zombie_middle(const struct zombie *zombie, float usual_height)
{
    return v3_add(zombie->at,
                  V3(0, 0, zombie->crawls ? 1 : usual_height / 2 * zombie->looks.height));
}

struct game;

void horde_release(struct horde *horde);

/* The corpses come before the living, so that each is still found as it last was. */
void horde_read_corpses(struct game *game);
void horde_read_zombies(struct game *game);

/* Puts each zombie `share` of the way to the next tick, `seconds` of game time later. */
void horde_place(struct horde *horde, float share, float seconds);

/* NULL for 0, and for one that has gone. */
const struct zombie *horde_find(const struct horde *horde, int32_t id);

#endif
