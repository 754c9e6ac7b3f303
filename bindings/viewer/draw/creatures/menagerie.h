/* The mesh of each species, and the creatures of one frame in batches of those that share one. */
#ifndef VIEWER_DRAW_CREATURES_MENAGERIE_H
#define VIEWER_DRAW_CREATURES_MENAGERIE_H

#include "draw/creatures/parts.h"
#include "draw/figures/troupe.h"

/* As creature.glsl reads it. */
struct creature_record {
    vec4 middle;  /* and its length */
    vec4 coat;    /* and the kind of its markings */
    vec4 pattern; /* and its covering */
    vec4 manner;  /* how shut its eyes are, a number of its own from 0 to 1, and 1 if it is tame */
    vec4 bones[CREATURE_BONES][3];
};

struct exhibit {
    struct anatomy anatomy;
    struct {
        size_t first, count;
    } meshes[FINENESSES];
};

struct entry {
    uint32_t batch, record;
};

struct menagerie {
    GLuint array, buffers[4], record_texture;
    struct exhibit *exhibits; /* of each kind */
    LIST(struct creature_record) records;
    LIST(struct entry) entries;
};

void menagerie_init(struct menagerie *menagerie, const struct animals *animals);
void menagerie_release(struct menagerie *menagerie);

/* A frame clears it, fills in the record of each that it adds, and then sends it. */
void menagerie_clear(struct menagerie *menagerie);
struct creature_record *menagerie_add(struct menagerie *menagerie, int32_t kind, enum role role,
                                      enum fineness fineness);
void menagerie_send(struct menagerie *menagerie);

/* With the program that is in use. */
void menagerie_draw(const void *self, enum role role, struct tally *tally);

#endif
