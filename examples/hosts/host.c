/* Founds a colony, gives an order, plays a minute in frames, and prints the state's hash. */
#include <stdio.h>
#include <thorp/thorp.h>

int main(void)
{
    thorp_world_def land;
    thorp_world_def_init(&land, sizeof land);
    thorp_sim_def founders;
    thorp_sim_def_init(&founders, sizeof founders);
    land.seed = founders.seed = 7;
    land.columns[0] = land.columns[1] = 128;
    founders.people = 3;
    thorp_clock clock;
    thorp_clock_init(&clock, sizeof clock);
    clock.until = (uint64_t)60 * THORP_TICKS_PER_SECOND;

    const char *order = "{\"text\": \"everyone: dig 5 by 5 here\"}";
    thorp_rules *rules = NULL;
    thorp_world *world = NULL;
    thorp_sim *colony = NULL;
    thorp_error error;
    bool ok = thorp_rules_create(&rules, &error) == THORP_OK &&
              thorp_world_generate(rules, &land, &world, &error) == THORP_OK &&
              thorp_colony_create(rules, world, &founders, &colony, &error) == THORP_OK &&
              thorp_sim_submit(colony, "Orders.Give", order, NULL, &error) == THORP_OK;
    while (ok && thorp_sim_tick(colony) < clock.until) /* a game would also draw */
        ok = thorp_colony_advance(colony, &clock, 1.0 / 60, &error) == THORP_OK;

    char hash[THORP_HASH_SIZE];
    ok = ok && thorp_sim_hash(colony, hash, &error) == THORP_OK;
    if (ok)
        printf("Thorp %s: %s\n", thorp_version(), hash);
    else
        (void)fprintf(stderr, "%s\n", error.message);
    thorp_sim_destroy(colony);
    thorp_world_destroy(world);
    thorp_rules_release(rules);
    return ok ? 0 : 1;
}
