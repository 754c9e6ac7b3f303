"""The harmony preset: on two workers against one, and as a whole command."""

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


def measure(seed):
    yield two_workers(seed)
    yield whole_command()
