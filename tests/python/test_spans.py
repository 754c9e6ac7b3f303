"""How far what is built may reach, against a plain model."""

import heapq
import itertools

import numpy as np
import pytest
from flatland import CONTENT, GROUND, MUD, STILL, colony_on, plain
from houses import fill
from scipy import ndimage

STEPS = {(1, 0, 0): 1, (-1, 0, 0): 1, (0, 1, 0): 1, (0, -1, 0): 1, (0, 0, -1): 1, (0, 0, 1): 0}
DECK = GROUND + 9


def beyond_their_spans(voxels, terrains):
    """Dijkstra's search from all natural ground."""
    span = terrains.Span.to_numpy()[voxels]
    soft = np.where(terrains.bSupportsHeavyStructures, 0, 2)[voxels]
    ground = terrains.bSolid.to_numpy(bool)[voxels] & (span == 0)
    borders = np.argwhere(ground & ndimage.binary_dilation(span > 0)).tolist()
    queue, holds = sorted((soft[tuple(cell)], tuple(cell)) for cell in borders), set()
    while queue:
        overhang, cell = heapq.heappop(queue)
        if cell in holds:
            continue
        holds.add(cell)
        for (dx, dy, dz), cost in STEPS.items():
            step = (cell[0] + dx, cell[1] + dy, cell[2] + dz)
            within = dz == 1 or overhang + cost <= span[step]
            if span[step] > 0 and within and not (dz == -1 and ground[cell]):
                heapq.heappush(queue, (overhang + cost, step))
    return sorted(set(map(tuple, np.argwhere(span > 0).tolist())) - holds)


def settled(voxels, terrains):
    while falling := beyond_their_spans(voxels, terrains):
        for x, y, z in falling:
            terrain, voxels[x, y, z] = voxels[x, y, z], 0
            voxels[x, y, np.flatnonzero(voxels[x, y, :z]).max() + 1] = terrain
    return voxels


def is_one_piece(voxels):
    return ndimage.label(voxels)[1] == 1


@pytest.mark.parametrize("seed", range(2))
def test_what_falls_is_what_the_model_drops(seed):
    random = np.random.default_rng(seed)
    ids = plain((56, 40))
    ids[30:, :, GROUND - 1] = MUD
    spans = {"Terrains.WoodFloor.Span": 6, "Terrains.StoneWall.Span": 4}
    colony = colony_on(ids, {"Ada": (3, 3)}, STILL | CONTENT | spans)
    terrains = colony.world.terrains
    for x, y in itertools.product(range(14, 44, 4), range(14, 27, 4)):
        fill(colony, (x, y, GROUND), (x, y, DECK - 1), "StoneWall")
    fill(colony, (14, 14, DECK), (42, 26, DECK), "WoodFloor")
    falls = 0
    for _ in range(60):
        voxels = colony.world.voxels()
        terrain = str(random.choice(["Air", "Air", "WoodFloor", "StoneWall"]))
        low = random.integers([12, 12, DECK - 4], [42, 26, DECK + 2])
        high = low + random.permutation([random.integers(9), random.integers(4), 0]) // [1, 1, 2]
        box = tuple(slice(start, last + 1) for start, last in zip(low, high, strict=True))
        voxels[box] = terrains.index[terrains.Name == terrain][0]
        if not is_one_piece(voxels):
            continue
        fill(colony, low, high, terrain)
        after = colony.world.voxels()
        assert np.array_equal(after, settled(voxels.copy(), terrains)), (terrain, low, high)
        falls += not np.array_equal(after, voxels)
    assert falls > 5


def jetty(colony, terrain="WoodFloor"):
    fill(colony, (30, 30, GROUND), (30, 30, DECK - 1), "Granite")
    fill(colony, (30, 30, DECK), (50, 30, DECK), terrain)
    return np.count_nonzero(colony.world.voxels()[31:, 30, DECK])


def test_a_floor_reaches_its_span_and_rock_has_none():
    assert jetty(colony_on()) == 12
    assert jetty(colony_on(), "Granite") == 20


def test_a_wall_on_soft_ground_bears_less():
    colony = colony_on(plain(terrain=MUD))
    fill(colony, (30, 30, GROUND), (30, 30, DECK), "WoodWall")
    fill(colony, (30, 30, DECK), (50, 30, DECK), "WoodFloor")
    assert np.count_nonzero(colony.world.voxels()[31:, 30, DECK]) == 10


def bridge(colony, pillar):
    for x, terrain in ((30, "Granite"), (54, pillar)):
        fill(colony, (x, 30, GROUND), (x, 30, DECK - 1), terrain)
    fill(colony, (30, 30, DECK), (54, 30, DECK), "StoneWall")


def test_a_digger_who_takes_a_pillar_brings_down_what_it_held():
    colony = colony_on(params=STILL | CONTENT | {"Terrains.StoneWall.Span": 12})
    bridge(colony, "Granite")
    top = (54, 30, DECK - 1)
    assert colony.query("collapse", at=top).falls.item()
    assert not colony.query("collapse", at=(42, 30, DECK)).falls.item()
    colony.submit("Tasks.Mine", min=top, max=top)
    assert colony.run_until_done(120)
    assert np.flatnonzero(colony.world.voxels()[:, 30, DECK]).tolist() == list(range(30, 43))


def test_a_pillar_that_burns_brings_down_what_it_held():
    colony = colony_on(at={}, params={"Terrains.StoneWall.Span": 12})
    bridge(colony, "WoodWall")
    fill(colony, (55, 30, GROUND - 1), (55, 30, GROUND - 1), "Lava")
    voxels = colony.run(seconds=200).world.voxels()
    assert np.flatnonzero(voxels[:, 30, DECK]).tolist() == list(range(30, 43))
