/* What can be pointed at and has a panel, besides people. */
#ifndef VIEWER_GAME_THINGS_H
#define VIEWER_GAME_THINGS_H

#include "game/game.h"

enum thing_kind {
    THING_NONE,
    THING_ZONE,
    THING_FURNITURE,
    THING_BLUEPRINT
};

struct thing_id {
    enum thing_kind kind;
    int32_t id;
};

/* A row of `zones`, `furniture` or `blueprints`. `frame` is NULL for a thing that is no more. */
struct frame_record {
    const thorp_frame *frame;
    size_t row;
};

struct frame_record thing_record(struct game *game, struct thing_id thing);

/* The row of a query without arguments that has an id in a column. */
struct frame_record record_of(struct game *game, const char *query, const char *column, int32_t id);

/* Whether builders lay it: as a structure of one category, or with NULL as any. */
bool terrain_is_built(const struct game *game, int32_t terrain, const char *category);

struct thing_id zone_at(struct game *game, const int32_t column[2]);

/* The first furniture on a ray that meets the ground in a column; or else the first piece of a
 * blueprint; or else that column's zone. */
struct thing_id thing_on(struct game *game, v3 origin, v3 ray, float length,
                         const int32_t column[2], int32_t cutaway);

#endif
