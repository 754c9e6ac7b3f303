/* Taskmaster.csv, Needs.csv, Whims.csv and WorkLists.csv as the ladder reads them. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/taskmaster/parts.h"

/* A need or a whim leads to a job that a person can start unasked. */
static thorp_status read_job(const struct rules_file *file, const char *file_name, size_t row,
                             const struct job_kinds *kinds, int32_t *out, thorp_error *error)
{
    *out = rules_index(file, row, "Job");
    if (*out >= 0 && kinds->list[*out].work_type < 0 && kinds->list[*out].effect != JOB_GOTO &&
        job_can_be_asked_for(kinds->list[*out].effect) && !job_is_martial(kinds->list[*out].effect))
        return THORP_OK;
    return FAIL(error, THORP_ERR_RULES,
                "%s.%s.Job must name a job that has no WorkType and is no Goto, Held or order to "
                "fight, such as Relax",
                file_name, rules_key(file, row));
}

static thorp_status read_needs(struct taskmaster_rules *rules, const struct rules_file *file,
                               const struct job_kinds *kinds, thorp_error *error)
{
    rules->recreation = keys_find(file, "Recreation");
    for (size_t row = 0; row < rules_rows(file); row++) {
        struct need_rules *need = &rules->needs[row];
        need->urgent_below = rules_number(file, row, "UrgentBelow");
        need->seek_below = rules_number(file, row, "SeekBelow");
        TRY(read_job(file, "Needs", row, kinds, &need->job, error));
        if (kinds->list[need->job].need != (int32_t)row)
            return FAIL(error, THORP_ERR_RULES,
                        "Needs.%s.Job is %s, which does not refill it; set Jobs.%s.Need to %s",
                        rules_key(file, row), rules_key(kinds->rules, (size_t)need->job),
                        rules_key(kinds->rules, (size_t)need->job), rules_key(file, row));
    }
    return THORP_OK;
}

static thorp_status read_whims(struct taskmaster_rules *rules, const struct rules_file *file,
                               const struct job_kinds *kinds, thorp_error *error)
{
    rules->whim_file = file;
    rules->whim_count = rules_rows(file);
    for (size_t row = 0; row < rules->whim_count; row++) {
        rules->whims[row] = (struct whim){
            .weight = (float)rules_number(file, row, "Weight"),
            .min_mood = (float)rules_number(file, row, "MinMood"),
            .max_mood = (float)rules_number(file, row, "MaxMood"),
            .mood_bonus = (float)rules_number(file, row, "MoodBonus"),
            .mood_ticks = (int32_t)ticks_of(rules_number(file, row, "MoodSeconds")),
            .need = rules_index(file, row, "Need"),
            .need_amount = rules_number(file, row, "NeedAmount"),
            .shaping = shaping_read(file, row),
        };
        TRY(read_job(file, "Whims", row, kinds, &rules->whims[row].job, error));
    }
    return THORP_OK;
}

static uint64_t work_types_of(const struct rules_file *file, size_t row)
{
    size_t count = 0;
    const struct rules_item *types = rules_list(file, row, "WorkTypes", &count);
    uint64_t bits = 0;
    for (size_t i = 0; i < count; i++)
        bits |= (uint64_t)1 << types[i].index;
    return bits;
}

static thorp_status read_lists(struct taskmaster_rules *rules, const struct rules_file *file,
                               thorp_error *error)
{
    rules->list_file = file;
    for (size_t row = 0; row < rules_rows(file); row++)
        rules->work_lists[row] = work_types_of(file, row);
    rules->default_list = keys_find(file, "Default");
    if (rules->default_list < 0)
        return FAIL(error, THORP_ERR_RULES,
                    "WorkLists.csv needs a row Default, for new people; put it back");
    return THORP_OK;
}

thorp_status taskmaster_rules_read(struct taskmaster_rules *rules, const thorp_rules *source,
                                   const struct job_kinds *kinds, thorp_error *error)
{
    const struct rules_file *file = rules_file(source, "Taskmaster");
    const struct rules_file *professions = rules_file(source, "Professions");
    for (size_t row = 0; row < rules_rows(professions); row++)
        rules->callings[row] = work_types_of(professions, row);
    rules->dire_below = rules_number(file, 0, "OrdersYieldBelow");
    rules->whim_chance = rules_number(file, 0, "WhimChance");
    rules->whim_chance_bored = rules_number(file, 0, "WhimChanceBored");
    rules->idle_whim_chance = rules_number(file, 0, "IdleWhimChance");
    rules->wander_chance = rules_number(file, 0, "WanderChance");
    rules->friend_weight = (float)rules_number(file, 0, "FriendWeight");
    rules->leisure_detour = (float)rules_number(file, 0, "LeisureDetour");
    rules->visit_reach = (int32_t)rules_number(file, 0, "VisitReach");
    rules->home_radius = (int32_t)rules_number(file, 0, "HomeRadius");
    rules->max_chases = (int32_t)rules_number(file, 0, "MaxChases");
    rules->claim_radius = (int32_t)rules_number(file, 0, "ClaimRadius");
    rules->wait_ticks = ticks_of(rules_number(file, 0, "WaitSeconds"));
    rules->bed_rest = rules_index(file, 0, "BedRestJob");
    if (rules->bed_rest >= 0 && kinds->list[rules->bed_rest].effect != JOB_SLEEP)
        return FAIL(error, THORP_ERR_RULES,
                    "Taskmaster.BedRestJob is %s; name a job whose Effect is Sleep, or none",
                    rules_key(kinds->rules, (size_t)rules->bed_rest));
    performance_rules_read(&rules->performances, source, kinds);
    TRY(read_needs(rules, rules_file(source, "Needs"), kinds, error));
    TRY(read_whims(rules, rules_file(source, "Whims"), kinds, error));
    return read_lists(rules, rules_file(source, "WorkLists"), error);
}
