"""Forking, saving, loading and replaying a colony that has dug and talked for a while."""

import tempfile
from pathlib import Path

from report import Comparison, Figure, duration
from timing import best_of, require, timed

import thorp

SIZE = 750
TICKS = 3000


def working_colony(seed, people):
    colony = thorp.Colony(seed, SIZE, people, threads=1)
    for who, x, y, z in colony.people[["x", "y", "z"]].head(3).itertuples():
        colony.submit("Tasks.Mine", min=(x - 4, y - 4, z - 1), max=(x + 4, y + 4, z), who=who)
    colony.step(TICKS)
    require(colony.people["jobs_done"].sum() > 0, "they have dug")
    return colony


def check(colony, save, replay):
    colony.save(save)
    colony.save_replay(replay)
    copies = [colony.fork(), thorp.load(save), thorp.replay(replay, progress=False)]
    require({copy.state_hash() for copy in copies} == {colony.state_hash()}, "copies are equal")
    futures = {copy.run(seconds=5).state_hash() for copy in copies}
    require(len(futures) == 1 and colony.state_hash() not in futures, "they go on alone, and alike")


def compare_fork(colony, label):
    voxels = colony.world.voxels()
    ours, theirs = best_of(7, timed(colony.fork), timed(voxels.copy))
    peer = f"Copying its voxels once: {duration(theirs)}"
    work = f"Fork of a {SIZE}² colony of {label}"
    return Comparison(work, duration(ours), peer, theirs / ours, at_least=5)


def operations(colony, save, replay):
    return {
        "`fork()` with a new seed": lambda: colony.fork(seed=colony.seed + 1),
        "`fork()` and its first tick": lambda: colony.fork().step(),
        "`save()`": lambda: colony.save(save),
        "`thorp.load()` and its first tick": lambda: thorp.load(save, threads=1).step(),
        "`save_replay()`": lambda: colony.save_replay(replay),
        f"`thorp.replay()` of {TICKS:,} ticks": lambda: thorp.replay(
            replay, threads=1, progress=False
        ),
    }


def measure(seed):
    for people in (3, 1000):
        colony = working_colony(seed, people)
        with tempfile.TemporaryDirectory() as folder:
            paths = Path(folder, "colony.save"), Path(folder, "colony.replay")
            check(colony, *paths)
            yield compare_fork(colony, f"{people:,}")
            calls = operations(colony, *paths)
            times = best_of(3, *map(timed, calls.values()))
        for name, seconds in zip(calls, times, strict=True):
            yield Figure(f"Colony on {SIZE}²: {name}", f"{people:,} people", duration(seconds))
