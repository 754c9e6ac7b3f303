/* Editing a line of UTF-8. */
#include "harness.h"

#include "common/words.h"
#include "ui/parts.h"

#include <string.h>

static void press(struct field *field, SDL_Keycode key, bool control, bool shift)
{
    field_edit(field, &(struct stroke){.key = key, .control = control, .shift = shift});
}

static enum entry type(struct field *field, const char *text)
{
    struct stroke stroke = {.key = SDLK_UNKNOWN};
    WRITE(stroke.text, "%s", text);
    return field_edit(field, &stroke);
}

START_TEST(a_letter_goes_with_its_accents)
{
    struct field field = {0};
    field_set(&field, "Zoe\xCC\x88 李");
    press(&field, SDLK_LEFT, false, false);
    press(&field, SDLK_LEFT, false, false);
    press(&field, SDLK_BACKSPACE, false, false);
    type(&field, "é");
    ck_assert_str_eq(field.text, "Zoé 李");
    press(&field, SDLK_RIGHT, false, false);
    press(&field, SDLK_DELETE, false, false);
    press(&field, SDLK_DELETE, false, false);
    ck_assert_str_eq(field.text, "Zoé ");
}

START_TEST(words_and_selections_are_replaced)
{
    struct field field = {0};
    field_set(&field, "dig  très deep ");
    press(&field, SDLK_BACKSPACE, true, false);
    ck_assert_str_eq(field.text, "dig  très ");
    press(&field, SDLK_HOME, false, false);
    press(&field, SDLK_RIGHT, true, false);
    press(&field, SDLK_RIGHT, true, true);
    type(&field, "\there");
    ck_assert_str_eq(field.text, "dig here ");
    press(&field, SDLK_a, true, false);
    type(&field, "a");
    press(&field, SDLK_a, false, false);
    type(&field, "b");
    ck_assert_str_eq(field.text, "ab");
}

START_TEST(what_does_not_fit_changes_nothing)
{
    struct field field = {0};
    for (size_t i = 0; i < FIELD_BYTES - 1; i++)
        type(&field, "x");
    ck_assert_int_eq(type(&field, "é"), ENTRY_NONE);
    ck_assert(field.overflowed);
    ck_assert_int_eq(type(&field, "y"), ENTRY_CHANGED);
    ck_assert_uint_eq(strlen(field.text), FIELD_BYTES);
}

START_TEST(text_is_cut_between_characters)
{
    char cut[6];
    WRITE(cut, "%s", "abc李");
    ck_assert_str_eq(cut, "abc");
    WRITE(cut, "%s", "ab李");
    ck_assert_str_eq(cut, "ab李");
}

TESTS(a_letter_goes_with_its_accents, words_and_selections_are_replaced,
      what_does_not_fit_changes_nothing, text_is_cut_between_characters)
