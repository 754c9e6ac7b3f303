/* The system of blows, which sleeps until the next one lands. */
#include "combat/blows/parts.h"

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct blows *blows = self;
    blows->combatants = context_system(context, &COMBATANTS_SYSTEM);
    blows->health = context_system(context, &HEALTH_SYSTEM);
    blows->items = context_system(context, &ITEMS_SYSTEM);
    blows->skills = context_system(context, &SKILLS_SYSTEM);
    TRY(blow_tuning_read(&blows->tuning, context, error));
    stances_declare(blows, context);
    shots_declare(blows, context);
    attack_log_declare(blows, context);
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const bool sound =
        stances_are_sound(self) && shots_are_sound(self) && attack_log_is_sound(self);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status resolve(void *self, struct context *context, thorp_error *error)
{
    int64_t next = UNTIL_WOKEN;
    TRY(swings_land(self, context, &next, error));
    TRY(shots_land(self, context, &next, error));
    return context_sleep(context, next);
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)error;
    struct blows *blows = self;
    struct combatant who;
    const bool found = combatants_find(blows->combatants, event->who, &who);
    if (found && event->kind == &CREATURE_RISEN)
        stances_rise(blows, context, &who);
    if (found && (event->kind == &CREATURE_DOWNED || event->kind == &CREATURE_SLAIN))
        stances_fall(blows, context, &who);
    if (event->kind != &CREATURE_DOWNED && event->kind != &CREATURE_RISEN) {
        stances_forget(blows, event->who);
        shots_forget(&blows->shots, event->who);
    }
    return THORP_OK;
}

static void release(void *self)
{
    struct blows *blows = self;
    blow_tuning_release(&blows->tuning);
}

static const struct request *const REQUESTS[] = {&STRIKE_ACTION, &ATTACKS_QUERY, &MOVES_QUERY,
                                                 &SHOTS_QUERY, NULL};

const struct system BLOWS_SYSTEM = {
    .size = sizeof(struct blows),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_RESOLVE] = resolve},
    .hear = hear,
    .hears = {&CREATURE_DOWNED, &CREATURE_RISEN, &CREATURE_SLAIN, &PERSON_LEAVING, &ANIMAL_GONE},
    .release = release,
    .requests = REQUESTS,
};
