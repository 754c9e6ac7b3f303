/* Checks that a loaded state holds no value that would lead the code astray. */
#include "base/error.h"
#include "base/macros.h"
#include "social/social.h"

#include <float.h>
#include <stdlib.h>

/* Rounding can carry a value a little past the end of its range. */
static const float SLACK = 1.5F;

static bool is_within(int64_t value, size_t end)
{
    return value >= 0 && (uint64_t)value < end;
}

static bool names_someone(const struct life *life, int32_t id)
{
    return id == 0 || life_row_of_id(life, id) >= 0;
}

static bool verify_opinion(const struct minds *minds, size_t entry)
{
    float sum = 0;
    for (size_t cause = 0; cause < OPINION_CAUSES; cause++)
        sum += minds->causes[entry][cause];
    const float bound = SLACK * 100 * minds->unfade;
    return fabsf(sum) <= bound && fabsf(minds->opinion[entry]) <= bound;
}

/* `known_by[r]` is 1 more than the last row that was found to know the person in row r. */
static bool verify_acquaintances(const struct life *life, const struct minds *minds, size_t row,
                                 size_t *known_by)
{
    const int32_t count = minds->acquaintances[row];
    if (!is_within(count, minds->tuning->max_acquaintances + 1))
        return false;
    known_by[row] = row + 1;
    for (size_t slot = 0; slot < minds->stride; slot++) {
        const size_t entry = row * minds->stride + slot;
        const bool in_use = slot < (size_t)count;
        if (in_use != (minds->other[entry] != 0) || !verify_opinion(minds, entry))
            return false;
        if (!in_use)
            continue;
        const ptrdiff_t other = life_row_of_id(life, minds->other[entry]);
        if (other < 0 || known_by[other] == row + 1)
            return false;
        known_by[other] = row + 1;
    }
    return true;
}

static bool verify_chat(const struct life *life, const struct tuning *tuning,
                        const struct memory *chat)
{
    const int32_t topic = chat->feeling >> TOPIC_SHIFT;
    if (!is_within(topic, tuning->topics.count) || !names_someone(life, chat->other) ||
        !is_within(chat->feeling & FEELING_BITS, tuning->chat_feelings.count))
        return false;
    return tuning->topics.kind[topic] == TOPIC_PERSON
               ? names_someone(life, chat->about)
               : is_within(chat->about, tuning->topics.subject_total);
}

static bool verify_memories(const struct life *life, const struct minds *minds, size_t row)
{
    const struct tuning *tuning = minds->tuning;
    bool sound = is_within(minds->next_chat[row], tuning->max_chats);
    for (size_t slot = 0; sound && slot < tuning->max_chats; slot++)
        sound = verify_chat(life, tuning, &minds->chats[row * tuning->max_chats + slot]);
    for (size_t slot = 0; sound && slot < tuning->max_memories; slot++) {
        const struct memory *memory = &minds->memories[row * tuning->max_memories + slot];
        sound = is_within(memory->feeling, tuning->event_feelings.count) &&
                names_someone(life, memory->other);
    }
    return sound;
}

/* Whether each circle's people hold its first seats, one each. `circle_of` is NULL for just one. */
static bool verify_seats(const int32_t *circle_of, const int32_t *seats, size_t people,
                         size_t circles, size_t *first, bool *taken)
{
    for (size_t row = 0; row < people; row++)
        first[(circle_of ? circle_of[row] : 0) + 1]++;
    for (size_t circle = 0; circle < circles; circle++)
        first[circle + 1] += first[circle];
    for (size_t row = 0; row < people; row++) {
        const size_t *start = first + (circle_of ? circle_of[row] : 0);
        if (!is_within(seats[row], start[1] - start[0]) || taken[*start + (size_t)seats[row]])
            return false;
        taken[*start + (size_t)seats[row]] = true;
    }
    return true;
}

static thorp_status check_circles(const int32_t *circle_of, const struct column *seats,
                                  size_t people)
{
    size_t circles = 1;
    for (size_t row = 0; circle_of != NULL && row < people; row++) {
        if (!is_within(circle_of[row], MAX_DISTRICTS))
            return THORP_ERR_SAVE;
        circles = MAX(circles, (size_t)circle_of[row] + 1);
    }
    size_t *first = calloc(circles + 1, sizeof *first);
    bool *taken = calloc(people + 1, sizeof *taken);
    thorp_status status = THORP_ERR_MEMORY;
    if (first != NULL && taken != NULL)
        status = verify_seats(circle_of, seats->data, people, circles, first, taken)
                     ? THORP_OK
                     : THORP_ERR_SAVE;
    free(first);
    free(taken);
    return status;
}

static bool verify_log(const struct social_tables *tables)
{
    const int64_t logged = *(const int64_t *)tables->events_logged->data;
    bool sound = is_within(logged, INT64_MAX / 2) &&
                 tables->log->rows == MIN((size_t)logged, tables->log_size);
    for (size_t row = 0; sound && row < tables->log->rows; row++)
        sound = ((const int32_t *)tables->log_event->data)[row] >= 0;
    return sound;
}

static bool verify_attitudes(const struct social *social)
{
    const struct social_tables *tables = &social->tables;
    const size_t people = social->minds.people;
    bool sound = column_is_bounded(tables->reputation, people, SLACK * 100);
    for (size_t subject = 0; sound && subject < social->tuning.topics.subject_total; subject++)
        sound = column_is_bounded(tables->stances[subject], people, SLACK) &&
                column_is_bounded(tables->convictions[subject], people, 1);
    for (size_t g = 0; sound && g < social->tuning.groups.count; g++)
        sound = fabs(social->power[g]) <= 3 * SLACK && fabs(social->fervour[g]) <= SLACK;
    return sound;
}

static thorp_status check_minds(const struct social *social)
{
    const struct minds *minds = &social->minds;
    size_t *known_by = calloc(minds->people + 1, sizeof *known_by);
    if (known_by == NULL)
        return THORP_ERR_MEMORY;
    bool sound = verify_attitudes(social);
    for (size_t row = 0; sound && row < minds->people; row++)
        sound = verify_acquaintances(social->life, minds, row, known_by) &&
                verify_memories(social->life, minds, row);
    free(known_by);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

thorp_status social_verify(void *self, const struct context *context)
{
    struct social *social = self;
    const struct social_tables *tables = &social->tables;
    const struct minds *minds = &social->minds;
    const double fade = *(const double *)tables->fade->data;
    const int64_t talks = *(const int64_t *)tables->arranged_talks->data;
    if (!(fade >= FLT_EPSILON && fade <= 1) || !is_within(talks, INT64_MAX / 2) ||
        !verify_log(tables))
        return THORP_ERR_SAVE;
    social_point_at_tables(social, context);
    TRY(check_minds(social));
    TRY(check_circles(minds->district, tables->district_seat, minds->people));
    return check_circles(NULL, tables->society_seat, minds->people);
}
