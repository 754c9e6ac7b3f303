/* Gives the other libraries the same allocator, as far as each allows. */
#include "base/memory/routes.h"

#include <cjson/cJSON.h>
#include <csv.h>
#include <spng.h>
#include <string.h>
#include <utf8proc.h>

#define ZSTD_STATIC_LINKING_ONLY /* for its allocators, which the shared library exports too */
#include <zstd.h>

ROUTE(cJSON_Print);
ROUTE(cJSON_PrintUnformatted);
ROUTE(cJSON_free);
ROUTE(csv_init);
ROUTE(spng_ctx_new);
ROUTE(utf8proc_map);
ROUTE(ZSTD_createCCtx);
ROUTE(ZSTD_createDCtx);

/* The host may have given cJSON another allocator. A copy suits both free and cJSON_free. */
static char *adopt_printed(char *printed)
{
    char *copy = printed == NULL ? NULL : strdup(printed);
    real_cJSON_free(printed);
    return copy;
}

char *routed_cJSON_Print(const cJSON *item)
{
    return adopt_printed(real_cJSON_Print(item));
}

char *routed_cJSON_PrintUnformatted(const cJSON *item)
{
    return adopt_printed(real_cJSON_PrintUnformatted(item));
}

void routed_cJSON_free(void *printed)
{
    routed_free(printed);
}

int routed_csv_init(struct csv_parser *parser, unsigned char options)
{
    const int result = real_csv_init(parser, options);
    csv_set_realloc_func(parser, routed_realloc);
    csv_set_free_func(parser, routed_free);
    return result;
}

spng_ctx *routed_spng_ctx_new(int flags)
{
    struct spng_alloc allocator = {routed_malloc, routed_realloc, routed_calloc, routed_free};
    return spng_ctx_new2(&allocator, flags);
}

/* utf8proc takes no allocator, but its two halves of this work in the caller's memory. */
utf8proc_ssize_t routed_utf8proc_map(const utf8proc_uint8_t *text, utf8proc_ssize_t length,
                                     utf8proc_uint8_t **out, utf8proc_option_t options)
{
    *out = NULL;
    const utf8proc_ssize_t count = utf8proc_decompose(text, length, NULL, 0, options);
    if (count < 0)
        return count;
    utf8proc_int32_t *points = routed_malloc(((size_t)count + 1) * sizeof *points);
    if (points == NULL)
        return UTF8PROC_ERROR_NOMEM;
    utf8proc_ssize_t result = utf8proc_decompose(text, length, points, count, options);
    if (result >= 0)
        result = utf8proc_reencode(points, result, options);
    if (result >= 0)
        *out = (utf8proc_uint8_t *)points;
    else
        routed_free(points);
    return result;
}

static void *allocate_for_zstd(void *context, size_t size)
{
    (void)context;
    return routed_malloc(size);
}

static void free_for_zstd(void *context, void *block)
{
    (void)context;
    routed_free(block);
}

static const ZSTD_customMem ZSTD_ALLOCATOR = {allocate_for_zstd, free_for_zstd, NULL};

ZSTD_CCtx *routed_ZSTD_createCCtx(void)
{
    return ZSTD_createCCtx_advanced(ZSTD_ALLOCATOR);
}

ZSTD_DCtx *routed_ZSTD_createDCtx(void)
{
    return ZSTD_createDCtx_advanced(ZSTD_ALLOCATOR);
}
