/* Wishing for weapons, ammunition and armour. They are fetched like any other gear. */
#include "base/error.h"
#include "combat/blows.h"
#include "work/living/gear/parts.h"

struct recruit {
    const struct gear *gear;
    size_t person;
    float to_beat[SLOTS];
    float (*merit)(const struct recruit *recruit, size_t stack);
};

static float stat_of(const struct gear *gear, size_t stack, const char *stat)
{
    return ware_stat(&gear->items->catalogue, items_ware(gear->items, stack), stat);
}

static int32_t count_packed(const struct gear *gear, size_t person, int32_t item)
{
    return items_count_held(gear->items, KEPT_IN_PACK, life_id(gear->bodies->life, person), item);
}

/* A weapon that is itself thrown has none. */
static int32_t ammunition_for(const struct gear *gear, int32_t weapon)
{
    const int32_t item = blows_ammunition(gear->blows, weapon);
    return item >= 0 && gear->slots[item] == SLOT_NONE ? item : -1;
}

/* Damage a second. Without ammunition, one that shoots is worth nothing unless it was assigned. */
static float merit_of_weapon(const struct recruit *recruit, size_t stack)
{
    const struct gear *gear = recruit->gear;
    const int32_t item = gear->items->stacks.item[stack];
    const int32_t assigned = gear->assigned[recruit->person] - 1;
    if (gear->slots[item] != SLOT_WEAPON || (assigned >= 0 && item != assigned))
        return 0;
    const int32_t ammunition = ammunition_for(gear, item);
    const bool can_shoot =
        assigned >= 0 || (ammunition >= 0 && (items_available(gear->items, ammunition) > 0 ||
                                              count_packed(gear, recruit->person, ammunition) > 0));
    const float burst = stat_of(gear, stack, "Burst");
    const float volley = can_shoot ? stat_of(gear, stack, "Damage") * MAX(burst, 1) : 0;
    const float sharp = stat_of(gear, stack, "SharpDamage");
    const float blunt = stat_of(gear, stack, "BluntDamage");
    const float cooldown = stat_of(gear, stack, "Cooldown");
    const float damage = MAX(MAX(sharp, blunt), volley * gear->rules.ranged_worth);
    return cooldown > 0 ? damage / cooldown : damage;
}

static float protection_of(const struct gear *gear, size_t stack)
{
    return stat_of(gear, stack, "ArmorSharp") + stat_of(gear, stack, "ArmorBlunt") +
           stat_of(gear, stack, "Parry");
}

/* Nobody gives up warmth that they would then go and fetch again. */
static float merit_of_armour(const struct recruit *recruit, size_t stack)
{
    const struct gear *gear = recruit->gear;
    const enum slot slot = slot_of_stack(gear, stack);
    if (slot < SLOT_BODY)
        return 0;
    const ptrdiff_t worn = wearing_in_slot(gear, recruit->person, slot);
    const float lost =
        worn < 0 ? 0
                 : stat_of(gear, (size_t)worn, "Insulation") - stat_of(gear, stack, "Insulation");
    const bool chills = lost > 0 && comfort_spare_warmth(gear->comfort, recruit->person) - lost <
                                        gear->rules.cold_margin;
    return chills ? 0 : protection_of(gear, stack);
}

static bool is_spoken_for(const struct gear *gear, size_t stack)
{
    const struct wish wish = wish_for(gear, stack, 0);
    const enum slot slot = slot_of_stack(gear, stack);
    int32_t left = gear->items->stacks.count[stack];
    for (size_t other = 0; left > 0 && other < gear->bodies->life->people->rows; other++) {
        const struct wish theirs = gear->wishes[other][slot];
        left -= theirs.item == wish.item && theirs.cell == wish.cell;
    }
    return left == 0;
}

static bool can_be_had(const void *asker, size_t stack)
{
    const struct recruit *recruit = asker;
    const struct gear *gear = recruit->gear;
    return trips_can_get_at(gear->trips, gear->bodies->cell[recruit->person], stack);
}

static bool is_better(const void *asker, size_t stack)
{
    const struct recruit *recruit = asker;
    return recruit->merit(recruit, stack) > recruit->to_beat[slot_of_stack(recruit->gear, stack)] &&
           !is_spoken_for(recruit->gear, stack) && can_be_had(asker, stack);
}

/* Each find raises what the next must beat, so the last in each slot is the nearest of the best. */
static void wish_for_best(struct gear *gear, struct recruit *recruit, int32_t good)
{
    const size_t person = recruit->person;
    for (size_t slot = 0; slot < SLOTS; slot++) {
        const ptrdiff_t worn = wearing_in_slot(gear, person, (enum slot)slot);
        recruit->to_beat[slot] =
            worn < 0 ? 0 : recruit->merit(recruit, (size_t)worn) * gear->rules.arms_gain;
        if (gear->wishes[person][slot].item != 0)
            recruit->to_beat[slot] = INFINITY;
    }
    for (ptrdiff_t stack; (stack = wishing_find(gear, person, good, is_better, recruit)) >= 0;) {
        const enum slot slot = slot_of_stack(gear, (size_t)stack);
        recruit->to_beat[slot] = recruit->merit(recruit, (size_t)stack);
        gear->wishes[person][slot] = wish_for(gear, (size_t)stack, 0);
    }
}

static void wish_for_ammunition(struct gear *gear, size_t person)
{
    struct wish *wishes = gear->wishes[person];
    const ptrdiff_t held = wearing_in_slot(gear, person, SLOT_WEAPON);
    int32_t weapon = wishes[SLOT_WEAPON].item - 1;
    if (weapon < 0 && held >= 0)
        weapon = gear->items->stacks.item[held];
    const int32_t item = weapon < 0 ? -1 : ammunition_for(gear, weapon);
    if (item < 0 || wishes[SLOT_NONE].item != 0 ||
        2 * count_packed(gear, person, item) >= gear->rules.rounds)
        return;
    const struct recruit recruit = {.gear = gear, .person = person};
    const ptrdiff_t stack = wishing_find(gear, person, item, can_be_had, &recruit);
    if (stack >= 0)
        wishes[SLOT_NONE] = wish_for(gear, (size_t)stack, 0);
}

static bool is_in_stock(const struct gear *gear, int32_t good)
{
    return good >= 0 && items_available(gear->items, good) > 0;
}

static void look_for_arms(struct gear *gear, size_t person, bool at_odds)
{
    const int32_t assigned = gear->assigned[person] - 1;
    const bool volunteers = combatants_is_colonist(gear->combatants, person) &&
                            fighters_would_fight(gear->fighters, person);
    if (gear->bodies->holds[person] != 0 || bodies_are_airborne(gear->bodies, person) ||
        (!volunteers && assigned < 0))
        return;
    wishing_drop_vain(gear, person);
    const int32_t weapons = assigned >= 0 ? assigned : gear->rules.weapons;
    if (is_in_stock(gear, weapons))
        wish_for_best(gear, &(struct recruit){gear, person, .merit = merit_of_weapon}, weapons);
    wish_for_ammunition(gear, person);
    if (volunteers && at_odds && is_in_stock(gear, gear->rules.armour))
        wish_for_best(gear, &(struct recruit){gear, person, .merit = merit_of_armour},
                      gear->rules.armour);
}

/* In peace only one round in several is made, so that no turn moves when enemies come or go. */
thorp_status arming_look_round(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct gear *gear = self;
    const bool at_odds = combatants_are_at_odds(gear->combatants);
    const int64_t period = gear->rules.arming_period, lull = period * gear->rules.peace_rounds;
    const int64_t since = *context->tick % lull;
    if (gear->rules.job < 0 || gear->rules.search_radius == 0)
        return context_sleep(context, UNTIL_WOKEN);
    if (!at_odds && since >= period)
        return context_sleep(context, *context->tick - since + lull);
    FOR_PEOPLE_DUE (person, gear->bodies->life, context, period)
        look_for_arms(gear, person, at_odds);
    return THORP_OK;
}

void arming_keep_to(struct gear *gear, size_t person, int32_t item)
{
    if (gear->slots[item] == SLOT_WEAPON)
        gear->assigned[person] = item + 1;
}

static thorp_status arm(void *self, struct context *context, const struct argument *arguments,
                        thorp_error *error)
{
    struct gear *gear = self;
    const struct handling handling = {arguments[0].row, (int32_t)arguments[1].row, 0};
    if (!arguments[1].given) {
        gear->assigned[handling.person] = 0;
        return THORP_OK;
    }
    if (gear->slots[handling.item] != SLOT_WEAPON)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: %s is no weapon; name an item whose Slot is Weapon, or use People.Equip",
                    ARM_ACTION.name, arguments[1].text);
    arming_keep_to(gear, handling.person, handling.item);
    const ptrdiff_t held = wearing_in_slot(gear, handling.person, SLOT_WEAPON);
    if ((held >= 0 && gear->items->stacks.item[held] == handling.item) ||
        gear_check_equip(gear, handling, "", THORP_ERR_ACTION, NULL) != THORP_OK)
        return THORP_OK;
    return gear_equip(gear, context, handling, error);
}

const struct request ARM_ACTION = {
    .name = "Combat.Arm",
    .description = "Assigns a kind of weapon, which a person fetches as soon as there is one, with "
                   "its ammunition, and keeps to.",
    .act = arm,
    .parameters = {PERSON_PARAMETER("who", "The one who is to carry it."),
                   {.name = "weapon",
                    .type = ARGUMENT_KEY,
                    .optional = true,
                    .file = "Items",
                    .description = "A row of Items.csv. Without it, they choose for themselves."}},
};
