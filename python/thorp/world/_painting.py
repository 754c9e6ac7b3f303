"""Making a world from a picture or an array."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Self

from thorp._arguments import c_text, check_seed, whole_number
from thorp._engine import make_engine
from thorp._library import ffi, lib
from thorp._watching import watching
from thorp.errors import ArgumentError, LimitError, ThorpWarning
from thorp.rules import Mods, Params, Rules, resolve
from thorp.world._arrays import integer_array
from thorp.world._png import PngSource, c_png
from thorp.world._regions import Regions

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import ArrayLike


class Painting(Regions):
    """Making a world from a picture or an array."""

    @classmethod
    def from_image(
        cls,
        image: PngSource,
        scale: int = 3,
        colors: Mapping[tuple[int, int, int], str] | None = None,
        *,
        seed: int = 1,
        height: int | None = None,
        params: Params = None,
        mods: Mods = (),
        rules: Rules | None = None,
        threads: int | None = None,
        progress: bool | Callable[[float], object] = True,
    ) -> Self:
        """Make a world from a painted PNG, given as a path, bytes or a binary file.

        A pixel is a tile of `scale` by `scale` columns, and the image's row 0 is y = 0. Yellow is
        Plains, green Forest, red Mountain and blue Water; `colors` adds to or overrides that, as in
        `{(0, 96, 0): "Forest"}`. One warning counts the pixels of any other colour. `height` fits
        the map unless it is given.
        """
        definition = ffi.new("thorp_image_def *")
        lib.thorp_image_def_init(definition, ffi.sizeof("thorp_image_def"))
        definition.seed = check_seed(seed)
        definition.scale = _extent(scale, "scale", lib.THORP_MAX_WORLD_SIDE)
        if height is not None:
            definition.height = _extent(height, "height", lib.THORP_MAX_WORLD_HEIGHT)
        # The variables keep the memory alive through the call.
        definition.png = _png = c_png(image)
        listed = _c_colors({} if colors is None else colors)
        definition.colors = _colors = ffi.new("thorp_map_color[]", listed)
        definition.color_count = len(listed)
        definition.odd_pixels = odd = ffi.new("thorp_odd_pixels *")
        definition.engine = make_engine(threads, None)
        layered = resolve(rules, mods, params, kind="world")
        with watching(progress) as watcher:
            definition.watcher = watcher
            world = cls._make(lib.thorp_world_from_image, layered.handle, definition)
        if odd.near or odd.far:
            warnings.warn(_describe_odd_pixels(odd, layered), ThorpWarning, stacklevel=2)
        return world

    @classmethod
    def from_array(
        cls,
        ids: ArrayLike,
        palette: Iterable[str],
        *,
        seed: int = 1,
        params: Params = None,
        mods: Mods = (),
        rules: Rules | None = None,
        threads: int | None = None,
        progress: bool | Callable[[float], object] = True,
    ) -> Self:
        """Make a world in which the voxel [x, y, z] is the terrain `palette[ids[x, y, z]]`.

        `ids` holds integers or bools of any type, order and stride, and is read where it lies.
        Nothing is added, and nothing falls or flows.

        >>> from thorp import World
        >>> World.from_array([[[1, 1, 0]]], ["Air", "Granite"]).surface().tolist()
        [[2]]
        """
        array = integer_array(ids, "ids", ("x", "y", "z"))
        if not isinstance(palette, Iterable) or isinstance(palette, str | set | Mapping):
            raise ArgumentError(f"palette is {palette!r}; give a list of terrains' names")
        # The variables keep the memory alive through the call.
        texts = [ffi.new("char[]", c_text(name, "a name in the palette")) for name in palette]
        definition = ffi.new("thorp_array_def *")
        lib.thorp_array_def_init(definition, ffi.sizeof("thorp_array_def"))
        definition.seed = check_seed(seed)
        definition.ids = ffi.cast("void *", array.ctypes.data)
        definition.shape, definition.strides = array.shape, array.strides
        definition.id_bytes = array.itemsize
        definition.ids_signed = array.dtype.kind == "i"
        definition.ids_swapped = not array.dtype.isnative
        definition.palette = _names = ffi.new("char *[]", texts)
        definition.palette_count = len(texts)
        definition.engine = make_engine(threads, None)
        layered = resolve(rules, mods, params, kind="world")
        with watching(progress) as watcher:
            definition.watcher = watcher
            return cls._make(lib.thorp_world_from_array, layered.handle, definition)


def _extent(value: object, name: str, most: int) -> int:
    number = whole_number(value, name)
    if number < 1:
        raise ArgumentError(f"{name} is {number}; give 1 or more")
    if number > most:
        raise LimitError(f"{name} is {number}; the limit is {most}")
    return number


def _c_colors(colors: object) -> list[dict[str, Any]]:
    """Return the fields of a `thorp_map_color` for each entry."""
    if not isinstance(colors, Mapping):
        raise ArgumentError(f'colors is {colors!r}; give a dict such as {{(0, 96, 0): "Forest"}}')
    listed = []
    for color, biome in colors.items():
        given = color if isinstance(color, tuple) else ()
        rgb = [whole_number(value, f"a channel of the colour {color}") for value in given]
        if len(rgb) != 3 or not all(0 <= value <= 255 for value in rgb):
            raise ArgumentError(f"colors holds {color!r}; give (r, g, b), each from 0 to 255")
        name = c_text(biome, f"the biome of {color}")
        listed.append({"rgb": rgb, "biome": ffi.new("char[]", name)})
    return listed


def _describe_odd_pixels(odd: Any, rules: Rules) -> str:
    total = odd.near + odd.far
    return (
        f"{total:,} {'pixel has' if total == 1 else 'pixels have'} an unlisted colour: "
        f"{odd.near:,} took the nearest listed one, and {odd.far:,} with none within "
        f"{rules['Painting.ColorTolerance']:g} became {rules['Painting.DefaultBiome']}. "
        f"One is {tuple(odd.first_rgb)} at x={odd.first_x}, y={odd.first_y}. "
        "Paint without anti-aliasing, or list your colours in colors="
    )
