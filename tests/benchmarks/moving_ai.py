"""The grid benchmarks of the Moving AI Lab, as floors to walk on."""

import gzip

import numpy as np

import thorp

MAPS = ["den520d", "AR0011SR", "gardenofwar", "Berlin_0_256", "16room_000", "random512-20-0"]
DOT = thorp.Walker(width=1, height=1, step_up=0, max_drop=0)


def read_map(folder, name):
    """Returns whether each [x, y] is open."""
    words = gzip.decompress((folder / f"{name}.map.gz").read_bytes()).decode().split()
    rows = words[words.index("map") + 1 :]
    return np.isin(np.array([list(row) for row in rows]).T, list(".GS"))


def read_problems(folder, name):
    """Returns each problem's start, goal and published length."""
    lines = gzip.decompress((folder / f"{name}.map.scen.gz").read_bytes()).decode().splitlines()
    rows = [line.split()[-5:] for line in lines[1:] if line.strip()]
    return [((int(a), int(b), 1), (int(c), int(d), 1), float(cost)) for a, b, c, d, cost in rows]


def walled_floor(is_open, height=2):
    """A floor at z = 0, with a wall to the top of the world on each blocked cell."""
    solid = np.ones((*is_open.shape, height), bool)
    solid[is_open, 1:] = False
    return thorp.World.from_array(solid, ["Air", "Concrete"], threads=1, progress=False)


def holed_floor(is_open, height=2):
    solid = np.zeros((*is_open.shape, height), bool)
    solid[is_open, 0] = True
    return thorp.World.from_array(solid, ["Air", "Concrete"], threads=1, progress=False)
