"""The data that timed kernels read, and what they must write.

Both repeat with a short period, so that NumPy can speak for gigabytes in a millisecond.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from spacelanes.matrix.bandwidth.plan import Plan
from spacelanes.matrix.bandwidth.walk import EVERY, Walk
from spacelanes.matrix.inputs import spellable
from spacelanes.matrix.launch import POISON
from spacelanes.matrix.types import Array

# A prime number of the largest elements: no index that is off by a power of two reads the same.
BLOCK_BYTES = 1021 * 128
HASH = 0x9E3779B1


@dataclass(frozen=True)
class Expected:
    """`nbytes` of `pattern` over and over. `mask` repeats too, and is 0 for padding."""

    pattern: Array
    nbytes: int
    mask: Array


@cache
def block(seed: int) -> Array:
    """The random bytes that fill every source. None looks like poison."""
    drawn = np.random.default_rng(seed).integers(0, 255, BLOCK_BYTES, np.uint8)
    return np.asarray(drawn + (drawn >= POISON))


def contents(plan: Plan) -> Array:
    """The elements that repeat through the plan's source, one a row."""
    type_ = plan.type
    rows = block(plan.seed).view(type_.dtype).reshape(-1, type_.lanes)
    if plan.case.space != "constant_table":
        return rows
    return spellable(rows[: plan.table_count], plan.traits.keeps_subnormals(type_.scalar))


def multipliers(plan: Plan) -> list[int]:
    """One for each word of an element that is written, to tell them apart."""
    return [pow(HASH, 2 + word, EVERY + 1) for word in range(plan.type.size // plan.word.size)]


def salt(plan: Plan) -> int:
    return int(block(plan.seed)[:4].view(np.uint32)[0])


def expected(walk: Walk) -> Expected:
    plan = walk.plan
    if not plan.stores:
        return Expected(_digests(walk).view(np.uint8), walk.output_bytes, np.full(1, 255, np.uint8))
    if not plan.loads:
        pattern = _values(walk)
    elif walk.once:
        pattern = contents(plan)
    else:
        pattern = np.resize(contents(plan)[: walk.elements], (plan.target_count, plan.type.lanes))
    mask = np.where(np.arange(plan.type.size) < plan.used_bytes, 255, 0).astype(np.uint8)
    return Expected(pattern.view(np.uint8).ravel(), walk.output_bytes, mask)


def _sums(terms: Array, count: int, stride: int) -> Array:
    """For each row, the sum of `count` rows from it on, `stride` apart and wrapping around."""
    total = np.zeros_like(terms)
    while count:
        if count & 1:
            total = terms + np.roll(total, -stride, axis=0)
        if count := count >> 1:
            terms, stride = terms + np.roll(terms, -stride, axis=0), 2 * stride
    return total


def _digests(walk: Walk) -> Array:
    plan, variant = walk.plan, walk.variant
    words = contents(plan).view(plan.word.dtype)[:, : plan.used_bytes // plan.word.size]
    of_element = words.sum(axis=1, dtype=np.uint32)
    period = len(of_element)
    tiles = period // math.gcd(period, variant.tile) if walk.once else walk.tiles
    firsts = (np.arange(tiles) * variant.tile % period)[:, None] + np.arange(variant.team)
    of_tile = _sums(of_element, variant.unroll, variant.team).take(firsts, mode="wrap")
    starts = np.arange(min(walk.teams, tiles)) * walk.pitch % tiles
    digests = _sums(of_tile, walk.rounds, walk.stride)[starts].ravel()
    poison = POISON * 0x01010101
    stored = np.where(digests * np.uint32(HASH) <= walk.sieve, digests, np.uint32(poison))
    return stored.astype(plan.digest.dtype)


def _values(walk: Walk) -> Array:
    plan, variant = walk.plan, walk.variant
    if walk.once:
        steps = np.arange(walk.value_period)
    else:  # each tile keeps what the last step that came to it wrote
        last = walk.rounds * walk.stride - 1
        steps = last - (last - np.arange(walk.target_tiles)) % walk.target_tiles
    places = (steps[:, None] * variant.team + np.arange(variant.team)).astype(np.uint32)
    words = (places + np.uint32(salt(plan)))[:, None, :, None] * np.uint32(multipliers(plan))
    narrowed = (words >> (32 - plan.word.bits)).astype(plan.word.dtype)
    return np.repeat(narrowed, variant.unroll, axis=1)
