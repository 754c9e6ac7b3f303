#include "rules/csv/numbers.h"

#include "base/error.h"
#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"
#define MINUS_SIGN "\xE2\x88\x92"

enum {
    LONGEST_NUMBER = 400
};

void number_style_start(struct number_style *style, char separator)
{
    memset(style, 0, sizeof *style);
    /* Where the decimal mark is a comma, spreadsheets separate cells with something else. */
    style->shown[MARK_POINT] = separator == ',';
}

/* Rewrites the typographic minus sign and a decimal comma. False if `text` is too long. */
static bool respell(const char *text, char plain[LONGEST_NUMBER])
{
    size_t length = 0;
    if (strncmp(text, MINUS_SIGN, strlen(MINUS_SIGN)) == 0) {
        plain[length++] = '-';
        text += strlen(MINUS_SIGN);
    }
    for (; *text != '\0' && length + 1 < LONGEST_NUMBER; text++)
        plain[length++] = (char)(*text == ',' ? '.' : *text);
    plain[length] = '\0';
    return *text == '\0';
}

static bool could_be_thousands(const char *plain)
{
    const char *digits = plain + strspn(plain, "+-");
    const size_t before = strspn(digits, DIGITS);
    if (before < 1 || before > 3 || digits[0] == '0' || digits[before] != '.')
        return false;
    const char *after = digits + before + 1;
    return strspn(after, DIGITS) == 3 && after[3] == '\0';
}

static const char *remedy_for(const char *text)
{
    if (text[0] == '#')
        return "it is a spreadsheet's error, so fix the formula and save again";
    if (text[0] == '=')
        return "it is a formula, so write its result instead";
    if (strchr(text, '%') != NULL)
        return "write a share instead of a percentage, such as 0.25 for 25%";
    if (strpbrk(text, DIGITS) == NULL)
        return "write a finite number, such as 0.5";
    return "write it plainly, such as -1234.5, with no unit, brackets or marks between thousands";
}

static void note_doubt(struct doubt *doubt, const char *text, double thousands, double largest,
                       const struct place *place)
{
    const bool fits = fabs(thousands) <= largest;
    if (doubt->refusal.status != THORP_OK && (doubt->fits_as_thousands || !fits))
        return;
    doubt->fits_as_thousands = fits;
    error_write_at(&doubt->refusal, THORP_ERR_RULES, place,
                   "\"%s\" is ambiguous, as its mark may be decimal or stand between thousands; "
                   "write %s for the whole number or %s0 for the decimal",
                   text, NUMBER_TEXT(thousands), text);
}

thorp_status number_style_read(struct number_style *style, const char *text, double largest,
                               const struct place *place, double *out, thorp_error *error)
{
    char plain[LONGEST_NUMBER];
    if (!respell(text, plain) || !text_to_number(plain, out))
        return REFUSE(error, place, "\"%s\" is not a number; %s", EXCERPT(text), remedy_for(text));
    const char *found = strpbrk(text, ".,");
    if (found == NULL)
        return THORP_OK;
    const enum decimal_mark mark = *found == '.' ? MARK_POINT : MARK_COMMA;
    if (could_be_thousands(plain))
        note_doubt(&style->doubts[mark], text, rint(*out * 1000), largest, place);
    else
        style->shown[mark] = true;
    return THORP_OK;
}

thorp_status number_style_finish(const struct number_style *style, thorp_error *error)
{
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        const struct doubt *doubt = &style->doubts[mark];
        const bool contradicted = style->shown[mark == MARK_POINT ? MARK_COMMA : MARK_POINT];
        const bool supported = style->shown[mark] || !doubt->fits_as_thousands;
        if (doubt->refusal.status != THORP_OK && (contradicted || !supported))
            return FAIL(error, THORP_ERR_RULES, "%s", doubt->refusal.message);
    }
    return THORP_OK;
}
