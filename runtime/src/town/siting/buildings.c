/* Which buildings a town wants, and in what order from its middle. Those alike share a layout. */
#include "town/siting/town.h"

#include <stdlib.h>

enum {
    MAX_PLANS = 255,
    LOT_RISE = 4 /* how far above the square a landmark should still fit */
};

enum shape {
    SHAPE_PLAIN,
    SHAPE_WIDE,
    SHAPE_DEEP,
    SHAPES
};

struct wish {
    int32_t plan;
    int32_t turn; /* in which it was chosen */
    float rank;   /* the least is nearest the middle */
    enum shape shape;
    int32_t extra_floors;
    const struct layout *layout;
};

thorp_status town_compile(struct town *town, const struct brief *brief, struct layout **out,
                          thorp_error *error)
{
    if (!LIST_RESERVE(town->layouts))
        return OUT_OF_MEMORY(error);
    TRY(layout_compile(town->rules, brief, out, error));
    town->layouts.items[town->layouts.count++] = *out;
    return THORP_OK;
}

static thorp_status want(struct town *town, const struct layout *layout, thorp_error *error)
{
    if (!LIST_RESERVE(town->wanted))
        return OUT_OF_MEMORY(error);
    town->wanted.items[town->wanted.count++] = layout;
    return THORP_OK;
}

/* Storeys for tall people may not all fit under any sky. */
static thorp_status compile_landmark(struct town *town, struct brief brief, struct layout **out,
                                     thorp_error *error)
{
    for (; brief.floors > town->tuning.landmark_floors[0]; brief.floors--) {
        const thorp_status status = town_compile(town, &brief, out, NULL);
        if (status == THORP_OK)
            return THORP_OK;
        if (status != THORP_ERR_LIMIT)
            break;
    }
    return town_compile(town, &brief, out, error);
}

/* Their floors are spread over the range, with the tallest first. */
static thorp_status want_landmarks(struct town *town, thorp_error *error)
{
    const struct town_tuning *tuning = &town->tuning;
    const int32_t least = tuning->landmark_floors[0];
    const int32_t choices = MAX(tuning->landmark_floors[1] - least, 0) + 1;
    for (int32_t i = 0; i < tuning->landmarks; i++) {
        struct brief brief = brief_plain(town->style_row, tuning->landmark);
        const double luck = draw_unit(town_draw(town, DRAW_TOWN_LANDMARK, (uint64_t)i));
        if (least > 0)
            brief.floors =
                least + (int32_t)((tuning->landmarks - 1 - i + luck) / tuning->landmarks * choices);
        struct layout *layout;
        TRY(compile_landmark(town, brief, &layout, error));
        TRY(want(town, layout, error));
    }
    return THORP_OK;
}

/* Plans take turns in proportion to their weights, so that none repeats much before all are seen.
 * A `use` of -1 is any. Gives -1 if no such plan has any weight. */
static int32_t next_plan(const struct town *town, const int32_t counts[MAX_PLANS], int32_t use)
{
    const struct rules_file *plans = rules_file(town->rules, "Plans");
    int32_t best = -1;
    double soonest = 0;
    for (size_t plan = 0; plan < rules_rows(plans); plan++) {
        const double weight = rules_number(plans, plan, "Weight");
        if (weight <= 0 || (use >= 0 && rules_index(plans, plan, "Use") != use))
            continue;
        const uint64_t luck =
            town_draw(town, DRAW_TOWN_PLAN, draw_address_of(rules_key(plans, plan)));
        const double due = (counts[plan] + draw_unit(luck)) / weight;
        if (best < 0 || due < soonest) {
            best = (int32_t)plan;
            soonest = due;
        }
    }
    return best;
}

static int compare_wishes(const void *a, const void *b)
{
    const struct wish *first = a;
    const struct wish *second = b;
    if (first->rank != second->rank)
        return first->rank < second->rank ? -1 : 1;
    return first->turn - second->turn;
}

/* One of each use comes before all the others. Returns their number. */
static size_t list_wishes(const struct town *town, struct wish *wishes, int32_t count)
{
    static const int32_t essentials[] = {BUILDING_HOME, BUILDING_INN, BUILDING_MARKET,
                                         BUILDING_WORKSHOP};
    const struct rules_file *plans = rules_file(town->rules, "Plans");
    int32_t counts[MAX_PLANS] = {0};
    size_t listed = 0;
    for (int32_t turn = 0; turn < count; turn++) {
        const bool essential = (size_t)turn < COUNT_OF(essentials);
        int32_t plan = essential ? next_plan(town, counts, essentials[turn]) : -1;
        plan = plan < 0 ? next_plan(town, counts, -1) : plan;
        if (plan < 0)
            break;
        const uint64_t luck = town_draw(town, DRAW_TOWN_SHAPE, (uint64_t)plan);
        const enum shape shape = (luck % SHAPES + (uint64_t)counts[plan]++) % SHAPES;
        const float remoteness = 1 - (float)rules_number(plans, (size_t)plan, "Centrality");
        const float rank = roll(town_draw(town, DRAW_TOWN_PLAN, 0), (uint64_t)turn) * remoteness;
        wishes[listed++] = (struct wish){plan, turn, essential ? rank - 1 : rank, .shape = shape};
    }
    qsort(wishes, listed, sizeof *wishes, compare_wishes);
    for (size_t i = 0; i < listed; i++)
        wishes[i].extra_floors =
            (town->tuning.extra_floors + 1) * (int32_t)(listed - 1 - i) / (int32_t)listed;
    return listed;
}

/* Only a building that has stairs already is made taller. */
static struct brief brief_of(const struct town *town, const struct wish *wish,
                             const struct layout *plain)
{
    thorp_box all = {0};
    int32_t floors = 1;
    for (const struct layout_room *room = plain->rooms; room < plain->rooms + plain->room_count;
         room++) {
        const thorp_box walled = box_grown(&room->box, 1, 0, 0);
        box_include(&all, &walled);
        floors = room->section == 0 ? MAX(floors, room->floor + 1) : floors;
    }
    const float stretch = town->tuning.stretch;
    struct brief brief = brief_plain(town->style_row, wish->plan);
    if (wish->shape == SHAPE_WIDE && stretch > 0)
        brief.width = (int32_t)((float)(all.end[0] - all.min[0]) * (1 + stretch));
    if (wish->shape == SHAPE_DEEP && stretch > 0)
        brief.depth = (int32_t)((float)(all.end[1] - all.min[1]) * (1 + stretch));
    if (floors > 1 && wish->extra_floors > 0)
        brief.floors = floors + wish->extra_floors;
    return brief;
}

/* One that cannot be built as wished is built to its plan. */
static thorp_status grant(struct town *town, const struct wish *first, struct wish *wish,
                          const struct layout *plain, thorp_error *error)
{
    const struct brief brief = brief_of(town, wish, plain);
    wish->layout = plain;
    if (brief.width < 0 && brief.depth < 0 && brief.floors < 0)
        return THORP_OK;
    for (const struct wish *other = first; other < wish; other++) {
        if (other->plan == wish->plan && other->shape == wish->shape &&
            (other->extra_floors == wish->extra_floors || plain->floors == 1)) {
            wish->layout = other->layout;
            return THORP_OK;
        }
    }
    struct layout *layout;
    const thorp_status status = town_compile(town, &brief, &layout, NULL);
    if (status == THORP_OK)
        wish->layout = layout;
    return status == THORP_ERR_MEMORY ? OUT_OF_MEMORY(error) : THORP_OK;
}

static thorp_status want_wishes(struct town *town, struct wish *wishes, size_t count,
                                thorp_error *error)
{
    struct layout *plain[MAX_PLANS] = {0};
    for (struct wish *wish = wishes; wish < wishes + count; wish++) {
        const struct brief brief = brief_plain(town->style_row, wish->plan);
        if (plain[wish->plan] == NULL)
            TRY(town_compile(town, &brief, &plain[wish->plan], error));
        TRY(grant(town, wishes, wish, plain[wish->plan], error));
        TRY(want(town, wish->layout, error));
    }
    if (town->wanted.count == 0)
        return FAIL(error, THORP_ERR_RULES,
                    "every Weight in Plans.csv is 0, so a town has nothing to build; raise one");
    return THORP_OK;
}

thorp_status choose_buildings(struct town *town, thorp_error *error)
{
    TRY(want_landmarks(town, error));
    struct wish *wishes = calloc((size_t)town->tuning.buildings, sizeof *wishes);
    if (wishes == NULL)
        return OUT_OF_MEMORY(error);
    const size_t count = list_wishes(town, wishes, town->tuning.buildings - town->tuning.landmarks);
    const thorp_status status = want_wishes(town, wishes, count, error);
    free(wishes);
    return status;
}

/* A tower on high ground loses the floors that would be above the sky. */
thorp_status fit_landmarks(struct town *town, thorp_error *error)
{
    const int32_t least = town->tuning.landmark_floors[0];
    const int32_t room = town->world->voxels.size[2] - town->middle.z - LOT_RISE;
    for (int32_t i = 0; i < town->tuning.landmarks && least > 0; i++) {
        const struct layout *tall = town->wanted.items[i];
        if (tall->size[2] <= room)
            continue;
        const int32_t storey = tall->storey;
        struct brief brief = brief_plain(town->style_row, tall->plan);
        brief.floors = MAX(tall->floors - ROUND_UP(tall->size[2] - room, storey) / storey, least);
        struct layout *lower;
        TRY(town_compile(town, &brief, &lower, error));
        town->wanted.items[i] = lower;
    }
    return THORP_OK;
}

static int32_t ground_covered(const struct layout *layout)
{
    return layout->size[0] * layout->size[1];
}

/* Lowers `smallest` to any plan of its use that covers less. */
static thorp_status find_smallest(struct town *town, const struct layout **smallest,
                                  thorp_error *error)
{
    const struct rules_file *plans = rules_file(town->rules, "Plans");
    for (size_t plan = 0; plan < rules_rows(plans); plan++) {
        if (rules_number(plans, plan, "Weight") <= 0 ||
            rules_index(plans, plan, "Use") != (int32_t)(*smallest)->use)
            continue;
        const struct brief brief = brief_plain(town->style_row, (int32_t)plan);
        struct layout *layout;
        TRY(town_compile(town, &brief, &layout, error));
        if (ground_covered(layout) < ground_covered(*smallest))
            *smallest = layout;
    }
    return THORP_OK;
}

thorp_status want_smaller(struct town *town, thorp_error *error)
{
    const struct layout *smallest[BUILDING_USES] = {0};
    for (size_t i = 0; i < town->wanted.count; i++) {
        const struct layout *wanted = town->wanted.items[i];
        if (wanted->plan == town->tuning.landmark)
            continue;
        if (smallest[wanted->use] == NULL) {
            smallest[wanted->use] = wanted;
            TRY(find_smallest(town, &smallest[wanted->use], error));
        }
        town->wanted.items[i] = smallest[wanted->use];
    }
    return THORP_OK;
}
