/* Where somebody who is down is carried to. */
#include "work/trades/medicine/parts.h"

enum {
    SHORE_COLUMNS = 4, /* how far from a patient a footing is looked for */
    ELBOW_COLUMNS = 12
};

/* From the worst to the best. */
enum lodging {
    LODGING_PERIL,
    LODGING_AFIELD,
    LODGING_AT_HOME,
    LODGING_INDOORS,
    LODGING_BED
};

bool refuges_is_perilous(const struct medicine *medicine, int32_t map, struct cell cell)
{
    const struct taskmaster *taskmaster = medicine->taskmaster;
    return alarms_near(taskmaster->alarms, map, cell, 0) ||
           !is_dry(medicine->bodies->maps->list[map].world, cell) ||
           comfort_is_too_hot(taskmaster->comfort, map, cell);
}

static enum lodging lodging_at(const struct medicine *medicine, size_t patient, struct cell cell)
{
    const struct homes *homes = medicine->board->homes;
    const int32_t map = medicine->bodies->map[patient];
    if (refuges_is_perilous(medicine, map, cell))
        return LODGING_PERIL;
    if (sleeping_bed_at(medicine->sleeping, patient, cell) >= 0)
        return LODGING_BED;
    if (rooms_at(medicine->rooms, map, cell) >= 0)
        return LODGING_INDOORS;
    return cell_columns_apart(cell, homes->cell[homes_of_person(homes, patient)]) <=
                   medicine->taskmaster->rules.home_radius
               ? LODGING_AT_HOME
               : LODGING_AFIELD;
}

/* Each of these finds one kind of place that has a route from `from`. */
typedef bool place_finder(const struct medicine *medicine, size_t patient, struct cell from,
                          struct cell *out);

static bool find_bed(const struct medicine *medicine, size_t patient, struct cell from,
                     struct cell *out)
{
    return sleeping_find_place(medicine->sleeping, patient, from, out);
}

static bool find_room(const struct medicine *medicine, size_t patient, struct cell from,
                      struct cell *out)
{
    return comfort_find_room(medicine->taskmaster->comfort, patient, from,
                             life_key(medicine->life, patient), out);
}

static bool find_home(const struct medicine *medicine, size_t patient, struct cell from,
                      struct cell *out)
{
    const struct homes *homes = medicine->board->homes;
    const size_t home = homes_of_person(homes, patient);
    if (homes->map[home] != medicine->bodies->map[patient] || !homes_footing(homes, home, out) ||
        !nav_reaches(bodies_nav(medicine->bodies, patient), from, *out))
        return false;
    *out = bodies_free_cell(medicine->bodies, patient, *out, ELBOW_COLUMNS, &(struct spiral){0});
    return true;
}

/* Where they would flee to if they could. */
static bool find_safety(const struct medicine *medicine, size_t patient, struct cell from,
                        struct cell *out)
{
    const struct job_kinds *kinds = &medicine->board->kinds;
    struct choice choice = {.person = patient};
    const struct thinker thinker = {
        .taskmaster = medicine->taskmaster, .person = patient, .footing = from, .choice = &choice};
    if (kinds->flee < 0 || !fleeing_aim(&thinker, kinds->list[kinds->flee].radius))
        return false;
    *out = choice.place;
    return true;
}

bool refuges_find(const struct medicine *medicine, size_t patient, bool asked, struct cell *out)
{
    static place_finder *const FINDERS[] = {find_bed, find_room, find_home};
    const struct bodies *bodies = medicine->bodies;
    enum lodging present = lodging_at(medicine, patient, bodies->cell[patient]);
    if (asked && present == LODGING_AT_HOME)
        present = LODGING_AFIELD;
    struct cell from = bodies->cell[patient];
    if (present == LODGING_BED ||
        (!nav_standable(bodies_nav(bodies, patient), from) &&
         !map_footing_within(&bodies->maps->list[bodies->map[patient]], bodies->cell[patient],
                             SHORE_COLUMNS, &from)))
        return false;
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(FINDERS) && !found; i++)
        found = FINDERS[i](medicine, patient, from, out) &&
                lodging_at(medicine, patient, *out) > present;
    if (present != LODGING_PERIL ||
        (found && !triage_cannot_wait(medicine, patient, cell_columns_apart(*out, from))))
        return found;
    return find_safety(medicine, patient, from, out) || found;
}
