/* Changing minds from outside. */
#include "base/draw.h"
#include "base/error.h"
#include "base/text.h"
#include "social/requests.h"
#include "social/social.h"

#include <string.h>

static thorp_status check_two_people(const struct social *social, size_t who, size_t other,
                                     const char *action, thorp_error *error)
{
    if (who != other)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ACTION, "%s: who and other are both %s; name two people", action,
                column_text(social->life->name, who));
}

void social_replace_opinion(const struct minds *minds, size_t entry, double opinion)
{
    minds->opinion[entry] = (float)(opinion / minds->fade);
    memset(minds->causes[entry], 0, sizeof minds->causes[entry]);
    minds->causes[entry][CAUSE_EVENTS] = minds->opinion[entry];
}

static void replace_opinion(const struct social *social, size_t who, size_t other, double opinion)
{
    const struct minds *minds = &social->minds;
    const int32_t entry = social->kernels->acquaint(minds, (int32_t)who, minds->id[other]);
    social_replace_opinion(minds, (size_t)entry, opinion);
}

static thorp_status set_opinion(void *self, struct context *context,
                                const struct argument *arguments, thorp_error *error)
{
    (void)context;
    TRY(check_two_people(self, arguments[0].row, arguments[1].row, SET_OPINION_ACTION.name, error));
    replace_opinion(self, arguments[0].row, arguments[1].row, arguments[2].number);
    return THORP_OK;
}

const struct request SET_OPINION_ACTION = {
    .name = "Social.SetOpinion",
    .description = "Replaces one person's opinion of another. It counts as an event's doing.",
    .act = set_opinion,
    .parameters = {PERSON_PARAMETER("who", "The one who holds the opinion."),
                   PERSON_PARAMETER("other", "The one whom it is about."),
                   {.name = "opinion",
                    .type = ARGUMENT_NUMBER,
                    .low = -100,
                    .high = 100,
                    .description = "From -100 to 100."}},
};

static thorp_status set_opinions(void *self, struct context *context,
                                 const struct argument *arguments, thorp_error *error)
{
    (void)context;
    const struct argument *who = &arguments[0];
    const struct argument *other = &arguments[1];
    const struct argument *opinions = &arguments[2];
    if (who->count != opinions->count || other->count != opinions->count)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: who, other and opinions have %zu, %zu and %zu items; give as many of each",
                    SET_OPINIONS_ACTION.name, who->count, other->count, opinions->count);
    for (size_t i = 0; i < who->count; i++)
        TRY(check_two_people(self, who->rows[i], other->rows[i], SET_OPINIONS_ACTION.name, error));
    for (size_t i = 0; i < who->count; i++)
        replace_opinion(self, who->rows[i], other->rows[i], opinions->numbers[i]);
    return THORP_OK;
}

const struct request SET_OPINIONS_ACTION = {
    .name = "Social.SetOpinions",
    .description = "Social.SetOpinion for each place in three lists, in their order.",
    .act = set_opinions,
    .parameters = {{.name = "who", .type = ARGUMENT_ROLL, .description = "Who holds each."},
                   {.name = "other", .type = ARGUMENT_ROLL, .description = "Whom each is about."},
                   {.name = "opinions",
                    .type = ARGUMENT_NUMBERS,
                    .low = -100,
                    .high = 100,
                    .description = "Each from -100 to 100."}},
};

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

static thorp_status talk(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    struct social *social = self;
    TRY(check_two_people(social, arguments[0].row, arguments[1].row, TALK_ACTION.name, error));

    int64_t *arranged = social->tables.arranged_talks->data;
    const uint64_t luck = draw(*context->seed, DRAW_ARRANGED_TALK,
                               life_key(social->life, arguments[0].row), (uint64_t)*arranged);
    TRY(social_converse(social, context, arguments[0].row, arguments[1].row, luck, error));
    ++*arranged;
    social->standings_fresh = false;
    return THORP_OK;
}

const struct request TALK_ACTION = {
    .name = "Social.Talk",
    .description = "Two people hold one conversation now. The daily metrics do not count it.",
    .act = talk,
    .parameters = {PERSON_PARAMETER("who", "The one who starts it."),
                   PERSON_PARAMETER("other", "The one who is spoken to.")},
};

static thorp_status report_event(void *self, struct context *context,
                                 const struct argument *arguments, thorp_error *error)
{
    struct social *social = self;
    const size_t event = arguments[0].row;
    const size_t actor = arguments[1].row;
    if (context->kind == THORP_COLONY)
        return social_report_deed(context, event, social->minds.id[actor], error);
    const struct happening happening = social_happening(social, event, actor);
    social_witness(social, context, &happening);
    return THORP_OK;
}

const struct request REPORT_EVENT_ACTION = {
    .name = "Social.ReportEvent",
    .description = "A person causes an event now, in front of those who are near.",
    .act = report_event,
    .parameters = {{.name = "event",
                    .type = ARGUMENT_KEY,
                    .file = "SocialEvents",
                    .description = "The event."},
                   PERSON_PARAMETER("who", "The one who causes it.")},
};

static thorp_status move(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    (void)context;
    struct social *social = self;
    const int32_t district = (int32_t)arguments[1].number;
    if ((size_t)district > social->seating.district_count)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: there is no district %d; choose one below %zu, or that one to found it",
                    MOVE_ACTION.name, district, social->seating.district_count);
    social_move(social, arguments[0].row, district);
    return THORP_OK;
}

const struct request MOVE_ACTION = {
    .name = "Social.Move",
    .description = "A person moves to another district and keeps their acquaintances.",
    .act = move,
    .parameters = {PERSON_PARAMETER("who", "The one who moves."),
                   {.name = "district",
                    .type = ARGUMENT_INTEGER,
                    .low = 0,
                    .high = MAX_DISTRICTS - 1,
                    .description = "A district, or the next number to found a new one."}},
};
