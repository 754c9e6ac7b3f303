/* A host that needs no files: it steps a society on the base rules and prints its state hash. */
#include <inttypes.h>
#include <stdio.h>
#include <thorp/thorp.h>

int main(void)
{
    thorp_sim_def def;
    thorp_sim_def_init(&def, sizeof def);
    def.seed = 7;
    def.people = 50;

    thorp_error error;
    thorp_rules *rules = NULL;
    thorp_sim *sim = NULL;
    char hash[THORP_HASH_SIZE];
    const bool ran = thorp_rules_create(&rules, &error) == THORP_OK &&
                     thorp_society_create(rules, &def, &sim, &error) == THORP_OK &&
                     thorp_sim_step(sim, 10, &error) == THORP_OK &&
                     thorp_sim_hash(sim, hash, &error) == THORP_OK;
    if (ran)
        printf("%s day %" PRIu64 " %s\n", thorp_version(), thorp_sim_day(sim), hash);
    else
        puts(error.message);
    thorp_sim_destroy(sim);
    thorp_rules_release(rules);
    return ran ? 0 : 1;
}
