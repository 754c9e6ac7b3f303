"""Random valid building plans, the voxels that each must come to, and what holds meanwhile."""

import random

import numpy as np
from books import check_books
from flatland import CONTENT, GROUND, SOIL, STILL, colony_on, plain

import thorp

TERRAINS = thorp.Rules().table("Terrains")
ID = {name: number for number, name in enumerate(TERRAINS.index)}
SPAN, SOLID = TERRAINS.Span.to_numpy(), TERRAINS.bSolid.to_numpy(bool)
BUILT = (SPAN > 0) | TERRAINS.bDoor.to_numpy(bool)
RANK = {"WoodFloor": 1, "WoodWall": 2, "Door": 3}
NAMES = ["Ada", "Bram", "Cleo", "Dov", "Esme", "Finn"]
STOREY = 9


class Plan:
    """Actions on one level, and the terrain that each cell is to have."""

    def __init__(self, level):
        self.level = level
        self.actions = []
        self.cells = {}
        self.porches = []  # designs with the same doors, to tell whether those lead anywhere
        self.furniture = 0
        self.rooms = 0

    def _lay(self, terrain, low, high):
        for offset in np.ndindex(*np.subtract(high, low) + 1):
            cell = tuple(np.add(low, offset).tolist())
            if RANK[terrain] > RANK.get(self.cells.get(cell), 0):
                self.cells[cell] = terrain

    def _mark(self, action, x0, y0, x1, y1, z):
        self.actions.append((action, {"min": (x0, y0, z), "max": (x1, y1, z)}))

    def floor(self, x0, y0, x1, y1, storey=0):
        z = self.level + storey * STOREY
        self._mark("Build.Floor", x0, y0, x1, y1, z)
        self._lay("WoodFloor", (x0, y0, z - 1), (x1, y1, z - 1))

    def wall(self, x0, y0, x1, y1, storey=0, apart=False):
        z = self.level + storey * STOREY
        sides = [(x0, y0, x1, y0), (x0, y1, x1, y1), (x0, y0, x0, y1), (x1, y0, x1, y1)]
        for corners in sides if apart else [(x0, y0, x1, y1)]:
            self._mark("Build.Wall", *corners, z)
        for side in sides:
            self._lay("WoodWall", (*side[:2], z), (*side[2:], z + 7))

    def roof(self, x0, y0, x1, y1, storey=0):
        z = self.level + storey * STOREY
        self._mark("Build.Roof", x0, y0, x1, y1, z)
        self._lay("WoodFloor", (x0, y0, z + 8), (x1, y1, z + 8))

    def door(self, x, y, facing):
        self.actions.append(("Build.Door", {"at": (x, y, self.level), "facing": facing}))
        out = [(1, 0), (-1, 0), (0, 1), (0, -1)][facing]
        porch = {"at": (x - 2 * out[0], y - 2 * out[1], self.level), "facing": facing}
        self.porches.append(("Build.Design", {**porch, "width": 5, "length": 5}))
        dx, dy = (0, 1) if facing < 2 else (1, 0)
        self._lay("Door", (x - dx, y - dy, self.level), (x + dx, y + dy, self.level + 6))

    def stairs(self, x, y):
        self.actions.append(("Build.Stairs", {"at": (x, y, self.level), "facing": 2}))
        for step in range(STOREY):
            self._lay(
                "WoodWall", (x - 1, y + step, self.level), (x + 1, y + step, self.level + step)
            )

    def chair(self, x, y, storey=0):
        at = (x, y, self.level + storey * STOREY)
        self.actions.append(("Build.Furniture", {"furniture": "Chair", "at": at}))
        self.furniture += 1

    def shell(self, *corners, apart=False):
        self.floor(*corners)
        self.wall(*corners, apart=apart)
        self.roof(*corners)
        self.rooms += 1

    def hut(self, x0, y0, x1, y1, facing):
        """The same cells as a shell with a door, from one action."""
        before = len(self.actions)
        self.shell(x0, y0, x1, y1)
        x, y = (x0 + x1) // 2, (y0 + y1) // 2
        self.door(*[(x1, y), (x0, y), (x, y1), (x, y0)][facing], facing)
        size = {"width": x1 - x0 + 1, "length": y1 - y0 + 1, "facing": facing}
        at = ((x0 + x1 + 1) // 2, (y0 + y1 + 1) // 2, self.level)
        self.actions[before:] = [("Build.Design", {"at": at, **size})]


def doorless_box(plan, luck, x0, y0, x1, y1):
    plan.shell(x0, y0, x1, y1, apart=luck.random() < 0.5)
    plan.chair(luck.randint(x0 + 2, x1 - 2), luck.randint(y0 + 2, y1 - 2))


def cottage(plan, luck, x0, y0, x1, y1):
    doorless_box(plan, luck, x0, y0, x1, y1)
    x, y, facing = luck.randint(x0 + 2, x1 - 2), luck.randint(y0 + 2, y1 - 2), luck.randrange(4)
    plan.door(*[(x1, y), (x0, y), (x, y1), (x, y0)][facing], facing)


def design(plan, luck, *corners):
    plan.hut(*corners, luck.randrange(4))
    plan.chair(corners[0] + 2, corners[1] + 2)


def twin_huts(plan, luck, x0, y0, x1, y1):
    shared = luck.randint(x0 + 5, x1 - 5)
    plan.hut(x0, y0, shared, y1, luck.choice([1, 2, 3]))
    plan.hut(shared, y0, x1, y1, luck.choice([0, 2, 3]))


def two_storeys(plan, luck, x0, y0, x1, y1):
    """The stairs run along the wall at x0, under a well."""
    first = y0 + 4
    plan.floor(x0, y0, x1, y1)
    plan.wall(x0, y0, x1, y1, apart=luck.random() < 0.5)
    plan.door(x1, luck.randint(y0 + 2, y1 - 2), 0)
    plan.stairs(x0 + 2, first)
    plan.floor(x0, y0, x0, y1, storey=1)
    plan.floor(x0 + 4, y0, x1, y1, storey=1)
    plan.floor(x0, y0, x1, first - 1, storey=1)
    plan.floor(x0, first + STOREY - 1, x1, y1, storey=1)
    plan.wall(x0, y0, x1, y1, storey=1)
    plan.roof(x0, y0, x1, y1, storey=1)
    plan.chair(x1 - 2, y0 + 2, storey=1)
    plan.rooms += 1


# Each with the least and the most of its width and of its length.
SCENES = {
    doorless_box: (5, 17, 5, 17),
    cottage: (5, 19, 5, 19),
    design: (5, 17, 5, 21),
    twin_huts: (11, 21, 5, 13),
    two_storeys: (10, 15, 17, 19),
}


def overhangs_hold(voxels):
    """Whether each built voxel is within its span, by relaxing all of them together."""
    span, natural = SPAN[voxels], SOLID[voxels] & ~BUILT[voxels]
    far = 99
    overhang = np.where(natural, 0, far)
    while True:
        padded = np.pad(overhang, 1, constant_values=far)
        hanging = np.pad(np.where(natural, far, overhang), 1, constant_values=far)[1:-1, 1:-1, 2:]
        sides = [padded[2:, 1:-1, 1:-1], padded[:-2, 1:-1, 1:-1], hanging]
        sides += [padded[1:-1, 2:, 1:-1], padded[1:-1, :-2, 1:-1]]
        beside = np.minimum.reduce(sides) + 1
        best = np.minimum(np.where(beside <= span, beside, far), padded[1:-1, 1:-1, :-2])
        best = np.where(span > 0, best, overhang)
        if (best == overhang).all():
            return bool((overhang[span > 0] < far).all())
        overhang = best


class Works:
    """A colony with a random plan, on flat or on generated ground."""

    def __init__(self, seed, scene, generated):
        self.luck = luck = random.Random(seed)
        names = NAMES[: luck.randint(1, len(NAMES))]
        self.builders = names[: luck.randint(1, len(names))]
        wanders = {"Taskmaster.WanderChance": luck.choice([0, 0.5])}
        params = STILL | CONTENT | wanders
        if generated:
            params["Planet.DistrictEdgeNoBuild"] = 2
            self.colony = thorp.Colony(seed, size=64, people=names, params=params)
        else:
            at = dict.fromkeys(names, (48, 32))
            self.colony = colony_on(plain(terrain=SOIL), at, params, seed=seed)
        self.home = tuple(self.colony.view("homes", "cell")[0].tolist())
        self.plan = self._find_plan(scene, generated)

    def _find_plan(self, scene, generated):
        """None where the land has no room for it."""
        luck, colony = self.luck, self.colony
        least_x, most_x, least_y, most_y = SCENES[scene]
        width, length = luck.randint(least_x, most_x), luck.randint(least_y, most_y)
        for _ in range(60):
            x0, y0 = (luck.randint(4, 58 - side) for side in (width, length))
            x0, y0 = (x0, y0) if generated else (16, 20)
            x1, y1 = x0 + width - 1, y0 + length - 1
            self.corners = (x0, y0, x1, y1)
            if x0 - 3 <= self.home[0] <= x1 + 3 and y0 - 3 <= self.home[1] <= y1 + 3:
                continue
            yard = {"at": (x0 + width // 2, y0 + length // 2), "width": width, "length": length}
            site = colony.query("plan", kind="design", **yard).iloc[0]
            plan = Plan(int(site.level) if generated else GROUND)
            scene(plan, luck, *self.corners)
            asked = plan.actions + plan.porches
            refusals = (colony.estimate(action, **how).refusal for action, how in asked)
            if not site.refusal and not any(refusals):
                return plan
        return None

    def voxels(self, world):
        x0, y0, x1, y1 = self.corners
        bottom = self.plan.level - 6
        top = min(bottom + 25, world.shape[2] - 1)
        return world.voxels(((x0 - 1, y0 - 1, bottom), (x1 + 1, y1 + 1, top)))

    def check(self):
        colony, world = self.colony, self.colony.world
        check_books(colony)
        for feet in colony.view("bodies", "cell").tolist():
            assert world.reaches(feet, self.home), f"{feet} is cut off at tick {colony.tick}"
        assert overhangs_hold(self.voxels(world)), f"an overhang at tick {colony.tick}"

    def run(self, seconds_between_checks):
        for _ in range(6000 // seconds_between_checks):
            done = self.colony.run_until_done(seconds_between_checks, progress=False)
            self.check()
            if done:
                return
        raise AssertionError(self.colony.query("blueprint_pieces").to_string())

    def mark(self, unhurried):
        """In any order, with people standing where it is to be, and perhaps with work between."""
        luck, colony = self.luck, self.colony
        x0, y0, x1, y1 = self.corners
        world = colony.world
        for name in colony.table("people").name:
            near = (luck.randint(x0, x1), luck.randint(y0, y1), self.plan.level)
            colony.submit(
                "People.Place", who=name, at=world.nearest_standable(near, start=self.home)
            )
        colony.submit("Items.Spawn", item="WoodLog", count=1500, column=self.home[:2])
        forced = luck.random() < 0.3
        pause = luck.choice([0, 0, 20, 200]) if unhurried else 0
        for action, how in luck.sample(self.plan.actions, len(self.plan.actions)):
            if "there already" not in (colony.estimate(action, **how).refusal or ""):
                task = colony.submit(action, **how, who=self.builders)
                colony.submit("Tasks.Force", task=task, forced=forced)
            colony.run(seconds=luck.randint(0, pause), progress=False)

    def built(self):
        x0, y0, _, _ = self.corners
        voxels = self.voxels(self.colony.world)
        corner = np.array([x0 - 1, y0 - 1, self.plan.level - 6])
        cells = np.argwhere(BUILT[voxels])
        return {tuple((cell + corner).tolist()): TERRAINS.index[voxels[*cell]] for cell in cells}


def build_and_take_down(seed, scene, generated, seconds_between_checks):
    """False if the land had no room for the plan."""
    works = Works(seed, scene, generated)
    if works.plan is None:
        return False
    colony = works.colony
    works.mark(unhurried=scene is not doorless_box)
    works.run(seconds_between_checks)
    assert works.built() == works.plan.cells
    assert len(colony.furniture) == works.plan.furniture
    assert len(colony.rooms) == works.plan.rooms
    assert colony.blueprints.empty

    x0, y0, x1, y1 = works.corners
    colony.submit("Build.Deconstruct", min=(x0, y0), max=(x1, y1), who=works.builders)
    works.run(seconds_between_checks)
    assert not works.built()
    assert colony.furniture.empty
    logs = colony.ledger.query("item == 'WoodLog'").set_index("cause").change
    assert 0 < logs["salvaged"] <= -logs["built"] / 2
    return True
