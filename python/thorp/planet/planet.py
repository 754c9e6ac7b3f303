"""`Planet`: its tiles, its grid, its settlements and its districts."""

from __future__ import annotations

import io
import numbers
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from thorp._arguments import PathLike, c_path, c_text, check_seed, whole_number
from thorp._engine import make_engine
from thorp._figures import save_png
from thorp._frames import fetch, to_arrays, to_dataframe
from thorp._library import call, ffi, hash_from, lib
from thorp._saved_bytes import saved_bytes
from thorp.errors import ArgumentError
from thorp.planet._statistics import Statistics, measure
from thorp.rules import Mods, Params, Rules, resolve
from thorp.town import Town
from thorp.world import World

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from numpy.typing import ArrayLike, NDArray

_FLAGS = ("water", "lake", "coast", "lakeshore")
_NOTEBOOK_DPI = 80


class Planet:
    """A globe of tiles, each of which is a district. Its tables and arrays are snapshots.

    >>> planet = Planet.generate(seed=1337)
    >>> len(planet.tiles)
    5762
    """

    handle: Any
    """The `thorp_planet *`, for calls through `thorp.lib`."""

    def __init__(self) -> None:
        raise TypeError("make a Planet with Planet.generate or thorp.load")

    @classmethod
    def _make(cls, function: Any, *arguments: object) -> Self:
        """Call a C function that hands out a planet."""
        out = ffi.new("thorp_planet **")
        call(function, *arguments, out)
        planet = cls.__new__(cls)
        planet.handle = ffi.gc(out[0], lib.thorp_planet_destroy)
        return planet

    @classmethod
    def generate(
        cls,
        seed: int = 1337,
        params: Params = None,
        mods: Mods = (),
        rules: Rules | None = None,
        *,
        threads: int | None = None,
        lanes: int | None = None,
    ) -> Self:
        """Generate a planet of 10 * `Planet.Frequency`**2 + 2 tiles.

        `rules`, `mods` and `params` are layered in that order, and hold for its districts too.
        `threads` and `lanes` change the speed and never a result.
        """
        definition = ffi.new("thorp_planet_def *")
        lib.thorp_planet_def_init(definition, ffi.sizeof("thorp_planet_def"))
        definition.seed = check_seed(seed)
        definition.engine = make_engine(threads, lanes)
        layered = resolve(rules, mods, params, kind="planet")
        return cls._make(lib.thorp_planet_generate, layered.handle, definition)

    @property
    def seed(self) -> int:
        """The seed that it was made from."""
        return int(lib.thorp_planet_seed(self.handle))

    @property
    def rules(self) -> Rules:
        """The rules that it was made on."""
        return Rules.from_handle(lib.thorp_planet_rules(self.handle))

    @property
    def start(self) -> int:
        """The tile of the first colony."""
        return int(lib.thorp_planet_start(self.handle))

    def __len__(self) -> int:
        return int(lib.thorp_planet_tile_count(self.handle))

    @property
    def tiles(self) -> pd.DataFrame:
        """A row a tile: place, climate, biome, river, landmark, road, state and map settings."""
        tiles = self._table("tiles").astype(dict.fromkeys(_FLAGS, bool))
        tiles = tiles.fillna({"landmark": "", "road": ""})
        found = self._table("features")
        names = [""] * len(tiles)
        for tile, name in zip(found["tile"].tolist(), found["feature"].tolist(), strict=True):
            names[tile] = f"{names[tile]};{name}" if names[tile] else name
        tiles.insert(list(tiles).index("hilliness"), "features", names)
        return tiles.rename_axis("tile")

    @property
    def features(self) -> pd.DataFrame:
        """A row for each feature of each tile, with what `LandFeatures.csv` says of it."""
        about = self.rules.table("LandFeatures")
        wanted = about[["Label", "Landmark", "Category", "Tags", "Description"]]
        return self._table("features").join(wanted.rename(columns=str.lower), on="feature")

    @property
    def factions(self) -> pd.DataFrame:
        """A row a faction: its `name`, its `culture` and the tile of its `capital`."""
        return self._table("factions").rename_axis("faction")

    @property
    def settlements(self) -> pd.DataFrame:
        """By tile: each one's `name`, `style`, `size` and row of `factions`."""
        return self._table("settlements").set_index("tile")

    @property
    def roads(self) -> pd.DataFrame:
        """A row a road: `origin` and `destination` tiles, `kind`, `length`, `bridges`, `effort`."""
        return self._table("roads").rename_axis("road")

    @property
    def road_tiles(self) -> pd.DataFrame:
        """Each `road`'s tiles from its origin on, and whether it needs a `bridge` there."""
        return self._table("road_tiles").astype({"bridge": bool})

    def _table(self, name: str) -> pd.DataFrame:
        return to_dataframe(fetch(lib.thorp_planet_table, self.handle, name.encode()))

    @property
    def neighbors(self) -> NDArray[np.int32]:
        """Each tile's 6 neighbours, anticlockwise from outside; -1 in a pentagon's last place."""
        out = np.empty((len(self), lib.THORP_MAX_NEIGHBORS), np.int32)
        call(
            lib.thorp_planet_grid,
            self.handle,
            ffi.NULL,
            ffi.from_buffer("int32_t[]", out),
            ffi.NULL,
        )
        return out

    @property
    def centers(self) -> NDArray[np.float32]:
        """Each tile's x, y and z on the unit sphere. z points north, and x to longitude 0."""
        out = np.empty((len(self), 3), np.float32)
        call(
            lib.thorp_planet_grid, self.handle, ffi.from_buffer("float[]", out), ffi.NULL, ffi.NULL
        )
        return out

    @property
    def corners(self) -> NDArray[np.float32]:
        """Each tile's 6 corners; corner k follows neighbour k. A pentagon's last is NaN."""
        out = np.empty((len(self), lib.THORP_MAX_NEIGHBORS, 3), np.float32)
        call(
            lib.thorp_planet_grid, self.handle, ffi.NULL, ffi.NULL, ffi.from_buffer("float[]", out)
        )
        return out

    def find_tile(self, latitude: float, longitude: float) -> int:
        """Return the tile that holds a place, given in degrees."""
        place = _degrees(latitude, "latitude"), _degrees(longitude, "longitude")
        out = ffi.new("int32_t *")
        call(lib.thorp_planet_find_tile, self.handle, *place, out)
        return int(out[0])

    def distance(self, tile: int, other: int) -> int:
        """Return the fewest steps between neighbours that join two tiles, over land or water."""
        out = ffi.new("int32_t *")
        call(lib.thorp_planet_distance, self.handle, self._tile(tile), self._tile(other), out)
        return int(out[0])

    def set_state(self, tile: int, state: str) -> None:
        """Make a district Unexplored, Known, Visited or Colony."""
        call(lib.thorp_planet_set_state, self.handle, self._tile(tile), c_text(state, "the state"))

    def _tile(self, value: object) -> int:
        tile = whole_number(value, "the tile")
        if not 0 <= tile < len(self):
            raise ArgumentError(f"the planet has no tile {tile}; give 0 to {len(self) - 1}")
        return tile

    def district(
        self,
        tile: int,
        size: int | tuple[int, int] = 256,
        height: int = 192,
        threads: int | None = None,
        **options: Any,
    ) -> World:
        """Generate a tile's map, with roads but no town. `options` are as for `World.generate`."""
        return World.generate(
            planet=self, tile=tile, size=size, height=height, threads=threads, **options
        )

    def town(self, settlement: int | str, **options: Any) -> Town:
        """Generate the town of a settlement, given by tile or by name.

        `options` are those of `Town.generate`, so `style` and `size` replace its own.
        """
        tile = self._settlement(settlement)
        own: dict[str, Any] = {name: self.settlements[name][tile] for name in ("style", "size")}
        return Town.generate(planet=self, tile=tile, **(own | options))

    def _settlement(self, wanted: object) -> int:
        names = self.settlements["name"]
        if not isinstance(wanted, str):
            if (tile := self._tile(wanted)) not in names.index:
                raise ArgumentError(
                    f"tile {tile} has no settlement; give one of planet.settlements.index, or "
                    "found a town there with Town.generate(planet=, tile=)"
                )
            return tile
        tiles = names.index[names.str.casefold() == wanted.casefold()]
        if len(tiles) > 1:
            raise ArgumentError(
                f"{len(tiles)} settlements are called {wanted!r}; give a tile, such as {tiles[0]}"
            )
        if len(tiles) == 0:
            import difflib

            near = difflib.get_close_matches(wanted.title(), list(names), 1)
            remedy = f"did you mean {near[0]!r}?" if near else "planet.settlements lists them"
            raise ArgumentError(f"the planet has no settlement {wanted!r}; {remedy}")
        return int(tiles[0])

    def surface(
        self, directions: ArrayLike, *, threads: int | None = None, lanes: int | None = None
    ) -> dict[str, NDArray[Any]]:
        """Sample the globe as one seamless surface, at an array of x, y, z directions.

        Returns arrays of `tile`, `elevation` (below 0 is water), `temperature`, `rainfall`,
        `color` and `shore` (from -1 among water to 1 among land), which blend the tiles around
        each point under fine noise.
        """
        points = np.asarray(directions)
        if points.dtype.kind not in "iuf" or points.shape[-1:] != (3,):
            raise ArgumentError(
                f"directions holds {points.dtype} in the shape {points.shape}; "
                "give numbers, with x, y and z on the last axis"
            )
        flat = ffi.from_buffer("float[]", np.ascontiguousarray(points, np.float32))
        engine = make_engine(threads, lanes)
        found = to_arrays(
            fetch(lib.thorp_planet_surface, self.handle, flat, len(flat) // 3, engine)
        )
        return {
            name: rows.reshape(points.shape[:-1] + rows.shape[1:]) for name, rows in found.items()
        }

    def statistics(self) -> Statistics:
        """Count its land, biomes, hills, rivers, features, settlements and roads."""
        return measure(self)

    def plot(
        self,
        by: str = "biome",
        view: str = "map",
        *,
        center: int | None = None,
        names: bool = False,
        ax: Axes | None = None,
        legend: bool = True,
    ) -> Figure:
        """Draw it `by` biome, elevation, temperature or rainfall, and return the figure.

        The `view` is "map", whose axes are longitude and latitude, or "globe". `center` is the tile
        in the middle: by default longitude 0 on a map, and the start on a globe. `names` labels the
        settlements and landmarks that have room. It draws into `ax`, or a new figure.
        """
        from matplotlib import pyplot as plt

        from thorp.planet._figure import Picture

        picture = Picture(self, by, view, None if center is None else self._tile(center))
        return picture.draw(ax or picture.new_axes(plt.figure), legend=legend, names=names)

    def _figures(self, view: str = "map", ways: Iterable[str] = ("biome",)) -> Iterator[Figure]:
        """Draw like `plot` by each of `ways`, in figures that pyplot does not keep."""
        from thorp.planet._figure import Picture

        picture = Picture(self, "biome", view, None)
        for by in ways:
            picture.colour_by(by)
            yield picture.draw(picture.new_axes(), legend=True, names=view == "globe")

    def _repr_png_(self) -> bytes:
        png = io.BytesIO()
        save_png(next(self._figures()), png, _NOTEBOOK_DPI)
        return png.getvalue()

    def state_hash(self) -> str:
        """Return a hash of all its tables."""
        return hash_from(lib.thorp_planet_hash, self.handle)

    def save(self, path: PathLike) -> None:
        """Write everything to a file, for `thorp.load`. A failure leaves an earlier save whole."""
        call(lib.thorp_planet_save, self.handle, c_path(path))

    def fork(self) -> Self:
        """Return an independent copy."""
        return self._make(lib.thorp_planet_fork, self.handle)

    def __copy__(self) -> Self:
        return self.fork()

    def __deepcopy__(self, memo: object) -> Self:
        return self.fork()

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (type(self), saved_bytes(lib.thorp_planet_save_bytes, self.handle))

    def __repr__(self) -> str:
        return f"<Planet of {len(self):,} tiles, seed {self.seed}>"


def _unpickle(kind: type[Planet], saved: bytes) -> Planet:
    return kind._make(lib.thorp_planet_load_bytes, ffi.from_buffer(saved), len(saved))


def _degrees(value: object, name: str) -> float:
    if not isinstance(value, numbers.Real) or isinstance(value, bool):
        raise ArgumentError(f"the {name} is {value!r}; give a number of degrees")
    return float(value)
