/* Unfolds the rows of BodyParts.csv into trees of parts. */
#include "base/error.h"
#include "base/text.h"
#include "life/health/tuning.h"
#include "rules/keys.h"

#include <string.h>

/* Which copy a part is, which those under it inherit. */
struct copy {
    char prefix[MAX_PART_KEY + 1];
    float side, shift;
};

struct unfolding {
    const struct rules_file *rules;
    size_t row_count;
    int32_t *rows, *parents; /* of the rows that the plan has */
    struct body_part *parts;
    struct part_detail *details;
    size_t count;
};

static size_t count_parts(const struct rules_file *plans, const struct rules_file *parts,
                          size_t plan)
{
    size_t count = 0;
    for (size_t row = 0; row < rules_rows(parts); row++) {
        if (body_plan_includes(plans, plan, rules_index(parts, row, "Plan")))
            count += body_part_copies(parts, row);
    }
    return count;
}

static size_t bytes_for(size_t parts)
{
    return ROUND_UP(parts * (sizeof(struct body_part) + sizeof(struct part_detail)),
                    _Alignof(struct body_part));
}

size_t plans_measure(const thorp_rules *rules)
{
    const struct rules_file *plans = rules_file(rules, "BodyPlans");
    size_t bytes = 0;
    for (size_t plan = 0; plan < rules_rows(plans); plan++)
        bytes += bytes_for(count_parts(plans, rules_file(rules, "BodyParts"), plan));
    return bytes;
}

/* "LeftIndexFinger" gives "left index finger". */
static void spell_out(const char *key, char *out)
{
    for (const char *at = key; *at != '\0'; at++) {
        const bool capital = *at >= 'A' && *at <= 'Z';
        if (capital && at > key && at[-1] != ' ')
            *out++ = ' ';
        *out++ = (char)(capital ? *at - 'A' + 'a' : *at);
    }
    *out = '\0';
}

/* The rules' check has made sure that it fits. */
static void join(const char *first, const char *second, char out[MAX_PART_KEY + 1])
{
    const size_t length = strlen(first);
    memcpy(out, first, length + 1);
    memcpy(out + length, second, strlen(second) + 1);
}

static void read_shares(const struct rules_file *rules, size_t row, const char *column,
                        float out[MAX_CAPACITIES])
{
    size_t count = 0;
    const struct rules_item *items = rules_list(rules, row, column, &count);
    for (size_t i = 0; i < count; i++)
        out[items[i].index] = (float)items[i].number;
}

static int32_t add_part(struct unfolding *tree, size_t row, int32_t parent, const struct copy *copy)
{
    const struct rules_file *rules = tree->rules;
    struct part_detail *detail = &tree->details[tree->count];
    *detail = (struct part_detail){
        .tissue = parent < 0 ? TISSUE_FLESH : (enum tissue)rules_index(rules, row, "Tissue"),
        .bleeding = (float)rules_number(rules, row, "Bleeding"),
        .bears = (float)rules_number(rules, row, "Bears"),
        .lost_chance = (float)rules_number(rules, row, "LostChance"),
        .side = copy->side,
        .shift = copy->shift,
    };
    read_shares(rules, row, "Provides", detail->provides);
    read_shares(rules, row, "Supports", detail->supports);
    join(copy->prefix, keys_name(rules, row, "Name"), detail->key);
    spell_out(detail->key, detail->label);
    tree->parts[tree->count] = (struct body_part){
        .key = detail->key,
        .label = detail->label,
        .parent = parent,
        .region = (enum region)rules_index(rules, row, "Region"),
        .max_health = (float)rules_number(rules, row, "MaxHealth"),
        .outer = detail->tissue == TISSUE_FLESH,
        .vital = parent < 0 || rules_number(rules, row, "bVital") != 0,
        .severable = rules_number(rules, row, "bSeverable") != 0,
        .row = (int32_t)row,
    };
    return (int32_t)tree->count++;
}

/* Adds all that hangs from a part, or with -1 the root. It goes no deeper than MAX_BODY_PARTS. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void unfold(struct unfolding *tree, int32_t parent, const struct copy *above)
{
    for (size_t i = 0; i < tree->row_count; i++) {
        if (tree->parents[i] != (parent < 0 ? -1 : tree->parts[parent].row))
            continue;
        const size_t row = (size_t)tree->rows[i];
        size_t count = 0;
        const struct rules_item *words = rules_list(tree->rules, row, "Copies", &count);
        for (size_t word = 0; word < MAX(count, 1); word++) {
            const size_t pair = word / 2;
            struct copy copy = {.side = word % 2 == 0 ? above->side : -above->side,
                                .shift =
                                    above->shift +
                                    (float)pair * (float)rules_number(tree->rules, row, "Step")};
            join(above->prefix, count > 0 ? words[word].name : "", copy.prefix);
            const int32_t part = add_part(tree, row, parent, &copy);
            unfold(tree, part, &copy);
            tree->parts[part].end = (int32_t)tree->count;
        }
    }
}

static thorp_status check_keys(const struct unfolding *tree, const char *plan, thorp_error *error)
{
    for (size_t part = 0; part < tree->count; part++) {
        const struct body_part *own = &tree->parts[part];
        for (const struct body_part *other = tree->parts; other < own; other++) {
            if (text_same_name(own->key, other->key))
                return FAIL(error, THORP_ERR_RULES,
                            "BodyParts.%s.Name: %s has two parts called %s; rename one",
                            EXCERPT(rules_key(tree->rules, (size_t)own->row)), EXCERPT(plan),
                            EXCERPT(own->key));
        }
    }
    return THORP_OK;
}

static struct plan plan_of(const struct unfolding *tree)
{
    struct plan plan = {.tree = {tree->count, tree->parts}, .details = tree->details};
    for (size_t part = 0; part < tree->count; part++) {
        plan.size += tree->parts[part].max_health;
        for (size_t capacity = 0; capacity < MAX_CAPACITIES; capacity++)
            plan.provided[capacity] += tree->details[part].provides[capacity];
    }
    return plan;
}

thorp_status plans_build(struct health_tuning *tuning, void *room, thorp_error *error)
{
    const struct rules_file *plans = tuning->plan_rules, *rules = tuning->part_rules;
    for (size_t plan = 0; plan < rules_rows(plans); plan++) {
        int32_t rows[MAX_BODY_PARTS], parents[MAX_BODY_PARTS];
        struct unfolding tree = {.rules = rules, .rows = rows, .parents = parents, .parts = room};
        size_t count = 0;
        for (size_t row = 0; row < rules_rows(rules); row++) {
            if (!body_plan_includes(plans, plan, rules_index(rules, row, "Plan")))
                continue;
            rows[tree.row_count] = (int32_t)row;
            parents[tree.row_count++] = rules_index(rules, row, "Parent");
            count += body_part_copies(rules, row);
        }
        tree.details = (struct part_detail *)(tree.parts + count);
        unfold(&tree, -1, &(struct copy){.side = 1});
        TRY(check_keys(&tree, rules_key(plans, plan), error));
        tuning->plans[plan] = plan_of(&tree);
        room = (char *)room + bytes_for(count);
    }
    return THORP_OK;
}
