/* Where memory comes from.
 *
 * The library's code calls malloc, free, strdup and the like by their usual names. The linker sends
 * those calls to base/memory (see cmake/Memory.cmake), which passes them to the host's allocator if
 * there is one. */
#ifndef THORP_BASE_MEMORY_H
#define THORP_BASE_MEMORY_H

#include <thorp/host.h>

/* `allocator` is sound, or NULL for the C library's. */
thorp_status memory_set_allocator(const thorp_allocator *allocator, thorp_error *error);

/* The host's pages are not the library's to advise the kernel on. */
bool memory_is_hosts(void);

#endif
