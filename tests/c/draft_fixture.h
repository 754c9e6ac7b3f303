/* A draft over rules of a test's own. Include it after defining those as FILES. */
#ifndef THORP_TESTS_DRAFT_FIXTURE_H
#define THORP_TESTS_DRAFT_FIXTURE_H

static thorp_rules *base;
static thorp_rules *draft;
static thorp_error error;

static void set_up(void)
{
    ck_assert_msg(rules_load(FILES, COUNT_OF(FILES), &base, &error) == THORP_OK, "%s",
                  error.message);
    ck_assert_int_eq(draft_create(base, &draft, &error), THORP_OK);
}

static void tear_down(void)
{
    rules_release(base);
    rules_release(draft);
}

static thorp_status layer(size_t file, const char *csv)
{
    const struct csv_text text = {"mod.csv", csv, strlen(csv)};
    TRY(draft_edit(draft, file, &error));
    TRY(sheet_apply(&text, draft->files[file], NULL, &draft->warnings, &error));
    return draft_finish(draft, &error);
}

#endif
