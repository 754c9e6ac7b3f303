/* What the files of crafting share. */
#ifndef THORP_WORK_TRADES_CRAFTING_PARTS_H
#define THORP_WORK_TRADES_CRAFTING_PARTS_H

#include "work/trades/crafting.h"
#include "work/trades/workplaces.h"

enum {
    MAX_BILLS = 4096
};

/* A row of Recipes.csv. */
struct recipe {
    int32_t job;
    const struct rules_item *stations; /* rows of Furniture.csv */
    size_t station_count;
    struct wants ingredients, products;
    uint8_t stuff; /* a bit for each category that it works, or 0 if it has `products` */
    double work, least_level, taint;
};

/* Rows are in order of priority. */
struct bills {
    struct table *table;
    int32_t *id;
    int32_t *recipe, *product, *material;
    int32_t *mode, *target;
    int32_t *left; /* products to make; of a standing bill, as of its last survey */
    int64_t *made;
    int32_t *home;
    int32_t *station; /* the id of the only piece that will do, or 0 */
    int32_t *task;    /* a counted bill's */
    uint8_t *paused;  /* of a standing bill; a counted one goes by its task */
    uint8_t *automatic;
};

struct crafting {
    struct workplaces places;
    const struct catalogue *catalogue;
    const struct rules_file *rules;
    size_t recipe_count;
    struct recipe *recipes;
    struct buffer *recipe_memory; /* shared with forks */
    int32_t batches_per_trip;
    int64_t survey_seconds;
    double clean_level;

    struct bills bills;
    int32_t *last_id;
    /* By a piece's row: the ids of the standing bill that it serves, and will after this batch. */
    int32_t *serving, *serves_next;
    int64_t *crafted_today;
};

/* recipes.c */
thorp_status recipes_read(struct crafting *crafting, thorp_error *error);
bool recipe_makes(const struct crafting *crafting, struct making making);
bool recipe_suits(const struct crafting *crafting, int32_t recipe, size_t piece);

/* Whether a recipe works a material, which its product takes. */
bool recipe_works(const struct crafting *crafting, struct making making, int32_t material);

/* How many of the product a batch gives. */
int32_t recipe_yield(const struct crafting *crafting, struct making making);

/* What a batch at a piece would be: this settles the material, and lists the ingredients. */
struct batch_plan {
    struct making making;
    struct wants wants;
};
struct batch_plan recipe_plan(const struct crafting *crafting, struct making making, size_t piece);

/* bills.c. Those that find something give a row, or -1. */
static inline struct making bill_making(const struct bills *bills, size_t bill)
{
    return (struct making){bills->recipe[bill], bills->product[bill], bills->material[bill]};
}

ptrdiff_t bill_with_id(const struct bills *bills, int32_t id);
ptrdiff_t bill_of_task(const struct bills *bills, int32_t task_id);
ptrdiff_t bill_task(const struct crafting *crafting, size_t bill);

/* The piece that a counted bill's task is at. */
ptrdiff_t bill_piece(const struct crafting *crafting, size_t bill);
bool bill_is_paused(const struct crafting *crafting, size_t bill);

/* Whether a bill wants work done, and this piece is a place for it. */
bool bill_wants_piece(const struct crafting *crafting, size_t bill, size_t piece);

/* Whether any of those who might work on it has the skill. */
bool bill_has_hands(const struct crafting *crafting, size_t bill);

/* The first is for a counted bill whose task is ending. */
thorp_status bill_forget(struct crafting *crafting, size_t bill, thorp_error *error);
thorp_status bill_remove(struct crafting *crafting, struct context *context, size_t bill,
                         thorp_error *error);

/* seating.c */
struct cell bill_first_seat(const struct crafting *crafting, const struct bill *bill,
                            const struct posting *crew);

/* Ends the bills whose own station has gone, and finds stations for counted ones that have none. */
thorp_status bills_mind_stations(struct crafting *crafting, struct context *context,
                                 thorp_error *error);

/* surveys.c. The first shares a district's stations among its standing bills. The second puts on
 * the ground what no bill wants of a piece's store. */
thorp_status crafting_survey(struct crafting *crafting, struct context *context, size_t home,
                             thorp_error *error);
thorp_status crafting_tidy(struct crafting *crafting, size_t piece, thorp_error *error);

extern const struct trade CRAFT_TRADE;
extern const struct request ADD_BILL_ACTION, PAUSE_BILL_ACTION, MOVE_BILL_ACTION,
    REMOVE_BILL_ACTION, BILLS_QUERY, RECIPES_QUERY;

#endif
