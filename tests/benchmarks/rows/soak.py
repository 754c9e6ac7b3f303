"""Years of random actions in colonies and towns, and the memory of colonies that run for long."""

import contextlib
import ctypes
import functools
import gc
import tempfile
from pathlib import Path

import soaking
from random_actions import EVERY_ACTION
from report import Figure, megabytes
from timing import require

import thorp

YEAR = 120
SETTINGS = [
    ("a colony", soaking.on_land, 2 * YEAR),
    ("a colony", soaking.on_land, YEAR),
    ("a painted map", soaking.on_a_painted_map, YEAR),
    ("a hamlet", functools.partial(soaking.in_a_town, size="hamlet"), YEAR),
    ("a village", functools.partial(soaking.in_a_town, size="village"), YEAR // 2),
    ("a town", functools.partial(soaking.in_a_town, size="town"), 20),
    ("a city", functools.partial(soaking.in_a_town, size="city"), 10),
]
LOOK_DAYS = 6
NO_NEWCOMERS = {"WorldEvents.Wanderer.Chance": 0}  # or the colony would double
MOST_GROWTH = 1_500_000  # bytes. The daily metrics, which are never dropped, are among them.
MOST_LEFT = 2_000_000  # bytes, which Python and pandas keep in caches of their own


class Heap(ctypes.Structure):
    """What glibc's `mallinfo2` gives."""

    _fields_ = [
        ("before", ctypes.c_size_t * 4),
        ("mapped", ctypes.c_size_t),
        ("between", ctypes.c_size_t * 2),
        ("allocated", ctypes.c_size_t),
        ("after", ctypes.c_size_t * 2),
    ]


def bytes_in_use():
    gc.collect()
    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = Heap
    heap = mallinfo()
    return heap.allocated + heap.mapped


def soak(found, seed, days):
    """Returns the actions that were accepted. A colony that fails leaves its replay."""
    run = soaking.Soak(found(seed), seed)
    replay = Path(tempfile.gettempdir()) / f"thorp-soak-{seed}.replay"
    try:
        run.run(days)
    except AssertionError as broken:
        run.colony.save_replay(replay)
        raise SystemExit(f"At tick {run.colony.tick} of {replay}: {broken}") from broken
    run.colony.save_replay(replay)
    replayed = thorp.Replay(replay, threads=1).seek(progress=False).colony()
    require(replayed.state_hash() == run.colony.state_hash(), f"{replay} gives the same colony")
    replay.unlink()
    return +run.accepted


def measure_soak(name, found, seed, days, taken):
    before = bytes_in_use()
    accepted = soak(found, seed, days)
    left = bytes_in_use() - before
    work = f"{days} days of {name}, seed {seed}"
    require(left < MOST_LEFT, f"{work} leaves nothing behind, but {megabytes(left)} are left")
    taken.update(accepted)
    yield Figure(work, "Actions accepted", f"{accepted.total():,}")
    yield Figure(work, "Kinds", str(len(accepted)))
    yield Figure(work, "Left behind", f"{left / 1e3:,.0f} kB")


def bytes_of_replay(colony):
    with tempfile.TemporaryDirectory() as folder:
        colony.save_replay(Path(folder) / "replay")
        return (Path(folder) / "replay").stat().st_size


def leave_alone(colony):
    colony.run(days=LOOK_DAYS, progress=False)


def send_to_and_fro(colony):
    """The first of its people goes between home and the nearest hamlet, if they can walk."""
    planet, first = colony.planet, colony.people.iloc[0]
    hamlets = planet.settlements.index[planet.settlements["size"] == "hamlet"]
    nearest = min(hamlets, key=lambda tile: planet.distance(planet.start, tile))
    goal = nearest if first.tile == planet.start else planet.start
    with contextlib.suppress(thorp.ActionError):
        colony.submit("Travel.Send", who=int(first.name), tile=int(goal))
    leave_alone(colony)


def least_held(colony, play, before):
    """In a year, besides its replay. That grows in strides, and the least has no room to spare."""
    held = []
    for _ in range(YEAR // LOOK_DAYS):
        play(colony)
        held.append(bytes_in_use() - before - bytes_of_replay(colony))
    return min(held)


def measure_memory(name, play, seed):
    before, colony = bytes_in_use(), soaking.on_land(seed, size=128, params=NO_NEWCOMERS)
    years = [least_held(colony, play, before) for _ in range(5)]
    early, late = years[1], min(years[3:])
    sizes = {"In year 2": early, "In years 4 and 5": late, "Its replay": bytes_of_replay(colony)}
    for column, size in sizes.items():
        yield Figure(name, column, f"{size / 1e6:.1f} MB")
    yield Figure(name, "Districts visited", str((colony.explored.state == "Visited").sum()))
    require(late - early < MOST_GROWTH, f"{name} stays flat, but grew by {megabytes(late - early)}")


def measure(seed):
    taken = set()
    soak(soaking.on_land, seed, days=1)  # for what is loaded at first use
    for number, (name, found, days) in enumerate(SETTINGS):
        yield from measure_soak(name, found, seed + number, days, taken)
    untaken = sorted(set(EVERY_ACTION) - taken)
    yield Figure("All of them", "Never accepted", ", ".join(untaken) or "none")
    yield from measure_memory("A colony left alone", leave_alone, seed)
    yield from measure_memory("A colony that travels", send_to_and_fro, seed)
