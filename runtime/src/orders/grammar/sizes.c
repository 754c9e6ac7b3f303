/* size    := dimension link* quantity | measure (times measure){0,2}
 * measure := quantity [dimension (and dimension)*] */
#include "orders/grammar/parser.h"

#include <math.h>

enum {
    VOXEL_CENTIMETRES = 25,
    LARGEST_SIZE = 1000000000
};

struct measure {
    size_t start;
    struct quantity quantity;
    unsigned dimensions; /* a bit for each that it gives */
};

static unsigned dimension_at(const struct parser *parser, size_t at)
{
    if (has(parser, at, ROLE(WIDTH)))
        return 1U << WIDTH;
    return has(parser, at, ROLE(LENGTH)) ? 1U << LENGTH : 1U << DEPTH;
}

static bool starts_quantity(const struct parser *parser, size_t at)
{
    return quantity_at(parser, at).end > at;
}

static bool continues_series(const struct parser *parser, size_t at)
{
    return has(parser, at, ROLE(TIMES)) && starts_quantity(parser, after(parser, at));
}

static size_t past_label(const struct parser *parser, size_t at)
{
    return skip(parser, after(parser, at), ROLE(LINK) | ROLE(COLON) | ROLE(TIMES));
}

/* Whether a dimension belongs to the number after it. Where the two alternate, the end of the run
 * decides: "width 5 depth 3" ends in a number, and "5 wide 3 deep" does not. */
static bool labels_next_number(const struct parser *parser, size_t at)
{
    if (!has(parser, at, DIMENSIONS))
        return false;
    while (has(parser, at, DIMENSIONS)) {
        const size_t number = past_label(parser, at);
        at = quantity_at(parser, number).end;
        if (at == number)
            return false;
    }
    const bool is_extent =
        has(parser, at, ROLE(HEIGHT)) && !starts_quantity(parser, past_label(parser, at));
    return !continues_series(parser, at) && !is_extent;
}

static bool labels_last_number(const struct parser *parser, size_t at)
{
    return has(parser, at, DIMENSIONS) && !labels_next_number(parser, at);
}

bool starts_size(const struct parser *parser, size_t at)
{
    return starts_quantity(parser, at) || labels_next_number(parser, at);
}

/* Whether the word makes a size of the number before it. */
bool is_size_suffix(const struct parser *parser, size_t at)
{
    return has(parser, at, ROLE(UNIT)) || labels_last_number(parser, at) ||
           continues_series(parser, at);
}

static struct measure read_measure(struct parser *parser)
{
    struct measure measure = {parser->at, quantity_at(parser, parser->at), 0};
    parser->at = measure.quantity.end;
    if (!labels_last_number(parser, parser->at))
        return measure;
    measure.dimensions = dimension_at(parser, parser->at);
    parser->at = after(parser, parser->at);
    while (has(parser, parser->at, ROLE(AND))) { /* 3 wide and deep */
        const size_t label = after(parser, parser->at);
        if (!has(parser, label, DIMENSIONS) || starts_quantity(parser, past_label(parser, label)))
            break;
        measure.dimensions |= dimension_at(parser, label);
        parser->at = after(parser, label);
    }
    return measure;
}

thorp_status quantity_in_voxels(const struct parser *parser, size_t start,
                                const struct quantity *quantity, int32_t *out)
{
    const bool converts = quantity->unit != 0 && quantity->unit != VOXEL_CENTIMETRES;
    const double voxels = converts
                              ? floor(quantity->number * quantity->unit / VOXEL_CENTIMETRES + 0.5)
                              : quantity->number;
    if (!(voxels >= 1 && voxels <= LARGEST_SIZE && voxels == floor(voxels)))
        return REFUSE(parser, "'%s' is no size; give a whole number of blocks, from 1 up",
                      TYPED(parser, start, quantity->end));
    *out = (int32_t)voxels;
    return THORP_OK;
}

static thorp_status set_size(const struct parser *parser, struct step *step,
                             const struct measure *measure)
{
    static const char *const names[DIMENSION_COUNT] = {"width", "length", "depth"};
    int32_t voxels = 0;
    TRY(quantity_in_voxels(parser, measure->start, &measure->quantity, &voxels));
    for (size_t i = 0; i < DIMENSION_COUNT; i++) {
        if ((measure->dimensions >> i & 1) == 0)
            continue;
        if (step->sizes[i] != 0)
            return REFUSE(parser, "'%s' gives the %s a second time; keep one",
                          TYPED(parser, measure->start, parser->at), names[i]);
        step->sizes[i] = voxels;
    }
    return THORP_OK;
}

/* A number by itself is a depth only as in "3 feet into the ground" or "down into it 3 feet". */
static bool label_lone_measure(const struct parser *parser, struct measure *measure)
{
    const role_set distances = ROLE(DIRECTION) | ROLE(NEAR) | ROLE(AHEAD);
    const bool down = parser->heads_down && !has(parser, parser->at, distances | NOUNS | VAGUE);
    if (measure->dimensions == 0 && (down || has(parser, parser->at, ROLE(INTO))))
        measure->dimensions = 1U << DEPTH;
    return measure->dimensions != 0;
}

/* Gives the bare numbers of a series the dimensions that are left. False if that takes a guess. */
static bool label_series(struct measure *series, size_t count)
{
    const unsigned sides = 1U << WIDTH | 1U << LENGTH;
    if (count == 2 && series[0].dimensions == 0 && series[1].dimensions == 1U << WIDTH)
        series[1].dimensions = 0; /* 5 by 7 wide */
    unsigned taken = 0;
    size_t bare = 0;
    for (size_t i = 0; i < count; i++) {
        taken |= series[i].dimensions;
        bare += series[i].dimensions == 0;
    }
    if ((bare == 1 && count == 2) || (bare == 2 && (taken & sides) != 0))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (series[i].dimensions == 0)
            series[i].dimensions = ~taken & (taken + 1); /* the first that is free */
        taken |= series[i].dimensions;
    }
    return taken < 1U << DIMENSION_COUNT;
}

/* In "3 by 4 feet" and "3 feet by 4", both numbers are in feet. */
static void share_units(struct measure *series, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        if (series[i].quantity.unit == 0)
            series[i].quantity.unit = series[i - 1].quantity.unit;
    }
    for (size_t i = count - 1; i > 0; i--) {
        if (series[i - 1].quantity.unit == 0)
            series[i - 1].quantity.unit = series[i].quantity.unit;
    }
}

static size_t read_series(struct parser *parser, struct measure *series)
{
    if (labels_next_number(parser, parser->at)) {
        const size_t number = past_label(parser, parser->at);
        series[0] =
            (struct measure){number, quantity_at(parser, number), dimension_at(parser, parser->at)};
        parser->at = series[0].quantity.end;
        return 1;
    }
    size_t count = 0;
    series[count++] = read_measure(parser);
    while (count < DIMENSION_COUNT && continues_series(parser, parser->at)) {
        parser->at = after(parser, parser->at);
        series[count++] = read_measure(parser);
    }
    return count;
}

thorp_status read_size(struct parser *parser, struct step *step)
{
    const size_t start = parser->at;
    struct measure series[DIMENSION_COUNT];
    const size_t count = read_series(parser, series);
    if (count == 1 && !label_lone_measure(parser, series))
        return refuse_number(parser, start, parser->at);
    if (count > 1 && !label_series(series, count))
        return REFUSE(parser,
                      "'%s' does not say which size is which; write it like '5 by 7, 3 deep'",
                      TYPED(parser, start, parser->at));
    if (count == 1 && series[0].quantity.unit == 0)
        series[0].quantity.unit = parser->unit;
    share_units(series, count);
    parser->unit = series[count - 1].quantity.unit;
    for (size_t i = 0; i < count; i++)
        TRY(set_size(parser, step, &series[i]));
    if (has(parser, parser->at, ROLE(TIMES)) && starts_size(parser, after(parser, parser->at)) &&
        !starts_quantity(parser, after(parser, parser->at)))
        parser->at = after(parser, parser->at); /* width 5 by depth 3 */
    return THORP_OK;
}
