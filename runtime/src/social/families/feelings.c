/* What kin, partners and rivals feel for each other, and grief. */
#include "base/error.h"
#include "social/families/parts.h"

enum {
    MAX_NEAR_KIN = 64
};

void feel_occasion(const struct families *families, enum occasion occasion, size_t row,
                   int32_t about)
{
    const int32_t event = families->rules.events[occasion];
    if (event >= 0 && !ages_keep_silent(&families->life->ages, row))
        social_remember_own(families->social, (size_t)event, row, about);
}

thorp_status mark_occasion(const struct families *families, const struct context *context,
                           enum occasion occasion, size_t row, int32_t about, thorp_error *error)
{
    const int32_t event = families->rules.events[occasion];
    if (event < 0)
        return THORP_OK;
    TRY(social_reserve_events(families->social, 1, error));
    social_record_private(families->social, context, (size_t)event, row, about);
    return THORP_OK;
}

struct near_kin {
    int32_t ids[MAX_NEAR_KIN];
    size_t count;
};

static bool is_among(const struct near_kin *kin, int32_t id)
{
    for (size_t i = 0; i < kin->count; i++) {
        if (kin->ids[i] == id)
            return true;
    }
    return false;
}

static void add_kin(struct near_kin *kin, const struct lineage *lineage, int32_t id)
{
    if (kin->count < MAX_NEAR_KIN && lineage_is_here(lineage, id) && !is_among(kin, id))
        kin->ids[kin->count++] = id;
}

/* A person's parents, children, brothers and sisters who are here. */
static void find_near_kin(const struct lineage *lineage, int32_t id, struct near_kin *kin)
{
    kin->count = 0;
    FOR_CHILDREN (child, lineage, id)
        add_kin(kin, lineage, child);
    for (int side = 0; side < SEXES; side++) {
        const int32_t parent = lineage->parent[side][lineage_entry(id)];
        if (parent == 0)
            continue;
        add_kin(kin, lineage, parent);
        FOR_CHILDREN (sibling, lineage, parent) {
            if (sibling != id)
                add_kin(kin, lineage, sibling);
        }
    }
}

static void impress(const struct social *social, size_t row, int32_t other, float amount)
{
    if (other != 0 && amount != 0)
        social->kernels->impress(&social->minds, (int32_t)row, other, amount);
}

void feelings_reckon(const struct families *families, double days)
{
    const struct life *life = families->life;
    const struct family_rules *rules = &families->rules;
    for (size_t row = 0; row < life->people->rows; row++) {
        if (life->ages.frozen[row])
            continue;
        for (enum tie tie = 0; tie < TIES; tie++)
            impress(families->social, row, tie_of(families, tie, row),
                    rules->ties[tie].opinion_per_day * (float)days);
        struct near_kin kin;
        find_near_kin(families->lineage, life_id(life, row), &kin);
        for (size_t i = 0; i < kin.count; i++)
            impress(families->social, row, kin.ids[i], rules->kin_opinion_per_day * (float)days);
    }
}

/* Only those whom the dead knew are asked, which spares a pass over everybody. */
static void mourn_as_friends(const struct families *families, size_t dead,
                             const struct near_kin *kin)
{
    const struct minds *minds = &families->social->minds;
    const size_t first = dead * minds->stride;
    for (size_t known = first; known < first + (size_t)minds->acquaintances[dead]; known++) {
        const int32_t id = minds->other[known];
        if (is_among(kin, id) || id == tie_of(families, TIE_PARTNER, dead))
            continue;
        const size_t row = row_of(families, id);
        const ptrdiff_t entry = minds_find(minds, row, minds->id[dead]);
        if (entry >= 0 && minds_opinion_steps(minds, (size_t)entry) > minds->tuning->friend_steps)
            feel_occasion(families, OCCASION_LOST_FRIEND, row, minds->id[dead]);
    }
}

thorp_status feelings_mourn(const struct families *families, const struct context *context,
                            size_t dead, thorp_error *error)
{
    const int32_t id = life_id(families->life, dead);
    const ptrdiff_t partner = families_partner_of(families, dead);
    if (partner >= 0)
        TRY(mark_occasion(families, context, OCCASION_LOST_PARTNER, (size_t)partner, id, error));
    struct near_kin kin;
    find_near_kin(families->lineage, id, &kin);
    for (size_t i = 0; i < kin.count; i++)
        feel_occasion(families, OCCASION_LOST_KIN, row_of(families, kin.ids[i]), id);
    mourn_as_friends(families, dead, &kin);
    return THORP_OK;
}
