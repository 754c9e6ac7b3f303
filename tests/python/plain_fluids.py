"""The rules of docs/fluids.md in their slow and obvious form, to check the library against."""

from typing import NamedTuple

SIDES = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)]
DOWN, UP = (0, 0, -1), (0, 0, 1)


class Fluid(NamedTuple):
    name: str
    source: str
    ticks: int
    drop_off: int
    slope_distance: int
    makes_sources: bool
    budget: int = 20_000


WATER = Fluid("Water", "ShallowWater", 5, 1, 4, True)
LAVA = Fluid("Lava", "Lava", 30, 2, 2, False)


def plus(cell, way):
    return (cell[0] + way[0], cell[1] + way[1], cell[2] + way[2])


def amount_of(terrain):
    return int(terrain[-1]) if terrain.startswith("Flowing") else 8


def is_source(terrain, fluid):
    return fluid.name in terrain and not terrain.startswith(("Flowing", "Falling"))


def is_solid(terrain):
    return terrain != "Air" and "Water" not in terrain and "Lava" not in terrain


def flowing(fluid, amount):
    return f"Flowing{fluid.name}{amount}" if amount > 0 else "Air"


class Flood:
    """`cells` maps each cell of the world to the name of its terrain."""

    def __init__(self, cells, fluids=(WATER, LAVA)):
        self.cells, self.fluids, self.tick = cells, fluids, 0
        self.woken = {fluid: set() for fluid in fluids}
        self.resume = dict.fromkeys(fluids, ())

    def at(self, cell, way=(0, 0, 0)):
        return self.cells.get(plus(cell, way), "Edge")

    def set(self, cell, terrain):
        self.cells[cell] = terrain
        for way in [(0, 0, 0), *SIDES, DOWN, UP]:
            for fluid in self.fluids:
                if fluid.name in self.at(cell, way):
                    self.woken[fluid].add(plus(cell, way))

    def step(self, ticks):
        for _ in range(ticks):
            self.tick += 1
            for fluid in self.fluids:
                if self.tick % fluid.ticks == 0 and self.woken[fluid]:
                    for cell in self.take_turns(fluid):
                        self.update(fluid, cell)

    def take_turns(self, fluid):
        waiting = sorted(self.woken[fluid])
        if len(waiting) > fluid.budget:
            waiting = [cell for cell in waiting if cell >= self.resume[fluid]]
        batch, rest = waiting[: fluid.budget], waiting[fluid.budget :]
        self.resume[fluid] = rest[0] if rest else ()
        self.woken[fluid] -= set(batch)
        return batch

    def update(self, fluid, cell):
        if fluid.name not in self.at(cell):
            return
        source = is_source(self.at(cell), fluid)
        if fluid.name == "Lava" and any("Water" in self.at(cell, way) for way in [*SIDES, UP]):
            self.set(cell, "Obsidian" if source else "Cobblestone")
            return
        if not source and (due := self.due(fluid, cell)) != self.at(cell):
            self.set(cell, due)
        if self.at(cell) == "Air":
            return
        spreads = is_source(self.at(cell), fluid) or not self.is_drop(fluid, cell)
        below = self.at(cell, DOWN)
        if below == "Air" or below.startswith(f"Flowing{fluid.name}"):
            self.set(plus(cell, DOWN), f"Falling{fluid.name}")
        elif fluid.name == "Lava" and "Water" in below:
            self.set(plus(cell, DOWN), "Stone")
        next_terrain = flowing(fluid, amount_of(self.at(cell)) - fluid.drop_off)
        if spreads and next_terrain != "Air":
            for way in self.ways_on(fluid, cell):
                self.set(plus(cell, way), next_terrain)

    def due(self, fluid, cell):
        around = [self.at(cell, way) for way in SIDES if fluid.name in self.at(cell, way)]
        below = self.at(cell, DOWN)
        fed = sum(is_source(terrain, fluid) for terrain in around) >= 2
        if fluid.makes_sources and fed and (is_solid(below) or is_source(below, fluid)):
            return fluid.source
        if fluid.name in self.at(cell, UP):
            return f"Falling{fluid.name}"
        return flowing(fluid, max(map(amount_of, around), default=0) - fluid.drop_off)

    def is_drop(self, fluid, cell):
        below = self.at(cell, DOWN)
        return below == "Air" or "Water" in below or fluid.name in below

    def ways_on(self, fluid, cell):
        if all(self.at(cell, way) != "Air" for way in SIDES):
            return []
        far = {way: self.steps_to_drop(fluid, plus(cell, way), 1) for way in SIDES}
        best = min(far.values())
        return [way for way in SIDES if far[way] == best and self.at(cell, way) == "Air"]

    def steps_to_drop(self, fluid, cell, steps):
        terrain = self.at(cell)
        passable = terrain == "Air" or (fluid.name in terrain and not is_source(terrain, fluid))
        if steps > fluid.slope_distance or not passable:
            return 99
        if self.is_drop(fluid, cell):
            return steps
        return min(self.steps_to_drop(fluid, plus(cell, way), steps + 1) for way in SIDES)
