/* What the files of hauling share. */
#ifndef THORP_WORK_TRADES_HAULING_PARTS_H
#define THORP_WORK_TRADES_HAULING_PARTS_H

#include "base/error.h"
#include "nav/list.h"
#include "work/trade.h"
#include "work/trades/hauling.h"
#include "work/trips.h"

#include <string.h>

enum {
    MAX_HAUL_JOBS = 32, /* repeats the schema's limit, and is as many as a worker considers */
    SHELF_COLUMNS = SECTION * SECTION,
    ALL_LINES = (1 << SECTION) - 1
};

/* Hauling.csv. */
struct hauling_rules {
    int32_t job; /* a row of Jobs.csv, or -1 */
    int64_t survey_ticks;
    size_t max_jobs;
    int32_t max_workers;
    int32_t storage_radius;
    int32_t default_priority;
};

/* A bit for each column of a chunk: by x, and then by y. */
struct shelf_bits {
    uint16_t lines[SECTION];
};

/* The part of a stockpile that is in one chunk. */
struct shelf {
    thorp_box box;
    bool is_tried; /* the search in hand has nothing left to try here */

    /* What it held when its chunk had these signatures, and its zone this revision. */
    bool has_gaps; /* what every search reads comes first, in one line of the processor's cache */
    uint64_t partial_items;
    int64_t revision_seen;
    struct chunk_signatures stacks_seen;
    struct shelf_bits empty, partial, barren;
    uint64_t partial_items_in[SECTION]; /* by x */

    /* Those known to be out of reach of `seen_from`, while the map is at these versions. */
    struct shelf_bits cut_off;
    struct cell seen_from;
    uint64_t nav_seen, voxels_seen;

    struct shelf_bits untried; /* by the search in hand, unless `is_tried` */

    struct shelf_bits own;
    int32_t columns[SHELF_COLUMNS]; /* by spot: rows of the zones' columns */
};

struct stockpile {
    size_t zone;
    int32_t priority;
    size_t home; /* in whose territory its middle lies */
    size_t first_shelf, end_shelf;
    int64_t revision_seen; /* by the patches that it lies in */

    /* Of all its shelves, as they were in this round. */
    uint64_t round_seen;
    bool has_gaps;
    uint64_t partial_items;

    uint64_t allowed[MAX_ITEM_KINDS / 64];
};

/* A cache of the stockpiles, which storage_refresh brings up to date. */
struct storage {
    uint64_t layout; /* 1 more than the generations of the tables that it follows, or 0 */
    uint64_t revisions;
    uint64_t round; /* counts the refreshes */
    uint64_t epoch; /* rises with each layout, when any stack's rank may have changed */
    int32_t top_priority;
    struct stockpile *piles;
    size_t count, room;
    struct shelf *shelves;
    size_t shelf_count, shelf_room;
    struct buffer *pile_of_zone;
    struct list serving;          /* a run of piles for each home, and then one of them all */
    struct buffer *first_serving; /* where each of those runs starts, and the last one ends */
};

/* Stacks of one ware and rank. */
struct lot {
    struct ware ware;
    int32_t rank;
};

struct stray {
    uint32_t stack, lot;
    uint32_t line; /* its x in the chunk */
};

/* A cache of the stacks in one chunk that rank below the best stockpile. */
struct patch {
    size_t lot_count, stray_count;
    struct list shunned; /* those that are marked as out of reach, which are in no lot */
    uint64_t epoch_seen;
    struct chunk_signatures stacks_seen;
    uint32_t shunned_lines; /* a bit for each x that has any of those */
    struct lot *lots;
    struct stray *strays;
    size_t lot_room, stray_room;
};

struct hauling {
    struct items *items;
    struct zones *zones;
    struct board *board;
    struct trips *trips;
    const struct homes *homes;
    struct hauling_rules rules;

    int32_t *priority; /* by a zone's row; 0 for the default */
    struct column *filter;
    int32_t *claimant; /* by a column's row: the id of the last person to set out for it */
    uint8_t *shunned;  /* by a stack's row: a survey found it out of reach */

    struct storage *storage;
    struct patch *patches[MAX_MAPS];
    size_t patch_counts[MAX_MAPS];
    struct patch spare;  /* only its memory, in which the next patch is sorted */
    struct list visited; /* the patches of the survey in hand */
};

static inline int32_t priority_of(const struct hauling *hauling, size_t zone)
{
    return hauling->priority[zone] != 0 ? hauling->priority[zone] : hauling->rules.default_priority;
}

static inline bool pile_allows(const struct stockpile *pile, int32_t item)
{
    return (pile->allowed[item / 64] >> (item % 64) & 1) != 0;
}

/* Items share the bits of `partial_items`, so a bit only says that one may be there. */
static inline uint64_t bit_of_item(int32_t item)
{
    return (uint64_t)1 << (item % 64);
}

static inline size_t spot_of(struct cell cell)
{
    return (size_t)cell.x % SECTION * SECTION + (size_t)cell.y % SECTION;
}

static inline bool has_spot(const struct shelf_bits *bits, size_t spot)
{
    return (bits->lines[spot / SECTION] >> (spot % SECTION) & 1) != 0;
}

static inline void flip_spot(struct shelf_bits *bits, size_t spot)
{
    bits->lines[spot / SECTION] ^= (uint16_t)(1 << (spot % SECTION));
}

/* The square of the distance to the nearest of the columns between two corners. */
static inline int32_t gap_to(struct cell from, struct cell min, struct cell max)
{
    return cell_flat_square(
        from, (struct cell){CLAMP(from.x, min.x, max.x), CLAMP(from.y, min.y, max.y), 0});
}

static inline bool has_any(const struct shelf_bits *bits)
{
    static const struct shelf_bits none;
    return memcmp(bits, &none, sizeof none) != 0;
}

static inline bool ware_equal(struct ware a, struct ware b)
{
    return a.item == b.item && a.material == b.material && a.quality == b.quality;
}

static inline bool lot_equal(struct lot a, struct lot b)
{
    return ware_equal(a.ware, b.ware) && a.rank == b.rank;
}

static inline bool is_perishable(const struct hauling *hauling, int32_t item)
{
    return hauling->items->catalogue.kinds[item].rot_days > 0;
}

/* filters.c. A name that is no good's is passed over. */
void filter_compile(const struct catalogue *catalogue, const char *filter, struct stockpile *pile);

/* shelves.c. All that reads the storage follows a refresh, with no change to a stack since. */
thorp_status storage_refresh(const struct hauling *hauling, thorp_error *error);
void storage_release(struct storage *storage);
int32_t storage_rank(const struct hauling *hauling, size_t stack);

struct pile_list {
    const uint32_t *piles;
    size_t count;
};

/* Those that a district uses, its own first; or with `anywhere` all, on any map. */
struct pile_list storage_piles(const struct hauling *hauling, size_t home, bool anywhere);

/* One of the storage's, with what it and its shelves hold brought up to date. */
const struct stockpile *storage_inspect(const struct hauling *hauling, size_t nth);

/* storage.c. On whose behalf storage is looked for. */
struct outlook {
    const struct hauling *hauling;
    size_t home;
    int32_t map;
    struct cell from; /* a footing, which every place must have a route from and back to */
    bool anywhere;    /* and not only in the district's own stockpiles and those near its home */
};

/* False if nobody can stand on the home's map. */
bool outlook_of_home(const struct hauling *hauling, size_t home, struct outlook *out);

/* Reaches it, and may go there. */
bool outlook_gets_at(const struct outlook *outlook, struct cell cell);

struct place {
    size_t zone, column;
    int32_t room;
};

struct storage_search {
    struct lot lot;
    struct cell near;
    const struct place *taken; /* which are passed over */
    size_t taken_count;
};

/* In the nearest of the stockpiles of the highest priority that have room: the top of a like stack,
 * or else an empty column. */
bool storage_find(const struct outlook *outlook, const struct storage_search *search,
                  struct place *out);

/* patches.c. A patch's number counts chunks, with y varying fastest. */
thorp_status patch_refresh(struct hauling *hauling, int32_t map, struct cell chunk,
                           uint32_t *number, thorp_error *error);
void patch_forget(const struct hauling *hauling, int32_t map, struct cell cell);
void patches_release(struct hauling *hauling);

/* A chunk's columns, from the floor to the sky. */
static inline thorp_box box_of_chunk(struct cell chunk)
{
    return (thorp_box){{chunk.x * SECTION, chunk.y * SECTION, 0},
                       {(chunk.x + 1) * SECTION, (chunk.y + 1) * SECTION, MAX_HEIGHT}};
}

/* survey.c */
thorp_status survey_district(struct hauling *hauling, struct context *context, size_t home,
                             thorp_error *error);

/* carrying.c */
extern const struct trade CARRYING;

/* orders.c: adds the stacks of an item around a cell to a task that was asked for. */
thorp_status hauling_follow_load(void *self, struct context *context, size_t task, int32_t item,
                                 struct cell cell, thorp_error *error);

/* orders.c and requests.c */
extern const struct request HAUL_ACTION;
extern const struct request *const HAULING_REQUESTS[];

#endif
