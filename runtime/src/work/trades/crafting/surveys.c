/* Taking stock of a district, and sharing its stations among its standing bills. */
#include "base/error.h"
#include "work/districts/stock.h"
#include "work/trades/crafting/parts.h"

#include <string.h>

enum {
    MAX_STATIONS = 256 /* of one district that are kept at work */
};

/* What is being carried counts too, or more would be made meanwhile. */
static void take_stock(const struct crafting *crafting, size_t home, int64_t counts[MAX_ITEM_KINDS])
{
    const struct items *items = crafting->places.items;
    const struct board *board = crafting->places.board;
    memset(counts, 0, crafting->catalogue->item_count * sizeof *counts);
    stock_count(items, board->homes, home, counts);
    for (size_t person = 0; person < board->life->people->rows; person++) {
        if (homes_of_person(board->homes, person) != home)
            continue;
        FOR_HELD (stack, items, KEPT_IN_HANDS, life_id(board->life, person))
            counts[items->stacks.item[stack]] += items->stacks.count[stack];
    }
}

static bool is_standing_in(const struct bills *bills, size_t bill, size_t home)
{
    return (size_t)bills->home[bill] == home && bills->mode[bill] != BILL_COUNT;
}

struct bill_census crafting_count_bills(const struct crafting *crafting, size_t home, int32_t good)
{
    const struct bills *bills = &crafting->bills;
    struct bill_census census = {0};
    for (size_t bill = 0; bill < bills->table->rows; bill++) {
        if (!is_standing_in(bills, bill, home) ||
            !catalogue_fits(crafting->catalogue, good, bills->product[bill]))
            continue;
        census.automatic += bills->automatic[bill];
        census.asked += !bills->automatic[bill];
    }
    return census;
}

static void count_what_is_left(const struct crafting *crafting, size_t home)
{
    const struct bills *bills = &crafting->bills;
    int64_t stock[MAX_ITEM_KINDS];
    bool counted = false;
    for (size_t bill = 0; bill < bills->table->rows; bill++) {
        if (!is_standing_in(bills, bill, home))
            continue;
        if (bills->mode[bill] == BILL_FOREVER) {
            bills->left[bill] = INT32_MAX;
            continue;
        }
        if (!counted)
            take_stock(crafting, home, stock);
        counted = true;
        bills->left[bill] = (int32_t)MAX(bills->target[bill] - stock[bills->product[bill]], 0);
    }
}

static bool takes(const struct crafting *crafting, struct making making, int32_t item)
{
    const struct wants *ingredients = &crafting->recipes[making.recipe].ingredients;
    for (size_t i = 0; i < ingredients->count; i++) {
        if (catalogue_fits(crafting->catalogue, ingredients->list[i].good, item))
            return true;
    }
    const int32_t material = crafting->catalogue->kinds[item].material;
    return material >= 0 && (making.material < 0 || making.material == material) &&
           recipe_works(crafting, making, material);
}

static bool is_wanted(const struct crafting *crafting, size_t piece, int32_t item)
{
    for (size_t bill = 0; bill < crafting->bills.table->rows; bill++) {
        if (bill_wants_piece(crafting, bill, piece) &&
            takes(crafting, bill_making(&crafting->bills, bill), item))
            return true;
    }
    return false;
}

thorp_status crafting_tidy(struct crafting *crafting, size_t piece, thorp_error *error)
{
    struct items *items = crafting->places.items;
    const struct berth store = furniture_store(crafting->places.furniture, piece);
    for (ptrdiff_t stack = items_first_held(items, KEPT_IN_STORE, store.holder); stack >= 0;) {
        const ptrdiff_t next = items_next_held(items, (size_t)stack);
        if (!is_wanted(crafting, piece, items->stacks.item[stack]))
            TRY(items_move(items, (size_t)stack, items->stacks.count[stack],
                           on_ground(store.map, store.cell), error));
        stack = next;
    }
    return THORP_OK;
}

static bool is_ready(const struct crafting *crafting, size_t bill, size_t piece)
{
    return bill_wants_piece(crafting, bill, piece) &&
           recipe_lacks(crafting, bill_making(&crafting->bills, bill), piece) < 0 &&
           bill_has_hands(crafting, bill);
}

/* Whether a counted bill could be worked on at a piece, so that standing ones make way. */
static bool crafting_is_booked(const struct crafting *crafting, size_t piece)
{
    for (size_t bill = 0; bill < crafting->bills.table->rows; bill++) {
        if (crafting->bills.mode[bill] == BILL_COUNT && is_ready(crafting, bill, piece))
            return true;
    }
    return false;
}

struct survey {
    struct crafting *crafting;
    size_t home;
    size_t count;
    size_t pieces[MAX_STATIONS];
    int32_t jobs[MAX_STATIONS]; /* the row of Jobs.csv that each is to have, or -1 */
};

static bool list_station(void *visitor, size_t piece)
{
    struct survey *survey = visitor;
    const struct workplaces *places = &survey->crafting->places;
    if (homes_owner(places->board->homes, places->furniture->map[piece],
                    places->furniture->cell[piece]) == survey->home) {
        survey->jobs[survey->count] = -1;
        survey->pieces[survey->count++] = piece;
        survey->crafting->serves_next[piece] = 0;
    }
    return survey->count == MAX_STATIONS;
}

/* A bill takes a station for each trip's worth that it has left, the one that it has first. */
static void give_stations(struct survey *survey, size_t bill)
{
    const struct crafting *crafting = survey->crafting;
    const struct bills *bills = &crafting->bills;
    const int64_t share =
        (int64_t)recipe_yield(crafting, bill_making(bills, bill)) * crafting->batches_per_trip;
    int64_t left = bills->left[bill];
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < survey->count && left > 0; i++) {
            const size_t piece = survey->pieces[i];
            if (survey->jobs[i] >= 0 ||
                (crafting->serving[piece] == bills->id[bill]) != (pass == 0) ||
                !is_ready(crafting, bill, piece) || crafting_is_booked(crafting, piece))
                continue;
            survey->jobs[i] = crafting->recipes[bills->recipe[bill]].job;
            crafting->serves_next[piece] = bills->id[bill];
            left -= share;
        }
    }
}

static thorp_status keep_jobs(const struct survey *survey, struct context *context, int32_t job,
                              thorp_error *error)
{
    const struct workplaces *places = &survey->crafting->places;
    struct cell targets[MAX_STATIONS];
    struct standing_work work = {.kind = job, .home = survey->home, .targets = targets};
    for (size_t i = 0; i < survey->count; i++) {
        if (survey->jobs[i] == job)
            targets[work.count++] = places->furniture->cell[survey->pieces[i]];
    }
    work.max_workers = (int32_t)work.count;
    return board_keep_standing(places->board, context, &work, error);
}

thorp_status crafting_survey(struct crafting *crafting, struct context *context, size_t home,
                             thorp_error *error)
{
    const struct workplaces *places = &crafting->places;
    const struct board *board = places->board;
    struct survey survey = {.crafting = crafting, .home = home};
    count_what_is_left(crafting, home);
    furniture_visit(places->furniture, board->homes->map[home], homes_territory(board->homes, home),
                    USE_STATION, list_station, &survey);
    for (size_t bill = 0; bill < crafting->bills.table->rows; bill++) {
        if (is_standing_in(&crafting->bills, bill, home))
            give_stations(&survey, bill);
    }
    for (size_t i = 0; i < survey.count; i++) {
        const size_t piece = survey.pieces[i];
        if (crafting->serving[piece] == 0 || !workplaces_is_in_use(places, piece, 0))
            crafting->serving[piece] = crafting->serves_next[piece];
        TRY(crafting_tidy(crafting, piece, error));
    }
    for (int32_t job = 0; (size_t)job < board->kinds.count; job++) {
        if (board->kinds.list[job].effect == JOB_CRAFT)
            TRY(keep_jobs(&survey, context, job, error));
    }
    return THORP_OK;
}
