/* Seats that stand by tables. */
#include "work/living/eating/parts.h"

enum {
    SEATED_WITHIN = 1 /* columns of a seat's place */
};

struct search {
    const struct eating *eating;
    size_t person;
    struct cell feet;
    bool found;
    struct cell spot;
};

static bool visit_near(struct search *search, struct cell cell, int32_t radius,
                       enum furniture_use use, furniture_visitor *visit)
{
    const struct eating *eating = search->eating;
    const thorp_box own = box_of_cell(cell);
    const thorp_box near = box_grown(&own, radius, radius, radius);
    return furniture_count(eating->furniture, use) > 0 &&
           furniture_visit(eating->furniture, eating->bodies->map[search->person], &near,
                           (int32_t)use, visit, search);
}

static bool take_any(void *visitor, size_t piece)
{
    (void)visitor;
    (void)piece;
    return true;
}

static bool is_by_table(void *visitor, size_t seat)
{
    struct search *search = visitor;
    return visit_near(search, search->eating->furniture->cell[seat],
                      search->eating->rules.table_reach, USE_TABLE, take_any);
}

static struct cell place_of(const struct furniture *furniture, size_t seat, int32_t place)
{
    return furniture_kind_place(furniture_kind_of(furniture, seat), furniture->cell[seat],
                                furniture->facing[seat], place);
}

/* The nearest wins; among equals, the first. */
static void consider_place(struct search *search, size_t seat, struct cell cell)
{
    const struct bodies *bodies = search->eating->bodies;
    if (search->found && cell_square(cell, search->feet) >= cell_square(search->spot, search->feet))
        return;
    const struct nearest_query query = {
        .near = cell, .columns = SEATED_WITHIN, .from = &search->feet};
    struct held_cell sitter;
    struct cell spot;
    if (is_by_table(search, seat) &&
        nav_nearest(bodies_nav(bodies, search->person), &query, &spot) &&
        bodies_held_near(bodies, search->person, spot, SEATED_WITHIN, &sitter, 1) == 0 &&
        !alarms_near(search->eating->trips->alarms, bodies->map[search->person], spot, 0)) {
        search->found = true;
        search->spot = spot;
    }
}

static bool consider(void *visitor, size_t seat)
{
    struct search *search = visitor;
    const struct furniture *furniture = search->eating->furniture;
    if (!residents_may_use(search->eating->residents, search->person, seat))
        return false;
    for (int32_t place = 0; place < furniture_kind_of(furniture, seat)->capacity; place++)
        consider_place(search, seat, place_of(furniture, seat, place));
    return false;
}

static bool is_sat_on_by_table(void *visitor, size_t seat)
{
    struct search *search = visitor;
    const struct furniture *furniture = search->eating->furniture;
    const thorp_box feet = box_of_cell(search->feet);
    const thorp_box near = box_grown(&feet, SEATED_WITHIN, SEATED_WITHIN, SEATED_WITHIN);
    for (int32_t place = 0; place < furniture_kind_of(furniture, seat)->capacity; place++) {
        if (box_holds(&near, place_of(furniture, seat, place)))
            return is_by_table(search, seat);
    }
    return false;
}

bool seats_find(const struct eating *eating, size_t person, struct cell *out)
{
    struct search search = {
        .eating = eating, .person = person, .feet = eating->bodies->cell[person]};
    visit_near(&search, search.feet, eating->rules.seat_radius, USE_SEAT, consider);
    if (search.found)
        *out = search.spot;
    return search.found;
}

bool seats_is_at_table(const struct eating *eating, size_t person)
{
    struct search search = {
        .eating = eating, .person = person, .feet = eating->bodies->cell[person]};
    return visit_near(&search, search.feet, SEATED_WITHIN + eating->furniture->reach, USE_SEAT,
                      is_sat_on_by_table);
}
