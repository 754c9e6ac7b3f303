"""Laying out a town and certifying it, against generating the land that it stands on."""

import time

from report import Comparison, Figure, duration
from timing import require

import thorp

LAND_SHARE = 0.75  # of the progress that is reported
TARGETS = {"village": 1, "city": 5}
REPEATS = 3


def time_parts(seed, style, size):
    """Returns the seconds for the land, for all the rest of `generate`, and for the audit."""
    on_land = []

    def note(done):
        if done <= LAND_SHARE:
            on_land.append(time.perf_counter())

    start = time.perf_counter()
    town = thorp.Town.generate(seed, style, size, threads=1, progress=note)
    made = time.perf_counter()
    faults = town.audit()
    audited = time.perf_counter()
    require(faults.empty, f"the {style} {size} has no fault")
    land = on_land[-1] - on_land[0]
    return land, made - start - land, audited - made


def least_times(seed, style, size):
    turns = [time_parts(seed, style, size) for _ in range(REPEATS)]
    return [min(times) for times in zip(*turns, strict=True)]


def measure(seed):
    for size, target in TARGETS.items():
        styles = [least_times(seed, style, size) for style in thorp.Town.styles()]
        land, layout, audit = max(styles, key=lambda times: sum(times) / times[0])
        yield Comparison(
            f"Laying out and auditing a {size}, in the worst style",
            duration(layout + audit),
            f"Generating its land: {duration(land)}",
            (layout + audit) / land,
            at_most=target,
        )
        for column, seconds in {"Land": land, "Layout": layout, "Audit": audit}.items():
            yield Figure(f"A {size}", column, duration(seconds))
