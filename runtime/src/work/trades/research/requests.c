/* What the outside may ask of research. */
#include "base/error.h"
#include "base/text.h"
#include "rules/keys.h"
#include "work/trades/research/parts.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static thorp_status identify(void *self, struct context *context, const struct argument *arguments,
                             thorp_error *error)
{
    (void)error;
    const struct research *research = self;
    const struct argument *plant = &arguments[0];
    const struct argument *kind = &arguments[1];
    for (size_t species = 0; species < research->knowledge.table->rows; species++) {
        const bool meant = (!plant->given && !kind->given) ||
                           (plant->given && species == plant->row) ||
                           (kind->given && species == research->plant_kinds + kind->row);
        if (meant && research_is_unknown(research, species))
            research_identify(research, species, 0, *context->tick);
    }
    return THORP_OK;
}

const struct request IDENTIFY_ACTION = {
    .name = "Species.Identify",
    .description = "Makes species known without study: those that are given, or else all.",
    .act = identify,
    .parameters = {{.name = "plant",
                    .type = ARGUMENT_KEY,
                    .optional = true,
                    .file = "Plants",
                    .description = "A row of Plants.csv, such as Oak."},
                   {.name = "kind",
                    .type = ARGUMENT_KEY,
                    .optional = true,
                    .file = "Fauna",
                    .description = "A row of Fauna.csv, such as Grazer."}},
};

struct listing {
    int32_t *kingdom;
    struct column *function, *shown, *report;
    uint8_t *varies;
    struct rgb *color;
};

/* A species in its catalogue. */
struct entry {
    const struct species_list *list;
    size_t row;
    const char *label; /* of its function */
    const char *name, *description;
};

static struct entry entry_of(const struct research *research, size_t species)
{
    const struct species *catalogue = research_catalogue(research);
    const int32_t kind = research_animal_kind(research, species);
    const struct species_list *list = kind < 0 ? &catalogue->flora.list : &catalogue->fauna.list;
    const size_t row = kind < 0 ? species : (size_t)kind;
    return (struct entry){list, row,
                          keys_name(list->functions, row, kind < 0 ? "DisplayName" : "Label"),
                          column_text(list->name, row), column_text(list->description, row)};
}

__attribute__((format(printf, 3, 4))) static bool print_cell(struct column *column, size_t row,
                                                             const char *format, ...)
{
    char *text = NULL;
    va_list values;
    va_start(values, format);
    const bool printed = vasprintf(&text, format, values) >= 0;
    va_end(values);
    if (!printed)
        return false;
    const bool stored = column_set_text(column, row, text);
    free(text);
    return stored;
}

static bool write_shown(const struct research *research, size_t species, const struct entry *entry,
                        struct column *out)
{
    const int32_t studies = research->knowledge.studies[species];
    if (!research_is_new(research, species))
        return column_set_text(out, species, entry->label);
    if (research->knowledge.identified[species])
        return print_cell(out, species, "%s (%s)", entry->name, entry->label);
    if (studies == 0)
        return print_cell(out, species, "Unknown %s", entry->description);
    return print_cell(out, species, "Unknown %s (studied %d/%d)", entry->description, studies,
                      MAX(research->rules.studies_needed, studies + 1));
}

static bool write_report(const struct research *research, size_t species, const struct entry *entry,
                         struct column *out)
{
    const struct life *life = research->bodies->life;
    const int32_t finder = research->knowledge.finder[species];
    if (finder == 0)
        return true;
    const ptrdiff_t person = life_row_of_id(life, finder);
    const bool tamable = species >= research->plant_kinds &&
                         rules_number(entry->list->functions, entry->row, "Tamable") != 0;
    char *kind = text_fold(entry->label);
    const bool written =
        kind != NULL &&
        print_cell(out, species, "%s identified the %s: %s, a %skind of %s",
                   person < 0 ? "Somebody" : column_text(life->name, (size_t)person),
                   entry->description, entry->name, tamable ? "tamable " : "", kind);
    free(kind);
    return written;
}

static thorp_status list_species(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    (void)context, (void)arguments;
    static const char *const kingdoms[] = {"plant", "animal"};
    const struct research *research = self;
    TRY(table_grow(out, research->knowledge.table->rows, error));
    struct listing listing = {.kingdom = TABLE_LABELLED_VALUES(out, "kingdom", kingdoms)};
    listing.function = table_add(out, "function", THORP_TEXT);
    listing.shown = table_add(out, "shown", THORP_TEXT);
    TRY(table_copy_columns(out, research->knowledge.table, error));
    listing.report = table_add(out, "report", THORP_TEXT);
    listing.varies = TABLE_VALUES(out, "varies", uint8_t);
    listing.color = column_values(species_add_colours(out, "color"));
    TRY(table_check_complete(out, error));
    for (size_t species = 0; species < out->rows; species++) {
        const struct entry entry = entry_of(research, species);
        listing.kingdom[species] = species >= research->plant_kinds;
        listing.varies[species] = research_is_new(research, species);
        listing.color[species] = entry.list->color[entry.row];
        if (!column_set_text(listing.function, species,
                             rules_key(entry.list->functions, entry.row)) ||
            !write_shown(research, species, &entry, listing.shown) ||
            !write_report(research, species, &entry, listing.report))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

const struct request SPECIES_QUERY = {
    .name = "species",
    .description = "Each row of Plants.csv and then of Fauna.csv, with what the colony knows of "
                   "its species and the name that it is shown under.",
    .answer = list_species,
};
