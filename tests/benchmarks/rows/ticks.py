"""A tick of a busy colony, against Mesa's toy colony and against ten times the people."""

import time
from typing import NamedTuple

import busy_colony
import mesa_ticks_peer
import numpy as np
from report import Comparison, Figure, duration
from timing import best_of, require, timed

import thorp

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


def run_beside_mesa(label, colony, least_mining):
    colony.step(WARM_UP)
    before = totals(colony)
    toy = mesa_ticks_peer.ToyColony(seed=colony.seed)
    run_toy = timed(lambda: [toy.step() for _ in range(MESA_TICKS_A_TURN)])
    ours, theirs = [], []
    for _ in range(TURNS):
        ours.append(time_ticks(colony, TICKS_A_TURN))
        theirs.append(run_toy() / MESA_TICKS_A_TURN)
        mining = (colony.people.activity == "Mine").mean()
        require(mining >= least_mining, "most people are at work")
    done = totals(colony) - before
    require(done[1:].all(), "people walk and talk")
    return Stretch(label, np.concatenate(ours), done, min(theirs))


def against_mesa(stretch):
    mean, toy = stretch.times.mean(), f"Mesa's toy colony: {duration(stretch.mesa)}"
    work = f"A tick of {stretch.label}"
    return Comparison(work, duration(mean), toy, stretch.mesa / mean, at_least=100)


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


def small_day(seed):
    def found():
        colony = thorp.Colony(seed, people=3, threads=1)
        colony.order("everyone, dig 4 deep here")
        return colony

    (seconds,) = best_of(5, timed(lambda colony: colony.run(days=1), found))
    return Figure("A day of three colonists, with a pit", "Time", duration(seconds))


def measure(seed):
    few = run_beside_mesa("1,000 diggers on 512²", busy_colony.found(seed, 512, 1000), 0.6)
    yield against_mesa(few)
    yield steadiness(few)
    yield from figures(few)

    idle = run_beside_mesa("1,000 without work", thorp.Colony(seed, 512, 1000, threads=1), 0)
    yield from figures(idle)

    many = run_beside_mesa("10,000 diggers on 1,620²", busy_colony.found(seed, 1620, 10_000), 0.6)
    ours, peer = many.times.mean(), few.times.mean()
    work = f"A tick of {many.label}"
    yield Comparison(work, duration(ours), f"1,000: {duration(peer)}", ours / peer, at_most=15)
    yield steadiness(many)
    yield from figures(many)
    yield small_day(seed)
