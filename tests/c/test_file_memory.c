/* Running out of memory while worlds, planets and mods go to files and come back. */
#include "allocations.h"
#include "base/error.h"
#include "base/macros.h"
#include "colonies.h"
#include "known_rules.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct desk {
    thorp_sim *colony;
    thorp_world *world, *loaded_world;
    thorp_planet *planet, *loaded_planet;
    thorp_mods *mods;
    thorp_frame *problems;
    thorp_rules *rules, *unpacked;
    char *packed;
};

static char folder[] = "/tmp/thorp-test-XXXXXX";

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place)
{
    (void)about;
    (void)kind;
    return place->level > 0 ? remove(path) : 0;
}

static void enter_folder(void)
{
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
}

static void leave_folder(void)
{
    ck_assert_int_eq(rmdir(folder), 0);
}

static void clear_desk(void *context, thorp_status status)
{
    (void)status;
    struct desk *desk = context;
    thorp_world_destroy(desk->world);
    thorp_world_destroy(desk->loaded_world);
    thorp_planet_destroy(desk->planet);
    thorp_planet_destroy(desk->loaded_planet);
    thorp_mods_destroy(desk->mods);
    thorp_frame_release(desk->problems);
    thorp_rules_release(desk->rules);
    thorp_rules_release(desk->unpacked);
    thorp_free(desk->packed);
    *desk = (struct desk){.colony = desk->colony};
}

static void clear_desk_and_folder(void *context, thorp_status status)
{
    clear_desk(context, status);
    ck_assert_int_eq(nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS), 0);
}

static thorp_status keep_a_planet(void *context)
{
    struct desk *desk = context;
    TRY(thorp_colony_planet(desk->colony, &desk->planet, NULL));
    TRY(thorp_planet_save(desk->planet, "planet", NULL));
    return thorp_planet_load("planet", &desk->loaded_planet, NULL);
}

static thorp_status keep_a_building(void *context)
{
    struct desk *desk = context;
    thorp_building_def def;
    thorp_building_def_init(&def, sizeof def);
    desk->rules = thorp_sim_rules(desk->colony);
    TRY(thorp_town_of_building(desk->rules, &def, &desk->world, NULL));
    TRY(thorp_world_save(desk->world, "town", NULL));
    return thorp_world_load("town", &desk->loaded_world, NULL);
}

static thorp_status choose_mods(void *context)
{
    struct desk *desk = context;
    thorp_mods_def def;
    thorp_mods_def_init(&def, sizeof def);
    def.home = folder;
    TRY(thorp_mod_create("mods/mine", CHECKOUT_DIR "/mods/template", NULL));
    TRY(thorp_mods_scan(&def, &desk->mods, NULL));
    TRY(thorp_mods_add(desk->mods, CHECKOUT_DIR "/mods/archipelago", NULL, NULL));
    TRY(thorp_mods_move(desk->mods, "mine", 1, NULL));
    return thorp_mods_save(desk->mods, NULL);
}

static void choose_safely(void *context)
{
    clear_desk_and_folder(context, THORP_OK);
    ck_assert_int_eq(choose_mods(context), THORP_OK);
}

static thorp_status check_a_mod(void *context)
{
    struct desk *desk = context;
    return thorp_mods_check(desk->mods, "mine", &desk->problems, NULL);
}

static void expect_no_problems(void *context, thorp_status status)
{
    const struct desk *desk = context;
    ck_assert_uint_eq(thorp_frame_rows(desk->problems), 0);
    clear_desk(context, status);
}

static void layer_safely(void *context)
{
    struct desk *desk = context;
    choose_safely(desk);
    MUST(thorp_mods_rules, desk->mods, NULL, &desk->rules);
}

static thorp_status repack_modded_rules(void *context)
{
    struct desk *desk = context;
    TRY(thorp_rules_pack(desk->rules, &desk->packed, NULL));
    return thorp_rules_unpack(desk->packed, strlen(desk->packed), &desk->unpacked, NULL);
}

static const struct {
    struct trial trial;
    long stride;
    void (*run)(const struct trial *trial, void *context, long stride);
} TRIALS[] = {
    {{NULL, keep_a_planet, clear_desk_and_folder}, 17, fail_some_allocations},
    {{NULL, keep_a_building, clear_desk_and_folder}, 53, fail_some_allocations},
    {{NULL, choose_mods, clear_desk_and_folder}, 11, fail_some_allocations},
    {{choose_safely, check_a_mod, expect_no_problems}, 1999, fail_allocations_in_branches},
    {{layer_safely, repack_modded_rules, clear_desk}, 1999, fail_allocations_in_branches},
};

START_TEST(allocations_may_fail)
{
    struct desk desk = {.colony = travelling_camp()};
    remember_rules_of(desk.colony);
    TRIALS[_i].run(&TRIALS[_i].trial, &desk, TRIALS[_i].stride);
    clear_desk_and_folder(&desk, THORP_OK);
    thorp_sim_destroy(desk.colony);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_checked_fixture(test_case, enter_folder, leave_folder);
    tcase_add_loop_test(test_case, allocations_may_fail, 0, COUNT_OF(TRIALS));
}
