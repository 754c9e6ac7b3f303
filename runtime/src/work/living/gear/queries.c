/* What people are seen to have on them. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/living/gear/parts.h"

static const char *const SLOT_NAMES[SLOTS] = {"none", "tool", "weapon", "body",  "coat",
                                              "head", "feet", "legs",   "hands", "shield"};

static thorp_status list_outfits(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct gear *gear = self;
    const struct items *items = gear->items;
    const struct catalogue *catalogue = &items->catalogue;
    TRY(table_grow(out, gear->bodies->life->people->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    int32_t *load = column_values(keys_add_column(out, "load", catalogue->items));
    int32_t *material = column_values(keys_add_column(out, "load_material", catalogue->materials));
    int32_t *count = TABLE_VALUES(out, "load_count", int32_t);
    int32_t *worn[SLOTS] = {0};
    for (size_t slot = SLOT_TOOL; slot < SLOTS; slot++)
        worn[slot] = column_values(keys_add_column(out, SLOT_NAMES[slot], catalogue->items));
    TRY(table_check_complete(out, error));
    for (size_t person = 0; person < out->rows; person++) {
        id[person] = life_id(gear->bodies->life, person);
        const ptrdiff_t first = items_first_held(items, KEPT_IN_HANDS, id[person]);
        load[person] = first < 0 ? -1 : items->stacks.item[first];
        material[person] = first < 0 ? -1 : items->stacks.material[first];
        count[person] = first < 0 ? 0 : items->stacks.count[first];
        for (size_t slot = SLOT_TOOL; slot < SLOTS; slot++)
            worn[slot][person] = -1;
        FOR_HELD (stack, items, KEPT_WORN, id[person]) {
            const enum slot slot = slot_of_stack(gear, (size_t)stack);
            if (slot != SLOT_NONE)
                worn[slot][person] = items->stacks.item[stack];
        }
    }
    return THORP_OK;
}

const struct request OUTFITS_QUERY = {
    .name = "outfits",
    .description = "What each person is seen with: the first stack of their load, and the item in "
                   "each slot.",
    .answer = list_outfits,
};
