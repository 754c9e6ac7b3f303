#include "base/draw.h"
#include "base/text.h"
#include "life/life.h"

#include <stdlib.h>

enum {
    FEW_PEOPLE = 64 /* among whom a plain search is as quick */
};

bool name_hash(const char *name, uint64_t *out)
{
    char *folded = text_fold(name);
    if (folded == NULL)
        return false;
    *out = draw_address_of(folded);
    free(folded);
    return true;
}

static size_t room_in(const struct name_index *index)
{
    return index->slots / 5 * 4;
}

/* The bearer's row, or -1. `*key` starts as the name's hash, and ends as a free slot for it. */
static ptrdiff_t look_up(const struct life *life, const char *name, uint64_t *key)
{
    const struct name_index *index = &life->name_index;
    for (*key %= index->slots; index->ids[*key] != 0; *key = (*key + 1) % index->slots) {
        const ptrdiff_t row = life_row_of_id(life, index->ids[*key]);
        if (row >= 0 && text_same_name(column_text(life->name, (size_t)row), name))
            return row;
    }
    return -1;
}

/* There is room for them. */
static void add(struct life *life, size_t row)
{
    struct name_index *index = &life->name_index;
    const char *name = column_text(life->name, row);
    uint64_t key = 0;
    index->given_up = !name_hash(name, &key);
    const ptrdiff_t bearer = index->given_up ? -1 : look_up(life, name, &key);
    index->given_up |= bearer >= 0 && (size_t)bearer != row;
    if (index->given_up || bearer >= 0)
        return;
    index->ids[key] = life_id(life, row);
    index->count++;
}

/* Adds those who have come since the last time, or starts again if they would not fit. */
static void catch_up(struct life *life)
{
    struct name_index *index = &life->name_index;
    const size_t rows = life->people->rows;
    size_t row = rows;
    while (row > 0 && life_id(life, row - 1) > index->last_id)
        row--;
    if (index->count + rows - row > room_in(index)) {
        index->slots = rows + rows / 2;
        index->ids = buffer_renew(&index->memory, index->slots * sizeof *index->ids);
        index->given_up = index->ids == NULL;
        index->count = row = 0;
    }
    for (; row < rows && !index->given_up; row++)
        add(life, row);
    index->last_id = life_id(life, rows - 1);
}

void name_index_follow_rename(struct life *life, size_t row)
{
    struct name_index *index = &life->name_index;
    if (index->given_up || life_id(life, row) > index->last_id)
        return;
    if (index->count < room_in(index))
        add(life, row);
    else
        index->last_id = 0; /* nobody fits any more, so the next search starts again */
}

static ptrdiff_t search_rows(const struct life *life, const char *name)
{
    for (size_t row = 0; row < life->people->rows; row++) {
        if (text_same_name(column_text(life->name, row), name))
            return (ptrdiff_t)row;
    }
    return -1;
}

ptrdiff_t life_row_of_name(struct life *life, const char *name)
{
    if (life->people->rows <= FEW_PEOPLE || life->name_index.given_up)
        return search_rows(life, name);
    catch_up(life);
    uint64_t key = 0;
    const bool indexed = !life->name_index.given_up && name_hash(name, &key);
    return indexed ? look_up(life, name, &key) : search_rows(life, name);
}
