"""Surface nets restated in plain NumPy and Python, as an independent answer for the mesher."""

import itertools

import numpy as np
from scipy import ndimage

CORNERS = list(itertools.product((0, 1), repeat=3))
PAD = 2


def density(solid, own=0.6):
    weights = np.full((3, 3, 3), (1 - own) / 26)
    weights[1, 1, 1] = own
    padded = np.pad(solid, PAD).astype(float)
    padded[:, :, PAD - 1] = padded[:, :, PAD]
    values = ndimage.convolve(padded, weights, mode="constant")
    values[:, :, PAD - 1] = np.minimum(values[:, :, PAD], 1 - values[:, :, PAD])
    return values


def around(padded, points):
    """Returns the values of the eight voxels around each lattice point, by corner."""
    return {corner: padded[tuple((points + PAD - 1 + corner).T)] for corner in CORNERS}


def surface_points(solid):
    """Returns the lattice points that have both solid and empty voxels around them, in order."""
    points = np.argwhere(np.ones(np.add(solid.shape, 1)))
    count = sum(around(np.pad(solid, PAD).astype(int), points).values())
    return points[(count > 0) & (count < 8)]


def positions_and_normals(solid, points, own=0.6):
    values = around(density(solid, own), points)
    total, fall = np.zeros((2, len(points), 3))
    crossings = np.zeros(len(points))
    for low, axis in itertools.product(CORNERS, range(3)):
        if low[axis] == 1:
            continue
        step = np.eye(3, dtype=int)[axis]
        start, end = values[low], values[tuple(low + step)]
        crossed = (start > 0.5) != (end > 0.5)
        share = (0.5 - start[crossed]) / (end - start)[crossed]
        total[crossed] += low + share[:, None] * step
        crossings += crossed
        fall[:, axis] += start - end
    length = np.linalg.norm(fall, axis=1, keepdims=True)
    normals = np.where(length < 1e-4, (0, 0, 1), fall / np.maximum(length, 1e-9))
    return points - 0.5 + total / crossings[:, None], normals


def blend(ids, solid, points, normals, tops, sides):
    """Returns the mean over the solid corners of a row of `tops` and `sides` for each terrain."""
    topness = np.clip((normals[:, 2:] - 0.35) / 0.4, 0, 1)
    terrains, solids = around(np.pad(ids, PAD), points), around(np.pad(solid, PAD), points)
    looks = [
        solids[at][:, None] * (topness * tops[terrains[at]] + (1 - topness) * sides[terrains[at]])
        for at in CORNERS
    ]
    return sum(looks) / sum(values.astype(int) for values in solids.values())[:, None]


def faces(solid):
    """Returns each exposed face of a voxel as twice its centre and its outward direction."""
    found = []
    for axis in range(3):
        step = np.eye(3, dtype=int)[axis]
        change = np.diff(np.pad(solid, 1).astype(int), axis=axis)
        found += [(*(2 * at - 1 + step), *(-change[*at] * step)) for at in np.argwhere(change)]
    return sorted(found)
