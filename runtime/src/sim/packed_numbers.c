#include "sim/packed_numbers.h"

#include <stdint.h>
#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

size_t packed_numbers_room(const char *text)
{
    return strlen(text) * 6 / 32 + 1;
}

bool packed_numbers_read(const char *text, float *numbers, size_t *count)
{
    uint8_t value_of[UINT8_MAX + 1] = {0};
    for (size_t digit = 0; DIGITS[digit] != '\0'; digit++)
        value_of[(uint8_t)DIGITS[digit]] = (uint8_t)digit;

    const size_t length = strspn(text, DIGITS);
    uint8_t *bytes = (uint8_t *)numbers;
    size_t size = 0;
    uint32_t bits = 0;
    uint32_t held = 0;
    for (size_t i = 0; i < length; i++) {
        bits = bits << 6 | value_of[(uint8_t)text[i]];
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes[size++] = (uint8_t)(bits >> held);
        }
    }
    *count = size / sizeof *numbers;
    const char *rest = text + length;
    return size % sizeof *numbers == 0 && rest[strspn(rest, "=")] == '\0';
}
