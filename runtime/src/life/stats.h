/* What genes, traits, age, career, equipment and injuries can change about someone. */
#ifndef THORP_LIFE_STATS_H
#define THORP_LIFE_STATS_H

/* Each is a row of Stats.csv. */
enum stat {
    /* Amounts start at 0, and add up. Traits.csv has a column for each of the first seven. */
    STAT_CHATTINESS,
    STAT_CHARM,
    STAT_WARMTH,
    STAT_TEMPER,
    STAT_OPENNESS,
    STAT_CHEER,
    STAT_INDUSTRY,
    STAT_INSULATION, /* degrees */
    STAT_ACCURACY,   /* added to their d20 */
    STAT_DEFENCE,    /* added to what an attacker's must reach */

    /* Factors start at 1, and multiply. */
    STAT_MOVE_SPEED,
    STAT_WORK_SPEED, /* at 0 they take no work */
    STAT_LEARNING,
    STAT_STRENGTH,  /* on the damage of their blows */
    STAT_TOUGHNESS, /* on what their parts can take */
    STAT_PAIN,
    STAT_BLEEDING,
    STAT_HEALING,
    STAT_LIFESPAN,
    STAT_AGING_RATE,
    STAT_FERTILITY,
    STAT_HEIGHT,
    STATS,

    PERSONALITY_STATS = STAT_INSULATION,
    FIRST_FACTOR = STAT_MOVE_SPEED
};

extern const char *const STAT_NAMES[STATS];

struct stats {
    float of[STATS];
};

static inline struct stats stats_neutral(void)
{
    struct stats stats;
    for (int stat = 0; stat < STATS; stat++)
        stats.of[stat] = stat >= FIRST_FACTOR ? 1 : 0;
    return stats;
}

#endif
