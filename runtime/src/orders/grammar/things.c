/* What follows a verb that has a deed, in any order and as far as the deed takes it:
 * (count | material | noun | size | place | corners | naming | people | targets)* */
#include "orders/grammar/parser.h"

#include <math.h>

enum {
    LARGEST_COUNT = 1000000
};

#define SMALL_WORDS (DETERMINERS | ROLE(LINK) | ROLE(ONE))

static thorp_status refuse_measure(const struct parser *parser, size_t start,
                                   const struct step *step)
{
    return REFUSE(parser, "'%s' would be left unused by '%s'; leave it out",
                  TYPED(parser, start, parser->at), EXCERPT(step->verb->phrase));
}

/* As in "radius 10", "within 3 metres" and "4 high". */
bool starts_extent(const struct parser *parser, size_t at)
{
    const size_t number =
        has(parser, at, EXTENTS) ? skip(parser, after(parser, at), ROLE(LINK) | ROLE(COLON)) : at;
    const size_t end = quantity_at(parser, number).end;
    return end > number && (number > at || has(parser, end, EXTENTS));
}

static thorp_status read_extent(struct parser *parser, struct step *step)
{
    const size_t start = parser->at;
    const bool leads = has(parser, start, EXTENTS);
    const size_t number =
        leads ? skip(parser, after(parser, start), ROLE(LINK) | ROLE(COLON)) : start;
    const struct quantity quantity = quantity_at(parser, number);
    const bool is_height = has(parser, leads ? start : quantity.end, ROLE(HEIGHT));
    int32_t *extent = is_height ? &step->height : &step->radius;
    parser->at = leads ? quantity.end : after(parser, quantity.end);
    if (*extent != 0 || !step_has(step, is_height ? WITH_HEIGHT : WITH_RADIUS))
        return refuse_measure(parser, start, step);
    return quantity_in_voxels(parser, number, &quantity, extent);
}

/* Bricks are counted in "10 bricks", though they are a unit too. */
static bool starts_count(const struct parser *parser, size_t at, const struct step *step)
{
    const size_t end = number_at(parser, at).end;
    const struct noun_filter things = {step_terms(step)->nouns.rows, 0};
    return end > at && (!is_size_suffix(parser, end) || noun_at(parser, end, things).noun != NULL);
}

static thorp_status read_count(struct parser *parser, struct step *step)
{
    const size_t start = parser->at;
    const struct quantity count = number_at(parser, start);
    parser->at = count.end;
    const size_t counted = skip(parser, count.end, SMALL_WORDS | ROLE(THING));
    if (!step_has(step, WITH_COUNT) || step->count != 0 ||
        !(starts_object(parser, count.end, step) || starts_object(parser, counted, step)))
        return refuse_measure(parser, start, step);
    if (count.number < 1 || count.number > LARGEST_COUNT || count.number != floor(count.number))
        return REFUSE(parser, "'%s' is no count; give a whole number from 1 to %d",
                      TYPED(parser, start, count.end), LARGEST_COUNT);
    step->count = (int32_t)count.number;
    return THORP_OK;
}

static thorp_status read_sides(struct parser *parser, struct step *step)
{
    const size_t start = parser->at;
    TRY(read_size(parser, step));
    const bool fits = step_has(step, WITH_SIDES) && step->sizes[DEPTH] == 0;
    return fits ? THORP_OK : refuse_measure(parser, start, step);
}

/* A zone's name is the verb's object unless a noun of the same length could be. */
static bool starts_bare_zone(const struct parser *parser, size_t at, const struct step *step)
{
    const size_t end = zone_at(parser, at, step->verb).end;
    const size_t noun = skip_one(parser, at, ROLE(DEFINITE));
    const size_t noun_end = noun_at(parser, noun, step_terms(step)->nouns).end;
    return step_has(step, WITH_ZONE) && end > at &&
           (end > noun_end || step_has(step, MAKES_NO_TASK) || step->sort != NULL ||
            step->thing_count > 0);
}

/* Whether a preposition only leads up to something that is read by itself. */
static bool is_idle_preposition(const struct parser *parser, size_t at, const struct step *step)
{
    const size_t next = after(parser, at);
    const size_t object = skip(parser, next, SMALL_WORDS);
    if (has(parser, at, ROLE(NEARBY)) && step_has(step, WITH_RADIUS))
        return has(parser, next, BREAKS | SPOTS) || starts_object(parser, next, step) ||
               starts_bare_zone(parser, next, step);
    if (!has(parser, at, ROLE(AT) | ROLE(PURPOSE) | ROLE(FROM) | ROLE(RADIUS)))
        return false;
    if (starts_extent(parser, object) || (starts_size(parser, object) && object > next))
        return true;
    if (step->verb->deed == DEED_JOIN && starts_bare_zone(parser, next, step))
        return true;
    const bool says_what_for = has(parser, at, ROLE(PURPOSE));
    return starts_object(parser, object, step) &&
           (step->verb->deed != DEED_HAUL || has(parser, at, ROLE(TO))) &&
           (says_what_for || !step_has(step, WITH_PLACE) || step->verb->deed == DEED_HAUL ||
            (step->verb->deed == DEED_BUILD && step->thing_count > 0));
}

static thorp_status read_small_word(struct parser *parser, const struct step *step)
{
    const size_t at = parser->at;
    /* "Around" is a small word only in "around here" and "around 9 by 9". */
    const size_t next = after(parser, at);
    const bool surrounds =
        has(parser, at, ROLE(DIRECTION)) && !has(parser, next, SPOTS) && !starts_size(parser, next);
    if ((has(parser, at, SMALL_WORDS | ROLE(THING)) && !surrounds) ||
        is_idle_preposition(parser, at, step)) {
        parser->at = after(parser, at);
        if (has(parser, at, ROLE(ONE)) || parser->one_before == at)
            parser->one_before = parser->at;
        return THORP_OK;
    }
    if (!step_has(step, WITH_PLACE) || !has(parser, at, ROLE(AT) | ROLE(NEAR) | ROLE(DIRECTION)))
        return refuse_object(parser, step);
    return refuse_place(parser, step);
}

/* "To" names no place to work at, and "near" does only for work that ranges. */
static bool starts_own_place(const struct parser *parser, size_t at, const struct step *step)
{
    return step_has(step, WITH_PLACE) && !has(parser, at, ROLE(TO)) &&
           starts_place(parser, at, step) && noun_at(parser, at, step_terms(step)->nouns).end == at;
}

thorp_status read_things(struct parser *parser, struct step *step)
{
    const size_t at = parser->at;
    if (step_has(step, WITH_NAME) && has(parser, at, ROLE(CALLED)))
        return read_naming(parser, step);
    if (step_has(step, WITH_SIDES) && starts_corners(parser, at))
        return read_corners(parser, step);
    if (starts_targets(parser, at, step))
        return read_targets(parser, step);
    if (starts_own_place(parser, at, step))
        return read_place(parser, step);
    if (starts_bare_zone(parser, at, step))
        return read_zone(parser, step);
    if (starts_object(parser, at, step))
        return read_object(parser, step);
    if (step_has(step, WITH_PEOPLE) && starts_late_address(parser, at))
        return read_late_address(parser);
    if (pass_over(parser, step))
        return THORP_OK;
    if (starts_extent(parser, at))
        return read_extent(parser, step);
    if (starts_count(parser, at, step))
        return read_count(parser, step);
    return starts_size(parser, at) ? read_sides(parser, step) : read_small_word(parser, step);
}
