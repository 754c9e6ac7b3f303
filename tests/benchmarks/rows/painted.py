"""Regions of a painted map against connected-components-3d, and whole worlds made by hand."""

import cc3d
import numpy as np
from painted_maps import COLOURS, as_png, valley
from report import Comparison, Figure, duration
from timing import best_of, require, timed

from thorp import World
from thorp.world import label_regions

SIDE = 2048


def peer(biomes):
    return cc3d.connected_components(biomes, connectivity=4)


def time_both(biomes):
    values = np.ascontiguousarray(biomes) + 1  # the peer takes 0 for background
    found, labels = label_regions(values), peer(values)
    theirs = np.zeros(len(found.tiles), labels.dtype)
    theirs[found.labels] = labels
    require(np.array_equal(theirs[found.labels], labels), "no region spans two of the peer's")
    require(len(found.tiles) == labels.max(), "both find as many regions")
    require(np.array_equal(found.tiles, np.bincount(labels.flat)[theirs]), "sizes agree")
    return best_of(10, timed(lambda: label_regions(values)), timed(lambda: peer(values)))


def whole_worlds(size, png, scale, repeats):
    world = World.from_image(png, scale, progress=False)
    ids, palette = world.voxels(), world.terrains.Name.tolist()
    calls = {
        "`from_image()`": lambda: World.from_image(png, scale, threads=1, progress=False),
        "`from_array()`": lambda: World.from_array(ids, palette, threads=1, progress=False),
    }
    require(calls["`from_image()`"]().state_hash() == world.state_hash(), "threads change nothing")
    require(np.array_equal(calls["`from_array()`"]().voxels(), ids), "the voxels are copied")
    for name, seconds in zip(calls, best_of(repeats, *map(timed, calls.values())), strict=True):
        yield Figure(f"{name} of a painted valley", size, duration(seconds))


def measure(seed):
    large = as_png(valley(SIDE, seed))
    painted = World.from_image(large, 1, progress=False).biome_map()
    random = np.random.default_rng(seed)
    noise = random.integers(len(COLOURS), size=painted.shape, dtype=np.uint8)
    sprayed = np.where(random.random(painted.shape) < 0.05, noise, painted)
    ours, other = time_both(painted)
    work = f"Regions of a {SIDE:,}² painted map"
    yield Comparison(work, duration(ours), f"cc3d: {duration(other)}", other / ours, at_least=2)
    yield from whole_worlds("Small world", as_png(valley(128, seed)), 3, 10)
    yield from whole_worlds("Large world", large, 1, 3)
    for name, biomes in (("with 5% of pixels sprayed", sprayed), ("of pure noise", noise)):
        for who, seconds in zip(("`label_regions()`", "cc3d"), time_both(biomes), strict=True):
            yield Figure(f"{who}, a map {name}", "Large world", duration(seconds))
