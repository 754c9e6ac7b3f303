#include "rules/colour.h"

#include "base/error.h"
#include "base/text.h"
#include "rules/parts.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALPHA = 3,
    COLOUR_TEXT_SIZE = CHANNELS * (NUMBER_TEXT_SIZE + 4)
};

static bool read_hexadecimal(const char *digits, double channels[CHANNELS])
{
    const size_t length = strlen(digits);
    if ((length != 6 && length != 8) || strspn(digits, "0123456789abcdefABCDEF") != length)
        return false;
    for (size_t i = 0; 2 * i < length; i++) {
        const char pair[] = {digits[2 * i], digits[2 * i + 1], '\0'};
        channels[i] = (double)strtol(pair, NULL, 16) / UINT8_MAX;
    }
    return true;
}

static bool read_named_channel(char *part, double channels[CHANNELS], bool given[CHANNELS])
{
    static const char *const names[CHANNELS] = {"R", "G", "B", "A"};
    const char *name = parts_next(&part, "=");
    size_t channel = 0;
    while (channel < CHANNELS && !text_same_name(name, names[channel]))
        channel++;
    if (channel == CHANNELS || given[channel] || part == NULL)
        return false;
    given[channel] = true;
    return parts_number(parts_next(&part, ""), &channels[channel]);
}

static bool read_named_channels(const char *text, double channels[CHANNELS])
{
    char inside[2 * COLOUR_TEXT_SIZE];
    const size_t length = strlen(text);
    if (length < 2 || length > sizeof inside || text[0] != '(' || text[length - 1] != ')')
        return false;
    memcpy(inside, text + 1, length - 2);
    inside[length - 2] = '\0';
    /* Between semicolons, a comma is a decimal mark. */
    const char *separator = strchr(inside, ';') != NULL ? ";" : ",";
    bool given[CHANNELS] = {false};
    for (char *rest = inside; rest != NULL;)
        if (!read_named_channel(parts_next(&rest, separator), channels, given))
            return false;
    return given[0] && given[1] && given[2];
}

static void spell(const double channels[CHANNELS], char out[COLOUR_TEXT_SIZE])
{
    unsigned bytes[CHANNELS];
    bool fits_bytes = true;
    for (size_t i = 0; i < CHANNELS; i++) {
        bytes[i] = (unsigned)floor(channels[i] * UINT8_MAX + 0.5);
        fits_bytes &= (double)bytes[i] / UINT8_MAX == channels[i];
    }
    if (!fits_bytes) {
        (void)snprintf(out, COLOUR_TEXT_SIZE, "(R=%s,G=%s,B=%s,A=%s)", NUMBER_TEXT(channels[0]),
                       NUMBER_TEXT(channels[1]), NUMBER_TEXT(channels[2]),
                       NUMBER_TEXT(channels[ALPHA]));
        return;
    }
    (void)snprintf(out, COLOUR_TEXT_SIZE, "#%02X%02X%02X%02X", bytes[0], bytes[1], bytes[2],
                   bytes[ALPHA]);
    if (bytes[ALPHA] == UINT8_MAX)
        out[strlen("#RRGGBB")] = '\0';
}

thorp_status colour_read(struct rules_file *file, size_t row, size_t column, thorp_error *error)
{
    const char *text = file_cell(file, row, column)->value.text;
    double channels[CHANNELS] = {[ALPHA] = 1};
    const bool is_colour =
        text[0] == '#' ? read_hexadecimal(text + 1, channels) : read_named_channels(text, channels);
    if (!is_colour)
        return REFUSE(error, CELL_PLACE(file, row, column),
                      "\"%s\" is not a colour; write it like #4C8C2B or (R=0.3;G=0.55;B=0.17;A=1)",
                      EXCERPT(text));
    for (size_t i = 0; i < CHANNELS; i++) {
        if (channels[i] < 0 || channels[i] > 1)
            return REFUSE(error, CELL_PLACE(file, row, column),
                          "%s in \"%s\" is out of range; give each channel a number from 0 to 1",
                          NUMBER_TEXT(channels[i]), EXCERPT(text));
        file->views[column].cells[row].colour[i] = (float)channels[i];
    }
    char spelling[COLOUR_TEXT_SIZE];
    spell(channels, spelling);
    return file_respell(file, row, column, spelling, error);
}
