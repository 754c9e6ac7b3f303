"""Cutting, foraging, fishing, hunting and what digs leave, against the numbers in the data."""

import numpy as np
import pytest
from flatland import (
    AS_WRITTEN,
    CONTENT,
    DEEP_WATER,
    GRANITE,
    GROUND,
    SOIL,
    STILL,
    cells,
    colony_on,
    mine,
    plain,
    ticks_until_done,
)

import thorp

WHOLE = {"min": (0, 0), "max": (999, 999)}
NO_WILDLIFE = {"Animals.HerdsPerHectare": 0, "Animals.NewcomersPerYear": 0}
SURE_SHOT = {"Combat.SureMiss": 0, "Combat.SureHit": 1, "Gathering.StalkDamage": 1000}
NO_SHOT = {"Combat.SureMiss": 20}
EVEN_CATCH = {"Gathering.NoviceCatch": 1, "Gathering.MasterCatch": 1}


def land(params=None, ids=None, **options):
    ids = plain(terrain=SOIL) if ids is None else ids
    return colony_on(ids, params=STILL | CONTENT | NO_WILDLIFE | (params or {}), **options)


def plant(colony, kind, *columns, **options):
    for column in columns:
        colony.submit("World.PlacePlant", plant=kind, column=column, **options)


def gained(colony, cause):
    ledger = colony.ledger
    return ledger[ledger.cause == cause].set_index("item").change.to_dict()


def marked(colony):
    return sorted(zip(colony.jobs.x, colony.jobs.y, strict=True))


def with_pond(side=14):
    ids = plain(terrain=SOIL)
    ids[49 : 49 + side, 17 : 17 + side, GROUND - 3 : GROUND] = DEEP_WATER
    return ids


def test_a_cut_takes_ten_seconds_and_leaves_logs_and_a_stump():
    colony = land()
    plant(colony, "Pine", (24, 32))  # 8 voxels, so 2 metres
    colony.submit("Tasks.Cut", **WHOLE)
    assert ticks_until_done(colony) == pytest.approx(200, abs=20)
    logs = colony.items.query("item == 'WoodLog' and x == 24 and y == 32")
    assert logs["count"].tolist() == [12]
    assert gained(colony, "cut") == {"WoodLog": 12}
    assert colony.plants.plant.tolist() == ["CutStump"]
    assert colony.run(days=1).metrics.wood_cut.tolist() == [12]


@pytest.mark.parametrize(
    ("kind", "growth", "params", "logs"),
    [
        ("Pine", 0.5, {}, 6),
        ("Pine", 0, {}, 1),
        ("Pine", 1, {"PlantYields.Tree.Max": 7}, 7),
        ("Bamboo", 1, {"PlantYields.Bamboo.PerMeter": 2}, 3),
    ],
)
def test_logs_go_by_the_height_as_grown(kind, growth, params, logs):
    colony = land(params)
    plant(colony, kind, (24, 32), growth=growth)
    colony.submit("Tasks.Cut", **WHOLE)
    ticks_until_done(colony)
    assert gained(colony, "cut") == {"WoodLog": logs}


def test_an_area_takes_trees_unless_told_otherwise():
    colony = land()
    plant(colony, "Pine", (40, 30), (50, 30), (48, 38))
    plant(colony, "Fern", (42, 30))
    circle = {"column": (40, 30), "radius": 10}
    for options, expected in [
        ({}, [(40, 30), (50, 30)]),
        ({"plant": "Fern"}, [(42, 30)]),
        ({"every_plant": True}, [(40, 30), (42, 30), (50, 30)]),
    ]:
        fork = colony.fork()
        fork.submit("Tasks.Cut", **circle, **options)
        assert marked(fork) == expected
        assert set(fork.query("designations").job) == {"Cut"}


def test_a_cut_replaces_a_study_of_the_same_plant():
    colony = land({"Species.MaxStudyJobs": 4, "Species.StudyRestSeconds": 1})
    plant(colony, "Pine", (30, 32))
    assert colony.run(seconds=3).tasks.job.tolist() == ["Study"]
    colony.submit("Tasks.Cut", **WHOLE)
    assert colony.tasks.job.tolist() == ["Cut"]


def test_a_job_closes_when_its_plant_is_gone():
    colony = land()
    plant(colony, "Pine", (80, 32))
    colony.submit("Tasks.Pause", task=colony.submit("Tasks.Cut", **WHOLE), paused=True)
    colony.submit("World.RemovePlants", min=(80, 32), max=(80, 32))
    assert colony.run(seconds=10).tasks.empty


def test_half_the_factor_halves_even_single_items():
    colony = land({"Gathering.YieldFactor": 0.5, "Jobs.Cut.WorkAmount": 0.1})
    plant(colony, "TallGrass", *[(x, y) for x in range(30, 50) for y in range(20, 40)])
    colony.submit("Tasks.Cut", **WHOLE, every_plant=True)
    ticks_until_done(colony)
    assert gained(colony, "cut")["Straw"] == pytest.approx(200, abs=30)  # three deviations


def test_foraging_needs_knowledge_the_season_and_time_to_bear_again():
    colony = land({"Calendar.Spring.Days": 1, "Gathering.RegrowDays": 0.1})
    plant(colony, "Bramble", (30, 32))

    def assert_refused(reason):
        with pytest.raises(thorp.ActionError, match=reason):
            colony.submit("Tasks.Forage", **WHOLE)

    assert_refused("identify")
    colony.submit("Species.Identify", plant="Bramble")
    assert_refused("season")
    colony.run(days=1)
    for picked in (8, 16):  # 32 a metre, on a quarter of one
        assert colony.gatherable.plant.tolist() == ["Bramble"]
        colony.submit("Tasks.Forage", **WHOLE)
        ticks_until_done(colony)
        assert gained(colony, "foraged") == {"Berries": picked}
        colony.run(seconds=149)
        assert_refused("picked")
        colony.run(seconds=2)
    assert colony.run(days=1).metrics.food_foraged.sum() == pytest.approx(16 * 0.05)


def test_a_stock_of_fish_runs_down_and_recovers():
    params = {"Catches.Lake.Items": "Silverfin:100", "Gathering.RestockDays": 2}
    colony = land(params | EVEN_CATCH | {"Jobs.Fish.WorkAmount": 0.1}, with_pond())
    colony.submit("Tasks.Fish", **WHOLE)
    ticks_until_done(colony)
    casts = [100, 90, 80, 70, 60, 50]
    assert gained(colony, "fished")["Silverfin"] == pytest.approx(sum(casts), abs=3)
    x, y, z = cells(colony)[0]
    assert z == GROUND
    assert with_pond()[x, y, z - 1] == SOIL
    with pytest.raises(thorp.ActionError, match="fished out"):
        colony.submit("Tasks.Fish", **WHOLE)
    stock = colony.run(seconds=600).gatherable.stock
    assert stock.tolist() == pytest.approx([0.4 + 600 / 3000], abs=0.01)


def test_a_master_catches_twice_as_much_as_a_novice():
    def catch(level):
        params = {"Catches.Lake.Items": "Silverfin:100", "Gathering.StockPerCast": 1}
        colony = land(params | {"Skills.Fishing.SecondsPerLevel": 100000}, with_pond())
        colony.submit("People.SetSkill", who="Ada", skill="Fishing", level=level)
        colony.submit("Tasks.Fish", **WHOLE)
        ticks_until_done(colony)
        return gained(colony, "fished")["Silverfin"]

    assert [catch(0), catch(20)] == pytest.approx([80, 160], abs=1)


def test_a_puddle_and_covered_water_have_no_fish():
    with pytest.raises(thorp.ActionError, match="too small"):
        land(ids=with_pond(7)).submit("Tasks.Fish", **WHOLE)
    colony = land(ids=with_pond())
    colony.submit("World.SetTerrain", terrain="Ice", min=(48, 16, GROUND), max=(63, 31, GROUND))
    with pytest.raises(thorp.ActionError, match="no open water"):
        colony.submit("Tasks.Fish", **WHOLE)


def test_a_hunter_shoots_from_afar_and_dresses_the_kill_where_it_fell():
    colony = land(SURE_SHOT, plain((200, 64), SOIL))
    animal = colony.submit("Animals.Spawn", kind="Grazer", at=(130, 32))
    colony.submit("Tasks.Hunt", animal=animal)
    while len(colony.view("kills", "cell")) == 0:
        assert colony.run(seconds=0.5).tick < 2000
    fell = colony.view("kills", "cell")[0].copy()
    assert 24 < abs(fell - cells(colony)[0]).max() <= 56
    assert gained(colony, "hunted") == {}
    ticks_until_done(colony)
    assert abs(fell - cells(colony)[0]).max() <= 4
    expected = {"GrazerMeat": 50, "GrazerLeather": 14, "Bone": 2, "Tallow": 1}
    assert gained(colony, "hunted") == expected
    assert colony.animal_log.event.tolist()[-1] == "hunted"


def test_a_hunter_uses_a_bow_while_the_arrows_last_and_wounds_add_up():
    colony = land(SURE_SHOT | {"Gathering.StalkDamage": 1}, plain((200, 200), SOIL))
    colony.submit("People.Outfit", who="Ada", item="HuntingBow")
    colony.submit("People.Outfit", who="Ada", item="Arrow", count=1)
    animal = colony.submit("Animals.Spawn", kind="Bearer", at=(70, 70))
    colony.submit("Tasks.Hunt", animal=animal)
    ticks_until_done(colony, 1500)
    first, *rest = colony.attacks.move
    assert [first, set(rest)] == ["Loose", {"Cast"}]
    assert set(colony.attacks.target) == {animal}
    assert gained(colony, "shot") == {"Arrow": -1}
    assert gained(colony, "hunted")["BearerMeat"] == 130


def test_nobody_shoots_through_a_wall():
    ids = plain(terrain=SOIL)
    ids[40:42, :, GROUND:] = GRANITE
    colony = land(SURE_SHOT, ids)
    colony.submit("Tasks.Hunt", animal=colony.submit("Animals.Spawn", kind="Bearer", at=(55, 32)))
    assert len(colony.run(seconds=20).animals) == 1
    assert colony.jobs.why.tolist() == ["there is no route to it"]


def test_a_mark_follows_its_animal_and_a_hunter_gives_up_in_time():
    colony = land(NO_SHOT | {"Taskmaster.MaxChases": 4}, plain((200, 200), SOIL))
    animal = colony.submit("Animals.Spawn", kind="Browser", at=(70, 70))
    colony.submit("Tasks.Hunt", animal=animal)
    colony.run(seconds=200)
    assert colony.jobs.why.tolist() == ["it got away"]
    where = colony.animals.loc[animal, ["x", "y"]].tolist()
    assert where != [70, 70]
    assert colony.query("designations")[["x", "y"]].to_numpy().tolist() == [where]
    assert colony.submit("Tasks.Hunt", animal=animal) is None
    colony.submit("Animals.Remove", animal=animal)
    assert colony.run(seconds=10).tasks.empty


def test_a_district_takes_the_nearest_grown_trees_that_it_can_walk_to():
    ids = plain((128, 128), SOIL)
    colony = land(ids=ids)
    x, y, _ = colony.view("homes", "cell")[0].tolist()
    colony.submit("World.SetTerrain", terrain="Soil", min=(x + 5, y, 12), max=(x + 7, y + 2, 20))
    plant(colony, "Pine", (x + 6, y + 1))
    plant(colony, "Pine", (x - 6, y), growth=0.5)
    random = np.random.default_rng(1)
    offsets = {(7 * a, 7 * b) for a, b in random.integers(-8, 9, (40, 2)).tolist() if abs(b) > 1}
    plant(colony, "Pine", *[(x + a, y + b) for a, b in offsets])
    for count in (3, 12, 64):
        colony.submit("Tasks.Gather", job="Cut", count=count)
        found = sorted((a - x) ** 2 + (b - y) ** 2 for a, b in marked(colony))
        assert found == sorted(a * a + b * b for a, b in offsets)[:count]
    assert colony.submit("Tasks.Gather", job="Cut", count=0) is None
    assert colony.tasks.empty


def test_a_district_spares_the_young_and_the_last_of_a_herd():
    colony = land(SURE_SHOT)
    colony.submit("Animals.Spawn", kind="Rooter", at=(60, 20), count=5)
    colony.submit("Animals.Spawn", kind="Bearer", at=(60, 50), count=4, age=0)
    for _ in range(40):
        colony.submit("Tasks.Gather", job="Hunt", count=2)
        colony.run(seconds=5)
    assert colony.animals.kind.astype(str).value_counts().to_dict() == {"Bearer": 4, "Rooter": 2}
    assert gained(colony, "hunted")["RooterMeat"] == 3 * 50


def test_stone_leaves_chunks_at_its_rate_and_an_authors_dig_leaves_nothing():
    params = {"MiningYields.Granite.Items": "GraniteChunk:0.25;Coal:1", "Jobs.Mine.WorkAmount": 0.1}
    colony = land(params, plain())
    colony.submit("World.Dig", cell=(70, 30, GROUND - 1))
    mine(colony, 30, 20, side=20)
    ticks_until_done(colony)
    assert gained(colony, "mined") == {"Coal": 400, "GraniteChunk": pytest.approx(100, abs=26)}


@pytest.mark.parametrize(
    ("action", "arguments", "reason"),
    [
        ("Cut", WHOLE, "no tree stands there"),
        ("Cut", {}, "give either"),
        ("Cut", WHOLE | {"radius": 3}, "give either"),
        ("Cut", {"column": (500, 3)}, "500"),
        ("Forage", WHOLE, "ever bears"),
        ("Hunt", WHOLE, "no such animal"),
        ("Hunt", {"animal": 7}, "no animal has that id"),
        ("Gather", {"job": "Mine", "count": 1}, "Mine is no way to gather"),
        ("Gather", {"job": "Cut", "count": 1, "district": 9}, "district 9"),
    ],
)
def test_a_refusal_gives_the_reason(action, arguments, reason):
    with pytest.raises(thorp.ActionError, match=reason):
        land().submit(f"Tasks.{action}", **arguments)


def test_all_four_save_fork_and_replay_midway(tmp_path):
    people = {"Ada": (20, 32), "Bram": (20, 40), "Cass": (20, 48), "Dov": (20, 24)}
    colony = land({"Jobs.Fish.WorkAmount": 5}, with_pond(), at=people)
    plant(colony, "Pine", (30, 50), (36, 50))
    plant(colony, "Rush", (30, 10), (36, 10))
    colony.submit("Species.Identify")
    colony.submit("Animals.Spawn", kind="Grazer", at=(80, 50), count=2)
    for action, name in zip(("Cut", "Forage", "Fish", "Hunt"), people, strict=True):
        colony.submit(f"Tasks.{action}", **WHOLE, who=name)
    while not colony.tasks.empty:
        assert colony.tick < 10000
        colony.save(tmp_path / "midway.thorp")
        copies = [thorp.load(tmp_path / "midway.thorp"), colony.fork(), colony]
        assert len({copy.run(seconds=7).state_hash() for copy in copies}) == 1
    assert {"cut", "foraged", "fished", "hunted"} <= set(colony.ledger.cause)
    colony.save_replay(tmp_path / "all.replay")
    assert thorp.replay(tmp_path / "all.replay", progress=False).state_hash() == colony.state_hash()


def test_a_yield_may_name_its_plant_or_category_by_its_key(make_mod):
    rows = "Plant,Item,PerMeter,Min,Max\nTree,WoodLog,6,1,60\npine,Straw,2,0,9\nWild,Reeds,0,5,5\n"
    colony = land(mods=[make_mod({"Data/PlantYields.csv": rows})], looks=AS_WRITTEN)
    plant(colony, "Pine", (24, 32))
    plant(colony, "Fern", (30, 32))
    colony.submit("Tasks.Cut", **WHOLE, every_plant=True)
    ticks_until_done(colony)
    assert gained(colony, "cut") == {"Straw": 4, "Reeds": 5}


def test_a_yield_for_no_plant_is_refused(make_mod):
    with pytest.raises(thorp.RulesError, match="Pien is neither a plant nor"):
        land(mods=[make_mod({"Data/PlantYields.csv": "Plant,Item\nPien,Straw\n"})])


def test_marks_are_withdrawn_by_area():
    colony = land(ids=with_pond())
    plant(colony, "Pine", (24, 32), (40, 50))
    colony.submit("Animals.Spawn", kind="Grazer", at=(70, 50))
    for action in ("Tasks.Cut", "Tasks.Fish", "Tasks.Hunt"):
        colony.submit(action, **WHOLE)
    assert len(colony.tasks) == 3
    colony.submit("Tasks.Unmine", min=(30, 0, 0), max=(95, 63, 31))
    assert marked(colony) == [(24, 32)]
    ticks_until_done(colony)
    assert set(colony.ledger.cause) == {"cut"}
