"""Routes, against published lengths and against the rules written plainly."""

import io
import math
import random
from concurrent.futures import ThreadPoolExecutor

import moving_ai
import numpy as np
import pytest
from PIL import Image
from plain_walking import Ground, Walking

import thorp
from thorp import Walker, World

NARROW = Walker(width=1)
WALKERS = [Walker(), NARROW, Walker(1, 1, 1, 3), Walker(2, 3, 2, 1), Walker(1, 2, 3, 9)]
PALETTE = ["Air", "Granite", "Soil", "Mud", "ShallowWater", "DeepWater"]


def floor(side=12, height=10):
    ids = np.zeros((side, side, height), np.uint8)
    ids[:, :, 0] = 1
    return World.from_array(ids, PALETTE)


def district(seed=3):
    params = {"WorldGen.RockDensityScale": 4}
    return World.generate(seed, (37, 34), 64, params=params, features=["Lake", "Caves"])


def storeys():
    """Level floors one above another, with holes, posts, steps, mud and water."""
    draws = np.random.default_rng(1)
    ids = np.zeros((35, 33, 24), np.uint8)
    for z in (0, 4, 14):
        ids[:, :, z] = draws.choice(4, ids.shape[:2], p=[0.06, 0.92, 0.01, 0.01])
        ids[:, :, z + 1] = draws.choice(6, ids.shape[:2], p=[0.95, 0.03, 0, 0, 0.01, 0.01])
        ids[:, :, z + 2] = draws.choice(2, ids.shape[:2], p=[0.98, 0.02])
    for z in range(15):
        ids[10 + z, 5:11, z], ids[10 + z, 5:11, z + 1 :] = 1, 0
    return World.from_array(ids, PALETTE)


def painted():
    image = Image.new("RGB", (18, 17), (0, 255, 0))
    image.paste((0, 0, 255), (0, 0, 5, 9))
    image.paste((255, 0, 0), (12, 9, 18, 17))
    image.save(file := io.BytesIO(), "PNG")
    return World.from_image(file.getvalue(), scale=2, params={"Decorations.Oak.Density": 0.1})


def edit(world, draws, longest=3):
    x, y = (draws.randrange(side) for side in world.shape[:2])
    low = np.array([x, y, world.surface()[x, y] + draws.randint(-2, 1)])
    corners = np.clip([low, low + draws.choices(range(longest), k=3)], 0, np.array(world.shape) - 1)
    world.set_terrain(corners, draws.choice(["Air", "Air", "Air", *PALETTE]))


def cells_of(path):
    return None if path is None else list(map(tuple, path.cells.tolist()))


def check_routes(world, plain, draws):
    walker = plain.walker
    assert [cell for cell in plain.floors if world.standable(cell, walker)] == plain.cells
    starts = draws.sample(plain.cells, 8)
    found = 0
    for start, costs in zip(starts, plain.costs(starts), strict=True):
        for goal in draws.sample(plain.cells, 25):
            path = world.find_path(start, goal, walker)
            assert (
                world.reaches(start, goal, walker) == (path is not None) == (costs[goal] < np.inf)
            )
            if path is None:
                continue
            found += 1
            cells = cells_of(path)
            assert (cells[0], cells[-1]) == (start, goal)
            assert path.cost == pytest.approx(costs[goal], rel=1e-6)
            assert plain.cost_of(cells) == pytest.approx(costs[goal], rel=1e-6)
    assert found >= 10


@pytest.mark.parametrize("make_floor", [moving_ai.walled_floor, moving_ai.holed_floor])
@pytest.mark.parametrize("name", moving_ai.MAPS)
def test_every_published_length_is_found(outside, name, make_floor):
    world = make_floor(moving_ai.read_map(outside("movingai"), name))
    problems = moving_ai.read_problems(outside("movingai"), name)
    costs = [world.find_path(start, goal, moving_ai.DOT).cost for start, goal, _ in problems]
    assert len(problems) > 800
    assert costs == pytest.approx([length for _, _, length in problems], abs=0.01)


@pytest.mark.parametrize("make_world", [district, storeys, painted])
def test_routes_keep_the_plain_rules_before_and_after_edits(make_world):
    world, draws = make_world(), random.Random(1)
    for _ in range(2):
        ground = Ground(world)
        for walker in WALKERS[:4] if make_world is not storeys else WALKERS[1:]:
            check_routes(world, Walking(ground, walker), draws)
        for _ in range(60):
            edit(world, draws)


@pytest.mark.parametrize("walker", WALKERS[:2])
def test_held_cells_straightening_and_nearest_cells_keep_the_plain_rules(walker):
    world, draws = district(), random.Random(2)
    plain = Walking(Ground(world), walker)
    pairs = (draws.sample(plain.cells, 2) for _ in range(1000))
    pairs = [pair for pair in pairs if world.reaches(*pair, walker)][:8]
    assert len(pairs) == 8
    for start, goal in pairs:
        free = cells_of(world.find_path(start, goal, walker))
        held = {cell: draws.choice([0.5, 6, 80]) for cell in [goal, *draws.choices(free, k=2)]}
        path = world.find_path(start, goal, walker, held=held)
        (costs,) = plain.costs([start], goal, held)
        assert path.cost == pytest.approx(costs[goal], rel=1e-6)
        assert plain.cost_of(cells_of(path), held) == pytest.approx(path.cost, rel=1e-6)
        for others, cells in ((held, cells_of(path)), ({}, free)):
            straight = world.find_path(start, goal, walker, held=others, straighten=True)
            assert cells_of(straight) == plain.straightened(cells, others)

        near = tuple(draws.randrange(side) for side in world.shape)
        open_cells = [c for c in plain.cells if costs[c] < np.inf and not plain.toll(c, held)]
        for options, cells in (({}, plain.cells), ({"start": start, "held": held}, open_cells)):
            nearest = min(
                cells,
                key=lambda cell, near=near: (sum(np.subtract(cell, near) ** 2), cell),
                default=None,
            )
            assert world.nearest_standable(near, walker, **options) == nearest


@pytest.mark.parametrize(("rough", "walker"), [(True, Walker()), (True, NARROW), (False, NARROW)])
def test_past_searches_and_edits_change_no_route(rough, walker):
    # Long searches earn landmarks, which the edits then wear. A fork has neither.
    draws = random.Random(3)
    is_open = np.random.default_rng(3).random((96, 96)) > 0.2
    world = World.generate(5, 72, 48) if rough else moving_ai.walled_floor(is_open, height=4)
    last = world.shape[0] - 1
    found = 0
    for query in range(300):
        columns = [(x, draws.randint(0, last)) for x in draws.sample([0, last], 2)]
        ends = [
            world.nearest_standable((*at, world.surface()[at] if rough else 1), walker)
            for at in columns
        ]
        world.find_path(*ends, walker)
        if query >= 150:
            edit(twin := world.fork(), random.Random(query), longest=2)
            edit(world, random.Random(query), longest=2)
            path, fresh = world.find_path(*ends, walker), twin.find_path(*ends, walker)
            assert cells_of(path) == cells_of(fresh)
            found += path is not None
    assert found > 50


def test_threads_share_a_world():
    world, draws = World.generate(5, 72, 48), random.Random(4)
    heights = world.surface()
    columns = [(draws.randrange(72), draws.randrange(72)) for _ in range(401)]
    cells = [(*at, heights[at]) for at in columns]
    trips = [(cells[i], cells[i + 1], WALKERS[i // 80]) for i in range(400)]
    alone = world.fork()
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda trip: cells_of(world.find_path(*trip)), trips))
    assert together == [cells_of(alone.find_path(*trip)) for trip in trips]
    assert sum(map(bool, together)) > 100


def test_a_drop_of_three_cannot_be_climbed_until_there_are_stairs():
    world = floor(height=14)
    world.set_terrain(((0, 0, 1), (3, 11, 3)), "Granite")
    top, bottom = (1, 5, 4), (9, 5, 1)
    assert world.find_path(top, bottom, NARROW).cost == pytest.approx(8 + 3 * 0.5)
    assert world.find_path(bottom, top, NARROW) is None
    assert not world.reaches(top, bottom)  # a wide body finds no room at the foot of the cliff
    world.set_terrain(((4, 5, 1), (5, 5, 1)), "Granite")
    world.set_terrain((4, 5, 2), "Granite")
    assert world.reaches(bottom, top, NARROW)


def test_ground_of_very_different_speeds():
    params = {"Terrains.Mud.MoveSpeed": 0.002, "Terrains.Soil.MoveSpeed": 10}
    ids = np.zeros((30, 20, 2), np.uint8)
    ids[:, :, 0] = np.random.default_rng(5).choice([1, 2, 3], (30, 20), p=[0.2, 0.2, 0.6])
    world = World.from_array(ids, PALETTE, params=params)
    check_routes(world, Walking(Ground(world), NARROW), random.Random(5))


def test_the_rules_set_the_cost_of_climbing_and_the_length_of_legs():
    params = {
        "Navigation.ClimbCost": 3,
        "Navigation.StraightReach": 9,
        "Navigation.StraightTries": 1,
    }
    world = World.generate(5, 32, 48, params=params)
    plain = Walking(Ground(world), NARROW, climb_cost=3)
    check_routes(world, plain, random.Random(6))
    goal = world.nearest_standable((31, 2, 47), NARROW, start=world.spawn)
    cells = cells_of(world.find_path(world.spawn, goal, NARROW))
    straight = world.find_path(world.spawn, goal, NARROW, straighten=True)
    assert cells_of(straight) == plain.straightened(cells, {}, reach=9, tries=1)


def test_cells_may_be_of_any_integer_type():
    world = floor()
    for start in ((1, 1, 1), [1, 1, 1], np.ones(3, np.int16), tuple(np.ones(3, np.uint8))):
        path = world.find_path(start, (4, 5, 1), walker=Walker(np.int64(3)))
        assert path.cost == pytest.approx(1 + 3 * math.sqrt(2))
        assert path.cells.shape == (5, 3)


def test_the_ends_of_a_route():
    world = floor()
    here = world.find_path((0, 0, 1), (0, 0, 1), straighten=True)
    assert (cells_of(here), here.cost) == ([(0, 0, 1)], 0)
    assert world.find_path((0, 0, 0), (5, 5, 1)) is None
    assert world.find_path((5, 5, 1), (5, 5, 2)) is None
    assert world.nearest_standable((5, 5, 9), within=7) is None
    assert world.nearest_standable((5, 5, 9), within=8) == (5, 5, 1)


def test_the_defaults_are_a_colonists():
    rules, names = thorp.Rules(), ("Width", "Height", "MaxStepUp", "MaxDrop")
    assert Walker() == Walker(*(rules[f"Walking.Agent{name}"] for name in names))
    ends, between = ((0, 0, 1), (4, 0, 1)), (2, 0, 1)
    priced = floor(side=5).find_path(*ends, held={between: rules["Walking.StandingCost"]})
    assert floor(side=5).find_path(*ends, held=[between]).cost == priced.cost > 4


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda _: Walker(width=0), "width is 0; give 1 to 16"),
        (lambda _: Walker(height=49), "height is 49; give 1 to 48"),
        (lambda _: Walker(max_drop=-1), "max_drop is -1"),
        (lambda _: Walker(step_up=2**40), "step_up is 1099511627776"),
        (lambda _: Walker(width=1.5), "whole number"),
        (lambda world: world.find_path((1, 1, 1), (12, 1, 1)), "outside the world"),
        (lambda world: world.find_path((1, 1), (2, 2)), "not a cell"),
        (lambda world: world.reaches((1, 1, 1), (1, 1, 1), 3), "give a thorp.Walker"),
        (lambda world: world.standable((-1, 1, 1)), "outside the world"),
        (lambda world: world.find_path((1, 1, 1), (1, 1, 1), held=(2, 2, 1)), "not a cell"),
        (lambda world: world.find_path((1, 1, 1), (1, 1, 1), held={(2, 2, 1): -1}), "cost is -1"),
        (lambda world: world.nearest_standable((1, 1, 1), within=-1), "within is -1"),
    ],
)
def test_mistakes_are_named(mistake, message):
    with pytest.raises(thorp.ArgumentError, match=message):
        mistake(floor())
