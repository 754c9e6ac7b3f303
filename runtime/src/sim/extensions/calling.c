/* Calling one of an extension's functions, and what remains if it fails. */
#include "sim/extensions/parts.h"
#include "sim/lending.h"

#include <inttypes.h>

bool extensions_are_calling(const thorp_sim *sim)
{
    return sim->extensions != NULL && sim->extensions->running != NULL;
}

void extensions_begin(thorp_sim *sim)
{
    sim->extensions->began = *sim->context.tick;
    sim->extensions->calls = 0;
}

thorp_status extensions_note_action(thorp_sim *sim, const char *json, uint64_t *mark,
                                    thorp_error *error)
{
    struct extensions *host = sim->extensions;
    if (host->running != NULL && host->running->callee->only_reads)
        return FAULT(host->running->callee->extension, error,
                     "may only read in its listener to %s; act in another", "load");
    host->json = json;
    *mark = host->entered;
    return THORP_OK;
}

thorp_status extensions_note_applied(thorp_sim *sim, const struct request *request,
                                     const char *json, uint64_t mark, thorp_error *error)
{
    struct extensions *host = sim->extensions;
    /* An action that was a call changed only tables, and whatever has been noted already. */
    if (host->entered != mark)
        return THORP_OK;
    for (struct running *running = host->running; running != NULL; running = running->outer) {
        running->has_acted = true;
        running->call->may_refuse = false;
    }
    if (act_list_add(&host->acts, host->calls - 1, request->name, json, NULL) == THORP_OK)
        return THORP_OK;
    sim->halted = true;
    return sim_refuse_halted(sim, error);
}

/* If it fails, its tables are as they were, and `reason` says why. */
static thorp_status attempt(struct extensions *host, struct running *running, thorp_error *reason)
{
    thorp_sim *sim = host->sim;
    const size_t mark = undo_mark(&host->undo);
    reason->message[0] = '\0';
    host->running = running;
    const bool was_held = sim_lend(sim);
    const thorp_status status = running->callee->function(running->call, reason);
    sim_take_back(sim, was_held);
    host->running = running->outer;
    if (status != THORP_OK && !sim->halted)
        sim->halted = !undo_back_to(&host->undo, mark);
    if (running->outer == NULL)
        undo_forget(&host->undo);
    return status;
}

static thorp_status describe(const struct extensions *host, const struct callee *callee,
                             const thorp_error *reason, const char *outcome, thorp_error *error)
{
    const struct context *context = &host->sim->context;
    return FAIL(error, THORP_ERR_CALLBACK,
                "the extension '%s' failed in its %s '%s' at %s %" PRId64 "%s%.600s. %s",
                callee->extension->name, callee->role, callee->name,
                context->kind == THORP_COLONY ? "tick" : "day", *context->tick,
                reason->message[0] != '\0' ? ": " : "", reason->message, outcome);
}

/* Only the first failure of a step is reported. */
static void set_back(const struct extensions *host, const struct callee *callee,
                     const thorp_error *reason, const char *outcome)
{
    thorp_error *setback = &host->sim->context.setback;
    if (setback->status == THORP_OK)
        (void)describe(host, callee, reason, host->is_new ? "No simulation was made" : outcome,
                       setback);
}

/* The failure goes to whoever submitted the action. */
static thorp_status pass_on(const struct extensions *host, const struct running *running,
                            thorp_status status, const thorp_error *reason, thorp_error *error)
{
    const struct callee *callee = running->callee;
    const bool refuses =
        status == THORP_ERR_ACTION || status == THORP_ERR_ORDER || status == THORP_ERR_LIMIT;
    if (refuses && running->call->may_refuse)
        return FAIL(error, status == THORP_ERR_ACTION ? callee->refusal : status, "%.1000s",
                    reason->message);
    return describe(host, callee, reason,
                    running->has_acted ? "The actions that it had submitted stand"
                                       : "It has changed nothing",
                    error);
}

static thorp_status call_outermost(struct extensions *host, struct running *running,
                                   thorp_error *error)
{
    const struct callee *callee = running->callee;
    const int32_t number = host->calls++;
    act_list_clear(&host->acts);
    if (failures_include(host, number)) {
        host->running = running;
        const thorp_status status = failures_repeat(host, number, error);
        host->running = NULL;
        return status;
    }
    thorp_error reason;
    thorp_status status = attempt(host, running, &reason);
    if (status == THORP_ERR_CANCELLED && callee->refusal == THORP_OK && !running->has_acted &&
        !host->sim->halted) {
        set_back(host, callee, &reason, "It was interrupted, and called again");
        status = attempt(host, running, &reason);
    }
    if (status == THORP_OK || host->sim->halted)
        return THORP_OK;
    if (running->call->may_refuse)
        return pass_on(host, running, status, &reason, error);
    set_back(host, callee, &reason,
             running->has_acted
                 ? "Its writes were undone, its actions stand, and the rest was finished"
                 : "It has changed nothing, and the rest was finished");
    host->sim->halted = failures_log(host, number, NULL) != THORP_OK;
    return THORP_OK;
}

static thorp_status call_within(struct extensions *host, struct running *running,
                                thorp_error *error)
{
    if (running->depth > THORP_MAX_CALL_DEPTH)
        return FAIL(error, THORP_ERR_LIMIT,
                    "%s would be a call within %d others; a handler that replaces an action must "
                    "call the original, and not submit it again",
                    running->callee->name, THORP_MAX_CALL_DEPTH);
    thorp_error reason;
    const thorp_status status = attempt(host, running, &reason);
    return status == THORP_OK ? THORP_OK : pass_on(host, running, status, &reason, error);
}

thorp_status calling_make(struct extensions *host, const struct callee *callee, thorp_call *call,
                          thorp_error *error)
{
    call->size = sizeof *call;
    call->context = callee->extension->context;
    call->sim = host->sim;
    call->name = callee->name;
    call->may_refuse = callee->refusal != THORP_OK;
    struct running running = {.outer = host->running, .callee = callee, .call = call};
    running.depth = running.outer != NULL ? running.outer->depth + 1 : 1;
    host->entered++;
    const thorp_status status = running.outer != NULL ? call_within(host, &running, error)
                                                      : call_outermost(host, &running, error);
    return host->sim->halted ? sim_refuse_halted(host->sim, error) : status;
}
