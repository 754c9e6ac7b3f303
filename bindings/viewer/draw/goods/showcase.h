/* Things of any form, drawn in batches of those that share a mesh. */
#ifndef VIEWER_DRAW_GOODS_SHOWCASE_H
#define VIEWER_DRAW_GOODS_SHOWCASE_H

#include "common/colour.h"
#include "draw/gl.h"
#include "draw/goods/forms.h"
#include "draw/view.h"

/* As goods.glsl reads it. */
struct article {
    v3 at;     /* the middle of its foot */
    float yaw; /* see `facing` */
    v3 size;   /* along the way that it faces, across it, and up */
    struct colour colour, accent;
};

struct shelf {
    LIST(struct article) articles;
    size_t first_article, first_corner, corners;
};

struct showcase {
    int quality;
    bool ghostly;
    GLuint program, shadow_program, array, buffers[3];
    struct shelf shelves[FORMS][2]; /* the second has the fine mesh */
    size_t count;                   /* of the articles that were sent */
};

/* Its meshes and programs are made once there is something to draw. One that is `ghostly` is for
 * the translucent pass. */
void showcase_init(struct showcase *showcase, const struct view *view, bool ghostly);
void showcase_release(struct showcase *showcase);

/* Clear it, add to it and send it. It then draws the same until it is sent again. */
void showcase_clear(struct showcase *showcase);
void showcase_add(struct showcase *showcase, enum form form, bool fine,
                  const struct article *articles, size_t count);
void showcase_send(struct showcase *showcase);
void showcase_draw(const struct showcase *showcase, bool shadows, struct tally *tally);

#endif
