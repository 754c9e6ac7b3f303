#include "draw/figures/parts.h"

void add_part(struct bench bench, int part)
{
    if (part < PART_HAIR)
        add_body(bench, (enum garb)(part - PART_BODY));
    else if (part < PART_HAT)
        add_hair(bench, (enum hair_style)(part - PART_HAIR));
    else if (part < PART_BEARD)
        add_hat(bench, (enum hat)(part - PART_HAT));
    else if (part == PART_BEARD)
        add_beard(bench);
    else if (part == PART_FOOD)
        add_food(bench);
    else
        add_implement(bench, (enum implement)(part - PART_TOOL));
}
