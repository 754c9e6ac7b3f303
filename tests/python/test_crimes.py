"""Theft and assault, who sees them, and what the guards do."""

import pytest
from books import check_books
from burglary import (
    a_home,
    activity,
    before,
    contents,
    corner,
    feet,
    front_door,
    hamlet,
    join_ada,
    pack,
    place,
    send_everybody_away,
    step_up_to,
    visit,
)

OPEN = {"Fixtures.LockedChestShare": 0}


def guard_of(colony):
    return colony.residents.query("role == 'Guard'").name.iloc[0]


def scene(params=None, watched=True):
    """Ada at the highest full chest, perhaps with a resident beside her. The rest are outdoors."""
    colony = visit(params=OPEN | (params or {}))
    send_everybody_away(colony)
    chests = colony.chests.sort_values("cell.z", ascending=False, kind="stable")
    chest = next(it for _, it in chests.iterrows() if len(contents(colony, it)))
    assert step_up_to(colony, "Chests.Take", chest.name, corner(chest, "cell"))
    witness = colony.residents.query("role != 'Guard'").name.iloc[0]
    if watched:
        join_ada(colony, witness)
    colony.submit("People.Release", who=guard_of(colony))
    return colony, chest, witness


def steal(colony, chest):
    colony.submit("Chests.Take", piece=chest.name, who="Ada")


def fates(colony):
    return set(colony.crimes.fate)


def see_it_through(colony):
    while len(colony.view("pursuits", "guard")):
        colony.step()


def test_a_guard_comes_through_the_doors_and_takes_back_the_loot():
    colony, chest, witness = scene()
    held, opinion = contents(colony, chest), colony.opinions()[:, 0].sum()
    for door in colony.doorways.query("has_lock").index:
        colony.submit("Doors.Lock", door=door, locked=True)
    steal(colony, chest)
    assert colony.crimes.set_index("item")["count"].to_dict() == held.to_dict()
    assert (fates(colony), set(colony.crimes.witness)) == ({"wanted"}, {witness})
    see_it_through(colony)
    guard = guard_of(colony)
    assert (fates(colony), set(colony.crimes.guard)) == ({"caught"}, {guard})
    x, y, z = feet(colony, guard)
    assert colony.room_at((x, y, z + 3)) in (None, colony.room_at(feet(colony)))
    assert abs(feet(colony, guard) - feet(colony)).max() <= 7
    assert contents(colony, chest).equals(held)
    assert "Lockpick" not in pack(colony)
    assert colony.opinions()[:, 0].sum() < opinion
    assert activity(colony.run(seconds=2), guard) != "Drafted"
    check_books(colony)


def test_what_nobody_sees_goes_unanswered():
    colony, chest, _ = scene(watched=False)
    steal(colony, chest)
    assert fates(colony.run(seconds=2)) == {"unseen"}
    assert colony.table("pursuits").empty


def test_the_dark_hides_a_thief():
    colony, chest, _ = scene({"Guards.DarkSightRadius": 1})
    colony.submit("Lights.Use", building=chest.building, who="Ada", lit=False)
    steal(colony, chest)
    assert fates(colony) == {"unseen"}


@pytest.mark.parametrize(("columns", "fate"), [(7, "wanted"), (-3, "unseen")])
def test_a_shut_door_hides_the_picking_of_its_lock(columns, fate):
    colony, _, witness = scene({"Guards.SightRadius": 16}, watched=False)
    door = front_door(colony, a_home())
    colony.submit("Doors.Lock", door=door.name, locked=True)
    place(colony, before(door, 3))
    place(colony, before(door, columns), witness)
    colony.submit("Doors.Pick", door=door.name, who="Ada")
    assert colony.crimes[["crime", "fate"]].to_numpy().tolist() == [["LockPicking", fate]]


def test_a_guard_gives_up_on_one_who_keeps_ahead():
    colony, chest, _ = scene({"Crimes.Theft.PursuitSeconds": 20})
    steal(colony, chest)
    guard, hideouts = guard_of(colony), hamlet().anchors.query("kind == 'bed'")[["x", "y", "z"]]
    for _ in range(19):
        place(colony, hideouts.loc[(hideouts - feet(colony, guard)).abs().sum(axis=1).idxmax()])
        colony.run(seconds=1)
    assert fates(colony) == {"wanted"}
    assert activity(colony, guard) == "Drafted"
    assert fates(colony.run(seconds=2)) == {"escaped"}
    assert activity(colony, guard) != "Drafted"
    assert contents(colony, chest).empty


def test_a_stolen_lamp_goes_back_where_it_stood():
    colony, _, witness = scene()
    pieces = colony.furniture.query("kind == 'OilLamp'")
    lamp, cell = pieces.index[0], corner(pieces.iloc[0], "cell")
    assert step_up_to(colony, "Furniture.PickUp", lamp, cell - (0, 0, 3))
    join_ada(colony, witness)
    colony.submit("Furniture.PickUp", piece=lamp, who="Ada")
    assert fates(colony.run(seconds=60)) == {"caught"}
    assert corner(colony.furniture.iloc[-1], "cell").tolist() == cell.tolist()
    assert colony.query("Furniture.Carried").empty


def test_an_assailant_is_knocked_down_and_nobody_else_is_charged():
    colony, _, victim = scene()
    colony.submit("People.Release", who=victim)
    colony.submit("Combat.Strike", who="Ada", target=victim)
    colony.run(seconds=1)
    see_it_through(colony)
    assert activity(colony) == "Downed"
    crimes = colony.run(seconds=20).crimes[["crime", "culprit", "victim", "guard", "fate"]]
    assert crimes.to_numpy().tolist() == [["Assault", "Ada", victim, guard_of(colony), "caught"]]


def test_blows_between_enemies_are_no_crime():
    colony, _, victim = scene()
    colony.submit("Combat.SetFaction", who="Ada", faction="Raiders")
    colony.submit("Combat.Strike", who="Ada", target=victim)
    assert len(colony.run(seconds=2).attacks) > 0
    assert colony.crimes.empty


def test_a_case_ends_when_the_culprit_leaves_and_waits_for_a_guard_who_is_busy():
    colony, chest, _ = scene()
    colony.submit("Combat.Draft", who=guard_of(colony))
    steal(colony, chest)
    assert colony.run(seconds=5).table("pursuits").guard.tolist() == [0]
    colony.submit("Combat.Draft", who=guard_of(colony), drafted=False)
    assert colony.run(seconds=1).table("pursuits").guard.all()
    colony.submit("People.Leave", who="Ada")
    assert fates(colony.run(seconds=1)) == {"escaped"}
