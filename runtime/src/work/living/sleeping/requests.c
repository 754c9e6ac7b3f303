/* Giving people beds, and listing who has one. */
#include "base/error.h"
#include "work/living/sleeping/parts.h"

static thorp_status assign(void *self, struct context *context, const struct argument *arguments,
                           thorp_error *error)
{
    (void)context;
    struct sleeping *sleeping = self;
    const struct furniture *furniture = sleeping->furniture;
    const size_t person = arguments[0].row;
    if (!arguments[1].given) {
        beds_own(sleeping, person, -1);
        return THORP_OK;
    }
    const int32_t id = (int32_t)arguments[1].number;
    const ptrdiff_t bed = furniture_row_of_id(furniture, id);
    if (bed < 0 || furniture_kind_of(furniture, (size_t)bed)->use != USE_BED)
        return FAIL(error, THORP_ERR_ACTION, "%s: bed %d is %s; give the id of a bed in furniture",
                    ASSIGN_BED_ACTION.name, id,
                    bed < 0 ? "not there"
                            : rules_key(furniture->rules, (size_t)furniture->kind[bed]));
    if (furniture->map[bed] != sleeping->bodies->map[person])
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: bed %d is not in the district where %s is; choose one that is",
                    ASSIGN_BED_ACTION.name, id, column_text(sleeping->bodies->life->name, person));
    const ptrdiff_t ousted = life_row_of_id(sleeping->bodies->life, furniture->owner[bed]);
    if (ousted >= 0 && (size_t)ousted != person) {
        beds_own(sleeping, (size_t)ousted, -1);
        board_rouse(sleeping->board, (size_t)ousted);
    }
    sleeping_give_bed(sleeping, person, (size_t)bed);
    return THORP_OK;
}

const struct request ASSIGN_BED_ACTION = {
    .name = "People.AssignBed",
    .description = "Gives a person a bed to keep, which its owner loses.",
    .act = assign,
    .parameters = {PERSON_PARAMETER("who", "The one who is to sleep in it."),
                   {.name = "bed",
                    .type = ARGUMENT_INTEGER,
                    .optional = true,
                    .low = 1,
                    .high = INT32_MAX,
                    .description = "Its id. Without it they give up theirs, and choose again."}},
};

static thorp_status list_lodgings(const void *self, const struct context *context,
                                  const struct argument *arguments, struct table *out,
                                  thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct sleeping *sleeping = self;
    TRY(table_grow(out, sleeping->bodies->life->people->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    int32_t *bed = TABLE_VALUES(out, "bed", int32_t);
    uint8_t *housed = TABLE_VALUES(out, "housed", uint8_t);
    TRY(table_check_complete(out, error));
    for (size_t person = 0; person < out->rows; person++) {
        id[person] = life_id(sleeping->bodies->life, person);
        bed[person] = sleeping->bed[person];
        housed[person] = sleeping_is_housed(sleeping, person);
    }
    return THORP_OK;
}

const struct request LODGINGS_QUERY = {
    .name = "lodgings",
    .description = "The id of each person's bed or 0, and whether it is inside a room.",
    .answer = list_lodgings,
};

static thorp_status list_housing(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct sleeping *sleeping = self;
    TRY(table_grow(out, sleeping->board->homes->table->rows, error));
    int32_t *district = TABLE_VALUES(out, "district", int32_t);
    int32_t *people = TABLE_VALUES(out, "people", int32_t);
    int32_t *unhoused = TABLE_VALUES(out, "unhoused", int32_t);
    int32_t *bedless = TABLE_VALUES(out, "bedless", int32_t);
    int32_t *free_beds = TABLE_VALUES(out, "free_beds", int32_t);
    int32_t *indoors = TABLE_VALUES(out, "free_beds_indoors", int32_t);
    TRY(table_check_complete(out, error));
    for (size_t home = 0; home < out->rows; home++) {
        const struct housing housing = sleeping_count_housing(sleeping, home);
        district[home] = (int32_t)home;
        people[home] = (int32_t)housing.people;
        unhoused[home] = (int32_t)housing.unhoused;
        bedless[home] = (int32_t)housing.bedless;
        free_beds[home] = (int32_t)housing.free_beds;
        indoors[home] = (int32_t)housing.free_beds_indoors;
    }
    return THORP_OK;
}

const struct request HOUSING_QUERY = {
    .name = "housing",
    .description = "How many of each district lack a bed in a room, or any, and its free beds.",
    .answer = list_housing,
};
