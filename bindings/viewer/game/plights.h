/* What fighting does to a figure: the move that it is in, and the limbs that it has lost. */
#ifndef VIEWER_GAME_PLIGHTS_H
#define VIEWER_GAME_PLIGHTS_H

#include "common/maths.h"

/* The names that CombatMoves.Pose can have. */
enum act {
    ACT_NONE,
    ACT_PUNCH,
    ACT_KICK,
    ACT_BUTT,
    ACT_CLAW,
    ACT_BITE,
    ACT_THRUST,
    ACT_SWING,
    ACT_OVERHEAD,
    ACT_THROW,
    ACT_AIM,
    ACT_DRAW,
    ACT_PARRY,
    ACT_FLINCH,
    ACT_STAGGER,
    ACT_DASH,
    ACT_WAVE,
    ACT_TAUNT,
    ACT_NOD,
    ACT_FALL_BACK,
    ACT_CRUMPLE,
    ACT_GET_UP,
    ACTS
};

/* Add a side to the last two, and 2 more for each pair of legs further back. */
enum {
    LOST_HEAD,
    LOST_ARM,
    LOST_LEG = LOST_ARM + 2,
    LOST_BITS = 32
};

/* Each has those bits. */
struct losses {
    uint32_t whole;  /* a short stump is left */
    uint32_t ends;   /* only the hand or the foot is gone */
    uint32_t fitted; /* with a prosthesis */
};

struct plight {
    enum act act;
    float progress, hit_at; /* from 0 to 1 */
    float pace;             /* the progress of one tick */
    int32_t weapon;         /* the item that the move is made with, or -1 */
    int32_t target;         /* an id, or 0 */
    bool stunned;
    float struck; /* game seconds since the last wound, as of the last tick */
    struct losses losses;
};

static inline bool plight_attacks(const struct plight *plight)
{
    return plight->act != ACT_NONE && plight->act < ACT_PARRY;
}

#define NO_PLIGHT ((struct plight){.weapon = -1, .struck = INFINITY})

#endif
