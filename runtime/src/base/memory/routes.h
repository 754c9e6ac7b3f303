#ifndef THORP_BASE_MEMORY_ROUTES_H
#define THORP_BASE_MEMORY_ROUTES_H

#include <stdlib.h>

/* Declares routed_NAME, which gets the library's calls to NAME, and real_NAME, which is NAME
 * itself. cmake/Memory.cmake reads the names from the lines that use this. */
#define ROUTE(name)                                          \
    __typeof__(name) routed_##name __asm__("__wrap_" #name); \
    __typeof__(name) real_##name __asm__("__real_" #name)

ROUTE(malloc);
ROUTE(calloc);
ROUTE(realloc);
ROUTE(aligned_alloc);
ROUTE(free);

#endif
