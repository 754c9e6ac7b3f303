#ifndef THORP_BASE_MACROS_H
#define THORP_BASE_MACROS_H

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)
#define ROUND_UP(value, multiple) (((value) + (multiple)-1) / (multiple) * (multiple))

#endif
