/* Reading bodies, wounds and conditions. */
#include "base/text.h"
#include "life/health/parts.h"
#include "rules/keys.h"

#include <stdio.h>
#include <string.h>

enum {
    NAME_SIZE = 128,
    LIST_SIZE = 512
};

enum part_state {
    STATE_WHOLE,
    STATE_SCARRED,
    STATE_WOUNDED,
    STATE_BROKEN,
    STATE_LOST,
    STATE_PROSTHETIC,
    PART_STATES
};

static const char *const STATE_NAMES[PART_STATES] = {"whole",  "scarred", "wounded",
                                                     "broken", "lost",    "prosthetic"};
static const char *const TISSUE_NAMES[] = {"flesh", "bone", "organ"};

static enum part_state state_of(const struct body *body, int32_t part)
{
    const enum presence presence = body->presence[part];
    if (presence != PART_OWN)
        return presence == PART_LOST || presence == PART_GONE ? STATE_LOST : STATE_PROSTHETIC;
    if (body->fresh[part] > 0)
        return body_left(body, part) > 0 ? STATE_WOUNDED : STATE_BROKEN;
    return body->scarred[part] > 0 ? STATE_SCARRED : STATE_WHOLE;
}

static const char *name_wound(const struct health *health, const struct context *context,
                              size_t row, char out[NAME_SIZE])
{
    const struct health_tuning *tuning = health->tuning;
    const struct wounds *wounds = &health->wounds;
    if (wounds->kind[row] == WOUND_FITTED) {
        const int32_t item = tuning->prostheses[wounds->prosthesis[row]].item;
        return item < 0 ? "prosthesis"
                        : keys_name(rules_file(context->rules, "Items"), (size_t)item, "Label");
    }
    if (wounds->kind[row] == WOUND_STUMP)
        return wounds->damage[row] > 0 ? "newly lost" : "lost";
    const char *name = rules_text(tuning->type_rules, (size_t)wounds->type[row], "Wound");
    if (wounds->kind[row] == WOUND_SCAR) {
        (void)snprintf(out, NAME_SIZE, "old %s scar", EXCERPT(name));
        return out;
    }
    const enum tissue tissue = wound_plan(health, row)->details[wounds->part[row]].tissue;
    return tissue == TISSUE_BONE ? "crack" : name;
}

/* As many of their names as fit. */
static const char *list_wounds_on(const struct health *health, const struct context *context,
                                  int32_t id, int32_t part, char out[LIST_SIZE])
{
    size_t used = 0;
    out[0] = '\0';
    FOR_ROWS_OF (row, &health->wounds, id) {
        if (health->wounds.part[row] != part)
            continue;
        char room[NAME_SIZE];
        const char *name = name_wound(health, context, row, room);
        if (used + strlen(name) + sizeof ", " <= LIST_SIZE)
            used += (size_t)snprintf(out + used, LIST_SIZE - used, "%s%s", used ? ", " : "", name);
    }
    return out;
}

static thorp_status place_parts(const struct health *health, const struct plan *plan,
                                struct table *out, thorp_error *error)
{
    const struct rules_file *rules = health->tuning->part_rules;
    float *x = TABLE_VALUES(out, "x", float), *y = TABLE_VALUES(out, "y", float);
    float *width = TABLE_VALUES(out, "width", float), *height = TABLE_VALUES(out, "height", float);
    TRY(table_check_complete(out, error));
    for (size_t part = 0; part < out->rows; part++) {
        const size_t row = (size_t)plan->tree.parts[part].row;
        x[part] = 0.5F + plan->details[part].side * (float)rules_number(rules, row, "X");
        y[part] = plan->details[part].shift + (float)rules_number(rules, row, "Y");
        width[part] = (float)rules_number(rules, row, "Width");
        height[part] = (float)rules_number(rules, row, "Height");
    }
    return THORP_OK;
}

static thorp_status describe_parts(const struct plan *plan, struct table *out, thorp_error *error)
{
    struct column *label = table_add(out, "label", THORP_TEXT);
    struct column *parent = table_add(out, "parent", THORP_TEXT);
    int32_t *region = TABLE_LABELLED_VALUES(out, "region", REGION_NAMES);
    int32_t *tissue = TABLE_LABELLED_VALUES(out, "tissue", TISSUE_NAMES);
    uint8_t *vital = TABLE_VALUES(out, "vital", uint8_t);
    TRY(table_check_complete(out, error));
    for (size_t part = 0; part < out->rows; part++) {
        const struct body_part *own = &plan->tree.parts[part];
        region[part] = (int32_t)own->region;
        tissue[part] = (int32_t)plan->details[part].tissue;
        vital[part] = own->vital;
        if (!column_set_text(label, part, own->label) ||
            !column_set_text(parent, part, part > 0 ? plan->tree.parts[own->parent].key : ""))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

static thorp_status list_parts(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    const struct health *health = self;
    struct creature creature;
    TRY(creature_of_argument(health, &arguments[0], BODY_QUERY.name, &creature, error));
    struct body body;
    body_read(health, creature, &body);
    const float toughness = creature_constitution(health, creature).toughness;
    TRY(table_grow(out, body.plan->tree.count, error));
    struct column *key = table_add(out, "part", THORP_TEXT);
    int32_t *state = TABLE_LABELLED_VALUES(out, "state", STATE_NAMES);
    float *left = TABLE_VALUES(out, "health", float);
    float *most = TABLE_VALUES(out, "max_health", float);
    float *efficiency = TABLE_VALUES(out, "efficiency", float);
    struct column *wounds = table_add(out, "wounds", THORP_TEXT);
    TRY(table_check_complete(out, error));
    for (int32_t part = 0; part < (int32_t)out->rows; part++) {
        state[part] = (int32_t)state_of(&body, part);
        left[part] = body_left(&body, part) * toughness;
        most[part] = body.plan->tree.parts[part].max_health * toughness;
        efficiency[part] = body.efficiency[part];
        char list[LIST_SIZE];
        if (!column_set_text(key, (size_t)part, body.plan->tree.parts[part].key) ||
            !column_set_text(wounds, (size_t)part,
                             list_wounds_on(health, context, creature.id, part, list)))
            return OUT_OF_MEMORY(error);
    }
    TRY(describe_parts(body.plan, out, error));
    return place_parts(health, body.plan, out, error);
}

const struct request BODY_QUERY = {
    .name = "health",
    .description = "The parts of a body: their state, health and wounds, and where a diagram has "
                   "them.",
    .answer = list_parts,
    .parameters = {CREATURE_PARAMETER("who", "A person, or the id of any creature.")},
};

/* Wounds and ailments are listed alike. */
struct listing {
    int32_t *id, *type;
    struct column *part, *name, *category;
    float *damage, *bleeding, *quality;
    uint8_t *tended, *permanent;
};

static bool list_texts(const struct health *health, const struct listing *list, size_t at,
                       const char *part, const char *name)
{
    const int32_t type = list->type[at];
    const char *category =
        type < 0 ? "" : rules_text(health->tuning->type_rules, (size_t)type, "Category");
    return column_set_text(list->part, at, part) && column_set_text(list->name, at, name) &&
           column_set_text(list->category, at, category);
}

static bool list_wound(const struct health *health, const struct context *context,
                       const struct listing *list, size_t at, size_t row)
{
    const struct wounds *wounds = &health->wounds;
    const int32_t id = list->id[at] = wounds->id[row];
    const size_t patient = (size_t)patient_find(health, id);
    const float toughness =
        creature_constitution(health, patient_creature(health, patient)).toughness;
    list->type[at] = wounds->type[row];
    list->damage[at] = (float)wounds->damage[row] * toughness;
    list->bleeding[at] =
        (float)(wound_bleeding(health, row, health->patients.reckoned[patient]) * TICKS_PER_DAY);
    list->tended[at] = wounds->tended[row];
    list->quality[at] = wounds->quality[row];
    list->permanent[at] = wounds->kind[row] != WOUND_OPEN;
    char room[NAME_SIZE];
    return list_texts(health, list, at, wound_plan(health, row)->tree.parts[wounds->part[row]].key,
                      name_wound(health, context, row, room));
}

static bool list_ailment(const struct health *health, const struct listing *list, size_t at,
                         size_t row)
{
    const struct ailments *ailments = &health->ailments;
    list->id[at] = ailments->id[row];
    list->type[at] = ailments->type[row];
    list->damage[at] = (float)(ailments->share[row] * FATAL_AILMENT);
    return list_texts(health, list, at, "",
                      rules_text(health->tuning->type_rules, (size_t)ailments->type[row], "Wound"));
}

static thorp_status list_wounds(const void *self, const struct context *context,
                                const struct argument *arguments, struct table *out,
                                thorp_error *error)
{
    const struct health *health = self;
    struct span wounds = {0, health->wounds.table->rows};
    struct span ailments = {0, health->ailments.table->rows};
    if (arguments[0].given) {
        struct creature creature;
        TRY(creature_of_argument(health, &arguments[0], WOUNDS_QUERY.name, &creature, error));
        wounds = span_of(health->wounds.table, health->wounds.id, creature.id);
        ailments = span_of(health->ailments.table, health->ailments.id, creature.id);
    }
    TRY(table_grow(out, wounds.end - wounds.first + ailments.end - ailments.first, error));
    struct listing list;
    list.id = TABLE_VALUES(out, "who", int32_t);
    list.part = table_add(out, "part", THORP_TEXT);
    list.name = table_add(out, "wound", THORP_TEXT);
    list.type = column_values(keys_add_column(out, "type", health->tuning->type_rules));
    list.category = table_add(out, "category", THORP_TEXT);
    list.damage = TABLE_VALUES(out, "damage", float);
    list.bleeding = TABLE_VALUES(out, "bleeding", float);
    list.tended = TABLE_VALUES(out, "tended", uint8_t);
    list.quality = TABLE_VALUES(out, "quality", float);
    list.permanent = TABLE_VALUES(out, "permanent", uint8_t);
    TRY(table_check_complete(out, error));
    size_t at = 0;
    bool listed = true;
    for (size_t row = wounds.first; row < wounds.end; row++)
        listed &= list_wound(health, context, &list, at++, row);
    for (size_t row = ailments.first; row < ailments.end; row++)
        listed &= list_ailment(health, &list, at++, row);
    return listed ? THORP_OK : OUT_OF_MEMORY(error);
}

const struct request WOUNDS_QUERY = {
    .name = "wounds",
    .description = "Wounds, scars, lost parts and prostheses, and then ailments of the whole body.",
    .answer = list_wounds,
    .parameters = {{.name = "who",
                    .type = ARGUMENT_CREATURE,
                    .optional = true,
                    .description = "Only those of this creature."}},
};
