/* Looks in the columns of a table. */
#include "life/looks/parts.h"
#include "rules/keys.h"

#include <string.h>

void look_shelf_declare(struct look_shelf *shelf, const struct looks *looks, struct table *table)
{
    shelf->looks = looks;
    for (enum pick pick = 0; pick < PICKS; pick++)
        column_bind(keys_add_column(table, PICK_NAMES[pick], looks_menu(looks, pick)->file),
                    &shelf->picks[pick]);
    TABLE_BIND(table, "skin_tone", shelf->skin_tone);
    column_bind(looks_add_sliders(looks, table), &shelf->sliders);
}

struct look look_shelf_get(const struct look_shelf *shelf, size_t row)
{
    const size_t count = shelf->looks->slider_count;
    struct look look = look_open();
    for (size_t pick = 0; pick < PICKS; pick++)
        look.picks[pick] = shelf->picks[pick][row];
    look.skin_tone = shelf->skin_tone[row];
    memcpy(look.sliders, &shelf->sliders[row * count], count * sizeof *look.sliders);
    return look;
}

void look_shelf_put(struct look_shelf *shelf, size_t row, const struct look *look)
{
    const size_t count = shelf->looks->slider_count;
    for (size_t pick = 0; pick < PICKS; pick++)
        shelf->picks[pick][row] = look->picks[pick];
    shelf->skin_tone[row] = look->skin_tone;
    memcpy(&shelf->sliders[row * count], look->sliders, count * sizeof *look->sliders);
}

static bool is_open_or_within(float value, float least, float most)
{
    return value == LOOK_OPEN || (value >= least && value <= most);
}

bool look_shelf_is_sound(const struct look_shelf *shelf, size_t row)
{
    const struct looks *looks = shelf->looks;
    const struct look look = look_shelf_get(shelf, row);
    bool sound = is_open_or_within(look.skin_tone, 0, 1);
    for (enum pick pick = 0; pick < PICKS && sound; pick++) {
        const int32_t option = look.picks[pick];
        sound =
            option == LOOK_OPEN || looks_menu(looks, pick)->options[option].pick == (int32_t)pick;
    }
    for (size_t i = 0; i < looks->slider_count && sound; i++)
        sound = is_open_or_within(look.sliders[i], looks->sliders[i].least, looks->sliders[i].most);
    return sound;
}
