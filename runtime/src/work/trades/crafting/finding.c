/* From what somebody asks for to a recipe and a station. */
#include "base/error.h"
#include "base/text.h"
#include "rules/keys.h"
#include "work/trades/crafting/parts.h"

struct station_search {
    const struct crafting *crafting;
    int32_t recipe;
};

static bool suits(const void *asker, size_t piece)
{
    const struct station_search *search = asker;
    return recipe_suits(search->crafting, search->recipe, piece);
}

ptrdiff_t crafting_station(const struct crafting *crafting, int32_t recipe, int32_t map,
                           struct cell from)
{
    const struct station_search search = {crafting, recipe};
    return workplaces_nearest(&crafting->places, map, from, suits, &search);
}

enum prospect {
    PROSPECT_NONE,
    PROSPECT_NEITHER,
    PROSPECT_NO_STATION,
    PROSPECT_NO_INGREDIENTS,
    PROSPECT_READY
};

/* Whether the colony has any of a material that would do. */
static bool has_stuff(const struct crafting *crafting, struct making making)
{
    const struct catalogue *catalogue = crafting->catalogue;
    for (int32_t material = 0; (size_t)material < rules_rows(catalogue->materials); material++) {
        if (recipe_works(crafting, making, material) &&
            items_total(crafting->places.items, catalogue->material_kinds[material].item) > 0)
            return true;
    }
    return false;
}

static enum prospect prospect_of(const struct crafting *crafting,
                                 const struct recipe_search *search, struct making making)
{
    if (!recipe_makes(crafting, making) ||
        (search->job >= 0 && crafting->recipes[making.recipe].job != search->job))
        return PROSPECT_NONE;
    const ptrdiff_t piece =
        search->station != 0 ? furniture_row_of_id(crafting->places.furniture, search->station)
                             : crafting_station(crafting, making.recipe, search->map, search->from);
    if (piece < 0 || !recipe_suits(crafting, making.recipe, (size_t)piece))
        return has_stuff(crafting, making) ? PROSPECT_NO_STATION : PROSPECT_NEITHER;
    return recipe_lacks(crafting, making, (size_t)piece) < 0 ? PROSPECT_READY
                                                             : PROSPECT_NO_INGREDIENTS;
}

static bool find_for_good(const struct crafting *crafting, const struct recipe_search *search,
                          int32_t good, struct making *out)
{
    enum prospect best = PROSPECT_NONE;
    for (int32_t recipe = 0; (size_t)recipe < crafting->recipe_count; recipe++) {
        for (int32_t item = catalogue_next_member(crafting->catalogue, good, -1);
             item >= 0 && best != PROSPECT_READY;
             item = catalogue_next_member(crafting->catalogue, good, item)) {
            const struct making making = {recipe, item, search->material};
            const enum prospect prospect = prospect_of(crafting, search, making);
            if (prospect > best) {
                best = prospect;
                *out = making;
            }
        }
    }
    return best != PROSPECT_NONE;
}

/* One that has Products, and so needs no more said; or -1. */
static int32_t recipe_named(const struct crafting *crafting, const char *name)
{
    for (size_t row = 0; row < crafting->recipe_count; row++) {
        const bool named = text_same_name(rules_key(crafting->rules, row), name) ||
                           text_same_name(label_of(crafting->rules, row), name);
        if (named && crafting->recipes[row].stuff == 0)
            return (int32_t)row;
    }
    return -1;
}

static thorp_status refuse_name(const struct crafting *crafting, const char *name,
                                thorp_status refusal, thorp_error *error)
{
    struct nearest_name nearest = {.wanted = name};
    for (int32_t recipe = 0; (size_t)recipe < crafting->recipe_count; recipe++) {
        if (crafting->recipes[recipe].stuff == 0)
            nearest_name_offer(&nearest, rules_key(crafting->rules, (size_t)recipe));
        for (int32_t item = 0; (size_t)item < crafting->catalogue->item_count; item++) {
            if (recipe_yield(crafting, (struct making){recipe, item, -1}) > 0)
                nearest_name_offer(&nearest, catalogue_good_key(crafting->catalogue, item));
        }
    }
    if (nearest.best == NULL)
        return FAIL(error, refusal, "no recipe makes \"%s\"; add a row to Recipes.csv",
                    EXCERPT(name));
    return FAIL(error, refusal, "no recipe makes \"%s\"; did you mean %s?", EXCERPT(name),
                EXCERPT(nearest.best));
}

thorp_status crafting_find(const struct crafting *crafting, const struct recipe_search *search,
                           thorp_status refusal, struct making *out, thorp_error *error)
{
    const char *name = search->name;
    const int32_t good =
        name == NULL ? search->good : catalogue_find_good(crafting->catalogue, name);
    const int32_t recipe = good < 0 && name != NULL ? recipe_named(crafting, name) : -1;
    if (recipe >= 0) {
        *out = (struct making){recipe, crafting->recipes[recipe].products.list[0].good,
                               search->material};
        return THORP_OK;
    }
    if (good < 0)
        return refuse_name(crafting, name == NULL ? "" : name, refusal, error);
    if (find_for_good(crafting, search, good, out))
        return THORP_OK;
    const char *key = catalogue_good_key(crafting->catalogue, good);
    if (search->material >= 0)
        return FAIL(error, refusal,
                    "no recipe makes %s of %s; leave the material out, or name another",
                    EXCERPT(key),
                    EXCERPT(rules_key(crafting->catalogue->materials, (size_t)search->material)));
    return FAIL(error, refusal, "no recipe makes %s%s; see the table of recipes", EXCERPT(key),
                search->job >= 0 ? " by that kind of work" : "");
}
