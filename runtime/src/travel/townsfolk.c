/* The people of the towns that are travelled to. They come with the first colonist, and are dormant
 * whenever none is there. */
#include "travel/parts.h"

#include "work/town/residents.h"

#include <stdio.h>

struct foreign_towns {
    struct travel *travel;
    bool are_due; /* never between steps */
};

/* It waits until it is the last event, so that nobody is halfway through coming or going. */
static const struct event_kind TOWNS_DUE = {"towns due"};

static thorp_status report_limit(struct travel *travel, int32_t map, size_t left_out,
                                 thorp_error *error)
{
    const struct residents *residents = context_system(travel->context, &RESIDENTS_SYSTEM);
    char words[NEWS_SIZE];
    (void)snprintf(words, sizeof words,
                   " lacks %zu of its people, since Travel.MostTownsfolk or the colony has no room "
                   "for them.",
                   left_out);
    struct text_buffer text = {0};
    text_buffer_add(&text, column_text(residents_town(residents, map)->name, 0));
    text_buffer_add(&text, words);
    const int32_t tile = *travel->maps->list[map].world->tile;
    return news_add(travel, (struct tidings){NEWS_ARRIVED, .tile = tile}, &text, error);
}

static bool awaits_people(const struct travel *travel, int32_t map)
{
    const ptrdiff_t entry = chart_row(travel, *travel->maps->list[map].world->tile);
    return entry >= 0 && !travel->chart.peopled[entry] &&
           residents_town(context_system(travel->context, &RESIDENTS_SYSTEM), map) != NULL;
}

/* The change of sides calls for another review, which sees to any other town. */
static thorp_status people_town(struct travel *travel, int32_t map, thorp_error *error)
{
    struct context *context = travel->context;
    struct residents *residents = context_system(context, &RESIDENTS_SYSTEM);
    travel->chart.peopled[chart_row(travel, *travel->maps->list[map].world->tile)] = true;
    /* Newcomers are seated by the caches, which do not know of the party's arrival yet. */
    TRY(social_prepare(context_system(context, &SOCIAL_SYSTEM), context, error));
    const size_t first = travel->life->people->rows;
    const size_t foreigners = first - life_count_own(travel->life);
    const size_t most = travel->rules.most_townsfolk;
    size_t left_out = 0;
    TRY(residents_admit(residents, context, map, most - MIN(foreigners, most), &left_out, error));
    for (size_t row = first; row < travel->life->people->rows; row++)
        travel->combatants->faction[row] = travel->rules.town_faction;
    TRY(events_emit(&context->events, &(struct event){.kind = &SIDES_CHANGED}, error));
    return left_out > 0 ? report_limit(travel, map, left_out, error) : THORP_OK;
}

/* Whoever has come over to the colony is its own from then on. */
static thorp_status review(struct travel *travel, thorp_error *error)
{
    struct life *life = travel->life;
    const int32_t *maps = travel->bodies->map;
    bool attended[MAX_MAPS] = {0};
    for (size_t row = 0; row < life->people->rows; row++) {
        if (!combatants_is_colonist(travel->combatants, row))
            continue;
        attended[maps[row]] = true;
        life->foreign[row] = false;
    }
    for (size_t row = 0; row < life->people->rows; row++) {
        const bool dormant = life->foreign[row] && !attended[maps[row]];
        if (holds_have(travel->bodies, row, HOLD_DORMANT) != dormant)
            TRY(travel_suspend(travel, row, HOLD_DORMANT, dormant, error));
    }
    for (int32_t map = ROAD_MAP + 1; (size_t)map < travel->maps->count; map++) {
        if (attended[map] && awaits_people(travel, map))
            return people_town(travel, map, error);
    }
    return THORP_OK;
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct foreign_towns *towns = self;
    towns->travel = context_system(context, &TRAVEL_SYSTEM);
    if (towns->travel->rules.town_faction > 0)
        return THORP_OK;
    return FAIL(error, THORP_ERR_RULES,
                "Travel.TownFaction must be a row of Factions.csv after the first, which is the "
                "colony's");
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct travel *travel = ((const struct foreign_towns *)self)->travel;
    bool sound = true;
    for (size_t row = 0; sound && row < travel->life->people->rows; row++) {
        const bool is_dormant = holds_have(travel->bodies, row, HOLD_DORMANT);
        if (life_is_foreign(travel->life, row))
            sound = travel->bodies->map[row] > ROAD_MAP &&
                    !combatants_is_colonist(travel->combatants, row) &&
                    (!is_dormant || travel->life->ages.frozen[row]);
        else
            sound = !is_dormant;
    }
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    struct foreign_towns *towns = self;
    struct event_queue *queue = &context->events;
    if (towns->travel->maps->count <= ROAD_MAP || (towns->are_due && event->kind != &TOWNS_DUE))
        return THORP_OK;
    towns->are_due =
        event->kind != &TOWNS_DUE || queue->events[queue->count - 1].kind != &TOWNS_DUE;
    if (towns->are_due)
        return events_emit(queue, &(struct event){.kind = &TOWNS_DUE}, error);
    return review(towns->travel, error);
}

const struct system FOREIGN_TOWNS_SYSTEM = {
    .size = sizeof(struct foreign_towns),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .hear = hear,
    .hears = {&TOWNS_DUE, &PERSON_CHANGED_MAP, &PERSON_LEAVING, &SIDES_CHANGED},
};
