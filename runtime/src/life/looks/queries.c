/* Looks as tables, with all that a renderer needs. */
#include "base/draw.h"
#include "base/error.h"
#include "life/looks/parts.h"
#include "rules/keys.h"

#include <string.h>

enum {
    MOST_SAMPLES = 100000
};

struct look_columns {
    int32_t *sex, *xenotype, *stage, *picks[PICKS], *legs;
    float *skin_tone, *height, *pitch, *speed, *sliders;
    uint8_t *adult, *skin, *eyes, *hair;
};

static uint8_t *add_colour(struct table *out, const char *name)
{
    static const char *const CHANNELS[] = {"r", "g", "b"};
    const thorp_column about = {.name = name, .type = THORP_UINT8, .width = 3, .parts = CHANNELS};
    return column_values(table_declare(out, &about));
}

static struct look_columns add_columns(const struct looks *looks, struct table *out)
{
    struct look_columns columns;
    columns.sex = TABLE_LABELLED_VALUES(out, "sex", SEX_NAMES);
    columns.xenotype = column_values(keys_add_column(out, "xenotype", looks->xenotypes));
    columns.stage = column_values(keys_add_column(out, "stage", looks->life->ages.stages));
    columns.adult = TABLE_VALUES(out, "adult", uint8_t);
    for (enum pick pick = 0; pick < PICKS; pick++)
        columns.picks[pick] =
            column_values(keys_add_column(out, PICK_NAMES[pick], looks_menu(looks, pick)->file));
    columns.skin_tone = TABLE_VALUES(out, "skin_tone", float);
    columns.height = TABLE_VALUES(out, "height", float);
    columns.legs = TABLE_VALUES(out, "legs", int32_t);
    columns.pitch = TABLE_VALUES(out, "voice_pitch", float);
    columns.speed = TABLE_VALUES(out, "voice_speed", float);
    columns.skin = add_colour(out, "skin");
    columns.eyes = add_colour(out, "iris");
    columns.hair = add_colour(out, "hair");
    columns.sliders = column_values(looks_add_sliders(looks, out));
    return columns;
}

static void write_colour(uint8_t *column, size_t row, const float colour[3])
{
    for (size_t channel = 0; channel < 3; channel++)
        column[3 * row + channel] = (uint8_t)MIN(colour[channel] * 256, UINT8_MAX);
}

static void write_row(const struct looks *looks, const struct look_columns *columns, size_t row,
                      const struct sitter *sitter, const struct look *look)
{
    const struct likeness likeness = looks_show(looks, sitter, look);
    columns->sex[row] = sitter->sex;
    columns->xenotype[row] = sitter->xenotype;
    columns->stage[row] = sitter->stage;
    columns->adult[row] = ages_stage_is_adult(&looks->life->ages, sitter->stage);
    for (size_t pick = 0; pick < PICKS; pick++)
        columns->picks[pick][row] = look->picks[pick];
    columns->skin_tone[row] = look->skin_tone;
    columns->height[row] = likeness.height * (float)rules_number(looks->tuning, 0, "UsualHeight");
    columns->legs[row] =
        2 * (int32_t)rules_number(looks->xenotypes, (size_t)sitter->xenotype, "LegPairs");
    columns->pitch[row] = likeness.pitch;
    columns->speed[row] = likeness.speed;
    write_colour(columns->skin, row, likeness.skin);
    write_colour(columns->eyes, row, likeness.eyes);
    write_colour(columns->hair, row, likeness.hair);
    memcpy(&columns->sliders[row * looks->slider_count], likeness.sliders,
           looks->slider_count * sizeof *likeness.sliders);
}

thorp_status looks_tabulate(const struct looks *looks, describe_function *describe,
                            const void *source, struct table *out, thorp_error *error)
{
    const struct look_columns columns = add_columns(looks, out);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++) {
        struct sitter sitter;
        const struct look look = describe(source, row, &sitter);
        write_row(looks, &columns, row, &sitter, &look);
    }
    return THORP_OK;
}

struct asking {
    const struct looks *looks;
    const struct argument *arguments;
    uint64_t seed;
};

static size_t person_at(const struct argument *who, size_t row)
{
    return who->given ? who->rows[row] : row;
}

static struct look describe_person(const void *source, size_t row, struct sitter *sitter)
{
    const struct asking *asking = source;
    const size_t person = person_at(&asking->arguments[0], row);
    *sitter = looks_sitter_of_person(asking->looks, person);
    return looks_of_person(asking->looks, person);
}

static thorp_status list_looks(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    const struct asking asking = {self, arguments, *context->seed};
    const struct life *life = asking.looks->life;
    TRY(table_grow(out, arguments[0].given ? arguments[0].count : life->people->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    TRY(looks_tabulate(self, describe_person, &asking, out, error));
    for (size_t row = 0; row < out->rows; row++)
        id[row] = life_id(life, person_at(&arguments[0], row));
    return THORP_OK;
}

const struct request LOOKS_QUERY = {
    .name = "looks",
    .description = "How people look and sound, with their xenotype and age on top.",
    .answer = list_looks,
    .parameters = {{.name = "who",
                    .type = ARGUMENT_PEOPLE,
                    .optional = true,
                    .description = "By default, everybody."}},
};

static struct look describe_sample(const void *source, size_t row, struct sitter *sitter)
{
    const struct asking *asking = source;
    const uint64_t key = draw(asking->seed, DRAW_LOOK_SAMPLE, row, 0);
    const int32_t sex = genetics_roll_sex(&asking->looks->life->genetics, asking->seed, key);
    *sitter = looks_sitter(asking->looks, key, sex, (int32_t)asking->arguments[0].row,
                           (int32_t)asking->arguments[1].row);
    return looks_roll(asking->looks, sitter);
}

static thorp_status list_samples(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    const struct asking asking = {self, arguments, *context->seed};
    TRY(table_grow(out, (size_t)arguments[2].number, error));
    return looks_tabulate(self, describe_sample, &asking, out, error);
}

const struct request SAMPLE_LOOKS_QUERY = {
    .name = "sample_looks",
    .description = "The same for made-up strangers of one xenotype and stage of life.",
    .answer = list_samples,
    .parameters =
        {
            {.name = "xenotype",
             .type = ARGUMENT_KEY,
             .file = "Xenotypes",
             .description = "A row of Xenotypes.csv."},
            {.name = "stage",
             .type = ARGUMENT_KEY,
             .file = "LifeStages",
             .description = "A row of LifeStages.csv."},
            {.name = "count",
             .type = ARGUMENT_INTEGER,
             .low = 1,
             .high = MOST_SAMPLES,
             .description = "How many."},
        },
};
