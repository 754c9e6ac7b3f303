"""The class that users meet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp._extending import bind_extensions, extended
from thorp._founding import Metrics, founding
from thorp._library import lib
from thorp.colony._ambience import Ambient
from thorp.colony._animals import Wildlife
from thorp.colony._blows import Striking
from thorp.colony._calendar import Dated
from thorp.colony._care import Caring
from thorp.colony._construction import Building
from thorp.colony._crafting import Crafting
from thorp.colony._districts import Districts
from thorp.colony._farming import Farming
from thorp.colony._fire import Burning
from thorp.colony._fixtures import Fitted
from thorp.colony._fluids import Flowing
from thorp.colony._furniture import Furnished
from thorp.colony._gathering import Gathering
from thorp.colony._health import Embodied
from thorp.colony._hordes import Haunted
from thorp.colony._items import Stocked
from thorp.colony._layers import Layered
from thorp.colony._living import Living
from thorp.colony._orders import Ordering
from thorp.colony._plants import Planted
from thorp.colony._plotting import Plotting
from thorp.colony._recording import Recording
from thorp.colony._residents import Settled
from thorp.colony._rooms import Housed
from thorp.colony._species import Researching
from thorp.colony._travel import Travelling
from thorp.colony._weather import Weathered
from thorp.colony._zones import Zoned
from thorp.errors import ArgumentError
from thorp.own_rule import Rule, with_rule
from thorp.rules import Mods, Params, Rules, resolve
from thorp.town import Town
from thorp.world import World

if TYPE_CHECKING:
    from thorp._extending import Extensions
    from thorp._founding import Founders
    from thorp._hooks import Hooks

DEFAULT_SIZE = 256
DEFAULT_PEOPLE = 3


def _given_world(world: object, town: object, size: object) -> World | None:
    if town is not None:
        if not isinstance(town, Town):
            raise ArgumentError(f"town is {town!r}; give a thorp.Town, as from Town.generate")
        if world is not None or size is not None:
            raise ArgumentError("a town has its own world and size; leave out world= and size=")
        return town.world
    if world is not None and not isinstance(world, World):
        raise ArgumentError(f"world is {world!r}; give a thorp.World")
    if world is not None and size is not None:
        raise ArgumentError("a world has its own size; leave out size= or world=")
    return world


class Colony(
    Ambient,
    Building,
    Burning,
    Crafting,
    Districts,
    Embodied,
    Dated,
    Weathered,
    Housed,
    Zoned,
    Farming,
    Fitted,
    Flowing,
    Furnished,
    Caring,
    Layered,
    Living,
    Wildlife,
    Haunted,
    Plotting,
    Recording,
    Ordering,
    Planted,
    Researching,
    Settled,
    Stocked,
    Striking,
    Travelling,
    Gathering,
):
    """People on a map, who see to their needs, take work and follow orders. A step is a tick.

    The map is a copy of `world`, or else `World.generate(seed, size)`, 256 columns a side by
    default. The other arguments are those of a `Society`; with a `world`, the rules start from its.
    A `town` is a world with residents of its own, whom any `people` join as visitors. Without
    one, there are 3 people by default.

    >>> colony = Colony(seed=1, size=128, people=["Ada", "Bram"]).run(seconds=10)
    >>> colony.tick
    200
    """

    def __init__(
        self,
        seed: int = 1,
        size: int | tuple[int, int] | None = None,
        people: Founders | None = None,
        params: Params = None,
        mods: Mods = (),
        threads: int | None = None,
        *,
        world: World | None = None,
        town: Town | None = None,
        rules: Rules | None = None,
        metrics: Metrics = (),
        lanes: int | None = None,
        rule: Rule | None = None,
        hooks: Hooks = (),
        extensions: Extensions = (),
    ) -> None:
        world = _given_world(world, town, size)
        if people is None:
            people = DEFAULT_PEOPLE if town is None else 0
        if world is not None and rules is None:
            rules = world.rules
        bound = bind_extensions(extensions)
        layered = resolve(
            extended(rules, bound),
            mods,
            params,
            kind="colony",
            has_world=world is not None,
            may_be_viewed=True,
        )
        layered = with_rule(layered, rule)
        plan = founding(seed, people, layered, metrics, threads, lanes, rule, hooks, bound)
        if world is None:
            columns = DEFAULT_SIZE if size is None else size
            stages = () if bound is None else bound.extensions
            world = World.generate(
                seed, columns, threads=threads, rules=layered, lanes=lanes, extensions=stages
            )
        self._found(plan, lib.thorp_colony_create, layered.handle, world.handle)
