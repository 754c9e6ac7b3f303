/* What the files of travel share. */
#ifndef THORP_TRAVEL_PARTS_H
#define THORP_TRAVEL_PARTS_H

#include "base/draw.h"
#include "base/error.h"
#include "base/text_buffer.h"
#include "combat/combatants.h"
#include "elements/calendar.h"
#include "items/items.h"
#include "life/holds.h"
#include "planet/ways.h"
#include "rules/keys.h"
#include "travel/travel.h"
#include "work/districts/homes.h"

enum {
    DRAW_MARKET_STOCK = 0xA40,
    DRAW_MARKET_PRICE = 0xA41,
    DRAW_WORLD_EVENT = 0xA42
};

enum {
    MOST_GOODS = 1000000, /* of one item in one request */
    NEWS_KEPT = 256,
    NEWS_SIZE = 400
};

enum news_kind {
    NEWS_DEPARTED,
    NEWS_TURNED,
    NEWS_ARRIVED,
    NEWS_LOST,
    NEWS_TRADED,
    NEWS_EVENT,
    NEWS_KINDS
};

struct travel_rules {
    double ticks_an_effort;
    double carried_each; /* in kilograms */
    int32_t largest_side;
    bool builds_towns;
    int32_t town_faction;
    size_t most_townsfolk;
    double markup, sale_share, price_spread, stock_a_size;
    int64_t restock_ticks;
    float leaving_distance;
    int64_t leaving_ticks;
    int64_t event_tick; /* of the day */
    bool events_from_start;
    const struct rules_file *wares, *events;
};

/* In the order of their ids. */
struct parties {
    struct table *table;
    int32_t *id;
    int32_t *origin; /* a tile */
    int32_t *store;  /* of its goods */
    int64_t *departed;
};

/* Each party's tiles lie together, from where it set out or turned to its destination. */
struct stages {
    struct table *table;
    int32_t *party, *tile;
    int64_t *reached;
    uint8_t *passed; /* of the first always, and of the last never */
};

/* The districts that the colony has had to do with. Its own and those around it need no row. */
struct chart {
    struct table *table;
    int32_t *tile, *state;
    double *credit;   /* at its market */
    uint8_t *peopled; /* its town's people have been made */
};

/* What the colony has added to the stocks of markets since they were last renewed. */
struct dealings {
    struct table *table;
    int32_t *tile, *item, *change;
    int64_t *period;
};

struct news {
    struct table *table;
    int64_t *tick;
    int32_t *kind, *event, *tile, *party;
    struct column *text;
};

struct travel {
    struct travel_rules rules;
    struct context *context;
    struct life *life;
    struct bodies *bodies;
    struct maps *maps;
    struct items *items;
    struct homes *homes;
    struct combatants *combatants;

    struct parties parties;
    struct stages stages;
    struct chart chart;
    struct dealings dealings;
    struct news news;
    int32_t *last_party;
    int64_t *fair_until; /* visitors keep a market at the colony until this tick */

    /* By a person's row. */
    int32_t *party;     /* or 0 */
    int32_t *district;  /* the one that they left on the first map */
    int64_t *leaves_at; /* the tick at which a visitor sets off, or 0 */
};

static inline int32_t travel_home_tile(const struct travel *travel)
{
    return *travel->maps->list[0].world->tile;
}

/* Or NULL. Its districts' states mean nothing; see chart_state. */
static inline const thorp_planet *travel_planet(const struct travel *travel)
{
    return travel->maps->list[0].world->planet;
}

static inline int64_t travel_now(const struct travel *travel)
{
    return *travel->context->tick;
}

/* From a row's Min to its Max. */
static inline int32_t travel_draw_count(const struct rules_file *file, size_t row, uint64_t luck)
{
    const double least = rules_number(file, row, "Min");
    const double span = rules_number(file, row, "Max") + 1 - least;
    return (int32_t)(least + span * draw_unit(draw_within(luck, 0)));
}

/* A distance from the colony's home, as far as its map has room. */
static inline float travel_fit_distance(const struct travel *travel, double distance)
{
    const int32_t *size = travel->maps->list[0].world->voxels.size;
    return (float)MIN(distance, MIN(size[0], size[1]) / 3.0);
}

#define TILE_PARAMETER(may_be_left_out, text)                                    \
    {                                                                            \
        .name = "tile", .type = ARGUMENT_INTEGER, .optional = (may_be_left_out), \
        .high = INT32_MAX, .description = (text)                                 \
    }
#define PARTY_PARAMETER(may_be_left_out, text)                                              \
    {                                                                                       \
        .name = "party", .type = ARGUMENT_INTEGER, .optional = (may_be_left_out), .low = 1, \
        .high = INT32_MAX, .description = (text)                                            \
    }
#define GOODS_PARAMETER(parameter, text)                                                 \
    {                                                                                    \
        .name = (parameter), .type = ARGUMENT_VALUES, .optional = true, .file = "Items", \
        .high = MOST_GOODS, .description = (text)                                        \
    }

/* A request's name, for messages, and the status with which it refuses. */
struct asker {
    const char *name;
    thorp_status refusal;
    thorp_error *error;
};

#define REFUSE(asker, format, ...) \
    FAIL((asker).error, (asker).refusal, "%s: " format, (asker).name, __VA_ARGS__)

static inline struct asker asker_of(const struct request *request, thorp_error *error)
{
    return (struct asker){request->name,
                          request->act != NULL ? THORP_ERR_ACTION : THORP_ERR_ARGUMENT, error};
}

/* chart.c */
thorp_status travel_need_planet(const struct travel *travel, struct asker asker,
                                const thorp_planet **out);
thorp_status travel_read_tile(const thorp_planet *planet, const struct argument *argument,
                              struct asker asker, int32_t *out);
ptrdiff_t chart_row(const struct travel *travel, int32_t tile);
/* Raises a district's state, and gives it a row. */
thorp_status chart_note(struct travel *travel, int32_t tile, enum district_state state,
                        thorp_error *error);
thorp_status chart_note_around(struct travel *travel, const thorp_planet *planet, int32_t tile,
                               thorp_error *error);
enum district_state chart_state(const struct travel *travel, const thorp_planet *planet,
                                int32_t tile);
/* A settlement's or a landmark's name, or else "tile 12". `planet` may be NULL. */
const char *place_name(const struct travel *travel, const thorp_planet *planet, int32_t tile,
                       char out[NEWS_SIZE]);
extern const struct request EXPLORED_QUERY;

/* districts.c. The map of a tile, or -1. */
int32_t travel_map_of(const struct travel *travel, int32_t tile);
int32_t travel_colonists_on(const struct travel *travel, int32_t map);
/* Gives a tile a map with a home, unless it has one. A refusal changes nothing. */
thorp_status travel_open_district(struct travel *travel, const thorp_planet *planet, int32_t tile,
                                  struct asker asker);
size_t travel_first_home(const struct travel *travel, int32_t map);
/* Where people and goods arrive at a home. */
struct cell travel_landing(const struct travel *travel, size_t home);

/* cargo.c. A hoard is what lies unreserved on a map's ground, or else a party's store. */
struct hoard {
    int32_t map;
    int32_t store; /* or 0 */
};

struct lot {
    int32_t count;
    double value; /* of them all */
};

/* The first `most` of an item, which are those that would be taken. */
struct lot hoard_lot(const struct travel *travel, struct hoard hoard, int32_t item, int32_t most);
/* Gives the mass of an argument's goods, if they are whole numbers that the hoard has. */
thorp_status hoard_check(const struct travel *travel, struct hoard hoard,
                         const struct argument *goods, struct asker asker, double *mass);
/* They go to `to`, or with NULL are sold. */
thorp_status hoard_take(struct travel *travel, struct hoard hoard, const struct argument *goods,
                        const struct berth *to, thorp_error *error);
thorp_status goods_check_whole(const struct travel *travel, const struct argument *goods,
                               struct asker asker);
int32_t goods_count(const struct argument *goods, size_t item);
struct berth party_berth(const struct travel *travel, size_t party);
/* What a person wears and has in their pack goes out of the world with them. */
thorp_status goods_leave_with(struct travel *travel, size_t person, thorp_error *error);
thorp_status goods_lose(struct travel *travel, enum keeping keeping, int32_t holder,
                        thorp_error *error);
double party_mass(const struct travel *travel, size_t party);
extern const struct request CARGO_QUERY;

/* parties.c. `party` is a row. */
struct span {
    size_t first, end;
    size_t at; /* the last that is passed */
};

ptrdiff_t party_row(const struct travel *travel, int32_t id);
thorp_status party_read(const struct travel *travel, const struct argument *argument,
                        struct asker asker, size_t *out);
struct span party_stages(const struct travel *travel, size_t party);
int32_t party_size(const struct travel *travel, size_t party);
/* Removes it, once it has no people or goods. */
thorp_status party_disband(struct travel *travel, size_t party, thorp_error *error);
thorp_status party_forget_route(struct travel *travel, size_t party, thorp_error *error);
extern const struct request PARTIES_QUERY, TRAVELLERS_QUERY, PARTY_ROUTES_QUERY;

/* departures.c. `who` has dropped their job, and now goes onto the road. */
extern const struct event_kind TRAVELLER_READY;
thorp_status departures_take_road(struct travel *travel, size_t person, thorp_error *error);
/* Somebody who is held so stops fighting and aging, until they are let go. */
thorp_status travel_suspend(struct travel *travel, size_t person, enum hold hold, bool suspended,
                            thorp_error *error);
extern const struct request SEND_ACTION, TURN_ACTION, ESTIMATE_QUERY;

/* progress.c. Moves the parties on, and gives the tick at which one is next due. */
thorp_status parties_advance(struct travel *travel, int64_t *next_due, thorp_error *error);
thorp_status parties_lose_person(struct travel *travel, size_t person, thorp_error *error);

/* market.c */
bool market_is_open(const struct travel *travel, const thorp_planet *planet, int32_t tile);
extern const struct request TRADE_ACTION, MARKET_QUERY;

/* events.c */
thorp_status events_check_rules(const struct travel *travel, thorp_error *error);
/* Gives each event of the road its chance with a party, or with -1 each of those at home. */
thorp_status events_roll(struct travel *travel, ptrdiff_t party, thorp_error *error);
extern const struct request HAPPEN_ACTION;

/* visitors.c. `who` has joined, and becomes a visitor of the faction `what`. */
extern const struct event_kind VISITOR_CAME;

struct guests {
    int32_t count, faction;
    int32_t xenotype; /* or -1 */
    int64_t until;    /* the tick at which they go, or 0 */
    thorp_box place;  /* of one cell, or empty for the colony's home */
};

thorp_status visitors_admit(struct travel *travel, struct guests guests, thorp_error *error);
thorp_status visitors_send_off(struct travel *travel, int64_t *next_due, thorp_error *error);

/* `who` has joined, and is put in a district of the map that they stand on. */
extern const struct event_kind NEWCOMER_LANDED;
thorp_status visitors_house(struct travel *travel, size_t person, thorp_error *error);

/* raiders.c. `who` is a visitor by now, and takes up the item `what`, unless that is -1. */
extern const struct event_kind RAIDER_CAME;
thorp_status raiders_admit(struct travel *travel, struct guests guests, int32_t weapon,
                           float distance, struct asker asker);
thorp_status raiders_set_on(struct travel *travel, size_t person, int32_t weapon,
                            thorp_error *error);

/* news.c */
struct tidings {
    enum news_kind kind;
    int32_t event; /* a row of WorldEvents.csv, for that kind */
    int32_t tile, party;
};

/* It empties the buffer. */
thorp_status news_add(struct travel *travel, struct tidings tidings, struct text_buffer *buffer,
                      thorp_error *error);
/* Adds a name such as "Ada and 2 more". */
void party_name(const struct travel *travel, int32_t id, struct text_buffer *out);
/* The party's name, then `did`, then the tile's. */
thorp_status news_of_party(struct travel *travel, struct tidings tidings, const char *did,
                           thorp_error *error);
extern const char *const NEWS_NAMES[NEWS_KINDS];
extern const struct request WORLD_EVENTS_QUERY;

#endif
