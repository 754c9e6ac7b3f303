/* Finding, counting and listing graves. */
#include "work/trades/burial/parts.h"

struct search {
    const struct burial *burial;
    size_t corpse;
    ptrdiff_t grave;
    int32_t square;
};

static bool is_promised(const struct search *search, size_t grave)
{
    const struct burial *burial = search->burial;
    for (size_t corpse = 0; corpse < burial->corpses->table->rows; corpse++) {
        if (corpse != search->corpse && burial->grave[corpse] == burial->furniture->id[grave])
            return true;
    }
    return false;
}

/* The nearest wins; among equals, the first. */
static bool consider(void *visitor, size_t grave)
{
    struct search *search = visitor;
    const struct burial *burial = search->burial;
    const struct cell from = burial->corpses->cell[search->corpse];
    const struct cell cell = burial->furniture->cell[grave];
    struct cell stand;
    if (!burial->filled[grave] && cell_square(cell, from) < search->square &&
        !is_promised(search, grave) &&
        reach_find_stand(&burial->bodies->maps->list[burial->furniture->map[grave]], from, cell,
                         burial->board->kinds.list[burial->rules.job].radius, &stand)) {
        search->grave = (ptrdiff_t)grave;
        search->square = cell_square(cell, from);
    }
    return false;
}

ptrdiff_t graves_find(const struct burial *burial, size_t corpse)
{
    const int32_t radius = burial->rules.grave_radius;
    const thorp_box own = box_of_cell(burial->corpses->cell[corpse]);
    const thorp_box near = box_grown(&own, radius, radius, radius);
    struct search search = {burial, corpse, -1, INT32_MAX};
    furniture_visit(burial->furniture, burial->corpses->map[corpse], &near, USE_GRAVE, consider,
                    &search);
    return search.grave;
}

static bool is_grave(const struct furniture *furniture, size_t piece)
{
    return furniture_kind_of(furniture, piece)->use == USE_GRAVE;
}

size_t burial_count_open_graves(const struct burial *burial, size_t home)
{
    const struct furniture *furniture = burial->furniture;
    size_t count = 0;
    for (size_t piece = 0; piece < furniture->table->rows; piece++)
        count += is_grave(furniture, piece) && !burial->filled[piece] &&
                 homes_owner(burial->board->homes, furniture->map[piece], furniture->cell[piece]) ==
                     home;
    return count;
}

size_t burial_count_unburied(const struct burial *burial, size_t home)
{
    const struct corpses *corpses = burial->corpses;
    size_t count = 0;
    for (size_t corpse = 0; corpse < corpses->table->rows; corpse++)
        count +=
            is_of_colony(corpses, corpse) &&
            homes_owner(burial->board->homes, corpses->map[corpse], corpses->cell[corpse]) == home;
    return count;
}

static thorp_status list_graves(const void *self, const struct context *context,
                                const struct argument *arguments, struct table *out,
                                thorp_error *error)
{
    (void)context, (void)arguments;
    const struct burial *burial = self;
    const struct furniture *furniture = burial->furniture;
    TRY(table_grow(out, furniture_count(furniture, USE_GRAVE), error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    uint8_t *filled = TABLE_VALUES(out, "filled", uint8_t);
    struct column *name = table_add(out, "name", THORP_TEXT);
    TRY(table_check_complete(out, error));
    size_t row = 0;
    for (size_t piece = 0; piece < furniture->table->rows; piece++) {
        if (!is_grave(furniture, piece))
            continue;
        id[row] = furniture->id[piece];
        filled[row] = burial->filled[piece];
        if (!column_set_text(name, row++, column_text(burial->name, piece)))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

const struct request GRAVES_QUERY = {
    .name = "graves",
    .description = "Each grave's id among the furniture, and who lies in it.",
    .answer = list_graves,
};
