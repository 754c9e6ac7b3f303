"""Where people go in a picture of their ties: a disc for each district, with friends together."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
"""x + iy, in units of about the room that one person needs."""

_MOST_IN_A_RING = 12
_MOST_RELAXED = 1000  # a round takes the square of a district's people
_ROUNDS = 80
_GRAVITY, _SPRING, _ELBOWS = 0.5, 0.6, 6.0
_GAP = 1.5
_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2
_PAGE_SHAPE = 1.4


class Disc(NamedTuple):
    """The place of a district."""

    district: int
    centre: complex
    radius: float


def arrange(
    districts: NDArray[Any], cliques: NDArray[Any], friendships: NDArray[Any]
) -> tuple[Points, list[Disc]]:
    """Place each person. A friendship is a pair of rows."""
    numbers, sizes = np.unique(districts, return_counts=True)
    across = math.ceil(math.sqrt(len(numbers) * _PAGE_SHAPE)) if len(numbers) > 4 else 2
    pitch = 2 * _radius(sizes.max(initial=0)) + _GAP
    places = np.zeros(len(districts), complex)
    discs = []
    for slot, number in enumerate(numbers):
        rows = np.flatnonzero(districts == number)
        inside = friendships[(districts[friendships] == number).all(axis=1)]
        down, along = divmod(slot, across)
        disc = Disc(int(number), pitch * complex(along, -down), _radius(len(rows)))
        places[rows] = disc.centre + _within(cliques[rows], rows.searchsorted(inside))
        discs.append(disc)
    return places, discs


def _radius(people: int) -> float:
    return math.sqrt(people) + 0.7


def _within(cliques: NDArray[Any], friendships: NDArray[Any]) -> Points:
    """Give each clique a slice of the disc, then let friends draw together."""
    count = len(cliques)
    ranks = np.argsort(np.argsort(cliques, kind="stable"))
    places: Points = 1j * np.exp(-2j * np.pi * ranks / count)
    if count > _MOST_IN_A_RING:
        places *= np.sqrt((ranks * _GOLDEN_RATIO + 0.5) % 1)
    if _MOST_IN_A_RING < count <= _MOST_RELAXED:
        places = _fill(_relax(places * math.sqrt(count), friendships))
    places *= math.sqrt(count) / np.abs(places).max() * (count > 1)
    return places


def _relax(places: Points, friendships: NDArray[Any]) -> Points:
    count = len(places)
    springs = np.zeros((count, count), np.float32)
    np.add.at(springs, tuple(friendships.T), 1)
    springs += springs.T
    ties = np.sqrt(np.maximum(springs.sum(axis=1), 1))
    springs *= _SPRING * count**0.5 / np.outer(ties, ties)
    at = places.astype(np.complex64)
    for longest_step in np.geomspace(math.sqrt(count) / 4, 0.02, _ROUNDS).tolist():
        apart = at[:, None] - at
        squares = apart.real**2 + apart.imag**2 + 0.01
        pushes = (1 + _ELBOWS / squares) / squares - springs
        force = (apart * pushes).sum(axis=1) - _GRAVITY * at
        at += force * longest_step / np.maximum(np.abs(force), 1)
    return np.asarray(at - at.mean(), np.complex128)


def _fill(places: Points) -> Points:
    """Keep each one's bearing and order from the middle, but use all of the disc."""
    ranks = np.argsort(np.argsort(np.abs(places), kind="stable"))
    filled: Points = np.sqrt(ranks + 0.5) * np.exp(1j * np.angle(places))
    return filled
