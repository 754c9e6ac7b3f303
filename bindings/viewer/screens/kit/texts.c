/* Small texts that several screens show. */
#include "screens/kit/kit.h"

#include <string.h>

const char *capitalised(struct ui *ui, const char *text)
{
    return text[0] == '\0' ? text : ui_format(ui, "%c%s", SDL_toupper(text[0]), text + 1);
}

const char *joined(struct ui *ui, const char *list, const char *more)
{
    return list[0] == '\0' ? more : ui_format(ui, "%s, %s", list, more);
}

const char *counted(struct ui *ui, size_t count, const char *noun)
{
    return ui_format(ui, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

const char *degrees_text(struct ui *ui, double degrees)
{
    return ui_format(ui, "%ld °C", lround(degrees));
}

const char *date_text(struct ui *ui, time_t when)
{
    struct tm parts;
    char text[64] = "";
    if (localtime_r(&when, &parts) != NULL)
        (void)strftime(text, sizeof text, "%e %b %Y, %H:%M", &parts);
    return ui_format(ui, "%s", text + (text[0] == ' '));
}

const char *trimmed(struct ui *ui, const struct field *field)
{
    const char *text = field->text + strspn(field->text, " ");
    int length = (int)strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return ui_format(ui, "%.*s", length, text);
}
