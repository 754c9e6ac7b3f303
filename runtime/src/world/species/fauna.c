/* A species for each row of Fauna.csv. */
#include "base/error.h"
#include "world/species/parts.h"

#include <stdio.h>

enum body_plan {
    PLAN_QUADRUPED,
    PLAN_HEXAPOD,
    PLAN_BIPED,
    PLAN_SERPENT,
    PLAN_CRAWLER,
    PLAN_CRUSTACEAN,
    BODY_PLANS
};

enum {
    PLAN_CHOICES = 8,
    FIRST_BRIGHT_COVERING = 2, /* those before it are hair */
    NOUN_SIZE = 32
};

static const char *const PLAN_NAMES[BODY_PLANS] = {"quadruped", "hexapod", "biped",
                                                   "serpent",   "crawler", "crustacean"};
static const char *const COVERINGS[] = {"furred", "shaggy",  "feathered",
                                        "scaled", "shelled", "smooth"};
static const char *const FEATURES[] = {"horns", "frill",    "tusks", "spines",
                                       "crest", "antennae", "claws", "plates"};
static const uint8_t EYES[] = {2, 2, 2, 2, 2, 2, 1, 3, 4, 4, 6};

/* By the choices of Fauna.Size. */
static const enum body_plan PLANS[][PLAN_CHOICES] = {
    {PLAN_QUADRUPED, PLAN_QUADRUPED, PLAN_HEXAPOD, PLAN_BIPED, PLAN_BIPED, PLAN_SERPENT,
     PLAN_CRAWLER, PLAN_CRUSTACEAN},
    {PLAN_QUADRUPED, PLAN_QUADRUPED, PLAN_QUADRUPED, PLAN_HEXAPOD, PLAN_BIPED, PLAN_BIPED,
     PLAN_SERPENT, PLAN_CRUSTACEAN},
    {PLAN_QUADRUPED, PLAN_QUADRUPED, PLAN_QUADRUPED, PLAN_QUADRUPED, PLAN_HEXAPOD, PLAN_HEXAPOD,
     PLAN_BIPED, PLAN_BIPED},
    {PLAN_QUADRUPED, PLAN_QUADRUPED, PLAN_QUADRUPED, PLAN_QUADRUPED, PLAN_QUADRUPED, PLAN_HEXAPOD,
     PLAN_HEXAPOD, PLAN_HEXAPOD},
};

/* The run of COVERINGS that suits each plan. */
static const struct {
    int32_t first, count;
} COVERINGS_OF_PLAN[BODY_PLANS] = {
    [PLAN_QUADRUPED] = {0, 4}, [PLAN_HEXAPOD] = {0, 6}, [PLAN_BIPED] = {0, 4},
    [PLAN_SERPENT] = {2, 2},   [PLAN_CRAWLER] = {3, 3}, [PLAN_CRUSTACEAN] = {4, 1},
};

void fauna_species_declare(struct fauna_species *fauna, thorp_world *world)
{
    species_declare_list(&fauna->list, world, "fauna_species", "animal", "Fauna");
    struct table *table = fauna->list.table;
    column_bind(species_add_colours(table, "pattern_color"), &fauna->pattern_color);
    TABLE_BIND_LABELLED(table, "body_plan", fauna->body_plan, PLAN_NAMES);
    TABLE_BIND_LABELLED(table, "covering", fauna->covering, COVERINGS);
    TABLE_BIND_LABELLED(table, "feature", fauna->feature, FEATURES);
    TABLE_BIND(table, "eyes", fauna->eyes);
}

const char *fauna_species_form(const struct fauna_species *fauna, size_t row)
{
    return PLAN_NAMES[MAX(fauna->body_plan[row], 0)];
}

static int32_t choose(uint64_t luck, enum species_trait trait, size_t count)
{
    return (int32_t)(draw_within(luck, trait) % count);
}

/* Hair has the colours of earth and straw. Markings are cream on a dark coat and dark on a light
 * one, or else of another hue. */
static void paint(const struct fauna_species *fauna, const struct invention *invention, size_t row,
                  uint64_t luck)
{
    const uint64_t coat = draw_within(luck, TRAIT_COLOUR);
    const uint64_t marks = draw_within(luck, TRAIT_SECOND_COLOUR);
    const bool bright =
        species_is_exotic(invention, luck) || fauna->covering[row] >= FIRST_BRIGHT_COVERING;
    const struct hsv body = {bright ? draw_between(coat, 0, 0, 360) : draw_between(coat, 0, 8, 48),
                             draw_between(coat, 1, 0.25, 0.62), draw_between(coat, 2, 0.42, 0.88)};
    struct hsv pattern = {40, 0.2, 0.93};
    if (bright && draw_between(marks, 0, 0, 1) < 0.5)
        pattern = (struct hsv){body.hue + draw_between(marks, 1, 90, 270), 0.55, 0.88};
    else if (body.value > 0.7)
        pattern = (struct hsv){body.hue, body.saturation + 0.1, 0.36};
    fauna->list.color[row] = rgb_of_hsv(body);
    fauna->pattern_color[row] = rgb_of_hsv(pattern);
}

thorp_status fauna_species_invent(const struct fauna_species *fauna,
                                  const struct invention *invention, thorp_error *error)
{
    static const enum word_kind halves[] = {WORD_FAUNA_LEFT};
    const struct species_list *list = &fauna->list;
    for (size_t row = 0; row < list->table->rows; row++) {
        const uint64_t luck = species_begin(invention, list, DRAW_FAUNA_SPECIES, row);
        const enum body_plan plan = PLANS[rules_index(list->functions, row, "Size")]
                                         [choose(luck, TRAIT_FORM, PLAN_CHOICES)];
        fauna->body_plan[row] = (int32_t)plan;
        fauna->covering[row] = COVERINGS_OF_PLAN[plan].first +
                               choose(luck, TRAIT_COVERING, (size_t)COVERINGS_OF_PLAN[plan].count);
        fauna->feature[row] = choose(luck, TRAIT_FEATURE, COUNT_OF(FEATURES));
        fauna->eyes[row] = EYES[choose(luck, TRAIT_EYES, COUNT_OF(EYES))];
        paint(fauna, invention, row, luck);
        char noun[NOUN_SIZE];
        (void)snprintf(noun, sizeof noun, "%s %s", COVERINGS[fauna->covering[row]],
                       PLAN_NAMES[plan]);
        TRY(words_name(invention, list, row, luck, halves, COUNT_OF(halves), error));
        TRY(words_describe(invention, list, row, luck, noun, error));
    }
    return THORP_OK;
}
