/* malloc and its kin, on the C library's allocator or the host's. */
#include "base/error.h"
#include "base/macros.h"
#include "base/memory.h"
#include "base/memory/routes.h"

#include <cjson/cJSON.h>
#include <errno.h>
#include <stdatomic.h>
#include <string.h>

enum {
    LEAST_ALIGNMENT = 16
};

/* It lies just before each of the host's blocks, within the `alignment` bytes that lead it. */
struct label {
    size_t size, alignment;
};

static thorp_allocator host;
static atomic_size_t host_blocks;
static atomic_bool used_malloc;

bool memory_is_hosts(void)
{
    return host.allocate != NULL;
}

/* It reads before it writes, so that threads go on sharing the cache line. */
static void *note_malloc(void *block)
{
    if (!atomic_load_explicit(&used_malloc, memory_order_relaxed))
        used_malloc = true;
    return block;
}

static struct label *label_of(void *block)
{
    return (struct label *)block - 1;
}

static void *take_from_host(size_t size, size_t alignment)
{
    char *start =
        size > SIZE_MAX / 2 ? NULL : host.allocate(host.context, alignment + size, alignment);
    if (start == NULL) {
        errno = ENOMEM;
        return NULL;
    }
    host_blocks++;
    *label_of(start + alignment) = (struct label){size, alignment};
    return start + alignment;
}

/* Like free, it leaves errno alone. */
static void return_to_host(void *block)
{
    const int cause = errno;
    const struct label label = *label_of(block);
    host.release(host.context, (char *)block - label.alignment, label.alignment + label.size,
                 label.alignment);
    host_blocks--;
    errno = cause;
}

void *routed_malloc(size_t size)
{
    if (!memory_is_hosts())
        return note_malloc(real_malloc(size));
    return take_from_host(size, LEAST_ALIGNMENT);
}

void *routed_aligned_alloc(size_t alignment, size_t size)
{
    if (!memory_is_hosts())
        return note_malloc(real_aligned_alloc(alignment, size));
    return take_from_host(size, MAX(alignment, LEAST_ALIGNMENT));
}

void *routed_calloc(size_t count, size_t size)
{
    if (!memory_is_hosts())
        return note_malloc(real_calloc(count, size));
    size_t total = 0;
    if (__builtin_mul_overflow(count, size, &total))
        total = SIZE_MAX;
    void *block = take_from_host(total, LEAST_ALIGNMENT);
    return block == NULL ? NULL : memset(block, 0, total);
}

void *routed_realloc(void *block, size_t size)
{
    if (!memory_is_hosts())
        return note_malloc(real_realloc(block, size));
    void *moved = take_from_host(size, LEAST_ALIGNMENT);
    if (moved != NULL && block != NULL) {
        memcpy(moved, block, MIN(size, label_of(block)->size));
        return_to_host(block);
    }
    return moved;
}

void routed_free(void *block)
{
    if (!memory_is_hosts())
        real_free(block);
    else if (block != NULL)
        return_to_host(block);
}

thorp_status memory_set_allocator(const thorp_allocator *allocator, thorp_error *error)
{
    if (used_malloc)
        return FAIL(error, THORP_ERR_BUSY,
                    "the library has taken memory from malloc already; set the allocator before "
                    "any other call");
    if (host_blocks > 0)
        return FAIL(error, THORP_ERR_BUSY,
                    "%zu blocks of the present allocator are in use; first release every handle, "
                    "frame and text",
                    (size_t)host_blocks);
    if (host.for_cjson)
        cJSON_InitHooks(NULL);
    host = allocator != NULL ? *allocator : (thorp_allocator){0};
    if (host.for_cjson)
        cJSON_InitHooks(&(cJSON_Hooks){routed_malloc, routed_free});
    return THORP_OK;
}
