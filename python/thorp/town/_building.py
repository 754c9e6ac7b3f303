"""One building by itself."""

from __future__ import annotations

from typing import Self

from thorp._arguments import c_text, whole_number
from thorp._library import ffi, lib
from thorp.errors import ArgumentError
from thorp.rules import Mods, Params, Rules, resolve
from thorp.town._core import TownCore
from thorp.world import World

_LARGEST = 2**31 - 1


class Building(TownCore):
    """One building by itself."""

    @classmethod
    def building(
        cls,
        style: str = "castle",
        plan: str | int = 0,
        *,
        width: int | None = None,
        depth: int | None = None,
        rise: int | None = None,
        floors: int | None = None,
        facing: int = 2,
        mirrored: bool = False,
        params: Params = None,
        mods: Mods = (),
        rules: Rules | None = None,
    ) -> Self:
        """Return a town of one furnished building, on level ground.

        `plan` is a name or a number from `Town.plans()`. `width` and `depth` size the whole, `rise`
        is the height from one of its levels to the next, all in voxels, and `floors` are those of
        its first section.
        """
        layered = resolve(rules, mods, params, kind="colony")
        definition = ffi.new("thorp_building_def *")
        lib.thorp_building_def_init(definition, ffi.sizeof("thorp_building_def"))
        # The variables keep the memory alive through the call.
        definition.style = _style = ffi.new("char[]", c_text(style, "style"))
        definition.plan = _plan = ffi.new("char[]", c_text(_plan_name(plan, layered), "plan"))
        definition.mirrored = bool(mirrored)
        sizes = {"width": width, "depth": depth, "rise": rise, "floors": floors, "facing": facing}
        for name, size in sizes.items():
            if size is not None:
                setattr(definition, name, _size(size, name))
        return cls(World._make(lib.thorp_town_of_building, layered.handle, definition))


def _size(value: object, name: str) -> int:
    number = whole_number(value, name)
    if not 0 <= number <= _LARGEST:
        raise ArgumentError(f"{name} is {number}; give a small number that is not negative")
    return number


def _plan_name(plan: str | int, rules: Rules) -> str:
    if isinstance(plan, str):
        return plan
    plans = TownCore.plans(rules=rules)
    if not 0 <= whole_number(plan, "plan") < len(plans):
        raise ArgumentError(f"plan is {plan}; give a name, or a number from 0 to {len(plans) - 1}")
    return plans[plan]
