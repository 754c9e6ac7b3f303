#include "societies.h"

#include "base/json.h"
#include "base/macros.h"

struct hash hash_of(thorp_sim *sim)
{
    struct hash hash = {{0}};
    MUST(thorp_sim_hash, sim, hash.text);
    return hash;
}

thorp_rules *rules_with(const char *params)
{
    cJSON *numbers = cJSON_Parse(params);
    thorp_rules_builder *builder = NULL;
    thorp_rules *rules = NULL;
    ck_assert_ptr_nonnull(numbers);
    MUST(thorp_rules_builder_create, NULL, &builder);
    for (const cJSON *number = numbers->child; number != NULL; number = number->next)
        MUST(thorp_rules_builder_set_number, builder, number->string, number->valuedouble);
    MUST(thorp_rules_builder_finish, builder, &rules);
    thorp_rules_builder_release(builder);
    cJSON_Delete(numbers);
    return rules;
}

thorp_sim *society_of(size_t people, const char *params)
{
    thorp_rules *rules = rules_with(params);
    thorp_sim *sim = NULL;
    thorp_sim_def def;
    thorp_sim_def_init(&def, sizeof def);
    def.people = people;
    def.measures = THORP_MEASURE_CLUSTERING | THORP_MEASURE_MODULARITY;
    MUST(thorp_society_create, rules, &def, &sim);
    thorp_rules_release(rules);
    return sim;
}

thorp_sim *busy_hamlet(void)
{
    thorp_sim *sim = society_of(7, "{\"Social.DistrictSize\": 4, \"Social.MaxAcquaintances\": 4,"
                                   " \"Social.MaxChatMemories\": 2, \"Social.MaxMemories\": 1,"
                                   " \"Social.FriendAbove\": 0, \"Simulation.EventLogSize\": 8}");
    MUST(thorp_sim_step, sim, 1);
    MUST(thorp_sim_submit, sim, "People.Leave", "{\"who\": 6}", NULL);
    MUST(thorp_sim_submit, sim, "People.Join", NULL, NULL);
    MUST(thorp_sim_step, sim, 1);
    return sim;
}

void exercise(thorp_sim *sim)
{
    static const char *const actions[][2] = {
        {"Social.SetOpinion", "{\"who\": 1, \"other\": 2, \"opinion\": 50}"},
        {"Social.SetStance", "{\"who\": 1, \"subject\": \"Home\", \"stance\": 1}"},
        {"Social.SetAffiliation", "{\"who\": 2, \"group\": \"Seekers\", \"affiliation\": 1}"},
        {"Social.Talk", "{\"who\": 3, \"other\": 1}"},
        {"Social.ReportEvent", "{\"who\": 4, \"event\": \"Theft\"}"},
        {"Social.Move", "{\"who\": 5, \"district\": 0}"},
        {"People.Join", "{}"},
        {"People.Leave", "{\"who\": 2}"},
    };
    static const char *const queries[] = {"relations", "standing", "groups",
                                          "cliques",   "memories", "events"};
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        MUST(thorp_sim_submit, sim, actions[i][0], actions[i][1], NULL);
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        thorp_frame *answer = NULL;
        MUST(thorp_sim_query, sim, queries[i], NULL, &answer);
        thorp_frame_release(answer);
    }
    MUST(thorp_sim_step, sim, 2);
}
