/* The catalogue as a part of the world. */
#include "base/error.h"
#include "rules/keys.h"
#include "world/species/parts.h"

#include <stdlib.h>

static const float LARGEST_SIZE = 4; /* as in the schema */

struct column *species_add_colours(struct table *table, const char *name)
{
    static const char *const channels[] = {"r", "g", "b"};
    const thorp_column about = {
        .name = name, .type = THORP_UINT8, .width = COUNT_OF(channels), .parts = channels};
    return table_declare(table, &about);
}

void species_declare_list(struct species_list *list, thorp_world *world, const char *table,
                          const char *key, const char *file)
{
    list->functions = rules_file(world->rules, file);
    list->table = state_add(&world->state, table, rules_rows(list->functions));
    int32_t *keys = column_values(keys_add_column(list->table, key, list->functions));
    for (size_t row = 0; keys != NULL && row < list->table->rows; row++)
        keys[row] = (int32_t)row;
    list->name = table_add(list->table, "name", THORP_TEXT);
    list->description = table_add(list->table, "description", THORP_TEXT);
    TABLE_BIND(list->table, "size", list->size);
    column_bind(species_add_colours(list->table, "color"), &list->color);
    TABLE_BIND(list->table, "variant", list->variant);
}

static thorp_status declare(void *self, thorp_world *world, thorp_error *error)
{
    (void)error;
    struct species *species = self;
    flora_species_declare(&species->flora, world);
    fauna_species_declare(&species->fauna, world);
    table_settle(species->flora.list.table);
    table_settle(species->fauna.list.table);
    return THORP_OK;
}

/* Only the column with the values `optional` may lack a label. */
static bool list_is_sound(const struct species_list *list, const int32_t *optional)
{
    const struct table *table = list->table;
    bool sound = table->rows == rules_rows(list->functions);
    for (size_t row = 0; sound && row < table->rows; row++) {
        sound = list->size[row] > 0 && list->size[row] <= LARGEST_SIZE &&
                ((const int32_t *)table->columns[0]->data)[row] == (int32_t)row;
        for (size_t c = 0; c < table->column_count; c++) {
            const struct column *column = table->columns[c];
            sound &= column->about.label_count == 0 || column->data == optional ||
                     ((const int32_t *)column->data)[row] >= 0;
        }
    }
    return sound;
}

static bool verify(const void *self, const thorp_world *world)
{
    (void)world;
    const struct species *species = self;
    return list_is_sound(&species->flora.list, species->flora.shape) &&
           list_is_sound(&species->fauna.list, NULL);
}

uint64_t species_begin(const struct invention *invention, const struct species_list *list,
                       uint32_t purpose, size_t row)
{
    const uint64_t luck =
        draw(invention->seed, purpose, draw_address_of(rules_key(list->functions, row)), 0);
    list->size[row] =
        (float)draw_between(luck, TRAIT_SIZE, rules_number(invention->tuning, 0, "SizeMin"),
                            rules_number(invention->tuning, 0, "SizeMax"));
    list->variant[row] = (int32_t)(draw_within(luck, TRAIT_VARIANT) & INT32_MAX);
    return luck;
}

bool species_is_exotic(const struct invention *invention, uint64_t luck)
{
    return draw_between(luck, TRAIT_EXOTIC, 0, 1) <
           rules_number(invention->tuning, 0, "ExoticShare");
}

int32_t species_draw_row(const struct rules_file *file, const char *column, uint64_t luck)
{
    double total = 0;
    for (size_t row = 0; row < rules_rows(file); row++)
        total += rules_number(file, row, column);
    double left = total * draw_unit(luck);
    int32_t drawn = -1;
    for (size_t row = 0; row < rules_rows(file) && left >= 0; row++) {
        const double odds = rules_number(file, row, column);
        drawn = odds > 0 ? (int32_t)row : drawn;
        left -= odds;
    }
    return drawn;
}

thorp_status species_invent(thorp_world *world, uint64_t seed, thorp_error *error)
{
    const struct species *species = world_part(world, &SPECIES_PART);
    struct invention invention = {seed, world->rules,
                                  .tuning = rules_file(world->rules, "Species")};
    TRY(words_read(&invention, error));
    thorp_status status = flora_species_invent(&species->flora, &invention, error);
    if (status == THORP_OK)
        status = fauna_species_invent(&species->fauna, &invention, error);
    free(invention.words);
    return status;
}

const struct world_part SPECIES_PART = {
    .size = sizeof(struct species),
    .declare = declare,
    .verify = verify,
};
