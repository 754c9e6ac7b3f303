#include "api/guard.h"

#include <thorp/notes.h>

thorp_status thorp_sim_set_note(thorp_sim *sim, const char *name, const char *text,
                                thorp_error *error)
{
    REQUIRE(sim && name, error);
    struct guard guard;
    TRY(guard_enter(&guard, sim, error));
    return guard_leave(&guard, notes_set(&sim->notes, name, text, error));
}

thorp_status thorp_sim_notes(thorp_sim *sim, thorp_frame **out, thorp_error *error)
{
    REQUIRE(sim && out, error);
    struct guard guard;
    TRY(guard_enter(&guard, sim, error));
    struct table *table = table_create("notes", 0);
    return guard_leave(&guard, frame_finish(table, notes_list(&sim->notes, table, error), out));
}
