/* Factions, the horde's table, and who is there. */
#include "base/error.h"
#include "base/ordering.h"
#include "combat/combatants.h"
#include "rules/keys.h"
#include "social/bubble.h"

const struct event_kind SIDES_CHANGED = {"sides changed"};

static void read_enmities(struct combatants *combatants)
{
    for (size_t faction = 0; faction < rules_rows(combatants->factions); faction++) {
        size_t count = 0;
        const struct rules_item *enemies =
            rules_list(combatants->factions, faction, "Enemies", &count);
        for (size_t i = 0; i < count; i++) {
            if ((size_t)enemies[i].index == faction)
                continue;
            combatants->enemies[faction] |= 1U << enemies[i].index;
            combatants->enemies[enemies[i].index] |= 1U << faction;
        }
    }
}

static void declare_horde(struct combatants *combatants, struct state *state)
{
    const struct life *life = combatants->bodies->life;
    struct horde *horde = &combatants->horde;
    struct table *table = horde->table = state_add(state, "horde", 0);
    table_limit(table, MAX_HORDE);
    TABLE_BIND(table, "id", horde->id);
    TABLE_BIND(table, "key", horde->key);
    column_bind(keys_add_column(table, "xenotype", life->genetics.xenotypes), &horde->xenotype);
    TABLE_BIND_LABELLED(table, "sex", horde->sex, SEX_NAMES);
    column_bind(keys_add_column(table, "stage", life->ages.stages), &horde->stage);
    column_bind(keys_add_column(table, "faction", combatants->factions), &horde->faction);
    TABLE_BIND(table, "map", horde->map);
    table_bind_cells(table, "cell", &horde->cell);
    table_bind_flats(table, "offset", &horde->offset);
    table_bind_flats(table, "heading", &horde->heading);
}

static int32_t xenotype_in_horde(const void *self, int32_t id)
{
    const struct horde *horde = self;
    const ptrdiff_t row = row_of_rising_id(horde->id, horde->table->rows, id);
    return row < 0 ? -1 : horde->xenotype[row];
}

static bool is_colonist(const void *self, size_t person)
{
    return combatants_is_colonist(self, person);
}

static bool are_enemies(const void *self, size_t person, size_t other)
{
    const struct combatants *combatants = self;
    return combatants_are_enemies(combatants, combatants->faction[person],
                                  combatants->faction[other]);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct combatants *combatants = self;
    combatants->bodies = context_system(context, &BODIES_SYSTEM);
    combatants->animals = context_system(context, &ANIMALS_SYSTEM);
    combatants->health = context_system(context, &HEALTH_SYSTEM);
    combatants->factions = rules_file(context->rules, "Factions");
    if (rules_rows(combatants->factions) == 0)
        return FAIL(error, THORP_ERR_RULES,
                    "Factions.csv has no rows, so colonists have no side; add one");
    read_enmities(combatants);
    struct table *sides =
        state_add_follower(&context->state, "sides", combatants->bodies->life->people, 1);
    column_bind(keys_add_column(sides, "faction", combatants->factions), &combatants->faction);
    declare_horde(combatants, &context->state);
    health_enrol_ilk(combatants->health, ILK_HORDE, xenotype_in_horde, &combatants->horde);
    bubble_enrol_loyalties(context, (struct loyalties){combatants, is_colonist, are_enemies});
    return THORP_OK;
}

static bool member_is_sound(const struct combatants *combatants, size_t row)
{
    const struct horde *horde = &combatants->horde;
    return horde->id[row] > (row == 0 ? MAX_ANIMAL_ID : horde->id[row - 1]) &&
           horde->xenotype[row] >= 0 && horde->sex[row] >= 0 && horde->stage[row] >= 0 &&
           horde->faction[row] >= 0 &&
           maps_contain(combatants->bodies->maps, horde->map[row], horde->cell[row]) &&
           flat_is_within(horde->offset[row], 0.5F) && flat_is_within(horde->heading[row], 1.001F);
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct combatants *combatants = self;
    bool sound = true;
    for (size_t row = 0; row < combatants->bodies->life->people->rows; row++)
        sound &= combatants->faction[row] >= 0;
    for (size_t row = 0; row < combatants->horde.table->rows; row++)
        sound &= member_is_sound(combatants, row);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static bool is_current(const struct roll_call *call, const struct table *table)
{
    return call->generation == table->generation + 1;
}

static struct roll_call call_roll(const struct table *table, const int32_t *faction)
{
    struct roll_call call = {.generation = table->generation + 1};
    for (size_t row = 0; row < table->rows; row++)
        call.factions |= 1U << faction[row];
    return call;
}

/* Without a horde, nothing reads its crowds. */
static thorp_status file_horde(struct combatants *combatants, thorp_error *error)
{
    const struct maps *maps = combatants->bodies->maps;
    const size_t rows = combatants->horde.table->rows;
    for (size_t map = 0; rows > 0 && map < maps->count; map++)
        TRY(crowd_reset(&combatants->horde_by_cell[map], maps->list[map].world->voxels.size, rows,
                        error));
    for (size_t row = 0; row < rows; row++)
        combatants_file(combatants, row);
    return THORP_OK;
}

thorp_status combatants_refresh(struct combatants *combatants, thorp_error *error)
{
    const struct table *people = combatants->bodies->life->people;
    const struct horde *horde = &combatants->horde;
    if (!is_current(&combatants->people_present, people))
        combatants->people_present = call_roll(people, combatants->faction);
    if (!is_current(&combatants->horde_present, horde->table)) {
        TRY(file_horde(combatants, error));
        combatants->horde_present = call_roll(horde->table, horde->faction);
    }
    const uint32_t present =
        combatants->people_present.factions | combatants->horde_present.factions;
    uint32_t opposed = 0;
    for (uint32_t left = present; left != 0; left &= left - 1)
        opposed |= combatants->enemies[__builtin_ctz(left)];
    combatants->at_odds = (opposed & present) != 0;
    return THORP_OK;
}

static thorp_status refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    return combatants_refresh(self, error);
}

static void release(void *self)
{
    struct combatants *combatants = self;
    for (size_t map = 0; map < MAX_MAPS; map++)
        crowd_release(&combatants->horde_by_cell[map]);
}

thorp_status combatants_set_faction(struct combatants *combatants, struct context *context,
                                    const size_t *rows, size_t count, int32_t faction,
                                    thorp_error *error)
{
    TRY(events_emit(&context->events, &(struct event){.kind = &SIDES_CHANGED}, error));
    for (size_t i = 0; i < count; i++)
        combatants->faction[rows[i]] = faction;
    combatants->people_present.generation = 0;
    return combatants_refresh(combatants, error);
}

static thorp_status add_map(void *self, struct context *context, int32_t map, thorp_error *error)
{
    (void)context, (void)map;
    return file_horde(self, error);
}

static thorp_status set_faction(void *self, struct context *context,
                                const struct argument *arguments, thorp_error *error)
{
    return combatants_set_faction(self, context, arguments[0].rows, arguments[0].count,
                                  (int32_t)arguments[1].row, error);
}

static const struct request SET_FACTION_ACTION = {
    .name = "Combat.SetFaction",
    .description = "Puts people on another side. They fight whoever is its enemy.",
    .act = set_faction,
    .parameters =
        {
            {.name = "who", .type = ARGUMENT_PEOPLE, .description = "One person or several."},
            {.name = "faction",
             .type = ARGUMENT_KEY,
             .file = "Factions",
             .description = "Their new side."},
        },
};

static const struct request *const REQUESTS[] = {&SET_FACTION_ACTION, NULL};

const struct system COMBATANTS_SYSTEM = {
    .size = sizeof(struct combatants),
    .colony_only = true,
    .declare = declare,
    .add_map = add_map,
    .verify = verify,
    .refresh = refresh,
    .release = release,
    .requests = REQUESTS,
};
