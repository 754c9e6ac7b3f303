"""The harmony preset, on two workers against one and as a whole command; and a colony study."""

import tempfile
from pathlib import Path

from report import Comparison, Figure, duration
from timing import best_of, python_output, require, timed

import thorp

SEEDS = 32


def two_workers(seed):
    study = thorp.Study.from_file("harmony", seeds=range(seed, seed + SEEDS))

    def run(workers):
        return study.run(workers, progress=False)

    require(run(1).metrics.equals(run(2).metrics), "two workers give the same metrics as one")
    one, two = best_of(9, timed(lambda: run(1)), timed(lambda: run(2)))
    peer = f"On 1: {duration(one)}"
    return Comparison(
        "The harmony study on 2 workers", duration(two), peer, one / two, at_least=1.8
    )


def whole_command():
    with tempfile.TemporaryDirectory() as folder:
        command = timed(lambda: python_output("-m", "thorp", "study", "harmony", "--out", folder))
        command()
        require(Path(folder, "report.html").is_file(), "the command writes its report")
        (seconds,) = best_of(3, command)
    return Figure("`thorp study harmony`, from start to report", "100 people", duration(seconds))


def colony_study(seed):
    arms = {"base": {}, "warm": {"Social.HarmonyBias": 0.2}}
    study = thorp.Study("colony", size=128, days=5, seeds=range(seed, seed + 4), arms=arms)
    metrics = study.run(1, progress=False).metrics
    require((metrics.interactions > 0).all(), "the colonists talk on every day")
    require((metrics.distance_walked > 0).all(), "the colonists walk on every day")
    (seconds,) = best_of(3, timed(lambda: study.run(1, progress=False)))
    scale = f"25 people on 128², {metrics.interactions.mean():.0f} conversations a day"
    return Figure(
        "A day of a colony study, with making the worlds", scale, duration(seconds / len(metrics))
    )


def measure(seed):
    yield two_workers(seed)
    yield whole_command()
    yield colony_study(seed)
