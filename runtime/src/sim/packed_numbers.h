/* Numbers as base64 of little-endian float32: exact, and half as long in the log as digits. */
#ifndef THORP_SIM_PACKED_NUMBERS_H
#define THORP_SIM_PACKED_NUMBERS_H

#include <stdbool.h>
#include <stddef.h>

/* The most numbers that the text could hold. */
size_t packed_numbers_room(const char *text);

/* False unless it is the base64 of whole numbers of four bytes. */
bool packed_numbers_read(const char *text, float *numbers, size_t *count);

#endif
