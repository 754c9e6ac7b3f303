"""What makes a town sound, worked out from its voxels and by routes, without its audit."""

import numpy as np

import thorp

SIDEWAYS = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])
GRADE_RUN = 8  # points
CAMBER = 3  # how far the edge of a street may be above or below its middle


def cells(table, corner=""):
    return table[[f"{corner}.{axis}".lstrip(".") for axis in "xyz"]].to_numpy()


def unwalked(town):
    """The anchors to which the pathfinder finds no route from the centre, or none back."""
    find, centre = town.world.find_path, town.centre
    anchors = cells(town.anchors).tolist()
    return [cell for cell in anchors if find(centre, cell) is None or find(cell, centre) is None]


def ill_founded(town):
    """The buildings that have a hollow under them, or earth in or against their lowest air."""
    terrains = town.world.terrains
    solid, earth = terrains.bSolid.to_numpy(), (terrains.Category == "Natural").to_numpy()
    buildings = town.buildings
    found = []
    for building, low, high in zip(
        buildings.index, cells(buildings, "min"), cells(buildings, "max"), strict=True
    ):
        ids = town.world.voxels((low - 1, (*high[:2] + 1, low[2] + 2)))
        if not solid[ids[1:-1, 1:-1, :2]].all() or earth[ids[:, :, 2:]].any():
            found.append(building)
    return found


def impassable(town, voxels):
    """The streets that somewhere, in the middle or at an edge, lack ground or headroom."""
    points = town.street_points
    middles = cells(points)
    reach = town.streets.width[points.street].to_numpy() // 2 - 1
    columns = middles[:, None, :2] + SIDEWAYS * reach[:, None, None]
    x, y = columns.clip(0, np.array(voxels.shape[:2]) - 1).transpose(2, 0, 1)
    height = int(town.world.rules["Walking.AgentHeight"])
    z = middles[:, None, 2:] + np.arange(-CAMBER - 1, CAMBER + height)
    solid = town.world.terrains.bSolid.to_numpy()[voxels[x[..., None], y[..., None], z]]
    bodies = np.lib.stride_tricks.sliding_window_view(solid, height + 1, axis=-1)
    stands = (bodies[..., 0] & ~bodies[..., 1:].any(axis=-1)).any(axis=-1)
    return sorted(set(points.street[~stands.all(axis=1)]))


def too_steep(town):
    """The streets that rise by more than the rules allow, and a voxel for rounding."""
    points = town.street_points
    x, y, z = points.groupby("street")[["x", "y", "z"]].diff(GRADE_RUN).abs().to_numpy().T
    return sorted(set(points.street[z > town.world.rules["Towns.StreetGrade"] * (x + y) + 1]))


def ill_bedded(town):
    """With every bed let, the residents who lack one of their own in their home, or share it."""
    colony = thorp.Colony(seed=1, town=town, threads=1, params={"Residents.Occupancy": 1})
    residents = colony.residents
    assert len(residents) > 0
    beds = colony.furniture.query("use == 'bed'").reindex(residents.bed)
    homes, places = town.buildings.loc[residents.home], cells(beds, "cell")
    at_home = ((cells(homes, "min") <= places) & (places <= cells(homes, "max"))).all(axis=1)
    owned = beds.owner.fillna(0).to_numpy() == residents.index
    shared = residents.bed.duplicated(keep=False).to_numpy()
    return list(residents.index[shared | ~owned | ~at_home])


def flaws(town, voxels):
    """Each kind of flaw that the town has, with where."""
    found = {
        "unwalked": unwalked(town),
        "ill-founded": ill_founded(town),
        "ill-bedded": ill_bedded(town),
        "impassable": impassable(town, voxels),
        "too steep": too_steep(town),
    }
    return {kind: places for kind, places in found.items() if places}
