#include "world/generation/features.h"

#include "base/text.h"

static const char *const FEATURE_NAMES[FEATURE_COUNT] = {
    "Caves", "Coast", "Island", "Lake", "LavaCaves", "LavaFlow", "LavaLake", "River", "Ruins",
};

static int find_feature(const char *name)
{
    int feature = 0;
    while (feature < FEATURE_COUNT && !text_same_name(FEATURE_NAMES[feature], name))
        feature++;
    return feature;
}

static thorp_status refuse_feature(const char *name, thorp_error *error)
{
    struct nearest_name nearest = {.wanted = name};
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        nearest_name_offer(&nearest, FEATURE_NAMES[feature]);
    return FAIL(error, THORP_ERR_ARGUMENT, "there is no feature '%s'; did you mean '%s'?",
                EXCERPT(name), nearest.best);
}

/* Two opposite borders, for a site that has none. */
static void invent_borders(struct site *site, uint64_t luck)
{
    const float along = roll(luck, 0) < 0.5F ? -1.0F : 1.0F;
    const float aside = roll(luck, 1) - 0.5F;
    const int axis = roll(luck, 2) < 0.5F;
    site->border_count = 2;
    for (int i = 0; i < 2; i++) {
        const float scale = (i == 0 ? 1.0F : -1.0F) / length_of(along, aside);
        site->borders[i].direction[axis] = along * scale;
        site->borders[i].direction[1 - axis] = aside * scale;
    }
}

/* The first border on the sea, or else the first of all. */
static size_t seaward_border(const struct site *site)
{
    for (size_t i = 0; i < site->border_count; i++) {
        if (site->borders[i].sea)
            return i;
    }
    return 0;
}

static void complete_site(struct district *district)
{
    enum {
        ORDINARY_RIVER = 2
    };
    struct site *site = &district->site;
    if (site->border_count == 0)
        invent_borders(site, district_draw(district, DRAW_BEARING, 0));
    const size_t mouth = seaward_border(site);
    site->borders[mouth].sea |= district->features[FEATURE_COAST];
    if (district->features[FEATURE_RIVER] && site->river == 0) {
        site->river = ORDINARY_RIVER;
        site->borders[mouth].river_out = ORDINARY_RIVER;
        site->borders[(mouth + site->border_count / 2) % site->border_count].river_in =
            ORDINARY_RIVER;
    }
}

thorp_status choose_features(struct district *district, const thorp_world_def *def,
                             thorp_error *error)
{
    for (size_t i = 0; i < district->site.tag_count; i++) {
        /* A tile's borders already say where its coasts and rivers are. */
        const int feature = find_feature(district->site.tags[i]);
        if (feature != FEATURE_COUNT && feature != FEATURE_COAST && feature != FEATURE_RIVER)
            district->features[feature] = true;
    }
    for (size_t i = 0; i < def->feature_count; i++) {
        const int feature = find_feature(def->features[i]);
        if (feature == FEATURE_COUNT)
            return refuse_feature(def->features[i], error);
        district->features[feature] = true;
    }
    complete_site(district);
    return THORP_OK;
}
