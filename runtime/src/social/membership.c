/* Giving people a place and convictions, and clearing up after those who leave. */
#include "base/draw.h"
#include "base/error.h"
#include "base/macros.h"
#include "social/social.h"

/* A conviction before chance has its say is `mean`, plus `pride` for those of one profession, plus
 * each trait times its pull. */
struct leaning {
    double mean;
    int32_t profession;
    double pride;
    double pulls[MAX_TRAITS];
};

static struct leaning leaning_on(const struct social *social, size_t topic, size_t item)
{
    const struct topics *topics = &social->tuning.topics;
    const struct rules_file *traits = social->life->trait_rules;
    struct leaning leaning = {.mean = topics->lean[topic], .profession = -1};
    if (topics->kind[topic] == TOPIC_TRAIT) {
        leaning.pulls[item] = 1;
    } else if (topics->kind[topic] == TOPIC_PROFESSION) {
        leaning.mean += rules_number(topics->items[topic], item, "Prestige");
        leaning.pride = rules_number(topics->items[topic], item, "Pride");
        leaning.profession = (int32_t)item;
    } else if (topics->kind[topic] == TOPIC_GROUP) {
        leaning.mean += rules_number(topics->items[topic], item, "Appeal");
        for (size_t trait = 0; trait < social->life->trait_count; trait++) {
            if (rules_index(traits, trait, "Favours") == (int32_t)item)
                leaning.pulls[trait] = rules_number(traits, trait, "Devotion");
        }
    }
    return leaning;
}

static void form_convictions_on(struct social *social, uint64_t seed, size_t topic, size_t item,
                                size_t first_row)
{
    const struct life *life = social->life;
    const struct minds *minds = &social->minds;
    const struct topics *topics = &social->tuning.topics;
    const size_t subject = (size_t)topics->first_subject[topic] + item;
    const uint64_t address = draw_address_of(social->tables.convictions[subject]->about.name);
    const struct leaning leaning = leaning_on(social, topic, item);
    for (size_t row = first_row; row < minds->people; row++) {
        double conviction = leaning.mean;
        if (minds->profession[row] == leaning.profession)
            conviction += leaning.pride;
        for (size_t trait = 0; trait < life->trait_count; trait++)
            conviction += leaning.pulls[trait] * life_trait(life, row, trait);
        const double chance = draw_unit(draw(seed, DRAW_CONVICTION, life_key(life, row), address));
        conviction += topics->spread[topic] * (2 * chance - 1);
        minds->convictions[subject][row] = (float)CLAMP(conviction, -1, 1);
        minds->stances[subject][row] = minds->convictions[subject][row];
    }
}

static void form_convictions(struct social *social, uint64_t seed, size_t first_row)
{
    const struct topics *topics = &social->tuning.topics;
    for (size_t topic = 0; topic < topics->count; topic++) {
        for (size_t item = 0; item < (size_t)topics->subject_count[topic]; item++)
            form_convictions_on(social, seed, topic, item, first_row);
    }
}

static void take_seat(struct social *social, size_t row, size_t district, size_t seat)
{
    social->minds.district[row] = (int32_t)district;
    ((int32_t *)social->tables.district_seat->data)[row] = (int32_t)seat;
}

/* Rather than leave a few people nearly alone, the last two districts share theirs evenly. */
static size_t start_of_last_district(size_t people, size_t size)
{
    const size_t left_over = people % size;
    const bool too_few = people > size && left_over > 0 && 2 * left_over < size;
    return people - (too_few ? (size + left_over) / 2 : left_over);
}

thorp_status social_found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    struct social *social = self;
    *(double *)social->tables.fade->data = 1;
    social_point_at_tables(social, context);
    const size_t size = social->tuning.district_size;
    const size_t last_start = start_of_last_district(def->people, size);
    for (size_t row = 0; row < def->people; row++) {
        if (row < last_start)
            take_seat(social, row, row / size, row % size);
        else
            take_seat(social, row, (def->people - 1) / size, row - last_start);
        ((int32_t *)social->tables.society_seat->data)[row] = (int32_t)row;
    }
    form_convictions(social, *context->seed, 0);
    if (def->cast != NULL)
        TRY(social_settle_cast(social, def->cast, error));
    if (context->kind == THORP_COLONY)
        social_take_standings(social);
    return THORP_OK;
}

/* Among equals, the first. */
static size_t smallest_inhabited_district(const struct seating *seating)
{
    size_t smallest = 0;
    size_t fewest = SIZE_MAX;
    for (size_t d = 0; d < seating->district_count; d++) {
        if (seating->circles[d].members > 0 && seating->circles[d].members < fewest) {
            smallest = d;
            fewest = seating->circles[d].members;
        }
    }
    return smallest;
}

static size_t residents_of(const struct seating *seating, size_t district)
{
    return district < seating->district_count ? seating->circles[district].members : 0;
}

/* The caches still describe the people as they were, which is who sees the newcomer arrive. */
static thorp_status welcome(struct social *social, struct context *context, size_t row,
                            thorp_error *error)
{
    const size_t district = smallest_inhabited_district(&social->seating);
    const size_t seat = residents_of(&social->seating, district);
    take_seat(social, row, district, seat);
    ((int32_t *)social->tables.society_seat->data)[row] = (int32_t)row;
    form_convictions(social, *context->seed, row);
    if (social->tuning.arrival_event < 0)
        return THORP_OK;
    const size_t event = (size_t)social->tuning.arrival_event;
    if (context->kind == THORP_COLONY)
        return social_report_deed(context, event, social->minds.id[row], error);
    const struct happening arrival = {
        .event = event,
        .actor = row,
        .district = &social->seating.circles[district],
        .seat = seat,
        .residents = seat + 1,
    };
    social_witness(social, context, &arrival);
    return THORP_OK;
}

/* The last in the circle takes the empty seat, so nobody else's partners change. */
static void vacate(const struct circle *circle, const struct column *seats, size_t row)
{
    int32_t *seat = seats->data;
    seat[circle->row[circle->members - 1]] = seat[row];
}

void social_move(struct social *social, size_t row, int32_t district)
{
    const struct seating *seating = &social->seating;
    if (district == social->minds.district[row])
        return;
    vacate(&seating->circles[social->minds.district[row]], social->tables.district_seat, row);
    take_seat(social, row, (size_t)district, residents_of(seating, (size_t)district));
    social->generation = 0;
}

static void drop_opinion(const struct minds *minds, size_t row, int32_t id)
{
    const ptrdiff_t entry = minds_find(minds, row, id);
    if (entry < 0)
        return;
    const size_t last = row * minds->stride + (size_t)--minds->acquaintances[row];
    minds_move_entry(minds, last, (size_t)entry);
    minds_clear_entry(minds, last);
}

/* Memories and their moodlets stay, but no longer name the person. */
static void blur_memories(const struct minds *minds, int32_t id)
{
    const struct tuning *tuning = minds->tuning;
    for (size_t i = 0; i < minds->people * tuning->max_chats; i++) {
        struct memory *chat = &minds->chats[i];
        if (chat->other == id)
            chat->other = 0;
        if (chat->about == id && tuning->topics.kind[chat->feeling >> TOPIC_SHIFT] == TOPIC_PERSON)
            chat->about = 0;
    }
    for (size_t i = 0; i < minds->people * tuning->max_memories; i++) {
        if (minds->memories[i].other == id)
            minds->memories[i].other = 0;
    }
}

static void part_with(struct social *social, size_t row)
{
    const struct minds *minds = &social->minds;
    const struct seating *seating = &social->seating;
    vacate(&seating->circles[minds->district[row]], social->tables.district_seat, row);
    vacate(&seating->circles[seating->district_count], social->tables.society_seat, row);
    for (size_t other = 0; other < minds->people; other++)
        drop_opinion(minds, other, minds->id[row]);
    blur_memories(minds, minds->id[row]);
}

thorp_status social_hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    struct social *social = self;
    social_point_at_tables(social, context);
    const size_t row = (size_t)life_row_of_id(social->life, event->who);
    if (event->kind == &PERSON_JOINED)
        return welcome(social, context, row, error);
    part_with(social, row);
    return THORP_OK;
}
