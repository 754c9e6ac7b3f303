/* The tabs of what a colonist can do, and of what they have. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"

static const float SKILL_ROW = 21;

void skills_show(struct desk *desk, struct rect *from, size_t row)
{
    struct ui *ui = desk->ui;
    const struct sheet skills = sheet_open(desk->game->rules, "Skills");
    const thorp_frame *levels = game_ask(desk->game, "skills", NULL);
    for (size_t skill = 0; skill < skills.rows && row < thorp_frame_rows(levels); skill++) {
        const float level = (float)cell_number(levels, sheet_key(skills, skill), row);
        struct rect line = cut_top(from, SKILL_ROW);
        ui_text(ui, cut_column(&line, 96), TYPE_BODY, ALIGN_LEFT, INK_SOFT,
                row_label(desk, "Skills", skill));
        ui_text(ui, cut_right(&line, 42), TYPE_NUMBER, ALIGN_RIGHT, INK,
                ui_format(ui, "%.1f", level));
        ui_bar(ui, rect_centred(line, line.width, 8), level / TOP_SKILL, ui_accent(ui));
    }
}

const char *stack_text(struct ui *ui, struct frame_record stack)
{
    return ui_format(ui, "%s (value %.0f, %.1f kg)", record_text(stack, "description"),
                     cell_number(stack.frame, "value", stack.row),
                     cell_number(stack.frame, "mass", stack.row));
}

static void stack_key(struct desk *desk, struct rect *row, struct frame_record stack,
                      const char *verb, const char *action)
{
    struct ui *ui = desk->ui;
    const char *item = record_text(stack, "item");
    const struct rect rect = cut_right(row, ui_text_width(ui, TYPE_LABEL, verb) + 14);
    cut_right(row, 4);
    const bool counts = words_equal(action, "People.Drop");
    if (named_button(ui, rect, verb, ui_format(ui, "%s %s", verb, good_label(desk, item)),
                     look_of_change(desk)))
        game_submit(desk->game, action,
                    ARGUMENTS(NUMBER("who", record_integer(stack, "holder")), TEXT("item", item),
                              ONLY_IF(counts, NUMBER("count", record_integer(stack, "count")))));
}

static void show_stack(struct desk *desk, struct rect row, struct frame_record stack)
{
    struct ui *ui = desk->ui;
    const struct sheet items = sheet_open(desk->game->rules, "Items");
    const char *keeping = record_text(stack, "keeping");
    row = rect_inset(row, 0, 1);
    if (!words_equal(keeping, "hands"))
        stack_key(desk, &row, stack, "Drop", "People.Drop");
    if (words_equal(keeping, "worn"))
        stack_key(desk, &row, stack, "Stow", "People.Unequip");
    else if (words_equal(keeping, "pack") &&
             !words_equal(sheet_text(items, (size_t)record_integer(stack, "item"), "Slot"), "None"))
        stack_key(desk, &row, stack, "Equip", "People.Equip");
    ui_text(ui, row, TYPE_SMALL, ALIGN_LEFT, INK, record_text(stack, "description"));
    ui_tip(ui, row,
           ui_format(ui, "%s, %.0f%% sound", stack_text(ui, stack),
                     cell_number(stack.frame, "condition", stack.row) * 100));
}

void inventory_show(struct desk *desk, struct rect *from, const struct person *person)
{
    static const char *const keepings[] = {"hands", "worn", "pack"};
    const thorp_frame *stacks =
        game_ask(desk->game, "Items.List", ARGUMENTS(NUMBER("who", person->id)));
    if (thorp_frame_rows(stacks) == 0)
        text_row(desk->ui, from, INK_FAINT, "They have nothing.");
    for (size_t i = 0; i < COUNT_OF(keepings); i++) {
        size_t shown = 0;
        for (struct frame_record stack = {stacks, 0}; stack.row < thorp_frame_rows(stacks);
             stack.row++) {
            if (!words_equal(record_text(stack, "keeping"), keepings[i]))
                continue;
            if (shown++ == 0)
                ui_section(desk->ui, from, capitalised(desk->ui, keepings[i]));
            show_stack(desk, cut_top(from, KEY_ROW), stack);
        }
    }
}
