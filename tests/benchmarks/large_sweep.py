"""A sweep into a folder, in a process of its own so that its peak memory is its own.

Usage: large_sweep.py SEED RUNS DAYS
"""

import json
import sys
import tempfile
import time

from large_society import peak_bytes

import thorp

PEOPLE = 100
FACTORS = {"Social.HarmonyBias": (-0.2, 0.2), "Social.GossipShare": (0.05, 0.5)}
EVERY = 10  # Bare stepping is timed on one point in so many, both before and after.


def make_sweep(seed, runs, days):
    settings = {"people": PEOPLE, "days": days, "seeds": [seed]}
    return thorp.Sweep(factors=FACTORS, design="latin", points=runs, **settings)


def bare_stepping(points, seed, days):
    """The mean time of stepping alone, and the final states."""
    seconds, hashes = 0, []
    for params in points.to_dict("records"):
        society = thorp.Society(seed, PEOPLE, params, threads=1)
        start = time.perf_counter()
        society.step(days)
        seconds += time.perf_counter() - start
        hashes.append(society.state_hash())
    return seconds / len(points), hashes


def main(seed, runs, days):
    with tempfile.TemporaryDirectory() as folder:
        make_sweep(seed, 4, 2).run(out=f"{folder}/imports", progress=False)
        sample = make_sweep(seed, runs, days).points[::EVERY]
        before, hashes = bare_stepping(sample, seed, days)
        start = time.perf_counter()
        result = make_sweep(seed, runs, days).run(workers=1, out=folder, progress=False)
        seconds = time.perf_counter() - start
        after, _ = bare_stepping(sample, seed, days)
    return {
        "seconds": seconds,
        "stepping": runs * (before + after) / 2,
        "same": list(result.runs.state_hash[::EVERY]) == hashes,
        "peak": peak_bytes(),
    }


if __name__ == "__main__":
    print(json.dumps(main(*map(int, sys.argv[1:]))))
