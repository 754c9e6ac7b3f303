/* Hurting, healing, killing and fitting from outside. */
#include "base/text.h"
#include "life/health/parts.h"

static thorp_status find_living(const struct health *health, const struct argument *argument,
                                const char *what, struct creature *out, thorp_error *error)
{
    TRY(creature_of_argument(health, argument, what, out, error));
    if (health_condition(health, out->id).slain)
        return FAIL(error, THORP_ERR_ACTION, "%s: who is %d, who has died; name one of the living",
                    what, out->id);
    return THORP_OK;
}

/* By its key or its label. It gives -1 if none is named. */
static thorp_status find_part(const struct body *body, const struct argument *argument,
                              const char *what, int32_t *out, thorp_error *error)
{
    const struct body_plan *tree = &body->plan->tree;
    struct nearest_name nearest = {.wanted = argument->text};
    *out = -1;
    for (size_t part = 0; argument->given && part < tree->count; part++) {
        if (text_same_name(argument->text, tree->parts[part].key) ||
            text_same_name(argument->text, tree->parts[part].label)) {
            *out = (int32_t)part;
            return THORP_OK;
        }
        nearest_name_offer(&nearest, tree->parts[part].key);
    }
    if (!argument->given)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ACTION,
                "%s: part is \"%s\", which this body does not have (the nearest is %s); the query "
                "health lists its parts",
                what, EXCERPT(argument->text), nearest.best != NULL ? nearest.best : "none");
}

/* Refuses a part that went with one above it. */
static thorp_status check_attached(const struct body *body, int32_t part, const char *what,
                                   thorp_error *error)
{
    const struct body_part *parts = body->plan->tree.parts;
    int32_t top = part;
    while (top > 0 && (body->presence[top] == PART_GONE || body->presence[top] == PART_REPLACED))
        top = parts[top].parent;
    if (top == part)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ACTION, "%s: part is %s, which went with %s; name that instead",
                what, parts[part].key, parts[top].key);
}

static thorp_status damage(void *self, struct context *context, const struct argument *arguments,
                           thorp_error *error)
{
    struct health *health = self;
    const char *what = DAMAGE_ACTION.name;
    struct hurt hurt = {
        .type = (int32_t)arguments[2].row,
        .amount = (float)arguments[3].number,
        .severs = arguments[4].number != 0,
        .exact = arguments[1].given,
        .cause = DEATH_WOUNDS,
    };
    TRY(find_living(health, &arguments[0], what, &hurt.creature, error));
    struct body body;
    body_read(health, hurt.creature, &body);
    TRY(find_part(&body, &arguments[1], what, &hurt.part, error));
    if (hurt.part >= 0 && !body_has(&body, hurt.part))
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: part is %s, which they have lost; name another, or leave it out", what,
                    body.plan->tree.parts[hurt.part].key);
    return health_hurt(health, context, &hurt, NULL, error);
}

static thorp_status heal(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    struct health *health = self;
    struct creature creature;
    TRY(find_living(health, &arguments[0], HEAL_ACTION.name, &creature, error));
    struct body body;
    body_read(health, creature, &body);
    int32_t part = -1;
    TRY(find_part(&body, &arguments[1], HEAL_ACTION.name, &part, error));
    TRY(check_attached(&body, part, HEAL_ACTION.name, error));
    return care_restore(health, context, creature, part, error);
}

static thorp_status kill_outright(void *self, struct context *context,
                                  const struct argument *arguments, thorp_error *error)
{
    struct creature creature;
    TRY(find_living(self, &arguments[0], KILL_ACTION.name, &creature, error));
    return health_slay(self, context, creature, DEATH_WOUNDS, error);
}

static thorp_status tend(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    struct creature creature;
    TRY(find_living(self, &arguments[0], TEND_ACTION.name, &creature, error));
    const float quality = arguments[1].given ? (float)arguments[1].number : 1;
    const int32_t most = arguments[2].given ? (int32_t)arguments[2].number : INT32_MAX;
    return health_tend(self, context, creature.id, most, quality, error);
}

static thorp_status fit(void *self, struct context *context, const struct argument *arguments,
                        thorp_error *error)
{
    struct health *health = self;
    const char *what = FIT_ACTION.name;
    const int32_t item = (int32_t)arguments[1].row;
    const char *name = rules_key(rules_file(context->rules, "Items"), arguments[1].row);
    struct creature creature;
    TRY(find_living(health, &arguments[0], what, &creature, error));
    struct body body;
    body_read(health, creature, &body);
    int32_t part = -1;
    TRY(find_part(&body, &arguments[2], what, &part, error));
    TRY(check_attached(&body, part, what, error));
    part = part >= 0 ? part : health_part_for(health, creature, item);
    if (part < 0)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: item is %s, which replaces no part that they have lost; Prostheses.csv "
                    "says what fits where",
                    what, name);
    const struct body_part *own = &body.plan->tree.parts[part];
    if (body.presence[part] == PART_OWN)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: part is %s, which they still have; name one that is lost", what, own->key);
    if (care_prosthesis(health, item, own) < 0)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: item is %s, which cannot replace %s; Prostheses.csv says what fits where",
                    what, name, own->key);
    return health_fit(health, context, creature, part, item, error);
}

#define WHO CREATURE_PARAMETER("who", "A person, or the id of any creature.")
#define PART_PARAMETER(text)                                                           \
    {                                                                                  \
        .name = "part", .type = ARGUMENT_TEXT, .optional = true, .description = (text) \
    }

const struct request DAMAGE_ACTION = {
    .name = "Health.Damage",
    .description = "Hurts a creature at once, through any armour.",
    .act = damage,
    .parameters =
        {
            WHO,
            PART_PARAMETER("Such as LeftLeg. By default it lands as a blow would."),
            {.name = "type",
             .type = ARGUMENT_KEY,
             .file = "DamageTypes",
             .description = "The kind of damage."},
            {.name = "amount",
             .type = ARGUMENT_NUMBER,
             .low = 0,
             .high = MOST_DAMAGE,
             .description = "How much. What the part cannot take is lost."},
            {.name = "severs",
             .type = ARGUMENT_FLAG,
             .optional = true,
             .description = "Whether it takes off a part that is severable."},
        },
};

const struct request HEAL_ACTION = {
    .name = "Health.Heal",
    .description = "Makes a body or a part of it whole, with what was scarred, lost or replaced.",
    .act = heal,
    .parameters = {WHO, PART_PARAMETER("Only this, and all that hangs from it.")},
};

const struct request KILL_ACTION = {
    .name = "Health.Kill",
    .description = "Kills a creature. A person is gone at the end of the next tick.",
    .act = kill_outright,
    .parameters = {WHO},
};

const struct request TEND_ACTION = {
    .name = "Health.Tend",
    .description = "Tends wounds at once, without a doctor or medicine.",
    .act = tend,
    .parameters =
        {
            WHO,
            {.name = "quality",
             .type = ARGUMENT_NUMBER,
             .optional = true,
             .low = 0,
             .high = 1,
             .description = "How well; 1 by default."},
            {.name = "count",
             .type = ARGUMENT_INTEGER,
             .optional = true,
             .low = 1,
             .high = INT32_MAX,
             .description = "Only so many, of those that bleed most."},
        },
};

const struct request FIT_ACTION = {
    .name = "Health.Fit",
    .description = "Fits a prosthesis at once, without using up an item.",
    .act = fit,
    .parameters =
        {
            WHO,
            {.name = "item", .type = ARGUMENT_KEY, .file = "Items", .description = "What it is."},
            PART_PARAMETER(
                "One that is lost or has a prosthesis. By default the first that suits."),
        },
};
