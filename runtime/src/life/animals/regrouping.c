/* Herds split when they grow large or are parted, and join when they are small and meet. */
#include "life/animals/parts.h"

static bool are_together(const struct animals *animals, size_t herd, size_t row, size_t other)
{
    const struct cell here = animals_cell(animals, row), there = animals_cell(animals, other);
    return cell_columns_apart(here, there) <= animals->tuning.stray_distance &&
           nav_reaches(herd_map(animals, herd)->nav, there, here);
}

/* Those who have strayed leave together; or else, from a large herd, every other one. */
static thorp_status split(struct animals *animals, size_t herd, thorp_error *error)
{
    const struct herds *herds = &animals->herds;
    const size_t leader = herd_leader(animals, herd);
    const double most = herd_kind(animals, herd)->herd_size * animals->tuning.split_above;
    size_t strays = 0, adults = 0;
    FOR_MEMBERS (row, animals, herd) {
        strays += row != leader && !are_together(animals, herd, leader, row);
        adults += animal_growth(animals, row) == 1;
    }
    if ((strays == 0 && (double)adults <= most) || !roster_has_room(animals, 0))
        return THORP_OK;
    const size_t offshoot = herds->table->rows;
    size_t place = 0;
    FOR_MEMBERS (row, animals, herd) {
        const bool stays = strays > 0 ? row == leader || are_together(animals, herd, leader, row)
                                      : place++ % 2 == 0;
        if (stays)
            continue;
        if (herds->table->rows == offshoot)
            TRY(roster_add_herd(animals, herds->kind[herd], herds->map[herd],
                                animals_cell(animals, row), error));
        herd_inherit(herds, offshoot, herd);
        animals->herd[row] = herds->id[offshoot];
    }
    return THORP_OK;
}

/* It joins the eldest herd that it may. */
static bool join(const struct animals *animals, size_t herd)
{
    const struct herds *herds = &animals->herds;
    const size_t most = (size_t)herd_kind(animals, herd)->herd_size;
    for (size_t host = 0; herd_size(animals, herd) < most && host < herd; host++) {
        if (herds->kind[host] != herds->kind[herd] || herds->map[host] != herds->map[herd] ||
            herds->keeper[host] != herds->keeper[herd] ||
            herds->pasture[host] != herds->pasture[herd] ||
            herd_size(animals, host) + herd_size(animals, herd) > most ||
            !are_together(animals, host, herd_leader(animals, host), herd_leader(animals, herd)))
            continue;
        FOR_MEMBERS (row, animals, herd)
            animals->herd[row] = herds->id[host];
        return true;
    }
    return false;
}

thorp_status herds_regroup(struct animals *animals, thorp_error *error)
{
    for (size_t herd = animals->herds.table->rows; herd-- > 0;) {
        if (join(animals, herd))
            TRY(roster_sweep(animals, error));
    }
    const size_t herds = animals->herds.table->rows;
    for (size_t herd = 0; herd < herds; herd++)
        TRY(split(animals, herd, error));
    return animals_refresh(animals, error);
}
