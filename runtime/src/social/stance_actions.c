/* Changing stances and affiliations from outside. */
#include "base/error.h"
#include "base/text.h"
#include "social/requests.h"
#include "social/social.h"

void social_convince(struct social *social, size_t row, size_t subject, double stance)
{
    social->minds.stances[subject][row] = (float)stance;
    social->minds.convictions[subject][row] = (float)stance;
    social->standings_fresh = false;
}

bool social_find_subject(const struct social *social, const char *name, size_t *subject,
                         const char **nearest)
{
    struct nearest_name search = {.wanted = name};
    for (*subject = 0; *subject < social->tuning.topics.subject_total; ++*subject) {
        const char *known = social->tables.convictions[*subject]->about.name;
        if (text_same_name(known, name))
            return true;
        nearest_name_offer(&search, known);
    }
    *nearest = search.best;
    return false;
}

static thorp_status find_subject(const struct social *social, const char *wanted,
                                 const char *action, size_t *subject, thorp_error *error)
{
    const char *nearest = NULL;
    if (social_find_subject(social, wanted, subject, &nearest))
        return THORP_OK;
    return FAIL(error, THORP_ERR_ACTION, "%s: there is no subject '%s'; did you mean '%s'?", action,
                wanted, nearest);
}

static thorp_status set_stance(void *self, struct context *context,
                               const struct argument *arguments, thorp_error *error)
{
    (void)context;
    size_t subject = 0;
    TRY(find_subject(self, arguments[1].text, SET_STANCE_ACTION.name, &subject, error));
    social_convince(self, arguments[0].row, subject, arguments[2].number);
    return THORP_OK;
}

const struct request SET_STANCE_ACTION = {
    .name = "Social.SetStance",
    .description =
        "Replaces a person's stance on a subject, and the conviction that it returns to.",
    .act = set_stance,
    .parameters = {PERSON_PARAMETER("who", "The one who holds the stance."),
                   {.name = "subject",
                    .type = ARGUMENT_TEXT,
                    .description = "A column of the stances, such as Work.Farmer."},
                   {.name = "stance",
                    .type = ARGUMENT_NUMBER,
                    .low = -1,
                    .high = 1,
                    .description = "From -1 to 1."}},
};

static thorp_status set_stances(void *self, struct context *context,
                                const struct argument *arguments, thorp_error *error)
{
    (void)context;
    struct social *social = self;
    const struct argument *stances = &arguments[1];
    const struct argument *who = &arguments[2];
    const bool keep_convictions = arguments[3].number != 0;
    const size_t people = who->given ? who->count : social->minds.people;
    size_t subject = 0;
    TRY(find_subject(social, arguments[0].text, SET_STANCES_ACTION.name, &subject, error));
    if (stances->count != people)
        return FAIL(
            error, THORP_ERR_ACTION,
            "%s: there are %zu stances for %zu people; give one for each of who, or without "
            "who for everyone",
            SET_STANCES_ACTION.name, stances->count, people);
    for (size_t i = 0; i < people; i++) {
        const size_t row = who->given ? who->rows[i] : i;
        social->minds.stances[subject][row] = stances->numbers[i];
        if (!keep_convictions)
            social->minds.convictions[subject][row] = stances->numbers[i];
    }
    social->standings_fresh = false;
    return THORP_OK;
}

const struct request SET_STANCES_ACTION = {
    .name = "Social.SetStances",
    .description = "Replaces many people's stances on a subject, and their convictions.",
    .act = set_stances,
    .parameters = {{.name = "subject",
                    .type = ARGUMENT_TEXT,
                    .description =
                        "A column of the stances, or a group, as in Allegiance.Seekers."},
                   {.name = "stances",
                    .type = ARGUMENT_NUMBERS,
                    .low = -1,
                    .high = 1,
                    .description = "One for each person, from -1 to 1."},
                   {.name = "who",
                    .type = ARGUMENT_ROLL,
                    .optional = true,
                    .description = "Whose they are; by default everyone's, in the order of ids."},
                   {.name = "keep_convictions",
                    .type = ARGUMENT_FLAG,
                    .optional = true,
                    .description = "Leaves the convictions, so that the stances drift back."}},
};

static thorp_status set_affiliation(void *self, struct context *context,
                                    const struct argument *arguments, thorp_error *error)
{
    (void)context;
    struct social *social = self;
    const struct groups *groups = &social->tuning.groups;
    if (groups->count == 0)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: this society has no groups, because Topics.csv has no topic of kind Group",
                    SET_AFFILIATION_ACTION.name);
    social_convince(social, arguments[0].row, groups->first_subject + arguments[1].row,
                    arguments[2].number);
    return THORP_OK;
}

const struct request SET_AFFILIATION_ACTION = {
    .name = "Social.SetAffiliation",
    .description = "Replaces a person's affiliation to a group, and the conviction behind it.",
    .act = set_affiliation,
    .parameters =
        {PERSON_PARAMETER("who", "The member or opponent."),
         {.name = "group", .type = ARGUMENT_KEY, .file = "Groups", .description = "The group."},
         {.name = "affiliation",
          .type = ARGUMENT_NUMBER,
          .low = -1,
          .high = 1,
          .description = "From -1 to 1."}},
};
