"""Stockpiles, and what is hauled to them."""

import pytest
from books import check_books, reloaded
from flatland import GRANITE, GROUND, plain, ticks_until_done
from yards import QUIET, holdings, spawn, stockpile, yard

import thorp


def stays_at_rest(colony, seconds=60):
    before = colony.items[["item", "count", "x", "y"]]
    last_task = colony.view("board", "last_task_id").copy()
    colony.run(seconds=seconds)
    check_books(colony)
    return (
        colony.tasks.empty
        and colony.items[["item", "count", "x", "y"]].equals(before)
        and colony.view("board", "last_task_id") == last_task
    )


def steps(colony, step):
    events = colony.work_events
    return events[events.event == step]


def test_everything_is_stored_and_then_hauling_stops():
    colony = yard(3)
    for x, (item, count) in enumerate([("WoodLog", 160), ("Steel", 30), ("Steel", 60)]):
        spawn(colony, item, count, (20 + 8 * x, 20))
    assert stays_at_rest(colony, 10)
    stockpile(colony, 60, 40, 4, 4)
    colony.run(seconds=150)
    assert holdings(colony) == {"Stockpile 1": {"WoodLog": 160, "Steel": 90}}
    assert stays_at_rest(colony)


def test_a_like_stack_is_topped_up_before_a_nearer_column_is_used():
    colony = yard()
    stockpile(colony, 50, 40, 20, 1)
    spawn(colony, "Steel", 70, (69, 40))
    spawn(colony, "Steel", 8, (40, 40))
    colony.run(seconds=30)
    assert colony.items[["x", "count"]].to_numpy().tolist() == [[69, 75], [68, 3]]


@pytest.mark.parametrize(
    ("terms", "stored"),
    [
        ("", {"Berries", "Steel", "WoodLog"}),
        ("food", {"Berries"}),
        ("-Metals", {"Berries", "WoodLog"}),
        (" Material ; - Wood log,, Berries", {"Berries", "Steel"}),
        ("-Material, Steel", {"Berries", "Steel"}),
    ],
)
def test_filters(terms, stored):
    colony = yard()
    for x, item in enumerate(["Berries", "Steel", "WoodLog"]):
        spawn(colony, item, 5, (40 + x, 28))
    stockpile(colony, 50, 36, filter=terms)
    assert set(holdings(colony.run(seconds=30))["Stockpile 1"]) == stored
    assert stays_at_rest(colony, 10)


def test_things_move_up_and_out_but_never_sideways_or_back():
    colony = yard(2)
    stockpile(colony, 40, 20, name="Shed")
    spawn(colony, "Steel", 100, (41, 21))
    stockpile(colony, 50, 20, name="Other")
    stockpile(colony, 45, 26, name="Dump", priority=1)
    assert stays_at_rest(colony, 10)
    stockpile(colony, 60, 20, 1, 1, name="Forge", priority=5)
    assert holdings(colony.run(seconds=60)) == {"Shed": {"Steel": 25}, "Forge": {"Steel": 75}}
    assert stays_at_rest(colony, 10)
    colony.submit("Zones.SetStockpile", zone="Shed", filter="-Steel")
    assert holdings(colony.run(seconds=60)) == {"Other": {"Steel": 25}, "Forge": {"Steel": 75}}
    assert stays_at_rest(colony, 10)
    assert colony.stockpiles[["priority", "filter", "stacks"]].to_numpy().tolist() == [
        [3, "-Steel", 0],
        [3, "", 1],
        [1, "", 0],
        [5, "", 1],
    ]


def test_full_storage_is_left_alone_until_room_appears():
    colony = yard(3)
    stockpile(colony, 50, 40, 2, 1)
    spawn(colony, "Steel", 200, (40, 24))
    assert holdings(colony.run(seconds=90))["Stockpile 1"] == {"Steel": 150}
    assert stays_at_rest(colony)
    colony.submit("Items.Remove", stack=int(colony.items.query("in_stockpile").index[0]), count=20)
    assert holdings(colony.run(seconds=30))["loose"] == {"Steel": 30}


def test_unlike_wares_of_one_item_keep_apart():
    colony = yard(params={"Carrying.Capacity": 1000})
    stockpile(colony, 50, 40, 3, 1)
    for x, quality in enumerate(thorp.Rules().table("Qualities").index[:4]):
        spawn(colony, "Longsword", 1, (40 + x, 28), quality=quality)
    expected = {"Stockpile 1": {"Longsword": 3}, "loose": {"Longsword": 1}}
    assert holdings(colony.run(seconds=60)) == expected
    assert stays_at_rest(colony, 10)


def pitted():
    ids = plain()
    ids[26:46, 4:24, 4:GROUND] = 0
    return ids


def test_stacks_out_of_reach_neither_churn_nor_crowd_out_others():
    colony = yard(ids=pitted())
    spawn(colony, "GraniteChunk", 20 * 200, (36, 14))
    spawn(colony, "GraniteChunk", 5, (8, 56))
    stockpile(colony, 50, 40)
    assert holdings(colony.run(seconds=45))["Stockpile 1"] == {"GraniteChunk": 5}
    assert stays_at_rest(colony)
    for step in range(GROUND - 5):
        corners = {"min": (33, 24 + 2 * step, 5 + step), "max": (39, 25 + 2 * step, GROUND - 1)}
        colony.submit("World.SetTerrain", **corners, terrain="Air")
    assert holdings(colony.run(seconds=90))["Stockpile 1"]["GraniteChunk"] > 5


def test_columns_out_of_reach_are_not_used():
    ids = pitted()
    ids[50:53, 40:43, GROUND : GROUND + 9] = GRANITE
    colony = yard(ids=ids)
    spawn(colony, "Steel", 10, (44, 40))
    stockpile(colony, 30, 8, 12, 12, priority=5)
    stockpile(colony, 50, 40, name="Tower")
    assert stays_at_rest(colony)
    assert colony.query("storage", item="Steel").to_numpy().tolist() == [[10, 0]]
    stockpile(colony, 53, 40, 1, 3, name="Tower")
    assert colony.query("storage", item="Metals").to_numpy().tolist() == [[10, 3]]
    assert holdings(colony.run(seconds=30)) == {"Tower": {"Steel": 10}}


def test_what_rots_goes_first():
    colony = yard(params={"Carrying.GatherRadius": 0})
    spawn(colony, "Steel", 5, (44, 36))
    spawn(colony, "Berries", 5, (10, 10))
    stockpile(colony, 50, 40)
    while "Stockpile 1" not in holdings(colony.run(seconds=1)):
        assert colony.tick < 2000
    assert holdings(colony)["Stockpile 1"] == {"Berries": 5}


@pytest.mark.parametrize(("radius", "place"), [(20, "Near"), (200, "Far")])
def test_a_district_uses_anothers_stockpile_only_if_that_is_near(radius, place):
    world = thorp.World.from_array(plain((256, 64)), palette=["Air", "Granite"])
    params = QUIET | {"Hauling.StorageRadius": radius, "Social.DistrictSize": 2}
    colony = thorp.Colony(world=world, people=4, params=params)
    (x, y, _), (far_x, far_y, _) = colony.view("homes", "cell").tolist()
    stockpile(colony, x + 6, y, name="Near", priority=1)
    stockpile(colony, far_x, far_y, name="Far")
    spawn(colony, "Steel", 5, (x - 6, y))
    assert colony.query("storage", item="Steel").stock.tolist() == [5, 0]
    colony.run(seconds=60)
    assert holdings(colony) == {place: {"Steel": 5}}


def test_the_log_follows_an_ordered_haul_in_loads_that_one_can_carry():
    colony = yard(params={"Hauling.MaxJobs": 0})
    spawn(colony, "WoodLog", 60, (30, 20))
    spawn(colony, "Steel", 5, (70, 20))
    stockpile(colony, 50, 40)
    task = colony.submit("Tasks.Haul", min=(28, 18), max=(32, 22), who="Ada")
    ticks_until_done(colony)
    assert holdings(colony) == {"Stockpile 1": {"WoodLog": 60}, "loose": {"Steel": 5}}
    events = colony.work_events
    assert set(events.task) == {task}
    assert events.event.tolist() == [
        "posted",
        "assigned",
        *["collected", "delivered"] * 3,
        "completed",
    ]
    assert steps(colony, "delivered")["count"].tolist() == [26, 26, 8]  # 40 kg, at 1.5 a log


def test_one_trip_takes_several_stacks():
    colony = yard(params={"Hauling.MaxJobs": 0})
    for x, item in enumerate(["Steel", "WoodLog", "Steel", "Steel"]):
        spawn(colony, item, 5, (20 + 3 * x, 20))
    stockpile(colony, 50, 40)
    colony.submit("Tasks.Haul")
    ticks_until_done(colony)
    assert steps(colony, "collected").tick.max() < steps(colony, "delivered").tick.min()
    assert sorted(colony.items.query("in_stockpile")["count"]) == [5, 15]


def test_an_ordered_haul_waits_for_room():
    colony = yard(params={"Hauling.MaxJobs": 0})
    spawn(colony, "Steel", 100, (40, 20))
    stockpile(colony, 50, 40, 1, 1)
    colony.submit("Tasks.Haul")
    assert not colony.run_until_done(90)
    assert "no stockpile has room" in colony.tasks.to_string()
    stockpile(colony, 55, 40, 1, 1)
    ticks_until_done(colony)
    assert "loose" not in holdings(colony)


@pytest.mark.parametrize(
    ("action", "arguments", "message"),
    [
        ("Zones.Stockpile", {"min": (1, 1), "max": (2, 2), "filter": "Stel"}, "mean 'Steel'"),
        ("Zones.Stockpile", {"min": (1, 1), "max": (2, 2), "priority": 6}, "from 1 to 5"),
        ("Zones.Stockpile", {"min": (1, 1), "max": (2, 2), "name": "green"}, "already"),
        ("Zones.SetStockpile", {"zone": "Green", "priority": 2}, "not a stockpile"),
        ("Zones.SetStockpile", {"zone": "Larder", "filter": "Steel," * 2000}, "8192 bytes"),
        ("Tasks.Haul", {"min": (1, 1), "max": (9, 9)}, r"nothing lies from \(1, 1\)"),
        ("Tasks.Haul", {}, "make room in one that allows it"),
    ],
)
def test_refusals_change_nothing(action, arguments, message):
    colony = yard()
    spawn(colony, "Steel", 5, (40, 20))
    stockpile(colony, 50, 40, name="Larder", filter="Food")
    colony.submit("Zones.Area", min=(5, 5), max=(6, 6), name="Green")
    before = colony.state_hash()
    with pytest.raises(thorp.ActionError, match=message):
        colony.submit(action, **arguments)
    assert colony.state_hash() == before


def test_the_task_goes_with_the_last_stockpile():
    colony = yard()
    spawn(colony, "WoodLog", 300, (20, 20))
    stockpile(colony, 50, 40)
    assert len(colony.run(seconds=10).tasks) == 1
    colony.submit("Zones.Remove", zone="Stockpile 1")
    assert stays_at_rest(colony.run(seconds=20))


@pytest.mark.parametrize("paused", [False, True])
def test_a_standing_task_that_the_player_has_arranged_stays_while_empty(paused):
    colony = yard()
    spawn(colony, "Steel", 5, (20, 20))
    stockpile(colony, 50, 40)
    task = int(colony.run(seconds=1).view("tasks", "id")[0])
    if paused:
        colony.submit("Tasks.Pause", task=task, paused=True)
        assert set(holdings(colony.run(seconds=30))) == {"loose"}
        colony.submit("Items.Remove", item="Steel")
    else:
        colony.submit("Tasks.Move", task=task, priority=1)
    assert "loose" not in holdings(colony.run(seconds=30))
    assert colony.table("tasks")[["id", "left"]].to_numpy().tolist() == [[task, 0]]
    assert colony.run_until_done(1)

    colony = reloaded(colony)
    spawn(colony, "WoodLog", 5, (40, 20))
    assert ("loose" in holdings(colony.run(seconds=30))) == paused
    colony.submit("Tasks.Pause", task=task, paused=False)
    assert "loose" not in holdings(colony.run(seconds=30))
    assert colony.view("tasks", "id").tolist() == [task]


@pytest.mark.parametrize("upset", ["People.Possess", "People.Leave"])
def test_an_ordered_haul_ends_only_once_a_dropped_load_is_stored(upset):
    colony = yard(2, params={"Hauling.SurveySeconds": 600})
    colony.run(seconds=1)
    stockpile(colony, 14, 30, name="Yard")
    spawn(colony, "WoodLog", 5, (80, 32))
    task = colony.submit("Tasks.Haul", workers=1)
    while not colony.view("trips", "laden").any():
        colony.step(5)
    carrier = colony.view("people", "id")[colony.view("trips", "laden").argmax()]
    colony.run(seconds=4).submit(upset, who=carrier)
    ticks_until_done(colony)
    assert holdings(colony) == {"Yard": {"WoodLog": 5}}
    assert colony.table("work_log").query(f"task == {task}").event.tolist()[-2:] == [
        "delivered",
        "completed",
    ]
