/* Which moves each breed and each weapon has, and what each item covers. */
#include "combat/blows/parts.h"
#include "life/modifiers.h"
#include "rules/keys.h"

static void add_named_moves(const struct blow_tuning *tuning, enum ilk ilk)
{
    for (size_t move = 0; move < tuning->move_count; move++) {
        size_t count = 0;
        const struct rules_item *kinds = rules_list(
            tuning->move_rules, move, ilk == ILK_ANIMAL ? "Animals" : "Xenotypes", &count);
        for (size_t i = 0; i < count; i++)
            move_set_add(&tuning->breeds[ilk][kinds[i].index].moves[tuning->moves[move].kind],
                         move);
    }
}

/* The choices of Users are in the order of the ilks. */
static void find_common_moves(const struct blow_tuning *tuning,
                              struct move_set common[ILKS][MOVE_KINDS])
{
    for (size_t move = 0; move < tuning->move_count; move++) {
        size_t count = 0;
        const struct rules_item *users = rules_list(tuning->move_rules, move, "Users", &count);
        for (size_t i = 0; i < count; i++)
            move_set_add(&common[users[i].index][tuning->moves[move].kind], move);
    }
}

struct part_set limbs_of(const struct body_plan *plan, int32_t region)
{
    struct part_set limbs = {0};
    for (size_t i = 0; i < plan->count; i++) {
        const struct body_part *part = &plan->parts[i];
        const bool begins = part->parent < 0 || plan->parts[part->parent].region != part->region;
        if (part->outer && begins && (int32_t)part->region == region)
            limbs.words[i / 64] |= (uint64_t)1 << (i % 64);
    }
    return limbs;
}

static void read_xenotype(struct breed *breed, const struct context *context, int32_t xenotype)
{
    const struct body_plan *plan =
        health_plan(context_system(context, &HEALTH_SYSTEM), (struct creature){.kind = xenotype});
    for (int32_t region = 0; region < REGIONS; region++)
        breed->limbs[region] = limbs_of(plan, region);
    breed->stats = modifiers_of_xenotype(context_system(context, &LIFE_SYSTEM), xenotype);
}

static float longest_reach(const struct blow_tuning *tuning, const struct move_set *moves)
{
    float longest = 0;
    FOR_MOVES (move, moves)
        longest = MAX(longest, tuning->moves[move].range);
    return longest;
}

static void read_breeds(const struct blow_tuning *tuning, const struct context *context)
{
    struct move_set common[ILKS][MOVE_KINDS] = {0};
    find_common_moves(tuning, common);
    for (enum ilk ilk = 0; (int)ilk < ILKS; ilk++) {
        add_named_moves(tuning, ilk);
        for (int32_t kind = 0; (size_t)kind < tuning->breed_counts[ilk]; kind++) {
            struct breed *breed = &tuning->breeds[ilk][kind];
            for (size_t sort = 0; sort < MOVE_KINDS; sort++) {
                if (move_set_next(&breed->moves[sort], -1) < 0)
                    breed->moves[sort] = common[ilk][sort];
            }
            breed->longest_reach = longest_reach(tuning, &breed->moves[MOVE_ATTACK]);
            breed->stats = stats_neutral();
            if (ilk != ILK_ANIMAL)
                read_xenotype(breed, context, kind);
        }
    }
}

static void arm(const struct blow_tuning *tuning, const struct catalogue *catalogue, int32_t item,
                size_t move)
{
    struct armament *armament = &tuning->armaments[item];
    const struct ware ware = catalogue_plain(catalogue, item);
    const float burst = ware_stat(catalogue, ware, "Burst");
    move_set_add(&armament->attacks, move);
    armament->range = ware_stat(catalogue, ware, "Range");
    armament->cycle = ticks_of(ware_stat(catalogue, ware, "Cooldown"));
    armament->burst = (int32_t)CLAMP(burst, 1, MOST_IN_BURST);
    armament->two_handed |=
        tuning->moves[move].region == REGION_HAND && tuning->moves[move].limbs > 1;
}

static void read_weapons(const struct blow_tuning *tuning, const struct catalogue *catalogue)
{
    for (size_t move = 0; move < tuning->move_count; move++) {
        size_t count = 0;
        const struct rules_item *weapons = rules_list(tuning->move_rules, move, "Weapons", &count);
        for (size_t i = 0; i < count; i++)
            arm(tuning, catalogue, weapons[i].index, move);
    }
}

/* A row that names an item comes before one for its slot. Among equals, the last counts. */
static void read_coverage(const struct blow_tuning *tuning, const struct catalogue *catalogue,
                          const struct rules_file *file)
{
    int32_t of_slot[SLOTS] = {0};
    for (size_t row = 0; row < rules_rows(file); row++) {
        size_t count = 0;
        const struct rules_item *covers = rules_list(file, row, "Covers", &count);
        for (size_t i = 0; i < count; i++)
            tuning->covers[row][covers[i].index] = (float)covers[i].number;
        of_slot[rules_index(file, row, "Slot")] = (int32_t)row + 1;
    }
    int16_t named[MAX_ITEM_KINDS];
    keys_invert(file, "Items", named, catalogue->item_count);
    for (size_t item = 0; item < catalogue->item_count; item++) {
        struct armament *armament = &tuning->armaments[item];
        armament->slot = (enum slot)rules_index(catalogue->items, item, "Slot");
        armament->coverage = named[item] >= 0 ? named[item] : of_slot[armament->slot] - 1;
    }
}

void repertoires_read(struct blow_tuning *tuning, const struct context *context)
{
    const struct items *items = context_system(context, &ITEMS_SYSTEM);
    read_breeds(tuning, context);
    read_weapons(tuning, &items->catalogue);
    read_coverage(tuning, &items->catalogue, rules_file(context->rules, "Coverage"));
}
