/* Damage that is done in memory, since most of the time of a load goes on what it cannot damage. */
#include "damage.h"
#include "nav/maps.h"
#include "playing.h"
#include "sim/replay/player.h"
#include "sim/save/stream.h"

#include <stdlib.h>
#include <string.h>

enum {
    TABLE_EDITS = 32,
    JOURNAL_EDITS = 2,
    MOST_COLUMNS = 4096,
    LARGE_STAGE_ONE_IN = 31,
    REPLAYED_TICKS = 6
};

/* A column of numbers that has rows. */
struct site {
    struct column *column;
    size_t rows;
    const thorp_world *world; /* or NULL, if it is the simulation's own */
};

struct sites {
    struct site list[MOST_COLUMNS];
    size_t count;
};

static void add_sites(struct sites *sites, const struct state *state, const thorp_world *world)
{
    for (size_t t = 0; t < state->count; t++) {
        const struct table *table = state->tables[t];
        for (size_t c = 0; table->rows > 0 && c < table->column_count; c++) {
            if (table->columns[c]->about.type != THORP_TEXT && sites->count < MOST_COLUMNS)
                sites->list[sites->count++] = (struct site){table->columns[c], table->rows, world};
        }
    }
}

static bool would_load(const thorp_sim *sim, struct site site)
{
    const struct reader reader = {.place = "the trial", .error = fresh_error()};
    const thorp_column *about = &site.column->about;
    return is_accepted(check_labelled(&reader, site.column, site.rows, about->label_count)) &&
           (site.world == NULL || world_verify(site.world)) &&
           is_accepted(verify_simulation(&reader, sim));
}

static void try_edit(const thorp_sim *sim, struct site site, const struct edit *edit)
{
    const struct span span = {0, site.rows * site.column->row_bytes, site.column->about.type};
    char *before = malloc(span.size);
    memcpy(before, site.column->data, span.size);
    edit_column(&span, edit, site.column->data);
    if (!would_load(sim, site))
        memcpy(site.column->data, before, span.size);
    free(before);
}

/* Keeps each edit that the loader's checks let through. */
static void damage_tables(thorp_sim *sim, const struct edit *edits)
{
    static struct sites sites;
    sites.count = 0;
    add_sites(&sites, &sim->context.state, NULL);
    const struct maps *maps = context_system(&sim->context, &MAPS_SYSTEM);
    for (size_t map = 0; maps != NULL && map < maps->count; map++)
        add_sites(&sites, &maps->list[map].world->state, maps->list[map].world);
    for (size_t i = 0; sites.count > 0 && i < TABLE_EDITS; i++)
        try_edit(sim, sites.list[edits[i].column % sites.count], &edits[i]);
}

struct tables_input {
    uint32_t stage, luck;
    struct edit edits[TABLE_EDITS];
};

static bool use_tables(const char *bytes, size_t size)
{
    struct tables_input input;
    if (size < sizeof input)
        return false;
    memcpy(&input, bytes, sizeof input);
    thorp_sim *sim = NULL;
    const bool is_large = input.stage % LARGE_STAGE_ONE_IN == 1;
    MUST(sim_snapshot, stage_of(is_large ? STAGE_HAMLET : input.stage % STAGE_HAMLET), &sim);
    damage_tables(sim, input.edits);
    void *save = NULL;
    MUST(thorp_sim_save_bytes, sim, &save, &size);
    thorp_sim_destroy(sim);
    const bool accepted = load_simulation(save, size, &input.luck);
    thorp_free(save);
    return accepted;
}

/* It has an action and a checkpoint in each tick. */
static const thorp_replay *short_replay(void)
{
    static thorp_replay *replay;
    if (replay != NULL)
        return replay;
    thorp_sim *colony = NULL;
    MUST(thorp_sim_fork, stage_of(STAGE_FIGHT), NULL, &(uint64_t){2}, &colony);
    MUST(thorp_colony_hash_every_tick, colony, true);
    for (int tick = 0; tick < REPLAYED_TICKS; tick++) {
        MUST(thorp_sim_submit, colony, "Tasks.Haul", "{}", NULL);
        MUST(thorp_sim_step, colony, 1);
    }
    void *bytes = NULL;
    size_t size = 0;
    MUST(thorp_colony_save_replay_bytes, colony, &bytes, &size);
    MUST(thorp_replay_load_bytes, bytes, size, NULL, &replay);
    thorp_free(bytes);
    thorp_sim_destroy(colony);
    return replay;
}

/* It shares the start. */
static thorp_replay *copy_of(const thorp_replay *sound)
{
    thorp_replay *replay = malloc(sizeof *replay);
    memcpy(replay, sound, sizeof *replay);
    replay->journal = memcpy(malloc(sound->journal_size), sound->journal, sound->journal_size);
    replay->log = table_create(sound->log->name, sound->log->rows);
    MUST(table_copy_columns, replay->log, sound->log);
    return replay;
}

static void damage_replay(thorp_replay *replay, const struct edit *edit)
{
    const size_t size = replay->journal_size;
    const struct {
        void *values;
        struct span span;
    } parts[] = {
        {replay->journal, {0, size, THORP_UINT8}},
        {replay->log->columns[LOG_TICK]->data,
         {0, replay->log->rows * sizeof(int64_t), THORP_INT64}},
        {&replay->last_tick, {0, sizeof(int64_t), THORP_INT64}},
        {replay->last_parts, {0, sizeof replay->last_parts, THORP_UINT64}},
        {replay->last_hash, {0, THORP_HASH_SIZE - 1, THORP_UINT8}},
    };
    const size_t part = edit->column % (COUNT_OF(parts) + 1);
    if (part < COUNT_OF(parts))
        edit_column(&parts[part].span, edit, parts[part].values);
    else
        replay->journal_size = size - edit->place % size;
}

static bool use_journal(const char *bytes, size_t size)
{
    struct edit edits[JOURNAL_EDITS];
    if (size < sizeof edits)
        return false;
    memcpy(edits, bytes, sizeof edits);
    thorp_replay *replay = copy_of(short_replay());
    for (size_t i = 0; i < JOURNAL_EDITS; i++)
        damage_replay(replay, &edits[i]);
    const bool accepted = replay_verify(replay);
    if (accepted) {
        ACCEPTS(thorp_replay_seek, replay, thorp_replay_last_tick(replay));
        ACCEPTS(thorp_replay_seek, replay, thorp_sim_tick(replay->start) + 1);
    }
    replay->start = NULL;
    thorp_replay_destroy(replay);
    return accepted;
}

static void deal_tables(uint64_t *luck, struct text_buffer *out)
{
    deal_noise(luck, sizeof(struct tables_input), out);
}

static void deal_journal(uint64_t *luck, struct text_buffer *out)
{
    deal_noise(luck, JOURNAL_EDITS * sizeof(struct edit), out);
}

const struct target TABLES_TARGET = {"tables", deal_tables, use_tables, false};
const struct target JOURNAL_TARGET = {"journal", deal_journal, use_journal, false};
