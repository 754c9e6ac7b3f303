/* What the files of this folder share. */
#ifndef THORP_SIM_EXTENSIONS_PARTS_H
#define THORP_SIM_EXTENSIONS_PARTS_H

#include "base/error.h"
#include "base/text.h"
#include "life/life.h"
#include "sim/extensions.h"
#include "sim/extensions/undo.h"

/* One of an extension's functions. */
struct callee {
    const thorp_extension *extension;
    thorp_callback function;
    const char *role, *name; /* such as "listener to" and "died" */
    thorp_status refusal;    /* what its refusals are; THORP_OK if it cannot refuse */
    bool only_reads;
    size_t hidden; /* of a handler that replaces: its place among the handlers; else 0 */
};

struct own_handler {
    struct handler handler;
    struct extensions *host;
    struct callee callee;
};

/* Or a job's effect, which listens for its job. */
struct own_listener {
    const struct event_kind *kind;
    int32_t job; /* or -1 */
    int64_t period;
    struct callee callee;
};

/* A call that is under way. */
struct running {
    struct running *outer;
    const struct callee *callee;
    thorp_call *call;
    size_t depth;
    bool has_acted;
};

/* Built-in actions, each with the number of the call that submitted it. */
struct act_list {
    struct table *table;
    int32_t *call;
    struct column *action, *arguments;
};

struct extensions {
    thorp_sim *sim;
    const struct life *life;
    struct extension_list list;
    size_t first_table;
    struct own_handler *handlers;
    size_t handler_count;
    struct own_listener *listeners;
    size_t listener_count;
    struct act_list stand_ins; /* a state table: see failures.c */

    /* These last one step or action at most. */
    bool is_new; /* the simulation is being made or loaded */
    struct event_queue waiting;
    int64_t began;    /* the tick at its start */
    int32_t calls;    /* so far, not counting those within calls */
    uint64_t entered; /* rises with every call */
    const char *json; /* of the latest action */
    struct running *running;
    struct undo undo;
    struct act_list acts; /* of the outermost call */
};

#define FAULT(extension, error, format, ...) \
    FAIL((error), THORP_ERR_ARGUMENT, "the extension '%s' " format, (extension)->name, __VA_ARGS__)

/* calling.c. A function that cannot refuse fails this only by halting the simulation. */
thorp_status calling_make(struct extensions *host, const struct callee *callee, thorp_call *call,
                          thorp_error *error);

/* failures.c */
extern const struct request STAND_IN_ACTION;
void failures_declare(struct extensions *host);
void act_list_clear(struct act_list *list);
thorp_status act_list_add(struct act_list *list, int32_t call, const char *action,
                          const char *arguments, thorp_error *error);
thorp_status failures_log(struct extensions *host, int32_t call, thorp_error *error);
bool failures_include(const struct extensions *host, int32_t call);
thorp_status failures_repeat(struct extensions *host, int32_t call, thorp_error *error);

/* handlers.c and listeners.c */
thorp_status handlers_declare(struct extensions *host, thorp_error *error);
thorp_status listeners_declare(struct extensions *host, thorp_error *error);
hear_function listeners_hear;

thorp_status refuse_society(const struct extensions *host, const thorp_extension *extension,
                            const char *part, thorp_error *error);

#endif
