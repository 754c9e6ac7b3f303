#include "api/guard.h"
#include "base/files.h"
#include "rules/mods/creating.h"
#include "rules/mods/shelf.h"
#include "rules/rules.h"

#include <string.h>
#include <thorp/colony.h>
#include <thorp/worldgen.h>

enum {
    TRIAL_PEOPLE = 4,
    TRIAL_COLUMNS = 48
};

void thorp_mods_def_init(thorp_mods_def *def, size_t size)
{
    const thorp_mods_def defaults = {.size = size};
    if (def != NULL)
        memcpy(def, &defaults, MIN(size, sizeof defaults));
}

thorp_status thorp_mods_scan(const thorp_mods_def *def, thorp_mods **out, thorp_error *error)
{
    REQUIRE(def != NULL && out != NULL, error);
    TRY(check_def_size(def->size, sizeof *def, "thorp_mods_def_init", error));
    if (def->home != NULL && def->home[0] == '\0')
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "the name of the mods' home is empty; give a folder");
    return shelf_scan(def, out, error);
}

void thorp_mods_destroy(thorp_mods *mods)
{
    shelf_destroy(mods);
}

thorp_status thorp_mods_add(thorp_mods *mods, const char *folder, const char **id,
                            thorp_error *error)
{
    REQUIRE(mods != NULL && folder != NULL, error);
    TRY(shelf_add(mods, folder, THORP_MOD_ADDED, error));
    if (id != NULL)
        *id = mods->mods[mods->count - 1]->manifest.id;
    shelf_arrange(mods);
    return THORP_OK;
}

const char *thorp_mods_folder(const thorp_mods *mods)
{
    return mods != NULL ? mods->folder : NULL;
}

const thorp_mod_info *thorp_mods_at(const thorp_mods *mods, size_t index)
{
    return mods != NULL && index < mods->count ? &mods->mods[index]->info : NULL;
}

thorp_status thorp_mods_find(const thorp_mods *mods, const char *id, const thorp_mod_info **out,
                             thorp_error *error)
{
    REQUIRE(mods != NULL && id != NULL && out != NULL, error);
    struct shelved *mod = NULL;
    TRY(shelf_find(mods, id, &mod, error));
    *out = &mod->info;
    return THORP_OK;
}

thorp_status thorp_mods_switch(thorp_mods *mods, const char *id, bool on, thorp_error *error)
{
    REQUIRE(mods != NULL && id != NULL, error);
    struct shelved *mod = NULL;
    TRY(shelf_find(mods, id, &mod, error));
    struct choices *choices = &mods->choices;
    id_list_remove(on ? &choices->off : &choices->on, mod->manifest.id);
    id_list_put(on ? &choices->on : &choices->off, mod->manifest.id, SIZE_MAX);
    shelf_arrange(mods);
    return THORP_OK;
}

thorp_status thorp_mods_move(thorp_mods *mods, const char *id, size_t index, thorp_error *error)
{
    REQUIRE(mods != NULL && id != NULL, error);
    struct shelved *mod = NULL;
    TRY(shelf_find(mods, id, &mod, error));
    shelf_move(mods, mod, index);
    return THORP_OK;
}

thorp_status thorp_mods_save(const thorp_mods *mods, thorp_error *error)
{
    REQUIRE(mods != NULL, error);
    TRY(check_written(mods->home, files_make_folder(mods->home), error));
    return choices_save(&mods->choices, mods->choices_path, error);
}

thorp_status thorp_mods_rules(const thorp_mods *mods, const thorp_rules *start, thorp_rules **out,
                              thorp_error *error)
{
    REQUIRE(mods != NULL && out != NULL, error);
    return shelf_rules(mods, start, out, error);
}

/* Systems refuse some rules that every schema accepts, when they start. */
static thorp_status try_playing(const thorp_rules *rules, thorp_error *error)
{
    thorp_sim_def people;
    thorp_world_def land;
    thorp_sim_def_init(&people, sizeof people);
    thorp_world_def_init(&land, sizeof land);
    people.people = TRIAL_PEOPLE;
    land.columns[0] = land.columns[1] = TRIAL_COLUMNS;
    thorp_sim *society = NULL, *colony = NULL;
    thorp_world *world = NULL;
    thorp_status status = thorp_society_create(rules, &people, &society, error);
    if (status == THORP_OK)
        status = thorp_world_generate(rules, &land, &world, error);
    people.people = 0; /* so small a map may have nowhere to stand */
    if (status == THORP_OK)
        status = thorp_colony_create(rules, world, &people, &colony, error);
    thorp_sim_destroy(colony);
    thorp_world_destroy(world);
    thorp_sim_destroy(society);
    return status;
}

static thorp_status check(const thorp_mods *mods, const struct shelved *mod, struct table *problems,
                          thorp_error *error)
{
    thorp_rules *rules = NULL;
    TRY(shelf_check(mods, mod, problems, &rules, error));
    thorp_error refusal;
    const thorp_status status = rules != NULL ? try_playing(rules, &refusal) : THORP_OK;
    rules_release(rules);
    if (status == THORP_OK || status == THORP_ERR_MEMORY)
        return status == THORP_OK ? THORP_OK : OUT_OF_MEMORY(error);
    struct warnings warnings = {.problems = problems};
    return warnings_tolerate(
        &warnings, REFUSE(error, PLACE(mod->folder), "no game starts: %s", refusal.message), error);
}

thorp_status thorp_mods_check(const thorp_mods *mods, const char *id, thorp_frame **out,
                              thorp_error *error)
{
    REQUIRE(mods != NULL && id != NULL && out != NULL, error);
    struct shelved *mod = NULL;
    TRY(shelf_find(mods, id, &mod, error));
    struct table *problems = problems_create();
    thorp_error latest; /* the caller's is written only on failure */
    const thorp_status status =
        problems != NULL ? check(mods, mod, problems, &latest) : OUT_OF_MEMORY(&latest);
    if (status != THORP_OK && error != NULL)
        *error = latest;
    return frame_finish(problems, status, out);
}

thorp_status thorp_mod_create(const char *folder, const char *example, thorp_error *error)
{
    REQUIRE(folder != NULL, error);
    return mod_create(folder, example, error);
}
