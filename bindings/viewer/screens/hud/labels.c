/* What the colony's things are called. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"

const char *row_label(const struct desk *desk, const char *file, size_t row)
{
    return capitalised(desk->ui, sheet_name(sheet_open(desk->game->rules, file), row, "Label"));
}

const char *good_label(const struct desk *desk, const char *key)
{
    static const char *const FILES[] = {"Items", "Goods"};
    for (size_t i = 0, row = 0; i < COUNT_OF(FILES); i++) {
        if (sheet_find(sheet_open(desk->game->rules, FILES[i]), key, &row))
            return row_label(desk, FILES[i], row);
    }
    return key;
}

const char *amount_text(const struct desk *desk, const char *good, double count)
{
    return ui_format(desk->ui, "%s x%g", good_label(desk, good), count);
}

const char *ingredients_text(const struct desk *desk, const char *file, size_t row)
{
    static const char *const COLUMNS[] = {"Goods", "Items"};
    const char *text = "";
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        const char *list = sheet_text(sheet_open(desk->game->rules, file), row, COLUMNS[i]);
        for (struct listed entry; listed_next(&list, ";", &entry);)
            text = joined(desk->ui, text, amount_text(desk, entry.name, entry.count));
    }
    return text;
}

const char *cost_text(const struct desk *desk, const thorp_frame *estimate)
{
    const char *text = "";
    for (size_t row = 0; row < thorp_frame_rows(estimate); row++) {
        const int32_t count = column_integers(estimate, "count")[row];
        if (count > 0)
            text =
                joined(desk->ui, text, amount_text(desk, cell_text(estimate, "good", row), count));
    }
    return text;
}

double stock_of(struct game *game, const char *good)
{
    const thorp_frame *totals = game_ask(game, "Items.Totals", NULL);
    for (size_t row = 0; row < thorp_frame_rows(totals); row++) {
        if (words_equal(cell_text(totals, "good", row), good))
            return cell_number(totals, "available", row);
    }
    return 0;
}

int32_t record_integer(struct frame_record record, const char *column)
{
    return column_integers(record.frame, column)[record.row];
}

const char *record_text(struct frame_record record, const char *column)
{
    return cell_text(record.frame, column, record.row);
}

static const char *blueprint_label(const struct desk *desk, struct frame_record blueprint)
{
    static const char *const SOURCES[][2] = {
        {"design", "Designs"}, {"furniture", "Furniture"}, {"structure", "Structures"}};
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++) {
        const int32_t row = record_integer(blueprint, SOURCES[i][0]);
        if (row >= 0)
            return row_label(desk, SOURCES[i][1], (size_t)row);
    }
    return "Taking down";
}

const char *thing_label(const struct desk *desk, enum thing_kind kind, struct frame_record record)
{
    if (kind == THING_ZONE)
        return record_text(record, "name");
    if (kind == THING_FURNITURE)
        return row_label(desk, "Furniture", (size_t)record_integer(record, "kind"));
    return blueprint_label(desk, record);
}

const char *bill_label(const struct desk *desk, struct frame_record bill)
{
    const char *product = row_label(desk, "Items", (size_t)record_integer(bill, "product"));
    const char *mode = record_text(bill, "mode");
    const int32_t target = record_integer(bill, "target");
    if (words_equal(mode, "count"))
        return ui_format(desk->ui, "%s x%d", product, target);
    if (words_equal(mode, "until"))
        return ui_format(desk->ui, "%s, keep %d", product, target);
    return ui_format(desk->ui, "%s, for ever", product);
}
