/* Telling people what to wear, drop and hand over. */
#include "base/error.h"
#include "work/living/gear/parts.h"
#include "work/reach.h"

#define ITEM_PARAMETER                                         \
    {                                                          \
        .name = "item", .type = ARGUMENT_KEY, .file = "Items", \
        .description = "A row of Items.csv."                   \
    }
#define COUNT_PARAMETER                                                                           \
    {                                                                                             \
        .name = "count", .type = ARGUMENT_INTEGER, .optional = true, .low = 1, .high = INT32_MAX, \
        .description = "How many; by default all that they have."                                 \
    }

/* The first two arguments of each action here. */
struct belonging {
    size_t person;
    int32_t id, item;
    const char *name, *key;
};

static struct handling handling_of(const struct argument *arguments, const struct argument *count)
{
    return (struct handling){arguments[0].row, (int32_t)arguments[1].row,
                             count != NULL && count->given ? (int32_t)count->number : 0};
}

static struct belonging belonging_of(const struct gear *gear, struct handling handling)
{
    const struct life *life = gear->bodies->life;
    return (struct belonging){.person = handling.person,
                              .id = life_id(life, handling.person),
                              .item = handling.item,
                              .name = column_text(life->name, handling.person),
                              .key =
                                  rules_key(gear->items->catalogue.items, (size_t)handling.item)};
}

static ptrdiff_t find_held(const struct gear *gear, const struct belonging *what,
                           enum keeping keeping)
{
    FOR_HELD (stack, gear->items, keeping, what->id) {
        if (gear->items->stacks.item[stack] == what->item)
            return stack;
    }
    return -1;
}

/* `near` is NULL for where they stand. */
static thorp_status find_to_fetch(const struct gear *gear, const struct belonging *what,
                                  const struct cell *near, const char *asked, thorp_status refusal,
                                  size_t *out, thorp_error *error)
{
    const struct bodies *bodies = gear->bodies;
    if (gear->rules.job < 0)
        return FAIL(error, refusal,
                    "%s: no row of Jobs.csv has the Effect Equip, so nothing is fetched; add one",
                    asked);
    struct fetcher fetcher = {gear->trips, bodies->cell[what->person]};
    bodies_footing(bodies, what->person, &fetcher.from);
    const struct item_search search = {.map = bodies->map[what->person],
                                       .near = near != NULL ? *near : fetcher.from,
                                       .columns = gear->trips->rules.fetch_radius,
                                       .good = what->item,
                                       .accepts = fetcher_can_get_at,
                                       .asker = &fetcher};
    const ptrdiff_t stack = items_nearest(gear->items, &search);
    if (stack < 0)
        return FAIL(error, refusal,
                    "%s: %s can get at no %s within %d columns; make one, or name another item",
                    asked, what->name, what->key, search.columns);
    *out = (size_t)stack;
    return board_check_room(gear->board, 1, 0, error);
}

static thorp_status send_for(struct gear *gear, struct context *context,
                             const struct belonging *what, const struct cell *near,
                             thorp_error *error)
{
    size_t stack = 0;
    TRY(find_to_fetch(gear, what, near, EQUIP_ACTION.name, THORP_ERR_ACTION, &stack, error));
    const struct posting errand = {.kind = gear->rules.job,
                                   .map = gear->bodies->map[what->person],
                                   .people = &what->person,
                                   .people_count = 1,
                                   .forced = true};
    int32_t id = 0;
    TRY(board_post(gear->board, context, &errand, &id, error));
    context->created = id;
    gear->wishes[what->person][gear->slots[what->item]] = wish_for(gear, stack, id);
    arming_keep_to(gear, what->person, what->item);
    return THORP_OK;
}

/* The stack in their pack that they could put on, or -1. */
static ptrdiff_t find_wearable(const struct gear *gear, const struct belonging *what)
{
    return gear->slots[what->item] == SLOT_NONE ? -1 : find_held(gear, what, KEPT_IN_PACK);
}

thorp_status gear_check_equip(const struct gear *gear, struct handling handling, const char *what,
                              thorp_status refusal, thorp_error *error)
{
    const struct belonging wanted = belonging_of(gear, handling);
    size_t stack = 0;
    return find_wearable(gear, &wanted) >= 0
               ? THORP_OK
               : find_to_fetch(gear, &wanted, NULL, what, refusal, &stack, error);
}

thorp_status gear_equip(struct gear *gear, struct context *context, struct handling handling,
                        thorp_error *error)
{
    const struct belonging what = belonging_of(gear, handling);
    const ptrdiff_t packed = find_wearable(gear, &what);
    if (packed < 0)
        return send_for(gear, context, &what, NULL, error);
    arming_keep_to(gear, what.person, what.item);
    return wearing_put_on(gear, what.person, (size_t)packed, KEPT_IN_PACK, error);
}

static thorp_status equip(void *self, struct context *context, const struct argument *arguments,
                          thorp_error *error)
{
    struct gear *gear = self;
    const struct handling handling = handling_of(arguments, NULL);
    if (!arguments[2].given)
        return gear_equip(gear, context, handling, error);
    const struct belonging what = belonging_of(gear, handling);
    struct cell near;
    TRY(bodies_find_spot(gear->bodies, gear->bodies->map[what.person], &arguments[2],
                         "People.Equip: at", &near, error));
    return send_for(gear, context, &what, &near, error);
}

const struct request EQUIP_ACTION = {
    .name = "People.Equip",
    .description = "A person puts on something from their pack, or else is ordered to fetch it. "
                   "What cannot be worn goes into the pack.",
    .act = equip,
    .parameters = {PERSON_PARAMETER("who", "The one who is to have it."),
                   ITEM_PARAMETER,
                   {.name = "at",
                    .type = ARGUMENT_PLACE,
                    .optional = true,
                    .low = 2,
                    .high = 3,
                    .description = "Fetch the one that lies nearest to this cell or column."}},
};

static thorp_status unequip(void *self, struct context *context, const struct argument *arguments,
                            thorp_error *error)
{
    (void)context;
    struct gear *gear = self;
    const struct belonging what = belonging_of(gear, handling_of(arguments, NULL));
    const ptrdiff_t worn = find_held(gear, &what, KEPT_WORN);
    if (worn < 0)
        return FAIL(error, THORP_ERR_ACTION, "%s: %s wears no %s; see their inventory",
                    UNEQUIP_ACTION.name, what.name, what.key);
    TRY(items_move(gear->items, (size_t)worn, 1, berth_of(gear, what.person, KEPT_IN_PACK), error));
    return wearing_note_change(gear, what.person, error);
}

const struct request UNEQUIP_ACTION = {
    .name = "People.Unequip",
    .description = "A person puts a tool or a garment away in their pack.",
    .act = unequip,
    .parameters = {PERSON_PARAMETER("who", "The one who wears it."), ITEM_PARAMETER},
};

static int32_t count_had(const struct gear *gear, const struct belonging *what)
{
    return items_count_held(gear->items, KEPT_IN_PACK, what->id, what->item) +
           items_count_held(gear->items, KEPT_WORN, what->id, what->item);
}

thorp_status gear_check_drop(const struct gear *gear, struct handling handling, const char *what,
                             thorp_status refusal, thorp_error *error)
{
    const struct belonging own = belonging_of(gear, handling);
    const int32_t had = count_had(gear, &own), least = MAX(handling.count, 1);
    if (least > had)
        return FAIL(error, refusal, "%s: %s has %d of %s, not %d; see their inventory", what,
                    own.name, had, own.key, least);
    return THORP_OK;
}

/* From the pack first, and then what is worn. */
static thorp_status part_with(struct gear *gear, const struct request *request,
                              struct handling handling, struct berth to, thorp_error *error)
{
    struct items *items = gear->items;
    const struct belonging what = belonging_of(gear, handling);
    TRY(gear_check_drop(gear, handling, request->name, THORP_ERR_ACTION, error));
    int32_t left = handling.count > 0 ? handling.count : count_had(gear, &what);
    while (left > 0) {
        const ptrdiff_t packed = find_held(gear, &what, KEPT_IN_PACK);
        const size_t stack = (size_t)(packed >= 0 ? packed : find_held(gear, &what, KEPT_WORN));
        const int32_t some = MIN(left, items->stacks.count[stack]);
        TRY(items_move(items, stack, some, to, error));
        left -= some;
    }
    return wearing_note_change(gear, what.person, error);
}

thorp_status gear_drop(struct gear *gear, struct handling handling, thorp_error *error)
{
    return part_with(gear, &DROP_ACTION, handling, berth_of(gear, handling.person, KEPT_ON_GROUND),
                     error);
}

static thorp_status drop(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    (void)context;
    return gear_drop(self, handling_of(arguments, &arguments[2]), error);
}

const struct request DROP_ACTION = {
    .name = "People.Drop",
    .description = "A person puts down something from their pack, or that they wear.",
    .act = drop,
    .parameters = {PERSON_PARAMETER("who", "The one who has it."), ITEM_PARAMETER, COUNT_PARAMETER},
};

static thorp_status give(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    (void)context;
    struct gear *gear = self;
    const struct bodies *bodies = gear->bodies;
    const size_t giver = arguments[0].row;
    const size_t taker = arguments[2].row;
    const char *name = column_text(bodies->life->name, giver);
    if (giver == taker)
        return FAIL(error, THORP_ERR_ACTION, "%s: %s is both who and other; name somebody else",
                    GIVE_ACTION.name, name);
    if (bodies->map[giver] != bodies->map[taker] ||
        !is_within_reach(bodies->cell[giver], bodies->cell[taker], gear->rules.give_reach))
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: %s is more than %d voxels from %s; bring them together first",
                    GIVE_ACTION.name, name, gear->rules.give_reach,
                    column_text(bodies->life->name, taker));
    return part_with(gear, &GIVE_ACTION, handling_of(arguments, &arguments[3]),
                     berth_of(gear, taker, KEPT_IN_PACK), error);
}

const struct request GIVE_ACTION = {
    .name = "People.Give",
    .description = "A person puts something of theirs into the pack of another who is near.",
    .act = give,
    .parameters = {PERSON_PARAMETER("who", "The one who has it."), ITEM_PARAMETER,
                   PERSON_PARAMETER("other", "The one who gets it."), COUNT_PARAMETER},
};
