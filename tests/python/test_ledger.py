"""Nothing is made or lost off the ledger, whatever befalls a busy colony."""

import functools
from collections import Counter, defaultdict

import pytest
from books import ITEMS, check_books, check_names, check_places, reloaded
from meddling import CHORES, FURNITURE_COST, MISHAPS, STONES, VOXEL_COST, Meddler

import thorp

SEEDS = [1, 2, 3, 4]
TURNS = 50
TERRAINS = thorp.Rules().table("Terrains").index


def amounts(colony):
    """By cause and then by item, with losses counted as positive."""
    found = defaultdict(Counter)
    for item, cause, change in colony.table("ledger").to_numpy():
        found[cause][item] = abs(change)
    return found


def check_recipes(ledger):
    """The numbers are those of Recipes.csv."""
    made, used = ledger["crafted"], ledger["used"].copy()
    assert set(made) <= {"SimpleMeal", "Plank", "MarbleBlocks", "Coat"}
    assert used.pop("WoodLog", 0) == made["Plank"]
    assert used.pop("MarbleChunk", 0) * 10 == made["MarbleBlocks"]
    cloth = sum(used.pop(it) for it in list(used) if ITEMS.Nutrition[it] == 0)
    assert cloth == made["Coat"] * ITEMS.StuffCost["Coat"]
    assert used.total() == made["SimpleMeal"] * 10


def check_building(meddler, ledger):
    """All that was laid was paid for, and what stands or came back is no more than went in."""
    colony, built, salvaged = meddler.colony, ledger["built"], ledger["salvaged"]
    voxels = colony.view("today", "voxels_built")[0] + colony.view("metrics", "voxels_built").sum()
    pieces = colony.view("furnishing", "last_id")[0] - meddler.accepted["Furniture.Place"]
    rounding = built.total() - round(voxels * VOXEL_COST + pieces * FURNITURE_COST, 6)
    plans = sum(meddler.accepted[f"Build.{it}"] for it in ("Design", "Design", "Wall", "Roof"))
    assert 0 <= rounding <= plans  # under one item for each good, of which a design has two

    assert all(2 * count <= built[item] for item, count in salvaged.items()), (salvaged, built)
    voxels, furniture = colony.world.voxels(), colony.table("furniture").kind
    for items, terrains, kind in [
        (["WoodLog"], ["WoodWall", "WoodFloor", "Door"], "Chair"),
        (STONES, ["StoneWall", "Flagstone"], "Statue"),
    ]:
        stands = sum((voxels == TERRAINS.get_loc(it)).sum() for it in terrains) * VOXEL_COST
        stands += (furniture == kind).sum() * FURNITURE_COST
        assert round(stands, 6) <= sum(built[it] - 2 * salvaged[it] for it in items)


def check(meddler):
    colony = meddler.colony
    if colony.state_hash() != meddler.twin.state_hash():
        pytest.fail(f"at tick {colony.tick}:\n{thorp.diff(colony, meddler.twin)}")
    check_books(colony)
    check_places(colony)
    check_names(colony)
    ledger = amounts(colony)
    assert ledger["spawned"] == meddler.spawned
    check_recipes(ledger)
    check_building(meddler, ledger)


@functools.cache
def meddled_with(seed):
    meddler = Meddler(seed)
    luck, mishaps = meddler.luck, []
    for _ in range(TURNS):
        for chore in luck.sample(CHORES, 2):
            chore(meddler)
        meddler.step(luck.randint(20, 900))
        mishaps = mishaps or luck.sample(MISHAPS, len(MISHAPS))
        mishaps.pop()(meddler)
        meddler.step(luck.choice([0, 0, 1, 5]))
        meddler.twin = reloaded(meddler.twin) if luck.random() < 0.3 else meddler.twin.fork()
        check(meddler)
    return meddler


def test_the_books_balance_in_colonies_that_do_and_suffer_everything(tmp_path):
    causes, deaths = set(), set()
    for seed in SEEDS:
        colony = meddled_with(seed).colony
        colony.save_replay(tmp_path / "replay")
        assert thorp.Replay(tmp_path / "replay").seek().colony().state_hash() == colony.state_hash()
        causes |= set(colony.table("ledger").cause)
        deaths |= set(colony.deaths.cause)
    assert causes >= {"cut", "hunted", "harvested", "crafted", "salvaged"}
    assert causes >= {"eaten", "fed", "used", "built", "offered", "burned"}
    assert "Starvation" in deaths
