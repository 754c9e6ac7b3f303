"""Where animals start, and how they move, flee and meet hazards."""

import random

import numpy as np
import pytest
from flatland import DEEP_WATER, GRANITE, GROUND, SOIL, plain, send
from wildlife import (
    DOCILE,
    LAVA,
    NEVER_TORPID,
    ROOTED,
    SKITTISH,
    UNFED,
    WARY,
    events,
    fill,
    paddock,
    places,
    spawn,
    stepped,
    trail,
)

import thorp

HERD_SIZES = {"Small": 4, "Medium": 3, "Large": 2, "Huge": 1}
CENTIMETRES = {"Small": 45, "Medium": 95, "Large": 170, "Huge": 300}
RESTLESS = {"Animals.RoamSeconds": 4, "Animals.RestBelowDaylight": 0}


def apart(cells, cell):
    return np.linalg.norm(np.subtract(cells, cell), axis=-1)


@pytest.mark.parametrize("seed", [1, 2])
def test_herds_start_in_their_habitats_and_away_from_people(seed):
    colony = thorp.Colony(seed, size=256, people=3)
    world, fauna, animals = colony.world, colony.rules.table("Fauna"), colony.animals
    voxels, names = world.voxels(), world.terrains.Name
    for herd in colony.herds.itertuples():
        assert names[voxels[herd.x, herd.y, herd.z - 1]] in fauna.Habitat[herd.kind].split(";")
        assert herd.members == HERD_SIZES[fauna.Size[herd.kind]]
    assert animals.kind.nunique() >= 9
    assert np.allclose(animals.length * 25, [CENTIMETRES[fauna.Size[k]] for k in animals.kind])
    assert all(world.standable(cell) for cell in places(colony))
    common = animals[fauna.Habitat[animals.kind].str.startswith("Soil").to_numpy()]
    for person in colony.view("bodies", "cell"):
        assert apart(common[["x", "y", "z"]].to_numpy(), person).min() >= 80


def test_herds_are_counted_by_the_area_of_their_habitat():
    ids = plain((400, 400), SOIL)
    ids[:100, :, :GROUND] = GRANITE
    herds = paddock({"Animals.HerdsPerHectare": 10}, ids).herds.kind.value_counts()
    assert [herds.get(kind, 0) for kind in ("Grazer", "Climber", "Wader")] == [8, 3, 0]


def test_ids_are_never_reused_and_never_a_persons():
    colony = paddock(people=["Ada"])
    first = spawn(colony, DOCILE, (30, 30), count=2)
    colony.submit("Animals.Remove", animal=first + 1)
    assert spawn(colony, DOCILE, (60, 30)) == first + 2 == 1_000_000_003
    assert colony.submit("People.Join") == 2
    assert events(colony) == ["spawned", "spawned", "removed", "spawned"]
    with pytest.raises(thorp.ActionError, match=f"no animal has the id {first + 1}"):
        colony.submit("Animals.Remove", animal=first + 1)
    with pytest.raises(thorp.ActionError, match="outside the map"):
        spawn(colony, DOCILE, (500, 30))
    colony.submit("Animals.Remove", animal=first)
    assert colony.herds.index.tolist() == [2]


@pytest.mark.parametrize("bystanders", [0, 70])
@pytest.mark.parametrize(("kind", "voxels"), [(SKITTISH, 36), (WARY, 24), (DOCILE, 0)])
def test_flight_distances_are_as_the_data_says(kind, voxels, bystanders):
    people = ["Ada", *(f"Extra{n}" for n in range(bystanders))]
    colony = paddock(ROOTED, plain((256, 64)), people)
    for name in people:
        colony.submit("People.Place", who=name, at=(220, 32))
    colony.submit("People.Place", who="Ada", at=(60 + voxels + 1, 32))
    spawn(colony, kind, (60, 32))
    assert places(colony.run(seconds=5)).tolist() == [[60, 32, GROUND]]

    colony.submit("People.Place", who="Ada", at=(60 + max(voxels - 1, 1), 32))
    assert (stepped(colony).animals.state == "fleeing").item() == (voxels > 0)
    assert places(colony.run(seconds=5)).tolist() == [[60 - 31 * (voxels > 0), 32, GROUND]]


def test_a_whole_herd_flees_once_a_walker_comes_near_any_of_it():
    colony = paddock(ROOTED, plain((256, 64)), ["Ada"])
    colony.submit("People.Place", who="Ada", at=(220, 32))
    spawn(colony, WARY, (80, 32), count=4)
    start = places(colony)
    send(colony, "Ada", (80, 32))
    while "fleeing" not in colony.query("animal_poses").state.array and colony.tick < 400:
        colony.step(2)
    half_a_second_of_walking = 6
    assert (
        24 - half_a_second_of_walking - 1
        <= apart(start, colony.view("bodies", "cell")[0]).min()
        < 24
    )
    assert set(stepped(colony, 5).animals.state) == {"fleeing"}


def test_a_herd_that_is_winded_lets_people_near_for_a_while():
    colony = paddock(ROOTED | {"Animals.SkittishFlight": 60}, plain((256, 32)), ["Ada"])
    colony.submit("People.Place", who="Ada", at=(5, 16))
    spawn(colony, SKITTISH, (10, 16))
    dash = 31 * 25 / 520
    assert places(colony.run(seconds=3 * dash + 5))[0, 0] == 10 + 3 * 31
    assert places(colony.run(seconds=2))[0, 0] > 10 + 3 * 31


def test_a_walk_goes_cell_by_cell_at_its_speed_and_the_herd_keeps_together():
    colony = paddock(RESTLESS | {"Animals.RoamSeconds": 8})
    spawn(colony, "Climber", (64, 48), count=3)
    speeds = []
    cells = [places(colony)]
    for _ in range(150):
        poses = stepped(colony, 4).query("animal_poses")
        values = poses.loc[:, "position.x":"move.z"].to_numpy()
        speeds += [speed for speed in np.linalg.norm(values[:, 3:], axis=1) * 20 * 25 if speed]
        cells.append(places(colony))
        assert np.abs(values[:, :3] - cells[-1] - (0.5, 0.5, 0)).max() < 1
    assert np.abs(np.diff(cells, axis=0)).max() == 1
    assert np.median(speeds) == pytest.approx(80, rel=0.12)
    assert np.ptp(cells, axis=0)[:, :2].max(axis=1).min() > 12
    assert np.median(np.ptp(cells, axis=1).max(axis=1)) <= 16


def test_a_herd_keeps_to_its_habitat():
    ids = plain((128, 96))
    ids[:64, :, :GROUND] = SOIL
    colony = paddock(UNFED | RESTLESS | {"Animals.RoamSeconds": 15}, ids)
    spawn(colony, "Grazer", (60, 48))
    spawn(colony, "Climber", (66, 48))
    on_soil = (trail(colony, 100, 300)[..., 0] < 64).mean(axis=0)
    assert on_soil[0] > 0.9
    assert on_soil[1] < 0.1


@pytest.mark.parametrize(
    ("terrain", "z"),
    [(GRANITE, np.s_[GROUND : GROUND + 2]), (DEEP_WATER, np.s_[2:GROUND]), (LAVA, np.s_[2:GROUND])],
)
def test_no_animal_passes_a_cliff_deep_water_or_lava(terrain, z):
    ids = plain((64, 48))
    ids[30:34, :, z] = terrain
    colony = paddock(RESTLESS, ids)
    for kind in ("Climber", "Nibbler", "Giant"):
        spawn(colony, kind, (20, 24), count=3)
    assert 26 <= trail(colony, 120, 40)[..., 0].max() < 30


def test_herds_lie_down_in_the_dark_and_get_up_in_the_morning():
    colony = paddock()
    spawn(colony, WARY, (64, 48), count=3)
    midnight = (24 - 7) / 24
    asleep = places(colony.run(days=midnight))
    assert set(colony.animals.state) == {"resting"}
    assert np.array_equal(places(colony.run(days=0.1)), asleep)
    assert "resting" not in colony.run(days=0.3).animals.state.array
    assert not np.array_equal(places(colony), asleep)


def test_a_herd_ambles_only_where_it_is_watched_and_eats_the_same():
    def watch(focus):
        colony = paddock({"Animals.RestBelowDaylight": 0} | NEVER_TORPID, plain((256, 64)))
        colony.submit("Detail.SetFocus", column=focus)
        spawn(colony, DOCILE, (20, 32), count=6)
        starts = {tuple(stepped(colony, 100).view("animals", "departs")) for _ in range(50)}
        return len(starts), colony.run(days=1).animals.fed.tolist()

    near, far = watch((20, 32)), watch((255, 32))
    assert near[0] > 2 * far[0]
    assert near[1] == far[1]
    assert max(far[1]) < 1


def test_an_animal_falls_scrambles_or_dies_with_its_ground():
    def after(terrain, reach, z):
        colony = paddock(ROOTED)
        spawn(colony, DOCILE, (60, 48))
        fill(colony, (60 - reach, 48 - reach), (60 + reach, 48 + reach), terrain, z)
        return places(colony).tolist() or events(colony)[-1]

    assert after("Air", 5, (4, GROUND)) == [[60, 48, 4]]
    assert after("Granite", 20, (GROUND, GROUND + 2)) == [[60, 48, GROUND + 3]]
    assert after("Granite", 20, (GROUND, GROUND + 15)) == "buried"
    assert after("DeepWater", 3, (4, GROUND - 1)) == [[56, 48, GROUND]]
    assert after("DeepWater", 20, (4, GROUND - 1)) == "drowned"
    assert after("Lava", 1, (GROUND, GROUND)) == "burned"


@pytest.mark.parametrize("danger", ["lava", "fire"])
def test_even_a_docile_animal_flees_from_a_danger_that_comes_near(danger):
    colony = paddock(ROOTED)
    spawn(colony, DOCILE, (60, 48))
    spawn(colony, DOCILE, (110, 48))
    fill(colony, (70, 48), (70, 48), "Lava" if danger == "lava" else "WoodFloor")
    if danger == "fire":
        colony.submit("Fire.Ignite", place=(70, 48))
    near, far = places(colony.run(seconds=8))
    assert apart(near, (70, 48, GROUND)) > 35
    assert far.tolist() == [110, 48, GROUND]


@pytest.mark.parametrize("seed", [1, 2])
def test_nobody_is_ever_where_they_cannot_stand_under_random_edits(seed):
    luck = random.Random(seed)
    colony = paddock(RESTLESS, plain((64, 64)), ["Ada"])
    for kind in (SKITTISH, WARY, DOCILE, "Nibbler"):
        spawn(colony, kind, (luck.randint(10, 50), luck.randint(10, 50)), count=4)
    for _ in range(80):
        x, y, z = np.clip(luck.choice(places(colony)) + luck.choices(range(-3, 4), k=3), 3, 59)
        z = min(z, 26)
        terrain = luck.choice(["Air"] * 6 + ["Granite"] * 6 + ["DeepWater", "Lava"])
        high = (x + luck.randint(0, 3), y + luck.randint(0, 3))
        fill(colony, (x, y), high, terrain, (z - 1, z + luck.randint(0, 2)))
        for ticks in (0, luck.randint(1, 9)):
            cells = places(stepped(colony, ticks))
            assert all(map(colony.world.standable, cells))
        if len(cells) < 4:
            break
    assert colony.tick > 100


def test_a_flight_saves_forks_and_replays(tmp_path):
    colony = thorp.Colony(3, size=128, people=3, threads=1)
    x, y, _ = colony.view("bodies", "cell")[0]
    spawn(colony, SKITTISH, (x + 3, y), count=3)
    assert "fleeing" in stepped(colony, 6).animals.state.array
    colony.save(tmp_path / "flight")
    twins = [colony.fork(), thorp.load(tmp_path / "flight", threads=3)]
    for each in (colony, *twins):
        each.order("everyone, dig 9 by 9 here 2 down")
        each.run(days=1.2)
    assert {twin.state_hash() for twin in twins} == {colony.state_hash()}
    colony.save_replay(tmp_path / "replay")
    assert thorp.replay(tmp_path / "replay").animals.equals(colony.animals)


def test_the_layer_counts_animals_within_a_metre():
    colony = paddock()
    spawn(colony, DOCILE, (1, 48), count=5)
    x, y = np.mgrid[:128, :96]
    expected = sum(np.hypot(x - cell[0], y - cell[1]) <= 4 for cell in places(colony))
    assert np.array_equal(colony.layer("animals"), expected)


@pytest.mark.parametrize(("gate", "escapes"), [("Air", True), ("Door", False)])
def test_a_gate_keeps_a_herd_in_its_pen(gate, escapes):
    colony = paddock(RESTLESS)
    fill(colony, (50, 38), (70, 58), "StoneWall", (GROUND, GROUND + 4))
    fill(colony, (51, 39), (69, 57), "Air", (GROUND, GROUND + 4))
    fill(colony, (70, 41), (70, 55), gate, (GROUND, GROUND + 4))
    spawn(colony, DOCILE, (60, 48), count=2)
    assert (trail(colony, 100, 40)[..., 0].max() >= 70) == escapes
