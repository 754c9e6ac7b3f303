"""Numbers and draws. Numba widens whatever it can, hence the casts to 32 bits throughout."""

import numpy as np
from numba import njit

f32, i32, u32, u64 = np.float32, np.int32, np.uint32, np.uint64

# Without fastmath, so that the bits are Thorp's.
kernel = njit(error_model="numpy")
inlined = njit(error_model="numpy", forceinline=True)
# Pasted in before LLVM sees it, so that a loop over a constant table is unrolled.
unrolled = njit(error_model="numpy", inline="always")

LANES = 16
ZERO, ONE, TWO, HUNDRED, PERCENT = f32(0), f32(1), f32(2), f32(100), f32(0.01)
ROUNDING_MAGIC = f32(1.5 * 2**23)
STEPS_PER_UNIT = f32(1 << 20)
STEPS_PER_POINT = f32(1 << 14)
STEPS_PER_OPINION = f32(10_000)
STEPS_PER_SQUARE = f32(16)


@inlined
def least(a, b):
    return min(b, a)


@inlined
def greatest(a, b):
    return max(b, a)


@inlined
def choose(condition, yes, no):
    return yes if condition else no


@inlined
def clamp(value, low, high):
    return least(greatest(value, low), high)


@inlined
def biased(value):
    """The nearest whole number, plus the bits of a number too large to keep a fraction."""
    return f32(value + ROUNDING_MAGIC).view(np.int32)


@inlined
def rounded(value):
    return np.subtract(biased(value), biased(ZERO))


@inlined
def whole_vectors(count):
    """Lets a loop overrun its count, so that it needs no scalar tail."""
    return (count + LANES - 1) & -LANES


@unrolled
def look_up(table, index):
    """A chain of blends over a small table, which beats a gather."""
    value = table[0]
    for k in range(1, len(table)):
        value = choose(index >= i32(k), table[k], value)
    return value


@inlined
def load_quad(quads, index):
    return quads[index, 0], quads[index, 1], quads[index, 2], quads[index, 3]


@inlined
def store_quad(quads, index, quad):
    """With `load_quad`, this compiles to one 16-byte move."""
    quads[index, 0], quads[index, 1], quads[index, 2], quads[index, 3] = quad


@inlined
def mix(bits):
    bits = (bits ^ (bits >> u64(30))) * u64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> u64(27))) * u64(0x94D049BB133111EB)
    return bits ^ (bits >> u64(31))


@inlined
def within(parent, address):
    return mix(parent + (u64(address) + u64(1)) * u64(0x9E3779B97F4A7C15))


@inlined
def draw(seed, purpose, subject, time):
    return within(within(within(mix(seed), purpose), subject), time)


@inlined
def xor_shift(bits, shift):
    """Unlike operators, ufuncs keep to 32 bits, which doubles the lanes."""
    return np.bitwise_xor(bits, np.right_shift(bits, u32(shift)))


@inlined
def scramble(bits):
    bits = np.multiply(xor_shift(u32(bits), 16), u32(0x7FEB352D))
    bits = np.multiply(xor_shift(bits, 15), u32(0x846CA68B))
    return xor_shift(bits, 16)


@inlined
def to_unit(bits):
    return f32(i32(np.right_shift(bits, u32(8)))) * f32(2.0**-24)
