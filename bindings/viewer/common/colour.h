/* Colours are in sRGB, with opacity. */
#ifndef VIEWER_COMMON_COLOUR_H
#define VIEWER_COMMON_COLOUR_H

#include <stdint.h>

struct colour {
    uint8_t r, g, b, a;
};

#define RGB(hex) ((struct colour){(hex) >> 16 & 0xFF, (hex) >> 8 & 0xFF, (hex)&0xFF, 0xFF})

static inline uint8_t byte_mix(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)((float)from + (float)(to - from) * share + 0.5F); // NOLINT(bugprone-*)
}

static inline struct colour colour_mix(struct colour from, struct colour to, float share)
{
    return (struct colour){byte_mix(from.r, to.r, share), byte_mix(from.g, to.g, share),
                           byte_mix(from.b, to.b, share), byte_mix(from.a, to.a, share)};
}

static inline struct colour colour_faded(struct colour colour, float opacity)
{
    colour.a = byte_mix(0, colour.a, opacity);
    return colour;
}

static inline struct colour colour_opaque(struct colour colour)
{
    colour.a = UINT8_MAX;
    return colour;
}

/* As shaders take it. */
static inline void colour_to_shares(struct colour colour, float shares[4])
{
    const uint8_t parts[] = {colour.r, colour.g, colour.b, colour.a};
    for (int i = 0; i < 4; i++)
        shares[i] = (float)parts[i] / UINT8_MAX;
}

#endif
