/* Memory, and lists that grow. Running out is fatal. */
#ifndef VIEWER_COMMON_MEMORY_H
#define VIEWER_COMMON_MEMORY_H

#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Returns what some allocator gave, unless that is NULL. */
void *present(void *memory) __attribute__((returns_nonnull));

/* Zeros, to be freed with free. */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));
#define NEW(type) ((type *)allocate(1, sizeof(type)))

/* A list starts as zeros, is emptied by setting `count` to 0, and is freed with free(list.items).
 */
#define LIST(type)                                            \
    struct {                                                  \
        type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        size_t count, room;                                   \
    }

/* Adds items that hold anything, and gives the first. The others may move. */
#define LIST_EXTEND(list, extra)                                                       \
    ((list).items = list_with_room((list).items, &(list).room, (list).count + (extra), \
                                   sizeof(list).items[0]),                             \
     (list).count += (extra), &(list).items[(list).count - (extra)])
#define LIST_ADD(list) LIST_EXTEND(list, 1)
#define LIST_BYTES(list) ((list).count * sizeof(list).items[0])

/* Of a list whose items have rising ids, keeps those that are among `id_count` rising `ids`. */
#define KEEP_LISTED(list, ids, id_count)                                   \
    do {                                                                   \
        size_t kept = 0;                                                   \
        for (size_t item = 0; item < (list).count; item++) {               \
            if (kept < (id_count) && (list).items[item].id == (ids)[kept]) \
                (list).items[kept++] = (list).items[item];                 \
        }                                                                  \
        (list).count = kept;                                               \
    } while (0)

void *list_with_room(void *items, size_t *room, size_t count, size_t size)
    __attribute__((returns_nonnull));

#endif
