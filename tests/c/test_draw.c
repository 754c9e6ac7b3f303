/* Addressed draws, against published answers and chance. */
#include "base/draw.h"
#include "base/macros.h"
#include "harness.h"

enum {
    SIDE = 16,
    CELLS = SIDE * SIDE,
    SAMPLES = 100 * CELLS
};

START_TEST(successive_addresses_give_the_splitmix64_stream)
{
    const uint64_t from_1234567[] = {6457827717110365317U, 3203168211198807973U,
                                     9817491932198370423U, 4593380528125082431U,
                                     16408922859458223821U};
    for (size_t i = 0; i < COUNT_OF(from_1234567); i++)
        ck_assert_uint_eq(draw_within(1234567, i), from_1234567[i]);
    ck_assert_uint_eq(draw_within(0, 0), 0xE220A8397B1DCDAFU);
}
END_TEST

START_TEST(names_are_addressed_by_fnv_1a)
{
    ck_assert_uint_eq(draw_address_of(""), 0xCBF29CE484222325U);
    ck_assert_uint_eq(draw_address_of("a"), 0xAF63DC4C8601EC8CU);
    ck_assert_uint_eq(draw_address_of("foobar"), 0x85944171F73967E8U);
}
END_TEST

START_TEST(a_unit_draw_starts_at_0_and_stays_below_1)
{
    ck_assert_double_eq(draw_unit(0), 0);
    ck_assert_double_eq(draw_unit((uint64_t)1 << 63), 0.5);
    ck_assert_double_lt(draw_unit(UINT64_MAX), 1);
}
END_TEST

/* The draw whose seed, purpose, subject or time is `n`, the others being 0. */
static size_t band_along(int axis, uint32_t n)
{
    uint32_t at[4] = {0};
    at[axis] = n;
    return (size_t)(SIDE * draw_unit(draw(at[0], at[1], at[2], at[3])));
}

START_TEST(neighbouring_addresses_are_uniform_and_independent)
{
    for (int axis = 0; axis < 4; axis++) {
        int counts[CELLS] = {0};
        for (uint32_t i = 0; i < SAMPLES; i++)
            counts[SIDE * band_along(axis, 2 * i) + band_along(axis, 2 * i + 1)]++;
        const double expected = (double)SAMPLES / CELLS;
        double chi_squared = 0;
        for (size_t cell = 0; cell < CELLS; cell++)
            chi_squared += (counts[cell] - expected) * (counts[cell] - expected) / expected;
        /* Its mean is 255 and its deviation 22.6. */
        ck_assert_double_eq_tol(chi_squared, CELLS - 1, 4 * 22.6);
    }
}
END_TEST

START_TEST(the_parts_of_an_address_cannot_be_swapped)
{
    const uint64_t draws[] = {draw(1, 2, 3, 4), draw(2, 1, 3, 4), draw(1, 3, 2, 4),
                              draw(1, 2, 4, 3), draw(1, 2, 2, 5), draw(0, 3, 3, 4)};
    for (size_t i = 0; i < COUNT_OF(draws); i++) {
        for (size_t j = 0; j < i; j++)
            ck_assert_uint_ne(draws[i], draws[j]);
    }
}
END_TEST

TESTS(successive_addresses_give_the_splitmix64_stream, names_are_addressed_by_fnv_1a,
      a_unit_draw_starts_at_0_and_stays_below_1, neighbouring_addresses_are_uniform_and_independent,
      the_parts_of_an_address_cannot_be_swapped)
