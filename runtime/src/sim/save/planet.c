/* A planet in a save. Its grid is rebuilt from the rules. */
#include "base/error.h"
#include "planet/kept.h"
#include "sim/save/stream.h"

/* What stands before the maps of a world or a colony. */
enum {
    NO_PLANET,
    PLANET_OF_SAME_RULES,
    PLANET_OF_OWN_RULES
};

static void put_planet(struct writer *writer, const void *thing)
{
    const thorp_planet *planet = thing;
    put_rules(writer, planet->rules);
    put_state(writer, &planet->state);
}

static thorp_status fill(struct reader *reader, const thorp_planet *planet)
{
    const struct saved_tables tables = {IN_PLANET, &planet->state, planet->rules, {0}};
    TRY(take_state(reader, tables, NULL));
    return planet_verify(planet) ? THORP_OK : unsound(reader, "values");
}

static thorp_status take_tables(struct reader *reader, const thorp_rules *rules, thorp_planet **out)
{
    thorp_planet *planet = NULL;
    TRY(planet_create(rules, &planet, reader->error));
    return planet_finish(planet, fill(reader, planet), out);
}

static thorp_status take_planet(struct reader *reader, const thorp_engine *engine, void *out)
{
    (void)engine;
    thorp_rules *rules = NULL;
    TRY(take_rules(reader, &rules));
    const thorp_status status = take_tables(reader, rules, out);
    rules_release(rules);
    return status;
}

void put_kept_planet(struct writer *writer, const thorp_planet *kept, const thorp_rules *rules)
{
    if (kept == NULL) {
        put_number(writer, NO_PLANET);
    } else if (rules_are_equal(kept->rules, rules)) {
        put_number(writer, PLANET_OF_SAME_RULES);
        put_state(writer, &kept->state);
    } else {
        put_number(writer, PLANET_OF_OWN_RULES);
        put_planet(writer, kept);
    }
}

thorp_status take_kept_planet(struct reader *reader, const thorp_rules *rules,
                              const thorp_planet **out)
{
    *out = NULL;
    uint64_t form = 0;
    TRY(take_number(reader, &form));
    if (form == NO_PLANET)
        return THORP_OK;
    if (form > PLANET_OF_OWN_RULES)
        return unsound(reader, "maps");
    thorp_planet *planet = NULL;
    TRY(form == PLANET_OF_SAME_RULES ? take_tables(reader, rules, &planet)
                                     : take_planet(reader, NULL, &planet));
    TRY(planet_finish(planet, planet_freeze(planet, reader->error), &planet));
    *out = planet;
    return THORP_OK;
}

const struct save_kind PLANET_SAVE = {"planet", put_planet, take_planet};
