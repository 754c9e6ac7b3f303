/* The rules and the table of teaching, and its clock. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/trades/teaching/parts.h"

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct teaching *teaching = self;
    const struct rules_file *file = rules_file(context->rules, "Teaching");
    teaching->places = workplaces_of(context);
    teaching->taskmaster = context_system(context, &TASKMASTER_SYSTEM);
    const struct job_kinds *kinds = &teaching->places.board->kinds;
    teaching->job = job_kinds_first(kinds, JOB_TEACH);
    teaching->pupil_job = rules_index(file, 0, "PupilJob");
    teaching->gap = rules_number(file, 0, "Gap");
    teaching->rate = rules_number(file, 0, "Rate");
    teaching->radius = (int32_t)rules_number(file, 0, "Radius");
    teaching->survey_seconds = (int64_t)rules_number(file, 0, "SurveySeconds");
    teaching->rest_ticks = ticks_of(rules_number(file, 0, "RestSeconds"));
    teaching->unasked = rules_number(file, 0, "bUnasked") != 0;
    if (teaching->pupil_job >= 0 && kinds->list[teaching->pupil_job].effect != JOB_WATCH)
        return FAIL(error, THORP_ERR_RULES,
                    "Teaching.PupilJob is %s; name a job whose Effect is Watch",
                    rules_key(kinds->rules, (size_t)teaching->pupil_job));
    if (teaching->places.skills->count == 0)
        teaching->job = -1;

    struct table *table =
        state_add_follower(&context->state, "desks", teaching->places.furniture->table, 1);
    column_bind(keys_add_column(table, "skill", teaching->places.skills->rules), &teaching->skill);
    TABLE_BIND(table, "least_level", teaching->least_level);
    TABLE_BIND(table, "rests_until", teaching->rests_until);
    TALLY_BIND(context, "pupil_seconds", teaching->seconds_today);
    board_enrol(teaching->places.board, JOB_TEACH, &TEACH_TRADE, teaching);
    return THORP_OK;
}

static thorp_status keep_school(void *self, struct context *context, thorp_error *error)
{
    struct teaching *teaching = self;
    if (furniture_count(teaching->places.furniture, USE_DESK) == 0 || teaching->job < 0 ||
        teaching->pupil_job < 0)
        return context_sleep(context, UNTIL_WOKEN);
    if (!context_every(context, TICKS_PER_SECOND, 0))
        return THORP_OK;
    teaching_mind_lessons(teaching, *context->tick);
    FOR_HOMES_DUE (home, teaching->places.board->homes, *context->tick / TICKS_PER_SECOND,
                   teaching->survey_seconds)
        TRY(teaching_survey(teaching, context, home, error));
    return THORP_OK;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    const struct teaching *teaching = self;
    if (event->kind == &FURNITURE_REMOVED)
        return board_cancel_jobs(teaching->places.board, context, JOB_TEACH, event->map,
                                 &event->box, error);
    const ptrdiff_t piece = furniture_row_of_id(teaching->places.furniture, event->what);
    if (piece >= 0)
        teaching->skill[piece] = -1;
    return THORP_OK;
}

static const struct request *const REQUESTS[] = {&TEACH_ACTION, &LESSONS_QUERY, NULL};

const struct system TEACHING_SYSTEM = {
    .size = sizeof(struct teaching),
    .colony_only = true,
    .declare = declare,

    .phases = {[PHASE_INPUT] = keep_school},
    .hear = hear,
    .hears = {&FURNITURE_PLACED, &FURNITURE_REMOVED},
    .requests = REQUESTS,
};
