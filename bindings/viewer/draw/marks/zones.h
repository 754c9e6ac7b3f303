/* The coats that marks.glsl lays on the ground: one for zones, and one for a tool's columns. */
#ifndef VIEWER_DRAW_MARKS_ZONES_H
#define VIEWER_DRAW_MARKS_ZONES_H

#include "draw/marks/span.h"
#include "draw/view.h"

/* As marks.glsl counts them. Those of zones are in the order of their kinds. */
enum wash {
    WASH_NONE,
    WASH_STOCKPILE,
    WASH_FIELD,
    WASH_PASTURE,
    WASH_AREA,
    WASH_VALID,
    WASH_REFUSED,
    WASHES
};

enum coat {
    COAT_ZONES,
    COAT_TOOL,
    COATS
};

/* Half of a texel of zone_map. */
struct daub {
    uint8_t z;
    uint8_t look; /* its wash times 16, and a bit for each side that is an edge */
};

struct zones {
    struct texture texture;
    int width, depth;
    struct daub (*map)[COATS];
    int32_t *owners; /* of each column while a coat is laid, and otherwise 0 */
    struct span painted[COATS];
    uint32_t digests[COATS];
};

/* Also fills in the colour of each wash. */
void zones_init(struct zones *zones, const struct game *game, vec4 colours[WASHES]);
void zones_release(struct zones *zones);

/* These two paint only if something has changed. */
void zones_read(struct zones *zones, struct game *game);
void zones_preview(struct zones *zones, const struct preview *preview);

#endif
