"""A tick of a busy colony, against Mesa's toy colony and against ten times the people."""

import time

import busy_colony
import mesa_ticks_peer
import numpy as np
from report import Comparison, Figure, duration
from timing import best_of, require, timed

import thorp

WARM_UP = 400
TICKS = 6000
TURNS = 6
MESA_TICKS = 10


def totals(colony):
    chats = colony.view("today", "interactions")[0]
    return np.array([colony.people.jobs_done.sum(), colony.people.walked.sum(), chats])


def time_ticks(colony, count):
    marks = [time.perf_counter()]
    for _ in range(count):
        colony.step()
        marks.append(time.perf_counter())
    return np.diff(marks)


def run_beside_mesa(seed, size, people, ticks):
    """Gives the time of each tick, what was done in them, and the peer's best mean."""
    colony = busy_colony.found(seed, size, people)
    colony.step(WARM_UP)
    before = totals(colony)
    toy = mesa_ticks_peer.ToyColony(seed=seed)
    ours, theirs = [], []
    for _ in range(TURNS):
        ours.append(time_ticks(colony, ticks // TURNS))
        theirs.append(timed(lambda: [toy.step() for _ in range(MESA_TICKS)])() / MESA_TICKS)
    done = totals(colony) - before
    mining = (colony.people.activity == "Mine").mean()
    require(mining > 0.6 and done.all(), "most people work, and they walk and talk")
    return np.concatenate(ours), done, min(theirs)


def figures(label, times, done):
    jobs, walked, chats = done
    for work, value in [
        ("Ticks timed", f"{len(times):,}"),
        ("Jobs done in them", f"{jobs:,.0f}"),
        ("Voxels walked in them", f"{walked:,.0f}"),
        ("Conversations held in them", f"{chats:,.0f}"),
        ("The slowest tick", duration(times.max())),
    ]:
        yield Figure(work, label, value)


def steadiness(label, times):
    slow = np.quantile(times, 0.999)
    mean = f"The mean: {duration(times.mean())}"
    work = f"A tick of {label}: the 99.9th percentile"
    return Comparison(work, duration(slow), mean, slow / times.mean(), at_most=25)


def small_day(seed):
    def found():
        colony = thorp.Colony(seed, people=3, threads=1)
        colony.order("everyone, dig 4 deep here")
        return colony

    (seconds,) = best_of(5, timed(lambda colony: colony.run(days=1), found))
    return Figure("A day of three colonists, with a pit", "Time", duration(seconds))


def measure(seed):
    few, many = "1,000 colonists on 512²", "10,000 colonists on 1,620²"
    times, done, mesa = run_beside_mesa(seed, 512, 1000, TICKS)
    ours = duration(times.mean())
    toy = f"Mesa's toy colony: {duration(mesa)}"
    yield Comparison(f"A tick of {few}", ours, toy, mesa / times.mean(), at_least=100)
    yield steadiness(few, times)
    yield from figures(few, times, done)

    more, done, _ = run_beside_mesa(seed, 1620, 10_000, TICKS)
    ratio = more.mean() / times.mean()
    yield Comparison(
        f"A tick of {many}", duration(more.mean()), f"1,000: {ours}", ratio, at_most=15
    )
    yield steadiness(many, more)
    yield from figures(many, more, done)
    yield small_day(seed)
