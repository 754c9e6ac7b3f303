/* Setting a simulation's extensions up. */
#include "sim/extensions/parts.h"

#include <stdlib.h>

thorp_status refuse_society(const struct extensions *host, const thorp_extension *extension,
                            const char *part, thorp_error *error)
{
    if (host->sim->context.kind == THORP_COLONY)
        return THORP_OK;
    return FAULT(extension, error, "has %s, which needs a map; use a colony", part);
}

static void declare_table(const struct extensions *host, const thorp_own_table *own)
{
    struct state *state = &host->sim->context.state;
    struct table *table = own->per_person
                              ? state_add_follower(state, own->name, host->life->people, 1)
                              : state_add(state, own->name, own->rows);
    FOR_OWN (column, own->columns, name)
        table_add(table, column->name, column->type);
}

static void release(void *self)
{
    struct extensions *host = self;
    free(host->handlers);
    free(host->listeners);
    events_release(&host->waiting);
    undo_release(&host->undo);
    table_destroy(host->acts.table);
}

/* It is not among the SYSTEMS, so that it costs other simulations nothing. */
static const struct system EXTENSIONS_SYSTEM = {.hear = listeners_hear, .release = release};

thorp_status extensions_declare(thorp_sim *sim, const struct extension_list *list,
                                thorp_error *error)
{
    struct context *context = &sim->context;
    struct extensions *host = sim->extensions = calloc(1, sizeof *host);
    if (host == NULL)
        return OUT_OF_MEMORY(error);
    context->instances[context->instance_count++] =
        (struct system_instance){.system = &EXTENSIONS_SYSTEM, .self = host};
    host->sim = sim;
    host->life = host->undo.life = context_system(context, &LIFE_SYSTEM);
    host->list = *list;
    host->first_table = context->state.count;
    failures_declare(host);
    TRY(table_check_complete(host->acts.table, error));
    for (size_t i = 0; i < list->count; i++) {
        FOR_OWN (table, list->of[i]->tables, name)
            declare_table(host, table);
    }
    TRY(handlers_declare(host, error));
    return listeners_declare(host, error);
}

void extensions_lend_to(const thorp_sim *sim, thorp_engine *engine)
{
    if (sim->extensions == NULL)
        return;
    engine->extensions = sim->extensions->list.of;
    engine->extension_count = sim->extensions->list.count;
}

size_t extensions_first_table(const thorp_sim *sim)
{
    return sim->extensions->first_table;
}
