/* Names and descriptions from SpeciesWords.csv. */
#include "base/error.h"
#include "base/text.h"
#include "base/text_buffer.h"
#include "world/species/parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORDED_TRIES = 32 /* after which a text that is still taken gets a number */
};

static const double PALE_BELOW_SATURATION = 0.34;
static const double DARK_BELOW_VALUE = 0.44;

thorp_status words_read(struct invention *invention, thorp_error *error)
{
    const struct rules_file *file = rules_file(invention->rules, "SpeciesWords");
    invention->word_count = rules_rows(file);
    invention->words = calloc(invention->word_count + 1, sizeof *invention->words);
    if (invention->words == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t row = 0; row < invention->word_count; row++)
        invention->words[row] = (struct word){
            .text = rules_key(file, row),
            .address = draw_address_of(rules_key(file, row)),
            .kind = (enum word_kind)rules_index(file, row, "Kind"),
            .hue = rules_number(file, row, "Hue"),
        };
    return THORP_OK;
}

/* The word with the highest draw, so that a new word changes only what it wins; or "". */
static const char *pick(const struct invention *invention, enum word_kind kind, uint64_t luck)
{
    const char *best = "";
    uint64_t highest = 0;
    for (size_t i = 0; i < invention->word_count; i++) {
        const struct word *word = &invention->words[i];
        if (word->kind == kind && draw_within(luck, word->address) >= highest) {
            highest = draw_within(luck, word->address);
            best = word->text;
        }
    }
    return best;
}

/* Among equals, the first. */
static const char *nearest_colour(const struct invention *invention, double hue)
{
    const char *best = "";
    double least = INFINITY;
    for (size_t i = 0; i < invention->word_count; i++) {
        const struct word *word = &invention->words[i];
        if (word->kind == WORD_COLOUR && fabs(hue_turn(hue, word->hue)) < least) {
            least = fabs(hue_turn(hue, word->hue));
            best = word->text;
        }
    }
    return best;
}

static void add_word(struct text_buffer *text, const char *word)
{
    text_buffer_add(text, text->length > 0 && *word != '\0' ? " " : "");
    text_buffer_add(text, word);
}

/* Gives the row the text, and empties that, unless an earlier row has it. */
static thorp_status offer(struct column *column, size_t row, struct text_buffer *buffer,
                          size_t attempt, bool *taken, thorp_error *error)
{
    if (attempt >= WORDED_TRIES)
        add_word(buffer, NUMBER_TEXT((double)(attempt - WORDED_TRIES + 2)));
    char *text = text_buffer_take(buffer);
    if (text == NULL)
        return OUT_OF_MEMORY(error);
    *taken = *text == '\0';
    for (size_t other = 0; other < row && !*taken; other++)
        *taken = strcmp(column_text(column, other), text) == 0;
    const bool stored = *taken || column_set_text(column, row, text);
    free(text);
    return stored ? THORP_OK : OUT_OF_MEMORY(error);
}

thorp_status words_name(const struct invention *invention, const struct species_list *list,
                        size_t row, uint64_t luck, const enum word_kind *halves, size_t count,
                        thorp_error *error)
{
    bool taken = true;
    for (size_t attempt = 0; taken; attempt++) {
        const uint64_t own = draw_within(draw_within(luck, TRAIT_NAME), attempt);
        struct text_buffer name = {0};
        for (size_t i = 0; i < count; i++) {
            add_word(&name, pick(invention, halves[i], own));
            text_buffer_add(&name, pick(invention, halves[i] + 1, own));
        }
        if (name.length > 0 && name.bytes[0] >= 'a' && name.bytes[0] <= 'z')
            name.bytes[0] += 'A' - 'a';
        TRY(offer(list->name, row, &name, attempt, &taken, error));
    }
    return THORP_OK;
}

thorp_status words_describe(const struct invention *invention, const struct species_list *list,
                            size_t row, uint64_t luck, const char *noun, thorp_error *error)
{
    const struct hsv colour = hsv_of_rgb(list->color[row]);
    bool taken = true;
    for (size_t attempt = 0; taken; attempt++) {
        const uint64_t own = draw_within(draw_within(luck, TRAIT_DESCRIPTION), attempt);
        struct text_buffer description = {0};
        if (attempt > 0)
            add_word(&description, pick(invention, WORD_FEATURE, own));
        if (colour.value < DARK_BELOW_VALUE)
            add_word(&description, pick(invention, WORD_DARK, own));
        else if (colour.saturation < PALE_BELOW_SATURATION)
            add_word(&description, pick(invention, WORD_PALE, own));
        add_word(&description, nearest_colour(invention, colour.hue));
        add_word(&description, noun);
        TRY(offer(list->description, row, &description, attempt, &taken, error));
    }
    return THORP_OK;
}
