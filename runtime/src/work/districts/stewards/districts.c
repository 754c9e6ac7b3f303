/* Founding and naming districts, and saying who lives in them and who runs them. */
#include "base/draw.h"
#include "base/text.h"
#include "life/names.h"
#include "work/districts/stewards/parts.h"

#include <stdio.h>

enum {
    DRAW_DISTRICT_NAME = 0x8C0,
    MAX_HOMES = 4096,
    TOTEM_REACH = 4 /* a totem that is this near a new home is its own */
};

static ptrdiff_t district_named(const struct stewards *stewards, const char *name)
{
    for (size_t home = 0; home < stewards->homes->table->rows; home++) {
        if (text_same_name(column_text(stewards->name, home), name))
            return (ptrdiff_t)home;
    }
    return -1;
}

static const char *pick_part(const struct rules_file *file, const char *column, uint64_t luck)
{
    struct name_pool pool;
    pool.names = rules_pool(file, column, &pool.count);
    return name_pool_pick(&pool, draw_within(luck, draw_address_of(column)));
}

thorp_status districts_name(const struct stewards *stewards, const struct context *context,
                            thorp_error *error)
{
    const struct rules_file *file = rules_file(context->rules, "PlaceNames");
    for (size_t home = 0; home < stewards->homes->table->rows; home++) {
        if (column_text(stewards->name, home)[0] != '\0')
            continue;
        const uint64_t luck = draw(*context->seed, DRAW_DISTRICT_NAME, home, 0);
        char name[NAME_SIZE];
        const int length = snprintf(name, sizeof name, "%s%s", pick_part(file, "Start", luck),
                                    pick_part(file, "End", luck));
        size_t number = home;
        for (bool fits = length > 0 && length < NAME_SIZE;
             !fits || district_named(stewards, name) >= 0; fits = true)
            (void)snprintf(name, sizeof name, "District %zu", number++);
        if (!column_set_text(stewards->name, home, name))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

#define DISTRICT_PARAMETER(may_be_left_out, text)                                    \
    {                                                                                \
        .name = "district", .type = ARGUMENT_INTEGER, .optional = (may_be_left_out), \
        .high = MAX_DISTRICTS - 1, .description = (text)                             \
    }

static thorp_status read_district(const struct stewards *stewards, const struct request *action,
                                  const struct argument *argument, size_t *home, thorp_error *error)
{
    const size_t count = stewards->homes->table->rows;
    *home = (size_t)argument->number;
    if (*home < count)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ACTION,
                "%s: there is no district %zu; give one from 0 to %zu, or use Districts.Found",
                action->name, *home, count - 1);
}

static thorp_status check_name(const struct stewards *stewards, const char *what, const char *name,
                               ptrdiff_t own, thorp_status refusal, thorp_error *error)
{
    TRY(name_check(name, refusal, error));
    const ptrdiff_t bearer = district_named(stewards, name);
    if (bearer < 0 || bearer == own)
        return THORP_OK;
    return FAIL(error, refusal, "%s: district %td is called %s already; choose another", what,
                bearer, name);
}

const struct column *districts_names(const struct stewards *stewards)
{
    return stewards->name;
}

thorp_status districts_assign(struct stewards *stewards, struct context *context, size_t home,
                              const size_t *people, size_t count, thorp_error *error)
{
    for (size_t i = 0; i < count; i++) {
        TRY(social_prepare(stewards->social, context, error));
        social_move(stewards->social, people[i], (int32_t)home);
    }
    return THORP_OK;
}

static thorp_status check_spacing(const struct stewards *stewards, struct cell cell,
                                  const char *what, thorp_status refusal, thorp_error *error)
{
    const struct homes *homes = stewards->homes;
    const size_t nearest = homes_nearest(homes, 0, cell);
    if (homes->table->rows >= MAX_HOMES)
        return FAIL(error, THORP_ERR_LIMIT,
                    "%s: a colony has %d districts at most; use one that it has", what, MAX_HOMES);
    if (cell_flat_square(homes->cell[nearest], cell) >=
        stewards->least_spacing * stewards->least_spacing)
        return THORP_OK;
    return FAIL(error, refusal,
                "%s: %d %d is too near the home of %s, at %d %d; choose a place %d "
                "columns from it or more",
                what, cell.x, cell.y, column_text(stewards->name, nearest), homes->cell[nearest].x,
                homes->cell[nearest].y, stewards->least_spacing);
}

static bool is_any(void *visitor, size_t piece)
{
    (void)visitor, (void)piece;
    return true;
}

/* Its row is -1 if one stands there already, or the rules have none. */
static struct building_plan plan_totem(const struct furniture *furniture, struct cell cell)
{
    struct building_plan plan = {.kind = PLAN_FURNITURE, .row = -1, .at = cell, .facing = -1};
    const thorp_box own = box_of_cell(cell);
    const thorp_box near = box_grown(&own, TOTEM_REACH, TOTEM_REACH, TOTEM_REACH);
    if (furniture_visit(furniture, 0, &near, USE_TOTEM, is_any, NULL))
        return plan;
    for (size_t kind = furniture->kind_count; kind-- > 0;)
        plan.row = furniture->kinds[kind].use == USE_TOTEM ? (int32_t)kind : plan.row;
    return plan;
}

static thorp_status check_totem(const struct stewards *stewards, const struct building_plan *totem,
                                const char *what, thorp_status refusal, thorp_error *error)
{
    struct estimate estimate;
    thorp_error reason;
    const thorp_status status =
        construction_check(stewards->construction, totem, refusal, &estimate, &reason);
    if (status != THORP_OK)
        return FAIL(error, status, "%s: no totem can be built at %d %d: %s", what, totem->at.x,
                    totem->at.y, reason.message);
    return board_check_room(stewards->board, 1, estimate.pieces, error);
}

thorp_status districts_check(const struct stewards *stewards, struct founding founding,
                             const char *what, thorp_status refusal, thorp_error *error)
{
    TRY(check_spacing(stewards, founding.home, what, refusal, error));
    if (founding.name != NULL)
        TRY(check_name(stewards, what, founding.name, -1, refusal, error));
    const struct building_plan totem = plan_totem(stewards->furniture, founding.home);
    return totem.row >= 0 ? check_totem(stewards, &totem, what, refusal, error) : THORP_OK;
}

thorp_status districts_found(struct stewards *stewards, struct context *context,
                             struct founding founding, const size_t *people, size_t count,
                             thorp_error *error)
{
    const size_t home = stewards->homes->table->rows;
    const struct building_plan totem = plan_totem(stewards->furniture, founding.home);
    int32_t task = 0;
    if (totem.row >= 0)
        TRY(construction_post(stewards->construction, context, &totem, &(struct posting){0}, &task,
                              error));
    TRY(homes_add(stewards->homes, context, 0, founding.home, error));
    if (founding.name != NULL && !column_set_text(stewards->name, home, founding.name))
        return OUT_OF_MEMORY(error);
    context->created = (int64_t)home;
    return districts_assign(stewards, context, home, people, count, error);
}

static thorp_status found(void *self, struct context *context, const struct argument *arguments,
                          thorp_error *error)
{
    struct stewards *stewards = self;
    struct founding founding = {.name = arguments[1].text};
    TRY(bodies_find_spot(stewards->homes->bodies, 0, &arguments[0], "Districts.Found: at",
                         &founding.home, error));
    TRY(districts_check(stewards, founding, FOUND_DISTRICT_ACTION.name, THORP_ERR_ACTION, error));
    return districts_found(stewards, context, founding, arguments[2].rows, arguments[2].count,
                           error);
}

const struct request FOUND_DISTRICT_ACTION = {
    .name = "Districts.Found",
    .description = "Founds a district at a totem, which is planned unless one stands there, and "
                   "gives its number.",
    .act = found,
    .parameters = {PLACE_PARAMETER("at", "Its home: a cell, or a column for its top."),
                   {.name = "name",
                    .type = ARGUMENT_TEXT,
                    .optional = true,
                    .description = "By default, one from PlaceNames.csv."},
                   {.name = "who",
                    .type = ARGUMENT_PEOPLE,
                    .optional = true,
                    .description = "Those who move there."}},
};

static thorp_status rename_district(void *self, struct context *context,
                                    const struct argument *arguments, thorp_error *error)
{
    (void)context;
    const struct stewards *stewards = self;
    size_t home = 0;
    TRY(read_district(stewards, &RENAME_DISTRICT_ACTION, &arguments[0], &home, error));
    TRY(check_name(stewards, RENAME_DISTRICT_ACTION.name, arguments[1].text, (ptrdiff_t)home,
                   THORP_ERR_ACTION, error));
    return column_set_text(stewards->name, home, arguments[1].text) ? THORP_OK
                                                                    : OUT_OF_MEMORY(error);
}

const struct request RENAME_DISTRICT_ACTION = {
    .name = "Districts.Rename",
    .description = "Gives a district another name.",
    .act = rename_district,
    .parameters = {DISTRICT_PARAMETER(false, "Its number."),
                   {.name = "name",
                    .type = ARGUMENT_TEXT,
                    .description = "One that no other district has."}},
};

static thorp_status assign(void *self, struct context *context, const struct argument *arguments,
                           thorp_error *error)
{
    size_t home = 0;
    TRY(read_district(self, &ASSIGN_DISTRICT_ACTION, &arguments[1], &home, error));
    return districts_assign(self, context, home, arguments[0].rows, arguments[0].count, error);
}

const struct request ASSIGN_DISTRICT_ACTION = {
    .name = "Districts.Assign",
    .description = "Moves people to a district, where they then work, sleep and keep company.",
    .act = assign,
    .parameters = {{.name = "who", .type = ARGUMENT_PEOPLE, .description = "Those who move."},
                   DISTRICT_PARAMETER(false, "Its number.")},
};

static thorp_status set_steward(void *self, struct context *context,
                                const struct argument *arguments, thorp_error *error)
{
    (void)context;
    const struct stewards *stewards = self;
    const struct argument *district = &arguments[1], *want = &arguments[2];
    size_t first = 0;
    if (district->given)
        TRY(read_district(stewards, &SET_STEWARD_ACTION, district, &first, error));
    const size_t end = district->given ? first + 1 : stewards->homes->table->rows;
    for (size_t home = first; home < end; home++) {
        for (size_t row = 0; row < stewards->aim_count; row++) {
            if (want->given && row != want->row)
                continue;
            stewards->concerns.off[concern_of(stewards, home, row)] = arguments[0].number == 0;
            stewards->concerns.rests_until[concern_of(stewards, home, row)] = 0;
        }
    }
    return THORP_OK;
}

const struct request SET_STEWARD_ACTION = {
    .name = "Districts.SetSteward",
    .description = "Says whether a district sees to its wants by itself.",
    .act = set_steward,
    .parameters = {{.name = "on",
                    .type = ARGUMENT_FLAG,
                    .description = "False leaves them to the player."},
                   DISTRICT_PARAMETER(true, "Its number; by default, every district."),
                   {.name = "want",
                    .type = ARGUMENT_KEY,
                    .optional = true,
                    .file = "Wants",
                    .description = "A row of Wants.csv; by default, all of them."}},
};

static thorp_status set_profession(void *self, struct context *context,
                                   const struct argument *arguments, thorp_error *error)
{
    (void)context, (void)error;
    const struct stewards *stewards = self;
    int32_t *professions = stewards->board->life->profession->data;
    for (size_t i = 0; i < arguments[0].count; i++)
        professions[arguments[0].rows[i]] = (int32_t)arguments[1].row;
    return THORP_OK;
}

const struct request SET_PROFESSION_ACTION = {
    .name = "People.SetProfession",
    .description = "Changes the work that colonists turn to first. Their skills stay as they are.",
    .act = set_profession,
    .parameters = {{.name = "who", .type = ARGUMENT_PEOPLE, .description = "Those who change."},
                   {.name = "profession",
                    .type = ARGUMENT_KEY,
                    .file = "Professions",
                    .description = "A row of Professions.csv."}},
};
