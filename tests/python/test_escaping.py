"""People in the way of water and lava."""

import numpy as np
import pytest
from flatland import CONTENT, STILL, cells, positions, row_of, send
from floods import IDS, after, colony_in, fill, granite, put, settle, terrains

import thorp

GROUND = 16
STEADFAST = STILL | CONTENT | {"Jobs.Flee.Radius": 0}


def plain():
    return granite((64, 48, 40), GROUND)


def hazard_harm(colony):
    return colony.harm[["Burn", "Drowning"]].to_numpy().sum()


def track(colony, ticks):
    """The cells of everyone in each tick, none of which is a leap from the one before."""
    trail = np.array([cells(colony)] + [cells(after(colony, 1)) for _ in range(ticks)])
    assert np.abs(np.diff(trail, axis=0)).max() <= 2
    return trail


def channel(params=STEADFAST):
    """Water runs along x from a wall, past Ada."""
    ids = plain()
    ids[10:21, 20:27, GROUND : GROUND + 3] = IDS["Granite"]
    ids[11:20, 22:25, GROUND:] = IDS["Air"]
    colony = colony_in(ids, {"Ada": (13, 23, GROUND)}, params)
    fill(colony, "ShallowWater", (11, 22, GROUND), (11, 24, GROUND))
    return colony


def test_a_current_carries_people_at_its_push_speed_and_not_through_a_bank():
    colony = channel(STEADFAST | {"Escape.RefugeCells": 0, "Escape.CalmSeconds": 1})
    colony.submit("People.Possess", who="Ada")
    colony.run(seconds=5)
    assert positions(colony)[0].tolist() == [13, 23]
    colony.submit("People.Release", who="Ada")
    assert positions(colony.run(seconds=2))[0] == pytest.approx([13 + 2 * 40 / 25, 23], abs=1e-4)
    assert cells(colony.run(seconds=20))[0].tolist() == [18, 23, GROUND]


def test_a_flooded_shaft_is_deep():
    ids = plain()
    ids[30:33, 20:23, GROUND - 6 :] = IDS["Air"]
    colony = colony_in(ids)
    bed = (31, 21, GROUND - 6)
    fill(colony, "ShallowWater", (30, 20, GROUND - 6), (32, 22, GROUND - 4))
    assert colony.query("cell", at=bed).move_speed[0] > 0
    fill(colony, "ShallowWater", (30, 20, GROUND - 3), (32, 22, GROUND - 3))
    assert colony.query("cell", at=bed).move_speed[0] == 0


def pond(depth):
    ids = plain()
    ids[20:35, 15:30, GROUND - depth :] = IDS["Air"]
    colony = colony_in(ids, {"Ada": (27, 22), "Bram": (5, 5)})
    fill(colony, "DeepWater", (20, 15, GROUND - depth), (34, 29, GROUND - 1))
    return colony


@pytest.mark.parametrize(("depth", "drowns"), [(5, False), (12, True)])
def test_someone_who_is_flooded_swims_out(depth, drowns):
    colony = pond(depth)
    assert row_of(colony, "Ada").motion == "struggling"
    track(colony, 140)
    assert (row_of(colony, "Ada").z, row_of(colony, "Ada").motion) == (GROUND, "standing")
    assert (colony.harm.Drowning > 0).tolist() == [drowns, False]


def test_a_swimmer_is_saved_and_goes_on_alike(tmp_path):
    colony = after(pond(12), 33)
    colony.save(tmp_path / "swim.thorp")
    assert (
        after(thorp.load(tmp_path / "swim.thorp"), 99).state_hash()
        == after(colony, 99).state_hash()
    )


def test_the_last_resort_takes_time_and_does_harm():
    ids = plain()
    ids[20:25, 20:25, 3:11] = IDS["Air"]
    colony = colony_in(ids, {"Ada": (22, 22, 3)})
    fill(colony, "DeepWater", (20, 20, 3), (24, 24, 10))
    assert row_of(colony.run(seconds=4.5), "Ada").z == 3
    assert row_of(colony.run(seconds=1), "Ada").z == GROUND
    assert colony.harm.Drowning.tolist() == [10]


def test_lava_burns_by_the_half_second_and_is_felt():
    burn_alone = STILL | CONTENT | {"Terrains.Lava.Heat": 0, "Health.PainEffects": ""}
    burn_alone |= {"Sleeping.GroundMood": 0, "Sleeping.OpenMood": 0}
    colony = colony_in(plain(), {"Ada": (30, 24), "Bram": (5, 5)}, burn_alone)
    spared = colony.fork().run(seconds=5)
    fill(colony, "Lava", (26, 20, GROUND), (34, 28, GROUND))
    burns = [after(colony, 10).harm.Burn.iloc[0] for _ in range(10)]
    assert burns[:3] == [10, 20, 30]
    assert burns[-1] <= 40
    sadder = spared.people.mood - colony.people.mood
    assert sadder.tolist() == pytest.approx([15, 0], abs=0.5)
    assert colony.run(days=1).metrics.harm_suffered.tolist() == [colony.harm.to_numpy().sum()]


@pytest.mark.parametrize("seed", range(8))
def test_routes_keep_a_whole_body_clear_of_lava_as_it_spreads(seed):
    random = np.random.default_rng(seed)
    colony = colony_in(plain(), {"Ada": (3, 24)}, STILL | CONTENT | {"Walking.BaseWalkSpeed": 120})
    send(colony, "Ada", (61, 24))
    colony.step(5)
    put(colony, "Lava", *[(x, int(random.integers(19, 30)), GROUND) for x in (28, 38, 48)])
    assert colony.run_until_done(90)
    assert cells(colony)[0, :2].tolist() == [61, 24]
    assert hazard_harm(colony) == 0


@pytest.mark.parametrize("terrain", ["ShallowWater", "Lava"])
def test_a_sleeper_wakes_and_goes_away_once(terrain):
    colony = colony_in(plain(), {"Ada": (30, 24)})
    colony.submit("People.SetNeed", who="Ada", need="Rest", level=0.01)
    assert row_of(colony.run(seconds=2), "Ada").activity == "Sleep"
    put(colony, terrain, (34, 24, GROUND))
    doings = [tuple(row_of(after(colony, 10), "Ada")[["activity", "rung"]]) for _ in range(30)]
    changes = [now for before, now in zip([None, *doings], doings, strict=False) if now != before]
    assert changes[-2:] == [("Flee", "danger"), ("Sleep", "dire need")]
    assert len(changes) <= 3
    assert terrains(colony)[tuple(cells(colony)[0])] == "Air"
    assert hazard_harm(colony) == 0


def test_work_and_errands_wait_until_a_flood_has_calmed():
    colony = colony_in(plain(), {"Ada": (15, 24), "Bram": (15, 30)})
    put(colony, "ShallowWater", (34, 24, GROUND))
    colony.run(seconds=2)
    colony.submit("Tasks.Mine", min=(34, 28, GROUND - 1), max=(34, 28, GROUND - 1), who="Ada")
    send(colony, "Bram", (36, 24))
    assert track(colony, 120)[..., 0].max() == 15
    assert set(colony.jobs.why) == {"it is too near a flood, lava or a fire"}
    assert colony.run_until_done(120)


def beside_a_lake(seed, fluid="DeepWater", people=4):
    ids = granite((72, 56, 48), 24)
    ids[46:70, 8:48, 14:24] = IDS[fluid]
    world = thorp.World.from_array(ids, palette=list(IDS))
    return thorp.Colony(seed, world=world, people=people)


@pytest.mark.parametrize("fluid", ["DeepWater", "Lava"])
def test_a_pit_that_would_let_fluid_in_is_refused(fluid):
    colony = beside_a_lake(1, fluid)
    with pytest.raises(thorp.ActionError, match=f"would let {fluid} in at 45 "):
        colony.submit("Tasks.DigPit", column=(41, 28), width=9, length=9, depth=4)
    colony.submit("Tasks.DigPit", column=(40, 28), width=9, length=9, depth=4)
    assert colony.run_until_done()
    assert not np.char.startswith(terrains(colony), "F").any()


def all_can_walk_to(colony, place):
    world = colony.world
    return all(world.reaches(cell, place) for cell in cells(colony).tolist())


@pytest.mark.parametrize("seed", range(10))
def test_diggers_who_breach_a_lake_get_out(seed):
    random = np.random.default_rng(seed)
    colony = beside_a_lake(seed)
    depth, half = int(random.integers(3, 10)), int(random.integers(2, 6))
    colony.submit("Tasks.DigPit", column=(38, 28), width=13, length=13, depth=depth)
    assert colony.run_until_done()
    colony.submit("Tasks.Mine", min=(42, 28 - half, 24 - depth), max=(45, 28 + half, 23))
    colony.run_until_done(240)
    assert np.char.startswith(settle(colony), "Flowing").any()
    colony.run(seconds=15)
    assert all_can_walk_to(colony, (5, 5, 24))
    assert hazard_harm(colony) <= 10


@pytest.mark.parametrize("seed", range(10))
def test_people_get_out_of_a_pit_as_the_water_rises(seed):
    random = np.random.default_rng(seed)
    ids = plain()
    for step in range(9):
        ids[14 + step : 44, 14:34, GROUND - 1 - step] = IDS["Air"]
    at = {name: tuple(random.integers((26, 16), (42, 32)).tolist()) for name in ["Ada", "Bram"]}
    colony = colony_in(ids, at, params=None, seed=seed)
    for z in range(GROUND - 9, GROUND - 1):
        fill(colony, "ShallowWater", (43, 14, z), (43, 33, z))
        fill(colony, "ShallowWater", (GROUND + 13 - z, 14, z), (43, 14, z))
        track(colony, 50)
    named = terrains(colony.run(seconds=4))
    assert [named[tuple(cell)] for cell in cells(colony)] == ["Air", "Air"]
    assert all_can_walk_to(colony, (5, 5, GROUND))
    assert hazard_harm(colony) == 0


def test_someone_who_is_marooned_swims_ashore():
    ids = plain()
    ids[13:26, 7:20, GROUND - 6 :] = IDS["Air"]
    ids[17:22, 11:16, :GROUND] = IDS["Granite"]
    colony = colony_in(ids, {"Ada": (19, 13)})
    assert not all_can_walk_to(colony.run(seconds=3), (5, 5, GROUND))
    fill(colony, "ShallowWater", (13, 7, GROUND - 1), (13, 19, GROUND - 1))
    track(colony, 300)
    assert all_can_walk_to(colony, (5, 5, GROUND))


@pytest.mark.parametrize(("room", "crosses"), [(400, True), (10, False)])
def test_only_someone_who_is_cornered_crosses_lava(room, crosses):
    ids = plain()
    ids[13:26, 7:20, GROUND - 1] = IDS["Air"]
    ids[17:22, 11:16, GROUND - 1] = IDS["Granite"]
    colony = colony_in(ids, {"Ada": (19, 13)}, STILL | CONTENT | {"Escape.RefugeCells": room})
    colony.submit("People.Possess", who="Ada")
    for low, high in [((13, 7), (25, 9)), ((13, 17), (25, 19)), ((13, 7), (15, 19))]:
        fill(colony, "Lava", (*low, GROUND - 1), (*high, GROUND - 1))
    fill(colony, "Lava", (23, 7, GROUND - 1), (25, 19, GROUND - 1))
    colony.run(seconds=2).submit("People.Release", who="Ada")
    track(colony, 120)
    assert all_can_walk_to(colony, (5, 5, GROUND)) == crosses
    assert (hazard_harm(colony) > 0) == crosses


def test_flames_at_an_elbow_burn_less_than_lava():
    colony = colony_in(plain(), {"Ada": (30, 24)})
    put(colony, "Fire", (31, 24, GROUND + 3))
    assert colony.run(seconds=3).harm.Burn.tolist() == [2]


def by_still_lava(params, seed=1):
    """Ada is on the bank, on a day of 30 degrees."""
    ids = plain()
    ids[34:40, 10:38, GROUND - 1] = IDS["Lava"]
    colony = colony_in(ids, {"Ada": (32, 24)}, CONTENT | params, seed)
    colony.submit("Weather.Set", spell="Clear", temperature=30, hours=24)
    return colony.run(seconds=5)


def warmth(colony):
    return colony.query("comfort").temperature[0]


@pytest.mark.parametrize(("shun_above", "leaves"), [(45, True), (500, False)])
def test_someone_idle_moves_off_from_still_lava(shun_above, leaves):
    colony = by_still_lava(STILL | {"Comfort.ShunAbove": shun_above}).run(seconds=25)
    assert (warmth(colony) <= 45) == leaves
    before = colony.harm.Heat.item()
    assert (colony.run(seconds=100).harm.Heat.item() == before) == leaves


def test_a_hot_day_makes_nobody_flee():
    colony = colony_in(plain(), {"Ada": (30, 24)})
    colony.submit("Weather.Set", spell="Clear", temperature=55, hours=24)
    assert "Flee" not in {row_of(after(colony, 10), "Ada").activity for _ in range(90)}


def test_nobody_wanders_to_the_bank_of_lava():
    colony = by_still_lava({}).run(seconds=25)
    rests = set()
    for _ in range(150):
        ada = row_of(colony.run(seconds=2), "Ada")
        if ada.motion == "standing":
            assert warmth(colony) <= 45
            rests.add((ada.x, ada.y))
    assert len(rests) > 10


def test_work_beside_still_lava_is_done_and_then_left():
    colony = by_still_lava(STILL).run(seconds=25)
    colony.submit("Tasks.Mine", min=(32, 22, GROUND - 1), max=(32, 25, GROUND - 1))
    assert colony.run_until_done(60)
    assert warmth(colony.run(seconds=5)) <= 45


@pytest.mark.parametrize(("seconds", "swims"), [(60, True), (11, False)])
def test_the_marooned_look_for_a_way_only_while_the_flood_is_fresh(seconds, swims):
    ids = plain()
    ids[20:40, 14:34, GROUND - 4 : GROUND] = IDS["DeepWater"]
    ids[27:33, 21:27, :GROUND] = IDS["Granite"]
    params = {"Escape.CalmSeconds": 1e6, "Escape.MaroonedSeconds": seconds}
    colony = colony_in(ids, {"Ada": (5, 5)}, STILL | CONTENT | params)
    put(colony, "ShallowWater", (55, 24, GROUND))
    colony.run(seconds=30).submit("People.Place", who="Ada", at=(30, 24))
    assert (cells(colony.run(seconds=15))[0, :2].tolist() != [30, 24]) == swims
