/* The one interpolator. Whatever changes smoothly in the mix is one of its values, from 0 to 1. */
#ifndef VIEWER_SOUND_FADERS_H
#define VIEWER_SOUND_FADERS_H

#include <stdbool.h>
#include <stdint.h>

/* Each has its own voices and its own volume. */
enum bus {
    BUS_AMBIENCE,
    BUS_MUSIC,
    BUS_EFFECTS,
    BUS_SPEECH,
    BUSES
};

enum fader {
    FADER_RAIN, /* these are the columns of the query `ambience` */
    FADER_SNOW,
    FADER_WIND,
    FADER_DAYLIGHT,
    FADER_ROOFED,
    FADER_WATER,
    FADER_FOREST,
    FADER_FIRE,
    FADER_AUDIENCE,
    FADER_DREAM, /* and these are the viewer's own */
    FADER_DANGER,
    FADER_PLAYING,
    FADER_VOLUME, /* add a bus; those before this have names */
    FADERS = FADER_VOLUME + BUSES
};

extern const char *const FADER_NAMES[FADER_VOLUME];

/* Starts as zeros. */
struct faders {
    float now[FADERS], goal[FADERS];
    float seconds[FADERS]; /* that all the way from 0 to 1 takes */
    uint32_t moving;       /* a bit for each that is not at its goal */
};

/* With 0 seconds it is there at once. */
void faders_send(struct faders *faders, enum fader fader, float goal, float seconds);
void faders_advance(struct faders *faders, float seconds);

/* When a layer of ambience or music is heard. Each has a bit for a fader. */
struct condition {
    uint32_t needs, unless;
};

/* The product of those that it needs, and of what the others lack of 1. */
float faders_weigh(const struct faders *faders, struct condition condition);

#endif
