/* A world: voxels, and the tables of what stands in them. */
#ifndef THORP_WORLD_WORLD_H
#define THORP_WORLD_WORLD_H

#include "base/state.h"
#include "world/terrains.h"

/* One kind of thing that a world keeps in tables, which are then hashed, forked and saved. Only
 * `declare` is required. A new part needs only a row in world.c. */
struct world_part {
    size_t size; /* of `self`, which starts as zeros */
    /* Reads the rules and adds tables to `world->state`. */
    thorp_status (*declare)(void *self, thorp_world *world, thorp_error *error);
    /* Whether loaded tables keep every invariant that the part's code relies on. */
    bool (*verify)(const void *self, const thorp_world *world);
    /* Before an edit: reserves what `edited` needs. */
    thorp_status (*prepare_edit)(void *self, thorp_world *world, const thorp_box *box,
                                 thorp_error *error);
    /* After the cells in `box` have changed: drops what no longer fits, and grows `changed` to hold
     * it. */
    void (*edited)(void *self, thorp_world *world, const thorp_box *box, thorp_box *changed);
    /* In a copy whose tables are the original's: takes what that has cached. */
    void (*share)(void *self, const void *source);
    void (*release)(void *self);
};

enum {
    MAX_WORLD_PARTS = 12
};

/* What a copy was last made equal to; see world/mirror.h. */
struct mirrored {
    struct buffer *identity; /* the original's, or NULL */
    uint64_t version;        /* of the original then */
    uint64_t own;            /* and of the copy; 0 after a change that its version does not show */
};

struct thorp_world {
    thorp_rules *rules;
    struct terrains terrains;
    struct voxels voxels;
    struct state state; /* in a colony it changes only with the version, which replays rely on */
    uint64_t replanted; /* the version at which a plant was last placed, which alone changes settled
                           columns; or 0 */
    uint64_t *seed;
    int32_t *tile;                     /* of the planet whose district it is, or -1 */
    const struct thorp_planet *planet; /* with a tile; see planet/kept.h */
    uint64_t *planet_print;            /* by which the world's hash covers that */
    void *parts[MAX_WORLD_PARTS];
    struct buffer *identity; /* once it is mirrored: an address that no other world can take */
    struct mirrored mirrored;
    struct nav_cache *_Atomic navs; /* kept by the public calls; see nav/cache.h */
    atomic_int users;               /* the readers, or -1 for a writer; see api/guard.h */
};

/* A world of air with empty tables. */
thorp_status world_create(const thorp_rules *rules, const int64_t size[3], uint64_t seed,
                          thorp_world **out, thorp_error *error);

/* Hands a new world over if `status` is good, and destroys it if not. Returns `status`. */
thorp_status world_finish(thorp_world *world, thorp_status status, thorp_world **out);
void world_destroy(thorp_world *world);

/* The world shares `kept`, which may be NULL, in place of its own planet. */
void world_set_planet(thorp_world *world, const struct thorp_planet *kept);

/* The `self` of one of the listed parts. */
void *world_part(const thorp_world *world, const struct world_part *part);

bool world_verify(const thorp_world *world);

/* `rules` differ from the world's in live parameters at most. */
thorp_status world_fork(const thorp_world *world, const thorp_rules *rules, thorp_world **out,
                        thorp_error *error);

void world_share_caches(thorp_world *world, const thorp_world *source);
thorp_status world_hash(const thorp_world *world, char out[THORP_HASH_SIZE], thorp_error *error);

/* Refuses a box that is empty or not wholly inside. */
thorp_status world_check_box(const thorp_world *world, const thorp_box *box, thorp_error *error);

/* `changed` receives the box, grown to hold each plant, rock or decoration that went with it. */
thorp_status world_set_terrain(thorp_world *world, const thorp_box *box, uint8_t terrain,
                               thorp_box *changed, thorp_error *error);

/* Tells the watcher, which may be NULL, and fails if it wants to stop. */
thorp_status watcher_report(const thorp_watcher *watcher, double done, thorp_error *error);

#endif
