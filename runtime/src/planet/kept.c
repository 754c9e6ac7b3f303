#include "planet/kept.h"

#include "base/error.h"
#include "base/hash.h"

thorp_status planet_freeze(thorp_planet *planet, thorp_error *error)
{
    for (int32_t tile = 0; tile < planet->grid.count; tile++)
        planet->tiles.state[tile] = UNEXPLORED;
    char hash[THORP_HASH_SIZE];
    TRY(state_hash(&planet->state, hash, error));
    planet->print = XXH3_64bits(hash, sizeof hash);
    planet->keepers = 1;
    return THORP_OK;
}

/* Several readers of a planet may get here at once. The first copy stays. */
static thorp_status make_copy(thorp_planet *planet, thorp_error *error)
{
    thorp_planet *copy = NULL;
    TRY(planet_fork(planet, &copy, error));
    TRY(planet_finish(copy, planet_freeze(copy, error), &copy));
    const thorp_planet *none = NULL;
    if (!atomic_compare_exchange_strong(&planet->kept, &none, copy))
        planet_release(copy);
    return THORP_OK;
}

thorp_status planet_keep(const thorp_planet *planet, const thorp_planet **out, thorp_error *error)
{
    const bool is_kept = planet->keepers > 0;
    if (!is_kept && planet->kept == NULL)
        TRY(make_copy((thorp_planet *)planet, error));
    *out = planet_retain(is_kept ? planet : planet->kept);
    return THORP_OK;
}

const thorp_planet *planet_retain(const thorp_planet *kept)
{
    if (kept != NULL)
        atomic_fetch_add(&((thorp_planet *)kept)->keepers, 1);
    return kept;
}

void planet_release(const thorp_planet *kept)
{
    thorp_planet *planet = (thorp_planet *)kept;
    if (planet != NULL && atomic_fetch_sub(&planet->keepers, 1) == 1)
        planet_destroy(planet);
}
