/* What a word such as "stone" makes of a hut, a wall or a table. */
#include "base/text.h"
#include "orders/words/nouns.h"

const char *nouns_family(const struct nouns *nouns, enum noun_kind kind, size_t row)
{
    return rules_text(nouns->files[kind], row, kind == NOUN_DESIGN ? "Noun" : "Category");
}

static bool lists(const struct rules_file *file, size_t row, const char *column, const char *word)
{
    size_t count = 0;
    const struct rules_item *items = rules_list(file, row, column, &count);
    for (size_t i = 0; i < count; i++) {
        if (text_same_name(items[i].name, word))
            return true;
    }
    return false;
}

/* Furniture has no words for its material, so those of structures of the same goods serve. */
static bool suits_furniture(const struct nouns *nouns, size_t piece, const char *finish)
{
    const struct rules_file *structures = nouns->files[NOUN_STRUCTURE];
    size_t count = 0;
    const struct rules_item *goods =
        rules_list(nouns->files[NOUN_FURNITURE], piece, "Goods", &count);
    for (size_t row = 0; count > 0 && row < rules_rows(structures); row++) {
        if (lists(structures, row, "Material", finish) &&
            (rules_index(structures, row, "Good") == goods[0].index ||
             lists(structures, row, "Material", goods[0].name)))
            return true;
    }
    return false;
}

const struct noun *nouns_in_finish(const struct nouns *nouns, const struct noun *thing,
                                   const char *finish)
{
    const size_t own = (size_t)thing->row;
    if (thing->kind == NOUN_FURNITURE)
        return suits_furniture(nouns, own, finish) ? thing : NULL;
    const struct rules_file *file = nouns->files[thing->kind];
    const char *family = nouns_family(nouns, thing->kind, own);
    for (size_t row = 0; row < rules_rows(file); row++) {
        const bool is_kin =
            thing->is_family && text_same_name(nouns_family(nouns, thing->kind, row), family);
        if ((row == own || is_kin) && lists(file, row, "Material", finish))
            return nouns_row(nouns, thing->kind, row);
    }
    return NULL;
}
