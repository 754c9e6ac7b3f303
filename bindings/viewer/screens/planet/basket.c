/* Choosing amounts of items. */
#include "screens/planet/parts.h"

#include "common/columns.h"
#include "common/words.h"

static const float STEPPER_WIDTH = 96;
static const float SLIDER_WIDTH = 84;
static const float BASKET_ROW = 38;

void basket_release(struct basket *basket)
{
    free(basket->amounts.items);
    free(basket->members.items);
    *basket = (struct basket){0};
}

static struct amount *amount_of(struct basket *basket, const char *item)
{
    for (size_t i = 0; i < basket->amounts.count; i++) {
        if (words_equal(basket->amounts.items[i].item, item))
            return &basket->amounts.items[i];
    }
    struct amount *amount = LIST_ADD(basket->amounts);
    *amount = (struct amount){0};
    WRITE(amount->item, "%s", item);
    return amount;
}

int32_t basket_row(struct basket *basket, struct desk *desk, struct rect *from, const char *verb,
                   const char *item, int32_t most, const char *remark)
{
    struct ui *ui = desk->ui;
    int32_t *count = &amount_of(basket, item)->count;
    *count = *count < most ? *count : most;
    struct rect row = cut_top(from, BASKET_ROW);
    if (!ui_shows(ui, row))
        return *count;
    const char *label = good_label(desk, item);
    const char *name = ui_format(ui, "%s %s", verb, label);
    ui_stepper(ui, rect_centred(cut_right(&row, STEPPER_WIDTH), STEPPER_WIDTH, KEY_ROW), name, 0,
               most, count);
    float slid = (float)*count;
    if (ui_slider(ui, rect_inset(cut_right(&row, SLIDER_WIDTH), GAP, GAP), name, 0, (float)most,
                  &slid))
        *count = (int32_t)lroundf(slid);
    text_row(ui, &row, *count > 0 ? ui_accent(ui) : INK, label);
    ui_text(ui, cut_top(&row, SMALL_ROW), TYPE_SMALL, ALIGN_LEFT, INK_FAINT, remark);
    return *count;
}

struct argument basket_argument(struct basket *basket, const char *name, const thorp_frame *offered,
                                const char *most)
{
    basket->members.count = 0;
    for (size_t row = 0; row < thorp_frame_rows(offered); row++) {
        const char *item = cell_text(offered, "item", row);
        const double count = fmin(amount_of(basket, item)->count, cell_number(offered, most, row));
        if (count > 0)
            *LIST_ADD(basket->members) = NUMBER(item, count);
    }
    const bool any = basket->members.count > 0;
    *LIST_ADD(basket->members) = (struct argument){0};
    return ONLY_IF(
        any, ARGUMENT(.name = name, .kind = ARGUMENT_OBJECT, .members = basket->members.items));
}
