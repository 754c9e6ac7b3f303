/* The queries of blueprints. */
#include "base/error.h"
#include "nav/listings.h"
#include "work/trades/construction/requests.h"

/* Nothing while anybody can get on with it. */
static enum obstacle hindrance_of(const struct construction *construction, struct works works)
{
    const struct jobs *jobs = &construction->board->jobs;
    enum obstacle found = OBSTACLE_NONE;
    for (size_t job = works.first_job; job < works.first_job + works.count; job++) {
        if (jobs->state[job] == JOB_CLOSED || jobs->obstacle[job] == OBSTACLE_NOT_YET)
            continue;
        if (jobs->obstacle[job] == OBSTACLE_NONE && jobs->state[job] == JOB_OPEN)
            return OBSTACLE_NONE;
        if (found != OBSTACLE_NO_MATERIALS && jobs->obstacle[job] != OBSTACLE_NONE)
            found = (enum obstacle)jobs->obstacle[job];
    }
    return found;
}

static double progress_of(const struct construction *construction, struct works works)
{
    double all = 0, done = 0;
    for (size_t number = 0; number < works.count; number++) {
        const double seconds = construction->pieces.seconds[works.first_piece + number];
        all += seconds;
        done += works_has_left(construction, works, number) ? 0 : seconds;
    }
    return all > 0 ? done / all : 0;
}

static int32_t map_of_blueprint(const void *self, size_t row)
{
    const struct construction *construction = self;
    return construction->board->tasks.map[works_of(construction, row).task];
}

static thorp_status list_blueprints(const void *self, const struct context *context,
                                    const struct argument *arguments, struct table *out,
                                    thorp_error *error)
{
    const struct construction *construction = self;
    const struct blueprints *blueprints = &construction->blueprints;
    TRY(table_grow(out, blueprints->table->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    int32_t *kind = TABLE_LABELLED_VALUES(out, "kind", PLAN_NAMES);
    int32_t *structure = add_rows_of(out, "structure", construction->rules.file);
    int32_t *furniture = add_rows_of(out, "furniture", construction->furniture->rules);
    int32_t *design = add_rows_of(out, "design", construction->rules.designs);
    double *progress = TABLE_VALUES(out, "progress", double);
    int32_t *left = TABLE_VALUES(out, "left", int32_t);
    int32_t *why = TABLE_LABELLED_VALUES(out, "why", OBSTACLE_REASONS);
    int32_t *level = TABLE_VALUES(out, "level", int32_t);
    struct cell *min = add_cells(out, "min"), *max = add_cells(out, "max");
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++) {
        const struct works works = works_of(construction, row);
        id[row] = blueprints->id[row];
        kind[row] = blueprints->kind[row];
        structure[row] = blueprints->structure[row];
        furniture[row] = blueprints->furniture[row];
        design[row] = blueprints->design[row];
        progress[row] = progress_of(construction, works);
        left[row] = construction->board->tasks.left[works.task];
        why[row] = (int32_t)hindrance_of(construction, works);
        level[row] = blueprints->level[row];
        min[row] = blueprints->min[row];
        max[row] = blueprints->max[row];
    }
    return listing_keep_map(context, &arguments[0], map_of_blueprint, construction, out, error);
}

const struct request BLUEPRINTS_QUERY = {
    .name = "blueprints",
    .description = "Each blueprint, by its task's id: what it is, how far it has come, and why it "
                   "waits.",
    .answer = list_blueprints,
    .parameters = {MAP_PARAMETER},
};

static thorp_status list_materials(const void *self, const struct context *context,
                                   const struct argument *arguments, struct table *out,
                                   thorp_error *error)
{
    (void)context, (void)arguments;
    const struct construction *construction = self;
    const struct blueprints *blueprints = &construction->blueprints;
    size_t line = 0;
    for (size_t row = 0; row < blueprints->table->rows; row++)
        line += (size_t)blueprints->supply_count[row];
    TRY(table_grow(out, line, error));
    int32_t *id = TABLE_VALUES(out, "blueprint", int32_t);
    struct column *good = table_add(out, "good", THORP_TEXT);
    int32_t *wanted = TABLE_VALUES(out, "wanted", int32_t);
    int32_t *used = TABLE_VALUES(out, "used", int32_t);
    int32_t *stored = TABLE_VALUES(out, "stored", int32_t);
    TRY(table_check_complete(out, error));
    line = 0;
    for (size_t row = 0; row < blueprints->table->rows; row++) {
        for (int32_t i = 0; i < blueprints->supply_count[row]; i++, line++) {
            const struct supply supply = blueprints->supplies[row].list[i];
            id[line] = blueprints->id[row];
            wanted[line] = supply.wanted;
            used[line] = supply.spent;
            stored[line] = supplies_stored(construction, row, i);
            TRY(write_text(good, line,
                           catalogue_good_key(&construction->items->catalogue, supply.good),
                           error));
        }
    }
    return THORP_OK;
}

const struct request BLUEPRINT_MATERIALS_QUERY = {
    .name = "blueprint_materials",
    .description =
        "For each blueprint and good: how many it wants in all, has used, and has stored.",
    .answer = list_materials,
};

struct pieces add_piece_columns(const struct construction *construction, struct table *out)
{
    struct pieces lines = {.table = out};
    lines.stage = TABLE_LABELLED_VALUES(out, "stage", PIECE_NAMES);
    lines.structure = add_rows_of(out, "structure", construction->rules.file);
    lines.furniture = add_rows_of(out, "furniture", construction->furniture->rules);
    lines.facing = TABLE_VALUES(out, "facing", int32_t);
    lines.min = add_cells(out, "min");
    lines.max = add_cells(out, "max");
    lines.seconds = TABLE_VALUES(out, "seconds", float);
    return lines;
}

static thorp_status list_pieces(const void *self, const struct context *context,
                                const struct argument *arguments, struct table *out,
                                thorp_error *error)
{
    (void)context;
    const struct construction *construction = self;
    int32_t map = 0;
    TRY(maps_read(construction->bodies->maps, &arguments[0], "map", THORP_ERR_ARGUMENT, &map,
                  error));
    TRY(table_grow(out, construction->pieces.table->rows, error));
    int32_t *id = TABLE_VALUES(out, "blueprint", int32_t);
    const struct pieces lines = add_piece_columns(construction, out);
    int32_t *why = TABLE_LABELLED_VALUES(out, "why", OBSTACLE_REASONS);
    TRY(table_check_complete(out, error));
    size_t line = 0;
    for (size_t row = 0; row < construction->blueprints.table->rows; row++) {
        if (map_of_blueprint(construction, row) != map)
            continue;
        const struct works works = works_of(construction, row);
        for (size_t number = 0; number < works.count; number++) {
            if (!works_has_left(construction, works, number))
                continue;
            const struct piece piece = works_piece(construction, works, number);
            pieces_write(&lines, line, &piece);
            id[line] = construction->blueprints.id[row];
            why[line++] = construction->board->jobs.obstacle[works.first_job + number];
        }
    }
    table_truncate(out, line);
    return THORP_OK;
}

const struct request BLUEPRINT_PIECES_QUERY = {
    .name = "blueprint_pieces",
    .description = "The pieces that are left, for drawing: each is a box, with what goes in it.",
    .answer = list_pieces,
    .parameters = {MAP_PARAMETER},
};
