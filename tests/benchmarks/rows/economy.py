"""A tick of a colony that farms, hauls and builds; with more people, and with more to do."""

import numpy as np
import working_colony
from colony_ticks import against_fewer, against_mesa, figures, run_beside_mesa, steadiness
from report import Comparison, Figure, duration
from timing import require
from working_colony import stacks_and_jobs

TRADES = {"farming": ["Sow", "Harvest"], "hauling": ["Haul"], "building": ["Build"]}
LEAST_AT_WORK = 0.6
LEAST_IN_TRADE = 0.12
STACKS_A_PERSON = 50
MORE = 10


def output(colony):
    return {
        "Plots sown": colony.fields.growing.sum(),
        "Items carried": colony.view("today", "items_carried")[0],
        "Voxels built": colony.view("today", "voxels_built")[0],
    }


def run(label, colony):
    """Returns the stretch, and figures of what was done in it and in the warm-up."""
    shares = []

    def check(colony):
        activity = colony.people.activity
        shares.append([activity.isin(jobs).mean() for jobs in TRADES.values()])
        require(sum(shares[-1]) >= LEAST_AT_WORK, "most people are at work")
        require(min(shares[-1]) >= LEAST_IN_TRADE, "each trade has its share of them")
        require(
            stacks_and_jobs(colony)[0] >= STACKS_A_PERSON * len(activity), "there are many stacks"
        )

    start = dict(zip(["Stacks at first", "Jobs at first"], stacks_and_jobs(colony), strict=True))
    stretch = run_beside_mesa(label, colony, check)
    done = output(colony)
    require(all(done.values()), "plots are sown, loads are carried and voxels are laid")
    booked = colony.ledger.groupby("item", observed=True).change.sum()
    there = colony.items.groupby("item", observed=True)["count"].sum()
    require(booked[booked != 0].to_dict() == there.to_dict(), "the ledger sums to what exists")

    work = f"The work of {label}"
    rows = [Figure(work, kind, f"{count:,}") for kind, count in (start | done).items()]
    for trade, share in zip(TRADES, np.mean(shares, axis=0), strict=True):
        rows.append(Figure(work, f"People {trade}", f"{share:.0%}"))
    return stretch, [*figures(stretch), *rows]


def flatness(seed):
    """The same people and land, with one holding a district and with ten times the work."""
    stretches, sizes = [], []
    for times in (1, MORE):
        colony = working_colony.found(seed, 2048, 1000, times)
        sizes.append(stacks_and_jobs(colony))
        stretch, rows = run(f"1,000 workers on 2,048², with {times}× the work", colony)
        stretches.append(stretch.times.mean())
        yield from rows
    stacks, jobs = sizes[1] / sizes[0]
    require(min(stacks, jobs) >= 0.9 * MORE, "there are about ten times the stacks and the jobs")
    work = f"A tick of 1,000 workers with {jobs:.1f}× the jobs and {stacks:.1f}× the stacks"
    few, many = stretches
    yield Comparison(work, duration(many), f"With 1×: {duration(few)}", many / few, at_most=1.5)


def measure(seed):
    few, rows = run("1,000 workers on 512²", working_colony.found(seed, 512, 1000))
    yield from [against_mesa(few), steadiness(few), *rows]
    many, rows = run("10,000 workers on 1,620²", working_colony.found(seed, 1620, 10_000))
    yield from [against_fewer(many, few), steadiness(many), *rows]
    yield from flatness(seed)
