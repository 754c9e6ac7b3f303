/* The rules and tables of families, and what they hear. */
#include "base/error.h"
#include "life/aging.h"
#include "life/arrivals.h"
#include "life/deaths.h"
#include "life/holds.h"
#include "rules/keys.h"
#include "social/families/parts.h"

static const char *const OCCASION_EVENTS[OCCASIONS] = {
    "Partnered", "Parted", "Rivalry", "Reconciled", "Birth", "LostPartner", "LostKin", "LostFriend",
};

static double knob(const struct rules_file *file, const char *key)
{
    return rules_number(file, 0, key);
}

static void read_ties(struct family_rules *rules, const struct rules_file *file)
{
    rules->ties[TIE_PARTNER] = (struct tie_rules){
        .seeks_per_year = knob(file, "CourtsPerYear"),
        .forms_above = (float)knob(file, "PartnerAbove"),
        .ends_below = (float)knob(file, "PartBelow"),
        .patience_days = knob(file, "PatienceDays"),
        .sign = 1,
        .opinion_per_day = (float)knob(file, "PartnerOpinionPerDay"),
        .formed = OCCASION_PARTNERED,
        .ended = OCCASION_PARTED,
    };
    rules->ties[TIE_RIVAL] = (struct tie_rules){
        .seeks_per_year = knob(file, "QuarrelsPerYear"),
        .forms_above = (float)-knob(file, "RivalBelow"),
        .ends_below = (float)-knob(file, "ReconcileAbove"),
        .sign = -1,
        .opinion_per_day = (float)knob(file, "RivalOpinionPerDay"),
        .formed = OCCASION_RIVALRY,
        .ended = OCCASION_RECONCILED,
    };
    rules->same_sex_share = knob(file, "SameSexShare");
    rules->max_age_gap = knob(file, "MaxAgeGap");
    rules->mourning_years = knob(file, "MourningYears");
    rules->kin_opinion_per_day = (float)knob(file, "KinOpinionPerDay");
}

static void read_births(struct family_rules *rules, const struct rules_file *file)
{
    rules->conceptions_per_year = knob(file, "ConceptionsPerYear");
    rules->fertile_until = knob(file, "FertileUntil");
    rules->barren_from = knob(file, "BarrenFrom");
    rules->spacing_years = knob(file, "SpacingYears");
    rules->pregnancy_years = knob(file, "PregnancyYears");
    rules->renewal = knob(file, "Renewal");
    rules->easing = knob(file, "Easing");
    rules->room = knob(file, "Room");
    rules->least_room = knob(file, "LeastRoom");
    rules->flat_birth_rate = knob(file, "FlatBirthsPerYear");
    rules->heritability = knob(file, "Heritability");
    rules->fathers_name = knob(file, "bFathersName") != 0;
}

static void read_care(struct family_rules *rules, const struct rules_file *file)
{
    rules->care_ticks = ticks_of(knob(file, "CareSeconds"));
    rules->reach = (int32_t)knob(file, "Reach");
    rules->milk = rules_index(file, 0, "NursedNeed");
    rules->nursing_cost = knob(file, "NursingCost");
    rules->cries_below = knob(file, "CriesBelow");
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct families *families = self;
    families->life = context_system(context, &LIFE_SYSTEM);
    families->lineage = context_system(context, &LINEAGE_SYSTEM);
    families->looks = context_system(context, &LOOKS_SYSTEM);
    families->social = context_system(context, &SOCIAL_SYSTEM);
    families->bodies = context_system(context, &BODIES_SYSTEM);
    struct family_rules *rules = &families->rules;
    read_ties(rules, rules_file(context->rules, "Families"));
    read_births(rules, rules_file(context->rules, "Families"));
    for (size_t i = 0; i < OCCASIONS; i++)
        rules->events[i] = keys_find(families->social->tuning.event_rules, OCCASION_EVENTS[i]);

    struct table *ties = state_add_follower(&context->state, "ties", families->life->people, 1);
    TABLE_BIND(ties, "partner_day", families->since[TIE_PARTNER]);
    TABLE_BIND(ties, "widowed", families->widowed);
    TABLE_BIND(ties, "rival", families->rival);
    TABLE_BIND(ties, "rival_day", families->since[TIE_RIVAL]);
    if (families->bodies != NULL) {
        read_care(rules, rules_file(context->rules, "Nursing"));
        TABLE_BIND(ties, "called_by", families->called_by);
    }
    pregnancies_declare(families, context);
    TABLE_BIND(state_add(&context->state, "migration", 1), "settlers", families->settlers);
    return THORP_OK;
}

static thorp_status found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    (void)def;
    (void)error;
    *((struct families *)self)->settlers = (int32_t)life_founders(context);
    return THORP_OK;
}

static bool tie_is_sound(const struct families *families, const struct context *context,
                         enum tie tie, size_t row)
{
    const int32_t id = life_id(families->life, row);
    const int32_t other = tie_of(families, tie, row);
    if (families->since[tie][row] < 0 || families->since[tie][row] > *context->day)
        return false;
    if (other == 0)
        return true;
    const ptrdiff_t theirs = life_row_of_id(families->life, other);
    return other != id && theirs >= 0 && tie_of(families, tie, (size_t)theirs) == id &&
           (tie == TIE_RIVAL || !lineage_are_close_kin(families->lineage, id, other));
}

static thorp_status verify(void *self, const struct context *context)
{
    const struct families *families = self;
    bool sound = *families->settlers >= 0 &&
                 (size_t)*families->settlers <= families->lineage->table->rows &&
                 pregnancies_are_sound(families);
    for (size_t row = 0; sound && row < families->life->people->rows; row++)
        sound = tie_is_sound(families, context, TIE_PARTNER, row) &&
                tie_is_sound(families, context, TIE_RIVAL, row);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status reckon(struct families *families, struct context *context, double days,
                           thorp_error *error)
{
    TRY(social_prepare(families->social, context, error));
    TRY(ties_reckon(families, context, days, error));
    feelings_reckon(families, days);
    pregnancies_advance(families, days);
    TRY(conception_reckon(families, context, days, error));
    return births_deliver(families, context, error);
}

static thorp_status mourn(struct families *families, struct context *context, size_t dead,
                          thorp_error *error)
{
    if (families->life->ages.aging_speed == 0)
        return THORP_OK;
    social_point_at_tables(families->social, context);
    return feelings_mourn(families, context, dead, error);
}

/* The lineage keeps the name of the partner whom they leave behind. */
static thorp_status let_go(struct families *families, const struct context *context, size_t row,
                           thorp_error *error)
{
    const int32_t id = life_id(families->life, row);
    const bool died = families->lineage->fate[lineage_entry(id)] == FATE_DIED;
    const ptrdiff_t partner = families_partner_of(families, row);
    TRY(pregnancy_end(families, row, error));
    for (enum tie tie = 0; tie < TIES; tie++)
        tie_release(families, context, tie, row);
    if (partner >= 0)
        families->widowed[partner] = died;
    *families->settlers -=
        !died && !life_is_foreign(families->life, row) && *families->settlers > 0;
    for (size_t other = 0; families->bodies != NULL && other < families->life->people->rows;
         other++) {
        if (families->called_by[other] == id)
            families->called_by[other] = 0;
    }
    return THORP_OK;
}

/* Someone whom an action has made a child again can be no partner or mother. */
static thorp_status check_age(struct families *families, struct context *context, size_t row,
                              thorp_error *error)
{
    if (is_grown(families->life, row))
        return THORP_OK;
    TRY(pregnancy_end(families, row, error));
    if (tie_of(families, TIE_PARTNER, row) == 0)
        return THORP_OK;
    social_point_at_tables(families->social, context);
    return tie_end(families, context, TIE_PARTNER, row, error);
}

/* So that a newborn is in arms before the mother walks on. */
static thorp_status take_up(struct families *families, struct context *context, size_t row,
                            thorp_error *error)
{
    TRY(bodies_refresh(families->bodies, error));
    nursing_see_to(families, context, row);
    return THORP_OK;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    struct families *families = self;
    if (event->kind == &LIVES_RECKONED)
        return reckon(families, context, event->what, error);
    const ptrdiff_t row = life_row_of_id(families->life, event->who);
    if (row < 0)
        return THORP_OK;
    TRY(lineage_enrol(families->lineage, error));
    if (event->kind == &PERSON_HELD)
        return take_up(families, context, (size_t)row, error);
    if (event->kind == &PERSON_DIED)
        return mourn(families, context, (size_t)row, error);
    if (event->kind == &PERSON_LEAVING)
        return let_go(families, context, (size_t)row, error);
    if (event->kind == &PERSON_CHANGED)
        return check_age(families, context, (size_t)row, error);
    *families->settlers += event->what == 0 && !life_is_foreign(families->life, (size_t)row);
    return THORP_OK;
}

static const struct request *const REQUESTS[] = {
    &PARTNER_ACTION,  &PART_ACTION,      &RIVAL_ACTION, &RECONCILE_ACTION,
    &CONCEIVE_ACTION, &HOUSEHOLDS_QUERY, &TIE_QUERY,    NULL,
};

const struct system FAMILIES_SYSTEM = {
    .size = sizeof(struct families),
    .declare = declare,
    .found = found,
    .verify = verify,
    .phases = {[PHASE_RESOLVE] = nursing_tend},
    .hear = hear,
    .hears = {&LIVES_RECKONED, &PERSON_JOINED, &PERSON_DIED, &PERSON_LEAVING, &PERSON_CHANGED,
              &PERSON_HELD},
    .requests = REQUESTS,
};
