/* The box for typed orders. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/words.h"
#include "game/inquiry.h"

#include <string.h>

static const float NOTE_HEIGHT =
    2 * SMALL_ROW + 4; /* at least, so that little moves while typing */

static void clear(struct order_box *box)
{
    field_set(&box->field, "");
    box->recalled = 0;
    box->refusal[0] = '\0';
}

static void stop_asking(struct order_box *box)
{
    inquiry_destroy(box->inquiry);
    box->inquiry = NULL;
}

static void give(struct order_box *box, struct order_log *log, struct desk *desk)
{
    const struct control *control = desk->control;
    const char *text = box->field.text;
    const struct typed_order order = {.text = text,
                                      .selected = control->selected,
                                      .has_here = control->here.found,
                                      .here = {control->here.cell[0], control->here.cell[1]}};
    const bool blank = text[strspn(text, " ")] == '\0';
    thorp_error error;
    if (blank || typed_order_give(&order, NULL, desk->game, &error)) {
        clear(box);
        ui_focus(desk->ui, NULL);
        return;
    }
    if (desk->model_url != NULL)
        box->inquiry = inquiry_start(desk->model_url, &order, desk->game);
    if (box->inquiry != NULL)
        ui_focus(desk->ui, NULL);
    else if (!words_equal(box->refusal, error.message))
        order_log_add_refusal(log, desk->game, text, error.message);
    WRITE(box->refusal, "%s", error.message);
}

void order_box_listen(struct order_box *box, struct order_log *log, struct desk *desk)
{
    if (box->inquiry == NULL)
        return;
    thorp_error error;
    const enum inquiry_state state = inquiry_poll(box->inquiry, desk->game, &error);
    if (state == INQUIRY_WAITING)
        return;
    stop_asking(box);
    /* The player may have closed the box meanwhile. */
    if (state == INQUIRY_GIVEN) {
        game_notify(desk->game, false, "The model read: %s",
                    cell_text(game_ask(desk->game, "last_order", NULL), "read_as", 0));
        clear(box);
        return;
    }
    char *both = words_make("%s (%s)", box->refusal, error.message);
    WRITE(box->refusal, "%s", both);
    order_log_add_refusal(log, desk->game, box->field.text, both);
    game_notify(desk->game, true, "Not understood: %s", box->field.text);
    free(both);
}

static void recall(struct order_box *box, struct game *game, size_t back)
{
    const thorp_frame *orders = game_table(game, "order_log");
    const size_t rows = thorp_frame_rows(orders);
    if (back > rows)
        return;
    stop_asking(box);
    if (box->recalled == 0)
        WRITE(box->draft, "%s", box->field.text);
    box->recalled = back;
    box->refusal[0] = '\0';
    field_set(&box->field, back == 0 ? box->draft : cell_text(orders, "text", rows - back));
}

static const char *invitation(struct desk *desk)
{
    const int32_t selected = desk->control->selected;
    if (selected == 0)
        return "Such as “everyone, dig 9 by 9 here 4 down”. “Here” is where you last pointed.";
    return ui_format(desk->ui, "Such as “dig 9 by 9 here 4 down”. Without a name, it is for %s.",
                     people_name(&desk->game->people, selected));
}

/* How the text is read so far, or what is in the way. Sizes and places are judged only later. */
static const char *reading(struct desk *desk, const char *text, struct colour *colour)
{
    const int32_t selected = desk->control->selected;
    const struct argument *arguments =
        ARGUMENTS(TEXT("text", text), ONLY_IF(selected != 0, NUMBER("selected", selected)));
    const thorp_frame *read = game_ask(desk->game, "reading", arguments);
    if (read == NULL)
        return desk->model_url != NULL ? "Not an order yet. Enter asks the model, or tells why."
                                       : "Not an order yet. Enter tells why.";
    *colour = GOOD;
    return ui_format(desk->ui, "Reads as: %s", cell_text(read, "read_as", 0));
}

static void show_note(const struct order_box *box, struct desk *desk, struct rect *from)
{
    struct colour colour = INK_FAINT;
    const char *note = box->refusal;
    if (box->field.overflowed)
        note = ui_format(desk->ui, "An order may have at most %d bytes.", FIELD_BYTES);
    if (box->inquiry != NULL)
        note = "Asking the language model. Changing the text stops that.";
    else if (note[0] != '\0')
        colour = BAD;
    else if (box->field.text[0] == '\0')
        note = invitation(desk);
    else
        note = reading(desk, box->field.text, &colour);

    /* A long reading would push the lists out of the window. */
    char shortened[THORP_MESSAGE_SIZE];
    WRITE(shortened, "%s", note);
    const float height = ui_paragraph_height(desk->ui, from->width, TYPE_SMALL, shortened);
    struct rect room = cut_row(from, fmaxf(height, NOTE_HEIGHT));
    ui_paragraph(desk->ui, &room, TYPE_SMALL, colour, shortened);
}

void order_box_show(struct order_box *box, struct order_log *log, struct desk *desk,
                    struct rect *from)
{
    if (desk->game->replay != NULL) {
        text_row(desk->ui, from, INK_FAINT, "A replay takes no orders.");
        cut_top(from, GAP);
        return;
    }
    switch (ui_field(desk->ui, cut_row(from, ROW + 4), &box->field, "Type an order")) {
    case ENTRY_CHANGED:
        stop_asking(box);
        box->refusal[0] = '\0';
        break;
    case ENTRY_SUBMITTED:
        stop_asking(box);
        give(box, log, desk);
        break;
    case ENTRY_OLDER:
        recall(box, desk->game, box->recalled + 1);
        break;
    case ENTRY_NEWER:
        if (box->recalled > 0)
            recall(box, desk->game, box->recalled - 1);
        break;
    default:
        break;
    }
    show_note(box, desk, from);
}
