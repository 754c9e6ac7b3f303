/* How people become partners or rivals, and cease to be. */
#include "base/draw.h"
#include "base/error.h"
#include "social/families/parts.h"

bool is_grown(const struct life *life, size_t row)
{
    return ages_stage_is_adult(&life->ages, life->ages.stage[row]) &&
           ages_scaled(life, row) >= ADULT_YEARS;
}

static int32_t *cell_of(const struct families *families, enum tie tie, size_t row)
{
    if (tie == TIE_RIVAL)
        return &families->rival[row];
    return &families->lineage->partner[lineage_entry(life_id(families->life, row))];
}

int32_t tie_of(const struct families *families, enum tie tie, size_t row)
{
    return *cell_of(families, tie, row);
}

ptrdiff_t families_partner_of(const struct families *families, size_t row)
{
    const int32_t partner = tie_of(families, TIE_PARTNER, row);
    return partner == 0 ? -1 : life_row_of_id(families->life, partner);
}

void families_found(struct families *families, size_t mother, size_t children)
{
    const struct life *life = families->life;
    const size_t father = mother + 1;
    *cell_of(families, TIE_PARTNER, mother) = life_id(life, father);
    *cell_of(families, TIE_PARTNER, father) = life_id(life, mother);
    for (size_t child = father + 1; child <= father + children; child++)
        lineage_set_parents(families->lineage, life_id(life, child), life_id(life, mother),
                            life_id(life, father));
}

static void set_tie(struct families *families, const struct context *context, enum tie tie,
                    size_t row, int32_t other)
{
    *cell_of(families, tie, row) = other;
    families->since[tie][row] = *context->day;
    if (tie == TIE_PARTNER)
        families->widowed[row] = false;
}

static thorp_status share_occasion(struct families *families, const struct context *context,
                                   enum occasion occasion, size_t row, size_t other,
                                   thorp_error *error)
{
    TRY(mark_occasion(families, context, occasion, row, life_id(families->life, other), error));
    feel_occasion(families, occasion, other, life_id(families->life, row));
    return THORP_OK;
}

thorp_status tie_make(struct families *families, const struct context *context, enum tie tie,
                      size_t row, size_t other, thorp_error *error)
{
    TRY(share_occasion(families, context, families->rules.ties[tie].formed, row, other, error));
    set_tie(families, context, tie, row, life_id(families->life, other));
    set_tie(families, context, tie, other, life_id(families->life, row));
    return THORP_OK;
}

void tie_release(struct families *families, const struct context *context, enum tie tie, size_t row)
{
    const ptrdiff_t other = life_row_of_id(families->life, tie_of(families, tie, row));
    if (other >= 0)
        set_tie(families, context, tie, (size_t)other, 0);
}

thorp_status tie_end(struct families *families, const struct context *context, enum tie tie,
                     size_t row, thorp_error *error)
{
    const size_t other = row_of(families, tie_of(families, tie, row));
    TRY(share_occasion(families, context, families->rules.ties[tie].ended, row, other, error));
    set_tie(families, context, tie, row, 0);
    set_tie(families, context, tie, other, 0);
    return THORP_OK;
}

static float opinion_of(const struct minds *minds, size_t row, size_t other)
{
    const ptrdiff_t entry = minds_find(minds, row, minds->id[other]);
    return entry < 0 ? 0 : minds->opinion[entry] * minds->fade;
}

/* A tie is as strong as the cooler of the two feels it. */
static float strength_of(const struct families *families, enum tie tie, size_t row, size_t other)
{
    const struct minds *minds = &families->social->minds;
    const float sign = families->rules.ties[tie].sign;
    const float ours = sign * opinion_of(minds, row, other);
    const float theirs = sign * opinion_of(minds, other, row);
    return MIN(ours, theirs);
}

/* It follows from the key alone, so that a fork with a new seed keeps it. */
static bool is_drawn_to(const struct families *families, size_t row, size_t other)
{
    const struct life *life = families->life;
    const bool to_own_sex = draw_unit(draw(0, DRAW_ORIENTATION, life_key(life, row), 0)) <
                            families->rules.same_sex_share;
    return to_own_sex == (life->genetics.sex[row] == life->genetics.sex[other]);
}

static bool is_free(const struct families *families, const struct context *context, enum tie tie,
                    size_t row)
{
    const struct life *life = families->life;
    if (tie_of(families, tie, row) != 0 || life->ages.frozen[row] || !is_grown(life, row))
        return false;
    if (tie == TIE_RIVAL)
        return true;
    const double alone = years_in(life, (double)(*context->day - families->since[tie][row]));
    return !families->widowed[row] ||
           alone * haste_of_life(life, row) >= families->rules.mourning_years;
}

static bool suit(const struct families *families, enum tie tie, size_t row, size_t other)
{
    const struct life *life = families->life;
    const int32_t id = life_id(life, other);
    if (tie_of(families, TIE_PARTNER, row) == id || tie_of(families, TIE_RIVAL, row) == id)
        return false;
    return tie == TIE_RIVAL ||
           (is_drawn_to(families, row, other) && is_drawn_to(families, other, row) &&
            fabs(ages_scaled(life, row) - ages_scaled(life, other)) <=
                families->rules.max_age_gap &&
            !lineage_are_close_kin(families->lineage, life_id(life, row), id));
}

/* The strongest tie that could form; among equals, with the lowest id. Gives -1 for none. */
static ptrdiff_t find_match(const struct families *families, const struct context *context,
                            enum tie tie, size_t row)
{
    const struct minds *minds = &families->social->minds;
    const struct tie_rules *rules = &families->rules.ties[tie];
    const size_t first = row * minds->stride;
    ptrdiff_t best = -1;
    float strongest = rules->forms_above;
    for (size_t entry = first; entry < first + (size_t)minds->acquaintances[row]; entry++) {
        if (rules->sign * (minds->opinion[entry] * minds->fade) < strongest)
            continue;
        const size_t other = row_of(families, minds->other[entry]);
        if (!is_free(families, context, tie, other) || !suit(families, tie, row, other))
            continue;
        const float strength = strength_of(families, tie, row, other);
        if (strength > strongest || (strength == strongest && (ptrdiff_t)other < best)) {
            best = (ptrdiff_t)other;
            strongest = strength;
        }
    }
    return best;
}

static thorp_status end_spent_ties(struct families *families, const struct context *context,
                                   enum tie tie, double days, thorp_error *error)
{
    const struct life *life = families->life;
    const struct tie_rules *rules = &families->rules.ties[tie];
    const uint64_t luck = draw(*context->seed, DRAW_GIVING_UP, tie, (uint64_t)*context->day);
    for (size_t row = 0; row < life->people->rows; row++) {
        if (tie_of(families, tie, row) < life_id(life, row))
            continue;
        const size_t other = row_of(families, tie_of(families, tie, row));
        const bool is_barred =
            tie == TIE_PARTNER && !(is_grown(life, row) && is_grown(life, other));
        const bool is_given_up =
            strength_of(families, tie, row, other) < rules->ends_below &&
            draw_unit(draw_within(luck, life_key(life, row))) * rules->patience_days < days;
        if (is_barred || is_given_up)
            TRY(tie_end(families, context, tie, row, error));
    }
    return THORP_OK;
}

static thorp_status form_ties(struct families *families, const struct context *context,
                              enum tie tie, double days, thorp_error *error)
{
    const struct life *life = families->life;
    const double chance = families->rules.ties[tie].seeks_per_year * years_in(life, days);
    const uint64_t luck = draw(*context->seed, DRAW_SEEKING, tie, (uint64_t)*context->day);
    for (size_t row = 0; row < life->people->rows; row++) {
        if (draw_unit(draw_within(luck, life_key(life, row))) >= chance ||
            !is_free(families, context, tie, row))
            continue;
        const ptrdiff_t other = find_match(families, context, tie, row);
        if (other >= 0)
            TRY(tie_make(families, context, tie, row, (size_t)other, error));
    }
    return THORP_OK;
}

thorp_status ties_reckon(struct families *families, const struct context *context, double days,
                         thorp_error *error)
{
    for (enum tie tie = 0; tie < TIES; tie++) {
        TRY(end_spent_ties(families, context, tie, days, error));
        TRY(form_ties(families, context, tie, days, error));
    }
    return THORP_OK;
}
