/* A society or a colony in a save. */
#include "base/error.h"
#include "life/life.h"
#include "nav/maps.h"
#include "planet/kept.h"
#include "sim/extensions.h"
#include "sim/replay/recording.h"
#include "sim/save/stream.h"
#include "social/own_rule.h"

#include <string.h>

static void put_notes(struct writer *writer, const struct notes *notes)
{
    put_number(writer, notes->count);
    for (size_t note = 0; note < notes->count; note++) {
        put_text(writer, notes_name(notes, note));
        put_text(writer, notes_text(notes, note));
    }
}

void put_simulation(struct writer *writer, const thorp_sim *sim, const struct notes *notes)
{
    const struct context *context = &sim->context;
    put_number(writer, context->measures);
    put_rules(writer, context->rules);
    const struct maps *maps = context_system(context, &MAPS_SYSTEM);
    if (maps != NULL) {
        put_kept_planet(writer, maps->list[0].world->planet, context->rules);
        put_number(writer, maps->count);
        for (size_t map = 0; map < maps->count; map++)
            put_map(writer, maps->list[map].world);
    }
    put_state(writer, &context->state);
    put_notes(writer, notes);
}

static void put_whole(struct writer *writer, const void *thing)
{
    const thorp_sim *sim = thing;
    put_simulation(writer, sim, &sim->notes);
}

/* Counts and ticks then have room to go on without overflowing. */
static bool has_modest_integers(const struct table *table)
{
    bool modest = true;
    for (size_t c = 0; c < table->column_count; c++) {
        const thorp_column *column = &table->columns[c]->about;
        const int64_t *values = column->data;
        for (size_t i = 0; column->type == THORP_INT64 && i < table->rows * column->width; i++)
            modest &= values[i] > INT64_MIN / 4 && values[i] < INT64_MAX / 4;
    }
    return modest;
}

thorp_status verify_simulation(const struct reader *reader, const thorp_sim *sim)
{
    const struct context *context = &sim->context;
    const size_t built_in = sim->extensions ? extensions_first_table(sim) : context->state.count;
    const int64_t ticks_a_day = context->kind == THORP_COLONY ? TICKS_PER_DAY : 1;
    if (*context->day != (int64_t)context->metrics->rows || *context->tick < 0 ||
        *context->tick / ticks_a_day != *context->day)
        return unsound(reader, "values");
    for (size_t t = 0; t < built_in; t++) {
        if (!has_modest_integers(context->state.tables[t]))
            return unsound(reader, "values");
    }
    for (size_t i = 0; i < context->instance_count; i++) {
        const struct system_instance *instance = &context->instances[i];
        if (instance->system->verify == NULL)
            continue;
        const thorp_status status = instance->system->verify(instance->self, context);
        if (status != THORP_OK)
            return status == THORP_ERR_MEMORY ? OUT_OF_MEMORY(reader->error)
                                              : unsound(reader, "values");
    }
    return THORP_OK;
}

static thorp_status check_people(const void *life, size_t rows, thorp_error *error)
{
    return life_check_room(life, rows, error);
}

static thorp_status take_maps(struct reader *reader, const thorp_rules *rules,
                              const thorp_planet *kept, struct maps *maps)
{
    uint64_t count = 0;
    TRY(take_number(reader, &count));
    if (count < 1 || count > MAX_MAPS)
        return unsound(reader, "maps");
    while (maps->count < count) {
        thorp_world *world = NULL;
        TRY(take_map(reader, rules, kept, &world));
        maps_add(maps, world);
    }
    return THORP_OK;
}

static thorp_status take_land(struct reader *reader, const struct context *context)
{
    const thorp_planet *kept = NULL;
    TRY(take_kept_planet(reader, context->rules, &kept));
    const thorp_status status =
        take_maps(reader, context->rules, kept, context_system(context, &MAPS_SYSTEM));
    planet_release(kept);
    return status;
}

static thorp_status take_note(struct reader *reader, struct notes *notes)
{
    char name[THORP_MAX_NAME_BYTES + 1];
    TRY(take_text(reader));
    if (reader->text_length >= sizeof name)
        return unsound(reader, "notes");
    memcpy(name, reader->text, reader->text_length + 1);
    TRY(take_text(reader));
    const thorp_status status = notes_set(notes, name, reader->text, reader->error);
    return status == THORP_OK || status == THORP_ERR_MEMORY ? status : unsound(reader, "notes");
}

static thorp_status take_notes(struct reader *reader, struct notes *notes)
{
    uint64_t count = 0;
    TRY(take_number(reader, &count));
    if (count > THORP_MAX_NOTES)
        return unsound(reader, "notes");
    for (uint64_t note = 0; note < count; note++)
        TRY(take_note(reader, notes));
    return notes->count == count ? THORP_OK : unsound(reader, "notes");
}

static thorp_status fill(struct reader *reader, thorp_sim *sim)
{
    const struct context *context = &sim->context;
    if (context->kind == THORP_COLONY)
        TRY(take_land(reader, context));
    const struct life *life = context_system(context, &LIFE_SYSTEM);
    const struct saved_tables tables = {IN_SIMULATION, &context->state, context->rules, {0}};
    TRY(take_state(reader, tables, &(struct row_limit){life->people, life, check_people}));
    TRY(verify_simulation(reader, sim));
    TRY(take_notes(reader, &sim->notes));
    TRY(recording_begin(sim, reader->error));
    return sim->extensions != NULL ? extensions_verify(sim, reader->error) : THORP_OK;
}

static thorp_status take_simulation(struct reader *reader, thorp_sim_kind kind,
                                    const thorp_engine *engine, void *out)
{
    uint64_t measures = 0;
    TRY(take_number(reader, &measures));
    if (measures & ~(uint64_t)ALL_MEASURES)
        return unsound(reader, "metrics");
    thorp_rules *rules = NULL;
    thorp_sim *sim = NULL;
    TRY(take_rules(reader, &rules));
    thorp_status status =
        own_rule_check(rules, engine->rule, reader->place, THORP_ERR_SAVE, reader->error);
    if (status == THORP_OK)
        status = extensions_pick(rules, engine, reader->place, THORP_ERR_SAVE,
                                 &(struct extension_list){0}, reader->error);
    if (status == THORP_OK)
        status = sim_declare(kind, rules, (uint32_t)measures, engine, &sim, reader->error);
    rules_release(rules);
    if (status != THORP_OK)
        return blame_rules(reader, status);
    return sim_finish(sim, fill(reader, sim), out);
}

static thorp_status take_society(struct reader *reader, const thorp_engine *engine, void *out)
{
    return take_simulation(reader, THORP_SOCIETY, engine, out);
}

static thorp_status take_colony(struct reader *reader, const thorp_engine *engine, void *out)
{
    return take_simulation(reader, THORP_COLONY, engine, out);
}

const struct save_kind SOCIETY_SAVE = {"society", put_whole, take_society};
const struct save_kind COLONY_SAVE = {"colony", put_whole, take_colony};

const struct save_kind *save_kind_of(const thorp_sim *sim)
{
    return sim->context.kind == THORP_COLONY ? &COLONY_SAVE : &SOCIETY_SAVE;
}
