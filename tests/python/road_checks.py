"""What must hold of the planet's roads on any district's map, with a town or without."""

import numpy as np
import pandas as pd

_MOST_DEGREES_OFF = 45


def ways_out(planet):
    """Returns a row for each way that each road leaves each tile, and where that leads."""
    course = planet.road_tiles.join(planet.roads, on="road")
    step = course.groupby("road").cumcount()
    ways = []
    for shift, end, distance in ((1, "origin", step), (-1, "destination", course.length - step)):
        other = course.groupby("road").tile.shift(shift)
        ways.append(course.assign(other=other, leads_to=course[end], distance=distance).dropna())
    both = pd.concat(ways).astype({"other": int})
    return both[["tile", "other", "kind", "leads_to", "distance"]]


def direction_toward(planet, tile, other):
    """Returns the x and y on a tile's map of the way to a neighbour; the longer is 1."""
    here, there = planet.centers[[tile, other]].astype(float)
    east = np.cross([0, 0, 1], here)
    way = np.array([there @ east, there @ np.cross(east, here)])
    return way / abs(way).max()


def road_ends(world):
    """Returns the feet cells at which main streets meet the map's edge."""
    points = world.table("street_points")
    points = points[(world.table("streets").kind == "main").to_numpy()[points.street - 1]]
    by_street = points.groupby("street")[["cell.x", "cell.y", "cell.z"]]
    ends = np.concatenate([by_street.first(), by_street.last()])
    return ends[((ends[:, :2] == 0) | (ends[:, :2] == np.array(world.shape[:2]) - 1)).any(axis=1)]


def check_exits(planet, tile, ways, world):
    """Each of the tile's roads leaves the map toward its next tile, and no other does."""
    others = set(ways.other[ways.tile == tile])
    ends = road_ends(world)
    assert len(ends) == len(others)
    seen = (ends[:, :2] / (np.array(world.shape[:2]) - 1) * 2 - 1) @ [1, 1j]
    for other in others:
        wanted = direction_toward(planet, tile, other) @ [1, 1j]
        assert np.abs(np.angle(seen / wanted, deg=True)).min() < _MOST_DEGREES_OFF


def check_walks(world):
    """The ordinary pathfinder walks between the ends of all roads, no further than they do."""
    points = world.table("street_points")
    cells = points[["cell.x", "cell.y", "cell.z"]].to_numpy()
    inside = ((cells[:, :2] > 1) & (cells[:, :2] < np.array(world.shape[:2]) - 2)).all(axis=1)
    kept = points[inside].groupby("street")[["cell.x", "cell.y", "cell.z"]]
    first, *others = map(tuple, np.concatenate([kept.first(), kept.last()]))
    for other in others:
        for path in (world.find_path(first, other), world.find_path(other, first)):
            assert len(path.cells) < 1.3 * len(points)


def check_signposts(planet, tile, ways, world):
    """Arms name the two nearest ends of the roads over each border, and how far they are."""
    arms = world.table("signposts").query("distance > 0")
    own = ways[ways.tile == tile].drop_duplicates(["other", "leads_to"]).sort_values("distance")
    assert sorted(arms.distance) == sorted(own.groupby("other").head(2).distance)
    assert set(zip(arms.tile, arms.distance, strict=True)) <= set(
        zip(own.leads_to, own.distance, strict=True)
    )
    assert list(arms.destination) == list(planet.settlements.name[arms.tile])
