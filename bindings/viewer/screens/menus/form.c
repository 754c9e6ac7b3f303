#include "screens/menus/form.h"

#include "common/words.h"

struct rect form_row(const struct form *form, struct rect *from, const char *label)
{
    return labelled(form->ui, cut_row(from, ROW), FORM_LABEL_WIDTH, label);
}

bool form_entry(struct form *form, struct rect rect, struct field *field, const char *name)
{
    const enum entry entry = ui_field(form->ui, rect, field, name);
    form->submitted |= entry == ENTRY_SUBMITTED;
    form->changed |= entry == ENTRY_CHANGED;
    return entry == ENTRY_CHANGED;
}

void form_verdict(struct form *form, struct rect rect, const char *fault, const char *remark)
{
    cut_left(&rect, GAP);
    form->is_valid &= fault == NULL;
    ui_text(form->ui, rect, TYPE_SMALL, ALIGN_LEFT, fault != NULL ? BAD : INK_FAINT,
            fault != NULL ? fault : remark);
}

const char *read_count(struct ui *ui, const struct field *field, const char *name, int low,
                       int high, int64_t *out)
{
    uint64_t count = 0;
    if (!words_to_count(field->text, &count) || count < (uint64_t)low || count > (uint64_t)high)
        return ui_format(ui, "%s must be a whole number from %d to %d", name, low, high);
    *out = (int64_t)count;
    return NULL;
}
