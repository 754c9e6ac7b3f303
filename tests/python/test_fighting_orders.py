"""Typed orders to attack, draft and stand down."""

import pytest
from brawls import SECOND, blows_by, dig, fighter, id_of, is_beaten, sides
from flatland import plain, row_of

import thorp

PHRASINGS = {
    "attack the zombies": "attack zombies",
    "please attack all the zombies": "attack zombies",
    "go and fight those zombies here": "attack zombies here",
    "kill that zombie": "kill 1 zombie",
    "kill the nearest zombie": "kill 1 zombie",
    "kill three zombies": "kill 3 zombies",
    "kill every zombie within 20": "kill zombies radius 20",
    "hunt down the undead": "kill undead",
    "kill them all": "kill enemies",
    "open fire on the raiders": "attack raiders",
    "shoot the enemy": "attack 1 enemy",
    "attack!": "attack",
    "attack Bram": "attack Bram",
    "shoot at Bram and Cleo": "attack Bram, then attack Cleo",
    "kill Bram": "kill Bram",
    "shoot a grazer": "hunt 1 herd grazer",
    "fight the fire": "put out the fire",
    "to arms": "draft",
    "go to 5 5 and hold your position": "walk to 5 5, then draft",
    "at ease": "stand down",
    "stand down and go to bed": "stand down, then sleep",
    "cease fire": "stop",
    "stop fighting": "stop",
}


def party(raiders=None, ids=None):
    colonists = {"Ada": (10, 10), "Bram": (10, 20), "Cleo": (10, 30)}
    colony = sides(
        colonists, raiders or {}, ids, {"Fighting.EngageRadius": 0}, passive=bool(raiders)
    )
    colony.submit("People.Outfit", who=list(colonists), item="Maul")
    return colony


def test_orders_to_fight_read_as_people_type_them_and_so_do_their_readings():
    colony = party()
    readings = {
        text: colony.query("reading", text=text, selected=1).read_as[0] for text in PHRASINGS
    }
    assert {text: line.removeprefix("Ada: ") for text, line in readings.items()} == PHRASINGS
    for text, line in readings.items():
        assert colony.parse_order(line) == colony.parse_order(text, "Ada")
    assert colony.parse_order("draft Bram and Cleo")["who"] == ["Bram", "Cleo"]


def test_an_attack_takes_its_turn_among_other_steps():
    colony = party({"Rolf": (80, 50), "Sven": (80, 10)})
    order = colony.order("Ada: go to 40 55 then attack the raiders then go to 20 5")
    assert colony.run_until_done(200)
    log = colony.table("task_log").set_index("task").loc[list(order.tasks)]
    assert log.outcome.tolist() == ["done"] * 3
    blows = blows_by(colony, "Ada")
    assert log.tick.iloc[0] < blows.tick.min() <= blows.tick.max() <= log.tick.iloc[1]
    assert is_beaten(colony, "Rolf")
    assert is_beaten(colony, "Sven")
    assert tuple(row_of(colony, "Ada")[["x", "y"]]) == (20, 5)


@pytest.mark.parametrize(("verb", "lives"), [("attack", True), ("kill", False)])
def test_an_attack_ends_with_the_target_down_and_a_killing_with_his_death(verb, lives):
    colony = party()
    colony.submit("People.Outfit", who=["Ada", "Cleo"], item="Staff")
    colony.submit("Combat.SetResponse", who="Bram", response="ignore")
    colony.order(f"everyone: {verb} Bram")
    assert colony.run_until_done(200)
    assert is_beaten(colony, "Bram")
    assert ("Bram" in set(colony.people.name)) == lives


def test_the_one_that_is_pointed_at_is_attacked():
    colony = party({"Rolf": (30, 10), "Sven": (80, 50)})
    colony.order("Ada: attack that raider", here=(78, 52))
    colony.step(2)
    assert row_of(colony, "Ada").target == id_of(colony, "Sven")


def test_an_order_without_a_route_fails_at_once_unless_there_is_somewhere_to_shoot_from():
    colony = party({"Rolf": (80, 50)}, dig(plain(), slice(70, 90), slice(40, 60)))
    colony.submit("People.Outfit", who="Bram", item="Crossbow")
    colony.submit("People.Outfit", who="Bram", item="Quarrel", count=40)
    colony.order("Ada: attack Rolf")
    assert colony.run_until_done(1)
    colony.order("Bram: attack Rolf")
    assert colony.run_until_done(200)
    assert colony.table("task_log").outcome.tolist() == ["failed", "done"]


@pytest.mark.parametrize("text", ["stop", "stand down", "go to 5 5"])
def test_a_new_order_calls_off_an_attack(text):
    colony = party({"Rolf": (90, 60)})
    colony.order("Ada: attack Rolf")
    colony.step(SECOND)
    colony.order(f"Ada: {text}")
    assert colony.run_until_done(10)
    assert fighter(colony.run(seconds=10), "Ada").conduct == "calm"
    assert colony.attacks.empty


def test_the_drafted_form_up_side_by_side_and_refuse_work_until_they_stand_down():
    colony = party()
    colony.order("draft everyone")
    assert colony.people.drafted.all()
    colony.order("everyone: go to 50 30")
    assert colony.run_until_done(20)
    places = colony.run(seconds=5).people[["x", "y"]]
    assert not places.duplicated().any()
    assert (places - [50, 30]).abs().max(axis=None) <= 4
    with pytest.raises(thorp.OrderError, match="Ada cannot mine while drafted"):
        colony.order("Ada: dig 3 by 3, 1 deep at 20 20")
    colony.order("Ada: go to 20 30 then stand down then dig 3 by 3, 1 deep at 20 20")
    assert colony.people.drafted.all()
    assert colony.run_until_done(60)
    assert colony.people.drafted.tolist() == [False, True, True]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ada: attack the zombies", "no such enemy is left"),
        ("Ada: kill 2 raiders", "only 1 of the 2"),
        ("Ada: attack Ada", "both attacker and target"),
        ("Ada: kill", "does not say what"),
        ("Ada: attack Bram within 5", "needs nothing more"),
        ("Ada: don't attack Bram", "don't"),
        ("attack the raiders", "names nobody"),
    ],
)
def test_a_refused_order_changes_nothing(text, message):
    colony = party({"Rolf": (80, 50)})
    before = colony.state_hash()
    with pytest.raises(thorp.OrderError, match=message):
        colony.order(text)
    assert colony.state_hash() == before
