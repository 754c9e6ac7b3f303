/* Colours by hue, saturation and value. */
#include "world/species/parts.h"

#include <math.h>

static double clamp_share(double share)
{
    return CLAMP(share, 0, 1);
}

static uint8_t byte_of(double share)
{
    return (uint8_t)rint(share * UINT8_MAX);
}

struct rgb rgb_in(const struct rules_file *file, size_t row, const char *column)
{
    const float *shares = rules_colour(file, row, column);
    struct rgb rgb;
    for (int channel = 0; channel < 3; channel++)
        rgb.channels[channel] = byte_of(shares[channel]);
    return rgb;
}

double hue_turn(double from, double to)
{
    return to - from - 360 * floor((to - from + 180) / 360);
}

struct rgb rgb_of_hsv(struct hsv colour)
{
    struct rgb rgb;
    for (int channel = 0; channel < 3; channel++) {
        /* A channel is full within 60 degrees of its own hue, and gone 120 degrees from it. */
        const double fading = clamp_share(fabs(hue_turn(120.0 * channel, colour.hue)) / 60 - 1);
        const double level =
            clamp_share(colour.value) * (1 - clamp_share(colour.saturation) * fading);
        rgb.channels[channel] = byte_of(level);
    }
    return rgb;
}

struct hsv hsv_of_rgb(struct rgb colour)
{
    const uint8_t *levels = colour.channels;
    int top = 0;
    for (int channel = 1; channel < 3; channel++)
        top = levels[channel] > levels[top] ? channel : top;
    const double next = levels[(top + 1) % 3];
    const double previous = levels[(top + 2) % 3];
    const double range = levels[top] - MIN(next, previous);
    const double value = (double)levels[top] / UINT8_MAX;
    if (range == 0)
        return (struct hsv){0, 0, value};
    return (struct hsv){120.0 * top + 60 * (next - previous) / range, range / levels[top], value};
}
