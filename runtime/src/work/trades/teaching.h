/* Lessons. At a desk somebody teaches a skill to those nearby who are well below their level, and
 * who come as an audience does. */
#ifndef THORP_WORK_TRADES_TEACHING_H
#define THORP_WORK_TRADES_TEACHING_H

#include "work/board.h"

struct teaching;

extern const struct system TEACHING_SYSTEM;

struct lesson {
    int32_t skill; /* a row of Skills.csv, or -1 for the one that the teacher has most to give in */
    int32_t desk;  /* a piece's id, or 0 for the nearest that is free */
};

/* The first settles what `lesson` leaves open, or refuses with `refusal` and the reason alone; it
 * changes no state. The second takes a lesson so settled, and gives its task's id. */
thorp_status teaching_check(const struct teaching *teaching, struct lesson *lesson,
                            const struct posting *crew, thorp_status refusal, thorp_error *error);
thorp_status teaching_post(struct teaching *teaching, struct context *context, struct lesson lesson,
                           const struct posting *crew, int32_t *id, thorp_error *error);

#endif
