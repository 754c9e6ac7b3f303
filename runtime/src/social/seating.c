#include "social/seating.h"

#include "base/macros.h"
#include "social/social.h"

#include <string.h>

/* Enough people to fill vectors, and few enough to stay in the cache all day. */
enum {
    PEOPLE_TOGETHER = 192
};

/* Sizes come in steps of up to a quarter, so most arrivals and departures leave them alone. */
static size_t seats_for(size_t members)
{
    size_t step = 2;
    while (8 * step <= members)
        step *= 2;
    return ROUND_UP(members + 1, step) - 1;
}

/* As many as give a person of average chattiness `share` of ChatsPerDay. */
static double rounds_for(const struct tuning *tuning, const struct circle *circle, double share)
{
    if (circle->members < 2)
        return 0;
    const double most = tuning->chats_per_day * (1 + tuning->extroversion_scaling);
    return 2 * most * share * (double)circle->seats / (double)(circle->members - 1);
}

static float eagerness_of(const struct social *social, size_t row)
{
    if (ages_keep_silent(&social->life->ages, row))
        return -1;
    const double scaling = social->tuning.extroversion_scaling;
    return (float)(social_talkativeness(social, row) / (2 * (1 + scaling)));
}

static void sit(struct circle *circle, size_t seat, int32_t row, int32_t tag, float eagerness)
{
    for (size_t place = seat; place < 2 * circle->seats; place += circle->seats) {
        circle->row[place] = row;
        circle->tag[place] = tag;
        circle->eagerness[place] = eagerness;
    }
}

static bool size_circles(struct seating *seating, const struct minds *minds)
{
    size_t districts = 0;
    for (size_t row = 0; row < minds->people; row++)
        districts = MAX(districts, (size_t)minds->district[row] + 1);
    seating->district_count = districts;
    seating->circles = buffer_renew(&seating->memory[0], (districts + 1) * sizeof(struct circle));
    if (seating->circles == NULL)
        return false;
    for (size_t row = 0; row < minds->people; row++)
        seating->circles[minds->district[row]].members++;
    seating->circles[districts].members = minds->people;

    const double cross = minds->tuning->cross_district_share;
    for (size_t c = 0; c <= districts; c++) {
        struct circle *circle = &seating->circles[c];
        circle->seats = seats_for(circle->members);
        circle->rounds = rounds_for(minds->tuning, circle, c < districts ? 1 - cross : cross);
    }
    return true;
}

static bool lay_out_seats(struct seating *seating)
{
    /* A round reads whole vectors, up to one before the first seat. */
    size_t places = MAX_LANES;
    for (size_t c = 0; c <= seating->district_count; c++)
        places += 2 * seating->circles[c].seats;
    int32_t *rows = buffer_renew(&seating->memory[1], places * sizeof *rows);
    int32_t *tags = buffer_renew(&seating->memory[2], places * sizeof *tags);
    float *eagerness = buffer_renew(&seating->memory[3], places * sizeof *eagerness);
    if (rows == NULL || tags == NULL || eagerness == NULL)
        return false;
    memset(rows, -1, places * sizeof *rows);

    size_t place = MAX_LANES;
    for (size_t c = 0; c <= seating->district_count; c++) {
        struct circle *circle = &seating->circles[c];
        circle->row = rows + place;
        circle->tag = tags + place;
        circle->eagerness = eagerness + place;
        place += 2 * circle->seats;
    }
    return true;
}

static bool gather_blocks(struct seating *seating)
{
    const size_t districts = seating->district_count;
    seating->blocks = buffer_renew(&seating->memory[4], (districts + 1) * sizeof(size_t));
    if (seating->blocks == NULL)
        return false;
    seating->block_count = 0;
    size_t people = 0;
    for (size_t d = 0; d < districts; d++) {
        people += seating->circles[d].members;
        if (people >= PEOPLE_TOGETHER || d + 1 == districts) {
            seating->blocks[++seating->block_count] = d + 1;
            people = 0;
        }
    }
    return true;
}

bool seating_rebuild(struct seating *seating, const struct social *social)
{
    const struct minds *minds = &social->minds;
    if (!size_circles(seating, minds) || !lay_out_seats(seating) || !gather_blocks(seating))
        return false;
    const int32_t *district_seat = social->tables.district_seat->data;
    const int32_t *society_seat = social->tables.society_seat->data;
    struct circle *society = &seating->circles[seating->district_count];
    for (size_t row = 0; row < minds->people; row++) {
        const float eagerness = eagerness_of(social, row);
        struct circle *district = &seating->circles[minds->district[row]];
        sit(district, (size_t)district_seat[row], (int32_t)row, minds->tag[row], eagerness);
        sit(society, (size_t)society_seat[row], (int32_t)row, minds->tag[row], eagerness);
    }
    return true;
}

void seating_release(struct seating *seating)
{
    for (size_t i = 0; i < COUNT_OF(seating->memory); i++)
        buffer_release(seating->memory[i]);
}
