"""Towns on 204 seeds, with every style in every size, each checked from end to end."""

import itertools
from collections import Counter

import cc3d
from outskirt_checks import outer_flaws
from report import Figure
from timing import require
from town_checks import flaws

import thorp

SEEDS = {"hamlet": 108, "village": 60, "town": 24, "city": 12}
LANDMARKS = {
    ("observatory", "town"): {"Tower": 3},
    ("observatory", "city"): {"Tower": 7},
    ("forge", "village"): {"GreatHall": 1},
    ("forge", "town"): {"GreatHall": 1},
    ("forge", "city"): {"GreatHall": 2},
}


def check(town):
    which = f"the {town.style} {town.size} on seed {town.world.seed}"
    voxels = town.world.voxels()
    faults, found = town.audit(), flaws(town, voxels) | outer_flaws(town)
    require(faults.empty, f"{which} passes its audit, but it has\n{faults}")
    require(not found, f"{which} is sound, but it has {found}")
    landmarks = town.buildings.query("plan in ('Tower', 'GreatHall')")
    expected = LANDMARKS.get((town.style, town.size), {})
    require(Counter(landmarks.plan) == expected, f"{which} has its landmarks")
    towers = landmarks.floors[landmarks.plan == "Tower"]
    require(towers.between(8, 24).all(), f"the towers of {which} have 8 to 24 storeys")
    solid = town.world.terrains.bSolid.to_numpy()[voxels]
    pieces = cc3d.connected_components(solid, connectivity=6, return_N=True)[1]
    require(pieces == 1, f"nothing floats in {which}")


def measure_size(size, seeds):
    buildings = anchors = left_out = 0
    for seed, style in zip(seeds, itertools.cycle(thorp.Town.styles())):
        town = thorp.Town.generate(seed, style, size, threads=1, progress=False)
        check(town)
        buildings += len(town.buildings)
        anchors += len(town.anchors)
        left_out += (town.lots.rejected == "no room").sum()
    counts = {
        "Sound, of as many seeds": len(seeds),
        "Buildings": buildings,
        "Without room": left_out,
        "Anchors walked to and from": anchors,
    }
    for column, count in counts.items():
        yield Figure(f"Towns of the size {size}", column, f"{count:,}")


def measure(seed):
    for size, count in SEEDS.items():
        yield from measure_size(size, range(seed, seed + count))
        seed += count
