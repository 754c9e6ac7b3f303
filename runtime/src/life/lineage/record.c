/* Keeping the record as people come and go. */
#include "base/error.h"
#include "life/deaths.h"
#include "life/lineage/parts.h"

#include <math.h>

const char *const FATE_NAMES[FATES] = {"here", "died", "left"};

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct lineage *lineage = self;
    lineage->life = context_system(context, &LIFE_SYSTEM);
    struct table *table = lineage->table = state_add(&context->state, "lineage", 0);
    table_limit(table, MAX_PERSON_ID);
    TABLE_BIND_LABELLED(table, "sex", lineage->sex, SEX_NAMES);
    TABLE_BIND(table, "mother", lineage->parent[SEX_FEMALE]);
    TABLE_BIND(table, "father", lineage->parent[SEX_MALE]);
    TABLE_BIND(table, "partner", lineage->partner);
    TABLE_BIND(table, "generation", lineage->generation);
    TABLE_BIND(table, "youngest_child", lineage->youngest);
    TABLE_BIND(table, "elder_by_mother", lineage->elder[SEX_FEMALE]);
    TABLE_BIND(table, "elder_by_father", lineage->elder[SEX_MALE]);
    TABLE_BIND_LABELLED(table, "fate", lineage->fate, FATE_NAMES);
    TABLE_BIND(table, "born", lineage->born);
    TABLE_BIND(table, "gone", lineage->gone);
    TABLE_BIND(table, "years", lineage->years);
    lineage->name = table_add(table, "name", THORP_TEXT);
    if (lineage->life->in_colony)
        lineage->last_name = table_add(table, "last_name", THORP_TEXT);
    return THORP_OK;
}

thorp_status lineage_enrol(struct lineage *lineage, thorp_error *error)
{
    const struct life *life = lineage->life;
    const size_t newcomers = (size_t) * (const int32_t *)life->last_id->data - lineage->table->rows;
    if (newcomers == 0)
        return THORP_OK;
    TRY(table_grow(lineage->table, newcomers, error));
    for (size_t row = life->people->rows - newcomers; row < life->people->rows; row++)
        lineage->sex[lineage_entry(life_id(life, row))] = life->genetics.sex[row];
    return THORP_OK;
}

static thorp_status found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    (void)context;
    (void)def;
    return lineage_enrol(self, error);
}

void lineage_set_parents(struct lineage *lineage, int32_t child, int32_t mother, int32_t father)
{
    const int32_t parents[SEXES] = {[SEX_FEMALE] = mother, [SEX_MALE] = father};
    const size_t entry = lineage_entry(child);
    for (int side = 0; side < SEXES; side++) {
        const size_t parent = lineage_entry(parents[side]);
        lineage->parent[side][entry] = parents[side];
        lineage->elder[side][entry] = lineage->youngest[parent];
        lineage->youngest[parent] = child;
        lineage->generation[entry] =
            MAX(lineage->generation[entry], lineage->generation[parent] + 1);
    }
}

int32_t lineage_count_children(const struct lineage *lineage, int32_t id)
{
    int32_t count = 0;
    FOR_CHILDREN (child, lineage, id)
        count++;
    return count;
}

const char *lineage_name(const struct lineage *lineage, int32_t id)
{
    const ptrdiff_t row = life_row_of_id(lineage->life, id);
    return row < 0 ? column_text(lineage->name, lineage_entry(id))
                   : column_text(lineage->life->name, (size_t)row);
}

const char *lineage_last_name(const struct lineage *lineage, int32_t id)
{
    const ptrdiff_t row = life_row_of_id(lineage->life, id);
    return row < 0 ? column_text(lineage->last_name, lineage_entry(id))
                   : column_text(lineage->life->last_name, (size_t)row);
}

double lineage_born(const struct lineage *lineage, int32_t id)
{
    const ptrdiff_t row = life_row_of_id(lineage->life, id);
    return row < 0 ? lineage->born[lineage_entry(id)] : lineage->life->ages.born[row];
}

static thorp_status close_entry(struct lineage *lineage, const struct context *context, size_t row,
                                thorp_error *error)
{
    const struct life *life = lineage->life;
    const size_t entry = lineage_entry(life_id(life, row));
    if (lineage->fate[entry] == FATE_HERE)
        lineage->fate[entry] = FATE_LEFT;
    lineage->born[entry] = life->ages.born[row];
    lineage->gone[entry] =
        life->in_colony ? (double)*context->tick / TICKS_PER_DAY : (double)*context->day;
    lineage->years[entry] = (float)life->ages.years[row];
    if (!column_set_text(lineage->name, entry, column_text(life->name, row)))
        return OUT_OF_MEMORY(error);
    if (life->in_colony &&
        !column_set_text(lineage->last_name, entry, column_text(life->last_name, row)))
        return OUT_OF_MEMORY(error);
    return THORP_OK;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    struct lineage *lineage = self;
    TRY(lineage_enrol(lineage, error));
    if (event->kind == &PERSON_DIED)
        lineage->fate[lineage_entry(event->who)] = FATE_DIED;
    if (event->kind != &PERSON_LEAVING)
        return THORP_OK;
    return close_entry(lineage, context, (size_t)life_row_of_id(lineage->life, event->who), error);
}

/* So that no action on a society fails midway. */
static thorp_status refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    struct lineage *lineage = self;
    TRY(table_reserve(lineage->table, 1, error));
    const size_t room = lineage->name->texts_used + THORP_MAX_NAME_BYTES + 2;
    return column_reserve_texts(lineage->name, room) ? THORP_OK : OUT_OF_MEMORY(error);
}

static bool has_sound_parents(const struct lineage *lineage, int32_t id)
{
    const size_t entry = lineage_entry(id);
    bool sound =
        (lineage->parent[SEX_FEMALE][entry] == 0) == (lineage->parent[SEX_MALE][entry] == 0);
    for (int side = 0; sound && side < SEXES; side++) {
        const int32_t parent = lineage->parent[side][entry];
        const int32_t elder = lineage->elder[side][entry];
        sound = parent >= 0 && parent < id && elder >= 0 && elder < id &&
                (parent == 0 || lineage->sex[lineage_entry(parent)] == side) &&
                (elder == 0 || lineage->parent[side][lineage_entry(elder)] == parent);
    }
    return sound;
}

static bool is_sound(const struct lineage *lineage, int32_t id)
{
    const size_t entry = lineage_entry(id);
    const int32_t sex = lineage->sex[entry];
    const int32_t youngest = lineage->youngest[entry];
    const int32_t partner = lineage->partner[entry];
    const ptrdiff_t row = life_row_of_id(lineage->life, id);
    if (sex < 0 || lineage->fate[entry] < 0 || (row >= 0) != lineage_is_here(lineage, id) ||
        (row >= 0 && lineage->life->genetics.sex[row] != sex))
        return false;
    return has_sound_parents(lineage, id) && (partner == 0 || lineage_has(lineage, partner)) &&
           (youngest == 0 || (lineage_has(lineage, youngest) &&
                              lineage->parent[sex][lineage_entry(youngest)] == id)) &&
           lineage->generation[entry] >= 0 && lineage->generation[entry] < id &&
           isfinite(lineage->born[entry]);
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct lineage *lineage = self;
    const int32_t last_id = *(const int32_t *)lineage->life->last_id->data;
    bool sound = lineage->table->rows == (size_t)last_id;
    for (int32_t id = 1; sound && id <= last_id; id++)
        sound = is_sound(lineage, id);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static const struct request *const REQUESTS[] = {&FAMILY_QUERY, &KIN_QUERY, NULL};

const struct system LINEAGE_SYSTEM = {
    .size = sizeof(struct lineage),
    .declare = declare,
    .found = found,
    .verify = verify,
    .refresh = refresh,
    .hear = hear,
    .hears = {&PERSON_JOINED, &PERSON_DIED, &PERSON_LEAVING},
    .requests = REQUESTS,
};
