/* A district's look over its animals: it gives them pastures and feed, and finds its herders work.
 */
#include "work/trades/husbandry/parts.h"

struct survey {
    struct husbandry *husbandry;
    size_t home;
    int32_t map;
    size_t count;
    struct quarry finds[MAX_STANDING_JOBS];
};

static void add_find(struct survey *survey, struct quarry find)
{
    for (size_t i = 0; i < survey->count; i++) {
        if (survey->finds[i].id == find.id)
            return;
    }
    if (survey->count < COUNT_OF(survey->finds))
        survey->finds[survey->count++] = find;
}

/* The row of the district's nearest that an animal can walk to, or -1; among equals, the first. */
static ptrdiff_t nearest_pasture(const struct survey *survey, struct cell from)
{
    const struct zones *zones = survey->husbandry->zones;
    const struct map *map = &zones->items->maps->list[survey->map];
    ptrdiff_t nearest = -1;
    int32_t least = INT32_MAX;
    for (size_t zone = 0; zone < zones->table->rows; zone++) {
        const struct cell middle = zones_cells(zones, zone)[zones->size[zone] / 2];
        struct cell stand;
        if (zones->kind[zone] == ZONE_PASTURE && zones->map[zone] == survey->map &&
            homes_owner(survey->husbandry->board->homes, survey->map, middle) == survey->home &&
            cell_square(middle, from) < least &&
            reach_find_stand(map, from, middle, survey->husbandry->trips->rules.reach, &stand)) {
            least = cell_square(middle, from);
            nearest = (ptrdiff_t)zone;
        }
    }
    return nearest;
}

static ptrdiff_t pasture_for(const struct survey *survey, size_t animal)
{
    struct animals *animals = survey->husbandry->animals;
    const struct zones *zones = survey->husbandry->zones;
    ptrdiff_t pasture = zones_row_of_id(zones, animals_custody(animals, animal).pasture);
    if (pasture < 0) {
        pasture = nearest_pasture(survey, animals_cell(animals, animal));
        animals_set_pasture(animals, animal, pasture < 0 ? 0 : zones->id[pasture]);
    }
    return pasture;
}

struct trough_look {
    struct survey *survey;
    ptrdiff_t pasture;
    ptrdiff_t feed; /* a stack in one of them, or -1 */
};

static bool look_in_trough(void *visitor, size_t piece)
{
    struct trough_look *look = visitor;
    const struct husbandry *husbandry = look->survey->husbandry;
    const struct furniture *furniture = husbandry->furniture;
    const struct cell cell = furniture->cell[piece];
    const struct want full = husbandry->rules.full_trough;
    if (zones_at(husbandry->zones, look->survey->map, cell.x, cell.y) != look->pasture)
        return false;
    const int32_t held =
        items_count_held(husbandry->items, KEPT_IN_STORE, furniture->store[piece], full.good);
    if (2 * held <= full.count && items_available(husbandry->items, full.good) > 0)
        add_find(look->survey, (struct quarry){cell, furniture->id[piece]});
    if (look->feed < 0)
        look->feed = items_first_held(husbandry->items, KEPT_IN_STORE, furniture->store[piece]);
    return false;
}

static thorp_status eat_from(struct husbandry *husbandry, size_t animal, size_t stack,
                             thorp_error *error)
{
    struct items *items = husbandry->items;
    const float each = items->catalogue.kinds[items->stacks.item[stack]].nutrition *
                       husbandry->rules.fodder_per_nutrition;
    const float room = animals_room_for_fodder(husbandry->animals, animal);
    if (each <= 0 || room < each)
        return THORP_OK;
    const int32_t count = (int32_t)MIN(room / each, (float)items->stacks.count[stack]);
    animals_give_fodder(husbandry->animals, animal, each * (float)count);
    return items_spend(items, stack, count, CAUSE_FED, error);
}

static thorp_status see_to_troughs(struct survey *survey, size_t animal, size_t pasture,
                                   thorp_error *error)
{
    struct husbandry *husbandry = survey->husbandry;
    const struct zones *zones = husbandry->zones;
    const struct cell cell = animals_cell(husbandry->animals, animal);
    const thorp_box bounds = box_between(zones->min[pasture], zones->max[pasture]);
    struct trough_look look = {survey, (ptrdiff_t)pasture, -1};
    furniture_visit(husbandry->furniture, survey->map, &bounds, USE_TROUGH, look_in_trough, &look);
    const bool eats = look.feed >= 0 &&
                      animals_fed(husbandry->animals, animal) < husbandry->rules.feed_below &&
                      zones_at(zones, survey->map, cell.x, cell.y) == look.pasture;
    return eats ? eat_from(husbandry, animal, (size_t)look.feed, error) : THORP_OK;
}

thorp_status stock_survey(struct husbandry *husbandry, struct context *context, size_t home,
                          thorp_error *error)
{
    const struct animals *animals = husbandry->animals;
    struct board *board = husbandry->board;
    struct survey survey = {.husbandry = husbandry, .home = home, .map = board->homes->map[home]};
    for (size_t animal = 0; animal < animals_count(animals); animal++) {
        if (animals_custody(animals, animal).keeper != (int32_t)home + 1 ||
            animals_map(animals, animal) != survey.map)
            continue;
        const ptrdiff_t pasture = pasture_for(&survey, animal);
        if (pasture >= 0 && husbandry->rules.full_trough.good >= 0)
            TRY(see_to_troughs(&survey, animal, (size_t)pasture, error));
        if (has_produce(husbandry, animal, *context->tick))
            add_find(&survey,
                     (struct quarry){animals_cell(animals, animal), animals_id(animals, animal)});
    }
    if (husbandry->rules.herd_job < 0)
        return THORP_OK;
    const struct standing_work work = {.kind = husbandry->rules.herd_job, .home = home};
    return quarry_keep_standing(board, context, work, survey.finds,
                                board->life->people->rows > 0 ? survey.count : 0, error);
}
