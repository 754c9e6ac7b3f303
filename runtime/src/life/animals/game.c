/* What hunters see of animals, and do to them. */
#include "life/animals/parts.h"

void animals_visit(const struct animals *animals, int32_t map, const thorp_box *box,
                   animal_visitor *visit, void *visitor)
{
    for (size_t herd = herds_next_in(animals, map, box, 0); herd < animals->herds.table->rows;
         herd = herds_next_in(animals, map, box, herd + 1)) {
        size_t juniors = herd_size(animals, herd);
        FOR_MEMBERS (row, animals, herd) {
            juniors--;
            if (box_holds(box, animals_cell(animals, row)))
                visit(visitor, row, juniors);
        }
    }
}

void animals_startle(struct animals *animals, size_t row, struct cell threat)
{
    const size_t herd = (size_t)herds_row_of_id(&animals->herds, animals->herd[row]);
    if (animals->herds.keeper[herd] != 0)
        return;
    animals->herds.calm_until[herd] = 0;
    herd_flee(animals, herd, row, threat);
    herd_file_clocks(animals, herd);
    context_wake(animals->context, &ANIMALS_SYSTEM);
}

thorp_status animals_slay(struct animals *animals, size_t row, thorp_error *error)
{
    TRY(roster_strike(animals, row, DIED_HUNTED, error));
    context_wake(animals->context, &ANIMALS_SYSTEM);
    return roster_sweep(animals, error);
}
