/* Geometry on the unit sphere, with trigonometry whose bits do not depend on the C library. */
#ifndef THORP_PLANET_SPHERE_H
#define THORP_PLANET_SPHERE_H

#include <math.h>

#define HALF_TURN 3.14159265358979323846
#define DEGREE (HALF_TURN / 180)

struct vector {
    double x, y, z;
};

static inline struct vector vector_add(struct vector a, struct vector b)
{
    return (struct vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline struct vector vector_subtract(struct vector a, struct vector b)
{
    return (struct vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline struct vector vector_scale(struct vector a, double factor)
{
    return (struct vector){a.x * factor, a.y * factor, a.z * factor};
}

static inline double vector_dot(struct vector a, struct vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline struct vector vector_cross(struct vector a, struct vector b)
{
    return (struct vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline struct vector vector_unit(struct vector a)
{
    return vector_scale(a, 1 / sqrt(vector_dot(a, a)));
}

/* For angles within two half turns of zero. */
double sphere_sine(double radians);

/* The angle of the point (x, y), like atan2; 0 at the origin. */
double sphere_angle(double y, double x);

/* In degrees. */
struct vector sphere_point(double latitude, double longitude);
double sphere_latitude(struct vector point);
double sphere_longitude(struct vector point);

/* In steradians; positive if the corners run anticlockwise. */
double sphere_triangle_area(struct vector a, struct vector b, struct vector c);

/* The unit direction in which `to` lies on a map of `from`: east, then south. */
void sphere_bearing(struct vector from, struct vector to, float out[2]);

#endif
