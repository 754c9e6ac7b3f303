"""Cheapest routes, against w9-pathfinding's A*."""

import math
import random
from pathlib import Path

import moving_ai
import numpy as np
from report import Comparison, Figure, duration
from timing import require, timed
from w9_pathfinding.envs import DiagonalMovement, Grid
from w9_pathfinding.pf import AStar

import thorp

FOLDER = Path(__file__).resolve().parents[4] / "shared/outside/movingai"
CHECKED_EDITS = 100


def our_costs(is_open, problems, edits):
    """Makes the floor, and solves each problem, after its edit if it has one."""
    world = moving_ai.walled_floor(is_open)
    costs = []
    for (start, goal, _), edit in zip(problems, edits, strict=False):
        if edit is not None:
            world.set_terrain((*edit[0], 1), "Air" if edit[1] else "Concrete")
        path = world.find_path(start, goal, moving_ai.DOT)
        costs.append(math.inf if path is None else path.cost)
    return costs


def peer_paths(is_open, problems, edits):
    grid = Grid(
        np.where(is_open.T, 1.0, -1.0).tolist(),
        diagonal_movement=DiagonalMovement.only_when_no_obstacle,
        diagonal_movement_cost_multiplier=math.sqrt(2),
    )
    finder, paths = AStar(grid), []
    for (start, goal, _), edit in zip(problems, edits, strict=False):
        if edit is not None:
            (grid.remove_obstacle if edit[1] else grid.add_obstacle)(edit[0])
        paths.append(finder.find_path(start[:2], goal[:2]))
    return paths


def lengths(paths):
    return [np.hypot(*np.diff(path, axis=0).T).sum() if path else math.inf for path in paths]


def random_edits(is_open, problems, draws):
    """For each problem, a cell anywhere that is no problem's end, and whether it opens or shuts."""
    ends = {cell[:2] for start, goal, _ in problems for cell in (start, goal)}
    now, edits = is_open.copy(), []
    while len(edits) < len(problems):
        cell = tuple(draws.randrange(side) for side in is_open.shape)
        if cell not in ends:
            now[cell] = not now[cell]
            edits.append((cell, now[cell]))
    return edits


def race(work, target, *arguments):
    theirs = timed(lambda: peer_paths(*arguments))()  # once, since it takes many seconds
    ours = timed(lambda: our_costs(*arguments))()
    count = len(arguments[1])
    return Comparison(
        work,
        duration(ours / count),
        f"`w9-pathfinding` A*: {duration(theirs / count)}",
        theirs / ours,
        at_least=target,
    )


def published_map(name, seed):
    draws = random.Random(seed)
    is_open, problems = moving_ai.read_map(FOLDER, name), moving_ai.read_problems(FOLDER, name)
    draws.shuffle(problems)
    no_edits, edits = [None] * len(problems), random_edits(is_open, problems, draws)
    published = [length for _, _, length in problems]
    exact = np.allclose(our_costs(is_open, problems, no_edits), published, rtol=0, atol=0.01)
    require(exact, f"every route on {name} has its published length")
    few = (is_open, problems, edits[:CHECKED_EDITS])
    require(np.allclose(our_costs(*few), lengths(peer_paths(*few))), "both agree after edits")
    work = f"A route on {name}, mean of all {len(problems):,}"
    yield race(f"{work}, preparation included", 10, is_open, problems, no_edits)
    yield race(f"{work}, with an edit before each", 4, is_open, problems, edits)


def generated_terrain(world, seed):
    draws, heights, trips = random.Random(seed), world.surface(), []
    while len(trips) < 300:
        columns = [tuple(draws.randrange(side) for side in heights.shape) for _ in range(2)]
        ends = [(*at, min(int(heights[at]), world.shape[2] - 1)) for at in columns]
        if world.reaches(*ends):
            trips.append(ends)
    twin, column = world.fork(), f"{world.shape[0]}² columns"
    prepared = timed(lambda: twin.standable(world.spawn))()
    yield Figure("Preparing a generated world for a colonist", column, duration(prepared))
    each = [timed(lambda ends=ends: twin.find_path(*ends))() for ends in trips]
    work = "A route between random places of it"
    yield Figure(f"{work}, mean of the first 20", column, duration(np.mean(each[:20])))
    yield Figure(f"{work}, mean of 300", column, duration(np.mean(each)))


def measure(seed):
    if FOLDER.is_dir():
        for name in moving_ai.MAPS:
            yield from published_map(name, seed)
    else:
        yield Figure("Routes on the Moving AI maps", "Result", f"not measured: {FOLDER} is absent")
    for size in (256, 975):
        world = thorp.World.generate(seed=seed, size=size, progress=False)
        yield from generated_terrain(world, seed)
