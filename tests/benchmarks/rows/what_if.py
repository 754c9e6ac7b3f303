"""What branching saves in a what-if, and how long a large cast takes to load."""

import tempfile
from pathlib import Path

import numpy as np
from report import Comparison, Figure, duration
from timing import best_of, require, timed

import thorp

CHANGES = {f"bias {bias}": {"Social.HarmonyBias": bias} for bias in (0.05, 0.1, 0.2)}
DAY, DAYS = 300, 400


def branching(seed):
    settings = {"people": 200, "days": DAYS, "seeds": range(seed, seed + 4)}
    together = thorp.Study.what_if(CHANGES, day=DAY, **settings)
    apart = [thorp.Study(**settings)] + [
        thorp.Study(interventions={"day": DAY, **change}, **settings) for change in CHANGES.values()
    ]

    def hashes(studies):
        return [one for study in studies for one in study.run(1, progress=False).runs.state_hash]

    require(hashes([together]) == hashes(apart), "branching changes no run")
    shared, alone = best_of(3, timed(lambda: hashes([together])), timed(lambda: hashes(apart)))
    work = f"A what-if of 4 arms that part on day {DAY} of {DAYS}"
    peer = f"Each from day 0: {duration(alone)}"
    return Comparison(work, duration(shared), peer, alone / shared, at_least=2)


def large_cast(seed):
    town = thorp.Society(seed, people=5000).run(30, progress=False)
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder, "people.csv"), Path(folder, "opinions.csv")
        town.people.to_csv(files[0])
        town.relations.to_csv(files[1], index=False)

        def start():
            return thorp.Society(people=thorp.Cast(*files))

        same = np.allclose(start().opinions(), town.opinions(), atol=1e-3)
        require(same, "the cast has the town's opinions")
        (seconds,) = best_of(3, timed(start))
    scale = f"5,000 people, {len(town.relations):,} opinions"
    return Figure("A society from a cast's CSV files", scale, duration(seconds))


def measure(seed):
    yield branching(seed)
    yield large_cast(seed)
