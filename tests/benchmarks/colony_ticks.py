"""Timing a colony's ticks in turns with Mesa's toy colony, and the targets for them."""

import time
from typing import NamedTuple

import mesa_ticks_peer
import numpy as np
from report import Comparison, Figure, duration
from timing import require, timed

WARM_UP = 400
TURNS = 5
TICKS_A_TURN = 1000
MESA_TICKS_A_TURN = 10


class Stretch(NamedTuple):
    label: str
    times: np.ndarray  # of each tick
    done: np.ndarray  # jobs, voxels walked and conversations
    mesa: float  # the peer's tick in its best turn


def totals(colony):
    people = colony.people
    chats = colony.view("today", "interactions")[0]
    return np.array([people.jobs_done.sum(), people.walked.sum(), chats])


def time_ticks(colony, count):
    marks = [time.perf_counter()]
    for _ in range(count):
        colony.step()
        marks.append(time.perf_counter())
    return np.diff(marks)


def run_beside_mesa(label, colony, check=None):
    """`check(colony)` is called after each turn."""
    colony.step(WARM_UP)
    before = totals(colony)
    toy = mesa_ticks_peer.ToyColony(seed=colony.seed)
    run_toy = timed(lambda: [toy.step() for _ in range(MESA_TICKS_A_TURN)])
    ours, theirs = [], []
    for _ in range(TURNS):
        ours.append(time_ticks(colony, TICKS_A_TURN))
        theirs.append(run_toy() / MESA_TICKS_A_TURN)
        if check is not None:
            check(colony)
    done = totals(colony) - before
    require(done[1:].all(), "people walk and talk")
    return Stretch(label, np.concatenate(ours), done, min(theirs))


def against_mesa(stretch):
    mean, toy = stretch.times.mean(), f"Mesa's toy colony: {duration(stretch.mesa)}"
    work = f"A tick of {stretch.label}"
    return Comparison(work, duration(mean), toy, stretch.mesa / mean, at_least=100)


def against_fewer(many, few):
    ours, peer = many.times.mean(), few.times.mean()
    work = f"A tick of {many.label}"
    return Comparison(work, duration(ours), f"1,000: {duration(peer)}", ours / peer, at_most=15)


def steadiness(stretch):
    times = stretch.times
    slow, mean = np.quantile(times, 0.999), f"The mean: {duration(times.mean())}"
    work = f"A tick of {stretch.label}: 99.9th percentile"
    return Comparison(work, duration(slow), mean, slow / times.mean(), at_most=25)


def figures(stretch):
    work = f"{len(stretch.times):,} ticks of {stretch.label}"
    yield Figure(work, "A tick", duration(stretch.times.mean()))
    kinds = ["Jobs done", "Voxels walked", "Conversations"]
    for kind, count in zip(kinds, stretch.done, strict=True):
        yield Figure(work, kind, f"{count:,.0f}")
