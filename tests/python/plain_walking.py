"""The rules of docs/navigation.md in their slow and obvious form, to check the library against."""

import itertools
import math

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

WAYS = [way for way in itertools.product((-1, 0, 1), repeat=2) if way != (0, 0)]


def rock_cells(world):
    inside = np.zeros(world.shape, bool)
    for rock in world.rocks.itertuples():
        reach = np.ceil([rock.radius, rock.radius, rock.height]).astype(int)
        low = np.maximum(np.array([rock.x, rock.y, rock.z]) - reach, 0)
        end = np.minimum(np.array([rock.x, rock.y, rock.z]) + reach + 1, world.shape)
        for cell in itertools.product(*map(range, low, end)):
            inside[cell] = inside[cell] or world.rock_at(cell) is not None
    return inside


def around(centre, before, after):
    return slice(max(centre - before, 0), centre + after + 1)


class Ground:
    """What is in each cell of a world."""

    def __init__(self, world):
        voxels, terrains = world.voxels(), world.terrains
        self.solid = terrains.bSolid.to_numpy(bool)[voxels]
        self.fluid = terrains.Category.isin(["Water", "Lava"]).to_numpy()[voxels] & ~self.solid
        self.speed = terrains.MoveSpeed.to_numpy()[voxels]
        self.wade_depth = world.rules["Navigation.WadeDepth"]
        self.wall = self.solid | rock_cells(world)
        self.trunk, self.leaves = np.zeros(world.shape, bool), np.ones(world.shape)
        self.trunk |= terrains.bDangerous.to_numpy(bool)[voxels] & ~self.solid
        kinds = world.rules.table("Plants").to_dict("index")
        for plant in world.plants.itertuples():
            kind = kinds[plant.plant]
            reach = kind["Footprint"] // 2
            claimed = around(plant.x, reach, reach), around(plant.y, reach, reach), plant.z
            self.leaves[claimed] = kind["MoveSpeed"]
            if kind["bBlocksMovement"]:
                self.trunk[plant.x, plant.y, plant.z : plant.z + kind["Height"]] = True
        for thing in world.decorations.query("blocking").itertuples():
            self.trunk[thing.x, thing.y, thing.z :] = True

    def speed_at(self, walker, x, y, z):
        """0 where the walker cannot stand."""
        if z == 0 or not self.solid[x, y, z - 1] or self.speed[x, y, z - 1] == 0:
            return 0
        body, top = slice(z, z + walker.height), z + walker.height
        footprint = [around(at, (walker.width - 1) // 2, walker.width // 2) for at in (x, y)]
        deep = self.fluid[x, y, body] & (self.speed[x, y, body] == 0)
        if self.wall[x, y, body].any() or deep.any() or self.trunk[*footprint, body].any():
            return 0
        if self.fluid[x, y, body][: self.wade_depth + 1].sum() > self.wade_depth:
            return 0
        if self.wall[*footprint, z + walker.step_up : top].any():
            return 0
        return self.speed[x, y, z if self.fluid[x, y, z] else z - 1] * self.leaves[x, y, z]


class Walking:
    """Every standable cell of a world, and every step."""

    def __init__(self, ground, walker, climb_cost=0.5):
        self.ground, self.walker, self.climb_cost = ground, walker, climb_cost
        floors = np.argwhere(ground.solid[..., :-1] & ~ground.solid[..., 1:]) + np.array([0, 0, 1])
        self.floors = list(map(tuple, floors.tolist()))
        speeds = {cell: ground.speed_at(walker, *cell) for cell in self.floors}
        self.speeds = {cell: speed for cell, speed in speeds.items() if speed > 0}
        self.cells = list(self.speeds)
        self.steps = {cell: self.steps_from(cell) for cell in self.cells}

    def landing(self, cell, dx, dy):
        x, y, z = cell
        for height in range(z + self.walker.step_up, z - self.walker.max_drop - 1, -1):
            to = (x + dx, y + dy, height)
            lower = to if height < z else cell
            between = slice(lower[2], max(z, height) + 1)
            if to in self.speeds and not self.ground.solid[*lower[:2], between].any():
                return to
        return None

    def steps_from(self, cell):
        landings = {way: self.landing(cell, *way) for way in WAYS}
        return {
            (dx, dy): to
            for (dx, dy), to in landings.items()
            if to and (dx * dy == 0 or (landings[dx, 0] and landings[0, dy]))
        }

    def toll(self, cell, held):
        total = 0
        for (x, y, z), cost in held.items():
            apart = max(abs(x - cell[0]), abs(y - cell[1]))
            if apart <= 2 and abs(z - cell[2]) < self.walker.height:
                total += cost if apart <= 1 else cost / 2
        return total

    def step_cost(self, cell, to, goal, held):
        length = math.dist(cell[:2], to[:2]) + self.climb_cost * abs(to[2] - cell[2])
        return length / self.speeds[to] + (0 if to == goal else self.toll(to, held))

    def costs(self, starts, goal=None, held=None):
        """For each start, a dict of the least cost to each cell; infinite without a route."""
        number = {cell: i for i, cell in enumerate(self.cells)}
        edges = [
            (self.step_cost(cell, to, goal, held or {}), number[cell], number[to])
            for cell, steps in self.steps.items()
            for to in steps.values()
        ]
        weights, rows, columns = zip(*edges, strict=True)
        graph = csr_array((weights, (rows, columns)), shape=(len(number), len(number)))
        found = dijkstra(graph, indices=[number[start] for start in starts])
        return [dict(zip(self.cells, row, strict=True)) for row in found]

    def cost_of(self, cells, held=None):
        """Fails unless each cell is a step from the one before."""
        pairs = list(itertools.pairwise(cells))
        assert all(to in self.steps[cell].values() for cell, to in pairs)
        return sum(self.step_cost(cell, to, cells[-1], held or {}) for cell, to in pairs)

    def line(self, start, end):
        """The cells that a straight walk enters, or None if it cannot be walked."""
        runs = [end[axis] - start[axis] for axis in range(2)]
        crossings = {}
        for axis, run in enumerate(runs):
            for i in range(abs(run)):
                crossings.setdefault((i + 0.5) / abs(run), [0, 0])[axis] = 1 if run > 0 else -1
        cells = [start]
        for _, way in sorted(crossings.items()):
            if tuple(way) not in self.steps[cells[-1]]:
                return None
            cells.append(self.steps[cells[-1]][tuple(way)])
        return cells[1:] if cells[-1] == end else None

    def is_shortcut(self, leg, goal, held):
        line = self.line(leg[0], leg[-1])
        if line is None:
            return False
        if len({(b[0] - a[0], b[1] - a[1]) for a, b in itertools.pairwise(leg)}) == 1:
            return True
        slowest = min(self.speeds[cell] for cell in leg[1:])
        return all(
            self.speeds[cell] >= slowest and (cell == goal or self.toll(cell, held) == 0)
            for cell in line
        )

    def straightened(self, cells, held, reach=24, tries=3):
        kept, at = [cells[0]], 0
        while at < len(cells) - 1:
            best = at + 1
            for end in range(at + 2, min(at + reach, len(cells) - 1) + 1):
                if end - best > tries:
                    break
                if self.is_shortcut(cells[at : end + 1], cells[-1], held):
                    best = end
            kept.append(cells[at := best])
        return kept
