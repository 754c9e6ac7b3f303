/* What the files of teaching share. */
#ifndef THORP_WORK_TRADES_TEACHING_PARTS_H
#define THORP_WORK_TRADES_TEACHING_PARTS_H

#include "work/taskmaster.h"
#include "work/trades/teaching.h"
#include "work/trades/workplaces.h"

struct teaching {
    struct workplaces places;
    struct taskmaster *taskmaster;

    /* Teaching.csv. Jobs are rows of Jobs.csv, or -1. */
    int32_t job, pupil_job;
    double gap, rate;
    int32_t radius;
    int64_t survey_seconds, rest_ticks;
    bool unasked;

    /* By a piece's row. A lesson's job is aimed at the middle of its desk. */
    int32_t *skill;      /* or -1 */
    double *least_level; /* of whoever gives it */
    int64_t *rests_until;
    int64_t *seconds_today;
};

/* syllabus.c. A skill in which a district has something to learn, or -1, and who can teach it. */
struct syllabus {
    int32_t skill;
    double least_level;
};

/* `only` is a skill, or -1 for any. With people in `crew`, the teacher is one of those. */
struct syllabus teaching_plan(const struct teaching *teaching, size_t home, int32_t only,
                              const struct posting *crew);
thorp_status teaching_survey(struct teaching *teaching, struct context *context, size_t home,
                             thorp_error *error);

/* lessons.c. The second is called once a second, and the third gives a row or -1. */
extern const struct trade TEACH_TRADE;
void teaching_mind_lessons(struct teaching *teaching, int64_t now);
ptrdiff_t teaching_teacher_at(const struct teaching *teaching, size_t piece);
bool teaching_is_pupil(const struct teaching *teaching, size_t person, size_t teacher);

extern const struct request TEACH_ACTION, LESSONS_QUERY;

#endif
