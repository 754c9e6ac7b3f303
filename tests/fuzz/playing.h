/* Simulations to try inputs on, and ways to use whatever an input has led to. */
#ifndef THORP_TESTS_FUZZ_PLAYING_H
#define THORP_TESTS_FUZZ_PLAYING_H

#include "fuzz.h"

enum stage {
    STAGE_SOCIETY,
    STAGE_FIRE,
    STAGE_WORK,
    STAGE_FIGHT,
    STAGE_JOURNEY,
    STAGE_WORKSHOP,
    STAGE_HAMLET,
    STAGES
};

/* These are made when first needed, and are lent. The rules are the base's, with a small planet. */
const thorp_rules *usual_rules(void);
thorp_sim *stage_of(enum stage stage);

/* A fork, which the caller destroys. */
thorp_sim *fork_of(enum stage stage);

/* Adds a line: an action, or `?` and a query, then a space and arguments of the right types. */
void deal_request(uint64_t *luck, const thorp_rules *rules, struct text_buffer *out);

/* A small painted map, which the caller destroys. */
thorp_world *painted_world(void);

/* Makes the request on such a line, and returns whether it was accepted. */
bool make_request(thorp_sim *sim, const char *line);

/* Steps a simulation between some requests. Any request may be refused, but no step. */
void play(thorp_sim *sim, uint64_t luck);

/* Returns whether a save was accepted. Unless `luck` is NULL, it has then been played. */
bool load_simulation(const void *bytes, size_t size, const uint32_t *luck);

/* Starts and plays whatever reads some `thorp_reader` flags of the rules, which it may refuse. */
void play_rules(const thorp_rules *rules, uint32_t readers);

/* These read, edit and settle one. */
void play_world(thorp_world *world);
void play_planet(thorp_planet *planet);

#endif
