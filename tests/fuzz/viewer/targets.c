#include "viewer_fuzz.h"

const struct listed_target TARGETS[] = {
    {&OPTIONS_TARGET, 100},
    {&CHARACTER_TARGET, 100},
    {&NOTE_TARGET, 100},
    {&SCRIPT_TARGET, 100},
    {&VOICES_TARGET, 100},
    {&MODEL_TARGET, 100},
    {0},
};

const thorp_rules *base_rules(void)
{
    static thorp_rules *rules;
    if (rules == NULL)
        MUST(thorp_rules_create, &rules);
    return rules;
}
