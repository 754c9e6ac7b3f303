"""A tick of a living city, over a whole day on which its fields and kitchens are at work."""

import numpy as np
from colony_ticks import Stretch, figures, time_ticks, totals
from report import Figure, duration
from timing import best_of, require, timed
from town_life import TICKS_A_DAY

import thorp

SETTLING_DAYS = 3  # a steward does nothing for the first two


def measure(seed):
    town = thorp.Town.generate(seed, "castle", "city", threads=1, progress=False)
    (founding,) = best_of(3, timed(lambda: thorp.Colony(seed, town=town, threads=1)))
    colony = thorp.Colony(seed, town=town, threads=1).run(days=SETTLING_DAYS, progress=False)
    label = f"a city of {len(colony.residents)}"
    yield Figure(f"Moving into {label}", "Time", duration(founding))

    before = totals(colony)
    times = time_ticks(colony, TICKS_A_DAY - 1)  # the day's last tick clears its counts
    done = totals(colony) - before
    require(done.all(), "the residents work, walk and talk")
    stretch = Stretch(label, times, done, mesa=np.nan)
    yield from figures(stretch)
    work = f"{len(times):,} ticks of {label}"
    yield Figure(work, "99.9th percentile", duration(np.quantile(times, 0.999)))
