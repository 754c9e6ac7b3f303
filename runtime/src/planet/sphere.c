#include "planet/sphere.h"

double sphere_sine(double radians)
{
    const double half_turns = rint(radians / HALF_TURN);
    const double x = radians - half_turns * HALF_TURN;
    double sum = 1;
    for (int n = 20; n > 0; n -= 2)
        sum = 1 - sum * x * x / (n * (n + 1));
    return (int)half_turns % 2 == 0 ? x * sum : -x * sum;
}

static double cosine(double radians)
{
    return sphere_sine(HALF_TURN / 2 - fabs(radians));
}

/* For a slope from 0 to 1. The angle is halved until a short series is exact to 1e-13. */
static double arctangent(double slope)
{
    double factor = 1;
    while (slope > 0.1) {
        slope /= 1 + sqrt(1 + slope * slope);
        factor *= 2;
    }
    const double s = slope * slope;
    const double tail = 1.0 / 7 - s * (1.0 / 9 - s * (1.0 / 11));
    return factor * slope * (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * tail)));
}

double sphere_angle(double y, double x)
{
    const double rise = fabs(y);
    const double run = fabs(x);
    if (rise == 0 && run == 0)
        return 0;
    const double acute =
        rise <= run ? arctangent(rise / run) : HALF_TURN / 2 - arctangent(run / rise);
    const double upper = x < 0 ? HALF_TURN - acute : acute;
    return y < 0 ? -upper : upper;
}

struct vector sphere_point(double latitude, double longitude)
{
    const double around = fmod(longitude, 360) * DEGREE;
    const double radius = cosine(latitude * DEGREE);
    return (struct vector){radius * cosine(around), radius * sphere_sine(around),
                           sphere_sine(latitude * DEGREE)};
}

double sphere_latitude(struct vector point)
{
    return sphere_angle(point.z, sqrt(point.x * point.x + point.y * point.y)) / DEGREE;
}

double sphere_longitude(struct vector point)
{
    return sphere_angle(point.y, point.x) / DEGREE;
}

double sphere_triangle_area(struct vector a, struct vector b, struct vector c)
{
    const double volume = vector_dot(a, vector_cross(b, c));
    return 2 * sphere_angle(volume, 1 + vector_dot(a, b) + vector_dot(b, c) + vector_dot(c, a));
}

void sphere_bearing(struct vector from, struct vector to, float out[2])
{
    /* A pole's map lies as if it were at longitude 0. */
    const struct vector east = from.x == 0 && from.y == 0
                                   ? (struct vector){0, 1, 0}
                                   : vector_unit((struct vector){-from.y, from.x, 0});
    const struct vector south = vector_cross(east, from);
    const struct vector flat =
        vector_unit((struct vector){vector_dot(to, east), vector_dot(to, south), 0});
    out[0] = (float)flat.x;
    out[1] = (float)flat.y;
}
