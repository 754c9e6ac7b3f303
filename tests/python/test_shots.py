"""Ranged attacks: flight, distance, cover, ammunition and suppression."""

import math

import pytest
from books import check_books, reloaded
from flatland import GROUND
from sparring import (
    NO_CRIT,
    PLAIN_HIT,
    SURE_HIT,
    attackers,
    is_likely,
    outfit,
    ring,
    spar,
    square_up,
    targets,
)

import thorp


def archery(params=None, bow="ShortBow", arrows=50, ammunition="Arrow", **options):
    colony = ring(params, **options)
    outfit(colony, attackers(colony), bow)
    outfit(colony, attackers(colony), ammunition, count=arrows)
    return colony


def shoot(colony, who=1, target=2):
    colony.submit("Combat.Strike", who=who, target=target)


def test_every_weapon_that_does_damage_has_a_move_and_its_ammunition_can_be_made():
    rules = thorp.Rules()
    items, moves = rules.table("Items"), rules.table("CombatMoves")
    held = items[items.Slot.isin(["Weapon", "Tool"]) & items.Stats.str.contains("Damage")]
    assert set(held.index) - set(";".join(moves.Weapons).split(";")) == {"SporeBomb"}
    made = {entry.split(":")[0] for entry in ";".join(rules.table("Recipes").Products).split(";")}
    assert set(items.index[items.Category == "Ammunition"]) <= made


def test_a_shot_takes_time_to_fly():
    colony = archery(PLAIN_HIT, gap=63)
    shoot(colony)
    colony.step(21 + 3)  # it is drawn for 21 ticks, and flies 9 voxels in each
    shot = colony.shots.iloc[0]
    assert [shot.attacker, shot.target, shot["item"]] == [1, 2, "Arrow"]
    assert shot.progress == pytest.approx(3 / 7)
    assert colony.run(seconds=1).shots.empty
    assert colony.attacks[["tick", "damage", "distance"]].to_numpy().tolist() == [[28, 11, 63]]


@pytest.mark.parametrize("gap", [10, 40, 70])
def test_accuracy_falls_with_distance(gap):
    log = spar(archery({"Combat.PinnedPenalty": 0}, pairs=10, gap=gap), 40, seconds=3)
    needed = math.ceil(8 + 8 * gap / 72)
    assert set(log.needed) == {needed}
    assert is_likely((log.outcome != "miss").sum(), 400, (21 - needed) / 20)


def test_only_a_shield_turns_a_shot():
    colony = archery(SURE_HIT | NO_CRIT | {"Combat.ArmorWear": 0}, pairs=10)
    square_up(colony)
    outfit(colony, targets(colony), "Shortsword")
    assert set(spar(colony, 10).outcome) == {"hit"}
    outfit(colony, targets(colony), "Shield", quality="Masterwork")
    log = spar(colony, 40)
    assert is_likely((log.outcome == "parried").sum(), 400, 0.22 * 1.45)
    assert not log.riposte.any()


def test_a_wall_that_comes_between_stops_a_shot():
    colony = archery(PLAIN_HIT, gap=63)
    shoot(colony)
    colony.step(23)
    colony.submit("World.SetTerrain", terrain="Granite", min=(60, 0, GROUND), max=(60, 20, 24))
    assert colony.run(seconds=3).attacks.outcome.tolist() == ["out of reach"]


@pytest.mark.parametrize(
    ("bow", "ammunition", "count", "shots"),
    [
        ("Longbow", "Arrow", 2, [1, 1, 0]),
        ("RepeatingCrossbow", "Quarrel", 5, [3, 2, 0]),
        ("Javelin", "Javelin", 1, [1, 1, 0]),  # the last is the one that was in the hand
    ],
)
def test_ammunition_goes_through_the_ledger_and_then_they_use_their_hands(
    bow, ammunition, count, shots
):
    colony = archery(PLAIN_HIT, bow, count, ammunition)
    assert [(spar(colony).weapon == bow).sum() for _ in shots] == shots
    spent = colony.ledger.query("cause == 'shot'")
    assert spent[["item", "change"]].to_numpy().tolist() == [[ammunition, -sum(shots)]]
    check_books(colony)


def test_shots_pin_the_foes_whom_they_pass_and_spoil_their_aim():
    colony = archery({"CombatMoves.Loose.Suppression": 6}, pairs=3, gap=40)
    for who, at in {3: (25, 12), 4: (25, 4), 5: (25, 16)}.items():
        colony.submit("People.Place", who=who, at=at)
    colony.submit("Combat.SetFaction", who=[2, 3, 5], faction="Visitors")
    shoot(colony)
    moves = colony.run(seconds=1.5).moves
    assert moves.index[moves.pinned].tolist() == [2, 3]  # 4 is a friend, and 5 too far off

    shoot(colony, 3, 1)
    assert colony.run(seconds=20).moves.empty
    shoot(colony, 3, 1)
    pinned, free = colony.run(seconds=2).attacks.query("attacker == 3").needed
    assert pinned == free + 4


def test_a_shot_outlives_whoever_loosed_it():
    colony = archery(PLAIN_HIT, gap=63)
    shoot(colony)
    colony.step(22)
    colony.submit("People.Leave", who=1)
    assert colony.shots.attacker.tolist() == [0]
    assert reloaded(colony).run(seconds=1).attacks.damage.tolist() == [11]


def test_a_fight_saves_forks_and_replays_in_mid_swing_and_mid_flight(tmp_path):
    colony = archery({"Xenotypes.Human.Effects": ""}, pairs=3, gap=63)
    colony.submit("People.Place", who=4, at=(12, 16))
    outfit(colony, [3, 4], "Longsword")
    outfit(colony, [2, 3], "MailShirt")
    shoot(colony)
    colony.step(18)
    shoot(colony, 3, 4)
    shoot(colony, 5, 6)
    colony.step(5)
    assert len(colony.shots) == 1
    assert colony.moves.target.tolist() == [0, 4, 6]

    twins = [reloaded(colony), colony.fork()]
    for _ in range(12):
        for each in (colony, *twins):
            each.step(5)
        assert {twin.state_hash() for twin in twins} == {colony.state_hash()}
    assert len(colony.attacks) >= 3
    colony.save_replay(tmp_path / "fight.replay")
    assert thorp.replay(tmp_path / "fight.replay").state_hash() == colony.state_hash()
