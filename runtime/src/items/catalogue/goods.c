#include "items/catalogue/goods.h"

#include "base/error.h"
#include "base/text.h"
#include "rules/keys.h"

#include <math.h>

struct words {
    const struct rules_item *list;
    size_t count;
};

/* What a group asks for, or what an item has to offer. */
struct marks {
    uint32_t classes, stuff_categories;
    struct words categories, tags;
};

static struct words words_of(const struct rules_file *file, size_t row, const char *column)
{
    struct words words;
    words.list = rules_list(file, row, column, &words.count);
    return words;
}

uint32_t choices_as_bits(const struct rules_file *file, size_t row, const char *column)
{
    const struct words words = words_of(file, row, column);
    uint32_t bits = 0;
    for (size_t i = 0; i < words.count; i++)
        bits |= 1U << words.list[i].index;
    return bits;
}

static bool share_a_word(struct words some, struct words others)
{
    for (size_t i = 0; i < some.count; i++) {
        for (size_t j = 0; j < others.count; j++) {
            if (text_same_name(some.list[i].name, others.list[j].name))
                return true;
        }
    }
    return false;
}

static bool share_a_mark(const struct marks *asked, const struct marks *offered)
{
    return (asked->classes & offered->classes) != 0 ||
           (asked->stuff_categories & offered->stuff_categories) != 0 ||
           share_a_word(asked->categories, offered->categories) ||
           share_a_word(asked->tags, offered->tags);
}

static void add_member(struct catalogue *catalogue, size_t group, size_t item)
{
    const int32_t good = (int32_t)(catalogue->item_count + group);
    if (catalogue_fits(catalogue, good, (int32_t)item))
        return;
    catalogue_members(catalogue, good)[item / 64] |= (uint64_t)1 << (item % 64);
    struct item_kind *kind = &catalogue->kinds[item];
    kind->groups = &catalogue->memberships[item * rules_rows(catalogue->groups)];
    kind->groups[kind->group_count++] = (uint8_t)group;
}

static void join_groups(struct catalogue *catalogue, size_t item, const struct marks *asked,
                        size_t groups)
{
    const struct rules_item category = {.name = rules_text(catalogue->items, item, "Category")};
    const int32_t material = catalogue->kinds[item].material;
    const struct marks offered = {
        .classes = 1U << rules_index(catalogue->items, item, "ItemClass"),
        .stuff_categories = material >= 0 ? catalogue->material_kinds[material].categories : 0,
        .categories = {&category, 1},
        .tags = words_of(catalogue->items, item, "Tags"),
    };
    for (size_t group = 0; group < groups; group++) {
        if (share_a_mark(&asked[group], &offered))
            add_member(catalogue, group, item);
    }
}

void goods_read(struct catalogue *catalogue)
{
    const struct rules_file *file = catalogue->groups;
    const size_t groups = rules_rows(file);
    struct marks asked[MAX_ITEM_GROUPS];
    for (size_t group = 0; group < groups; group++) {
        asked[group] = (struct marks){
            .classes = choices_as_bits(file, group, "Classes"),
            .stuff_categories = choices_as_bits(file, group, "StuffCategories"),
            .categories = words_of(file, group, "Categories"),
            .tags = words_of(file, group, "Tags"),
        };
        const struct words named = words_of(file, group, "Items");
        for (size_t i = 0; i < named.count; i++)
            add_member(catalogue, group, (size_t)named.list[i].index);
    }
    for (size_t item = 0; item < catalogue->item_count; item++)
        join_groups(catalogue, item, asked, groups);
}

int32_t catalogue_next_member(const struct catalogue *catalogue, int32_t good, int32_t item)
{
    if (!catalogue_is_group(catalogue, good))
        return item < good ? good : -1;
    const uint64_t *members = catalogue_members(catalogue, good);
    const int32_t from = item + 1;
    uint64_t unseen = UINT64_MAX << (from % 64);
    for (int32_t word = from / 64; (size_t)word < catalogue->set_words; word++) {
        if ((members[word] & unseen) != 0)
            return word * 64 + __builtin_ctzll(members[word] & unseen);
        unseen = UINT64_MAX;
    }
    return -1;
}

int32_t catalogue_shared_item(const struct catalogue *catalogue, int32_t good, int32_t other)
{
    int32_t item = catalogue_next_member(catalogue, good, -1);
    while (item >= 0 && !catalogue_fits(catalogue, other, item))
        item = catalogue_next_member(catalogue, good, item);
    return item;
}

const char *catalogue_good_key(const struct catalogue *catalogue, int32_t good)
{
    if (catalogue_is_group(catalogue, good))
        return rules_key(catalogue->groups, (size_t)good - catalogue->item_count);
    return rules_key(catalogue->items, (size_t)good);
}

static const char *catalogue_good_label(const struct catalogue *catalogue, int32_t good)
{
    if (catalogue_is_group(catalogue, good))
        return keys_name(catalogue->groups, (size_t)good - catalogue->item_count, "Label");
    return keys_name(catalogue->items, (size_t)good, "Label");
}

int32_t catalogue_find_good(const struct catalogue *catalogue, const char *name)
{
    for (int32_t good = 0; (size_t)good < catalogue->good_count; good++) {
        if (text_same_name(catalogue_good_key(catalogue, good), name))
            return good;
    }
    for (int32_t good = 0; (size_t)good < catalogue->good_count; good++) {
        if (text_same_name(catalogue_good_label(catalogue, good), name))
            return good;
    }
    return -1;
}

static thorp_status add_wants(const struct rules_file *file, size_t row, const char *column,
                              int32_t first_good, struct wants *out, thorp_error *error)
{
    const struct words named = words_of(file, row, column);
    for (size_t i = 0; i < named.count; i++) {
        const struct rules_item *want = &named.list[i];
        if (want->number < 1 || want->number > INT32_MAX || want->number != floor(want->number))
            return FAIL(error, THORP_ERR_RULES,
                        "%s.%s.%s asks for %s of %s; give a whole number from 1 up",
                        rules_file_name(file), EXCERPT(rules_key(file, row)), column,
                        NUMBER_TEXT(want->number), EXCERPT(want->name));
        if (out->count == MAX_WANTS)
            return FAIL(error, THORP_ERR_RULES,
                        "%s.%s asks for more than %d kinds of thing; leave out %s or another",
                        rules_file_name(file), EXCERPT(rules_key(file, row)), MAX_WANTS,
                        EXCERPT(want->name));
        out->list[out->count++] = (struct want){first_good + want->index, (int32_t)want->number};
    }
    return THORP_OK;
}

thorp_status catalogue_check_wants(const struct catalogue *catalogue, const struct wants *wants,
                                   const struct rules_file *file, size_t row, thorp_error *error)
{
    for (size_t i = 0; i < wants->count; i++) {
        for (size_t j = 0; j < i; j++) {
            const int32_t item =
                catalogue_shared_item(catalogue, wants->list[j].good, wants->list[i].good);
            if (item >= 0)
                return FAIL(error, THORP_ERR_RULES,
                            "%s.%s asks for both %s and %s, and %s is either; ask for things that "
                            "do not overlap",
                            rules_file_name(file), EXCERPT(rules_key(file, row)),
                            EXCERPT(catalogue_good_key(catalogue, wants->list[j].good)),
                            EXCERPT(catalogue_good_key(catalogue, wants->list[i].good)),
                            EXCERPT(catalogue_good_key(catalogue, item)));
        }
    }
    return THORP_OK;
}

thorp_status catalogue_read_items(const struct rules_file *file, size_t row, const char *column,
                                  struct wants *out, thorp_error *error)
{
    out->count = 0;
    return add_wants(file, row, column, 0, out, error);
}

thorp_status catalogue_read_wants(const struct catalogue *catalogue, const struct rules_file *file,
                                  size_t row, const char *items_column, const char *goods_column,
                                  struct wants *out, thorp_error *error)
{
    TRY(catalogue_read_items(file, row, items_column, out, error));
    TRY(add_wants(file, row, goods_column, (int32_t)catalogue->item_count, out, error));
    return catalogue_check_wants(catalogue, out, file, row, error);
}
