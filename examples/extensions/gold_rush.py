"""A gold rush: the low ground is gravel, which people pan for nuggets to spend with a pedlar.

Run it with `python gold_rush.py`.
"""

from typing import Annotated

import numpy as np

import thorp
from thorp.extensions import (
    Between,
    Event,
    Land,
    People,
    Person,
    Table,
    action,
    draw,
    job,
    on,
    stage,
    verb,
)

GRAVEL_SHARE = 0.3  # of the map
STRIKE_CHANCE = 0.5  # of one pan


class GoldRush(thorp.Extension):
    """Panning, purses and a pedlar."""

    purses = Table(per_person=True, nuggets=int)
    worked_out = Table(x=int, y=int, finder=int)

    @stage(after="cover")
    def lay_gravel(self, land: Land) -> None:
        """Gold washes down into the hollows."""
        is_low = land.heights <= np.quantile(land.heights, GRAVEL_SHARE)
        land.covers[is_low] = land.terrain("Gravel")

    @job("panning for gold", work_type="Mining", seconds=4, gesture="Gather", phrases="prospect")
    def pan(self, sim: thorp.Colony, who: int, cell: tuple[int, int, int]) -> None:
        """Each column of gravel holds one nugget, which takes luck to find."""
        x, y, z = cell
        world, underfoot = sim.world, (x, y, z - 1)
        terrain = world.terrains.Name[world.voxels((underfoot, underfoot)).item()]
        is_spent = np.any((self.worked_out.x == x) & (self.worked_out.y == y))
        purse = self.purses.row_of(who)  # None if they have died within this tick
        if terrain != "Gravel" or is_spent or purse is None:
            return
        if draw(sim, "strike", who) < STRIKE_CHANCE:
            self.purses.nuggets[purse] += 1
            self.worked_out.append(x=x, y=y, finder=who)
            sim.submit("People.SetNeed", who=who, need="Recreation", level=1)

    @verb("order in")
    def buy(self, sim: thorp.Colony, who: People, item: str, count: int = 1) -> None:
        """Everything costs a nugget, and is left at the buyer's feet."""
        if len(who) != 1:
            raise thorp.OrderError("the pedlar deals with one person at a time; name one")
        purse = self.purses.row_of(who[0])
        if (nuggets := self.purses.nuggets[purse]) < count:
            raise thorp.OrderError(f"that costs {count}, and the purse holds {nuggets}; pan first")
        self.purses.nuggets[purse] -= count
        # If this is refused then so is the order, and the nuggets are back in the purse.
        sim.submit("Items.Spawn", item=item, count=count, cell=sim.view("bodies", "cell")[purse])

    @action
    def grant(
        self, _sim: thorp.Colony, who: Person, nuggets: Annotated[int, Between(1, 99)]
    ) -> None:
        """Put nuggets in somebody's purse."""
        self.purses.nuggets[self.purses.row_of(who)] += nuggets

    @on("left")
    def reopen_claims(self, _sim: thorp.Colony, event: Event) -> None:
        """Others can try the spots of one who has gone."""
        self.worked_out.remove(self.worked_out.finder == event.who)


def nearest_gravel(world: thorp.World) -> tuple[int, int]:
    """Return the column of gravel that is nearest to where people arrive."""
    tops = np.take_along_axis(world.voxels(), world.surface()[..., None] - 1, axis=2)[..., 0]
    columns = np.argwhere(world.terrains.Name.to_numpy()[tops] == "Gravel")
    return tuple(columns[np.square(columns - world.spawn[:2]).sum(axis=1).argmin()])


def main() -> thorp.Colony:
    """Send two people panning, and have one of them spend."""
    colony = thorp.Colony(seed=1, size=64, people=["Ada", "Bram"], extensions=[GoldRush()])
    x, y = nearest_gravel(colony.world)
    colony.order(f"everyone: pan 5 by 5 at {x} {y}")
    colony.run_until_done()
    print("Nuggets:", colony.table("gold_rush.purses").nuggets.tolist())

    colony.order("Ada: buy 2 candles")
    print("Candles:", colony.stock["Candle"])
    return colony


if __name__ == "__main__":
    main()
