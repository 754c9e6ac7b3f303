/* The host's extensions within a simulation. One that has none has no `extensions`, and of these
 * functions only the first three may be called for it. */
#ifndef THORP_SIM_EXTENSIONS_H
#define THORP_SIM_EXTENSIONS_H

#include "rules/extensions.h"
#include "sim/sim.h"

/* An action of an extension, or one that it replaces. */
struct handler {
    struct request request;
    void *self;
    bool replaces;
};

/* Those that it has, for a fork. */
void extensions_lend_to(const thorp_sim *sim, thorp_engine *engine);

/* Whether one of their functions is running. */
bool extensions_are_calling(const thorp_sim *sim);

/* In the order of their extensions; NULL past the last. A later one hides an earlier one. */
const struct handler *extensions_handler(const thorp_sim *sim, size_t index);

/* Follows the systems' own. Their tables come last in the state. */
thorp_status extensions_declare(thorp_sim *sim, const struct extension_list *list,
                                thorp_error *error);
size_t extensions_first_table(const thorp_sim *sim);

/* These call the listeners to "start" and to "load". */
thorp_status extensions_start(thorp_sim *sim, thorp_error *error);
thorp_status extensions_verify(thorp_sim *sim, thorp_error *error);

/* An action from outside has a `begin`. It and a step have an `end`, which calls all that they led
 * to. A call that fails is left as the context's setback, so an `end` fails only by halting. */
void extensions_begin(thorp_sim *sim);
thorp_status extensions_end_step(thorp_sim *sim, bool ends_day, thorp_error *error);
thorp_status extensions_end_action(thorp_sim *sim, const struct request *request,
                                   thorp_error *error);

/* Around any action that is applied. The first gives a mark for the second, which is only for an
 * action from within a call. */
thorp_status extensions_note_action(thorp_sim *sim, const char *json, uint64_t *mark,
                                    thorp_error *error);
thorp_status extensions_note_applied(thorp_sim *sim, const struct request *request,
                                     const char *json, uint64_t mark, thorp_error *error);

/* See thorp_event_name. */
const char *extensions_event_name(size_t index);

#endif
