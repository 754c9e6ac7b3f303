"""10,000 runs into a folder, each with its own parameters: the time beyond stepping, and memory."""

import json

import large_sweep
from report import Comparison, duration, megabytes
from timing import python_output, require

FEW, MANY = 2_000, 10_000
SHORT, LONG = 50, 200


def run(seed, runs, days):
    reading = json.loads(python_output(large_sweep.__file__, seed, runs, days))
    require(reading["same"], "the sweep's runs end as the bare simulations do")
    return reading


def measure(seed):
    readings = {days: run(seed, MANY, days) for days in (SHORT, LONG)}
    for days, reading in readings.items():
        whole, stepping = reading["seconds"], reading["stepping"]
        work = f"A sweep of {MANY:,} runs of {days} days into a folder: the share that is stepping"
        peer = f"Stepping alone: {duration(stepping)}"
        yield Comparison(work, duration(whole), peer, stepping / whole, at_least=0.8)

    many, few = readings[LONG]["peak"], run(seed, FEW, LONG)["peak"]
    work = f"A sweep of {MANY:,} runs of {LONG} days into a folder: peak memory"
    yield Comparison(work, megabytes(many), f"{FEW:,}: {megabytes(few)}", many / few, at_most=1.2)
