#include "nav/crowd.h"

#include "base/error.h"

thorp_status crowd_reset(struct crowd *crowd, const int32_t size[3], size_t members,
                         thorp_error *error)
{
    const int32_t along_x = (size[0] + CROWD_SQUARE - 1) / CROWD_SQUARE;
    const int32_t along_y = (size[1] + CROWD_SQUARE - 1) / CROWD_SQUARE;
    const size_t squares = (size_t)along_x * (size_t)along_y;
    int32_t *links = calloc(squares + 2 * members, sizeof *links);
    if (links == NULL)
        return OUT_OF_MEMORY(error);
    crowd_release(crowd);
    *crowd = (struct crowd){
        .squares = {along_x, along_y},
        .first = links,
        .next = links + squares,
        .square = links + squares + members,
    };
    return THORP_OK;
}

void crowd_release(struct crowd *crowd)
{
    free(crowd->first);
}

/* The link that leads to the member, or would. */
static int32_t *place_in(struct crowd *crowd, int32_t square, size_t member)
{
    int32_t *link = &crowd->first[square];
    while (*link > (int32_t)member + 1)
        link = &crowd->next[*link - 1];
    return link;
}

void crowd_remove(struct crowd *crowd, size_t member)
{
    if (crowd->square[member] != 0)
        *place_in(crowd, crowd->square[member] - 1, member) = crowd->next[member];
    crowd->square[member] = 0;
}

void crowd_refile(struct crowd *crowd, size_t member, int32_t square)
{
    crowd_remove(crowd, member);
    int32_t *link = place_in(crowd, square, member);
    crowd->next[member] = *link;
    *link = (int32_t)member + 1;
    crowd->square[member] = square + 1;
}
