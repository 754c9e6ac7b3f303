#include "social/kernels.h"

const struct kernels SIMD_NAME(KERNELS) = {
    .acquaint = SIMD_NAME(acquaint),
    .impress = SIMD_NAME(impress),
    .converse = SIMD_NAME(converse),
    .meet = SIMD_NAME(meet),
    .list_round = SIMD_NAME(list_round),
    .describe = SIMD_NAME(describe),
    .converse_by_rule = SIMD_NAME(converse_by_rule),
    .roll_event = SIMD_NAME(roll_event),
    .feel = SIMD_NAME(feel),
    .settle = SIMD_NAME(settle),
    .count_groups = SIMD_NAME(count_groups),
    .count_opinions = SIMD_NAME(count_opinions),
};
