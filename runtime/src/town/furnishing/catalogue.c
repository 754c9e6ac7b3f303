/* The recipes and pieces of one style, at one scale. */
#include "town/furnishing/parts.h"

struct choices choices_of(const struct rules_file *file, size_t row, const char *column)
{
    struct choices choices;
    choices.items = rules_list(file, row, column, &choices.count);
    return choices;
}

bool choices_have(struct choices choices, int32_t index)
{
    for (size_t i = 0; i < choices.count; i++) {
        if (choices.items[i].index == index)
            return true;
    }
    return false;
}

static void choose_pieces(struct furnisher *furnisher)
{
    const struct rules_file *file = furnisher->furniture;
    for (size_t row = 0; row < rules_rows(file); row++)
        furnisher->pieces[row].row = (int32_t)row;
    for (size_t row = 0; row < rules_rows(file); row++) {
        const int32_t replaced =
            style_replaced_piece(file, row, furnisher->layout->style.row, furnisher->layout->scale);
        if (replaced >= 0)
            furnisher->pieces[replaced].row = (int32_t)row;
    }
}

thorp_status read_recipes(struct furnisher *furnisher, thorp_error *error)
{
    const struct rules_file *file = rules_file(furnisher->builder->rules, "Furnishings");
    furnisher->furniture = rules_file(furnisher->builder->rules, "Furniture");
    furnisher->pieces = calloc(rules_rows(furnisher->furniture) + 1, sizeof *furnisher->pieces);
    furnisher->slots = calloc(rules_rows(file) + 1, sizeof *furnisher->slots);
    if (furnisher->pieces == NULL || furnisher->slots == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t row = 0; row < rules_rows(furnisher->furniture); row++)
        TRY(furniture_kind_check(furnisher->furniture, row, error));
    choose_pieces(furnisher);
    for (size_t row = 0; row < rules_rows(file); row++) {
        if (!style_has_row(file, row, furnisher->layout->style.row))
            continue;
        furnisher->slots[furnisher->slot_count++] = (struct room_slot){
            .roles = choices_of(file, row, "Roles"),
            .furniture = choices_of(file, row, "Furniture"),
            .where = choices_of(file, row, "Where"),
            .seats = choices_of(file, row, "Seats"),
            .extras = choices_of(file, row, "Extras"),
            .count = (int32_t)rules_number(file, row, "Count"),
            .area = (int32_t)rules_number(file, row, "Area"),
        };
    }
    return THORP_OK;
}

const struct piece *piece_for(struct furnisher *furnisher, int32_t row)
{
    struct piece *piece = &furnisher->pieces[row];
    if (piece->kind.width == 0)
        piece->kind = furniture_kind_read(furnisher->furniture, (size_t)piece->row);
    return piece;
}
