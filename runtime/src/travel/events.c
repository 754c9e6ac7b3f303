/* World events: the rows of WorldEvents.csv, at the colony and on the road. */
#include "travel/parts.h"

#include "combat/hordes.h"
#include "work/districts/stewards.h"

#include <stdio.h>
#include <string.h>

/* The choices of the column Effect, in order. The first four happen at the colony. */
enum effect {
    EFFECT_VISIT,
    EFFECT_JOIN,
    EFFECT_RAID,
    EFFECT_HORDE,
    EFFECT_FIND,
    EFFECT_DELAY,
    EFFECT_RUMOUR,
    EFFECTS
};

struct incident {
    struct travel *travel;
    const thorp_planet *planet;
    struct asker asker;
    size_t row;
    ptrdiff_t party; /* or -1 */
    int32_t tile;    /* where it happens, or that it tells of */
    int32_t count;
};

static enum effect effect_of(const struct travel *travel, size_t row)
{
    return (enum effect)rules_index(travel->rules.events, row, "Effect");
}

static bool is_on_road(const struct travel *travel, size_t row)
{
    return effect_of(travel, row) >= EFFECT_FIND;
}

static int32_t named(const struct incident *incident, const char *column)
{
    return rules_index(incident->travel->rules.events, incident->row, column);
}

static double number(const struct incident *incident, const char *column)
{
    return rules_number(incident->travel->rules.events, incident->row, column);
}

thorp_status events_check_rules(const struct travel *travel, thorp_error *error)
{
    static const char *const needed[EFFECTS][2] = {[EFFECT_VISIT] = {"Faction"},
                                                   [EFFECT_RAID] = {"Faction"},
                                                   [EFFECT_HORDE] = {"Faction", "Xenotype"},
                                                   [EFFECT_FIND] = {"Item"}};
    const struct rules_file *file = travel->rules.events;
    for (size_t row = 0; row < rules_rows(file); row++) {
        for (size_t i = 0; i < COUNT_OF(needed[0]); i++) {
            const char *column = needed[effect_of(travel, row)][i];
            if (column != NULL && rules_index(file, row, column) < 0)
                return FAIL(error, THORP_ERR_RULES,
                            "WorldEvents.%s.%s is empty, and its Effect needs one; name it",
                            rules_key(file, row), column);
        }
    }
    return THORP_OK;
}

static struct guests guests_of(const struct incident *incident)
{
    const int64_t stay = MAX((int64_t)(number(incident, "Hours") * TICKS_PER_HOUR), 1);
    return (struct guests){.count = incident->count,
                           .faction = named(incident, "Faction"),
                           .xenotype = named(incident, "Xenotype"),
                           .until = travel_now(incident->travel) + stay};
}

static thorp_status visit(struct incident *incident)
{
    struct travel *travel = incident->travel;
    const struct guests guests = guests_of(incident);
    TRY(visitors_admit(travel, guests, incident->asker.error));
    *travel->fair_until = MAX(*travel->fair_until, guests.until);
    return THORP_OK;
}

static thorp_status join(struct incident *incident)
{
    const struct guests guests = {incident->count, .xenotype = named(incident, "Xenotype")};
    return visitors_admit(incident->travel, guests, incident->asker.error);
}

static float distance_of(const struct incident *incident)
{
    return travel_fit_distance(incident->travel, number(incident, "Distance"));
}

static thorp_status raid(struct incident *incident)
{
    return raiders_admit(incident->travel, guests_of(incident), named(incident, "Item"),
                         distance_of(incident), incident->asker);
}

static thorp_status horde(struct incident *incident)
{
    struct travel *travel = incident->travel;
    const struct band band = {
        .count = (size_t)incident->count,
        .xenotype = named(incident, "Xenotype"),
        .faction = named(incident, "Faction"),
        .middle = travel_landing(travel, 0),
        .distance = distance_of(incident),
    };
    return hordes_spawn(context_system(travel->context, &HORDES_SYSTEM), travel->context, band,
                        incident->asker.error);
}

static thorp_status find(struct incident *incident)
{
    struct items *items = incident->travel->items;
    const struct batch found = {catalogue_plain(&items->catalogue, named(incident, "Item")),
                                .count = incident->count};
    return items_make(items, found, party_berth(incident->travel, (size_t)incident->party),
                      CAUSE_FOUND, incident->asker.error);
}

static thorp_status delay(struct incident *incident)
{
    const struct span span = party_stages(incident->travel, (size_t)incident->party);
    for (size_t stage = span.at + 1; stage < span.end; stage++)
        incident->travel->stages.reached[stage] += (int64_t)incident->count * TICKS_PER_HOUR;
    return THORP_OK;
}

/* Of the nearest settlement or landmark that is unexplored; among equals, the lowest tile. */
static thorp_status rumour(struct incident *incident)
{
    const thorp_planet *planet = incident->planet;
    const struct vector here = planet->grid.centres[MIN(incident->tile, planet->grid.count - 1)];
    int32_t best = NO_TILE;
    double closest = -2;
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        const double closeness = vector_dot(here, planet->grid.centres[tile]);
        if (closeness > closest &&
            (planet->tiles.landmark[tile] >= 0 || settlement_on(planet, tile) >= 0) &&
            chart_state(incident->travel, planet, tile) == UNEXPLORED) {
            best = tile;
            closest = closeness;
        }
    }
    if (best == NO_TILE)
        return REFUSE(incident->asker, "no place is left to hear of; %s", "choose another event");
    incident->tile = best;
    return chart_note(incident->travel, best, KNOWN, incident->asker.error);
}

/* Adds what the blank at the start of `text` stands for, or else its first byte, and gives the
 * rest. */
static const char *add_word(const struct incident *incident, const char *text,
                            struct text_buffer *out)
{
    static const char *const blanks[] = {"{count}", "{place}", "{party}"};
    const struct travel *travel = incident->travel;
    char word[NEWS_SIZE];
    size_t blank = 0;
    while (blank < COUNT_OF(blanks) && strncmp(text, blanks[blank], strlen(blanks[blank])) != 0)
        blank++;
    if (blank == COUNT_OF(blanks)) {
        text_buffer_add_bytes(out, text, 1);
        return text + 1;
    }
    (void)snprintf(word, sizeof word, "%d", incident->count);
    if (blank == 0)
        text_buffer_add(out, word);
    else if (blank == 1)
        text_buffer_add(out, place_name(travel, incident->planet, incident->tile, word));
    else if (incident->party >= 0)
        party_name(travel, travel->parties.id[incident->party], out);
    return text + strlen(blanks[blank]);
}

static thorp_status bring_about(struct incident *incident, uint64_t luck)
{
    static thorp_status (*const effects[EFFECTS])(struct incident *) = {visit, join,  raid,  horde,
                                                                        find,  delay, rumour};
    struct travel *travel = incident->travel;
    const ptrdiff_t party = incident->party;
    incident->count = travel_draw_count(travel->rules.events, incident->row, luck);
    incident->tile = party < 0 ? travel_home_tile(travel)
                               : travel->stages.tile[party_stages(travel, (size_t)party).at];
    TRY(effects[effect_of(travel, incident->row)](incident));

    struct text_buffer text = {0};
    text_buffer_add(&text, "");
    for (const char *rest = rules_text(travel->rules.events, incident->row, "Text"); *rest != '\0';)
        rest = add_word(incident, rest, &text);
    const struct tidings tidings = {NEWS_EVENT, (int32_t)incident->row, incident->tile,
                                    party < 0 ? 0 : travel->parties.id[party]};
    return news_add(travel, tidings, &text, incident->asker.error);
}

static uint64_t luck_of(const struct travel *travel, size_t row, ptrdiff_t party)
{
    const uint64_t subject = party < 0 ? 0 : (uint64_t)travel->parties.id[party];
    const uint64_t luck =
        draw(*travel->context->seed, DRAW_WORLD_EVENT, subject, (uint64_t)travel_now(travel));
    return draw_within(luck, draw_address_of(rules_key(travel->rules.events, row)));
}

static bool has_food_for(const struct incident *incident)
{
    const struct stewards *stewards = context_system(incident->travel->context, &STEWARDS_SYSTEM);
    const double days = number(incident, "FoodDays");
    return days == 0 || districts_food_days(stewards, 0) >= days;
}

/* One that cannot happen now is passed over. */
thorp_status events_roll(struct travel *travel, ptrdiff_t party, thorp_error *error)
{
    struct incident incident = {travel, .asker = {"", THORP_ERR_ACTION, NULL}, .party = party};
    incident.planet = travel_planet(travel);
    if (incident.planet == NULL || (party < 0 && travel_colonists_on(travel, 0) == 0))
        return THORP_OK;
    for (; incident.row < rules_rows(travel->rules.events); incident.row++) {
        const uint64_t luck = luck_of(travel, incident.row, party);
        const bool is_due = is_on_road(travel, incident.row) == (party >= 0) &&
                            (double)*travel->context->day >= number(&incident, "FirstDay") &&
                            draw_unit(luck) < number(&incident, "Chance") &&
                            has_food_for(&incident);
        if (is_due && bring_about(&incident, luck) == THORP_ERR_MEMORY)
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

static thorp_status happen(void *self, struct context *context, const struct argument *arguments,
                           thorp_error *error)
{
    (void)context;
    struct travel *travel = self;
    const struct asker asker = asker_of(&HAPPEN_ACTION, error);
    struct incident incident = {travel, .asker = asker, .row = arguments[0].row, .party = -1};
    TRY(travel_need_planet(travel, asker, &incident.planet));
    const bool on_road = is_on_road(travel, incident.row);
    if (on_road != arguments[1].given)
        return REFUSE(asker, "%s happens %s", rules_key(travel->rules.events, incident.row),
                      on_road ? "on the road; give a party" : "at the colony; leave out the party");
    size_t party = 0;
    if (on_road) {
        TRY(party_read(travel, &arguments[1], asker, &party));
        incident.party = (ptrdiff_t)party;
    }
    return bring_about(&incident, luck_of(travel, incident.row, incident.party));
}

const struct request HAPPEN_ACTION = {
    .name = "Travel.Happen",
    .description = "Brings a world event about now.",
    .act = happen,
    .parameters = {{.name = "event",
                    .type = ARGUMENT_KEY,
                    .file = "WorldEvents",
                    .description = "A row of WorldEvents.csv."},
                   PARTY_PARAMETER(true, "The party's id, for an event on the road.")},
};
