"""What a picture of a colony shows, and which part of the map holds it."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from thorp._frames import to_arrays
from thorp.colony.colony import Colony

_MARGIN, _LEAST_SIDE = 12, 72  # columns
_WIDEST_SHAPE = 1.5
_MOST_ROUTES = 300
_MARKED_EFFECTS = ("Cut", "Forage", "Fish", "Hunt", "Tame")

Window = tuple[slice, slice]


class Scene(NamedTuple):
    """What is drawn over the map."""

    title: str
    people: pd.DataFrame
    """Each one's `name`, `x`, `y` and `doing`."""
    routes: list[NDArray[Any]]
    corner: NDArray[Any]
    """The first column of `dug` and `designated`, which cover only what is worked on."""
    dug: NDArray[Any]
    """For each column, how far the ground has sunk."""
    designated: NDArray[np.bool_]
    marked: NDArray[Any]
    """The x and y of each plant, animal or water that is to be cut, foraged, hunted or the like."""
    zones: dict[str, NDArray[Any]]
    """The columns of each kind of zone that there is."""
    blueprints: NDArray[Any]
    """The first and the last column of each piece that is still to be built or taken down."""
    furniture: NDArray[Any]
    """The same for each piece of furniture."""
    stacks: NDArray[Any]
    """The column of each that lies on the ground."""
    layer: NDArray[np.float32] | None = None
    """In a film of one, its values."""

    def points(self) -> NDArray[Any]:
        """Return the x and y of all that a picture should hold."""
        worked = np.argwhere((self.dug > 0) | self.designated) + self.corner
        corners = np.vstack([self.blueprints, self.furniture]).reshape(-1, 2)
        places = [worked, self.marked, corners, *self.zones.values(), *self.routes]
        return np.vstack([self.people[["x", "y"]].to_numpy(), *places])


def scene_of(colony: Colony, first_surface: NDArray[Any]) -> Scene:
    """Read a colony whose ground was once as high as `first_surface`."""
    stored, bodies, activities, work, stacks = (
        to_arrays(columns)
        for columns in (
            colony._table("people"),
            *map(colony._query, ("bodies", "activities", "designations", "Items.OnGround")),
        )
    )
    people = pd.DataFrame(
        {"name": stored["name"], "x": bodies["x"], "y": bodies["y"], "doing": activities["doing"]}
    )[colony.view("bodies", "map") == 0]
    dug = np.maximum(first_surface - colony._map().surface(), 0)
    designated = np.zeros(dug.shape, bool)
    effects = colony.rules.table("Jobs")["Effect"].to_numpy()[work["job"]]
    digs = effects == "Dig"
    designated[work["x"][digs], work["y"][digs]] = True
    title = f"{colony.calendar} \u00b7 {len(people):,} in the colony"
    corner, box = _bounds_of((dug > 0) | designated)
    return Scene(
        title,
        people,
        _routes(colony),
        corner,
        dug[box].copy(),
        designated[box].copy(),
        marked=np.column_stack([work["x"], work["y"]])[np.isin(effects, _MARKED_EFFECTS)],
        zones=_zones(colony),
        blueprints=_boxes(colony, "blueprint_pieces"),
        furniture=_boxes(colony, "furniture"),
        stacks=np.column_stack([stacks["x"], stacks["y"]]),
    )


def _zones(colony: Colony) -> dict[str, NDArray[Any]]:
    cells = to_arrays(colony._query("zone_cells"))
    if len(cells["zone"]) == 0:
        return {}
    zones = colony.zones["kind"]
    here = np.isin(cells["zone"], zones.index)
    kinds = zones.loc[cells["zone"][here]].to_numpy(str)
    return {str(kind): cells["cell"][here][kinds == kind, :2] for kind in np.unique(kinds)}


def _boxes(colony: Colony, query: str) -> NDArray[Any]:
    rows = to_arrays(colony._query(query))
    return np.stack([rows[corner].reshape(-1, 3)[:, :2] for corner in ("min", "max")], axis=1)


def _bounds_of(marks: NDArray[Any]) -> tuple[NDArray[Any], Window]:
    """Return the first column and the slices of the least box that holds all that is not 0."""
    marked = np.argwhere(marks)
    low, high = (marked.min(axis=0), marked.max(axis=0)) if len(marked) else np.zeros((2, 2), int)
    return low, (slice(low[0], high[0] + 1), slice(low[1], high[1] + 1))


def _routes(colony: Colony) -> list[NDArray[Any]]:
    columns = colony._query("bodies")
    motions = next(column.labels or [] for column in columns if column.name == "motion")
    bodies = to_arrays(columns)
    routes = []
    walks = (bodies["motion"] == motions.index("walking")) & (colony.view("bodies", "map") == 0)
    for row in np.flatnonzero(walks)[:_MOST_ROUTES]:
        ahead = to_arrays(colony._query("route", who=bodies["id"][row]))
        routes.append(np.column_stack([[bodies[axis][row], *ahead[axis]] for axis in "xy"]))
    return routes


def window_around(map_shape: tuple[int, ...], points: NDArray[Any] | None) -> Window:
    """Choose columns that hold the points with a margin; without any, the whole map."""
    shape = np.array(map_shape[:2])
    if points is None or len(points) == 0:
        return slice(0, int(shape[0])), slice(0, int(shape[1]))
    low, high = points.min(axis=0), points.max(axis=0)
    sides = np.maximum(high - low + 2 * _MARGIN, _LEAST_SIDE)
    sides = np.minimum(np.maximum(sides, [sides[1], sides[0] / _WIDEST_SHAPE]), shape).astype(int)
    first = np.clip((low + high + 1 - sides) // 2, 0, shape - sides)
    x, y = (slice(int(at), int(at + side)) for at, side in zip(first, sides, strict=True))
    return x, y
