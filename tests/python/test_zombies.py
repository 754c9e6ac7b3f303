"""Zombies: how they come, hunt, are kept out, and fall."""

import numpy as np
import pytest
from flatland import CONTENT, GRANITE, GROUND, STILL, colony_on, plain
from scipy.spatial.distance import pdist

import thorp

RULES = thorp.Rules()
ROOTED = {"Zombies.IdleSeconds": 100_000}
HARMLESS = {"Xenotypes.Zombie.Effects": "MoveSpeed=0.45;Strength=0"}
PACE = 12 * 0.45  # voxels a second: a person's, by the xenotype's MoveSpeed


def graveyard(ids=None, at=None, params=None, **options):
    """The people are possessed, so they neither fight back nor run."""
    colony = colony_on(ids, at, STILL | CONTENT | (params or {}), **options)
    for who in colony.people.index:
        colony.submit("People.Possess", who=who)
    return colony


def spawn(colony, near, count=1, **options):
    return colony.submit("Combat.SpawnZombies", count=count, near=near, **options)


def places(colony):
    return colony.view("horde", "cell")[:, :2] + colony.view("horde", "offset")


def watch(colony, seconds):
    """Returns everyone's place after each tick."""
    track = []
    for _ in range(round(seconds * 20)):
        colony.step()
        track.append(places(colony))
    return np.array(track)


def run(colony, seconds):
    return colony.run(seconds=seconds, progress=False)


def fill(colony, terrain, low, high, heights=(GROUND, GROUND + 8)):
    colony.submit(
        "World.SetTerrain", terrain=terrain, min=(*low, heights[0]), max=(*high, heights[1])
    )


def walled(gap=None):
    """A wall across the map at x = 40."""
    ids = plain()
    ids[40, :, GROUND : GROUND + 10] = GRANITE
    if gap is not None:
        ids[40, gap : gap + 5, GROUND:] = 0
    return ids


def cut(colony, who, part, amount=500):
    colony.submit("Health.Damage", who=who, part=part, type="Cut", amount=amount)


def test_a_band_stands_apart_near_the_place_and_is_listed():
    colony = graveyard()
    first = spawn(colony, (60, 30), 9)
    zombies = colony.zombies
    assert list(zombies.index) == list(range(first, first + 9))
    assert set(zombies.xenotype) == {"Zombie"}
    assert set(zombies.faction) == {"Undead"}
    assert set(zombies.z) == {GROUND}
    assert np.abs(places(colony) - (60, 30)).max() <= 3
    assert pdist(places(colony)).min() >= 3
    assert len(colony.people) == 1


def test_a_band_can_gather_at_a_distance():
    colony = graveyard()
    spawn(colony, (20, 32), distance=25)
    assert np.hypot(*(places(colony)[0] - (20, 32))) == pytest.approx(25, abs=1.5)


@pytest.mark.parametrize(
    ("arguments", "refusal", "words"),
    [
        ({"count": 10**9}, thorp.LimitError, "1000000000.*MaxZombies is 10000"),
        ({"near": (500, 3)}, thorp.ActionError, "outside the map"),
        ({"distance": 400}, thorp.ActionError, "distance of 400"),
        ({"xenotype": "Elf"}, thorp.ActionError, "Elf has no Faction"),
    ],
)
def test_a_refusal_changes_nothing(arguments, refusal, words):
    colony = graveyard()
    before = colony.state_hash()
    with pytest.raises(refusal, match=words):
        colony.submit("Combat.SpawnZombies", **{"near": (60, 30)} | arguments)
    assert colony.state_hash() == before


def test_they_are_adults_unless_the_world_has_child_zombies():
    adults, mixed = graveyard(), graveyard(params={"Zombies.ChildZombies": True})
    for colony in (adults, mixed):
        spawn(colony, (48, 32), 1500)
    assert adults.zombies.age.min() >= 18
    young = mixed.zombies.query("age < 18")
    assert len(young) == pytest.approx(500, abs=3 * (1500 * 2 / 9) ** 0.5)
    assert set(young.age.astype(int)) == set(range(5, 18))
    assert set(young.stage) == {"Child", "Teen"}


def test_without_prey_they_idle_and_shamble():
    colony = graveyard(at={})
    spawn(colony, (48, 32), 20)
    speeds = np.linalg.norm(np.diff(watch(colony, 30), axis=0), axis=2) * 20
    assert 0.2 < (speeds > 0).mean() < 0.6
    assert np.median(speeds[speeds > 0]) == pytest.approx(0.4 * PACE, rel=0.01)


def test_one_notices_only_within_its_radius_and_takes_the_nearest():
    at = {"Ada": (10, 32), "Bram": (30, 10)}
    colony = graveyard(at=at, params=ROOTED | {"Zombies.AggroRadius": 30})
    far, by_ada, by_bram = (spawn(colony, near) for near in [(80, 50), (20, 50), (35, 30)])
    assert run(colony, 1).zombies.prey.to_dict() == {far: 0, by_ada: 1, by_bram: 2}


def test_the_nearest_foe_in_a_crowd_is_the_one_that_brute_force_finds():
    luck = np.random.default_rng(4)
    at = {f"P{i}": luck.integers(2, 62, 2).tolist() for i in range(40)}
    params = {"Zombies.AggroRadius": 21, "Zombies.LookSeconds": 0.2, "Walking.BaseWalkSpeed": 10}
    colony = graveyard(at=at, params=params | {"Zombies.Spacing": 0})
    for near in luck.integers((2, 2), (94, 62), (150, 2)).tolist():
        spawn(colony, near)
    apart = colony.view("horde", "cell")[:, None] - colony.view("bodies", "cell")
    squares = (apart**2).sum(axis=2)
    expected = np.where(squares.min(axis=1) <= 21**2, squares.argmin(axis=1) + 1, 0)
    colony.step(4)
    assert 0 < (expected == 0).sum() < 50
    assert colony.zombies.prey.tolist() == expected.tolist()


def test_a_hunter_comes_at_its_pace_and_strikes():
    colony = graveyard()
    zombie = spawn(colony, (70, 32))
    track = watch(run(colony, 1), 4)[:, 0]
    assert (track[0, 0] - track[-1, 0]) / 79 * 20 == pytest.approx(PACE, rel=0.001)
    attacks = run(colony, 12).attacks
    assert set(zip(attacks.attacker, attacks.target, strict=True)) == {(zombie, 1)}


def test_a_horde_files_through_the_one_gap_in_a_wall_without_piling_up():
    colony = graveyard(walled(gap=55), params=HARMLESS)
    colony.submit("People.Place", who="Ada", at=(20, 15))
    spawn(colony, (60, 15), 40)
    track = watch(colony, 50)
    in_wall = track[np.abs(track[..., 0] - 40) <= 1]
    assert in_wall[:, 1].min() >= 55
    assert in_wall[:, 1].max() <= 59
    assert np.hypot(*(track[-1] - (20, 15)).T).max() < 20
    assert pdist(np.vstack([track[-1], (20, 15)])).min() > 1


def test_searches_are_rationed_and_everyone_gets_a_turn():
    params = {"Zombies.PathsPerTick": 1, "Zombies.ShareRadius": 0, "Zombies.LookSeconds": 0.2}
    colony = graveyard(walled(gap=0), params=params)
    spawn(colony, (60, 45), 16)
    routed = [(colony.step() or colony).zombies.state.eq("trailing").sum() for _ in range(16)]
    assert routed == list(range(1, 17))


def test_neighbours_share_one_search():
    colony = graveyard(
        walled(gap=0), params={"Zombies.PathsPerTick": 1, "Zombies.LookSeconds": 0.2}
    )
    spawn(colony, (60, 45), 16)
    colony.step(5)
    assert set(colony.zombies.state) == {"trailing"}


def test_a_door_keeps_them_out_and_they_give_up_until_it_is_gone():
    colony = graveyard(walled(gap=30), params=ROOTED)
    fill(colony, "Door", (40, 30), (40, 34))
    assert colony.world.find_path((60, 32, GROUND), (20, 32, GROUND)) is not None
    spawn(colony, (55, 32), 5)
    siege = watch(colony, 10)
    assert set(colony.zombies.state) == {"lurching"}
    assert 41 < siege[..., 0].min() < 43
    run(colony, 7)
    for _ in range(10):
        assert not run(colony, 10).zombies.prey.any()
    assert colony.zombies.x.min() > 41

    fill(colony, "Air", (40, 30), (40, 34))
    assert len(run(colony, 20).attacks) > 0


def test_they_go_round_a_door_that_is_built_while_they_hunt():
    colony = graveyard(walled(gap=30))
    fill(colony, "Air", (40, 2), (40, 6), (GROUND, GROUND + 9))
    spawn(colony, (70, 32))
    fill(run(colony, 2), "Door", (40, 30), (40, 34))
    track = watch(colony, 25)[:, 0]
    assert track[np.abs(track[:, 0] - 40) <= 1][:, 1].max() <= 6
    assert len(colony.attacks) > 0


def test_nobody_is_struck_through_a_door():
    colony = graveyard(walled(gap=30), at={"Ada": (39, 32)})
    fill(colony, "Door", (40, 30), (40, 34))
    spawn(colony, (46, 32))
    assert run(colony, 8).attacks.empty
    assert colony.zombies.x.item() == 42


def test_someone_in_the_open_is_hunted_before_someone_nearer_behind_a_wall():
    colony = graveyard(walled(), at={"Ada": (35, 32), "Bram": (90, 32)})
    spawn(colony, (48, 32))
    assert run(colony, 1).zombies.prey.item() == 2


def test_they_give_up_on_a_way_that_is_too_long():
    colony = graveyard(walled(gap=0), params={"Zombies.LongestRoute": 60}, at={"Ada": (30, 55)})
    spawn(colony, (50, 55))
    assert run(colony, 5).zombies.state.item() == "lurching"
    assert run(colony, 15).zombies.prey.item() == 0


def test_the_downed_are_left_alone():
    colony = graveyard()
    spawn(colony, (30, 32), 3)
    assert set(run(colony, 1).zombies.prey) == {1}
    cut(colony, "Ada", "LeftLeg")
    cut(colony, "Ada", "RightLeg")
    assert len(colony.people) == 1
    assert not run(colony, 8).zombies.prey.any()
    assert colony.attacks.empty


def test_nobody_keeps_prey_that_has_left():
    colony = graveyard()
    spawn(colony, (50, 32), 3)
    assert set(run(colony, 1).zombies.prey) == {1}
    colony.submit("People.Leave", who="Ada")
    assert not colony.zombies.prey.any()


def test_one_crawls_without_a_leg():
    colony = graveyard()
    zombie = spawn(colony, (80, 32))
    cut(colony, zombie, "LeftLeg")
    track = watch(run(colony, 2), 4)[:, 0]
    assert colony.zombies.crawling.item()
    assert (track[0, 0] - track[-1, 0]) / 79 * 20 == pytest.approx(0.35 * PACE, rel=0.001)


def test_one_falls_for_good_without_its_head_and_its_corpse_goes_in_time():
    colony = graveyard(params={"Zombies.CorpseSeconds": 5})
    first = spawn(colony, (80, 32), 3)
    cut(colony, first + 1, "Head")
    assert list(run(colony, 4).zombies.index) == [first, first + 2]
    assert len(colony.corpses) == 1
    assert run(colony, 2).corpses.empty


def test_one_feels_no_pain_until_its_wounds_add_up():
    colony = graveyard()
    zombie = spawn(colony, (90, 32))
    limit = RULES["Xenotypes.Zombie.LethalDamage"]
    parts = ["Torso", "LeftArm", "RightArm", "LeftShoulder", "RightShoulder", "Torso"]
    for part in parts:
        cut(colony, zombie, part, (limit - 1) / len(parts))
    assert run(colony, 2).zombies.speed.item() > 0
    cut(colony, zombie, "LeftLeg", 2)
    assert run(colony, 1).zombies.empty


def test_one_falls_when_its_ground_goes():
    colony = graveyard(params=ROOTED, at={})
    spawn(colony, (60, 30))
    fill(colony, "Air", (55, 25), (65, 35), (GROUND - 5, GROUND - 1))
    heights = [(colony.step() or colony).zombies.z.item() for _ in range(6)]
    assert heights == [GROUND - min(drop, 5) for drop in range(1, 7)]
    assert colony.zombies.state.item() == "idle"


@pytest.mark.parametrize(
    ("terrain", "immune", "survives"),
    [
        ("Lava", "Drowning", False),
        ("Lava", "Burn", True),
        ("DeepWater", "Drowning", True),
        ("DeepWater", "", False),
    ],
)
def test_they_burn_and_drown_as_the_data_says(terrain, immune, survives):
    colony = graveyard(at={}, params=ROOTED | {"Xenotypes.Zombie.HordeImmunities": immune})
    spawn(colony, (60, 30))
    fill(colony, terrain, (57, 27), (63, 33), (GROUND - 9, GROUND - 1))
    assert run(colony, 90).zombies.state.tolist() == ["engulfed"] * survives


def test_a_long_fall_hurts_and_a_short_one_does_not():
    colony = graveyard(params=ROOTED | {"Health.SafeFall": 6}, at={})
    for x, depth in [(20, 6), (60, 10)]:
        spawn(colony, (x, 30))
        fill(colony, "Air", (x - 5, 25), (x + 5, 35), (GROUND - depth, GROUND - 1))
    assert (run(colony, 1).zombies.health < 1).tolist() == [False, True]


def test_flames_scorch_one_that_is_caught_in_them():
    colony = graveyard(params=ROOTED, at={})
    fill(colony, "WoodFloor", (50, 20), (70, 40), (GROUND - 1, GROUND - 1))
    spawn(colony, (60, 30))
    spawn(colony, (20, 30))
    colony.submit("Fire.Ignite", place=(60, 30), radius=8)
    assert (run(colony, 2).zombies.health < 1).tolist() == [True, False]


def test_the_fallen_are_in_no_table_but_the_logs():
    colony = colony_on(at={"Ada": (20, 32), "Bram": (24, 32)})
    fallen = spawn(colony, (32, 32), 2)
    cut(run(colony, 3), fallen, "Torso", 1)

    def mentions():
        tables = {name: colony.table(name).select_dtypes("int32") for name in colony.tables}
        return {name for name, table in tables.items() if (table == fallen).any(axis=None)}

    assert mentions() >= {"horde", "fighters", "wounds"}
    colony.submit("Health.Kill", who=fallen)
    colony.step()
    assert mentions() == {"attack_log", "corpses"}


def test_one_that_is_walled_over_is_pushed_aside_or_crushed():
    colony = graveyard(params=ROOTED, at={})
    lucky = spawn(colony, (20, 30))
    spawn(colony, (60, 30))
    fill(colony, "Granite", (20, 20), (20, 40))
    fill(colony, "Granite", (50, 20), (70, 40))
    assert colony.zombies.x.sub(20).abs().to_dict() == {lucky: 2}


def test_killing_them_all_leaves_corpses_and_counts():
    colony = graveyard()
    first = spawn(colony, (70, 32), 4)
    spawn(colony, (70, 10), xenotype="Orc", faction="Raiders")
    colony.submit("Combat.KillZombies", faction="Raiders")
    assert list(colony.zombies.faction) == ["Undead"] * 4
    colony.submit("Combat.KillZombies")
    assert colony.zombies.empty
    assert len(colony.corpses) == 5
    assert colony.run(days=1, progress=False).metrics.zombies_slain.tolist() == [5]
    assert spawn(colony, (70, 32)) == first + 5


def test_a_mod_adds_a_horde_and_its_side_by_rows(tmp_path):
    (tmp_path / "Data").mkdir()
    (tmp_path / "Data/Factions.csv").write_text("Id,Enemies\nWardens,Undead\n")
    rows = "Id,Faction,Effects,LethalDamage\nGolem,Wardens,Pain=0;Toughness=5;Strength=3,900\n"
    (tmp_path / "Data/Xenotypes.csv").write_text(rows)
    colony = graveyard(at={"Ada": (5, 5)}, mods=[tmp_path])
    spawn(colony, (70, 40), 2)
    spawn(colony, (55, 40), 2, xenotype="Golem")
    assert list(run(colony, 60).zombies.xenotype) == ["Golem"] * 2
    assert 1 not in set(colony.attacks.target)


def test_someone_who_changes_sides_is_no_longer_prey():
    colony = graveyard()
    spawn(colony, (70, 32))
    assert run(colony, 1).zombies.prey.item() == 1
    colony.submit("Combat.SetFaction", who="Ada", faction="Undead")
    assert run(colony, 1).zombies.prey.item() == 0


def test_poses_foretell_the_next_tick_between_turns():
    colony = graveyard()
    spawn(colony, (70, 40), 4)
    before = run(colony, 2).query("zombie_poses")
    colony.step()
    foretold = before[["position.x", "position.y"]].to_numpy() + before[["move.x", "move.y"]]
    assert np.isclose(foretold, places(colony) + 0.5, atol=1e-4).all(axis=1).sum() >= 3
    assert (before["heading.x"] < -0.9).all()
    assert before.key.is_unique


def test_a_siege_saves_forks_and_replays(tmp_path):
    at = {"Ada": (20, 20), "Bram": (24, 30), "Cleo": (30, 40)}
    colony = colony_on(walled(gap=50), at)
    spawn(colony, (55, 30), 25)
    fill(run(colony, 6), "Door", (40, 10), (40, 14))
    run(colony, 8).save(tmp_path / "siege.thorp")
    twins = [colony.fork(), thorp.load(tmp_path / "siege.thorp")]
    for each in (colony, *twins):
        fill(run(each, 5), "Air", (40, 20), (40, 26))
        run(each, 30)
    assert len(colony.attacks) > 20
    colony.save_replay(tmp_path / "siege.replay")
    twins.append(thorp.replay(tmp_path / "siege.replay"))
    assert {twin.state_hash() for twin in twins} == {colony.state_hash()}
