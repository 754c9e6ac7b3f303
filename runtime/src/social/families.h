/* Partners, rivals, births, grief and the care of infants, in a society and a colony alike. */
#ifndef THORP_SOCIAL_FAMILIES_H
#define THORP_SOCIAL_FAMILIES_H

#include "life/bodies.h"

struct families;

extern const struct system FAMILIES_SYSTEM;

/* Among founders: the woman in a row and the man after her are partners, and the parents of so many
 * who come next. */
void families_found(struct families *families, size_t mother, size_t children);

/* The row of a person's partner, or -1. */
ptrdiff_t families_partner_of(const struct families *families, size_t row);

/* In a colony: the row of an infant who waits for this person to come, or -1. */
ptrdiff_t families_infant_calling(const struct families *families, size_t row);

#endif
