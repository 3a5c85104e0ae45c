"""The source of all randomness: a hash of a point and a seed."""

import numpy as np

from pxbake.field.grid import Bits, Field, Grid, Integers, Truths, ease

_VARIANT_STREAM = 0x51ED_270B
_PATTERN_STREAM = 0x2545_F491
# As arrays, since numpy would make one of a number at each use, which for a small tile takes as long as the sum.
_8, _13, _16, _MIX_1, _MIX_2 = (np.array(number, np.uint32) for number in (8, 13, 16, 0x85EB_CA6B, 0xC2B2_AE35))


def hash_points(column: Integers, row: Integers, seed: Bits) -> Bits:
    across = column.astype(np.uint32) * np.uint32(374761393)
    down = row.astype(np.uint32) * np.uint32(668265263) ^ seed * np.uint32(1274126177)
    # The same as mixing `across ^ down`, but done once a column and once a row rather than once a point.
    bits = (across ^ across >> _13) ^ (down ^ down >> _13)
    bits *= np.uint32(1103515245)
    bits ^= bits >> _16
    return bits


def unit(bits: Bits, top: float = 1) -> Field:
    """From 0 up to `top`. Only 24 bits are kept, since all 32 could round up to 1."""
    values = (bits >> _8).view(np.int32).astype(np.float32)
    values *= np.float32(top * 2**-24)
    return values


def stream(bits: Bits, number: int) -> Bits:
    """Further random bits, unrelated to `bits` and to its other streams."""
    bits = bits + np.uint32(number * 0x9E37_79B9 % 2**32)
    bits ^= bits >> _16
    bits *= _MIX_1
    bits ^= bits >> _13
    bits *= _MIX_2
    return bits ^ bits >> _16


def variant_seed(grid: Grid, shared: Truths | bool = False) -> Bits:
    """Each variant's own seed, but variant 0's where `shared` holds."""
    if not grid.varies:
        return grid.seed
    return np.where(shared, grid.seed, _branch(grid.seed, grid.variant, _VARIANT_STREAM))


def pattern_seeds(grid: Grid, seed: Bits, evolve: int) -> tuple[Bits, Bits, Field]:
    """For noise that passes through `evolve` patterns: the last one's seed, the next one's, and the blend."""
    lap, along = grid.lap(evolve)
    last, coming = ((pattern % evolve).astype(np.uint32) for pattern in (lap, lap + 1))
    return _branch(seed, last, _PATTERN_STREAM), _branch(seed, coming, _PATTERN_STREAM), ease(along)


def _branch(seed: Bits, number: Bits, kind: int) -> Bits:
    return np.where(number == 0, seed, stream(seed ^ stream(number, kind), 1))
