/* A player's mods through the public API, on the bundled ones. */
#include "allocations.h"
#include "base/error.h"
#include "base/macros.h"
#include "harness.h"

#include <string.h>
#include <thorp/mod_editor.h>

struct session {
    const thorp_rules *base;
    thorp_mods *mods;
    thorp_rules *rules;
    thorp_mod_editor *editor;
    thorp_frame *changes;
};

static thorp_status scan(void *context)
{
    struct session *session = context;
    thorp_mods_def def;
    thorp_mods_def_init(&def, sizeof def);
    def.home = CHECKOUT_DIR "/no such home";
    def.bundled = CHECKOUT_DIR "/mods";
    TRY(thorp_mods_scan(&def, &session->mods, NULL));
    return thorp_mods_switch(session->mods, "Template", true, NULL);
}

static void end_session(struct session *session)
{
    thorp_rules_release(session->rules);
    thorp_frame_release(session->changes);
    thorp_mod_editor_destroy(session->editor);
    thorp_mods_destroy(session->mods);
    *session = (struct session){.base = session->base};
}

START_TEST(a_row_and_a_mesh_lead_back_to_their_mod)
{
    struct session session = {0};
    ck_assert_int_eq(scan(&session), THORP_OK);
    ck_assert_int_eq(thorp_mods_rules(session.mods, NULL, &session.rules, NULL), THORP_OK);
    const thorp_rules *rules = session.rules;
    thorp_rules_address at;
    ck_assert_int_eq(thorp_rules_find(rules, "Meshes.Bell.Obj", &at, NULL), THORP_OK);
    ck_assert_str_eq(thorp_rules_row_source(rules, at.file, at.row)->id, "template");
    ck_assert_uint_gt(thorp_rules_mesh_at(rules, at.file, at.row, at.column)->triangle_count, 0);

    ck_assert_int_eq(thorp_rules_find(rules, "Social.HarmonyBias", &at, NULL), THORP_OK);
    ck_assert_ptr_null(thorp_rules_row_source(rules, at.file, at.row));
    ck_assert_ptr_null(thorp_rules_mesh_at(rules, at.file, at.row, at.column));
    ck_assert_ptr_eq(thorp_rules_source_at(rules, at.file, at.row, at.column),
                     thorp_rules_mod(rules, 0));
    ck_assert_ptr_null(thorp_rules_mod(rules, 1));
    end_session(&session);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    struct session session = {0};
    thorp_frame *problems = NULL;
    ck_assert_int_eq(thorp_mods_scan(&(thorp_mods_def){0}, &session.mods, NULL),
                     THORP_ERR_ARGUMENT);
    ck_assert_int_eq(scan(&session), THORP_OK);
    ck_assert_int_eq(thorp_mods_switch(session.mods, NULL, true, NULL), THORP_ERR_ARGUMENT);
    ck_assert_int_eq(thorp_mods_check(session.mods, "none", &problems, NULL), THORP_ERR_RULES);
    ck_assert_int_eq(thorp_mod_create("", NULL, NULL), THORP_ERR_RULES);
    ck_assert_ptr_null(thorp_mods_at(session.mods, THORP_MAX_MODS));
    end_session(&session);
}
END_TEST

static void scan_safely(void *context)
{
    ck_assert_int_eq(scan(context), THORP_OK);
}

static thorp_status load(void *context)
{
    struct session *session = context;
    return thorp_mods_rules(session->mods, session->base, &session->rules, NULL);
}

static void judge(void *context, thorp_status status)
{
    (void)status;
    end_session(context);
}

static const struct trial TRIALS[] = {{.attempt = scan, .judge = judge},
                                      {.set_up = scan_safely, .attempt = load, .judge = judge}};

START_TEST(any_allocation_may_fail_without_a_leak)
{
    thorp_rules *base = NULL;
    ck_assert_int_eq(thorp_rules_create(&base, NULL), THORP_OK);
    fail_each_allocation(&TRIALS[_i], &(struct session){.base = base});
    thorp_rules_release(base);
}
END_TEST

/* As an added mod, unlike a bundled one, it can be changed. Nothing is saved. */
static thorp_status open_editor(void *context)
{
    struct session *session = context;
    TRY(scan(session));
    TRY(thorp_mods_add(session->mods, CHECKOUT_DIR "/mods/template", NULL, NULL));
    return thorp_mod_editor_open(session->mods, "template", &session->editor, NULL);
}

static thorp_status edit(void *context)
{
    struct session *session = context;
    thorp_mod_editor *editor = session->editor;
    thorp_rules_address at;
    TRY(thorp_rules_find(thorp_mod_editor_rules(editor), "Topics.Gossip.Stakes", &at, NULL));
    const size_t added = thorp_rules_row_count(thorp_mod_editor_rules(editor), at.file);
    TRY(thorp_mod_editor_set(editor, at.file, at.row, at.column, "2.5", NULL));
    TRY(thorp_mod_editor_add_row(editor, at.file, "Songs", SIZE_MAX, NULL));
    TRY(thorp_mod_editor_changes(editor, &session->changes, NULL));
    TRY(thorp_mod_editor_remove_row(editor, at.file, added, NULL));
    return thorp_mod_editor_revert(editor, at.file, at.row, at.column, NULL);
}

static void open_safely(void *context)
{
    ck_assert_int_eq(open_editor(context), THORP_OK);
}

static void judge_edits(void *context, thorp_status status)
{
    const struct session *session = context;
    ck_assert(status != THORP_OK || !thorp_mod_editor_is_unsaved(session->editor));
    ck_assert_int_eq(thorp_mod_editor_remove_row(session->editor, 0, SIZE_MAX, NULL),
                     THORP_ERR_ARGUMENT);
    end_session(context);
}

START_TEST(edits_that_are_undone_leave_nothing_to_save_and_leak_nothing)
{
    const long stride = 41;
    fail_allocations_in_branches(&(struct trial){open_safely, edit, judge_edits},
                                 &(struct session){0}, stride);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_test(test_case, a_row_and_a_mesh_lead_back_to_their_mod);
    tcase_add_test(test_case, bad_arguments_are_refused);
    tcase_add_test(test_case, edits_that_are_undone_leave_nothing_to_save_and_leak_nothing);
    tcase_add_loop_test(test_case, any_allocation_may_fail_without_a_leak, 0, COUNT_OF(TRIALS));
}
