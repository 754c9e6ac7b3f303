/* The names of places: a start and an end from PlaceNames.csv. A landmark's has its label too. */
#include "planet/generation/stages.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/text_buffer.h"

#include <stdlib.h>
#include <string.h>

struct names {
    const char *const *starts, *const *ends;
    size_t start_count, end_count;
    bool *taken;
    size_t taken_count;
};

/* The drawn name, or the next that is free. Once all are taken, all are free again. */
static size_t take_name(struct names *names, uint64_t luck)
{
    const size_t total = names->start_count * names->end_count;
    if (names->taken_count == total) {
        memset(names->taken, 0, total);
        names->taken_count = 0;
    }
    size_t name = luck % total;
    while (names->taken[name])
        name = (name + 1) % total;
    names->taken[name] = true;
    names->taken_count++;
    return name;
}

/* The caller frees `taken`. */
static thorp_status read_names(const thorp_planet *planet, struct names *names, thorp_error *error)
{
    const struct rules_file *file = rules_file(planet->rules, "PlaceNames");
    names->starts = rules_pool(file, "Start", &names->start_count);
    names->ends = rules_pool(file, "End", &names->end_count);
    if (names->start_count == 0 || names->end_count == 0)
        return FAIL(
            error, THORP_ERR_RULES,
            "PlaceNames.csv cannot name a landmark; give it at least one Start and one End");
    names->taken = calloc(names->start_count, names->end_count);
    return names->taken != NULL ? THORP_OK : OUT_OF_MEMORY(error);
}

static struct text_buffer draw_name(struct names *names, uint64_t luck)
{
    const size_t name = take_name(names, luck);
    struct text_buffer text = {0};
    text_buffer_add(&text, names->starts[name % names->start_count]);
    text_buffer_add(&text, names->ends[name / names->start_count]);
    return text;
}

/* Frees the text. False if memory ran out. */
static bool store_name(struct column *column, size_t row, struct text_buffer *text)
{
    const bool stored = !text->failed && column_set_text(column, row, text->bytes);
    free(text->bytes);
    return stored;
}

static bool name_landmark(thorp_planet *planet, struct names *names, int32_t tile)
{
    const size_t row = (size_t)planet->tiles.landmark[tile];
    const char *label = rules_text(planet->land_features, row, "Label");
    struct text_buffer text =
        draw_name(names, draw(*planet->seed, DRAW_LANDMARK_NAME, (size_t)tile, 0));
    text_buffer_add(&text, " ");
    text_buffer_add(&text, *label != '\0' ? label : rules_key(planet->land_features, row));
    return store_name(planet->tiles.landmark_name, (size_t)tile, &text);
}

thorp_status name_landmarks(thorp_planet *planet, thorp_error *error)
{
    struct names names = {0};
    TRY(read_names(planet, &names, error));
    bool named = true;
    for (int32_t tile = 0; tile < planet->grid.count && named; tile++)
        named = planet->tiles.landmark[tile] < 0 || name_landmark(planet, &names, tile);
    free(names.taken);
    return named ? THORP_OK : OUT_OF_MEMORY(error);
}

static bool name_faction(thorp_planet *planet, size_t row)
{
    const struct realms *factions = &planet->settled.factions;
    const char *title =
        rules_text(rules_file(planet->rules, "Cultures"), (size_t)factions->culture[row], "Title");
    const size_t capital = (size_t)settlement_on(planet, factions->capital[row]);
    struct text_buffer text = {0};
    if (*title != '\0') {
        text_buffer_add(&text, title);
        text_buffer_add(&text, " ");
    }
    text_buffer_add(&text, column_text(planet->settled.settlements.name, capital));
    return store_name(factions->name, row, &text);
}

thorp_status name_settlements(thorp_planet *planet, thorp_error *error)
{
    const struct seats *settlements = &planet->settled.settlements;
    struct names names = {0};
    TRY(read_names(planet, &names, error));
    bool named = true;
    for (size_t row = 0; row < settlements->table->rows && named; row++) {
        const uint64_t tile = (uint64_t)settlements->tile[row];
        struct text_buffer text =
            draw_name(&names, draw(*planet->seed, DRAW_SETTLEMENT_NAME, tile, 0));
        named = store_name(settlements->name, row, &text);
    }
    free(names.taken);
    for (size_t row = 0; row < planet->settled.factions.table->rows && named; row++)
        named = name_faction(planet, row);
    return named ? THORP_OK : OUT_OF_MEMORY(error);
}
