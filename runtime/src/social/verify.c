/* Checks that a loaded state holds no value that would lead the code astray. */
#include "base/macros.h"
#include "social/social.h"

#include <stdlib.h>

static bool is_within(int64_t value, size_t end)
{
    return value >= 0 && (uint64_t)value < end;
}

static bool names_someone(const struct life *life, int32_t id)
{
    return id == 0 || life_row_of_id(life, id) >= 0;
}

static bool verify_acquaintances(const struct life *life, const struct minds *minds, size_t row)
{
    const int32_t count = minds->acquaintances[row];
    if (!is_within(count, minds->tuning->max_acquaintances + 1))
        return false;
    for (size_t slot = 0; slot < minds->stride; slot++) {
        const int32_t other = minds->other[row * minds->stride + slot];
        const bool in_use = slot < (size_t)count;
        if (in_use != (other != 0) || !names_someone(life, other))
            return false;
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
                         size_t *first, bool *taken)
{
    size_t circles = 0;
    for (size_t row = 0; row < people; row++) {
        const int32_t circle = circle_of ? circle_of[row] : 0;
        if (!is_within(circle, MAX_DISTRICTS))
            return false;
        first[circle + 1]++;
        circles = MAX(circles, (size_t)circle + 1);
    }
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
    size_t *first = calloc(circle_of ? MAX_DISTRICTS + 1 : 2, sizeof *first);
    bool *taken = calloc(people + 1, sizeof *taken);
    thorp_status status = THORP_ERR_MEMORY;
    if (first != NULL && taken != NULL)
        status =
            verify_seats(circle_of, seats->data, people, first, taken) ? THORP_OK : THORP_ERR_SAVE;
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

thorp_status social_verify(void *self, const struct context *context)
{
    struct social *social = self;
    const struct minds *minds = &social->minds;
    const double fade = *(const double *)social->tables.fade->data;
    if (!(fade > 0 && fade <= 1) || !verify_log(&social->tables))
        return THORP_ERR_SAVE;
    social_point_at_tables(social, context);
    for (size_t row = 0; row < minds->people; row++) {
        if (!verify_acquaintances(social->life, minds, row) ||
            !verify_memories(social->life, minds, row))
            return THORP_ERR_SAVE;
    }
    const thorp_status status =
        check_circles(minds->district, social->tables.district_seat, minds->people);
    return status != THORP_OK ? status
                              : check_circles(NULL, social->tables.society_seat, minds->people);
}
