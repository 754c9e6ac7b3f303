/* Passing from one stage of life to another, and the actions that set and stop a person's age. */
#include "base/error.h"
#include "life/ages/parts.h"
#include "life/holds.h"

bool has_outgrown_stage(const struct life *life, size_t row)
{
    return ages_stage_at(&life->ages, ages_scaled(life, row)) != life->ages.stage[row];
}

/* To the social caches, falling silent or finding one's voice is a change of personality. */
static thorp_status renew(struct life *life, struct context *context, size_t row, bool was_silent,
                          thorp_error *error)
{
    const struct event changed = {
        .kind = &PERSON_CHANGED, .who = life_id(life, row), .what = CHANGED_PERSONALITY};
    if (ages_keep_silent(&life->ages, row) != was_silent)
        TRY(events_emit(&context->events, &changed, error));
    return modifiers_renew(life, context, row, error);
}

thorp_status grow_into_stage(struct aging *aging, struct context *context, size_t row,
                             thorp_error *error)
{
    struct life *life = aging->life;
    struct ages *ages = &life->ages;
    if (has_outgrown_stage(life, row)) {
        const bool was_silent = ages_keep_silent(ages, row);
        ages->stage[row] = ages_stage_at(ages, ages_scaled(life, row));
        TRY(renew(life, context, row, was_silent, error));
    }
    if (aging->bodies == NULL)
        return THORP_OK;
    return holds_set(aging->bodies, context, row, HOLD_INFANT, ages_is_infant(ages, row), error);
}

static thorp_status set_age(void *self, struct context *context, const struct argument *arguments,
                            thorp_error *error)
{
    struct aging *aging = self;
    struct ages *ages = &aging->life->ages;
    const size_t row = arguments[0].row;
    const struct argument *biological = &arguments[1];
    const struct argument *chronological = &arguments[2];
    if (!biological->given && !chronological->given)
        return FAIL(error, THORP_ERR_ACTION,
                    "People.SetAge: no age was given; give biological, chronological or both");
    TRY(events_reserve(&context->events, EVENTS_OF_GROWING, error));
    if (biological->given)
        ages->years[row] = ages->reckoned[row] = biological->number;
    if (chronological->given)
        ages->born[row] = (double)*context->day - chronological->number * ages->days_per_year;
    return grow_into_stage(aging, context, row, error);
}

const struct request SET_AGE_ACTION = {
    .name = "People.SetAge",
    .description = "Sets how old a person is. An age that is left out stays as it is.",
    .act = set_age,
    .parameters = {PERSON_PARAMETER("who", "The one whose age it is."),
                   {.name = "biological",
                    .type = ARGUMENT_NUMBER,
                    .optional = true,
                    .high = MOST_YEARS,
                    .description = "The age of their body in years, which sets their life stage."},
                   {.name = "chronological",
                    .type = ARGUMENT_NUMBER,
                    .optional = true,
                    .high = MOST_YEARS,
                    .description = "The years since they were born."}},
};

thorp_status aging_freeze(struct aging *aging, struct context *context, size_t row, bool frozen,
                          thorp_error *error)
{
    struct ages *ages = &aging->life->ages;
    const bool was_silent = ages_keep_silent(ages, row);
    TRY(events_reserve(&context->events, EVENTS_OF_GROWING, error));
    if (aging->bodies != NULL)
        TRY(holds_set(aging->bodies, context, row, HOLD_FROZEN, frozen, error));
    ages->frozen[row] = frozen;
    return renew(aging->life, context, row, was_silent, error);
}

static thorp_status set_cryosleep(void *self, struct context *context,
                                  const struct argument *arguments, thorp_error *error)
{
    struct aging *aging = self;
    const size_t row = arguments[0].row;
    const bool frozen = !arguments[1].given || arguments[1].number != 0;
    if (aging->bodies != NULL)
        TRY(holds_check_present(aging->bodies, row, CRYOSLEEP_ACTION.name, THORP_ERR_ACTION,
                                error));
    return aging_freeze(aging, context, row, frozen, error);
}

const struct request CRYOSLEEP_ACTION = {
    .name = "People.Cryosleep",
    .description = "Freezes a person, who then does not age, talk or need anything.",
    .act = set_cryosleep,
    .parameters = {PERSON_PARAMETER("who", "The sleeper."),
                   {.name = "on",
                    .type = ARGUMENT_FLAG,
                    .optional = true,
                    .description = "False wakes them."}},
};
