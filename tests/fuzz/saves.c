/* Saves of every kind, and replays. Whatever loads is then played. */
#include "damage.h"
#include "known_rules.h"
#include "playing.h"

#include <stdlib.h>
#include <string.h>

enum {
    EDITS = 8
};

struct input {
    uint32_t variant;
    uint32_t luck;
    struct edit edits[EDITS];
};

/* One kind of save. */
struct kind {
    size_t variants;
    void (*save)(size_t variant, void **bytes, size_t *size);
    /* Unless `luck` is NULL, it plays what has loaded. */
    bool (*load)(const void *bytes, size_t size, const uint32_t *luck);
    struct original originals[STAGES];
};

static void deal(uint64_t *luck, struct text_buffer *out)
{
    deal_noise(luck, sizeof(struct input), out);
}

static bool load_with(const struct kind *kind, const struct original *original,
                      const struct edit *edits, size_t count, const uint32_t *luck)
{
    size_t size = 0;
    void *save = damaged(original, edits, count, &size);
    const bool accepted = kind->load(save, size, luck);
    free(save);
    return accepted;
}

/* Each edit is kept if the save still loads, so that one play tries them all. */
static bool use(struct kind *kind, const char *bytes, size_t size)
{
    struct input input;
    if (size < sizeof input)
        return false;
    memcpy(&input, bytes, sizeof input);
    const size_t variant = input.variant % kind->variants;
    struct original *original = &kind->originals[variant];
    if (original->span_count == 0) {
        void *save = NULL;
        kind->save(variant, &save, &size);
        original_open(original, save, size);
    }
    size_t kept = 0;
    for (size_t i = 0; i < EDITS; i++) {
        input.edits[kept] = input.edits[i];
        kept += load_with(kind, original, input.edits, kept + 1, NULL);
    }
    return kept > 0 && load_with(kind, original, input.edits, kept, &input.luck);
}

static void save_society(size_t variant, void **bytes, size_t *size)
{
    MUST(thorp_sim_save_bytes, stage_of(STAGE_SOCIETY + variant), bytes, size);
}

static void save_camp(size_t variant, void **bytes, size_t *size)
{
    MUST(thorp_sim_save_bytes, stage_of(STAGE_FIRE + variant), bytes, size);
}

static void save_town(size_t variant, void **bytes, size_t *size)
{
    MUST(thorp_sim_save_bytes, stage_of(variant == 0 ? STAGE_HAMLET : STAGE_WORKSHOP), bytes, size);
}

static void save_replay(size_t variant, void **bytes, size_t *size)
{
    MUST(thorp_colony_save_replay_bytes, stage_of(variant == 0 ? STAGE_FIGHT : STAGE_FIRE), bytes,
         size);
}

static bool load_replay(const void *bytes, size_t size, const uint32_t *luck)
{
    thorp_replay *replay = NULL;
    thorp_sim *colony = NULL;
    if (!ACCEPTS(thorp_replay_load_bytes, bytes, size, NULL, &replay))
        return false;
    if (luck != NULL) {
        ACCEPTS(thorp_replay_seek, replay, thorp_replay_last_tick(replay));
        ACCEPTS(thorp_replay_seek, replay, *luck % 128);
        MUST(thorp_replay_colony, replay, &colony);
        MUST(thorp_sim_step, colony, 20);
    }
    thorp_replay_destroy(replay);
    thorp_sim_destroy(colony);
    return true;
}

static void save_world(size_t variant, void **bytes, size_t *size)
{
    thorp_world *world = NULL;
    if (variant == 0) {
        world = painted_world();
        remember_rules(usual_rules());
    } else {
        MUST(thorp_colony_world, stage_of(variant == 1 ? STAGE_JOURNEY : STAGE_WORKSHOP), 0,
             &world);
    }
    MUST(thorp_world_save_bytes, world, bytes, size);
    thorp_world_destroy(world);
}

static bool load_world(const void *bytes, size_t size, const uint32_t *luck)
{
    thorp_world *world = NULL;
    const bool accepted = ACCEPTS(thorp_world_load_bytes, bytes, size, &world);
    if (accepted && luck != NULL)
        play_world(world);
    thorp_world_destroy(world);
    return accepted;
}

static void save_planet(size_t variant, void **bytes, size_t *size)
{
    (void)variant;
    thorp_planet *planet = NULL;
    MUST(thorp_colony_planet, stage_of(STAGE_JOURNEY), &planet);
    MUST(thorp_planet_save_bytes, planet, bytes, size);
    thorp_planet_destroy(planet);
}

static bool load_planet(const void *bytes, size_t size, const uint32_t *luck)
{
    thorp_planet *planet = NULL;
    const bool accepted = ACCEPTS(thorp_planet_load_bytes, bytes, size, &planet);
    if (accepted && luck != NULL)
        play_planet(planet);
    thorp_planet_destroy(planet);
    return accepted;
}

#define SAVE_TARGET(object, name, count, saver, loader)                                     \
    static bool use_##name(const char *input, size_t size)                                  \
    {                                                                                       \
        static struct kind kind = {.variants = (count), .save = (saver), .load = (loader)}; \
        return use(&kind, input, size);                                                     \
    }                                                                                       \
    const struct target object = {#name, deal, use_##name, false}

SAVE_TARGET(SOCIETY_TARGET, society, 1, save_society, load_simulation);
SAVE_TARGET(COLONY_TARGET, colony, STAGE_WORKSHOP - STAGE_FIRE, save_camp, load_simulation);
SAVE_TARGET(TOWN_TARGET, town, 4, save_town, load_simulation);
SAVE_TARGET(REPLAY_TARGET, replay, 2, save_replay, load_replay);
SAVE_TARGET(WORLD_TARGET, world, 3, save_world, load_world);
SAVE_TARGET(PLANET_TARGET, planet, 1, save_planet, load_planet);
