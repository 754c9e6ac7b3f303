"""What else users call, on a society that has run long enough to fill its tables."""

import pickle
import tempfile
from pathlib import Path

from report import Figure, duration
from timing import best_of, require, timed

import thorp

DAYS = 100


def set_opinion(society):
    society.submit("Social.SetOpinion", who=1, other=2, opinion=-80)


def join_and_leave(society):
    society.submit("People.Leave", who=society.submit("People.Join"))


def check(society, path):
    society.save(path)
    copies = [society.fork(), thorp.load(path), pickle.loads(pickle.dumps(society))]
    require({copy.state_hash() for copy in copies} == {society.state_hash()}, "copies are equal")
    last = society.metrics.iloc[-1]
    require(len(society.people) == last["population"], "people lists everyone")
    mean = society.relations["opinion"].mean()
    require(abs(mean - last["average_opinion"]) < 1e-6, "relations agree with the metrics")
    changed = copies[0]
    set_opinion(changed)
    join_and_leave(changed)
    require(len(changed.people) == last["population"], "the newcomer has left")
    require(abs(changed.explain(1, 2)["opinion"].sum() + 80) < 1e-3, "the opinion is set")


def operations(seed, people, path):
    society = thorp.Society(seed, people, threads=1).run(days=DAYS, progress=False)
    check(society, path)
    # Apart, because the action after an arrival or a departure pays for rebuilding the caches.
    settled, changing = society.fork(), society.fork()
    return {
        "Founding": lambda: thorp.Society(seed, people, threads=1),
        "`fork()`": society.fork,
        "`state_hash()`": society.state_hash,
        "`save()`": lambda: society.save(path),
        "`thorp.load()`": lambda: thorp.load(path),
        "Pickling and unpickling": lambda: pickle.loads(pickle.dumps(society)),
        "`people`": lambda: society.people,
        "`relations`": lambda: society.relations,
        "`submit()`: `Social.SetOpinion`": lambda: set_opinion(settled),
        "`submit()`: `People.Join`, then `People.Leave`": lambda: join_and_leave(changing),
    }


def load_rules():
    return thorp.Rules(mods=["festivals"], params={"Social.HarmonyBias": 0.2})


def check_mod():
    with tempfile.TemporaryDirectory() as home:
        require(not thorp.modding.check("glimmerwood", home=home), "the mod is sound")


def measure(seed):
    for people, repeats in ((100, 30), (10_000, 5)):
        with tempfile.TemporaryDirectory() as folder:
            calls = operations(seed, people, Path(folder, "society.save"))
            times = best_of(repeats, *map(timed, calls.values()))
        for name, seconds in zip(calls, times, strict=True):
            yield Figure(name, f"{people:,} people", duration(seconds))

    require(load_rules()["Social.HarmonyBias"] == 0.2, "the parameter is applied")
    (seconds,) = best_of(30, timed(load_rules))
    yield Figure(
        "Loading rules with a mod and a parameter, at any size", "100 people", duration(seconds)
    )
    (seconds,) = best_of(5, timed(check_mod))
    yield Figure("Checking the mod `glimmerwood`, at any size", "100 people", duration(seconds))
