"""Whatever happens on a trip, nothing is lost, left reserved or kept in hand."""

import contextlib
import random

import pytest
from books import check_books, reloaded
from flatland import GROUND, SOIL, plain
from yards import holdings, spawn, stockpile, yard

import thorp

SOURCE = (24, 20)


def first_task(colony):
    return int(colony.view("tasks", "id")[0])


def set_terrain(colony, corner, side, low, high, terrain):
    x, y = corner
    box = {"min": (x - side, y - side, low), "max": (x + side, y + side, high)}
    colony.submit("World.SetTerrain", **box, terrain=terrain)


INTERRUPTIONS = {
    "order": lambda colony: colony.order("Ada, go to 80 10"),
    "possession": lambda colony: colony.submit("People.Possess", who="Ada"),
    "need": lambda colony: colony.submit("People.SetNeed", who="Ada", need="Rest", level=0),
    "leaving": lambda colony: colony.submit("People.Leave", who="Ada"),
    "cancel": lambda colony: colony.submit("Tasks.Cancel", task=first_task(colony)),
    "pause": lambda colony: colony.submit("Tasks.Pause", task=first_task(colony), paused=True),
}
MISHAPS = {
    "lava": lambda colony: set_terrain(colony, SOURCE, 0, GROUND - 1, GROUND, "Lava"),
    "fall": lambda colony: set_terrain(colony, SOURCE, 1, GROUND - 1, GROUND - 1, "Air"),
    "deep fall": lambda colony: set_terrain(colony, SOURCE, 5, 3, GROUND - 1, "Air"),
    "burial": lambda colony: set_terrain(colony, SOURCE, 0, GROUND, GROUND + 8, "Granite"),
    "removal": lambda colony: colony.submit("Items.Remove", item="WoodLog", count=35),
    "no stockpile": lambda colony: colony.submit("Zones.Remove", zone="Stockpile 1"),
    "walled stockpile": lambda colony: set_terrain(
        colony, (61, 41), 2, GROUND, GROUND + 8, "Granite"
    ),
    "moved": lambda colony: colony.submit("People.Place", who="Ada", at=(88, 56)),
}


def in_hands(colony):
    return colony.items.query("keeping == 'hands'")["count"].sum()


def on_the_way(laden, item="WoodLog", params=None):
    colony = yard(params=params)
    spawn(colony, item, 40, SOURCE)
    stockpile(colony, 60, 40)
    while not colony.view(*(("trips", "laden") if laden else ("stacks", "reserved"))).any():
        assert colony.run(seconds=0.25).tick < 400
    assert (in_hands(colony) > 0, colony.items.reserved.sum() > 0) == (laden, not laden)
    return colony


@pytest.mark.parametrize("laden", [False, True])
@pytest.mark.parametrize("name", INTERRUPTIONS)
def test_an_interrupted_carrier_lets_go_of_everything(name, laden):
    colony = on_the_way(laden, params={"Hauling.SurveySeconds": 30})
    INTERRUPTIONS[name](colony)
    check_books(colony)
    colony = reloaded(colony).run(seconds=3)
    check_books(colony)
    assert colony.items.reserved.sum() == 0
    assert in_hands(colony) == 0
    assert holdings(colony) == {"loose": {"WoodLog": 40}}


@pytest.mark.parametrize("laden", [False, True])
@pytest.mark.parametrize("name", MISHAPS)
def test_hauling_comes_to_rest_after_a_mishap(name, laden):
    colony = on_the_way(laden)
    MISHAPS[name](colony)
    check_books(colony)
    colony = reloaded(colony).run(seconds=120)
    check_books(colony)
    assert colony.tasks.empty
    assert colony.items.reserved.sum() == in_hands(colony) == 0
    if name in ("fall", "burial", "removal", "moved"):
        assert "loose" not in holdings(colony)


@pytest.mark.parametrize(("laden", "seconds"), [(False, 3), (True, 8)])
def test_a_load_may_rot_on_the_way(laden, seconds):
    params = {"Items.Berries.RotDays": seconds / 1500, "Decay.SweepSeconds": 1}
    colony = on_the_way(laden, "Berries", params)
    check_books(colony.run(seconds=30))
    assert colony.items.empty
    assert colony.tasks.empty
    assert colony.view("today", "items_carried") == 0


def test_a_stack_may_burn_before_it_is_fetched():
    colony = on_the_way(laden=False, params={"Decay.BurnShare": 1})
    colony.submit("World.SetTerrain", cell=(*SOURCE, GROUND - 1), terrain="WoodFloor")
    colony.submit("Fire.Ignite", place=SOURCE)
    for _ in range(10):
        check_books(colony.run(seconds=6))
    assert colony.ledger.set_index("cause").change["burned"] == -40
    assert colony.tasks.empty


def busy_yard(**options):
    colony = yard(3, plain(terrain=SOIL), **options)
    for x, item in enumerate(["WoodLog", "Berries", "Steel", "GraniteChunk"] * 2):
        spawn(colony, item, 30, (30 + 3 * x, 24))
    stockpile(colony, 52, 38, 2, 2, name="Shed")
    stockpile(colony, 44, 40, 2, 1, name="Larder", filter="Food, Steel", priority=4)
    return colony


def test_a_save_or_a_fork_at_any_tick_goes_on_alike():
    colony, copies = busy_yard(), []
    for tick in range(0, 600, 7):
        copies.append(reloaded(colony) if tick % 3 == 0 else colony.fork())
        colony.run(seconds=7 / 20)
    assert {copy.run(seconds=(602 - copy.tick) / 20).state_hash() for copy in copies} == {
        colony.state_hash()
    }


def meddle(colony, draw):
    who, column = draw.choice(["Ada", "Bram", "Cleo"]), (draw.randint(28, 56), draw.randint(22, 42))
    task = draw.choice(colony.view("tasks", "id").tolist() or [0])
    cell = (*column, GROUND - draw.randint(0, 1))
    corners = {"min": column, "max": (column[0] + 3, column[1] + 3)}
    action, arguments = draw.choice(
        [
            ("Orders.Give", {"text": f"{who}, go to {column[0]} {column[1]}"}),
            ("People.Possess", {"who": who}),
            *[("People.Release", {"who": who})] * 3,
            ("People.Place", {"who": who, "at": column}),
            ("Tasks.Cancel", {"task": task}),
            ("Tasks.Pause", {"task": task, "paused": draw.random() < 0.3}),
            ("Tasks.Force", {"task": task, "forced": True}),
            ("Tasks.Assign", {"task": task, "who": who}),
            ("Tasks.Haul", {"min": (0, 0), "max": column}),
            ("Items.Spawn", {"item": "Berries", "count": 40, "column": column}),
            ("Items.Remove", {"item": "WoodLog", "count": 3}),
            ("World.SetTerrain", {"cell": cell, "terrain": draw.choice(["Air", "WoodWall"])}),
            ("Zones.Stockpile", {**corners, "priority": draw.randint(1, 5)}),
            ("Zones.Remove", corners),
        ]
    )
    with contextlib.suppress(thorp.ActionError, thorp.OrderError):
        colony.submit(action, **arguments)


@pytest.mark.parametrize("seed", range(2))
def test_the_books_hold_and_no_cache_matters_under_random_meddling(seed, tmp_path):
    colony, draw = busy_yard(seed=seed), random.Random(seed)
    for _ in range(60):
        meddle(colony, draw)
        copy, time = reloaded(colony), {"seconds": draw.randint(1, 90) / 20}
        assert copy.run(**time).state_hash() == colony.run(**time).state_hash()
        check_books(colony)
    assert colony.view("today", "items_carried") > 100
    colony.save_replay(tmp_path / "yard.replay")
    assert thorp.replay(tmp_path / "yard.replay").state_hash() == colony.state_hash()


@pytest.mark.parametrize("need", ["logs", "food", "a tree"])
def test_nobody_drops_into_a_pit_for_what_they_need(need):
    slim = {"Walking.AgentWidth": 1}  # wider people find no room at the foot of a ledge
    colony = yard(ids=plain(terrain=SOIL), params=slim)
    set_terrain(colony, SOURCE, 10, GROUND - 3, GROUND - 1, "Air")
    start, bottom = colony.view("bodies", "cell")[0].tolist(), (*SOURCE, GROUND - 3)
    assert colony.world.reaches(start, bottom, walker=thorp.Walker(width=1))
    assert not colony.world.reaches(bottom, start, walker=thorp.Walker(width=1))
    if need == "logs":
        spawn(colony, "WoodLog", 10, SOURCE)
        colony.submit("Build.Furniture", furniture="Stool", at=(50, 40))
    elif need == "food":
        spawn(colony, "SimpleMeal", 1, SOURCE)
        colony.submit("People.SetNeed", who="Ada", need="Food", level=0.1)
    else:
        colony.submit("World.PlacePlant", plant="Oak", column=SOURCE, growth=1)
        colony.submit("Tasks.Cut", column=SOURCE, radius=2)
    for _ in range(60):
        assert colony.run(seconds=1).view("bodies", "cell")[0, 2] == GROUND
