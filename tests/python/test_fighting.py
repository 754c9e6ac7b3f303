"""Fighting back, fleeing, dashing, drafting and giving up, as stories."""

import numpy as np
import pytest
from brawls import (
    SECOND,
    blows_by,
    dig,
    ever_held,
    fighter,
    gap,
    id_of,
    is_beaten,
    place_of,
    run_until,
    sides,
)
from flatland import GRANITE, GROUND, mine, plain, row_of, send
from houses import house
from sparring import NO_PARRY, SURE_HIT

import thorp

FIST = 130 / 25
HARMLESS = {f"CombatMoves.{move}.Damage": 0 for move in ("Punch", "Kick", "Headbutt")}


def walled(x=48, door=None):
    ids = plain()
    ids[x, :, GROUND : GROUND + 10] = GRANITE
    if door is not None:
        ids[x, door, GROUND:] = 0
    return ids


def test_a_miner_walks_up_to_a_raider_beats_him_and_goes_back_to_work():
    colony = sides({"Ada": (20, 32)}, {"Rolf": (60, 32)}, passive=True)
    mine(colony, 14, 30, side=4)
    colony.step(SECOND)
    ada = row_of(colony, "Ada")
    assert (ada.activity, ada.target, ada.task) == ("Fight", id_of(colony, "Rolf"), 0)
    assert colony.explain("Ada").option.tolist() == ["Fight Rolf: saw an enemy"]

    run_until(colony, lambda: len(colony.attacks), 5)
    assert FIST - 1 < gap(colony, "Ada", "Rolf") <= FIST
    run_until(colony, lambda: is_beaten(colony, "Rolf"), 90, step=15 * SECOND)
    blows = len(colony.attacks)
    assert colony.run_until_done(120)
    assert len(colony.attacks) == blows
    assert row_of(colony, "Ada").target == 0


@pytest.mark.parametrize(
    ("x", "ids", "noticed"),
    [(67, None, True), (69, None, False), (56, walled(door=slice(2, 8)), False)],
)
def test_an_enemy_is_noticed_only_in_sight_and_within_the_radius(x, ids, noticed):
    colony = sides({"Ada": (20, 32)}, {"Rolf": (x, 32)}, ids, passive=True)
    assert (ever_held(colony, 2) > 0) == noticed


def test_an_archer_stands_off_until_her_arrows_are_spent():
    colony = sides({"Ada": (10, 32)}, {"Rolf": (75, 32)}, passive=True)
    colony.submit("People.Outfit", who="Ada", item="ShortBow")
    colony.submit("People.Outfit", who="Ada", item="Arrow", count=3)
    start = place_of(colony, "Ada")
    run_until(colony, lambda: len(colony.attacks) == 2, 12)
    assert (place_of(colony, "Ada") == start).all()
    run_until(colony, lambda: len(colony.attacks) > 3, 15)
    assert (blows_by(colony, "Ada").move == "Loose").tolist()[:4] == [True, True, True, False]


def test_a_sleeper_wakes_to_a_blow_and_neighbours_within_the_radius_come_to_help():
    colonists = {"Ada": (20, 32), "Bram": (40, 10), "Cleo": (90, 60)}
    colony = sides(colonists, {"Rolf": (10, 32)}, params={"Fighting.EngageRadius": 0} | HARMLESS)
    colony.submit("People.SetNeed", who="Ada", need="Rest", level=0.2)
    colony.step(2 * SECOND)
    assert row_of(colony, "Ada").activity == "Sleep"
    colony.submit("Combat.Attack", who="Rolf", target="Ada")
    colony.step(6 * SECOND)
    why = colony.query("fighters").why.tolist()
    assert why == ["was attacked", "is helping a neighbour", "", "was ordered to"]
    assert len(blows_by(colony, "Ada")) > 0
    assert len(blows_by(colony, "Bram")) > 0


def test_one_who_ignores_enemies_takes_blows_and_strikes_none():
    colony = sides({"Ada": (20, 32)}, {"Rolf": (30, 32)}, params={"Combat.RiposteChance": 0})
    colony.submit("Combat.SetResponse", who="Ada", response="Ignore")
    assert ever_held(colony, 6) == 0
    assert set(colony.attacks.attacker) == {id_of(colony, "Rolf")}


def hurt(colony):
    for part in ("LeftArm", "RightArm", "Torso"):
        colony.submit("Health.Damage", who="Ada", part=part, type="Blunt", amount=10)


@pytest.mark.parametrize(
    ("frighten", "why"),
    [
        (hurt, "is badly hurt"),
        (lambda colony: colony.submit("People.SetAge", who="Ada", biological=9), "is a child"),
        (
            lambda colony: colony.submit("Combat.SetResponse", who="Ada", response="flee"),
            "is set to flee",
        ),
    ],
)
def test_the_hurt_the_young_and_the_timid_dash_away_and_run(frighten, why):
    params = {"Fighting.FleePain": 0.1}
    colony = sides({"Ada": (30, 32)}, {"Rolf": (20, 32)}, params=params, passive=True)
    frighten(colony)
    run_until(colony, lambda: fighter(colony, "Ada").dashing, 1, step=1)
    assert colony.explain("Ada").option.tolist() == [f"Flee Rolf: {why}"]
    assert row_of(colony, "Ada").doing == "fleeing from an enemy"
    run_until(colony, lambda: fighter(colony, "Ada").conduct == "calm", 15)
    assert gap(colony, "Ada", "Rolf") > 48
    assert colony.attacks.empty


def test_a_flight_leads_to_a_friend_or_a_room_but_not_past_the_enemy():
    def end_of_flight(friend=None, room=None):
        colonists = {"Ada": (60, 60)} | ({"Bram": friend} if friend else {})
        colony = sides(colonists, {"Rolf": (40, 60)}, plain((160, 120)), passive=True)
        colony.submit("Combat.SetResponse", who="Ada", response="flee")
        if friend:
            colony.submit("Combat.Draft", who="Bram")
        if room:
            house(colony, *room)
        colony.step(15 * SECOND)
        return colony

    assert gap(end_of_flight(friend=(100, 10)), "Ada", "Bram") <= 6
    assert row_of(end_of_flight(room=(90, 90)), "Ada").room > 0
    assert row_of(end_of_flight(friend=(5, 60)), "Ada").x > 88


def test_the_cornered_strike_back():
    ids = plain()
    ids[:30, :, GROUND:] = GRANITE
    ids[22:30, 31:34, GROUND:] = 0
    colony = sides({"Ada": (23, 32)}, {"Rolf": (40, 32)}, ids, HARMLESS)
    colony.submit("People.Place", who="Ada", at=(23, 32, GROUND))
    colony.submit("Combat.SetResponse", who="Ada", response="flee")
    colony.step(8 * SECOND)
    assert len(blows_by(colony, "Ada")) >= 3


@pytest.mark.parametrize("possessed", [False, True])
def test_a_dash_goes_its_length_and_then_must_wait(possessed):
    colony = sides({"Ada": (20, 32)}, {})
    if possessed:
        colony.submit("People.Possess", who="Ada")
    length = 900 / 25 * 0.3 * row_of(colony, "Ada").move_speed / 12
    start = place_of(colony, "Ada")
    for dashes in (1, 1, 1, 1, 2):
        colony.submit("Combat.Dash", who="Ada", x=0.6, y=0.8)
        colony.step(SECOND)
        gone = place_of(colony, "Ada") - start
        assert gone == pytest.approx(np.array([0.6, 0.8]) * length * dashes, abs=0.01)


def test_no_dash_passes_a_wall_however_fast():
    colony = sides({"Ada": (40, 32)}, {}, walled(), {"Fighting.DashSpeed": 5000})
    colony.submit("Combat.Dash", who="Ada", x=1, y=0.2)
    colony.step(SECOND)
    assert row_of(colony, "Ada").x == 46


def test_the_possessed_strike_only_when_told_and_only_what_is_in_front():
    colony = sides({"Ada": (20, 32)}, {"Rolf": (17, 32), "Sven": (25, 32)}, passive=True)
    colony.submit("People.Possess", who="Ada")
    colony.submit("People.Steer", who="Ada", x=1, y=0)
    colony.submit("People.Steer", who="Ada", x=0, y=0)
    colony.step(3 * SECOND)
    assert colony.attacks.empty
    for _ in range(2):
        colony.submit("Combat.Attack", who="Ada", move="Punch")
    colony.step(5 * SECOND)
    assert blows_by(colony, "Ada").target.tolist() == [id_of(colony, "Sven")]


def test_a_gesture_stops_a_walker_for_as_long_as_it_takes():
    params = {f"CombatMoves.{move}.Seconds": 2 for move in ("Wave", "Taunt", "Nod")}
    colony = sides({"Ada": (10, 32)}, {}, params=params)
    send(colony, "Ada", (80, 32))
    colony.step(SECOND)
    twin = colony.fork()
    colony.submit("Combat.Gesture", who="Ada")
    assert colony.run_until_done(20)
    assert twin.run_until_done(20)
    assert colony.tick - twin.tick == 2 * SECOND


def test_the_drafted_stand_where_they_are_sent_and_strike_only_what_is_in_reach():
    colony = sides({"Ada": (20, 32)}, {"Rolf": (50, 32)}, params=HARMLESS, passive=True)
    colony.submit("Combat.Draft", who="Ada")
    mine(colony, 14, 30)
    colony.submit("People.Move", who="Ada", to=(40, 32))
    colony.step(10 * SECOND)
    ada = row_of(colony, "Ada")
    assert (ada.x, ada.y, ada.drafted, ada.activity, ada.jobs_done) == (40, 32, True, "Drafted", 0)
    assert colony.attacks.empty

    colony.submit("People.Place", who="Rolf", at=(44, 32))
    colony.step(4 * SECOND)
    assert len(blows_by(colony, "Ada")) >= 2
    colony.submit("People.Place", who="Rolf", at=(94, 62))
    colony.step(3 * SECOND)
    assert row_of(colony, "Ada").x == 40
    colony.submit("Combat.Draft", who="Ada", drafted=False)
    assert colony.run_until_done(60)


def test_hunger_ends_a_draft_and_boredom_does_not():
    colony = sides({"Ada": (20, 32)}, {})
    colony.submit("Combat.Draft", who="Ada")
    colony.submit("People.SetNeed", who="Ada", need="Recreation", level=0)
    assert row_of(colony.run(seconds=2), "Ada").drafted
    colony.submit("People.SetNeed", who="Ada", need="Food", level=0.01)
    assert not row_of(colony.run(seconds=2), "Ada").drafted
    with pytest.raises(thorp.ActionError, match="Ada is in dire need of Food"):
        colony.submit("Combat.Draft", who="Ada")


@pytest.mark.parametrize("ids", [walled(), dig(plain(), slice(50, 62), slice(26, 38))])
def test_a_foe_behind_a_wall_or_in_a_pit_keeps_nobody_from_eating_and_sleeping(ids):
    colony = sides({"Ada": (40, 32)}, {"Rolf": (56, 32)}, ids, passive=True)
    colony.submit("Items.Spawn", item="SimpleMeal", count=3, column=(44, 32))
    colony.submit("People.SetNeed", who="Ada", need="Food", level=0.2)
    assert ever_held(colony, 15) == 0
    assert row_of(colony, "Ada").Food > 0.5
    colony.submit("People.SetNeed", who="Ada", need="Rest", level=0.2)
    assert ever_held(colony, 15) == 0
    assert row_of(colony, "Ada").activity == "Sleep"


def test_an_archer_leaves_a_target_in_a_pit_to_eat():
    ids = dig(plain(), slice(50, 70), slice(20, 44), depth=4)
    params = {"CombatMoves.Loose.WeaponDamage": "Damage=0"}
    colony = sides({"Ada": (44, 32)}, {"Rolf": (64, 32)}, ids, params, passive=True)
    colony.submit("People.Outfit", who="Ada", item="ShortBow")
    colony.submit("People.Outfit", who="Ada", item="Arrow", count=100)
    colony.submit("Items.Spawn", item="SimpleMeal", count=3, column=(40, 32))
    assert ever_held(colony, 5) > 0.8
    colony.submit("People.SetNeed", who="Ada", need="Food", level=0.2)
    run_until(colony, lambda: row_of(colony, "Ada").Food > 0.5, 15)


def test_a_foe_across_a_ditch_with_a_far_bridge_is_given_up_at_once_and_remembered():
    ids = dig(plain((96, 200)), slice(46, 52), slice(0, 190))
    colony = sides({"Ada": (40, 10)}, {"Rolf": (58, 10)}, ids, passive=True)
    assert 0 < ever_held(colony, 1) < 0.3
    assert ever_held(colony, 58) == 0
    assert 0 < ever_held(colony, 3) < 0.1


def test_a_chase_that_gains_nothing_ends_in_time():
    colony = sides({"Ada": (10, 16)}, {"Rolf": (40, 16)}, plain((512, 32)), passive=True)
    send(colony, "Rolf", (500, 16))
    assert ever_held(colony, 30) * 30 == pytest.approx(20, abs=0.1)
    assert colony.attacks.empty


def test_an_ordered_attack_on_a_friend_is_answered_until_it_is_called_off():
    colony = sides({"Ada": (20, 32), "Bram": (40, 32), "Cleo": (30, 40)}, {}, params=HARMLESS)
    colony.submit("Combat.Attack", who="Ada", target="Bram", move="Kick")
    assert not colony.run_until_done(12)
    unprompted = blows_by(colony, "Ada").query("not riposte")
    assert set(unprompted.move) == {"Kick"}
    assert len(blows_by(colony, "Bram")) >= 4
    assert blows_by(colony, "Cleo").empty
    colony.submit("Combat.Stop", who="Ada")
    colony.step(8 * SECOND)
    assert set(colony.query("fighters").conduct) == {"calm"}


def test_raiders_take_no_work_and_no_orders():
    colony = sides({"Ada": (10, 10)}, {"Rolf": (85, 55)})
    colony.submit("Combat.Draft", who="Ada")
    mine(colony, 78, 46)
    assert not colony.run_until_done(10)
    assert colony.people.jobs_done.sum() == 0
    with pytest.raises(thorp.OrderError, match="Rolf is of the faction Raiders"):
        colony.order("Rolf: go to 50 50")
    colony.order("everyone: stand down then relax")
    assert colony.tasks.query("forced").who.tolist() == ["Ada"]


@pytest.mark.parametrize(
    ("action", "arguments", "message"),
    [
        ("Combat.Attack", {"who": "Ada", "target": "Ada"}, "both attacker and target"),
        ("Combat.Attack", {"who": "Ada", "target": 2_000_000_099}, "2000000099"),
        ("Combat.Attack", {"who": "Ada", "target": "Bram", "move": "Slash"}, "not a move of Ada"),
        ("Combat.Attack", {"who": "Bram", "target": "Ada"}, "Bram is a child"),
        ("Combat.Draft", {"who": ["Ada", "Bram"]}, "Bram is a child"),
        ("Combat.SetResponse", {"who": "Ada", "response": "hide"}, "fight, flee or ignore"),
        ("Combat.Arm", {"who": "Ada", "weapon": "Coat"}, "Coat is no weapon"),
    ],
)
def test_a_refusal_changes_nothing(action, arguments, message):
    colony = sides({"Ada": (20, 32), "Bram": (40, 32)}, {})
    colony.submit("People.SetAge", who="Bram", biological=9)
    before = colony.state_hash()
    with pytest.raises(thorp.ActionError, match=message):
        colony.submit(action, **arguments)
    assert colony.state_hash() == before


def battle(threads):
    colonists = {f"C{i}": (15, 8 + 6 * i) for i in range(8)}
    raiders = {f"R{i}": (60, 8 + 6 * i) for i in range(8)}
    colony = sides(colonists, raiders, params={"Fighting.FleePain": 0.4}, threads=threads)
    colony.submit("People.Outfit", who=["C0", "C1", "R0", "R1", "R2"], item="Longsword")
    colony.submit("People.Outfit", who=["C2", "C3", "R3"], item="Longbow")
    colony.submit("People.Outfit", who=["C2", "C3", "R3"], item="Arrow", count=9)
    colony.submit("Combat.SetResponse", who="C7", response="flee")
    colony.order("C0 and C1: kill R0 then attack the raiders then draft then go to 10 10")
    colony.order("C2: draft then go to 25 30")
    return colony


def test_a_battle_saves_forks_and_replays_at_any_tick_and_thread_count(tmp_path):
    colony, hopper = battle(threads=1), battle(threads=3)
    for hop in range(24):
        ticks = 1 + 2 * hop
        colony.step(ticks)
        hopper.step(ticks)
        assert hopper.state_hash() == colony.state_hash(), thorp.diff(colony, hopper)
        if hop % 2:
            hopper.save(tmp_path / "battle")
        hopper = thorp.load(tmp_path / "battle") if hop % 2 else hopper.fork()
    assert len(colony.attacks) > 40
    colony.save_replay(tmp_path / "replay")
    assert thorp.replay(tmp_path / "replay").state_hash() == colony.state_hash()


def test_a_death_leaves_no_reference_among_the_fighters():
    colony = battle(threads=1)
    colony.submit("Combat.Attack", who="C4", target="R0")
    colony.step(3 * SECOND)
    dead = id_of(colony, "R0")

    def references():
        tables = [colony.table("fighters"), colony.table("sorties")]
        columns = [table.filter(regex="target|attacker|given_up") for table in tables]
        return [int((ids == dead).sum(axis=None).sum()) for ids in columns]

    assert all(references())
    colony.submit("Health.Kill", who="R0")
    colony.step()
    assert references() == [0, 0]


def test_the_stunned_and_the_pinned_do_not_advance():
    def progress(item, params):
        colony = sides({"Ada": (10, 32)}, {"Rolf": (14, 32)}, params=SURE_HIT | NO_PARRY | params)
        colony.submit("Combat.SetResponse", who=["Ada", "Rolf"], response="ignore")
        colony.submit("People.Outfit", who="Rolf", item=item)
        colony.submit("People.Outfit", who="Rolf", item="Arrow")
        colony.submit("Combat.Strike", who="Rolf", target="Ada")
        run_until(colony, lambda: len(colony.attacks), 3, step=1)
        colony.submit("People.Place", who="Rolf", at=(90, 32))
        colony.submit("Combat.Attack", who="Ada", target="Rolf")
        colony.step(2 * SECOND)
        return place_of(colony, "Ada")[0] - 10

    assert progress("Staff", {"Combat.CritRoll": 21}) > 10
    assert progress("Staff", {"Combat.CritRoll": 2, "Combat.StunSeconds": 3}) == 0
    assert progress("ShortBow", {"CombatMoves.Loose.Suppression": 0}) > 10
    assert progress("ShortBow", {"CombatMoves.Loose.Suppression": 30}) == 0


def test_an_animal_or_a_zombie_is_attacked_by_its_id_until_it_is_dead():
    colony = sides({"Ada": (20, 32)}, {}, params={"Fighting.Response": "Ignore"})
    colony.submit("People.Outfit", who="Ada", item="Halberd")
    beast = colony.submit("Animals.Spawn", kind="Grazer", at=(40, 32), tame=True)
    colony.submit("Combat.Attack", who="Ada", target=beast)
    assert colony.run_until_done(120)
    assert beast not in colony.animals.index
    zombie = colony.submit("Combat.SpawnZombies", count=1, near=(80, 50))
    colony.submit("Combat.Attack", who="Ada", target=zombie)
    assert colony.run_until_done(120)
    assert colony.zombies.empty


def test_a_zombie_at_the_door_wakes_nobody():
    colony = sides({"Ada": (10, 10)}, {})
    house(colony)
    colony.submit("People.Place", who="Ada", at=(40, 30, GROUND))
    colony.submit("People.SetNeed", who="Ada", need="Rest", level=0.2)
    colony.submit("Combat.SpawnZombies", count=1, near=(20, 30))
    assert ever_held(colony, 10) == 0
    assert colony.zombies.x.item() > 25
    assert row_of(colony, "Ada").activity == "Sleep"


def test_a_fallen_raider_gets_no_care():
    colony = sides({"Ada": (20, 32)}, {"Rolf": (90, 60)})
    colony.submit("Health.Damage", who="Rolf", part="LeftLeg", type="Cut", amount=500)
    assert colony.run(seconds=5).tasks.empty
    with pytest.raises(thorp.OrderError, match="Rolf is not of the colony"):
        colony.order("Ada: tend Rolf")
    colony.submit("Combat.SetFaction", who="Rolf", faction="Colony")
    assert not colony.run(seconds=2).tasks.empty
