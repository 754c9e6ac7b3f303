/* What is worn: putting it on, what it does, and wearing it out. */
#include "base/error.h"
#include "work/living/gear/parts.h"

ptrdiff_t wearing_in_slot(const struct gear *gear, size_t person, enum slot slot)
{
    FOR_HELD (stack, gear->items, KEPT_WORN, life_id(gear->bodies->life, person)) {
        if (slot_of_stack(gear, (size_t)stack) == slot)
            return stack;
    }
    return -1;
}

thorp_status wearing_note_change(struct gear *gear, size_t person, thorp_error *error)
{
    const struct items *items = gear->items;
    float insulation = 0;
    int32_t worn[SLOTS];
    for (size_t slot = 0; slot < SLOTS; slot++)
        worn[slot] = -1;
    FOR_HELD (stack, items, KEPT_WORN, life_id(gear->bodies->life, person)) {
        insulation += ware_stat(&items->catalogue, items_ware(items, (size_t)stack), "Insulation");
        worn[slot_of_stack(gear, (size_t)stack)] = items->stacks.item[stack];
    }
    comfort_clothe(gear->comfort, person, insulation);
    return modifiers_dress(gear->bodies->life, gear->context, person, worn, error);
}

thorp_status wearing_put_on(struct gear *gear, size_t person, size_t stack, enum keeping old_one,
                            thorp_error *error)
{
    struct items *items = gear->items;
    const ptrdiff_t old = wearing_in_slot(gear, person, slot_of_stack(gear, stack));
    if (old >= 0)
        TRY(items_move(items, (size_t)old, items->stacks.count[old],
                       berth_of(gear, person, old_one), error));
    TRY(items_move(items, stack, 1, berth_of(gear, person, KEPT_WORN), error));
    return wearing_note_change(gear, person, error);
}

thorp_status wearing_age_clothes(struct gear *gear, size_t person, thorp_error *error)
{
    for (enum slot slot = SLOT_BODY; slot < SLOTS; slot++) {
        const ptrdiff_t stack = wearing_in_slot(gear, person, slot);
        if (stack >= 0)
            TRY(items_wear(gear->items, (size_t)stack, gear->rules.clothes_wear, error));
    }
    return wearing_note_change(gear, person, error);
}

float wearing_tool_speed(const struct gear *gear, size_t stack, int32_t skill)
{
    const struct items *items = gear->items;
    if (skill < 0 || gear->tool_skills[items->stacks.item[stack]] != skill)
        return 1;
    /* Bare hands are always there. */
    const float speed = ware_stat(&items->catalogue, items_ware(items, stack), "ToolSpeed");
    return MAX(speed, 1);
}

float gear_pace(const struct gear *gear, size_t person, int32_t skill)
{
    const ptrdiff_t tool = wearing_in_slot(gear, person, SLOT_TOOL);
    return tool < 0 ? 1 : wearing_tool_speed(gear, (size_t)tool, skill);
}

/* A vote by seconds of work: a skill that has most of them is sure to win it. */
static void count_towards_main_skill(struct gear *gear, size_t person, int32_t skill, float seconds)
{
    float lead = gear->main_lead[person] + (skill == gear->main_skill[person] ? seconds : -seconds);
    if (lead < 0) {
        gear->main_skill[person] = skill;
        lead = -lead;
    }
    gear->main_lead[person] = MIN(lead, gear->rules.habit_seconds);
}

thorp_status gear_note_work(struct gear *gear, size_t person, int32_t skill, double seconds,
                            thorp_error *error)
{
    if (skill < 0)
        return THORP_OK;
    count_towards_main_skill(gear, person, skill, (float)seconds);
    const ptrdiff_t tool = wearing_in_slot(gear, person, SLOT_TOOL);
    if (tool < 0 || gear->tool_skills[gear->items->stacks.item[tool]] != skill)
        return THORP_OK;
    return items_wear(gear->items, (size_t)tool, gear->rules.tool_wear * (float)seconds, error);
}
