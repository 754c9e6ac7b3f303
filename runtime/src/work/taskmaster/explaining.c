/* What people are doing, and why. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/taskmaster/parts.h"

#include <stdio.h>

static const char *const VERDICT_NOTES[VERDICTS] = {
    [VERDICT_PASSED_OVER] = "passed over",
    [VERDICT_CHOSEN] = "chosen",
    [VERDICT_IMPOSSIBLE] = "cannot be done now",
    [VERDICT_PAUSED] = "paused",
    [VERDICT_FULL] = "has all the workers it takes",
    [VERDICT_HELD_UP] = "has nothing to do just now",
    [VERDICT_OUT_OF_REACH] = "has no job within reach",
    [VERDICT_CAME_UP] = "came up",
    [VERDICT_HEEDED] = "heeded",
};

static const char *const HOUR_OPTIONS[HOUR_KINDS] = {"Free hours", "Work hours", "Sleep hours",
                                                     "Leisure hours"};

static thorp_status list_activities(const void *self, const struct context *context,
                                    const struct argument *arguments, struct table *out,
                                    thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct taskmaster *taskmaster = self;
    const struct brains *brains = &taskmaster->brains;
    const struct rules_file *jobs = taskmaster->board->kinds.rules;
    const size_t people = taskmaster->life->people->rows;
    TRY(table_grow(out, people, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    int32_t *activity = column_values(keys_add_column(out, "activity", jobs));
    struct column *doing = table_add(out, "doing", THORP_TEXT);
    int32_t *stage = TABLE_LABELLED_VALUES(out, "stage", STAGE_NAMES);
    int32_t *rung = TABLE_LABELLED_VALUES(out, "rung", RUNG_NAMES);
    int32_t *task = TABLE_VALUES(out, "task", int32_t);
    int32_t *list = column_values(keys_add_column(out, "work_list", taskmaster->rules.list_file));
    int64_t *jobs_done = TABLE_VALUES(out, "jobs_done", int64_t);
    TRY(table_check_complete(out, error));
    for (size_t person = 0; person < people; person++) {
        id[person] = life_id(taskmaster->life, person);
        activity[person] = brains->job[person];
        stage[person] = brains->stage[person];
        rung[person] = brains->rung[person];
        task[person] = taskmaster->board->claims.task[person];
        list[person] = brains->work_list[person];
        jobs_done[person] = brains->jobs_done[person];
        if (!column_set_text(doing, person, label_of(jobs, (size_t)brains->job[person])))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

const struct request ACTIVITIES_QUERY = {
    .name = "activities",
    .description = "What each person is doing, from which rung of the ladder, and for which task.",
    .answer = list_activities,
};

static const char *name_of(const struct taskmaster *taskmaster, struct option option,
                           char spare[static 32])
{
    const size_t subject = (size_t)option.subject;
    switch (option.kind) {
    case OPTION_NEED:
        return label_of(taskmaster->needs->rules, subject);
    case OPTION_WHIM:
        return label_of(taskmaster->rules.whim_file, subject);
    case OPTION_JOB:
        return rules_key(taskmaster->board->kinds.rules, subject);
    case OPTION_HOUR:
        return HOUR_OPTIONS[subject];
    case OPTION_ROUTINE:
        return label_of(residents_routine_file(taskmaster->residents), subject);
    case OPTION_IMPULSE:
        return "A whim's chance";
    default:
        (void)snprintf(spare, 32, "Task %d", option.subject);
        return spare;
    }
}

/* Someone who is in a fight has weighed nothing else. */
static thorp_status explain_fight(const struct taskmaster *taskmaster, size_t person,
                                  struct column *name, thorp_error *error)
{
    struct text_buffer reason = {0};
    fighters_explain(taskmaster->fighters, person, &reason);
    const bool stored = !reason.failed && column_set_text(name, 0, reason.bytes);
    free(reason.bytes);
    return stored ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status explain(const void *self, const struct context *context,
                            const struct argument *arguments, struct table *out, thorp_error *error)
{
    const struct taskmaster *taskmaster = self;
    const struct brains *brains = &taskmaster->brains;
    const size_t person = arguments[0].row;

    /* Someone who is about to choose is explained by the choice that they would make. */
    struct choice choice = {.person = person, .lowest = RUNG_IDLE};
    int64_t decided = *context->tick;
    if (brains->stage[person] == STAGE_DECIDING && brains->options[person][0].kind == OPTION_NONE) {
        ladder_choose(taskmaster, context, &choice);
    } else if (brains->rung[person] == RUNG_PLAYER) {
        choice_note(&choice,
                    (struct option){RUNG_PLAYER, OPTION_JOB, brains->job[person], VERDICT_CHOSEN},
                    1);
    } else {
        decided = brains->decided[person];
        for (size_t i = 0; i < MAX_OPTIONS && brains->options[person][i].kind != OPTION_NONE; i++)
            choice_note(&choice, brains->options[person][i], brains->scores[person][i]);
    }

    TRY(table_grow(out, choice.option_count, error));
    struct column *name = table_add(out, "option", THORP_TEXT);
    int32_t *rung = TABLE_LABELLED_VALUES(out, "rung", RUNG_NAMES);
    double *score = TABLE_VALUES(out, "score", double);
    int32_t *verdict = TABLE_LABELLED_VALUES(out, "verdict", VERDICT_NOTES);
    int64_t *tick = TABLE_VALUES(out, "tick", int64_t);
    TRY(table_check_complete(out, error));
    for (size_t i = 0; i < choice.option_count; i++) {
        char spare[32];
        rung[i] = choice.options[i].rung;
        score[i] = choice.scores[i];
        verdict[i] = choice.options[i].verdict;
        tick[i] = decided;
        if (!column_set_text(name, i, name_of(taskmaster, choice.options[i], spare)))
            return OUT_OF_MEMORY(error);
    }
    const bool fights = out->rows == 1 && fighters_is_engaged(taskmaster->fighters, person);
    return fights ? explain_fight(taskmaster, person, name, error) : THORP_OK;
}

const struct request CHOICE_QUERY = {
    .name = "choice",
    .description =
        "What a person weighed when they last chose what to do, down the ladder, with the scores.",
    .answer = explain,
    .parameters = {PERSON_PARAMETER("who", "The one who chose.")},
};
