"""Timing calls, and checking their answers first."""

import gc
import subprocess
import sys
import time

import numpy as np


def timed(call, prepare=None):
    """Returns a contender, which times `call()` or `call(prepare())`, but not the preparing."""

    def contender():
        arguments = () if prepare is None else (prepare(),)
        gc.disable()
        start = time.perf_counter()
        answer = call(*arguments)
        seconds = time.perf_counter() - start
        gc.enable()
        del answer  # only now, so that freeing it is not timed
        return seconds

    return contender


def best_of(repeats, *contenders):
    """Returns each one's least time. They take turns, so that a slow spell hits them all."""
    turns = [[contender() for contender in contenders] for _ in range(repeats)]
    return [min(times) for times in zip(*turns, strict=True)]


def python_output(*arguments):
    """Runs a fresh interpreter, and returns what it printed."""
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def require(condition, claim):
    if not condition:
        raise SystemExit(f"A check before timing failed: {claim}.")


def require_same_metrics(ours, theirs):
    require(list(ours) == list(theirs), "both have the same metrics")
    for name in ours:
        require(np.array_equal(ours[name], theirs[name]), f"both give the same {name}")
