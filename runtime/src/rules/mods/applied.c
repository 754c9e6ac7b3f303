#include "rules/mods/applied.h"

#include "base/error.h"
#include "base/macros.h"

#include <stdlib.h>
#include <string.h>

thorp_status applied_add(struct applied_mods *mods, const thorp_mod_about *about,
                         thorp_error *error)
{
    if (mods->count == THORP_MAX_MODS)
        return FAIL(error, THORP_ERR_LIMIT, "%s is one mod too many, as the limit is %d; use fewer",
                    about->id, THORP_MAX_MODS);
    thorp_mod_about *items = realloc(mods->items, (mods->count + 1) * sizeof *items);
    if (items == NULL)
        return OUT_OF_MEMORY(error);
    mods->items = items;
    thorp_mod_about copy = *about;
    const char **texts[] = {&copy.id, &copy.name, &copy.version, &copy.authors, &copy.description};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        *texts[i] = text_arena_copy(&mods->texts, *texts[i]);
        if (*texts[i] == NULL)
            return OUT_OF_MEMORY(error);
    }
    items[mods->count++] = copy;
    return THORP_OK;
}

thorp_status applied_copy(struct applied_mods *mods, const struct applied_mods *source,
                          thorp_error *error)
{
    for (size_t i = 0; i < source->count; i++)
        TRY(applied_add(mods, &source->items[i], error));
    return THORP_OK;
}

const thorp_mod_about *applied_find(const struct applied_mods *mods, const char *id)
{
    for (size_t i = mods->count; i-- > 0;)
        if (strcmp(mods->items[i].id, id) == 0)
            return &mods->items[i];
    return NULL;
}

void applied_free(struct applied_mods *mods)
{
    free(mods->items);
    text_arena_free(&mods->texts);
}
