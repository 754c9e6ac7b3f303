/* Vectors and matrices are cglm's. Lengths are in voxels, and angles in radians. All of cglm is
 * slow to compile and to lint, so a file that needs more than vectors includes <cglm/cglm.h>
 * itself. */
#ifndef VIEWER_COMMON_MATHS_H
#define VIEWER_COMMON_MATHS_H

#include <cglm/vec2.h>
#include <cglm/vec3.h>
#include <stdint.h>

#define TAU (2 * GLM_PIf)

/* Structs, unlike cglm's arrays, can be const, assigned and returned. `raw` is for cglm. */
typedef union v2 {
    struct {
        float x, y;
    };
    vec2 raw;
} v2;

typedef union v3 {
    struct {
        float x, y, z;
    };
    vec3 raw;
} v3;

#define V2(x, y) ((v2){{(x), (y)}})
#define V3(x, y, z) ((v3){{(x), (y), (z)}})

static inline v3 v3_add(v3 a, v3 b)
{
    return V3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline v3 v3_sub(v3 a, v3 b)
{
    return V3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline v3 v3_scale(v3 a, float factor)
{
    return V3(a.x * factor, a.y * factor, a.z * factor);
}

static inline v3 v3_along(v3 from, v3 direction, float distance)
{
    return v3_add(from, v3_scale(direction, distance));
}

static inline v3 v3_mix(v3 from, v3 to, float share)
{
    return v3_along(from, v3_sub(to, from), share);
}

static inline float v3_dot(v3 a, v3 b)
{
    return glm_vec3_dot(a.raw, b.raw);
}

static inline float v3_length(v3 a)
{
    return glm_vec3_norm(a.raw);
}

static inline v3 v3_unit(v3 a)
{
    glm_vec3_normalize(a.raw);
    return a;
}

static inline v3 v3_cross(v3 a, v3 b)
{
    v3 out;
    glm_vec3_cross(a.raw, b.raw, out.raw);
    return out;
}

/* A smooth curve on the unit sphere, from the second of four points to the third. */
static inline v3 sphere_curve(const v3 points[4], float share)
{
    const float rest = 1 - share;
    const v3 leaving = v3_sub(points[2], points[0]);
    const v3 arriving = v3_sub(points[3], points[1]);
    const v3 point = v3_mix(points[1], points[2], share * share * (3 - 2 * share));
    return v3_unit(v3_along(v3_along(point, leaving, share * rest * rest / 2), arriving,
                            -share * share * rest / 2));
}

static inline v3 cell_middle(const int32_t cell[3])
{
    return V3((float)cell[0] + 0.5F, (float)cell[1] + 0.5F, (float)cell[2] + 0.5F);
}

/* Seen from above, x runs right and y down, as in a world's picture. A yaw of 0 faces up that
 * picture and turns clockwise, and a pitch above 0 looks down. */
static inline v3 facing(float yaw, float pitch)
{
    return V3(sinf(yaw) * cosf(pitch), -cosf(yaw) * cosf(pitch), -sinf(pitch));
}

static inline v3 right_of(float yaw)
{
    return V3(cosf(yaw), sinf(yaw), 0);
}

static inline float yaw_of(float x, float y)
{
    return atan2f(x, -y);
}

/* Turns the short way round. */
static inline float angle_mix(float from, float to, float share)
{
    return from + remainderf(to - from, TAU) * share;
}

/* The share of a gap that closes in some seconds, whatever the frame rate. */
static inline float catching_up(float rate, float seconds)
{
    return 1 - expf(-rate * seconds);
}

static inline float eased(float share)
{
    return glm_smoothstep(0, 1, share);
}

/* For looks alone: the same key always gives the same bits, or the same number from 0 to 1. */
static inline uint32_t scramble(uint32_t key)
{
    key = (key ^ key >> 16) * 0x7FEB352DU;
    key = (key ^ key >> 15) * 0x846CA68BU;
    return key ^ key >> 16;
}

static inline float chance_of(uint32_t key, uint32_t purpose)
{
    return (float)(scramble(scramble(key + 1) + purpose) >> 8) / (1 << 24);
}

#endif
