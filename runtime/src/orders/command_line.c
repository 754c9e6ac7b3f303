/* A command as a line that a player could have typed, in the first words that the rules list. */
#include "base/text.h"
#include "orders/command.h"

struct writer {
    const struct command *command;
    struct text_buffer line;
    const char *gap; /* before the next word */
};

static void say(struct writer *writer, const char *text)
{
    text_buffer_add(&writer->line, writer->gap);
    text_buffer_add(&writer->line, text != NULL ? text : "");
    writer->gap = " ";
}

static void say_role(struct writer *writer, enum word_role role)
{
    say(writer, writer->command->lexicon->first_phrases[role]);
}

static void say_people(struct writer *writer)
{
    const struct command *command = writer->command;
    if (command->everyone)
        say_role(writer, ROLE_EVERYONE);
    for (size_t i = 0; !command->everyone && i < command->named_count; i++) {
        say(writer, roster_name(command->roster, command->named[i]));
        writer->gap = ", ";
    }
    writer->gap = command_people(command) > 0 ? ": " : "";
}

static void say_sizes(struct writer *writer, const int32_t *sizes)
{
    static const enum word_role labels[DIMENSION_COUNT] = {ROLE_WIDTH, ROLE_LENGTH, ROLE_DEPTH};
    const bool both_sides = sizes[WIDTH] != 0 && sizes[LENGTH] != 0;
    if (both_sides) {
        say(writer, NUMBER_TEXT(sizes[WIDTH]));
        say_role(writer, ROLE_TIMES);
        say(writer, NUMBER_TEXT(sizes[LENGTH]));
        writer->gap = ", ";
    }
    for (size_t i = both_sides ? DEPTH : WIDTH; i < DIMENSION_COUNT; i++) {
        if (sizes[i] == 0)
            continue;
        say(writer, NUMBER_TEXT(sizes[i]));
        say_role(writer, labels[i]);
        writer->gap = ", ";
    }
}

static void say_column(struct writer *writer, const struct order_place *place)
{
    say(writer, NUMBER_TEXT(place->x));
    say(writer, NUMBER_TEXT(place->y));
}

static void say_place(struct writer *writer, const struct step *step)
{
    static const enum word_role spots[] = {
        [PLACE_HERE] = ROLE_HERE,
        [PLACE_THERE] = ROLE_THERE,
        [PLACE_UNDERFOOT] = ROLE_UNDERFOOT,
        [PLACE_AHEAD] = ROLE_AHEAD,
    };
    const struct order_place *place = &step->place;
    if (place->kind == PLACE_UNSTATED)
        return;
    if (place->kind < PLACE_PERSON) {
        say_role(writer, spots[place->kind]);
        return;
    }
    const bool has_corners = step->corner.kind == PLACE_COLUMN;
    const bool is_object =
        step->verb->takes == TAKES_PLACE ||
        (step_has(step, WITH_ZONE) && step_has(step, MAKES_NO_TASK) && place->kind >= PLACE_ZONE);
    if (!is_object)
        say_role(writer, has_corners ? ROLE_FROM : ROLE_AT);
    /* "The" keeps the name from being a person's or a word. */
    if (place->kind >= PLACE_ZONE && step->verb->deed != DEED_JOIN)
        say_role(writer, ROLE_DEFINITE);
    if (place->kind == PLACE_COLUMN)
        say_column(writer, place);
    else
        say(writer, roster_name(command_names(writer->command, place->kind), place->row));
    if (has_corners) {
        say_role(writer, ROLE_TO);
        say_column(writer, &step->corner);
    }
}

void remark_write(const struct remark *remark, struct text_buffer *out)
{
    for (size_t i = 0; i < remark->length; i++)
        text_buffer_add_bytes(out, (unsigned char)remark->text[i] < ' ' ? " " : &remark->text[i],
                              1);
}

char *remark_copy(const struct remark *remark)
{
    struct text_buffer words = {0};
    remark_write(remark, &words);
    return text_buffer_take(&words);
}

static void say_object(struct writer *writer, const struct step *step)
{
    if (step->has_target)
        say(writer, roster_name(writer->command->roster, step->target));
    if (step->has_target && step->thing_count > 0)
        say_role(writer, ROLE_PURPOSE);
    if (step->count != 0)
        say(writer, NUMBER_TEXT(step->count));
    if (step->material != NULL)
        say(writer, step->material->phrase);
    if (step->sort != NULL)
        say(writer, step->sort->phrase);
    if (step->thing_count > 0 && !step_has(step, WITH_LIST))
        say(writer, step->things[0]->phrase);
    /* By itself, such a noun would mean just one. */
    const struct rules_file *endings = rules_file(writer->command->lexicon->rules, "Plurals");
    if (step->thing_count > 0 && step->things[0]->kind == NOUN_XENOTYPE && step->count != 1 &&
        rules_rows(endings) > 0)
        text_buffer_add(&writer->line, rules_key(endings, 0));
}

static void say_extents(struct writer *writer, const struct step *step)
{
    if (step->height != 0) {
        say(writer, NUMBER_TEXT(step->height));
        say_role(writer, ROLE_HEIGHT);
    }
    if (step->radius != 0) {
        say_role(writer, ROLE_RADIUS);
        say(writer, NUMBER_TEXT(step->radius));
    }
    if (step->verb->takes == TAKES_THINGS)
        writer->gap = " ";
}

static void say_zone_terms(struct writer *writer, const struct step *step)
{
    for (size_t i = 0; step_has(step, WITH_LIST) && i < step->thing_count; i++) {
        say_role(writer, i == 0 ? ROLE_PURPOSE : ROLE_AND);
        say(writer, step->things[i]->phrase);
    }
    if (step->name.length == 0)
        return;
    say_role(writer, ROLE_CALLED);
    say(writer, "\"");
    remark_write(&step->name, &writer->line);
    text_buffer_add(&writer->line, "\"");
}

static void say_step(struct writer *writer, const struct step *step)
{
    say(writer, step->verb->phrase);
    say_object(writer, step);
    say_sizes(writer, step->sizes);
    say_extents(writer, step);
    say_place(writer, step);
    say_zone_terms(writer, step);
    for (size_t i = 0; i < step->remark_count; i++) {
        text_buffer_add(&writer->line, ", ");
        remark_write(&step->remarks[i], &writer->line);
    }
    writer->gap = ", ";
}

char *command_line(const struct command *command)
{
    struct writer writer = {.command = command, .gap = ""};
    say_people(&writer);
    if (command->queues)
        say_role(&writer, ROLE_QUEUE);
    for (size_t i = 0; i < command->step_count; i++) {
        if (i > 0)
            say_role(&writer, ROLE_THEN);
        say_step(&writer, &command->steps[i]);
    }
    return text_buffer_take(&writer.line);
}
