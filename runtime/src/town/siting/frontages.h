/* The places along a town's square and streets where a lot might lie. */
#ifndef THORP_TOWN_SITING_FRONTAGES_H
#define THORP_TOWN_SITING_FRONTAGES_H

#include "town/siting/town.h"

/* Where a path to a door might start. */
struct frontage {
    struct cell cell;
    int32_t side;          /* towards the lot */
    int32_t street, point; /* indexes; the street is -1 on the square */
    int32_t kerb;          /* columns from the cell to the first that may be free */
    int32_t rank, turn;
};

struct frontages {
    struct frontage *items;
    size_t count, room;
};

/* The most wanted first. False if memory ran out; the items are the caller's to free either way. */
bool frontages_list(const struct town *town, struct frontages *sites);

#endif
