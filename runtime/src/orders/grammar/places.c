/* place  := at* (spot | name | column | [the] zone)
 * corners := from column to column
 * column := label* [x] number [comma | and] [y] number */
#include "orders/grammar/parser.h"

#include <math.h>

enum {
    FARTHEST = 1000000000
};

#define LEAD_INS (ROLE(LABEL) | ROLE(DEFINITE) | ROLE(BRACKET) | ROLE(COLON))
#define BETWEEN_COORDINATES (ROLE(COMMA) | ROLE(AND))

/* Past the word that brings in a place. To walk next to a place is to walk to it. */
static size_t past_preposition(const struct parser *parser, size_t at, const struct step *step)
{
    role_set near = step->verb->takes == TAKES_PLACE ? ROLE(NEAR) : 0;
    if (step_has(step, WITH_RADIUS))
        near = ROLE(NEAR) | ROLE(NEARBY);
    return has(parser, at, SPOTS) ? at : skip(parser, at, ROLE(AT) | near);
}

/* Its `end` is `at` if there is none. */
static struct quantity coordinate_at(const struct parser *parser, size_t at, role_set axis)
{
    const size_t number = has(parser, at, axis) ? skip(parser, after(parser, at), ROLE(COLON)) : at;
    const struct quantity quantity = quantity_at(parser, number);
    const bool bare =
        quantity.end > number && quantity.unit == 0 && !is_size_suffix(parser, quantity.end);
    return bare ? quantity : (struct quantity){.end = at};
}

struct column_phrase {
    size_t start, end; /* equal if there is none */
    double x, y;
};

static struct column_phrase coordinates_at(const struct parser *parser, size_t at)
{
    const size_t start = skip(parser, at, LEAD_INS);
    const struct quantity x = coordinate_at(parser, start, ROLE(AXIS_X));
    const size_t second = skip_one(parser, x.end, BETWEEN_COORDINATES);
    const struct quantity y = coordinate_at(parser, second, ROLE(AXIS_Y));
    if (x.end == start || y.end == second)
        return (struct column_phrase){.start = at, .end = at};
    return (struct column_phrase){start, y.end, x.number, y.number};
}

static struct column_phrase column_at(const struct parser *parser, size_t at,
                                      const struct step *step)
{
    const size_t head = past_preposition(parser, at, step);
    const struct column_phrase column = coordinates_at(parser, head);
    /* Where sizes are taken too, two numbers alone could be either. */
    const bool announced = step->verb->takes == TAKES_PLACE || head > at ||
                           has(parser, column.start, ROLE(AXIS_X)) ||
                           has(parser, at, ROLE(AT) | ROLE(LABEL));
    return announced ? column : (struct column_phrase){.start = at, .end = at};
}

/* The 5 of "area 5 by 5" is no part of a name. */
static size_t past_name(const struct parser *parser, size_t at, enum place_kind kind)
{
    const struct word name =
        dictionary_match(&command_names(parser->command, kind)->words, &parser->tokens, at);
    const bool is_name = name.meaning.roles != 0 &&
                         !(has(parser, name.end - 1, NUMERALS) && is_size_suffix(parser, name.end));
    return is_name ? name.end : at;
}

static struct zone_phrase named_at(const struct parser *parser, size_t at, enum place_kind kind)
{
    const size_t start = skip_one(parser, at, ROLE(DEFINITE));
    const size_t end = past_name(parser, start, kind);
    const size_t bare_end = past_name(parser, at, kind);
    return end > start && end >= bare_end ? (struct zone_phrase){start, end, kind}
                                          : (struct zone_phrase){at, bare_end, kind};
}

struct zone_phrase zone_at(const struct parser *parser, size_t at, const struct verb *verb)
{
    const struct zone_phrase zone = named_at(parser, at, PLACE_ZONE);
    const struct zone_phrase district = named_at(parser, at, PLACE_DISTRICT);
    if (verb->deed == DEED_UNMARK)
        return zone;
    return verb->deed == DEED_JOIN || district.end > zone.end ? district : zone;
}

/* A name that is all of the place, unlike the one in "at Ada's house". */
static bool is_person(const struct parser *parser, size_t at)
{
    const struct word name = name_at(parser, at);
    const bool is_longest = name.end > after(parser, at) || !has(parser, at, SPOTS | DETERMINERS);
    return name.meaning.roles != 0 && is_longest && !is_unknown(parser, name.end) &&
           !has(parser, name.end, ROLE(UNIT) | ROLE(DIRECTION));
}

bool starts_place(const struct parser *parser, size_t at, const struct step *step)
{
    const struct column_phrase column = column_at(parser, at, step);
    const size_t head = past_preposition(parser, at, step);
    const bool may_name =
        head > at || (step->verb->takes == TAKES_PLACE && !has(parser, at, BREAKS));
    return column.end > column.start || has(parser, head, SPOTS) ||
           (may_name && (is_person(parser, head) || zone_at(parser, head, step->verb).end > head));
}

static bool is_coordinate(double number)
{
    return fabs(number) <= FARTHEST && number == floor(number);
}

static thorp_status read_column(struct parser *parser, const struct column_phrase *column,
                                struct order_place *place)
{
    parser->at = column->end;
    const size_t third = skip_one(parser, column->end, BETWEEN_COORDINATES);
    const size_t end = coordinate_at(parser, third, 0).end;
    if (end > third)
        return REFUSE(parser, "'%s' has three numbers; a place is two, x and y, as in 'at 120 96'",
                      TYPED(parser, column->start, end));
    if (!is_coordinate(column->x) || !is_coordinate(column->y))
        return REFUSE(parser, "'%s' is no place; give two whole numbers, as in 'at 120 96'",
                      TYPED(parser, column->start, column->end));
    *place = (struct order_place){PLACE_COLUMN, 0, (int32_t)column->x, (int32_t)column->y};
    return THORP_OK;
}

static enum place_kind kind_of_spot(const struct parser *parser, size_t at)
{
    if (has(parser, at, ROLE(HERE)))
        return PLACE_HERE;
    if (has(parser, at, ROLE(THERE)))
        return PLACE_THERE;
    return has(parser, at, ROLE(AHEAD)) ? PLACE_AHEAD : PLACE_UNDERFOOT;
}

static thorp_status read_zone_name(struct parser *parser, struct zone_phrase name,
                                   struct order_place *place)
{
    parser->at = name.start;
    place->kind = name.kind;
    return read_name(parser, command_names(parser->command, name.kind), &place->row);
}

static thorp_status read_one_place(struct parser *parser, const struct step *step,
                                   struct order_place *place)
{
    const struct column_phrase column = column_at(parser, parser->at, step);
    if (column.end > column.start)
        return read_column(parser, &column, place);
    parser->at = past_preposition(parser, parser->at, step);
    /* A person or a word comes before a zone of the same name, which "the" picks out. */
    const struct zone_phrase zone = zone_at(parser, parser->at, step->verb);
    if (is_person(parser, parser->at) && name_at(parser, parser->at).end >= zone.end) {
        place->kind = PLACE_PERSON;
        return read_name(parser, parser->command->roster, &place->row);
    }
    if (!has(parser, parser->at, SPOTS) || zone.end > after(parser, parser->at))
        return read_zone_name(parser, zone, place);
    place->kind = kind_of_spot(parser, parser->at);
    parser->at = after(parser, parser->at);
    return THORP_OK;
}

static thorp_status check_only_place(const struct parser *parser, size_t start,
                                     enum place_kind earlier, enum place_kind later)
{
    /* "Over there at 10 10" names one place, and so does "here in front of you". */
    const bool narrows = (earlier == PLACE_HERE || earlier == PLACE_THERE) && later > PLACE_THERE;
    if (earlier == PLACE_UNSTATED || narrows)
        return THORP_OK;
    return REFUSE(parser, "'%s' is a second place; keep one", TYPED(parser, start, parser->at));
}

thorp_status read_place(struct parser *parser, struct step *step)
{
    const size_t start = parser->at;
    const enum place_kind earlier = step->place.kind;
    TRY(read_one_place(parser, step, &step->place));
    return check_only_place(parser, start, earlier, step->place.kind);
}

thorp_status read_zone(struct parser *parser, struct step *step)
{
    const size_t start = parser->at;
    const enum place_kind earlier = step->place.kind;
    TRY(read_zone_name(parser, zone_at(parser, parser->at, step->verb), &step->place));
    return check_only_place(parser, start, earlier, PLACE_ZONE);
}

bool starts_corners(const struct parser *parser, size_t at)
{
    if (!has(parser, at, ROLE(FROM)))
        return false;
    const struct column_phrase first = coordinates_at(parser, after(parser, at));
    const size_t to = skip(parser, first.end, ROLE(BRACKET));
    const struct column_phrase second = coordinates_at(parser, after(parser, to));
    return first.end > first.start && has(parser, to, ROLE(TO)) && second.end > second.start;
}

thorp_status read_corners(struct parser *parser, struct step *step)
{
    const size_t start = parser->at;
    const enum place_kind earlier = step->place.kind;
    const struct column_phrase first = coordinates_at(parser, after(parser, start));
    const struct column_phrase second =
        coordinates_at(parser, after(parser, skip(parser, first.end, ROLE(BRACKET))));
    TRY(read_column(parser, &first, &step->place));
    TRY(read_column(parser, &second, &step->corner));
    return check_only_place(parser, start, earlier, PLACE_COLUMN);
}
