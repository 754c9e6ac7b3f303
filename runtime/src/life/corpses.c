#include "life/corpses.h"

#include "base/error.h"
#include "base/ordering.h"
#include "life/stance.h"
#include "rules/keys.h"

#include <math.h>

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct corpses *corpses = self;
    corpses->bodies = context_system(context, &BODIES_SYSTEM);
    const struct life *life = corpses->bodies->life;
    const double days = rules_number(rules_file(context->rules, "Life"), 0, "CorpseDays");
    corpses->lasts = ticks_of(days * THORP_SECONDS_PER_DAY);

    struct table *table = corpses->table = state_add(&context->state, "corpses", 0);
    TABLE_BIND(table, "id", corpses->id);
    TABLE_BIND(table, "who", corpses->who);
    corpses->name = table_add(table, "name", THORP_TEXT);
    TABLE_BIND(table, "key", corpses->key);
    column_bind(keys_add_column(table, "xenotype", life->genetics.xenotypes), &corpses->xenotype);
    TABLE_BIND_LABELLED(table, "sex", corpses->sex, SEX_NAMES);
    column_bind(keys_add_column(table, "life_stage", life->ages.stages), &corpses->stage);
    TABLE_BIND(table, "map", corpses->map);
    table_bind_cells(table, "cell", &corpses->cell);
    table_bind_flats(table, "heading", &corpses->heading);
    TABLE_BIND(table, "since", corpses->since);
    TABLE_BIND(table, "until", corpses->until);
    TABLE_BIND(state_add(&context->state, "corpse_ids", 1), "last_id", corpses->last_id);

    struct table *looks = state_add_follower(&context->state, "corpse_looks", table, 1);
    look_shelf_declare(&corpses->shelf, context_system(context, &LOOKS_SYSTEM), looks);
    TABLE_BIND(looks, "years", corpses->years);
    TABLE_BIND(looks, "height", corpses->height);
    return THORP_OK;
}

/* `person` is their row among the people, or -1. */
static void keep_look(struct corpses *corpses, size_t row, ptrdiff_t person)
{
    const struct looks *looks = corpses->shelf.looks;
    const struct sitter sitter = person >= 0
                                     ? looks_sitter_of_person(looks, (size_t)person)
                                     : looks_sitter(looks, corpses->key[row], corpses->sex[row],
                                                    corpses->xenotype[row], corpses->stage[row]);
    const struct look look =
        person >= 0 ? looks_of_person(looks, (size_t)person) : looks_roll(looks, &sitter);
    look_shelf_put(&corpses->shelf, row, &look);
    corpses->years[row] = sitter.years;
    corpses->height[row] = sitter.height;
}

static void come_to_rest(struct corpses *corpses, size_t row)
{
    struct cell footing;
    if (footing_after_fall(&corpses->bodies->maps->list[corpses->map[row]], corpses->cell[row],
                           &footing))
        corpses->cell[row] = footing;
}

thorp_status corpses_lay(struct corpses *corpses, struct context *context,
                         const struct remains *remains, thorp_error *error)
{
    if (*corpses->last_id == INT32_MAX)
        return THORP_OK;
    const size_t row = corpses->table->rows;
    TRY(table_grow(corpses->table, 1, error));
    corpses->id[row] = ++*corpses->last_id;
    corpses->who[row] = remains->creature.id;
    corpses->key[row] = remains->key;
    corpses->xenotype[row] = remains->creature.kind;
    corpses->sex[row] = remains->sex;
    corpses->stage[row] = remains->stage;
    corpses->map[row] = remains->map;
    corpses->cell[row] = remains->cell;
    corpses->heading[row] = remains->heading;
    corpses->since[row] = *context->tick;
    corpses->until[row] = *context->tick + remains->lasts;
    come_to_rest(corpses, row);
    context_wake(context, &CORPSES_SYSTEM);

    const struct life *life = corpses->bodies->life;
    const ptrdiff_t person = life_row_of_id(life, remains->creature.id);
    keep_look(corpses, row, person);
    if (person >= 0 &&
        !column_set_text(corpses->name, row, column_text(life->name, (size_t)person)))
        return OUT_OF_MEMORY(error);
    return THORP_OK;
}

ptrdiff_t corpses_row_of(const struct corpses *corpses, int32_t id)
{
    return row_of_rising_id(corpses->id, corpses->table->rows, id);
}

thorp_status corpses_remove(struct corpses *corpses, size_t row, thorp_error *error)
{
    TRY(table_reserve(corpses->table, 0, error));
    table_remove(corpses->table, row);
    return THORP_OK;
}

static thorp_status rot(void *self, struct context *context, thorp_error *error)
{
    struct corpses *corpses = self;
    int64_t next = UNTIL_WOKEN;
    for (size_t row = corpses->table->rows; row-- > 0;) {
        if (corpses->until[row] <= *context->tick)
            TRY(corpses_remove(corpses, row, error));
        else
            next = MIN(next, corpses->until[row]);
    }
    return context_sleep(context, next);
}

static thorp_status lay_person(struct corpses *corpses, struct context *context, size_t row,
                               thorp_error *error)
{
    const struct bodies *bodies = corpses->bodies;
    const struct life *life = bodies->life;
    const struct remains remains = {
        .creature = creature_of_person(life, row),
        .key = life_key(life, row),
        .sex = life->genetics.sex[row],
        .stage = life->ages.stage[row],
        .map = bodies->map[row],
        .cell = bodies->cell[row],
        .heading = bodies->heading[row],
        .lasts = corpses->lasts,
    };
    return corpses_lay(corpses, context, &remains, error);
}

static void mind_edit(struct corpses *corpses, const struct event *edit)
{
    const int32_t margin = corpses->bodies->maps->walker.width;
    const thorp_box *box = &edit->box;
    for (size_t row = 0; row < corpses->table->rows; row++) {
        const struct cell cell = corpses->cell[row];
        if (corpses->map[row] == edit->map && cell.x >= box->min[0] - margin &&
            cell.x < box->end[0] + margin && cell.y >= box->min[1] - margin &&
            cell.y < box->end[1] + margin)
            come_to_rest(corpses, row);
    }
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    struct corpses *corpses = self;
    if (event->kind == &PERSON_DIED)
        return lay_person(corpses, context,
                          (size_t)life_row_of_id(corpses->bodies->life, event->who), error);
    mind_edit(corpses, event);
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    const struct corpses *corpses = self;
    bool sound = *corpses->last_id >= 0;
    for (size_t row = 0; sound && row < corpses->table->rows; row++) {
        const struct flat heading = corpses->heading[row];
        sound = look_shelf_is_sound(&corpses->shelf, row) &&
                corpses->id[row] > (row > 0 ? corpses->id[row - 1] : 0) &&
                corpses->id[row] <= *corpses->last_id && corpses->xenotype[row] >= 0 &&
                corpses->sex[row] >= 0 && corpses->stage[row] >= 0 &&
                maps_contain(corpses->bodies->maps, corpses->map[row], corpses->cell[row]) &&
                isfinite(corpses->years[row]) && isfinite(corpses->height[row]) &&
                fabsf(heading.x) <= 1.001F && fabsf(heading.y) <= 1.001F &&
                corpses->since[row] >= 0 && corpses->since[row] <= *context->tick;
    }
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static struct look describe(const void *source, size_t row, struct sitter *sitter)
{
    const struct corpses *corpses = source;
    *sitter = (struct sitter){.key = corpses->key[row],
                              .sex = corpses->sex[row],
                              .xenotype = corpses->xenotype[row],
                              .stage = corpses->stage[row],
                              .years = corpses->years[row],
                              .height = corpses->height[row]};
    return looks_complete(corpses->shelf.looks, sitter, look_shelf_get(&corpses->shelf, row));
}

static thorp_status list_looks(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct corpses *corpses = self;
    TRY(table_grow(out, corpses->table->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    TRY(looks_tabulate(corpses->shelf.looks, describe, corpses, out, error));
    for (size_t row = 0; row < out->rows; row++)
        id[row] = corpses->id[row];
    return THORP_OK;
}

static const struct request CORPSE_LOOKS_QUERY = {
    .name = "corpse_looks",
    .description = "How each corpse looked in life, with the columns of the query `looks`.",
    .answer = list_looks,
};

static const struct request *const REQUESTS[] = {&CORPSE_LOOKS_QUERY, NULL};

const struct system CORPSES_SYSTEM = {
    .size = sizeof(struct corpses),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_RESOLVE] = rot},
    .hear = hear,
    .hears = {&PERSON_DIED, &MAP_EDITED},
    .requests = REQUESTS,
};
