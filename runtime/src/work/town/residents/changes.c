/* How the roll changes: by birth, growing up, leaving and settling. */
#include "base/error.h"
#include "work/living/sleeping.h"
#include "work/town/residents/parts.h"

#include <stdlib.h>

/* By id, the anchors that are nobody's to take. NULL if memory ran out. */
static bool *list_taken(const struct residents *residents)
{
    const struct anchors *anchors = &residents_town(residents)->anchors;
    bool *taken = calloc(anchors->table->rows + 1, sizeof *taken);
    if (taken == NULL)
        return NULL;
    for (int32_t anchor = 1; (size_t)anchor <= anchors->table->rows; anchor++) {
        const ptrdiff_t piece = anchor_piece(residents, anchor);
        taken[anchor] = piece < 0 || residents->furniture->owner[piece] != 0 ||
                        anchor_is_guest_bed(residents, anchor);
    }
    for (size_t person = 0; person < residents->life->people->rows; person++)
        taken[residents->seat[person]] = taken[residents->post[person]] = true;
    return taken;
}

/* They get a seat and a post at home, as far as any are free. */
static void enter(struct residents *residents, size_t person, struct settler settler,
                  const bool *taken)
{
    const struct settlement *town = residents_town(residents);
    const bool is_adult = life_is_adult(residents->life, person);
    settler.role = residents->rules.plain_roles[is_adult ? HELD_BY_ADULTS : HELD_BY_CHILDREN];
    settler.seat = anchor_nearest_free(town, settler.building, ANCHOR_SEAT,
                                       porch_of(town, settler.building), taken);
    settler.post = posts_at_home(residents, &settler, taken);
    moving_enter(residents, person, &settler);
}

thorp_status changes_welcome_child(struct residents *residents, size_t child, size_t mother,
                                   thorp_error *error)
{
    bool *taken = list_taken(residents);
    if (taken == NULL)
        return OUT_OF_MEMORY(error);
    const struct settler settler = {.building = residents->building[mother],
                                    .household = residents->household[mother]};
    enter(residents, child, settler, taken);
    free(taken);
    return THORP_OK;
}

/* To the nearest of those who have none; among equals, the first. */
void changes_pass_on_post(struct residents *residents, size_t leaver)
{
    const struct town_role *role = &residents->rules.roles[residents->role[leaver]];
    const struct cell workplace = residents->workplace[leaver];
    ptrdiff_t heir = -1;
    int32_t least = INT32_MAX;
    for (size_t person = 0; role->post > POST_SEAT && person < residents->life->people->rows;
         person++) {
        const int32_t square = cell_square(residents->workplace[person], workplace);
        if (residents->building[person] != 0 && square < least &&
            residents->role[person] == residents->rules.plain_roles[role->holder]) {
            heir = (ptrdiff_t)person;
            least = square;
        }
    }
    if (heir >= 0) {
        residents->role[heir] = residents->role[leaver];
        residents->post[heir] = residents->post[leaver];
        residents->workplace[heir] = workplace;
    }
    moving_enter(residents, leaver, &(struct settler){0});
}

void changes_come_of_age(struct residents *residents)
{
    const struct resident_rules *rules = &residents->rules;
    for (size_t person = 0; person < residents->life->people->rows; person++) {
        if (residents->building[person] != 0 && life_is_adult(residents->life, person) &&
            rules->roles[residents->role[person]].holder == HELD_BY_CHILDREN)
            residents->role[person] = rules->plain_roles[HELD_BY_ADULTS];
    }
}

/* The free bed nearest to a person, in a building of their size that has a free seat too; or 0. */
static int32_t find_vacancy(const struct residents *residents, size_t person, int32_t wanted,
                            const bool *taken)
{
    const struct settlement *town = residents_town(residents);
    const struct cell feet = residents->bodies->cell[person];
    int32_t nearest = 0;
    for (int32_t building = 1; (size_t)building <= town->buildings.table->rows; building++) {
        if ((wanted != 0 && building != wanted) ||
            town->buildings.body_height[building - 1] > residents->bodies->maps->walker.height ||
            anchor_nearest_free(town, building, ANCHOR_SEAT, feet, taken) == 0)
            continue;
        const int32_t bed = anchor_nearest_free(town, building, ANCHOR_BED, feet, taken);
        if (bed != 0 && (nearest == 0 || cell_square(anchor_cell(town, bed), feet) <
                                             cell_square(anchor_cell(town, nearest), feet)))
            nearest = bed;
    }
    return nearest;
}

static int32_t next_household(const struct residents *residents)
{
    int32_t last = 0;
    for (size_t person = 0; person < residents->life->people->rows; person++)
        last = MAX(last, residents->household[person]);
    return last + 1;
}

static thorp_status check_settler(const struct residents *residents, size_t person,
                                  int32_t building, thorp_error *error)
{
    const struct settlement *town = residents_town(residents);
    if (town == NULL)
        return FAIL(error, THORP_ERR_ACTION, "%s: this colony has no town; start one in a town",
                    SETTLE_ACTION.name);
    if (residents->building[person] != 0)
        return FAIL(error, THORP_ERR_ACTION, "%s: %s lives in building %d already",
                    SETTLE_ACTION.name, column_text(residents->life->name, person),
                    residents->building[person]);
    if ((size_t)building > town->buildings.table->rows)
        return FAIL(error, THORP_ERR_ACTION, "%s: building is %d; give one from 1 to %zu",
                    SETTLE_ACTION.name, building, town->buildings.table->rows);
    return THORP_OK;
}

static thorp_status settle(void *self, struct context *context, const struct argument *arguments,
                           thorp_error *error)
{
    struct residents *residents = self;
    const size_t person = arguments[0].row;
    const int32_t wanted = arguments[1].given ? (int32_t)arguments[1].number : 0;
    TRY(check_settler(residents, person, wanted, error));
    bool *taken = list_taken(residents);
    if (taken == NULL)
        return OUT_OF_MEMORY(error);
    const int32_t bed = find_vacancy(residents, person, wanted, taken);
    if (bed != 0) {
        const struct settler settler = {.building =
                                            residents_town(residents)->anchors.building[bed - 1],
                                        .household = next_household(residents)};
        enter(residents, person, settler, taken);
        sleeping_give_bed(context_system(context, &SLEEPING_SYSTEM), person,
                          (size_t)anchor_piece(residents, bed));
        context->created = settler.building;
    }
    free(taken);
    if (bed == 0)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: there is no bed with a seat to spare in %s; start with a lower "
                    "Residents.Occupancy",
                    SETTLE_ACTION.name, wanted == 0 ? "any building" : "that building");
    return THORP_OK;
}

const struct request SETTLE_ACTION = {
    .name = "People.Settle",
    .description = "A visitor becomes a resident of the town, and gives the id of their building.",
    .act = settle,
    .parameters = {PERSON_PARAMETER("who", "The visitor."),
                   {.name = "building",
                    .type = ARGUMENT_INTEGER,
                    .optional = true,
                    .low = 1,
                    .high = INT32_MAX,
                    .description = "By default, the nearest with a bed and a seat to spare."}},
};
