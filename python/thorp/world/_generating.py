"""Making a world from a seed."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

from thorp._arguments import c_text, check_seed, whole_number
from thorp._engine import make_engine
from thorp._extending import bind_extensions
from thorp._frames import fetch
from thorp._library import call, ffi, lib
from thorp._rules_files import Kind
from thorp._watching import watching
from thorp.errors import ArgumentError, LimitError
from thorp.rules import Mods, Params, Rules, resolve
from thorp.world._cells import Cell, check_cell
from thorp.world._core import WorldCore

if TYPE_CHECKING:
    import pandas as pd

    from thorp._extending import Extensions

_Made = TypeVar("_Made")
_DEFAULT_SEED = 1337


def _extent(value: object, name: str) -> int:
    number = whole_number(value, name)
    if abs(number) >= 2**63:
        raise LimitError(f"{name} is {number}, which is far past the limit")
    return number


def _columns(size: object) -> list[int]:
    sides = list(size) if isinstance(size, Iterable) and not isinstance(size, str) else [size] * 2
    if len(sides) != 2:
        raise ArgumentError(f"size is {size!r}; give one number or (x, y), and the height apart")
    return [_extent(side, "size") for side in sides]


def _planet_handle(planet: object) -> Any:
    handle = getattr(planet, "handle", None)
    if isinstance(handle, ffi.CData) and ffi.typeof(handle) is ffi.typeof("thorp_planet *"):
        return handle
    raise ArgumentError(f"planet is {planet!r}; give a thorp.Planet")


def generate_on_land(
    make: Callable[..., _Made],
    definition: Any,
    *,
    seed: int,
    params: Params,
    mods: Mods,
    rules: Rules | None,
    engine: tuple[int | None, int | None],
    features: str | Iterable[str],
    planet: Any,
    tile: int | None,
    progress: bool | Callable[[float], object],
    extensions: Extensions,
    kind: Kind = "world",
) -> _Made:
    """Fill in what a world's definition and a town's share, and call `make` with rules and it."""
    default_seed = definition.seed
    definition.seed = check_seed(seed)
    # The variables keep the memory alive through the call.
    bound = bind_extensions(extensions)
    definition.engine = _engine = make_engine(*engine, extensions=bound)
    wanted = features if isinstance(features, Iterable) else [features]
    names = [wanted] if isinstance(wanted, str) else wanted
    texts = [ffi.new("char[]", c_text(name, "a feature")) for name in names]
    definition.features = _features = ffi.new("char *[]", texts)
    definition.feature_count = len(texts)
    if planet is not None:
        if seed != default_seed:
            raise ArgumentError("a tile has a seed of its own; give seed= to Planet.generate")
        definition.planet = _planet_handle(planet)
        definition.tile = planet.start if tile is None else _extent(tile, "tile")
        rules = planet.rules if rules is None else rules
    elif tile is not None:
        raise ArgumentError(f"tile is {tile!r}, but there is no planet; give planet= too")
    layered = resolve(rules, mods, params, kind=kind)
    with watching(progress) as watcher:
        definition.watcher = watcher
        return make(layered.handle, definition)


class Climate(NamedTuple):
    """What a world's weather comes to over the years."""

    temperature: float
    """The mean, in degrees Celsius."""
    rainfall: float
    """In millimetres a year."""
    latitude: float
    """In degrees north."""


class Generating(WorldCore):
    """Making a world from a seed."""

    @classmethod
    def generate(
        cls,
        seed: int = _DEFAULT_SEED,
        size: int | tuple[int, int] = 256,
        height: int = 192,
        threads: int | None = None,
        *,
        params: Params = None,
        mods: Mods = (),
        rules: Rules | None = None,
        features: str | Iterable[str] = (),
        planet: Any = None,
        tile: int | None = None,
        lanes: int | None = None,
        progress: bool | Callable[[float], object] = True,
        extensions: Extensions = (),
    ) -> Self:
        """Generate a district with hills, caves, lakes, rocks and plants.

        `size` is the number of columns a side, or (x, y). `features` adds any of Caves, Coast,
        Island, Lake, LavaCaves, LavaFlow, LavaLake, River and Ruins. With a `planet`, the world is
        the district of `tile` (the start by default), on that tile's seed and the planet's rules.
        `progress` says whether a long call shows a bar, or is a function of the share done.
        `threads` and `lanes` change the speed and never a result. Of `extensions` it runs the
        stages.
        """
        definition = ffi.new("thorp_world_def *")
        lib.thorp_world_def_init(definition, ffi.sizeof("thorp_world_def"))
        definition.columns = _columns(size)
        definition.height = _extent(height, "height")
        return generate_on_land(
            lambda *arguments: cls._make(lib.thorp_world_generate, *arguments),
            definition,
            seed=seed,
            params=params,
            mods=mods,
            rules=rules,
            engine=(threads, lanes),
            features=features,
            planet=planet,
            tile=tile,
            progress=progress,
            extensions=extensions,
        )

    @property
    def spawn(self) -> tuple[int, int, int] | None:
        """The clear, dry cell where people arrive, or None in a world that was not generated."""
        x, y, z = (column.values for column in fetch(lib.thorp_world_table, self.handle, b"spawn"))
        return (int(x[0]), int(y[0]), int(z[0])) if len(x) else None

    @property
    def climate(self) -> Climate:
        """That of its planet's tile, or else that of `Climate.csv`."""
        columns = fetch(lib.thorp_world_table, self.handle, b"climate")
        return Climate(*(float(column.values[0]) for column in columns))

    @property
    def plants(self) -> pd.DataFrame:
        """The plants: `plant`, the cell on its ground, `category`, `footprint` and `blocks`."""
        facts = {"category": "Category", "footprint": "Footprint", "blocks": "bBlocksMovement"}
        return self._still_standing("plant", facts)

    @property
    def rocks(self) -> pd.DataFrame:
        """The rocks: `rock`, its cell, `radius` and `height` in voxels, `placement` and `shape`."""
        return self._still_standing("rock", {"placement": "Placement", "shape": "Shape"})

    def rock_at(self, cell: Cell) -> int | None:
        """Return the index in `rocks` of the rock that blocks a cell, if one does."""
        out = ffi.new("int64_t *")
        call(lib.thorp_world_rock_at, self.handle, check_cell(cell, self.shape), out)
        return None if out[0] < 0 else int(out[0])

    def _still_standing(self, thing: str, facts: dict[str, str]) -> pd.DataFrame:
        """Return a table without its removed rows, and with columns of the rules beside it."""
        rows = self.table(f"{thing}s")
        rows = rows[rows["standing"] != 0].drop(columns="standing")
        kinds = self.rules.table(f"{thing.title()}s").loc[rows[thing]]
        return rows.assign(**{name: kinds[column].to_numpy() for name, column in facts.items()})
