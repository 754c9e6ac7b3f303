#include "playing.h"

#include "known_rules.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROUNDS = 4,
    REQUESTS_A_ROUND = 4,
    TICKS_A_ROUND = 25
};

const thorp_rules *usual_rules(void)
{
    static thorp_rules *rules;
    if (rules == NULL)
        rules = rules_with("{\"Planet.Frequency\": 3}");
    return rules;
}

thorp_sim *stage_of(enum stage stage)
{
    static thorp_sim *(*const makers[STAGES])(void) = {
        [STAGE_SOCIETY] = busy_hamlet,     [STAGE_FIRE] = burning_camp,
        [STAGE_WORK] = working_camp,       [STAGE_FIGHT] = fighting_camp,
        [STAGE_JOURNEY] = travelling_camp, [STAGE_WORKSHOP] = burgled_workshop,
        [STAGE_HAMLET] = walled_hamlet};
    static thorp_sim *stages[STAGES];
    if (stages[stage] == NULL) {
        stages[stage] = makers[stage]();
        remember_rules_of(stages[stage]);
    }
    return stages[stage];
}

thorp_sim *fork_of(enum stage stage)
{
    thorp_sim *sim = NULL;
    MUST(thorp_sim_fork, stage_of(stage), NULL, NULL, &sim);
    return sim;
}

void deal_request(uint64_t *luck, const thorp_rules *rules, struct text_buffer *out)
{
    const struct request *request = request_at(pick(luck, request_count()));
    if (request->act == NULL) /* actions are the likelier to go wrong */
        request = request_at(pick(luck, request_count()));
    add_format(out, "%s%s ", request->act != NULL ? "" : "?", request->name);
    deal_arguments(luck, rules, request, out);
    text_buffer_add(out, "\n");
}

bool make_request(thorp_sim *sim, const char *line)
{
    const size_t length = strcspn(line, " ");
    char *name = strndup(line, length);
    thorp_frame *answer = NULL;
    const bool accepted = name[0] == '?'
                              ? ACCEPTS(thorp_sim_query, sim, name + 1, line + length, &answer)
                              : ACCEPTS(thorp_sim_submit, sim, name, line + length, NULL);
    thorp_frame_release(answer);
    free(name);
    return accepted;
}

void play(thorp_sim *sim, uint64_t luck)
{
    thorp_rules *rules = thorp_sim_rules(sim);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < REQUESTS_A_ROUND; i++) {
            struct text_buffer line = {0};
            deal_request(&luck, rules, &line);
            make_request(sim, line.bytes);
            free(line.bytes);
        }
        MUST(thorp_sim_step, sim, thorp_sim_kind_of(sim) == THORP_COLONY ? TICKS_A_ROUND : 1);
    }
    thorp_rules_release(rules);
}

bool load_simulation(const void *bytes, size_t size, const uint32_t *luck)
{
    thorp_sim *sim = NULL;
    const bool accepted = ACCEPTS(thorp_sim_load_bytes, bytes, size, NULL, &sim);
    if (accepted && luck != NULL)
        play(sim, *luck);
    thorp_sim_destroy(sim);
    return accepted;
}

/* On a world, or as a society if that is NULL. */
static void start_and_play(const thorp_rules *rules, thorp_world *world)
{
    thorp_sim_def def;
    thorp_sim_def_init(&def, sizeof def);
    def.people = 4;
    thorp_sim *sim = NULL;
    if (world != NULL ? ACCEPTS(thorp_colony_create, rules, world, &def, &sim)
                      : ACCEPTS(thorp_society_create, rules, &def, &sim))
        play(sim, draw_address_of(thorp_rules_fingerprint(rules)));
    thorp_sim_destroy(sim);
}

void play_world(thorp_world *world)
{
    thorp_frame *census = NULL;
    thorp_frame *faults = NULL;
    thorp_mesh mesh = {0};
    thorp_mesh_def def;
    thorp_mesh_def_init(&def, sizeof def);
    MUST(thorp_world_census, world, &census);
    MUST(thorp_world_mesh_chunk, world, &def, THORP_SURFACE_LAND, 0, 0, &mesh);
    ACCEPTS(thorp_town_audit, world, &faults);
    ACCEPTS(thorp_world_harvest, world, 0, NULL);
    ACCEPTS(thorp_world_regrow, world, 1000, NULL);
    ACCEPTS(thorp_world_set_terrain, world, &(thorp_box){{0, 0, 1}, {9, 9, 16}}, "Air");
    thorp_frame_release(census);
    thorp_frame_release(faults);
    thorp_frame_release(mesh.vertices);
    thorp_frame_release(mesh.triangles);

    thorp_rules *rules = thorp_world_rules(world);
    start_and_play(rules, world);
    thorp_rules_release(rules);
}

static void settle(const thorp_rules *rules, const thorp_planet *planet)
{
    thorp_world_def def;
    thorp_world_def_init(&def, sizeof def);
    def.columns[0] = def.columns[1] = 32;
    def.height = 96;
    def.planet = planet;
    def.tile = planet != NULL ? thorp_planet_start(planet) : def.tile;
    thorp_world *world = NULL;
    if (ACCEPTS(thorp_world_generate, rules, &def, &world))
        play_world(world);
    thorp_world_destroy(world);
}

void play_planet(thorp_planet *planet)
{
    thorp_rules *rules = thorp_planet_rules(planet);
    thorp_frame *surface = NULL;
    MUST(thorp_planet_surface, planet, (float[]){1, 2, 3}, 1, NULL, &surface);
    thorp_frame_release(surface);
    settle(rules, planet);
    thorp_rules_release(rules);
}

static void play_building(const thorp_rules *rules)
{
    thorp_building_def def;
    thorp_building_def_init(&def, sizeof def);
    thorp_world *world = NULL;
    if (ACCEPTS(thorp_town_of_building, rules, &def, &world))
        play_world(world);
    thorp_world_destroy(world);
}

void play_rules(const thorp_rules *rules, uint32_t readers)
{
    thorp_planet_def def;
    thorp_planet_def_init(&def, sizeof def);
    thorp_planet *planet = NULL;
    uint64_t luck = draw_address_of(thorp_rules_fingerprint(rules));
    if (readers & THORP_READER_SOCIETY)
        start_and_play(rules, NULL);
    if (readers & THORP_READER_PLANET) {
        if (ACCEPTS(thorp_planet_generate, rules, &def, &planet))
            play_planet(planet);
    } else if (readers & (THORP_READER_WORLD | THORP_READER_COLONY)) {
        if (pick(&luck, 3) == 0)
            play_building(rules);
        else
            settle(rules, NULL);
    }
    thorp_planet_destroy(planet);
}
