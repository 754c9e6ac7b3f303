#include "game/things.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"

struct frame_record record_of(struct game *game, const char *query, const char *column, int32_t id)
{
    struct frame_record record = {.frame = game_ask(game, query, NULL)};
    return find_row(record.frame, column, id, &record.row) ? record : (struct frame_record){0};
}

struct frame_record thing_record(struct game *game, struct thing_id thing)
{
    static const char *const QUERIES[] = {
        [THING_ZONE] = "zones", [THING_FURNITURE] = "furniture", [THING_BLUEPRINT] = "blueprints"};
    if (thing.kind == THING_NONE)
        return (struct frame_record){0};
    return record_of(game, QUERIES[thing.kind], "id", thing.id);
}

bool terrain_is_built(const struct game *game, int32_t terrain, const char *category)
{
    const struct sheet structures = sheet_open(game->rules, "Structures");
    for (size_t row = 0; row < structures.rows; row++) {
        if (sheet_integer(structures, row, "Terrain") == terrain &&
            (category == NULL || words_equal(sheet_text(structures, row, "Category"), category)))
            return true;
    }
    return false;
}

struct thing_id zone_at(struct game *game, const int32_t column[2])
{
    const thorp_frame *layer =
        game_ask(game, "layer",
                 ARGUMENTS(TEXT("name", "zones"), COLUMN("min", column), COLUMN("max", column)));
    const double id = layer == NULL ? NAN : cell_number(layer, "value", 0);
    return isnan(id) ? (struct thing_id){0} : (struct thing_id){THING_ZONE, (int32_t)id};
}

struct sightline {
    v3 origin, ray;
    float length;
    int32_t cutaway;
};

/* Infinite if it misses. Both corners are included. */
static float distance_to_box(const struct sightline *line, const int32_t *low, const int32_t *high)
{
    float enters = 0;
    float leaves = line->length;
    for (size_t axis = 0; axis < 3; axis++) {
        const int32_t end = axis == 2 && high[2] >= line->cutaway ? line->cutaway : high[axis] + 1;
        const float first = ((float)low[axis] - line->origin.raw[axis]) / line->ray.raw[axis];
        const float second = ((float)end - line->origin.raw[axis]) / line->ray.raw[axis];
        enters = fmaxf(enters, fminf(first, second));
        leaves = fminf(leaves, fmaxf(first, second));
    }
    return enters <= leaves && low[2] < line->cutaway ? enters : INFINITY;
}

/* The id of the nearest of some boxes, or 0. */
static int32_t first_box(const struct sightline *line, const thorp_frame *boxes, const char *ids,
                         const char *only_with)
{
    const int32_t *lows = column_integers(boxes, "min");
    const int32_t *highs = column_integers(boxes, "max");
    const int32_t *needed = column_integers(boxes, only_with);
    const size_t rows = thorp_frame_rows(boxes);
    float least = INFINITY;
    size_t nearest = rows;
    for (size_t row = 0; row < rows; row++) {
        const float distance = distance_to_box(line, &lows[3 * row], &highs[3 * row]);
        if (distance < least && needed[row] >= 0) {
            least = distance;
            nearest = row;
        }
    }
    return nearest < rows ? column_integers(boxes, ids)[nearest] : 0;
}

struct thing_id thing_on(struct game *game, v3 origin, v3 ray, float length,
                         const int32_t column[2], int32_t cutaway)
{
    /* A planned floor lies in the ground, so the line goes a little way into that. */
    const struct sightline line = {origin, ray, length + 0.01F, cutaway};
    const int32_t piece = first_box(&line, game_ask(game, "furniture", NULL), "id", "id");
    if (piece != 0)
        return (struct thing_id){THING_FURNITURE, piece};
    /* Planned furniture is seen through planned walls. */
    const thorp_frame *pieces = game_ask(game, "blueprint_pieces", NULL);
    int32_t blueprint = first_box(&line, pieces, "blueprint", "furniture");
    if (blueprint == 0)
        blueprint = first_box(&line, pieces, "blueprint", "blueprint");
    return blueprint != 0 ? (struct thing_id){THING_BLUEPRINT, blueprint} : zone_at(game, column);
}
