/* What xenotype, age and body type make of someone's own look. */
#include "life/looks/parts.h"

#include <math.h>
#include <string.h>

static void blend(float colour[3], const float *other, float share)
{
    for (size_t channel = 0; channel < 3; channel++)
        colour[channel] += (other[channel] - colour[channel]) * share;
}

static void take_colour(float out[3], const struct rules_file *file, size_t row)
{
    memcpy(out, rules_colour(file, row, "Color"), 3 * sizeof *out);
}

static void colour_of_tone(const struct rules_file *tones, float tone, float out[3])
{
    const size_t last = rules_rows(tones) - 1;
    const float place = tone * (float)last;
    const size_t row = (size_t)place;
    take_colour(out, tones, row);
    blend(out, rules_colour(tones, MIN(row + 1, last), "Color"), place - (float)row);
}

/* In sixths of the colour wheel. */
static float hue_of(const float colour[3], float value, float chroma)
{
    for (size_t channel = 0; channel < 3 && chroma > 0; channel++) {
        if (colour[channel] == value)
            return (float)(2 * channel) +
                   (colour[(channel + 1) % 3] - colour[(channel + 2) % 3]) / chroma;
    }
    return 0;
}

static void shift_skin(float colour[3], const struct rules_file *xenotypes, size_t row)
{
    const float value = MAX(MAX(colour[0], colour[1]), colour[2]);
    const float chroma = value - MIN(MIN(colour[0], colour[1]), colour[2]);
    const float hue =
        hue_of(colour, value, chroma) + (float)rules_number(xenotypes, row, "SkinHue") / 60;
    const float saturation =
        (value > 0 ? chroma / value : 0) + (float)rules_number(xenotypes, row, "SkinSaturation");
    const float brightness = value * (float)rules_number(xenotypes, row, "SkinValue");
    for (size_t channel = 0; channel < 3; channel++) {
        const float turned = hue + 5 - (float)(2 * channel);
        const float round = turned - 6 * floorf(turned / 6);
        const float lack = CLAMP(MIN(round, 4 - round), 0, 1);
        colour[channel] = MIN(brightness, 1) * (1 - CLAMP(saturation, 0, 1) * lack);
    }
}

/* An override moves the usual value, so that people still differ about it. */
static void override(const struct looks *looks, float *sliders, const struct rules_file *file,
                     int32_t row)
{
    size_t count = 0;
    const struct rules_item *shapes = rules_list(file, (size_t)row, "ShapeOverrides", &count);
    for (const struct rules_item *shape = shapes; count-- > 0; shape++)
        sliders[shape->index] += (float)shape->number - looks->sliders[shape->index].usual;
}

/* From 0 to 1, as `years` goes from one to the other. */
static float share_between(float years, double from, double to)
{
    if (years >= to || years <= from)
        return years >= to ? 1 : 0;
    return (float)((years - from) / (to - from));
}

/* 1 at birth, and 0 once they are grown. */
static float youth_of(const struct looks *looks, const struct sitter *sitter)
{
    return 1 - share_between(sitter->years, 0, rules_number(looks->tuning, 0, "GrownAt"));
}

/* The share of their full height. Children grow fastest at first. */
static float growth_of(const struct looks *looks, const struct sitter *sitter)
{
    const float youth = youth_of(looks, sitter);
    const float to_grow = 1 - (float)rules_number(looks->tuning, 0, "NewbornHeight");
    return 1 - to_grow * youth * (0.25F + 0.75F * youth);
}

static void shape_up(const struct looks *looks, const struct sitter *sitter,
                     const struct look *look, float *sliders)
{
    const struct rules_file *tuning = looks->tuning;
    const float youth = youth_of(looks, sitter);
    const float age = share_between(sitter->years, rules_number(tuning, 0, "AgingFrom"),
                                    rules_number(tuning, 0, "OldAt"));
    memcpy(sliders, look->sliders, sizeof look->sliders);
    override(looks, sliders, looks->options.file, look->picks[PICK_BODY_TYPE]);
    override(looks, sliders, looks->xenotypes, sitter->xenotype);
    for (size_t i = 0; i < looks->slider_count; i++) {
        const struct slider *slider = &looks->sliders[i];
        const float aged = sliders[i] + youth * slider->young + age * slider->old;
        sliders[i] = look_number(aged, slider->least, slider->most);
    }
}

static float slider_or(const struct likeness *likeness, int32_t slider, float otherwise)
{
    return slider >= 0 ? likeness->sliders[slider] : otherwise;
}

static void colour_in(const struct looks *looks, const struct sitter *sitter,
                      const struct look *look, struct likeness *likeness)
{
    const size_t xenotype = (size_t)sitter->xenotype;
    const float *eyes = rules_colour(looks->xenotypes, xenotype, "EyeColor");
    const float greying = slider_or(likeness, looks->greying, 0);
    colour_of_tone(looks->tones, look->skin_tone, likeness->skin);
    shift_skin(likeness->skin, looks->xenotypes, xenotype);
    take_colour(likeness->eyes, looks->options.file, (size_t)look->picks[PICK_EYES]);
    blend(likeness->eyes, eyes, eyes[3]);
    take_colour(likeness->hair, looks->options.file, (size_t)look->picks[PICK_HAIR_COLOR]);
    blend(likeness->hair, rules_colour(looks->tuning, 0, "GreyHair"), MIN(greying, 1));
}

struct likeness looks_show(const struct looks *looks, const struct sitter *sitter,
                           const struct look *look)
{
    struct likeness likeness = {0};
    shape_up(looks, sitter, look, likeness.sliders);
    colour_in(looks, sitter, look, &likeness);
    likeness.height =
        sitter->height * growth_of(looks, sitter) * slider_or(&likeness, looks->height, 1);
    if (look->picks[PICK_VOICE] >= 0) {
        const size_t voice = (size_t)look->picks[PICK_VOICE];
        likeness.pitch = (float)rules_number(looks->voices.file, voice, "Pitch") *
                         slider_or(&likeness, looks->pitch, 1);
        likeness.speed = (float)rules_number(looks->voices.file, voice, "Speed") *
                         slider_or(&likeness, looks->speed, 1);
    }
    return likeness;
}
