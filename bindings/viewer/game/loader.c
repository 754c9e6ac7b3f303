#include "game/loader.h"

#include "common/columns.h"
#include "common/words.h"

#include <cjson/cJSON.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

/* The share of the work that comes before each step. */
static const float FOUNDING_FROM = 0.6F;

struct loader {
    struct start start;
    const thorp_rules *rules;
    const thorp_engine *engine;
    pthread_t thread;
    const char *_Atomic step;
    _Atomic float done;
    atomic_bool cancelled, finished;

    thorp_sim *colony;
    thorp_replay *replay;
    thorp_odd_pixels odd_pixels;
    struct game *game;
    thorp_error error;
};

static bool report(void *context, double done)
{
    struct loader *loader = context;
    loader->done = (float)done * FOUNDING_FROM;
    return !loader->cancelled;
}

static thorp_status generate_district(struct loader *loader, const struct atlas *atlas,
                                      thorp_world_def *def, thorp_world **out)
{
    const int32_t suggested = thorp_planet_start(atlas->planet);
    const int32_t tile = loader->start.tile == NO_TILE ? suggested : loader->start.tile;
    def->planet = atlas->planet;
    def->tile = tile;
    thorp_error why;
    if (atlas_check_start(atlas, tile, &why))
        return thorp_world_generate(atlas->rules, def, out, &loader->error);
    refuse(&loader->error, "no colony can start on tile %d. %s. Try tile %d", tile, why.message,
           suggested);
    return THORP_ERR_ARGUMENT;
}

static thorp_status generate(struct loader *loader, thorp_world **out)
{
    const struct start *start = &loader->start;
    thorp_planet *planet = NULL;
    thorp_status status = THORP_OK;
    if (start->is_on_planet)
        status = planet_from_settings(loader->rules, start->seed, &start->planet, loader->engine,
                                      &planet, &loader->error);
    if (status != THORP_OK)
        return status;
    loader->step = "Shaping the land";
    thorp_world_def def;
    thorp_world_def_init(&def, sizeof def);
    def.seed = loader->start.seed;
    memcpy(def.columns, loader->start.columns, sizeof def.columns);
    def.engine = loader->engine;
    def.watcher = &(thorp_watcher){report, loader};
    if (planet == NULL)
        return thorp_world_generate(loader->rules, &def, out, &loader->error);
    struct atlas *atlas = atlas_create(planet, loader->rules);
    status = generate_district(loader, atlas, &def, out);
    atlas_destroy(atlas);
    return status;
}

static thorp_status settle(struct loader *loader, thorp_world **out)
{
    loader->step = "Laying out the town";
    thorp_town_def def;
    thorp_town_def_init(&def, sizeof def);
    def.seed = loader->start.seed;
    def.style = loader->start.style[0] != '\0' ? loader->start.style : def.style;
    def.town_size = loader->start.town_size[0] != '\0' ? loader->start.town_size : def.town_size;
    def.engine = loader->engine;
    def.watcher = &(thorp_watcher){report, loader};
    return thorp_town_generate(loader->rules, &def, out, &loader->error);
}

static thorp_status exhibit(struct loader *loader, thorp_world **out)
{
    const struct start *start = &loader->start;
    loader->step = "Building";
    thorp_building_def def;
    thorp_building_def_init(&def, sizeof def);
    def.style = start->style[0] != '\0' ? start->style : def.style;
    def.plan = start->plan;
    int32_t *measures[MEASURES] = {&def.width, &def.depth, &def.rise, &def.floors};
    for (enum measure measure = 0; measure < MEASURES; measure++) {
        if (start->sets_measure[measure])
            *measures[measure] = start->measures[measure];
    }
    return thorp_town_of_building(loader->rules, &def, out, &loader->error);
}

static thorp_status paint(struct loader *loader, thorp_world **out)
{
    loader->step = "Reading the painted map";
    thorp_image_def def;
    thorp_image_def_init(&def, sizeof def);
    def.seed = loader->start.seed;
    def.png.path = loader->start.path;
    def.odd_pixels = &loader->odd_pixels;
    def.engine = loader->engine;
    def.watcher = &(thorp_watcher){report, loader};
    return thorp_world_from_image(loader->rules, &def, out, &loader->error);
}

static thorp_status load_world(struct loader *loader, thorp_world **out)
{
    return thorp_world_load(loader->start.path, out, &loader->error);
}

static thorp_status choose_rules(struct loader *loader, const thorp_world *world, thorp_rules **out)
{
    const struct start *start = &loader->start;
    *out = thorp_world_rules(world);
    if (!start->sets_lives && !start->sets_hour)
        return THORP_OK;
    thorp_rules_builder *builder = NULL;
    MUST(thorp_rules_builder_create, *out, &builder);
    thorp_rules_release(*out);
    *out = NULL;
    if (start->sets_lives) {
        MUST(thorp_rules_builder_set_number, builder, "Life.AgingSpeed", start->aging_speed);
        MUST(thorp_rules_builder_set_flag, builder, "Zombies.ChildZombies", start->child_zombies);
    }
    if (start->sets_hour)
        MUST(thorp_rules_builder_set_number, builder, "Simulation.DayStartsAtHour", start->hour);
    const thorp_status status = thorp_rules_builder_finish(builder, out, &loader->error);
    thorp_rules_builder_release(builder);
    return status;
}

/* A stranger who has a character's nickname has their first name put before it. */
static void free_name(thorp_sim *colony, const thorp_frame *strangers, const char *character)
{
    cJSON *root = cJSON_Parse(character);
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(root, "name"));
    for (size_t row = 0; name != NULL && row < thorp_frame_rows(strangers); row++) {
        if (strcasecmp(cell_text(strangers, "name", row), name) != 0)
            continue;
        char *other = words_make("%s %s", cell_text(strangers, "first_name", row),
                                 cell_text(strangers, "name", row));
        char *json = arguments_to_json(
            ARGUMENTS(NUMBER("who", column_integers(strangers, "id")[row]), TEXT("name", other)));
        (void)thorp_sim_submit(colony, "People.Rename", json, NULL,
                               NULL); /* the import will tell */
        free(json);
        free(other);
    }
    cJSON_Delete(root);
}

static thorp_status admit_characters(struct loader *loader)
{
    const struct start *start = &loader->start;
    if (start->character_count == 0)
        return THORP_OK;
    thorp_frame *strangers = NULL;
    thorp_status status =
        thorp_sim_query(loader->colony, "names", NULL, &strangers, &loader->error);
    for (size_t i = 0; i < start->character_count && status == THORP_OK; i++) {
        free_name(loader->colony, strangers, start->characters[i]);
        char *json = arguments_to_json(ARGUMENTS(TEXT("character", start->characters[i])));
        status = thorp_sim_submit(loader->colony, "People.Import", json, NULL, &loader->error);
        free(json);
    }
    thorp_frame_release(strangers);
    if (status != THORP_OK)
        thorp_sim_destroy(loader->colony);
    return status;
}

static thorp_status found(struct loader *loader,
                          thorp_status (*make_world)(struct loader *, thorp_world **))
{
    thorp_world *world = NULL;
    thorp_status status = make_world(loader, &world);
    if (status != THORP_OK)
        return status;
    loader->step = "Founding the colony";
    loader->done = FOUNDING_FROM;
    thorp_sim_def def;
    thorp_sim_def_init(&def, sizeof def);
    def.seed = loader->start.seed;
    def.people = loader->start.people - loader->start.character_count;
    def.engine = loader->engine;
    thorp_rules *rules = NULL;
    status = choose_rules(loader, world, &rules);
    if (status == THORP_OK)
        status = thorp_colony_create(rules, world, &def, &loader->colony, &loader->error);
    thorp_rules_release(rules);
    thorp_world_destroy(world);
    return status == THORP_OK ? admit_characters(loader) : status;
}

static bool is_picture(const char *path)
{
    const char *suffix = strrchr(path, '.');
    return suffix != NULL && (strcasecmp(suffix, ".png") == 0 || strcasecmp(suffix, ".jpg") == 0 ||
                              strcasecmp(suffix, ".jpeg") == 0);
}

static thorp_status make(struct loader *loader)
{
    const char *path = loader->start.path;
    if (loader->start.plan[0] != '\0')
        return found(loader, exhibit);
    if (path[0] == '\0')
        return found(loader, start_is_town(&loader->start) ? settle : generate);
    if (is_picture(path))
        return found(loader, paint);
    const char *kind = NULL;
    const thorp_status status = thorp_save_kind(path, &kind, &loader->error);
    if (status != THORP_OK)
        return status;
    if (words_equal(kind, "world"))
        return found(loader, load_world);
    if (words_equal(kind, "colony"))
        return thorp_sim_load(path, loader->engine, &loader->colony, &loader->error);
    if (words_equal(kind, "replay"))
        return thorp_replay_load(path, loader->engine, &loader->replay, &loader->error);
    refuse(&loader->error,
           "%s holds a %s, which has no map to show; give a colony, a replay, a "
           "world or a painted map",
           path, kind);
    return THORP_ERR_SAVE;
}

static void *load(void *context)
{
    struct loader *loader = context;
    if (make(loader) == THORP_OK)
        loader->game = game_create(loader->colony, loader->replay);
    if (loader->game != NULL)
        loader->game->is_exhibit = loader->start.plan[0] != '\0';
    const int64_t odd = loader->odd_pixels.near + loader->odd_pixels.far;
    if (loader->game != NULL && odd > 0)
        game_notify(loader->game, false,
                    "%" PRId64 " pixels of the map have colours that are not listed; the first is "
                    "at %d, %d",
                    odd, loader->odd_pixels.first_x, loader->odd_pixels.first_y);
    loader->done = 1;
    loader->finished = true;
    return NULL;
}

struct loader *loader_start(const struct start *start, const thorp_rules *rules,
                            const thorp_engine *engine)
{
    struct loader *loader = NEW(struct loader);
    loader->start = *start;
    loader->rules = rules;
    loader->engine = engine;
    loader->step = "Opening";
    if (pthread_create(&loader->thread, NULL, load, loader) != 0)
        fatal("could not start a thread");
    return loader;
}

struct progress loader_progress(const struct loader *loader)
{
    return (struct progress){.step = loader->step, .done = loader->done};
}

bool loader_is_done(const struct loader *loader)
{
    return loader->finished;
}

void loader_cancel(struct loader *loader)
{
    loader->cancelled = true;
}

struct game *loader_finish(struct loader *loader, thorp_error *error)
{
    pthread_join(loader->thread, NULL);
    struct game *game = loader->game;
    *error = loader->error;
    free(loader);
    return game;
}
